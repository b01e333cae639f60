//! Keeps the mocks of test files applying to what they stand for.

use std::collections::BTreeSet;

use underpin_edit::Edit;
use underpin_hcl::{Block, Body, ExprKind, Name, quote};
use underpin_interface::Kind;
use underpin_rules::Op;

use super::Rewriter;
use super::hop::{fixed, manual};
use crate::eval::resource_named;
use crate::project::{FileId, ModuleId, Role};

/// The type that a block mocks or overrides.
fn mocked(block: &Block) -> Option<(Kind, Name)> {
    match block.name.text.as_str() {
        "mock_resource" => Some((Kind::Resource, block.label(0)?.into())),
        "mock_data" => Some((Kind::Data, block.label(0)?.into())),
        "override_resource" | "override_data" => {
            let (first, steps) = block.body.attribute("target")?.value.as_reference()?;
            resource_named(first, steps).map(|(addr, _)| (addr.kind, addr.type_name))
        }
        _ => None,
    }
}

impl Rewriter<'_> {
    pub(super) fn mocks(&mut self, modules: &BTreeSet<ModuleId>) {
        let files = self.facts.project.sources.files();
        for (id, file) in
            files.filter(|(_, file)| file.role == Role::Test && modules.contains(&file.module))
        {
            self.mocks_in(id, &file.document.body);
        }
    }

    fn mocks_in(&mut self, file: FileId, body: &Body) {
        for block in body.all_blocks() {
            let Some((kind, name)) = mocked(block) else {
                self.mocks_in(file, &block.body);
                continue;
            };
            let fates = self
                .fates
                .iter()
                .filter(|((_, addr), _)| addr.kind == kind && addr.type_name == name);
            let retyped: Option<Vec<_>> = fates.map(|(_, fate)| fate.retyped).collect();
            let retyped = retyped.and_then(|all| all.first().copied());
            if let (Some(rule), Some(label)) = (retyped, block.labels.first())
                && let Op::Retype(retype) = &rule.op
            {
                self.out
                    .edit_blocks(file, [Edit::replace(label.span, quote(&retype.to))]);
                let problem = format!("`{name}` gives way to `{}`.", retype.to);
                self.out.found.push(self.hop.found(
                    rule,
                    (file, label.span),
                    problem,
                    fixed("Mocks the new type."),
                ));
            }
            let rules = self.hop.rules(kind, &name);
            let values = ["defaults", "values"]
                .into_iter()
                .filter_map(|name| block.body.attribute(name));
            for values in values {
                let ExprKind::Object(fields) = &values.value.kind else {
                    continue;
                };
                for field in fields {
                    let path = [Name::from(field.key.as_str().unwrap_or_default())];
                    let changes = rules
                        .on(&path)
                        .find(|rule| matches!(rule.op, Op::Move(_) | Op::Meaning { .. }));
                    if let Some(rule) = changes {
                        let problem = format!("`{}` is now read under another name.", path[0]);
                        let next = manual("Mock the attribute that the code reads now.", false);
                        let found = self.hop.found(rule, (file, field.key.span), problem, next);
                        self.out.found.push(super::Found {
                            silent: true,
                            ..found
                        });
                    }
                }
            }
        }
    }
}
