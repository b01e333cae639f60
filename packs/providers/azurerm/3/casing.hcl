# Values that were taken in any case. They come from the provider's validators, asked at both versions.

template "respell" {
  takes = ["names"]

  convert {
    when  = anytrue([for name in names : name != old && lower(name) == lower(old)])
    value = lookup({ for name in names : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_analysis_services_server" {
  respell "querypool_connection_mode" { names = ["All", "ReadOnly"] }
}

resource "azurerm_app_service" "azurerm_app_service_slot" {
  respell "identity.type" { names = ["UserAssigned", "SystemAssigned", "SystemAssigned, UserAssigned"] }
  respell "site_config.dotnet_framework_version" { names = ["v2.0", "v4.0", "v5.0", "v6.0"] }
  respell "site_config.java_container" { names = ["JAVA", "JETTY", "TOMCAT"] }
  respell "site_config.managed_pipeline_mode" { names = ["Classic", "Integrated"] }
  respell "site_config.remote_debugging_version" { names = ["VS2017", "VS2019"] }
}

resource "azurerm_app_service_certificate_order" {
  respell "product_type" { names = ["Standard", "WildCard"] }
}

resource "azurerm_application_gateway" {
  respell "backend_http_settings.cookie_based_affinity" { names = ["Enabled", "Disabled"] }
  respell "backend_http_settings.protocol" "http_listener.protocol" "probe.protocol" { names = ["Http", "Https"] }
  respell "frontend_ip_configuration.private_ip_address_allocation" "private_link_configuration.ip_configuration.private_ip_address_allocation" { names = ["Dynamic", "Static"] }
  respell "sku.name" { names = ["Standard_Small", "Standard_Medium", "Standard_Large", "Standard_v2", "WAF_Large", "WAF_Medium", "WAF_v2"] }
  respell "sku.tier" { names = ["Standard", "Standard_v2", "WAF", "WAF_v2"] }
  respell "waf_configuration.firewall_mode" { names = ["Detection", "Prevention"] }
}

resource "azurerm_automation_runbook" {
  respell "runbook_type" { names = ["Graph", "GraphPowerShell", "GraphPowerShellWorkflow", "PowerShell", "PowerShellWorkflow", "Script"] }
}

resource "azurerm_automation_schedule" {
  respell "frequency" { names = ["Day", "Hour", "Month", "OneTime", "Week"] }
  respell "monthly_occurrence.day" { names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] }

  convert "week_days" {
    when  = anytrue([for it in old : anytrue([for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_backup_policy_vm" {
  respell "backup.frequency" { names = ["Daily", "Weekly"] }
}

resource "azurerm_cdn_endpoint" {
  respell "geo_filter.action" { names = ["Allow", "Block"] }
  respell "optimization_type" { names = ["DynamicSiteAcceleration", "GeneralMediaStreaming", "GeneralWebDelivery", "LargeFileDownload", "VideoOnDemandMediaStreaming"] }
}

resource "azurerm_cdn_profile" {
  respell "sku" { names = ["Standard_Akamai", "Standard_ChinaCdn", "Standard_Verizon", "Standard_Microsoft", "Premium_Verizon"] }
}

resource "azurerm_container_group" {
  respell "ip_address_type" { names = ["Public", "Private", "None"] }
  respell "os_type" { names = ["Windows", "Linux"] }
  respell "restart_policy" { names = ["Always", "Never", "OnFailure"] }
}

resource "azurerm_container_registry" "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
  respell "sku" { names = ["Basic", "Standard", "Premium"] }
}

resource "azurerm_cosmosdb_account" {
  respell "capabilities.name" { names = ["EnableAggregationPipeline", "EnableCassandra", "EnableGremlin", "EnableTable", "EnableServerless", "EnableMongo", "MongoDBv3.4", "mongoEnableDocLevelTTL", "DisableRateLimitingResponses", "AllowSelfServeUpgradeToMongo36"] }
  respell "consistency_policy.consistency_level" { names = ["BoundedStaleness", "ConsistentPrefix", "Eventual", "Session", "Strong"] }
  respell "kind" { names = ["GlobalDocumentDB", "MongoDB", "Parse"] }
  respell "offer_type" { names = ["Standard"] }
}

resource "azurerm_cosmosdb_gremlin_graph" {
  respell "index_policy.indexing_mode" { names = ["consistent", "none", "lazy"] }
}

resource "azurerm_cosmosdb_sql_container" {
  respell "indexing_policy.indexing_mode" { names = ["consistent", "none"] }
}

resource "azurerm_dns_caa_record" {
  respell "record.tag" { names = ["issue", "issuewild", "iodef"] }
}

resource "azurerm_eventhub" {
  respell "capture_description.encoding" { names = ["Avro", "AvroDeflate"] }
}

resource "azurerm_express_route_circuit" {
  respell "sku.family" { names = ["MeteredData", "UnlimitedData"] }
  respell "sku.tier" { names = ["Basic", "Local", "Standard", "Premium"] }
}

resource "azurerm_function_app" "azurerm_function_app_slot" {
  respell "identity.type" { names = ["UserAssigned", "SystemAssigned", "SystemAssigned, UserAssigned"] }
  respell "site_config.dotnet_framework_version" { names = ["v4.0", "v5.0", "v6.0"] }
}

resource "azurerm_hdinsight_hadoop_cluster" {
  respell "roles.edge_node.vm_size" "roles.head_node.vm_size" "roles.worker_node.vm_size" "roles.zookeeper_node.vm_size" { names = ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] }
  respell "tier" { names = ["Standard", "Premium"] }
}

resource "azurerm_hdinsight_hbase_cluster" "azurerm_hdinsight_interactive_query_cluster" "azurerm_hdinsight_spark_cluster" {
  respell "roles.head_node.vm_size" "roles.worker_node.vm_size" "roles.zookeeper_node.vm_size" { names = ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] }
  respell "tier" { names = ["Standard", "Premium"] }
}

resource "azurerm_hdinsight_kafka_cluster" {
  respell "roles.head_node.vm_size" "roles.kafka_management_node.vm_size" "roles.worker_node.vm_size" "roles.zookeeper_node.vm_size" { names = ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] }
  respell "tier" { names = ["Standard", "Premium"] }
}

resource "azurerm_image" {
  respell "data_disk.caching" "os_disk.caching" { names = ["None", "ReadOnly", "ReadWrite"] }
  respell "os_disk.os_state" { names = ["Generalized", "Specialized"] }
  respell "os_disk.os_type" { names = ["Linux", "Windows"] }
}

resource "azurerm_iotcentral_application" {
  respell "sku" { names = ["ST1", "ST2"] }
}

resource "azurerm_iothub" {
  respell "endpoint.encoding" { names = ["Avro", "AvroDeflate", "JSON"] }
}

resource "azurerm_key_vault" {
  convert "access_policy.certificate_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Create", "Delete", "DeleteIssuers", "Get", "GetIssuers", "Import", "List", "ListIssuers", "ManageContacts", "ManageIssuers", "Purge", "Recover", "Restore", "SetIssuers", "Update"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Create", "Delete", "DeleteIssuers", "Get", "GetIssuers", "Import", "List", "ListIssuers", "ManageContacts", "ManageIssuers", "Purge", "Recover", "Restore", "SetIssuers", "Update"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "access_policy.key_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Create", "Decrypt", "Delete", "Encrypt", "Get", "Import", "List", "Purge", "Recover", "Restore", "Sign", "UnwrapKey", "Update", "Verify", "WrapKey"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Create", "Decrypt", "Delete", "Encrypt", "Get", "Import", "List", "Purge", "Recover", "Restore", "Sign", "UnwrapKey", "Update", "Verify", "WrapKey"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "access_policy.secret_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Delete", "Get", "List", "Purge", "Recover", "Restore", "Set"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Delete", "Get", "List", "Purge", "Recover", "Restore", "Set"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "access_policy.storage_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Delete", "DeleteSAS", "Get", "GetSAS", "List", "ListSAS", "Purge", "Recover", "RegenerateKey", "Restore", "Set", "SetSAS", "Update"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Delete", "DeleteSAS", "Get", "GetSAS", "List", "ListSAS", "Purge", "Recover", "RegenerateKey", "Restore", "Set", "SetSAS", "Update"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_key_vault_access_policy" {
  convert "certificate_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Create", "Delete", "DeleteIssuers", "Get", "GetIssuers", "Import", "List", "ListIssuers", "ManageContacts", "ManageIssuers", "Purge", "Recover", "Restore", "SetIssuers", "Update"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Create", "Delete", "DeleteIssuers", "Get", "GetIssuers", "Import", "List", "ListIssuers", "ManageContacts", "ManageIssuers", "Purge", "Recover", "Restore", "SetIssuers", "Update"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "key_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Create", "Decrypt", "Delete", "Encrypt", "Get", "Import", "List", "Purge", "Recover", "Restore", "Sign", "UnwrapKey", "Update", "Verify", "WrapKey"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Create", "Decrypt", "Delete", "Encrypt", "Get", "Import", "List", "Purge", "Recover", "Restore", "Sign", "UnwrapKey", "Update", "Verify", "WrapKey"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "secret_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Delete", "Get", "List", "Purge", "Recover", "Restore", "Set"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Delete", "Get", "List", "Purge", "Recover", "Restore", "Set"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "storage_permissions" {
    when  = anytrue([for it in old : anytrue([for name in ["Backup", "Delete", "DeleteSAS", "Get", "GetSAS", "List", "ListSAS", "Purge", "Recover", "RegenerateKey", "Restore", "Set", "SetSAS", "Update"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Backup", "Delete", "DeleteSAS", "Get", "GetSAS", "List", "ListSAS", "Purge", "Recover", "RegenerateKey", "Restore", "Set", "SetSAS", "Update"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_key_vault_certificate" {
  respell "certificate_policy.key_properties.key_type" { names = ["EC", "EC-HSM", "RSA", "RSA-HSM", "oct"] }
}

resource "azurerm_kubernetes_cluster" {
  respell "network_profile.load_balancer_sku" { names = ["basic", "standard"] }
}

resource "azurerm_lb" {
  respell "sku" { names = ["Basic", "Standard", "Gateway"] }
}

resource "azurerm_lb_nat_pool" "azurerm_lb_nat_rule" "azurerm_lb_rule" {
  respell "protocol" { names = ["All", "Tcp", "Udp"] }
}

resource "azurerm_lb_probe" {
  respell "protocol" { names = ["Http", "Https", "Tcp"] }
}

resource "azurerm_log_analytics_datasource_windows_event" {
  convert "event_types" {
    when  = anytrue([for it in old : anytrue([for name in ["Error", "Warning", "Information"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Error", "Warning", "Information"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_log_analytics_workspace" {
  respell "sku" { names = ["Free", "PerGB2018", "PerNode", "Premium", "Standalone", "Standard", "CapacityReservation", "Unlimited"] }
}

resource "azurerm_logic_app_integration_account_batch_configuration" {
  respell "release_criteria.recurrence.frequency" { names = ["Day", "Hour", "Minute", "Month", "Second", "Week", "Year"] }
  respell "release_criteria.recurrence.schedule.monthly.weekday" { names = ["Friday", "Monday", "Saturday", "Sunday", "Thursday", "Tuesday", "Wednesday"] }

  convert "release_criteria.recurrence.schedule.week_days" {
    when  = anytrue([for it in old : anytrue([for name in ["Friday", "Monday", "Saturday", "Sunday", "Thursday", "Tuesday", "Wednesday"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Friday", "Monday", "Saturday", "Sunday", "Thursday", "Tuesday", "Wednesday"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_logic_app_standard" {
  respell "connection_string.type" { names = ["ApiHub", "Custom", "DocDb", "EventHub", "MySql", "NotificationHub", "PostgreSQL", "RedisCache", "ServiceBus", "SQLAzure", "SQLServer"] }
  respell "site_config.dotnet_framework_version" { names = ["v4.0", "v5.0", "v6.0"] }
}

resource "azurerm_logz_monitor" {
  respell "plan.billing_cycle" { names = ["MONTHLY", "WEEKLY"] }
  respell "plan.plan_id" { names = ["100gb14days"] }
  respell "plan.usage_type" { names = ["PAYG", "COMMITTED"] }
}

resource "azurerm_machine_learning_workspace" {
  respell "sku_name" { names = ["Basic"] }
}

resource "azurerm_managed_disk" {
  respell "os_type" { names = ["Windows", "Linux"] }
}

resource "azurerm_media_services_account" {
  respell "key_delivery_access_control.default_action" { names = ["Deny", "Allow"] }
  respell "storage_authentication_type" { names = ["System", "ManagedIdentity"] }
}

resource "azurerm_monitor_autoscale_setting" {
  convert "profile.recurrence.days" {
    when  = anytrue([for it in old : anytrue([for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  respell "profile.rule.metric_trigger.operator" { names = ["Equals", "GreaterThan", "GreaterThanOrEqual", "LessThan", "LessThanOrEqual", "NotEquals"] }
  respell "profile.rule.metric_trigger.statistic" { names = ["Average", "Max", "Min", "Sum"] }
  respell "profile.rule.metric_trigger.time_aggregation" { names = ["Average", "Count", "Maximum", "Minimum", "Total", "Last"] }
  respell "profile.rule.scale_action.direction" { names = ["Decrease", "Increase"] }
  respell "profile.rule.scale_action.type" { names = ["ChangeCount", "ExactCount", "PercentChangeCount", "ServiceAllowedNextValue"] }
}

resource "azurerm_mssql_database" {
  convert "threat_detection_policy.disabled_alerts" {
    when  = anytrue([for it in old : anytrue([for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  respell "threat_detection_policy.email_account_admins" { names = ["Disabled", "Enabled"] }
  respell "threat_detection_policy.state" { names = ["Disabled", "Enabled", "New"] }
}

resource "azurerm_mssql_elasticpool" {
  respell "sku.family" { names = ["Gen4", "Gen5", "Fsv2", "DC"] }
  respell "sku.name" { names = ["BasicPool", "StandardPool", "PremiumPool", "GP_Gen4", "GP_Gen5", "GP_Fsv2", "GP_DC", "BC_Gen4", "BC_Gen5", "BC_DC"] }
  respell "sku.tier" { names = ["Basic", "Standard", "Premium", "GeneralPurpose", "BusinessCritical"] }
}

resource "azurerm_mssql_server_security_alert_policy" {
  respell "state" { names = ["Disabled", "Enabled", "New"] }
}

resource "azurerm_network_interface" {
  respell "ip_configuration.private_ip_address_allocation" { names = ["Dynamic", "Static"] }
}

resource "azurerm_network_security_group" {
  respell "security_rule.access" { names = ["Allow", "Deny"] }
  respell "security_rule.direction" { names = ["Inbound", "Outbound"] }
  respell "security_rule.protocol" { names = ["Tcp", "Udp", "Icmp", "Ah", "Esp"] }
}

resource "azurerm_network_security_rule" {
  respell "access" { names = ["Allow", "Deny"] }
  respell "direction" { names = ["Inbound", "Outbound"] }
  respell "protocol" { names = ["Tcp", "Udp", "Icmp", "Ah", "Esp"] }
}

resource "azurerm_notification_hub_namespace" {
  respell "namespace_type" { names = ["Messaging", "NotificationHub"] }
}

resource "azurerm_policy_definition" {
  respell "policy_type" { names = ["BuiltIn", "Custom", "NotSpecified", "Static"] }
}

resource "azurerm_public_ip" {
  respell "ip_version" { names = ["IPv4", "IPv6"] }
  respell "sku" { names = ["Basic", "Standard"] }
}

resource "azurerm_public_ip_prefix" {
  respell "ip_version" { names = ["IPv4", "IPv6"] }
}

resource "azurerm_recovery_services_vault" {
  respell "sku" { names = ["RS0", "Standard"] }
}

resource "azurerm_redis_cache" {
  respell "sku_name" { names = ["Basic", "Standard", "Premium"] }
}

resource "azurerm_redis_linked_server" {
  respell "server_role" { names = ["Primary", "Secondary"] }
}

resource "azurerm_route" {
  respell "next_hop_type" { names = ["VirtualNetworkGateway", "VnetLocal", "Internet", "VirtualAppliance", "None"] }
}

resource "azurerm_route_table" {
  respell "route.next_hop_type" { names = ["VirtualNetworkGateway", "VnetLocal", "Internet", "VirtualAppliance", "None"] }
}

resource "azurerm_security_center_automation" {
  respell "action.type" { names = ["logicapp", "loganalytics", "eventhub"] }
  respell "source.rule_set.rule.operator" { names = ["Contains", "EndsWith", "Equals", "GreaterThan", "GreaterThanOrEqualTo", "LesserThan", "LesserThanOrEqualTo", "NotEquals", "StartsWith"] }
  respell "source.rule_set.rule.property_type" { names = ["Integer", "String", "Boolean", "Number"] }
}

resource "azurerm_servicebus_subscription_rule" {
  respell "filter_type" { names = ["SqlFilter", "CorrelationFilter"] }
}

resource "azurerm_servicebus_topic" {
  respell "status" { names = ["Active", "Disabled"] }
}

resource "azurerm_site_recovery_replicated_vm" {
  respell "managed_disk.target_disk_type" "managed_disk.target_replica_disk_type" { names = ["Standard_LRS", "Premium_LRS", "StandardSSD_LRS", "UltraSSD_LRS"] }
}

resource "azurerm_snapshot" {
  respell "create_option" { names = ["Copy", "Import"] }
}

resource "azurerm_sql_database" {
  respell "create_mode" { names = ["Copy", "Default", "NonReadableSecondary", "OnlineSecondary", "PointInTimeRestore", "Recovery", "Restore", "RestoreLongTermRetentionBackup"] }
  respell "edition" { names = ["Basic", "Business", "BusinessCritical", "DataWarehouse", "Free", "GeneralPurpose", "Hyperscale", "Premium", "PremiumRS", "Standard", "Stretch", "System", "System2", "Web"] }
  respell "import.authentication_type" { names = ["ADPassword", "SQL"] }
  respell "import.operation_mode" { names = ["Import"] }
  respell "import.storage_key_type" { names = ["StorageAccessKey", "SharedAccessKey"] }

  convert "threat_detection_policy.disabled_alerts" {
    when  = anytrue([for it in old : anytrue([for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  respell "threat_detection_policy.email_account_admins" { names = ["Disabled", "Enabled"] }
  respell "threat_detection_policy.state" { names = ["Disabled", "Enabled", "New"] }
}

resource "azurerm_sql_managed_instance" {
  respell "license_type" { names = ["LicenseIncluded", "BasePrice"] }
}

resource "azurerm_sql_server" {
  convert "threat_detection_policy.disabled_alerts" {
    when  = anytrue([for it in old : anytrue([for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly", "Data_Exfiltration", "Unsafe_Action"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly", "Data_Exfiltration", "Unsafe_Action"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  respell "threat_detection_policy.state" { names = ["Disabled", "Enabled", "New"] }
}

resource "azurerm_storage_account" {
  respell "access_tier" { names = ["Cool", "Hot"] }
  respell "account_kind" { names = ["Storage", "BlobStorage", "BlockBlobStorage", "FileStorage", "StorageV2"] }
  respell "account_replication_type" { names = ["LRS", "ZRS", "GRS", "RAGRS", "GZRS", "RAGZRS"] }
  respell "account_tier" { names = ["Standard", "Premium"] }

  convert "network_rules.bypass" {
    when  = anytrue([for it in old : anytrue([for name in ["AzureServices", "Logging", "Metrics", "None"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["AzureServices", "Logging", "Metrics", "None"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_synapse_sql_pool_security_alert_policy" "azurerm_synapse_workspace_security_alert_policy" {
  respell "policy_state" { names = ["Disabled", "Enabled", "New"] }
}

resource "azurerm_template_deployment" {
  respell "deployment_mode" { names = ["Complete", "Incremental"] }
}

resource "azurerm_traffic_manager_profile" {
  respell "monitor_config.protocol" { names = ["HTTP", "HTTPS", "TCP"] }
  respell "profile_status" { names = ["Enabled", "Disabled"] }
}

resource "azurerm_virtual_machine" {
  respell "license_type" { names = ["Windows_Client", "Windows_Server"] }
  respell "os_profile_windows_config.winrm.protocol" { names = ["HTTP", "HTTPS"] }
  respell "storage_data_disk.managed_disk_type" { names = ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS", "UltraSSD_LRS"] }
  respell "storage_os_disk.managed_disk_type" { names = ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS"] }
  respell "storage_os_disk.os_type" { names = ["Linux", "Windows"] }
}

resource "azurerm_virtual_machine_data_disk_attachment" {
  respell "caching" { names = ["None", "ReadOnly", "ReadWrite"] }
  respell "create_option" { names = ["Attach", "Empty"] }
}

resource "azurerm_virtual_machine_scale_set" {
  respell "license_type" { names = ["Windows_Client", "Windows_Server"] }
  respell "priority" { names = ["Low", "Regular"] }
  respell "storage_profile_data_disk.managed_disk_type" "storage_profile_os_disk.managed_disk_type" { names = ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS"] }
  respell "upgrade_policy_mode" { names = ["Automatic", "Manual", "Rolling"] }
}

resource "azurerm_virtual_network_gateway" {
  respell "sku" { names = ["Standard", "HighPerformance", "UltraPerformance", "ErGw1AZ", "ErGw2AZ", "ErGw3AZ"] }
  respell "type" { names = ["ExpressRoute", "Vpn"] }

  convert "vpn_client_configuration.vpn_client_protocols" {
    when  = anytrue([for it in old : anytrue([for name in ["IkeV2", "OpenVPN", "SSTP"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["IkeV2", "OpenVPN", "SSTP"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  respell "vpn_type" { names = ["RouteBased", "PolicyBased"] }
}

resource "azurerm_virtual_network_gateway_connection" {
  respell "ipsec_policy.dh_group" { names = ["DHGroup1", "DHGroup14", "DHGroup2", "DHGroup2048", "DHGroup24", "ECP256", "ECP384", "None"] }
  respell "ipsec_policy.ike_encryption" { names = ["AES128", "AES192", "AES256", "DES", "DES3", "GCMAES128", "GCMAES256"] }
  respell "ipsec_policy.ike_integrity" { names = ["GCMAES128", "GCMAES256", "MD5", "SHA1", "SHA256", "SHA384"] }
  respell "ipsec_policy.ipsec_encryption" { names = ["AES128", "AES192", "AES256", "DES", "DES3", "GCMAES128", "GCMAES192", "GCMAES256", "None"] }
  respell "ipsec_policy.ipsec_integrity" { names = ["GCMAES128", "GCMAES192", "GCMAES256", "MD5", "SHA1", "SHA256"] }
  respell "ipsec_policy.pfs_group" { names = ["ECP256", "ECP384", "None", "PFS1", "PFS14", "PFS2", "PFS2048", "PFS24", "PFSMM"] }
  respell "type" { names = ["ExpressRoute", "IPsec", "Vnet2Vnet"] }
}
