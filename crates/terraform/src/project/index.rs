//! Gathers a module's declarations from its files, as the engines merge them.

use std::collections::BTreeMap;

use underpin_edit::Span;
use underpin_hcl::{Expr, Name};
use underpin_interface::{Kind, Source, Type};

use super::module::{
    Call, Module, Output, ProviderConfig, Resource, ResourceAddr, Site, Variable, merged,
};
use super::requirements::Slot;
use super::{FileId, ModuleId, Role, Sources, variable_type};
use crate::Error;

pub(super) struct Indexer<'a, 'e> {
    pub sources: &'a Sources,
    pub module: Module<'a>,
    errors: &'e mut Vec<Error>,
}

#[derive(Default)]
struct Blocks<'a> {
    resources: BTreeMap<ResourceAddr, Vec<Site<'a>>>,
    /// By the block's keyword and its label.
    named: BTreeMap<(&'a str, &'a Name), Vec<Site<'a>>>,
}

pub(super) fn index<'a>(sources: &'a Sources, id: ModuleId, errors: &mut Vec<Error>) -> Module<'a> {
    let mut files = sources.module(id).files.clone();
    files.sort_by_key(|&file| {
        let file = sources.file(file);
        (
            file.role,
            file.role == Role::Primary && file.is_tofu(),
            file.path.as_os_str(),
        )
    });
    let module = Module {
        id,
        dir: sources.dir(id).to_owned(),
        files: files.clone(),
        resources: BTreeMap::new(),
        calls: BTreeMap::new(),
        variables: BTreeMap::new(),
        outputs: BTreeMap::new(),
        locals: BTreeMap::new(),
        providers: Vec::new(),
        requirements: Vec::new(),
        engine_constraints: Vec::new(),
        callers: Vec::new(),
        local_names: BTreeMap::new(),
    };
    let mut indexer = Indexer {
        sources,
        module,
        errors,
    };
    let sites = files.iter().flat_map(|&file| {
        let blocks = sources.file(file).document.body.all_blocks();
        blocks.map(move |block| Site { file, block })
    });
    // Settings come first, since they say what the local names of providers stand for.
    for site in sites.clone() {
        if site.block.name.text == "terraform" && sources.file(site.file).role.is_configuration() {
            indexer.settings(site);
        }
    }
    let mut blocks = Blocks::default();
    sites.for_each(|site| indexer.block(site, &mut blocks));
    indexer.declare(blocks);
    indexer.module
}

impl<'a> Indexer<'a, '_> {
    pub fn fail(&mut self, file: FileId, span: Span, error: Error) {
        let place = self
            .sources
            .file(file)
            .place(self.sources.saved_span(file, span));
        self.errors.push(error.at(place));
    }

    fn block(&mut self, site: Site<'a>, blocks: &mut Blocks<'a>) {
        let Site { file, block } = site;
        match (self.sources.file(file).role, block.name.text.as_str()) {
            (Role::Variables, _) => {}
            (_, "provider") => self.provider(site),
            (Role::Test, _) => {}
            (_, "resource") => self.resource(Kind::Resource, site, blocks),
            (_, "data") => self.resource(Kind::Data, site, blocks),
            (_, "ephemeral") => self.resource(Kind::Ephemeral, site, blocks),
            (_, "check") => {
                for block in block.body.blocks("data") {
                    self.resource(Kind::Data, Site { file, block }, blocks);
                }
            }
            (_, keyword @ ("module" | "variable" | "output")) => {
                if let Some([name]) = self.labels(site) {
                    let sites = blocks.named.entry((keyword, name)).or_default();
                    self.add_site(sites, site, || format!("{keyword} `{name}`"));
                }
            }
            (_, "locals") => {
                for local in block.body.attributes() {
                    let name = &local.name;
                    let earlier = self.module.locals.insert(name.text.clone(), (file, local));
                    let earlier = earlier.map(|(file, local)| (file, local.span));
                    self.check_unique(earlier, (file, name.span), || {
                        format!("local `{}`", name.text)
                    });
                }
            }
            _ => {}
        }
    }

    fn labels<const N: usize>(&mut self, site: Site<'a>) -> Option<[&'a Name; N]> {
        let labels = site.block.labels.as_array::<N>();
        if labels.is_none() {
            let wanted = if N == 1 {
                "one label: its name"
            } else {
                "two labels: its type and its name"
            };
            let message = format!("a `{}` block takes {wanted}", site.block.name.text);
            self.fail(site.file, site.header(), Error::new(message));
        }
        Some(labels?.each_ref().map(|label| &label.text))
    }

    fn resource(&mut self, kind: Kind, site: Site<'a>, blocks: &mut Blocks<'a>) {
        if let Some([type_name, name]) = self.labels(site) {
            let addr = ResourceAddr {
                kind,
                type_name: type_name.clone(),
                name: name.clone(),
            };
            let sites = blocks.resources.entry(addr.clone()).or_default();
            self.add_site(sites, site, || format!("`{addr}`"));
        }
    }

    fn provider(&mut self, site: Site<'a>) {
        let Some([name]) = self.labels(site) else {
            return;
        };
        let Some(provider) = self.resolve(name, site) else {
            return;
        };
        let body = &site.block.body;
        let alias = body
            .attribute("alias")
            .and_then(|alias| alias.value.as_str());
        if let Some(version) = body.attribute("version") {
            let slot = Slot::Provider(name, alias);
            self.require(
                site.file,
                provider.clone(),
                slot,
                version,
                Some(&version.value),
            );
        }
        self.module.providers.push(ProviderConfig {
            provider,
            alias: alias.map(Name::new),
            site,
        });
    }

    fn resolve(&mut self, local_name: &str, site: Site<'a>) -> Option<Source> {
        let provider = self.module.provider(local_name);
        if provider.is_none() {
            let error = Error::new(format!("`{local_name}` is not a valid name for a provider"));
            self.fail(site.file, site.header(), error);
        }
        provider
    }

    fn add_site(&mut self, sites: &mut Vec<Site<'a>>, site: Site<'a>, what: impl Fn() -> String) {
        let earlier = sites.last().map(|site| (site.file, site.block.span));
        self.check_unique(earlier, (site.file, site.header()), what);
        sites.push(site);
    }

    fn check_unique(
        &mut self,
        earlier: Option<(FileId, Span)>,
        (file, span): (FileId, Span),
        what: impl Fn() -> String,
    ) {
        let this = self.sources.file(file);
        let error = match (earlier, this.role) {
            (None, Role::Override) => Error::new(format!("there is no {} to override", what()))
                .help("Declare it in a file that is not an override, or delete this."),
            (None, _) | (_, Role::Override) => return,
            (Some((other, _)), _) if this.is_tofu() && self.sources.is_shadowed(other) => return,
            (Some((other, first)), _) => {
                let text = self.sources.saved_text(other).unwrap_or_default();
                let start = self.sources.saved_span(other, first).start as usize;
                let line = text
                    .bytes()
                    .take(start)
                    .filter(|&byte| byte == b'\n')
                    .count()
                    + 1;
                let path = self.sources.file(other).path.display();
                Error::new(format!("{} is declared twice", what())).help(format!(
                    "The other is at {path}:{line}. Rename or delete one."
                ))
            }
        };
        self.fail(file, span, error);
    }

    fn declare(&mut self, blocks: Blocks<'a>) {
        for (addr, sites) in blocks.resources {
            let chosen =
                merged(&sites, "provider").and_then(|(_, chosen)| provider_name(&chosen.value));
            let implied = addr.type_name.split('_').next().unwrap_or_default();
            if let Some(provider) = self.resolve(chosen.unwrap_or(implied), sites[0]) {
                let resource = Resource {
                    addr: addr.clone(),
                    provider,
                    sites,
                };
                self.module.resources.insert(addr, resource);
            }
        }
        let module = &mut self.module;
        for ((keyword, name), sites) in blocks.named {
            let name = name.clone();
            match keyword {
                "module" => {
                    let target = self.sources.module(module.id).calls.get(&name).copied();
                    module.calls.insert(
                        name.clone(),
                        Call {
                            name,
                            target,
                            sites,
                        },
                    );
                }
                "variable" => _ = module.variables.insert(name, variable(sites)),
                _ => _ = module.outputs.insert(name, Output { sites }),
            }
        }
    }
}

fn variable(sites: Vec<Site<'_>>) -> Variable<'_> {
    let value = |name| merged(&sites, name).map(|(_, attribute)| &attribute.value);
    let is_false = |flag: &Expr| flag.as_bool() == Some(false) || flag.as_str() == Some("false");
    Variable {
        ty: value("type").map_or(Type::Dynamic, variable_type::read),
        nullable: !value("nullable").is_some_and(is_false),
        sensitive: value("sensitive").is_some_and(|flag| !is_false(flag)),
        sites,
    }
}

/// The local name in `aws.west`, or in the older `"aws.west"`.
fn provider_name(chosen: &Expr) -> Option<&str> {
    match chosen.as_str() {
        Some(quoted) => quoted.split('.').next(),
        None => Some(chosen.as_reference()?.0),
    }
}
