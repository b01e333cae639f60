//! As much of Go's types as it takes to tell the SDK's values from all others.

use underpin_syntax::Node;
use underpin_syntax::go::selector;

use crate::program::{Meaning, Program};
use crate::sdk::{self, Name};
use crate::shape::{self, Field};

/// A pointer has the type of what it points to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type<'p> {
    Sdk(Name<'p>),
    /// A slice or a map of a type of the SDK.
    SdkItems(Name<'p>),
    /// A `type_spec` of the module, a type that is spelled out, or a function.
    Written(Node<'p>),
    /// Go's own, another module's, or one of the SDK that leads to nothing that changed.
    Foreign,
    Unknown,
}

impl Type<'_> {
    pub fn is(self, name: Name) -> bool {
        matches!(self, Self::Sdk(own) if own == name)
    }

    pub fn callback(self) -> Option<sdk::Callback> {
        match self {
            Self::Sdk(name) => sdk::callback(name),
            _ => None,
        }
    }
}

impl<'p> Program<'p> {
    /// What a name or a selection refers to.
    pub fn meaning(&self, node: Node<'p>) -> Meaning<'p> {
        Inference::new(self).meaning(node)
    }

    pub fn type_of(&self, value: Node<'p>) -> Type<'p> {
        Inference::new(self).value(value)
    }

    /// The type that a node spells.
    pub fn type_named(&self, node: Node<'p>) -> Type<'p> {
        Inference::new(self).named(node)
    }

    /// The type of the literal that these braces belong to.
    pub fn literal_type(&self, braces: Node<'p>) -> Type<'p> {
        Inference::new(self).literal(braces)
    }

    pub fn is_map(&self, of: Type<'p>) -> bool {
        matches!(Inference::new(self).underlying(of), Type::Written(node) if node.is("map_type"))
    }

    /// The type that the place of a value asks for.
    pub fn expected(&self, value: Node<'p>) -> Type<'p> {
        Inference::new(self)
            .expected(value)
            .unwrap_or(Type::Unknown)
    }
}

/// One question. It may follow only so many names, since declarations can form a cycle.
struct Inference<'a, 'p> {
    program: &'a Program<'p>,
    steps: u32,
}

impl<'a, 'p> Inference<'a, 'p> {
    fn new(program: &'a Program<'p>) -> Self {
        Self {
            program,
            steps: 200,
        }
    }

    fn step(&mut self) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        Some(())
    }

    fn meaning(&mut self, node: Node<'p>) -> Meaning<'p> {
        let selected = |this: &mut Self| {
            let (operand, member) = selector(node)?;
            let owner = this.value(operand);
            this.member(owner, member.text())
        };
        let found = self
            .step()
            .and_then(|()| self.program.lookup(node).or_else(|| selected(self)));
        found.unwrap_or(Meaning::Unknown)
    }

    fn member(&mut self, owner: Type<'p>, name: &'p str) -> Option<Meaning<'p>> {
        self.step()?;
        let written = match owner {
            Type::Sdk(sdk::INTERFACE) => return Some(Meaning::Member(sdk::PROVIDER, name)),
            Type::Sdk(owner) => return Some(Meaning::Member(owner, name)),
            Type::Foreign => return Some(Meaning::Foreign),
            Type::Written(node) => node,
            Type::SdkItems(_) | Type::Unknown => return None,
        };
        if written.is("type_spec") {
            let package = self.program.file(written).package;
            return match self
                .program
                .declared(package, written.field("name")?.text(), name)
            {
                [] => {
                    let underlying = self.underlying(owner);
                    self.member(underlying, name)
                }
                [method] => Some(Meaning::Own(*method)),
                _ => None,
            };
        }
        let list = if written.is("struct_type") {
            written.child(0)?
        } else {
            written
        };
        let mut names = list.children().flat_map(|member| member.fields("name"));
        if let Some(own) = names.find(|own| own.text() == name) {
            return Some(Meaning::Own(own));
        }
        let mut promoted = None;
        for embedded in list
            .children()
            .filter(|member| member.field("name").is_none())
        {
            let kind = embedded.field("type").or(embedded.child(0))?;
            let inner = self.named(kind);
            if selector(kind).map_or(kind, |(_, last)| last).text() == name {
                return Some(Meaning::Own(kind));
            }
            match self.member(inner, name) {
                Some(own @ Meaning::Own(_)) => return Some(own),
                Some(member @ Meaning::Member(..)) => promoted = Some(member),
                other => promoted = promoted.or(other),
            }
        }
        promoted
    }

    fn named(&mut self, node: Node<'p>) -> Type<'p> {
        let inner = match node.kind() {
            "pointer_type"
            | "parenthesized_type"
            | "parenthesized_expression"
            | "unary_expression"
            | "generic_type" => node.child(0),
            "type_identifier" | "identifier" | "qualified_type" | "selector_expression" => {
                match self.meaning(node) {
                    Meaning::Sdk(name) => return Type::Sdk(name),
                    Meaning::Foreign => return Type::Foreign,
                    Meaning::Own(name) => match name.parent() {
                        Some(spec) if spec.is("type_spec") => return Type::Written(spec),
                        other => other.and_then(|alias| alias.of_kind("type_alias")?.field("type")),
                    },
                    Meaning::Member(..) | Meaning::Unknown => None,
                }
            }
            _ => return Type::Written(node),
        };
        inner.map_or(Type::Unknown, |inner| self.named(inner))
    }

    fn underlying(&mut self, mut of: Type<'p>) -> Type<'p> {
        while let Type::Written(spec) = of
            && spec.is("type_spec")
        {
            of = self.typed(spec, "type");
        }
        of
    }

    fn typed(&mut self, node: Node<'p>, field: &str) -> Type<'p> {
        node.field(field)
            .map_or(Type::Unknown, |kind| self.named(kind))
    }

    fn element(&mut self, of: Type<'p>) -> Type<'p> {
        match self.underlying(of) {
            Type::SdkItems(name) => Type::Sdk(name),
            Type::Foreign | Type::Sdk(_) => Type::Foreign,
            Type::Written(node) => match node.kind() {
                "map_type" | "channel_type" => self.typed(node, "value"),
                "variadic_parameter_declaration" => self.typed(node, "type"),
                _ => self.typed(node, "element"),
            },
            Type::Unknown => Type::Unknown,
        }
    }

    fn literal(&mut self, braces: Node<'p>) -> Type<'p> {
        match braces.parent() {
            Some(parent) if parent.is("composite_literal") => self.typed(parent, "type"),
            _ => self.expected(braces).unwrap_or(Type::Unknown),
        }
    }

    fn value(&mut self, node: Node<'p>) -> Type<'p> {
        self.step()
            .and_then(|()| self.known_value(node))
            .unwrap_or(Type::Unknown)
    }

    fn known_value(&mut self, node: Node<'p>) -> Option<Type<'p>> {
        Some(match node.kind() {
            "identifier" | "selector_expression" => {
                let meaning = self.meaning(node);
                self.of_meaning(meaning)?
            }
            "unary_expression" if node.text().starts_with("<-") => {
                let channel = self.value(node.child(0)?);
                self.element(channel)
            }
            "parenthesized_expression" | "unary_expression" | "slice_expression" => {
                self.value(node.child(0)?)
            }
            "composite_literal" | "type_assertion_expression" | "type_conversion_expression" => {
                self.typed(node, "type")
            }
            "literal_value" => self.literal(node),
            "func_literal" => Type::Written(node),
            "index_expression" => {
                let collection = self.value(node.child(0)?);
                self.element(collection)
            }
            "call_expression" => self.result(node, 0)?,
            _ => Type::Foreign,
        })
    }

    fn of_meaning(&mut self, meaning: Meaning<'p>) -> Option<Type<'p>> {
        match meaning {
            Meaning::Own(name) => self.declared(name),
            Meaning::Member(owner, field) => Some(sdk::field_type(owner, field)),
            Meaning::Sdk(_) | Meaning::Foreign => Some(Type::Foreign),
            Meaning::Unknown => None,
        }
    }

    fn declared(&mut self, name: Node<'p>) -> Option<Type<'p>> {
        let parent = name.parent()?;
        if shape::is_function(parent)
            || matches!(
                parent.kind(),
                "method_elem" | "type_spec" | "variadic_parameter_declaration"
            )
        {
            return Some(Type::Written(parent));
        }
        if let Some(kind) = parent.field("type") {
            return Some(self.named(kind));
        }
        if let Some(value) = shape::assigned(name) {
            return Some(self.value(value));
        }
        if let Some((left, right)) = shape::assignment(name).and_then(shape::sides) {
            let at = left.iter().position(|&other| other == name)?;
            return match *right.first()? {
                call if call.is("call_expression") => self.result(call, at),
                value if at == 0 => Some(self.value(value)),
                _ => Some(Type::Foreign),
            };
        }
        let range = parent.parent()?.of_kind("range_clause")?;
        let collection = self.value(range.field("right")?);
        (shape::position(name) == 1).then(|| self.element(collection))
    }

    fn result(&mut self, call: Node<'p>, at: usize) -> Option<Type<'p>> {
        let callee = call.field("function")?;
        let first = || shape::arguments(call).first().copied();
        let function = match self.meaning(callee) {
            Meaning::Sdk(name) if sdk::callback(name).is_some() || name == sdk::INTERFACE => {
                return Some(Type::Sdk(name));
            }
            Meaning::Sdk(name) => return Some(sdk::result_type(name)),
            Meaning::Member(owner, method) if at == 0 => {
                return Some(sdk::method_result_type(owner, method));
            }
            Meaning::Foreign if matches!(callee.text(), "new" | "make") => {
                return Some(self.named(first()?));
            }
            Meaning::Foreign if callee.text() == "append" => return Some(self.value(first()?)),
            Meaning::Own(name) if name.is("type_identifier") => return Some(self.named(callee)),
            Meaning::Unknown => self.value(callee),
            meaning => self.of_meaning(meaning)?,
        };
        Some(match self.underlying(function) {
            Type::Written(function) => self.named(*shape::results(function).get(at)?),
            Type::Sdk(name) if at == 0 && sdk::callback(name).is_none() => sdk::result_type(name),
            Type::Unknown => return None,
            _ => Type::Foreign,
        })
    }

    fn expected(&mut self, value: Node<'p>) -> Option<Type<'p>> {
        self.step()?;
        let parent = value.parent()?;
        if let Some(function) = shape::returner(value) {
            return Some(self.named(*shape::results(function).get(shape::position(value))?));
        }
        if let Some(target) = shape::target(value) {
            let written = target.parent().and_then(|spec| spec.field("type"));
            return Some(match written {
                Some(kind) => self.named(kind),
                None => self.value(target),
            });
        }
        if parent.is("argument_list") {
            return self.parameter(parent.parent()?.field("function")?, shape::position(value));
        }
        let field = Field::around(parent.of_kind("literal_element")?.child(0)?);
        let owner = self.literal(field.map_or(parent.parent()?, Field::literal));
        let is_struct = |of| {
            matches!(of, Type::Sdk(_))
                || matches!(of, Type::Written(node) if node.is("struct_type"))
        };
        match field {
            Some(field) if field.key == value => None,
            Some(field) if is_struct(self.underlying(owner)) => {
                let member = self.member(owner, field.key.text())?;
                self.of_meaning(member)
            }
            _ => Some(self.element(owner)),
        }
    }

    fn parameter(&mut self, callee: Node<'p>, at: usize) -> Option<Type<'p>> {
        if let Meaning::Sdk(name) = self.meaning(callee) {
            return Some(sdk::parameter_type(name, at));
        }
        let function = self.value(callee);
        let Type::Written(function) = self.underlying(function) else {
            return None;
        };
        let parameters = shape::parameters(function);
        Some(self.typed(*parameters.get(at).or(parameters.last())?, "type"))
    }
}
