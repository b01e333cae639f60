//! `generate` blocks whose heredoc holds code.

use std::collections::BTreeMap;
use std::ops::Range;

use underpin_edit::Span;
use underpin_hcl::{Block, Body, Expr, ExprKind, Part};

use super::Piece;
use super::config::Merged;
use super::embedded::{Embedded, Form};
use super::eval::{Scope, Value};
use crate::Error;
use crate::project::Role;

/// Opens the name that stands in for one of Terragrunt's interpolations.
const HOLE: &str = "terragrunt_value_";
/// With none of these words, generated code is a backend, which no upgrade touches.
const SUBJECTS: [&str; 4] = ["provider", "resource", "data \"", "module"];

/// How a heredoc differs from the code that is read from it.
#[derive(Debug)]
pub(super) struct Template {
    indent: String,
    /// Each interpolation as it is written, and whether it stands inside a string of the code.
    holes: Vec<(String, bool)>,
}

pub(super) fn pieces(merged: &Merged, unread: &mut Vec<Error>) -> Vec<Piece> {
    let mut report = |scope: &Scope, span, why: &str| {
        let error = Error::new(format!("what this generates is not read, since {why}"));
        let help = "Check its providers and their constraints by hand.";
        unread.push(error.at(scope.config.place(span)).help(help));
    };
    let mut blocks = BTreeMap::new();
    for scope in &merged.scopes {
        let body = scope.config.body();
        blocks.extend(body.blocks("generate").map(|it| (it.label(0), (scope, it))));
        if let Some(computed) = body.attribute("generate") {
            report(scope, computed.name.span, "it is not written as a block");
        }
    }
    let read = |(scope, block): (&Scope, &Block)| {
        piece(scope, &block.body).unwrap_or_else(|why| {
            report(scope, block.name.span, why);
            None
        })
    };
    blocks.into_values().filter_map(read).collect()
}

fn piece(scope: &Scope, body: &Body) -> Result<Option<Piece>, &'static str> {
    let value = |name| body.attribute(name).map(|it| scope.eval(&it.value));
    if value("disable").is_some_and(|it| it.is_true()) {
        return Ok(None);
    }
    let Some(Value::Text(name)) = value("path") else {
        return Err("its `path` cannot be evaluated");
    };
    let name = name.trim_start_matches("./");
    let Some(role) = Role::of(name.as_ref()).filter(|role| role.is_configuration()) else {
        return Ok(None);
    };
    let contents = &body
        .attribute("contents")
        .ok_or("it has no contents")?
        .value;
    let written = contents.span.text(&scope.config.text);
    let is_text = written.starts_with(['<', '"']);
    if is_text && !SUBJECTS.iter().any(|word| written.contains(word)) {
        return Ok(None);
    }
    if name.contains(['/', '\\']) || name.ends_with(".json") {
        return Err("it is not native code in the unit's own folder");
    }
    let (span, template, code) = Template::read(contents, &scope.config.text)?;
    let document =
        underpin_hcl::parse(&code).map_err(|_| "it is not code until it is filled in")?;
    if has_computed_version(&document.body, &code) {
        return Err("Terragrunt fills in a version or a source");
    }
    Ok(Some(Piece {
        name: name.to_owned(),
        role,
        embedded: Embedded::new(&scope.config, span, code, Form::Heredoc(template)),
        yields: matches!(value("if_exists"), Some(Value::Text(it)) if it == "skip"),
    }))
}

fn has_computed_version(body: &Body, code: &str) -> bool {
    body.all_blocks().any(|block| {
        let arguments = block.body.attributes();
        let versions =
            arguments.filter(|it| ["version", "required_version"].contains(&&*it.name.text));
        let providers = block.body.blocks("required_providers").map(|it| it.span);
        let mut spans = versions.map(|it| it.span).chain(providers);
        matches!(&*block.name.text, "terraform" | "provider")
            && spans.any(|span| span.text(code).contains(HOLE))
    })
}

impl Template {
    /// The lines between a heredoc's markers, and the code that they stand for.
    fn read(heredoc: &Expr, text: &str) -> Result<(Span, Self, String), &'static str> {
        const UNUSUAL: &str = "its heredoc cannot be edited with certainty";
        let (written, start) = (heredoc.span.text(text), heredoc.span.start as usize);
        let lines = written.find('\n').zip(written.rfind('\n'));
        let (ExprKind::Template(parts), Some((first, last)), true) =
            (&heredoc.kind, lines, written.starts_with("<<"))
        else {
            return Err("its contents are not a heredoc");
        };
        let span = Span::new(start + first + 1, start + last + 1);
        let unescaped = |part: Range<usize>| text[part].replace("$${", "${").replace("%%{", "%{");
        let (mut code, mut holes, mut done) = (String::new(), Vec::new(), span.start as usize);
        for part in parts {
            let inner = match part {
                Part::Text(_) => continue,
                Part::Interpolation(inner) => inner.span.range(),
                Part::If { .. } | Part::For { .. } => return Err("it has a `%{ }` directive"),
            };
            let before = text.get(done..inner.start).ok_or(UNUSUAL)?;
            let open = done + before.rfind("${").ok_or(UNUSUAL)?;
            let close = inner.end + text[inner.end..].find('}').ok_or(UNUSUAL)? + 1;
            code += &unescaped(done..open);
            let line = code.rsplit('\n').next().unwrap_or_default();
            let is_quoted = (line.matches('"').count() - line.matches("\\\"").count()) % 2 == 1;
            code += &match is_quoted {
                true => format!("${{{HOLE}{}_}}", holes.len()),
                false => format!("{HOLE}{}_", holes.len()),
            };
            holes.push((text[open..close].to_owned(), is_quoted));
            done = close;
        }
        code += &unescaped(done.min(span.end as usize)..span.end as usize);

        let filled = code.lines().filter(|line| !line.trim().is_empty());
        let indents =
            filled.map(|line| &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]);
        let indent = indents.min_by_key(|it| it.len()).unwrap_or_default();
        let lines = code.split_inclusive('\n');
        let dedented = lines.map(|line| match line.trim().is_empty() {
            true => line,
            false => line.strip_prefix(indent).unwrap_or(line),
        });
        let (indent, code) = (indent.to_owned(), dedented.collect::<String>());
        let template = Self { indent, holes };
        match template.write(&code) == span.text(text) {
            true => Ok((span, template, code)),
            false => Err(UNUSUAL),
        }
    }

    /// The lines of a heredoc that generates this code.
    pub fn write(&self, code: &str) -> String {
        let mut indented = String::new();
        for line in code.split_inclusive('\n') {
            indented.extend((!line.trim().is_empty()).then_some(&*self.indent));
            indented += line;
        }
        let escaped = indented.replace("${", "$${").replace("%{", "%%{");
        let mut parts = escaped.split(HOLE);
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let hole = (part.split_once('_')).and_then(|(number, rest)| {
                Some((self.holes.get(number.parse::<usize>().ok()?)?, rest))
            });
            match hole {
                Some(((hole, true), rest)) if text.ends_with("$${") && rest.starts_with('}') => {
                    text.truncate(text.len() - "$${".len());
                    text.extend([hole, &rest[1..]]);
                }
                // A rewrite has taken the quotes off a string that held nothing else.
                Some(((hole, true), rest)) => text.extend(["\"", hole, "\"", rest]),
                Some(((hole, false), rest)) => text.extend([hole, rest]),
                None => text.extend([HOLE, part]),
            }
        }
        text
    }
}
