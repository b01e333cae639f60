//! Go files that keep a behaviour of version 1. A module gets those that its new code calls.

use std::path::PathBuf;

use crate::load::Module;

const FOLDER: &str = "internal/sdkv1";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Helper {
    /// Its path below [`FOLDER`].
    name: &'static str,
    text: &'static str,
}

macro_rules! helpers {
    ($($constant:ident = $name:literal;)*) => {
        $(pub const $constant: Self = Self {
            name: $name,
            text: include_str!(concat!("../helpers/", $name)),
        };)*
    };
}

impl Helper {
    helpers! {
        BLOCKS = "blocks.go";
        DIAGNOSTICS = "diagnostics.go";
        FACTORIES = "factories.go";
        REMOVED = "removed.go";
        RETRY = "retry.go";
        STOP = "stop.go";
        HASHCODE = "hashcode/hashcode.go";
        HTTPCLIENT = "httpclient/httpclient.go";
        MUTEXKV = "mutexkv/mutexkv.go";
        PATHORCONTENTS = "pathorcontents/pathorcontents.go";
    }

    pub fn import_path(self, module: &Module) -> String {
        match self.name.split_once('/') {
            Some((package, _)) => format!("{}/{FOLDER}/{package}", module.path),
            None => format!("{}/{FOLDER}", module.path),
        }
    }

    pub fn file(self) -> PathBuf {
        [FOLDER, self.name].iter().collect()
    }

    pub fn text(self) -> &'static str {
        self.text
    }
}
