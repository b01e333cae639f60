# Values that were taken in any case. They come from the provider's validators, asked at both versions.

resource "azurerm_analysis_services_server" {
  convert "querypool_connection_mode" {
    when  = anytrue([for name in ["All", "ReadOnly"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["All", "ReadOnly"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_app_service" "azurerm_app_service_slot" {
  convert "identity.type" {
    when  = anytrue([for name in ["UserAssigned", "SystemAssigned", "SystemAssigned, UserAssigned"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["UserAssigned", "SystemAssigned", "SystemAssigned, UserAssigned"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "site_config.dotnet_framework_version" {
    when  = anytrue([for name in ["v2.0", "v4.0", "v5.0", "v6.0"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["v2.0", "v4.0", "v5.0", "v6.0"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "site_config.java_container" {
    when  = anytrue([for name in ["JAVA", "JETTY", "TOMCAT"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["JAVA", "JETTY", "TOMCAT"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "site_config.managed_pipeline_mode" {
    when  = anytrue([for name in ["Classic", "Integrated"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Classic", "Integrated"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "site_config.remote_debugging_version" {
    when  = anytrue([for name in ["VS2017", "VS2019"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["VS2017", "VS2019"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_app_service_certificate_order" {
  convert "product_type" {
    when  = anytrue([for name in ["Standard", "WildCard"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard", "WildCard"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_application_gateway" {
  convert "backend_http_settings.cookie_based_affinity" {
    when  = anytrue([for name in ["Enabled", "Disabled"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Enabled", "Disabled"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "backend_http_settings.protocol" "http_listener.protocol" "probe.protocol" {
    when  = anytrue([for name in ["Http", "Https"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Http", "Https"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "frontend_ip_configuration.private_ip_address_allocation" "private_link_configuration.ip_configuration.private_ip_address_allocation" {
    when  = anytrue([for name in ["Dynamic", "Static"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Dynamic", "Static"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "sku.name" {
    when  = anytrue([for name in ["Standard_Small", "Standard_Medium", "Standard_Large", "Standard_v2", "WAF_Large", "WAF_Medium", "WAF_v2"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard_Small", "Standard_Medium", "Standard_Large", "Standard_v2", "WAF_Large", "WAF_Medium", "WAF_v2"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "sku.tier" {
    when  = anytrue([for name in ["Standard", "Standard_v2", "WAF", "WAF_v2"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard", "Standard_v2", "WAF", "WAF_v2"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "waf_configuration.firewall_mode" {
    when  = anytrue([for name in ["Detection", "Prevention"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Detection", "Prevention"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_automation_runbook" {
  convert "runbook_type" {
    when  = anytrue([for name in ["Graph", "GraphPowerShell", "GraphPowerShellWorkflow", "PowerShell", "PowerShellWorkflow", "Script"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Graph", "GraphPowerShell", "GraphPowerShellWorkflow", "PowerShell", "PowerShellWorkflow", "Script"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_automation_schedule" {
  convert "frequency" {
    when  = anytrue([for name in ["Day", "Hour", "Month", "OneTime", "Week"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Day", "Hour", "Month", "OneTime", "Week"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "monthly_occurrence.day" {
    when  = anytrue([for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "week_days" {
    when  = anytrue([for it in old : anytrue([for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_backup_policy_vm" {
  convert "backup.frequency" {
    when  = anytrue([for name in ["Daily", "Weekly"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Daily", "Weekly"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_cdn_endpoint" {
  convert "geo_filter.action" {
    when  = anytrue([for name in ["Allow", "Block"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Allow", "Block"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "optimization_type" {
    when  = anytrue([for name in ["DynamicSiteAcceleration", "GeneralMediaStreaming", "GeneralWebDelivery", "LargeFileDownload", "VideoOnDemandMediaStreaming"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["DynamicSiteAcceleration", "GeneralMediaStreaming", "GeneralWebDelivery", "LargeFileDownload", "VideoOnDemandMediaStreaming"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_cdn_profile" {
  convert "sku" {
    when  = anytrue([for name in ["Standard_Akamai", "Standard_ChinaCdn", "Standard_Verizon", "Standard_Microsoft", "Premium_Verizon"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard_Akamai", "Standard_ChinaCdn", "Standard_Verizon", "Standard_Microsoft", "Premium_Verizon"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_container_group" {
  convert "ip_address_type" {
    when  = anytrue([for name in ["Public", "Private", "None"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Public", "Private", "None"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "os_type" {
    when  = anytrue([for name in ["Windows", "Linux"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Windows", "Linux"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "restart_policy" {
    when  = anytrue([for name in ["Always", "Never", "OnFailure"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Always", "Never", "OnFailure"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_container_registry" "azurerm_eventhub_namespace" "azurerm_servicebus_namespace" {
  convert "sku" {
    when  = anytrue([for name in ["Basic", "Standard", "Premium"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic", "Standard", "Premium"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_cosmosdb_account" {
  convert "capabilities.name" {
    when  = anytrue([for name in ["EnableAggregationPipeline", "EnableCassandra", "EnableGremlin", "EnableTable", "EnableServerless", "EnableMongo", "MongoDBv3.4", "mongoEnableDocLevelTTL", "DisableRateLimitingResponses", "AllowSelfServeUpgradeToMongo36"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["EnableAggregationPipeline", "EnableCassandra", "EnableGremlin", "EnableTable", "EnableServerless", "EnableMongo", "MongoDBv3.4", "mongoEnableDocLevelTTL", "DisableRateLimitingResponses", "AllowSelfServeUpgradeToMongo36"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "consistency_policy.consistency_level" {
    when  = anytrue([for name in ["BoundedStaleness", "ConsistentPrefix", "Eventual", "Session", "Strong"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["BoundedStaleness", "ConsistentPrefix", "Eventual", "Session", "Strong"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "kind" {
    when  = anytrue([for name in ["GlobalDocumentDB", "MongoDB", "Parse"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["GlobalDocumentDB", "MongoDB", "Parse"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "offer_type" {
    when  = anytrue([for name in ["Standard"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_cosmosdb_gremlin_graph" {
  convert "index_policy.indexing_mode" {
    when  = anytrue([for name in ["consistent", "none", "lazy"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["consistent", "none", "lazy"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_cosmosdb_sql_container" {
  convert "indexing_policy.indexing_mode" {
    when  = anytrue([for name in ["consistent", "none"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["consistent", "none"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_dns_caa_record" {
  convert "record.tag" {
    when  = anytrue([for name in ["issue", "issuewild", "iodef"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["issue", "issuewild", "iodef"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_eventhub" {
  convert "capture_description.encoding" {
    when  = anytrue([for name in ["Avro", "AvroDeflate"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Avro", "AvroDeflate"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_express_route_circuit" {
  convert "sku.family" {
    when  = anytrue([for name in ["MeteredData", "UnlimitedData"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["MeteredData", "UnlimitedData"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "sku.tier" {
    when  = anytrue([for name in ["Basic", "Local", "Standard", "Premium"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic", "Local", "Standard", "Premium"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_function_app" "azurerm_function_app_slot" {
  convert "identity.type" {
    when  = anytrue([for name in ["UserAssigned", "SystemAssigned", "SystemAssigned, UserAssigned"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["UserAssigned", "SystemAssigned", "SystemAssigned, UserAssigned"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "site_config.dotnet_framework_version" {
    when  = anytrue([for name in ["v4.0", "v5.0", "v6.0"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["v4.0", "v5.0", "v6.0"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_hdinsight_hadoop_cluster" {
  convert "roles.edge_node.vm_size" "roles.head_node.vm_size" "roles.worker_node.vm_size" "roles.zookeeper_node.vm_size" {
    when  = anytrue([for name in ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "tier" {
    when  = anytrue([for name in ["Standard", "Premium"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard", "Premium"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_hdinsight_hbase_cluster" "azurerm_hdinsight_interactive_query_cluster" "azurerm_hdinsight_spark_cluster" {
  convert "roles.head_node.vm_size" "roles.worker_node.vm_size" "roles.zookeeper_node.vm_size" {
    when  = anytrue([for name in ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "tier" {
    when  = anytrue([for name in ["Standard", "Premium"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard", "Premium"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_hdinsight_kafka_cluster" {
  convert "roles.head_node.vm_size" "roles.kafka_management_node.vm_size" "roles.worker_node.vm_size" "roles.zookeeper_node.vm_size" {
    when  = anytrue([for name in ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ExtraSmall", "Small", "Medium", "Large", "ExtraLarge", "A5", "A6", "A7", "A8", "A9", "A10", "A11", "Standard_A1_V2", "Standard_A2_V2", "Standard_A2m_V2", "Standard_A3", "Standard_A4_V2", "Standard_A4m_V2", "Standard_A8_V2", "Standard_A8m_V2", "Standard_D1", "Standard_D2", "Standard_D3", "Standard_D4", "Standard_D11", "Standard_D12", "Standard_D13", "Standard_D14", "Standard_D1_V2", "Standard_D2_V2", "Standard_D3_V2", "Standard_D4_V2", "Standard_D5_V2", "Standard_D11_V2", "Standard_D12_V2", "Standard_D13_V2", "Standard_D14_V2", "Standard_DS1_V2", "Standard_DS2_V2", "Standard_DS3_V2", "Standard_DS4_V2", "Standard_DS5_V2", "Standard_DS11_V2", "Standard_DS12_V2", "Standard_DS13_V2", "Standard_DS14_V2", "Standard_E2_V3", "Standard_E4_V3", "Standard_E8_V3", "Standard_E16_V3", "Standard_E20_V3", "Standard_E32_V3", "Standard_E64_V3", "Standard_E64i_V3", "Standard_E2s_V3", "Standard_E4s_V3", "Standard_E8s_V3", "Standard_E16s_V3", "Standard_E20s_V3", "Standard_E32s_V3", "Standard_E64s_V3", "Standard_E64is_V3", "Standard_D2a_V4", "Standard_D4a_V4", "Standard_D8a_V4", "Standard_D16a_V4", "Standard_D32a_V4", "Standard_D48a_V4", "Standard_D64a_V4", "Standard_D96a_V4", "Standard_E2a_V4", "Standard_E4a_V4", "Standard_E8a_V4", "Standard_E16a_V4", "Standard_E20a_V4", "Standard_E32a_V4", "Standard_E48a_V4", "Standard_E64a_V4", "Standard_E96a_V4", "Standard_G1", "Standard_G2", "Standard_G3", "Standard_G4", "Standard_G5", "Standard_F2s_V2", "Standard_F4s_V2", "Standard_F8s_V2", "Standard_F16s_V2", "Standard_F32s_V2", "Standard_F64s_V2", "Standard_F72s_V2", "Standard_GS1", "Standard_GS2", "Standard_GS3", "Standard_GS4", "Standard_GS5", "Standard_NC24"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "tier" {
    when  = anytrue([for name in ["Standard", "Premium"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard", "Premium"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_image" {
  convert "data_disk.caching" "os_disk.caching" {
    when  = anytrue([for name in ["None", "ReadOnly", "ReadWrite"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["None", "ReadOnly", "ReadWrite"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "os_disk.os_state" {
    when  = anytrue([for name in ["Generalized", "Specialized"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Generalized", "Specialized"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "os_disk.os_type" {
    when  = anytrue([for name in ["Linux", "Windows"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Linux", "Windows"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_iotcentral_application" {
  convert "sku" {
    when  = anytrue([for name in ["ST1", "ST2"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ST1", "ST2"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_iothub" {
  convert "endpoint.encoding" {
    when  = anytrue([for name in ["Avro", "AvroDeflate", "JSON"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Avro", "AvroDeflate", "JSON"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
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
  convert "certificate_policy.key_properties.key_type" {
    when  = anytrue([for name in ["EC", "EC-HSM", "RSA", "RSA-HSM", "oct"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["EC", "EC-HSM", "RSA", "RSA-HSM", "oct"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_kubernetes_cluster" {
  convert "network_profile.load_balancer_sku" {
    when  = anytrue([for name in ["basic", "standard"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["basic", "standard"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_lb" {
  convert "sku" {
    when  = anytrue([for name in ["Basic", "Standard", "Gateway"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic", "Standard", "Gateway"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_lb_nat_pool" "azurerm_lb_nat_rule" "azurerm_lb_rule" {
  convert "protocol" {
    when  = anytrue([for name in ["All", "Tcp", "Udp"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["All", "Tcp", "Udp"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_lb_probe" {
  convert "protocol" {
    when  = anytrue([for name in ["Http", "Https", "Tcp"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Http", "Https", "Tcp"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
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
  convert "sku" {
    when  = anytrue([for name in ["Free", "PerGB2018", "PerNode", "Premium", "Standalone", "Standard", "CapacityReservation", "Unlimited"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Free", "PerGB2018", "PerNode", "Premium", "Standalone", "Standard", "CapacityReservation", "Unlimited"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_logic_app_integration_account_batch_configuration" {
  convert "release_criteria.recurrence.frequency" {
    when  = anytrue([for name in ["Day", "Hour", "Minute", "Month", "Second", "Week", "Year"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Day", "Hour", "Minute", "Month", "Second", "Week", "Year"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "release_criteria.recurrence.schedule.monthly.weekday" {
    when  = anytrue([for name in ["Friday", "Monday", "Saturday", "Sunday", "Thursday", "Tuesday", "Wednesday"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Friday", "Monday", "Saturday", "Sunday", "Thursday", "Tuesday", "Wednesday"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "release_criteria.recurrence.schedule.week_days" {
    when  = anytrue([for it in old : anytrue([for name in ["Friday", "Monday", "Saturday", "Sunday", "Thursday", "Tuesday", "Wednesday"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Friday", "Monday", "Saturday", "Sunday", "Thursday", "Tuesday", "Wednesday"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_logic_app_standard" {
  convert "connection_string.type" {
    when  = anytrue([for name in ["ApiHub", "Custom", "DocDb", "EventHub", "MySql", "NotificationHub", "PostgreSQL", "RedisCache", "ServiceBus", "SQLAzure", "SQLServer"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ApiHub", "Custom", "DocDb", "EventHub", "MySql", "NotificationHub", "PostgreSQL", "RedisCache", "ServiceBus", "SQLAzure", "SQLServer"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "site_config.dotnet_framework_version" {
    when  = anytrue([for name in ["v4.0", "v5.0", "v6.0"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["v4.0", "v5.0", "v6.0"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_logz_monitor" {
  convert "plan.billing_cycle" {
    when  = anytrue([for name in ["MONTHLY", "WEEKLY"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["MONTHLY", "WEEKLY"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "plan.plan_id" {
    when  = anytrue([for name in ["100gb14days"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["100gb14days"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "plan.usage_type" {
    when  = anytrue([for name in ["PAYG", "COMMITTED"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["PAYG", "COMMITTED"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_machine_learning_workspace" {
  convert "sku_name" {
    when  = anytrue([for name in ["Basic"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_managed_disk" {
  convert "os_type" {
    when  = anytrue([for name in ["Windows", "Linux"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Windows", "Linux"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_media_services_account" {
  convert "key_delivery_access_control.default_action" {
    when  = anytrue([for name in ["Deny", "Allow"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Deny", "Allow"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "storage_authentication_type" {
    when  = anytrue([for name in ["System", "ManagedIdentity"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["System", "ManagedIdentity"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_monitor_autoscale_setting" {
  convert "profile.recurrence.days" {
    when  = anytrue([for it in old : anytrue([for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "profile.rule.metric_trigger.operator" {
    when  = anytrue([for name in ["Equals", "GreaterThan", "GreaterThanOrEqual", "LessThan", "LessThanOrEqual", "NotEquals"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Equals", "GreaterThan", "GreaterThanOrEqual", "LessThan", "LessThanOrEqual", "NotEquals"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "profile.rule.metric_trigger.statistic" {
    when  = anytrue([for name in ["Average", "Max", "Min", "Sum"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Average", "Max", "Min", "Sum"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "profile.rule.metric_trigger.time_aggregation" {
    when  = anytrue([for name in ["Average", "Count", "Maximum", "Minimum", "Total", "Last"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Average", "Count", "Maximum", "Minimum", "Total", "Last"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "profile.rule.scale_action.direction" {
    when  = anytrue([for name in ["Decrease", "Increase"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Decrease", "Increase"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "profile.rule.scale_action.type" {
    when  = anytrue([for name in ["ChangeCount", "ExactCount", "PercentChangeCount", "ServiceAllowedNextValue"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ChangeCount", "ExactCount", "PercentChangeCount", "ServiceAllowedNextValue"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_mssql_database" {
  convert "threat_detection_policy.disabled_alerts" {
    when  = anytrue([for it in old : anytrue([for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "threat_detection_policy.email_account_admins" {
    when  = anytrue([for name in ["Disabled", "Enabled"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Disabled", "Enabled"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "threat_detection_policy.state" {
    when  = anytrue([for name in ["Disabled", "Enabled", "New"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Disabled", "Enabled", "New"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_mssql_elasticpool" {
  convert "sku.family" {
    when  = anytrue([for name in ["Gen4", "Gen5", "Fsv2", "DC"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Gen4", "Gen5", "Fsv2", "DC"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "sku.name" {
    when  = anytrue([for name in ["BasicPool", "StandardPool", "PremiumPool", "GP_Gen4", "GP_Gen5", "GP_Fsv2", "GP_DC", "BC_Gen4", "BC_Gen5", "BC_DC"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["BasicPool", "StandardPool", "PremiumPool", "GP_Gen4", "GP_Gen5", "GP_Fsv2", "GP_DC", "BC_Gen4", "BC_Gen5", "BC_DC"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "sku.tier" {
    when  = anytrue([for name in ["Basic", "Standard", "Premium", "GeneralPurpose", "BusinessCritical"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic", "Standard", "Premium", "GeneralPurpose", "BusinessCritical"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_mssql_server_security_alert_policy" {
  convert "state" {
    when  = anytrue([for name in ["Disabled", "Enabled", "New"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Disabled", "Enabled", "New"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_network_interface" {
  convert "ip_configuration.private_ip_address_allocation" {
    when  = anytrue([for name in ["Dynamic", "Static"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Dynamic", "Static"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_network_security_group" {
  convert "security_rule.access" {
    when  = anytrue([for name in ["Allow", "Deny"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Allow", "Deny"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "security_rule.direction" {
    when  = anytrue([for name in ["Inbound", "Outbound"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Inbound", "Outbound"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "security_rule.protocol" {
    when  = anytrue([for name in ["Tcp", "Udp", "Icmp", "Ah", "Esp"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Tcp", "Udp", "Icmp", "Ah", "Esp"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_network_security_rule" {
  convert "access" {
    when  = anytrue([for name in ["Allow", "Deny"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Allow", "Deny"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "direction" {
    when  = anytrue([for name in ["Inbound", "Outbound"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Inbound", "Outbound"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "protocol" {
    when  = anytrue([for name in ["Tcp", "Udp", "Icmp", "Ah", "Esp"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Tcp", "Udp", "Icmp", "Ah", "Esp"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_notification_hub_namespace" {
  convert "namespace_type" {
    when  = anytrue([for name in ["Messaging", "NotificationHub"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Messaging", "NotificationHub"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_policy_definition" {
  convert "policy_type" {
    when  = anytrue([for name in ["BuiltIn", "Custom", "NotSpecified", "Static"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["BuiltIn", "Custom", "NotSpecified", "Static"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_public_ip" {
  convert "ip_version" {
    when  = anytrue([for name in ["IPv4", "IPv6"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["IPv4", "IPv6"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "sku" {
    when  = anytrue([for name in ["Basic", "Standard"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic", "Standard"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_public_ip_prefix" {
  convert "ip_version" {
    when  = anytrue([for name in ["IPv4", "IPv6"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["IPv4", "IPv6"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_recovery_services_vault" {
  convert "sku" {
    when  = anytrue([for name in ["RS0", "Standard"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["RS0", "Standard"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_redis_cache" {
  convert "sku_name" {
    when  = anytrue([for name in ["Basic", "Standard", "Premium"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic", "Standard", "Premium"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_redis_linked_server" {
  convert "server_role" {
    when  = anytrue([for name in ["Primary", "Secondary"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Primary", "Secondary"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_route" {
  convert "next_hop_type" {
    when  = anytrue([for name in ["VirtualNetworkGateway", "VnetLocal", "Internet", "VirtualAppliance", "None"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["VirtualNetworkGateway", "VnetLocal", "Internet", "VirtualAppliance", "None"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_route_table" {
  convert "route.next_hop_type" {
    when  = anytrue([for name in ["VirtualNetworkGateway", "VnetLocal", "Internet", "VirtualAppliance", "None"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["VirtualNetworkGateway", "VnetLocal", "Internet", "VirtualAppliance", "None"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_security_center_automation" {
  convert "action.type" {
    when  = anytrue([for name in ["logicapp", "loganalytics", "eventhub"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["logicapp", "loganalytics", "eventhub"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "source.rule_set.rule.operator" {
    when  = anytrue([for name in ["Contains", "EndsWith", "Equals", "GreaterThan", "GreaterThanOrEqualTo", "LesserThan", "LesserThanOrEqualTo", "NotEquals", "StartsWith"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Contains", "EndsWith", "Equals", "GreaterThan", "GreaterThanOrEqualTo", "LesserThan", "LesserThanOrEqualTo", "NotEquals", "StartsWith"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "source.rule_set.rule.property_type" {
    when  = anytrue([for name in ["Integer", "String", "Boolean", "Number"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Integer", "String", "Boolean", "Number"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_servicebus_subscription_rule" {
  convert "filter_type" {
    when  = anytrue([for name in ["SqlFilter", "CorrelationFilter"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["SqlFilter", "CorrelationFilter"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_servicebus_topic" {
  convert "status" {
    when  = anytrue([for name in ["Active", "Disabled"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Active", "Disabled"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_site_recovery_replicated_vm" {
  convert "managed_disk.target_disk_type" "managed_disk.target_replica_disk_type" {
    when  = anytrue([for name in ["Standard_LRS", "Premium_LRS", "StandardSSD_LRS", "UltraSSD_LRS"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard_LRS", "Premium_LRS", "StandardSSD_LRS", "UltraSSD_LRS"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_snapshot" {
  convert "create_option" {
    when  = anytrue([for name in ["Copy", "Import"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Copy", "Import"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_sql_database" {
  convert "create_mode" {
    when  = anytrue([for name in ["Copy", "Default", "NonReadableSecondary", "OnlineSecondary", "PointInTimeRestore", "Recovery", "Restore", "RestoreLongTermRetentionBackup"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Copy", "Default", "NonReadableSecondary", "OnlineSecondary", "PointInTimeRestore", "Recovery", "Restore", "RestoreLongTermRetentionBackup"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "edition" {
    when  = anytrue([for name in ["Basic", "Business", "BusinessCritical", "DataWarehouse", "Free", "GeneralPurpose", "Hyperscale", "Premium", "PremiumRS", "Standard", "Stretch", "System", "System2", "Web"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Basic", "Business", "BusinessCritical", "DataWarehouse", "Free", "GeneralPurpose", "Hyperscale", "Premium", "PremiumRS", "Standard", "Stretch", "System", "System2", "Web"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "import.authentication_type" {
    when  = anytrue([for name in ["ADPassword", "SQL"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ADPassword", "SQL"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "import.operation_mode" {
    when  = anytrue([for name in ["Import"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Import"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "import.storage_key_type" {
    when  = anytrue([for name in ["StorageAccessKey", "SharedAccessKey"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["StorageAccessKey", "SharedAccessKey"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "threat_detection_policy.disabled_alerts" {
    when  = anytrue([for it in old : anytrue([for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "threat_detection_policy.email_account_admins" {
    when  = anytrue([for name in ["Disabled", "Enabled"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Disabled", "Enabled"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "threat_detection_policy.state" {
    when  = anytrue([for name in ["Disabled", "Enabled", "New"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Disabled", "Enabled", "New"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_sql_managed_instance" {
  convert "license_type" {
    when  = anytrue([for name in ["LicenseIncluded", "BasePrice"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["LicenseIncluded", "BasePrice"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_sql_server" {
  convert "threat_detection_policy.disabled_alerts" {
    when  = anytrue([for it in old : anytrue([for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly", "Data_Exfiltration", "Unsafe_Action"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["Sql_Injection", "Sql_Injection_Vulnerability", "Access_Anomaly", "Data_Exfiltration", "Unsafe_Action"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "threat_detection_policy.state" {
    when  = anytrue([for name in ["Disabled", "Enabled", "New"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Disabled", "Enabled", "New"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_storage_account" {
  convert "access_tier" {
    when  = anytrue([for name in ["Cool", "Hot"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Cool", "Hot"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "account_kind" {
    when  = anytrue([for name in ["Storage", "BlobStorage", "BlockBlobStorage", "FileStorage", "StorageV2"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Storage", "BlobStorage", "BlockBlobStorage", "FileStorage", "StorageV2"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "account_replication_type" {
    when  = anytrue([for name in ["LRS", "ZRS", "GRS", "RAGRS", "GZRS", "RAGZRS"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["LRS", "ZRS", "GRS", "RAGRS", "GZRS", "RAGZRS"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "account_tier" {
    when  = anytrue([for name in ["Standard", "Premium"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard", "Premium"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "network_rules.bypass" {
    when  = anytrue([for it in old : anytrue([for name in ["AzureServices", "Logging", "Metrics", "None"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["AzureServices", "Logging", "Metrics", "None"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_synapse_sql_pool_security_alert_policy" "azurerm_synapse_workspace_security_alert_policy" {
  convert "policy_state" {
    when  = anytrue([for name in ["Disabled", "Enabled", "New"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Disabled", "Enabled", "New"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_template_deployment" {
  convert "deployment_mode" {
    when  = anytrue([for name in ["Complete", "Incremental"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Complete", "Incremental"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_traffic_manager_profile" {
  convert "monitor_config.protocol" {
    when  = anytrue([for name in ["HTTP", "HTTPS", "TCP"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["HTTP", "HTTPS", "TCP"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "profile_status" {
    when  = anytrue([for name in ["Enabled", "Disabled"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Enabled", "Disabled"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_virtual_machine" {
  convert "license_type" {
    when  = anytrue([for name in ["Windows_Client", "Windows_Server"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Windows_Client", "Windows_Server"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "os_profile_windows_config.winrm.protocol" {
    when  = anytrue([for name in ["HTTP", "HTTPS"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["HTTP", "HTTPS"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "storage_data_disk.managed_disk_type" {
    when  = anytrue([for name in ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS", "UltraSSD_LRS"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS", "UltraSSD_LRS"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "storage_os_disk.managed_disk_type" {
    when  = anytrue([for name in ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "storage_os_disk.os_type" {
    when  = anytrue([for name in ["Linux", "Windows"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Linux", "Windows"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_virtual_machine_data_disk_attachment" {
  convert "caching" {
    when  = anytrue([for name in ["None", "ReadOnly", "ReadWrite"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["None", "ReadOnly", "ReadWrite"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "create_option" {
    when  = anytrue([for name in ["Attach", "Empty"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Attach", "Empty"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_virtual_machine_scale_set" {
  convert "license_type" {
    when  = anytrue([for name in ["Windows_Client", "Windows_Server"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Windows_Client", "Windows_Server"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "priority" {
    when  = anytrue([for name in ["Low", "Regular"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Low", "Regular"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "storage_profile_data_disk.managed_disk_type" "storage_profile_os_disk.managed_disk_type" {
    when  = anytrue([for name in ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Premium_LRS", "Standard_LRS", "StandardSSD_LRS"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "upgrade_policy_mode" {
    when  = anytrue([for name in ["Automatic", "Manual", "Rolling"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Automatic", "Manual", "Rolling"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_virtual_network_gateway" {
  convert "sku" {
    when  = anytrue([for name in ["Standard", "HighPerformance", "UltraPerformance", "ErGw1AZ", "ErGw2AZ", "ErGw3AZ"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["Standard", "HighPerformance", "UltraPerformance", "ErGw1AZ", "ErGw2AZ", "ErGw3AZ"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "type" {
    when  = anytrue([for name in ["ExpressRoute", "Vpn"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ExpressRoute", "Vpn"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "vpn_client_configuration.vpn_client_protocols" {
    when  = anytrue([for it in old : anytrue([for name in ["IkeV2", "OpenVPN", "SSTP"] : name != it && lower(name) == lower(it)])])
    value = [for it in old : lookup({ for name in ["IkeV2", "OpenVPN", "SSTP"] : lower(name) => name }, lower(it), it)]
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "vpn_type" {
    when  = anytrue([for name in ["RouteBased", "PolicyBased"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["RouteBased", "PolicyBased"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}

resource "azurerm_virtual_network_gateway_connection" {
  convert "ipsec_policy.dh_group" {
    when  = anytrue([for name in ["DHGroup1", "DHGroup14", "DHGroup2", "DHGroup2048", "DHGroup24", "ECP256", "ECP384", "None"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["DHGroup1", "DHGroup14", "DHGroup2", "DHGroup2048", "DHGroup24", "ECP256", "ECP384", "None"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "ipsec_policy.ike_encryption" {
    when  = anytrue([for name in ["AES128", "AES192", "AES256", "DES", "DES3", "GCMAES128", "GCMAES256"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["AES128", "AES192", "AES256", "DES", "DES3", "GCMAES128", "GCMAES256"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "ipsec_policy.ike_integrity" {
    when  = anytrue([for name in ["GCMAES128", "GCMAES256", "MD5", "SHA1", "SHA256", "SHA384"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["GCMAES128", "GCMAES256", "MD5", "SHA1", "SHA256", "SHA384"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "ipsec_policy.ipsec_encryption" {
    when  = anytrue([for name in ["AES128", "AES192", "AES256", "DES", "DES3", "GCMAES128", "GCMAES192", "GCMAES256", "None"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["AES128", "AES192", "AES256", "DES", "DES3", "GCMAES128", "GCMAES192", "GCMAES256", "None"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "ipsec_policy.ipsec_integrity" {
    when  = anytrue([for name in ["GCMAES128", "GCMAES192", "GCMAES256", "MD5", "SHA1", "SHA256"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["GCMAES128", "GCMAES192", "GCMAES256", "MD5", "SHA1", "SHA256"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "ipsec_policy.pfs_group" {
    when  = anytrue([for name in ["ECP256", "ECP384", "None", "PFS1", "PFS14", "PFS2", "PFS2048", "PFS24", "PFSMM"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ECP256", "ECP384", "None", "PFS1", "PFS14", "PFS2", "PFS2048", "PFS24", "PFSMM"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }

  convert "type" {
    when  = anytrue([for name in ["ExpressRoute", "IPsec", "Vnet2Vnet"] : name != old && lower(name) == lower(old)])
    value = lookup({ for name in ["ExpressRoute", "IPsec", "Vnet2Vnet"] : lower(name) => name }, lower(old), old)
    why   = "Only the API's own spelling of each value is now taken."
    next  = "Write it with the capitals that the provider's documentation shows."
  }
}
