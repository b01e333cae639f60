//! Encodes versions of a provider as one blob, in which equal records are stored once.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::format::{
    CHECKED_FROM, FORMAT, HEADER, MAGIC, NESTINGS, SECTIONS, SYNTAXES, Section, tag,
};
use crate::{Block, Entry, Form, Function, Member, Parameter, Provider, Source, Type, Version};

/// The same providers always give the same bytes.
pub fn encode(source: &Source, providers: &BTreeMap<Version, Provider>) -> Vec<u8> {
    let mut writer = Writer {
        bytes: vec![0; HEADER],
        ..Writer::default()
    };
    // For each name, its record in each version.
    let mut sections: [BTreeMap<&str, Vec<u64>>; SECTIONS] = Default::default();
    for (position, provider) in providers.values().enumerate() {
        let mut put = |section: Section, name, record| {
            let records = sections[section.index()].entry(name);
            records.or_insert_with(|| vec![0; providers.len()])[position] = record;
        };
        for ((kind, name), entry) in &provider.entries {
            put(Section::Entries(*kind), name.as_str(), writer.entry(entry));
        }
        for (name, function) in &provider.functions {
            put(Section::Functions, name, writer.function(function));
        }
        for (name, identity) in &provider.identities {
            put(Section::Identities, name, writer.entry(identity));
        }
    }
    let mut root = vec![writer.text(&source.to_string()), providers.len() as u64];
    root.extend(
        providers
            .keys()
            .map(|version| writer.text(&version.to_string())),
    );
    for section in &sections {
        root.extend([section.len() as u64, writer.index(section)]);
    }
    let root = writer.record(&root);
    writer.finish(root)
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    offsets: HashMap<Vec<u8>, u64>,
    /// Spares walking a shared subtree twice. The providers outlive the writer.
    blocks: HashMap<*const Block, u64>,
}

impl Writer {
    fn finish(mut self, root: u64) -> Vec<u8> {
        self.bytes[CHECKED_FROM..HEADER].copy_from_slice(&fixed(root));
        let checksum = crc32fast::hash(&self.bytes[CHECKED_FROM..]);
        let start = [&MAGIC[..], &FORMAT.to_le_bytes(), &checksum.to_le_bytes()].concat();
        self.bytes[..CHECKED_FROM].copy_from_slice(&start);
        self.bytes
    }

    fn store(&mut self, record: Vec<u8>) -> u64 {
        *self.offsets.entry(record).or_insert_with_key(|record| {
            let offset = self.bytes.len() as u64;
            self.bytes.extend(record);
            offset
        })
    }

    fn record(&mut self, numbers: &[u64]) -> u64 {
        self.store(varints(numbers))
    }

    fn text(&mut self, text: &str) -> u64 {
        let mut record = varints(&[text.len() as u64]);
        record.extend(text.bytes());
        self.store(record)
    }

    fn index(&mut self, section: &BTreeMap<&str, Vec<u64>>) -> u64 {
        let mut rows = Vec::new();
        for (name, records) in section {
            let mut changes: Vec<_> = (0..)
                .zip(records)
                .map(|(at, &record)| [at, record])
                .collect();
            changes.dedup_by_key(|[_, record]| *record);
            let history = [&[changes.len() as u64], changes.as_flattened()].concat();
            rows.extend(fixed(self.text(name)));
            rows.extend(fixed(self.record(&history)));
        }
        self.store(rows)
    }

    fn entry(&mut self, entry: &Entry) -> u64 {
        let record = [entry.version, self.block(&entry.block)];
        self.record(&record)
    }

    fn function(&mut self, function: &Function) -> u64 {
        let mut record = vec![
            function.deprecated.into(),
            self.ty(&function.returns),
            function
                .variadic
                .as_ref()
                .map_or(0, |variadic| self.parameter(variadic)),
            function.parameters.len() as u64,
        ];
        record.extend(
            function
                .parameters
                .iter()
                .map(|parameter| self.parameter(parameter)),
        );
        self.record(&record)
    }

    fn parameter(&mut self, parameter: &Parameter) -> u64 {
        let record = [
            self.text(&parameter.name),
            self.ty(&parameter.ty),
            parameter.nullable.into(),
        ];
        self.record(&record)
    }

    fn block(&mut self, block: &Arc<Block>) -> u64 {
        if let Some(&offset) = self.blocks.get(&Arc::as_ptr(block)) {
            return offset;
        }
        let mut record = vec![block.deprecated.into(), block.members.len() as u64];
        record.extend(
            block
                .members
                .iter()
                .map(|(name, member)| self.member(name, member)),
        );
        let offset = self.record(&record);
        self.blocks.insert(Arc::as_ptr(block), offset);
        offset
    }

    fn member(&mut self, name: &str, member: &Member) -> u64 {
        let flags = [
            member.required,
            member.optional,
            member.computed,
            member.sensitive,
            member.deprecated,
            member.write_only,
            member.nested().is_some(),
        ];
        let flags = flags
            .iter()
            .rfold(0, |bits, &flag| bits << 1 | u64::from(flag));
        let mut record = vec![self.text(name), flags];
        match &member.form {
            Form::Value(ty) => record.push(self.ty(ty)),
            Form::Nested(nested) => record.extend([
                position(&SYNTAXES, nested.syntax),
                position(&NESTINGS, nested.nesting),
                nested.min_items.into(),
                nested.max_items.unwrap_or(0).into(),
                self.block(&nested.block),
            ]),
        }
        self.record(&record)
    }

    fn ty(&mut self, ty: &Type) -> u64 {
        let record = match ty {
            Type::Dynamic => vec![tag::DYNAMIC],
            Type::String => vec![tag::STRING],
            Type::Number => vec![tag::NUMBER],
            Type::Bool => vec![tag::BOOL],
            Type::List(element) => vec![tag::LIST, self.ty(element)],
            Type::Set(element) => vec![tag::SET, self.ty(element)],
            Type::Map(element) => vec![tag::MAP, self.ty(element)],
            Type::Object(fields) => ([tag::OBJECT, fields.len() as u64].into_iter())
                .chain(
                    fields
                        .iter()
                        .flat_map(|(name, ty)| [self.text(name), self.ty(ty)]),
                )
                .collect(),
            Type::Tuple(elements) => ([tag::TUPLE, elements.len() as u64].into_iter())
                .chain(elements.iter().map(|ty| self.ty(ty)))
                .collect(),
        };
        self.record(&record)
    }
}

fn position<T: PartialEq>(all: &[T], one: T) -> u64 {
    all.iter().take_while(|&other| *other != one).count() as u64
}

fn fixed(offset: u64) -> [u8; 4] {
    u32::try_from(offset)
        .expect("a blob is far below 4 GB")
        .to_le_bytes()
}

fn varints(numbers: &[u64]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(numbers.len() * 3);
    for &(mut number) in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}
