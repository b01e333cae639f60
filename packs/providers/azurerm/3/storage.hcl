resource "azurerm_hpc_cache" {
  drop "root_squash_enabled" {
    why = "It had no effect. Root squash is set in default_access_policy.access_rule."
  }
}

resource "azurerm_netapp_volume" {
  manual "export_policy_rule.cifs_enabled" "export_policy_rule.nfsv3_enabled" "export_policy_rule.nfsv4_enabled" {
    why  = "The flags give way to one list."
    next = "List those that are true in protocols_enabled, as CIFS, NFSv3 or NFSv4.1."
  }
}

data "azurerm_netapp_volume" {
  manual "data_protection_replication.replication_schedule" {
    why  = "The API no longer returns it."
    next = "Read replication_frequency."
  }
}

resource "azurerm_storage_account" {
  move "allow_blob_public_access" {
    to      = "allow_nested_items_to_be_public"
    default = false
    why     = "It has another name, and its default has gone from false to true."
  }

  pin "min_tls_version" {
    value = "TLS1_0"
    why   = "The default was TLS1_0, and is now TLS1_2."
  }

  note "customer_managed_key" {
    on   = "unset"
    when = self.identity != null
    why  = "Unset, it now removes a key that an azurerm_storage_account_customer_managed_key manages."
    next = "If there is one for this account, add customer_managed_key to ignore_changes."
  }
}

data "azurerm_storage_account" {
  move "allow_blob_public_access" { to = "allow_nested_items_to_be_public" }
}

resource "azurerm_storage_account_network_rules" {
  move "storage_account_name" {
    when      = try(owner(old, "azurerm_storage_account.name", "data.azurerm_storage_account.name").name != null, false)
    to        = "storage_account_id"
    value     = owner(old, "azurerm_storage_account.name", "data.azurerm_storage_account.name").id
    exclusive = true
    why       = "The parent is now given by its id, in storage_account_id."
    next      = "Set storage_account_id to the id of what storage_account_name names, and remove resource_group_name."
  }

  move "storage_account_name" {
    when      = !try(owner(old, "azurerm_storage_account.name", "data.azurerm_storage_account.name").name != null, false)
    to        = "storage_account_id"
    value     = "${owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").id}/providers/Microsoft.Storage/storageAccounts/${old}"
    exclusive = true
    why       = "The parent is now given by its id, in storage_account_id."
    next      = "Set storage_account_id to the id of what storage_account_name names, and remove resource_group_name."
  }

  drop "resource_group_name" {
    when = (
      self.storage_account_name == null
      || try(owner(self.storage_account_name, "azurerm_storage_account.name", "data.azurerm_storage_account.name").name != null, false)
      || try(owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").name != null, false)
    )
    why  = "It now follows from storage_account_id."
    next = "Set storage_account_id to the id of what storage_account_name names, and remove resource_group_name."
  }
}

data "azurerm_storage_account_sas" {
  pin "permissions.filter" "permissions.tag" {
    value = false
    why   = "It is now required. A token never had this permission."
  }
}

resource "azurerm_storage_blob_inventory_policy" {
  drop "storage_container_name" { why = "It had no effect. Each rule names its own container." }
}

resource "azurerm_storage_management_policy" {
  manual "rule.filters.blob_types" {
    on   = "unset"
    why  = "It is now required."
    next = "Say which blobs the rule is for, such as blob_types = [\"blockBlob\"]."
  }

  manual "rule.filters" {
    on   = "unset"
    why  = "It is now required."
    next = "Add the block, with blob_types = [\"blockBlob\"] for ordinary blobs."
  }
}

resource "azurerm_storage_share" {
  pin "quota" {
    value = 5120
    why   = "It is now required. The default was 5120."
  }
}
