# Values that became sensitive.

resource "azurerm_api_management_identity_provider_twitter" "azurerm_static_site" {
  sensitive "api_key" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_automation_account" {
  sensitive "dsc_primary_access_key" "dsc_secondary_access_key" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_container_registry_task" {
  sensitive "registry_credential.custom.password" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_dev_test_windows_virtual_machine" "azurerm_service_fabric_managed_cluster" {
  sensitive "password" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_kubernetes_cluster" {
  sensitive "kube_admin_config" "kube_config" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

data "azurerm_kubernetes_cluster" {
  sensitive "kube_admin_config" "kube_config" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_kusto_script" {
  sensitive "sas_token" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "azurerm_search_service" {
  sensitive "primary_key" "secondary_key" {
    why = "This is now sensitive, so an output of a root that shows it must say so."
  }
}
