//! A unit's own file, and those that it includes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use underpin_edit::files::join;
use underpin_edit::{Place, Span};
use underpin_hcl::{Attribute, Body, Document};

use super::eval::{self, Context, Scope, Value};
use super::{UNIT_FILE, unknown};
use crate::Error;
use crate::project::{FileSystem, is_editable, parse};

/// One Terragrunt file.
#[derive(Clone, Debug)]
pub(super) struct Config {
    /// Where its bytes are.
    pub path: PathBuf,
    pub text: Arc<str>,
    pub editable: bool,
    document: Arc<Document>,
}

impl Config {
    pub fn read(files: &dyn FileSystem, path: &Path) -> Result<Self, Error> {
        Self::of(files, path, files.text(path)?.into())
    }

    fn of(files: &dyn FileSystem, path: &Path, text: Arc<str>) -> Result<Self, Error> {
        let path = files.resolve(path).unwrap_or_else(|_| path.to_owned());
        let document = parse(&path, &text)?;
        Ok(Self {
            editable: is_editable(&path, &text, &document),
            path,
            text,
            document,
        })
    }

    pub fn body(&self) -> &Body {
        &self.document.body
    }

    pub fn place(&self, span: Span) -> Place {
        let file = self.path.clone();
        Place { file, span }
    }
}

pub(super) struct Merged<'a> {
    /// Each wins over those before it, and the unit's own is the last.
    pub scopes: Vec<Scope<'a>>,
    pub unread: Vec<Error>,
}

impl<'a> Merged<'a> {
    pub fn read(files: &'a dyn FileSystem, dir: &Path) -> Result<Self, Error> {
        let context = Rc::new(Context::new(files, dir));
        let config = Config::read(files, &join(dir, UNIT_FILE))?;
        // The path of an include is evaluated before any include is known.
        let alone = Scope::new(&context, config.clone(), dir);
        let mut own = Scope::new(&context, config.clone(), dir);
        let mut merged = Self {
            scopes: Vec::new(),
            unread: Vec::new(),
        };
        let mut exposed = BTreeMap::new();
        for block in config.body().blocks("include") {
            let value = |name| Some(alone.eval(&block.body.attribute(name)?.value));
            let Some(Value::Text(path)) = value("path") else {
                let place = config.place(block.name.span);
                merged.unread.push(unknown("this `include`", place));
                continue;
            };
            let path = eval::path(dir, &path);
            let mut scope = Scope::new(&context, Config::read(files, &path)?, dir);
            let name = block.label(0).unwrap_or_default();
            scope.includes = vec![(name.into(), join(&path, ".."))];
            own.includes.extend(scope.includes.clone());
            if block.body.attribute("expose").is_some() {
                exposed.insert(name.into(), scope.whole());
            }
            if !matches!(value("merge_strategy"), Some(Value::Text(it)) if it == "no_merge") {
                merged.scopes.push(scope);
            }
        }
        own.exposed = (exposed.remove("")).unwrap_or_else(|| Value::Object(Rc::new(exposed)));
        merged.scopes.push(own);
        Ok(merged)
    }

    /// The unit's own file alone, or just the line of its source if the file does not parse.
    pub fn salvage(files: &'a dyn FileSystem, dir: &Path) -> Option<Self> {
        let path = join(dir, UNIT_FILE);
        let config = Config::read(files, &path).ok().or_else(|| {
            let text = files.text(&path).ok()?;
            let line = text
                .lines()
                .find(|it| it.trim_start().starts_with("source"))?;
            Config::of(files, &path, format!("terraform {{\n{line}\n}}\n").into()).ok()
        })?;
        Some(Self {
            scopes: vec![Scope::new(&Rc::new(Context::new(files, dir)), config, dir)],
            unread: Vec::new(),
        })
    }

    pub fn own(&self) -> &Config {
        &self.scopes[self.scopes.len() - 1].config
    }

    pub fn includes(&self) -> Vec<PathBuf> {
        let included = self.scopes.iter().rev().skip(1);
        included.map(|scope| scope.config.path.clone()).collect()
    }

    pub fn source(&self) -> Option<(&Scope<'a>, &Attribute)> {
        self.scopes.iter().rev().find_map(|scope| {
            let mut settings = scope.config.body().blocks("terraform");
            Some((scope, settings.find_map(|it| it.body.attribute("source"))?))
        })
    }
}
