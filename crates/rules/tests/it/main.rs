mod checking;
mod coverage;
mod editions;
mod loading;
mod paths;
mod round_trips;
mod shipped;

use underpin_rules::File;

/// A pack of one file, whose rules start on line 7. `;` stands for a line ending.
fn pack_text(from: &str, to: &str, rules: &str) -> String {
    format!(
        r#"pack {{;format = 1;source = "hashicorp/aws";from = "{from}";to = "{to}";}};{rules};"#
    )
    .replace(';', "\n")
}

fn file(text: &str) -> File<'_> {
    File {
        path: "pack.hcl".as_ref(),
        text,
    }
}
