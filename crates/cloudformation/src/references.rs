//! The one walk that knows which text of a template is a logical id.

use std::collections::HashSet;
use std::ops::Range;

use underpin_yaml::Node;

use crate::Template;
use crate::intrinsic::{Expr, Piece, sub_pieces};

/// One key or value, as often as aliases lead to it.
pub struct Scalar<'t> {
    pub node: &'t Node<'t>,
    pub section: &'t str,
    /// The parts of its text that name a resource or a parameter.
    pub ids: Vec<Range<usize>>,
    pub is_declaration: bool,
}

impl<'t> Scalar<'t> {
    pub fn text(&self) -> &'t str {
        self.node.text().unwrap_or_default()
    }
}

/// Every scalar of a template, in order.
pub fn scalars<'t>(template: &'t Template<'t>) -> Vec<Scalar<'t>> {
    let mut walk = Walk {
        section: "",
        found: Vec::new(),
    };
    for section in template.root.entries().unwrap_or_default() {
        walk.section = section.name();
        match (section.name(), section.value.entries()) {
            ("Resources", Some(resources)) => {
                for entry in resources {
                    walk.id(&entry.key);
                    if let Some(key) = walk.found.last_mut() {
                        key.is_declaration = true;
                    }
                    walk.resource(Expr::new(&entry.value));
                }
            }
            _ => walk.value(Expr::new(&section.value)),
        }
    }
    walk.found
}

struct Walk<'t> {
    section: &'t str,
    found: Vec<Scalar<'t>>,
}

/// The id in `Id` or `Id.Attribute`.
fn id_in(text: &str, path: Range<usize>) -> Range<usize> {
    let length = text[path.clone()].find('.').unwrap_or(path.len());
    path.start..path.start + length
}

impl<'t> Walk<'t> {
    fn push(&mut self, node: &'t Node<'t>, mut ids: Vec<Range<usize>>) {
        // These sections hold only data, whatever it looks like.
        if matches!(self.section, "Mappings" | "Parameters") {
            ids.clear();
        }
        self.found.push(Scalar {
            node,
            section: self.section,
            ids,
            is_declaration: false,
        });
    }

    fn id(&mut self, node: &'t Node<'t>) {
        let text = node.text().unwrap_or_default();
        self.push(node, vec![id_in(text, 0..text.len())]);
    }

    fn id_or_value(&mut self, expr: Expr<'t>) {
        match expr.text() {
            Some(_) => self.id(expr.node),
            None => self.value(expr),
        }
    }

    /// A resource, or what holds some, such as a `Fn::ForEach`.
    fn resource(&mut self, expr: Expr<'t>) {
        match expr.call() {
            Some((name, argument)) if name.starts_with("ForEach::") => {
                return self.resource(argument);
            }
            None if expr.text().is_none() => {}
            _ => return self.value(expr),
        }
        for item in expr.items().unwrap_or_default() {
            self.resource(Expr::new(item));
        }
        for entry in expr.node.entries().unwrap_or_default() {
            self.push(&entry.key, Vec::new());
            let value = Expr::new(&entry.value);
            match (entry.name(), value.items()) {
                ("DependsOn", Some(all)) => {
                    all.iter().for_each(|it| self.id_or_value(Expr::new(it)))
                }
                ("DependsOn", None) => self.id_or_value(value),
                ("Properties" | "Metadata", _) => self.value(value),
                _ => self.resource(value),
            }
        }
    }

    fn value(&mut self, expr: Expr<'t>) {
        match expr.call().map(|(name, it)| (name, it, it.items())) {
            Some(("GetAtt", _, Some([id, path @ ..]))) => {
                self.id_or_value(Expr::new(id));
                path.iter().for_each(|it| self.value(Expr::new(it)));
            }
            Some(("Ref" | "GetAtt", argument, _)) => self.id_or_value(argument),
            Some(("Sub", argument, _)) if argument.sub_parts().0.text().is_some() => {
                self.sub(argument)
            }
            Some((_, argument, _)) => self.value(argument),
            None if expr.node.text().is_some() => self.push(expr.node, Vec::new()),
            None => {
                for item in expr.node.items().unwrap_or_default() {
                    self.value(Expr::new(item));
                }
                self.entries(expr.node);
            }
        }
    }

    fn entries(&mut self, node: &'t Node<'t>) {
        for entry in node.entries().unwrap_or_default() {
            self.push(&entry.key, Vec::new());
            self.value(Expr::new(&entry.value));
        }
    }

    fn sub(&mut self, argument: Expr<'t>) {
        let (expr, variables) = argument.sub_parts();
        let text = expr.text().unwrap_or_default();
        let own = variables.and_then(Node::entries).unwrap_or_default();
        let own: HashSet<_> = own.iter().map(|entry| entry.name()).collect();
        let ids = sub_pieces(text)
            .into_iter()
            .filter_map(|piece| match piece {
                Piece::Variable(name) if !own.contains(&text[name.clone()]) => {
                    Some(id_in(text, name))
                }
                _ => None,
            });
        self.push(expr.node, ids.collect());
        variables.into_iter().for_each(|it| self.entries(it));
    }
}
