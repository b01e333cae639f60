resource "azurerm_container_app" {
  manual "ingress.custom_domain" {
    on   = "write"
    why  = "It is now read-only."
    next = "Write an azurerm_container_app_custom_domain for each, and import it."
  }

  safe "template.min_replicas" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_container_group" {
  manual "container.gpu" "container.gpu_limit" {
    why  = "Container Instances no longer has GPUs."
    next = "Remove it, and run work that needs a GPU elsewhere. The plan may replace the group."
  }
}

resource "azurerm_container_registry" {
  drop "encryption.enabled" {
    when = old
    why  = "Encryption is now on where there is an encryption block."
    next = "Remove it, and keep the encryption block only where it was true."
  }

  manual "network_rule_set.virtual_network" {
    why  = "Registries no longer take rules for subnets."
    next = "Give these subnets an azurerm_private_endpoint to the registry, and then remove the rule."
  }

  move "retention_policy" {
    to    = "retention_policy_in_days"
    value = one([for it in old : coalesce(it.days, 7) if coalesce(it.enabled, false)])
    next  = "Use retention_policy_in_days, which is unset where the policy is off."
  }

  move "trust_policy" {
    to    = "trust_policy_enabled"
    value = anytrue([for it in old : coalesce(it.enabled, false)])
    back  = [{ enabled = new }]
  }
}

resource "azurerm_kubernetes_cluster" {
  move "default_node_pool.enable_auto_scaling" { to = "default_node_pool.auto_scaling_enabled" }
  move "default_node_pool.enable_host_encryption" { to = "default_node_pool.host_encryption_enabled" }
  move "default_node_pool.enable_node_public_ip" { to = "default_node_pool.node_public_ip_enabled" }

  drop "default_node_pool.custom_ca_trust_enabled" {
    when = !old
    why  = "It was a preview feature, and the provider now uses only the stable API."
    next = "Remove it. To keep the feature, manage it with the AzAPI provider."
  }

  manual "default_node_pool.message_of_the_day" {
    why  = "It was a preview feature, and the provider now uses only the stable API."
    next = "Remove it. To keep the feature, manage it with the AzAPI provider."
  }

  pin "default_node_pool.kubelet_config.cpu_cfs_quota_enabled" {
    value = false
    why   = "The default was false, and is now true."
  }

  move "api_server_authorized_ip_ranges" {
    to        = "api_server_access_profile.authorized_ip_ranges"
    exclusive = true
  }

  move "automatic_channel_upgrade" { to = "automatic_upgrade_channel" }
  move "node_os_channel_upgrade" { to = "node_os_upgrade_channel" }
  move "network_profile.ebpf_data_plane" { to = "network_profile.network_data_plane" }

  note "node_os_upgrade_channel" {
    on   = "unset"
    when = self.node_os_channel_upgrade == null
    why  = "The default is now NodeImage, which reimages the nodes every week."
    next = "To upgrade them yourself, set node_os_upgrade_channel = \"None\"."
  }

  move "web_app_routing.dns_zone_id" {
    to    = "web_app_routing.dns_zone_ids"
    value = old == "" ? [] : [old]
    back  = join("", new)
  }

  drop "enable_pod_security_policy" {
    why = "AKS has no pod security policies, and only false was taken."
  }

  drop "public_network_access_enabled" {
    when = old
    why  = "The API ignores it. Access is limited by private_cluster_enabled and api_server_access_profile."
    next = "Limit access with private_cluster_enabled or api_server_access_profile, and remove it."
  }

  move "api_server_access_profile.vnet_integration_enabled" {
    to = "api_server_access_profile.virtual_network_integration_enabled"
  }

  drop "azure_active_directory_role_based_access_control.managed" {
    when = old
    why  = "The integration with Entra ID is now always managed."
    next = "Migrate the cluster to the managed integration while still on azurerm 3, and remove it."
  }

  manual "azure_active_directory_role_based_access_control.client_app_id" "azure_active_directory_role_based_access_control.server_app_id" "azure_active_directory_role_based_access_control.server_app_secret" {
    why  = "AKS has retired the integration that needed your own applications."
    next = "While still on azurerm 3, set managed = true in their place, and apply."
  }

  drop "default_node_pool.node_taints" {
    why = "The default pool cannot be tainted, and only an empty list was taken."
  }

  drop "network_profile.docker_bridge_cidr" {
    why  = "AKS no longer runs Docker."
    next = "Remove the read: the API no longer returns it."
  }

  drop "storage_profile.disk_driver_version" {
    when = old == "v1"
    why  = "It was a preview feature, and the provider now uses only the stable API."
    next = "Remove it. To keep the feature, manage it with the AzAPI provider."
  }

  drop "workload_autoscaler_profile.vertical_pod_autoscaler_controlled_values" "workload_autoscaler_profile.vertical_pod_autoscaler_update_mode" {
    why  = "The API no longer returns it."
    next = "Remove the read."
  }

  pin "azure_active_directory_role_based_access_control.admin_group_object_ids" {
    when  = !written(parent.tenant_id)
    value = []
    why   = "The block now needs this or tenant_id. An empty list names no group, as before."
  }

  manual "service_mesh_profile.revisions" {
    on   = "unset"
    why  = "It is now required."
    next = "List the Istio revisions that the cluster runs, as `az aks show` gives them."
  }

  manual "windows_profile.admin_password" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the password that the cluster has."
  }

  pin "auto_scaler_profile.skip_nodes_with_local_storage" {
    value = true
    why   = "The default was true, and is now false."
  }

  pin "image_cleaner_interval_hours" {
    value = 48
    why   = "The default was 48, and now there is none. The state holds it even where the cleaner is off."
  }

  safe "api_server_access_profile.authorized_ip_ranges" {
    why = "Unset, it only mirrored api_server_authorized_ip_ranges."
  }

  safe "network_profile.load_balancer_profile.outbound_ip_address_ids" "network_profile.load_balancer_profile.outbound_ip_prefix_ids" {
    why = "The API fills in nothing here."
  }

  manual "default_node_pool.os_sku" {
    on     = "write"
    when   = contains(["CBLMariner", "Mariner"], old)
    why    = "Mariner is now called AzureLinux, and a change from the old name rebuilds every node of the pool."
    next   = "Pass AzureLinux. If the plan then changes it, add it to ignore_changes, or move the work to a new pool."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v4.74.0/internal/services/containers"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" {
  move "enable_auto_scaling" { to = "auto_scaling_enabled" }
  move "enable_host_encryption" { to = "host_encryption_enabled" }
  move "enable_node_public_ip" { to = "node_public_ip_enabled" }

  drop "custom_ca_trust_enabled" {
    when = !old
    why  = "It was a preview feature, and the provider now uses only the stable API."
    next = "Remove it. To keep the feature, manage it with the AzAPI provider."
  }

  manual "message_of_the_day" {
    why  = "It was a preview feature, and the provider now uses only the stable API."
    next = "Remove it. To keep the feature, manage it with the AzAPI provider."
  }

  pin "kubelet_config.cpu_cfs_quota_enabled" {
    value = false
    why   = "The default was false, and is now true."
  }

  manual "os_sku" {
    on     = "write"
    when   = contains(["CBLMariner", "Mariner"], old)
    why    = "Mariner is now called AzureLinux, and a change from the old name replaces the pool."
    next   = "Pass AzureLinux. If the plan then changes it, add it to ignore_changes, or move the work to a new pool."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v4.74.0/internal/services/containers"
  }
}

data "azurerm_kubernetes_cluster" {
  move "agent_pool_profile.enable_auto_scaling" { to = "agent_pool_profile.auto_scaling_enabled" }
  move "agent_pool_profile.enable_node_public_ip" { to = "agent_pool_profile.node_public_ip_enabled" }

  drop "azure_active_directory_role_based_access_control.client_app_id" "azure_active_directory_role_based_access_control.managed" "azure_active_directory_role_based_access_control.server_app_id" {
    why  = "The integration with Entra ID is now always managed."
    next = "Remove the read."
  }

  drop "storage_profile.disk_driver_version" {
    why  = "It was a preview feature, and the provider now uses only the stable API."
    next = "Remove the read."
  }
}

data "azurerm_kubernetes_cluster_node_pool" {
  move "enable_auto_scaling" { to = "auto_scaling_enabled" }
  move "enable_node_public_ip" { to = "node_public_ip_enabled" }
}
