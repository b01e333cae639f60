//! A provider's schemas: asked for once for each binary, and trimmed to the types in use.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use underpin_interface::Name;
use underpin_plugin::wire::Message;
use underpin_plugin::{Error, Protocol, Schemas};

use super::{ALIAS, DEFERRED, cache_dir};

const CACHE_FORMAT: u32 = 1;

/// The maps by type name in the reply: resources, data sources, ephemerals, lists and actions.
const BY_TYPE: [u32; 5] = [2, 3, 8, 9, 11];
const DATA_SOURCES: u32 = 3;

/// Hashing a gigabyte would cost more than the cache saves, so a binary is known by its metadata.
pub fn cache_file(binary: &Path) -> Option<PathBuf> {
    let found = fs::metadata(binary).ok()?;
    let key = (
        binary.canonicalize().ok()?,
        found.len(),
        found.modified().ok()?,
        underpin_plugin::platform::inode(&found),
    );
    Some(cache_dir()?.join(format!(
        "schemas/v{CACHE_FORMAT}/{}",
        crate::sha256(format!("{key:?}"))
    )))
}

pub fn load(file: &Path) -> Option<(Protocol, Schemas)> {
    let cached = Message::parse(fs::read(file).ok()?.into()).ok()?;
    let schemas = Schemas {
        types: cached.message(1).ok()?,
        identities: cached.message(2).ok()?,
    };
    // The protocol is written last, so a file that is cut short has none.
    Some((Protocol::from_number(cached.number(3))?, schemas))
}

/// A cache that cannot be written only costs time.
pub fn store(file: &Path, protocol: Protocol, schemas: &Schemas) -> Option<()> {
    let cached = Message::new()
        .with(1, schemas.types.encode())
        .with(2, schemas.identities.encode());
    fs::create_dir_all(file.parent()?).ok()?;
    let partial = tempfile::NamedTempFile::new_in(file.parent()?).ok()?;
    fs::write(&partial, cached.with_number(3, protocol as u64).encode()).ok()?;
    partial.persist(file).ok().map(drop)
}

pub fn trim(schemas: Schemas, types: &BTreeSet<Name>) -> Result<Schemas, Error> {
    let trim = |reply: Message, field: u32| {
        let entries = reply
            .messages(field)?
            .into_iter()
            .filter(|entry| types.contains(entry.text(1).as_str()));
        Ok::<_, Error>(entries.fold(reply.without(field), |reply, entry| reply.and(field, entry)))
    };
    Ok(Schemas {
        types: BY_TYPE.into_iter().try_fold(schemas.types, trim)?,
        identities: trim(schemas.identities, 1)?,
    })
}

/// The reply for the engine. It has the arguments by which the copy speaks to the stand-in.
pub fn with_own_arguments(
    reply: &Message,
    deferred_types: &BTreeSet<Name>,
) -> Result<Bytes, Error> {
    let with_argument = |schema: Message, name| {
        let block = schema
            .message(2)?
            .and(2, attribute(name, "string", OPTIONAL));
        Ok::<_, Error>(schema.with(2, block))
    };
    // A provider calls a setting required when its environment lacks it, as ours always does.
    let (settings, optional) = (reply.message(1)?, |attribute: Message| {
        match attribute.flag(REQUIRED) {
            true => attribute.without(REQUIRED).with_number(OPTIONAL, 1),
            false => attribute,
        }
    });
    let block = settings.message(2)?;
    let block = block
        .messages(2)?
        .into_iter()
        .map(optional)
        .fold(block.without(2), |block, attribute| block.and(2, attribute));
    // A module leaves the provider's block, and so azurerm's `features`, to its caller.
    let inner = block.messages(3)?.into_iter();
    let block = inner.fold(block.without(3), |block, inner| {
        block.and(3, inner.without(MIN_ITEMS))
    });
    let mut changed = reply
        .clone()
        .without(DATA_SOURCES)
        .with(1, with_argument(settings.with(2, block), ALIAS)?);
    for mut entry in reply.messages(DATA_SOURCES)? {
        if deferred_types.contains(entry.text(1).as_str()) {
            entry = entry
                .clone()
                .with(2, with_argument(entry.message(2)?, DEFERRED)?);
        }
        changed = changed.and(DATA_SOURCES, entry);
    }
    Ok(changed.encode())
}

/// The schema of `terraform_remote_state`, which is built into the engine.
pub fn of_remote_state() -> Schemas {
    let attributes = [
        attribute("backend", "string", REQUIRED),
        attribute("workspace", "string", OPTIONAL),
        attribute("config", "dynamic", OPTIONAL),
        attribute("defaults", "dynamic", OPTIONAL),
        attribute("outputs", "dynamic", COMPUTED),
    ];
    let block = attributes
        .into_iter()
        .fold(Message::new(), |block, attribute| block.and(2, attribute));
    let entry = Message::new()
        .with(1, "terraform_remote_state")
        .with(2, Message::new().with(2, block));
    Schemas {
        types: Message::new().with(DATA_SOURCES, entry),
        identities: Message::new(),
    }
}

const REQUIRED: u32 = 4;
const OPTIONAL: u32 = 5;
const COMPUTED: u32 = 6;
const MIN_ITEMS: u32 = 4;

fn attribute(name: &'static str, ty: &str, flag: u32) -> Message {
    Message::new()
        .with(1, name)
        .with(2, format!("\"{ty}\""))
        .with_number(flag, 1)
}
