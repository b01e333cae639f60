data "azurerm_api_management" "azurerm_shared_image_version" {
  safe "tags" { why = "A data source still fills it in." }
}

data "azurerm_batch_account" {
  manual "encryption" {
    on   = "write"
    why  = "It is now read-only. Setting it never chose what is read."
    next = "Remove it."
  }
}

data "azurerm_eventgrid_domain" {
  manual "inbound_ip_rule" "public_network_access_enabled" "tags" {
    on   = "write"
    why  = "It is now read-only. Setting it never chose what is read."
    next = "Remove it."
  }
}

data "azurerm_eventgrid_topic" "azurerm_network_ddos_protection_plan" {
  manual "tags" {
    on   = "write"
    why  = "It is now read-only. Setting it never chose what is read."
    next = "Remove it."
  }
}

data "azurerm_logic_app_standard" {
  manual "tags" "site_config" {
    on   = "write"
    why  = "It is now read-only. Setting it never chose what is read."
    next = "Remove it."
  }
}
