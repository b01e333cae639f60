# Values that the provider no longer takes. They come from its validators, asked at both versions.

resource "azurerm_app_service" "azurerm_app_service_slot" {
  manual "site_config.remote_debugging_version" {
    on   = "write"
    when = contains(["VS2012", "VS2013", "VS2015"], old)
    why  = "It no longer takes VS2012, VS2013 or VS2015."
    next = "Use VS2017 or VS2019. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_container_registry" {
  manual "sku" {
    on   = "write"
    when = old == "Classic"
    why  = "It no longer takes Classic."
    next = "Use Basic, Standard or Premium. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_cosmosdb_account" {
  manual "capabilities.name" {
    on   = "write"
    when = old == "EnableAnalyticalStorage"
    why  = "It no longer takes EnableAnalyticalStorage."
    next = "Use one of the values that `terraform validate` lists. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_firewall_policy" {
  manual "identity.type" {
    on   = "write"
    when = old == "None"
    why  = "It no longer takes None."
    next = "Use UserAssigned. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_iotcentral_application" {
  manual "sku" {
    on   = "write"
    when = contains(["F1", "S1"], old)
    why  = "It no longer takes F1 or S1."
    next = "Use ST1, ST2 or ST0. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_machine_learning_workspace" {
  manual "sku_name" {
    on   = "write"
    when = old == "Enterprise"
    why  = "It no longer takes Enterprise."
    next = "Use Basic. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_maintenance_configuration" {
  manual "scope" {
    on   = "write"
    when = old == "All"
    why  = "It no longer takes All."
    next = "Use Extension, Host, InGuestPatch, OSImage, SQLDB or SQLManagedInstance. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_monitor_metric_alert" {
  manual "criteria.operator" {
    on   = "write"
    when = old == "NotEquals"
    why  = "It no longer takes NotEquals."
    next = "Use Equals, GreaterThan, GreaterThanOrEqual, LessThan or LessThanOrEqual. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_mysql_server" {
  manual "version" {
    on   = "write"
    when = old == "5.6"
    why  = "It no longer takes 5.6."
    next = "Use 5.7 or 8.0. Check in the plan that this does not replace the resource."
  }
}

resource "azurerm_synapse_spark_pool" {
  manual "spark_version" {
    on   = "write"
    when = old == "3.0"
    why  = "It no longer takes 3.0."
    next = "Use 2.4, 3.1, 3.2 or 3.3. Check in the plan that this does not replace the resource."
  }
}
