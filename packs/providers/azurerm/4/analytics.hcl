resource "azurerm_analysis_services_server" {
  move "enable_power_bi_service" { to = "power_bi_service_enabled" }
  safe "querypool_connection_mode" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_bot_channel_web_chat" {
  move "site_names" {
    to    = "site"
    value = [for name in old : { name = name }]
    back  = toset(new[*].name)
  }
}

resource "azurerm_bot_channels_registration" {
  move "isolated_network_enabled" {
    to        = "public_network_access_enabled"
    value     = !old
    back      = !new
    exclusive = true
  }

  safe "icon_url" { why = "Unset, it was created with what is now the default." }

  note "public_network_access_enabled" {
    on   = "unset"
    when = self.isolated_network_enabled == null
    why  = "Unset, it no longer keeps the value that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_bot_channels_registration" "azurerm_bot_web_app" {
  safe "developer_app_insights_api_key" "developer_app_insights_application_id" "developer_app_insights_key" {
    why = "The API fills in nothing here."
  }
}

resource "azurerm_bot_connection" {
  drop "tags" {
    why  = "The API keeps no tags for this."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_cognitive_deployment" {
  move "scale" { to = "sku" }
  move "scale.type" { to = "sku.name" }
}

resource "azurerm_data_factory_integration_runtime_azure" {
  note "cleanup_enabled" {
    on   = "unset"
    why  = "Unset, it kept the value that the API had. Now it has a default."
    next = "If a plan changes it, or replaces the resource for it, write the present value here."
  }
}

resource "azurerm_databricks_workspace" {
  note "network_security_group_rules_required" {
    on   = "unset"
    why  = "Unset, it no longer keeps the value that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }

  pin "custom_parameters.no_public_ip" {
    value = false
    why   = "Unset, a workspace was created with false. Now the default is true."
  }
}

resource "azurerm_elastic_cloud_elasticsearch" {
  note "logs" {
    on   = "unset"
    why  = "Unset, it no longer keeps the value that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_hdinsight_interactive_query_cluster" "azurerm_hdinsight_spark_cluster" {
  note "encryption_in_transit_enabled" {
    on   = "unset"
    why  = "Unset, it kept the value that the API had. Now it has a default."
    next = "If a plan changes it, or replaces the resource for it, write the present value here."
  }
}

resource "azurerm_hdinsight_interactive_query_cluster" {
  manual "roles.worker_node.autoscale.capacity" {
    why  = "These clusters no longer scale by load."
    next = "Scale by a schedule, with recurrence."
  }
}

resource "azurerm_hdinsight_kafka_cluster" {
  drop "roles.kafka_management_node.username" {
    why    = "It is now read-only. Azure always chose it, whatever was set."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.117.1/internal/services/hdinsight"
  }
}

resource "azurerm_kusto_cluster" {
  drop "engine" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }

  manual "language_extensions" {
    why  = "Each extension now names its image."
    next = "Write a language_extension block for each, with the name and the image that the cluster has."
  }
}

resource "azurerm_machine_learning_compute_cluster" {
  note "ssh_public_access_enabled" {
    on   = "unset"
    why  = "Unset, it kept what the cluster had. Now the default is false, and a change replaces it."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_machine_learning_compute_instance" {
  drop "location" {
    why  = "An instance is where its workspace is."
    next = "Read it from the workspace."
  }
}

resource "azurerm_machine_learning_datastore_datalake_gen2" {
  note "authority_url" {
    on   = "unset"
    why  = "Unset, it no longer keeps the value that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_machine_learning_workspace" {
  move "public_access_behind_virtual_network_enabled" {
    to        = "public_network_access_enabled"
    exclusive = true
  }

  pin "public_network_access_enabled" {
    value = false
    why   = "Unset, a workspace was created closed to public networks. Now the default is true."
  }
}

resource "azurerm_maps_account" {
  pin "location" {
    value = "global"
    why   = "It is now required. Every account was global."
  }
}

resource "azurerm_stream_analytics_job" {
  safe "data_locale" { why = "Unset, it was created with what is now the default." }

  manual "job_storage_account" {
    on   = "write"
    when = length(old) > 1
    why  = "Only one such block is now taken."
    next = "Keep one."
  }
}

resource "azurerm_synapse_spark_pool" {
  manual "spark_version" {
    on   = "unset"
    why  = "It is now required, and its default, 2.4, is refused."
    next = "Choose a version that Azure still runs, such as 3.4."
  }
}

resource "azurerm_synapse_sql_pool" {
  pin "storage_account_type" {
    value = "GRS"
    why   = "It is now required. The default was GRS."
  }
}

resource "azurerm_synapse_sql_pool_vulnerability_assessment" "azurerm_synapse_workspace_vulnerability_assessment" {
  pin "recurring_scans.email_subscription_admins_enabled" {
    value = false
    why   = "The default was false, and is now true."
  }
}

resource "azurerm_synapse_workspace" {
  extract "aad_admin" {
    to     = "azurerm_synapse_workspace_aad_admin"
    set    = { synapse_workspace_id = self.id }
    import = "${self.id}/administrators/activeDirectory"
    next   = "Write an azurerm_synapse_workspace_aad_admin, and import it."
  }

  extract "sql_aad_admin" {
    to     = "azurerm_synapse_workspace_sql_aad_admin"
    set    = { synapse_workspace_id = self.id }
    import = "${self.id}/sqlAdministrators/activeDirectory"
    next   = "Write an azurerm_synapse_workspace_sql_aad_admin, and import it."
  }
}
