//! Turns what flows where into edits, or into findings where an edit would be a guess.

mod escapes;
mod fields;
mod inputs;
mod names;
mod options;
mod reads;

use std::collections::HashSet;

use underpin_edit::{Code, Edit, Outcome, Span};

use super::api::{Api, Break, MemberId};
use super::flow::Flow;
use super::language::Shape;
use super::tree::{File, Id, Key, Program, Style};
use crate::rules::{Advice, Effect, Property, Reshape, Type};

/// Which side of a hop the code is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Age {
    Old,
    /// It may have been rewritten before, so what looks done is left alone.
    Claimed,
    /// Only names that are gone can be wrong.
    New,
}

#[derive(Debug)]
pub struct Site {
    pub file: usize,
    pub span: Span,
    pub rule: String,
    pub problem: String,
    pub outcome: Outcome,
    pub edits: Vec<Edit>,
    /// Whether it would be wrong if the code were already written for the new version.
    pub needs_age: bool,
}

struct Finder<'a> {
    program: &'a Program<'a>,
    api: &'a Api<'a>,
    flow: &'a Flow,
    age: Age,
    sites: Vec<Site>,
    /// Reads that go straight into an input which changed in the same way.
    chained: HashSet<Id>,
}

/// The rule that a site falls under.
#[derive(Clone)]
struct Cause<'a> {
    rule: String,
    advice: &'a Advice,
}

pub fn find(
    program: &Program,
    api: &Api,
    flow: &Flow,
    age: Age,
    unread: &[(usize, Span)],
) -> Vec<Site> {
    let mut finder = Finder {
        program,
        api,
        flow,
        age,
        sites: Vec::new(),
        chained: HashSet::new(),
    };
    let demands = finder.demands();
    let fields = finder.fields(&demands);
    finder.find_chains(&fields);
    // Of two edits to one range, the later wraps the earlier.
    finder.reads();
    fields.iter().for_each(|field| finder.rewrite(field));
    finder.names();
    finder.options();
    if age != Age::New {
        finder.unfollowed(&demands);
        finder.escapes(&demands);
        finder.tokens();
    }
    // The syntax error may be in the very import that would link the file.
    let matters = |file: &File| file.is_linked || file.text.contains("pulumi");
    for &(file, span) in unread.iter().filter(|it| matters(&program.files[it.0])) {
        finder.leave_alone(file, span);
    }
    finder.sites
}

impl<'a> Finder<'a> {
    fn applies(&self, effect: &Effect) -> bool {
        match effect {
            _ if self.age != Age::New => true,
            Effect::Carried { name, .. } | Effect::Converted { name, .. } => name.is_some(),
            _ => *effect == Effect::Manual,
        }
    }

    fn cause(&self, (member, name, property): Break<'a>) -> Option<(Cause<'a>, &'a Effect)> {
        let change = property.change.as_ref()?;
        let cause = Cause {
            rule: (self.api.rules).rule_id(self.api.token(member), Some(name)),
            advice: &change.advice,
        };
        Some((cause, &change.effect)).filter(|_| self.applies(&change.effect))
    }

    fn member_cause(&self, member: MemberId, advice: &'a Advice) -> Cause<'a> {
        Cause {
            rule: self.api.rules.rule_id(self.api.token(member), None),
            advice,
        }
    }

    fn push(&mut self, at: (Id, Span), cause: &Cause, outcome: Outcome) -> &mut Site {
        self.sites.push_mut(Site {
            file: self.program.nodes[at.0.0].file,
            span: at.1,
            rule: cause.rule.clone(),
            problem: cause.advice.why.clone(),
            outcome,
            edits: Vec::new(),
            needs_age: false,
        })
    }

    fn fix(
        &mut self,
        at: (Id, Span),
        cause: &Cause,
        action: String,
        edits: Vec<Edit>,
    ) -> &mut Site {
        let notable = false;
        let site = self.push(at, cause, Outcome::Fixed { action, notable });
        site.edits = edits;
        site
    }

    /// The rule itself asks for a person.
    fn manual(&mut self, at: (Id, Span), cause: &Cause, invalid: bool) {
        let next = cause.advice.next.as_deref();
        let next = next.unwrap_or("Change the code here by hand.").to_owned();
        self.push(at, cause, Outcome::Manual { next, invalid });
    }

    /// The rule could not be applied, for the reason that `obstacle` gives.
    fn blocked(&mut self, at: (Id, Span), cause: &Cause, obstacle: &str, next: &str) {
        let next = match &cause.advice.next {
            Some(more) => format!("{next} {more}"),
            None => next.to_owned(),
        };
        let invalid = false;
        let site = self.push(at, cause, Outcome::Manual { next, invalid });
        site.problem = format!("{} {obstacle}", site.problem);
    }

    fn note(&mut self, at: (Id, Span), cause: &Cause) {
        let next = cause.advice.next.clone();
        self.push(at, cause, Outcome::Note { next });
    }

    fn whole(&self, id: Id) -> (Id, Span) {
        (id, self.program.span(id))
    }

    /// A new name as the old one was spelled: Python's dictionaries take two spellings.
    fn spell(&self, key: &Key, old: &str, new: &str) -> String {
        match self.api.dialect.spell(old) == key.text {
            true => self.api.dialect.spell(new),
            false => new.to_owned(),
        }
    }

    fn shape(&self, at: Id, property: &Property, plain: bool) -> Shape<'a> {
        let item = match (property.reshape(), &property.holds) {
            (Some(Reshape::ToItem), Type::List(item)) => item,
            (_, holds) => holds,
        };
        Shape {
            program: self.program,
            file: self.program.file(at),
            span: self.program.span(at),
            item: self.api.renamed(item),
            optional: property.optional,
            plain,
        }
    }

    /// A tree that the grammar had to repair may be wrong anywhere.
    fn leave_alone(&mut self, file: usize, span: Span) {
        for site in self.sites.iter_mut().filter(|site| site.file == file) {
            if let Outcome::Fixed { action, .. } = &site.outcome {
                let next = format!("Make this edit by hand: {action}");
                let invalid = false;
                site.outcome = Outcome::Manual { next, invalid };
                site.edits.clear();
            }
        }
        self.sites.push(Site {
            file,
            span,
            rule: "pulumi/syntax".to_owned(),
            problem: "This syntax is not known, so the file is not rewritten, and uses of the \
                      package in it may have been missed."
                .to_owned(),
            outcome: Outcome::Manual {
                next: "Go through the file by hand, or restore the old version, write this in \
                       another way and run again."
                    .to_owned(),
                invalid: false,
            },
            edits: Vec::new(),
            needs_age: false,
        });
    }
}

/// Gives a key another name, and keeps that of any variable which it also names.
fn rename(key: &Key, name: &str) -> Edit {
    let code = match key.style {
        Style::Shorthand => Code::from(format!("{name}: ")).then(key.span),
        Style::Imported => Code::from(format!("{name} as ")).then(key.span),
        _ => name.into(),
    };
    Edit::replace(key.span, code)
}

fn is_breaking(effect: &Effect) -> bool {
    *effect != Effect::Note
}
