resource "google_container_cluster" {
  move "monitoring_config.advanced_datapath_observability_config.relay_mode" {
    to        = "monitoring_config.advanced_datapath_observability_config.enable_relay"
    when      = old == "DISABLED"
    value     = false
    exclusive = true
    next      = "Set enable_relay = true in its place, and put a load balancer of your own in front of Hubble Relay: GKE no longer makes one."
  }

  pin "monitoring_config.advanced_datapath_observability_config.enable_relay" {
    when  = parent.relay_mode == null
    value = false
    why   = "It is now required, and this was the default."
  }

  manual "cluster_autoscaling.resource_limits.maximum" {
    on    = "unset"
    since = "6.19.0"
    why   = "It is now required."
    next  = "Set the most that the cluster may have of this resource."
  }
}

resource "google_container_cluster" "google_container_node_pool" {
  safe "**.gpu_driver_installation_config" "**.gpu_sharing_config" {
    why = "The provider always took at most one, with all its arguments, though its schema did not say so."
  }
}

data "google_container_cluster" {
  manual "monitoring_config.advanced_datapath_observability_config.relay_mode" {
    why  = "GKE no longer makes a load balancer for Hubble Relay."
    next = "Read enable_relay."
  }
}

resource "google_gke_hub_feature" {
  manual "fleet_default_member_config.**.template_library.installation" {
    on     = "write"
    when   = old == "INSTALATION_UNSPECIFIED"
    since  = "6.13.0"
    why    = "This misspelled value is now refused."
    next   = "Write INSTALLATION_UNSPECIFIED."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v6.49.2/google"
  }
}
