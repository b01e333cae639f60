provider {
  move "metadata_url" { to = "metadata_host" }

  drop "skip_credentials_validation" {
    why = "The provider no longer checks the credentials when it starts."
  }

  drop "use_msal" { why = "The provider now always signs in with MSAL." }
  drop "features.network" { why = "The provider no longer has a setting for how it locks networks." }

  note "features.resource_group" {
    on   = "unset"
    why  = "Destroying a resource group now fails while it holds resources that Terraform does not manage."
    next = "To delete them with it, set features.resource_group.prevent_deletion_if_contains_resources = false."
  }
}
