resource "azurerm_digital_twins_time_series_database_connection" {
  note "kusto_table_name" {
    on   = "unset"
    why  = "Unset, it kept the value that the API had. Now it has a default."
    next = "If a plan changes it, or replaces the resource for it, write the present value here."
  }
}

resource "azurerm_iotcentral_application" {
  note "template" {
    on   = "unset"
    why  = "Unset, it kept the value that the API had. Now it has a default."
    next = "If a plan changes it, or replaces the resource for it, write the present value here."
  }
}

resource "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
  drop "zone_redundant" {
    why  = "Azure now makes a namespace zone-redundant wherever the region has zones."
    next = "Remove the read: the API no longer returns it."
  }
}

data "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
  drop "zone_redundant" {
    why  = "Azure now makes a namespace zone-redundant wherever the region has zones."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
  note "minimum_tls_version" {
    on   = "unset"
    why  = "Unset, it kept what the namespace had. Now the default is 1.2."
    next = "Check that every client speaks TLS 1.2."
  }
}

resource "azurerm_eventhub_namespace" {
  safe "maximum_throughput_units" { why = "The API fills in nothing here." }
}

resource "azurerm_servicebus_namespace" {
  pin "premium_messaging_partitions" {
    value = self.sku == "Premium" ? 1 : null
    why   = "A Premium namespace now has to state its partitions, of which it had one."
  }
}

resource "azurerm_iothub" {
  note "event_hub_partition_count" {
    on   = "unset"
    why  = "Unset, it kept what the hub had. Now the default is 4."
    next = "If a plan shows a change to it, write the present value here."
  }

  safe "event_hub_retention_in_days" "file_upload.default_ttl" "file_upload.lock_duration" "file_upload.sas_ttl" {
    why = "Unset, it was created with what is now the default."
  }

  pin "fallback_route.enabled" {
    value = false
    why   = "Unset in this block, it was created as false. Now the default is true."
  }

  manual "min_tls_version" {
    on     = "unset"
    silent = true
    since  = "4.68.0"
    why    = "The default is now 1.2, and a change replaces the hub."
    next   = "If the plan replaces the hub, add min_tls_version to ignore_changes."
  }
}

resource "azurerm_servicebus_queue" "azurerm_servicebus_subscription" "azurerm_servicebus_topic" {
  move "enable_batched_operations" { to = "batched_operations_enabled" }
}

resource "azurerm_servicebus_queue" "azurerm_servicebus_topic" {
  move "enable_express" { to = "express_enabled" }
  move "enable_partitioning" { to = "partitioning_enabled" }

  safe "duplicate_detection_history_time_window" {
    why = "Unset, it was created with what is now the default."
  }
}

resource "azurerm_servicebus_queue" "azurerm_servicebus_subscription" {
  safe "lock_duration" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_servicebus_subscription" "azurerm_servicebus_topic" {
  note "auto_delete_on_idle" "default_message_ttl" {
    on   = "unset"
    why  = "Unset, it kept what the API had. Now the default is the longest time, which the Basic tier does not allow."
    next = "If a plan shows a change to it, write the present value here."
  }
}
