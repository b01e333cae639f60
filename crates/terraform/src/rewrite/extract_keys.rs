//! Gives an extracted resource its parent's keys, for the instances that have the setting.

use super::draft::Entry;
use super::imports::NewKey;
use crate::eval::{Scope, bind, comprehension, fresh_name, mentions};
use crate::project::Resource;
use underpin_hcl::Expr;

/// The new resource's `count` or `for_each`, its key, and the reference to its parent.
pub(super) fn repetition<'a, 'e>(
    scope: Scope,
    resource: &Resource,
    test: &Expr,
    elements: Option<&'e Expr>,
) -> Result<(Option<Entry<'a>>, NewKey<'e>, Expr), String> {
    let meta = |name: &str| {
        resource
            .attribute(name)
            .map(|(file, own)| copy(&own.value, file == resource.sites[0].file))
    };
    let parent = Expr::reference(&[&resource.addr.type_name, &resource.addr.name]);
    let is_always = test.as_bool() == Some(true);
    let (index, each_key, each_value) = (
        Expr::reference(&["count", "index"]),
        Expr::reference(&["each", "key"]),
        Expr::reference(&["each", "value"]),
    );
    let or_none = |count: Expr| scope.fold(Expr::conditional(test.clone(), count, Expr::number(0)));
    Ok(match (meta("count"), meta("for_each"), elements) {
        (None, None, Some(set)) if is_always => (
            Some(Entry::value("for_each", set.clone())),
            NewKey::Element(set),
            parent,
        ),
        (None, None, Some(set)) => {
            let set_or_none = Expr::conditional(test.clone(), set.clone(), Expr::tuple(Vec::new()));
            (
                Some(Entry::value("for_each", set_or_none)),
                NewKey::Element(set),
                parent,
            )
        }
        (_, _, Some(_)) => {
            return Err("It would need a key for each instance and for each element.".into());
        }
        (None, None, None) if is_always => (None, NewKey::Same, parent),
        (None, None, None) => (
            Some(Entry::value("count", or_none(Expr::number(1)))),
            NewKey::Zero,
            parent,
        ),
        (Some(count), _, None) if !mentions(test, "count") => (
            Some(Entry::value("count", or_none(count))),
            NewKey::Same,
            parent.index(index),
        ),
        (Some(count), _, None) => {
            let name = fresh_name("index", &[test]);
            let filter = bind(test, &[(&["count", "index"], &Expr::var(&name))]);
            let keys = comprehension(
                ("", &name),
                Expr::call("range", vec![count]),
                (Some(Expr::var(&name)), Expr::var(&name)),
                Some(filter),
            );
            (
                Some(Entry::value("for_each", keys)),
                NewKey::IndexAsText,
                parent.index(each_value),
            )
        }
        (None, Some(each), None) if is_always => (
            Some(Entry::value("for_each", each)),
            NewKey::Same,
            parent.index(each_key),
        ),
        (None, Some(each), None) => {
            let (key, value) = (fresh_name("key", &[test]), fresh_name("value", &[test]));
            let filter = bind(
                test,
                &[
                    (&["each", "key"], &Expr::var(&key)),
                    (&["each", "value"], &Expr::var(&value)),
                ],
            );
            let some = comprehension(
                (&key, &value),
                each,
                (Some(Expr::var(&key)), Expr::var(&value)),
                Some(filter),
            );
            (
                Some(Entry::value("for_each", some)),
                NewKey::Same,
                parent.index(each_key),
            )
        }
    })
}

/// An expression for a second place. Only spans of the same file can be holes.
pub(super) fn copy(expr: &Expr, is_same_file: bool) -> Expr {
    if is_same_file {
        expr.clone()
    } else {
        expr.detached()
    }
}
