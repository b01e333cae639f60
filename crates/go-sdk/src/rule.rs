//! The rules, as `explain` describes them.

macro_rules! rules {
    ($($rule:ident $name:literal $text:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule {
            $($rule,)*
        }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$rule => $name,)*
                }
            }

            /// What changed, and what `upgrade` does about it.
            pub fn text(self) -> &'static str {
                match self {
                    $(Self::$rule => $text,)*
                }
            }
        }
    };
}

rules! {
    Module "module"
        "Version 2 is another Go module, whose path ends in /v2. `upgrade` changes go.mod and each \
         import."
    Package "package"
        "Version 2 lacks the packages mutexkv, pathorcontents, httpclient and encryption. \
         `upgrade` writes the first three under internal/sdkv1. The import of encryption stays on \
         version 1, which go.mod then keeps."
    Hashcode "hashcode"
        "Version 2 lacks the package hashcode, whose numbers are in users' state. \
         `hashcode.String` becomes `schema.HashString`, which gives the same number. For other \
         uses `upgrade` writes the package under internal/sdkv1."
    Provider "provider"
        "The interface `terraform.ResourceProvider` is gone. `upgrade` writes `*schema.Provider`, \
         and drops the type assertions that would no longer compile."
    Renamed "renamed"
        "Some functions and types have another name in version 2, and do the same. `upgrade` \
         writes the new name."
    Removed "removed"
        "Version 2 has nothing in the place of this name. `upgrade` deletes it where it had no \
         effect, and reports it otherwise."
    Signature "signature"
        "Some methods now take a context or return diagnostics. `upgrade` passes a context, and \
         turns the diagnostics back into the errors that the caller expects."
    Callback "callback"
        "`CustomizeDiff`, state upgraders and the conditions of customdiff now take a context \
         first. `upgrade` adds the parameter, or wraps the function where it has uses that cannot \
         change."
    Context "context"
        "The forms of create, read, update, delete, import and configure that take no context are \
         deprecated. `upgrade` moves a function to the new form if all its uses can follow, and \
         reports it otherwise. The context ends at the operation's timeout, 20 minutes by default, \
         so `upgrade` hands it to no other code."
    StopContext "stop-context"
        "The provider's method `StopContext` is gone. Inside the function that configures the \
         provider, `upgrade` takes the same context from that function's own."
    Partial "partial"
        "`SetPartial` is gone: while `Partial(true)` holds, version 2 saves none of the new \
         values. `upgrade` deletes the call, and reports a function that never turns `Partial` \
         off."
    Exists "exists"
        "`Exists` is deprecated, and still works. It stays, since the read function may count on \
         it."
    MigrateState "migrate-state"
        "`MigrateState` is deprecated, and still works. It stays, since old states need it."
    RemovedAttribute "removed-attribute"
        "The schema's field `Removed` is gone, and without it the attribute would be valid again. \
         `upgrade` deletes the attribute. If other code may still name it, it stays with a \
         validator that refuses any value."
    Map "map"
        "Version 2 refuses a `TypeMap` whose `Elem` is a resource. Version 1 served it as a map of \
         strings, which `upgrade` writes out, so nothing changes for users. `--block` makes it a \
         block."
    Block "block"
        "`--block` turns a map into a block of one item, which breaks users' code. `upgrade` \
         raises the schema version, adds the state upgrader, drafts the users' pack, and reports \
         each place that reads or sets the map."
    Schema "schema"
        "Version 2 checks schemas more strictly. `upgrade` deletes the settings that have no \
         effect on an attribute that is only computed, and the paths in `ConflictsWith` that never \
         matched. It reports the others."
    SetHash "set-hash"
        "The elements of a set whose fields are all computed had one hash in version 1, so only \
         one was kept. Version 2 keeps them all."
    Retry "retry"
        "`RetryableError(nil)` and `NonRetryableError(nil)` meant success, and now fail. Where the \
         error may be nil, `upgrade` calls a function under internal/sdkv1 that keeps the old \
         meaning."
    Factories "factories"
        "A test's `Providers` adds a provider block, which clashes with one in the test's own \
         configuration. `upgrade` writes `ProviderFactories`. The map gets factories if all its \
         uses can follow, and otherwise goes through a function under internal/sdkv1."
    SetCheck "set-check"
        "Tests no longer see the elements of a set under their hashes. `upgrade` writes the check \
         that finds an element by its values."
    Tests "tests"
        "Some helpers for tests are stricter or were corrected. These sites are reported."
    Debug "debug"
        "Version 2 can run under a debugger. `--debug-flag` gives `main` the flag -debug."
}

impl Rule {
    pub fn id(self) -> String {
        format!("plugin-sdk@2/{}", self.name())
    }
}
