//! A user's code before and after one change, with made-up values.

use underpin_hcl::{is_identifier, quote};
use underpin_interface::module::{Module, Repetition, Shape};
use underpin_interface::{
    Block, Difference, Fact, Form, Kind, Member, Name, Nesting, Subject, Type,
};

use super::findings::Finding;
use super::guess::members;
use super::release::{Pair, Release};

/// How many keys of an object are written out.
const MOST_KEYS: usize = 3;

/// `None` where code would show nothing. Some changes have no code before, or none after.
pub fn of(pair: &Pair, finding: &Finding) -> Option<[Option<String>; 2]> {
    let Difference {
        subject,
        path,
        fact,
    } = &finding.difference;
    let sides = match (subject, fact) {
        (_, Fact::Judged(_)) => return None,
        (Subject::Object(address), _) => [None, moved(&format!("module.example.{address}"), finding)],
        (_, Fact::Versions { old, new, .. }) => [old, new].map(|it| {
            let versions = quote(&it.to_string());
            (!it.is_any()).then(|| match subject {
                Subject::RequiredProvider(source) => {
                    let (name, source) = (source.name(), quote(&source.to_string()));
                    format!("terraform {{\nrequired_providers {{\n{name} = {{\nsource = {source}\nversion = {versions}\n}}\n}}\n}}\n")
                }
                _ => format!("terraform {{\nrequired_version = {versions}\n}}\n"),
            })
        }),
        _ if path.is_empty() || finding.former.is_some() || !path.iter().all(|it| is_identifier(it)) => return None,
        _ => {
            let mut after = path.clone();
            if let Some(successor) = &finding.successor {
                after[path.len() - 1] = successor.into();
            }
            let [old, new] = [&pair.old, &pair.new].map(|side| Writer::new(side, finding));
            let (old, new) = (old?, new?);
            match fact {
                _ if old.top.find(path).is_some_and(|it| !it.settable()) => [old.read(path), new.read(&after)],
                Fact::Default { old: Some(value), .. } => [old.write(path, Leaf::Unset), new.write(path, Leaf::Code(value))],
                Fact::Default { .. } | Fact::SecretDefault => return None,
                _ if finding.is("required") || finding.is("key-added") || finding.is("not-computed") => {
                    [old.write(path, Leaf::Unset), new.write(path, Leaf::Sample)]
                }
                _ if finding.is("deprecated") && finding.successor.is_none() => return None,
                _ => [old.write(path, Leaf::Sample), new.write(&after, Leaf::Sample)],
            }
        }
    };
    (sides[0] != sides[1]).then(|| sides.map(|code| code.map(|it| underpin_hcl::format(&it))))
}

fn moved(from: &str, finding: &Finding) -> Option<String> {
    let key = |repetition| match repetition {
        Repetition::Once => "",
        Repetition::Count => "[0]",
        Repetition::ForEach => "[\"key\"]",
    };
    let (from, to) = match (&finding.difference.fact, &finding.successor) {
        (Fact::Rekeyed { old, new }, _) => (
            format!("{from}{}", key(*old)),
            format!("{from}{}", key(*new)),
        ),
        (Fact::MoveDropped(to), _) => (from.into(), format!("module.example.{to}")),
        (_, Some(to)) => (from.into(), format!("module.example.{to}")),
        _ => return None,
    };
    Some(format!("moved {{\nfrom = {from}\nto = {to}\n}}\n"))
}

#[derive(Clone, Copy)]
enum Leaf<'a> {
    Unset,
    Sample,
    Code(&'a str),
}

struct Writer<'a> {
    subject: &'a Subject,
    top: &'a Block,
    module: Option<&'a Module>,
}

impl<'a> Writer<'a> {
    fn new(side: &'a Release, finding: &'a Finding) -> Option<Self> {
        Some(Self {
            subject: &finding.difference.subject,
            top: members(side, finding)?,
            module: side.module(&finding.folder),
        })
    }

    fn read(&self, path: &[Name]) -> Option<String> {
        let mut code = match self.subject {
            Subject::Entry(..) => format!("{}.example", self.subject),
            _ => "module.example".into(),
        };
        for depth in 1..=path.len() {
            let nesting = self.top.find(&path[..depth])?.nested().map(|it| it.nesting);
            code.extend([".", &path[depth - 1]]);
            code = match nesting {
                Some(Nesting::List) => code + "[0]",
                Some(Nesting::Set) => format!("tolist({code})[0]"),
                Some(Nesting::Map) => code + "[\"key\"]",
                _ => code,
            };
        }
        Some(format!("output \"example\" {{\nvalue = {code}\n}}\n"))
    }

    fn write(&self, path: &[Name], leaf: Leaf) -> Option<String> {
        let header = match self.subject {
            Subject::Entry(Kind::Provider, _) => "provider \"example\"".into(),
            Subject::Entry(kind, name) => format!("{kind} {} \"example\"", quote(name)),
            _ => "module \"example\"".into(),
        };
        let last = self.top.find(path).filter(|it| it.settable());
        let mut code = match (leaf, last) {
            (Leaf::Code(value), Some(_)) => format!("{} = {value}\n", path.last()?),
            (Leaf::Sample, Some(member)) => {
                self.member(path, member, Some(&self.keys(path, member)))
            }
            _ => String::new(),
        };
        for depth in (1..path.len()).rev() {
            code = self.member(&path[..depth], self.top.find(&path[..depth])?, Some(&code));
        }
        Some(format!("{header} {{\n# ...\n{code}}}\n"))
    }

    /// The first few plain members, the required ones first.
    fn keys(&self, path: &[Name], member: &Member) -> String {
        let inner = member.nested().into_iter().flat_map(|it| &it.block.members);
        let is_shown = |(name, it): &(&Name, &Member)| {
            is_identifier(name) && it.settable() && it.nested().is_none()
        };
        let mut plain: Vec<_> = inner.filter(is_shown).collect();
        plain.sort_by_key(|(_, it)| !it.required);
        let line = |(name, it): &(&Name, &Member)| {
            self.member(&[path, &[(*name).clone()]].concat(), it, None)
        };
        plain.iter().take(MOST_KEYS).map(line).collect()
    }

    /// `keys` is what goes inside its object, if it has one.
    fn member(&self, path: &[Name], member: &Member, keys: Option<&str>) -> String {
        let name = &path[path.len() - 1];
        let keys = keys.unwrap_or_default();
        let object = format!("{{\n{keys}}}");
        let value = match (
            self.module.and_then(|it| it.input_details.get(path)),
            &member.form,
        ) {
            (Some(detail), _) => of_shape(&detail.shape, keys),
            (_, Form::Value(ty)) => of_type(ty),
            (_, Form::Nested(nested)) if nested.takes_blocks() => {
                let label = if nested.nesting == Nesting::Map {
                    " \"key\""
                } else {
                    ""
                };
                return format!("{name}{label} {object}\n");
            }
            (_, Form::Nested(nested)) => collection(nested.nesting, &object),
        };
        format!("{name} = {value}\n")
    }
}

fn collection(nesting: Nesting, element: &str) -> String {
    match nesting {
        Nesting::Single => element.into(),
        Nesting::List | Nesting::Set => format!("[{element}]"),
        Nesting::Map => format!("{{\nkey = {element}\n}}"),
    }
}

fn of_shape(shape: &Shape, keys: &str) -> String {
    match shape {
        Shape::Any => of_type(&Type::Dynamic),
        Shape::Value(ty) => of_type(ty),
        Shape::OneOrMany(element) => of_shape(element, keys),
        Shape::Many {
            nesting, element, ..
        } if keys.is_empty() || !shape.is_record() => {
            collection(nesting.unwrap_or(Nesting::List), &of_shape(element, keys))
        }
        Shape::Object { .. } | Shape::Many { .. } => format!("{{\n{keys}}}"),
    }
}

fn of_type(ty: &Type) -> String {
    match ty {
        Type::String | Type::Dynamic => "\"...\"".into(),
        Type::Number => "1".into(),
        Type::Bool => "true".into(),
        Type::List(element) | Type::Set(element) => collection(Nesting::List, &of_type(element)),
        Type::Map(element) => collection(Nesting::Map, &of_type(element)),
        Type::Tuple(types) => format!("[{}]", Vec::from_iter(types.iter().map(of_type)).join(", ")),
        Type::Object(_) => "{}".into(),
    }
}
