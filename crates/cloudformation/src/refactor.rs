//! An upgrade by renames: the new template, the mapping for a stack refactor, and the commands.

use std::io::ErrorKind;
use std::path::Path;

use serde_json::Value as Json;
use underpin_edit::files::{decode, join, parent};
use underpin_edit::{
    Error, FileChange, FileSystem, Finding, Outcome, RootReport, Span, Upgrade, shell_word,
};

use crate::rename::{self, Renamed};
use crate::template::Resource;
use crate::words::listed;
use crate::{Catalog, Rename, Template};

const MAPPINGS: &str = "resource-mappings.json";
/// The most that the API takes in a request.
const MAX_BODY_BYTES: usize = 51_200;

/// Renames resources in the template of `stack`, at a resolved path.
pub fn upgrade(
    files: &dyn FileSystem,
    file: &Path,
    renames: &[Rename],
    stack: &str,
    catalog: &Catalog,
) -> Result<Upgrade, Error> {
    check_stack_name(stack)?;
    let source = files.text(file)?;
    let template = Template::parse(file, &source)?;
    rename::check(&template, renames)?;
    let resource = |it: &Rename| template.resource(&it.from).or(template.resource(&it.to));
    let mut moved: Vec<_> = renames
        .iter()
        .filter_map(|it| Some((it, resource(it)?)))
        .collect();
    moved.sort_by_key(|(_, resource)| resource.key);

    let renamed = rename::apply(&template, renames)?;
    let mappings = join(&parent(file), MAPPINGS);
    let mut upgrade = Upgrade {
        findings: findings(&template, &renamed, &moved, catalog),
        ..Upgrade::default()
    };
    let steps = steps(file, &mappings, stack, renamed.patched.text.len());
    if renamed.patched.text != source {
        upgrade.files.push(FileChange {
            path: file.to_owned(),
            before: Some(source.clone()),
            after: renamed.patched.text,
        });
    }
    let entries: Vec<_> = moved.iter().map(|(it, _)| mapping(stack, it)).collect();
    upgrade
        .files
        .extend(mapping_file(files, &mappings, &entries)?);
    upgrade.roots.push(RootReport {
        // The commands name files from the current folder.
        dir: ".".into(),
        steps,
        ..RootReport::default()
    });
    Ok(upgrade)
}

fn check_stack_name(stack: &str) -> Result<(), Error> {
    let (others, most) = match stack.starts_with("arn:") {
        true => ("-:/._+", 2048),
        false => ("-", 128),
    };
    let fits = stack.starts_with(|first: char| first.is_ascii_alphabetic())
        && stack.len() <= most
        && (stack.chars()).all(|it| it.is_ascii_alphanumeric() || others.contains(it));
    fits.then_some(()).ok_or_else(|| {
        Error::new("a stack's name starts with a letter, and has up to 128 letters, digits and `-`")
    })
}

fn mapping(stack: &str, rename: &Rename) -> String {
    let [from, to] = [&rename.from, &rename.to].map(|id| {
        let [stack, id] = [stack, id].map(Json::from);
        format!(r#"{{"StackName": {stack}, "LogicalResourceId": {id}}}"#)
    });
    format!("  {{\n    \"Source\": {from},\n    \"Destination\": {to}\n  }}")
}

/// A file of other renames may be waiting for its refactor, so it is never replaced.
fn mapping_file(
    files: &dyn FileSystem,
    path: &Path,
    entries: &[String],
) -> Result<Option<FileChange>, Error> {
    let after = format!("[\n{}\n]\n", entries.join(",\n"));
    let before = match files.read(path) {
        Ok(bytes) => Some(decode(path, &bytes)?.to_owned()),
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        Err(cause) => {
            return Err(Error::new(format!(
                "cannot read {}: {cause}",
                path.display()
            )));
        }
    };
    let mut real = path.to_owned();
    if let Some(before) = &before {
        let read =
            |text: &str| serde_json::from_str::<Vec<Json>>(text.trim_start_matches('\u{feff}'));
        let wanted = read(&after).unwrap_or_default();
        match read(before) {
            Ok(kept) if wanted.iter().all(|it| kept.contains(it)) => return Ok(None),
            Ok(kept) if kept.iter().all(|it| wanted.contains(it)) => {
                real = files.resolve(path).unwrap_or(real);
            }
            _ => {
                let message = format!("{} exists, and is not for these renames", path.display());
                return Err(Error::new(message).help(
                    "If its refactor is done, delete it. If not, give its renames again with the \
                     new ones.",
                ));
            }
        }
    }
    Ok(Some(FileChange {
        path: real,
        before,
        after,
    }))
}

fn findings(
    template: &Template,
    renamed: &Renamed,
    moved: &[(&Rename, &Resource)],
    catalog: &Catalog,
) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut add = |rule: &str, span: Span, problem: String, outcome| {
        findings.push(Finding {
            rule: format!("cloudformation/{rule}"),
            since: None,
            problem,
            outcome,
            before: template.place(span),
            after: template.place(renamed.patched.map.forward(span)),
        });
    };
    let manual = |next: &str| Outcome::Manual {
        next: next.into(),
        invalid: false,
    };
    for (&span, site) in &renamed.sites {
        let Rename { from, to } = site.rename;
        let (rule, problem) = match site.is_declaration {
            true => (
                "rename",
                format!("The resource `{from}` gets a new logical id."),
            ),
            false => ("reference", format!("This refers to `{from}`.")),
        };
        let outcome = Outcome::Fixed {
            action: format!("Write `{to}`."),
            notable: site.is_declaration,
        };
        add(rule, span, problem, outcome);
    }
    for (&span, Rename { from, to }) in &renamed.mentions {
        let problem = format!("This text names `{from}` for a helper script or a hook.");
        let next = format!(
            "A refactor allows no edit, so write `{to}` here in an update after it. Check that \
             update with `underpin verify`."
        );
        add("mention", span, problem, manual(&next));
    }
    for (Rename { to, .. }, resource) in moved {
        let (type_name, schema) = (&resource.type_name, catalog.schema(&resource.type_name));
        let (problem, by) = match &schema {
            Some(schema) if schema.refactors => continue,
            Some(schema) => (
                format!("By its schema, a stack refactor does not take a `{type_name}`."),
                format!(", by its {}", listed(&schema.identifier, "and")),
            ),
            None => (
                format!("The catalog cannot tell whether a stack refactor takes a `{type_name}`."),
                String::new(),
            ),
        };
        let next = format!(
            "If AWS refuses it, and the type can be imported, deploy three times from the old \
             template: set `DeletionPolicy: Retain`; drop the resource and every reference to it; \
             import it as `{to}`{by}."
        );
        add("no-refactor", resource.key, problem, manual(&next));
    }
    for transform in &template.transforms {
        let name = &transform.name;
        let problem =
            format!("`{name}` may make references or logical ids that are not seen here.");
        let next = "Look for the old ids in what it makes, and in the files that it reads.";
        add("transform", transform.span, problem, manual(next));
    }
    findings
}

fn steps(template: &Path, mappings: &Path, stack: &str, bytes: usize) -> Vec<String> {
    let url = |path: &Path| format!("file://{}", path.display());
    let (body, is_large) = (url(template), bytes > MAX_BODY_BYTES);
    // The AWS CLI has quotes of its own for a value in a list of keys.
    let is_simple = (body.chars()).all(|it| it.is_ascii_alphanumeric() || ":/._-".contains(it));
    let body = match (is_large, is_simple) {
        (true, _) => "TemplateURL=URL".into(),
        (_, true) => format!("TemplateBody@={body}"),
        _ => format!(
            "TemplateBody@='{}'",
            body.replace('\\', r"\\").replace('\'', r"\'")
        ),
    };
    let arguments = format!(
        "--stack-definitions {} --resource-mappings {}",
        shell_word(&format!("StackName={stack},{body}")),
        shell_word(&url(mappings))
    );
    let aws = |command| format!("`aws cloudformation {command} --stack-refactor-id ID`");
    let steps = [
        Some(
            "Do not deploy the template first: an ordinary update deletes each renamed resource. \
             It must differ from the deployed one only by the renames, and the stack must have no \
             stack policy."
                .into(),
        ),
        is_large
            .then(|| "The template is too large for a request: upload it to S3, for a URL.".into()),
        Some(format!(
            "Run `aws cloudformation create-stack-refactor {arguments}`, which prints an ID."
        )),
        Some(format!(
            "Run {}, and check that {} lists only these renames.",
            aws("wait stack-refactor-create-complete"),
            aws("list-stack-refactor-actions")
        )),
        Some(format!(
            "Run {}, then {}, and delete `{MAPPINGS}`.",
            aws("execute-stack-refactor"),
            aws("wait stack-refactor-execute-complete")
        )),
        Some(
            "AWS excludes some types. If it refuses one, see `underpin explain \
             cloudformation/no-refactor`."
                .into(),
        ),
    ];
    steps.into_iter().flatten().collect()
}
