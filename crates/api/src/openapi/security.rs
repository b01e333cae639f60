//! The credentials that an operation takes.

use std::collections::BTreeSet;

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{Facet, Facets, Member, ShapeId};

use super::Reader;
use crate::model::{Requirement, facet, role};
use crate::source::At;

impl<'a> Reader<'_, 'a> {
    /// A record of the schemes that are named, with the requirement as its facet.
    pub(super) fn security(&mut self, operation: At<'a>) -> Result<Member, Error> {
        let (holder, name) = match operation.get("security") {
            Some(_) => (operation, None),
            None => (self.source.root(), Some("security".into())),
        };
        let at = holder.get("security").unwrap_or(holder);
        let mut requirement = None;
        let shape = self.component((at, name), Vec::new(), |reader| {
            let alternatives = reader.source.items_of(holder, "security")?;
            let named = alternatives.iter().flat_map(|it| it.entries());
            let mut members = Vec::new();
            for name in BTreeSet::from_iter(named.map(|it| it.0)) {
                let scheme = reader.scheme(name)?;
                members.extend(scheme.map(|it| reader.source.member(at, name, role::SCHEME, it)));
            }
            requirement = Some(of_alternatives(&alternatives));
            Ok(members)
        })?;
        if let Some(requirement) = requirement {
            let facet = (facet::SECURITY.into(), Facet::Note(describe(&requirement)));
            self.source.model.graph[shape].facets.push(facet);
            self.source.model.requirements.insert(shape, requirement);
        }
        Ok(self.source.member(
            operation.get("security").unwrap_or(operation),
            "security",
            role::BODY,
            shape,
        ))
    }

    fn scheme(&mut self, name: &str) -> Result<Option<ShapeId>, Error> {
        let root = self.source.root();
        let all = root
            .get("components")
            .and_then(|it| it.get("securitySchemes"));
        let all = all.or(root.get("securityDefinitions"));
        let Some(written) = all.and_then(|it| self.source.child(it, name)) else {
            return Ok(None);
        };
        let (at, _) = self.source.resolved(written, "a security scheme")?;
        let mut facets = None;
        let name = Some(format!("securitySchemes.{name}").into());
        let shape = self.component((at, name), Vec::new(), |reader| {
            facets = Some(of_scheme(at));
            let mut flows = Vec::from_iter(at.entries_of("flows"));
            flows.extend(at.text_of("flow").map(|flow| match flow {
                "application" => ("clientCredentials", at),
                "accessCode" => ("authorizationCode", at),
                _ => (flow, at),
            }));
            let flow = |(name, at): (&str, At)| {
                let shape = reader.source.record(Vec::new());
                reader.source.model.graph[shape].facets =
                    rules(at, &["authorizationUrl", "tokenUrl", "refreshUrl"]);
                reader.source.member(at, name, role::BODY, shape)
            };
            Ok(flows.into_iter().map(flow).collect())
        })?;
        self.source.model.graph[shape]
            .facets
            .extend(facets.into_iter().flatten());
        Ok(Some(shape))
    }
}

fn rules(at: At, keys: &[&str]) -> Facets {
    let rule = |key: &&str| Some(((*key).into(), Facet::Rule(at.text_of(key)?.into())));
    keys.iter().filter_map(rule).collect()
}

fn of_scheme(at: At) -> Facets {
    let text = |key| at.text_of(key).unwrap_or_default();
    let form = match (text("type"), text("in")) {
        ("basic", _) => "http basic".into(),
        ("http", _) => format!("http {}", text("scheme").to_lowercase()),
        ("apiKey", "header") => format!("header {}", text("name").to_lowercase()),
        ("apiKey", location) => format!("{location} {}", text("name")),
        (other, _) => other.into(),
    };
    let mut facets = rules(at, &["openIdConnectUrl"]);
    facets.push((facet::WIRE.into(), Facet::Rule(form.into())));
    facets
}

fn of_alternatives(alternatives: &[At]) -> Requirement {
    let needs = |alternative: &At| {
        let mut needs = BTreeSet::new();
        for (scheme, scopes) in alternative.entries() {
            needs.insert(scheme.to_owned());
            needs.extend(scopes.items().map(|it| format!("{scheme}:{}", it.value())));
        }
        needs
    };
    let mut requirement = Requirement::from_iter(alternatives.iter().map(needs));
    requirement.extend(alternatives.is_empty().then(BTreeSet::new));
    requirement
}

fn describe(requirement: &Requirement) -> Name {
    let one = |needs: &BTreeSet<String>| match needs.is_empty() {
        true => "none".into(),
        false => Vec::from_iter(needs.iter().map(String::as_str)).join(" and "),
    };
    Vec::from_iter(requirement.iter().map(one))
        .join(" or ")
        .into()
}
