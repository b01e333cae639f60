# Values whose capitals now matter. They come from the provider's validators, asked at both versions.

resource "azurerm_container_group" {
  convert "container.liveness_probe.http_get.scheme" "container.readiness_probe.http_get.scheme" {
    when  = anytrue([for name in ["http", "https"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["http", "https"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_iothub_dps" {
  convert "ip_filter_rule.target" {
    when  = anytrue([for name in ["all", "serviceApi", "deviceApi"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["all", "serviceApi", "deviceApi"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_kubernetes_cluster" {
  convert "network_profile.network_plugin_mode" {
    when  = anytrue([for name in ["overlay"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["overlay"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_log_analytics_linked_storage_account" {
  convert "data_source_type" {
    when  = anytrue([for name in ["CustomLogs", "AzureWatson", "Query", "Alerts", "Ingestion"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["CustomLogs", "AzureWatson", "Query", "Alerts", "Ingestion"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_netapp_volume" {
  convert "security_style" {
    when  = anytrue([for name in ["ntfs", "unix"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ntfs", "unix"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_netapp_volume_group_sap_hana" {
  convert "volume.security_style" {
    when  = anytrue([for name in ["unix"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["unix"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_redis_cache" {
  convert "family" {
    when  = anytrue([for name in ["C", "P"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["C", "P"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_security_center_setting" {
  convert "setting_name" {
    when  = anytrue([for name in ["Sentinel"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Sentinel"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}
