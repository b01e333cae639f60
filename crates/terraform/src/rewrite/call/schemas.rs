//! The two interfaces of a module, as far as a hop's rules and its calls name their members.

use std::sync::Arc;

use underpin_hcl::Name;
use underpin_interface::{
    Block, Entry, Form, Kind, Member, Nested, Nesting, Provider, Schema, Source, Syntax, Type,
};
use underpin_rules::{On, Op, Part, Rule};

use super::CallHop;
use crate::project::Call;

pub(super) fn of<'c>(
    step: &CallHop,
    calls: impl Iterator<Item = &'c Call<'c>>,
) -> (Schema, Schema) {
    let sites = calls.flat_map(|call| &call.sites);
    let written = sites.flat_map(|site| site.block.body.attributes());
    let inputs = blocks(&step.inputs, written.map(|input| &input.name.text));
    let outputs = blocks(&step.outputs, [].into_iter());
    let source: Source = step.source.name().parse().expect("a name is a source");
    let schema = |inputs, outputs| {
        let entry = |(part, block): (Part, Block)| {
            (
                (Kind::Resource, part.type_name().into()),
                Entry {
                    version: 0,
                    block: Arc::new(block),
                },
            )
        };
        let entries = [(Part::Inputs, inputs), (Part::Outputs, outputs)]
            .map(entry)
            .into();
        Schema::new(
            &source,
            &step.release,
            Provider {
                entries,
                ..Provider::default()
            },
        )
    };
    (schema(inputs.0, outputs.0), schema(inputs.1, outputs.1))
}

fn blocks<'n>(rules: &[&'n Rule], written: impl Iterator<Item = &'n Name>) -> (Block, Block) {
    let mut old = Block::default();
    for name in written.chain(rules.iter().filter_map(|rule| rule.path.first())) {
        add(&mut old, std::slice::from_ref(name));
    }
    let mut new = old.clone();
    let top = rules.iter().filter(|rule| rule.path.len() == 1);
    for rule in top.clone().filter(|rule| removes(rule)) {
        new.members.remove(&rule.path[0]);
    }
    for rule in top {
        if let Op::Move(step) = &rule.op {
            add(&mut new, &step.to);
        }
    }
    (old, new)
}

/// A `manual` with no guard that the engine would catch can only be about a member that is gone.
fn removes(rule: &Rule) -> bool {
    match rule.op {
        Op::Move(_) | Op::Drop => true,
        Op::Manual { on } => on != On::Unset && rule.when.is_none() && !rule.silent,
        _ => false,
    }
}

/// Adds a value of any type, inside an object for each name on the way.
fn add(block: &mut Block, path: &[Name]) {
    let Some((name, below)) = path.split_first() else {
        return;
    };
    let member = block.members.entry(name.clone()).or_insert(Member {
        form: Form::Value(Type::Dynamic),
        required: false,
        optional: true,
        computed: false,
        sensitive: false,
        deprecated: false,
        write_only: false,
    });
    if !below.is_empty() {
        let mut inner = member
            .nested()
            .map(|nested| (*nested.block).clone())
            .unwrap_or_default();
        add(&mut inner, below);
        member.form = Form::Nested(Nested {
            syntax: Syntax::NestedAttribute,
            nesting: Nesting::Single,
            min_items: 0,
            max_items: None,
            block: Arc::new(inner),
        });
    }
}
