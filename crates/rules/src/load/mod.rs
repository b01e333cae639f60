//! From a pack's files to its rules. Anything that the language does not have is an error.

mod arguments;
mod module;
mod rule;
mod shared;
mod template;

use std::collections::{BTreeMap, HashSet};

use underpin_edit::Span;
use underpin_hcl::{Block, Document, Item, is_identifier};
use underpin_interface::{Kind, Name, Source, Version};

use self::arguments::{Arguments, Result};
use self::rule::{Holder, Within};
use crate::{Account, Error, File, GuideEntry, PackInfo, Requires, Rule};

/// The newest version of the language that this program reads.
const FORMAT: i64 = 1;

#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub rules: BTreeMap<Kind, BTreeMap<Name, Vec<Rule>>>,
    pub guide: Vec<GuideEntry>,
    pub requires: Option<Requires>,
    pub submodules: Vec<Name>,
}

/// How a type is spelled in a rule's id.
pub fn type_id(kind: Kind, name: &str) -> String {
    match kind {
        Kind::Provider => "provider".into(),
        Kind::Resource => name.into(),
        Kind::Data => format!("data.{name}"),
        Kind::Ephemeral => format!("ephemeral.{name}"),
    }
}

fn parse(file: File) -> Result<Document> {
    underpin_hcl::parse(file.text).map_err(|error| file.error(error.span, error.message))
}

/// Reads the one `pack` block among `files`.
pub(crate) fn info(files: &[File]) -> Result<PackInfo> {
    let mut found = None;
    let documents: Vec<_> = files
        .iter()
        .map(|&file| parse(file))
        .collect::<Result<_>>()?;
    let mut blocks = documents.iter().flat_map(|it| it.body.all_blocks());
    let is_module = blocks.any(|block| module::BLOCKS.contains(&&*block.name.text));
    for (&file, document) in files.iter().zip(&documents) {
        for block in document.body.blocks("pack") {
            if found.replace(header(file, block, is_module)?).is_some() {
                return Err(file.error(block.name.span, "a pack has only one `pack` block"));
            }
        }
    }
    found.ok_or_else(|| whole_pack_error(files, "no file of this pack has a `pack` block"))
}

pub(crate) fn whole_pack_error(files: &[File], message: &str) -> Error {
    let nowhere = File {
        path: "".as_ref(),
        text: "",
    };
    files
        .first()
        .unwrap_or(&nowhere)
        .error(Span::at(0), message)
}

fn header(file: File, block: &Block, is_module: bool) -> Result<PackInfo> {
    let mut args = Arguments::new(file, block);
    // First, because another format may differ in everything else.
    let format = args.need("format", Arguments::integer)?;
    if format != FORMAT {
        let advice = match format > FORMAT {
            true => "; use a newer underpin",
            false => "",
        };
        let message = format!("this pack has format {format}, and underpin reads {FORMAT}{advice}");
        return Err(args.error("format", message));
    }
    if let Some(label) = block.labels.first() {
        return Err(file.error(label.span, "`pack` takes no label"));
    }
    let source: Source = if is_module {
        let text = args.need("source", Arguments::text)?;
        let folder = || (!text.contains('/')).then(|| Source::module(&format!("./{text}")))?;
        let message = "a module's `source` is NAMESPACE/NAME/SYSTEM, or the name of its folder";
        Source::module(&text)
            .or_else(folder)
            .ok_or_else(|| args.error("source", message))?
    } else {
        args.need("source", Arguments::parsed)?
    };
    let from: Version = args.need("from", Arguments::parsed)?;
    let to: Version = args.need("to", Arguments::parsed)?;
    if to < from {
        return Err(args.error("to", "`to` is older than `from`"));
    }
    let also = args.sources("also")?;
    // Embedded packs are found by their folders' names, with nothing parsed.
    if !also.iter().all(|it| it.name().starts_with(source.name())) {
        let message = format!("each name in `also` must start with `{}`", source.name());
        return Err(args.error("also", message));
    }
    let guide = args.text("guide")?;
    args.finish()?;
    Ok(PackInfo {
        id: format!("{}@{}", source.name(), to.major),
        source,
        also,
        from,
        to,
        guide,
    })
}

/// What is sound in the files, and a fault for the rest.
pub(crate) fn contents(info: &PackInfo, files: &[File]) -> (Contents, Vec<Error>) {
    let mut contents = Contents::default();
    let mut errors = Vec::new();
    for &file in files {
        let document = parse(file).unwrap_or_else(|error| {
            errors.push(error);
            Document::default()
        });
        let templates: Vec<_> = document.body.blocks("template").collect();
        for item in &document.body.items {
            if let Err(error) = contents.add(info, file, item, &templates, &mut errors) {
                errors.push(error);
            }
        }
    }
    // A block with several labels is read once for each.
    let mut seen = HashSet::new();
    errors.retain(|error| seen.insert((error.place.clone(), error.message.clone())));
    (contents, errors)
}

impl Contents {
    fn add(
        &mut self,
        info: &PackInfo,
        file: File,
        item: &Item,
        templates: &[&Block],
        errors: &mut Vec<Error>,
    ) -> Result<()> {
        let name = item.name();
        let (block, kind, within) = match (item, name.text.as_str()) {
            (Item::Block(_), "pack") => return Ok(()),
            (Item::Block(block), "entry") => {
                self.guide.push(guide_entry(file, block)?);
                return Ok(());
            }
            _ if info.source.is_module() => return self.add_to_module(info, file, item, errors),
            (Item::Block(block), "template") => return shared::check(file, block, templates),
            (Item::Block(block), "resource") => (block, Kind::Resource, Within::Resource),
            (Item::Block(block), "data") => (block, Kind::Data, Within::Data),
            (Item::Block(block), "provider") => (block, Kind::Provider, Within::Provider),
            (_, other) => {
                let message = format!(
                    "`{other}` is not known; a pack holds `pack`, `resource`, `data`, `provider`, \
                     `template` and `entry` blocks"
                );
                return Err(file.error(name.span, message));
            }
        };
        for type_name in type_names(file, block, kind)? {
            let holder = Holder {
                file,
                id: &format!("{}/{}", info.id, type_id(kind, &type_name)),
                within,
                since: &info.first_release(),
                deprecated: false,
                templates,
            };
            let rules = self.rules.entry(kind).or_default().entry(type_name);
            rules.or_default().extend(holder.rules(block, errors));
        }
        Arguments::new(file, block).finish_arguments()
    }
}

fn type_names(file: File, block: &Block, kind: Kind) -> Result<Vec<Name>> {
    let labels = &block.labels;
    let message = match kind {
        Kind::Provider if labels.is_empty() => return Ok(vec![Name::default()]),
        Kind::Provider => "`provider` takes no label: the `pack` block names the provider",
        _ if labels.is_empty() || !labels.iter().all(|label| is_identifier(&label.text)) => {
            "this block needs one or more names of types as its labels"
        }
        _ => return Ok(labels.iter().map(|label| label.text.clone()).collect()),
    };
    Err(file.error(block.name.span, message))
}

fn guide_entry(file: File, block: &Block) -> Result<GuideEntry> {
    let [title] = block.labels.as_slice() else {
        return Err(file.error(block.name.span, "`entry` takes one label"));
    };
    let mut args = Arguments::new(file, block);
    let rules = args.names("rules")?.into_iter().map(Account::Rule);
    let derived = args.names("derived")?.into_iter().map(Account::Derived);
    let harmless = args.text("harmless")?.map(|_| Account::Harmless);
    let unchecked = args.text("unchecked")?.map(|_| Account::Unchecked);
    args.finish()?;
    let accounts = rules.chain(derived).chain(harmless).chain(unchecked);
    let accounts: Vec<_> = accounts.collect();
    if accounts.is_empty() {
        return Err(file.error(title.span, "`entry` needs `rules`, `derived` or `harmless`"));
    }
    Ok(GuideEntry {
        title: title.text.to_string(),
        accounts,
    })
}
