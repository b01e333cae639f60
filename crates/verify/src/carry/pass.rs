//! The rules of one hop, applied to one object. All of them read the old value.

use underpin_hcl::{Expr, ExprKind, Part};
use underpin_interface::Name;
use underpin_rules::{Extract, Move, Op, Path, Rule, label_descends, path_matches};

use super::template::{Owners, Scope, entries};
use super::{Carried, Choice};
use crate::value::Value;

/// Values on their way to a new path.
type Placed = Vec<(Path, Value)>;

pub fn apply(
    object: &mut Carried,
    mut rules: Vec<&Rule>,
    state: &Value,
    choice: Choice,
    owners: &Owners,
) {
    if rules.is_empty() {
        return;
    }
    let old = std::mem::take(&mut object.value);
    let mut known = state.clone();
    for (name, value) in old
        .fields()
        .filter(|(_, value)| !value.is_null() && value.is_known())
    {
        known.set(name, value.clone());
    }
    let arguments = Scope {
        names: vec![("self", &old)],
        owners,
    };
    let instance = Scope {
        names: vec![("self", &known)],
        owners,
    };

    let retype = rules.iter().find_map(|rule| match &rule.op {
        Op::Retype(retype) if !choice.keeps_type && guard(rule, &arguments) != Some(false) => {
            Some(retype)
        }
        _ => None,
    });
    rules.extend(retype.iter().flat_map(|retype| &retype.rules));
    let mut pass = Pass {
        rules,
        arguments: &arguments,
        instance: &instance,
        keeps: choice.keeps,
        object,
    };
    let mut new = Value::Object(Default::default());
    for (path, value) in pass.members(&old, &[], &[]) {
        place(&mut new, &path, value);
    }
    pass.pin(&mut new);
    object.value = new;

    if let Some(retype) = retype {
        object.type_name = retype.to.clone();
        object.import = import_id(retype.import.as_ref(), &instance);
        for (name, template) in &retype.set {
            object
                .value
                .set(name, instance.eval(template).unwrap_or(Value::Unknown));
            object.written.push(vec![name.clone()]);
        }
    }
}

struct Pass<'a> {
    rules: Vec<&'a Rule>,
    arguments: &'a Scope<'a>,
    instance: &'a Scope<'a>,
    keeps: &'a Value,
    object: &'a mut Carried,
}

impl Pass<'_> {
    /// Where each member of an object at `from` goes, if the object itself goes to `to`.
    fn members(&mut self, parent: &Value, from: &[Name], to: &[Name]) -> Placed {
        let mut names: Vec<_> = parent.fields().map(|(name, _)| name).collect();
        for rule in &self.rules {
            if let (
                Op::Move(Move {
                    default: Some(_), ..
                }),
                Some((name, above)),
            ) = (&rule.op, rule.path.split_last())
                && path_matches(above, from)
                && !names.contains(&name)
            {
                names.push(name);
            }
        }
        let child = |path: &[Name], name: &Name| [path, std::slice::from_ref(name)].concat();
        let names: Vec<_> = names.into_iter().cloned().collect();
        names
            .iter()
            .flat_map(|name| {
                self.member(parent, parent.get(name), child(from, name), child(to, name))
            })
            .collect()
    }

    fn member(&mut self, parent: &Value, old: &Value, from: Path, to: Path) -> Placed {
        let is_kept = self.keeps.all_at(&from).iter().any(|kept| {
            kept.text().is_some() || **kept == Value::Unknown || !kept.items().is_empty()
        });
        let mut rules = self.rules.clone();
        rules.retain(|rule| path_matches(&rule.path, &from) && !(rule.deprecated && is_kept));
        let (mut placed, mut stays, mut converted) = (Placed::new(), true, None);
        for rule in rules {
            let default = match &rule.op {
                Op::Meaning { back } if from.len() == 1 => {
                    placed.extend(self.redefine(&from[0], old, back.as_ref()));
                    continue;
                }
                Op::Move(Move { default, .. }) => default.as_ref().filter(|_| old.is_null()),
                Op::Convert { .. } | Op::Refresh { .. } | Op::Drop | Op::Extract(_) => None,
                _ => continue,
            };
            let default = default.and_then(|default| self.arguments.eval(default));
            let old = default.as_ref().unwrap_or(old);
            if old.is_null() || (old.is_sequence() && old.items().is_empty()) {
                continue;
            }
            let scope = self.arguments.and("parent", parent).and("old", old);
            let done = match (guard(rule, &scope), &rule.op) {
                (Some(false), _) => continue,
                // A guard on how the code spells a value says nothing of the value.
                (None, Op::Convert { .. }) => continue,
                (None, _) => None,
                (_, Op::Convert { value }) if let Some(value) = scope.eval(value) => {
                    self.object.converted.push(to.clone());
                    converted = Some(value);
                    continue;
                }
                (Some(true), Op::Refresh { value }) if let Some(value) = scope.eval(value) => {
                    self.object.refreshed.push(to.clone());
                    converted = Some(value);
                    continue;
                }
                (_, Op::Move(to)) => self
                    .relocate(rule, to, old, &from, &scope)
                    .map(|moved| placed.extend(moved)),
                (_, Op::Extract(extract)) => self.extract(extract, old, &from, &scope),
                (_, Op::Drop) => Some(()),
                _ => None,
            };
            stays = false;
            self.object.vacated.push(from.clone());
            if done.is_none() && !old.is_blank() {
                self.object.undecided.push(from.clone());
            }
        }
        if stays {
            placed.extend(self.descend(converted.as_ref().unwrap_or(old), &from, &to));
        }
        placed
    }

    /// Undoes `back`, where it reads another attribute or appends to this one.
    fn redefine(&mut self, name: &Name, old: &Value, back: Option<&Expr>) -> Option<(Path, Value)> {
        let read = |expr: &Expr| match expr.as_reference()? {
            ("new", []) => Some(name.clone()),
            ("self", [step]) => step.name().map(Name::from),
            _ => None,
        };
        let new = match (back.map(|back| &back.peel().kind), old.text()) {
            (Some(ExprKind::Template(parts)), Some(text))
                if let [Part::Interpolation(first), rest @ ..] = &parts[..]
                    && read(first).as_ref() == Some(name) =>
            {
                self.instance
                    .template(rest)
                    .map(|suffix| text.strip_suffix(&suffix).unwrap_or(text).into())
            }
            _ => None,
        };
        self.object.redefined.insert(name.clone(), new);
        let heir = vec![read(back?).filter(|_| !old.is_null())?];
        self.object.written.push(heir.clone());
        Some((heir, old.clone()))
    }

    fn relocate(
        &mut self,
        rule: &Rule,
        to: &Move,
        old: &Value,
        from: &[Name],
        scope: &Scope,
    ) -> Option<Placed> {
        let target = rule.target(&to.to, from);
        self.object.written.push(target.clone());
        match &to.value {
            Some(template) => Some(vec![(target, scope.eval(template)?)]),
            None => Some(self.descend(old, from, &target)),
        }
    }

    /// The value at `to`, with the rules below it applied, and whatever those take out of it.
    fn descend(&mut self, old: &Value, from: &[Name], to: &[Name]) -> Placed {
        let is_nested = old
            .items()
            .iter()
            .any(|item| matches!(item, Value::Object(_)));
        if !is_nested
            || !self
                .rules
                .iter()
                .any(|rule| label_descends(&rule.path, from))
        {
            return vec![(to.to_vec(), old.clone())];
        }
        let (mut outside, mut items) = (Placed::new(), Vec::new());
        for item in old.items() {
            let mut new = Value::Object(Default::default());
            for (path, value) in self.members(item, from, to) {
                match path.strip_prefix(to) {
                    Some(inner) => place(&mut new, inner, value),
                    None => outside.push((path, value)),
                }
            }
            items.push(new);
        }
        let new = match old {
            Value::Set(_) => Value::Set(items),
            Value::List(_) => Value::List(items),
            _ => items.pop().unwrap_or_default(),
        };
        outside.push((to.to_vec(), new));
        outside
    }

    fn extract(
        &mut self,
        extract: &Extract,
        old: &Value,
        from: &[Name],
        scope: &Scope,
    ) -> Option<()> {
        if let Some(exists) = &extract.exists
            && !scope.test(exists)?
        {
            return Some(());
        }
        let Some(for_each) = &extract.for_each else {
            let content = match &extract.value {
                Some(template) => &scope.eval(template)?,
                None => old,
            };
            self.add_extracted(extract, Some(content), from, &self.instance.and("old", old));
            return Some(());
        };
        for (key, value) in entries(&scope.eval(for_each)?) {
            let each = Value::object([("key", key), ("value", value.clone())]);
            self.add_extracted(
                extract,
                None,
                from,
                &self.instance.and("old", old).and("each", &each),
            );
        }
        Some(())
    }

    fn add_extracted(
        &mut self,
        extract: &Extract,
        content: Option<&Value>,
        from: &[Name],
        instance: &Scope,
    ) {
        let import = import_id(extract.import.as_ref(), instance);
        let joins = |other: &Carried| {
            content.is_some() && other.type_name == extract.to && other.import == import
        };
        let mut child = match self.object.extracted.iter().position(joins) {
            Some(index) => self.object.extracted.remove(index),
            None => Carried {
                type_name: extract.to.clone(),
                origin: from.to_vec(),
                value: Value::Object(Default::default()),
                import,
                ..Carried::default()
            },
        };
        let mut new = std::mem::take(&mut child.value);
        let rules = extract.rules.iter().collect();
        let mut pass = Pass {
            rules,
            keeps: &Value::Null,
            object: &mut child,
            ..*self
        };
        if let Some(content) = content {
            let is_block = content
                .items()
                .iter()
                .any(|item| matches!(item, Value::Object(_)));
            let into = extract.into.as_deref().unwrap_or(if is_block {
                &[]
            } else {
                &from[from.len() - 1..]
            });
            for (path, value) in pass.descend(content, from, into) {
                place(&mut new, &path, value);
            }
        }
        pass.pin(&mut new);
        for (name, template) in &extract.set {
            new.set(name, instance.eval(template).unwrap_or(Value::Unknown));
            child.ties.push(name.clone());
        }
        for name in &extract.reads {
            new.set(name, instance.names[0].1.get(name).clone());
            child.reads.push(name.clone());
        }
        child.value = new;
        self.object.extracted.push(child);
    }

    fn pin(&mut self, new: &mut Value) {
        for rule in &self.rules {
            if let Op::Pin {
                value,
                ignore: false,
            } = &rule.op
            {
                let value_in = |parent: &Value| {
                    let scope = self.arguments.and("parent", parent);
                    guard(rule, &scope)?.then(|| scope.eval(value))?
                };
                if pin_at(new, &rule.path, &value_in) {
                    self.object.written.push(rule.path.clone());
                }
            }
        }
    }
}

fn guard(rule: &Rule, scope: &Scope) -> Option<bool> {
    rule.when
        .as_ref()
        .map_or(Some(true), |when| scope.test(when))
}

fn import_id(template: Option<&Expr>, instance: &Scope) -> Option<String> {
    Some(instance.eval(template?)?.text()?.to_owned())
}

/// Sets a path wherever it is unset, inside the blocks that exist. Tells whether it did.
fn pin_at(value: &mut Value, path: &[Name], pinned: &dyn Fn(&Value) -> Option<Value>) -> bool {
    match (&mut *value, path) {
        (Value::List(items) | Value::Set(items), _) => {
            items
                .iter_mut()
                .map(|item| pin_at(item, path, pinned))
                .filter(|&done| done)
                .count()
                > 0
        }
        (Value::Object(_), [name]) => {
            let pinned = pinned(value).filter(|_| value.get(name).is_null());
            pinned.map(|pinned| value.set(name, pinned)).is_some()
        }
        (Value::Object(fields), [name, rest @ ..]) => fields
            .get_mut(name)
            .is_some_and(|inner| pin_at(inner, rest, pinned)),
        _ => false,
    }
}

/// Puts a value at a path, making the blocks on the way, and joining what is there.
fn place(target: &mut Value, path: &[Name], value: Value) {
    let is_taken = path.is_empty() && !target.is_blank();
    match (&mut *target, path.split_first(), value) {
        (_, _, Value::Null) => {}
        (Value::List(items) | Value::Set(items), Some(_), value) if !items.is_empty() => {
            items
                .iter_mut()
                .for_each(|item| place(item, path, value.clone()));
        }
        (_, Some((name, rest)), value) => {
            let mut inner = target.take(name);
            place(&mut inner, rest, value);
            target.set(name, inner);
        }
        (Value::Object(_), None, value) if matches!(value.items(), [Value::Object(_)]) => {
            for (name, value) in value.items()[0].fields() {
                place(target, std::slice::from_ref(name), value.clone());
            }
        }
        // A block of one joins the object that an earlier move made.
        (Value::List(items) | Value::Set(items), None, value @ Value::Object(_))
            if items.len() == 1 =>
        {
            place(&mut items[0], path, value);
        }
        (Value::List(items) | Value::Set(items), None, Value::List(more) | Value::Set(more))
            if !items.is_empty() =>
        {
            let more: Vec<_> = more
                .into_iter()
                .filter(|item| !items.contains(item))
                .collect();
            *target = Value::Set([std::mem::take(items), more].concat());
        }
        (_, None, value) if value.is_blank() && is_taken => {}
        (_, None, value) => *target = value,
    }
}
