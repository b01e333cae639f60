//! The `inputs` of a unit with a remote source, as the arguments of a call.
//!
//! Those that the unit writes out can be rewritten. Those that it gets from elsewhere stand beside
//! them, since rules ask what is set, and a rewrite that touches one cannot be written back.

use std::collections::{BTreeMap, BTreeSet};

use underpin_edit::{Edit, Patch, Span};
use underpin_hcl::{Expr, ExprKind, Field, Name};

use super::call::{Obstacle, block};
use super::config::{Config, Merged};
use super::embedded::{Embedded, Form};
use super::eval::Value;
use super::is_name;

/// Stands for the value of an input that is not known.
const UNKNOWN: &str = "terragrunt.value";
const RESERVED: [&str; 6] = [
    "source",
    "version",
    "count",
    "for_each",
    "providers",
    "depends_on",
];

/// The line of each input that comes from elsewhere.
#[derive(Debug, Default)]
pub(super) struct Inherited(BTreeMap<Name, String>);

/// The call, and for each other file the inputs that it gives and that the unit writes too.
pub(super) fn calls(merged: &Merged) -> Result<(Embedded, Vec<Embedded>), Obstacle> {
    let own = merged.own();
    let (span, inside, names) = written_out(own).ok_or((
        "The `inputs` of this unit are not written out, so they cannot be rewritten.".into(),
        "Write them as an object with plain keys, alone or last in a `merge`. Or move the module by hand.".into(),
    ))?;
    let (mut inherited, mut rivals) = (Inherited::default(), Vec::new());
    for scope in &merged.scopes {
        let config = &scope.config;
        let hidden = |what: &str| {
            (
                format!(
                    "The {what} in {} cannot be evaluated, and Terragrunt drops an input that has lost its name in silence.",
                    config.path.display()
                ),
                "Move the module by hand. `underpin diff` lists what its new version changes."
                    .into(),
            )
        };
        let settings = config.body().blocks("terraform");
        let mut extras = settings.flat_map(|it| it.body.blocks("extra_arguments"));
        let gives_variables = |text: &str| {
            ["-var", "var_files", "TF_VAR"]
                .iter()
                .any(|it| text.contains(it))
        };
        if extras.any(|it| gives_variables(it.body.span.text(&config.text))) {
            return Err(hidden("`extra_arguments`"));
        }
        let Some(written) = config.body().attribute("inputs") else {
            continue;
        };
        let computed = match std::ptr::eq(config, own) {
            true => split(&written.value).0,
            false => std::slice::from_ref(&written.value),
        };
        let mut repeated = BTreeMap::new();
        for value in computed.iter().map(|expr| scope.eval(expr)) {
            let Value::Object(fields) = value else {
                return Err(hidden("`inputs`"));
            };
            for (name, value) in fields.iter().filter(|(name, _)| is_input(name)) {
                let code = value.code().filter(|code| !code.contains('\n'));
                // Spaced as no formatter would, so that the layout of edits leaves it alone.
                let line = format!("{name}={}", code.as_deref().unwrap_or(UNKNOWN));
                let lines = if names.contains(name) {
                    &mut repeated
                } else {
                    &mut inherited.0
                };
                lines.insert(name.clone(), line);
            }
        }
        if !repeated.is_empty() {
            let lines = String::from_iter(repeated.values().map(|line| format!("\n{line}")));
            rivals.push(Embedded::new(
                config,
                written.span,
                block(&(lines + "\n")),
                Form::Fixed,
            ));
        }
    }
    let (first, rest) = first_line(&inside);
    let newline = newline_of(first);
    let lines = inherited
        .0
        .values()
        .map(|line| format!("  {line}{newline}{newline}"));
    let code = block(&format!("{first}{}{rest}", String::from_iter(lines)));
    Ok((
        Embedded::new(own, span, code, Form::Inputs(inherited)),
        rivals,
    ))
}

impl Inherited {
    /// The object that a rewritten call stands for. A comment above the call moves into it.
    ///
    /// Fails with the names of the inputs from elsewhere that the rewrite has touched.
    pub fn object(&self, code: &str) -> Result<String, Vec<&str>> {
        let document = underpin_hcl::parse(code).map_err(|_| Vec::new())?;
        let call = document.body.all_blocks().next().ok_or(Vec::new())?;
        let (first, rest) = first_line(call.body.span.text(code));
        let mut left = BTreeMap::from_iter(self.0.iter().map(|(name, line)| (&**line, &**name)));
        let (mut own, mut gaps) = (String::new(), 0);
        for line in rest.split_inclusive('\n') {
            match line.trim() {
                "" if gaps > 0 => gaps -= 1,
                inherited if left.remove(inherited).is_some() => gaps += 1,
                _ => own += line,
            }
        }
        if !left.is_empty() || own.contains(UNKNOWN) {
            return Err(left.into_values().collect());
        }
        let above = code[..call.span.start as usize].split_inclusive('\n');
        let above: String = above.map(|line| format!("  {line}")).collect();
        Ok(format!("{{{first}{above}{own}}}"))
    }
}

fn first_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').map_or(0, |at| at + 1))
}

pub(super) fn newline_of(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

fn is_input(name: &Name) -> bool {
    is_name(name) && !RESERVED.contains(&name.as_str())
}

/// The values that are merged first, and the object that is written out last.
fn split(inputs: &Expr) -> (&[Expr], Option<(Span, &[Field])>) {
    let all = match &inputs.kind {
        ExprKind::Call {
            name,
            args,
            expand: false,
        } if name.text == "merge" => &args[..],
        _ => std::slice::from_ref(inputs),
    };
    match all.split_last() {
        Some((
            Expr {
                kind: ExprKind::Object(fields),
                span,
            },
            first,
        )) => (first, Some((*span, fields))),
        _ => (all, None),
    }
}

/// The place of the unit's own object, what its braces hold as the body of a block, and its keys.
fn written_out(config: &Config) -> Option<(Span, String, BTreeSet<Name>)> {
    let text = &*config.text;
    let newline = newline_of(text);
    let Some(written) = config.body().attribute("inputs") else {
        return Some((Span::at(text.len() as u32), newline.into(), BTreeSet::new()));
    };
    let (object, fields) = split(&written.value).1?;
    let (mut names, mut edits) = (BTreeSet::new(), Vec::new());
    let ends = fields.iter().skip(1).map(|field| field.key.span.start);
    for (field, next) in fields.iter().zip(ends.chain([object.end - 1])) {
        let name = Name::from(field.key.as_str()?);
        (is_input(&name) && names.insert(name.clone())).then_some(())?;
        let head = Span {
            start: field.key.span.start,
            end: field.value.span.start,
        };
        if head.text(text).starts_with('"') || head.text(text).trim_end().ends_with(':') {
            edits.push(Edit::replace(head, format!("{name} = ")));
        }
        let gap = Span {
            start: field.value.span.end,
            end: next,
        };
        let comma = gap.text(text).trim_start_matches(' ').strip_prefix(',');
        let rest = comma.unwrap_or(gap.text(text));
        let end = if rest.contains('\n') { "" } else { "\n" };
        let taken = Span::new(gap.start as usize, gap.end as usize - rest.len());
        edits.extend((!taken.is_empty() || !end.is_empty()).then(|| Edit::replace(taken, end)));
    }
    let patch = Patch {
        inner: Vec::new(),
        outer: edits,
    };
    let patched = patch.apply(text).ok()?.text;
    let inside =
        &patched[object.start as usize + 1..patched.len() - (text.len() - object.end as usize) - 1];
    let first_line = inside.split('\n').next().unwrap_or_default().trim();
    let has_own_lines =
        inside.contains('\n') && (first_line.is_empty() || first_line.starts_with(['#', '/']));
    let code = match has_own_lines {
        true => block(inside),
        false => underpin_hcl::format(&block(&format!("{newline}{inside}"))),
    };
    let document = underpin_hcl::parse(&code).ok()?;
    let inside = document.body.all_blocks().next()?.body.span.text(&code);
    Some((object, inside.to_owned(), names))
}
