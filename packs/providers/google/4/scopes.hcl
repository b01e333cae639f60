resource "google_compute_instance" "google_compute_instance_from_template" "google_compute_instance_template" {
  convert "service_account.scopes" {
    when  = contains(old, "trace-append") || contains(old, "trace-ro")
    value = [for scope in old : scope == "trace-append" ? "trace" : scope == "trace-ro" ? "https://www.googleapis.com/auth/trace.readonly" : scope]
    why   = "The short names trace-append and trace-ro are gone."
    next  = "Write \"trace\" for trace-append, and \"https://www.googleapis.com/auth/trace.readonly\" for trace-ro."
  }
}

resource "google_container_cluster" "google_container_node_pool" {
  convert "**.node_config.oauth_scopes" {
    when  = contains(old, "trace-append") || contains(old, "trace-ro")
    value = [for scope in old : scope == "trace-append" ? "trace" : scope == "trace-ro" ? "https://www.googleapis.com/auth/trace.readonly" : scope]
    why   = "The short names trace-append and trace-ro are gone."
    next  = "Write \"trace\" for trace-append, and \"https://www.googleapis.com/auth/trace.readonly\" for trace-ro."
  }
}

resource "google_dataproc_cluster" {
  convert "cluster_config.gce_cluster_config.service_account_scopes" {
    when  = contains(old, "trace-append") || contains(old, "trace-ro")
    value = [for scope in old : scope == "trace-append" ? "trace" : scope == "trace-ro" ? "https://www.googleapis.com/auth/trace.readonly" : scope]
    why   = "The short names trace-append and trace-ro are gone."
    next  = "Write \"trace\" for trace-append, and \"https://www.googleapis.com/auth/trace.readonly\" for trace-ro."
  }
}

data "google_service_account_access_token" {
  convert "scopes" {
    when  = contains(old, "trace-append") || contains(old, "trace-ro")
    value = [for scope in old : scope == "trace-append" ? "trace" : scope == "trace-ro" ? "https://www.googleapis.com/auth/trace.readonly" : scope]
    why   = "The short names trace-append and trace-ro are gone."
    next  = "Write \"trace\" for trace-append, and \"https://www.googleapis.com/auth/trace.readonly\" for trace-ro."
  }
}
