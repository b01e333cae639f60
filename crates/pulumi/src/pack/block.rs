//! Reads the arguments of a pack's blocks, and says where one is wrong.

use std::collections::BTreeMap;
use std::path::Path;

use underpin_edit::{Error, Place, Span};
use underpin_hcl::{Expr, ExprKind};
use underpin_interface::Version;

use crate::Token;
use crate::rules::{Advice, Type};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub syntax: &'a underpin_hcl::Block,
}

impl<'a> Block<'a> {
    pub fn kind(self) -> &'a str {
        &self.syntax.name.text
    }

    pub fn labels(self) -> impl Iterator<Item = &'a str> {
        self.syntax.labels.iter().map(|label| label.text.as_str())
    }

    pub fn inner(self) -> impl Iterator<Item = Self> {
        self.syntax
            .body
            .all_blocks()
            .map(move |syntax| Self { syntax, ..self })
    }

    fn error_at(self, span: Span, message: String) -> Error {
        let file = self.path.to_owned();
        Error::new(message).at(Place { file, span })
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        self.error_at(self.syntax.name.span, message.into())
    }

    /// Refuses any argument that is not in a list of words, and blocks unless it `has_blocks`.
    pub fn takes(self, names: &str, has_blocks: bool) -> Result<()> {
        if let Some(inner) = self.inner().next().filter(|_| !has_blocks) {
            return Err(inner.error(format!("`{}` takes no blocks", self.kind())));
        }
        let mut written = self.syntax.body.attributes().map(|it| &it.name);
        match written.find(|it| !names.split(' ').any(|name| name == it.text)) {
            Some(name) => Err(self.error_at(
                name.span,
                format!("`{}` has no argument `{}`", self.kind(), name.text),
            )),
            None => Ok(()),
        }
    }

    pub fn read<T>(
        self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&'a Expr) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(argument) = self.syntax.body.attribute(name) else {
            return Ok(None);
        };
        let wrong = || self.error_at(argument.value.span, format!("`{name}` must be {expected}"));
        read(&argument.value).map(Some).ok_or_else(wrong)
    }

    pub fn need<T>(
        self,
        name: &str,
        read: impl FnOnce(Self, &str) -> Result<Option<T>>,
    ) -> Result<T> {
        read(self, name)?.ok_or_else(|| self.error(format!("`{}` needs `{name}`", self.kind())))
    }

    pub fn string(self, name: &str) -> Result<Option<String>> {
        self.read(name, "a string", |it| Some(it.as_str()?.to_owned()))
    }

    /// The name of a property, or a dotted one of the SDK. It is written into programs.
    pub fn name(self, name: &str) -> Result<Option<String>> {
        self.read(name, "a name", name_in)
    }

    pub fn token(self, name: &str) -> Result<Option<Token>> {
        self.read(name, "a token, such as \"aws:s3/bucket:Bucket\"", |it| {
            token(it.as_str()?)
        })
    }

    pub fn flag(self, name: &str) -> Result<Option<bool>> {
        self.read(name, "true or false", Expr::as_bool)
    }

    pub fn version(self, name: &str) -> Result<Option<Version>> {
        self.read(name, "a version, such as \"7.0.0\"", |it| {
            it.as_str()?.parse().ok()
        })
    }

    pub fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let words: Vec<_> = choices.iter().map(|it| format!("\"{}\"", it.0)).collect();
        self.read(name, &words.join(" or "), |it| {
            choices
                .iter()
                .find(|choice| Some(choice.0) == it.as_str())
                .map(|it| it.1)
        })
    }

    pub fn ty(self, name: &str) -> Result<Option<Type>> {
        self.read(name, "a type, such as `string` or `list(\"TOKEN\")`", ty)
    }

    pub fn map<T>(
        self,
        name: &str,
        values: &str,
        read: fn(&Expr) -> Option<T>,
    ) -> Result<BTreeMap<String, T>> {
        let fields = |it: &Expr| match &it.kind {
            ExprKind::Object(fields) => {
                let field = |it: &underpin_hcl::Field| {
                    Some((it.key.as_str()?.to_owned(), read(&it.value)?))
                };
                fields.iter().map(field).collect()
            }
            _ => None,
        };
        Ok(self
            .read(name, &format!("an object of {values}"), fields)?
            .unwrap_or_default())
    }

    pub fn advice(self) -> Result<Advice> {
        Ok(Advice {
            why: self.need("why", Self::string)?,
            next: self.string("next")?,
        })
    }
}

fn is_name(text: &str, separators: &[char]) -> bool {
    let is_word = |it: &str| {
        !it.is_empty()
            && it
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "_-".contains(it))
    };
    text.split(separators).all(is_word)
}

pub fn name_in(expr: &Expr) -> Option<String> {
    expr.as_str()
        .filter(|it| is_name(it, &['.']))
        .map(str::to_owned)
}

pub fn token(text: &str) -> Option<Token> {
    (text.split(':').count() == 3 && is_name(text, &[':', '/', '.'])).then(|| Token::new(text))
}

pub fn ty(expr: &Expr) -> Option<Type> {
    if let ExprKind::Call { name, args, .. } = &expr.kind {
        let [inner] = &args[..] else { return None };
        return match name.text.as_str() {
            "list" => Some(Type::List(Box::new(ty(inner)?))),
            "map" => Some(Type::Map(Box::new(ty(inner)?))),
            _ => None,
        };
    }
    match expr.as_var() {
        Some("string") => Some(Type::String),
        Some("integer") => Some(Type::Integer),
        Some("number") => Some(Type::Number),
        Some("bool") => Some(Type::Boolean),
        Some("any") => Some(Type::Other),
        _ => token(expr.as_str()?).map(Type::Object),
    }
}
