resource "azurerm_key_vault" {
  drop "soft_delete_enabled" {
    why  = "Soft delete is always on."
    next = "Write true in place of the read."
  }
}

data "azurerm_key_vault" {
  drop "soft_delete_enabled" {
    why  = "Soft delete is always on."
    next = "Write true in place of the read."
  }
}

resource "azurerm_key_vault_key" {
  convert "curve" {
    when  = old == "SECP256K1"
    value = "P-256K"
    why   = "The curve has another name."
    next  = "Pass P-256K for SECP256K1."
  }
}

resource "azurerm_sentinel_alert_rule_ms_security_incident" {
  move "text_whitelist" {
    to        = "display_name_filter"
    exclusive = true
  }
}

resource "azurerm_sentinel_alert_rule_scheduled" {
  move "incident_configuration.grouping.group_by" {
    to = "incident_configuration.grouping.group_by_entities"
  }

  convert "incident_configuration.grouping.entity_matching_method" {
    when  = contains(["All", "Custom", "None"], old)
    value = { "All" = "AnyAlert", "Custom" = "Selected", "None" = "AllEntities" }[old]
    why   = "The old names of methods are no longer translated."
    next  = "Pass AnyAlert for All, Selected for Custom, AllEntities for None."
  }
}

resource "azurerm_sentinel_watchlist" {
  manual "item_search_key" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the column by which the list is searched."
  }
}
