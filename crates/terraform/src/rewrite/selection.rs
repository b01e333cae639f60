//! Edits the steps by which an expression selects an attribute, whatever splats come before them.

use underpin_edit::{Code, Edit, Span};
use underpin_hcl::{Expr, ExprKind, Name, Part, Step, StepKind, quote};

use crate::eval::{bind, comprehension, extend, fresh_name, resource_named, verbatim};
use crate::flow::{Chain, Read, Usage};
use crate::project::Resource;

/// The names of one chain, by their position in it, and the edits made to them so far.
pub(super) struct Selection<'a> {
    expr: &'a Expr,
    /// The position among the expression's steps of each name.
    steps: Vec<usize>,
    edits: Vec<Edit>,
    /// For a `lookup`, which has no steps to edit: what it becomes, in terms of `self`.
    lookup: Option<Expr>,
    first: Name,
}

impl<'a> Selection<'a> {
    pub(super) fn new(read: &Read<'a>, chain: &Chain) -> Self {
        let steps = chain.names.iter().map(|(at, _)| *at).collect();
        Self {
            expr: read.expr,
            steps,
            edits: Vec::new(),
            lookup: None,
            first: chain.names[0].1.clone(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    fn all(&self) -> &'a [Step] {
        match &self.expr.kind {
            ExprKind::Access { steps, .. } => steps,
            _ => &[],
        }
    }

    fn lookup_args(&self) -> Option<&'a [Expr]> {
        match &self.expr.kind {
            ExprKind::Call { args, .. } => Some(args),
            _ => None,
        }
    }

    /// From the start of the expression to the end of a name.
    pub(super) fn span(&self, position: usize) -> Span {
        self.all()
            .get(self.steps[position])
            .map_or(self.expr.span, |step| self.expr.span.to(step.span))
    }

    pub(super) fn after(&self, position: usize) -> Option<&'a Step> {
        self.all().get(self.steps[position] + 1)
    }

    /// The splats whose elements a step selects from.
    fn splats(&self, step: usize) -> impl DoubleEndedIterator<Item = usize> + 'a {
        let before = self.all().get(..step).unwrap_or_default();
        let is_open = move |at: usize| match before[at].kind {
            StepKind::Splat => true,
            StepKind::LegacySplat => before[at + 1..]
                .iter()
                .all(|step| !matches!(step.kind, StepKind::Index(_) | StepKind::Splat)),
            _ => false,
        };
        (0..before.len()).filter(move |&at| is_open(at))
    }

    fn is_under_legacy_splat(&self, step: usize) -> bool {
        self.splats(step)
            .any(|at| matches!(self.all()[at].kind, StepKind::LegacySplat))
    }

    pub(super) fn is_mapped(&self, position: usize) -> bool {
        self.splats(self.steps[position]).next().is_some()
    }

    /// Whether a splat stands between two names.
    pub(super) fn has_splat(&self, first: usize, last: usize) -> bool {
        let between = self
            .steps
            .get(last)
            .and_then(|&end| self.all().get(self.steps[first]..end));
        between.is_some_and(|steps| steps.iter().any(Step::is_splat))
    }

    /// What consumes the value at a name, if the expression ends there.
    pub(super) fn usage<'r>(&self, read: &'r Read, position: usize) -> &'r Usage {
        let is_whole = self.after(position).is_none() && !self.is_mapped(position);
        if is_whole { &read.usage } else { &Usage::Any }
    }

    /// Whether it is a plain reference to the resource, which the engine checks before evaluating.
    pub(super) fn is_static(&self, resource: &Resource) -> bool {
        let is_fixed = |step: &Step| match &step.kind {
            StepKind::Index(index) => crate::eval::is_constant(index),
            _ => !step.is_splat(),
        };
        self.address(resource).is_some() && self.all()[..self.steps[0]].iter().all(is_fixed)
    }

    fn address(&self, resource: &Resource) -> Option<Span> {
        let ExprKind::Access { base, steps } = &self.expr.kind else {
            return None;
        };
        let (addr, covered) = resource_named(base.as_var()?, steps)?;
        (addr == resource.addr && covered == 1).then_some(base.span)
    }

    /// Reads from the resource of the same name and another type, if this names the resource itself.
    pub(super) fn retarget(&mut self, resource: &Resource, to: &str, key: &str) -> bool {
        let Some(span) = self.address(resource) else {
            return false;
        };
        let name = self.all()[0].span;
        self.edits.push(Edit::replace(
            span.to(name),
            Code::from(to).then(name).then(key),
        ));
        true
    }

    /// Takes out a name whose block has become the resource itself. Settles that one name.
    pub(super) fn skip(&mut self, position: usize) -> usize {
        let at = self.steps[position];
        if let Some(first) = self.all().get(at) {
            let end = self
                .steps
                .get(position + 1)
                .map_or(first.span.end, |&next| self.all()[next].span.start);
            self.edits.push(Edit::delete(Span {
                start: first.span.start,
                end,
            }));
        }
        1
    }

    /// Puts `value`, an expression on `self`, in place of some names. False if it is there already.
    pub(super) fn replace(&mut self, first: usize, last: usize, value: &Expr, text: &str) -> bool {
        if self.lookup_args().is_some() {
            self.lookup = Some(value.clone());
            return true;
        }
        let (from, to) = (self.steps[first], self.steps[last]);
        let span = self.all()[from].span.to(self.all()[to].span);
        if let Some(("self", steps)) = value.as_reference() {
            let is_dotted = self.is_under_legacy_splat(from);
            let path = value.to_string().split_off("self".len());
            let path = if is_dotted {
                path.replace("[0]", ".0")
            } else {
                path
            };
            let is_new = !steps
                .iter()
                .map(Step::name)
                .eq(self.all()[from..=to].iter().map(Step::name));
            self.edits.extend(is_new.then(|| Edit::replace(span, path)));
            return is_new;
        }
        self.around(from, to, value, text)
    }

    /// The expression before a step, as the user wrote it.
    fn before(&self, step: usize) -> Expr {
        let end = self
            .all()
            .get(step)
            .map_or(self.expr.span.end, |step| step.span.start);
        verbatim(Span {
            start: self.expr.span.start,
            end,
        })
    }

    /// `value` on `base` and the steps `start..from`, with a loop for each splat among those. Also
    /// tells the first step that it does not cover.
    fn mapped(
        &self,
        base: Option<Expr>,
        start: usize,
        (from, to): (usize, usize),
        value: &Expr,
    ) -> (Expr, usize) {
        let steps = self.all();
        let upto = |end: usize| {
            base.clone()
                .map_or_else(|| self.before(end), |base| extend(base, &steps[start..end]))
        };
        let Some(splat) = self.splats(from).find(|&at| at >= start) else {
            return (bind(value, &[(&["self"], &upto(from))]), to + 1);
        };
        let name = fresh_name("item", &[self.expr, base.as_ref().unwrap_or(self.expr)]);
        let (element, covered) = self.mapped(Some(Expr::var(&name)), splat + 1, (from, to), value);
        let is_dotted = matches!(steps[splat].kind, StepKind::LegacySplat);
        let is_mapped = |step: &&Step| {
            !is_dotted || matches!(step.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_))
        };
        let end = covered + steps[covered..].iter().take_while(is_mapped).count();
        let list = upto(splat).step(StepKind::Splat);
        (
            comprehension(
                ("", &name),
                list,
                (None, extend(element, &steps[covered..end])),
                None,
            ),
            end,
        )
    }

    /// Puts `value` in place of a name and the key that follows it.
    pub(super) fn replace_with_key(&mut self, position: usize, value: &Expr, text: &str) {
        self.around(self.steps[position], self.steps[position] + 1, value, text);
    }

    /// Replaces the expression up to a step by `value`, whose `self` is what comes before `from`.
    fn around(&mut self, from: usize, to: usize, value: &Expr, text: &str) -> bool {
        let (new, end) = self.mapped(None, 0, (from, to), value);
        let span = self.before(end).span;
        let (before, after) = (&text[..span.start as usize], &text[span.end as usize..]);
        let (span, code) = match (
            in_template(&new, text),
            before.ends_with("${") && after.starts_with('}'),
        ) {
            (Some(code), true) => (
                Span {
                    start: span.start - 2,
                    end: span.end + 1,
                },
                code,
            ),
            _ => (span, new.code(text)),
        };
        let (before, after) = (&text[..span.start as usize], &text[span.end as usize..]);
        let (shown, own) = (code.render(text), span.text(text));
        if shown.find(own).is_some_and(|at| {
            before.ends_with(&shown[..at]) && after.starts_with(&shown[at + own.len()..])
        }) {
            return false;
        }
        let is_atom = !matches!(
            new.kind,
            ExprKind::Unary { .. } | ExprKind::Binary { .. } | ExprKind::Conditional { .. }
        );
        let is_assigned = before
            .trim_end_matches([' ', '\t'])
            .strip_suffix('=')
            .is_some_and(|name| !name.ends_with(['=', '!', '<', '>']));
        let is_whole_value = is_assigned
            && after
                .trim_start_matches([' ', '\t'])
                .starts_with(['\r', '\n', '#']);
        let code = if is_atom || is_whole_value {
            code
        } else {
            Code::from("(").then(code).then(")")
        };
        self.edits.push(Edit::replace(span, code));
        true
    }

    /// Passes the value at a name through a function.
    pub(super) fn wrap(&mut self, position: usize, function: &str, text: &str) -> String {
        let call = |of: Expr| Expr::call(function, vec![of]);
        if self.lookup_args().is_some() {
            self.lookup = Some(call(self.looked_up()));
        } else if let (at, true) = (self.steps[position], self.is_mapped(position)) {
            // The loop spells the name itself, so it takes over any edit of that.
            let own = self.all()[at].span;
            let renamed = self
                .edits
                .iter()
                .position(|edit| edit.span == own)
                .map(|index| self.edits.remove(index));
            let step =
                renamed.map_or_else(|| own.text(text).to_owned(), |edit| edit.code.render(text));
            let read = underpin_hcl::parse_expr(&format!("self{step}"))
                .map_or_else(|_| Expr::var("self"), |read| read.detached());
            self.around(at, at, &call(read), text);
        } else {
            let span = self.span(position);
            self.edits.push(Edit::replace(
                span,
                Code::from(format!("{function}(")).then(span).then(")"),
            ));
        }
        format!("Reads it through `{function}`.")
    }

    fn looked_up(&self) -> Expr {
        self.lookup
            .clone()
            .unwrap_or_else(|| Expr::var("self").attr(&self.first))
    }

    fn append(&mut self, position: usize, step: &str) {
        let own = self.all()[self.steps[position]].span;
        match self.edits.iter_mut().find(|edit| edit.span.end == own.end) {
            Some(edit) => _ = edit.code.push(step),
            None => self
                .edits
                .push(Edit::replace(own, Code::from(own).then(step))),
        }
    }

    pub(super) fn add_index(&mut self, position: usize) -> String {
        let is_dotted = self.is_under_legacy_splat(self.steps[position]);
        self.append(position, if is_dotted { ".0" } else { "[0]" });
        "Adds `[0]`.".into()
    }

    /// A splat makes a list of one object, and an empty one of null.
    pub(super) fn add_splat(&mut self, position: usize) -> String {
        match self.lookup_args() {
            Some(_) => self.lookup = Some(self.looked_up().step(StepKind::Splat)),
            None => self.append(position, "[*]"),
        }
        "Adds `[*]`.".into()
    }

    pub(super) fn remove_index(&mut self, position: usize) -> String {
        self.edits
            .extend(self.after(position).map(|index| Edit::delete(index.span)));
        "Removes the index.".into()
    }

    pub(super) fn edits(&self, text: &str) -> Vec<Edit> {
        let (Some([object, key, ..]), Some(value)) = (self.lookup_args(), &self.lookup) else {
            return self.edits.clone();
        };
        match value.as_reference() {
            Some(("self", [only])) => only
                .name()
                .map(|name| Edit::replace(key.span, quote(name)))
                .into_iter()
                .collect(),
            // An object always has its attributes, so the default was never used.
            _ => vec![Edit::replace(
                self.expr.span,
                Code::from("(")
                    .then(bind(value, &[(&["self"], object)]).code(text))
                    .then(")"),
            )],
        }
    }
}

/// A template's parts with no quotes, where they mean the same in a string and in a heredoc.
fn in_template(expr: &Expr, text: &str) -> Option<Code> {
    let ExprKind::Template(parts) = &expr.kind else {
        return None;
    };
    parts
        .iter()
        .try_fold(Code::default(), |code, part| match part {
            Part::Text(plain) if !plain.contains(['"', '\\', '$', '%', '{', '\n']) => {
                Some(code.then(plain.as_str()))
            }
            Part::Interpolation(value) => Some(code.then("${").then(value.code(text)).then("}")),
            _ => None,
        })
}
