//! One operation's block, as the rules that it stands for.

use underpin_hcl::{Block, Ident, is_identifier};
use underpin_interface::{Name, Version};

use super::arguments::{Arguments, Result, listed, parse_path};
use crate::path::is_wildcard;
use crate::{Error, Extract, File, Move, On, Op, Part, Path, Retype, Rule};

pub(super) const OPERATIONS: &[&str] = &[
    "move",
    "convert",
    "drop",
    "pin",
    "meaning",
    "retype",
    "extract",
    "inline",
    "manual",
    "note",
    "sensitive",
    "refresh",
    "safe",
];

// The names that a template may use: at a written value, where nothing is written, on a whole
// type, and in a read.
const WRITTEN: &[&str] = &["old", "parent", "self"];
const UNSET: &[&str] = &["parent", "self"];
const PINNED: &[&str] = &["parent", "self", "provider"];
const WHOLE: &[&str] = &["self"];
const READ: &[&str] = &["new", "self"];

/// What holds a rule, and what the rule takes from it.
#[derive(Clone, Copy)]
pub(super) struct Holder<'a> {
    pub file: File<'a>,
    /// Such as `aws@5/aws_db_instance`.
    pub id: &'a str,
    pub within: Within<'a>,
    pub since: &'a Version,
    pub deprecated: bool,
    pub templates: &'a [&'a Block],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Within<'a> {
    Resource,
    Data,
    Provider,
    Retype,
    Extract(&'a [Name]),
    Module(Part),
}

impl Holder<'_> {
    /// A rule with a fault is left out, so that one run reports every fault.
    pub fn rules(&self, holder: &Block, errors: &mut Vec<Error>) -> Vec<Rule> {
        let mut rules = Vec::new();
        for block in holder.body.all_blocks() {
            let is_its_template = |it: &&&Block| it.label(0) == Some(&block.name.text);
            let Some(template) = self.templates.iter().find(is_its_template) else {
                rules.extend(self.for_each_label(block, errors));
                continue;
            };
            match super::shared::expand(self.file, template, block) {
                Ok(operations) => {
                    let [used, defined] = [block, template].map(|it| spelling(self.file.text, it));
                    let text = format!("{used}\n\n{defined}");
                    let inner = Holder {
                        templates: &[],
                        ..*self
                    };
                    for operation in &operations {
                        let made = inner.for_each_label(operation, errors).into_iter();
                        rules.extend(made.map(|rule| Rule {
                            text: text.clone(),
                            ..rule
                        }));
                    }
                }
                Err(error) => errors.push(error),
            }
        }
        rules
    }

    fn for_each_label(&self, block: &Block, errors: &mut Vec<Error>) -> Vec<Rule> {
        let mut rules = Vec::new();
        let labels = block.labels.iter().map(Some);
        for label in labels.chain(block.labels.is_empty().then_some(None)) {
            match self.rule(block, label, errors) {
                Ok(rule) => rules.push(rule),
                Err(error) => errors.push(error),
            }
        }
        rules
    }

    fn rule(&self, block: &Block, label: Option<&Ident>, errors: &mut Vec<Error>) -> Result<Rule> {
        let operation = block.name.text.as_str();
        self.admit(block)?;
        let own_path = self.label(block, label)?;
        let place = match self.within {
            Within::Extract(outer) => [outer, &own_path].concat(),
            _ => own_path.clone(),
        };
        let id = match place.as_slice() {
            [] => self.id.to_owned(),
            place => format!("{}/{}", self.id, place.join(".")),
        };
        let path = if operation == "pin" { own_path } else { place };

        let mut args = Arguments::new(self.file, block);
        let since = args.parsed("since")?.unwrap_or_else(|| self.since.clone());
        let deprecated = args.flag("deprecated")?.unwrap_or(self.deprecated);
        let inner = Holder {
            since: &since,
            deprecated,
            ..*self
        };
        let op = match (operation, label) {
            ("move", _) => Op::Move(self.moving(&mut args, &path)?),
            ("convert", _) => Op::Convert {
                value: args.need_template("value", WRITTEN)?,
            },
            ("drop", _) => Op::Drop,
            ("pin", _) => self.pin(&mut args, &path)?,
            ("sensitive", _) => Op::Sensitive,
            ("refresh", _) => Op::Refresh {
                value: args.need_template("value", WRITTEN)?,
            },
            ("meaning", _) => Op::Meaning {
                back: args.template("back", READ)?,
            },
            ("retype", Some(to)) => {
                let within = Within::Retype;
                let rules = Holder { within, ..inner }.rules(block, errors);
                Op::Retype(self.retype(&mut args, to.text.clone(), rules)?)
            }
            ("extract", _) => {
                let within = Within::Extract(&path);
                let rules = Holder { within, ..inner }.rules(block, errors);
                Op::Extract(extract(&mut args, rules)?)
            }
            ("inline", _) => Op::Inline {
                value: args.need_template("value", WHOLE)?,
            },
            ("manual", _) => Op::Manual {
                on: on(&mut args, &path)?.unwrap_or(On::WriteAndRead),
            },
            ("note", _) => Op::Note {
                on: on(&mut args, &path)?.unwrap_or(On::Write),
            },
            _ => Op::Safe,
        };

        let scope = match op {
            _ if path.is_empty() || self.within == Within::Module(Part::State) => WHOLE,
            Op::Inline { .. } => WHOLE,
            Op::Pin { .. } | Op::Manual { on: On::Unset } | Op::Note { on: On::Unset } => UNSET,
            _ => WRITTEN,
        };
        let rule = Rule {
            when: match op {
                Op::Sensitive => None,
                Op::Convert { .. } => Some(args.need_template("when", scope)?),
                _ => args.template("when", scope)?,
            },
            why: match op {
                Op::Move(_) | Op::Retype(_) | Op::Extract(_) => args.text("why")?,
                _ => Some(args.need("why", Arguments::text)?),
            },
            next: match op {
                Op::Manual { .. } => Some(args.need("next", Arguments::text)?),
                _ => args.text("next")?,
            },
            source: args.text("source")?,
            except: args.sources("except")?,
            silent: args.flag("silent")?.unwrap_or(false) || matches!(op, Op::Meaning { .. }),
            text: spelling(self.file.text, block),
            id,
            path,
            op,
            since,
            deprecated,
        };
        match rule.op {
            Op::Retype(_) | Op::Extract(_) => args.finish_arguments()?,
            _ => args.finish()?,
        }
        Ok(rule)
    }

    /// Refuses an operation that does not exist, or that has no meaning in this holder.
    fn admit(&self, block: &Block) -> Result<()> {
        let operation = block.name.text.as_str();
        let message = match (operation, self.within) {
            (_, Within::Module(part)) if !part.operations().contains(&operation) => format!(
                "`{operation}` is not an operation of `{}`, which has {}",
                part.keyword(),
                listed(part.operations())
            ),
            ("retype", Within::Resource | Within::Data)
            | ("extract", Within::Resource)
            | ("sensitive", Within::Resource | Within::Data)
            | ("inline", Within::Data) => return Ok(()),
            ("sensitive", _) => {
                "`sensitive` stands directly in a `resource` or a `data` block".into()
            }
            ("retype", _) => "`retype` stands directly in a `resource` or a `data` block".into(),
            ("extract", _) => "`extract` stands directly in a `resource` block".into(),
            ("inline", _) => "`inline` stands directly in a `data` block".into(),
            _ if OPERATIONS.contains(&operation) => return Ok(()),
            _ => format!(
                "`{operation}` is not an operation; there are {}",
                listed(OPERATIONS)
            ),
        };
        Err(self.file.error(block.name.span, message))
    }

    fn label(&self, block: &Block, label: Option<&Ident>) -> Result<Path> {
        let operation = block.name.text.as_str();
        let Some(label) = label else {
            if matches!(operation, "manual" | "note") {
                return Ok(Path::new());
            }
            let message = format!("`{operation}` needs a label");
            return Err(self.file.error(block.name.span, message));
        };
        let (path, expected) = match operation {
            _ if self.within == Within::Module(Part::State) => (
                super::module::address(&label.text).map(|address| vec![address]),
                "an address inside the module, such as `aws_vpc.this[0]`",
            ),
            "retype" => (
                (is_identifier(&label.text) && block.labels.len() == 1).then(Path::new),
                "the name of one type",
            ),
            "inline" => (
                is_identifier(&label.text).then(|| vec![label.text.clone()]),
                "the name of an attribute",
            ),
            "extract" => (
                parse_path(&label.text).filter(|path| !path.iter().any(is_wildcard)),
                "a dotted path with no indexes or wildcards",
            ),
            _ => (parse_path(&label.text), "a dotted path with no indexes"),
        };
        path.ok_or_else(|| {
            let message = format!("the label of `{operation}` must be {expected}");
            self.file.error(label.span, message)
        })
    }

    fn pin(&self, args: &mut Arguments, path: &[Name]) -> Result<Op> {
        let is_resource = self.within == Within::Resource;
        let ignore = args.flag("ignore")?.unwrap_or(false);
        if ignore && !(is_resource && path.len() == 1) {
            return Err(args.error(
                "ignore",
                "`ignore` is for an argument at the top of a resource",
            ));
        }
        let value = args.need_template("value", if is_resource { PINNED } else { UNSET })?;
        Ok(Op::Pin { value, ignore })
    }

    fn moving(&self, args: &mut Arguments, path: &[Name]) -> Result<Move> {
        if self.within == Within::Module(Part::State) {
            let to = super::module::address(&args.need("to", Arguments::text)?);
            let to =
                to.ok_or_else(|| args.error("to", "`to` must be an address inside the module"))?;
            return Ok(Move {
                to: vec![to],
                ..Move::default()
            });
        }
        let to = args.need("to", Arguments::path)?;
        let extracted = matches!(self.within, Within::Extract(_));
        if to.is_empty() && !extracted {
            return Err(args.error("to", "`to` may be empty only inside an `extract`"));
        }
        // Another resource shares no prefix with the label, so there wildcards pair up in order.
        let shared = path.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let wildcards_pair = if extracted {
            let wild = |segment: &&Name| is_wildcard(segment);
            path.iter().filter(wild).eq(to.iter().filter(wild))
        } else {
            !path[shared..].iter().chain(&to[shared..]).any(is_wildcard)
        };
        if !wildcards_pair {
            let message = "wildcards must be in the part that the label and `to` share";
            return Err(args.error("to", message));
        }
        Ok(Move {
            to,
            value: args.template("value", WRITTEN)?,
            back: args.template("back", READ)?,
            default: args.template("default", UNSET)?,
            exclusive: args.flag("exclusive")?.unwrap_or(false),
        })
    }

    fn retype(&self, args: &mut Arguments, to: Name, rules: Vec<Rule>) -> Result<Retype> {
        let moved = args.flag("moved")?.unwrap_or(false);
        let import = args.template("import", WHOLE)?;
        if self.within == Within::Data && (moved || import.is_some()) {
            let message = "a data source has no state, so it takes neither `moved` nor `import`";
            return Err(args.error("import", message));
        }
        if self.within == Within::Resource && moved == import.is_some() {
            let message = "the `retype` of a resource needs one of `moved = true` and `import`";
            return Err(args.error("import", message));
        }
        Ok(Retype {
            to,
            provider: args.parsed("provider")?,
            moved,
            import,
            set: args.templates("set", WHOLE)?,
            rules,
        })
    }
}

fn extract(args: &mut Arguments, rules: Vec<Rule>) -> Result<Extract> {
    let for_each = args.template("for_each", WRITTEN)?;
    let mut instance = WRITTEN.to_vec();
    instance.extend(for_each.as_ref().map(|_| "each"));
    Ok(Extract {
        to: args.need("to", Arguments::name)?,
        import: Some(args.need_template("import", &instance)?).filter(|id| !id.is_null()),
        set: args.templates("set", &instance)?,
        into: args.path("into")?,
        value: args.template("value", WRITTEN)?,
        back: args.template("back", READ)?,
        exists: args.template("exists", WRITTEN)?,
        for_each,
        reads: args.names("reads")?,
        after: args.names("after")?,
        rules,
    })
}

fn on(args: &mut Arguments, path: &[Name]) -> Result<Option<On>> {
    Ok(Some(match args.text("on")?.as_deref() {
        None => return Ok(None),
        Some("write") => On::Write,
        Some("read") => On::Read,
        Some("unset") if path.is_empty() => {
            return Err(args.error("on", r#"`on = "unset"` needs a label"#));
        }
        Some("unset") => On::Unset,
        Some(_) => return Err(args.error("on", r#"`on` must be "write", "read" or "unset""#)),
    }))
}

/// The block's text, moved to the left margin.
fn spelling(source: &str, block: &Block) -> String {
    let before = &source[block.span.lines(source).start as usize..block.span.start as usize];
    let lines = block.span.text(source).lines();
    let lines: Vec<_> = lines
        .map(|line| line.strip_prefix(before).unwrap_or(line))
        .collect();
    lines.join("\n")
}
