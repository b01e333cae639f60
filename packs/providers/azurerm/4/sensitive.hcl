# Values that became sensitive.

resource "azurerm_communication_service" {
  sensitive "primary_connection_string" "primary_key" "secondary_connection_string" "secondary_key" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_data_factory_linked_service_data_lake_storage_gen2" {
  sensitive "service_principal_key" "storage_account_key" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_machine_learning_compute_cluster" {
  sensitive "ssh.admin_password" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_notification_hub_authorization_rule" {
  sensitive "primary_access_key" "secondary_access_key" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_virtual_network_gateway" {
  sensitive "vpn_client_configuration.radius_server_secret" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

data "azurerm_container_registry" {
  sensitive "admin_password" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}
