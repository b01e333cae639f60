//! Reads the expressions and statements of TypeScript and JavaScript.

use underpin_syntax::Node;

use super::super::Package;
use super::super::reader::{Reader, is_update, string};
use crate::program::build::Builder;
use crate::program::tree::{Call, Entry, Expr, Form, Id, Key, Sink, Style};

pub struct Lowering<'b, 's> {
    pub b: &'b mut Builder<'s>,
    pub package: &'b Package,
    pub exports: Id,
    /// Of the function that is being read.
    pub result: Option<Id>,
    pub class: Option<Id>,
    pub this: Option<Id>,
    pub base: Option<Id>,
}

pub fn lower(builder: &mut Builder, root: Node, package: &Package, exports: Id) {
    builder.declare("exports", exports);
    let mut lowering = Lowering {
        b: builder,
        package,
        exports,
        result: None,
        class: None,
        this: None,
        base: None,
    };
    lowering.statements(root);
}

impl<'s> Reader<'s> for Lowering<'_, 's> {
    fn builder(&mut self) -> &mut Builder<'s> {
        self.b
    }

    fn expr(&mut self, node: Node) -> Id {
        let span = node.span();
        let expr = match node.kind() {
            "undefined" | "null" => Expr::Null,
            "identifier" if node.text() == "undefined" => Expr::Null,
            "identifier" | "shorthand_property_identifier" => {
                return self.b.name(span, node.text());
            }
            "true" | "false" | "number" => Expr::Constant(node.text().to_owned()),
            "string" => string(node, &["string_fragment"]),
            "template_string" => {
                let holes = node.children().filter(|it| it.is("template_substitution"));
                holes.for_each(|hole| self.consume(hole, Sink::Used));
                string(node, &["string_fragment"])
            }
            "regex" => Expr::Present,
            "this" => self.this.map_or(Expr::Unknown, |it| Expr::Either(vec![it])),
            "super" => self.base.map_or(Expr::Unknown, |it| Expr::Either(vec![it])),
            "parenthesized_expression" | "non_null_expression" | "await_expression" => {
                Expr::Same(self.part(node, node.child(0)))
            }
            "as_expression" | "satisfies_expression" | "type_assertion" => {
                let first = usize::from(node.is("type_assertion"));
                let value = self.part(node, node.child(first));
                match node.child(1 - first).map(|ty| self.ty(ty)) {
                    Some(ty) => Expr::Declared { value, ty },
                    None => Expr::Same(value),
                }
            }
            "member_expression" => {
                let base = self.field(node, "object");
                let name = node.field("property").unwrap_or(node);
                Expr::Member(base, Key::new(name.text(), name.span(), Style::Written))
            }
            "subscript_expression" => {
                let (base, index) = (self.field(node, "object"), self.field(node, "index"));
                self.index(node, base, index)
            }
            "call_expression" | "new_expression" => return self.call(node),
            "object" => return self.object(node),
            "array" => {
                let entries = self.items(node);
                return self.b.record(span, Form::List, entries);
            }
            "ternary_expression" => {
                self.field(node, "condition");
                Expr::Branches(vec![
                    self.field(node, "consequence"),
                    self.field(node, "alternative"),
                ])
            }
            "binary_expression" => {
                let (left, right) = (self.field(node, "left"), self.field(node, "right"));
                match node.field("operator").map(Node::text) {
                    Some("??" | "||") => Expr::Either(vec![left, right]),
                    Some("&&") => Expr::Either(vec![right, self.b.add(span, Expr::Null)]),
                    Some("in") => {
                        self.test_key(node, left, right);
                        Expr::Present
                    }
                    _ => Expr::Present,
                }
            }
            "unary_expression" | "update_expression" => {
                self.statements(node);
                Expr::Present
            }
            "assignment_expression" | "augmented_assignment_expression" => {
                let value = self.field(node, "right");
                match node.field("left") {
                    Some(left) if left.text() == "module.exports" => {
                        self.b.push_entry(self.exports, Entry::Spread(value));
                    }
                    Some(left) if !left.kind().ends_with("_pattern") => {
                        let is_alone = node
                            .parent()
                            .is_some_and(|it| it.is("expression_statement"));
                        self.assign(left, value, is_alone && !is_update(node));
                    }
                    Some(left) => self.bind(left, value, false),
                    None => {}
                }
                Expr::Either(vec![value])
            }
            "arrow_function" | "function_expression" | "generator_function" => {
                return self.function(node);
            }
            "class" => return self.class(node),
            _ if self.statement(node) => Expr::Null,
            _ => {
                self.consume(node, Sink::Lost);
                Expr::Unknown
            }
        };
        self.b.add(span, expr)
    }
}

impl Lowering<'_, '_> {
    /// Gives whether it was one.
    fn statement(&mut self, node: Node) -> bool {
        match node.kind() {
            "import_statement" => self.import(node),
            "export_statement" => self.export(node),
            "return_statement" => {
                let value = self.part(node, node.child(0));
                if let Some(result) = self.result.filter(|_| node.child(0).is_some()) {
                    self.b.flow(value, result);
                }
            }
            "for_in_statement" => {
                let list = self.field(node, "right");
                let outer = self.b.enter(false);
                // A loop over keys depends on all of them too.
                let any = self.b.around(list, Expr::Element);
                let item = match node.field("operator").map(Node::text) {
                    Some("in") => self.b.add(node.span(), Expr::Present),
                    _ => any,
                };
                if let Some(left) = node.field("left") {
                    self.bind(left, item, node.field("kind").is_some());
                }
                self.field(node, "body");
                self.b.go_to(outer);
            }
            "catch_clause" | "statement_block" | "for_statement" | "switch_body" => {
                let outer = self.b.enter(false);
                for child in node.children() {
                    if child.role() == "parameter" {
                        let error = self.b.add(child.span(), Expr::Unknown);
                        self.bind(child, error, true);
                    } else {
                        self.expr(child);
                    }
                }
                self.b.go_to(outer);
            }
            kind if ["_statement", "_clause", "switch_case", "switch_default"]
                .iter()
                .any(|it| kind.ends_with(it)) =>
            {
                self.statements(node);
            }
            _ => return self.declaration(node).is_some(),
        }
        true
    }

    fn call(&mut self, node: Node) -> Id {
        let function = node.field("function").or(node.field("constructor"));
        let list = node.field("arguments");
        let loaded = list.and_then(|it| it.child(0)).filter(|it| it.is("string"));
        if let Some(source) =
            loaded.filter(|_| matches!(function.map(Node::text), Some("require" | "import")))
        {
            let declarator = node.parent().filter(|it| it.is("variable_declarator"));
            let local = declarator.and_then(|it| it.field("name")?.of_kind("identifier"));
            let module = self.module(source, local.map(Node::text));
            return self.b.add(node.span(), Expr::Either(vec![module]));
        }
        let callee = self.part(node, function);
        let arguments = match list {
            Some(list) if list.is("arguments") => self.items(list),
            Some(template) => vec![Entry::Item(self.expr(template))],
            None => Vec::new(),
        };
        let named = None;
        self.b.add(
            node.span(),
            Expr::Call(Call {
                callee,
                arguments,
                named,
            }),
        )
    }

    fn items(&mut self, node: Node) -> Vec<Entry> {
        let entry = |item: Node| match item.kind() {
            "spread_element" => Entry::Spread(self.part(item, item.child(0))),
            _ => Entry::Item(self.expr(item)),
        };
        node.children().map(entry).collect()
    }

    fn object(&mut self, node: Node) -> Id {
        let (this, outer) = (self.b.cell(node.span()), self.this);
        let entry = |item: Node| {
            let is_method = item.is("method_definition")
                || item
                    .field("value")
                    .is_some_and(|it| it.is("function_expression"));
            self.this = if is_method { Some(this) } else { outer };
            self.member(item)
        };
        let entries = node.children().map(entry).collect();
        self.this = outer;
        let record = self.b.record(node.span(), Form::Object, entries);
        self.b.flow(record, this);
        record
    }

    fn member(&mut self, item: Node) -> Entry {
        match item.kind() {
            "spread_element" => Entry::Spread(self.part(item, item.child(0))),
            "shorthand_property_identifier" => Entry::Keyed(
                Key::new(item.text(), item.span(), Style::Shorthand),
                self.expr(item),
            ),
            "method_definition" => {
                let value = self.method(item);
                let mut entry = self.entry(item.field("name"), value);
                if let Entry::Keyed(key, _) = &mut entry {
                    key.style = Style::Entangled;
                }
                entry
            }
            _ => {
                let value = self.part(item, item.field("value").or(Some(item)));
                self.entry(item.field("key"), value)
            }
        }
    }

    pub fn entry(&mut self, key: Option<Node>, value: Id) -> Entry {
        match key {
            Some(key) if key.kind().ends_with("property_identifier") => {
                Entry::Keyed(Key::new(key.text(), key.span(), Style::Written), value)
            }
            Some(key) if key.is("computed_property_name") => {
                self.keyed(key.child(0).unwrap_or(key), value)
            }
            Some(key) => self.keyed(key, value),
            None => Entry::Item(value),
        }
    }

    /// Gives a value to a name, to a member, or to the names in a pattern.
    pub fn bind(&mut self, target: Node, value: Id, declares: bool) {
        match target.kind() {
            "identifier" | "shorthand_property_identifier_pattern" if declares => {
                self.b.declare(target.text(), value);
            }
            "shorthand_property_identifier_pattern" => {
                let name = self.b.name(target.span(), target.text());
                self.b.assign(name, value);
            }
            "assignment_pattern" | "object_assignment_pattern" => {
                let either = Expr::Either(vec![value, self.field(target, "right")]);
                let value = self.b.add(target.span(), either);
                target
                    .field("left")
                    .into_iter()
                    .for_each(|it| self.bind(it, value, declares));
            }
            "rest_pattern" => target
                .children()
                .for_each(|it| self.bind(it, value, declares)),
            "object_pattern" => {
                for part in target.children() {
                    let own = self.property(part, value);
                    self.bind(part.field("value").unwrap_or(part), own, declares);
                }
            }
            "array_pattern" => {
                let mut position = 0;
                for part in target.tokens().filter(|it| !it.is_comment()) {
                    let own = match part.kind() {
                        "," | "[" | "]" => {
                            position += usize::from(part.is(","));
                            continue;
                        }
                        "rest_pattern" => {
                            let item = self.b.around(value, Expr::Element);
                            self.b.list_of(part.span(), item)
                        }
                        _ => self.b.position(part.span(), value, position),
                    };
                    self.bind(part, own, declares);
                }
            }
            _ => self.assign(target, value, false),
        }
    }

    /// What one part of an object pattern takes from a value.
    fn property(&mut self, part: Node, value: Id) -> Id {
        let name = part.field("left").unwrap_or(part);
        let base = self.b.add(part.span(), Expr::Either(vec![value]));
        let expr = match part.kind() {
            "rest_pattern" => return base,
            "pair_pattern" => match self.entry(part.field("key"), value) {
                Entry::Keyed(key, _) => Expr::Member(
                    base,
                    Key {
                        style: Style::Pattern,
                        ..key
                    },
                ),
                _ => Expr::Element(base),
            },
            _ => Expr::Member(base, Key::new(name.text(), name.span(), Style::Shorthand)),
        };
        self.b.add(part.span(), expr)
    }
}
