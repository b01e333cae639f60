//! Drafts the Go with which a bridged provider converts old state itself.

use std::collections::BTreeSet;
use std::fmt::Write;

use underpin_syntax::go::quote;

use crate::Token;
use crate::rules::{Effect, Kind, Member, Reshape, Rules, Type};

/// Shared types can lead to one property by more paths than anybody would read.
const MOST_STEPS: usize = 2000;

const HELPERS: &str = include_str!("transform.go.txt");

/// One function for each of `resources`, in a map by type.
pub fn draft(rules: &Rules, resources: &BTreeSet<&str>) -> String {
    let mut code = String::from(
        "// Set each as the TransformFromState of its resource.\n\
         var stateTransforms = map[string]tfbridge.PropertyTransform{\n",
    );
    for resource in resources {
        let mut drafter = Drafter {
            rules,
            path: Vec::new(),
            within: Vec::new(),
            steps: 0,
            lines: Vec::new(),
        };
        if let Some(member) = rules.member(Kind::Resource, &Token::new(*resource)) {
            drafter.member(member);
        }
        if drafter.steps > MOST_STEPS {
            drafter
                .lines
                .push("// REVIEW: there are more paths than these.".into());
        }
        _ = writeln!(
            code,
            "\t{}: transform(func(state resource.PropertyValue) {{",
            quote(resource)
        );
        code.extend(drafter.lines.iter().map(|line| format!("\t\t{line}\n")));
        code += "\t}),\n";
    }
    code + "}\n\n" + HELPERS
}

struct Drafter<'a> {
    rules: &'a Rules,
    path: Vec<&'a str>,
    within: Vec<&'a Token>,
    steps: usize,
    lines: Vec<String>,
}

impl<'a> Drafter<'a> {
    /// The inside of a property comes first, while the path to it still has its old names.
    fn member(&mut self, member: &'a Member) {
        for (name, property) in &member.outputs {
            self.steps += 1;
            if self.steps > MOST_STEPS {
                return;
            }
            let depth = self.path.len();
            self.path.push(name);
            let path = Vec::from_iter(self.path.iter().map(|it| quote(it))).join(", ");
            let mut holds = &property.holds;
            while let Type::List(inner) | Type::Map(inner) = holds {
                self.path
                    .extend(matches!(holds, Type::Map(_)).then_some("*"));
                holds = inner;
            }
            match holds.object().zip(self.rules.inside(property)) {
                Some((token, _)) if self.within.contains(&token) => {
                    self.lines.push(format!(
                        "// REVIEW: the same again, at any depth, in {path}."
                    ));
                }
                Some((token, inner)) => {
                    self.within.push(token);
                    self.member(inner);
                    self.within.pop();
                }
                None => {}
            }
            self.path.truncate(depth);
            let new_name = quote(property.new_name().unwrap_or(name));
            self.lines
                .extend(match (property.reshape(), property.effect()) {
                    (Some(Reshape::ToList), _) => {
                        Some(format!("carry(state, toList, {new_name}, {path})"))
                    }
                    (Some(Reshape::ToItem), _) => {
                        Some(format!("carry(state, toItem, {new_name}, {path})"))
                    }
                    (_, Some(Effect::Changed)) => {
                        Some(format!("// REVIEW: convert {path} to its new type."))
                    }
                    _ => None,
                });
        }
    }
}
