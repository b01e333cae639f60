# Values that became sensitive.

resource "azurerm_communication_service" {
  manual "primary_connection_string" "primary_key" "secondary_connection_string" "secondary_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_data_factory_linked_service_data_lake_storage_gen2" {
  manual "service_principal_key" "storage_account_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_machine_learning_compute_cluster" {
  manual "ssh.admin_password" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_notification_hub_authorization_rule" {
  manual "primary_access_key" "secondary_access_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_virtual_network_gateway" {
  manual "vpn_client_configuration.radius_server_secret" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

data "azurerm_container_registry" {
  manual "admin_password" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}
