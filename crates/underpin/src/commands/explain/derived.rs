//! Ids that no pack has, and that name a difference between two schemas.

use underpin_interface::{Catalog, Change, ChangeKind, Kind, Name, Schema, Source, diff_blocks};
use underpin_rules::{Packs, path_matches};

use super::{Entry, Origin};

/// Takes `PROVIDER@MAJOR/TYPE[/PATH]`.
pub fn entries(id: &str, catalog: &Catalog, packs: &Packs) -> Option<Vec<Entry>> {
    let mut parts = id.splitn(3, '/');
    let (provider, major) = parts.next()?.split_once('@')?;
    let major: u32 = major.parse().ok()?;
    let type_id = parts.next()?;
    let path: Vec<Name> = parts
        .flat_map(|path| path.split('.'))
        .map(Name::new)
        .collect();
    let (kind, name) = match type_id.split_once('.') {
        Some(("data", name)) => (Kind::Data, name),
        Some(("ephemeral", name)) => (Kind::Ephemeral, name),
        _ if type_id == "provider" => (Kind::Provider, ""),
        _ => (Kind::Resource, type_id),
    };

    let mut entries = Vec::new();
    for source in catalog
        .sources()
        .iter()
        .filter(|source| source.name() == provider)
    {
        // A rule with a wildcard, or on the whole of a block, answers for the paths under it.
        for pack in packs
            .for_source(source)
            .into_iter()
            .filter(|pack| pack.info.to.major == major)
        {
            let covers =
                |label: &[Name]| (1..=path.len()).any(|end| path_matches(label, &path[..end]));
            let rules = pack
                .rules(kind, name)
                .iter()
                .filter(|rule| covers(&rule.path));
            entries.extend(rules.map(|rule| Entry::of(pack, rule)));
        }
        if let Some((old, new)) = hop(catalog, source, major) {
            let entry = |why| Entry {
                origin: Origin::Schemas,
                since: Some(format!("{provider} {major}")),
                why,
                next: Some(
                    "`underpin upgrade` rewrites each site whose meaning the schemas settle. \
                     `underpin check` gives a next step for the others."
                        .into(),
                ),
                source: Some(format!(
                    "the schemas of {provider} {} and {}",
                    old.version(),
                    new.version()
                )),
                text: None,
            };
            let facts = facts(&old, &new, (kind, name), type_id, &path);
            entries.extend(facts.map(entry));
        }
    }
    Some(entries)
}

/// The last known release before a major, and the last of it. The first major known stands alone.
fn hop(catalog: &Catalog, source: &Source, major: u32) -> Option<(Schema, Schema)> {
    let versions = catalog.versions(source);
    let new = versions.iter().rfind(|version| version.major == major)?;
    let old = versions.iter().rfind(|version| version.major < major);
    catalog
        .schema(source, old.unwrap_or(&versions[0]))
        .zip(catalog.schema(source, new))
}

fn facts(
    old: &Schema,
    new: &Schema,
    (kind, name): (Kind, &str),
    type_id: &str,
    path: &[Name],
) -> Option<String> {
    let before = old.get(kind, name)?;
    let Some(after) = new.get(kind, name) else {
        return Some(format!("`{type_id}` was removed."));
    };
    let concerns = |change: &Change| {
        let inside = change.path.starts_with(path) && change.breaking();
        let around = !change.path.is_empty()
            && path.starts_with(&change.path)
            && before.find(path).is_some();
        (change.path == path || inside || around) && change.kind != ChangeKind::MemberAdded
    };
    let sentence = |change: Change| {
        let steps = change.path.iter().map(Name::as_str);
        let whole: Vec<_> = std::iter::once(type_id).chain(steps).collect();
        format!("`{}` {}.", whole.join("."), change.summary())
    };
    let changes = diff_blocks(&before, &after).into_iter().filter(concerns);
    Some(changes.map(sentence).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}
