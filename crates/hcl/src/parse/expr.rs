//! Expressions, apart from strings.

use underpin_edit::Span;

use super::{Parsed, Parser, SyntaxError};
use crate::{
    BinaryOp, Expr, ExprKind, Field, For, Ident, Name, Part, Step, StepKind, UnaryOp, scan,
};

const FOR: &str = "Write `[for x in list : value]` or `{ for k, v in map : key => value }`.";
const COMMA: &str = "Put a comma between the items, and close the bracket after the last.";

impl Parser<'_> {
    pub(super) fn expr(&mut self) -> Parsed<Expr> {
        self.below(1, |parser| {
            let first = parser.operand()?;
            // Most expressions are a lone operand.
            if matches!(
                parser.peek(),
                None | Some(b'\n' | b',' | b')' | b']' | b'}')
            ) {
                return Ok(first);
            }
            parser.operators(first)
        })
    }

    fn operators(&mut self, first: Expr) -> Parsed<Expr> {
        let test = self.binary(first, 0)?;
        if !self.eat("?") {
            return Ok(test);
        }
        self.deepen(1)?;
        let then = self.expr()?;
        self.require(
            ":",
            "Write `condition ? a : b`, in parentheses if it takes several lines.",
        )?;
        let otherwise = self.expr()?;
        Ok(Expr {
            span: test.span.to(otherwise.span),
            kind: ExprKind::Conditional {
                test: Box::new(test),
                then: Box::new(then),
                otherwise: Box::new(otherwise),
            },
        })
    }

    fn binary(&mut self, mut left: Expr, above: u8) -> Parsed<Expr> {
        while let Some(op) = self.operator().filter(|op| op.precedence() > above) {
            self.at += op.symbol().len();
            self.deepen(1)?;
            let right = self.below(1, |parser| {
                let first = parser.operand()?;
                parser.binary(first, op.precedence())
            })?;
            left = Expr {
                span: left.span.to(right.span),
                kind: ExprKind::Binary {
                    op,
                    left: Box::new(left),
                    right: Box::new(right),
                },
            };
        }
        Ok(left)
    }

    fn operator(&mut self) -> Option<BinaryOp> {
        self.peek();
        Some(match self.rest() {
            [b'|', b'|', ..] => BinaryOp::Or,
            [b'&', b'&', ..] => BinaryOp::And,
            [b'=', b'=', ..] => BinaryOp::Equal,
            [b'!', b'=', ..] => BinaryOp::NotEqual,
            [b'<', b'=', ..] => BinaryOp::LessOrEqual,
            [b'<', ..] => BinaryOp::Less,
            [b'>', b'=', ..] => BinaryOp::GreaterOrEqual,
            [b'>', ..] => BinaryOp::Greater,
            [b'+', ..] => BinaryOp::Add,
            [b'-', ..] => BinaryOp::Subtract,
            [b'*', ..] => BinaryOp::Multiply,
            // `peek` has skipped every comment that is closed.
            [b'/', b'*', ..] => return None,
            [b'/', ..] => BinaryOp::Divide,
            [b'%', ..] => BinaryOp::Modulo,
            _ => return None,
        })
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let base = self.term()?;
        if matches!(self.peek(), Some(b'.' | b'[')) {
            self.access(base)
        } else {
            Ok(base)
        }
    }

    fn access(&mut self, base: Expr) -> Parsed<Expr> {
        let mut steps = Vec::new();
        let mut in_legacy_splat = false;
        loop {
            let next = self.peek();
            let start = self.at;
            let kind = match next {
                Some(b'.') if !self.rest().starts_with(b"...") => {
                    self.dotted_step(&mut in_legacy_splat)?
                }
                Some(b'[') => {
                    in_legacy_splat = false;
                    self.bracketed_step()?
                }
                _ => break,
            };
            let span = self.since(start);
            steps.push(Step { kind, span });
        }
        let Some(last) = steps.last() else {
            return Ok(base);
        };
        self.deepen(1)?;
        Ok(Expr {
            span: base.span.to(last.span),
            kind: ExprKind::Access {
                base: Box::new(base),
                steps,
            },
        })
    }

    fn dotted_step(&mut self, in_legacy_splat: &mut bool) -> Parsed<StepKind> {
        self.at += 1;
        match self.peek() {
            Some(b'*') if *in_legacy_splat => {
                Err(self.expected("a name", "`.*` cannot be nested. Write `[*]` for each."))
            }
            Some(b'*') => {
                self.at += 1;
                *in_legacy_splat = true;
                Ok(StepKind::LegacySplat)
            }
            Some(b'0'..=b'9') => {
                let span = self.number_token();
                let index = span.text(self.text).parse().map_err(|_| {
                    SyntaxError::new(
                        "an index after a dot must be one whole number",
                        span,
                        "Write each index in brackets, as in `a[0][1]`.",
                    )
                })?;
                Ok(StepKind::LegacyIndex(index))
            }
            _ => {
                let help = "Write an attribute's name after the dot, or a key in brackets.";
                Ok(StepKind::Attribute(self.ident("a name", help)?.text))
            }
        }
    }

    fn bracketed_step(&mut self) -> Parsed<StepKind> {
        const HELP: &str = "Write one key between the brackets.";
        let open = self.at;
        self.at += 1;
        if self.eat("*") {
            self.close("]", open, HELP)?;
            return Ok(StepKind::Splat);
        }
        self.enclosed(open, "]", HELP).map(StepKind::Index)
    }

    fn enclosed(&mut self, open: usize, closer: &str, help: &str) -> Parsed<Expr> {
        self.bracketed(true, |parser| {
            let inner = parser.expr()?;
            parser.close(closer, open, help)?;
            Ok(inner)
        })
    }

    fn term(&mut self) -> Parsed<Expr> {
        let next = self.peek();
        let start = self.at;
        let kind = match next {
            Some(b'"') => self.quoted(),
            Some(b'0'..=b'9') => self.number(),
            Some(b'(') => self.parens(),
            Some(b'[') => self.bracketed(true, Self::tuple),
            Some(b'{') => self.bracketed(false, Self::object),
            Some(b'<') if self.rest().starts_with(b"<<") => return self.heredoc(),
            Some(b'-') => return self.unary(UnaryOp::Negate),
            Some(b'!') => return self.unary(UnaryOp::Not),
            _ => return self.named(),
        }?;
        let span = self.since(start);
        Ok(Expr { kind, span })
    }

    fn parens(&mut self) -> Parsed<ExprKind> {
        self.at += 1;
        let help = "Write one expression between the parentheses.";
        let inner = self.enclosed(self.at - 1, ")", help)?;
        Ok(ExprKind::Parens(Box::new(inner)))
    }

    fn unary(&mut self, op: UnaryOp) -> Parsed<Expr> {
        let sign = Span::at(self.at as u32);
        self.at += 1;
        let operand = Box::new(self.below(1, Self::operand)?);
        Ok(Expr {
            span: sign.to(operand.span),
            kind: ExprKind::Unary { op, operand },
        })
    }

    fn number_token(&mut self) -> Span {
        let start = self.at;
        self.at = scan::number(self.text.as_bytes(), start);
        self.since(start)
    }

    fn number(&mut self) -> Parsed<ExprKind> {
        let span = self.number_token();
        let digits = span.text(self.text);
        if digits.parse::<f64>().is_err() {
            return Err(SyntaxError::new(
                "this is not a number",
                span,
                "Put a version or an address in quotes.",
            ));
        }
        Ok(ExprKind::Number(Name::new(digits)))
    }

    fn named(&mut self) -> Parsed<Expr> {
        let name = self.ident(
            "an expression",
            "Write a value here. To go on to another line, put the expression in parentheses.",
        )?;
        if self.peek() == Some(b'(') || self.rest().starts_with(b"::") {
            return self.call(name);
        }
        let kind = match name.text.as_str() {
            "null" => ExprKind::Null,
            "true" => ExprKind::Bool(true),
            "false" => ExprKind::Bool(false),
            _ => ExprKind::Var(name.text),
        };
        let span = name.span;
        Ok(Expr { kind, span })
    }

    fn function_name(&mut self, first: Ident) -> Parsed<Ident> {
        const HELP: &str = "Call a provider's function as `provider::name::function(...)`.";
        if self.eat("(") {
            return Ok(first);
        }
        let (mut text, mut span) = (first.text.to_string(), first.span);
        while self.eat("::") {
            let part = self.ident("a name", HELP)?;
            text.extend(["::", &part.text]);
            span = span.to(part.span);
        }
        self.require("(", HELP)?;
        let text = text.into();
        Ok(Ident { text, span })
    }

    fn call(&mut self, name: Ident) -> Parsed<Expr> {
        let name = self.function_name(name)?;
        let open = self.at - 1;
        self.bracketed(true, |parser| {
            let args = parser.list(b')')?;
            let expand = args.ends_in_item && parser.eat("...");
            parser.close(")", open, COMMA)?;
            Ok(Expr {
                span: parser.since(name.span.start as usize),
                kind: ExprKind::Call {
                    name,
                    args: args.items,
                    expand,
                },
            })
        })
    }

    fn list(&mut self, closer: u8) -> Parsed<List> {
        let mut list = List::default();
        while !list.ends_in_item && self.peek().is_some_and(|next| next != closer) {
            list.items.push(self.expr()?);
            list.ends_in_item = !self.eat(",");
        }
        Ok(list)
    }

    fn tuple(&mut self) -> Parsed<ExprKind> {
        let open = self.at;
        self.at += 1;
        if self.eat_word("for") {
            return self.comprehension(open, "]");
        }
        let list = self.list(b']')?;
        self.close("]", open, COMMA)?;
        Ok(ExprKind::Tuple(list.items))
    }

    fn object(&mut self) -> Parsed<ExprKind> {
        const HELP: &str = "Put a comma or a line break between the object's items.";
        let open = self.at;
        self.at += 1;
        self.peek_past_newlines();
        if self.eat_word("for") {
            return self.bracketed(true, |parser| parser.comprehension(open, "}"));
        }
        let mut fields = Vec::new();
        while !matches!(self.peek_past_newlines(), None | Some(b'}')) {
            let key = self.key()?;
            let value = self.expr()?;
            fields.push(Field { key, value });
            if !self.eat(",") && self.peek() != Some(b'\n') {
                break;
            }
        }
        self.close("}", open, HELP)?;
        Ok(ExprKind::Object(fields))
    }

    /// A key, and the sign after it.
    fn key(&mut self) -> Parsed<Expr> {
        let mut key = self.expr()?;
        if matches!(
            key.kind,
            ExprKind::Var(_) | ExprKind::Null | ExprKind::Bool(_)
        ) {
            let name = key.span.text(self.text).to_owned();
            key.kind = ExprKind::Template(vec![Part::Text(name)]);
        }
        if !self.eat(":") {
            self.require("=", "Write each item of an object as `key = value`.")?;
        }
        Ok(key)
    }

    /// What follows `for`, up to the end of the collection.
    pub(super) fn for_head(&mut self) -> Parsed<(Option<Name>, Name, Expr)> {
        let mut key = None;
        let mut value = self.ident("a name", FOR)?.text;
        if self.eat(",") {
            key = Some(value);
            value = self.ident("a name", FOR)?.text;
        }
        if !self.eat_word("in") {
            return Err(self.expected("`in`", FOR));
        }
        Ok((key, value, self.expr()?))
    }

    fn comprehension(&mut self, open: usize, closer: &str) -> Parsed<ExprKind> {
        let (key_var, value_var, collection) = self.for_head()?;
        self.require(":", FOR)?;
        let mut key = None;
        if closer == "}" {
            key = Some(self.expr()?);
            self.require("=>", FOR)?;
        }
        let value = self.expr()?;
        let group = key.is_some() && self.eat("...");
        let filter = self.eat_word("if").then(|| self.expr()).transpose()?;
        self.close(closer, open, FOR)?;
        Ok(ExprKind::For(Box::new(For {
            key_var,
            value_var,
            collection,
            key,
            value,
            group,
            filter,
        })))
    }
}

#[derive(Default)]
struct List {
    items: Vec<Expr>,
    /// As opposed to a comma, or nothing.
    ends_in_item: bool,
}
