//! An expression of the new code, and the conversions that 0.11 made with no word.

use underpin_edit::Span;
use underpin_hcl::legacy::whole_number;
use underpin_hcl::quote;

use super::Pass;
use super::shape::{New, Old, Scalar, Shape, Traits, Want, old_bool};
use super::slots::Slot;

/// How tightly an expression holds together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Binding {
    Conditional,
    Or,
    And,
    Equality,
    Order,
    Sum,
    Product,
    Unary,
    /// An index after it would apply to each element.
    Splat,
    Atom,
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    pub code: String,
    pub binding: Binding,
    pub shape: Shape,
    pub span: Span,
    /// Its text on 0.11, if it is a constant.
    pub constant: Option<String>,
    /// The variable that it is a plain reference to.
    pub variable: Option<Slot>,
    /// It is text or a list that cannot be empty.
    pub is_filled: bool,
}

/// From here on, 0.11 printed a float with an exponent.
pub(super) const EXPONENT_FROM: f64 = 1e6;

impl Term {
    pub fn new(code: impl Into<String>, shape: Shape, span: Span) -> Self {
        Self {
            code: code.into(),
            binding: Binding::Atom,
            shape,
            span,
            constant: None,
            variable: None,
            is_filled: false,
        }
    }

    fn constant(code: String, scalar: Scalar, text: String, span: Span) -> Self {
        let binding = if code.starts_with('-') {
            Binding::Unary
        } else {
            Binding::Atom
        };
        Self {
            binding,
            is_filled: !text.is_empty(),
            constant: Some(text),
            ..Self::new(code, Shape::Scalar(scalar), span)
        }
    }

    pub fn text(text: &str, span: Span) -> Self {
        Self::constant(quote(text), Scalar::of_text(text), text.into(), span)
    }

    pub fn int(number: i64, span: Span) -> Self {
        Self::constant(
            number.to_string(),
            Scalar::of_number(Old::Int, number as f64),
            number.to_string(),
            span,
        )
    }

    pub fn float(old: Old, number: f64, span: Span) -> Self {
        Self::constant(
            number.to_string(),
            Scalar::of_number(old, number),
            number.to_string(),
            span,
        )
    }

    pub fn bool(value: bool, span: Span) -> Self {
        Self::constant(value.to_string(), Scalar::BOOL, value.to_string(), span)
    }

    pub fn flag(value: bool, span: Span) -> Self {
        Self::constant(
            value.to_string(),
            Scalar::FLAG,
            u8::from(value).to_string(),
            span,
        )
    }

    pub fn scalar(&self) -> Scalar {
        self.shape.scalar()
    }

    /// The code, in parentheses unless it binds at least that tightly.
    pub fn within(&self, binding: Binding) -> String {
        if self.binding < binding {
            format!("({})", self.code)
        } else {
            self.code.clone()
        }
    }

    /// Other code in the same place.
    pub fn becomes(&self, code: String, binding: Binding, scalar: Scalar) -> Self {
        Self {
            binding,
            ..Self::new(code, Shape::Scalar(scalar), self.span)
        }
    }

    pub fn through(&self, function: &str, scalar: Scalar) -> Self {
        self.becomes(format!("{function}({})", self.code), Binding::Atom, scalar)
    }

    fn choosing(&self, choices: &str, scalar: Scalar) -> Self {
        self.becomes(
            format!("{} ? {choices}", self.within(Binding::Or)),
            Binding::Conditional,
            scalar,
        )
    }

    /// The same code, of another type on 0.11.
    #[must_use]
    pub fn seen_as(mut self, old: Old) -> Self {
        self.shape = Shape::Scalar(Scalar {
            old,
            ..self.scalar()
        });
        self
    }

    /// With the type that the new engine's `==` needs to see.
    #[must_use]
    pub fn typed(self, new: New) -> Self {
        let scalar = self.scalar();
        let function = match new {
            _ if scalar.new == new => return self,
            New::NUMBER => "tonumber",
            New::BOOL => "tobool",
            _ => "tostring",
        };
        match &self.constant {
            Some(text) if new == New::STRING => Self::text(text, self.span),
            _ => Self {
                is_filled: self.is_filled,
                ..self.through(function, scalar.with(scalar.old, new))
            },
        }
    }
}

const FLAG: &str = "Terraform 0.11 read a bare `true` or `false` as \"1\" or \"0\".";

impl Pass<'_> {
    /// A value that has left its interpolation, where a number or a boolean became text.
    pub(super) fn stored(&mut self, term: Term) -> Term {
        let Shape::Scalar(scalar) = term.shape else {
            return term;
        };
        if scalar.old == Old::Float
            && (scalar.has(Traits::ROUNDED | Traits::DRIFTED)
                || scalar.size >= EXPONENT_FROM
                || (scalar.size < 1e-4 && scalar.size > 0.0))
        {
            self.differs(
                term.span,
                "Terraform 0.11 computed this with 64 bits, and wrote it with an exponent from a million up. The digits may now differ.",
                "Compare the plan, and say which digits you mean with `format`, `floor` or `ceil`.",
            );
        }
        self.unsigned_zero(term).seen_as(Old::Text)
    }

    /// A whole number had one zero. A float had both, as every number has now.
    fn unsigned_zero(&mut self, term: Term) -> Term {
        let scalar = term.scalar();
        if !scalar.has(Traits::MINUS_ZERO) || scalar.old != Old::Int {
            return term;
        }
        self.kept(
            term.span,
            "Zero times a negative number is now `-0`.",
            "Adds 0, which drops that sign.",
        );
        let scalar = Scalar {
            traits: scalar.traits - Traits::MINUS_ZERO,
            ..scalar
        };
        term.becomes(
            format!("{} + 0", term.within(Binding::Sum)),
            Binding::Sum,
            scalar,
        )
    }

    /// For a place that makes a string of it.
    pub(super) fn text(&mut self, term: Term) -> Term {
        let term = self.stored(term);
        self.convert(term, &Want::Text)
    }

    pub(super) fn exact(&mut self, term: Term) -> Term {
        let term = self.stored(term);
        self.convert(term, &Want::Exact)
    }

    /// For a place that makes a number of it, which 0.11 took as `old`.
    pub(super) fn number(&mut self, term: Term, old: Old) -> Term {
        let scalar = term.scalar();
        if scalar.has(Traits::FLAG) {
            self.kept(term.span, FLAG, "Makes 1 or 0 of it.");
        }
        match (scalar.old, term.constant.as_deref()) {
            (Old::Text, Some(text)) if old == Old::Float => match text.parse() {
                Ok(number) => Term::float(old, number, term.span),
                Err(_) => term.seen_as(old),
            },
            (Old::Text, Some(text)) => match whole_number(text) {
                Some(number) => {
                    if scalar.has(Traits::OCTAL) {
                        self.kept(
                            term.span,
                            "Terraform 0.11 read a leading zero as octal.",
                            "Writes the number that it read.",
                        );
                    }
                    Term::int(number, term.span)
                }
                None => term.seen_as(old),
            },
            _ if scalar.has(Traits::FLAG) => term.choosing("1 : 0", Scalar::new(old, New::NUMBER)),
            (Old::Int, _) if old == Old::Float => self.unsigned_zero(term).seen_as(old),
            (Old::Float, _) if old == Old::Int => self.truncated(term),
            (from, _) => {
                if from == Old::Text && old == Old::Int && scalar.has(Traits::OCTAL) {
                    self.differs(
                        term.span,
                        "This may be text with a leading zero, which Terraform 0.11 read as an octal number.",
                        "Give it the number that you mean, with no leading zero.",
                    );
                }
                term.seen_as(old)
            }
        }
    }

    /// A float where 0.11 needed a whole number.
    fn truncated(&mut self, term: Term) -> Term {
        let scalar = term.scalar();
        if let Some(number) = term
            .constant
            .as_ref()
            .and_then(|text| text.parse::<f64>().ok())
        {
            return Term::int(number as i64, term.span);
        }
        if !scalar.has(Traits::FRACTION) {
            return term.seen_as(Old::Int);
        }
        self.kept(
            term.span,
            "Terraform 0.11 dropped the fraction of this number.",
            "Rounds it toward zero.",
        );
        let whole = self.rounded(&term);
        if scalar.has(Traits::NEGATIVE) {
            return term.becomes(toward_zero(&term.code), Binding::Atom, whole);
        }
        term.through("floor", whole)
    }

    /// What rounding leaves of a float.
    pub(super) fn rounded(&mut self, term: &Term) -> Scalar {
        self.check_drift(term);
        let scalar = term.scalar();
        Scalar {
            traits: scalar.traits & Traits::NEGATIVE,
            size: scalar.size.ceil(),
            ..Scalar::INT
        }
    }

    pub(super) fn check_drift(&mut self, term: &Term) {
        if term.scalar().has(Traits::DRIFTED) {
            self.differs(
                term.span,
                "Terraform 0.11 computed this fraction with 64 bits, so it may have come out a little above or below its true value.",
                "Compare the plan. To be exact on any engine, multiply whole numbers first and divide last.",
            );
        }
    }

    /// For a place that makes a boolean of it.
    pub(super) fn bool(&mut self, term: Term) -> Term {
        let scalar = term.scalar();
        self.count_use(&term, |uses| uses.tested += 1);
        match term.constant.as_deref().and_then(old_bool) {
            Some(value) => Term::bool(value, term.span),
            None if scalar.old == Old::Bool => term,
            None if scalar.has(Traits::ODD_BOOL) => {
                self.kept(
                    term.span,
                    "Terraform 0.11 also read `True`, `T` and their like as booleans.",
                    "Tests for those spellings.",
                );
                term.becomes(
                    format!(r#"contains(["true", "t", "1"], lower({}))"#, term.code),
                    Binding::Atom,
                    Scalar::BOOL,
                )
            }
            None if matches!(term.shape, Shape::Scalar(_)) && scalar.new.contains(New::NUMBER) => {
                self.kept(
                    term.span,
                    "Terraform 0.11 read 1 and 0 as booleans.",
                    "Converts the number.",
                );
                match scalar.new {
                    New::NUMBER => term.becomes(
                        format!("{} == 1", term.within(Binding::Order)),
                        Binding::Equality,
                        Scalar::BOOL,
                    ),
                    _ => term.typed(New::STRING).seen_as(Old::Bool),
                }
            }
            None => Term {
                shape: Shape::Scalar(scalar.with(Old::Bool, scalar.new)),
                variable: None,
                ..term
            },
        }
    }

    /// Makes a stored value, of any shape, fit its place.
    pub(super) fn convert(&mut self, term: Term, want: &Want) -> Term {
        if term.shape.inside().is_some() {
            return self.convert_each(term, want.element());
        }
        let Shape::Scalar(scalar) = term.shape else {
            return if *want == Want::Bool {
                self.bool(term)
            } else {
                term
            };
        };
        if matches!(want, Want::Text | Want::Exact) {
            self.count_use(&term, |uses| uses.as_text += 1);
        }
        match want {
            Want::Any | Want::List(_) | Want::Map(_) => term,
            Want::Text | Want::Exact if scalar.has(Traits::FLAG) => {
                self.kept(term.span, FLAG, "Keeps that text.");
                match &term.constant {
                    Some(text) => Term::text(text, term.span),
                    None => Term {
                        is_filled: true,
                        ..term.choosing(r#""1" : "0""#, Scalar::STRING)
                    },
                }
            }
            Want::Text => term,
            Want::Exact => term.typed(New::STRING),
            Want::Number | Want::Bool if scalar.has(Traits::EMPTY) => {
                let zero = if *want == Want::Bool { "false" } else { "0" };
                self.kept(
                    term.span,
                    "Terraform 0.11 took an empty string here for a zero value.",
                    &format!("Gives `{zero}` in its place."),
                );
                let code = if term.constant.is_some() {
                    zero.into()
                } else {
                    format!("coalesce({}, {zero})", term.code)
                };
                term.becomes(code, Binding::Atom, Scalar::STRING)
            }
            // The engine converts these itself.
            Want::Number if !scalar.has(Traits::FLAG | Traits::OCTAL) => term,
            Want::Bool
                if term.constant.is_some()
                    && scalar.new == New::STRING
                    && !scalar.has(Traits::ODD_BOOL) =>
            {
                term
            }
            Want::Number => self.number(term, Old::Int),
            Want::Bool => self.bool(term),
        }
    }

    fn convert_each(&mut self, term: Term, want: &Want) -> Term {
        let Some(element) = term
            .shape
            .inside()
            .filter(|element| matches!(element.leaf(), Shape::Scalar(_)))
        else {
            return term;
        };
        let item = if element.inside().is_some() {
            "items"
        } else {
            "item"
        };
        let each = self.convert(Term::new(item, element.clone(), term.span), want);
        if each.code == item {
            return term;
        }
        let (code, shape) = match term.shape {
            Shape::Map(_) => (
                format!(
                    "{{ for key, {item} in {} : key => {} }}",
                    term.within(Binding::Or),
                    each.code
                ),
                Shape::map(each.shape),
            ),
            Shape::Set(_) => (
                format!(
                    "[for {item} in {} : {}]",
                    term.within(Binding::Or),
                    each.code
                ),
                Shape::Set(each.shape.into()),
            ),
            _ => (
                format!(
                    "[for {item} in {} : {}]",
                    term.within(Binding::Or),
                    each.code
                ),
                Shape::list(each.shape),
            ),
        };
        Term {
            is_filled: term.is_filled,
            ..Term::new(code, shape, term.span)
        }
    }

    /// Makes values that meet, as the arguments of `concat` do, agree on how they hold scalars.
    pub(super) fn agree(&mut self, terms: Vec<Term>) -> (Vec<Term>, Shape) {
        let join = |terms: &[Term]| {
            terms
                .iter()
                .fold(Shape::Nothing, |all, term| all.join(&term.shape))
        };
        let joined = join(&terms);
        // The engine finds no common type for a number and a boolean.
        let clashes = matches!(joined.leaf(), Shape::Scalar(leaf) if leaf.new.contains(New::NUMBER | New::BOOL));
        let want = if clashes { Want::Exact } else { joined.want() };
        let terms: Vec<_> = terms
            .into_iter()
            .map(|term| self.convert(term, &want))
            .collect();
        let shape = join(&terms);
        (terms, shape)
    }
}

/// Rounds with one copy of `code`, so that nested ones do not double in size.
pub(super) fn toward_zero(code: &str) -> String {
    format!("[for n in [{code}] : n < 0 ? ceil(n) : floor(n)][0]")
}
