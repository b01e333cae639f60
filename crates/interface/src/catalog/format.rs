//! What the writer and the reader of a blob agree on. `docs/catalog.md` describes the layout.

use crate::{Kind, Nesting, Syntax};

pub const MAGIC: &[u8; 8] = b"underpin";
pub const FORMAT: u32 = 1;

/// The magic, the format and the checksum, which covers all that follows it.
pub const CHECKED_FROM: usize = 16;
/// Those, and the offset of the root. No record starts earlier, so offset 0 means "none".
pub const HEADER: usize = 20;

/// A name's offset and its history's, as two `u32`.
pub const ROW: usize = 8;

/// Deeper than the JSON reader lets a schema nest.
pub const MAX_DEPTH: usize = 128;

pub const SYNTAXES: [Syntax; 3] = [
    Syntax::Block,
    Syntax::NestedAttribute,
    Syntax::TypedAttribute,
];
pub const NESTINGS: [Nesting; 4] = [Nesting::Single, Nesting::List, Nesting::Set, Nesting::Map];

/// The first number of a type's record.
pub mod tag {
    pub const DYNAMIC: u64 = 0;
    pub const STRING: u64 = 1;
    pub const NUMBER: u64 = 2;
    pub const BOOL: u64 = 3;
    pub const LIST: u64 = 4;
    pub const SET: u64 = 5;
    pub const MAP: u64 = 6;
    pub const OBJECT: u64 = 7;
    pub const TUPLE: u64 = 8;
}

/// A sorted index of names.
#[derive(Clone, Copy)]
pub enum Section {
    Entries(Kind),
    Functions,
    Identities,
}

pub const SECTIONS: usize = 6;

impl Section {
    pub fn index(self) -> usize {
        match self {
            Self::Entries(Kind::Provider) => 0,
            Self::Entries(Kind::Resource) => 1,
            Self::Entries(Kind::Data) => 2,
            Self::Entries(Kind::Ephemeral) => 3,
            Self::Functions => 4,
            Self::Identities => 5,
        }
    }
}
