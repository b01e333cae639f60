//! JSON configuration files, which the rest of the crate sees in native syntax.
//!
//! A file is translated in memory. When its native text changes, the difference is carried back to
//! the JSON, and every other byte stays.

mod entry;
mod locate;
mod print;
mod read;
mod scope;
mod sources;
mod tree;
mod value;
mod write;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use underpin_edit::{Place, Span};
use underpin_hcl::{Document, SyntaxError};
use underpin_interface::{Block, Kind};

use self::entry::Native;
use self::read::Reader;
use self::scope::Scope;
use self::tree::{Id, ROOT, Tree};
use self::write::Writer;
use crate::Error;
use crate::project::Role;

const COMMENT: &str = "//";

/// For a provider's local name, a kind and a type: the schemas that may apply, the likeliest first.
pub(crate) type Schemas<'a> = dyn Fn(&str, Kind, &str) -> Vec<Arc<Block>> + 'a;

/// A JSON file and its translation.
#[derive(Debug)]
pub(crate) struct Json {
    pub text: Arc<str>,
    pub native: Arc<str>,
    pub document: Arc<Document>,
    scope: Scope,
    tree: Tree,
    /// The node of each argument, block and comment, by where it starts in the native text.
    nodes: BTreeMap<u32, Id>,
}

impl Json {
    /// A key that no schema knows is read as an argument.
    pub fn read(path: &Path, text: Arc<str>, role: Role, schemas: &Schemas) -> Result<Self, Error> {
        let scope = match role {
            Role::Primary | Role::Override => Scope::Module,
            Role::Test => Scope::TestFile,
            Role::Variables => Scope::Values,
        };
        let tree = Tree::parse(&text).map_err(|error| in_file(path, error))?;
        let Reader { native, nodes, .. } =
            Reader::read(&text, &tree, scope, schemas).map_err(|error| in_file(path, error))?;
        // What is left to go wrong is an argument that is set twice, or nesting.
        let document = underpin_hcl::parse(&native).map_err(|error| {
            let item = nodes.range(..=error.span.start).next_back();
            let span = item.map_or(Span::default(), |(_, &node)| tree[node].key_span);
            in_file(path, SyntaxError { span, ..error })
        })?;
        Ok(Self {
            text,
            native: native.into(),
            document: Arc::new(document),
            scope,
            tree,
            nodes,
        })
    }

    /// The file whose translation is `native`, with as little changed as possible.
    pub fn rewritten(
        &self,
        path: &Path,
        native: Arc<str>,
        document: Arc<Document>,
    ) -> Result<Self, Error> {
        let new = Native {
            text: &native,
            document: &document,
        };
        let mut writer = Writer::new(self, new);
        writer
            .body(ROOT, self.scope, Some(&self.document.body), &document.body)
            .map_err(|error| in_file(path, error))?;
        let Writer {
            mut tree, nodes, ..
        } = writer;
        Ok(Self {
            text: print::print(&self.text, &self.tree, &mut tree).into(),
            native,
            document,
            scope: self.scope,
            tree,
            nodes,
        })
    }

    /// Whether CDK for Terraform wrote it, and will write it again.
    pub fn is_generated(&self, path: &Path) -> bool {
        let mut keys = [COMMENT, "metadata", "stackName"].into_iter();
        let stack = keys.try_fold(ROOT, |node, key| self.tree.member(node, key));
        stack.is_some() || path.ends_with("cdk.tf.json")
    }

    fn native(&self) -> Native<'_> {
        Native {
            text: &self.native,
            document: &self.document,
        }
    }
}

/// Whether a comment is one that an upgrade leaves at a site.
fn is_marker(comment: &str) -> bool {
    comment.starts_with("underpin:")
}

fn fault(message: impl Into<String>, span: Span, help: &str) -> SyntaxError {
    SyntaxError {
        message: message.into(),
        span,
        help: Some(help.to_owned()),
    }
}

fn in_file(path: &Path, error: SyntaxError) -> Error {
    Error {
        message: error.message,
        place: Some(Place {
            file: path.to_owned(),
            span: error.span,
        }),
        help: error.help,
    }
}

#[cfg(test)]
mod tests;
