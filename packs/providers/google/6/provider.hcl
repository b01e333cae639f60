provider {
  note "add_terraform_attribution_label" {
    on   = "unset"
    why  = "New resources now get the label goog-terraform-provisioned. Those that exist do not."
    next = "To turn that off, set add_terraform_attribution_label = false."
  }
}

provider {
  drop "datastore_custom_endpoint" {
    why = "The provider has no resource or data source that calls this service."
  }

  manual "cloud_build_worker_pool_custom_endpoint" {
    since = "6.49.0"
    why   = "Worker pools no longer have an endpoint of their own."
    next  = "Remove it. If the calls must still go there, set cloud_build_custom_endpoint."
  }

  manual "gkehub_feature_custom_endpoint" {
    since = "6.49.0"
    why   = "Fleet features no longer have an endpoint of their own."
    next  = "Remove it. If the calls must still go there, set gke_hub2_custom_endpoint."
  }
}
