resource "azurerm_backup_policy_file_share" "azurerm_backup_policy_vm" "azurerm_backup_protected_vm" "azurerm_log_analytics_linked_service" "azurerm_log_analytics_storage_insights" "azurerm_netapp_snapshot" {
  drop "tags" {
    why  = "The API keeps no tags for this."
    next = "Remove the read: the API no longer returns it."
  }
}

data "azurerm_backup_policy_file_share" "azurerm_backup_policy_vm" {
  drop "tags" {
    why  = "The API keeps no tags for this."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_consumption_budget_subscription" {
  convert "subscription_id" {
    when  = !startswith(old, "/subscriptions/")
    value = "/subscriptions/${old}"
    why   = "It now takes only a resource id."
    next  = "Pass /subscriptions/ID, such as the id of a data.azurerm_subscription."
  }

  refresh "subscription_id" {
    when   = !startswith(old, "/subscriptions/")
    value  = "/subscriptions/${old}"
    why    = "A read gives the resource id."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.62.1/internal/services/consumption"
  }
}

resource "azurerm_load_test" {
  move "dataplane_uri" { to = "data_plane_uri" }
}

resource "azurerm_log_analytics_linked_service" {
  drop "linked_service_name" { why = "It follows from read_access_id or write_access_id." }

  move "resource_id" {
    to        = "read_access_id"
    exclusive = true
  }

  move "workspace_name" {
    to        = "workspace_id"
    value     = owner(old, "azurerm_log_analytics_workspace.name", "data.azurerm_log_analytics_workspace.name").id
    exclusive = true
    next      = "Set workspace_id to the id of this workspace."
  }
}

resource "azurerm_log_analytics_workspace" {
  move "reservation_capcity_in_gb_per_day" {
    to        = "reservation_capacity_in_gb_per_day"
    exclusive = true
  }
}

resource "azurerm_log_analytics_workspace" {
  drop "portal_url" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

data "azurerm_log_analytics_workspace" {
  drop "portal_url" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_management_group" {
  move "group_id" {
    to        = "name"
    exclusive = true
  }
}

data "azurerm_management_group" {
  move "group_id" {
    to        = "name"
    exclusive = true
  }
}

resource "azurerm_monitor_activity_log_alert" {
  manual "criteria.resource_health" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Join these blocks in one."
  }

  manual "criteria.service_health" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Join these blocks in one."
  }
}

resource "azurerm_monitor_scheduled_query_rules_alert" {
  note "action.custom_webhook_payload" {
    on   = "unset"
    why  = "Unset, it no longer keeps the \"{}\" that the API had."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_policy_definition" "azurerm_policy_set_definition" {
  move "management_group_name" {
    to        = "management_group_id"
    value     = "/providers/Microsoft.Management/managementGroups/${old}"
    back      = trimprefix(new, "/providers/Microsoft.Management/managementGroups/")
    exclusive = true
  }

  convert "management_group_id" {
    when   = !startswith(old, "/")
    value  = "/providers/Microsoft.Management/managementGroups/${old}"
    silent = true
    why    = "It now takes the id of the group, and no longer its name."
    next   = "Pass the id of the management group."
  }

  refresh "management_group_id" {
    when   = !startswith(old, "/")
    value  = "/providers/Microsoft.Management/managementGroups/${old}"
    why    = "A read gives the id of the group."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.62.1/internal/services/policy"
  }
}

resource "azurerm_policy_set_definition" {
  manual "policy_definitions" {
    why  = "It gives way to blocks."
    next = "Write a policy_definition_reference block for each definition in this JSON."
  }

  manual "policy_definition_reference" {
    on   = "unset"
    why  = "It is now required."
    next = "Write one for each definition in policy_definitions."
  }

  move "policy_definition_reference.parameters" {
    to    = "policy_definition_reference.parameter_values"
    value = jsonencode({ for name, value in old : name => { value = tostring(value) } })
    next  = "Use parameter_values, which is JSON."
  }

  safe "policy_definition_reference.parameter_values" { why = "Unset, it only mirrored parameters." }
}

data "azurerm_policy_definition" {
  move "management_group_id" { to = "management_group_name" }
}

resource "azurerm_policy_virtual_machine_configuration_assignment" {
  drop "configuration.name" { why = "The configuration is named after the assignment." }
}
