//! The packs that are known: the embedded ones, read when first needed, and a user's.

use std::sync::OnceLock;

use underpin_interface::{Kind, Name, Source, Version};

use crate::load::{self, Contents};
use crate::{Error, File, Op, PackInfo, Rule};

/// An embedded pack. Its provider's name comes from its path, so that finding it parses nothing.
#[derive(Debug)]
struct Folder {
    provider: &'static str,
    is_module: bool,
    files: &'static [(&'static str, &'static str)],
}

const EMBEDDED: &[Folder] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

#[derive(Debug, Default)]
pub struct Packs {
    embedded: Vec<(&'static Folder, OnceLock<Pack>)>,
    added: Vec<Pack>,
}

/// One hop of one provider or module.
#[derive(Debug)]
pub struct Pack {
    pub info: PackInfo,
    unread: Vec<File<'static>>,
    contents: OnceLock<Contents>,
    releases: OnceLock<Vec<Version>>,
    editions: OnceLock<Vec<Pack>>,
}

/// One change that the upgrade guide lists.
#[derive(Clone, Debug)]
pub(crate) struct GuideEntry {
    pub title: String,
    pub accounts: Vec<Account>,
}

/// What a pack does about an entry of the guide. Ids are given without the pack.
#[derive(Clone, Debug)]
pub(crate) enum Account {
    Rule(Name),
    Derived(Name),
    Harmless,
    Unchecked,
}

impl Packs {
    pub fn embedded() -> Self {
        Self {
            embedded: EMBEDDED.iter().map(|it| (it, OnceLock::new())).collect(),
            added: Vec::new(),
        }
    }

    /// Adds the pack that these files make up, or gives all its faults.
    pub fn add(&mut self, files: &[File]) -> Result<(), Vec<Error>> {
        let (pack, mut errors) = Pack::read(files).map_err(|error| vec![error])?;
        let known = self.for_source(&pack.info.source);
        if known.iter().any(|known| known.info.id == pack.info.id) {
            let message = format!("there is already a pack for {}", pack.info.id);
            errors.push(load::whole_pack_error(files, &message));
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        self.added.push(pack);
        Ok(())
    }

    /// The provider's hops, oldest first.
    pub fn for_source(&self, source: &Source) -> Vec<&Pack> {
        let named = self.named(source.name());
        let mut packs: Vec<_> = named.filter_map(|pack| pack.edition(source)).collect();
        packs.sort_by(|a, b| a.info.to.cmp(&b.info.to));
        packs
    }

    /// The rules with this id, inner ones too.
    pub fn find(&self, id: &str) -> Vec<(&Pack, &Rule)> {
        let pack_id = id.split('/').next().unwrap_or(id);
        self.named(pack_id.split('@').next().unwrap_or(id))
            .filter(|pack| pack.info.id == pack_id)
            .flat_map(|pack| pack.all_rules().map(move |rule| (pack, rule)))
            .filter(|(_, rule)| rule.id == id)
            .collect()
    }

    /// Every pack, but for the embedded ones of modules, in no stated order.
    pub fn all(&self) -> impl Iterator<Item = &Pack> {
        let providers = self.embedded.iter().filter(|(folder, _)| !folder.is_module);
        providers.map(opened).chain(&self.added)
    }

    /// The packs that were added, oldest first.
    pub fn added(&self) -> Vec<&Pack> {
        let mut packs: Vec<_> = self.added.iter().collect();
        packs.sort_by_key(|pack| &pack.info.to);
        packs
    }

    /// The embedded packs of which anything has been parsed so far.
    pub fn parsed(&self) -> impl Iterator<Item = &PackInfo> {
        let packs = self.embedded.iter().filter_map(|(_, pack)| pack.get());
        packs.map(|pack| &pack.info)
    }

    /// Leaves out the embedded pack for a hop, so that another can take its place.
    pub fn forget(&mut self, info: &PackInfo) {
        self.embedded.retain(|pack| {
            pack.0.provider != info.source.name()
                || (&opened(pack).info.id, &opened(pack).info.source) != (&info.id, &info.source)
        });
    }

    fn named(&self, provider: &str) -> impl Iterator<Item = &Pack> {
        let folders = self.embedded.iter();
        let folders = folders.filter(move |(folder, _)| provider.starts_with(folder.provider));
        folders.map(opened).chain(&self.added)
    }
}

/// Parses only the file with the `pack` block.
fn opened<'a>((folder, pack): &'a (&'static Folder, OnceLock<Pack>)) -> &'a Pack {
    pack.get_or_init(|| {
        let files = folder.files.iter().map(|&(path, text)| File {
            path: path.as_ref(),
            text,
        });
        let unread: Vec<_> = files.collect();
        let mut header = unread.clone();
        header.retain(|file| file.text.contains("pack {"));
        Pack {
            info: load::info(&header).unwrap_or_else(|error| broken(&error)),
            unread,
            contents: OnceLock::new(),
            releases: OnceLock::new(),
            editions: OnceLock::new(),
        }
    })
}

/// The tests load every embedded pack, so a user never gets here.
fn broken(error: &Error) -> ! {
    panic!("an embedded pack is broken: {error}")
}

impl Pack {
    /// The rules that are sound, with the faults of the others.
    pub(crate) fn read(files: &[File]) -> Result<(Self, Vec<Error>), Error> {
        let info = load::info(files)?;
        let (contents, errors) = load::contents(&info, files);
        let pack = Self {
            info,
            unread: Vec::new(),
            contents: contents.into(),
            releases: OnceLock::new(),
            editions: OnceLock::new(),
        };
        Ok((pack, errors))
    }

    /// The pack as it applies to `source`, if it does. Ids stay those of the pack.
    fn edition(&self, source: &Source) -> Option<&Self> {
        if self.info.source == *source {
            return Some(self);
        }
        let position = self.info.also.iter().position(|it| it == source)?;
        let make = |source: &Source| {
            let mut contents = Contents::default();
            contents.rules.clone_from(&self.contents().rules);
            let lists = contents.rules.values_mut().flat_map(|it| it.values_mut());
            lists.for_each(|rules| rules.retain(|rule| !rule.except.contains(source)));
            Self {
                info: PackInfo {
                    source: source.clone(),
                    also: Vec::new(),
                    ..self.info.clone()
                },
                unread: Vec::new(),
                contents: contents.into(),
                releases: OnceLock::new(),
                editions: OnceLock::new(),
            }
        };
        let all = || self.info.also.iter().map(make).collect();
        self.editions.get_or_init(all).get(position)
    }

    pub(crate) fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| {
            let (contents, errors) = load::contents(&self.info, &self.unread);
            errors.first().map_or(contents, |error| broken(error))
        })
    }

    /// The rules of one type, in the order written. The provider's name is empty.
    pub fn rules(&self, kind: Kind, type_name: &str) -> &[Rule] {
        let of_kind = self.contents().rules.get(&kind);
        of_kind
            .and_then(|types| types.get(type_name))
            .map_or(&[], Vec::as_slice)
    }

    /// Each type that has rules.
    pub fn types(&self) -> impl Iterator<Item = (Kind, &Name, &[Rule])> {
        self.contents().rules.iter().flat_map(|(&kind, types)| {
            types
                .iter()
                .map(move |(name, rules)| (kind, name, rules.as_slice()))
        })
    }

    /// Every rule, each followed by its inner ones.
    pub fn all_rules(&self) -> impl Iterator<Item = &Rule> {
        let outer = self.types().flat_map(|(_, _, rules)| rules);
        outer.flat_map(|rule| std::iter::once(rule).chain(rule.inner()))
    }

    /// The releases that break something, oldest first. The first of the major is always one.
    pub fn releases(&self) -> &[Version] {
        self.releases.get_or_init(|| {
            let breaks = self.all_rules().filter(|rule| !rule.deprecated);
            let mut releases: Vec<_> = breaks.map(|rule| rule.since.clone()).collect();
            releases.push(self.info.first_release());
            releases.sort();
            releases.dedup();
            releases
        })
    }
}

impl PackInfo {
    pub(crate) fn first_release(&self) -> Version {
        Version::new(self.to.major, 0, 0)
    }
}

impl Rule {
    /// The rules inside a `retype` or an `extract`.
    pub fn inner(&self) -> &[Rule] {
        match &self.op {
            Op::Retype(retype) => &retype.rules,
            Op::Extract(extract) => &extract.rules,
            _ => &[],
        }
    }
}
