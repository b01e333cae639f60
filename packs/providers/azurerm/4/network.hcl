resource "azurerm_application_gateway" {
  safe "rewrite_rule_set.rewrite_rule.url.components" { why = "The API fills in nothing here." }

  note "ssl_policy" {
    on   = "unset"
    why  = "Azure's default policy is now AppGwSslPolicy20220101, which needs TLS 1.2."
    next = "Name a policy here if older clients must connect."
  }
}

resource "azurerm_dns_zone" {
  drop "soa_record.host_name" {
    why = "It is now read-only. Azure chooses it, and it cannot be changed."
  }
}

resource "azurerm_express_route_port" {
  safe "billing_type" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_firewall_policy" {
  note "sku" {
    on   = "unset"
    why  = "Unset, it kept the value that the API had. Now it has a default."
    next = "If a plan changes it, or replaces the resource for it, write the present value here."
  }
}

resource "azurerm_lb" "azurerm_public_ip" {
  pin "sku" {
    value = "Basic"
    why   = "The default was Basic, and is now Standard. A change replaces the resource."
  }
}

resource "azurerm_lb" {
  safe "frontend_ip_configuration.public_ip_address_id" "frontend_ip_configuration.subnet_id" {
    why = "The API fills in nothing here."
  }
}

resource "azurerm_lb_nat_rule" {
  safe "idle_timeout_in_minutes" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_lb_probe" {
  safe "protocol" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_lb_rule" {
  safe "idle_timeout_in_minutes" "load_distribution" {
    why = "Unset, it was created with what is now the default."
  }

  safe "probe_id" { why = "The API fills in nothing here." }
}

resource "azurerm_local_network_gateway" {
  safe "bgp_settings.peer_weight" { why = "The API fills in nothing here." }
}

resource "azurerm_network_connection_monitor" {
  note "output_workspace_resource_ids" {
    on   = "unset"
    why  = "Unset, it no longer keeps the value that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }

  safe "endpoint.target_resource_id" { why = "The API fills in nothing here." }
}

resource "azurerm_network_interface" {
  move "enable_accelerated_networking" { to = "accelerated_networking_enabled" }
  move "enable_ip_forwarding" { to = "ip_forwarding_enabled" }
}

data "azurerm_network_interface" {
  move "enable_accelerated_networking" { to = "accelerated_networking_enabled" }
  move "enable_ip_forwarding" { to = "ip_forwarding_enabled" }
}

resource "azurerm_network_interface" {
  safe "dns_servers" "internal_dns_name_label" { why = "The API fills in nothing here." }
}

resource "azurerm_network_watcher_flow_log" {
  safe "version" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_private_dns_resolver_inbound_endpoint" {
  manual "ip_configurations" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Write one endpoint for each."
  }
}

resource "azurerm_route_table" {
  move "disable_bgp_route_propagation" {
    to    = "bgp_route_propagation_enabled"
    value = !old
    back  = !new
  }
}

resource "azurerm_subnet" {
  move "enforce_private_link_endpoint_network_policies" {
    to        = "private_endpoint_network_policies"
    value     = old ? "Disabled" : "Enabled"
    back      = new == "Disabled"
    exclusive = true
  }

  move "enforce_private_link_service_network_policies" {
    to        = "private_link_service_network_policies_enabled"
    value     = !old
    back      = !new
    exclusive = true
  }

  move "private_endpoint_network_policies_enabled" {
    to        = "private_endpoint_network_policies"
    value     = old ? "Enabled" : "Disabled"
    back      = new == "Enabled"
    exclusive = true
  }
}

data "azurerm_subnet" {
  move "enforce_private_link_endpoint_network_policies" {
    to   = "private_endpoint_network_policies"
    back = new == "Disabled"
  }

  move "enforce_private_link_service_network_policies" {
    to   = "private_link_service_network_policies_enabled"
    back = !new
  }

  move "private_endpoint_network_policies_enabled" {
    to   = "private_endpoint_network_policies"
    back = new == "Enabled"
  }
}

resource "azurerm_subnet" {
  pin "private_endpoint_network_policies" {
    value = "Enabled"
    why   = "Unset, a subnet was created with Enabled. Now the default is Disabled."
  }

  safe "private_link_service_network_policies_enabled" {
    why = "Unset, it was created with what is now the default."
  }
}

resource "azurerm_traffic_manager_azure_endpoint" "azurerm_traffic_manager_external_endpoint" "azurerm_traffic_manager_nested_endpoint" {
  safe "weight" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_traffic_manager_profile" {
  safe "profile_status" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_virtual_network" {
  move "subnet.address_prefix" {
    to    = "subnet.address_prefixes"
    value = [old]
    back  = new[0]
  }

  note "subnet" {
    why  = "A subnet block now also manages the subnet's route table, service endpoints, delegation and network policies."
    next = "State here any of those that were set elsewhere, or the plan takes them away."
  }
}

resource "azurerm_vpn_gateway" {
  note "routing_preference" {
    on   = "unset"
    why  = "Unset, it kept the value that the API had. Now it has a default."
    next = "If a plan changes it, or replaces the resource for it, write the present value here."
  }
}

resource "azurerm_vpn_gateway_nat_rule" {
  move "external_address_space_mappings" {
    to    = "external_mapping"
    value = [for space in old : { address_space = space }]
    back  = new[*].address_space
  }

  move "internal_address_space_mappings" {
    to    = "internal_mapping"
    value = [for space in old : { address_space = space }]
    back  = new[*].address_space
  }

  drop "resource_group_name" { why = "It follows from vpn_gateway_id." }
}

resource "azurerm_web_application_firewall_policy" {
  move "managed_rules.managed_rule_set.rule_group_override.disabled_rules" {
    to    = "managed_rules.managed_rule_set.rule_group_override.rule"
    value = [for id in old : { id = id, enabled = false }]
    back  = [for it in new : it.id if !it.enabled]
  }
}
