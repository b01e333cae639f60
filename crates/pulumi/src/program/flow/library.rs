//! What the functions of the languages and of Pulumi's own SDK do with their arguments.

use crate::program::tree::{CORE, PACKAGE, SDK};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Core,
    Package,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Calls back with the value inside.
    Apply,
    /// The same for a promise.
    Then,
    /// Calls back with each item, and lists the results.
    Map,
    /// Maybe calls back with each item, and gives some of them.
    Filter,
    /// The same, and gives one.
    Find,
    /// The same, and gives none.
    Visit,
    /// Gives one item, or else its second argument.
    Get,
    Pairs,
    /// Adds its arguments.
    Push,
    /// Adds its second argument.
    Set,
    /// Adds the items of its arguments.
    Extend,
    Same,
    /// Go's `ctx.Export`.
    Export,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Function {
    /// Gives an `Output` of its argument.
    Lift,
    /// Gives an `Output` of the list of its arguments, or of the map of the named ones.
    LiftAll,
    Same,
    /// Lists the items of its arguments.
    Items,
    /// Python's `+`.
    Sum,
    /// Go's `append`.
    Append,
    Pairs,
    /// Python's `dict`.
    Dict,
    /// Go's `make` and `new`.
    Make,
    Export,
    /// Reads no property by its name, and gives a value that is never null.
    Present,
}

pub fn origin(path: &[String]) -> Origin {
    match path[0].as_str() {
        CORE => Origin::Core,
        SDK | PACKAGE => Origin::Package,
        _ => Origin::Other,
    }
}

pub fn method(name: &str) -> Option<Method> {
    Some(match name {
        "apply" | "ApplyT" => Method::Apply,
        "then" => Method::Then,
        "map" => Method::Map,
        "filter" | "slice" | "values" | "toSorted" | "toReversed" => Method::Filter,
        "find" | "findLast" | "pop" | "shift" | "at" | "Index" | "MapIndex" => Method::Find,
        "forEach" | "some" | "every" | "findIndex" | "join" | "includes" | "indexOf" | "keys"
        | "has" => Method::Visit,
        "get" => Method::Get,
        "entries" | "items" => Method::Pairs,
        "push" | "append" | "add" => Method::Push,
        "set" => Method::Set,
        "extend" | "concat" => Method::Extend,
        "Elem" | "copy" | "catch" | "finally" => Method::Same,
        "Export" => Method::Export,
        _ if name.starts_with("To") && name.ends_with("Output") => Method::Same,
        _ => return None,
    })
}

pub fn function(path: &[String]) -> Option<Function> {
    let path: Vec<_> = path.iter().map(String::as_str).collect();
    Some(match path[..] {
        [CORE, "output" | "secret" | "unsecret" | "all"]
        | [CORE, "ToOutput" | "ToSecret" | "Unsecret" | "Any"]
        | [CORE, .., "Output", "from_input" | "secret" | "unsecret"] => Function::Lift,
        [CORE, "All"] | [CORE, .., "Output", "all"] => Function::LiftAll,
        [CORE, "export"] => Function::Export,
        ["Promise", "all" | "resolve"] | ["Object", "freeze"] | ["copy", "copy" | "deepcopy"] => {
            Function::Same
        }
        ["list" | "tuple" | "set" | "sorted" | "reversed" | "Map" | "Set" | "Array"]
        | ["Object", "values"] => Function::Items,
        ["+"] => Function::Sum,
        ["append"] => Function::Append,
        ["enumerate"] | ["Object", "entries"] => Function::Pairs,
        ["dict"] => Function::Dict,
        ["make" | "new"] => Function::Make,
        [
            CORE,
            "interpolate" | "concat" | "jsonStringify" | "Sprintf" | "JSONMarshal",
        ]
        | [CORE, "String" | "Int" | "Float64" | "Bool" | "ID"]
        | [CORE, .., "Output", "concat" | "format" | "json_dumps"]
        | ["print" | "len" | "str" | "int" | "float" | "bool" | "repr" | "range" | "isinstance"]
        | ["String" | "Number" | "Boolean" | "panic"]
        | ["console" | "fmt" | "log" | "logging" | "errors", _]
        | ["JSON", "stringify"]
        | ["Object", "keys"]
        | ["json", "dumps" | "Marshal"] => Function::Present,
        _ => return None,
    })
}

/// Whether a name is the language's own, so that it cannot come from `import *`.
pub fn is_built_in(name: &str) -> bool {
    function(&[name.to_owned()]).is_some()
}
