resource "azurerm_application_insights" {
  safe "daily_data_cap_in_gb" "daily_data_cap_notifications_disabled" {
    why = "Unset, it was created with what is now the default."
  }
}

resource "azurerm_automation_certificate" {
  safe "exportable" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_automation_schedule" {
  manual "monthly_occurrence" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Write one schedule for each."
  }
}

resource "azurerm_automation_software_update_configuration" {
  move "error_meesage" { to = "error_message" }

  drop "operating_system" {
    when = self.linux != null || self.windows != null
    why  = "It follows from the linux or windows block."
    next = "Add a linux or windows block, and remove it."
  }

  move "linux.classification_included" {
    to    = "linux.classifications_included"
    value = split(",", replace(old, " ", ""))
    back  = join(", ", new)
    next  = "Use classifications_included, which is a list."
  }

  move "windows.classification_included" {
    to        = "windows.classifications_included"
    value     = split(",", replace(old, " ", ""))
    back      = join(", ", new)
    exclusive = true
    next      = "Use classifications_included, which is a list."
  }

  manual "linux" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Keep one."
  }

  manual "post_task" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Keep one."
  }

  manual "pre_task" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Keep one."
  }

  manual "schedule" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Keep one."
  }

  manual "schedule.monthly_occurrence" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Keep one."
  }

  manual "schedule" {
    on   = "unset"
    why  = "It is now required."
    next = "Add the block, with its frequency."
  }

  manual "schedule.frequency" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it, such as to Week."
  }

  pin "schedule.is_enabled" {
    value  = false
    why    = "Unset, the schedule was off. Now it is on."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v4.74.0/internal/services/automation"
  }

  note "linux.reboot" "windows.reboot" {
    on     = "unset"
    why    = "The default is now IfRequired."
    next   = "If a plan shows a change to it, write the present value here."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v4.74.0/internal/services/automation"
  }

  safe "schedule.expiry_time_offset_minutes" "schedule.next_run_offset_minutes" "schedule.start_time_offset_minutes" "target.azure_query.tag_filter" {
    why = "The API fills in nothing here."
  }
}

resource "azurerm_consumption_budget_management_group" "azurerm_consumption_budget_resource_group" "azurerm_consumption_budget_subscription" {
  manual "filter.not" {
    why  = "The API no longer takes a negated filter."
    next = "List what the budget should cover in dimension or tag blocks."
  }
}

resource "azurerm_dashboard_grafana" {
  manual "grafana_major_version" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the major version that the workspace runs."
  }
}

resource "azurerm_log_analytics_cluster" {
  pin "size_gb" {
    value = 1000
    why   = "The default was 1000, and is now 100."
  }
}

resource "azurerm_log_analytics_workspace" {
  safe "reservation_capacity_in_gb_per_day" { why = "The API fills in nothing here." }
}

resource "azurerm_managed_application" {
  move "parameters" {
    to        = "parameter_values"
    value     = jsonencode({ for name, value in old : name => { value = tostring(value) } })
    exclusive = true
    next      = "Use parameter_values, which is JSON."
  }
}

resource "azurerm_management_group_policy_assignment" "azurerm_resource_group_policy_assignment" "azurerm_resource_policy_assignment" "azurerm_subscription_policy_assignment" {
  safe "overrides.selectors.kind" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_management_group_policy_remediation" "azurerm_resource_group_policy_remediation" "azurerm_resource_policy_remediation" "azurerm_subscription_policy_remediation" {
  drop "policy_definition_id" {
    why    = "It never reached the API. To remediate one policy of a set, there is policy_definition_reference_id."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.117.1/internal/services/policy"
  }
}

resource "azurerm_management_group_policy_remediation" {
  drop "resource_discovery_mode" {
    when = old == "ExistingNonCompliant"
    why  = "A management group can remediate only what is already known not to comply."
    next = "Remove it, or remediate each subscription by itself."
  }
}

resource "azurerm_monitor_aad_diagnostic_setting" {
  move "log" {
    to    = "enabled_log"
    value = [for it in old : { category = it.category, retention_policy = it.retention_policy } if coalesce(it.enabled, true)]
    why   = "Only the logs that are on are now listed, in enabled_log."
    next  = "Use enabled_log."
  }
}

resource "azurerm_monitor_diagnostic_setting" {
  move "log" {
    to = "enabled_log"
    value = [
      for it in old : {
        category         = it.category
        category_group   = it.category_group
        retention_policy = it.retention_policy
      } if coalesce(it.enabled, true)
    ]
    exclusive = true
    why       = "Only the logs that are on are now listed, in enabled_log."
    next      = "Use enabled_log."
  }
}

resource "azurerm_monitor_action_group" {
  move "event_hub_receiver.event_hub_id" {
    to    = "event_hub_receiver.event_hub_name"
    value = split("/", old)[10]
    next  = "Set event_hub_name, event_hub_namespace and, for another subscription, subscription_id."
  }

  move "event_hub_receiver.event_hub_id" {
    to    = "event_hub_receiver.event_hub_namespace"
    value = split("/", old)[8]
    next  = "Set event_hub_name, event_hub_namespace and, for another subscription, subscription_id."
  }

  move "event_hub_receiver.event_hub_id" {
    to    = "event_hub_receiver.subscription_id"
    value = split("/", old)[2]
    next  = "Set event_hub_name, event_hub_namespace and, for another subscription, subscription_id."
  }
}

data "azurerm_monitor_action_group" {
  manual "event_hub_receiver.event_hub_id" {
    why  = "The hub is now given by its names."
    next = "Read event_hub_name and event_hub_namespace."
  }
}

resource "azurerm_monitor_activity_log_alert" {
  pin "location" {
    value = "global"
    why   = "It is now required. Every alert was global."
  }
}

resource "azurerm_monitor_data_collection_rule" {
  pin "data_sources.syslog.streams" {
    value = ["Microsoft-Syslog"]
    why   = "It is now required. Unset, the provider sent Microsoft-Syslog."
  }
}

data "azurerm_monitor_diagnostic_categories" {
  move "logs" { to = "log_category_types" }
}

resource "azurerm_monitor_scheduled_query_rules_alert_v2" {
  manual "evaluation_frequency" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to how often the rule runs, such as PT5M."
  }
}
