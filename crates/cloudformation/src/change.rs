//! What a comparison of two templates gives back.

use underpin_edit::Span;

use crate::Rename;

#[derive(Debug, Default)]
pub struct Plan {
    pub changes: Vec<Change>,
    pub renames: Vec<Rename>,
    /// What could destroy a resource with no sign in either template.
    pub unseen: Vec<Unseen>,
    /// The logical ids of the new template.
    pub resources: Vec<String>,
    /// The parameters that were given no value.
    pub open_parameters: Vec<String>,
}

#[derive(Debug)]
pub struct Change {
    /// A logical id, a section, or a name in one such as `Outputs.Url`.
    pub path: String,
    pub kind: Kind,
    /// What happens, to follow the path.
    pub summary: String,
    /// False where it turns on something that cannot be known offline.
    pub is_certain: bool,
    /// Whether a policy keeps the object that leaves the stack.
    pub is_retained: bool,
    /// `None` for what is no resource.
    pub type_name: Option<String>,
    /// Those that force a replacement, or else those that change.
    pub properties: Vec<String>,
    /// The new logical ids that it has, or may have.
    pub candidates: Vec<String>,
    pub span: Span,
    pub is_in_old: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Added,
    Updated,
    Replaced,
    Deleted,
    Renamed,
    /// Deleted, with more than one way to pair it.
    Ambiguous,
    /// Nothing offline can tell what happens.
    Undecided,
    /// A parameter that callers now have to give.
    Required,
    /// A parameter, an output or an export that callers may rely on.
    Removed,
}

#[derive(Debug)]
pub struct Unseen {
    pub path: String,
    /// To follow the path.
    pub summary: String,
    /// In the new template.
    pub span: Span,
}

impl Plan {
    /// How to keep the renamed resources, if there are any.
    pub fn refactor_advice(&self) -> Vec<String> {
        if self.renames.is_empty() {
            return Vec::new();
        }
        let flags = (self.renames.iter()).map(|it| format!("{}={}", it.from, it.to));
        let flags = flags.map(|it| match it.parse::<Rename>() {
            Ok(_) => format!(" --rename {it}"),
            Err(_) => " --rename OLD=NEW".into(),
        });
        vec![
            format!(
                "A stack refactor keeps the renamed resources, and all that refers to them. For \
                 its mapping and commands, run `underpin upgrade TEMPLATE{} --stack NAME`.",
                flags.collect::<String>()
            ),
            "A refactor allows no other change. Make any edit in an update after it.".into(),
        ]
    }
}

impl Change {
    pub(crate) fn new(path: &str, kind: Kind, span: Span, summary: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            kind,
            summary: summary.into(),
            is_certain: kind != Kind::Undecided,
            is_retained: false,
            type_name: None,
            properties: Vec::new(),
            candidates: Vec::new(),
            span,
            is_in_old: false,
        }
    }

    pub fn is_breaking(&self) -> bool {
        match self.kind {
            Kind::Added | Kind::Updated => false,
            Kind::Deleted => !self.is_retained || !self.candidates.is_empty(),
            _ => true,
        }
    }

    /// What to do about it, as a sentence.
    pub fn advice(&self) -> &'static str {
        match self.kind {
            Kind::Added | Kind::Updated => "",
            Kind::Renamed | Kind::Ambiguous => {
                "A stack refactor keeps it: `underpin upgrade --rename` writes what that takes."
            }
            Kind::Deleted | Kind::Replaced => "Save what it holds before the update.",
            Kind::Undecided => "Read a change set before the update.",
            Kind::Required => "Give it a value.",
            Kind::Removed => "Stop using it before the update.",
        }
    }

    /// The word by which reports and files of accepted breaks know it.
    pub fn name(&self) -> &'static str {
        match self.kind {
            Kind::Added => "added",
            Kind::Updated => "updated",
            Kind::Replaced if self.is_certain => "replaced",
            Kind::Replaced => "may-replace",
            Kind::Deleted if self.is_retained => "retained",
            Kind::Deleted if self.is_certain => "deleted",
            Kind::Deleted => "may-delete",
            Kind::Renamed => "renamed",
            Kind::Ambiguous => "ambiguous",
            Kind::Undecided => "undecided",
            Kind::Required => "required",
            Kind::Removed => "removed",
        }
    }
}
