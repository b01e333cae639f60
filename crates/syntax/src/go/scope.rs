//! Which local declaration a name refers to.

use std::collections::HashMap;

use underpin_edit::Span;

use crate::Node;

/// The names that the functions of one file declare. A name that is not among them belongs to the
/// package, to an import or to Go.
#[derive(Debug)]
pub struct Scopes<'t> {
    by_name: HashMap<&'t str, Vec<Local<'t>>>,
}

#[derive(Debug)]
struct Local<'t> {
    name: Node<'t>,
    visible: Span,
    /// The declaration of the same name that this one hides.
    hides: Option<usize>,
}

impl<'t> Scopes<'t> {
    pub fn of(root: Node<'t>) -> Self {
        let mut by_name: HashMap<&str, Vec<Local>> = HashMap::new();
        for name in root.descendants() {
            if let Some(visible) = visibility(name) {
                let local = Local {
                    name,
                    visible,
                    hides: None,
                };
                by_name.entry(name.text()).or_default().push(local);
            }
        }
        for locals in by_name.values_mut() {
            locals.sort_by_key(|local| local.visible.start);
            let mut kept: Vec<Local> = Vec::with_capacity(locals.len());
            for mut local in locals.drain(..) {
                local.hides = innermost(&kept, local.visible.start);
                // In `a, err := f()`, a name that the same block has declared is only assigned.
                let outer = local.hides.map(|outer| kept[outer].visible.end);
                if outer != Some(local.visible.end) {
                    kept.push(local);
                }
            }
            *locals = kept;
        }
        Self { by_name }
    }

    /// The identifier that declares this one, which may be the identifier itself.
    pub fn declaration(&self, name: Node<'t>) -> Option<Node<'t>> {
        let at = visibility(name).unwrap_or(name.span()).start;
        self.lookup(name.text(), at)
    }

    /// The identifier that declares what a name would mean at an offset.
    pub fn lookup(&self, name: &str, offset: u32) -> Option<Node<'t>> {
        let locals = self.by_name.get(name)?;
        innermost(locals, offset).map(|index| locals[index].name)
    }

    /// Whether any function of the file declares this name.
    pub fn declares(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }
}

fn innermost(locals: &[Local], offset: u32) -> Option<usize> {
    let started = locals.partition_point(|local| local.visible.start <= offset);
    std::iter::successors(started.checked_sub(1), |&index| locals[index].hides)
        .find(|&index| offset < locals[index].visible.end)
}

/// Where a name can be used, if this identifier declares it in a function.
fn visibility(name: Node) -> Option<Span> {
    if !matches!(name.kind(), "identifier" | "type_identifier") {
        return None;
    }
    let parent = name.parent()?;
    let (declaration, start) = match (parent.kind(), name.role()) {
        ("parameter_declaration" | "variadic_parameter_declaration", "name") => {
            return Some(parent.parent()?.parent()?.field("body")?.span());
        }
        ("type_parameter_declaration", "name") => return Some(parent.parent()?.parent()?.span()),
        ("var_spec" | "const_spec", "name") => (parent, parent.span().end),
        ("type_spec" | "type_alias", "name") => (parent, name.span().start),
        ("expression_list", _) => {
            let statement = parent.parent()?;
            if parent.role() == "alias" {
                let start = statement.field("value")?.span().end;
                return Some(Span::at(start).to(statement.span()));
            }
            if parent.role() != "left" || !parent.next_token()?.is(":=") {
                return None;
            }
            (statement, statement.span().end)
        }
        _ => return None,
    };
    let block = declaration.ancestors().find(|node| {
        matches!(
            node.kind(),
            "block"
                | "if_statement"
                | "for_statement"
                | "expression_switch_statement"
                | "type_switch_statement"
                | "expression_case"
                | "type_case"
                | "default_case"
                | "communication_case"
        )
    })?;
    // An `if` ends where its last block does, and is still another scope.
    let end = block.span().end + u32::from(!block.is("block"));
    Some(Span { start, end })
}
