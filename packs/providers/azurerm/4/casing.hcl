# Values whose capitals now matter. They come from the provider's validators, asked at both versions.

template "respell" {
  takes = ["names"]

  convert {
    when  = anytrue([for name in names : name != old && lower(name) == lower(old)])
    value = lookup({ for name in names : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_container_group" {
  respell "container.liveness_probe.http_get.scheme" "container.readiness_probe.http_get.scheme" { names = ["http", "https"] }
}

resource "azurerm_iothub_dps" {
  respell "ip_filter_rule.target" { names = ["all", "serviceApi", "deviceApi"] }
}

resource "azurerm_kubernetes_cluster" {
  respell "network_profile.network_plugin_mode" { names = ["overlay"] }
}

resource "azurerm_log_analytics_linked_storage_account" {
  respell "data_source_type" { names = ["CustomLogs", "AzureWatson", "Query", "Alerts", "Ingestion"] }
}

resource "azurerm_netapp_volume" {
  respell "security_style" { names = ["ntfs", "unix"] }
}

resource "azurerm_netapp_volume_group_sap_hana" {
  respell "volume.security_style" { names = ["unix"] }
}

resource "azurerm_redis_cache" {
  respell "family" { names = ["C", "P"] }
}

resource "azurerm_security_center_setting" {
  respell "setting_name" { names = ["Sentinel"] }
}
