//! Which module a call names, and at what version.

use underpin_edit::Edit;
use underpin_hcl::quote;
use underpin_interface::{Constraint, Source, Version};

use crate::project::{Call, FileId, literal};

/// A remote module that has a place in a registry.
pub(super) struct Address {
    pub source: Source,
    /// A folder in the package. It is empty for the top.
    pub submodule: String,
    /// `None` where it is not written as versions, such as a branch.
    pub constraint: Option<Constraint>,
    /// The `ref` of a git source.
    tag: Option<String>,
}

impl Address {
    pub(super) fn of(call: &Call) -> Option<Self> {
        let text = call
            .attribute("source")?
            .1
            .value
            .as_str()
            .filter(|_| call.target.is_none())?;
        let (path, query) = text.split_once('?').unwrap_or((text, ""));
        let on_github = ["github.com/", "github.com:"].into_iter().find_map(|host| {
            let (before, repository) = path.split_once(host)?;
            (before.is_empty() || before.ends_with(['/', '@', ':'])).then_some(repository)
        });
        let package = on_github.unwrap_or(path);
        let (package, submodule) = package.split_once("//").unwrap_or((package, ""));
        let submodule = submodule.trim_matches('/').to_owned();
        if on_github.is_none() {
            let constraint = match call.attribute("version") {
                Some((_, version)) => {
                    literal(&version.value).and_then(|text| Constraint::for_engine(text).ok())
                }
                None => Some(Constraint::default()),
            };
            return Some(Self {
                source: Source::module(package)?,
                submodule,
                constraint,
                tag: None,
            });
        }
        // The public registry takes its names from `NAMESPACE/terraform-SYSTEM-NAME`.
        let (namespace, repository) = package.trim_end_matches(".git").split_once('/')?;
        let (system, name) = repository.strip_prefix("terraform-")?.split_once('-')?;
        let tag = query.split('&').find_map(|pair| pair.strip_prefix("ref="));
        let version = tag
            .filter(|tag| tag.contains('.'))
            .and_then(|tag| Version::parse_partial(tag).ok());
        Some(Self {
            source: Source::module(&format!("{namespace}/{name}/{system}"))?,
            submodule,
            constraint: version.map(|(version, _)| Constraint::exactly(&version)),
            tag: tag.map(str::to_owned),
        })
    }

    /// The edits that make a call take `to`, or a later release of its major, each with its action.
    pub(super) fn moved(&self, call: &Call, to: &Version) -> Vec<(FileId, Edit, String)> {
        if let Some(tag) = &self.tag {
            let prefix = if tag.starts_with('v') { "v" } else { "" };
            return respelled(call, "source", |old| {
                Some(old.replace(&format!("ref={tag}"), &format!("ref={prefix}{to}")))
            });
        }
        let within_major = format!("~> {}.0", to.major);
        if call.attribute("version").is_none() {
            let sources = call
                .sites
                .iter()
                .filter_map(|site| Some((site.file, site.block.body.attribute("source")?)));
            let added = |(file, source): (FileId, &underpin_hcl::Attribute)| {
                let line = format!("\nversion = {}", quote(&within_major));
                (
                    file,
                    Edit::replace(
                        source.span,
                        underpin_edit::Code::from(source.span).then(line),
                    ),
                    format!("Adds the constraint `{within_major}`."),
                )
            };
            return sources.map(added).collect();
        }
        respelled(call, "version", |old| {
            let new = Constraint::moved_for_engine(old, to, &Version::new(to.major, 0, 0))
                .unwrap_or(old.into());
            // No lock file holds a module back, so an open range would take the next major.
            let next = Constraint::for_engine(&new)
                .ok()?
                .lowest_in(&Version::new(to.major + 1, 0, 0), None);
            Some(if next.is_some() {
                within_major.clone()
            } else {
                new
            })
        })
    }
}

/// Changes a quoted argument wherever a call sets it.
pub(super) fn respelled(
    call: &Call,
    name: &str,
    new: impl Fn(&str) -> Option<String>,
) -> Vec<(FileId, Edit, String)> {
    let edit = |site: &crate::project::Site| {
        let value = &site.block.body.attribute(name)?.value;
        let old = literal(value)?;
        let new = new(old).filter(|new| new != old)?;
        Some((
            site.file,
            Edit::replace(value.span, quote(&new)),
            format!("Changes `{name}` from `{old}` to `{new}`."),
        ))
    };
    call.sites.iter().filter_map(edit).collect()
}
