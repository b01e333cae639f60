//! Works out a template's values, as far as its parameters, conditions and mappings give them.

mod condition;

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use underpin_edit::{Error, Span};
use underpin_yaml::{Kind, Node, Style};

pub use self::condition::Truth;
use crate::Template;
use crate::intrinsic::{Expr, Piece, sub_pieces};
use crate::value::{OTHERWISE, Value, digest, plain_text};

/// The call that stands for a parameter whose value Systems Manager holds.
pub const STORED: &str = "StoredParameter";
/// How many bytes parameters, mappings and variables may add where they are used.
const MAX_COPIED: usize = 128 << 20;

/// A template under one assumption about its parameters.
pub struct Stack<'t> {
    pub template: &'t Template<'t>,
    /// In the order of the template's resources: whether each exists, and its whole body.
    pub resources: Vec<(Truth, Value)>,
    /// The template with no resource in it.
    pub rest: Value,
}

impl<'t> Stack<'t> {
    /// A parameter has its value in `given`, or else its default if `takes_default` says so.
    pub fn new(
        template: &'t Template<'t>,
        given: &[(String, String)],
        takes_default: &dyn Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        let mut eval = Eval {
            template,
            parameters: HashMap::new(),
            mappings: Rc::default(),
            conditions: template.index("Conditions"),
            truths: HashMap::new(),
            condition_depth: 0,
            copied: 0,
        };
        for entry in template.section("Parameters") {
            let (name, declared) = (entry.name(), eval.node(&entry.value)?);
            let given = given.iter().rfind(|(key, _)| key == name);
            let default = declared.get("Default");
            let value = match given {
                Some((_, text)) => Value::Text(text.clone()),
                None if takes_default(name) && *default != Value::Absent => default.clone(),
                None => Value::Parameter(name.into(), digest(default)),
            };
            let type_name = declared.get("Type").text().unwrap_or_default();
            eval.parameters.insert(name, typed(value, type_name));
        }
        if let Some(mappings) = template.root.get("Mappings") {
            eval.mappings = eval.node(mappings)?.into();
        }
        let resources = template.resources.iter().map(|it| eval.resource(&it.body));
        Ok(Self {
            template,
            resources: resources.collect::<Result<_, _>>()?,
            rest: eval.rest()?,
        })
    }

    pub fn properties(&self, position: usize) -> &Value {
        self.resources[position].1.get("Properties")
    }

    /// Positions, each after those that it refers to unless they form a circle.
    pub fn order(&self) -> Vec<usize> {
        let mut is_seen = vec![false; self.resources.len()];
        let mut order = Vec::new();
        let mut pending: Vec<_> = (0..is_seen.len()).rev().map(|at| (at, false)).collect();
        while let Some((at, is_ready)) = pending.pop() {
            if is_ready {
                order.push(at);
            } else if !std::mem::replace(&mut is_seen[at], true) {
                pending.push((at, true));
                let ids = self.properties(at).ids().into_iter();
                pending.extend(ids.filter_map(|id| Some((self.template.position(id)?, false))));
            }
        }
        order
    }
}

fn typed(value: Value, type_name: &str) -> Value {
    let is_list = type_name == "CommaDelimitedList" || type_name.starts_with("List<");
    match value {
        _ if type_name.starts_with("AWS::SSM::Parameter::Value") => Value::call(STORED, value),
        Value::Text(text) if is_list => {
            Value::List((text.split(',').map(|it| Value::Text(it.trim().into()))).collect())
        }
        _ => value,
    }
}

fn size(value: &Value) -> usize {
    let mut bytes = 0;
    value.visit(&mut |it| {
        let keys = it.entries().map(|(key, _)| key.len()).sum::<usize>();
        bytes += size_of::<Value>() + keys + it.text().map_or(0, str::len);
    });
    bytes
}

struct Eval<'t> {
    template: &'t Template<'t>,
    parameters: HashMap<&'t str, Value>,
    mappings: Rc<Value>,
    conditions: HashMap<&'t str, &'t Node<'t>>,
    truths: HashMap<&'t str, Truth>,
    condition_depth: usize,
    copied: usize,
}

impl<'t> Eval<'t> {
    fn resource(&mut self, body: &'t Node<'t>) -> Result<(Truth, Value), Error> {
        let exists = match body.get("Condition") {
            Some(name) => self.named_condition(name)?,
            None => Truth::Known(true),
        };
        let mut value = self.node(body)?;
        if let Value::Map(attributes) = &mut value {
            if attributes.get("Properties").is_none() {
                attributes.insert("Properties".into(), Value::Map(BTreeMap::new()));
            }
            if let Some(names) = body.get("DependsOn").filter(|it| !it.is_null()) {
                let names = names.items().unwrap_or(std::slice::from_ref(names)).iter();
                let entry = |id: &str| Value::Resource(id.into(), Box::default());
                let mut ids: Vec<_> = names.filter_map(Node::text).map(entry).collect();
                ids.sort();
                attributes.insert("DependsOn".into(), Value::List(ids));
            }
        }
        Ok((exists, value))
    }

    fn rest(&mut self) -> Result<Value, Error> {
        let template = self.template;
        let mut sections = BTreeMap::new();
        for section in template.root.entries().unwrap_or_default() {
            let value = match section.name() {
                "AWSTemplateFormatVersion" => continue,
                "Resources" => {
                    let entries = template.section("Resources").iter();
                    self.map(entries.filter(|it| template.position(it.name()).is_none()))?
                }
                _ => self.node(&section.value)?,
            };
            if value != Value::Absent && value != Value::Map(BTreeMap::new()) {
                sections.insert(section.name().to_owned(), value);
            }
        }
        Ok(Value::Map(sections))
    }

    fn node(&mut self, node: &'t Node<'t>) -> Result<Value, Error> {
        self.value(Expr::new(node))
    }

    fn value(&mut self, expr: Expr<'t>) -> Result<Value, Error> {
        if let Some((name, argument)) = expr.call() {
            return self.call(name, argument);
        }
        match &expr.node.kind {
            Kind::Scalar { .. } if expr.node.is_null() => Ok(Value::Absent),
            Kind::Scalar { .. } => Ok(Value::Text(scalar_text(expr.node))),
            Kind::Mapping(entries) => self.map(entries.iter()),
            Kind::Sequence(items) => {
                let mut values = self.arguments(items)?;
                values.retain(|value| *value != Value::Absent);
                Ok(Value::List(values))
            }
        }
    }

    fn arguments(&mut self, items: &'t [Node<'t>]) -> Result<Vec<Value>, Error> {
        items.iter().map(|item| self.node(item)).collect()
    }

    fn map(
        &mut self,
        entries: impl Iterator<Item = &'t underpin_yaml::Entry<'t>>,
    ) -> Result<Value, Error> {
        let mut map = BTreeMap::new();
        for entry in entries {
            let (key, value) = (scalar_text(&entry.key), self.node(&entry.value)?);
            // `on` and `yes` are one key to YAML 1.1, and neither may hide the other here.
            let key = match map.contains_key(&key) {
                true => format!("{key} {}", entry.name()),
                false => key,
            };
            if value != Value::Absent {
                map.insert(key, value);
            }
        }
        Ok(Value::Map(map))
    }

    fn call(&mut self, name: &str, argument: Expr<'t>) -> Result<Value, Error> {
        let span = argument.node.span;
        match (name, argument.text(), argument.items()) {
            ("Ref", Some(name), _) => self.reference(name, span),
            ("GetAtt", Some(path), _) => Ok(attribute(path)),
            ("GetAtt", _, Some([id, path @ ..])) if Expr::new(id).text().is_some() => {
                let path = join(".", self.arguments(path)?);
                Ok(Value::Resource(
                    id.text().unwrap_or_default().into(),
                    path.into(),
                ))
            }
            ("GetAZs", Some(""), _) => Ok(Value::call(name, self.reference("AWS::Region", span)?)),
            ("Sub", ..) if argument.sub_parts().0.text().is_some() => self.sub(argument),
            ("If", _, Some([condition, yes, no])) => match self.named_condition(condition)? {
                Truth::Known(holds) => self.node(if holds { yes } else { no }),
                Truth::Open(on) => {
                    let branches = [("true", self.node(yes)?), ("false", self.node(no)?)];
                    Ok(Value::Choice(
                        on,
                        branches.map(|(key, it)| (key.into(), it)).into(),
                    ))
                }
            },
            (_, _, Some(items)) => {
                let arguments = self.arguments(items)?;
                let folded = self.fold(name, &arguments, span)?;
                Ok(folded.unwrap_or_else(|| Value::call(name, Value::List(arguments))))
            }
            _ => Ok(Value::call(name, self.value(argument)?)),
        }
    }

    /// The result of a function whose arguments are known well enough.
    fn fold(
        &mut self,
        name: &str,
        arguments: &[Value],
        span: Span,
    ) -> Result<Option<Value>, Error> {
        use Value::{List, Text};
        let folded = match (name, arguments) {
            (_, [_, List(items)]) if items.iter().any(Value::may_be_absent) => None,
            ("Join", [Text(between), List(items)]) => {
                self.count(between.len().saturating_mul(items.len()), span)?;
                Some(join(between, items.clone()))
            }
            ("Select", [Text(index), List(items)]) => {
                (index.parse().ok()).and_then(|index: usize| items.get(index).cloned())
            }
            ("Split", [Text(between), Text(text)]) if !between.is_empty() => Some(List(
                text.split(between).map(|it| Text(it.into())).collect(),
            )),
            ("FindInMap", [map, first, second, options @ ..]) => {
                let default = options.first().map(|it| it.get("DefaultValue"));
                Some(look_up(&self.mappings, [map, first, second], default))
            }
            _ => None,
        };
        self.count(folded.as_ref().map_or(0, size), span)?;
        Ok(folded)
    }

    fn count(&mut self, bytes: usize, span: Span) -> Result<(), Error> {
        self.copied = self.copied.saturating_add(bytes);
        if self.copied > MAX_COPIED {
            let message = format!("functions expand to more than {} MiB", MAX_COPIED >> 20);
            return Err(Error::new(message).at(self.template.place(span)));
        }
        Ok(())
    }

    fn reference(&mut self, name: &str, span: Span) -> Result<Value, Error> {
        let value = match self.parameters.get(name) {
            Some(value) => value.clone(),
            None if name == "AWS::NoValue" => Value::Absent,
            None if name.starts_with("AWS::") => Value::Parameter(name.into(), 0),
            None => attribute(name),
        };
        self.count(size(&value), span)?;
        Ok(value)
    }

    fn sub(&mut self, argument: Expr<'t>) -> Result<Value, Error> {
        let (text, variables) = argument.sub_parts();
        let (span, text) = (text.node.span, text.text().unwrap_or_default());
        let mut own = HashMap::new();
        for entry in variables.and_then(Node::entries).unwrap_or_default() {
            own.insert(entry.name(), self.node(&entry.value)?);
        }
        let mut parts = Vec::new();
        for piece in sub_pieces(text) {
            parts.push(match piece {
                Piece::Text(text) => Value::Text(text.into()),
                Piece::Variable(range) => match own.get(&text[range.clone()]) {
                    Some(value) => self.count(size(value), span).map(|()| value.clone())?,
                    None => self.reference(&text[range], span)?,
                },
            });
        }
        Ok(Value::concat(parts))
    }
}

fn scalar_text(node: &Node) -> String {
    let text = node.text().unwrap_or_default();
    match node.style() == Some(Style::Plain) && node.tag.is_none() {
        true => plain_text(text),
        false => text.into(),
    }
}

/// `Id` or `Id.Attribute`.
fn attribute(path: &str) -> Value {
    match path.split_once('.') {
        Some((id, name)) => Value::Resource(id.into(), Value::Text(name.into()).into()),
        None => Value::Resource(path.into(), Box::default()),
    }
}

fn join(between: &str, items: Vec<Value>) -> Value {
    let parts = (items.into_iter()).flat_map(|item| [Value::Text(between.into()), item]);
    Value::concat(parts.skip(1))
}

/// A key that is open selects every entry that it could name.
fn look_up(mappings: &Value, keys: [&Value; 3], default: Option<&Value>) -> Value {
    let mut found = vec![(String::new(), mappings)];
    for key in keys {
        let within = found.into_iter();
        found = match key.text() {
            Some(key) => within.map(|(path, map)| (path, map.get(key))).collect(),
            None => within
                .flat_map(|(path, map)| {
                    map.entries()
                        .map(move |(key, it)| (format!("{path}/{key}"), it))
                })
                .collect(),
        };
    }
    found.extend(default.map(|value| (OTHERWISE.into(), value)));
    found.retain(|(_, value)| **value != Value::Absent);
    let open: Vec<_> = keys.iter().filter(|key| key.text().is_none()).collect();
    match found.first() {
        None => Value::call("FindInMap", Value::List(keys.map(Value::clone).into())),
        Some((_, value)) if open.is_empty() => (*value).clone(),
        Some(_) => {
            let branches = found.into_iter().map(|(path, it)| (path, it.clone()));
            Value::Choice(digest(open), branches.collect())
        }
    }
}
