//! The functions that hand on their arguments, or parts of them.

use underpin_hcl::{Expr, ExprKind, Name};
use underpin_interface::Nesting;

use super::values::{Choice, Value};
use super::{Walker, nesting_of};
use crate::module_interface::constant::constant;
use crate::module_interface::declarations::arguments;

impl<'a> Walker<'a> {
    pub(super) fn call(&mut self, name: &str, args: &'a [Expr], expand: bool) -> Value {
        match (name, args) {
            ("merge" | "concat", [lists]) if expand => {
                let lists = self.eval(lists);
                self.element(&lists)
            }
            _ if expand => self.opaque(args),
            ("try", [tried @ .., last]) => self.attempt(tried, last),
            ("can", _) => {
                self.tried(|this| this.any_of(args));
                Vec::new()
            }
            ("lookup", [map, key, rest @ ..]) => self.lookup(map, key, rest.first()),
            ("coalesce" | "coalescelist", [tried @ .., last]) => {
                let value = self.any_of(tried);
                // Where another input comes in between, the default depends on that one.
                let stand_in = constant(last).filter(|_| tried.len() == 1);
                self.mark(&value, |it| _ = it.null.insert(stand_in.clone()));
                let last = self.eval(last);
                self.union([value, last].concat())
            }
            ("merge", _) => {
                let mut value = Vec::new();
                for argument in args {
                    let later = self.eval(argument);
                    let earlier = self.overwritten(&value, &literal_keys(argument));
                    let later = self.overwritten(&later, &[]);
                    value = self.union([earlier, later].concat());
                }
                self.favour(&value, Some(Nesting::Map));
                self.partial(&value)
            }
            ("concat" | "distinct" | "reverse" | "slice" | "tolist" | "toset", _) => {
                let value = self.any_of(args);
                self.favour(&value, Some(Nesting::List));
                value
            }
            ("nonsensitive" | "sensitive" | "tomap", _) => self.any_of(args),
            ("element" | "one" | "values", [collection, rest @ ..]) => {
                self.any_of(rest);
                let collection = self.eval(collection);
                let is_map = name == "values";
                self.favour(
                    &collection,
                    Some(if is_map { Nesting::Map } else { Nesting::List }),
                );
                let element = self.element(&collection);
                if is_map {
                    self.make(Choice::Each(element))
                } else {
                    element
                }
            }
            ("flatten", [lists]) => {
                let lists = self.eval(lists);
                let element = self.element(&lists);
                let element = self.flattened(&element);
                self.make(Choice::Each(element))
            }
            ("contains", [list, key])
                if let Some(([object], name)) = arguments(list, "keys").zip(key.as_str()) =>
            {
                let object = self.eval(object);
                self.tried(|this| this.key(&object, name));
                Vec::new()
            }
            ("keys" | "length", _) => {
                self.any_of(args);
                Vec::new()
            }
            _ => self.opaque(args),
        }
    }

    fn opaque(&mut self, args: &'a [Expr]) -> Value {
        let value = self.any_of(args);
        self.escape(&value)
    }

    fn attempt(&mut self, tried: &'a [Expr], last: &'a Expr) -> Value {
        let mut all = Vec::new();
        for expr in tried {
            let value = self.tried(|this| this.eval(expr));
            self.stand_in(&value, Some(last).filter(|_| expr.as_reference().is_some()));
            all.extend(value);
        }
        // It is reached only where the others fail.
        all.extend(self.guarded(|this| this.eval(last)));
        self.union(all)
    }

    fn lookup(&mut self, map: &'a Expr, key: &'a Expr, default: Option<&'a Expr>) -> Value {
        let map = self.eval(map);
        self.at.1 = key.span;
        let value = match (key.as_str(), default) {
            (Some(name), Some(_)) => self.tried(|this| this.key(&map, name)),
            (Some(name), None) => self.key(&map, name),
            (None, _) => {
                self.eval(key);
                self.favour(&map, Some(Nesting::Map));
                self.element(&map)
            }
        };
        self.stand_in(&value, default);
        let default = self.any_of(default);
        self.union([value, default].concat())
    }

    fn stand_in(&mut self, value: &Value, fallback: Option<&Expr>) {
        if let Some(fallback) = fallback {
            let code = constant(fallback);
            self.mark(value, |it| _ = it.absent.insert(code.clone()));
            self.favour(value, nesting_of(fallback));
        }
    }

    fn flattened(&mut self, value: &Value) -> Value {
        self.map(value, |this, choice| match choice {
            Choice::Each(inner) => this.flattened(&inner),
            Choice::Input {
                part,
                overwritten: None,
                ..
            } => {
                this.uses.all[part].flattened = true;
                this.make(choice)
            }
            other => this.make(other),
        })
    }
}

fn literal_keys(object: &Expr) -> Vec<Name> {
    let ExprKind::Object(fields) = &object.peel().kind else {
        return Vec::new();
    };
    fields
        .iter()
        .filter_map(|it| it.key.as_str().map(Name::from))
        .collect()
}
