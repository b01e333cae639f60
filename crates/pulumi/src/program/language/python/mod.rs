//! Python.

mod declarations;
mod expressions;

use underpin_edit::{Code, Edit};

use super::spelling::{
    around, bare_item, capitalized, dotted, end_of_arguments, is_path, placed, surround,
};
use super::{Around, Dialect, Shape};
use crate::Token;
use crate::program::api::Role;
use crate::program::tree::{CORE, Call, Entry, Expr, Id, Key, Program};
use crate::rules::{Kind, Runtime};

pub use expressions::lower;

const KEYWORDS: &str = "and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while \
    with yield";

pub struct Python;

impl Dialect for Python {
    fn runtime(&self) -> Runtime {
        Runtime::Python
    }

    fn names(&self, kind: Kind, token: &Token) -> Vec<(String, Role)> {
        let (file, ty) = (self.spell(token.name()), capitalized(token.name()));
        let module: Vec<_> = token
            .module()
            .split('/')
            .map(|it| escaped(it.to_lowercase()))
            .collect();
        let input = Role::Input {
            plain: token.name().starts_with("get"),
        };
        let output = Role::Output {
            plain: true,
            depth: 0,
        };
        let names = match kind {
            Kind::Resource => vec![
                (&*file, ty.clone(), Role::Construct),
                (&file, format!("{ty}Args"), input),
                (&file, format!("{ty}InitArgs"), input),
            ],
            Kind::Function => vec![
                (&*file, file.clone(), Role::Invoke { plain: true }),
                (
                    &file,
                    format!("{file}_output"),
                    Role::Invoke { plain: false },
                ),
                (&file, format!("{ty}Result"), output),
                (&file, format!("Awaitable{ty}Result"), output),
            ],
            Kind::Object => vec![
                ("_inputs", format!("{ty}Args"), input),
                ("_inputs", format!("{ty}ArgsDict"), input),
                ("outputs", ty.clone(), output),
                ("outputs", format!("{ty}Result"), output),
            ],
        };
        let both = |(file, name, role): (&str, String, Role)| {
            let top = if file == "outputs" { file } else { "" };
            [top, file].map(|file| (dotted(&[&module.join("."), file, &name]), role))
        };
        names.into_iter().flat_map(both).collect()
    }

    /// A run of capitals is one word, with any digits or `s` after it.
    fn spell(&self, name: &str) -> String {
        let letters: Vec<char> = name.chars().collect();
        let mut snake = String::new();
        for (at, letter) in letters.iter().enumerate() {
            let ends_run = letters
                .get(at + 1)
                .is_some_and(|it| it.is_lowercase() && *it != 's');
            let before = at.checked_sub(1).map(|it| letters[it]);
            if letter.is_uppercase()
                && before.is_some_and(|it| it != '_' && (!it.is_uppercase() || ends_run))
            {
                snake.push('_');
            }
            snake.extend(letter.to_lowercase());
        }
        escaped(snake)
    }

    fn null(&self) -> &'static str {
        "None"
    }

    fn can_call(&self, role: Role, _: &Call) -> bool {
        !matches!(role, Role::Output { .. } | Role::Other)
    }

    /// Inputs are keywords, or for a resource one object. By position they may have moved.
    fn inputs(&self, program: &Program, role: Role, call: &Call) -> Option<Vec<Id>> {
        let keywords = keywords(program, call);
        let is_input = |it: &Entry| {
            it.key()
                .is_some_and(|it| !["opts", "resource_name"].contains(&&*it.text))
        };
        let positional = match role {
            Role::Construct if keywords.iter().any(is_input) => Vec::new(),
            Role::Construct => placed(call, 1)?,
            Role::Get => Vec::new(),
            _ => call.arguments.is_empty().then(Vec::new)?,
        };
        let object = keyword(program, call, "args").filter(|_| role == Role::Construct);
        Some(
            positional
                .into_iter()
                .chain(object)
                .chain(call.named)
                .collect(),
        )
    }

    fn is_inputs(&self, key: &str) -> bool {
        key == "args"
    }

    fn wrap(&self, shape: &Shape, _: &Key, value: Id) -> Option<Vec<Edit>> {
        let span = shape.program.span(value);
        let guard = "lambda v: None if v is None else [v]";
        Some(
            match (shape.optional, shape.plain, shape.file.local_name(&[CORE])) {
                (false, ..) => surround(span, "[", "]"),
                (true, true, _) if is_path(shape.program, value) => {
                    let code = Code::from("None if ").then(span).then(" is None else [");
                    let code = as_conditional(shape.program, value, code.then(span).then("]"));
                    vec![Edit::replace(span, code)]
                }
                (true, true, _) => surround(span, &format!("({guard})("), ")"),
                // An `Output` may turn out to be `None`.
                (true, false, core) => surround(
                    span,
                    &format!("{}.Output.from_input(", core?),
                    &format!(").apply({guard})"),
                ),
            },
        )
    }

    fn unwrap(&self, program: &Program, list: Id, item: Id) -> Option<Vec<Edit>> {
        let mut edits = bare_item(program, list, item)?;
        if let Expr::Branches(_) = program.expr(item) {
            edits[0].code = as_conditional(program, list, program.span(item).into());
        }
        Some(edits)
    }

    fn first(&self, shape: &Shape, is_descended: bool) -> Option<Around> {
        match (shape.optional && !is_descended, shape.plain) {
            (false, _) => around("", "[0]"),
            (true, true) => around("(", " or [None])[0]"),
            (true, false) => around("", ".apply(lambda v: v[0] if v else None)"),
        }
    }

    fn listed(&self, shape: &Shape) -> Option<Around> {
        match (shape.optional, shape.plain) {
            (false, true) => around("[", "]"),
            (false, false) => around("", ".apply(lambda v: [v])"),
            (true, true) => around("[v for v in [", "] if v is not None]"),
            (true, false) => around("", ".apply(lambda v: [] if v is None else [v])"),
        }
    }

    fn alias(&self, program: &Program, id: Id, old: &Token) -> Option<Vec<Edit>> {
        let (call, core) = (program.call(id)?, program.file(id).local_name(&[CORE])?);
        let ty = underpin_yaml::double_quoted(old.as_str());
        let options = format!("{core}.ResourceOptions(aliases=[{core}.Alias(type_={ty})])");
        if let Some(given) = keyword(program, call, "opts").or(call.argument(2)) {
            let merge = format!("{core}.ResourceOptions.merge(");
            return Some(surround(
                program.span(given),
                &merge,
                &format!(", {options})"),
            ));
        }
        // Options may be among what is spread, or stand in second place.
        let keywords = keywords(program, call);
        let is_open = call
            .arguments
            .iter()
            .chain(keywords)
            .any(|it| matches!(it, Entry::Spread(_)));
        let is_args = |it| {
            program
                .call(it)
                .is_some_and(|it| program.text(it.callee).ends_with("Args"))
        };
        let end = end_of_arguments(program, call)
            .filter(|_| !is_open && call.argument(1).is_none_or(is_args))?;
        Some(vec![Edit::insert(end, format!(", opts={options}"))])
    }
}

/// A conditional that takes the place of a result of another one would take that one's `if` in.
fn as_conditional(program: &Program, replaced: Id, code: Code) -> Code {
    match program.parent(replaced).map(|it| program.expr(it)) {
        Some(Expr::Branches(_)) => Code::from("(").then(code).then(")"),
        _ => code,
    }
}

fn keywords<'p>(program: &'p Program, call: &Call) -> &'p [Entry] {
    call.named
        .and_then(|it| program.record(it))
        .map_or(&[], |it| &it.entries)
}

fn keyword(program: &Program, call: &Call, name: &str) -> Option<Id> {
    let mut entries = keywords(program, call).iter();
    entries
        .find(|it| it.key().is_some_and(|key| key.text == name))
        .map(Entry::value)
}

fn escaped(name: String) -> String {
    match KEYWORDS.split_whitespace().any(|it| it == name) {
        true => name + "_",
        false => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_as_the_sdks_do() {
        let names = [
            "subnetIds",
            "s3Settings",
            "ipv6CidrBlock",
            "podCIDRs",
            "externalIPAddress",
            "lambda",
        ];
        let spelled = [
            "subnet_ids",
            "s3_settings",
            "ipv6_cidr_block",
            "pod_cidrs",
            "external_ip_address",
            "lambda_",
        ];
        assert_eq!(names.map(|it| Python.spell(it)), spelled);
    }
}
