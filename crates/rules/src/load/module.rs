//! The blocks that only a module's pack has.

use underpin_hcl::{Block, Expr, ExprKind, Item, StepKind, is_identifier};
use underpin_interface::{Kind, Name, Source};

use super::Contents;
use super::arguments::{Arguments, Result};
use super::rule::{Holder, Within};
use crate::{Error, File, PackInfo, Part, ProviderNeed, Requires};

/// A pack with one of these is a module's.
pub(super) const BLOCKS: &[&str] = &["inputs", "outputs", "state", "requires", "submodule"];

impl Contents {
    pub(super) fn add_to_module(
        &mut self,
        info: &PackInfo,
        file: File,
        item: &Item,
        errors: &mut Vec<Error>,
    ) -> Result<()> {
        match (item, item.name().text.as_str()) {
            (Item::Block(block), "requires") => match self.requires.replace(requires(file, block)?)
            {
                Some(_) => Err(file.error(block.name.span, "a pack has only one `requires` block")),
                None => Ok(()),
            },
            (Item::Block(block), "submodule") => {
                if block.labels.is_empty() {
                    return Err(
                        file.error(block.name.span, "`submodule` needs a folder as its label")
                    );
                }
                for folder in &block.labels {
                    self.submodules.push(folder.text.clone());
                    for item in &block.body.items {
                        self.add_part(info, &folder.text, file, item, errors)?;
                    }
                }
                Ok(())
            }
            _ => self.add_part(info, "", file, item, errors),
        }
    }

    fn add_part(
        &mut self,
        info: &PackInfo,
        submodule: &str,
        file: File,
        item: &Item,
        errors: &mut Vec<Error>,
    ) -> Result<()> {
        let name = item.name();
        let part = Part::ALL
            .into_iter()
            .find(|part| name.text == part.keyword());
        let (Item::Block(block), Some(part)) = (item, part) else {
            let message = format!(
                "`{}` is not known; a module's rules stand in `inputs`, `outputs` and `state` blocks",
                name.text
            );
            return Err(file.error(name.span, message));
        };
        if let Some(label) = block.labels.first() {
            return Err(file.error(label.span, format!("`{}` takes no label", name.text)));
        }
        let holder = Holder {
            file,
            id: &part.id(info, submodule),
            within: Within::Module(part),
            since: &info.first_release(),
            deprecated: false,
            templates: &[],
        };
        let rules = self
            .rules
            .entry(Kind::Resource)
            .or_default()
            .entry(part.type_name().into());
        rules.or_default().extend(holder.rules(block, errors));
        Arguments::new(file, block).finish_arguments()
    }
}

fn requires(file: File, block: &Block) -> Result<Requires> {
    let mut args = Arguments::new(file, block);
    let engine = args.parsed("engine")?;
    args.finish_arguments()?;
    let provider = |block: &Block| {
        let source = match (block.name.text.as_str(), &block.labels[..]) {
            ("provider", [label]) => label.text.parse::<Source>().ok(),
            _ => None,
        };
        let message = "`requires` holds `provider` blocks, each with a source as its label";
        let source = source.ok_or_else(|| file.error(block.name.span, message))?;
        let mut args = Arguments::new(file, block);
        let need = ProviderNeed {
            source,
            minimum: args.need("minimum", Arguments::parsed)?,
            breaks_older: args.parsed("breaks_older")?,
        };
        args.finish().map(|()| need)
    };
    Ok(Requires {
        engine,
        providers: block
            .body
            .all_blocks()
            .map(provider)
            .collect::<Result<_>>()?,
    })
}

/// A resource, a module call or an instance of one, as a `moved` block spells it.
pub(super) fn address(text: &str) -> Option<Name> {
    let expr = underpin_hcl::parse_expr(text).ok()?;
    let ExprKind::Access { base, steps } = &expr.kind else {
        return None;
    };
    let is_key =
        |key: &Expr| key.as_str().is_some() || key.as_i64().is_some_and(|index| index >= 0);
    let is_fixed = |step: &StepKind| match step {
        StepKind::Attribute(name) => is_identifier(name),
        StepKind::Index(key) => is_key(key),
        _ => false,
    };
    let is_address = base.as_var().is_some_and(|first| first != "data")
        && steps.iter().all(|step| is_fixed(&step.kind));
    is_address.then(|| expr.detached().to_string().into())
}
