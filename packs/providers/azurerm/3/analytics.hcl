resource "azurerm_cognitive_account" {
  move "outbound_network_access_restrited" { to = "outbound_network_access_restricted" }

  move "network_acls.virtual_network_subnet_ids" {
    to    = "network_acls.virtual_network_rules"
    value = [for id in old : { subnet_id = id }]
    back  = toset(new[*].subnet_id)
  }

  safe "network_acls.virtual_network_rules.*" {
    why = "What is required, and each default, is as before."
  }
}

resource "azurerm_hdinsight_hadoop_cluster" "azurerm_hdinsight_hbase_cluster" "azurerm_hdinsight_interactive_query_cluster" "azurerm_hdinsight_kafka_cluster" "azurerm_hdinsight_spark_cluster" {
  drop "gateway.enabled" { why = "A gateway can no longer be turned off." }

  drop "roles.worker_node.min_instance_count" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_hdinsight_kafka_cluster" {
  manual "rest_proxy.security_group_name" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the display name of the group in security_group_id."
  }
}

resource "azurerm_kusto_cluster" {
  move "enable_auto_stop" { to = "auto_stop_enabled" }
  move "enable_disk_encryption" { to = "disk_encryption_enabled" }
  move "enable_purge" { to = "purge_enabled" }
  move "enable_streaming_ingest" { to = "streaming_ingestion_enabled" }

  safe "disk_encryption_enabled" "purge_enabled" "streaming_ingestion_enabled" {
    why = "Unset, a cluster was created with false, which is the new default."
  }

  note "auto_stop_enabled" {
    on   = "unset"
    when = self.enable_auto_stop == null
    why  = "Unset, it kept what the cluster had. Now the default is true."
    next = "If a plan shows a change to it, write the present value here."
  }

  convert "trusted_external_tenants" {
    when  = contains(old, "MyTenantOnly")
    value = [for it in old : it if it != "MyTenantOnly"]
    why   = "An empty list now stands for MyTenantOnly."
    next  = "Pass [] in place of [\"MyTenantOnly\"]."
  }
}

resource "azurerm_purview_account" {
  drop "sku_name" { why = "Azure now sizes an account by itself." }

  pin "identity" {
    value = { type = "SystemAssigned" }
    why   = "It is now required. Every account had a system-assigned identity."
  }
}

resource "azurerm_search_service" {
  safe "partition_count" "replica_count" {
    why = "Unset, a service was created with 1, which is the new default."
  }
}

resource "azurerm_synapse_role_assignment" {
  convert "role_name" {
    when  = contains(["Workspace Admin", "Apache Spark Admin", "Sql Admin"], old)
    value = { "Workspace Admin" = "Synapse Administrator", "Apache Spark Admin" = "Apache Spark Administrator", "Sql Admin" = "Synapse SQL Administrator" }[old]
    why   = "The old names of roles are no longer translated."
    next  = "Pass Synapse Administrator for Workspace Admin, Apache Spark Administrator for Apache Spark Admin, Synapse SQL Administrator for Sql Admin."
  }
}

resource "azurerm_synapse_workspace" {
  pin "identity" {
    value = { type = "SystemAssigned" }
    why   = "Unset, a workspace had a system-assigned identity. Now it has none."
  }
}

resource "azurerm_synapse_workspace_key" {
  move "cusomter_managed_key_name" { to = "customer_managed_key_name" }
}

resource "azurerm_media_transform" {
  manual "output.builtin_preset.preset_name" {
    on   = "unset"
    why  = "It is now required."
    next = "Name the preset, such as AdaptiveStreaming."
  }
}

resource "azurerm_data_factory" "azurerm_machine_learning_compute_cluster" "azurerm_machine_learning_compute_instance" "azurerm_machine_learning_inference_cluster" "azurerm_machine_learning_synapse_spark" "azurerm_storage_account" {
  convert "identity.type" {
    when  = old == "SystemAssigned,UserAssigned"
    value = "SystemAssigned, UserAssigned"
    why   = "It now has a space after the comma."
    next  = "Pass SystemAssigned, UserAssigned for SystemAssigned,UserAssigned."
  }
}

resource "azurerm_machine_learning_compute_cluster" "azurerm_machine_learning_compute_instance" "azurerm_machine_learning_inference_cluster" "azurerm_machine_learning_synapse_spark" {
  refresh "identity.type" {
    when   = old == "SystemAssigned,UserAssigned"
    value  = "SystemAssigned, UserAssigned"
    why    = "A read gives it with the space."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.62.1/internal/services/machinelearning"
  }
}
