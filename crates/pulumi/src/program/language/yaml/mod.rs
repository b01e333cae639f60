//! Pulumi YAML, and the config of a project or a stack in any language.

mod document;

use underpin_edit::{Edit, Span};

use super::spelling::{around, bare_item, surround};
use super::{Around, Dialect, Shape};
use crate::Token;
use crate::program::api::Role;
use crate::program::tree::{Expr, Form, Id, Key, Program};
use crate::rules::{Kind, Runtime};

pub use document::{lower, version_pins};

pub struct Yaml;

impl Dialect for Yaml {
    fn runtime(&self) -> Runtime {
        Runtime::Yaml
    }

    fn names(&self, kind: Kind, token: &Token) -> Vec<(String, Role)> {
        let roles: &[Role] = match kind {
            Kind::Resource => &[Role::Construct],
            Kind::Function => &[Role::Invoke { plain: true }],
            Kind::Object => &[],
        };
        let whole = token
            .as_str()
            .split(':')
            .nth(1)
            .filter(|_| !token.is_provider());
        let short = Some(token.module())
            .filter(|it| !it.is_empty())
            .unwrap_or("index");
        let modules = [whole.unwrap_or(short), short, token.module()];
        let named = |&role| modules.map(|module| (format!("{module}.{}", token.name()), role));
        roles.iter().flat_map(named).collect()
    }

    fn separator(&self) -> &'static str {
        ":"
    }

    fn null(&self) -> &'static str {
        "null"
    }

    fn wrap(&self, shape: &Shape, key: &Key, value: Id) -> Option<Vec<Edit>> {
        let (program, text) = (shape.program, shape.file.text);
        let (span, written) = (program.span(value), program.text(value));
        let gap = text.get(key.span.end as usize..span.start as usize)?;
        if matches!(program.expr(value), Expr::Unknown)
            || (shape.optional && written.contains("${"))
        {
            return None;
        }
        let after_colon = gap.split_once(':')?.1;
        // A tag, an anchor or the header of a block belongs to the item.
        let is_bare = after_colon
            .lines()
            .all(|it| it.trim().is_empty() || it.trim().starts_with('#'));
        let is_closed = written.starts_with(['"', '\'', '{', '['])
            || !written.contains([',', '[', ']', '{', '}', '\n']);
        let is_mapping =
            program.form(value).is_some() || written.to_lowercase().starts_with("fn::");
        let is_block = is_mapping && !written.starts_with(['{', '[']);
        if program
            .parent(value)
            .is_some_and(|it| program.text(it).starts_with('{'))
        {
            return is_bare.then(|| surround(span, "[", "]"));
        }
        if is_bare && is_closed && !is_block {
            return Some(surround(span, "[", "]"));
        }
        // A key may have a quote or the name of its package before it.
        let line = Span::at(key.span.start).lines(text).text(text);
        let indent = line.len() - line.trim_start_matches([' ', '-']).len();
        if !is_block {
            let start = span.start - after_colon.len() as u32;
            let blanks = after_colon.len() - after_colon.trim_start().len();
            // Further lines are only sure to lie deeper than the key.
            let deeper = if is_bare && !written.contains('\n') {
                2
            } else {
                0
            };
            let dash = format!("\n{}- ", " ".repeat(indent + deeper));
            let has_comment = after_colon.trim_start().starts_with('#');
            return (!has_comment).then(|| {
                vec![Edit::replace(
                    Span {
                        start,
                        end: start + blanks as u32,
                    },
                    dash,
                )]
            });
        }
        match written.trim_end().contains('\n') {
            _ if !is_bare => None,
            false => Some(vec![Edit::insert(span.start, "- ")]),
            true => (column(text, span.start) >= indent + 2).then(|| {
                vec![Edit::replace(
                    Span {
                        start: span.start - 2,
                        end: span.start,
                    },
                    "- ",
                )]
            }),
        }
    }

    fn unwrap(&self, program: &Program, list: Id, item: Id) -> Option<Vec<Edit>> {
        let (text, span) = (program.file(list).text, program.span(list));
        let before = text[..span.start as usize].trim_end();
        // An alias elsewhere would lose its list too.
        let has_anchor = before
            .rsplit([' ', '\n'])
            .next()
            .is_some_and(|it| it.starts_with('&'));
        if has_anchor || program.form(list) != Some(Form::List) {
            return None;
        }
        if program.text(list).starts_with('[') {
            return bare_item(program, list, item);
        }
        let dash = text[..program.span(item).start as usize]
            .trim_end()
            .strip_suffix('-')?
            .len();
        Some(vec![Edit::replace(Span::new(dash, dash + 1), " ")])
    }

    fn first(&self, shape: &Shape, is_descended: bool) -> Option<Around> {
        around("", "[0]").filter(|_| !shape.optional || is_descended)
    }

    fn listed(&self, _: &Shape) -> Option<Around> {
        None
    }

    /// Many releases of Pulumi YAML take only a whole URN, which differs in each stack.
    fn alias(&self, _: &Program, _: Id, _: &Token) -> Option<Vec<Edit>> {
        None
    }
}

fn column(text: &str, offset: u32) -> usize {
    (offset - Span::at(offset).lines(text).start) as usize
}
