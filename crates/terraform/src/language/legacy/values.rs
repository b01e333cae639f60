//! The values of HCL 1: literals, strings, lists and objects.

use underpin_edit::{Edit, Span};
use underpin_hcl::legacy::{
    Element, Expr, ExprKind, Item, Part, PartKind, Text, Value, ValueKind, string_at,
};
use underpin_hcl::{escape, is_identifier, quote};

use super::Pass;
use super::functions::flat_element;
use super::shape::{Old, Shape, Want};
use super::term::Term;

pub(super) fn elements(value: &Value) -> Option<&[Element]> {
    match &value.kind {
        ValueKind::List(elements) => Some(elements),
        _ => None,
    }
}

pub(super) fn opening(value: &Value) -> Span {
    Span {
        start: value.span.start,
        end: value.span.start + 1,
    }
}

pub(super) fn closing(value: &Value) -> Span {
    Span {
        start: value.span.end - 1,
        end: value.span.end,
    }
}

impl Pass<'_> {
    /// Rewrites a value in place, for a reader that wants it so.
    pub(super) fn value(&mut self, value: &Value, want: &Want) -> Shape {
        match (&value.kind, want) {
            (ValueKind::Object(_), Want::List(element)) => {
                self.insert(value.span.start, "[");
                let shape = self.value(value, element);
                self.insert(value.span.end, "]");
                Shape::list(shape)
            }
            (ValueKind::Object(items), _) => self.object(value, items, want.element()),
            (ValueKind::List(elements), _) => self.list(value, elements, want),
            (ValueKind::Text(text), _) if text.heredoc.is_some() => self.heredoc(value.span, text),
            (
                ValueKind::Text(Text {
                    parts: Ok(parts), ..
                }),
                _,
            ) if self.at.interpolates && parts.len() > 1 => {
                let (pieces, term) = self.pieces(parts, escape, value.span);
                parts
                    .iter()
                    .zip(pieces)
                    .for_each(|(part, piece)| self.replace(part.span, piece));
                self.check_escapes(value.span, parts);
                term.shape
            }
            _ => {
                let Some(term) = self.scalar(value) else {
                    return Shape::Unknown;
                };
                let is_kept = self.at.keeps_literals && value.as_str().is_none();
                let term = if is_kept {
                    term
                } else {
                    self.convert(term, want)
                };
                // A number keeps its spelling where both engines read that alike.
                let is_same_number = matches!(value.kind, ValueKind::Float(_))
                    && !term.code.starts_with('"')
                    && value
                        .span
                        .text(self.at.text)
                        .trim_start_matches('-')
                        .split('.')
                        .all(|digits| digits.starts_with(|first: char| first.is_ascii_digit()));
                if !is_same_number {
                    self.replace(value.span, term.code);
                }
                term.shape
            }
        }
    }

    /// A literal or a string, as an expression.
    pub(super) fn scalar(&mut self, value: &Value) -> Option<Term> {
        let span = value.span;
        Some(match &value.kind {
            ValueKind::Bool(flag) => Term::flag(*flag, span),
            ValueKind::Int(number) => {
                if span.text(self.at.text) != number.to_string() {
                    self.kept(
                        span,
                        "Terraform 0.11 read a leading zero as octal.",
                        "Writes the number that it read.",
                    );
                }
                Term::int(*number, span).seen_as(Old::Text)
            }
            ValueKind::Float(number) => Term::float(Old::Text, *number, span),
            ValueKind::Text(text) => {
                let parts = self.parts(text, span);
                self.check_escapes(span, &parts);
                self.template(&parts, span)
            }
            ValueKind::List(_) | ValueKind::Object(_) => return None,
        })
    }

    pub(super) fn parts<'t>(&self, text: &'t Text, span: Span) -> std::borrow::Cow<'t, [Part]> {
        match &text.parts {
            Ok(parts) if self.at.interpolates => parts.into(),
            _ => vec![Part {
                kind: PartKind::Text(text.plain.clone()),
                span,
            }]
            .into(),
        }
    }

    pub(super) fn check_escapes(&mut self, span: Span, parts: &[Part]) {
        let changes = |part: &Part| {
            let PartKind::Text(text) = &part.kind else {
                return false;
            };
            let written = part.span.text(self.at.text);
            text.contains("%{")
                || text.contains("$${")
                || self.at.interpolates && written.replace("$${", "").contains("$$")
        };
        if parts.iter().any(changes) {
            self.kept(
                span,
                "`%{` now starts a directive, and `$$` is an escape only before `{`.",
                "Writes the same text in today's escapes.",
            );
        }
    }

    /// Where it interpolated, 0.11 poured each list into the list around it.
    fn list(&mut self, list: &Value, elements: &[Element], want: &Want) -> Shape {
        let mut joined = Shape::Nothing;
        let mut order = Shape::Nothing;
        let (mut pours, mut is_deep, mut last) = (false, false, Shape::Nothing);
        for (position, element) in elements.iter().enumerate() {
            let is_literal_list = matches!(element.value.kind, ValueKind::List(_));
            let shape = self.value(
                &element.value,
                if element.value.is_object() || !matches!(want, Want::Map(_)) {
                    want.element()
                } else {
                    want
                },
            );
            match (element.commas.split_first(), position + 1 < elements.len()) {
                (Some((_, extra)), _) => extra.iter().for_each(|&comma| self.replace(comma, "")),
                (None, true) => self.insert(element.value.span.end, ","),
                (None, false) => {}
            }
            last = shape.clone();
            let may_be_list = matches!(shape, Shape::Unknown | Shape::Mixed)
                && self.may_be_collection(&element.value);
            let shape = match self.at.interpolates && (shape.is_list() || may_be_list) {
                true => {
                    pours = true;
                    if let Shape::Set(_) = shape {
                        order = shape.clone();
                    }
                    is_deep |= !is_literal_list && shape.element().is_list();
                    if may_be_list || is_literal_list {
                        flat_element(&shape)
                    } else {
                        shape.inside().cloned().unwrap_or(Shape::Unknown)
                    }
                }
                false => shape,
            };
            joined = joined.join(&shape);
        }
        if let Want::Map(_) = want {
            self.brackets(
                list,
                elements,
                if elements.len() == 1 {
                    ["", ""]
                } else {
                    ["merge(", ")"]
                },
            );
            return joined;
        }
        if pours {
            self.kept(
                list.span,
                "Terraform 0.11 poured a list into the list around it.",
                "Keeps the list flat.",
            );
            let brackets = match elements {
                [_] if last.is_list() => ["", ""],
                _ if is_deep => ["concat(", ")"],
                _ => ["flatten([", "])"],
            };
            self.brackets(list, elements, brackets);
            if brackets[0].is_empty() {
                return last;
            }
        }
        order.holding(joined)
    }

    /// Puts other brackets around a list's elements, or none around a single one.
    fn brackets(&mut self, list: &Value, elements: &[Element], [open, close]: [&str; 2]) {
        let ([only], "") = (elements, open) else {
            self.replace(opening(list), open);
            return self.replace(closing(list), close);
        };
        let before = Span {
            start: list.span.start,
            end: only.value.span.start,
        };
        let after = Span {
            start: only.value.span.end,
            end: list.span.end,
        };
        if only.commas.len() < 2
            && self.comments_in(before).is_empty()
            && self.comments_in(after).is_empty()
        {
            self.replace(before, "");
            self.replace(after, "");
        } else {
            self.replace(opening(list), "(");
            only.commas
                .iter()
                .take(1)
                .for_each(|&comma| self.replace(comma, ""));
            self.replace(closing(list), ")");
        }
    }

    fn object(&mut self, object: &Value, items: &[Item], want: &Want) -> Shape {
        let mut joined = Shape::Nothing;
        let mut end = object.span.start;
        for (position, item) in items.iter().enumerate() {
            let is_same_line = !self.between(end, item.key.span.start).contains('\n');
            if position > 0 && is_same_line && items[position - 1].comma.is_none() {
                self.insert(end, ",");
            }
            end = item.value.span.end;
            if let Some(comma) = item
                .comma
                .filter(|comma| self.between(end, comma.start).contains('\n'))
            {
                self.replace(comma, "");
            }
        }
        for group in super::body::by_name(items) {
            let key = &group[0].key;
            let is_interpolated = self.at.interpolates && key.text.contains('$');
            let is_keyword = matches!(&*key.text, "for" | "null");
            match self.key_parts(key).filter(|_| is_interpolated) {
                Some(parts) => {
                    let term = self.template(&parts, key.span);
                    let term = self.text(term);
                    self.replace(
                        key.span,
                        if parts.len() == 1 && term.constant.is_none() {
                            format!("({})", term.code)
                        } else {
                            term.code
                        },
                    );
                }
                None if key.span.text(self.at.text).starts_with('"')
                    || !is_identifier(&key.text)
                    || is_keyword =>
                {
                    self.replace(key.span, quote(&key.text))
                }
                None => {}
            }
            joined = joined.join(&self.assignment(&group, want));
        }
        Shape::map(joined)
    }

    /// A key, read as the string that it is.
    fn key_parts(&self, key: &underpin_hcl::Ident) -> Option<Vec<Part>> {
        string_at(self.at.text, key.span)?.parts.ok()
    }

    /// Whether it is one interpolation, and not of something that 0.11 made text of.
    fn may_be_collection(&self, value: &Value) -> bool {
        sole_interpolation(value).is_some_and(|expr| match &expr.kind {
            ExprKind::Conditional(_) => false,
            ExprKind::Call(name, _) => !matches!(&**name, "element" | "lookup"),
            _ => true,
        })
    }

    pub(super) fn replace(&mut self, span: Span, code: impl Into<String>) {
        let code = code.into();
        if span.text(self.at.text) != code {
            self.out.edits.push(Edit::replace(span, code));
        }
    }

    pub(super) fn insert(&mut self, offset: u32, code: impl Into<String>) {
        self.out.edits.push(Edit::insert(offset, code.into()));
    }
}

fn sole_interpolation(value: &Value) -> Option<&Expr> {
    match &value.kind {
        ValueKind::Text(Text {
            parts: Ok(parts), ..
        }) => match &parts[..] {
            [
                Part {
                    kind: PartKind::Interpolation(expr),
                    ..
                },
            ] => Some(expr),
            _ => None,
        },
        _ => None,
    }
}
