//! What the stand-in and the judge need to know of the code.

use std::collections::{BTreeMap, BTreeSet};

use underpin_hcl::{Body, Expr, ExprKind, Item, Part};
use underpin_interface::{Constraint, Name, Source, Type, Version};
use underpin_terraform::project::{ModuleId, Project, Role};

#[derive(Clone, Default)]
pub struct Facts {
    /// Of resources, data sources and actions.
    pub types: BTreeSet<Name>,
    pub providers: BTreeMap<Source, Constraint>,
    pub locked: BTreeMap<Source, Version>,
    /// The root's variables.
    pub variables: BTreeMap<Name, Type>,
    pub empty_by_default: BTreeSet<Name>,
    /// The strings in variables' defaults and in `.tfvars` files.
    pub given: Vec<String>,
    /// Every name of a block or an argument, and every label.
    pub names: BTreeSet<Name>,
    /// What is read from a map or an object, by the name in front: `outputs` has `vpc_id` for
    /// `x.outputs.vpc_id`.
    pub keys: BTreeMap<Name, BTreeSet<Name>>,
    /// For a variable, the first value of the `contains([...], var.NAME)` that validates it.
    pub choices: BTreeMap<Name, String>,
}

impl Facts {
    pub fn add(&mut self, project: &Project, root: ModuleId) {
        for source in project.providers(root) {
            let known = self.providers.entry(source.clone()).or_default();
            *known = known.and(&project.constraint(root, &source));
        }
        for module in project.modules() {
            self.types.extend(
                module
                    .resources
                    .keys()
                    .map(|address| address.type_name.clone()),
            );
            let defaults = module
                .variables
                .values()
                .filter_map(|variable| variable.attribute("default"));
            defaults.for_each(|(_, default)| self.add_given(&default.value));
        }
        for (_, file) in project.sources.files() {
            let body = &file.document.body;
            self.types.extend(
                body.blocks("action")
                    .filter_map(|block| block.label(0))
                    .map(Name::from),
            );
            if !file.role.is_configuration() {
                body.attributes()
                    .for_each(|variable| self.add_given(&variable.value));
                continue;
            }
            self.add_names(body);
        }
    }

    pub fn add_root(&mut self, project: &Project, root: ModuleId) {
        let variables = project.module(root).variables.iter();
        self.variables = variables
            .map(|(name, variable)| (name.clone(), variable.ty.clone()))
            .collect();
        let is_empty = |default: &Expr| match &default.peel().kind {
            ExprKind::Object(fields) => fields.is_empty(),
            ExprKind::Tuple(items) => items.is_empty(),
            _ => default.is_null() || default.as_str() == Some(""),
        };
        let variables_files = project
            .module(root)
            .files
            .iter()
            .map(|&file| project.sources.file(file))
            .filter(|file| file.role == Role::Variables);
        for (name, variable) in &project.module(root).variables {
            let is_set = variables_files
                .clone()
                .any(|file| file.document.body.attribute(name).is_some());
            if !is_set
                && variable
                    .attribute("default")
                    .is_some_and(|(_, default)| is_empty(&default.value))
            {
                self.empty_by_default.insert(name.clone());
            }
        }
        let locked = |source: &Source| Some((source.clone(), project.locked(root, source)?));
        self.locked = self.providers.keys().filter_map(locked).collect();
    }

    /// Values that are made up must serve the reads of both sides, and schemas the types of both.
    pub fn share(&mut self, other: &Self) {
        self.names.extend(other.names.iter().cloned());
        self.types.extend(other.types.iter().cloned());
        self.choices.extend(other.choices.clone());
        for (holder, keys) in &other.keys {
            self.keys
                .entry(holder.clone())
                .or_default()
                .extend(keys.iter().cloned());
        }
    }

    fn add_given(&mut self, value: &Expr) {
        value.walk(&mut |node| match &node.kind {
            ExprKind::Number(number) => self.given.push(number.to_string()),
            ExprKind::Template(parts) => {
                self.given
                    .extend(parts.iter().filter_map(|part| match part {
                        Part::Text(text) => Some(text.clone()),
                        _ => None,
                    }))
            }
            _ => {}
        });
    }

    fn add_names(&mut self, body: &Body) {
        for item in &body.items {
            self.names.insert(item.name().text.clone());
            match item {
                Item::Attribute(attribute) => {
                    attribute.value.walk(&mut |node| self.add_reads(node))
                }
                Item::Block(block) => {
                    self.names
                        .extend(block.labels.iter().map(|label| label.text.clone()));
                    self.add_names(&block.body);
                }
            }
        }
    }

    fn add_reads(&mut self, node: &Expr) {
        let last_name = |expr: &Expr| expr.as_reference()?.1.last()?.name().map(Name::from);
        match &node.kind {
            ExprKind::Access { steps, .. } => {
                self.names
                    .extend(steps.iter().filter_map(|step| step.name()).map(Name::from));
                for pair in steps.windows(2) {
                    if let (Some(holder), Some(key)) = (pair[0].name(), pair[1].name()) {
                        self.keys
                            .entry(holder.into())
                            .or_default()
                            .insert(key.into());
                    }
                }
            }
            ExprKind::Call { name, args, .. } => match (name.text.as_str(), &args[..]) {
                // A key that is read with a default is best left out: the default has the right type.
                ("lookup", [map, key])
                    if let (Some(holder), Some(key)) = (last_name(map), key.as_str()) =>
                {
                    self.keys.entry(holder).or_default().insert(key.into());
                }
                ("contains", [list, value])
                    if let (ExprKind::Tuple(items), Some(name)) =
                        (&list.kind, last_name(value))
                        && let Some(first) = items.first().and_then(Expr::as_str) =>
                {
                    self.choices.insert(name, first.into());
                }
                _ => {}
            },
            _ => {}
        }
    }
}
