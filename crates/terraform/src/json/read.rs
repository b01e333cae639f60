//! Translates JSON to native syntax.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use underpin_hcl::{ExprKind, SyntaxError, is_identifier, parse_expr, parse_template, quote};
use underpin_interface::{Block, Kind, Nesting, Syntax};

use super::scope::{Mode, Scope};
use super::tree::{Id, ROOT, Tree, Value};
use super::{COMMENT, Schemas, fault, is_marker};

type Read<T = ()> = Result<T, SyntaxError>;

pub(super) struct Reader<'a> {
    source: &'a str,
    tree: &'a Tree,
    schemas: &'a Schemas<'a>,
    level: usize,
    pub native: String,
    /// The node of each argument, block and comment, by where it starts in the native text.
    pub nodes: BTreeMap<u32, Id>,
}

impl<'a> Reader<'a> {
    pub fn read(source: &'a str, tree: &'a Tree, scope: Scope, schemas: &'a Schemas) -> Read<Self> {
        let mut reader = Self {
            source,
            tree,
            schemas,
            level: 0,
            native: String::new(),
            nodes: BTreeMap::new(),
        };
        reader.body(&reader.members(ROOT)?, scope, &[])?;
        Ok(reader)
    }

    /// The members of an object, or of all the objects in an array.
    fn members(&self, id: Id) -> Read<Vec<Id>> {
        let objects = match self.tree[id].value {
            Value::Array => self.tree.children(id).collect(),
            _ if self.tree[id].is_null() => Vec::new(),
            _ => vec![id],
        };
        if let Some(&other) = objects
            .iter()
            .find(|&&id| self.tree[id].value != Value::Object)
        {
            return Err(fault(
                "expected a JSON object",
                self.tree[other].span,
                "Write a block as an object, inside one object for each of its labels.",
            ));
        }
        Ok(objects
            .into_iter()
            .flat_map(|id| self.tree.children(id))
            .collect())
    }

    fn start_line(&mut self, node: Option<Id>) {
        self.native.push_str(&"  ".repeat(self.level));
        self.nodes
            .extend(node.map(|id| (self.native.len() as u32, id)));
    }

    /// `schemas` are the versions of the body's schema, of which the first that knows a key decides.
    fn body(&mut self, members: &[Id], scope: Scope, schemas: &[Arc<Block>]) -> Read {
        let tree = self.tree;
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for &member in members {
            *counts.entry(tree[member].name()).or_default() += 1;
        }
        for &member in members {
            let key = tree[member].name();
            if key == COMMENT {
                self.comment(member);
                continue;
            }
            if !is_identifier(key) {
                // The engine only warns of a value for a variable that is not declared.
                if scope == Scope::Values {
                    continue;
                }
                let help = "A name has letters, digits, `_` and `-`. A comment's key is \"//\".";
                return Err(fault(
                    "this is not a valid name",
                    tree[member].key_span,
                    help,
                ));
            }
            let provided = || {
                let Some(known) = schemas.iter().find_map(|schema| schema.members.get(key)) else {
                    // Only blocks repeat.
                    return (scope.is_provided() && counts[key] > 1).then_some((0, Scope::Nested));
                };
                // In JSON, what may be written both ways is an argument.
                let nested = known
                    .nested()
                    .filter(|nested| nested.syntax == Syntax::Block)?;
                let labels = usize::from(nested.nesting == Nesting::Map);
                (scope.is_provided() && self.holds_bodies(member))
                    .then_some((labels, Scope::Nested))
            };
            match scope.block(key).or_else(provided) {
                Some((labels, inner)) => {
                    self.blocks(member, &mut vec![key], labels, inner, schemas)?
                }
                None => {
                    self.start_line(Some(member));
                    self.native.extend([key, " = "]);
                    self.value(member, scope.mode(key))?;
                    self.native.push('\n');
                }
            }
        }
        Ok(())
    }

    /// What does not is left as an argument, for validation to report in the schema's terms.
    fn holds_bodies(&self, id: Id) -> bool {
        match self.tree[id].value {
            Value::Array => self
                .tree
                .children(id)
                .all(|body| self.members(body).is_ok()),
            _ => self.members(id).is_ok(),
        }
    }

    fn comment(&mut self, id: Id) {
        let node = &self.tree[id];
        let text = node.text().unwrap_or(node.span.text(self.source));
        let words: Vec<&str> = text.split_whitespace().collect();
        self.start_line(Some(id));
        // A marker is about what follows it. Any other comment is set apart, so that it stays put.
        let end = if is_marker(text) { "\n" } else { "\n\n" };
        self.native.extend(["# ", &words.join(" "), end]);
    }

    /// `header` is the block's type and the labels so far.
    fn blocks(
        &mut self,
        id: Id,
        header: &mut Vec<&'a str>,
        labels: usize,
        scope: Scope,
        outer: &[Arc<Block>],
    ) -> Read {
        let tree = self.tree;
        if header.len() <= labels {
            for member in self.members(id)? {
                header.push(tree[member].name());
                self.blocks(member, header, labels, scope, outer)?;
                header.pop();
            }
            return Ok(());
        }
        match tree[id].value {
            Value::Array => {
                (tree.children(id)).try_for_each(|id| self.block(id, header, scope, outer))
            }
            _ if tree[id].is_null() => Ok(()),
            _ => self.block(id, header, scope, outer),
        }
    }

    fn block(&mut self, id: Id, header: &[&str], scope: Scope, outer: &[Arc<Block>]) -> Read {
        let tree = self.tree;
        let mut members = self.members(id)?;
        // No comment can stand among labels or elements, so a marker on such a block comes last in it.
        let shares_key = header.len() > 1 || tree[id].key.is_none();
        let is_marker = |&&member: &&Id| {
            shares_key
                && tree[member].name() == COMMENT
                && tree[member].text().is_some_and(is_marker)
        };
        let markers = members.iter().rev().take_while(is_marker).count();
        for marker in members.split_off(members.len() - markers) {
            self.comment(marker);
        }
        self.start_line(Some(id));
        self.native.push_str(header[0]);
        for label in &header[1..] {
            self.native.extend([" ", &quote(label)]);
        }
        self.native.push_str(" {\n");
        self.level += 1;
        self.body(
            &members,
            scope,
            &self.schemas_of(header, &members, scope, outer),
        )?;
        self.level -= 1;
        self.start_line(None);
        self.native
            .push_str(if self.level == 0 { "}\n\n" } else { "}\n" });
        Ok(())
    }

    fn schemas_of(
        &self,
        header: &[&str],
        members: &[Id],
        scope: Scope,
        outer: &[Arc<Block>],
    ) -> Vec<Arc<Block>> {
        let (kind, type_name) = match (scope, header) {
            (Scope::Provider, [_, name]) => return (self.schemas)(name, Kind::Provider, ""),
            (Scope::Resource, ["resource", name, _]) => (Kind::Resource, name),
            (Scope::Resource, ["data", name, _]) => (Kind::Data, name),
            (Scope::Resource, ["ephemeral", name, _]) => (Kind::Ephemeral, name),
            (Scope::Content, _) => return outer.to_vec(),
            (Scope::Dynamic, [_, name]) | (Scope::Nested, [name, ..]) => {
                let nested = outer
                    .iter()
                    .filter_map(|schema| schema.members.get(*name)?.nested());
                return nested.map(|nested| nested.block.clone()).collect();
            }
            _ => return Vec::new(),
        };
        let mut members = members.iter().map(|&member| &self.tree[member]);
        let named = members.find(|member| member.name() == "provider");
        let provider = match named.and_then(|member| member.text()) {
            Some(address) => address.split(['.', '[']).next(),
            None => type_name.split('_').next(),
        };
        (self.schemas)(provider.unwrap_or_default(), kind, type_name)
    }

    fn value(&mut self, id: Id, mode: Mode) -> Read {
        let tree = self.tree;
        let (open, end_of_item, close) = match &tree[id].value {
            Value::Word(word) => {
                self.native.push_str(word);
                return Ok(());
            }
            Value::String(text) => {
                let code = string(text, mode).map_err(|error| in_string(error, tree[id].span))?;
                self.native.push_str(&code);
                return Ok(());
            }
            Value::Array => ('[', ",\n", ']'),
            Value::Object => ('{', "\n", '}'),
        };
        self.native.push(open);
        if tree[id].first.is_some() {
            self.native.push('\n');
            self.level += 1;
            for child in tree.children(id) {
                self.start_line(None);
                if let Some(text) = &tree[child].key {
                    let key =
                        key(text, mode).map_err(|error| in_string(error, tree[child].key_span))?;
                    self.native.extend([&key, " = "]);
                }
                self.value(child, mode.of_field(tree[child].name()))?;
                self.native.push_str(end_of_item);
            }
            self.level -= 1;
            self.start_line(None);
        }
        self.native.push(close);
        Ok(())
    }
}

fn in_string(error: SyntaxError, span: underpin_edit::Span) -> SyntaxError {
    let message = format!("in this string: {}", error.message);
    SyntaxError {
        message,
        span,
        ..error
    }
}

/// The native code, on one line, that a string stands for.
fn string(text: &str, mode: Mode) -> Read<String> {
    match mode {
        Mode::Text => Ok(quote(text)),
        Mode::Code => Ok(parse_expr(text).map_or_else(|_| quote(text), |expr| expr.to_string())),
        Mode::Template | Mode::Requirement => Ok(parse_template(text)?.peel().to_string()),
    }
}

fn key(text: &str, mode: Mode) -> Read<String> {
    if is_identifier(text) && text != "for" {
        return Ok(text.to_owned());
    }
    let code = string(text, mode)?;
    let is_plain = parse_expr(&code).is_ok_and(|key| matches!(key.kind, ExprKind::Template(_)));
    Ok(if is_plain || mode == Mode::Code {
        code
    } else {
        format!("({code})")
    })
}
