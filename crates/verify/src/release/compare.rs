//! The probe of one resource type.
//!
//! Each block takes two plans on each side: a creation that shows its defaults, and an update of
//! all its arguments at once. Where the sides differ, arguments are changed one at a time.

use std::collections::{BTreeSet, VecDeque};
use std::time::Instant;

use underpin_interface::{self as interface, Block, Difference, Fact, Kind, Member, Name, Nesting};

use super::subject::{Plan, Subject};
use super::{PATIENCE, Probed, sample};
use crate::Result;
use crate::value::{Value, overlap};

/// A plan costs the provider as much as the type has members, and a recursive type has thousands.
/// So a type gets this many plans divided by its members.
pub(super) const WORK: usize = 200_000;

type Sides = [Subject; 2];

pub async fn resource(sides: &mut Sides, type_name: &Name, probed: &mut Probed) -> Result<()> {
    let tops = sides.each_ref().map(|side| side.block(type_name));
    let mut plans_left = WORK / size(&tops[1]).max(1);
    let mut blocks = blocks([&tops[0], &tops[1]]);
    // Where an argument's flags changed, its default often did too.
    blocks.sort_by_key(|(path, arguments)| {
        !path.is_empty() && arguments.iter().all(|(_, [old, new])| old == new)
    });
    let mut skipped = BTreeSet::new();
    for (path, arguments) in blocks {
        if plans_left == 0 {
            skipped.insert(dotted(type_name, &path[..path.len().min(1)]) + ".**");
            continue;
        }
        let mut site = Site {
            sides,
            type_name,
            tops: [&tops[0], &tops[1]],
            path,
            probed,
            plans_left: &mut plans_left,
        };
        site.run(&arguments).await?;
    }
    probed.unanswered.extend(skipped);
    Ok(())
}

/// Each block that has arguments on both sides, the nearest to the top first.
fn blocks(tops: [&Block; 2]) -> Vec<(Vec<Name>, Vec<Argument<'_>>)> {
    let (mut found, mut pending) = (Vec::new(), VecDeque::from([(Vec::new(), tops)]));
    while let Some((path, [old, new])) = pending.pop_front() {
        let mut arguments = Vec::new();
        for (name, before) in &old.members {
            let Some(after) = new.members.get(name) else {
                continue;
            };
            let is_engines = path.is_empty() && matches!(&**name, "id" | "timeouts");
            if is_engines || !before.settable() || !after.settable() {
                continue;
            }
            match (before.nested(), after.nested()) {
                (None, None) => arguments.push((name.clone(), [before, after])),
                (Some(a), Some(b)) if ![a.nesting, b.nesting].contains(&Nesting::Map) => {
                    pending.push_back((child(&path, name), [&*a.block, &*b.block]));
                }
                _ => {}
            }
        }
        if !arguments.is_empty() {
            found.push((path, arguments));
        }
    }
    found
}

pub(super) fn size(block: &Block) -> usize {
    let inner = block.members.values().filter_map(Member::nested);
    block.members.len() + inner.map(|it| size(&it.block)).sum::<usize>()
}

pub(super) fn child(path: &[Name], name: &Name) -> Vec<Name> {
    [path, std::slice::from_ref(name)].concat()
}

fn dotted(type_name: &str, path: &[Name]) -> String {
    format!("{type_name}.{}", path.join("."))
}

type Argument<'a> = (Name, [&'a Member; 2]);

/// One block of the type.
struct Site<'a> {
    sides: &'a mut Sides,
    type_name: &'a Name,
    tops: [&'a Block; 2],
    path: Vec<Name>,
    probed: &'a mut Probed,
    plans_left: &'a mut usize,
}

impl Site<'_> {
    async fn run(&mut self, arguments: &[Argument<'_>]) -> Result<()> {
        let configs = self.tops.map(|top| sample::reaching(top, &self.path));
        let created = self.create(&configs).await?;
        if let Some(created) = &created {
            self.defaults(arguments, &configs, created).await?;
        }
        let bases = match &created {
            Some(created) => created.each_ref().map(|it| settled(&it.planned)),
            None => configs.each_ref().map(settled),
        };
        let together = self.update(arguments, &configs, &bases).await?;
        for argument in arguments {
            let path = child(&self.path, &argument.0);
            let mut answer = together.as_ref().map(|plans| replaces(plans, &path));
            // A set is replaced as a whole, so its path does not say which argument did it.
            let is_vague = |plan: &Plan| plan.replaces.iter().any(|it| self.path.starts_with(it));
            let is_vague = together.iter().flatten().any(is_vague);
            if arguments.len() > 1 && (is_vague || answer.is_none_or(|[old, new]| old != new)) {
                let alone = std::slice::from_ref(argument);
                let plans = self.update(alone, &configs, &bases).await?;
                answer = plans.map(|plans| replaces(&plans, &path));
            }
            if let Some([old, new]) = answer
                && old != new
            {
                self.report(&path, Fact::Replaces(new));
            }
            let has_no_default = argument.1.iter().any(|member| member.required);
            match answer.is_some() && (created.is_some() || has_no_default) {
                true => self.probed.answered += 1,
                false => self.probed.unanswered.push(dotted(self.type_name, &path)),
            }
        }
        Ok(())
    }

    fn report(&mut self, path: &[Name], fact: Fact) {
        let subject = interface::Subject::Entry(Kind::Resource, self.type_name.clone());
        (self.probed.differences).push(Difference::new(subject, path, fact));
    }

    async fn defaults(
        &mut self,
        arguments: &[Argument<'_>],
        configs: &[Value; 2],
        created: &[Plan; 2],
    ) -> Result<()> {
        for (name, members) in arguments {
            let path = child(&self.path, name);
            let read = |plans: &[Plan; 2]| plans.each_ref().map(|it| default(&it.planned, &path));
            let [old, new] = read(created);
            // A bool that became a string keeps its default.
            let [before, after] =
                [&old, &new].map(|it| it.as_deref().map(|it| it.trim_matches('"')));
            if before == after || members.iter().any(|member| member.required) {
                continue;
            }
            // A value that the provider draws at random is no default.
            let again = self.create(configs).await?;
            if again.is_some_and(|again| read(&again) == read(created)) {
                let is_secret = members.iter().any(|member| member.sensitive);
                let fact = if is_secret {
                    Fact::SecretDefault
                } else {
                    Fact::Default { old, new }
                };
                self.report(&path, fact);
            }
        }
        Ok(())
    }

    async fn create(&mut self, configs: &[Value; 2]) -> Result<Option<[Plan; 2]>> {
        self.plan(configs.each_ref().map(|it| [&Value::Null, it, it]))
            .await
    }

    /// From one value of each argument to another.
    async fn update(
        &mut self,
        arguments: &[Argument<'_>],
        configs: &[Value; 2],
        bases: &[Value; 2],
    ) -> Result<Option<[Plan; 2]>> {
        let values = [0, 1].map(|side| {
            let with = |start: &Value, variant| {
                let value = |(name, members): &Argument| {
                    (name.clone(), sample::of(name, members[side], variant))
                };
                let values: Vec<_> = arguments.iter().map(value).collect();
                sample::with(start.clone(), &self.path, &values)
            };
            [
                with(&bases[side], 1),
                with(&bases[side], 2),
                with(&configs[side], 2),
            ]
        });
        self.plan(values.each_ref().map(<[Value; 3]>::each_ref))
            .await
    }

    async fn plan(&mut self, [first, second]: [[&Value; 3]; 2]) -> Result<Option<[Plan; 2]>> {
        let Some(left) = self.plans_left.checked_sub(1) else {
            return Ok(None);
        };
        *self.plans_left = left;
        let started = Instant::now();
        let [old, new] = &mut *self.sides;
        let (old, new) = tokio::try_join!(
            old.plan(self.type_name, first),
            new.plan(self.type_name, second)
        )?;
        if started.elapsed() >= PATIENCE {
            // Its other plans would hang as well.
            *self.plans_left = 0;
        }
        Ok(old.zip(new).map(Into::into))
    }
}

/// As a state would have it after the apply.
fn settled(planned: &Value) -> Value {
    let known = |leaf: &Value| match leaf {
        Value::Unknown => Value::Null,
        other => other.clone(),
    };
    let mut state = planned.map_leaves(&known);
    state.set("id", "probe".into());
    state
}

fn replaces(plans: &[Plan; 2], path: &[Name]) -> [bool; 2] {
    (plans.each_ref()).map(|plan| plan.replaces.iter().any(|it| overlap(it, path)))
}

/// As code. The older SDK cannot tell "" or an empty collection from null.
fn default(planned: &Value, path: &[Name]) -> Option<String> {
    let value = *planned.all_at(path).first()?;
    let is_empty = value.is_blank() && value.text().is_none_or(str::is_empty);
    let code = match value {
        Value::String(text) => underpin_hcl::quote(text),
        other => other.to_json().to_string(),
    };
    (value.is_known() && !is_empty).then_some(code)
}
