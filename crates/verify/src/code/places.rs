//! From an address in a plan to a place in the user's files.

use std::path::Path;

use underpin_edit::Span;
use underpin_hcl::{Body, Item};
use underpin_interface::{Kind, Name};
use underpin_terraform::project::{FileId, Module, Project, Resource, ResourceAddr, Site, Sources};

use super::Code;
use crate::Location;

pub struct Places<'a> {
    code: &'a Code,
    projects: Vec<Project<'a>>,
}

impl<'a> Places<'a> {
    pub fn new(code: &'a Code) -> Self {
        Self {
            code,
            projects: code.packages.iter().map(Project::new).collect(),
        }
    }

    /// The argument at `path`, or else the nearest block around it that is written.
    pub fn resource(&self, address: &str, path: &[Name]) -> Option<Location> {
        let (sources, _, resource) = self.find(address)?;
        let mut deepest = resource
            .sites
            .iter()
            .filter_map(|site| Some((site.file, span_at(&site.block.body, path)?)));
        let first = resource.sites.first()?;
        let (file, span) = deepest.next_back().unwrap_or((first.file, first.header()));
        Some(self.location(sources, file, span))
    }

    pub fn output(&self, name: &str) -> Option<Location> {
        let (sources, root) = self.module("")?;
        let (file, value) = root.outputs.get(name)?.attribute("value")?;
        Some(self.location(sources, file, value.span))
    }

    pub fn output_around(&self, at: &Location) -> Option<Name> {
        let (sources, root) = self.module("")?;
        let holds = |site: &Site| {
            sources.file(site.file).path == at.file
                && sources
                    .saved_span(site.file, site.block.span)
                    .contains(at.span)
        };
        root.outputs
            .iter()
            .find(|(_, output)| output.sites.iter().any(holds))
            .map(|(name, _)| name.clone())
    }

    pub fn prevents_destroy(&self, address: &str) -> bool {
        let sites = self
            .find(address)
            .into_iter()
            .flat_map(|(_, _, resource)| &resource.sites);
        let mut flags = sites
            .flat_map(|site| site.block.body.blocks("lifecycle"))
            .filter_map(|block| block.body.attribute("prevent_destroy"));
        flags
            .next_back()
            .is_some_and(|flag| flag.value.as_bool() == Some(true))
    }

    /// The folder of the module that declares an address, and the address of the block in it.
    pub fn declaration(&self, address: &str) -> Option<(&Path, &ResourceAddr)> {
        self.find(address)
            .map(|(_, module, resource)| (module.dir.as_path(), &resource.addr))
    }

    /// A range that the engine gives in a file of the copy.
    pub fn range(&self, file: &Path, span: Span) -> Option<Location> {
        let copied = self.code.root().join(file).canonicalize().ok()?;
        let names = [self.code.copy.original(&copied), copied];
        self.code.packages.iter().find_map(|sources| {
            let file = names.iter().find_map(|name| sources.find(name))?;
            Some(Location {
                span,
                ..self.location(sources, file, Span::default())
            })
        })
    }

    fn location(&self, sources: &Sources, file: FileId, span: Span) -> Location {
        let text = sources.saved_text(file).unwrap_or_default().into();
        Location {
            file: self.code.copy.original(&sources.file(file).path),
            text,
            span: sources.saved_span(file, span),
        }
    }

    fn module(&self, key: &str) -> Option<(&Sources, &Module<'a>)> {
        let (package, id) = *self.code.modules.get(key)?;
        Some((
            self.projects[package].sources,
            self.projects[package].module(id),
        ))
    }

    fn find(&self, address: &str) -> Option<(&Sources, &Module<'a>, &Resource<'a>)> {
        let expr = underpin_hcl::parse_expr(address).ok()?;
        let (first, steps) = expr.as_reference()?;
        let attributes = steps
            .iter()
            .filter(|step| matches!(step.kind, underpin_hcl::StepKind::Attribute(_)));
        let names: Vec<_> = [first]
            .into_iter()
            .chain(attributes.filter_map(|step| step.name()))
            .collect();
        let (mut calls, mut rest) = (Vec::new(), &names[..]);
        while let ["module", call, more @ ..] = rest {
            calls.push(*call);
            rest = more;
        }
        let (kind, type_name, name) = match rest {
            ["data", type_name, name] => (Kind::Data, type_name, name),
            [type_name, name] => (Kind::Resource, type_name, name),
            _ => return None,
        };
        let (sources, module) = self.module(&calls.join("."))?;
        let address = ResourceAddr {
            kind,
            type_name: (*type_name).into(),
            name: (*name).into(),
        };
        Some((sources, module, module.resources.get(&address)?))
    }
}

fn span_at(body: &Body, path: &[Name]) -> Option<Span> {
    let (name, rest) = path.split_first()?;
    let named = body.items.iter().filter_map(|item| match item {
        Item::Attribute(attribute) => {
            (attribute.name.text == *name).then_some((attribute.span, None))
        }
        Item::Block(block) if block.name.text == *name => {
            Some((block.name.span, Some(&block.body)))
        }
        Item::Block(block) if block.name.text == "dynamic" && block.label(0) == Some(name) => {
            Some((
                block.labels[0].span,
                block
                    .body
                    .blocks("content")
                    .next()
                    .map(|content| &content.body),
            ))
        }
        Item::Block(_) => None,
    });
    let named: Vec<_> = named.collect();
    let inner = named.iter().find_map(|(_, body)| span_at((*body)?, rest));
    inner.or(named.first().map(|(span, _)| *span))
}
