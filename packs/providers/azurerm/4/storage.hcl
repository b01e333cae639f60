resource "azurerm_data_protection_backup_policy_blob_storage" {
  move "retention_duration" { to = "operational_default_retention_duration" }
}

resource "azurerm_netapp_pool" {
  safe "qos_type" { why = "Unset, it was created with what is now the default." }
}

resource "azurerm_netapp_snapshot_policy" {
  note "daily_schedule" "hourly_schedule" "monthly_schedule" "weekly_schedule" {
    on   = "unset"
    why  = "Unset, it no longer keeps the schedule that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_netapp_volume" {
  safe "create_from_snapshot_resource_id" { why = "The API fills in nothing here." }

  pin "snapshot_directory_visible" {
    value = false
    since = "4.10.0"
    why   = "Unset, a volume was created with false. Now the default is true."
  }
}

resource "azurerm_recovery_services_vault" {
  note "classic_vmware_replication_enabled" {
    on   = "unset"
    why  = "Unset, it kept the value that the API had. Now it has a default."
    next = "If a plan changes it, or replaces the resource for it, write the present value here."
  }
}

resource "azurerm_recovery_services_vault_resource_guard_association" {
  drop "name" { why = "The association is always called VaultProxy." }
}

resource "azurerm_site_recovery_protection_container_mapping" {
  note "automatic_update.authentication_type" {
    on   = "unset"
    why  = "The default is now SystemAssignedIdentity."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_site_recovery_replicated_vm" {
  drop "network_interface.is_primary" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_site_recovery_replication_recovery_plan" {
  # The groups were a set, so with several boot groups only the state knows their order.
  move "recovery_group" {
    when  = length(old) == 3
    to    = "shutdown_recovery_group"
    value = [for it in old : { pre_action = it.pre_action, post_action = it.post_action } if it.type == "Shutdown"]
    why   = "Each type of group is now a block of its own."
    next  = "Write each recovery_group as a shutdown_, failover_ or boot_recovery_group by its type. Boot groups start in the order written."
  }

  move "recovery_group" {
    when  = length(old) == 3
    to    = "failover_recovery_group"
    value = [for it in old : { pre_action = it.pre_action, post_action = it.post_action } if it.type == "Failover"]
    why   = "Each type of group is now a block of its own."
    next  = "Write each recovery_group as a shutdown_, failover_ or boot_recovery_group by its type. Boot groups start in the order written."
  }

  move "recovery_group" {
    when  = length(old) == 3
    to    = "boot_recovery_group"
    value = [for it in old : { replicated_protected_items = it.replicated_protected_items, pre_action = it.pre_action, post_action = it.post_action } if it.type == "Boot"]
    why   = "Each type of group is now a block of its own."
    next  = "Write each recovery_group as a shutdown_, failover_ or boot_recovery_group by its type. Boot groups start in the order written."
  }
}

resource "azurerm_storage_account" {
  move "enable_https_traffic_only" { to = "https_traffic_only_enabled" }
}

data "azurerm_storage_account" {
  move "enable_https_traffic_only" { to = "https_traffic_only_enabled" }
}

resource "azurerm_storage_account" {
  pin "cross_tenant_replication_enabled" {
    value = true
    why   = "The default was true, and is now false."
  }
}

resource "azurerm_storage_account_network_rules" {
  note "ip_rules" "virtual_network_subnet_ids" {
    on   = "unset"
    why  = "Unset, it no longer keeps the value that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_storage_share_directory" {
  move "share_name" {
    to    = "storage_share_url"
    value = owner(old, "azurerm_storage_share.name").url
    why   = "The share is now given by its URL."
    next  = "Set storage_share_url to the URL of the share, and remove share_name and storage_account_name."
  }

  drop "storage_account_name" {
    when = try(owner(self.share_name, "azurerm_storage_share.name").url != null, false)
    why  = "It now follows from storage_share_url."
    next = "Set storage_share_url to the URL of the share, and remove share_name and storage_account_name."
  }
}

resource "azurerm_storage_table_entity" {
  move "table_name" {
    to    = "storage_table_id"
    value = owner(old, "azurerm_storage_table.name").id
    why   = "The parent is now given by its id, in storage_table_id."
    next  = "Set storage_table_id to the id of what table_name names, and remove storage_account_name."
  }

  drop "storage_account_name" {
    when = (
      self.table_name == null
      || try(owner(self.table_name, "azurerm_storage_table.name").name != null, false)
    )
    why  = "It now follows from storage_table_id."
    next = "Set storage_table_id to the id of what table_name names, and remove storage_account_name."
  }
}

data "azurerm_storage_table_entity" {
  move "table_name" {
    to    = "storage_table_id"
    value = owner(old, "azurerm_storage_table.name").id
    why   = "The parent is now given by its id, in storage_table_id."
    next  = "Set storage_table_id to the id of what table_name names, and remove storage_account_name."
  }

  drop "storage_account_name" {
    when = (
      self.table_name == null
      || try(owner(self.table_name, "azurerm_storage_table.name").name != null, false)
    )
    why  = "It now follows from storage_table_id."
    next = "Set storage_table_id to the id of what table_name names, and remove storage_account_name."
  }
}
