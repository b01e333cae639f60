//! Spells the address and the `for_each` of an `import` for a family of instances.

use super::imports::NewKey;
use super::instances::Family;
use crate::Key;
use crate::eval::{Scope, bind, comprehension, is_constant};
use underpin_hcl::{Expr, ExprKind, Name};
use underpin_interface::Type;

/// An import's `for_each`, with its address and id in terms of `each`. OpenTofu takes a map, a set
/// or a tuple there, and refuses a list.
pub(super) fn repetition(
    root: Scope,
    family: &Family,
    to: &Expr,
    id: &Expr,
) -> (Option<Expr>, Expr, Expr) {
    let (each_key, each_value) = (
        Expr::reference(&["each", "key"]),
        Expr::reference(&["each", "value"]),
    );
    let guarded =
        |test: Expr, list: Expr| root.fold(Expr::conditional(test, list, Expr::tuple(Vec::new())));
    match &family.loops[..] {
        [] => {
            let test = family.test_inside(root, 0..=0);
            let for_each = (test.as_bool() != Some(true)).then(|| {
                let once = Expr::tuple(vec![Expr::string("once")]);
                Expr::call("toset", vec![guarded(test, once)])
            });
            (for_each, to.clone(), id.clone())
        }
        [only]
            if family.tests.is_empty()
                && to
                    .children()
                    .iter()
                    .all(|key| !matches!(key.kind, ExprKind::Call { .. })) =>
        {
            let names = [
                (&[only.key.as_str()][..], &each_key),
                (&[only.value.as_str()][..], &each_value),
            ];
            let is_list = matches!(root.type_of(&only.collection), Type::List(_));
            let collection = only.collection.clone();
            (
                Some(if is_list {
                    as_tuple(collection)
                } else {
                    collection
                }),
                bind(to, &names),
                bind(id, &names),
            )
        }
        loops => {
            // An address may call no function, so each key is worked out beside the id.
            let (mut to, mut fields) = (to.clone(), Vec::new());
            for key in to
                .children_mut()
                .into_iter()
                .skip(1)
                .filter(|key| !is_constant(key))
            {
                let name = Name::from(format!("key{}", fields.len() + 1));
                let read = each_value.clone().attr(&name);
                fields.push((name, std::mem::replace(key, read)));
            }
            fields.push(("id".into(), id.clone()));
            let mut list = Expr::object(fields);
            for (depth, each) in loops.iter().enumerate().rev() {
                let filter = family.test_inside(root, depth + 1..=depth + 1);
                list = comprehension(
                    (&each.key, &each.value),
                    each.collection.clone(),
                    (None, list),
                    Some(filter),
                );
            }
            let list = if loops.len() > 1 {
                Expr::call("flatten", vec![list])
            } else {
                list
            };

            let list = match family.test_inside(root, 0..=0) {
                test if test.as_bool() == Some(true) => list,
                test => as_tuple(guarded(test, list)),
            };
            (Some(list), to, each_value.attr("id"))
        }
    }
}

fn as_tuple(list: Expr) -> Expr {
    comprehension(("", "item"), list, (None, Expr::var("item")), None)
}

pub(super) fn new_key(root: Scope, kind: &NewKey, parent: Option<Expr>) -> Option<Expr> {
    match kind {
        NewKey::Zero => Some(Expr::number(0)),
        NewKey::IndexAsText => parent.map(|index| root.fold(Expr::call("tostring", vec![index]))),
        NewKey::Same | NewKey::Element(_) => parent,
    }
}

/// The address of the family's resource under a type, and with `key` in place of its own.
pub(super) fn address(family: &Family, type_name: &str, key: Option<Option<Expr>>) -> Expr {
    let mut address: Option<Expr> = None;
    for (position, frame) in family.frames.iter().enumerate() {
        let is_call = position + 1 < family.frames.len();
        let word = if is_call { "module" } else { type_name };
        let named = address
            .map_or_else(|| Expr::var(word), |outer| outer.attr(word))
            .attr(&frame.name);
        let own = if is_call {
            &frame.key
        } else {
            key.as_ref().unwrap_or(&None)
        };
        address = Some(
            own.iter()
                .fold(named, |named, key| named.index(key.clone())),
        );
    }
    address.unwrap_or_else(Expr::null)
}

pub(super) fn literal(key: &Key) -> Expr {
    match key {
        Key::Index(index) => Expr::number(*index as i64),
        Key::Name(name) => Expr::string(name),
    }
}
