//! Go.

mod declarations;
mod expressions;

use underpin_edit::{Code, Edit, Span};
use underpin_syntax::go::quote;

use super::spelling::{around, bare_item, capitalized, dotted, end_of_arguments, surround};
use super::{Around, Dialect, Shape};
use crate::Token;
use crate::program::api::Role;
use crate::program::tree::{CORE, Call, Entry, Expr, Id, Key, Program, SDK};
use crate::rules::{Kind, Runtime, Type};

pub use declarations::lower;

pub struct Go;

impl Dialect for Go {
    fn runtime(&self) -> Runtime {
        Runtime::Go
    }

    fn names(&self, kind: Kind, token: &Token) -> Vec<(String, Role)> {
        let ty = capitalized(token.name());
        let input = |plain| Role::Input { plain };
        let output = |plain, depth| Role::Output { plain, depth };
        let (prefixes, names): (&[&str], _) = match kind {
            Kind::Resource => (
                &[""],
                vec![
                    (format!("New{ty}"), Role::Construct),
                    (format!("Get{ty}"), Role::Get),
                    (ty.clone(), output(true, 0)),
                    (format!("{ty}Args"), input(false)),
                    (format!("{ty}State"), input(false)),
                ],
            ),
            Kind::Function => {
                // `getX` is `LookupX` where the package has a resource `X`.
                let bare = ty.strip_prefix("Get");
                let prefixes: &[&str] = if bare.is_some() {
                    &["Get", "Lookup"]
                } else {
                    &["", ""]
                };
                let bare = bare.unwrap_or(&ty);
                (
                    prefixes,
                    vec![
                        (bare.to_owned(), Role::Invoke { plain: true }),
                        (format!("{bare}Output"), Role::Invoke { plain: false }),
                        (format!("{bare}Args"), input(true)),
                        (format!("{bare}OutputArgs"), input(false)),
                        (format!("{bare}Result"), output(true, 0)),
                        (format!("{bare}ResultOutput"), output(false, 0)),
                    ],
                )
            }
            Kind::Object => {
                let named = [
                    ("", output(true, 0)),
                    ("", input(true)),
                    ("Args", input(false)),
                    ("Output", output(false, 0)),
                    ("PtrOutput", output(false, 0)),
                    ("ArrayOutput", output(false, 1)),
                    ("MapOutput", output(false, 1)),
                ];
                let others = [
                    "Input",
                    "Ptr",
                    "PtrInput",
                    "Array",
                    "ArrayInput",
                    "Map",
                    "MapInput",
                ];
                let all = named.into_iter().chain(others.map(|it| (it, Role::Other)));
                (
                    &[""],
                    all.map(|(ending, role)| (format!("{ty}{ending}"), role))
                        .collect(),
                )
            }
        };
        let module = token.module().to_lowercase();
        let named = |prefix: &&str| {
            let each = names
                .iter()
                .map(|(name, role)| (dotted(&[&module, &format!("{prefix}{name}")]), *role));
            each.collect::<Vec<_>>()
        };
        prefixes.iter().flat_map(named).collect()
    }

    fn spell(&self, name: &str) -> String {
        capitalized(name)
    }

    fn null(&self) -> &'static str {
        "nil"
    }

    /// A lookup by id takes a context, a name, an id and a state.
    fn can_call(&self, role: Role, call: &Call) -> bool {
        match role {
            Role::Get => call.argument(3).is_some(),
            Role::Invoke { .. } => call.argument(3).is_none(),
            _ => role == Role::Construct,
        }
    }

    fn literal(&self, program: &Program, value: Id) -> (Id, Around) {
        let core = program.file(value).local_name(&[CORE]).unwrap_or_default();
        let converted = program.call(value).filter(|call| {
            let name = program
                .text(call.callee)
                .strip_prefix(core)
                .unwrap_or_default();
            [
                ".String",
                ".Bool",
                ".Int",
                ".StringPtr",
                ".BoolPtr",
                ".IntPtr",
            ]
            .contains(&name)
        });
        match converted.and_then(|call| call.argument(0)) {
            Some(inner) => (inner, (format!("{core}.String("), ")".to_owned())),
            None => (value, Around::default()),
        }
    }

    /// An optional input is a pointer or a `PtrInput`, which no list takes.
    fn wrap(&self, shape: &Shape, _: &Key, value: Id) -> Option<Vec<Edit>> {
        let is_pointer = shape.plain && shape.program.text(value).starts_with('&');
        if shape.optional || is_pointer {
            return None;
        }
        let list = match shape.plain {
            true => format!("[]{}{{", plain_type(shape)?),
            false => format!("{}Array{{", input_type(shape)?),
        };
        Some(surround(shape.program.span(value), &list, "}"))
    }

    /// An item whose type is left out cannot stand alone, and a plain one may need a pointer.
    fn unwrap(&self, program: &Program, list: Id, item: Id) -> Option<Vec<Edit>> {
        let is_plain = program.text(list).starts_with('[') || program.text(item).starts_with('{');
        let is_input = matches!(
            program.expr(program.peel(item)),
            Expr::Record(_) | Expr::Call(_)
        );
        bare_item(program, list, item).filter(|_| !is_plain && is_input)
    }

    fn first(&self, shape: &Shape, is_descended: bool) -> Option<Around> {
        let is_object = matches!(shape.item, Type::Object(_));
        let pointer = || {
            let ty = plain_type(shape).filter(|_| !is_object)?;
            let line = Span::at(shape.span.end)
                .lines(shape.file.text)
                .text(shape.file.text);
            let indent = &line[..line.len() - line.trim_start().len()];
            let lines = [
                "\tif len(v) == 0 {",
                "\t\treturn nil",
                "\t}",
                "\treturn &v[0]",
                "}",
            ];
            let body: String = lines
                .iter()
                .map(|line| format!("\n{indent}{line}"))
                .collect();
            Some(format!("func(v []{ty}) *{ty} {{{body}"))
        };
        let core = shape.file.local_name(&[CORE]);
        match (shape.optional, shape.plain) {
            (optional, true) if !optional || is_descended => around("", "[0]"),
            (_, true) => around(&format!("{}(", pointer()?), ")"),
            (false, false) => around("", &format!(".Index({}.Int(0))", core?)),
            (true, false) => around(
                "",
                &format!(".ApplyT({}).({}PtrOutput)", pointer()?, input_type(shape)?),
            ),
        }
    }

    fn listed(&self, shape: &Shape) -> Option<Around> {
        let ty = plain_type(shape).filter(|_| !shape.optional)?;
        match shape.plain {
            true => around(&format!("([]{ty}{{"), "})"),
            false => {
                let list = input_type(shape)?;
                around(
                    "",
                    &format!(
                        ".ApplyT(func(v {ty}) []{ty} {{ return []{ty}{{v}} }}).({list}ArrayOutput)"
                    ),
                )
            }
        }
    }

    fn can_drop_index(&self, shape: &Shape) -> bool {
        !shape.optional
    }

    fn alias(&self, program: &Program, id: Id, old: &Token) -> Option<Vec<Edit>> {
        let (call, core) = (program.call(id)?, program.file(id).local_name(&[CORE])?);
        let alias = format!(
            "{core}.Aliases([]{core}.Alias{{{{Type: {core}.String({})}}}})",
            quote(old.as_str())
        );
        call.argument(2)?;
        let Some(Entry::Spread(options)) = call.arguments.last() else {
            return Some(vec![Edit::insert(
                end_of_arguments(program, call)?,
                format!(", {alias}"),
            )]);
        };
        let span = program.span(*options);
        let list = Code::from(format!("append([]{core}.ResourceOption{{{alias}}}, "));
        Some(vec![Edit::replace(span, list.then(span).then("...)"))])
    }
}

/// `pulumi.String` or `s3.Rule`, to which the SDKs add `Array` and `Output`.
fn input_type(shape: &Shape) -> Option<String> {
    let name = match &shape.item {
        Type::String => "String",
        Type::Integer => "Int",
        Type::Number => "Float64",
        Type::Boolean => "Bool",
        Type::Object(token) => {
            let module = token.module().to_lowercase();
            let path: Vec<_> = [SDK]
                .into_iter()
                .chain(module.split('/'))
                .filter(|it| !it.is_empty())
                .collect();
            return Some(format!(
                "{}.{}",
                shape.file.local_name(&path)?,
                capitalized(token.name())
            ));
        }
        _ => return None,
    };
    Some(format!("{}.{name}", shape.file.local_name(&[CORE])?))
}

fn plain_type(shape: &Shape) -> Option<String> {
    let name = match shape.item {
        Type::String => "string",
        Type::Integer => "int",
        Type::Number => "float64",
        Type::Boolean => "bool",
        _ => return input_type(shape),
    };
    Some(name.to_owned())
}
