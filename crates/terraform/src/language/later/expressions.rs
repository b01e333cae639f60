//! `list()`, `map()`, and quotes around types, references and keywords.

use underpin_edit::{Edit, Span};
use underpin_hcl::{Attribute, Body, Expr, ExprKind, Item, parse_expr};

use super::{native, provisioners};
use crate::language::{Changes, Plan, SYNTAX, fixed, found, refused};
use crate::project::{FileId, Project};

pub(crate) fn expressions(project: &Project, plan: &Plan) -> Changes {
    let mut changes = Changes::default();
    for module in plan.modules.keys().map(|&id| project.module(id)) {
        for (id, file) in native(project, module) {
            let mut step = Step {
                file: id,
                text: &file.text,
                changes: &mut changes,
            };
            step.body(&file.document.body, &mut Vec::new());
            file.document
                .body
                .blocks("resource")
                .for_each(|block| provisioners::destroy_time(id, block, &mut changes));
        }
    }
    changes
}

struct Step<'s> {
    file: FileId,
    text: &'s str,
    changes: &'s mut Changes,
}

impl Step<'_> {
    fn body<'b>(&mut self, body: &'b Body, path: &mut Vec<&'b str>) {
        for item in &body.items {
            match item {
                Item::Block(block) => {
                    path.push(&block.name.text);
                    self.body(&block.body, path);
                    path.pop();
                }
                Item::Attribute(attribute) => self.attribute(attribute, path),
            }
        }
    }

    fn attribute(&mut self, attribute: &Attribute, path: &[&str]) {
        let value = &attribute.value;
        match (path, &*attribute.name.text) {
            (["variable"], "type") => match value.as_str() {
                Some("string") => self.unquote(value.span, "string"),
                Some(kind @ ("list" | "map")) => self.unquote(value.span, &format!("{kind}(any)")),
                _ => {}
            },
            (["resource", "lifecycle"], "ignore_changes")
                if value.children().iter().any(|it| it.as_str() == Some("*")) =>
            {
                self.unquote(value.span, "all")
            }
            (["resource" | "data" | "output" | "module"], "depends_on")
            | (["resource" | "data"], "provider")
            | (["module"], "providers")
            | (["resource", "lifecycle"], "ignore_changes")
            | (["resource", "provisioner"], "when" | "on_failure") => {
                for quoted in value.children().into_iter().chain([value]) {
                    let is_reference = |text: &&str| {
                        parse_expr(text).is_ok_and(|expr| expr.as_reference().is_some())
                    };
                    let text = quoted
                        .as_str()
                        .filter(is_reference)
                        .filter(|_| quoted.span.text(self.text).starts_with('"'));
                    text.into_iter()
                        .for_each(|text| self.unquote(quoted.span, text));
                }
            }
            (["output"], "type") => {}
            _ => self.calls(value),
        }
    }

    fn calls(&mut self, expr: &Expr) {
        self.call(expr);
        let mut values = expr.children();
        // What follows the value is a type, in which `list` and `map` are no functions.
        if matches!(&expr.kind, ExprKind::Call { name, .. } if name.text == "convert") {
            values.truncate(1);
        }
        values.into_iter().for_each(|value| self.calls(value));
    }

    fn unquote(&mut self, span: Span, bare: &str) {
        self.changes.edit(self.file, Edit::replace(span, bare));
        let problem = "Types, references and keywords are no longer written in quotes.".into();
        self.changes.found.push(found(
            SYNTAX,
            "0.15",
            self.file,
            span,
            problem,
            fixed("Removes the quotes."),
        ));
    }

    fn call(&mut self, expr: &Expr) {
        let ExprKind::Call { name, args, expand } = &expr.kind else {
            return;
        };
        let open = Span {
            start: expr.span.start,
            end: expr.span.start
                + expr.span.text(self.text).find('(').unwrap_or_default() as u32
                + 1,
        };
        let close = Span {
            start: expr.span.end - 1,
            end: expr.span.end,
        };
        let edits = match &*name.text {
            "list" if !expand => Some(vec![
                Edit::replace(open, "tolist(["),
                Edit::replace(close, "])"),
            ]),
            "map" if !expand => self.pairs(args).map(|pairs| {
                [
                    vec![Edit::replace(open, "tomap({")],
                    pairs,
                    vec![Edit::replace(close, "})")],
                ]
                .concat()
            }),
            "list" | "map" => None,
            _ => return,
        };
        let outcome = match edits {
            Some(_) => fixed("Writes the same value with brackets."),
            None => refused("Write it with `tolist([ ])`, `tomap({ })` or `zipmap`."),
        };
        edits
            .into_iter()
            .flatten()
            .for_each(|edit| self.changes.edit(self.file, edit));
        self.changes.found.push(found(
            SYNTAX,
            "0.15",
            self.file,
            name.span,
            format!("The function `{}` is gone.", name.text),
            outcome,
        ));
    }

    /// Edits that make fields of the arguments of `map`. In braces, a line break ends a field.
    fn pairs(&self, args: &[Expr]) -> Option<Vec<Edit>> {
        let (pairs, []) = args.as_chunks() else {
            return None;
        };
        let mut edits = Vec::new();
        let wrap = |edits: &mut Vec<Edit>, span: Span| {
            edits.extend([Edit::insert(span.start, "("), Edit::insert(span.end, ")")])
        };
        for [key, value] in pairs {
            let gap = Span {
                start: key.span.end,
                end: value.span.start,
            };
            if gap.text(self.text).trim() != "," {
                return None;
            }
            if !matches!(key.kind, ExprKind::Template(_)) {
                wrap(&mut edits, key.span);
            }
            edits.push(Edit::replace(gap, " = "));
            if value.span.text(self.text).contains('\n')
                && matches!(
                    value.kind,
                    ExprKind::Binary { .. } | ExprKind::Conditional { .. }
                )
            {
                wrap(&mut edits, value.span);
            }
        }
        Some(edits)
    }
}
