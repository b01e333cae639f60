//! The blocks of a module, and what it passes to the local modules that it calls.

use underpin_hcl::{Attribute, Block, Body, Item, Name};
use underpin_interface::Member;
use underpin_interface::module::Shape;

use super::Walker;
use super::values::{Choice, Value};
use crate::module_interface::inputs::Inputs;
use crate::project::{FileId, Site};

impl<'a> Walker<'a> {
    pub(super) fn module(&mut self) {
        let module = self.module;
        for resource in module.resources.values() {
            self.declaration(&resource.sites, resource.attribute("for_each"), None);
        }
        for call in module.calls.values() {
            let callee = call.target.map(|id| &self.callees[&id]);
            self.declaration(&call.sites, call.attribute("for_each"), callee);
        }
        for output in module.outputs.values() {
            self.declaration(&output.sites, None, None);
        }
        for provider in &module.providers {
            self.declaration(&[provider.site], None, None);
        }
        module.locals.keys().for_each(|name| drop(self.local(name)));
    }

    fn declaration(
        &mut self,
        sites: &[Site<'a>],
        for_each: Option<(FileId, &'a Attribute)>,
        callee: Option<&'a Inputs>,
    ) {
        if let Some((file, for_each)) = for_each {
            self.at = (file, for_each.span);
            let collection = self.eval(&for_each.value);
            self.favour(&collection, Some(underpin_interface::Nesting::Map));
            self.iterate("each", &collection);
        }
        for site in sites {
            self.at = (site.file, site.block.span);
            let body = &site.block.body;
            // Under `count`, only some values may get here.
            self.guards = u32::from(body.attribute("count").is_some());
            match callee {
                Some(callee) => self.arguments(body, callee),
                None => self.body(body, true),
            }
        }
        (self.scope, self.guards) = (Vec::new(), 0);
    }

    fn iterate(&mut self, name: &str, collection: &Value) {
        let element = self.element(collection);
        let element = self.bound(&element);
        let iterator = self.make(Choice::Object(vec![("value".into(), element)]));
        self.scope.push((name.into(), iterator));
    }

    fn body(&mut self, body: &'a Body, is_top: bool) {
        for item in &body.items {
            match item {
                Item::Attribute(it) if is_top && it.name.text == "for_each" => {}
                Item::Attribute(it) => {
                    let value = self.eval(&it.value);
                    self.escape(&value);
                }
                Item::Block(block) if block.name.text == "dynamic" => self.dynamic(block),
                Item::Block(block) => self.body(&block.body, false),
            }
        }
    }

    fn dynamic(&mut self, block: &'a Block) {
        let argument = |name| block.body.attribute(name).map(|it| &it.value);
        let collection = self.any_of(argument("for_each"));
        let iterator = argument("iterator").and_then(|it| it.as_var().or(it.as_str()));
        self.guarded(|this| {
            this.iterate(iterator.or(block.label(0)).unwrap_or_default(), &collection);
            (block.body.blocks("content")).for_each(|content| this.body(&content.body, false));
            this.scope.pop();
        });
    }

    fn arguments(&mut self, body: &'a Body, callee: &Inputs) {
        for argument in body.attributes().filter(|it| it.name.text != "for_each") {
            let value = self.eval(&argument.value);
            let name = &argument.name.text;
            if let Some(input) = callee.block.members.get(name) {
                self.pass(&value, callee, input, &mut vec![name.clone()]);
            }
        }
    }

    /// Does to a value what the callee does to the input at `path`.
    fn pass(&mut self, value: &Value, callee: &Inputs, input: &Member, path: &mut Vec<Name>) {
        if value.is_empty() {
            return;
        }
        let detail = &callee.details[path];
        // A key gets its default for null too, and a variable only if it refuses null.
        if detail.refuses_null || path.len() > 1 && detail.default.as_deref() != Some("null") {
            self.mark(value, |it| _ = it.null.insert(detail.default.clone()));
        }
        let (mut value, mut shape) = (value.clone(), &detail.shape);
        loop {
            (value, shape) = match shape {
                Shape::OneOrMany(element) => {
                    self.mark(&value, |it| it.flattened = true);
                    (value, &**element)
                }
                // The keys of a map of plain values are the map's own.
                _ if input.nested().is_some() && shape.is_record() => break,
                Shape::Many {
                    nesting, element, ..
                } => {
                    self.favour(&value, *nesting);
                    (self.element(&value), &**element)
                }
                _ => break,
            };
        }
        if detail.open || input.nested().is_none() {
            self.escape(&value);
        }
        let value = self.bound(&value);
        for (name, member) in input.nested().iter().flat_map(|it| &it.block.members) {
            path.push(name.clone());
            let part = match (member.required, callee.details[path].may_be_required) {
                (true, _) => self.key(&value, name),
                (_, true) => self.guarded(|this| this.key(&value, name)),
                _ => self.tried(|this| this.key(&value, name)),
            };
            let default = &callee.details[path].default;
            self.mark(&part, |it| _ = it.absent.insert(default.clone()));
            self.pass(&part, callee, member, path);
            path.pop();
        }
    }
}
