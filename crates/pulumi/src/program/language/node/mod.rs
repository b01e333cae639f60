//! TypeScript and JavaScript.

mod declarations;
mod expressions;

use underpin_edit::{Code, Edit};

use super::spelling::{around, capitalized, dotted, end_of_arguments, is_path, surround};
use super::{Around, Dialect, Shape};
use crate::Token;
use crate::program::api::Role;
use crate::program::tree::{CORE, Entry, Id, Key, Program};
use crate::rules::{Kind, Runtime};

pub use expressions::lower;

pub struct Node;

impl Dialect for Node {
    fn runtime(&self) -> Runtime {
        Runtime::Node
    }

    fn names(&self, kind: Kind, token: &Token) -> Vec<(String, Role)> {
        let (name, ty) = (token.name(), capitalized(token.name()));
        let input = |plain| Role::Input { plain };
        let output = Role::Output {
            plain: true,
            depth: 0,
        };
        let names = match kind {
            Kind::Resource => vec![
                (ty.clone(), Role::Construct),
                (format!("{ty}Args"), input(false)),
                (format!("{ty}State"), input(false)),
            ],
            Kind::Function => vec![
                (name.to_owned(), Role::Invoke { plain: true }),
                (format!("{name}Output"), Role::Invoke { plain: false }),
                (format!("{ty}Args"), input(true)),
                (format!("{ty}OutputArgs"), input(false)),
                (format!("{ty}Result"), output),
            ],
            Kind::Object => {
                let under = |side, name: &str| dotted(&["types", side, token.module(), name]);
                return vec![
                    (under("input", &ty), input(false)),
                    (under("input", &format!("{ty}Args")), input(false)),
                    (under("output", &ty), output),
                ];
            }
        };
        // A member can also be imported from its own file.
        let (first, rest) = ty.split_at(ty.ceil_char_boundary(1));
        let file = first.to_lowercase() + rest;
        let both = |(name, role): (String, Role)| {
            ["", &file].map(|file| (dotted(&[token.module(), file, &name]), role))
        };
        names.into_iter().flat_map(both).collect()
    }

    fn null(&self) -> &'static str {
        "undefined"
    }

    fn wrap(&self, shape: &Shape, _: &Key, value: Id) -> Option<Vec<Edit>> {
        let span = shape.program.span(value);
        Some(match (shape.optional, is_path(shape.program, value)) {
            (false, _) => surround(span, "[", "]"),
            (true, true) => {
                let code = Code::from(span).then(" == null ? undefined : [").then(span);
                vec![Edit::replace(span, code.then("]"))]
            }
            (true, false) => surround(span, "(v => v == null ? undefined : [v])(", ")"),
        })
    }

    fn first(&self, shape: &Shape, _: bool) -> Option<Around> {
        match (shape.optional, shape.plain) {
            (false, _) => around("", "[0]"),
            (true, true) => around("", "?.[0]"),
            (true, false) => around("", ".apply(v => v?.[0])"),
        }
    }

    fn listed(&self, shape: &Shape) -> Option<Around> {
        match (shape.optional, shape.plain) {
            (false, true) => around("Array.of(", ")"),
            (false, false) => around("", ".apply(v => [v])"),
            (true, true) => around("Array.of(", ").filter(v => v != null).map(v => v!)")
                .filter(|_| shape.file.path.to_string_lossy().ends_with("ts")),
            (true, false) => around("", ".apply(v => v == null ? [] : [v])"),
        }
    }

    fn alias(&self, program: &Program, id: Id, old: &Token) -> Option<Vec<Edit>> {
        let call = program.call(id)?;
        let aliases = format!(
            "aliases: [{{ type: {} }}]",
            underpin_yaml::double_quoted(old.as_str())
        );
        call.argument(call.arguments.len().checked_sub(1)?)?;
        let Some(options) = call.argument(2) else {
            let inputs = if call.arguments.len() == 1 {
                ", {}"
            } else {
                ""
            };
            let code = format!("{inputs}, {{ {aliases} }}");
            return Some(vec![Edit::insert(end_of_arguments(program, call)?, code)]);
        };
        let is_other = |it: &Entry| it.key().is_some_and(|key| key.text != "aliases");
        let span = program.span(options);
        match program
            .record(options)
            .filter(|it| it.entries.iter().all(is_other))
        {
            Some(record) if record.entries.is_empty() => {
                Some(vec![Edit::insert(span.start + 1, format!(" {aliases} "))])
            }
            Some(_) => Some(vec![Edit::insert(span.start + 1, format!(" {aliases},"))]),
            None => {
                let merge = format!("{}.mergeOptions(", program.file(id).local_name(&[CORE])?);
                Some(surround(span, &merge, &format!(", {{ {aliases} }})")))
            }
        }
    }
}
