data "azurerm_active_directory_domain_service" "azurerm_cognitive_account" "azurerm_private_dns_zone" {
  safe "tags" { why = "A data source still fills it in." }
}

data "azurerm_key_vault_secret" {
  safe "version" { why = "A data source still fills it in." }
}

data "azurerm_disk_access" {
  manual "tags" {
    on   = "write"
    why  = "It is now read-only. Setting it never chose what is read."
    next = "Remove it."
  }
}

data "azurerm_monitor_action_group" {
  manual "event_hub_receiver" {
    on   = "write"
    why  = "It is now read-only. Setting it never chose what is read."
    next = "Remove it."
  }
}
