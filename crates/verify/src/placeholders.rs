//! What a module that was never deployed lacks in order to be planned, learnt from the engine's errors.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value as Json;
use underpin_interface::{Name, Type};

use crate::code::{Code, Places};
use crate::plan::Diagnostic;
use crate::standin::invent::Inventor;
use crate::value::Value;
use crate::{Location, Result};

/// What a variable is given, in the order in which they are tried.
#[derive(Clone, Copy, PartialEq)]
enum Guess {
    ByName,
    Numbers,
    EmptyMap,
    EmptyList,
    /// An object whose untyped lists are empty.
    Hollow,
}

#[derive(Clone, Default)]
pub struct Placeholders {
    variables: BTreeMap<Name, Guess>,
    /// Files that the code reads and the repository lacks, such as keys.
    files: BTreeSet<String>,
    /// Root outputs that need `sensitive`, as those of a module meant to be called do not.
    outputs: BTreeSet<Name>,
}

impl Placeholders {
    pub fn names(&self) -> BTreeSet<String> {
        self.variables
            .keys()
            .map(|name| format!("var.{name}"))
            .chain(self.files.clone())
            .collect()
    }

    /// Puts the files and overrides in the copy, and gives the values of the variables.
    pub fn install(&self, code: &Code) -> Result<Json> {
        for file in self
            .files
            .iter()
            .map(|file| code.root().join(file))
            .filter(|file| !file.exists())
        {
            code.copy.write(&file, "placeholder\n")?;
        }
        code.mark_sensitive(&self.outputs)?;
        let value = |name, guess, ty: &Type| {
            let by_name = Inventor::placeholder(name, ty, &code.facts);
            match guess {
                Guess::ByName => by_name,
                Guess::Numbers => by_name.map_leaves(&|leaf| {
                    if matches!(leaf, Value::String(_)) {
                        "1".into()
                    } else {
                        leaf.clone()
                    }
                }),
                Guess::EmptyMap => Value::object([]),
                Guess::Hollow => hollow(&by_name, ty),
                Guess::EmptyList => Value::List(Vec::new()),
            }
        };
        let declared = self
            .variables
            .iter()
            .filter_map(|(name, &guess)| Some((name, guess, code.facts.variables.get(name)?)));
        Ok(declared
            .map(|(name, guess, ty)| (name.as_str(), value(name, guess, ty).to_json()))
            .collect())
    }

    /// Tells whether it changed anything. A guess may be revised only before there is a state.
    pub fn learn(
        &mut self,
        errors: &[Diagnostic],
        code: &Code,
        given: &BTreeSet<Name>,
        may_revise: bool,
    ) -> bool {
        let places = Places::new(code);
        let (mut learnt, mut blamed) = (false, BTreeSet::new());
        for error in errors {
            let location = error
                .place()
                .and_then(|(file, span)| places.range(file, span));
            if let Some(name) = error.missing_variable() {
                learnt |= self.variables.insert(name.into(), Guess::ByName).is_none();
            } else if let Some(file) = error.missing_file().filter(|_| may_revise) {
                learnt |= code.copy.clear(&code.root().join(file)).is_ok()
                    && self.files.insert(file.into());
            } else if error.summary == "Output refers to sensitive values" {
                let name = location.and_then(|at| places.output_around(&at));
                learnt |= name.is_some_and(|name| self.outputs.insert(name));
            } else if let Some(at) = location.filter(|_| may_revise) {
                blamed.extend(self.suspects(&at, code));
            }
        }
        learnt
            || blamed
                .difference(given)
                .filter(|name| self.revise(name, code))
                .count()
                > 0
    }

    /// The root's variables on the lines of an error, or else the last untyped one above it.
    fn suspects(&self, at: &Location, code: &Code) -> Vec<Name> {
        let read = |text: &str| -> Vec<Name> {
            let names = text.split("var.").skip(1).filter_map(|rest| {
                rest.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-')
                    .next()
            });
            names
                .filter(|name| code.facts.variables.contains_key(*name))
                .map(Name::from)
                .collect()
        };
        let (above, below) = at
            .text
            .split_at(at.text.floor_char_boundary(at.span.start as usize));
        let (start, length) = (
            above.rfind('\n').unwrap_or(0),
            below.floor_char_boundary(at.span.range().len()),
        );
        let end = below[length..]
            .find('\n')
            .map_or(below.len(), |end| length + end);
        let on_its_lines = read(&at.text[start..above.len() + end]);
        if !on_its_lines.is_empty() {
            return on_its_lines;
        }
        let in_block = read(above.rsplit("\n}").next().unwrap_or_default()).into_iter();
        in_block
            .rev()
            .find(|name| self.variables.contains_key(name) && is_loose(&code.facts.variables[name]))
            .into_iter()
            .collect()
    }

    fn revise(&mut self, name: &Name, code: &Code) -> bool {
        let ty = &code.facts.variables[name];
        let next = match (self.variables.get(name), ty) {
            // An empty default often stands for "the caller must say".
            (None, _) if code.facts.empty_by_default.contains(name) => Guess::ByName,
            (Some(Guess::ByName), _) => Guess::Numbers,
            (Some(Guess::Numbers), Type::Dynamic | Type::Map(_)) => Guess::EmptyMap,
            (Some(Guess::EmptyMap), Type::Dynamic)
            | (Some(Guess::Numbers), Type::List(_) | Type::Set(_)) => Guess::EmptyList,
            (Some(Guess::Numbers), Type::Object(_)) => Guess::Hollow,
            _ => return false,
        };
        self.variables.insert(name.clone(), next);
        true
    }
}

fn hollow(value: &Value, ty: &Type) -> Value {
    match ty {
        Type::Object(fields) => Value::object(
            fields
                .iter()
                .map(|(name, ty)| (name.as_str(), hollow(value.get(name), ty))),
        ),
        Type::List(_) | Type::Set(_) if is_loose(ty) => Value::List(Vec::new()),
        _ => value.clone(),
    }
}

fn is_loose(ty: &Type) -> bool {
    match ty {
        Type::List(element) | Type::Set(element) | Type::Map(element) => is_loose(element),
        Type::Object(fields) => fields.values().any(is_loose),
        other => *other == Type::Dynamic,
    }
}
