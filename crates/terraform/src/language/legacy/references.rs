//! References, which on 0.11 were keys into a flat map.

use std::fmt::Write;

use underpin_edit::Span;
use underpin_hcl::legacy::Expr;
use underpin_hcl::{is_identifier, quote};
use underpin_interface::{Form, Kind, Nesting, Type};

use super::Pass;
use super::names::{new_name, new_variable_name};
use super::schemas::Layers;
use super::shape::{Old, Scalar, Shape};
use super::slots::{Slot, SlotKind};
use super::term::{Binding, Term};
use crate::project::{Resource, ResourceAddr};

pub(super) const REMOTE_STATE: &str = "terraform_remote_state";

/// `.name`, `[0]` or `["a name"]`.
pub(super) fn step(name: &str) -> String {
    match name.parse::<u64>() {
        Ok(position) => format!("[{position}]"),
        Err(_) if is_identifier(name) => format!(".{name}"),
        Err(_) => format!("[{}]", quote(name)),
    }
}

fn steps(names: &[&str]) -> String {
    names.iter().map(|name| step(name)).collect()
}

impl<'a> Pass<'a> {
    pub(super) fn reference(&mut self, name: &str, key: Option<&Expr>, span: Span) -> Term {
        let names: Vec<&str> = name.split('.').collect();
        let module = self.at.module;
        let term = match names[..] {
            ["var", name] => {
                let slot = Slot::new(module, SlotKind::Variable, name);
                self.uses.entry(slot.clone()).or_default().all += 1;
                let shape = self.settled(&slot).shape;
                Term {
                    variable: Some(slot),
                    ..Term::new(format!("var.{}", new_variable_name(name)), shape, span)
                }
            }
            ["local", name] => Term::new(
                format!("local.{}", new_name(name)),
                self.settled(&Slot::new(module, SlotKind::Local, name))
                    .shape,
                span,
            ),
            ["module", call, output] => {
                let callee = self
                    .project
                    .module(module)
                    .calls
                    .get(call)
                    .and_then(|call| call.target);
                let shape = callee.map_or(Shape::Unknown, |callee| {
                    self.settled(&Slot::new(callee, SlotKind::Output, output))
                        .shape
                });
                Term::new(
                    format!("module.{}.{}", new_name(call), new_name(output)),
                    shape,
                    span,
                )
            }
            ["count", "index"] if self.at.resource.is_some_and(|it| !is_counted(it)) => {
                Term::int(0, span)
            }
            ["count", "index"] => Term::new(name, Shape::Scalar(Scalar::INT), span),
            ["terraform", "env" | "workspace"] => {
                Term::new("terraform.workspace", Shape::STRING, span)
            }
            ["path", "module" | "root"] => self.path(name, span),
            ["path", "cwd"] => Term::new(name, Shape::STRING, span),
            ["var" | "local" | "module" | "each", ..] => self.as_written(&names, span),
            ["self", "count"] => match self.at.resource {
                Some(own) => self.count_of(own, span),
                None => self.as_written(&names, span),
            },
            ["self", ref path @ ..] => {
                let layers = self
                    .at
                    .resource
                    .map(|own| self.schemas.of_resource(own))
                    .unwrap_or_default();
                self.attribute("self".into(), &layers, path, span)
            }
            ["data", type_name, name, ref path @ ..] => {
                return self.resource(Kind::Data, [type_name, name], path, key, span);
            }
            [type_name, name, ref path @ ..] => {
                return self.resource(Kind::Resource, [type_name, name], path, key, span);
            }
            _ => self.as_written(&names, span),
        };
        self.indexed(term, key)
    }

    /// What 0.11 would have refused.
    fn as_written(&mut self, names: &[&str], span: Span) -> Term {
        self.out.is_later = true;
        Term::new(
            format!("{}{}", names[0], steps(&names[1..])),
            Shape::Unknown,
            span,
        )
    }

    fn indexed(&mut self, term: Term, key: Option<&Expr>) -> Term {
        let Some(key) = key else {
            return term;
        };
        let (term, key) = (self.in_order(term), self.expr(key));
        let key = if term.shape.is_list() {
            self.number(key, Old::Int)
        } else {
            self.text(key)
        };
        Term::new(
            format!("{}[{}]", term.within(Binding::Atom), key.code),
            term.shape.element(),
            term.span,
        )
    }

    fn path(&mut self, name: &str, span: Span) -> Term {
        let problem =
            format!("`{name}` was an absolute path in Terraform 0.11, and is now relative.");
        let is_called = !self.project.module(self.at.module).callers.is_empty();
        match (self.at.opens_path, name) {
            (true, _) => {}
            (false, "path.module") if is_called => self.note(
                span,
                &format!("{problem} It led into `.terraform`, so its text cannot be kept."),
                "If the plan replaces a resource over this path, decide whether it may.",
            ),
            (false, _) => {
                self.kept(span, &problem, "Keeps it absolute.");
                return Term::new(format!("abspath({name})"), Shape::STRING, span);
            }
        }
        Term::new(name, Shape::STRING, span)
    }

    fn resource(
        &mut self,
        kind: Kind,
        [type_name, name]: [&str; 2],
        path: &[&str],
        key: Option<&Expr>,
        span: Span,
    ) -> Term {
        let addr = ResourceAddr {
            kind,
            type_name: type_name.into(),
            name: name.into(),
        };
        let resource = self.project.module(self.at.module).resources.get(&addr);
        let mut code = ResourceAddr {
            name: new_name(name).into(),
            ..addr
        }
        .to_string();
        let counted = resource.is_some_and(is_counted);
        let layers = resource
            .map(|it| self.schemas.of_resource(it))
            .unwrap_or_default();
        let (instance, path) = match path {
            [first, rest @ ..] if *first == "*" || first.parse::<u64>().is_ok() => {
                (Some(*first), rest)
            }
            _ => (None, path),
        };
        self.out.is_later |= path.is_empty();
        let mut key = key;
        match (instance, path, resource) {
            (_, ["count"], Some(resource)) => {
                self.out.is_legacy = true;
                return self.count_of(resource, span);
            }
            (Some("*"), ..) => match key.take_if(|_| counted) {
                Some(key) => {
                    let position = self.expr(key);
                    write!(code, "[{}]", self.number(position, Old::Int).code)
                }
                None => write!(code, "[*]"),
            },
            _ if counted => write!(code, "[{}]", instance.unwrap_or("0")),
            _ => Ok(()),
        }
        .expect("a string takes any text");
        let is_splat = code.ends_with("[*]");
        let term = match path {
            [output, ..]
                if type_name == REMOTE_STATE
                    && !matches!(
                        *output,
                        "backend" | "config" | "defaults" | "workspace" | "outputs"
                    ) =>
            {
                Term::new(
                    format!("{code}.outputs{}", steps(path)),
                    Shape::Unknown,
                    span,
                )
            }
            _ => self.attribute(code, &layers, path, span),
        };
        if let (Some(resource), [name], Some(_)) = (resource, path, term.shape.inside()) {
            self.check_words(resource, name, span);
        }
        let term = match is_splat {
            true if term.binding == Binding::Atom => Term {
                binding: Binding::Splat,
                shape: Shape::list(term.shape),
                ..term
            },
            true => {
                let (instances, each) = term.code.split_once("[*]").expect("it is a splat");
                let (opening, instances) =
                    instances.split_at(instances.rfind('(').map_or(0, |at| at + 1));
                Term::new(
                    format!("[for each in {instances}[*] : {opening}each{each}]"),
                    Shape::list(term.shape),
                    span,
                )
            }
            false => term,
        };
        self.indexed(term, key)
    }

    /// Where 0.11 read a whole collection from the state, it made flags of `"true"` and `"false"`.
    fn check_words(&mut self, resource: &Resource, name: &str, span: Span) {
        let given = resource
            .attribute(name)
            .map(|(file, attribute)| attribute.span.text(self.project.text(file)));
        let blocks = resource.sites.iter().flat_map(|site| {
            site.block
                .body
                .blocks(name)
                .map(|block| block.span.text(self.project.text(site.file)))
        });
        if given
            .into_iter()
            .chain(blocks)
            .any(|text| text.contains("\"true\"") || text.contains("\"false\""))
        {
            self.differs(span, "In this collection, Terraform 0.11 read \"true\" and \"false\" as \"1\" and \"0\".", "Compare the plan, and correct what depends on that text.");
        }
    }

    /// `.count`, which is gone.
    fn count_of(&mut self, resource: &'a Resource<'a>, span: Span) -> Term {
        if !is_counted(resource) {
            return Term::int(1, span);
        }
        // A resource cannot read its own instances.
        let is_own = self
            .at
            .resource
            .is_some_and(|own| own.addr == resource.addr);
        if let Some(count) = self.at.count.take_if(|_| is_own) {
            let term = self.scalar(count).map(|term| self.number(term, Old::Int));
            self.at.count = Some(count);
            if let Some(term) = term {
                return term;
            }
        }
        let addr = ResourceAddr {
            name: new_name(&resource.addr.name).into(),
            ..resource.addr.clone()
        };
        Term::new(format!("length({addr})"), Shape::Scalar(Scalar::INT), span)
    }

    /// Follows a flat key such as `spec.0.name` or `tags.a.b` from the object that `code` reads.
    fn attribute(&mut self, mut code: String, layers: &Layers, path: &[&str], span: Span) -> Term {
        let member = path.first().and_then(|name| layers.member(name));
        let Some(member) = member else {
            let shape = if path == ["id"] {
                Shape::STRING
            } else {
                Shape::Unknown
            };
            return Term::new(code + &steps(path), shape, span);
        };
        code += &step(path[0]);
        let rest = &path[1..];
        match (&member.form, rest) {
            (Form::Value(Type::Map(element)), [_, ..]) => {
                let key = rest.join(".");
                let key = if is_identifier(&key) {
                    step(&key)
                } else {
                    format!("[{}]", quote(&key))
                };
                Term::new(code + &key, Shape::of_type(element, false), span)
            }
            (Form::Nested(nested), [_, ..]) if nested.nesting == Nesting::Single => {
                self.attribute(code, &layers.inside(path[0]), rest, span)
            }
            (_, [position, rest @ ..]) => {
                let whole = Term::new(code, Shape::of_type(&member.ty(), false), span);
                let list = match (
                    &whole.shape,
                    member.nested().is_some_and(|nested| nested.at_most_one()),
                ) {
                    (Shape::Set(_), true) => format!("tolist({})", whole.code),
                    _ => self.in_order(whole.clone()).code,
                };
                let is_wrapped = list != whole.code;
                let term = match rest {
                    [] => Term::new(list + &step(position), whole.shape.element(), span),
                    _ => {
                        self.attribute(list + &step(position), &layers.inside(path[0]), rest, span)
                    }
                };
                // A splat cannot go on through the call.
                Term {
                    binding: if is_wrapped && term.code.contains("[*]") {
                        Binding::Splat
                    } else {
                        term.binding
                    },
                    ..term
                }
            }
            (_, []) => Term::new(code, Shape::of_type(&member.ty(), false), span),
        }
    }
}

fn is_counted(resource: &Resource) -> bool {
    resource.attribute("count").is_some()
}
