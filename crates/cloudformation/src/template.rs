//! A template's resources and transforms, with their places.

use std::collections::HashMap;
use std::path::Path;

use underpin_edit::{Error, Place, Span};
use underpin_yaml::{Entry, Node};

use crate::intrinsic::{self, Expr};

/// CloudFormation itself takes 1 MB, after packaging.
const MAX_BYTES: usize = 16 << 20;

pub struct Template<'a> {
    pub(crate) file: &'a Path,
    pub(crate) source: &'a str,
    pub(crate) root: Node<'a>,
    /// In the order of the text.
    pub(crate) resources: Vec<Resource<'a>>,
    positions: HashMap<String, usize>,
    pub(crate) transforms: Vec<Transform>,
}

pub(crate) struct Resource<'a> {
    pub id: String,
    pub type_name: String,
    pub key: Span,
    pub body: Node<'a>,
}

/// Something that rewrites the template before CloudFormation reads it.
pub(crate) struct Transform {
    pub name: String,
    pub span: Span,
    /// Whether what it makes follows from the template alone.
    pub is_pure: bool,
}

impl<'a> Template<'a> {
    pub fn parse(file: &'a Path, source: &'a str) -> Result<Self, Error> {
        let refuse = |span, message: String| {
            let file = file.to_owned();
            Error::new(message).at(Place { file, span })
        };
        if source.len() > MAX_BYTES {
            let message = format!("the template is larger than {} MiB", MAX_BYTES >> 20);
            return Err(refuse(Span::default(), message));
        }
        let root = underpin_yaml::parse(source).map_err(|it| refuse(it.span, it.message))?;
        let mut transforms = declared_transforms(&root);
        inner_transforms(&root, &mut transforms);
        let entries = root.get("Resources").and_then(Node::entries);
        if entries.is_none() && transforms.is_empty() {
            let message = "this is no CloudFormation template: it has no map named `Resources`";
            return Err(refuse(Span::default(), message.into()));
        }
        let mut resources = Vec::new();
        for entry in entries.unwrap_or_default() {
            let type_name = entry.value.get("Type").and_then(|it| Expr::new(it).text());
            match type_name.filter(|name| !name.is_empty()) {
                Some(type_name) => resources.push(Resource {
                    id: entry.name().into(),
                    type_name: type_name.into(),
                    key: entry.key.span,
                    body: entry.value.clone(),
                }),
                None if transforms.is_empty() => {
                    let message = format!("the resource `{}` has no `Type`", entry.name());
                    return Err(refuse(entry.key.span, message));
                }
                None => {}
            }
        }
        let ids = resources.iter().map(|resource| resource.id.clone());
        Ok(Self {
            file,
            source,
            positions: ids.zip(0..).collect(),
            root,
            resources,
            transforms,
        })
    }

    pub(crate) fn position(&self, id: &str) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub(crate) fn resource(&self, id: &str) -> Option<&Resource<'a>> {
        self.position(id).map(|at| &self.resources[at])
    }

    pub(crate) fn section(&self, name: &str) -> &[Entry<'a>] {
        (self.root.get(name).and_then(Node::entries)).unwrap_or_default()
    }

    pub(crate) fn index(&self, section: &str) -> HashMap<&str, &Node<'a>> {
        let entries = self.section(section).iter();
        entries.map(|entry| (entry.name(), &entry.value)).collect()
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        let file = self.file.to_owned();
        Place { file, span }
    }
}

fn declared_transforms(root: &Node) -> Vec<Transform> {
    let Some(all) = root.get("Transform").filter(|node| !node.is_null()) else {
        return Vec::new();
    };
    let transform = |node: &Node| {
        let name = node.get("Name").unwrap_or(node).text();
        let name = name.unwrap_or("Transform");
        Transform {
            name: name.into(),
            span: node.span,
            is_pure: name == "AWS::LanguageExtensions" || name.starts_with("AWS::Serverless-"),
        }
    };
    let each = all.items().unwrap_or(std::slice::from_ref(all));
    each.iter().map(transform).collect()
}

/// `Fn::Transform`, and the directives of tools that package a template. The first of each name.
fn inner_transforms(node: &Node, found: &mut Vec<Transform>) {
    let entries = node.entries().unwrap_or_default();
    let tag = node
        .tag
        .and_then(|tag| Some((intrinsic::of_tag(tag)?, tag.span)));
    let keys = entries.iter().filter_map(|entry| {
        let is_directive = entry.name().starts_with("Rain::");
        let name = entry.name().strip_prefix("Fn::");
        Some((name.or(is_directive.then(|| entry.name()))?, entry.key.span))
    });
    for (name, span) in tag.into_iter().chain(keys) {
        const MOST: usize = 20;
        if !intrinsic::is_built_in(name) && found.len() < MOST {
            let name = match name {
                "Transform" => "Fn::Transform",
                directive => directive,
            };
            if found.iter().all(|known| known.name != name) {
                let (name, is_pure) = (name.into(), false);
                found.push(Transform {
                    name,
                    span,
                    is_pure,
                });
            }
        }
    }
    let items = node.items().unwrap_or_default().iter();
    for child in items.chain(entries.iter().map(|entry| &entry.value)) {
        inner_transforms(child, found);
    }
}
