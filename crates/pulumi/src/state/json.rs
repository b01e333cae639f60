//! JSON as slices of its own text, so that what is not edited keeps its bytes.
//!
//! Each text here has passed [`serde_json`] once, so reading a part of it cannot fail, and no
//! message can quote a value.

use std::borrow::Cow;

use serde_json::value::RawValue;
use underpin_edit::Span;

use crate::schema::scan::Scanner;
pub use crate::schema::scan::string;

/// The key by which Pulumi marks a secret, an asset or a reference to a resource.
const SIGNATURE: &str = "4dabf18193072939515e22adb298388d";
const SECRET: &str = "1b47061264138c4ac30d75fd1eb44270";

pub struct Member<'a> {
    /// With its quotes.
    pub key: &'a str,
    pub name: Cow<'a, str>,
    pub value: &'a str,
}

#[derive(Default)]
pub struct Object<'a>(pub Vec<Member<'a>>);

impl<'a> Object<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let mut members = Vec::new();
        Scanner::new(text).object(|scanner, key| {
            let (name, value) = (string(key).unwrap_or_default(), &text[scanner.value()?]);
            members.push(Member { key, name, value });
            Some(())
        })?;
        Some(Self(members))
    }

    pub fn member(&self, name: &str) -> Option<&Member<'a>> {
        self.0.iter().rfind(|member| member.name == name)
    }

    /// Null counts as absent, as it does for the engine.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        Some(self.member(name)?.value).filter(|value| *value != "null")
    }

    pub fn string(&self, name: &str) -> Option<Cow<'a, str>> {
        string(self.get(name)?)
    }

    pub fn is_true(&self, name: &str) -> bool {
        self.get(name) == Some("true")
    }

    /// Whether it stands for something other than an object.
    pub fn is_special(&self) -> bool {
        self.member(SIGNATURE).is_some()
    }

    pub fn is_secret(&self) -> bool {
        self.string(SIGNATURE).is_some_and(|it| it == SECRET)
    }
}

pub fn items(text: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        (text.starts_with('[')).then(|| serde_json::from_str(text).ok())??;
    Some(items.into_iter().map(RawValue::get).collect())
}

pub fn is_secret(text: &str) -> bool {
    Object::of(text).is_some_and(|it| it.is_secret())
}

pub fn quoted(name: &str) -> String {
    serde_json::Value::from(name).to_string()
}

/// New texts for disjoint slices of one text.
#[derive(Default)]
pub struct Splices<'a>(Vec<(&'a str, String)>);

impl<'a> Splices<'a> {
    pub fn put(&mut self, part: &'a str, text: Option<String>) {
        self.0.extend(text.map(|text| (part, text)));
    }

    /// `None` where there are none.
    pub fn apply(mut self, whole: &'a str) -> Option<String> {
        self.0.first()?;
        self.0.sort_by_key(|(part, _)| part.as_ptr());
        let (mut text, mut done) = (String::with_capacity(whole.len()), 0);
        for (part, new) in self.0 {
            let start = Span::of(part, whole).range().start;
            text.extend([&whole[done..start], &new]);
            done = start + part.len();
        }
        Some(text + &whole[done..])
    }
}

/// How a file is indented, so that new lines look like its own.
pub struct Layout<'a> {
    text: &'a str,
    step: &'a str,
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Self {
        let first = text.find('"').unwrap_or_default();
        let step = line_start(&text[..first]).unwrap_or_default();
        let step = step.trim_start_matches(['\r', '\n']);
        Self { text, step }
    }

    /// The line break and the indentation before a key that starts its line.
    fn before(&self, key: &str) -> Option<&'a str> {
        line_start(&self.text[..Span::of(key, self.text).range().start])
    }

    pub fn wrapped(&self, key: &str, value: &str) -> String {
        let (step, Some(line)) = (self.step, self.before(key)) else {
            return format!("[{value}]");
        };
        let value = value.replace('\n', &format!("\n{step}"));
        format!("[{line}{step}{value}{line}]")
    }

    pub fn unwrapped(&self, item: &str) -> String {
        item.replace(&format!("\n{}", self.step), "\n")
    }

    pub fn printed(&self, key: &str, value: &serde_json::Value) -> String {
        let Some(line) = self.before(key) else {
            return value.to_string();
        };
        let pretty = format!("{value:#}");
        let indented = pretty.lines().map(|text| {
            let bare = text.trim_start();
            self.step.repeat((text.len() - bare.len()) / 2) + bare
        });
        Vec::from_iter(indented).join(line)
    }
}

fn line_start(before: &str) -> Option<&str> {
    let rest = before.trim_end_matches([' ', '\t']).strip_suffix('\n')?;
    Some(&before[rest.strip_suffix('\r').unwrap_or(rest).len()..])
}
