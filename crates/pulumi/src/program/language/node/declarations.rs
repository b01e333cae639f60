//! Reads the modules, functions, classes and types of TypeScript and JavaScript.

use underpin_edit::files::{join, parent};
use underpin_syntax::Node;

use super::super::reader::Reader;
use super::expressions::Lowering;
use crate::program::tree::{
    CORE, Entry, Expr, Form, Function, Id, Key, NEW, PACKAGE, SDK, Sink, Style, THIS, Takes,
};

const ENDINGS: [&str; 8] = ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"];

impl Lowering<'_, '_> {
    pub fn module(&mut self, source: Node, local: Option<&str>) -> Id {
        let name = source.child(0).map_or("", Node::text);
        if let Some(file) = self.local_module(name) {
            return file;
        }
        let below = |package: &str| {
            name.strip_prefix(package)
                .filter(|it| it.is_empty() || it.starts_with('/'))
        };
        let (top, rest) = match (below(&self.package.node), below("@pulumi/pulumi")) {
            (Some(rest), _) => (SDK, rest),
            (_, Some(_)) => (CORE, ""),
            _ if name.starts_with("@pulumi") => (PACKAGE, ""),
            _ => (name, ""),
        };
        let parts = rest
            .trim_end_matches(".js")
            .split('/')
            .filter(|it| !["", "index"].contains(it));
        let path = [top].into_iter().chain(parts).map(str::to_owned).collect();
        // New code needs the top of Pulumi's own SDK.
        let local = local.filter(|_| top != CORE || name == "@pulumi/pulumi");
        self.b.import(source.span(), path, local)
    }

    fn local_module(&mut self, name: &str) -> Option<Id> {
        if !name.starts_with('.') {
            return None;
        }
        // TypeScript names `a.ts` by what it compiles to.
        let stem = name
            .rsplit_once('.')
            .filter(|it| ENDINGS.contains(&it.1))
            .map_or(name, |it| it.0);
        let dir = parent(self.b.path());
        let mut files = [stem.to_owned(), format!("{name}/index")]
            .into_iter()
            .flat_map(|stem| ENDINGS.map(|ending| format!("{stem}.{ending}")));
        files.find_map(|file| self.b.module(&join(&dir, file)))
    }

    pub fn import(&mut self, node: Node) {
        let Some(source) = node.descendants().find(|it| it.role() == "source") else {
            return;
        };
        for part in node.children().flat_map(Node::children) {
            let Some(name) = part
                .of_kind("identifier")
                .or(part.child(0))
                .filter(|_| !part.is("string"))
            else {
                continue;
            };
            if !part.is("named_imports") {
                let mut module = self.module(source, Some(name.text()));
                if part.is("identifier") && self.b.program.record(module).is_some() {
                    let default = self
                        .b
                        .add(part.span(), Expr::Member(module, Key::implied("default")));
                    module = self.b.add(part.span(), Expr::Either(vec![module, default]));
                }
                self.b.declare(name.text(), module);
                continue;
            }
            for specifier in part.children() {
                let (local, value) = self.specifier(specifier, source);
                self.b.declare(local, value);
            }
        }
    }

    /// The local name of `a` or `a as b` in a module, and its value.
    fn specifier<'t>(&mut self, node: Node<'t>, source: Node) -> (&'t str, Id) {
        let (name, alias) = (node.field("name").unwrap_or(node), node.field("alias"));
        let style = alias.map_or(Style::Imported, |_| Style::Pattern);
        let module = self.module(source, None);
        let member = Expr::Member(module, Key::new(name.text(), name.span(), style));
        (
            alias.unwrap_or(name).text(),
            self.b.add(node.span(), member),
        )
    }

    pub fn export(&mut self, node: Node) {
        let source = node.field("source");
        let is_default = node.tokens().any(|it| it.is("default"));
        let mut exported: Vec<(&str, Id)> = Vec::new();
        for child in node.children().filter(|it| !it.is("decorator")) {
            match (child.kind(), source) {
                ("export_clause", Some(source)) => {
                    exported.extend(child.children().map(|it| self.specifier(it, source)));
                }
                ("export_clause", None) => exported.extend(child.children().map(|it| {
                    let name = it.field("name").unwrap_or(it);
                    (it.field("alias").unwrap_or(name).text(), self.expr(name))
                })),
                ("namespace_export", Some(source)) => {
                    exported.push((
                        child.child(0).unwrap_or(child).text(),
                        self.module(source, None),
                    ));
                }
                (_, Some(source)) if node.child(1).is_none() => {
                    let module = self.module(source, None);
                    let all = self.b.add(node.span(), Expr::Either(vec![module]));
                    self.b.push_entry(self.exports, Entry::Spread(all));
                }
                (_, Some(_)) => {}
                _ => match self.declaration(child) {
                    Some(names) => exported.extend(
                        names
                            .iter()
                            .map(|it| (it.text(), self.b.name(it.span(), it.text()))),
                    ),
                    None if is_default => exported.push(("default", self.expr(child))),
                    None => {
                        let value = self.expr(child);
                        self.b.push_entry(self.exports, Entry::Spread(value));
                    }
                },
            }
        }
        for (name, value) in exported {
            let key = Key::implied(if is_default { "default" } else { name });
            self.b.push_entry(self.exports, Entry::Keyed(key, value));
        }
    }

    /// Gives the names that it declares, if it is a declaration.
    pub fn declaration<'t>(&mut self, node: Node<'t>) -> Option<Vec<Node<'t>>> {
        let value = match node.kind() {
            "lexical_declaration" | "variable_declaration" => {
                return Some(
                    node.children()
                        .flat_map(|it| self.variable(it, node.is("variable_declaration")))
                        .collect(),
                );
            }
            "function_declaration" | "generator_function_declaration" => self.function(node),
            "class_declaration" | "abstract_class_declaration" | "interface_declaration" => {
                self.class(node)
            }
            "type_alias_declaration" => self.ty(node.field("value")?),
            "enum_declaration" => self.b.add(node.span(), Expr::Present),
            "function_signature" | "ambient_declaration" => return Some(Vec::new()),
            "import_alias" => self.ty_name(node.child(1)?),
            "internal_module" | "module" => {
                let inner = self.b.record(node.span(), Form::Module, Vec::new());
                let outer = std::mem::replace(&mut self.exports, inner);
                self.field(node, "body");
                self.exports = outer;
                inner
            }
            _ => return None,
        };
        let name = node.field("name").or(node.child(0))?;
        self.b.declare(name.text(), value);
        Some(vec![name])
    }

    fn variable<'t>(&mut self, node: Node<'t>, is_hoisted: bool) -> Vec<Node<'t>> {
        let Some(target) = node.field("name") else {
            return Vec::new();
        };
        let value = match node.field("value") {
            Some(value) => self.expr(value),
            None => self.b.add(node.span(), Expr::Null),
        };
        let ty = node.field("type").map(|it| self.ty(it));
        let value = self.b.declared(value, ty);
        let outer = is_hoisted.then(|| self.b.go_to(self.b.function_scope()));
        self.bind(target, value, true);
        outer.map(|outer| self.b.go_to(outer));
        let is_name =
            |it: &Node| it.is("identifier") || it.is("shorthand_property_identifier_pattern");
        target.descendants().filter(is_name).collect()
    }

    pub fn function(&mut self, node: Node) -> Id {
        let outer = self.b.enter(true);
        let returned = self.b.cell(node.span());
        let outer_result = self.result.replace(returned);
        let listed = node
            .field("parameters")
            .into_iter()
            .flat_map(Node::children);
        let mut parameters = Vec::new();
        for written in listed.chain(node.field("parameter")) {
            let pattern = written.field("pattern").unwrap_or(written);
            if pattern.is("this") {
                continue;
            }
            let takes = if pattern.is("rest_pattern") {
                Takes::Rest
            } else {
                Takes::One(String::new())
            };
            let ty = written.field("type").map(|it| self.ty(it));
            let parameter = self.b.parameter(written.span(), takes, ty);
            let default = written.field("value").map(|it| self.expr(it));
            let default = default.map(|it| self.b.declared(it, ty));
            let value = Expr::Either([parameter.seen].into_iter().chain(default).collect());
            let value = self.b.add(written.span(), value);
            self.bind(pattern, value, true);
            let is_field = |it: Node| it.is("accessibility_modifier") || it.is("readonly");
            if let Some(class) = self.class.filter(|_| written.tokens().any(is_field)) {
                self.b
                    .push_entry(class, Entry::Keyed(Key::implied(pattern.text()), value));
            }
            parameters.push(parameter);
        }
        if let Some(body) = node.field("body") {
            let value = self.expr(body);
            if !body.is("statement_block") {
                self.b.flow(value, returned);
            }
        }
        let ty = node.field("return_type").map(|it| self.ty(it));
        let result = self.b.declared(returned, ty);
        self.result = outer_result;
        self.b.go_to(outer);
        self.b
            .add(node.span(), Expr::Function(Function { parameters, result }))
    }

    /// A getter stands for its result.
    pub fn method(&mut self, node: Node) -> Id {
        let function = self.function(node);
        match self.b.program.expr(function) {
            Expr::Function(getter) if node.tokens().any(|it| it.is("get")) => getter.result,
            _ => function,
        }
    }

    /// Also an interface, or the type of an object.
    pub fn class(&mut self, node: Node) -> Id {
        let class = self.b.record(node.span(), Form::Class, Vec::new());
        let heritage = node
            .children()
            .filter(|it| it.is("class_heritage"))
            .flat_map(Node::children);
        let base = heritage
            .filter_map(|it| it.field("value"))
            .next()
            .map(|it| self.expr(it));
        let extended = node
            .children()
            .filter(|it| it.is("extends_type_clause"))
            .flat_map(Node::children);
        let mut spreads: Vec<_> = extended.map(|it| self.ty(it)).collect();
        spreads.extend(base.map(|it| self.b.around(it, Expr::Instance)));
        spreads
            .into_iter()
            .for_each(|it| self.b.push_entry(class, Entry::Spread(it)));
        self.b.start_class(class, base);
        let this = self
            .b
            .add(node.span(), Expr::Member(class, Key::implied(THIS)));
        let outer = (
            self.class.replace(class),
            self.this.replace(this),
            std::mem::replace(&mut self.base, base),
        );
        let mut constructor = base;
        for member in node.field("body").unwrap_or(node).children() {
            let name = member.field("name");
            let value = match member.kind() {
                "method_definition" if name.is_some_and(|it| it.text() == "constructor") => {
                    constructor = Some(self.function(member));
                    continue;
                }
                "method_definition" => self.method(member),
                "public_field_definition" | "property_signature" => {
                    let value = member.field("value").map(|it| self.expr(it));
                    let value = value.unwrap_or_else(|| self.b.cell(member.span()));
                    let ty = member.field("type").map(|it| self.ty(it));
                    self.b.declared(value, ty)
                }
                "index_signature" => {
                    let ty = self.ty(member.field("type").unwrap_or(member));
                    self.b.typed(ty)
                }
                "class_static_block" => {
                    self.consume(member, Sink::Used);
                    continue;
                }
                _ => continue,
            };
            let entry = self.entry(name.filter(|_| !member.is("index_signature")), value);
            self.b.push_entry(class, entry);
        }
        let constructor = constructor.map(|it| Entry::Keyed(Key::implied(NEW), it));
        constructor
            .into_iter()
            .for_each(|it| self.b.push_entry(class, it));
        (self.class, self.this, self.base) = outer;
        class
    }

    /// A node whose values are those of the type.
    pub fn ty(&mut self, node: Node) -> Id {
        let span = node.span();
        let expr = match node.kind() {
            "type_identifier" | "nested_type_identifier" | "identifier" => {
                Expr::Instance(self.ty_name(node))
            }
            "object_type" => return self.class(node),
            "array_type" | "tuple_type" => return self.list_type(node, node.children()),
            "generic_type" => {
                let name = node.field("name").unwrap_or(node);
                let arguments = node
                    .field("type_arguments")
                    .into_iter()
                    .flat_map(Node::children);
                match name.text().rsplit('.').next().unwrap_or_default() {
                    "Array" | "ReadonlyArray" | "Record" | "Map" | "Set" => {
                        return self.list_type(node, arguments.last().into_iter());
                    }
                    "Output" => Expr::Lifted(self.ty(node.field("type_arguments").unwrap_or(name))),
                    "Input" | "Promise" | "Partial" | "Required" | "Readonly" | "Omit" | "Pick"
                    | "NonNullable" => {
                        Expr::Either(arguments.take(1).map(|it| self.ty(it)).collect())
                    }
                    _ => Expr::Instance(self.ty_name(name)),
                }
            }
            "type_annotation" | "type_arguments" | "parenthesized_type" | "union_type"
            | "intersection_type" | "readonly_type" => {
                Expr::Either(node.children().map(|it| self.ty(it)).collect())
            }
            // It says nothing of a value, but may name what was renamed.
            _ => {
                let named = node
                    .descendants()
                    .filter(|it| it.is("nested_type_identifier"));
                named.for_each(|it| _ = self.ty_name(it));
                Expr::Either(Vec::new())
            }
        };
        self.b.add(span, expr)
    }

    fn list_type<'t>(&mut self, node: Node, items: impl Iterator<Item = Node<'t>>) -> Id {
        let items = Expr::Either(items.map(|it| self.ty(it)).collect());
        let items = self.b.add(node.span(), items);
        let item = self.b.typed(items);
        self.b.list_of(node.span(), item)
    }

    fn ty_name(&mut self, node: Node) -> Id {
        let (Some(base), Some(name)) = (node.child(0), node.child(1)) else {
            return self.b.name(node.span(), node.text());
        };
        let key = Key::new(name.text(), name.span(), Style::Written);
        let member = Expr::Member(self.ty_name(base), key);
        self.b.add(node.span(), member)
    }
}
