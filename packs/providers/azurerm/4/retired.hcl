# Services that Azure has shut down, or will.

resource "azurerm_app_service_environment" {
  manual {
    why  = "Versions 1 and 2 of App Service Environment are retired."
    next = "Migrate it in Azure, and import the result as an azurerm_app_service_environment_v3. While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

data "azurerm_app_service_environment" {
  manual {
    why  = "Versions 1 and 2 of App Service Environment are retired."
    next = "Use data.azurerm_app_service_environment_v3."
  }
}

resource "azurerm_mariadb_configuration" "azurerm_mariadb_database" "azurerm_mariadb_firewall_rule" "azurerm_mariadb_server" "azurerm_mariadb_virtual_network_rule" "azurerm_mysql_active_directory_administrator" "azurerm_mysql_configuration" "azurerm_mysql_database" "azurerm_mysql_firewall_rule" "azurerm_mysql_server" "azurerm_mysql_server_key" "azurerm_mysql_virtual_network_rule" {
  manual {
    why  = "Single servers for MySQL and MariaDB are retired."
    next = "Migrate the server in Azure, and import the result as the azurerm_mysql_flexible_* types. While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

data "azurerm_mariadb_server" "azurerm_mysql_server" {
  manual {
    why  = "Single servers for MySQL and MariaDB are retired."
    next = "Use data.azurerm_mysql_flexible_server once the server is migrated."
  }
}

resource "azurerm_monitor_log_profile" {
  manual {
    why  = "Log profiles are retired."
    next = "Export the activity log with an azurerm_monitor_diagnostic_setting on the subscription. While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

data "azurerm_monitor_log_profile" {
  manual {
    why  = "Log profiles are retired."
    next = "Remove this block, and take its values from elsewhere."
  }
}

resource "azurerm_integration_service_environment" {
  manual {
    why  = "Integration service environments are retired."
    next = "Move the workflows to an azurerm_logic_app_standard. While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_databox_edge_order" {
  manual {
    why  = "The API no longer takes orders."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_cosmosdb_notebook_workspace" {
  manual {
    why  = "Cosmos DB's notebook service is being shut down, and the provider has dropped it."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_disk_pool" "azurerm_disk_pool_iscsi_target" "azurerm_disk_pool_iscsi_target_lun" "azurerm_disk_pool_managed_disk_attachment" {
  manual {
    why  = "Azure Disk Pools is being shut down, and the provider has dropped it."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_iot_time_series_insights_access_policy" "azurerm_iot_time_series_insights_event_source_eventhub" "azurerm_iot_time_series_insights_event_source_iothub" "azurerm_iot_time_series_insights_gen2_environment" "azurerm_iot_time_series_insights_reference_data_set" "azurerm_iot_time_series_insights_standard_environment" {
  manual {
    why  = "Time Series Insights is being shut down, and the provider has dropped it."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_lab_service_lab" "azurerm_lab_service_plan" "azurerm_lab_service_schedule" "azurerm_lab_service_user" {
  manual {
    why  = "Azure Lab Services is being shut down, and the provider has dropped it."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_logz_monitor" "azurerm_logz_sub_account" "azurerm_logz_sub_account_tag_rule" "azurerm_logz_tag_rule" {
  manual {
    why  = "The Logz.io service is being shut down, and the provider has dropped it."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_media_asset" "azurerm_media_asset_filter" "azurerm_media_content_key_policy" "azurerm_media_job" "azurerm_media_live_event" "azurerm_media_live_event_output" "azurerm_media_services_account" "azurerm_media_services_account_filter" "azurerm_media_streaming_endpoint" "azurerm_media_streaming_locator" "azurerm_media_streaming_policy" "azurerm_media_transform" {
  manual {
    why  = "Azure Media Services is being shut down, and the provider has dropped it."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_mobile_network" "azurerm_mobile_network_data_network" "azurerm_mobile_network_packet_core_control_plane" "azurerm_mobile_network_packet_core_data_plane" "azurerm_mobile_network_service" "azurerm_mobile_network_sim_group" "azurerm_mobile_network_sim_policy" "azurerm_mobile_network_site" "azurerm_mobile_network_slice" {
  manual {
    since = "4.57.0"
    why   = "Azure Private 5G Core is being shut down, and the provider has dropped it."
    next  = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

data "azurerm_mobile_network" "azurerm_mobile_network_data_network" "azurerm_mobile_network_packet_core_control_plane" "azurerm_mobile_network_packet_core_data_plane" "azurerm_mobile_network_service" "azurerm_mobile_network_sim_group" "azurerm_mobile_network_sim_policy" "azurerm_mobile_network_site" "azurerm_mobile_network_slice" {
  manual {
    since = "4.57.0"
    why   = "Azure Private 5G Core is being shut down, and the provider has dropped it."
    next  = "Remove this block, and take its values from elsewhere."
  }
}

resource "azurerm_spatial_anchors_account" {
  manual {
    since = "4.52.0"
    why   = "Azure Spatial Anchors is being shut down, and the provider has dropped it."
    next  = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

data "azurerm_spatial_anchors_account" {
  manual {
    since = "4.52.0"
    why   = "Azure Spatial Anchors is being shut down, and the provider has dropped it."
    next  = "Remove this block, and take its values from elsewhere."
  }
}

resource "azurerm_video_analyzer" "azurerm_video_analyzer_edge_module" {
  manual {
    why  = "Azure Video Analyzer is being shut down, and the provider has dropped it."
    next = "While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}
