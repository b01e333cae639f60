//! Reads the expressions and statements of Python.

use underpin_syntax::Node;

use super::super::Package;
use super::super::reader::{Reader, is_update, string};
use crate::program::build::Builder;
use crate::program::tree::{Call, Entry, Expr, Form, Id, Key, Sink, Style};

pub struct Lowering<'b, 's> {
    pub b: &'b mut Builder<'s>,
    pub package: &'b Package,
    /// Of the function that is being read.
    pub result: Option<Id>,
    pub base: Option<Id>,
    /// What that function declares `global` or `nonlocal`.
    pub outer_names: Vec<String>,
}

pub fn lower(builder: &mut Builder, root: Node, package: &Package) {
    let mut lowering = Lowering {
        b: builder,
        package,
        result: None,
        base: None,
        outer_names: Vec::new(),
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
            "none" => Expr::Null,
            "identifier" => return self.b.name(span, node.text()),
            "true" | "false" | "integer" | "float" => Expr::Constant(node.text().to_lowercase()),
            "string" => {
                for hole in node.children().filter(|it| it.is("interpolation")) {
                    let value = self.field(hole, "expression");
                    self.b.sink(value, Sink::Used);
                }
                string(node, &["string_content"])
            }
            "parenthesized_expression" | "await" => Expr::Same(self.part(node, node.child(0))),
            "attribute" => {
                let base = self.field(node, "object");
                let name = node.field("attribute").unwrap_or(node);
                Expr::Member(base, Key::new(name.text(), name.span(), Style::Written))
            }
            "subscript" => {
                let (base, index) = (self.field(node, "value"), self.field(node, "subscript"));
                if node.field("subscript").is_some_and(|it| it.is("slice")) {
                    let item = self.b.add(span, Expr::Element(base));
                    return self.b.list_of(span, item);
                }
                self.index(node, base, index)
            }
            "call" => return self.call(node),
            "dictionary" => {
                let entries = node.children().map(|it| self.entry(it)).collect();
                return self.b.record(span, Form::Object, entries);
            }
            "list" | "tuple" | "set" | "expression_list" => {
                let entries = node.children().map(|it| self.entry(it)).collect();
                return self.b.record(span, Form::List, entries);
            }
            "list_comprehension"
            | "set_comprehension"
            | "generator_expression"
            | "dictionary_comprehension" => {
                return self.comprehension(node);
            }
            "conditional_expression" => {
                self.part(node, node.child(1));
                Expr::Branches(vec![
                    self.part(node, node.child(0)),
                    self.part(node, node.child(2)),
                ])
            }
            "boolean_operator" | "binary_operator" => {
                let (left, right) = (self.field(node, "left"), self.field(node, "right"));
                match node.field("operator").map(Node::text) {
                    Some("or" | "|") => Expr::Either(vec![left, right]),
                    Some("and") => Expr::Either(vec![right, self.b.add(span, Expr::Null)]),
                    Some("+" | "*") => return self.sum(node, left, right),
                    // A format may name the keys of a dictionary.
                    Some("%") => {
                        self.b.sink(right, Sink::Used);
                        Expr::Present
                    }
                    _ => Expr::Present,
                }
            }
            "comparison_operator" => {
                let operands = Vec::from_iter(node.children().map(|it| self.expr(it)));
                if node.tokens().any(|it| it.is("in") || it.is("not in")) {
                    for pair in operands.windows(2) {
                        self.test_key(node, pair[0], pair[1]);
                    }
                }
                Expr::Present
            }
            "not_operator" | "unary_operator" | "concatenated_string" | "slice" => {
                self.statements(node);
                Expr::Present
            }
            "assignment" | "augmented_assignment" | "named_expression" => {
                let value = match node.field("right").or(node.field("value")) {
                    Some(value) => self.expr(value),
                    None => self.b.cell(span),
                };
                let ty = node.field("type").map(|it| self.ty(it));
                let value = self.b.declared(value, ty);
                match node.field("left").or(node.field("name")) {
                    Some(target) if target.is("attribute") || target.is("subscript") => {
                        self.assign(target, value, !is_update(node) && !is_chained(node));
                    }
                    Some(target) => self.bind(target, value, rebinds(node).then_some(span.end)),
                    None => {}
                }
                Expr::Either(vec![value])
            }
            "lambda" => return self.function(node, None),
            _ if self.statement(node) => Expr::Null,
            _ => {
                self.consume(node, Sink::Lost);
                Expr::Unknown
            }
        };
        self.b.add(span, expr)
    }
}

/// Whether an assignment is a part of `a = b = c`.
fn is_chained(assignment: Node) -> bool {
    let mut neighbours = assignment
        .parent()
        .into_iter()
        .chain(assignment.field("right"));
    neighbours.any(|it| it.is("assignment"))
}

/// Whether an assignment always runs, and once, so that the name forgets what it was.
fn rebinds(assignment: Node) -> bool {
    let mut outer = assignment
        .ancestors()
        .filter(|it| !it.is("expression_statement") && !it.is("block"));
    assignment.is("assignment")
        && outer
            .next()
            .is_some_and(|it| it.is("module") || it.is("function_definition"))
}

impl Lowering<'_, '_> {
    /// Gives whether it was one.
    fn statement(&mut self, node: Node) -> bool {
        match node.kind() {
            "import_statement" | "import_from_statement" => self.import(node),
            "function_definition" | "class_definition" | "decorated_definition" => {
                let (name, value) = self.definition(node, None);
                self.b.declare(name, value);
            }
            "return_statement" => {
                let value = node.child(0).map(|it| self.expr(it));
                value
                    .zip(self.result)
                    .into_iter()
                    .for_each(|(value, result)| self.b.flow(value, result));
            }
            "global_statement" | "nonlocal_statement" => {
                self.outer_names
                    .extend(node.children().map(|it| it.text().to_owned()));
            }
            "for_statement" | "for_in_clause" => {
                let list = self.field(node, "right");
                let item = self.b.around(list, Expr::Element);
                node.field("left")
                    .into_iter()
                    .for_each(|it| self.bind(it, item, None));
                let rest = node
                    .children()
                    .filter(|it| !["left", "right"].contains(&it.role()));
                rest.for_each(|it| _ = self.expr(it));
            }
            "as_pattern" => {
                let value = self.part(node, node.child(0));
                let target = node.field("alias").and_then(|it| it.child(0));
                target.into_iter().for_each(|it| self.bind(it, value, None));
            }
            // Its patterns read properties in ways that are not followed.
            "match_statement" => self.consume(node, Sink::Lost),
            "block" | "with_item" => self.statements(node),
            kind if kind.ends_with("_statement") || kind.ends_with("_clause") => {
                self.statements(node)
            }
            _ => return false,
        }
        true
    }

    /// Lists are joined by `+`. Anything else gives a value that holds nothing.
    fn sum(&mut self, node: Node, left: Id, right: Id) -> Id {
        let is_text = |it| matches!(self.b.program.expr(it), Expr::Text(..) | Expr::Present);
        match is_text(left) || is_text(right) {
            true => self.b.add(node.span(), Expr::Present),
            false => {
                let callee = self.b.add(node.span(), Expr::Name(vec!["+".to_owned()]));
                let arguments = vec![Entry::Item(left), Entry::Item(right)];
                self.b.add(
                    node.span(),
                    Expr::Call(Call {
                        callee,
                        arguments,
                        named: None,
                    }),
                )
            }
        }
    }

    fn call(&mut self, node: Node) -> Id {
        let function = node.field("function");
        let is_super = |it: Node| it.field("function").is_some_and(|it| it.text() == "super");
        let makes_base = function.is_some_and(|it| {
            it.field("object").is_some_and(is_super)
                && it
                    .field("attribute")
                    .is_some_and(|it| it.text() == "__init__")
        });
        let callee = match self.base {
            Some(base) if is_super(node) => return self.b.add(node.span(), Expr::Instance(base)),
            Some(base) if makes_base => self.b.add(node.span(), Expr::Either(vec![base])),
            _ => self.part(node, function),
        };
        let list = node.field("arguments").unwrap_or(node);
        let (mut arguments, mut keywords) = (Vec::new(), Vec::new());
        if list.is("generator_expression") {
            arguments.push(self.entry(list));
        }
        for argument in list.children().filter(|_| list.is("argument_list")) {
            match argument.kind() {
                "keyword_argument" | "dictionary_splat" => keywords.push(self.entry(argument)),
                _ => arguments.push(self.entry(argument)),
            }
        }
        let named =
            (!keywords.is_empty()).then(|| self.b.record(list.span(), Form::Object, keywords));
        self.b.add(
            node.span(),
            Expr::Call(Call {
                callee,
                arguments,
                named,
            }),
        )
    }

    fn entry(&mut self, node: Node) -> Entry {
        match (node.kind(), node.field("name").or(node.field("key"))) {
            ("list_splat" | "dictionary_splat", _) => Entry::Spread(self.part(node, node.child(0))),
            ("keyword_argument", Some(name)) => Entry::Keyed(
                Key::new(name.text(), name.span(), Style::Written),
                self.field(node, "value"),
            ),
            ("pair", Some(key)) => {
                let value = self.field(node, "value");
                self.keyed(key, value)
            }
            _ => Entry::Item(self.expr(node)),
        }
    }

    fn comprehension(&mut self, node: Node) -> Id {
        let outer = self.b.enter(false);
        node.children()
            .skip(1)
            .for_each(|clause| _ = self.expr(clause));
        let entry = self.entry(node.child(0).unwrap_or(node));
        self.b.go_to(outer);
        match node.is("dictionary_comprehension") {
            true => self.b.record(node.span(), Form::Object, vec![entry]),
            false => self.b.list_of(node.span(), entry.value()),
        }
    }

    /// `from` is where a name starts to mean only this value, if it does.
    pub fn bind(&mut self, target: Node, value: Id, from: Option<u32>) {
        match (target.kind(), from) {
            ("identifier", _) if self.outer_names.iter().any(|it| it == target.text()) => {
                let name = self.expr(target);
                self.b.assign(name, value);
            }
            ("identifier", Some(from)) => self.b.declare_from(from, target.text(), value),
            ("identifier", None) => self.b.declare(target.text(), value),
            ("pattern_list" | "tuple_pattern" | "list_pattern" | "tuple" | "list", _) => {
                let has_rest = target.children().any(|it| it.is("list_splat_pattern"));
                for (position, part) in target.children().enumerate() {
                    let base = self.b.add(part.span(), Expr::Either(vec![value]));
                    let own = match has_rest {
                        true => self.b.around(base, Expr::Element),
                        false => self.b.position(part.span(), base, position),
                    };
                    self.bind(part, own, from);
                }
            }
            ("list_splat_pattern", _) => {
                let list = self.b.list_of(target.span(), value);
                target.children().for_each(|it| self.bind(it, list, from));
            }
            _ => self.assign(target, value, false),
        }
    }
}
