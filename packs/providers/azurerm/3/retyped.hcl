resource "azurerm_api_management_property" {
  retype "azurerm_api_management_named_value" {
    import = self.id

    safe "value" { why = "It became sensitive, which changes no setting." }
  }
}

resource "azurerm_packet_capture" {
  retype "azurerm_network_packet_capture" { import = self.id }
}

resource "azurerm_security_center_assessment_metadata" {
  retype "azurerm_security_center_assessment_policy" { import = self.id }
}

resource "azurerm_storage_disks_pool" {
  retype "azurerm_disk_pool" {
    import = self.id

    move "availability_zones" { to = "zones" }
  }
}

resource "azurerm_virtual_machine_configuration_policy_assignment" {
  retype "azurerm_policy_virtual_machine_configuration_assignment" {
    import = "${self.virtual_machine_id}/providers/Microsoft.GuestConfiguration/guestConfigurationAssignments/${self.name}"

    drop "configuration.name" { why = "The configuration is named after the assignment." }
  }
}

resource "azurerm_cost_management_export_resource_group" {
  manual {
    why  = "It gives way to azurerm_resource_group_cost_management_export."
    next = "Write one of those, with delivery_info as export_data_storage_location and query as export_data_options. While still on azurerm 2, import it there, and forget this one with `terraform state rm`."
  }
}

resource "azurerm_kusto_database_principal" {
  manual {
    why  = "It gives way to azurerm_kusto_database_principal_assignment."
    next = "Write one of those for the same principal and role. While still on azurerm 2, import it there, and forget this one with `terraform state rm`."
  }
}

resource "azurerm_policy_assignment" {
  manual {
    why  = "It is split into one type for each kind of scope."
    next = "By its scope, write an azurerm_management_group_, subscription_, resource_group_ or resource_policy_assignment, with enforcement_mode as enforce. While still on azurerm 2, import it there, and forget this one with `terraform state rm`."
  }
}

resource "azurerm_policy_remediation" {
  manual {
    why  = "It is split into one type for each kind of scope."
    next = "While still on azurerm 2, delete this block and forget it with `terraform state rm`. On azurerm 3, import it as an azurerm_management_group_, subscription_, resource_group_ or resource_policy_remediation, by its scope."
  }
}

resource "azurerm_traffic_manager_endpoint" {
  manual {
    why  = "It is split into one type for each kind of endpoint."
    next = "By its type, write an azurerm_traffic_manager_azure_endpoint, external_endpoint or nested_endpoint, with profile_id and enabled. While still on azurerm 2, import it there, and forget this one with `terraform state rm`."
  }
}
