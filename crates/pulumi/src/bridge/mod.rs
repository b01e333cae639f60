//! What Pulumi's Terraform bridge makes of a provider, and of a change to it.

pub(crate) mod names;
