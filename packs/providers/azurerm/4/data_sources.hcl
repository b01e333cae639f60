data "azurerm_api_management" "azurerm_shared_image_version" {
  safe "tags" { why = "A data source still fills it in." }
}

data "azurerm_batch_account" {
  drop "encryption" {
    why = "It is now read-only. Setting it never chose what is read."
  }
}

data "azurerm_eventgrid_domain" {
  drop "inbound_ip_rule" "public_network_access_enabled" "tags" {
    why = "It is now read-only. Setting it never chose what is read."
  }
}

data "azurerm_eventgrid_topic" "azurerm_network_ddos_protection_plan" {
  drop "tags" {
    why = "It is now read-only. Setting it never chose what is read."
  }
}

data "azurerm_logic_app_standard" {
  drop "tags" "site_config" {
    why = "It is now read-only. Setting it never chose what is read."
  }
}
