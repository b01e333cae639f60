resource "google_compute_backend_service" "google_compute_region_backend_service" {
  pin "iap.enabled" {
    value = true
    why   = "It is now required. An iap block used to turn the proxy on."
  }

  pin "outlier_detection.consecutive_errors" "outlier_detection.consecutive_gateway_failure" "outlier_detection.success_rate_minimum_hosts" {
    value = 5
    why   = "It no longer has a default, so an unset value is cleared."
  }

  pin "outlier_detection.enforcing_consecutive_errors" "outlier_detection.enforcing_success_rate" "outlier_detection.success_rate_request_volume" {
    value = 100
    why   = "It no longer has a default, so an unset value is cleared."
  }

  pin "outlier_detection.max_ejection_percent" {
    value = 10
    why   = "It no longer has a default, so an unset value is cleared."
  }

  pin "outlier_detection.success_rate_stdev_factor" {
    value = 1900
    why   = "It no longer has a default, so an unset value is cleared."
  }
}

resource "google_compute_region_backend_service" {
  pin "connection_draining_timeout_sec" {
    value = 0
    why   = "The default is now 300."
  }

  pin "backend.balancing_mode" {
    value = "CONNECTION"
    why   = "The default is now UTILIZATION."
  }
}

resource "google_compute_instance" "google_container_cluster" "google_container_node_pool" {
  note "**.guest_accelerator" {
    when = length(old) == 0
    why  = "An empty list removed every accelerator. With no block, those that are there stay."
    next = "To remove them, write one block with count = 0."
  }
}

resource "google_compute_instance" "google_compute_instance_from_template" "google_container_cluster" "google_container_node_pool" {
  safe "**.guest_accelerator.count" "**.guest_accelerator.type" {
    why = "The provider always required it, though its schema did not say so."
  }
}

resource "google_compute_instance_from_template" {
  note "attached_disk" "guest_accelerator" "network_interface.access_config" "network_interface.alias_ip_range" "scratch_disk" {
    when = length(old) == 0
    why  = "An empty list can no longer override the template. This instance stays as it is, but a new one may get what the template has."
    next = "If it must not, use a template without it."
  }

  manual "service_account" {
    on   = "write"
    when = length(old) != 1
    why  = "It is now at most one block. Without one, a new instance runs as the template's account."
    next = "Keep one block, or use a template with no service account."
  }

  drop "attached_disk.disk_encryption_key_sha256" {
    why = "It is now read-only. A value that was set had no effect."
  }

  sensitive "attached_disk.disk_encryption_key_raw" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }

  safe "attached_disk.source" "network_interface.alias_ip_range.ip_cidr_range" "scratch_disk.interface" "service_account.scopes" {
    why = "The provider always required it, though its schema did not say so."
  }
}

resource "google_compute_managed_ssl_certificate" {
  drop "certificate_id" {
    why = "It is now read-only. A value that was set had no effect."
  }
}

resource "google_compute_node_group" "google_compute_node_template" {
  manual "name" {
    since = "6.41.0"
    on    = "unset"
    why   = "It is now required, as the API always had it."
    next  = "Set it to the name that the object has. Another name replaces it."
  }
}

resource "google_compute_subnetwork" {
  note "secondary_ip_range" {
    when   = length(old) == 0
    silent = true
    why    = "An empty list removed every secondary range. With no block, those that are there stay."
    next   = "To go on removing them, set send_secondary_ip_range_if_empty = true."
  }

  safe "secondary_ip_range.range_name" {
    why = "The provider always required it, though its schema did not say so."
  }
}

resource "google_network_connectivity_spoke" {
  manual "linked_router_appliance_instances.instances.ip_address" "linked_router_appliance_instances.instances.virtual_machine" {
    on    = "unset"
    since = "6.14.0"
    why   = "It is now required."
    next  = "Name each appliance's instance and its internal address."
  }
}

resource "google_network_services_gateway" {
  manual "type" {
    on     = "write"
    when   = old == "TYPE_UNSPECIFIED"
    since  = "6.26.0"
    why    = "This value is now refused."
    next   = "Write OPEN_MESH or SECURE_WEB_GATEWAY, whichever the gateway is."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v6.49.2/google"
  }
}

resource "google_vpc_access_connector" {
  drop "min_throughput" {
    when = self.min_instances != null
    why  = "It may no longer stand beside min_instances, which won over it."
    next = "Pass null for it wherever min_instances is set."
  }

  drop "max_throughput" {
    when = self.max_instances != null
    why  = "It may no longer stand beside max_instances, which won over it."
    next = "Pass null for it wherever max_instances is set."
  }
}
