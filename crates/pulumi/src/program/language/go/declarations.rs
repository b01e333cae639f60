//! Reads the imports, functions and types of Go.

use underpin_edit::files::join;
use underpin_syntax::Node;
use underpin_syntax::go::{Import, Imports};

use super::super::reader::Reader;
use super::super::{Package, without_major};
use crate::program::build::Builder;
use crate::program::tree::{CORE, Entry, Expr, Form, Function, Id, Key, PACKAGE, SDK, Takes};

pub struct Lowering<'b, 's> {
    pub b: &'b mut Builder<'s>,
    /// Of the function that is being read.
    pub result: Option<Id>,
    /// The package's scope, while what is read stands at the top of a file.
    pub top: Option<usize>,
}

pub fn lower(builder: &mut Builder, root: Node, package: &Package) {
    let top = Some(builder.enter(false));
    for import in Imports::of(root).all {
        let module = module(builder, &import, package);
        match import.name() {
            "." => builder.import_all(module),
            name => builder.declare(name, module),
        }
    }
    let mut lowering = Lowering {
        b: builder,
        result: None,
        top,
    };
    let declarations = root
        .children()
        .filter(|it| !it.is("import_declaration") && !it.is("package_clause"));
    declarations.for_each(|it| _ = lowering.expr(it));
}

fn module(builder: &mut Builder, import: &Import, package: &Package) -> Id {
    let below = |path: &'_ str, top: &str| {
        let rest = path
            .strip_prefix(top)
            .filter(|it| it.is_empty() || it.starts_with('/'))?;
        Some(rest.trim_start_matches('/').to_owned())
    };
    let mut own = package.go_modules.iter();
    let local = own.find_map(|(top, dir)| builder.module(&join(dir, below(import.path, top)?)));
    if let Some(local) = local {
        return local;
    }
    let bare = without_major(import.path);
    let (top, rest) = match below(&bare, &package.go) {
        Some(rest) => (SDK, rest),
        None if bare == "github.com/pulumi/pulumi/sdk/go/pulumi" => (CORE, String::new()),
        None if bare.contains("/pulumi") => (PACKAGE, String::new()),
        None => (bare.trim_start_matches("encoding/"), String::new()),
    };
    let path = [top]
        .into_iter()
        .chain(rest.split('/'))
        .filter(|it| !it.is_empty());
    let local = Some(import.name()).filter(|it| ![".", "_"].contains(it));
    let path = Some(path.map(str::to_owned).collect()).filter(|it: &Vec<_>| !it.is_empty());
    builder.import(
        import.spec.span(),
        path.unwrap_or_else(|| vec![String::new()]),
        local,
    )
}

impl Lowering<'_, '_> {
    /// A name in a function means a variable only after the statement that declares it.
    pub fn declare(&mut self, name: Node, value: Id, from: u32) {
        match self.top {
            Some(top) => {
                let file = self.b.go_to(top);
                self.b.declare(name.text(), value);
                self.b.go_to(file);
            }
            None if self.b.is_declared_here(name.text()) => self.b.declare(name.text(), value),
            None => self.b.declare_from(from, name.text(), value),
        }
    }

    pub fn function(&mut self, node: Node) -> Id {
        let outer = self.b.enter(true);
        let result = self.b.cell(node.span());
        let before = (self.result.replace(result), self.top.take());
        let mut parameters = Vec::new();
        for list in node
            .children()
            .filter(|it| ["receiver", "parameters", "result"].contains(&it.role()))
        {
            if !list.is("parameter_list") {
                self.ty(list);
            }
            for written in list.children().filter(|_| list.is("parameter_list")) {
                let mut ty = self.ty(written.field("type").unwrap_or(written));
                let mut takes = Takes::One(String::new());
                if written.is("variadic_parameter_declaration") {
                    let item = self.b.typed(ty);
                    (ty, takes) = (self.b.list_of(written.span(), item), Takes::Rest);
                }
                let names: Vec<_> = written.fields("name").map(Some).collect();
                for name in if names.is_empty() { vec![None] } else { names } {
                    let parameter = self.b.parameter(written.span(), takes.clone(), Some(ty));
                    name.into_iter()
                        .for_each(|it| self.declare(it, parameter.seen, 0));
                    parameters.extend(Some(parameter).filter(|_| list.role() == "parameters"));
                }
            }
        }
        // The body shares the scope of the parameters.
        node.field("body")
            .into_iter()
            .for_each(|it| self.statements(it));
        self.return_named(node, result);
        (self.result, self.top) = before;
        self.b.go_to(outer);
        self.b
            .add(node.span(), Expr::Function(Function { parameters, result }))
    }

    fn return_named(&mut self, function: Node, result: Id) {
        let results = function
            .field("result")
            .into_iter()
            .flat_map(Node::children);
        let names: Vec<_> = results.flat_map(|it| it.fields("name")).collect();
        if !names.is_empty() {
            let values = self.results(function, &names);
            self.b.flow(values, result);
        }
    }

    pub fn results(&mut self, node: Node, values: &[Node]) -> Id {
        match values {
            [value] => self.expr(*value),
            _ => {
                let entries = values
                    .iter()
                    .map(|it| Entry::Item(self.expr(*it)))
                    .collect();
                self.b.record(node.span(), Form::Results, entries)
            }
        }
    }

    /// A method is a member of the type of its receiver.
    pub fn method(&mut self, node: Node) {
        let function = self.function(node);
        let receiver = node
            .field("receiver")
            .and_then(|it| it.child(0)?.field("type"));
        if let (Some(receiver), Some(name)) = (receiver, node.field("name")) {
            let class = self.ty(receiver);
            let store = Expr::Store(class, Entry::Keyed(Key::implied(name.text()), function));
            self.b.add(name.span(), store);
        }
    }

    /// A node whose values are those of the type.
    pub fn ty(&mut self, node: Node) -> Id {
        let expr = match node.kind() {
            "type_identifier" | "qualified_type" | "identifier" | "selector_expression" => {
                Expr::Instance(self.expr(node))
            }
            "pointer_type" | "parenthesized_type" | "generic_type" => {
                return self.ty(node.child(0).unwrap_or(node));
            }
            "slice_type" | "array_type" | "map_type" | "implicit_length_array_type" => {
                let ty = self.ty(item_type(node).unwrap_or(node));
                let item = self.b.typed(ty);
                return self.b.list_of(node.span(), item);
            }
            "struct_type" => {
                let fields = node.children().flat_map(Node::children);
                let entries = fields.flat_map(|it| self.struct_field(it)).collect();
                return self.b.record(node.span(), Form::Class, entries);
            }
            // It says nothing of a value, but may name what was renamed.
            _ => {
                let named = node.descendants().filter(|it| it.is("qualified_type"));
                named.for_each(|it| _ = self.expr(it));
                Expr::Either(Vec::new())
            }
        };
        self.b.add(node.span(), expr)
    }

    fn struct_field(&mut self, field: Node) -> Vec<Entry> {
        let Some(written) = field.field("type") else {
            return Vec::new();
        };
        let ty = self.ty(written);
        let value = self.b.typed(ty);
        let keyed = |name: &str| Entry::Keyed(Key::implied(name), value);
        match field.field("name") {
            Some(_) => field.fields("name").map(|it| keyed(it.text())).collect(),
            None => vec![
                Entry::Spread(ty),
                keyed(written.text().rsplit('.').next().unwrap_or_default()),
            ],
        }
    }
}

pub fn item_type(list: Node) -> Option<Node> {
    list.field("element").or(list.field("value"))
}
