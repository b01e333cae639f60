//! Makes one shape of all that the parts of a schema say.

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{Facet, Facets, Form, Member, Shape, ShapeId, Values};

use super::Reader;
use super::keywords::{self, Applies};
use super::types::{self, Types};
use crate::model::facet;
use crate::source::{At, Target};

/// What a schema says, other than its types and its alternatives.
struct Content<'a> {
    values: Option<Box<Values>>,
    facets: Vec<(Applies, Name, Facet)>,
    members: Vec<Member>,
    items: Vec<At<'a>>,
}

impl Content<'_> {
    fn limits(&self) -> bool {
        let is_limit = |(_, key, facet): &(_, Name, _)| {
            !matches!(facet, Facet::Flag | Facet::Note(_)) && key != facet::MAPPING
        };
        !self.members.is_empty()
            || !self.items.is_empty()
            || self.values.is_some()
            || self.facets.iter().any(is_limit)
    }
}

impl<'a> Reader<'_, 'a> {
    pub(super) fn build(&mut self, id: ShapeId, targets: Vec<Target<'a>>) -> Result<Shape, Error> {
        let lineage = self.flattened(targets)?;
        let parts = Vec::from_iter(lineage.iter().map(|it| it.0));
        let types = Types::of(&parts);
        let items = parts.iter().filter_map(|it| it.get("items"));
        let mut content = Content {
            values: types::values(&parts),
            facets: keywords::facets(&parts, &types),
            members: self.properties(&lineage)?,
            items: items.filter(|it| it.node.items().is_none()).collect(),
        };
        self.subschemas(&parts, &mut content.facets)?;
        if let Some(first) = parts.first() {
            let values = content.values.as_ref().map_or(0, |it| it.known.len());
            self.source.spend(
                *first,
                (content.facets.len() + values) * types.names.as_ref().map_or(1, Vec::len),
            )?;
        }
        if !types.is_declared && content.values.is_none() && !content.members.is_empty() {
            self.source.model.untyped.insert(id);
        }
        let choices = self.choices(&parts)?;
        let (mut variants, mut facets) = (Vec::new(), Vec::new());
        if let [(key, only)] = &choices[..]
            && !content.limits()
            && self.all_have(only, &types)?
        {
            variants = self.alternatives(only)?;
            facets = facets_for(&content.facets, "any");
            facets.extend((*key == "oneOf").then(|| (facet::EXCLUSIVE.into(), Facet::Flag)));
        } else {
            for (index, (_, choice)) in choices.iter().enumerate() {
                let number = if index == 0 {
                    String::new()
                } else {
                    format!(" {}", index + 1)
                };
                let part = Facet::Part(self.union(choice)?);
                content.facets.push((
                    Applies::Always,
                    format!("alternatives{number}").into(),
                    part,
                ));
            }
            let mut shapes = self.for_each_type(&types, content)?;
            match shapes.len() {
                0 if types.is_nullable => return Ok(Shape::scalar("null")),
                0 => return Ok(Shape::scalar("nothing")),
                1 if !types.is_nullable || types.names.is_none() => return Ok(shapes.remove(0)),
                _ => variants.extend(shapes.into_iter().map(|it| self.source.add(it))),
            }
        }
        variants.extend(
            types
                .is_nullable
                .then(|| self.source.add(Shape::scalar("null"))),
        );
        Ok(Shape {
            facets,
            ..Shape::of(Form::Union(variants))
        })
    }

    /// Each `oneOf` and `anyOf` that is more than a list of values or of types.
    fn choices(&self, parts: &[At<'a>]) -> Result<Vec<(&'a str, Vec<At<'a>>)>, Error> {
        let mut choices = Vec::new();
        for part in parts {
            for key in ["oneOf", "anyOf"] {
                let is_choice =
                    |it| types::listed(key, it).is_none() && types::typed(key, it).is_none();
                if part.get(key).is_some_and(is_choice) {
                    choices.push((key, self.source.items_of(*part, key)?));
                }
            }
        }
        choices.retain(|it| !it.1.is_empty());
        Ok(choices)
    }

    /// With one type, a keyword that is about another still counts: its author meant a limit.
    fn for_each_type(
        &mut self,
        types: &Types,
        mut content: Content<'a>,
    ) -> Result<Vec<Shape>, Error> {
        let names = types.names.as_deref().unwrap_or(&["any"]);
        if matches!(names, [only] if *only != "object") && !content.members.is_empty() {
            let record = self.source.record(std::mem::take(&mut content.members));
            content
                .facets
                .push((Applies::Always, "properties".into(), Facet::Part(record)));
        }
        let mut shapes = Vec::new();
        for &name in names {
            let form = match name {
                // Otherwise it is a scalar, whose limits are compared with those of any other.
                "any" if !content.limits() => Form::Any,
                "object" => Form::Record(std::mem::take(&mut content.members)),
                "array" => Form::List(self.schema(&content.items)?.0),
                scalar => Form::Scalar(scalar.into()),
            };
            shapes.push(Shape {
                values: content.values.clone(),
                facets: facets_for(&content.facets, if names.len() == 1 { "any" } else { name }),
                ..Shape::of(form)
            });
        }
        Ok(shapes)
    }

    fn alternatives(&mut self, choice: &[At<'a>]) -> Result<Vec<ShapeId>, Error> {
        self.source.spend(choice[0], choice.len())?;
        choice
            .iter()
            .map(|it| self.schema_or_any(Some(*it)))
            .collect()
    }

    /// Made once, however many schemas inherit it.
    fn union(&mut self, choice: &[At<'a>]) -> Result<ShapeId, Error> {
        let key = (choice[0].id(), vec!["union"]);
        if let Some(known) = self.components.get(&key) {
            return Ok(*known);
        }
        let form = Form::Union(self.alternatives(choice)?);
        let id = self.source.add(Shape::of(form));
        self.components.insert(key, id);
        Ok(id)
    }

    /// Whether `types` says nothing that each alternative does not say too.
    fn all_have(&mut self, alternatives: &[At<'a>], types: &Types) -> Result<bool, Error> {
        let Some(allowed) = &types.names else {
            return Ok(true);
        };
        for at in alternatives {
            let own = self.types(*at)?;
            let fits = own
                .names
                .is_some_and(|all| all.iter().all(|it| allowed.contains(it)));
            if !fits || own.is_nullable && !types.is_nullable {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn facets_for(facets: &[(Applies, Name, Facet)], ty: &str) -> Facets {
    let fitting = facets.iter().filter(|it| it.0.to(ty));
    fitting.map(|it| (it.1.clone(), it.2.clone())).collect()
}
