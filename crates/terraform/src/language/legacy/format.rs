//! `format` and `formatlist`, which on 0.11 were Go's own and converted nothing.

use underpin_edit::Span;
use underpin_hcl::legacy::{Expr, ExprKind, PartKind};

use super::Pass;
use super::shape::{New, Old, Scalar, Shape, Traits};
use super::term::{EXPONENT_FROM, Term};

/// The letter of each verb, if the pattern is written out and takes its arguments in order.
fn verbs(pattern: &Expr) -> Option<Vec<char>> {
    let ExprKind::Template(parts) = &pattern.kind else {
        return None;
    };
    let mut verbs = Vec::new();
    for part in parts {
        let PartKind::Text(text) = &part.kind else {
            continue;
        };
        let mut letters = text.chars();
        while letters.any(|letter| letter == '%') {
            match letters.find(|letter| !"+-# .0123456789".contains(*letter))? {
                '%' => {}
                '[' => return None,
                verb => verbs.push(verb),
            }
        }
    }
    // With no verb in sight, they are in what is interpolated.
    Some(verbs).filter(|verbs| {
        !verbs.is_empty()
            || parts
                .iter()
                .all(|part| matches!(part.kind, PartKind::Text(_)))
    })
}

/// Whether both engines write the same for this verb and value.
fn fits(verb: char, scalar: Scalar) -> bool {
    match (verb, scalar.old) {
        ('v', _)
        | ('s', Old::Text)
        | ('t', Old::Bool)
        | ('d' | 'b' | 'o' | 'x' | 'X', Old::Int) => true,
        ('f' | 'e' | 'E', Old::Float) => !scalar.has(Traits::DECIMAL | Traits::DRIFTED),
        _ => false,
    }
}

impl Pass<'_> {
    pub(super) fn format(
        &mut self,
        name: &str,
        pattern: &Expr,
        terms: Vec<Term>,
        span: Span,
    ) -> Term {
        let verbs = verbs(pattern);
        let mut all_fit = verbs
            .as_ref()
            .is_none_or(|verbs| verbs.len() + 1 == terms.len());
        let mut traits = Traits::empty();
        let mut converted = Vec::new();
        for (position, term) in terms.into_iter().enumerate() {
            let verb = position
                .checked_sub(1)
                .and_then(|position| verbs.as_ref()?.get(position).copied());
            let term = self.in_order(term);
            let scalar = term.shape.leaf().scalar();
            let is_collection = name == "format" && term.shape.inside().is_some();
            all_fit &= !is_collection && verb.is_none_or(|verb| fits(verb, scalar));
            traits |= scalar.traits & (Traits::WIDE | Traits::NEGATIVE | Traits::OCTAL);
            converted.push(match (verb, scalar.old) {
                (Some('f' | 'e' | 'E'), Old::Float) => term,
                // `%v` now gives a large whole number an exponent.
                (Some('v'), Old::Text | Old::Int) if scalar.size >= EXPONENT_FROM => {
                    self.exact(term)
                }
                _ => self.text(term),
            });
        }
        if !all_fit {
            self.differs(
                span,
                "A verb here does not fit its argument as Terraform 0.11 typed it. That gave other text, such as `%!d(string=1)`.",
                "Compare the plan, and keep the text that you mean.",
            );
        }
        traits.set(
            Traits::OCTAL,
            converted[0].code.starts_with("\"%0") || traits.contains(Traits::OCTAL),
        );
        let text = Shape::Scalar(Scalar {
            traits,
            ..Scalar::new(Old::Text, New::STRING)
        });
        self.written(
            name,
            &converted,
            if name == "format" {
                text
            } else {
                Shape::list(text)
            },
            span,
        )
    }
}
