resource "google_container_cluster" {
  pin "enable_shielded_nodes" {
    when   = self.enable_autopilot != true
    value  = false
    ignore = true
    why    = "Unset, it kept what the cluster had. Now it is true, and turning it on recreates every node."
    next   = "Unless this is an Autopilot cluster, set it to the value that `terraform state show` gives."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v3.90.0/google"
  }

  move "instance_group_urls" {
    to   = "node_pool.managed_instance_group_urls"
    back = flatten(self.node_pool[*].managed_instance_group_urls)
  }

  drop "master_auth.username" "master_auth.password" {
    when = old == ""
    why  = "GKE 1.19 removed basic authentication."
    next = "Authenticate with a token, such as the access_token of the google_client_config data source, and remove the user name and the password."
  }

  convert "master_auth" {
    when  = old.client_certificate_config == null && (old.username == null || old.username == "") && (old.password == null || old.password == "")
    value = null
    why   = "The block only turned basic authentication off, which GKE no longer has. Its results can still be read."
    next  = "Remove the block, unless it sets client_certificate_config."
  }

  manual "master_auth.client_certificate_config" {
    on   = "unset"
    why  = "A master_auth block now requires it."
    next = "Remove the master_auth block. Its results can still be read, and another value than the present one would replace the cluster."
  }

  move "workload_identity_config.identity_namespace" { to = "workload_identity_config.workload_pool" }

  drop "pod_security_policy_config" {
    except = ["hashicorp/google-beta"]
    why    = "The google provider never sent this block. Only google-beta has it."
    next   = "Read it from a cluster with provider = google-beta."
  }
}

resource "google_container_cluster" "google_container_node_pool" {
  move "**.workload_metadata_config.node_metadata" {
    to    = "**.workload_metadata_config.mode"
    when  = old != "SECURE"
    value = old == "GKE_METADATA_SERVER" ? "GKE_METADATA" : old == "EXPOSE" ? "GCE_METADATA" : "MODE_UNSPECIFIED"
    next  = "Write mode = \"GKE_METADATA\" for GKE_METADATA_SERVER, and \"GCE_METADATA\" for EXPOSE. No mode conceals metadata as SECURE did: move those nodes to Workload Identity."
  }
}

data "google_container_cluster" {
  move "instance_group_urls" {
    to   = "node_pool.managed_instance_group_urls"
    back = flatten(self.node_pool[*].managed_instance_group_urls)
  }

  move "workload_identity_config.identity_namespace" { to = "workload_identity_config.workload_pool" }

  manual "master_auth.username" "master_auth.password" {
    why  = "GKE 1.19 removed basic authentication."
    next = "Authenticate with a token, such as the access_token of the google_client_config data source, and remove the user name and the password."
  }

  manual "**.workload_metadata_config.node_metadata" {
    why  = "The setting is now mode, which has other values."
    next = "Read mode, where GKE_METADATA stands for GKE_METADATA_SERVER and GCE_METADATA for EXPOSE."
  }

  manual "pod_security_policy_config" {
    except = ["hashicorp/google-beta"]
    why    = "Only google-beta shows this now."
    next   = "Set provider = google-beta on the data source."
  }
}
