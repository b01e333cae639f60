//! Moves the version constraints on a provider.

use std::collections::{BTreeMap, BTreeSet};

use underpin_edit::{Code, Edit, Span};
use underpin_hcl::{Block, ExprKind, quote};
use underpin_interface::{Constraint, Source, Version};

use crate::project::{FileId, Module, ModuleId, Project, Requirement, Role, literal};

const NEW_FILE: &str = "versions.tf";

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ConstraintEdit {
    /// For `Patch::outer`. The file may be one that is not editable.
    Edit {
        file: FileId,
        edit: Edit,
        action: String,
    },
    Create {
        module: ModuleId,
        name: String,
        text: String,
    },
}

/// Makes each constraint on `source` in some modules admit `target`, and nothing below the module's
/// floor. A root among them that uses the provider and has no constraint gets one.
///
/// Apply the edits for one provider before asking for those of the next: both may add one block.
pub(crate) fn move_constraints(
    project: &Project,
    source: &Source,
    target: &Version,
    floors: &BTreeMap<ModuleId, Version>,
) -> Vec<ConstraintEdit> {
    let file = |entry: &Requirement| project.sources.file(entry.file);
    let requirements = project.modules().flat_map(|module| &module.requirements);
    let entries = requirements.filter(|entry| entry.provider == *source);
    // A file that several modules have must come out the same in each.
    let mut by_file = BTreeMap::new();
    for file in entries.clone().map(file) {
        let known = by_file.entry(&file.real).or_insert(None);
        *known = floors.get(&file.module).max(*known);
    }
    let mut edits: Vec<_> = entries
        .filter(|entry| !(file(entry).is_outside && entry.constraint.admits(target)))
        .filter_map(|entry| moved(entry, target, by_file[&file(entry).real]?))
        .collect();
    for &root in project.sources.roots() {
        let module = project.module(root);
        let is_partial = project.sources.unit(root).is_some_and(|it| it.is_partial());
        let needs_one = module.used_providers().any(|used| used == source)
            || project.providers(root).contains(source)
                && project.constraint(root, source).is_any();
        if let Some(floor) = floors.get(&root).filter(|_| needs_one && !is_partial) {
            let constraint = first_constraint(module, target, floor);
            edits.extend(
                Addition {
                    project,
                    module,
                    source,
                    constraint,
                }
                .edits(),
            );
        }
    }
    edits
}

fn moved(entry: &Requirement, target: &Version, floor: &Version) -> Option<ConstraintEdit> {
    let version = entry.version?;
    let old = literal(version)?;
    let new = Constraint::moved(old, target, floor)?;
    Some(ConstraintEdit::Edit {
        file: entry.file,
        edit: Edit::replace(version.span, quote(&new)),
        action: format!("Changes the constraint from `{old}` to `{new}`."),
    })
}

/// A module that others call leaves the upper bound to them.
fn first_constraint(module: &Module, target: &Version, floor: &Version) -> String {
    let operator = if module.callers.is_empty() {
        "~>"
    } else {
        ">="
    };
    let plain = format!("{operator} {}.0", target.major);
    Constraint::moved(&plain, target, floor).unwrap_or(plain)
}

struct Addition<'p, 'a> {
    project: &'p Project<'a>,
    module: &'p Module<'a>,
    source: &'p Source,
    constraint: String,
}

impl Addition<'_, '_> {
    /// Each engine must find the constraint among the files that it reads.
    fn edits(&self) -> Vec<ConstraintEdit> {
        let sources = self.project.sources;
        let files = self.module.files.iter().copied();
        let files = files.filter(|&id| sources.file(id).role.is_configuration());
        let terraform: Vec<_> = files
            .clone()
            .filter(|&id| !sources.file(id).is_tofu())
            .collect();
        let tofu: Vec<_> = files.filter(|&id| !sources.is_shadowed(id)).collect();

        let mut edits = Vec::new();
        let mut edited = BTreeSet::new();
        for view in [terraform, tofu] {
            let has_it = view.iter().any(|file| edited.contains(file))
                || self.entries(&view).any(|entry| entry.version.is_some());
            if view.is_empty() || has_it {
                continue;
            }
            let edit = self.edit_for(&view);
            if let ConstraintEdit::Edit { file, .. } = edit {
                edited.insert(file);
            }
            if !edits.contains(&edit) {
                edits.push(edit);
            }
        }
        edits
    }

    fn entries<'s>(&'s self, files: &'s [FileId]) -> impl Iterator<Item = &'s Requirement<'s>> {
        self.module.requirements.iter().filter(move |entry| {
            entry.provider == *self.source && !entry.overridden && files.contains(&entry.file)
        })
    }

    fn edit_for(&self, files: &[FileId]) -> ConstraintEdit {
        let edit = self
            .in_entry(files)
            .or_else(|| self.in_settings(files))
            .or_else(|| self.at_end(files));
        match edit {
            Some((file, edit)) => ConstraintEdit::Edit {
                file,
                edit,
                action: format!("Adds the constraint `{}`.", self.constraint),
            },
            None => ConstraintEdit::Create {
                module: self.module.id,
                name: self.free_name(),
                text: underpin_hcl::format(&self.settings_block()),
            },
        }
    }

    fn in_entry(&self, files: &[FileId]) -> Option<(FileId, Edit)> {
        let entry = self.entries(files).next()?;
        let object = entry.attribute.value.peel();
        let ExprKind::Object(fields) = &object.kind else {
            return None;
        };
        let text = self.project.text(entry.file);
        let field = format!("version = {}", quote(&self.constraint));
        let inside = Span {
            start: object.span.start + 1,
            end: object.span.end - 1,
        };
        let edit = match fields.last() {
            Some(last) if closing_line(text, inside).is_none() => {
                Edit::insert(last.value.span.end, format!(", {field}"))
            }
            _ => append(text, inside, &(field + "\n")),
        };
        Some((entry.file, edit))
    }

    fn in_settings(&self, files: &[FileId]) -> Option<(FileId, Edit)> {
        let sources = self.project.sources;
        let primary = files
            .iter()
            .filter(|&&id| sources.file(id).role == Role::Primary);
        let settings: Vec<(FileId, &Block)> = primary
            .flat_map(|&id| {
                sources
                    .file(id)
                    .document
                    .body
                    .blocks("terraform")
                    .map(move |block| (id, block))
            })
            .collect();
        // A module may have only one `required_providers`, so the one that is there must serve.
        let existing = settings.iter().find_map(|(id, block)| {
            Some((
                *id,
                block.body.blocks("required_providers").next()?,
                self.entry(),
            ))
        });
        let (file, block, lines) = existing.or_else(|| {
            let (id, block) = settings.iter().find(|(id, _)| self.is_own(*id))?;
            let gap = if block.body.items.is_empty() {
                ""
            } else {
                "\n"
            };
            Some((*id, *block, format!("{gap}{}", self.providers_block())))
        })?;
        Some((
            file,
            append(self.project.text(file), block.body.span, &lines),
        ))
    }

    fn at_end(&self, files: &[FileId]) -> Option<(FileId, Edit)> {
        let file = self.project.sources.find(&self.module.dir.join(NEW_FILE))?;
        let text = self.project.text(file);
        let gap = match text.chars().next_back() {
            None => "",
            Some('\n') => "\n",
            Some(_) => "\n\n",
        };
        let edit = Edit::insert(text.len() as u32, format!("{gap}{}", self.settings_block()));
        (files.contains(&file) && self.is_own(file)).then_some((file, edit))
    }

    /// Whether the file is this module's alone to edit.
    fn is_own(&self, id: FileId) -> bool {
        let file = self.project.sources.file(id);
        file.editable && file.real == file.path
    }

    fn free_name(&self) -> String {
        let numbered = (2..).map(|number| format!("versions_{number}.tf"));
        let is_free = |name: &String| {
            self.project
                .sources
                .find(&self.module.dir.join(name))
                .is_none()
        };
        let mut names = std::iter::once(NEW_FILE.to_owned()).chain(numbered);
        names
            .find(is_free)
            .expect("a folder has fewer files than there are numbers")
    }

    fn entry(&self) -> String {
        let (namespace, name) = (self.source.namespace(), self.source.name());
        let is_taken = self
            .module
            .used_providers()
            .any(|used| used != self.source && self.module.provider(name).as_ref() == Some(used));
        let local_name = match self.module.local_name(self.source) {
            Some(declared) => declared.to_string(),
            None if is_taken => format!("{namespace}-{name}"),
            None => name.to_owned(),
        };
        let (source, version) = (quote(&self.source.to_string()), quote(&self.constraint));
        format!("{local_name} = {{\nsource = {source}\nversion = {version}\n}}\n")
    }

    fn providers_block(&self) -> String {
        format!("required_providers {{\n{}}}\n", self.entry())
    }

    fn settings_block(&self) -> String {
        format!("terraform {{\n{}}}\n", self.providers_block())
    }
}

/// Where the line of the closing brace starts, if the brace is the first thing on it.
fn closing_line(text: &str, inside: Span) -> Option<u32> {
    let before = inside.text(text).trim_end_matches([' ', '\t']);
    before
        .ends_with('\n')
        .then_some(inside.start + before.len() as u32)
}

/// Adds lines at the end of what two braces hold. Braces on one line are opened up.
pub(crate) fn append(text: &str, inside: Span, lines: &str) -> Edit {
    if let Some(offset) = closing_line(text, inside) {
        return Edit::insert(offset, lines);
    }
    let held = inside.text(text);
    let start = inside.end as usize - held.trim_start().len();
    let kept = Span::new(start, start + held.trim().len());
    let mut code = Code::from("\n");
    if !kept.is_empty() {
        code.push(kept).push("\n");
    }
    Edit::replace(inside, code.then(lines))
}

#[cfg(test)]
mod tests;
