//! The bodies of requests, and responses by their status.

use std::collections::HashMap;

use underpin_edit::Error;
use underpin_interface::Name;
use underpin_interface::graph::{Form, Member, Shape, ShapeId};

use super::Reader;
use crate::model::role;
use crate::source::{At, Target};

const JSON: &str = "application/json";
const FORM: &str = "application/x-www-form-urlencoded";

impl<'a> Reader<'_, 'a> {
    /// `parameters` are those by which OpenAPI 2 describes a body.
    pub(super) fn request_body(
        &mut self,
        operation: At<'a>,
        parameters: Vec<Target<'a>>,
    ) -> Result<Option<Member>, Error> {
        let (at, shape, required) = if let Some(written) = operation.get("requestBody") {
            let target = self.source.resolved(written, "a request body")?;
            let at = target.0;
            let shape = self.component(target, Vec::new(), |reader| reader.content(at))?;
            (written, shape, at.is("required"))
        } else if let Some(&(first, _)) = parameters.first() {
            let required = parameters.iter().any(|it| it.0.is("required"));
            let (shape, usual) = match first.text_of("in") {
                Some("body") => (self.schema_or_any(first.get("schema"))?, JSON),
                _ => (self.form(parameters)?, FORM),
            };
            let media_types = self.media_types(operation, "consumes", usual);
            let members = self.bodies(
                media_types
                    .into_iter()
                    .map(|it| (it, first, shape))
                    .collect(),
            )?;
            (first, self.source.record(members), required)
        } else {
            return Ok(None);
        };
        Ok(Some(Member {
            required,
            ..self.source.member(at, "body", role::BODY, shape)
        }))
    }

    fn form(&mut self, fields: Vec<Target<'a>>) -> Result<ShapeId, Error> {
        let mut members = Vec::new();
        for (at, _) in fields {
            let (name, shape) = (
                self.source.needed(at, "name")?,
                self.schema_or_any(Some(at))?,
            );
            let required = at.is("required");
            members.push(Member {
                required,
                ..self.source.member(at, name, role::PARAMETER, shape)
            });
        }
        Ok(self.source.record(members))
    }

    pub(super) fn responses(&mut self, operation: At<'a>) -> Result<Member, Error> {
        let media_types = match self.is_swagger {
            true => self.media_types(operation, "produces", JSON),
            false => Vec::new(),
        };
        let mut members = Vec::new();
        for (status, written) in self.source.entries_of(operation, "responses")? {
            if status.starts_with("x-") {
                continue;
            }
            let target = match written.node.is_null() {
                true => (written, None),
                false => self.source.resolved(written, "a response")?,
            };
            let at = target.0;
            let shape = self.component(target, media_types.clone(), |reader| {
                reader.response(at, &media_types)
            })?;
            members.push(Member {
                key: Some(status.to_uppercase().into()),
                ..self.source.member(written, status, role::STATUS, shape)
            });
        }
        self.source
            .spend(operation, members.len() * (1 + media_types.len()))?;
        let shape = self.source.record(members);
        Ok(self.source.member(operation, "response", role::BODY, shape))
    }

    fn response(&mut self, at: At<'a>, media_types: &[&'a str]) -> Result<Vec<Member>, Error> {
        let mut members = match at.get("schema").filter(|_| self.is_swagger) {
            Some(schema) => {
                let shape = self.schema_or_any(Some(schema))?;
                self.bodies(media_types.iter().map(|it| (*it, schema, shape)).collect())?
            }
            None => self.content(at)?,
        };
        for (name, written) in self.source.entries_of(at, "headers")? {
            if !name.eq_ignore_ascii_case("content-type") {
                let target = self.source.resolved(written, "a header")?;
                members.push(self.parameter(target, "header", name)?);
            }
        }
        Ok(members)
    }

    fn content(&mut self, holder: At<'a>) -> Result<Vec<Member>, Error> {
        let mut bodies = Vec::new();
        for (media_type, mut at) in self.source.entries_of(holder, "content")? {
            if !at.node.is_null() {
                at = self.source.resolved(at, "a media type")?.0;
            }
            let mut shape = self.schema_or_any(at.get("schema").or(at.get("itemSchema")))?;
            if at.get("schema").is_none() && at.get("itemSchema").is_some() {
                shape = self.source.add(Shape::of(Form::List(shape)));
            }
            bodies.push((media_type, at, shape));
        }
        self.bodies(bodies)
    }

    /// Paired without parameters such as `charset`, unless those tell two apart.
    fn bodies(&mut self, bodies: Vec<(&'a str, At<'a>, ShapeId)>) -> Result<Vec<Member>, Error> {
        let essence =
            |it: &str| Name::from(it.split(';').next().unwrap_or(it).trim().to_lowercase());
        let mut counts = HashMap::<_, usize>::new();
        bodies
            .iter()
            .for_each(|it| *counts.entry(essence(it.0)).or_default() += 1);
        let mut members = Vec::new();
        for (media_type, at, shape) in bodies {
            self.source.spend(at, 1)?;
            members.push(Member {
                key: Some(essence(media_type)).filter(|it| counts[it] == 1),
                ..self.source.member(at, media_type, role::MEDIA_TYPE, shape)
            });
        }
        Ok(members)
    }

    fn media_types(&self, operation: At<'a>, key: &str, usual: &'a str) -> Vec<&'a str> {
        let listed = [operation, self.source.root()].map(|it| Vec::from_iter(it.texts_of(key)));
        listed
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or(vec![usual])
    }

    /// A record that is made once, however many operations refer to it.
    pub(super) fn component(
        &mut self,
        (at, name): Target<'a>,
        media_types: Vec<&'a str>,
        members: impl FnOnce(&mut Self) -> Result<Vec<Member>, Error>,
    ) -> Result<ShapeId, Error> {
        let key = (at.id(), media_types);
        if let Some(known) = self.components.get(&key) {
            return Ok(*known);
        }
        let form = Form::Record(members(self)?);
        let place = self.source.place(at);
        let id = self.source.add(Shape {
            name,
            place,
            ..Shape::of(form)
        });
        self.components.insert(key, id);
        Ok(id)
    }
}
