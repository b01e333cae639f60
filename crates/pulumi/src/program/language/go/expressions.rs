//! Reads the expressions and statements of Go.

use underpin_syntax::Node;
use underpin_syntax::go::{pair, selector};

use super::super::reader::{Reader, is_update, string};
use super::declarations::{Lowering, item_type};
use crate::program::build::Builder;
use crate::program::tree::{Call, Entry, Expr, Form, Id, Key, Sink, Style};

impl<'s> Reader<'s> for Lowering<'_, 's> {
    fn builder(&mut self) -> &mut Builder<'s> {
        self.b
    }

    fn expr(&mut self, node: Node) -> Id {
        let span = node.span();
        if let Some((base, name)) = selector(node) {
            let key = Key::new(name.text(), name.span(), Style::Written);
            let member = Expr::Member(self.expr(base), key);
            return self.b.add(span, member);
        }
        let expr = match node.kind() {
            "nil" => Expr::Null,
            "identifier" | "type_identifier" | "package_identifier" => {
                return self.b.name(span, node.text());
            }
            "true" | "false" | "int_literal" | "float_literal" => {
                Expr::Constant(node.text().to_owned())
            }
            "interpreted_string_literal" | "raw_string_literal" => string(
                node,
                &[
                    "interpreted_string_literal_content",
                    "raw_string_literal_content",
                ],
            ),
            "rune_literal" | "iota" | "binary_expression" => {
                self.statements(node);
                Expr::Present
            }
            "literal_element" => return self.part(node, node.child(0)),
            "parenthesized_expression" => Expr::Same(self.part(node, node.child(0))),
            "unary_expression" => {
                let operand = self.field(node, "operand");
                match node.field("operator").map(Node::text) {
                    Some("&" | "*") => Expr::Same(operand),
                    Some("<-") => Expr::Unknown,
                    _ => Expr::Present,
                }
            }
            "type_assertion_expression" | "type_conversion_expression" => Expr::Declared {
                value: self.field(node, "operand"),
                ty: self.ty(node.field("type").unwrap_or(node)),
            },
            "index_expression" => {
                let (base, index) = (self.field(node, "operand"), self.field(node, "index"));
                self.index(node, base, index)
            }
            "slice_expression" => {
                let list = self.field(node, "operand");
                let item = self.b.add(span, Expr::Element(list));
                return self.b.list_of(span, item);
            }
            "composite_literal" => {
                return self.literal(node, node.field("body").unwrap_or(node), node.field("type"));
            }
            "call_expression" => {
                let callee = self.field(node, "function");
                let argument = |it: Node| match it.kind() {
                    "variadic_argument" => Entry::Spread(self.part(it, it.child(0))),
                    _ => Entry::Item(self.expr(it)),
                };
                let arguments = node
                    .field("arguments")
                    .into_iter()
                    .flat_map(Node::children)
                    .map(argument)
                    .collect();
                Expr::Call(Call {
                    callee,
                    arguments,
                    named: None,
                })
            }
            "func_literal" => return self.function(node),
            kind if kind.ends_with("_type") => return self.ty(node),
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
        let list = |field| Vec::from_iter(node.field(field).into_iter().flat_map(Node::children));
        match node.kind() {
            "function_declaration" | "type_spec" | "type_alias" => {
                let value = match node.field("type") {
                    Some(ty) => self.ty(ty),
                    None => self.function(node),
                };
                node.field("name")
                    .into_iter()
                    .for_each(|it| self.declare(it, value, 0));
            }
            "method_declaration" => self.method(node),
            "short_var_declaration" | "assignment_statement" | "receive_statement" => {
                let values = self.values(node, &list("right"), list("left").len());
                self.bind(node, &list("left"), values);
            }
            "var_spec" | "const_spec" => {
                let names: Vec<_> = node.fields("name").collect();
                let ty = node.field("type").map(|it| self.ty(it));
                for (name, value) in
                    names
                        .iter()
                        .zip(self.values(node, &list("value"), names.len()))
                {
                    let value = self.b.declared(value, ty);
                    self.declare(*name, value, node.span().end);
                }
            }
            "range_clause" => {
                let items = self.field(node, "right");
                let values = vec![
                    self.b.add(node.span(), Expr::Present),
                    self.b.around(items, Expr::Element),
                ];
                self.bind(node, &list("left"), values);
            }
            "return_statement" => {
                let values = Vec::from_iter(node.children().flat_map(Node::children));
                if let Some(result) = self.result.filter(|_| !values.is_empty()) {
                    let values = self.results(node, &values);
                    self.b.flow(values, result);
                }
            }
            "send_statement" => self.consume(node, Sink::Lost),
            "statement_list"
            | "expression_statement"
            | "expression_list"
            | "labeled_statement"
            | "for_clause"
            | "var_spec_list" => self.statements(node),
            kind if kind.ends_with("_declaration") => self.statements(node),
            kind if kind == "block" || kind.ends_with("_statement") || kind.ends_with("_case") => {
                let outer = self.b.enter(false);
                for child in node.children().filter(|it| it.role() != "alias") {
                    let value = self.expr(child);
                    if child.role() == "value" {
                        list("alias")
                            .into_iter()
                            .for_each(|it| self.declare(it, value, child.span().end));
                    }
                }
                self.b.go_to(outer);
            }
            _ => return false,
        }
        true
    }

    /// One value for each of `count` names.
    fn values(&mut self, node: Node, written: &[Node], count: usize) -> Vec<Id> {
        let mut values: Vec<_> = written.iter().map(|it| self.expr(*it)).collect();
        if let ([all], 2..) = (&values[..], count) {
            let all = *all;
            return (0..count)
                .map(|at| self.b.around(all, |all| Expr::Nth(all, at)))
                .collect();
        }
        values.resize_with(count, || self.b.add(node.span(), Expr::Null));
        values
    }

    fn bind(&mut self, node: Node, targets: &[Node], values: Vec<Id>) {
        let declares = node.tokens().any(|it| it.is(":="));
        let written = node.field("right").map_or(0, |it| it.children().count());
        let is_plain =
            node.is("assignment_statement") && !is_update(node) && written == targets.len();
        for (&target, value) in targets.iter().zip(values).filter(|it| it.0.text() != "_") {
            if declares {
                self.declare(target, value, node.span().end);
            } else {
                self.assign(target, value, is_plain);
            }
        }
    }

    /// `ty` is the literal's own, or for one that leaves it out that of the items of its list.
    fn literal(&mut self, node: Node, body: Node, ty: Option<Node>) -> Id {
        let ty = ty.map(|it| {
            it.of_kind("pointer_type")
                .and_then(|it| it.child(0))
                .unwrap_or(it)
        });
        let items = ty.and_then(item_type);
        let is_struct = items.is_none() && !ty.is_some_and(|it| it.text().ends_with("Map"));
        let value = |this: &mut Self, it: Node| {
            let it = it
                .of_kind("literal_element")
                .and_then(|it| it.child(0))
                .unwrap_or(it);
            match it.is("literal_value") {
                true => this.literal(it, it, items),
                false => this.expr(it),
            }
        };
        let entry = |element: Node| match pair(element) {
            Some((key, written)) if is_struct && key.is("identifier") => Entry::Keyed(
                Key::new(key.text(), key.span(), Style::Written),
                value(self, written),
            ),
            Some((key, written)) => {
                let value = value(self, written);
                self.keyed(key, value)
            }
            None => Entry::Item(value(self, element)),
        };
        let entries: Vec<_> = body.children().map(entry).collect();
        let is_list =
            ty.is_some_and(|it| it.field("element").is_some() || it.text().ends_with("Array"));
        let record = self.b.record(
            node.span(),
            if is_list { Form::List } else { Form::Object },
            entries,
        );
        let ty = ty.map(|it| match it.kind() {
            "qualified_type" | "type_identifier" => {
                let name = self.expr(it);
                self.b.around(name, Expr::Literal)
            }
            _ => self.ty(it),
        });
        self.b.declared(record, ty)
    }
}
