//! The `terraform` block: the engine's version, and each provider's source, version and aliases.

use std::collections::{BTreeMap, BTreeSet};

use underpin_edit::{Edit, Outcome, Span};
use underpin_hcl::{Attribute, ExprKind, quote};
use underpin_interface::{Constraint, Source, Version};

use super::native;
use crate::Request;
use crate::constraints::append;
use crate::language::plan::{Start, given};
use crate::language::providers::{Era, address};
use crate::language::{Changes, PROVIDER, Plan, fixed, found, refused};
use crate::project::{FileId, Module, Project, Role, Site, literal, provider_reference};

const NEW_FILE: &str = "versions.tf";

/// An entry of `required_providers` in the making.
#[derive(Default)]
struct Entry<'a> {
    versions: Vec<String>,
    aliases: BTreeSet<String>,
    /// Where the module first names the provider.
    first: Option<(FileId, Span)>,
    written: Option<(FileId, &'a Attribute)>,
}

pub(crate) fn requirements(project: &Project, plan: &Plan, request: &Request) -> Changes {
    let mut changes = Changes::default();
    for (&id, &start) in &plan.modules {
        Step {
            project,
            plan,
            request,
            module: project.module(id),
            start,
            changes: &mut changes,
        }
        .run();
    }
    changes
}

struct Step<'s, 'a> {
    project: &'s Project<'a>,
    plan: &'s Plan,
    request: &'s Request<'s>,
    module: &'s Module<'a>,
    start: Start,
    changes: &'s mut Changes,
}

impl<'a> Step<'_, 'a> {
    fn run(&mut self) {
        let sources = self.project.sources;
        let blocks = self.module.files.iter().flat_map(|&file| {
            sources
                .file(file)
                .document
                .body
                .blocks("terraform")
                .map(move |block| Site { file, block })
        });
        let settings: Vec<Site> = blocks
            .filter(|site| sources.file(site.file).role.is_configuration())
            .collect();
        let mut lines = self.engine_version(&settings);
        let required = settings.iter().find_map(|site| {
            Some(Site {
                block: site.block.body.blocks("required_providers").next()?,
                ..*site
            })
        });
        if required.is_none_or(|site| self.is_plain(site.file)) {
            let entries = self.entries(required);
            let entries: String = entries
                .into_iter()
                .filter_map(|(name, entry)| self.write(&name, entry))
                .collect();
            match required {
                _ if entries.is_empty() => {}
                Some(site) => self.add(site, &entries),
                None => lines += &format!("\nrequired_providers {{\n{entries}}}\n"),
            }
        }
        if lines.is_empty() {
            return;
        }
        let is_own = |file: FileId| {
            self.is_plain(file) && sources.file(file).real == sources.file(file).path
        };
        let block = format!("terraform {{\n{}}}\n", lines.trim_start());
        let existing = sources.find(&self.module.dir.join(NEW_FILE));
        match (settings.iter().find(|site| is_own(site.file)), existing) {
            (Some(&site), _) => self.add(
                site,
                if site.block.body.items.is_empty() {
                    lines.trim_start()
                } else {
                    &lines
                },
            ),
            (None, Some(file)) if is_own(file) => self.changes.edit(
                file,
                Edit::insert(self.project.text(file).len() as u32, format!("\n{block}")),
            ),
            (None, _) => {
                let name = if existing.is_some() {
                    "versions_required.tf"
                } else {
                    NEW_FILE
                };
                self.changes.created.push((
                    self.module.id,
                    name.into(),
                    underpin_hcl::format(&block),
                ));
            }
        }
    }

    /// Whether a file is one that these steps edit.
    fn is_plain(&self, id: FileId) -> bool {
        let file = self.project.sources.file(id);
        file.role == Role::Primary && file.json.is_none() && file.editable && !file.is_tofu()
    }

    fn add(&mut self, site: Site, lines: &str) {
        let edit = append(self.project.text(site.file), site.block.body.span, lines);
        let patch = self.changes.patches.entry(site.file).or_default();
        // Braces on one line are opened up around what they hold, with the edits to that.
        let (inside, outside) = std::mem::take(&mut patch.outer)
            .into_iter()
            .partition(|other| !edit.span.is_empty() && edit.span.contains(other.span));
        patch.outer = outside;
        patch.inner.extend::<Vec<_>>(inside);
        patch.outer.push(edit);
    }

    fn fix(&mut self, file: FileId, span: Span, problem: &str, action: &str) {
        self.changes.found.push(found(
            PROVIDER,
            "0.13",
            file,
            span,
            problem.into(),
            fixed(action),
        ));
    }

    /// Moves `required_version`, or gives the line that adds it.
    fn engine_version(&mut self, settings: &[Site]) -> String {
        let floor = Version::new(1, 0, 0);
        let stated: Vec<_> = settings
            .iter()
            .filter_map(|site| {
                Some((
                    site.file,
                    &site.block.body.attribute("required_version")?.value,
                ))
            })
            .collect();
        for &(file, value) in &stated {
            let (Some(old), problem) = (
                literal(value),
                format!(
                    "The code is to run on {} {}.",
                    self.plan.engine.title(),
                    self.plan.to
                ),
            ) else {
                continue;
            };
            let Some(new) = Constraint::moved_for_engine(old, &self.plan.to, &floor) else {
                continue;
            };
            let action = format!("Changes the constraint from `{old}` to `{new}`.");
            let outcome = match self.project.sources.file(file).json {
                Some(_) => refused(&format!("Change it to `{new}`.")),
                None => {
                    self.changes
                        .edit(file, Edit::replace(value.span, quote(&new)));
                    fixed(&action)
                }
            };
            self.changes.found.push(crate::rewrite::Found {
                since: None,
                ..found("version", "1.0", file, value.span, problem, outcome)
            });
        }
        // It also tells a second run that this module has been translated.
        if stated.is_empty() && self.start == Start::V0_11 {
            "required_version = \">= 1.0\"\n".into()
        } else {
            String::new()
        }
    }

    /// By local name, with what moves out of the `provider` blocks.
    fn entries(&mut self, required: Option<Site<'a>>) -> BTreeMap<String, Entry<'a>> {
        let mut entries: BTreeMap<String, Entry> = BTreeMap::new();
        for (site, attribute) in required
            .iter()
            .flat_map(|site| site.block.body.attributes().map(move |it| (site, it)))
        {
            entries
                .entry(attribute.name.text.to_string())
                .or_default()
                .written = Some((site.file, attribute));
        }
        for (file, text) in native(self.project, self.module) {
            for block in text.document.body.all_blocks() {
                let Some(first) = block.labels.first() else {
                    continue;
                };
                let chosen = block
                    .body
                    .attribute("provider")
                    .and_then(|it| provider_reference(&it.value));
                let (name, alias) = match &*block.name.text {
                    "provider" => (&*first.text, None),
                    "resource" | "data" => {
                        chosen.unwrap_or((first.text.split('_').next().unwrap_or_default(), None))
                    }
                    _ => continue,
                };
                let entry = entries.entry(name.into()).or_default();
                entry.first.get_or_insert((file, first.span));
                if block.name.text == "provider" {
                    self.provider_block(Site { file, block }, entry);
                } else if let Some(alias) = alias.filter(|&alias| {
                    !self.module.providers.iter().any(|it| {
                        it.site.block.label(0) == Some(name) && it.alias.as_deref() == Some(alias)
                    })
                }) {
                    self.inherited(name, alias, (file, first.span), entry);
                }
            }
        }
        // A root bounds the providers of its modules too.
        if self.plan.roots.get(&self.module.id) == Some(&Start::V0_11) {
            for source in self.project.providers(self.module.id) {
                if let Some(bound) = self.bound(&source) {
                    entries
                        .entry(source.name().into())
                        .or_default()
                        .versions
                        .push(bound);
                }
            }
        }
        entries.remove("terraform");
        entries
    }

    /// 0.11 could not start the later majors, so it needed no bound to keep them out.
    fn bound(&self, source: &Source) -> Option<String> {
        let constraint = self.project.constraint(self.module.id, source);
        let era = Era::of(source)?;
        constraint.lowest_in(&era.end(), None)?;
        constraint.lowest_in(&Version::default(), Some(&era.end()))?;
        let major =
            given(self.request.from, source).map_or(era.last_major, |spec| spec.lowest().major);
        Some(if constraint.is_any() {
            format!("~> {major}.0")
        } else {
            format!("< {}.0", era.end().major)
        })
    }

    fn provider_block(&mut self, Site { file, block }: Site, entry: &mut Entry) {
        let is_overridden = self
            .module
            .providers
            .iter()
            .any(|it| it.site.block.label(0) == block.label(0) && !self.is_plain(it.site.file));
        if is_overridden
            || entry
                .written
                .is_some_and(|(_, it)| matches!(it.value.kind, ExprKind::Object(_)))
        {
            return;
        }
        let version = block.body.attribute("version");
        entry
            .versions
            .extend(version.and_then(|it| literal(&it.value)).map(String::from));
        let name = block.label(0).unwrap_or_default();
        let alias = block
            .body
            .attribute("alias")
            .and_then(|it| it.value.as_str());
        let is_empty =
            block.body.items.len() == usize::from(version.is_some()) + usize::from(alias.is_some());
        let is_proxy = is_empty
            && !self.module.callers.is_empty()
            && !self.plan.roots.contains_key(&self.module.id);
        if is_proxy && alias.is_none_or(|alias| self.is_passed(name, alias)) {
            entry
                .aliases
                .extend(alias.map(|alias| format!("{name}.{alias}")));
            self.remove(file, block.span);
            self.fix(
                file,
                block.name.span,
                "An empty `provider` block no longer asks the caller for a configuration.",
                "Declares that in `required_providers`.",
            );
        } else if let Some(version) = version {
            self.remove(file, version.span);
            self.fix(
                file,
                version.span,
                "A provider's version now belongs in `required_providers`.",
                "Moves it there.",
            );
        }
    }

    /// Deletes a span with its lines, but for the comments there.
    fn remove(&mut self, file: FileId, span: Span) {
        let file_text = self.project.text(file);
        let comments = self
            .project
            .sources
            .file(file)
            .document
            .comments
            .iter()
            .filter(|comment| span.contains(**comment));
        let kept: String = comments
            .flat_map(|comment| [comment.text(file_text), "\n"])
            .collect();
        let mut lines = span.lines(file_text);
        if lines.text(file_text).trim() != span.text(file_text) {
            return self.changes.edit(file, Edit::replace(span, kept));
        }
        let (before, after) = (
            file_text[..lines.start as usize].lines().next_back(),
            file_text[lines.end as usize..].split_inclusive('\n').next(),
        );
        let follows_gap =
            before.is_none_or(|line| line.trim().is_empty() || line.trim_end().ends_with('{'));
        lines.end += after
            .filter(|line| line.trim().is_empty() && follows_gap && kept.is_empty())
            .map_or(0, str::len) as u32;
        self.changes.edit(file, Edit::replace(lines, kept));
    }

    /// Whether every call of the module hands it that configuration.
    fn is_passed(&self, name: &str, alias: &str) -> bool {
        self.module.callers.iter().all(|(caller, call)| {
            let passed = self.project.module(*caller).calls[call].attribute("providers");
            let Some(ExprKind::Object(fields)) = passed.map(|(_, it)| &it.value.kind) else {
                return false;
            };
            fields
                .iter()
                .any(|field| provider_reference(&field.key) == Some((name, Some(alias))))
        })
    }

    /// An alias that the module uses, and has no block for.
    fn inherited(
        &mut self,
        name: &str,
        alias: &str,
        (file, span): (FileId, Span),
        entry: &mut Entry,
    ) {
        if self.module.callers.is_empty()
            || entry
                .written
                .is_some_and(|(_, it)| matches!(it.value.kind, ExprKind::Object(_)))
        {
            return;
        }
        if entry.aliases.insert(format!("{name}.{alias}")) && !self.is_passed(name, alias) {
            let next = format!(
                "In each call of this module, set `providers` to every configuration that it uses, with `{name}.{alias} = {name}.{alias}` among them."
            );
            self.changes.found.push(found(
                PROVIDER,
                "0.13",
                file,
                span,
                format!("A module no longer inherits `{name}.{alias}` from its caller."),
                refused(&next),
            ));
        }
    }

    /// Rewrites the entry that is there, or gives the lines of a new one.
    fn write(&mut self, name: &str, mut entry: Entry) -> Option<String> {
        let old = entry.written.map(|(_, it)| literal(&it.value));
        let source = address(&self.module.provider(name)?, self.request.catalog);
        let says_nothing =
            entry.versions.is_empty() && entry.aliases.is_empty() && self.start == Start::Addressed;
        if old == Some(None) || old.is_none() && says_nothing {
            return None;
        }
        let place = entry
            .written
            .map(|(file, it)| (file, it.name.span))
            .or(entry.first);
        if let Some((file, span)) = place {
            let outcome = match source {
                Some(_) => fixed("Adds its entry to `required_providers`."),
                None => Outcome::Manual {
                    next: format!(
                        "Set `source` in the entry for `{name}` in `required_providers`. Its page in the registry has the address."
                    ),
                    invalid: false,
                },
            };
            self.changes.found.push(found(
                PROVIDER,
                "0.13",
                file,
                span,
                format!("The provider `{name}` now needs its source."),
                outcome,
            ));
        }
        entry.versions.splice(0..0, old.flatten().map(String::from));
        let mut seen = BTreeSet::new();
        entry
            .versions
            .retain(|version| seen.insert(version.clone()));
        let aliases: Vec<String> = entry.aliases.into_iter().collect();
        let fields = [
            source.map(|source| format!("source = {}\n", quote(&source))),
            (!entry.versions.is_empty())
                .then(|| format!("version = {}\n", quote(&entry.versions.join(", ")))),
            (!aliases.is_empty())
                .then(|| format!("configuration_aliases = [{}]\n", aliases.join(", "))),
        ];
        let value = format!("{{\n{}}}", fields.into_iter().flatten().collect::<String>());
        match entry.written {
            Some((file, written)) => self
                .changes
                .edit(file, Edit::replace(written.value.span, value)),
            None => return Some(format!("{name} = {value}\n")),
        }
        None
    }
}
