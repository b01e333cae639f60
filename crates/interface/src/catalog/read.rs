//! Reads a blob in place. Every read is checked, so no bytes can cause a panic.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::CatalogError;
use super::format::{
    CHECKED_FROM, FORMAT, HEADER, MAGIC, MAX_DEPTH, NESTINGS, ROW, SECTIONS, SYNTAXES, Section, tag,
};
use crate::{Block, Entry, Form, Function, Member, Name, Nested, Parameter, Source, Type, Version};

pub struct Blob {
    bytes: Cow<'static, [u8]>,
    pub source: Source,
    pub versions: Vec<Version>,
    /// Where the rows of each section lie.
    sections: Vec<std::ops::Range<usize>>,
    /// By offset, so that all entries and versions share their equal subtrees.
    blocks: Mutex<HashMap<usize, Arc<Block>>>,
}

impl Blob {
    /// Checks the header and the checksum.
    pub fn open(bytes: Cow<'static, [u8]>) -> Result<Self, CatalogError> {
        if !bytes.starts_with(MAGIC) {
            return Err(CatalogError::NotACatalog);
        }
        match fixed(&bytes, MAGIC.len()).ok_or(CatalogError::Corrupt)? {
            FORMAT => {}
            other => return Err(CatalogError::Format(other)),
        }
        if bytes.len() < HEADER
            || fixed(&bytes, CHECKED_FROM - 4) != Some(crc32fast::hash(&bytes[CHECKED_FROM..]))
        {
            return Err(CatalogError::Corrupt);
        }
        Self::open_trusted(bytes).ok_or(CatalogError::Corrupt)
    }

    /// Reads the root alone, and touches no other page.
    pub fn open_trusted(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let mut root = Cursor::new(&bytes, fixed(&bytes, CHECKED_FROM)? as usize);
        let source = root.text()?.parse().ok()?;
        let versions = root.list(|root| root.text()?.parse().ok())?;
        let sections = (0..SECTIONS).map(|_| {
            let (rows, start): (usize, usize) = (root.number()?, root.number()?);
            let end = rows.checked_mul(ROW)?.checked_add(start)?;
            (end <= bytes.len()).then_some(start..end)
        });
        let sections = sections.collect::<Option<_>>()?;
        Some(Self {
            bytes,
            source,
            versions,
            sections,
            blocks: Mutex::default(),
        })
    }

    /// The record of `name` in the version at `position`.
    pub fn find(&self, section: Section, name: &str, position: usize) -> Option<usize> {
        let rows = self.rows(section);
        let row = rows
            .binary_search_by_key(&Some(name), |row| self.name(row))
            .ok()?;
        self.record(&rows[row], position)
    }

    /// Every name and its record in the version at `position`, sorted.
    pub fn all(&self, section: Section, position: usize) -> impl Iterator<Item = (&str, usize)> {
        (self.rows(section).iter())
            .filter_map(move |row| Some((self.name(row)?, self.record(row, position)?)))
    }

    pub fn entry(&self, record: usize) -> Option<Entry> {
        let mut cursor = Cursor::new(&self.bytes, record);
        let version = cursor.number()?;
        let mut blocks = self.blocks.lock().unwrap_or_else(PoisonError::into_inner);
        Some(Entry {
            version,
            block: cursor.follow()?.block(&mut blocks)?,
        })
    }

    pub fn function(&self, record: usize) -> Option<Function> {
        let mut cursor = Cursor::new(&self.bytes, record);
        let deprecated = cursor.flag()?;
        let returns = cursor.follow()?.ty()?;
        let variadic = match cursor.follow()? {
            none if none.at == 0 => None,
            parameter => Some(parameter.parameter()?),
        };
        let parameters = cursor.list(|cursor| cursor.follow()?.parameter())?;
        Some(Function {
            parameters,
            variadic,
            returns,
            deprecated,
        })
    }

    fn rows(&self, section: Section) -> &[[u8; ROW]] {
        self.bytes[self.sections[section.index()].clone()]
            .as_chunks()
            .0
    }

    fn name(&self, row: &[u8; ROW]) -> Option<&str> {
        Cursor::new(&self.bytes, fixed(row, 0)? as usize).string()
    }

    fn record(&self, row: &[u8; ROW], position: usize) -> Option<usize> {
        let mut history = Cursor::new(&self.bytes, fixed(row, 4)? as usize);
        let mut current = 0;
        for _ in 0..history.number::<usize>()? {
            if history.number::<usize>()? > position {
                break;
            }
            current = history.number()?;
        }
        (current != 0).then_some(current)
    }
}

fn fixed(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
    /// How many offsets led here. The limit ends a cycle.
    depth: usize,
}

impl<'a> Cursor<'a> {
    fn new(bytes: &'a [u8], at: usize) -> Self {
        Self {
            bytes,
            at,
            depth: 0,
        }
    }

    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = *self.bytes.get(self.at)?;
            self.at += 1;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.number::<u8>()? != 0)
    }

    /// The record that the next number points at.
    fn follow(&mut self) -> Option<Self> {
        let at = self.number()?;
        // A level of nesting is two records: a block and a member.
        (self.depth < 2 * MAX_DEPTH).then_some(Self {
            bytes: self.bytes,
            at,
            depth: self.depth + 1,
        })
    }

    fn list<T, C: FromIterator<T>>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<C> {
        (0..self.number::<usize>()?).map(|_| item(self)).collect()
    }

    fn string(mut self) -> Option<&'a str> {
        let length: usize = self.number()?;
        str::from_utf8(self.bytes[self.at..].get(..length)?).ok()
    }

    fn text(&mut self) -> Option<&'a str> {
        self.follow()?.string()
    }

    fn block(mut self, blocks: &mut HashMap<usize, Arc<Block>>) -> Option<Arc<Block>> {
        let offset = self.at;
        if let Some(block) = blocks.get(&offset) {
            return Some(block.clone());
        }
        let deprecated = self.flag()?;
        let members = self.list(|cursor| cursor.follow()?.member(blocks))?;
        let block = Arc::new(Block {
            members,
            deprecated,
        });
        blocks.insert(offset, block.clone());
        Some(block)
    }

    fn member(mut self, blocks: &mut HashMap<usize, Arc<Block>>) -> Option<(Name, Member)> {
        let name = self.text()?.into();
        let flags: u8 = self.number()?;
        let [
            required,
            optional,
            computed,
            sensitive,
            deprecated,
            write_only,
            nested,
        ] = std::array::from_fn(|bit| flags >> bit & 1 == 1);
        let form = if nested {
            Form::Nested(Nested {
                syntax: *SYNTAXES.get(self.number::<usize>()?)?,
                nesting: *NESTINGS.get(self.number::<usize>()?)?,
                min_items: self.number()?,
                max_items: Some(self.number()?).filter(|&max| max > 0),
                block: self.follow()?.block(blocks)?,
            })
        } else {
            Form::Value(self.follow()?.ty()?)
        };
        Some((
            name,
            Member {
                form,
                required,
                optional,
                computed,
                sensitive,
                deprecated,
                write_only,
            },
        ))
    }

    fn parameter(mut self) -> Option<Parameter> {
        Some(Parameter {
            name: self.text()?.into(),
            ty: self.follow()?.ty()?,
            nullable: self.flag()?,
        })
    }

    fn ty(mut self) -> Option<Type> {
        Some(match self.number()? {
            tag::DYNAMIC => Type::Dynamic,
            tag::STRING => Type::String,
            tag::NUMBER => Type::Number,
            tag::BOOL => Type::Bool,
            tag::LIST => Type::List(self.follow()?.ty()?.into()),
            tag::SET => Type::Set(self.follow()?.ty()?.into()),
            tag::MAP => Type::Map(self.follow()?.ty()?.into()),
            tag::OBJECT => Type::Object(Arc::new(
                self.list(|it| Some((it.text()?.into(), it.follow()?.ty()?)))?,
            )),
            tag::TUPLE => Type::Tuple(self.list(|it| it.follow()?.ty())?),
            _ => return None,
        })
    }
}
