//! Protocol buffers with no definitions: a message is its numbered fields, kept in order.

use bytes::{Buf, BufMut, Bytes};

use crate::Error;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    fields: Vec<(u32, Field)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Field {
    Number(u64),
    Bytes(Bytes),
    /// Four or eight bytes, which no message of the protocol has yet.
    Fixed(Bytes),
}

const CUT_SHORT: Error = Error::Malformed("a field is cut short");

impl Message {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn parse(mut input: Bytes) -> Result<Self, Error> {
        let mut fields = Vec::new();
        while input.has_remaining() {
            let tag = take_varint(&mut input)?;
            let field = match tag & 7 {
                0 => Field::Number(take_varint(&mut input)?),
                1 => Field::Fixed(take(&mut input, 8)?),
                2 => {
                    let length = take_varint(&mut input)?;
                    Field::Bytes(take(&mut input, length)?)
                }
                5 => Field::Fixed(take(&mut input, 4)?),
                _ => return Err(Error::Malformed("a field has an unknown wire type")),
            };
            fields.push(((tag >> 3) as u32, field));
        }
        Ok(Self { fields })
    }

    pub fn encode(&self) -> Bytes {
        let mut out = Vec::new();
        for (number, field) in &self.fields {
            let tag = u64::from(*number) << 3;
            match field {
                Field::Number(value) => {
                    put_varint(&mut out, tag);
                    put_varint(&mut out, *value);
                }
                Field::Bytes(bytes) => {
                    put_varint(&mut out, tag | 2);
                    put_varint(&mut out, bytes.len() as u64);
                    out.put_slice(bytes);
                }
                Field::Fixed(bytes) => {
                    put_varint(&mut out, tag | if bytes.len() == 8 { 1 } else { 5 });
                    out.put_slice(bytes);
                }
            }
        }
        out.into()
    }

    /// An integer or an enumeration. An absent one is 0.
    pub fn number(&self, number: u32) -> u64 {
        let found = self.fields.iter().rev().find_map(|field| match field {
            (at, Field::Number(value)) if *at == number => Some(*value),
            _ => None,
        });
        found.unwrap_or(0)
    }

    pub fn flag(&self, number: u32) -> bool {
        self.number(number) != 0
    }

    /// Each value of a repeated field of bytes, strings or messages.
    pub fn each(&self, number: u32) -> impl Iterator<Item = &Bytes> {
        self.fields.iter().filter_map(move |field| match field {
            (at, Field::Bytes(bytes)) if *at == number => Some(bytes),
            _ => None,
        })
    }

    pub fn has(&self, number: u32) -> bool {
        self.fields.iter().any(|(at, _)| *at == number)
    }

    pub fn bytes(&self, number: u32) -> Bytes {
        self.each(number).last().cloned().unwrap_or_default()
    }

    pub fn text(&self, number: u32) -> String {
        String::from_utf8_lossy(&self.bytes(number)).into_owned()
    }

    /// A nested message. An absent one is empty.
    pub fn message(&self, number: u32) -> Result<Self, Error> {
        Self::parse(self.bytes(number))
    }

    pub fn messages(&self, number: u32) -> Result<Vec<Self>, Error> {
        self.each(number).cloned().map(Self::parse).collect()
    }

    pub fn without(mut self, number: u32) -> Self {
        self.fields.retain(|(at, _)| *at != number);
        self
    }

    /// Adds one value to a repeated field.
    pub fn and(mut self, number: u32, bytes: impl Into<Bytes>) -> Self {
        self.fields.push((number, Field::Bytes(bytes.into())));
        self
    }

    /// Replaces a field.
    pub fn with(self, number: u32, bytes: impl Into<Bytes>) -> Self {
        self.without(number).and(number, bytes)
    }

    pub fn with_number(self, number: u32, value: u64) -> Self {
        let mut message = self.without(number);
        message.fields.push((number, Field::Number(value)));
        message
    }
}

impl From<Message> for Bytes {
    fn from(message: Message) -> Self {
        message.encode()
    }
}

fn take(input: &mut Bytes, length: u64) -> Result<Bytes, Error> {
    if length > input.len() as u64 {
        return Err(CUT_SHORT);
    }
    Ok(input.split_to(length as usize))
}

fn take_varint(input: &mut Bytes) -> Result<u64, Error> {
    let mut value = 0;
    for shift in (0..64).step_by(7) {
        let byte = input.try_get_u8().map_err(|_| CUT_SHORT)?;
        value |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(value);
        }
    }
    Err(Error::Malformed("a number is too long"))
}

fn put_varint(out: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_replaced_field_leaves_unknown_ones_alone() {
        let original = b"\x08\x96\x01\x12\x02hi\x1d\x01\x02\x03\x04";
        let message = Message::parse(Bytes::from_static(original)).unwrap();
        assert_eq!((message.number(1), message.text(2)), (150, "hi".into()));
        let changed = message.with(2, "yo").encode();
        assert_eq!(&changed[..], b"\x08\x96\x01\x1d\x01\x02\x03\x04\x12\x02yo");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn what_is_written_is_read_back(at in 2u32..1 << 29, number: u64, bytes: Vec<u8>) {
            let message = Message::new().with_number(1, number).and(at, bytes);
            prop_assert_eq!(Message::parse(message.encode()).unwrap(), message);
        }

        #[test]
        fn any_bytes_are_refused_or_kept(bytes: Vec<u8>) {
            if let Ok(message) = Message::parse(bytes.into()) {
                prop_assert_eq!(Message::parse(message.encode()).unwrap(), message);
            }
        }
    }
}
