resource "azurerm_container_registry" {
  move "georeplication_locations" {
    to        = "georeplications"
    value     = [for location in old : { location = location }]
    back      = toset(new[*].location)
    exclusive = true
  }

  safe "georeplications.*" { why = "What is required, and each default, is as before." }

  manual "sku" {
    on   = "unset"
    why  = "It is now required, and its default, Classic, is retired."
    next = "Set it to the tier that the registry has: Basic, Standard or Premium."
  }
}

resource "azurerm_container_registry" {
  drop "storage_account_id" {
    why  = "Only Classic registries, which are retired, used it."
    next = "Remove the read: the API no longer returns it."
  }
}

data "azurerm_container_registry" {
  drop "storage_account_id" {
    why  = "Only Classic registries, which are retired, used it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_kubernetes_cluster" {
  move "private_link_enabled" {
    to        = "private_cluster_enabled"
    exclusive = true
  }

  move "addon_profile.azure_policy.enabled" { to = "azure_policy_enabled" }
  move "addon_profile.open_service_mesh.enabled" { to = "open_service_mesh_enabled" }
  move "addon_profile.http_application_routing.enabled" { to = "http_application_routing_enabled" }

  move "addon_profile.http_application_routing.http_application_routing_zone_name" {
    to = "http_application_routing_zone_name"
  }

  drop "addon_profile.kube_dashboard" {
    why  = "AKS has had no dashboard add-on since Kubernetes 1.19."
    next = "Remove the read: the API no longer returns it."
  }

  move "role_based_access_control.enabled" { to = "role_based_access_control_enabled" }

  move "role_based_access_control.azure_active_directory" {
    to = "azure_active_directory_role_based_access_control"
  }
}

data "azurerm_kubernetes_cluster" {
  move "private_link_enabled" {
    to        = "private_cluster_enabled"
    exclusive = true
  }

  move "addon_profile.azure_policy.enabled" { to = "azure_policy_enabled" }
  move "addon_profile.open_service_mesh.enabled" { to = "open_service_mesh_enabled" }
  move "addon_profile.http_application_routing.enabled" { to = "http_application_routing_enabled" }

  move "addon_profile.http_application_routing.http_application_routing_zone_name" {
    to = "http_application_routing_zone_name"
  }

  drop "addon_profile.kube_dashboard" {
    why  = "AKS has had no dashboard add-on since Kubernetes 1.19."
    next = "Remove the read: the API no longer returns it."
  }

  move "role_based_access_control.enabled" { to = "role_based_access_control_enabled" }

  move "role_based_access_control.azure_active_directory" {
    to = "azure_active_directory_role_based_access_control"
  }
}

resource "azurerm_kubernetes_cluster" {
  move "addon_profile.aci_connector_linux" {
    to = "aci_connector_linux"
    value = old.enabled ? {
      subnet_name = old.subnet_name
    } : null
    back = new
    why  = "The add-on is now on where there is a aci_connector_linux block."
  }

  move "addon_profile.azure_keyvault_secrets_provider" {
    to = "key_vault_secrets_provider"
    value = old.enabled ? {
      secret_rotation_enabled  = old.secret_rotation_enabled
      secret_rotation_interval = old.secret_rotation_interval
    } : null
    back = new
    why  = "The add-on is now on where there is a key_vault_secrets_provider block."
  }

  move "addon_profile.ingress_application_gateway" {
    to = "ingress_application_gateway"
    value = old.enabled ? {
      gateway_id   = old.gateway_id
      gateway_name = old.gateway_name
      subnet_cidr  = old.subnet_cidr
      subnet_id    = old.subnet_id
    } : null
    back = new
    why  = "The add-on is now on where there is a ingress_application_gateway block."
  }

  move "addon_profile.oms_agent" {
    to = "oms_agent"
    value = old.enabled ? {
      log_analytics_workspace_id = old.log_analytics_workspace_id
    } : null
    back = new
    why  = "The add-on is now on where there is a oms_agent block."
  }

  move "default_node_pool.availability_zones" { to = "default_node_pool.zones" }

  move "identity.user_assigned_identity_id" {
    to    = "identity.identity_ids"
    value = [old]
    back  = try(join("", new), "")
  }

  safe "auto_scaler_profile.expander" "azure_policy_enabled" "http_application_routing_enabled" "open_service_mesh_enabled" "private_cluster_enabled" "role_based_access_control_enabled" {
    why = "With neither this nor its older form set, a cluster had what is now the default."
  }

  convert "sku_tier" {
    when  = old == "Paid"
    value = "Standard"
    since = "3.51.0"
    why   = "The Paid tier is now called Standard."
    next  = "Pass Standard for Paid."
  }
}

data "azurerm_kubernetes_cluster" {
  move "addon_profile.azure_keyvault_secrets_provider" { to = "key_vault_secrets_provider" }

  manual "addon_profile.azure_keyvault_secrets_provider.enabled" {
    on   = "read"
    why  = "The add-on is now on where its block is there."
    next = "Read `length(key_vault_secrets_provider) > 0`."
  }

  move "addon_profile.ingress_application_gateway" { to = "ingress_application_gateway" }

  manual "addon_profile.ingress_application_gateway.enabled" {
    on   = "read"
    why  = "The add-on is now on where its block is there."
    next = "Read `length(ingress_application_gateway) > 0`."
  }

  move "addon_profile.oms_agent" { to = "oms_agent" }

  manual "addon_profile.oms_agent.enabled" {
    on   = "read"
    why  = "The add-on is now on where its block is there."
    next = "Read `length(oms_agent) > 0`."
  }

  move "agent_pool_profile.availability_zones" { to = "agent_pool_profile.zones" }

  move "identity.user_assigned_identity_id" {
    to    = "identity.identity_ids"
    value = [old]
    back  = try(join("", new), "")
  }
}

resource "azurerm_kubernetes_cluster_node_pool" {
  move "availability_zones" { to = "zones" }
}

data "azurerm_kubernetes_cluster_node_pool" {
  move "availability_zones" { to = "zones" }
}
