resource "google_container_cluster" {
  pin "deletion_protection" {
    value = false
    why   = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
  }

  note "networking_mode" {
    on   = "unset"
    when = self.ip_allocation_policy == null && self.enable_autopilot != true
    why  = "A new cluster is now VPC-native by default. One that exists stays as it is."
    next = "To go on making clusters with routes, set networking_mode = \"ROUTES\"."
  }

  move "enable_binary_authorization" {
    to        = "binary_authorization.enabled"
    back      = anytrue(self.binary_authorization[*].enabled)
    exclusive = true
  }

  pin "node_pool.management.auto_repair" "node_pool.management.auto_upgrade" {
    value = false
    why   = "In a management block, the default is now true."
  }

  manual "monitoring_config.advanced_datapath_observability_config" {
    on    = "write"
    when  = length(old) > 1
    since = "5.17.0"
    why   = "Only one such block is allowed now. The provider read only the first."
    next  = "Keep the first block."
  }
}

resource "google_container_node_pool" {
  pin "management.auto_repair" "management.auto_upgrade" {
    value = false
    why   = "In a management block, the default is now true."
  }
}

resource "google_container_cluster" "google_container_node_pool" {
  safe "**.taint.effect" "**.taint.key" "**.taint.value" {
    why = "The provider always required it, though its schema did not say so."
  }
}

data "google_container_cluster" {
  move "enable_binary_authorization" {
    to   = "binary_authorization.enabled"
    back = anytrue(self.binary_authorization[*].enabled)
  }
}
