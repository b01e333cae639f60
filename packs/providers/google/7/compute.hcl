resource "google_compute_disk" {
  sensitive "source_image_encryption_key.raw_key" "source_snapshot_encryption_key.raw_key" {
    since = "7.31.0"
    why   = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "google_compute_region_disk" {
  sensitive "source_snapshot_encryption_key.raw_key" {
    since = "7.31.0"
    why   = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "google_compute_subnetwork" {
  drop "enable_flow_logs" {
    when = !old || self.log_config != null
    why  = "Flow logs are now on exactly when there is a log_config block."
    next = "Where it is true, write a log_config block with the subnetwork's present settings, and remove this argument. In a read, test for that block."
  }
}

resource "google_gke_hub_feature_membership" {
  drop "configmanagement.binauthz" {
    why  = "Config Management no longer sets up Binary Authorization."
    next = "Remove the read."
  }
}

resource "google_gkeonprem_vmware_node_pool" {
  safe "on_prem_version" {
    why = "It was read-only, and can now be set."
  }
}

resource "google_network_services_lb_traffic_extension" {
  manual "load_balancing_scheme" {
    on   = "unset"
    why  = "It is now required, as the API always had it."
    next = "Set it to the scheme of the forwarding rules: INTERNAL_MANAGED or EXTERNAL_MANAGED."
  }
}
