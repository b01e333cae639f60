# Services that Azure has shut down.

resource "azurerm_data_lake_analytics_account" "azurerm_data_lake_analytics_firewall_rule" "azurerm_data_lake_store" "azurerm_data_lake_store_file" "azurerm_data_lake_store_firewall_rule" "azurerm_data_lake_store_virtual_network_rule" "azurerm_data_share_dataset_data_lake_gen1" {
  manual {
    why  = "Data Lake Storage Gen1 and Data Lake Analytics are retired."
    next = "Move the data to an azurerm_storage_data_lake_gen2_filesystem. While still on azurerm 2, delete this block and forget it with `terraform state rm`."
  }
}

data "azurerm_data_lake_store" "azurerm_data_share_dataset_data_lake_gen1" {
  manual {
    why  = "Data Lake Storage Gen1 and Data Lake Analytics are retired."
    next = "Remove this block, and take its values from elsewhere."
  }
}

resource "azurerm_devspace_controller" {
  manual {
    why  = "Dev Spaces is retired."
    next = "While still on azurerm 2, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_hdinsight_ml_services_cluster" "azurerm_hdinsight_rserver_cluster" "azurerm_hdinsight_storm_cluster" {
  manual {
    why  = "HDInsight 4.0 has no such kind of cluster."
    next = "Move its jobs to another kind, such as azurerm_hdinsight_spark_cluster. While still on azurerm 2, delete this block and forget it with `terraform state rm`."
  }
}

resource "azurerm_service_fabric_mesh_application" "azurerm_service_fabric_mesh_local_network" "azurerm_service_fabric_mesh_secret" "azurerm_service_fabric_mesh_secret_value" {
  manual {
    why  = "Service Fabric Mesh is retired."
    next = "While still on azurerm 2, delete this block and forget it with `terraform state rm`."
  }
}
