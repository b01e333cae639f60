# Values that became sensitive.

resource "azurerm_api_management_identity_provider_twitter" "azurerm_static_site" {
  manual "api_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_automation_account" {
  manual "dsc_primary_access_key" "dsc_secondary_access_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_container_registry_task" {
  manual "registry_credential.custom.password" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_dev_test_windows_virtual_machine" "azurerm_service_fabric_managed_cluster" {
  manual "password" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_kubernetes_cluster" {
  manual "kube_admin_config" "kube_config" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

data "azurerm_kubernetes_cluster" {
  manual "kube_admin_config" "kube_config" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_kusto_script" {
  manual "sas_token" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "azurerm_search_service" {
  manual "primary_key" "secondary_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}
