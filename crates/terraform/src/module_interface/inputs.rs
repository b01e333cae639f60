//! A module's inputs: what their types declare, and where those say `any`, what the code expects.

use std::collections::BTreeMap;

use underpin_edit::Place;
use underpin_hcl::{Expr, ExprKind, Name};
use underpin_interface::module::{Detail, Shape};
use underpin_interface::{Block, Form, Member, Nested, Nesting, Syntax, Type};

use super::constant::{constant, spelled};
use super::declarations::{arguments, field, member, validations};
use super::uses::{Use, Uses};
use super::{header, place};
use crate::project::{FileId, Module, Project};

#[derive(Clone, Default)]
pub(super) struct Inputs {
    pub block: Block,
    pub details: BTreeMap<Vec<Name>, Detail>,
}

pub(super) fn read(project: &Project, module: &Module, uses: &Uses) -> Inputs {
    let mut reader = Reader {
        project,
        uses,
        path: Vec::new(),
        details: BTreeMap::new(),
    };
    let mut block = Block::default();
    for (name, variable) in &module.variables {
        let argument = |name| variable.attribute(name).map(|(_, it)| &it.value);
        let default = argument("default");
        let declared = Declared {
            ty: &variable.ty,
            code: variable
                .attribute("type")
                .map(|(file, it)| (file, &it.value)),
        };
        let favoured = default.and_then(super::uses::nesting_of);
        let used = uses.variable(name);
        let implied = favoured.or(used.and_then(|it| it.nesting));
        let detail = Detail {
            implied: implied.filter(|_| !used.is_some_and(|it| it.flattened)),
            default: default.map(|it| spelled_as(it, &variable.ty)),
            refuses_null: !variable.nullable,
            validations: validations(&variable.sites),
            place: Some(header(project, variable.sites[0])),
            ..Detail::default()
        };
        let form = reader.key(name, declared, used, favoured, detail);
        let flags = Member {
            sensitive: variable.sensitive,
            deprecated: argument("deprecated").is_some(),
            ..member(form, default.is_none())
        };
        block.members.insert(name.clone(), flags);
    }
    Inputs {
        block,
        details: reader.details,
    }
}

/// A set has no order, so its default has none either.
fn spelled_as(default: &Expr, ty: &Type) -> String {
    match (&default.peel().kind, ty) {
        (ExprKind::Tuple(items), Type::Set(_)) => {
            let mut items = items.clone();
            items.sort_by_cached_key(spelled);
            spelled(&Expr::tuple(items))
        }
        _ => spelled(default),
    }
}

#[derive(Clone, Copy)]
struct Declared<'a> {
    ty: &'a Type,
    /// A [`Type`] has no `optional`, and no place.
    code: Option<(FileId, &'a Expr)>,
}

const ANY: Declared = Declared {
    ty: &Type::Dynamic,
    code: None,
};

impl<'a> Declared<'a> {
    /// What stands inside `list(...)` or its like.
    fn inner(self, ty: &'a Type) -> Self {
        let first =
            |(file, code): (FileId, &'a Expr)| Some((file, *code.peel().children().first()?));
        Self {
            ty,
            code: self.code.and_then(first),
        }
    }
}

/// A value down to its first object.
#[derive(Default)]
struct Outline {
    shape: Shape,
    keys: Option<Block>,
    open: bool,
}

struct Reader<'a> {
    project: &'a Project<'a>,
    uses: &'a Uses,
    path: Vec<Name>,
    details: BTreeMap<Vec<Name>, Detail>,
}

impl Reader<'_> {
    fn key(
        &mut self,
        name: &Name,
        declared: Declared,
        used: Option<&Use>,
        favoured: Option<Nesting>,
        detail: Detail,
    ) -> Form {
        self.path.push(name.clone());
        let Outline { shape, keys, open } = self.outline(declared, used, favoured);
        let nesting = match shape {
            Shape::Many { nesting, .. } => nesting.unwrap_or(Nesting::List),
            _ => Nesting::Single,
        };
        let detail = Detail {
            shape,
            open,
            ..detail
        };
        self.details.insert(self.path.clone(), detail);
        self.path.pop();
        keys.map_or(Form::Value(declared.ty.clone()), |keys| {
            Form::Nested(Nested {
                syntax: Syntax::NestedAttribute,
                nesting,
                min_items: 0,
                max_items: None,
                block: keys.into(),
            })
        })
    }

    fn outline(
        &mut self,
        declared: Declared,
        used: Option<&Use>,
        favoured: Option<Nesting>,
    ) -> Outline {
        let element = used.and_then(|it| self.uses.element(it));
        let by_keys = used.filter(|it| !it.keys.is_empty());
        let ty = declared.ty;
        let many = |nesting, declared, inner: Outline| Outline {
            shape: Shape::Many {
                nesting,
                declared,
                element: inner.shape.into(),
            },
            // What takes the collection whole gets each element whole.
            open: inner.open || !holds_object(ty) && used.is_some_and(|it| it.whole),
            keys: inner.keys,
        };
        match (declared.ty, by_keys) {
            (Type::Object(types), _) => Outline {
                shape: Shape::Object { declared: true },
                keys: Some(self.declared_keys(types, declared.inner(declared.ty), used)),
                open: false,
            },
            (Type::Map(ty), Some(used)) if element.is_none() && !holds_object(ty) => Outline {
                shape: many(Some(Nesting::Map), true, self.plain(ty)).shape,
                keys: Some(self.read_keys(used, ty)),
                open: used.whole,
            },
            (Type::List(ty) | Type::Set(ty) | Type::Map(ty), _) => {
                let nesting = match declared.ty {
                    Type::List(_) => Nesting::List,
                    Type::Set(_) => Nesting::Set,
                    _ => Nesting::Map,
                };
                let element = used.filter(|it| it.flattened).or(element);
                let mut inner = self.outline(declared.inner(ty), element, None);
                if let Shape::OneOrMany(one) = inner.shape {
                    inner.shape = *one;
                }
                many(Some(nesting), true, inner)
            }
            (Type::Dynamic, Some(used)) if element.is_none() || used.flattened => {
                let object = Shape::Object { declared: false };
                Outline {
                    shape: match used.flattened {
                        true => Shape::OneOrMany(object.into()),
                        false => object,
                    },
                    keys: Some(self.read_keys(used, &Type::Dynamic)),
                    open: used.whole,
                }
            }
            (Type::Dynamic, None) if element.is_some() => {
                let inner = self.outline(ANY, element, None);
                many(favoured.or(used.and_then(|it| it.nesting)), false, inner)
            }
            (ty, _) => self.plain(ty),
        }
    }

    /// With no keys.
    fn plain(&mut self, ty: &Type) -> Outline {
        let shape = match ty {
            Type::Dynamic => Shape::Any,
            Type::List(_) | Type::Set(_) | Type::Map(_) => {
                return self.outline(Declared { ty, code: None }, None, None);
            }
            other => Shape::Value(other.clone()),
        };
        Outline {
            shape,
            ..Outline::default()
        }
    }

    fn declared_keys(
        &mut self,
        types: &BTreeMap<Name, Type>,
        object: Declared,
        used: Option<&Use>,
    ) -> Block {
        let mut block = Block::default();
        for (name, ty) in types {
            let code = object
                .code
                .and_then(|(file, it)| Some((file, field(it, name)?)));
            let optional = code.and_then(|(_, it)| arguments(it, "optional"));
            let used = used.and_then(|it| self.uses.key(it, name));
            let stated = optional.and_then(|it| constant(it.get(1)?));
            let detail = Detail {
                default: optional.and_then(|_| stated.or_else(|| Use::when_null(used))),
                place: code.map(|(file, it)| self.place(file, it)),
                ..Detail::default()
            };
            let declared = Declared { ty, code };
            let declared = optional.map_or(declared, |_| declared.inner(ty));
            let form = self.key(name, declared, used, None, detail);
            (block.members).insert(name.clone(), member(form, optional.is_none()));
        }
        block
    }

    fn read_keys(&mut self, object: &Use, ty: &Type) -> Block {
        let mut block = Block::default();
        for name in object.keys.keys() {
            let Some(used) = self.uses.key(object, name) else {
                continue;
            };
            let detail = Detail {
                default: used.when_absent(),
                may_be_required: used.read_bare,
                place: (used.first).map(|(file, span)| place(self.project, file, span)),
                ..Detail::default()
            };
            let form = self.key(name, Declared { ty, code: None }, Some(used), None, detail);
            (block.members).insert(name.clone(), member(form, used.required));
        }
        block
    }

    fn place(&self, file: FileId, code: &Expr) -> Place {
        // An object's type runs over many lines.
        let span = match &code.peel().kind {
            ExprKind::Call { name, .. } => name.span,
            _ => code.span,
        };
        place(self.project, file, span)
    }
}

fn holds_object(ty: &Type) -> bool {
    match ty {
        Type::List(inner) | Type::Set(inner) | Type::Map(inner) => holds_object(inner),
        other => matches!(other, Type::Object(_)),
    }
}
