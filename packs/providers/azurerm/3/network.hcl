resource "azurerm_application_gateway" {
  manual "probe.match.status_code" {
    on   = "unset"
    why  = "It is now required."
    next = "List the codes that count as healthy. Azure's default is [\"200-399\"]."
  }

  safe "frontend_ip_configuration.private_ip_address_allocation" "frontend_ip_configuration.public_ip_address_id" "frontend_ip_configuration.subnet_id" {
    why = "The API fills in nothing here but the new default."
  }
}

resource "azurerm_firewall" {
  pin "sku_name" {
    value = self.virtual_hub == null ? "AZFW_VNet" : "AZFW_Hub"
    why   = "It is now required. Azure chose it by whether the firewall is in a hub."
  }

  pin "sku_tier" {
    value = "Standard"
    why   = "It is now required. Azure's default is Standard."
  }

  convert "threat_intel_mode" {
    when  = old == ""
    value = null
    why   = "It no longer takes an empty string."
    next  = "Pass null in place of an empty string."
  }
}

resource "azurerm_firewall_policy" {
  drop "dns.network_rule_fqdn_enabled" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }

  move "identity.user_assigned_identity_ids" { to = "identity.identity_ids" }

  drop "identity.principal_id" "identity.tenant_id" {
    why  = "A policy has only user-assigned identities, so this was empty."
    next = "Read it from the azurerm_user_assigned_identity."
  }
}

resource "azurerm_public_ip" {
  move "availability_zone" {
    to        = "zones"
    value     = old == "No-Zone" ? null : old == "Zone-Redundant" ? ["1", "2", "3"] : [old]
    exclusive = true
    why       = "Zones are now listed in zones."
    next      = "Set or read zones, which lists every zone."
  }

  manual "zones" {
    on     = "unset"
    when   = !written(self.availability_zone) && lower(coalesce(self.sku, "Basic")) == "standard"
    silent = true
    why    = "Unset, this was made zone-redundant. Now it means no zone, and a change of zones replaces it."
    next   = "Set zones to those in the state, usually [\"1\", \"2\", \"3\"]. If it has none, leave it unset."
  }
}

resource "azurerm_public_ip_prefix" {
  move "availability_zone" {
    to        = "zones"
    value     = old == "No-Zone" ? null : old == "Zone-Redundant" ? ["1", "2", "3"] : [old]
    exclusive = true
    why       = "Zones are now listed in zones."
    next      = "Set or read zones, which lists every zone."
  }

  manual "zones" {
    on     = "unset"
    when   = !written(self.availability_zone)
    silent = true
    why    = "Unset, this was made zone-redundant. Now it means no zone, and a change of zones replaces it."
    next   = "Set zones to those in the state, usually [\"1\", \"2\", \"3\"]. If it has none, leave it unset."
  }
}

resource "azurerm_lb" {
  move "frontend_ip_configuration.availability_zone" {
    to    = "frontend_ip_configuration.zones"
    value = old == "No-Zone" ? null : old == "Zone-Redundant" ? ["1", "2", "3"] : [old]
    why   = "Zones are now listed in zones."
    next  = "Set or read zones, which lists every zone."
  }

  manual "frontend_ip_configuration.zones" {
    on     = "unset"
    when   = !written(parent.availability_zone) && written(parent.subnet_id) && lower(coalesce(self.sku, "Basic")) == "standard"
    silent = true
    why    = "Unset, this was made zone-redundant. Now it means no zone, and a change of zones replaces it."
    next   = "Set zones to those in the state, usually [\"1\", \"2\", \"3\"]. If it has none, leave it unset."
  }
}

resource "azurerm_lb_backend_address_pool" "azurerm_lb_outbound_rule" "azurerm_lb_probe" "azurerm_lb_rule" {
  drop "resource_group_name" {
    why  = "It follows from loadbalancer_id."
    next = "Read it from the load balancer."
  }
}

data "azurerm_lb_rule" {
  drop "resource_group_name" {
    why  = "It follows from loadbalancer_id."
    next = "Read it from the load balancer."
  }
}

resource "azurerm_lb_backend_address_pool" {
  manual "backend_address" {
    why  = "It had no effect, and is gone."
    next = "Remove it. To put these addresses in the pool, write an azurerm_lb_backend_address_pool_address for each."
  }
}

resource "azurerm_lb_rule" {
  move "backend_address_pool_id" {
    to        = "backend_address_pool_ids"
    value     = [old]
    back      = one(new)
    exclusive = true
  }

  safe "backend_address_pool_ids" { why = "Unset, it only mirrored backend_address_pool_id." }
}

resource "azurerm_nat_gateway" {
  manual "public_ip_address_ids" {
    why  = "Each is now a resource of its own."
    next = "Write an azurerm_nat_gateway_public_ip_association for each, and import it as \"GATEWAY_ID|PUBLIC_IP_ADDRESS_ID\"."
  }

  manual "public_ip_prefix_ids" {
    why  = "Each is now a resource of its own."
    next = "Write an azurerm_nat_gateway_public_ip_prefix_association for each, and import it as \"GATEWAY_ID|PUBLIC_IP_PREFIX_ID\"."
  }
}

resource "azurerm_network_connection_monitor" {
  manual "auto_start" "destination" "interval_in_seconds" "source" {
    why  = "It belongs to version 1 of the monitor, which is retired."
    next = "Describe the test with endpoint, test_configuration and test_group, and remove this."
  }

  move "endpoint.virtual_machine_id" { to = "endpoint.target_resource_id" }
}

resource "azurerm_network_watcher_flow_log" {
  manual "name" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the name in the state. Another name replaces the flow log."
  }
}

data "azurerm_public_ips" {
  move "attached" {
    to      = "attachment_status"
    value   = old ? "Attached" : "Unattached"
    back    = new == "Attached"
    default = false
  }
}

resource "azurerm_subnet" {
  move "address_prefix" {
    to        = "address_prefixes"
    value     = [old]
    back      = new[0]
    exclusive = true
  }
}

resource "azurerm_bastion_host" {
  manual "ip_configuration" {
    on   = "unset"
    why  = "It is now required."
    next = "Add the block, with the subnet and the public address of the host."
  }
}

resource "azurerm_virtual_hub_connection" {
  drop "hub_to_vitual_network_traffic_allowed" "vitual_network_to_hub_gateways_traffic_allowed" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_virtual_hub_ip" {
  manual "public_ip_address_id" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the id of a Standard public address."
  }
}

resource "azurerm_virtual_network" {
  drop "vm_protection_enabled" {
    why = "The API ignores it. Protection comes from ddos_protection_plan."
  }
}

resource "azurerm_virtual_network_gateway" {
  manual "bgp_settings.peering_address" {
    why  = "Each IP configuration now has its own addresses."
    next = "Read bgp_settings[0].peering_addresses[0].default_addresses. Azure chooses them, so remove a setting."
  }
}

resource "azurerm_virtual_network_peering" {
  safe "allow_forwarded_traffic" "allow_gateway_transit" "use_remote_gateways" {
    why = "Unset, a peering was created with false, which is the new default."
  }
}

resource "azurerm_virtual_wan" {
  drop "allow_vnet_to_vnet_traffic" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_vpn_gateway_connection" {
  move "routing.propagated_route_tables" {
    to        = "routing.propagated_route_table.route_table_ids"
    exclusive = true
  }
}

resource "azurerm_vpn_server_configuration" {
  manual "radius_server" {
    why  = "It gives way to radius, which takes several servers."
    next = "Rename it to radius, and put address and secret, with a score, in a server block inside."
  }
}
