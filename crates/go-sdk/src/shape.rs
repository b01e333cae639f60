//! Questions about Go's syntax that need no name resolved.

use underpin_syntax::Node;
use underpin_syntax::go::pair;

pub fn is_function(node: Node) -> bool {
    matches!(
        node.kind(),
        "func_literal" | "function_declaration" | "method_declaration"
    )
}

pub fn enclosing_function(node: Node) -> Option<Node> {
    node.ancestors().find(|&outer| is_function(outer))
}

/// The declaration of each parameter or result in a list, once for each name that it has.
pub fn declarations(list: Node) -> Vec<Node> {
    let each = |declaration| {
        std::iter::repeat_n(
            declaration,
            Node::fields(declaration, "name").count().max(1),
        )
    };
    list.children().flat_map(each).collect()
}

pub fn parameters(function: Node) -> Vec<Node> {
    function
        .field("parameters")
        .map(declarations)
        .unwrap_or_default()
}

/// The type of each result.
pub fn results(function: Node) -> Vec<Node> {
    match function.field("result") {
        Some(list) if list.is("parameter_list") => declarations(list)
            .iter()
            .filter_map(|result| result.field("type"))
            .collect(),
        result => result.into_iter().collect(),
    }
}

/// The `return` statements of a function, without those of the functions inside it.
pub fn returns(function: Node) -> impl Iterator<Item = Node> {
    let all = function
        .descendants()
        .filter(|node| node.is("return_statement"));
    all.filter(move |&statement| enclosing_function(statement) == Some(function))
}

pub fn returned(statement: Node) -> Vec<Node> {
    statement.children().flat_map(Node::children).collect()
}

/// The function that returns this expression.
pub fn returner(value: Node) -> Option<Node> {
    enclosing_function(value.parent()?.parent()?.of_kind("return_statement")?)
}

pub fn arguments(call: Node) -> Vec<Node> {
    call.field("arguments")
        .into_iter()
        .flat_map(Node::children)
        .collect()
}

/// The call of which this is the function.
pub fn call_of(callee: Node) -> Option<Node> {
    callee.parent().filter(|_| callee.role() == "function")
}

pub fn position(node: Node) -> usize {
    node.parent()
        .and_then(|list| list.children().position(|other| other == node))
        .unwrap_or(0)
}

/// The names or places on the left of an assignment or a declaration, and the values on its right.
pub fn sides(statement: Node) -> Option<(Vec<Node>, Vec<Node>)> {
    let list = |field| {
        statement
            .field(field)
            .into_iter()
            .flat_map(Node::children)
            .collect()
    };
    match statement.kind() {
        "assignment_statement" | "short_var_declaration" => Some((list("left"), list("right"))),
        "var_spec" | "const_spec" => Some((statement.fields("name").collect(), list("value"))),
        _ => None,
    }
}

/// What a value is assigned to.
pub fn target(value: Node) -> Option<Node> {
    let (left, right) = sides(value.parent()?.parent()?)?;
    let at = right.iter().position(|&other| other == value)?;
    (left.len() == right.len()).then(|| left[at])
}

/// The statement that declares or assigns to this name or place.
pub fn assignment(place: Node) -> Option<Node> {
    let parent = place.parent()?;
    let statement = if parent.role() == "left" {
        parent.parent()?
    } else {
        parent
    };
    let is_left = place.role() == "name" || parent.is("expression_list");
    (is_left
        && matches!(
            statement.kind(),
            "assignment_statement" | "short_var_declaration" | "var_spec" | "const_spec"
        ))
    .then_some(statement)
}

/// The value that a name or a place is given, if it has one to itself.
pub fn assigned(place: Node) -> Option<Node> {
    let (left, right) = sides(assignment(place)?)?;
    let at = left.iter().position(|&other| other == place)?;
    (left.len() == right.len()).then(|| right[at])
}

/// One `key: value` of a composite literal.
#[derive(Clone, Copy)]
pub struct Field<'t> {
    pub element: Node<'t>,
    pub key: Node<'t>,
    pub value: Node<'t>,
}

impl<'t> Field<'t> {
    pub fn of(element: Node<'t>) -> Option<Self> {
        pair(element).map(|(key, value)| Self {
            element,
            key,
            value,
        })
    }

    /// The field of which a node is the key or the value.
    pub fn around(half: Node<'t>) -> Option<Self> {
        Self::of(half.parent()?.of_kind("literal_element")?.parent()?)
    }

    /// The braces that it stands in.
    pub fn literal(self) -> Node<'t> {
        self.element.parent().unwrap_or(self.element)
    }
}

pub fn fields(literal: Node) -> impl Iterator<Item = Field> {
    literal.children().filter_map(Field::of)
}

pub fn field<'t>(literal: Node<'t>, name: &str) -> Option<Field<'t>> {
    fields(literal).find(|field| field.key.text() == name)
}

/// The braces of `{...}`, `T{...}` or `&T{...}`.
pub fn braces(value: Node) -> Option<Node> {
    match value.kind() {
        "literal_value" => Some(value),
        "composite_literal" => value.field("body"),
        "unary_expression" => braces(value.field("operand")?),
        _ => None,
    }
}

/// The whole `&T{...}` that these braces belong to.
pub fn whole(braces: Node) -> Node {
    let outer = braces
        .ancestors()
        .take_while(|node| matches!(node.kind(), "composite_literal" | "unary_expression"));
    outer.last().unwrap_or(braces)
}

/// The other side of `value == nil` or `value != nil`, if that is the operator.
pub fn compared_with_nil<'t>(test: Node<'t>, operator: &str) -> Option<Node<'t>> {
    let (left, right) = (
        test.of_kind("binary_expression")?.field("left")?,
        test.field("right")?,
    );
    let value = if left.is("nil") {
        right
    } else {
        right.of_kind("nil").and(Some(left))?
    };
    test.field("operator")?.is(operator).then_some(value)
}

/// A name like `wanted` that is no identifier inside a node.
pub fn fresh_name(inside: Node, wanted: &str) -> String {
    let is_taken = |name: &str| {
        inside.descendants().any(|node| {
            node.kind().ends_with("identifier")
                && !node.is("field_identifier")
                && node.text() == name
        })
    };
    free_name(wanted, |name| !is_taken(name))
}

/// The first of `wanted`, `wanted2` and so on that is free.
pub fn free_name(wanted: &str, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{wanted}{number}"));
    let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
    names
        .find(|name| is_free(name))
        .expect("a text has only so many names")
}
