resource "azurerm_dashboard" {
  retype "azurerm_portal_dashboard" {
    import = self.id
    next   = "Set dashboard_properties to the JSON that the dashboard has, and run the upgrade again."
  }
}

resource "azurerm_data_factory_integration_runtime_managed" {
  retype "azurerm_data_factory_integration_runtime_azure_ssis" { import = self.id }
}

resource "azurerm_security_center_server_vulnerability_assessment" {
  retype "azurerm_security_center_server_vulnerability_assessment_virtual_machine" {
    import = "${self.virtual_machine_id}/providers/Microsoft.Security/serverVulnerabilityAssessments/Default"
    next   = "The new type is only for virtual machines."

    manual "hybrid_machine_id" {
      why  = "No type assesses a hybrid machine any more."
      next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
    }
  }
}

data "azurerm_hybrid_compute_machine" {
  retype "azurerm_arc_machine" {
    move "ad_fqdn" { to = "active_directory_fqdn" }
    move "agent_configuration" { to = "agent" }
    move "last_status_change" { to = "last_status_change_time" }
    move "os_profile.linux_configuration" { to = "os_profile.linux" }
    move "os_profile.windows_configuration" { to = "os_profile.windows" }
    move "os_profile.linux_configuration.patch_settings" { to = "os_profile.linux.patch" }
    move "os_profile.windows_configuration.patch_settings" { to = "os_profile.windows.patch" }

    manual "error_details" {
      why  = "The new data source does not have it."
      next = "Remove the read."
    }
  }
}

resource "azurerm_template_deployment" {
  manual {
    why  = "It gives way to azurerm_resource_group_template_deployment, which also deletes what it deployed when it is destroyed."
    next = "Write one of those, with template_body as template_content and the parameters as JSON in parameters_content. While still on azurerm 3, import it there, and forget this one with `terraform state rm`."
  }
}

resource "azurerm_monitor_action_rule_action_group" {
  manual {
    why  = "It gives way to azurerm_monitor_alert_processing_rule_action_group."
    next = "Write one of those, with scope as scopes and the same conditions. While still on azurerm 3, import it there, and forget this one with `terraform state rm`."
  }
}

resource "azurerm_monitor_action_rule_suppression" {
  manual {
    why  = "It gives way to azurerm_monitor_alert_processing_rule_suppression."
    next = "Write one of those, with scope as scopes and the same conditions. While still on azurerm 3, import it there, and forget this one with `terraform state rm`."
  }
}

resource "azurerm_cdn_frontdoor_route_disable_link_to_default_domain" {
  manual {
    why  = "It gives way to link_to_default_domain = false on the azurerm_cdn_frontdoor_route."
    next = "Move its settings there. While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_servicebus_namespace_network_rule_set" {
  manual {
    why  = "It gives way to the network_rule_set block of azurerm_servicebus_namespace."
    next = "Move its settings there. While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}
