resource "azurerm_data_factory_dataset_azure_blob" "azurerm_data_factory_dataset_binary" "azurerm_data_factory_dataset_cosmosdb_sqlapi" "azurerm_data_factory_dataset_delimited_text" "azurerm_data_factory_dataset_http" "azurerm_data_factory_dataset_json" "azurerm_data_factory_dataset_mysql" "azurerm_data_factory_dataset_parquet" "azurerm_data_factory_dataset_postgresql" "azurerm_data_factory_dataset_snowflake" "azurerm_data_factory_dataset_sql_server_table" "azurerm_data_factory_integration_runtime_azure" "azurerm_data_factory_integration_runtime_azure_ssis" "azurerm_data_factory_integration_runtime_managed" "azurerm_data_factory_integration_runtime_self_hosted" "azurerm_data_factory_linked_service_azure_blob_storage" "azurerm_data_factory_linked_service_azure_databricks" "azurerm_data_factory_linked_service_azure_file_storage" "azurerm_data_factory_linked_service_azure_function" "azurerm_data_factory_linked_service_azure_sql_database" "azurerm_data_factory_linked_service_azure_table_storage" "azurerm_data_factory_linked_service_cosmosdb" "azurerm_data_factory_linked_service_cosmosdb_mongoapi" "azurerm_data_factory_linked_service_data_lake_storage_gen2" "azurerm_data_factory_linked_service_key_vault" "azurerm_data_factory_linked_service_mysql" "azurerm_data_factory_linked_service_odata" "azurerm_data_factory_linked_service_postgresql" "azurerm_data_factory_linked_service_sftp" "azurerm_data_factory_linked_service_snowflake" "azurerm_data_factory_linked_service_sql_server" "azurerm_data_factory_linked_service_synapse" "azurerm_data_factory_linked_service_web" "azurerm_data_factory_pipeline" "azurerm_data_factory_trigger_schedule" {
  move "data_factory_name" {
    when      = try(owner(old, "azurerm_data_factory.name", "data.azurerm_data_factory.name").name != null, false)
    to        = "data_factory_id"
    value     = owner(old, "azurerm_data_factory.name", "data.azurerm_data_factory.name").id
    exclusive = true
    why       = "The parent is now given by its id, in data_factory_id."
    next      = "Set data_factory_id to the id of what data_factory_name names, and remove resource_group_name."
  }

  move "data_factory_name" {
    when      = !try(owner(old, "azurerm_data_factory.name", "data.azurerm_data_factory.name").name != null, false)
    to        = "data_factory_id"
    value     = "${owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").id}/providers/Microsoft.DataFactory/factories/${old}"
    exclusive = true
    why       = "The parent is now given by its id, in data_factory_id."
    next      = "Set data_factory_id to the id of what data_factory_name names, and remove resource_group_name."
  }

  drop "resource_group_name" {
    when = (
      self.data_factory_name == null
      || try(owner(self.data_factory_name, "azurerm_data_factory.name", "data.azurerm_data_factory.name").name != null, false)
      || try(owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").name != null, false)
    )
    why  = "It now follows from data_factory_id."
    next = "Set data_factory_id to the id of what data_factory_name names, and remove resource_group_name."
  }
}

resource "azurerm_data_factory_linked_service_odbc" {
  drop "resource_group_name" { why = "It follows from data_factory_id." }
}

resource "azurerm_data_factory_dataset_snowflake" {
  manual "structure_column" {
    why  = "It gives way to schema_column, which takes Snowflake's types."
    next = "Write a schema_column for each column."
  }
}

resource "azurerm_data_factory_integration_runtime_self_hosted" {
  move "auth_key_1" { to = "primary_authorization_key" }
  move "auth_key_2" { to = "secondary_authorization_key" }
}

resource "azurerm_data_factory_trigger_schedule" {
  pin "activated" {
    value = false
    why   = "Unset, a trigger was created stopped. Now it is started."
  }
}

resource "azurerm_data_factory" {
  manual "customer_managed_key_identity_id" {
    on   = "unset"
    when = self.customer_managed_key_id != null
    why  = "It is now required beside customer_managed_key_id."
    next = "Set it to the user-assigned identity that may use the key."
  }
}
