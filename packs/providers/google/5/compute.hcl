resource "google_compute_node_group" {
  move "size" {
    to        = "initial_size"
    back      = self.size
    exclusive = true
    why       = "size is now read-only. A change to initial_size does not resize or replace the group."
  }
}

resource "google_compute_router_nat" {
  pin "enable_endpoint_independent_mapping" {
    value = true
    why   = "The default is now the API's, which is false."
  }
}

resource "google_compute_security_policy" {
  pin "rule.rate_limit_options.enforce_on_key" {
    value = "ALL"
    why   = "It no longer has a default."
  }
}

resource "google_compute_service_attachment" {
  pin "reconcile_connections" {
    value = true
    why   = "The default is now the API's."
  }
}

resource "google_service_networking_connection" {
  note {
    why  = "A destroy now deletes the connection, and fails while a service still uses it. It used to remove only the peering."
    next = "To leave the connection in place on a destroy, set deletion_policy = \"ABANDON\"."
  }
}
