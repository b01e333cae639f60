//! The engine's functions on literals, and those that only packs have.

use underpin_hcl::{Expr, ExprKind, Name, Part, Step, StepKind};
use underpin_interface::{Kind, Type};

use super::{Scope, elements, fields, has_fault, is_constant, resource_named};

/// A literal as the string that it converts to.
pub(super) fn text_of(expr: &Expr) -> Option<String> {
    let text = expr.as_str().map(str::to_owned);
    text.or_else(|| expr.as_i64().map(|number| number.to_string()))
        .or_else(|| expr.as_bool().map(|flag| flag.to_string()))
}

fn items(expr: &Expr) -> Option<&[Expr]> {
    match &expr.peel().kind {
        ExprKind::Tuple(items) => Some(items),
        _ => None,
    }
}

fn called(expr: &Expr) -> Option<(&str, &[Expr])> {
    match &expr.peel().kind {
        ExprKind::Call {
            name,
            args,
            expand: false,
        } => Some((&name.text, args)),
        _ => None,
    }
}

impl Scope<'_> {
    pub(super) fn call(&self, function: &str, args: &[Expr]) -> Option<Expr> {
        let (first, rest) = args.split_first()?;
        let result = match function {
            "owner" => self.owner(first, rest),
            "comes_from" => Some(Expr::bool(self.comes_from(first, rest))),
            "possibly" => Some(Expr::bool(first.as_bool() != Some(false))),
            "argument" => match called(first)? {
                (name, [only]) if Some(name) == rest.first()?.as_str() => Some(only.clone()),
                _ => None,
            },
            "calls" => {
                let name = called(first).map(|(name, _)| name);
                Some(Expr::bool(
                    name.is_some() && rest.iter().any(|arg| arg.as_str() == name),
                ))
            }
            "written" => Some(Expr::bool(!first.is_null())),
            "shape" => match (&first.peel().kind, self.type_of(first)) {
                (_, Type::List(_) | Type::Set(_) | Type::Tuple(_)) => Some(Expr::string("list")),
                (ExprKind::Object(_), _) | (_, Type::Map(_) | Type::Object(_)) => {
                    Some(Expr::string("object"))
                }
                (_, ty) => ty.is_primitive().then(|| Expr::string("value")),
            },
            "tostring" => self.converted(first, &Type::String),
            "tonumber" => self.converted(first, &Type::Number),
            "tobool" => self.converted(first, &Type::Bool),
            "toset" if matches!(self.type_of(first), Type::Set(_)) => Some(first.clone()),
            "try" if has_fault(first) && !rest.is_empty() => {
                Some(self.fold(Expr::call("try", rest.to_vec())))
            }
            "try" if rest.is_empty() || is_constant(first) => Some(first.clone()),
            "can" if has_fault(first) || is_constant(first) => Some(Expr::bool(!has_fault(first))),
            "coalesce" if first.is_null() || first.as_str() == Some("") => match rest {
                [] => None,
                [only] => Some(only.clone()),
                _ => Some(self.fold(Expr::call("coalesce", rest.to_vec()))),
            },
            "coalesce" if is_constant(first) => Some(first.clone()),
            "trimsuffix" if first.as_str().is_none() => {
                let (ExprKind::Template(parts), [suffix]) = (&first.peel().kind, rest) else {
                    return None;
                };
                let (Part::Text(tail), head) = parts.split_last()? else {
                    return None;
                };
                let tail = Part::Text(tail.strip_suffix(suffix.as_str()?)?.to_owned());
                let tail =
                    Some(tail).filter(|tail| !matches!(tail, Part::Text(text) if text.is_empty()));
                Some(match (head, tail) {
                    ([Part::Interpolation(only)], None) => {
                        self.fold(Expr::call("tostring", vec![only.clone()]))
                    }
                    (head, tail) => Expr::new(ExprKind::Template(
                        head.iter().cloned().chain(tail).collect(),
                    )),
                })
            }
            "endswith" if first.as_str().is_none() => {
                let (ExprKind::Template(parts), [suffix]) = (&first.peel().kind, rest) else {
                    return None;
                };
                match (parts.last()?, suffix.as_str()?) {
                    (Part::Text(tail), suffix) if tail.len() >= suffix.len() => {
                        Some(Expr::bool(tail.ends_with(suffix)))
                    }
                    _ => None,
                }
            }
            "contains" => {
                let wanted = rest.first()?;
                let hits = elements(first)?
                    .into_iter()
                    .map(|(_, item)| self.equal(&item, wanted));
                Some(Expr::bool(
                    hits.collect::<Option<Vec<_>>>()?.contains(&true),
                ))
            }
            _ => on_collections(function, args).or_else(|| on_text(function, args)),
        };
        result.or_else(|| {
            let make = |branch: &Expr| Expr::call(function, vec![branch.clone()]);
            match (function, &first.peel().kind) {
                (
                    "one",
                    ExprKind::Conditional {
                        test,
                        then,
                        otherwise,
                    },
                ) => {
                    items(then).zip(items(otherwise))?;
                    Some(self.fold(Expr::conditional(
                        (**test).clone(),
                        make(then),
                        make(otherwise),
                    )))
                }
                ("length", ExprKind::For(each)) if each.filter.is_none() && each.key.is_none() => {
                    Some(self.fold(make(&each.collection)))
                }
                _ if rest.is_empty() => self.in_branches(first, &make),
                _ => None,
            }
        })
    }

    /// A value that has this primitive type already, or a literal converted to it.
    pub(crate) fn converted(&self, value: &Expr, to: &Type) -> Option<Expr> {
        if value.is_null() || self.type_of(value) == *to {
            return Some(value.clone());
        }
        let text = text_of(value)?;
        match to {
            Type::String => Some(Expr::string(&text)),
            Type::Number => text.parse().ok().map(Expr::number),
            Type::Bool if value.as_str().is_some() => match text.as_str() {
                "true" | "1" => Some(Expr::bool(true)),
                "false" | "0" => Some(Expr::bool(false)),
                _ => None,
            },
            _ => None,
        }
    }

    fn comes_from(&self, value: &Expr, origins: &[Expr]) -> bool {
        let is_origin = |name: &str| origins.iter().any(|origin| origin.as_str() == Some(name));
        let follow = |scope: Scope, value: &Expr| {
            scope.deeper(|| scope.comes_from(value, origins)) == Some(true)
        };
        match (&value.peel().kind, value.as_reference()) {
            (
                ExprKind::Conditional {
                    then, otherwise, ..
                },
                _,
            ) => follow(*self, then) || follow(*self, otherwise),
            (ExprKind::Call { name, args, .. }, _) => {
                let passes_on = matches!(
                    &*name.text,
                    "try"
                        | "coalesce"
                        | "element"
                        | "one"
                        | "join"
                        | "concat"
                        | "lookup"
                        | "sensitive"
                );
                is_origin(&name.text) || (passes_on && args.iter().any(|arg| follow(*self, arg)))
            }
            (_, Some(("local", [name, ..]))) => name
                .name()
                .and_then(|name| self.module().locals.get(name))
                .is_some_and(|(_, local)| follow(*self, &local.value)),
            (_, Some(("var", [name, ..]))) => self.module().callers.iter().any(|(caller, call)| {
                let caller = self.within(*caller);
                let passed = name
                    .name()
                    .and_then(|name| caller.module().calls[call].attribute(name));
                passed.is_some_and(|(_, passed)| follow(caller, &passed.value))
            }),
            (_, Some((first, steps))) => resource_named(first, steps)
                .zip(steps.last().and_then(Step::name))
                .is_some_and(|((addr, _), attribute)| is_origin(&attribute_id(&addr, attribute))),
            _ => false,
        }
    }

    /// The resource instance of which `value` reads one of the `wanted` attributes.
    fn owner(&self, value: &Expr, wanted: &[Expr]) -> Option<Expr> {
        let (root, steps) = value.as_reference()?;
        if let ("local", [name]) = (root, steps) {
            let (_, local) = self.module().locals.get(name.name()?)?;
            return self.deeper(|| self.owner(&local.value.detached(), wanted))?;
        }
        let (addr, covered) = resource_named(root, steps)?;
        let (attribute, instance) = steps.split_last()?;
        let keys = instance.get(covered..)?;
        let is_key =
            |step: &Step| matches!(step.kind, StepKind::Index(_) | StepKind::LegacyIndex(_));
        let read = attribute_id(&addr, attribute.name()?);
        let fits = keys.len() <= 1
            && keys.iter().all(is_key)
            && wanted.iter().any(|name| name.as_str() == Some(&read));
        fits.then(|| super::extend(Expr::var(root), instance))
    }
}

/// How a pack names an attribute of a type.
fn attribute_id(addr: &crate::project::ResourceAddr, attribute: &str) -> String {
    let prefix = if addr.kind == Kind::Data { "data." } else { "" };
    format!("{prefix}{}.{attribute}", addr.type_name)
}

fn on_collections(function: &str, args: &[Expr]) -> Option<Expr> {
    Some(match (function, args) {
        ("length", [of]) => Expr::number(match of.as_str() {
            Some(text) if text.is_ascii() => text.len(),
            _ => elements(of)?.len(),
        } as i64),
        ("one", [of]) => match items(of)? {
            [] => Expr::null(),
            [only] => only.clone(),
            _ => return None,
        },
        ("concat", [only]) => only.clone(),
        ("concat", lists) => Expr::tuple(
            lists
                .iter()
                .map(items)
                .collect::<Option<Vec<_>>>()?
                .concat(),
        ),
        ("keys", [of]) => Expr::tuple(
            fields(of)
                .and(elements(of))?
                .into_iter()
                .map(|(key, _)| key)
                .collect(),
        ),
        ("values", [of]) => Expr::tuple(
            fields(of)
                .and(elements(of))?
                .into_iter()
                .map(|(_, value)| value)
                .collect(),
        ),
        ("merge", objects) => {
            let mut merged = std::collections::BTreeMap::<Name, Expr>::new();
            for object in objects.iter().filter(|object| !object.is_null()) {
                merged.extend(
                    fields(object)?
                        .into_iter()
                        .map(|(key, value)| (key, value.clone())),
                );
            }
            Expr::object(merged.into_iter().collect())
        }
        ("lookup", [of, key, default @ ..]) => {
            let key = key.as_str()?;
            let found = fields(of)?.into_iter().rfind(|(name, _)| name == key);
            found.map(|(_, value)| value).or(default.first())?.clone()
        }
        ("element", [of, index]) => {
            let all = items(of)?;
            all[usize::try_from(index.as_i64()?)
                .ok()?
                .checked_rem(all.len())?]
            .clone()
        }
        ("compact", [of]) if items(of)?.iter().all(is_constant) => {
            let kept = items(of)?
                .iter()
                .filter(|item| !item.is_null() && item.as_str() != Some(""));
            Expr::tuple(kept.cloned().collect())
        }
        ("alltrue" | "anytrue", [of]) => {
            let flags = items(of)?
                .iter()
                .map(Expr::as_bool)
                .collect::<Option<Vec<_>>>()?;
            Expr::bool(if function == "alltrue" {
                !flags.contains(&false)
            } else {
                flags.contains(&true)
            })
        }
        ("join", [separator, of]) => {
            let texts = items(of)?.iter().map(text_of).collect::<Option<Vec<_>>>()?;
            Expr::string(&texts.join(separator.as_str()?))
        }
        _ => return None,
    })
}

fn on_text(function: &str, args: &[Expr]) -> Option<Expr> {
    let texts = args.iter().map(text_of).collect::<Option<Vec<_>>>()?;
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    Some(match (function, &texts[..]) {
        ("lower", [text]) if text.is_ascii() => Expr::string(&text.to_lowercase()),
        ("upper", [text]) if text.is_ascii() => Expr::string(&text.to_uppercase()),
        ("trimspace", [text]) => Expr::string(text.trim()),
        ("trimprefix", [text, prefix]) => Expr::string(text.strip_prefix(prefix).unwrap_or(text)),
        ("trimsuffix", [text, suffix]) => Expr::string(text.strip_suffix(suffix).unwrap_or(text)),
        ("startswith", [text, prefix]) => Expr::bool(text.starts_with(prefix)),
        ("endswith", [text, suffix]) => Expr::bool(text.ends_with(suffix)),
        ("strcontains", [text, part]) => Expr::bool(text.contains(part)),
        // Between slashes, the second argument is a regular expression.
        ("replace", [text, from, to]) if !(from.len() > 1 && from.starts_with('/')) => {
            Expr::string(&text.replace(from, to))
        }
        ("split", [separator, text]) if !separator.is_empty() => {
            Expr::tuple(text.split(separator).map(Expr::string).collect())
        }
        _ => return None,
    })
}
