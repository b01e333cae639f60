//! The functions of 0.11: how each converted its arguments, and which have changed or gone.

use underpin_edit::Span;
use underpin_hcl::legacy::{Expr, ExprKind};

use super::Pass;
use super::shape::{New, Old, Scalar, Shape, Traits, Want};
use super::term::{Binding, Term};

#[derive(Clone, Copy)]
enum Takes {
    Text,
    Int,
    Float,
    /// Any value, whose scalars are compared or encoded.
    Exact,
    /// A list that is read in order, and whose elements are passed on.
    List,
    /// A list whose elements are passed on, in whatever order they have.
    Elements,
    /// A list that is read in order, as strings.
    Strings,
    Any,
}

/// The parameters of a function of 0.11. The last one repeats.
fn signature(name: &str) -> Option<&'static [Takes]> {
    use Takes::*;
    Some(match name {
        "base64decode" | "base64encode" | "base64gzip" | "base64sha256" | "base64sha512"
        | "basename" | "chomp" | "cidrnetmask" | "dirname" | "file" | "filebase64sha256"
        | "filebase64sha512" | "filemd5" | "filesha1" | "filesha256" | "filesha512" | "lower"
        | "md5" | "pathexpand" | "replace" | "rsadecrypt" | "sha1" | "sha256" | "sha512"
        | "split" | "timeadd" | "timestamp" | "title" | "trimspace" | "upper" | "urlencode"
        | "uuid" | "bcrypt" | "coalesce" | "transpose" | "sort" => &[Text],
        "cidrhost" | "cidrsubnet" | "substr" => &[Text, Int],
        "indent" => &[Int, Text],
        "signum" => &[Int],
        "abs" | "ceil" | "floor" | "log" | "max" | "min" | "pow" => &[Float],
        "contains" | "index" | "jsonencode" => &[Exact],
        "matchkeys" => &[List, Exact],
        "chunklist" | "slice" => &[List, Int],
        "coalescelist" | "concat" => &[Elements],
        "compact" | "distinct" => &[Text],
        "flatten" => &[Any],
        "join" => &[Text, Strings],
        "zipmap" => &[Strings, List],
        "element" => &[List, Any],
        "format" | "formatlist" | "keys" | "length" | "list" | "lookup" | "map" | "merge"
        | "values" => &[Any],
        _ => return None,
    })
}

impl Pass<'_> {
    pub(super) fn call(&mut self, name: &str, arguments: &[Expr], span: Span) -> Term {
        let is_hash = matches!(
            name,
            "base64encode" | "base64sha256" | "base64sha512" | "md5" | "sha1" | "sha256" | "sha512"
        );
        if let (
            true,
            [
                Expr {
                    kind: ExprKind::Call(inner, path),
                    ..
                },
            ],
        ) = (is_hash, arguments)
            && inner == "file"
        {
            self.kept(
                span,
                "`file` now reads only UTF-8 text.",
                "Reads the file as bytes.",
            );
            let path = self.arguments("file", path, &[Takes::Text]);
            return self.written(
                &format!("file{}", name.trim_end_matches("encode")),
                &path,
                Shape::STRING,
                span,
            );
        }
        let Some(takes) = signature(name) else {
            self.out.is_later = true;
            let terms = self.arguments(name, arguments, &[Takes::Any]);
            return self.written(name, &terms, Shape::Unknown, span);
        };
        let mut terms = self.arguments(name, arguments, takes);
        let first = terms
            .first()
            .map_or(Shape::Unknown, |term| term.shape.clone());
        let all = terms.iter().fold(Scalar::STRING, |all, term| {
            all.join(term.shape.leaf().scalar())
        });
        // A part of a text may be a number that the whole was not.
        let text = Shape::Scalar(Scalar {
            traits: all.traits
                & (Traits::WIDE | Traits::NEGATIVE | Traits::OCTAL | Traits::ODD_BOOL),
            ..all.with(Old::Text, New::STRING)
        });
        let shape = match (name, &terms[..]) {
            ("list", _) => return self.list_call(terms, span),
            ("map", _) if terms.len().is_multiple_of(2) => return self.map_call(terms, span),
            ("format" | "formatlist", [_, ..]) => {
                return self.format(name, &arguments[0], terms, span);
            }
            ("lookup", [_, _] | [_, _, _]) => return self.lookup(terms, span),
            ("coalesce" | "coalescelist", _) => return self.coalesce(name, terms, span),
            ("concat" | "merge", _) => {
                let (terms, shape) = self.agree(terms);
                return Term {
                    is_filled: terms.iter().any(|term| term.is_filled),
                    ..self.written(name, &terms, shape, span)
                };
            }
            ("element", [_, index]) => {
                // The index was read as text, in base ten.
                terms[1] = if index.shape.has_flags() {
                    self.number(index.clone(), Old::Int)
                } else {
                    self.stored(index.clone())
                };
                first.element()
            }
            ("length", [subject]) => {
                if let Shape::Scalar(_) = first {
                    self.check_bytes(subject);
                    terms[0] = self.exact(subject.clone());
                }
                Shape::Scalar(Scalar::INT)
            }
            ("substr", [subject, ..]) => {
                self.check_bytes(subject);
                text
            }
            ("jsonencode", _) => {
                self.check_order(&first, span);
                text
            }
            ("contains", _) => Shape::Scalar(Scalar::BOOL),
            ("index", [list, ..]) => {
                terms[0] = self.in_order(list.clone());
                Shape::Scalar(Scalar::INT)
            }
            ("signum", _) => Shape::Scalar(Scalar {
                traits: all.traits & Traits::NEGATIVE,
                ..Scalar::INT
            }),
            ("ceil" | "floor", [number]) => Shape::Scalar(self.rounded(number)),
            ("abs" | "max" | "min" | "pow" | "log", _) => {
                Shape::Scalar(float_result(name, &terms, all))
            }
            ("split", _) => {
                return Term {
                    is_filled: terms.first().is_some_and(|term| term.is_filled),
                    ..self.written(name, &terms, Shape::list(text), span)
                };
            }
            ("compact", _) => first.holding(text),
            ("sort", _) => Shape::list(text),
            ("keys", _) => Shape::list(Shape::STRING),
            ("values", _) => Shape::list(first.inside().cloned().unwrap_or(Shape::Unknown)),
            ("distinct", [list]) => {
                // Of a tuple, the engine makes a list of one type.
                (terms, _) = self.agree(vec![list.clone()]);
                terms[0].shape.clone()
            }
            ("slice" | "matchkeys", _) => first,
            ("chunklist", _) => Shape::list(first),
            ("flatten", _) => first.holding(flat_element(&first)),
            ("zipmap", [_, values]) => Shape::map(values.shape.element()),
            ("transpose", _) => Shape::map(Shape::list(Shape::STRING)),
            (
                "chomp" | "join" | "lower" | "replace" | "title" | "trimspace" | "upper"
                | "basename" | "dirname" | "indent",
                _,
            ) => {
                let may_be_word = matches!(name, "upper" | "title") && all.new.contains(New::BOOL);
                text.with_leaf(&|it| Scalar {
                    traits: it.traits
                        | if may_be_word {
                            Traits::ODD_BOOL
                        } else {
                            Traits::empty()
                        },
                    ..it
                })
            }
            _ => Shape::STRING,
        };
        self.written(name, &terms, shape, span)
    }

    fn arguments(&mut self, name: &str, arguments: &[Expr], takes: &[Takes]) -> Vec<Term> {
        let was_path = self.at.opens_path;
        self.at.opens_path |= name.starts_with("file");
        let mut terms = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            let term = self.expr(argument);
            terms.push(match takes[position.min(takes.len() - 1)] {
                Takes::Text => self.text(term),
                Takes::Int => self.number(term, Old::Int),
                Takes::Float => self.number(term, Old::Float),
                Takes::Exact => self.exact(term),
                Takes::List => self.in_order(term),
                Takes::Strings => {
                    let list = self.in_order(term);
                    self.text(list)
                }
                Takes::Elements => listed_set(term),
                Takes::Any => term,
            });
        }
        self.at.opens_path = was_path;
        terms
    }

    pub(super) fn written(&self, name: &str, terms: &[Term], shape: Shape, span: Span) -> Term {
        let codes = terms.iter().map(|term| term.code.clone()).collect();
        Term::new(
            format!("{name}({})", self.listed(codes, terms, span)),
            shape,
            span,
        )
    }

    /// On lines of their own, where the first was.
    fn listed(&self, codes: Vec<String>, terms: &[Term], span: Span) -> String {
        let opening = terms.first().map(|first| Span {
            start: span.start,
            end: first.span.start,
        });
        match !self.at.flat
            && opening.is_some_and(|opening| opening.text(self.at.text).contains('\n'))
        {
            true => format!("\n{},\n", codes.join(",\n")),
            false => codes.join(", "),
        }
    }

    /// A list, from what may now be a set.
    pub(super) fn in_order(&mut self, term: Term) -> Term {
        let Shape::Set(element) = &term.shape else {
            return term;
        };
        self.check_order(&term.shape, term.span);
        Term {
            shape: Shape::List(element.clone()),
            ..listed_set(term.clone())
        }
    }

    pub(super) fn check_order(&mut self, shape: &Shape, span: Span) {
        if let Shape::Set(_) = shape {
            self.differs(span, "This comes from a set. Terraform 0.11 listed that in the order of a hash, and it is now sorted.", "Compare the plan. Where the order matters, select the elements by their values.");
        }
    }

    fn check_bytes(&mut self, text: &Term) {
        if text.scalar().has(Traits::WIDE) {
            self.differs(text.span, "Terraform 0.11 counted the bytes of this text, and its characters are now counted.", "Compare the plan, and correct the numbers that depend on it.");
        }
    }

    /// A constant that was text stays text.
    fn member(&mut self, term: Term) -> Term {
        let term = self.stored(term);
        if term.constant.is_some() {
            term.typed(New::STRING)
        } else {
            term
        }
    }

    fn list_call(&mut self, terms: Vec<Term>, span: Span) -> Term {
        let terms = terms.into_iter().map(|term| self.member(term)).collect();
        let (terms, element) = self.agree(terms);
        let codes = terms.iter().map(|term| term.code.clone()).collect();
        Term {
            is_filled: !terms.is_empty(),
            ..Term::new(
                format!("[{}]", self.listed(codes, &terms, span)),
                Shape::list(element),
                span,
            )
        }
    }

    fn map_call(&mut self, terms: Vec<Term>, span: Span) -> Term {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        for [key, value] in terms.as_chunks().0.iter().cloned() {
            let key = self.text(key);
            keys.push(
                if key.code.starts_with('"') && key.binding == Binding::Atom {
                    key.code
                } else {
                    format!("({})", key.code)
                },
            );
            // Unlike every other function, `map` made flags of booleans, and gave floats no exponent.
            values.push(match (value.scalar().old, value.constant.as_deref()) {
                (Old::Bool, Some(word)) => Term::flag(word == "true", value.span),
                (Old::Bool, None) => Term {
                    shape: Shape::Scalar(Scalar::FLAG),
                    ..value.typed(New::BOOL)
                },
                _ => self.member(value),
            });
        }
        let (values, element) = self.agree(values);
        let fields: Vec<_> = keys
            .iter()
            .zip(&values)
            .map(|(key, value)| format!("{key} = {}", value.code))
            .collect();
        let code = match fields.len() {
            0 => "{}".into(),
            2.. if !self.at.flat => format!("{{\n{}\n}}", fields.join("\n")),
            _ => format!("{{ {} }}", fields.join(", ")),
        };
        Term::new(code, Shape::map(element), span)
    }

    fn lookup(&mut self, mut terms: Vec<Term>, span: Span) -> Term {
        terms[1] = self.text(terms[1].clone());
        let Some(default) = terms.get(2).cloned() else {
            let code = format!("{}[{}]", terms[0].within(Binding::Atom), terms[1].code);
            return Term::new(code, terms[0].shape.element(), span);
        };
        let default = self.stored(default);
        let element = terms[0].shape.element();
        let flag = default
            .constant
            .as_deref()
            .filter(|text| matches!(*text, "0" | "1"));
        terms[2] = match flag {
            Some(text) if element.has_flags() => Term::flag(text == "1", default.span),
            _ => default,
        };
        if !(element.has_flags() && terms[2].shape.has_flags()) {
            // The default must convert to the type of the elements.
            let want = if element.scalar().new == terms[2].scalar().new {
                Want::Text
            } else {
                Want::Exact
            };
            terms[0] = self.convert(terms[0].clone(), &want);
            terms[2] = self.convert(terms[2].clone(), &want);
        }
        let shape = terms[0].shape.element().scalar().join(terms[2].scalar());
        self.written("lookup", &terms, Shape::Scalar(shape), span)
    }

    fn coalesce(&mut self, name: &str, terms: Vec<Term>, span: Span) -> Term {
        let (terms, shape) = self.agree(terms);
        // A number or a boolean is never empty.
        let is_filled = terms.iter().any(|term| {
            term.is_filled
                || matches!(term.shape, Shape::Scalar(it) if !it.new.contains(New::STRING))
        });
        let shape = shape.with_leaf(&|it| Scalar {
            traits: if is_filled && name == "coalesce" {
                it.traits - Traits::EMPTY
            } else {
                it.traits
            },
            ..it
        });
        let call = self.written(name, &terms, shape, span);
        if is_filled {
            return Term { is_filled, ..call };
        }
        self.kept(
            span,
            &format!("`{name}` now fails if all its arguments are empty."),
            "Gives an empty value then, as it did.",
        );
        let shape = match name {
            "coalesce" => Shape::Scalar(
                call.scalar()
                    .with(Old::Text, call.scalar().new | New::STRING),
            ),
            _ => call.shape,
        };
        Term::new(
            format!(
                "try({}, {})",
                call.code,
                if name == "coalesce" { "\"\"" } else { "[]" }
            ),
            shape,
            span,
        )
    }
}

/// A set as a list, which still has no order of its own.
fn listed_set(term: Term) -> Term {
    match term.shape {
        Shape::Set(_) if !term.code.starts_with("concat(") => {
            Term::new(format!("tolist({})", term.code), term.shape, term.span)
        }
        _ => term,
    }
}

/// The elements of a list, with those of the lists in it.
pub(super) fn flat_element(shape: &Shape) -> Shape {
    match shape {
        Shape::List(element) | Shape::Set(element) => flat_element(element),
        other => other.clone(),
    }
}

fn float_result(name: &str, terms: &[Term], all: Scalar) -> Scalar {
    let inexact = Traits::DECIMAL | Traits::ROUNDED | Traits::DRIFTED;
    let mut traits =
        all.traits & (inexact | Traits::MINUS_ZERO | Traits::NEGATIVE | Traits::FRACTION);
    let mut size = all.size;
    match (name, terms) {
        ("abs", _) => traits -= Traits::NEGATIVE,
        ("max", _)
            if terms
                .iter()
                .any(|term| !term.scalar().has(Traits::NEGATIVE)) =>
        {
            traits -= Traits::NEGATIVE
        }
        // Both engines compute these two with 64 bits.
        ("pow", [base, power]) => {
            size = base.scalar().size.powf(power.scalar().size);
            if power.scalar().has(Traits::NEGATIVE) || all.has(Traits::FRACTION) {
                traits |= Traits::FRACTION | Traits::ROUNDED;
            }
        }
        ("log", _) => traits |= Traits::FRACTION | Traits::DECIMAL | Traits::NEGATIVE,
        _ => {}
    }

    Scalar {
        old: Old::Float,
        new: New::NUMBER,
        traits,
        size,
    }
}
