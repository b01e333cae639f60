//! Describes the instances of a block in terms that a root can evaluate, for `import` blocks.

use std::collections::HashSet;

use underpin_hcl::{Attribute, BinaryOp, Body, Expr, ExprKind, Name, Step};
use underpin_interface::{Kind, Type};

use crate::eval::{
    Scope, all_of, elements, fields, free_references, has_fault, is_constant, is_small, mentions,
    resource_named, substitute,
};
use crate::project::{FileId, ModuleId, Resource};

/// Stands for what only a child module can see.
const OPAQUE: &str = "<opaque>";
/// More instances than this are described by a loop, and not one by one.
const MAX_LISTED: usize = 32;
/// More routes and listed instances than this, in all, are refused.
const MAX_FAMILIES: usize = 10_000;

/// Instances that differ only in the variables of their loops.
#[derive(Clone)]
pub(super) struct Family {
    pub root: ModuleId,
    /// From the root's first call down to the block itself.
    pub frames: Vec<Frame>,
    pub loops: Vec<Loop>,
    /// Whether an instance exists, each test with the number of loops that it is inside.
    pub tests: Vec<(usize, Expr)>,
}

/// One instance of a module call, or of the resource.
#[derive(Clone)]
pub(super) struct Frame {
    /// The module that declares the block.
    pub module: ModuleId,
    pub name: Name,
    pub key: Option<Expr>,
    value: Option<Expr>,
}

#[derive(Clone)]
pub(super) struct Loop {
    pub key: Name,
    pub value: Name,
    pub collection: Expr,
}

pub(super) type Meta<'a> = Option<(FileId, &'a Attribute)>;

/// The families of a block with this `count` or `for_each`, in every root that reaches it.
pub(super) fn families(
    scope: Scope,
    name: &Name,
    count: Meta,
    for_each: Meta,
) -> Option<Vec<Family>> {
    let mut outside = Vec::new();
    if scope.is_root() {
        outside.push(Family {
            root: scope.id,
            frames: Vec::new(),
            loops: Vec::new(),
            tests: Vec::new(),
        });
    }
    for (caller, call) in &scope.module().callers {
        let caller = scope.within(*caller);
        let call = &caller.module().calls[call];
        outside.extend(scope.deeper(|| {
            families(
                caller,
                &call.name,
                call.attribute("count"),
                call.attribute("for_each"),
            )
        })??);
    }
    let all: Vec<Family> = outside
        .into_iter()
        .flat_map(|family| family.repeated(scope, name, count, for_each))
        .collect();
    (all.len() <= MAX_FAMILIES).then_some(all)
}

impl Family {
    fn repeated(mut self, scope: Scope, name: &Name, count: Meta, for_each: Meta) -> Vec<Self> {
        self.frames.push(Frame {
            module: scope.id,
            name: name.clone(),
            key: None,
            value: None,
        });
        let Some((_, meta)) = count.or(for_each) else {
            return vec![self];
        };
        let mut over = self.to_root(scope, &meta.value);
        let root = scope.within(self.root).at_plan();
        let is_none = |expr: &Expr| {
            expr.as_i64() == Some(0) || elements(expr).is_some_and(|all| all.is_empty())
        };
        while let ExprKind::Conditional {
            test,
            then,
            otherwise,
        } = over.peel().kind.clone()
        {
            let (test, branch) = match (is_none(&then), is_none(&otherwise)) {
                (_, true) => (*test, *then),
                (true, _) => (
                    root.fold(Expr::unary(underpin_hcl::UnaryOp::Not, *test)),
                    *otherwise,
                ),
                _ => break,
            };
            if !self.require(scope, test) {
                return Vec::new();
            }
            over = branch;
        }
        let resolved = root.resolve(&over);
        let listed = match count {
            Some(_) => resolved
                .as_i64()
                .filter(|&count| count <= MAX_LISTED as i64)
                .map(|count| {
                    (0..count)
                        .map(|index| (Expr::number(index), Expr::number(index)))
                        .collect()
                }),
            None => elements(&resolved).filter(|all| all.len() <= MAX_LISTED),
        };
        let listed: Vec<(Expr, Expr)> = listed.unwrap_or_else(|| {
            let depth = self.loops.len() + 1;
            let (key, value) = (
                Name::from(format!("key{depth}")),
                Name::from(format!("value{depth}")),
            );
            let names = (
                Expr::var(if count.is_some() { &value } else { &key }),
                Expr::var(&value),
            );
            let collection = if count.is_some() {
                Expr::call("range", vec![over])
            } else {
                over
            };
            self.loops.push(Loop {
                key,
                value,
                collection,
            });
            vec![names]
        });
        let instance = |(key, value)| {
            let mut family = self.clone();
            family
                .frames
                .last_mut()
                .into_iter()
                .zip([(key, value)])
                .for_each(|(frame, (key, value))| {
                    (frame.key, frame.value) = (Some(key), Some(value))
                });
            family
        };
        listed.into_iter().map(instance).collect()
    }

    /// Adds a test in the root's terms. False if it is known to fail.
    pub(super) fn require(&mut self, scope: Scope, test: Expr) -> bool {
        let known = scope.within(self.root).at_plan().decide(&test);
        if known.is_none() {
            self.tests.push((self.loops.len(), test));
        }
        known != Some(false)
    }

    pub(super) fn test_inside(&self, scope: Scope, loops: std::ops::RangeInclusive<usize>) -> Expr {
        let tests = self.tests.iter().filter(|(depth, _)| loops.contains(depth));
        scope
            .within(self.root)
            .at_plan()
            .fold(all_of(tests.map(|(_, test)| test.clone())))
    }

    /// An expression of the innermost block, as the root would write it.
    pub(super) fn to_root(&self, scope: Scope, expr: &Expr) -> Expr {
        self.translate(scope, self.frames.len() - 1, expr)
    }

    fn translate(&self, scope: Scope, level: usize, expr: &Expr) -> Expr {
        let frame = &self.frames[level];
        let module = scope.within(frame.module).module();
        let opaque = || Expr::var(OPAQUE);
        let translated = substitute(&expr.detached(), &mut |root, steps| {
            let name = steps.first().and_then(Step::name).unwrap_or_default();
            let value = match (root, name) {
                ("each", "key") | ("count", "index") => frame.key.clone(),
                ("each", "value") => frame.value.clone(),
                ("terraform", _) | ("path", "root" | "cwd") => return None,
                _ if level == 0 => return None,
                ("var", _) => scope.deeper(|| self.argument(scope, level, name)).flatten(),
                ("local", _) => module.locals.get(name).and_then(|(_, local)| {
                    scope.deeper(|| self.translate(scope, level, &local.value))
                }),
                _ => return Some((opaque(), steps.len())),
            };
            Some((value.filter(is_small).unwrap_or_else(opaque), 1))
        });
        scope.within(self.root).at_plan().fold(translated)
    }

    /// What a variable holds, once the call's argument has been converted.
    fn argument(&self, scope: Scope, level: usize, name: &str) -> Option<Expr> {
        let variable = scope
            .within(self.frames[level].module)
            .module()
            .variables
            .get(name)?;
        let caller = &self.frames[level - 1];
        let default = variable
            .attribute("default")
            .map(|(_, default)| default.value.detached());
        let passed = scope.within(caller.module).module().calls[&caller.name].attribute(name);
        let passed = passed.map(|(_, argument)| self.translate(scope, level - 1, &argument.value));
        let value = match (passed, default) {
            (Some(passed), Some(default)) if !variable.nullable => Expr::conditional(
                Expr::binary(BinaryOp::Equal, passed.clone(), Expr::null()),
                default,
                passed,
            ),
            (passed, default) => passed.or(default)?,
        };
        // The defaults of optional attributes are not in what the caller wrote.
        let mut fills_in = false;
        if let Some((_, ty)) = variable.attribute("type") {
            ty.value.walk(&mut |node| {
                fills_in |=
                    matches!(&node.kind, ExprKind::Call { name, .. } if name.text == "optional")
            });
        }
        let root = scope.within(self.root).at_plan();
        (!fills_in).then(|| as_type(root, root.fold(value), &variable.ty))?
    }

    /// Everything that decides which instances there are.
    pub(super) fn keys(&self) -> impl Iterator<Item = &Expr> {
        self.loops
            .iter()
            .map(|each| &each.collection)
            .chain(self.tests.iter().map(|(_, test)| test))
    }
}

pub(super) fn is_opaque(expr: &Expr) -> bool {
    mentions(expr, OPAQUE) || has_fault(expr)
}

/// A root's expression, and the locals that it uses.
pub(super) fn with_locals<'e>(root: Scope<'e>, expr: &'e Expr) -> Vec<&'e Expr> {
    let (mut all, mut seen) = (vec![expr], HashSet::new());
    let mut next = 0;
    while let Some(&expr) = all.get(next) {
        free_references(expr, &mut |first, steps| {
            let local = steps
                .first()
                .and_then(|step| root.module().locals.get_key_value(step.name()?));
            if let Some((name, (_, local))) = local.filter(|_| first == "local") {
                all.extend(seen.insert(name).then_some(&local.value));
            }
        });
        next += 1;
    }
    all
}

/// Whether a root's expression, or a local that it uses, has a reference that `is_it` picks.
pub(super) fn depends_on(root: Scope, expr: &Expr, is_it: &dyn Fn(&str, &[Step]) -> bool) -> bool {
    let mut found = false;
    for expr in with_locals(root, expr) {
        free_references(expr, &mut |first, steps| {
            found = found || is_it(first, steps)
        });
    }
    found
}

/// Whether it is something else on each run.
pub(super) fn is_impure(root: Scope, expr: &Expr) -> bool {
    let mut found = false;
    for expr in with_locals(root, expr) {
        expr.walk(&mut |node| {
            found |= matches!(&node.kind, ExprKind::Call { name, .. } if matches!(&*name.text, "uuid" | "timestamp" | "plantimestamp" | "bcrypt"));
        });
    }
    found
}

/// Whether the engine could learn a root's expression only by applying, in an empty environment.
pub(super) fn is_late(root: Scope, expr: &Expr) -> bool {
    let is_deferred = |data: &Resource| {
        data.sites
            .iter()
            .any(|site| root.deeper(|| waits(root, &site.block.body)) != Some(false))
    };
    is_opaque(expr)
        || is_impure(root, expr)
        || depends_on(
            root,
            expr,
            &|first, steps| match resource_named(first, steps) {
                Some((addr, _)) => root
                    .module()
                    .resources
                    .get(&addr)
                    .is_some_and(|read| addr.kind != Kind::Data || is_deferred(read)),
                None => first == "module",
            },
        )
}

/// Whether a data source with this body is read only at apply.
fn waits(root: Scope, body: &Body) -> bool {
    body.attributes()
        .any(|attribute| attribute.name.text == "depends_on" || is_late(root, &attribute.value))
        || body.all_blocks().any(|block| waits(root, &block.body))
}

/// A value as a variable of this type holds it.
fn as_type(root: Scope, value: Expr, ty: &Type) -> Option<Expr> {
    let convert = |value: &Expr, ty| as_type(root, value.clone(), ty);
    Some(match (ty, &value.peel().kind) {
        (_, ExprKind::Null) | (Type::Dynamic | Type::Tuple(_), _) => value,
        (Type::Bool | Type::Number | Type::String, _) if is_constant(&value) => {
            root.converted(&value, ty)?
        }
        (Type::Bool, _) => root.fold(Expr::call("tobool", vec![value])),
        (Type::Object(kept), ExprKind::Object(_)) => {
            let field = |(name, ty): (&Name, _)| {
                Some((
                    name.clone(),
                    convert(&root.fold(value.clone().attr(name)), ty)?,
                ))
            };
            Expr::object(kept.iter().map(field).collect::<Option<_>>()?)
        }
        (Type::Map(ty), ExprKind::Object(_)) => {
            let field = |(name, value)| Some((name, convert(value, ty)?));
            Expr::object(
                fields(&value)?
                    .into_iter()
                    .map(field)
                    .collect::<Option<_>>()?,
            )
        }
        (Type::List(element) | Type::Set(element), ExprKind::Tuple(items)) => {
            let list = Expr::tuple(
                items
                    .iter()
                    .map(|item| convert(item, element))
                    .collect::<Option<_>>()?,
            );
            if matches!(ty, Type::Set(_)) {
                Expr::call("toset", vec![list])
            } else {
                list
            }
        }
        (Type::Set(_), _) => root.fold(Expr::call("toset", vec![value])),
        // A set that is passed for a list is indexed by position from there on.
        (Type::List(_), _) if matches!(root.type_of(&value), Type::Set(_)) => {
            Expr::call("tolist", vec![value])
        }
        _ => value,
    })
}
