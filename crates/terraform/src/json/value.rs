//! Turns native expressions into JSON values, in the user's own spelling where there is one.

use std::cell::OnceCell;
use std::collections::HashMap;

use underpin_edit::{Edit, Patch, Span};
use underpin_hcl::{Expr, ExprKind, SyntaxError, parse_expr, parse_template};

use super::fault;
use super::scope::Mode;
use super::tree::{Id, ROOT, Slot, Tree, Value};

pub(super) struct Values<'a> {
    old: &'a Tree,
    /// How the file spells each template that has `${ }`, by its canonical spelling.
    spellings: OnceCell<HashMap<String, &'a str>>,
}

impl<'a> Values<'a> {
    pub fn new(old: &'a Tree) -> Self {
        Self {
            old,
            spellings: OnceCell::new(),
        }
    }

    /// Adds a node with no place. `old` is the value that it takes over from.
    pub fn make(
        &self,
        tree: &mut Tree,
        expr: &Expr,
        mode: Mode,
        old: Option<Id>,
    ) -> Result<Id, SyntaxError> {
        let expr = expr.peel();
        let old_text = old.and_then(|old| self.old[old].text());
        // `"${[a, b]}"` stays a string.
        let stays_string = mode == Mode::Template
            && old_text
                .and_then(|text| parse_template(text).ok())
                .is_some_and(|old| {
                    matches!(old.peel().kind, ExprKind::Tuple(_) | ExprKind::Object(_))
                });
        let mut olds = old.into_iter().flat_map(|old| self.old.children(old));
        let value = match &expr.kind {
            ExprKind::Tuple(items) if !stays_string => {
                let array = tree.add(Value::Array);
                for item in items {
                    let element = self.make(tree, item, mode, olds.next())?;
                    tree.attach(element, Slot::Last(array));
                }
                return Ok(array);
            }
            ExprKind::Object(fields) if !stays_string => {
                let olds: HashMap<&str, Id> = olds.map(|old| (self.old[old].name(), old)).collect();
                let object = tree.add(Value::Object);
                for field in fields {
                    let key = self.string(&field.key, mode, None)?;
                    let old = olds.get(key.as_str()).copied();
                    let member = self.make(tree, &field.value, mode.of_field(&key), old)?;
                    tree[member].key = Some(key.into());
                    tree.attach(member, Slot::Last(object));
                }
                return Ok(object);
            }
            ExprKind::Null | ExprKind::Bool(_) => Value::Word(expr.to_string().into()),
            ExprKind::Number(_) | ExprKind::Unary { .. } if is_json_number(&expr.to_string()) => {
                Value::Word(expr.to_string().into())
            }
            _ => Value::String(self.string(expr, mode, old_text)?),
        };
        Ok(tree.add(value))
    }

    fn string(&self, expr: &Expr, mode: Mode, old: Option<&str>) -> Result<String, SyntaxError> {
        let edited = |parse| old.and_then(|old| edit(old, expr, parse));
        match (mode, expr.as_str()) {
            (Mode::Text | Mode::Code, Some(text)) => Ok(text.to_owned()),
            (Mode::Text, None) => Err(fault(
                format!("a JSON file cannot hold the expression `{expr}` here"),
                Span::default(),
                "Move this declaration to a file in native syntax, and run the upgrade again.",
            )),
            (Mode::Code, None) => Ok(edited(parse_expr).unwrap_or_else(|| expr.to_string())),
            (Mode::Template | Mode::Requirement, _) => {
                Ok(edited(parse_template).unwrap_or_else(|| {
                    let canonical = expr.to_template();
                    self.spellings()
                        .get(&canonical)
                        .map_or(canonical, |&text| text.to_owned())
                }))
            }
        }
    }

    fn spellings(&self) -> &HashMap<String, &'a str> {
        self.spellings.get_or_init(|| {
            let mut spellings = HashMap::new();
            let mut pending = vec![ROOT];
            while let Some(id) = pending.pop() {
                pending.extend(self.old.children(id));
                let texts = [self.old[id].key.as_deref(), self.old[id].text()];
                for text in texts
                    .into_iter()
                    .flatten()
                    .filter(|text| text.contains('{'))
                {
                    spellings.extend(parse_template(text).map(|expr| (expr.to_template(), text)));
                }
            }
            spellings
        })
    }
}

/// Native syntax also takes `007` and `1.e3`.
fn is_json_number(text: &str) -> bool {
    text.parse::<serde_json::Number>().is_ok()
}

type Parse = fn(&str) -> Result<Expr, SyntaxError>;

/// The old string with only its changed parts written again, if that gives the new expression.
fn edit(old: &str, new: &Expr, parse: Parse) -> Option<String> {
    let before = parse(old).ok()?;
    let mut patch = Patch::default();
    differences(&before, new, &mut patch.outer);
    let text = patch.apply(old).ok()?.text;
    parse(&text).ok()?.same(new).then_some(text)
}

fn differences(old: &Expr, new: &Expr, edits: &mut Vec<Edit>) {
    let shell = |expr: &Expr| {
        let mut shell = expr.clone();
        shell
            .children_mut()
            .into_iter()
            .for_each(|child| *child = Expr::null());
        shell
    };
    let (old, new) = (old.peel(), new.peel());
    if shell(old).same(&shell(new)) {
        for (old, new) in old.children().into_iter().zip(new.children()) {
            differences(old, new, edits);
        }
    } else {
        edits.push(Edit::replace(old.span, new.to_string()));
    }
}
