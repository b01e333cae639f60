//! Corrects what protocol 4 misstates about nested blocks, by having the provider validate code.
//!
//! It lists a read-only collection and a map of strings as blocks, and gives an optional block the
//! minimum that holds only once one is written. Later protocols do none of this.

use std::io;
use std::sync::Arc;

use underpin_interface::{Block, Member, Name, Nesting, Syntax, Type};

use super::schema::attribute;

/// A block's name, and how many of it to write.
pub type Step = (Name, usize);

/// Gives the errors for code that holds just these blocks.
type Validate<'a> = dyn FnMut(&[Step]) -> io::Result<Vec<String>> + 'a;

pub fn correct(block: &mut Block, validate: &mut Validate) -> io::Result<()> {
    let errors = validate(&[])?;
    correct_within(block, &[], &errors, validate)
}

/// `errors` are those for `block`, written empty at `path`.
fn correct_within(
    block: &mut Block,
    path: &[Step],
    errors: &[String],
    validate: &mut Validate,
) -> io::Result<()> {
    let parents: String = path.iter().map(|(name, _)| format!("{name}.0.")).collect();
    for (name, member) in &mut block.members {
        let Some(mut nested) = member
            .nested()
            .filter(|it| it.syntax == Syntax::Block)
            .cloned()
        else {
            continue;
        };
        let says =
            |errors: &[String], words| errors.contains(&format!("\"{parents}{name}\": {words}"));
        let path = [path, &[(name.clone(), nested.min_items.max(1) as usize)]].concat();
        let errors_inside = validate(&path)?;
        let read_only = says(&errors_inside, "this field cannot be set");
        let required = says(errors, "required field is not set");
        let flag = match (read_only, required) {
            (true, _) => "Computed",
            (_, true) => "Required",
            _ => "Optional",
        };
        *member = if nested.nesting == Nesting::Map {
            attribute(Type::Map(Type::String.into()), |asked| asked == flag)
        } else if read_only {
            attribute(member.ty(), |asked| asked == flag)
        } else {
            nested.min_items = if required { nested.min_items.max(1) } else { 0 };
            correct_within(
                Arc::make_mut(&mut nested.block),
                &path,
                &errors_inside,
                validate,
            )?;
            Member::of_block(nested)
        };
    }
    Ok(())
}
