//! What old code left unsaid about its providers: who publishes them, and which releases it ran on.

use underpin_interface::{Catalog, Source, Version};

/// The releases of a provider that matter to code from 0.11.
pub(super) struct Era {
    /// The first that a later engine can start.
    pub first_current: Version,
    /// The last major that 0.11 could start, which `init` chose where nothing bounded it.
    pub last_major: u32,
}

impl Era {
    pub fn of(source: &Source) -> Option<Self> {
        let (major, minor, last_major) = match source.name() {
            "aws" => (2, 7, 2),
            "azurerm" => (1, 27, 2),
            "google" | "google-beta" => (2, 5, 2),
            "kubernetes" => (1, 7, 1),
            "helm" => (0, 10, 1),
            "null" | "random" | "template" => (2, 1, 2),
            "tls" => (2, 0, 2),
            "archive" | "local" => (1, 2, 1),
            "external" | "http" => (1, 1, 1),
            _ => return None,
        };
        Some(Self {
            first_current: Version::new(major, minor, 0),
            last_major,
        })
    }

    pub fn end(&self) -> Version {
        Version::new(self.last_major + 1, 0, 0)
    }
}

/// The address of a provider that the code names with one word. `None` if it is not known.
pub(super) fn address(implied: &Source, catalog: &Catalog) -> Option<String> {
    let name = implied.name();
    let namespace = match name {
        "ad" | "azuread" | "azurestack" | "cloudinit" | "consul" | "dns" | "nomad" | "tfe"
        | "time" | "vault" | "vsphere" => "hashicorp",
        _ if Era::of(implied).is_some() || !catalog.versions(implied).is_empty() => "hashicorp",
        "cloudflare" | "datadog" | "digitalocean" | "fastly" | "grafana" | "heroku" | "linode"
        | "newrelic" | "pagerduty" | "scaleway" => name,
        "alicloud" => "aliyun",
        "github" => "integrations",
        "gitlab" => "gitlabhq",
        "hcloud" => "hetznercloud",
        "oci" => "oracle",
        "openstack" => "terraform-provider-openstack",
        "postgresql" => "cyrilgdn",
        _ => {
            let mut added = catalog
                .sources()
                .into_iter()
                .filter(|source| source.name() == name);
            return added
                .next()
                .filter(|_| added.next().is_none())
                .map(|source| source.to_string());
        }
    };
    Some(format!("{namespace}/{name}"))
}
