//! Visits the blocks of every module, and gives named values to the expressions that ask.

use std::collections::HashMap;
use std::rc::Rc;

use underpin_edit::Span;
use underpin_hcl::{Attribute, Block, Body, Expr, Item, Name};
use underpin_interface::{self as schema, Kind, Type};

use super::value::{Object, Value};
use super::{Escape, Exit, Flow, Usage};
use crate::eval::Facts;
use crate::project::{FileId, Module, ModuleId, Resource, Role, Site};

/// Where an expression stands.
#[derive(Clone)]
pub(super) struct Context<'a> {
    pub module: ModuleId,
    pub file: FileId,
    pub bound: Vec<(Name, Value<'a>)>,
    pub guarded: bool,
    pub in_depends_on: bool,
}

pub(super) struct Resolver<'a> {
    pub facts: &'a Facts<'a>,
    pub flow: Flow<'a>,
    /// The attributes that others refer to, by their place. One that is being visited is plain.
    visited: HashMap<(FileId, Span), Value<'a>>,
    variables: HashMap<(ModuleId, Name), Value<'a>>,
}

impl<'a> Context<'a> {
    fn new(module: ModuleId, file: FileId) -> Self {
        Self {
            module,
            file,
            bound: Vec::new(),
            guarded: false,
            in_depends_on: false,
        }
    }

    /// Binds `each` or a `dynamic` block's iterator.
    fn with_iterator(mut self, name: &str, element: Value<'a>) -> Self {
        let fields = [("key".into(), Value::Plain), ("value".into(), element)];
        self.bound
            .push((name.into(), Value::Fields(Rc::new(fields.into()))));
        self
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn new(facts: &'a Facts<'a>) -> Self {
        Self {
            facts,
            flow: Flow::default(),
            visited: HashMap::new(),
            variables: HashMap::new(),
        }
    }

    pub(super) fn module(&self, id: ModuleId) -> &'a Module<'a> {
        self.facts.project.module(id)
    }

    pub(super) fn run(mut self) -> Flow<'a> {
        let project = self.facts.project;
        for module in project.modules() {
            for resource in module.resources.values() {
                self.resource(module.id, resource);
            }
            for &file in &module.files {
                let body = &project.sources.file(file).document.body;
                if project.sources.file(file).role != Role::Variables {
                    body.all_blocks()
                        .for_each(|block| self.top_level(module, Site { file, block }));
                }
            }
        }
        self.flow
    }

    fn top_level(&mut self, module: &'a Module<'a>, site: Site<'a>) {
        let mut context = Context::new(module.id, site.file);
        let body = &site.block.body;
        match site.block.name.text.as_str() {
            "locals" => body
                .attributes()
                .for_each(|local| drop(self.named(&mut context, local, Usage::Any))),
            "module" => self.module_call(module, site),
            "output" => {
                if let Some(attribute) = body.attribute("value") {
                    let value = self.named(&mut context, attribute, Usage::Any);
                    if self.facts.scope(module.id).is_root() {
                        self.escape(&context, attribute.value.span, &value, &Exit::RootOutput);
                    }
                }
                self.body(&mut context, body, None, &["value"]);
            }
            "variable" => self.body(&mut context, body, None, &["type", "default"]),
            "check" => self.body(&mut context, body, None, &["data"]),
            "import" => self.body(&mut context, body, None, &["to", "provider"]),
            // Such a run tests another module, whose names these are not.
            "run" if body.blocks("module").next().is_some() => {}
            "provider" | "action" | "run" | "mock_provider" | "override_resource"
            | "override_data" => {
                self.body(&mut context, body, None, &[]);
            }
            _ => {}
        }
    }

    /// Visits an attribute that others may refer to, the first time that it is asked for.
    fn named(
        &mut self,
        context: &mut Context<'a>,
        attribute: &'a Attribute,
        usage: Usage,
    ) -> Value<'a> {
        let key = (context.file, attribute.span);
        if let Some(value) = self.visited.get(&key) {
            return value.clone();
        }
        self.visited.insert(key, Value::Plain);
        // Locals may refer to each other in chains of any length.
        let value = stacker::maybe_grow(1 << 20, 8 << 20, || {
            self.expr(context, &attribute.value, usage)
        });
        self.visited.insert(key, value.clone());
        value
    }

    /// The context inside a block that may have `for_each`.
    fn inside(
        &mut self,
        module: ModuleId,
        file: FileId,
        each: Option<(FileId, &'a Attribute)>,
    ) -> Context<'a> {
        let context = Context::new(module, file);
        let Some((each_file, each)) = each else {
            return context;
        };
        let mut outside = Context::new(module, each_file);
        let collection = self.named(&mut outside, each, Usage::Any);
        let element = self.element(&outside, each.value.span, &collection);
        context.with_iterator("each", element)
    }

    fn resource(&mut self, module: ModuleId, resource: &'a Resource<'a>) {
        let instance = self.instance(module, resource);
        let schema = match &instance {
            Value::Object(object) => Some(object.block.clone()),
            _ => None,
        };
        for site in &resource.sites {
            let own = site
                .block
                .body
                .attribute("for_each")
                .map(|each| (site.file, each));
            let mut context =
                self.inside(module, site.file, own.or(resource.attribute("for_each")));
            context.bound.push(("self".into(), instance.clone()));
            self.body(
                &mut context,
                &site.block.body,
                schema.as_deref(),
                &["for_each", "provider"],
            );
        }
    }

    pub(super) fn instance(&self, module: ModuleId, resource: &'a Resource<'a>) -> Value<'a> {
        let schema = self.facts.schemas.get(&resource.provider);
        let kind: Kind = resource.addr.kind;
        match schema.and_then(|schema| schema.get(kind, &resource.addr.type_name)) {
            Some(block) => Value::Object(Object {
                module,
                resource,
                path: Vec::new(),
                block,
            }),
            None => Value::Plain,
        }
    }

    fn body(
        &mut self,
        context: &mut Context<'a>,
        body: &'a Body,
        schema: Option<&schema::Block>,
        skip: &[&str],
    ) {
        for item in body
            .items
            .iter()
            .filter(|item| !skip.contains(&item.name().text.as_str()))
        {
            match item {
                Item::Attribute(attribute) => self.argument(context, attribute, schema),
                Item::Block(block) => self.nested(context, block, schema),
            }
        }
    }

    fn argument(
        &mut self,
        context: &mut Context<'a>,
        attribute: &'a Attribute,
        schema: Option<&schema::Block>,
    ) {
        let name = attribute.name.text.as_str();
        let member = schema.and_then(|schema| schema.members.get(name));
        let usage = match (member, name) {
            (Some(member), _) => Usage::Converted(member.ty()),
            (None, "depends_on" | "replace_triggered_by" | "target" | "expect_failures") => {
                Usage::Dependency
            }
            (None, "ignore_changes" | "providers") => return,
            (None, _) => Usage::Any,
        };
        let is_dependency = usage == Usage::Dependency;
        context.in_depends_on = is_dependency && name == "depends_on";
        let value = self.expr(context, &attribute.value, usage);
        context.in_depends_on = false;
        if !is_dependency {
            self.escape(context, attribute.value.span, &value, &Exit::Consumed);
        }
    }

    fn nested(
        &mut self,
        context: &mut Context<'a>,
        block: &'a Block,
        schema: Option<&schema::Block>,
    ) {
        let dynamic = block.label(0).filter(|_| block.name.text == "dynamic");
        let member =
            schema.and_then(|schema| schema.members.get(dynamic.unwrap_or(&block.name.text)));
        let inner = member
            .and_then(|member| member.nested())
            .map(|nested| &*nested.block);
        let (Some(name), Some(each)) = (dynamic, block.body.attribute("for_each")) else {
            return self.body(context, &block.body, inner, &[]);
        };
        let collection = self.expr(context, &each.value, Usage::Any);
        let element = self.element(context, each.value.span, &collection);
        let iterator = block
            .body
            .attribute("iterator")
            .and_then(|iterator| iterator.value.as_var());
        let mut context = context
            .clone()
            .with_iterator(iterator.unwrap_or(name), element);
        for content in block.body.blocks("content") {
            self.body(&mut context, &content.body, inner, &[]);
        }
    }

    fn module_call(&mut self, module: &'a Module<'a>, site: Site<'a>) {
        let Some(call) = site.block.label(0).and_then(|name| module.calls.get(name)) else {
            return;
        };
        let own = site
            .block
            .body
            .attribute("for_each")
            .map(|each| (site.file, each));
        let mut context = self.inside(module.id, site.file, own.or(call.attribute("for_each")));
        for attribute in site.block.body.attributes() {
            match attribute.name.text.as_str() {
                "source" | "version" | "for_each" => {}
                "count" | "depends_on" | "providers" => {
                    self.argument(&mut context, attribute, None)
                }
                name => {
                    let ty = call
                        .target
                        .and_then(|target| Some(&self.module(target).variables.get(name)?.ty));
                    let value =
                        self.named(&mut context, attribute, ty.map_or(Usage::Any, usage_of));
                    match (call.target, ty) {
                        (None, _) => {
                            self.escape(&context, attribute.value.span, &value, &Exit::RemoteModule)
                        }
                        (_, Some(ty)) => self.narrow(&context, attribute.value.span, &value, ty),
                        (_, None) => {}
                    }
                }
            }
        }
    }

    /// Records the objects that a typed variable takes apart.
    fn narrow(&mut self, context: &Context<'a>, span: Span, value: &Value<'a>, ty: &Type) {
        for option in value.options() {
            match (option, ty) {
                (_, Type::Dynamic) => {}
                (Value::Object(_), Type::Object(kept)) => {
                    self.escape(
                        context,
                        span,
                        option,
                        &Exit::TypedInput(kept.keys().cloned().collect()),
                    );
                }
                (Value::Many(element), Type::List(ty) | Type::Set(ty) | Type::Map(ty)) => {
                    self.narrow(context, span, element, ty);
                }
                (Value::Fields(fields), Type::Map(ty)) => {
                    fields
                        .values()
                        .for_each(|field| self.narrow(context, span, field, ty));
                }
                (Value::Fields(fields), Type::Object(kept)) => {
                    for (field, ty) in kept
                        .iter()
                        .filter_map(|(name, ty)| Some((fields.get(name)?, ty)))
                    {
                        self.narrow(context, span, field, ty);
                    }
                }
                _ => self.escape(context, span, option, &Exit::Consumed),
            }
        }
    }

    pub(super) fn local(&mut self, module: ModuleId, name: &str) -> Value<'a> {
        match self.module(module).locals.get(name) {
            Some(&(file, local)) => self.named(&mut Context::new(module, file), local, Usage::Any),
            None => Value::Plain,
        }
    }

    pub(super) fn output(&mut self, module: ModuleId, name: &str) -> Value<'a> {
        match self
            .module(module)
            .outputs
            .get(name)
            .and_then(|output| output.attribute("value"))
        {
            Some((file, value)) => self.named(&mut Context::new(module, file), value, Usage::Any),
            None => Value::Plain,
        }
    }

    pub(super) fn variable(&mut self, id: ModuleId, name: &str) -> Value<'a> {
        let key = (id, Name::from(name));
        if let Some(value) = self.variables.get(&key) {
            return value.clone();
        }
        let module = self.module(id);
        let Some(variable) = module.variables.get(name) else {
            return Value::Plain;
        };
        let default = variable
            .attribute("default")
            .map(|(_, default)| &default.value);
        let is_empty = |default: &Expr| {
            default.is_null() || crate::eval::elements(default).is_some_and(|all| all.is_empty())
        };
        let mut passed = Vec::new();
        if self.facts.scope(id).is_root() {
            passed.push(Value::Plain);
        }
        for (caller, call) in &module.callers {
            let call = &self.module(*caller).calls[call];
            passed.push(match call.attribute(name) {
                Some((file, argument)) => {
                    let mut context = self.inside(*caller, file, call.attribute("for_each"));
                    converted(
                        &self.named(&mut context, argument, usage_of(&variable.ty)),
                        &variable.ty,
                    )
                }
                None if default.is_some_and(is_empty) => Value::Nothing,
                None => Value::Plain,
            });
        }
        let value = Value::either(passed);
        self.variables.insert(key, value.clone());
        value
    }

    /// What iterating over a value gives.
    pub(super) fn element(
        &mut self,
        context: &Context<'a>,
        span: Span,
        collection: &Value<'a>,
    ) -> Value<'a> {
        let mut elements = Vec::new();
        for option in collection.options() {
            match option {
                Value::Many(element) => elements.push((**element).clone()),
                Value::Fields(fields) => elements.extend(fields.values().cloned()),
                Value::Module(id) => elements.extend(self.outputs(*id)),
                Value::Nothing => {}
                other => {
                    self.escape(context, span, other, &Exit::Consumed);
                    elements.push(Value::Plain);
                }
            }
        }
        Value::either(elements)
    }

    fn outputs(&mut self, id: ModuleId) -> Vec<Value<'a>> {
        self.module(id)
            .outputs
            .keys()
            .map(|name| self.output(id, name))
            .collect()
    }

    pub(super) fn escape(
        &mut self,
        context: &Context<'a>,
        span: Span,
        value: &Value<'a>,
        exit: &Exit,
    ) {
        if matches!(value, Value::Plain | Value::Nothing) {
            return;
        }
        let mut pending = vec![value.clone()];
        // Values share their parts, so each is opened once.
        let mut opened = std::collections::HashSet::new();
        while let Some(value) = pending.pop() {
            match &value {
                Value::Object(object) => {
                    let (file, module) = (context.file, context.module);
                    self.flow.escapes.push(Escape {
                        file,
                        module,
                        span,
                        object: object.clone(),
                        exit: exit.clone(),
                    });
                }
                Value::Many(element) => pending.push((**element).clone()),
                Value::Either(options) => pending.extend(options.iter().cloned()),
                Value::Fields(fields) if opened.insert(Rc::as_ptr(fields)) => {
                    pending.extend(fields.values().cloned())
                }
                Value::Module(id) => pending.extend(self.outputs(*id)),
                _ => {}
            }
        }
    }
}

fn usage_of(ty: &Type) -> Usage {
    if *ty == Type::Dynamic {
        Usage::Any
    } else {
        Usage::Converted(ty.clone())
    }
}

/// What is left of a value once a variable has converted it: only `any` lets an object through.
fn converted<'a>(value: &Value<'a>, ty: &Type) -> Value<'a> {
    Value::either(value.options().iter().map(|option| match (option, ty) {
        (_, Type::Dynamic) | (Value::Nothing, _) => option.clone(),
        (Value::Many(element), Type::List(ty) | Type::Set(ty) | Type::Map(ty)) => {
            Value::many(converted(element, ty))
        }
        (Value::Fields(fields), Type::Map(_) | Type::Object(_)) => {
            let kept = fields.iter().filter_map(|(name, field)| {
                let ty = match ty {
                    Type::Object(kept) => kept.get(name)?,
                    Type::Map(ty) => ty,
                    _ => return None,
                };
                Some((name.clone(), converted(field, ty)))
            });
            Value::Fields(Rc::new(kept.collect()))
        }
        _ => Value::Plain,
    }))
}
