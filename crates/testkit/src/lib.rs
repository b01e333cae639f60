//! Real engines, providers and a local AWS API, for tests and benchmarks.
//!
//! Each is pinned, installed on first use, and run with loopback as its only network. Nothing here
//! skips: what cannot be installed or run is a panic that names the cause.
//!
//! ```no_run
//! use underpin_testkit::{Network, TERRAFORM, provider, validate};
//!
//! let (dir, aws) = (std::path::Path::new("estate"), [provider("aws", "6.46.0")]);
//! assert!(!validate(dir, TERRAFORM, &aws).iter().any(|it| it.is_error()));
//!
//! let network = Network::new();
//! let moto = network.moto();
//! let root = TERRAFORM.root(dir, &aws).on(&network).against(&moto);
//! root.init();
//! root.run(&["apply", "-auto-approve"]);
//! ```

mod engine;
mod folder;
mod go;
mod install;
mod moto;
mod network;
mod provider;
mod stack;
mod timing;
mod validate;

pub use engine::{
    Engine, OPENTOFU, Root, TERRAFORM, TERRAFORM_0_11, TERRAFORM_0_12, TERRAFORM_1_5,
};
pub use folder::copy_of;
pub use go::{go, gofmt};
pub use install::{cache, package};
pub use moto::{Moto, python_tool};
pub use network::{Network, sealed, stdout_of};
pub use provider::{Mirror, Provider, provider};
pub use stack::Stack;
pub use timing::Cost;
pub use validate::{Diagnostic, validate};
