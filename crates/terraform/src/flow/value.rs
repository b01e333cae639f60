//! What the resolver knows of a value: which provider objects are in it, and where.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use underpin_hcl::Name;
use underpin_interface::{Block, Nesting};

use crate::project::{ModuleId, Resource};

#[derive(Clone)]
pub(super) enum Value<'a> {
    /// Null, or an element of an empty collection: nothing can be read from it.
    Nothing,
    /// It holds no object of a provider.
    Plain,
    Object(Object<'a>),
    /// A list, set or map.
    Many(Rc<Value<'a>>),
    Fields(Rc<BTreeMap<Name, Value<'a>>>),
    /// An instance of a local module.
    Module(ModuleId),
    Either(Rc<[Value<'a>]>),
}

/// An instance of a resource, or one of the objects nested in it.
#[derive(Clone)]
pub(crate) struct Object<'a> {
    pub module: ModuleId,
    pub resource: &'a Resource<'a>,
    pub path: Vec<Name>,
    pub block: Arc<Block>,
}

impl<'a> Object<'a> {
    pub(super) fn member(&self, name: &str) -> Value<'a> {
        let Some(nested) = self
            .block
            .members
            .get(name)
            .and_then(|member| member.nested())
        else {
            return Value::Plain;
        };
        let path = [&self.path[..], &[name.into()]].concat();
        let inner = Value::Object(Self {
            path,
            block: nested.block.clone(),
            ..*self
        });
        if nested.nesting == Nesting::Single {
            inner
        } else {
            Value::many(inner)
        }
    }

    fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self.resource, other.resource) && self.path == other.path
    }
}

impl<'a> Value<'a> {
    pub(super) fn many(element: Self) -> Self {
        match element {
            Self::Plain => Self::Plain,
            element => Self::Many(Rc::new(element)),
        }
    }

    pub(super) fn either(values: impl IntoIterator<Item = Self>) -> Self {
        let mut distinct: Vec<Self> = Vec::new();
        let mut elements = Vec::new();
        for value in values {
            for option in value.options() {
                match option {
                    Self::Nothing => {}
                    Self::Many(element) => elements.push((**element).clone()),
                    // Looking only a little way back keeps long lists linear.
                    _ if distinct.iter().rev().take(16).any(|seen| seen.is(option)) => {}
                    _ => distinct.push(option.clone()),
                }
            }
        }
        if !elements.is_empty() {
            distinct.push(Self::Many(Rc::new(Self::either(elements))));
        }
        match distinct.len() {
            0 => Self::Nothing,
            1 => distinct.remove(0),
            _ => Self::Either(distinct.into()),
        }
    }

    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Plain, Self::Plain) => true,
            (Self::Object(a), Self::Object(b)) => a.is(b),
            (Self::Fields(a), Self::Fields(b)) => Rc::ptr_eq(a, b),
            (Self::Module(a), Self::Module(b)) => a == b,
            _ => false,
        }
    }

    pub(super) fn options(&self) -> &[Self] {
        match self {
            Self::Either(options) => options,
            one => std::slice::from_ref(one),
        }
    }

    /// What `flatten` leaves in its list.
    pub(super) fn leaves(&self) -> Self {
        Self::either(self.options().iter().map(|option| match option {
            Self::Many(element) => element.leaves(),
            leaf => leaf.clone(),
        }))
    }
}
