//! The plugin protocol's `DynamicValue`. MessagePack says enough of itself to need no schema.

use rmpv::Value as Packed;
use underpin_plugin::Error;
use underpin_plugin::wire::Message;

use super::Value;

const MALFORMED: Error = Error::Malformed("a value cannot be decoded");

impl Value {
    /// Reads the `DynamicValue` in a field of a message.
    pub fn read(message: &Message, field: u32) -> Result<Self, Error> {
        let dynamic = message.message(field)?;
        let (packed, json) = (dynamic.bytes(1), dynamic.bytes(2));
        if !packed.is_empty() {
            return Ok(unpack(
                rmpv::decode::read_value(&mut &packed[..]).map_err(|_| MALFORMED)?,
            ));
        }
        if json.is_empty() {
            return Ok(Self::Null);
        }
        Ok((&serde_json::from_slice::<serde_json::Value>(&json).map_err(|_| MALFORMED)?).into())
    }

    /// The value as a `DynamicValue`. It must have the shape that its schema gives.
    pub fn dynamic(&self) -> Message {
        let mut bytes = Vec::new();
        rmpv::encode::write_value(&mut bytes, &pack(self)).expect("a vector takes any write");
        Message::new().with(1, bytes)
    }
}

fn unpack(packed: Packed) -> Value {
    match packed {
        Packed::Nil => Value::Null,
        Packed::Ext(..) => Value::Unknown,
        Packed::Boolean(flag) => Value::Bool(flag),
        Packed::Integer(number) => Value::Number(number.to_string()),
        Packed::F32(number) => f64::from(number).into(),
        Packed::F64(number) => number.into(),
        Packed::String(text) => Value::String(String::from_utf8_lossy(text.as_bytes()).into()),
        Packed::Binary(bytes) => Value::String(String::from_utf8_lossy(&bytes).into()),
        Packed::Array(items) => {
            let typed = matches!(items[..], [Packed::Binary(_), _]);
            let mut items: Vec<_> = items.into_iter().map(unpack).collect();
            match &mut items[..] {
                [Value::String(ty), value] if typed => {
                    Value::Typed(ty.clone(), std::mem::take(value).into())
                }
                _ => Value::List(items),
            }
        }
        Packed::Map(pairs) => Value::Object(
            pairs
                .into_iter()
                .map(|(key, value)| (key.as_str().unwrap_or_default().into(), unpack(value)))
                .collect(),
        ),
    }
}

fn pack(value: &Value) -> Packed {
    match value {
        Value::Null => Packed::Nil,
        Value::Unknown => Packed::Ext(0, vec![0]),
        Value::Bool(flag) => (*flag).into(),
        // The protocol takes a number as a string too, which loses no digit.
        Value::Number(text) => match (text.parse::<i64>(), text.parse::<f64>()) {
            (Ok(whole), _) => whole.into(),
            (_, Ok(float)) if format!("{float:.40}").trim_end_matches('0') == text => float.into(),
            _ => text.as_str().into(),
        },
        Value::String(text) => text.as_str().into(),
        Value::List(items) | Value::Set(items) => Packed::Array(items.iter().map(pack).collect()),
        Value::Object(fields) => Packed::Map(
            fields
                .iter()
                .map(|(name, value)| (name.as_str().into(), pack(value)))
                .collect(),
        ),
        Value::Typed(ty, inner) => Packed::Array(vec![ty.as_bytes().into(), pack(inner)]),
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    pub fn values() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(Value::Null),
            Just(Value::Unknown),
            any::<bool>().prop_map(Value::Bool),
            any::<i64>().prop_map(|number| Value::Number(number.to_string())),
            any::<i16>().prop_map(|eighths| Value::from(f64::from(eighths) / 8.0)),
            "\\PC{0,6}".prop_map(Value::String),
        ];
        leaf.prop_recursive(4, 32, 4, |inner| {
            let name = "[a-c]".prop_map(Into::into);
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::List),
                prop::collection::btree_map(name, inner.clone(), 0..4).prop_map(Value::Object),
                inner.prop_map(|value| Value::Typed("\"string\"".into(), value.into())),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_value_survives_the_wire(value in values()) {
            let message = Message::new().with(3, value.dynamic());
            prop_assert_eq!(Value::read(&message, 3).unwrap(), value);
        }
    }
}
