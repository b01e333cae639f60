resource "azurerm_attestation_provider" {
  manual "policy" {
    why  = "Each kind of policy is now an argument."
    next = "Put its data in open_enclave_policy_base64, sgx_enclave_policy_base64 or tpm_policy_base64, by its environment_type."
  }
}

resource "azurerm_security_center_contact" {
  pin "name" {
    value = "default1"
    why   = "It is now required. The default was default1."
  }
}

resource "azurerm_sentinel_alert_rule_ms_security_incident" {
  safe "display_name_filter" { why = "The API fills in nothing here." }
}

resource "azurerm_sentinel_alert_rule_nrt" {
  manual "event_grouping" {
    on   = "unset"
    why  = "It is now required."
    next = "Add the block, with the aggregation_method that the rule has."
  }
}

resource "azurerm_sentinel_alert_rule_scheduled" {
  move "incident_configuration" { to = "incident" }
  move "incident_configuration.create_incident" { to = "incident.create_incident_enabled" }

  move "incident_configuration.grouping.group_by_alert_details" {
    to = "incident.grouping.by_alert_details"
  }

  move "incident_configuration.grouping.group_by_custom_details" {
    to = "incident.grouping.by_custom_details"
  }

  move "incident_configuration.grouping.group_by_entities" { to = "incident.grouping.by_entities" }
}

resource "azurerm_sentinel_automation_rule" {
  manual "condition" {
    why  = "Conditions are now JSON."
    next = "Copy condition_json from the state, and remove these blocks."
  }

  safe "condition_json" { why = "Unset, it only mirrored condition." }
}

resource "azurerm_sentinel_data_connector_microsoft_threat_intelligence" {
  manual "bing_safety_phishing_url_lookback_date" {
    why  = "The feed is retired."
    next = "Remove it, and set microsoft_emerging_threat_feed_lookback_date."
  }

  manual "microsoft_emerging_threat_feed_lookback_date" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the date from which indicators are taken."
  }
}

resource "azurerm_sentinel_log_analytics_workspace_onboarding" {
  move "workspace_name" {
    when      = try(owner(old, "azurerm_log_analytics_workspace.name", "data.azurerm_log_analytics_workspace.name").name != null, false)
    to        = "workspace_id"
    value     = owner(old, "azurerm_log_analytics_workspace.name", "data.azurerm_log_analytics_workspace.name").id
    exclusive = true
    why       = "The parent is now given by its id, in workspace_id."
    next      = "Set workspace_id to the id of what workspace_name names, and remove resource_group_name."
  }

  move "workspace_name" {
    when      = !try(owner(old, "azurerm_log_analytics_workspace.name", "data.azurerm_log_analytics_workspace.name").name != null, false)
    to        = "workspace_id"
    value     = "${owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").id}/providers/Microsoft.OperationalInsights/workspaces/${old}"
    exclusive = true
    why       = "The parent is now given by its id, in workspace_id."
    next      = "Set workspace_id to the id of what workspace_name names, and remove resource_group_name."
  }

  drop "resource_group_name" {
    when = (
      self.workspace_name == null
      || try(owner(self.workspace_name, "azurerm_log_analytics_workspace.name", "data.azurerm_log_analytics_workspace.name").name != null, false)
      || try(owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").name != null, false)
    )
    why  = "It now follows from workspace_id."
    next = "Set workspace_id to the id of what workspace_name names, and remove resource_group_name."
  }
}
