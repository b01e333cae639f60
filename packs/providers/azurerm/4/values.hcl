# Values that the provider no longer takes. They come from its validators, asked at both versions.

resource "azurerm_backup_protected_vm" {
  manual "protection_state" {
    on   = "write"
    when = contains(["IRPending", "ProtectionError", "ProtectionPaused", "Invalid"], old)
    why  = "It no longer takes IRPending, ProtectionError, ProtectionPaused or Invalid."
    next = "Use Protected, BackupsSuspended or ProtectionStopped. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_batch_account" {
  manual "identity.type" {
    on   = "write"
    when = old == "SystemAssigned, UserAssigned"
    why  = "It no longer takes SystemAssigned, UserAssigned."
    next = "Use UserAssigned or SystemAssigned. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_data_protection_backup_vault" {
  manual "datastore_type" {
    on   = "write"
    when = old == "SnapshotStore"
    why  = "It no longer takes SnapshotStore."
    next = "Use ArchiveStore, OperationalStore or VaultStore. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_kubernetes_cluster" {
  manual "default_node_pool.type" {
    on   = "write"
    when = old == "AvailabilitySet"
    why  = "It no longer takes AvailabilitySet."
    next = "Use VirtualMachineScaleSets. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_kubernetes_cluster" {
  manual "default_node_pool.workload_runtime" {
    on   = "write"
    when = old == "KataMshvVmIsolation"
    why  = "It no longer takes KataMshvVmIsolation."
    next = "Use OCIContainer. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_kubernetes_cluster_node_pool" {
  manual "workload_runtime" {
    on   = "write"
    when = old == "KataMshvVmIsolation"
    why  = "It no longer takes KataMshvVmIsolation."
    next = "Use OCIContainer or WasmWasi. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_log_analytics_workspace" {
  manual "sku" {
    on   = "write"
    when = old == "Free"
    why  = "It no longer takes Free."
    next = "Use one of the values that `terraform validate` lists. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_mssql_database" {
  manual "threat_detection_policy.state" {
    on   = "write"
    when = old == "New"
    why  = "It no longer takes New."
    next = "Use Disabled or Enabled. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_mssql_server_security_alert_policy" {
  manual "state" {
    on   = "write"
    when = old == "New"
    why  = "It no longer takes New."
    next = "Use Disabled or Enabled. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_purview_account" {
  manual "identity.type" {
    on   = "write"
    when = old == "UserAssigned"
    why  = "It no longer takes UserAssigned."
    next = "Use SystemAssigned or SystemAssigned, UserAssigned. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_storage_account" {
  manual "blob_properties.default_service_version" {
    on   = "write"
    when = old == "2020-08-04"
    why  = "It no longer takes 2020-08-04."
    next = "Use one of the values that `terraform validate` lists. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_synapse_spark_pool" {
  manual "spark_version" {
    on   = "write"
    when = contains(["2.4", "3.1"], old)
    why  = "It no longer takes 2.4 or 3.1."
    next = "Use 3.2, 3.3, 3.4 or 3.5. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
  manual "site_config.application_stack.node_version" {
    on   = "write"
    when = old == "~12"
    why  = "It no longer takes ~12."
    next = "Use ~14, ~16, ~18, ~20 or ~22. Check in the plan that this does not replace the resource."
  }
}
