//! Go's `encoding/gob`: a decoder for any value that a schema holds, and the pieces of a request.

use std::collections::HashMap;
use std::io::{self, Read};
use std::rc::Rc;

use serde_json::{Map, Value, json};

/// The types that both sides know.
pub mod id {
    pub const BOOL: i64 = 1;
    pub const INT: i64 = 2;
    pub const UINT: i64 = 3;
    pub const STRING: i64 = 6;
    pub const INTERFACE: i64 = 8;
    /// The first that a stream may define.
    pub const FIRST_FREE: i64 = 65;
}

/// Those that describe types. They never appear on the wire, so the numbers are ours.
const WIRE_TYPE: i64 = 16;
const DEFINITION: i64 = 17;
const COMMON: i64 = 18;
const FIELD: i64 = 21;
const FIELDS: i64 = 22;
const MAP_DEFINITION: i64 = 23;
const STRUCT_DEFINITION: i64 = 20;

const MAX_DEPTH: usize = 128;

enum Shape {
    Slice(i64),
    Map(i64, i64),
    Struct(Vec<(String, i64)>),
    /// Bytes that the type encodes itself. Terraform's one such type, `cty.Type`, uses gob again.
    Embedded,
}

/// Gives a struct or a map as an object, and an interface as `{"type": NAME, "value": VALUE}`.
/// A struct's fields that hold zero are absent.
pub struct Decoder<R> {
    pub stream: R,
    shapes: HashMap<i64, Rc<Shape>>,
    depth: usize,
}

impl<R: Read> Decoder<R> {
    pub fn new(stream: R) -> Self {
        let fields = |fields: &[(&str, i64)]| {
            Shape::Struct(
                fields
                    .iter()
                    .map(|&(name, id)| (name.to_owned(), id))
                    .collect(),
            )
        };
        let kinds = [
            ("array", DEFINITION),
            ("slice", DEFINITION),
            ("struct", STRUCT_DEFINITION),
            ("map", MAP_DEFINITION),
            ("embedded", DEFINITION),
        ];
        let shapes = [
            (WIRE_TYPE, fields(&kinds)),
            (
                DEFINITION,
                fields(&[
                    ("common", COMMON),
                    ("element", id::INT),
                    ("length", id::INT),
                ]),
            ),
            (
                STRUCT_DEFINITION,
                fields(&[("common", COMMON), ("fields", FIELDS)]),
            ),
            (
                MAP_DEFINITION,
                fields(&[("common", COMMON), ("key", id::INT), ("element", id::INT)]),
            ),
            (COMMON, fields(&[("name", id::STRING), ("id", id::INT)])),
            (FIELD, fields(&[("name", id::STRING), ("id", id::INT)])),
            (FIELDS, Shape::Slice(FIELD)),
        ];
        Self {
            stream,
            shapes: shapes
                .into_iter()
                .map(|(id, shape)| (id, Rc::new(shape)))
                .collect(),
            depth: 0,
        }
    }

    /// The next value. Values delimit themselves, so the lengths of messages are passed over.
    pub fn decode(&mut self) -> io::Result<Value> {
        self.uint()?;
        let id = self.definitions()?;
        self.whole_value(id)
    }

    /// Takes in the definitions that come before a value, and returns that value's type.
    fn definitions(&mut self) -> io::Result<i64> {
        loop {
            let id = self.int()?;
            if id >= 0 {
                return Ok(id);
            }
            let shape =
                shape_of(&self.value(WIRE_TYPE)?).ok_or_else(|| malformed("a type definition"))?;
            self.shapes.insert(id.wrapping_neg(), Rc::new(shape));
            // A definition ends its message, even in the middle of a value.
            self.uint()?;
        }
    }

    fn whole_value(&mut self, id: i64) -> io::Result<Value> {
        // All but a struct is sent as the only field of one.
        if !matches!(self.shapes.get(&id).map(Rc::as_ref), Some(Shape::Struct(_))) {
            self.uint()?;
        }
        self.value(id)
    }

    fn value(&mut self, id: i64) -> io::Result<Value> {
        if self.depth == MAX_DEPTH {
            return Err(malformed("nesting this deep"));
        }
        self.depth += 1;
        let value = match id {
            id::BOOL => (self.uint()? != 0).into(),
            id::INT => self.int()?.into(),
            id::UINT => self.uint()?.into(),
            id::STRING => self.string()?.into(),
            id::INTERFACE => self.interface()?,
            _ => self.defined(id)?,
        };
        self.depth -= 1;
        Ok(value)
    }

    fn defined(&mut self, id: i64) -> io::Result<Value> {
        let shape = self
            .shapes
            .get(&id)
            .cloned()
            .ok_or_else(|| malformed("an unknown type"))?;
        match &*shape {
            &Shape::Slice(element) => (0..self.uint()?).map(|_| self.value(element)).collect(),
            &Shape::Map(id::STRING, element) => (0..self.uint()?)
                .map(|_| Ok((self.string()?, self.value(element)?)))
                .collect(),
            Shape::Map(..) => Err(malformed("a map whose keys are not strings")),
            Shape::Struct(fields) => {
                let (mut object, mut rest) = (Map::new(), fields.iter());
                while let Some(skipped) = self.uint()?.checked_sub(1) {
                    let (name, id) = rest
                        .nth(skipped as usize)
                        .ok_or_else(|| malformed("an unknown field"))?;
                    object.insert(name.clone(), self.value(*id)?);
                }
                Ok(object.into())
            }
            Shape::Embedded => Decoder {
                depth: self.depth,
                ..Decoder::new(&*self.bytes()?)
            }
            .decode(),
        }
    }

    fn interface(&mut self) -> io::Result<Value> {
        let name = self.string()?;
        if name.is_empty() {
            return Ok(Value::Null);
        }
        let id = self.definitions()?;
        self.uint()?;
        Ok(json!({ "type": name, "value": self.whole_value(id)? }))
    }

    fn uint(&mut self) -> io::Result<u64> {
        let mut first = [0];
        self.stream.read_exact(&mut first)?;
        if first[0] < 0x80 {
            return Ok(first[0].into());
        }
        let mut bytes = [0; 8];
        let start = 8usize
            .checked_sub(first[0].wrapping_neg().into())
            .ok_or_else(|| malformed("a number"))?;
        self.stream.read_exact(&mut bytes[start..])?;
        Ok(u64::from_be_bytes(bytes))
    }

    fn int(&mut self) -> io::Result<i64> {
        let bits = self.uint()?;
        let magnitude = (bits >> 1) as i64;
        Ok(if bits & 1 == 1 { !magnitude } else { magnitude })
    }

    fn bytes(&mut self) -> io::Result<Vec<u8>> {
        let length = self.uint()?;
        let mut bytes = Vec::new();
        if (&mut self.stream).take(length).read_to_end(&mut bytes)? as u64 != length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(bytes)
    }

    fn string(&mut self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes()?).into_owned())
    }
}

fn shape_of(definition: &Value) -> Option<Shape> {
    let (kind, parts) = definition.as_object()?.iter().next()?;
    Some(match kind.as_str() {
        "struct" => {
            let fields = parts["fields"].as_array().into_iter().flatten();
            let field =
                |field: &Value| Some((field["name"].as_str()?.to_owned(), field["id"].as_i64()?));
            Shape::Struct(fields.map(field).collect::<Option<_>>()?)
        }
        "map" => Shape::Map(parts["key"].as_i64()?, parts["element"].as_i64()?),
        "embedded" => Shape::Embedded,
        _ => Shape::Slice(parts["element"].as_i64()?),
    })
}

pub fn malformed(what: &str) -> io::Error {
    io::Error::new(
        io::ErrorKind::InvalidData,
        format!("cannot read {what} in the provider's reply"),
    )
}

pub fn uint(number: usize) -> Vec<u8> {
    if number < 0x80 {
        return vec![number as u8];
    }
    let digits: Vec<u8> = number
        .to_be_bytes()
        .into_iter()
        .skip_while(|&byte| byte == 0)
        .collect();
    [vec![(digits.len() as u8).wrapping_neg()], digits].concat()
}

fn int(number: i64) -> Vec<u8> {
    uint((number << 1 ^ number >> 63) as usize)
}

pub fn string(text: &str) -> Vec<u8> {
    [uint(text.len()), text.into()].concat()
}

pub fn slice(items: impl Iterator<Item = Vec<u8>>) -> Vec<u8> {
    let items: Vec<_> = items.collect();
    [uint(items.len()), items.concat()].concat()
}

/// A struct with every field present.
pub fn structure(fields: &[Vec<u8>]) -> Vec<u8> {
    let numbered = fields.iter().flat_map(|field| [1].iter().chain(field));
    numbered.copied().chain([0]).collect()
}

/// A message that holds a struct.
pub fn message(id: i64, value: &[u8]) -> Vec<u8> {
    let body = [&int(id), value].concat();
    [uint(body.len()), body].concat()
}

/// A message that holds any other value.
pub fn single(id: i64, value: &[u8]) -> Vec<u8> {
    message(id, &[&[0], value].concat())
}

/// An interface that holds anything but a struct. `name` is the one that Go registered.
pub fn interface(name: &str, id: i64, value: &[u8]) -> Vec<u8> {
    [
        &string(name),
        &int(id),
        &uint(value.len() + 1),
        &[0][..],
        value,
    ]
    .concat()
}

pub fn define_slice(id: i64, element: i64) -> Vec<u8> {
    define(id, 2, &[int(element)])
}

pub fn define_map(id: i64, key: i64, element: i64) -> Vec<u8> {
    define(id, 4, &[int(key), int(element)])
}

pub fn define_struct(id: i64, fields: &[(&str, i64)]) -> Vec<u8> {
    define(
        id,
        3,
        &[slice(
            fields
                .iter()
                .map(|&(name, id)| structure(&[string(name), int(id)])),
        )],
    )
}

/// `kind` counts the fields of Go's `wireType` from one.
fn define(id: i64, kind: u8, parts: &[Vec<u8>]) -> Vec<u8> {
    let common = structure(&[string(""), int(id)]);
    message(
        -id,
        &[vec![kind], structure(&[&[common], parts].concat()), vec![0]].concat(),
    )
}
