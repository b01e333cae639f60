//! Turns the files of a pack into rules.

use std::path::PathBuf;

use underpin_edit::{Error, Place};
use underpin_hcl::{Attribute, Document};
use underpin_interface::Version;

use super::block::{self, Block, Result};
use super::{Companion, Entry, PREFIX, Pack};
use crate::Token;
use crate::rules::{
    Advice, Change, Effect, Fate, Kind, Member, Property, Reshape, Rules, Runtime, Sdk, Side,
    Symbol, Type,
};

const FORMAT: i64 = 1;
const RUNTIMES: [(&str, Runtime); 3] = [
    ("nodejs", Runtime::Node),
    ("python", Runtime::Python),
    ("go", Runtime::Go),
];
const SIDES: [(&str, Side); 2] = [("write", Side::Input), ("read", Side::Output)];

/// A file with a syntax error counts if it looks the part, so that the error is given as ours.
pub fn is_for_pulumi(text: &str) -> bool {
    let is_ours = |source: &Attribute| {
        source
            .value
            .as_str()
            .is_some_and(|it| it.starts_with(PREFIX))
    };
    let has_header = |document: Document| {
        document
            .body
            .blocks("pack")
            .filter_map(|it| it.body.attribute("source"))
            .any(is_ours)
    };
    text.contains(&format!("\"{PREFIX}")) && underpin_hcl::parse(text).map_or(true, has_header)
}

pub fn pack(files: &[(PathBuf, &str)]) -> Result<Pack> {
    let mut documents = Vec::new();
    for (path, text) in files {
        let refuse = |message: String, span| {
            Error::new(message).at(Place {
                file: path.clone(),
                span,
            })
        };
        let document = underpin_hcl::parse(text).map_err(|it| refuse(it.message, it.span))?;
        if let Some(stray) = document.body.attributes().next() {
            return Err(refuse("a pack holds only blocks".to_owned(), stray.span));
        }
        documents.push(document);
    }
    let blocks = files
        .iter()
        .zip(&documents)
        .flat_map(|((path, text), document)| {
            document
                .body
                .all_blocks()
                .map(move |syntax| Block { path, text, syntax })
        });
    let (headers, others): (Vec<_>, Vec<_>) = blocks.partition(|it| it.kind() == "pack");
    let mut pack = match headers[..] {
        [only] => header(only)?,
        [_, second, ..] => return Err(second.error("a pack has one `pack` block")),
        [] => return Err(Error::new("the pack has no `pack` block")),
    };
    for block in others {
        pack.top(block)?;
    }
    Ok(pack)
}

fn header(block: Block) -> Result<Pack> {
    let format = block.need("format", |it, name| {
        it.read(name, "a number", |it| it.as_i64())
    })?;
    if format != FORMAT {
        let message = format!("this pack has format {format}, and only {FORMAT} is known");
        return Err(block.error(message).help("Upgrade underpin."));
    }
    block.takes("format source from to since guide nodejs python go", false)?;
    let source = block.need("source", Block::string)?;
    let package = source
        .strip_prefix(PREFIX)
        .ok_or_else(|| block.error("`source` must start with `pulumi:`"))?;
    let (from, to) = (
        block.need("from", Block::version)?,
        block.need("to", Block::version)?,
    );
    let major = Version::new(to.major, 0, 0);
    let since = block.version("since")?.unwrap_or(if from < major {
        major.clone()
    } else {
        to.clone()
    });
    if since <= from || to < since {
        return Err(block.error("`since` must lie after `from`, and not after `to`"));
    }
    let rules = Rules {
        package: package.to_owned(),
        id: match since == major {
            true => format!("{source}@{}", since.major),
            false => format!("{source}@{since}"),
        },
        from,
        to,
        guide: block.string("guide")?,
        sdk: Sdk {
            node: block.string("nodejs")?,
            python: block.string("python")?,
            go: block.string("go")?,
        },
        ..Rules::default()
    };
    Ok(Pack {
        rules,
        since,
        ..Pack::default()
    })
}

impl Pack {
    fn record(&mut self, id: String, advice: &Advice, block: Block) {
        self.entries.push(Entry {
            id,
            advice: advice.clone(),
            text: block.syntax.span.text(block.text).to_owned(),
        });
    }

    fn top(&mut self, block: Block) -> Result<()> {
        let kind = match block.kind() {
            "provider" => {
                return self.member(block, Kind::Resource, Token::provider(&self.rules.package));
            }
            "resource" => Kind::Resource,
            "function" => Kind::Function,
            "object" => Kind::Object,
            "names" => return self.names(block),
            "note" | "companion" => return self.general(block),
            other => return Err(block.error(format!("a pack has no block `{other}`"))),
        };
        for label in labels(block)? {
            let token = block::token(label).filter(|it| it.package() == self.rules.package);
            let wrong = || block.error(format!("`{label}` is not a token of this package"));
            self.member(block, kind, token.ok_or_else(wrong)?)?;
        }
        Ok(())
    }

    fn general(&mut self, block: Block) -> Result<()> {
        let is_note = block.kind() == "note";
        block.takes(
            if is_note {
                "why next"
            } else {
                "why next minimum"
            },
            false,
        )?;
        for name in labels(block)?.into_iter().map(str::to_owned) {
            let advice = block.advice()?;
            self.record(format!("{}/{name}", self.rules.id), &advice, block);
            if is_note {
                self.rules.notes.push((name, advice));
            } else {
                let minimum = block.need("minimum", Block::version)?;
                self.companions.push(Companion {
                    name,
                    minimum,
                    advice,
                });
            }
        }
        Ok(())
    }

    fn names(&mut self, block: Block) -> Result<()> {
        block.takes("runtime why next to reused", false)?;
        let runtime = block.need("runtime", |it, name| it.choice(name, &RUNTIMES))?;
        let advice = block.advice()?;
        let moved = block
            .map("to", "names", block::name_in)?
            .into_iter()
            .map(|(old, new)| (old, Some(new)));
        for (name, to) in moved.chain(block.labels().map(|it| (it.to_owned(), None))) {
            let text = to
                .as_ref()
                .map_or_else(String::new, |to| format!("\"{name}\" = \"{to}\""));
            let (id, advice) = (format!("{}/{name}", self.rules.id), advice.clone());
            self.entries.push(Entry {
                id,
                advice: advice.clone(),
                text,
            });
            self.rules.symbols.push(Symbol {
                runtime,
                name,
                to,
                is_reused: block.flag("reused")?.unwrap_or(false),
                advice,
            });
        }
        Ok(())
    }

    fn member(&mut self, block: Block, kind: Kind, token: Token) -> Result<()> {
        block.takes("holds", true)?;
        let mut member = self
            .rules
            .members
            .remove(&(kind, token.clone()))
            .unwrap_or_default();
        for (name, holds) in block.map("holds", "types", block::ty)? {
            for side in [&mut member.inputs, &mut member.outputs] {
                side.entry(name.clone()).or_default().holds = holds.clone();
            }
        }
        for rule in block.inner() {
            if rule.labels().next().is_none() {
                let (fate, advice) = fate(rule, &token)?;
                self.record(self.rules.rule_id(&token, None), &advice, rule);
                if member.fate.replace(fate).is_some() {
                    return Err(rule.error(format!("`{token}` has two rules for the whole of it")));
                }
            }
            for name in rule.labels() {
                let advice = property(rule, (&token, name), &mut member)?;
                self.record(self.rules.rule_id(&token, Some(name)), &advice, rule);
            }
        }
        self.rules.members.insert((kind, token), member);
        Ok(())
    }
}

fn labels(block: Block<'_>) -> Result<Vec<&str>> {
    let labels = Some(Vec::from_iter(block.labels())).filter(|it| !it.is_empty());
    labels.ok_or_else(|| block.error(format!("`{}` needs a label", block.kind())))
}

fn fate(rule: Block, old: &Token) -> Result<(Fate, Advice)> {
    if rule.kind() == "retype" {
        rule.takes("to aliased", false)?;
        let (to, aliased) = (
            rule.need("to", Block::token)?,
            rule.flag("aliased")?.unwrap_or(false),
        );
        let why = format!("`{}` is now `{}`.", old.short(), to.short());
        return Ok((Fate::Renamed { to, aliased }, Advice { why, next: None }));
    }
    rule.takes("why next", false)?;
    match rule.kind() {
        "manual" => rule.advice().map(|it| (Fate::Manual(it.clone()), it)),
        "note" => rule.advice().map(|it| (Fate::Note(it.clone()), it)),
        other => Err(rule.error(format!("`{other}` is no rule for a whole type"))),
    }
}

fn property(rule: Block, (token, name): (&Token, &str), member: &mut Member) -> Result<Advice> {
    let holds = rule.ty("type")?;
    let (effect, arguments, only) = match rule.kind() {
        "move" => (
            carried(rule, holds.as_ref())?,
            "to becomes optional on",
            None,
        ),
        "convert" => {
            let effect = Effect::Converted {
                name: rule.name("to")?,
                values: rule.map("values", "strings", |it| Some(it.as_str()?.to_owned()))?,
                required: rule.flag("required")?.unwrap_or(false),
            };
            (effect, "to values required", Some(Side::Input))
        }
        "require" => (Effect::Required, "", Some(Side::Input)),
        "manual" => (Effect::Manual, "on", None),
        "meaning" => (Effect::Changed, "on", None),
        "note" => (Effect::Note, "on", None),
        other => return Err(rule.error(format!("`{other}` is no rule for a property"))),
    };
    rule.takes(&format!("why next type replaces {arguments}"), false)?;
    let only = only.or(rule.choice("on", &SIDES)?);
    let advice = match (rule.string("why")?, usual_advice(&effect, only)) {
        (None, Some((fact, next))) => Advice {
            why: format!("`{name}` of `{}` {fact}.", token.short()),
            next: rule.string("next")?.or(next.map(str::to_owned)),
        },
        _ => rule.advice()?,
    };
    for (side, properties) in [
        (Side::Input, &mut member.inputs),
        (Side::Output, &mut member.outputs),
    ] {
        if only.is_some_and(|only| only != side) {
            continue;
        }
        let known = properties.remove(name).unwrap_or_default();
        if known.change.is_some() {
            return Err(rule.error(format!("`{name}` has two rules")));
        }
        let property = Property {
            holds: holds.clone().unwrap_or(known.holds),
            optional: rule.flag("optional")?.unwrap_or(true),
            replaces: rule.flag("replaces")?,
            change: Some(Change {
                effect: effect.clone(),
                advice: advice.clone(),
            }),
        };
        properties.insert(name.to_owned(), property);
    }
    Ok(advice)
}

/// What a rule with no `why` says of its property, and what to do about it.
fn usual_advice(effect: &Effect, only: Option<Side>) -> Option<(String, Option<&'static str>)> {
    let (fact, next) = match effect {
        Effect::Carried { name, shape } => {
            let name = name.as_ref().map(|name| format!("`{name}`"));
            let shape = shape.map(|it| {
                if it == Reshape::ToList {
                    "a list"
                } else {
                    "one item"
                }
            });
            let parts: Vec<_> = name.as_deref().into_iter().chain(shape).collect();
            return Some((format!("is now {}", parts.join(", ")), None));
        }
        Effect::Manual if only == Some(Side::Input) => ("can no longer be set", "Remove it."),
        Effect::Manual => ("is gone", "Remove it, and what depends on it."),
        Effect::Required => ("must now be set", "Set it to the value that it has today."),
        _ => return None,
    };
    Some((fact.to_owned(), Some(next)))
}

fn carried(rule: Block, holds: Option<&Type>) -> Result<Effect> {
    let name = rule.name("to")?;
    let shape = rule.choice(
        "becomes",
        &[("list", Reshape::ToList), ("item", Reshape::ToItem)],
    )?;
    let fault = match (shape, holds) {
        (None, _) if name.is_none() => "`move` needs `to` or `becomes`",
        (Some(_), None) => "`becomes` needs the old `type`",
        (Some(Reshape::ToItem), Some(ty)) if !matches!(ty, Type::List(_)) => {
            "only a list can become its item"
        }
        _ => return Ok(Effect::Carried { name, shape }),
    };
    Err(rule.error(fault))
}
