//! Prints expressions. What was parsed becomes a hole, and keeps the user's bytes.

mod place;
mod text;

use std::fmt;

use underpin_edit::{Code, Edit, Hole};

use self::place::{Place, breaks_line, ends_in_heredoc};
use self::text::Escape;
pub use self::text::{escape, quote};
use crate::{Expr, ExprKind, Field, For, Name, Part, Step, StepKind, is_identifier};

/// An object or a tuple that is longer than this takes a line for each item.
const LONGEST_INLINE: usize = 60;

impl Expr {
    /// Code for the value of an argument, where `source` is the text that the spans point into.
    /// Its lines are not indented, and a line break must follow it.
    pub fn code(&self, source: &str) -> Code {
        Printer::print(Some(source), self, Place::VALUE)
    }

    /// A text that [`parse_template`](crate::parse_template) reads as this expression.
    pub fn to_template(&self) -> String {
        let mut printer = Printer::default();
        let mut place = Place::VALUE.bracketed();
        place.flat = true;
        match &self.peel().kind {
            ExprKind::Template(parts) => printer.template(parts, place, text::escape_bare),
            _ => printer.interpolation(self.peel(), place),
        }
        printer.code.render("")
    }
}

/// Prints the structure, on one line.
impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut place = Place::VALUE;
        place.flat = true;
        f.write_str(&Printer::print(None, self, place).render(""))
    }
}

#[derive(Default)]
struct Printer<'a> {
    source: Option<&'a str>,
    code: Code,
}

impl<'a> Printer<'a> {
    fn print(source: Option<&'a str>, expr: &Expr, place: Place) -> Code {
        let mut printer = Self {
            source,
            code: Code::default(),
        };
        printer.expr(expr, place);
        printer.code
    }

    fn put(&mut self, text: &str) {
        self.code.push(text);
    }

    /// The source, if the expression's text in it can be used at this place.
    fn source_of(&self, expr: &Expr, place: Place) -> Option<&'a str> {
        let source = self.source.filter(|_| is_parsed(expr))?;
        let is_bare_key = matches!(expr.kind, ExprKind::Template(_))
            && !expr.span.text(source).starts_with(['"', '<']);
        let fits = place.is_key && expr.span.text(source) != "for";
        (!is_bare_key || fits).then_some(source)
    }

    fn expr(&mut self, expr: &Expr, place: Place) {
        let source = self.source_of(expr, place);
        match (&expr.kind, source) {
            (ExprKind::Substituted(inner), _) | (ExprKind::Parens(inner), None) => {
                return self.expr(inner, place);
            }
            _ => {}
        }
        let is_cut = source.is_some_and(|source| {
            !place.in_brackets
                && (breaks_line(expr, source) || !place.ends_line && ends_in_heredoc(expr, source))
        });
        let wrap = is_cut || place.misreads(&expr.kind);
        let place = if wrap { place.bracketed() } else { place };
        if wrap {
            self.put("(");
        }
        match source {
            Some(source) => self.hole(expr, place, source),
            None => self.structure(expr, place),
        }
        if wrap {
            self.put(")");
        }
    }

    fn hole(&mut self, expr: &Expr, place: Place, source: &str) {
        let mut substitutions = Vec::new();
        substitute(expr, place, source, &mut substitutions);
        self.code.push(Hole {
            span: expr.span,
            substitutions,
        });
        if !place.ends_line && ends_in_heredoc(expr, source) {
            self.put("\n");
        }
    }

    fn structure(&mut self, expr: &Expr, place: Place) {
        let child = |position| place.child(&expr.kind, position);
        match &expr.kind {
            ExprKind::Null => self.put("null"),
            ExprKind::Bool(value) => self.put(if *value { "true" } else { "false" }),
            ExprKind::Number(text) | ExprKind::Var(text) => self.put(text),
            ExprKind::Template(parts) => match &parts[..] {
                [Part::Text(key)] if place.is_key && is_identifier(key) && key != "for" => {
                    self.put(key);
                }
                _ => {
                    self.put("\"");
                    self.template(parts, child(0), escape);
                    self.put("\"");
                }
            },
            ExprKind::Access { base, steps } => {
                self.expr(base, child(0));
                self.steps(steps, child(1));
            }
            ExprKind::Call { name, args, expand } => {
                self.put(&name.text);
                self.put("(");
                self.inline(args, child(0));
                self.put(if *expand { "...)" } else { ")" });
            }
            ExprKind::Tuple(items) => self.tuple(items, child(0), self.is_tall(expr, place)),
            ExprKind::Object(fields) => {
                self.object(fields, [child(0), child(1)], self.is_tall(expr, place));
            }
            ExprKind::For(each) => self.comprehension(each, child(0)),
            ExprKind::Unary { op, operand } => {
                self.put(op.symbol());
                self.expr(operand, child(0));
            }
            ExprKind::Binary { op, left, right } => {
                self.expr(left, child(0));
                self.after(&format!(" {} ", op.symbol()), right, child(1));
            }
            ExprKind::Conditional {
                test,
                then,
                otherwise,
            } => {
                self.expr(test, child(0));
                self.after(" ? ", then, child(1));
                self.after(" : ", otherwise, child(2));
            }
            ExprKind::Parens(inner) | ExprKind::Substituted(inner) => self.expr(inner, place),
        }
    }

    fn after(&mut self, text: &str, expr: &Expr, place: Place) {
        self.put(text);
        self.expr(expr, place);
    }

    fn steps(&mut self, steps: &[Step], place: Place) {
        let mut after_digits = false;
        for step in steps {
            let dotted = match &step.kind {
                StepKind::Attribute(name) if is_identifier(name) => format!(".{name}"),
                StepKind::LegacyIndex(index) => format!(".{index}"),
                StepKind::LegacySplat => ".*".to_owned(),
                StepKind::Attribute(name) => format!("[{}]", quote(name)),
                StepKind::Splat => "[*]".to_owned(),
                StepKind::Index(key) => {
                    self.after("[", key, place);
                    "]".to_owned()
                }
            };
            // `.0.1` and `.0.e1` would be read as numbers.
            if after_digits && crate::scan::number(dotted.as_bytes(), 0) > 0 {
                self.put(" ");
            }
            self.put(&dotted);
            after_digits = matches!(step.kind, StepKind::LegacyIndex(_));
        }
    }

    fn is_tall(&self, collection: &Expr, place: Place) -> bool {
        let is_big = |item: &&Expr| matches!(&item.peel().kind, ExprKind::Object(fields) if !fields.is_empty());
        let has_tall_hole = |source| {
            let mut found = false;
            collection.walk(&mut |expr| {
                found = found || expr.span.text(source).contains('\n');
            });
            found
        };
        !place.flat
            && (collection.children().iter().any(is_big)
                || self.source.is_some_and(has_tall_hole)
                || collection.to_string().chars().count() > LONGEST_INLINE)
    }

    fn inline(&mut self, items: &[Expr], place: Place) {
        for (position, item) in items.iter().enumerate() {
            self.after(if position == 0 { "" } else { ", " }, item, place);
        }
    }

    fn tuple(&mut self, items: &[Expr], place: Place, tall: bool) {
        self.put("[");
        if tall {
            for item in items {
                self.after("\n", item, place);
                self.put(",");
            }
            self.put("\n");
        } else {
            self.inline(items, place);
        }
        self.put("]");
    }

    fn object(&mut self, fields: &[Field], [key, mut value]: [Place; 2], tall: bool) {
        let (edge, between) = match (fields, tall) {
            ([], _) => ("", ""),
            (_, true) => ("\n", "\n"),
            (_, false) => (" ", ", "),
        };
        value.ends_line = tall;
        self.put("{");
        for (position, field) in fields.iter().enumerate() {
            self.after(if position == 0 { edge } else { between }, &field.key, key);
            self.after(" = ", &field.value, value);
        }
        self.put(edge);
        self.put("}");
    }

    fn for_head(&mut self, key: Option<&Name>, value: &Name, collection: &Expr, place: Place) {
        let key = key.map_or_else(String::new, |key| format!("{key}, "));
        self.after(&format!("for {key}{value} in "), collection, place);
    }

    fn comprehension(&mut self, each: &For, place: Place) {
        self.put(if each.key.is_some() { "{ " } else { "[" });
        self.for_head(
            each.key_var.as_ref(),
            &each.value_var,
            &each.collection,
            place,
        );
        self.put(" : ");
        if let Some(key) = &each.key {
            self.expr(key, place);
            self.put(" => ");
        }
        self.expr(&each.value, place);
        if each.group {
            self.put("...");
        }
        if let Some(filter) = &each.filter {
            self.after(" if ", filter, place);
        }
        self.put(if each.key.is_some() { " }" } else { "]" });
    }

    fn template(&mut self, parts: &[Part], place: Place, escape: Escape) {
        let mut others = parts.iter().filter(|part| !is_empty_text(part));
        match (others.next(), others.next()) {
            // Alone, the value would keep its type. Space that is stripped makes it a string.
            (Some(Part::Interpolation(only)), None) if parts.len() > 1 => {
                self.after("${", only, place);
                self.put("~} ");
            }
            _ => self.parts(parts, place, escape, false),
        }
    }

    fn interpolation(&mut self, inner: &Expr, place: Place) {
        // `fmt` sets an object apart from the braces around it.
        let space = if starts_with_brace(inner) { " " } else { "" };
        self.after(&format!("${{{space}"), inner, place);
        self.put(space);
        self.put("}");
    }

    fn parts(&mut self, parts: &[Part], place: Place, escape: Escape, in_directive: bool) {
        // Neighbouring texts are escaped as one, since `$` and `{` may lie in two of them.
        let mut text = String::new();
        for part in parts {
            if !matches!(part, Part::Text(_)) {
                self.put(&escape(&std::mem::take(&mut text), true));
            }
            match part {
                Part::Text(more) => text.push_str(more),
                Part::Interpolation(inner) => self.interpolation(inner, place),
                Part::If {
                    test,
                    then,
                    otherwise,
                } => {
                    self.after("%{if ", test, place);
                    self.put("}");
                    self.parts(then, place, escape, true);
                    if !otherwise.is_empty() {
                        self.put("%{else}");
                        self.parts(otherwise, place, escape, true);
                    }
                    self.put("%{endif}");
                }
                Part::For {
                    key,
                    value,
                    collection,
                    body,
                } => {
                    self.put("%{");
                    self.for_head(key.as_ref(), value, collection, place);
                    self.put("}");
                    self.parts(body, place, escape, true);
                    self.put("%{endfor}");
                }
            }
        }
        self.put(&escape(&text, in_directive));
    }
}

fn starts_with_brace(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Object(_) => true,
        ExprKind::For(each) => each.key.is_some(),
        _ => false,
    }
}

fn is_empty_text(part: &Part) -> bool {
    matches!(part, Part::Text(text) if text.is_empty())
}

/// Whether the text at the span says all that the tree does, once substitutions are made.
fn is_parsed(expr: &Expr) -> bool {
    let has_made_step = matches!(&expr.kind, ExprKind::Access { steps, .. }
        if steps.iter().any(|step| step.span.is_empty()));
    !expr.span.is_empty()
        && !has_made_step
        && (matches!(expr.kind, ExprKind::Substituted(_))
            || expr.children().into_iter().all(is_parsed))
}

/// Collects an edit for each outermost substitution below parsed text.
fn substitute(parent: &Expr, place: Place, source: &str, edits: &mut Vec<Edit>) {
    for (position, child) in parent.children().into_iter().enumerate() {
        let mut place = place.child(&parent.kind, position);
        if child.span.end < parent.span.end {
            place.ends_line = source[child.span.end as usize..].starts_with(['\r', '\n']);
        }
        let ExprKind::Substituted(inner) = &child.kind else {
            substitute(child, place, source, edits);
            continue;
        };
        // In `1-x` or `in(x)`, a new name would run into its neighbour.
        let space = |touches: bool| if touches { " " } else { "" };
        let before = source[..child.span.start as usize].ends_with(char::is_alphanumeric);
        let after = source[child.span.end as usize..]
            .starts_with(|next: char| next == '-' || next.is_alphanumeric());
        let code = Code::from(space(before))
            .then(Printer::print(Some(source), inner, place))
            .then(space(after));
        edits.push(Edit::replace(child.span, code));
    }
}
