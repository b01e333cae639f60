//! Reads a `Pulumi.yaml`, or the settings of a stack.

use std::collections::HashMap;

use underpin_edit::Span;
use underpin_yaml::{Kind, Node, Style as Scalar};

use super::super::Package;
use crate::program::build::Builder;
use crate::program::tree::{Call, Entry, Expr, Form, Id, Key, PACKAGE, SDK, Sink, Style};

struct Lowering<'b, 's> {
    b: &'b mut Builder<'s>,
    text: &'s str,
    package: &'b str,
    /// What an alias stands for is read once.
    seen: HashMap<(Span, bool), Id>,
}

pub fn lower<'s>(builder: &mut Builder<'s>, text: &'s str, package: &Package) {
    let Ok(root) = underpin_yaml::parse(text) else {
        return;
    };
    let mut lowering = Lowering {
        b: builder,
        text,
        package: &package.name,
        seen: HashMap::new(),
    };
    lowering.config(&root);
    for (section, entry) in declarations(&root) {
        let value = match section {
            "resources" => lowering.resource(&entry.value),
            _ => lowering.value(&entry.value),
        };
        match section {
            "outputs" => lowering.b.sink(value, Sink::Exported),
            _ => lowering.b.declare(entry.name(), value),
        }
    }
}

fn declarations<'n, 't>(
    root: &'n Node<'t>,
) -> impl Iterator<Item = (&'static str, &'n underpin_yaml::Entry<'t>)> {
    let section = |name| entries(root.get(name)).iter().map(move |it| (name, it));
    ["variables", "resources", "outputs"]
        .into_iter()
        .flat_map(section)
}

fn entries<'n, 't>(node: Option<&'n Node<'t>>) -> &'n [underpin_yaml::Entry<'t>] {
    node.and_then(Node::entries).unwrap_or_default()
}

/// A call of a function in either of its forms: the node that names it, and its description.
fn invocation<'n, 't>(node: &'n Node<'t>) -> Option<(&'n Node<'t>, &'n Node<'t>, bool)> {
    let [only] = node.entries()? else { return None };
    let name = only.name().to_lowercase();
    match name.strip_prefix("fn::")? {
        "invoke" => Some((only.value.get("function")?, &only.value, true)),
        token => token
            .contains(':')
            .then_some((&only.key, &only.value, false)),
    }
}

/// The scalars that pin the version of a package, and whether the program uses the package.
pub fn version_pins(text: &str, package: &str) -> (Vec<Span>, bool) {
    let Ok(root) = underpin_yaml::parse(text) else {
        return Default::default();
    };
    let is_ours = |token: &Node| {
        let text = token.text().unwrap_or_default();
        crate::Token::new(text.trim_start_matches("fn::")).package() == package
    };
    let mut users: Vec<&Node> = entries(root.get("resources"))
        .iter()
        .map(|it| &it.value)
        .collect();
    users.retain(|it| it.get("type").is_some_and(is_ours));
    let mut nodes = vec![&root];
    while let Some(node) = nodes.pop() {
        users.extend(invocation(node).filter(|it| is_ours(it.0)).map(|it| it.1));
        nodes.extend(entries(Some(node)).iter().map(|it| &it.value));
        nodes.extend(node.items().unwrap_or_default());
    }
    let declared = root
        .get("packages")
        .and_then(|it| it.get(package)?.get("version"));
    let pins = users
        .iter()
        .filter_map(|it| it.get("options")?.get("version"))
        .chain(declared);
    let mut pins: Vec<_> = pins.map(|it| contents(it, text)).collect();
    pins.sort();
    pins.dedup();
    (pins, !users.is_empty())
}

/// A scalar without its quotes.
fn contents(node: &Node, text: &str) -> Span {
    let is_quoted = matches!(
        node.style(),
        Some(Scalar::SingleQuoted | Scalar::DoubleQuoted)
    );
    let quotes = u32::from(is_quoted && node.span.text(text).len() >= 2);
    Span {
        start: node.span.start + quotes,
        end: node.span.end - quotes,
    }
}

impl Lowering<'_, '_> {
    fn call(&mut self, span: Span, callee: Id, arguments: Vec<Id>) -> Id {
        let arguments = arguments.into_iter().map(Entry::Item).collect();
        self.b.add(
            span,
            Expr::Call(Call {
                callee,
                arguments,
                named: None,
            }),
        )
    }

    fn provider(&mut self, span: Span) -> Id {
        self.b
            .import(span, vec![SDK.to_owned(), "Provider".to_owned()], None)
    }

    /// The package's settings are the inputs of its default provider.
    fn config(&mut self, root: &Node) {
        let prefix = format!("{}:", self.package);
        let mut settings = Vec::new();
        for entry in entries(root.get("config")) {
            let Some(name) = entry.name().strip_prefix(&prefix) else {
                continue;
            };
            let mut span = contents(&entry.key, self.text);
            span.start = span.end.min(span.start + prefix.len() as u32);
            // A secret, a project's declaration and JSON in a string hide the value's shape.
            let is_hidden = ["secure", "value", "default", "type"]
                .iter()
                .any(|it| entry.value.get(it).is_some())
                || entry
                    .value
                    .text()
                    .is_some_and(|it| it.trim_start().starts_with(['{', '[']));
            let value = match is_hidden {
                true => self.b.add(entry.key.span, Expr::Unknown),
                false => self.value(&entry.value),
            };
            settings.push(Entry::Keyed(Key::new(name, span, Style::Written), value));
        }
        if let Some(config) = root.get("config").filter(|_| !settings.is_empty()) {
            let inputs = self.b.record(config.span, Form::Object, settings);
            let (provider, name) = (
                self.provider(config.span),
                self.b.add(config.span, Expr::Present),
            );
            let get = self
                .b
                .add(config.span, Expr::Member(provider, Key::implied("get")));
            self.call(config.span, get, vec![name, name, inputs]);
        }
    }

    fn token(&mut self, node: &Node) -> Id {
        let mut span = contents(node, self.text);
        let written = span.text(self.text);
        let token = written.trim_start_matches("fn::");
        if token.strip_prefix("pulumi:providers:") == Some(self.package) {
            return self.provider(span);
        }
        let Some(rest) = token
            .strip_prefix(self.package)
            .and_then(|it| it.strip_prefix(':'))
        else {
            return self.b.add(span, Expr::Name(vec![PACKAGE.to_owned()]));
        };
        let mut name = self.b.import(span, vec![SDK.to_owned()], None);
        span.start = span.end - rest.len() as u32;
        for part in rest.split(':') {
            span.end = span.start + part.len() as u32;
            name = self.b.add(
                node.span,
                Expr::Member(name, Key::new(part, span, Style::Written)),
            );
            span.start = span.end + 1;
        }
        name
    }

    fn optional(&mut self, node: Option<&Node>, near: Span) -> Id {
        match node {
            Some(node) => self.value(node),
            None => self.b.add(near, Expr::Null),
        }
    }

    fn resource(&mut self, node: &Node) -> Id {
        let Some(class) = node.get("type").map(|it| self.token(it)) else {
            return self.value(node);
        };
        let name = self.b.add(node.span, Expr::Present);
        let options = self.optional(node.get("options"), node.span);
        let Some(lookup) = node.get("get") else {
            let inputs = self.optional(node.get("properties"), node.span);
            return self.call(node.span, class, vec![name, inputs, options]);
        };
        let get = self
            .b
            .add(node.span, Expr::Member(class, Key::implied("get")));
        let [id, state] = ["id", "state"].map(|it| self.optional(lookup.get(it), node.span));
        self.call(node.span, get, vec![name, id, state, options])
    }

    fn value(&mut self, node: &Node) -> Id {
        let key = (node.span, node.text().is_some());
        let known = self.seen.get(&key).copied();
        let id = known.unwrap_or_else(|| self.fresh(node));
        self.seen.insert(key, id);
        node.alias
            .map_or(id, |alias| self.b.add(alias, Expr::Either(vec![id])))
    }

    fn fresh(&mut self, node: &Node) -> Id {
        if let Some((token, described, is_long)) = invocation(node) {
            let function = self.token(token);
            let part = |name| described.get(name).filter(|_| is_long);
            let inputs = self.optional(
                if is_long {
                    part("arguments")
                } else {
                    Some(described)
                },
                node.span,
            );
            let options = self.optional(part("options"), node.span);
            let result = self.call(node.span, function, vec![inputs, options]);
            let Some(name) = part("return") else {
                return result;
            };
            let span = contents(name, self.text);
            return self.b.add(
                node.span,
                Expr::Member(result, Key::new(span.text(self.text), span, Style::Pattern)),
            );
        }
        let expr = match &node.kind {
            Kind::Scalar { .. } if node.is_null() => Expr::Null,
            Kind::Scalar { text, style } => self.scalar(node, text, *style),
            Kind::Sequence(items) => {
                let items = items.iter().map(|it| Entry::Item(self.value(it))).collect();
                return self.b.record(node.span, Form::List, items);
            }
            Kind::Mapping(entries) => match &entries[..] {
                [only] if only.name().to_lowercase().starts_with("fn::") => self.built_in(only),
                _ => {
                    let entry = |it: &underpin_yaml::Entry| {
                        let key = Key::new(it.name(), contents(&it.key, self.text), Style::Written);
                        Entry::Keyed(key, self.value(&it.value))
                    };
                    let entries = entries.iter().map(entry).collect();
                    return self.b.record(node.span, Form::Object, entries);
                }
            },
        };
        self.b.add(node.span, expr)
    }

    fn built_in(&mut self, call: &underpin_yaml::Entry) -> Expr {
        let argument = self.value(&call.value);
        match &*call.name().to_lowercase() {
            "fn::secret" => Expr::Either(vec![argument]),
            "fn::select" => Expr::Element(self.b.position(call.value.span, argument, 1)),
            name => {
                self.b.sink(argument, Sink::Used);
                match name {
                    "fn::split" => {
                        Expr::Either(vec![self.b.record(call.value.span, Form::List, Vec::new())])
                    }
                    _ => Expr::Present,
                }
            }
        }
    }

    fn scalar(&mut self, node: &Node, text: &str, style: Scalar) -> Expr {
        let span = contents(node, self.text);
        let written = span.text(self.text);
        let mut holes = Vec::new();
        let mut at = 0;
        while let Some(found) = written[at..].find('$') {
            at += found + 1;
            if written[at..].starts_with('$') {
                at += 1;
            } else if let Some(inner) = written[at..].strip_prefix('{') {
                let Some(length) = inner.find('}') else { break };
                let start = span.start as usize + at + 1;
                holes.push(self.reference(Span::new(start, start + length)));
                at += length;
            }
        }
        match &holes[..] {
            [] if style == Scalar::Plain && matches!(&*text.to_lowercase(), "true" | "false") => {
                Expr::Constant(text.to_lowercase())
            }
            [] if written == text => Expr::Text(text.to_owned(), span),
            &[only] if self.b.program.text(only).len() + "${}".len() == text.len() => {
                Expr::Either(vec![only])
            }
            _ => {
                holes.into_iter().for_each(|it| self.b.sink(it, Sink::Used));
                Expr::Present
            }
        }
    }

    /// What stands between `${` and `}`, such as `a.b[0]["c"]`.
    fn reference(&mut self, span: Span) -> Id {
        let (written, start) = (span.text(self.text), span.start as usize);
        let name_end = |from: usize| {
            written[from..]
                .find(['.', '['])
                .map_or(written.len(), |it| from + it)
        };
        let mut end = name_end(0);
        let mut value = self.b.name(Span::new(start, start + end), &written[..end]);
        while end < written.len() {
            let from = end + written[end..].chars().next().map_or(1, char::len_utf8);
            let is_index = written[end..].starts_with('[');
            let close = written[from..]
                .find(']')
                .map_or(written.len(), |it| from + it);
            let inner = &written[from..if is_index { close } else { name_end(from) }];
            let name = inner.trim_start_matches(['\\', '"']);
            let at = start + from + inner.len() - name.len();
            let name = name.trim_end_matches(['\\', '"']);
            let style = if is_index && name == inner {
                Style::Position
            } else {
                Style::Written
            };
            end = written
                .len()
                .min(from + inner.len() + usize::from(is_index));
            let key = Key::new(name, Span::new(at, at + name.len()), style);
            value = self
                .b
                .add(Span::new(start, start + end), Expr::Member(value, key));
        }
        value
    }
}
