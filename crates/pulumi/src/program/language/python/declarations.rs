//! Reads the imports, functions, classes and types of Python.

use std::path::PathBuf;

use underpin_edit::Span;
use underpin_edit::files::{join, normal};
use underpin_syntax::Node;

use super::super::reader::Reader;
use super::expressions::Lowering;
use crate::program::tree::{
    CORE, Entry, Expr, Form, Function, Id, Key, NEW, PACKAGE, SDK, Style, THIS, Takes,
};

impl Lowering<'_, '_> {
    pub fn import(&mut self, node: Node) {
        let from = node.field("module_name").map(Node::text);
        if let Some(from) = from.filter(|_| node.children().any(|it| it.is("wildcard_import"))) {
            let module = self.module(node.span(), from, None);
            self.b.import_all(module);
        }
        for item in node.fields("name") {
            let name = item.field("name").unwrap_or(item);
            let alias = item.field("alias").map(Node::text);
            let (written, span) = (name.text(), item.span());
            let Some(from) = from else {
                let local = alias.unwrap_or_else(|| written.split('.').next().unwrap_or(written));
                let module = match alias {
                    Some(_) => self.module(span, written, alias),
                    None => self.package_of(span, written),
                };
                self.b.declare(local, module);
                continue;
            };
            let dot = if from.ends_with('.') { "" } else { "." };
            let value = self
                .local_module(&format!("{from}{dot}{written}"))
                .unwrap_or_else(|| {
                    let style = alias.map_or(Style::Imported, |_| Style::Pattern);
                    let module = self.module(span, from, None);
                    self.b.add(
                        span,
                        Expr::Member(module, Key::new(written, name.span(), style)),
                    )
                });
            self.b.declare(alias.unwrap_or(written), value);
        }
    }

    /// What `import a.b.c` makes of the name `a`.
    fn package_of(&mut self, span: Span, name: &str) -> Id {
        let Some(mut module) = self.local_module(name) else {
            let top = name.split('.').next().unwrap_or(name);
            return self.module(span, top, Some(top));
        };
        let mut rest = name;
        while let Some((outer, last)) = rest.rsplit_once('.') {
            let own = self.local_module(outer).map(Entry::Spread);
            let entries = own
                .into_iter()
                .chain([Entry::Keyed(Key::implied(last), module)]);
            (module, rest) = (self.b.record(span, Form::Module, entries.collect()), outer);
        }
        module
    }

    fn module(&mut self, span: Span, name: &str, local: Option<&str>) -> Id {
        let mut path: Vec<_> = name.split('.').map(str::to_owned).collect();
        path[0] = match path[0].as_str() {
            top if top == self.package.python => SDK,
            "pulumi" => CORE,
            top => match self.local_module(name) {
                Some(module) => return module,
                None if top.starts_with("pulumi") => PACKAGE,
                None => top,
            },
        }
        .to_owned();
        self.b.import(span, path, local)
    }

    /// An absolute name is looked for from each folder above the file, the nearest first.
    fn local_module(&mut self, name: &str) -> Option<Id> {
        let below = name.trim_start_matches('.');
        let dots = name.len() - below.len();
        let above = self.b.path().ancestors().skip(dots.max(1)).map(normal);
        let tops: Vec<PathBuf> = match dots {
            0 => above
                .flat_map(|it| [join(&it, "src"), it].into_iter().rev())
                .collect(),
            _ => above.take(1).collect(),
        };
        let below = below.replace('.', "/");
        let own = self.b.path().to_owned();
        let mut files = tops.iter().flat_map(|top| {
            [
                join(top, format!("{below}.py")),
                join(&join(top, &below), "__init__.py"),
            ]
        });
        files.find_map(|file| self.b.module(Some(&file).filter(|it| **it != own)?))
    }

    /// A function or a class, with its name. `class` is the one that it stands in.
    pub fn definition<'t>(&mut self, node: Node<'t>, class: Option<Id>) -> (&'t str, Id) {
        let inner = node.field("definition").unwrap_or(node);
        let name = inner.field("name").map_or("", Node::text);
        let decorators: Vec<_> = node.children().filter(|it| it.is("decorator")).collect();
        decorators.iter().for_each(|it| self.statements(*it));
        let has = |ending| {
            decorators
                .iter()
                .any(|it| it.text().trim_end().ends_with(ending))
        };
        if inner.is("class_definition") {
            return (name, self.class(inner));
        }
        let function = self.function(inner, class.filter(|_| !has("staticmethod")));
        match self.b.program.expr(function) {
            Expr::Function(getter) if has("property") => (name, getter.result),
            _ => (name, function),
        }
    }

    pub fn function(&mut self, node: Node, mut class: Option<Id>) -> Id {
        let mut parameters = Vec::new();
        let mut bound = Vec::new();
        for written in node
            .field("parameters")
            .into_iter()
            .flat_map(Node::children)
        {
            let Some(name) = written.descendants().find(|it| it.is("identifier")) else {
                continue;
            };
            if let Some(class) = class.take() {
                let this = self
                    .b
                    .add(name.span(), Expr::Member(class, Key::implied(THIS)));
                bound.push((name, this));
                continue;
            }
            let takes = match name.parent().map(Node::kind) {
                Some("list_splat_pattern") => Takes::Rest,
                Some("dictionary_splat_pattern") => Takes::Keywords,
                _ => Takes::One(name.text().to_owned()),
            };
            let ty = written
                .field("type")
                .filter(|_| matches!(takes, Takes::One(_)));
            let ty = ty.map(|it| self.ty(it));
            let parameter = self.b.parameter(written.span(), takes, ty);
            bound.push((name, parameter.seen));
            bound.extend(written.field("value").map(|it| (name, self.expr(it))));
            parameters.push(parameter);
        }
        let ty = node.field("return_type").map(|it| self.ty(it));
        let outer = self.b.enter(true);
        let returned = self.b.cell(node.span());
        let before = (
            self.result.replace(returned),
            std::mem::take(&mut self.outer_names),
        );
        bound
            .iter()
            .for_each(|(name, value)| self.b.declare(name.text(), *value));
        let body = self.field(node, "body");
        if node.is("lambda") {
            self.b.flow(body, returned);
        }
        (self.result, self.outer_names) = before;
        self.b.go_to(outer);
        let result = self.b.declared(returned, ty);
        self.b
            .add(node.span(), Expr::Function(Function { parameters, result }))
    }

    fn class(&mut self, node: Node) -> Id {
        let class = self.b.record(node.span(), Form::Class, Vec::new());
        let bases = node
            .field("superclasses")
            .into_iter()
            .flat_map(Node::children);
        let bases = bases.filter(|it| !it.is("keyword_argument") && it.text() != "object");
        let bases: Vec<_> = bases.map(|it| self.expr(it)).collect();
        for &base in &bases {
            let instance = self.b.around(base, Expr::Instance);
            self.b.push_entry(class, Entry::Spread(instance));
        }
        let mut constructor = bases.first().copied();
        self.b.start_class(class, constructor);
        let outer = std::mem::replace(&mut self.base, constructor);
        for member in node.field("body").into_iter().flat_map(Node::children) {
            let assigned = member
                .child(0)
                .and_then(|it| it.of_kind("assignment")?.field("left"));
            let (name, value) = match assigned {
                _ if member.kind().ends_with("_definition") => self.definition(member, Some(class)),
                Some(name) => {
                    let scope = self.b.enter(false);
                    let value = self.part(member, member.child(0));
                    self.b.go_to(scope);
                    (name.text(), value)
                }
                None => {
                    self.expr(member);
                    continue;
                }
            };
            match name {
                "__init__" => constructor = Some(value),
                _ => self
                    .b
                    .push_entry(class, Entry::Keyed(Key::implied(name), value)),
            }
        }
        let constructor = constructor.map(|it| Entry::Keyed(Key::implied(NEW), it));
        constructor
            .into_iter()
            .for_each(|it| self.b.push_entry(class, it));
        self.base = outer;
        class
    }

    /// A node whose values are those of the type.
    pub fn ty(&mut self, node: Node) -> Id {
        let expr = match node.kind() {
            "identifier" | "attribute" => Expr::Instance(self.expr(node)),
            "type" | "union_type" | "binary_operator" => {
                Expr::Either(node.children().map(|it| self.ty(it)).collect())
            }
            "subscript" | "generic_type" => {
                let name = node.child(0).map_or("", Node::text);
                let listed = node
                    .children()
                    .filter(|it| it.is("type_parameter"))
                    .flat_map(Node::children);
                let arguments: Vec<_> = node
                    .fields("subscript")
                    .chain(listed)
                    .map(|it| self.ty(it))
                    .collect();
                let last = arguments.last().copied();
                match (
                    &*name.rsplit('.').next().unwrap_or(name).to_lowercase(),
                    last,
                ) {
                    ("list" | "sequence" | "dict" | "mapping" | "set" | "iterable", Some(last)) => {
                        let item = self.b.typed(last);
                        return self.b.list_of(node.span(), item);
                    }
                    ("output", Some(last)) => Expr::Lifted(last),
                    ("optional" | "union" | "input" | "awaitable", _) => Expr::Either(arguments),
                    _ => Expr::Either(Vec::new()),
                }
            }
            _ => Expr::Either(Vec::new()),
        };
        self.b.add(node.span(), expr)
    }
}
