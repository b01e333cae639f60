//! A provider's schema replies, read into the neutral model.

use std::sync::Arc;

use underpin_interface::{
    Block, Entry, Form, Function, Kind, Member, Name, Nested, Nesting, Parameter, Provider, Syntax,
    Type,
};

use crate::wire::Message;
use crate::{Error, Protocol};

/// The fields of `GetProviderSchema.Response` that map type names to schemas.
pub const SECTIONS: [(Kind, u32); 3] = [(Kind::Resource, 2), (Kind::Data, 3), (Kind::Ephemeral, 8)];

const MAX_DEPTH: usize = 64;

/// Reads a `GetProviderSchema.Response`.
pub fn decode(protocol: Protocol, reply: &Message) -> Result<Provider, Error> {
    if let Some(problem) = first_error(reply, 4)? {
        return Err(Error::Refused(problem));
    }
    let reader = Reader { protocol, depth: 0 };
    let mut provider = Provider::default();
    let settings = reader.entry(&reply.message(1)?)?;
    provider
        .entries
        .insert((Kind::Provider, Name::default()), settings);
    for (kind, field) in SECTIONS {
        for pair in reply.messages(field)? {
            let entry = reader.entry(&pair.message(2)?)?;
            provider.entries.insert((kind, pair.text(1).into()), entry);
        }
    }
    for pair in reply.messages(7)? {
        provider
            .functions
            .insert(pair.text(1).into(), function(&pair.message(2)?)?);
    }
    Ok(provider)
}

/// Adds what a `GetResourceIdentitySchemas.Response` holds.
pub fn decode_identities(reply: &Message, provider: &mut Provider) -> Result<(), Error> {
    for pair in reply.messages(1)? {
        let schema = pair.message(2)?;
        let mut block = Block::default();
        for attribute in schema.messages(2)? {
            let member = Member {
                form: Form::of_attribute(type_at(&attribute, 2)?, true, false),
                required: attribute.flag(3),
                optional: attribute.flag(4),
                computed: false,
                sensitive: false,
                deprecated: false,
                write_only: false,
            };
            block.members.insert(attribute.text(1).into(), member);
        }
        let entry = Entry {
            version: schema.number(1),
            block: block.into(),
        };
        provider.identities.insert(pair.text(1).into(), entry);
    }
    Ok(())
}

/// The first error among the `Diagnostic` messages in a field of a reply. It may quote a value.
pub fn first_error(reply: &Message, field: u32) -> Result<Option<String>, Error> {
    let diagnostics = reply.messages(field)?;
    let error = diagnostics
        .iter()
        .find(|diagnostic| diagnostic.number(1) == 1);
    Ok(error.map(|error| match error.text(3) {
        detail if detail.is_empty() => error.text(2),
        detail => format!("{}: {detail}", error.text(2)),
    }))
}

#[derive(Clone, Copy)]
struct Reader {
    protocol: Protocol,
    depth: usize,
}

impl Reader {
    fn entry(self, schema: &Message) -> Result<Entry, Error> {
        let block = self.block(&schema.message(2)?)?.into();
        Ok(Entry {
            version: schema.number(1),
            block,
        })
    }

    fn block(self, message: &Message) -> Result<Block, Error> {
        let mut block = self.attributes(message, 2)?;
        block.deprecated = message.flag(6);
        for nested in message.messages(3)? {
            let inner = self.deeper()?.block(&nested.message(2)?)?;
            let member = Member::of_block(nested_of(&nested, Syntax::Block, inner));
            block.members.insert(nested.text(1).into(), member);
        }
        Ok(block)
    }

    fn attributes(self, message: &Message, field: u32) -> Result<Block, Error> {
        let mut block = Block::default();
        for attribute in message.messages(field)? {
            block
                .members
                .insert(attribute.text(1).into(), self.attribute(&attribute)?);
        }
        Ok(block)
    }

    fn attribute(self, message: &Message) -> Result<Member, Error> {
        let (required, optional, computed) = (message.flag(4), message.flag(5), message.flag(6));
        let form = if self.protocol == Protocol::V6 && message.has(10) {
            let object = message.message(10)?;
            let inner = self.deeper()?.attributes(&object, 1)?;
            Form::Nested(nested_of(&object, Syntax::NestedAttribute, inner))
        } else {
            Form::of_attribute(type_at(message, 2)?, required || optional, computed)
        };
        Ok(Member {
            form,
            required,
            optional,
            computed,
            sensitive: message.flag(7),
            deprecated: message.flag(9),
            write_only: message.flag(match self.protocol {
                Protocol::V5 => 10,
                Protocol::V6 => 11,
            }),
        })
    }

    fn deeper(self) -> Result<Self, Error> {
        if self.depth == MAX_DEPTH {
            return Err(Error::Malformed("a schema is nested more than 64 deep"));
        }
        Ok(Self {
            depth: self.depth + 1,
            ..self
        })
    }
}

/// `NestedBlock` and `Object` keep their nesting and limits in the same fields.
fn nested_of(message: &Message, syntax: Syntax, block: Block) -> Nested {
    let limit = |field| u32::try_from(message.number(field)).unwrap_or(0);
    Nested {
        syntax,
        nesting: match message.number(3) {
            2 => Nesting::List,
            3 => Nesting::Set,
            4 => Nesting::Map,
            _ => Nesting::Single,
        },
        min_items: limit(4),
        max_items: Some(limit(5)).filter(|&max| max > 0),
        block: Arc::new(block),
    }
}

fn function(message: &Message) -> Result<Function, Error> {
    let parameters = |field| -> Result<Vec<Parameter>, Error> {
        let parameter = |message: &Message| {
            Ok(Parameter {
                name: message.text(1).into(),
                ty: type_at(message, 2)?,
                nullable: message.flag(3),
            })
        };
        message.messages(field)?.iter().map(parameter).collect()
    };
    Ok(Function {
        parameters: parameters(1)?,
        variadic: parameters(2)?.pop(),
        returns: type_at(&message.message(3)?, 1)?,
        deprecated: !message.bytes(7).is_empty(),
    })
}

fn type_at(message: &Message, field: u32) -> Result<Type, Error> {
    Type::from_json(&message.bytes(field)).map_err(|_| Error::Malformed("a type cannot be read"))
}
