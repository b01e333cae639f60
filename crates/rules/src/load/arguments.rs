//! Typed access to a block's arguments, which notices those that nothing asked for.

use std::fmt::Display;
use std::str::FromStr;

use underpin_edit::Span;
use underpin_hcl::{Block, Expr, ExprKind, is_identifier};
use underpin_interface::{Name, Source};

use super::template;
use crate::path::is_wildcard;
use crate::{Error, File, Path};

pub(super) type Result<T> = std::result::Result<T, Error>;

pub(super) struct Arguments<'a> {
    file: File<'a>,
    block: &'a Block,
    known: Vec<&'static str>,
}

impl<'a> Arguments<'a> {
    pub fn new(file: File<'a>, block: &'a Block) -> Self {
        Self {
            file,
            block,
            known: Vec::new(),
        }
    }

    /// An error at the argument, or at the block if it is not set.
    pub fn error(&self, argument: &str, message: impl Into<String>) -> Error {
        let written = self.block.body.attribute(argument);
        let span = written.map_or(self.block.name.span, |it| it.span);
        self.file.error(span, message)
    }

    pub fn expr(&mut self, name: &'static str) -> Option<&'a Expr> {
        self.known.push(name);
        Some(&self.block.body.attribute(name)?.value)
    }

    pub fn need<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&mut Self, &'static str) -> Result<Option<T>>,
    ) -> Result<T> {
        let block = &self.block.name.text;
        read(self, name)?.ok_or_else(|| self.error(name, format!("`{block}` needs `{name}`")))
    }

    fn literal<T>(
        &mut self,
        name: &'static str,
        expected: &str,
        read: impl FnOnce(&'a Expr) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(expr) = self.expr(name) else {
            return Ok(None);
        };
        match read(expr) {
            Some(value) => Ok(Some(value)),
            None => Err(self.error(name, format!("`{name}` must be {expected}"))),
        }
    }

    pub fn text(&mut self, name: &'static str) -> Result<Option<String>> {
        self.literal(name, "plain text, and not empty", |expr| {
            let text = expr.as_str()?.trim();
            (!text.is_empty()).then(|| text.to_owned())
        })
    }

    pub fn integer(&mut self, name: &'static str) -> Result<Option<i64>> {
        self.literal(name, "a whole number", Expr::as_i64)
    }

    pub fn flag(&mut self, name: &'static str) -> Result<Option<bool>> {
        self.literal(name, "true or false", Expr::as_bool)
    }

    pub fn name(&mut self, name: &'static str) -> Result<Option<Name>> {
        self.literal(name, "a name in quotes", |expr| {
            expr.as_str().filter(|it| is_identifier(it)).map(Name::from)
        })
    }

    pub fn names(&mut self, name: &'static str) -> Result<Vec<Name>> {
        let names = self.literal(name, "a list of strings", |expr| match &expr.kind {
            ExprKind::Tuple(items) => items.iter().map(|it| it.as_str().map(Name::from)).collect(),
            _ => None,
        })?;
        Ok(names.unwrap_or_default())
    }

    pub fn sources(&mut self, name: &'static str) -> Result<Vec<Source>> {
        let names = self.names(name)?;
        let sources = names.iter().map(|text| text.parse::<Source>());
        sources
            .map(|it| it.map_err(|cause| self.error(name, format!("`{name}`: {cause}"))))
            .collect()
    }

    /// The empty string is the empty path.
    pub fn path(&mut self, name: &'static str) -> Result<Option<Path>> {
        self.literal(
            name,
            "a dotted path in quotes, with no indexes",
            |expr| match expr.as_str()? {
                "" => Some(Path::new()),
                text => parse_path(text),
            },
        )
    }

    pub fn parsed<T: FromStr<Err: Display>>(&mut self, name: &'static str) -> Result<Option<T>> {
        let text = self.text(name)?;
        text.map(|text| text.parse())
            .transpose()
            .map_err(|cause| self.error(name, format!("`{name}`: {cause}")))
    }

    /// An expression that may use only the names in `scope`.
    pub fn template(&mut self, name: &'static str, scope: &[&str]) -> Result<Option<Expr>> {
        self.expr(name)
            .map(|expr| self.checked(name, expr, scope))
            .transpose()
    }

    pub fn need_template(&mut self, name: &'static str, scope: &[&str]) -> Result<Expr> {
        self.need(name, |arguments, name| arguments.template(name, scope))
    }

    /// An object of templates, by argument name.
    pub fn templates(&mut self, name: &'static str, scope: &[&str]) -> Result<Vec<(Name, Expr)>> {
        let fields = self.literal(name, "an object with names as keys", |expr| {
            let ExprKind::Object(fields) = &expr.kind else {
                return None;
            };
            let named = fields.iter().map(|field| {
                let key = field.key.as_str().filter(|key| is_identifier(key))?;
                Some((key, &field.value))
            });
            named.collect::<Option<Vec<_>>>()
        })?;
        let fields = fields.into_iter().flatten();
        fields
            .map(|(key, value)| Ok((key.into(), self.checked(name, value, scope)?)))
            .collect()
    }

    fn checked(&self, name: &str, expr: &Expr, scope: &[&str]) -> Result<Expr> {
        match template::fault(expr, scope) {
            None => Ok(expr.detached()),
            Some((span, cause)) => Err(self.file.error(span, format!("in `{name}`, {cause}"))),
        }
    }

    /// Refuses inner blocks, as well as what `finish_arguments` does.
    pub fn finish(self) -> Result<()> {
        if let Some(inner) = self.block.body.all_blocks().next() {
            let message = format!("`{}` holds no blocks", self.block.name.text);
            return Err(self.file.error(inner.name.span, message));
        }
        self.finish_arguments()
    }

    /// Refuses the arguments that nothing asked for.
    pub fn finish_arguments(self) -> Result<()> {
        let mut written = self.block.body.attributes();
        match written.find(|it| !self.known.contains(&it.name.text.as_str())) {
            None => Ok(()),
            Some(unknown) => Err(self.unknown(&unknown.name.text, unknown.name.span)),
        }
    }

    fn unknown(&self, argument: &str, span: Span) -> Error {
        let message = format!(
            "`{}` has no argument `{argument}`; it takes {}",
            self.block.name.text,
            listed(&self.known)
        );
        self.file.error(span, message)
    }
}

pub(super) fn parse_path(text: &str) -> Option<Path> {
    let segments = text.split('.').map(Name::from);
    segments
        .map(|segment| (is_wildcard(&segment) || is_identifier(&segment)).then_some(segment))
        .collect()
}

pub(super) fn listed(names: &[&str]) -> String {
    match names {
        [] => "none".into(),
        _ => format!("`{}`", names.join("`, `")),
    }
}
