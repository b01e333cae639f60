# The azurerm_sql_* types give way to azurerm_mssql_*, under the same ids.

template "in_server" {
  move "server_name" {
    to    = "server_id"
    value = "${owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").id}/providers/Microsoft.Sql/servers/${old}"
    why   = "The parent is now given by its id, in server_id."
    next  = "Set server_id to the id of what server_name names, and remove resource_group_name."
  }

  drop "resource_group_name" {
    when = (
      self.server_name == null
      || try(owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").name != null, false)
    )
    why  = "It now follows from server_id."
    next = "Set server_id to the id of what server_name names, and remove resource_group_name."
  }
}

template "in_instance" {
  move "managed_instance_name" {
    to    = "managed_instance_id"
    value = "${owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").id}/providers/Microsoft.Sql/managedInstances/${old}"
    why   = "The parent is now given by its id, in managed_instance_id."
    next  = "Set managed_instance_id to the id of what managed_instance_name names, and remove resource_group_name."
  }

  drop "resource_group_name" {
    when = (
      self.managed_instance_name == null
      || try(owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").name != null, false)
    )
    why  = "It now follows from managed_instance_id."
    next = "Set managed_instance_id to the id of what managed_instance_name names, and remove resource_group_name."
  }
}

resource "azurerm_sql_server" {
  retype "azurerm_mssql_server" {
    import = self.id

    manual "threat_detection_policy" {
      why  = "The new type does not have it."
      next = "Put it in an azurerm_mssql_server_security_alert_policy."
    }

    note "minimum_tls_version" {
      on   = "unset"
      why  = "The new type refuses connections below TLS 1.2 by default."
      next = "Check that every client speaks TLS 1.2."
    }
  }
}

resource "azurerm_sql_firewall_rule" {
  retype "azurerm_mssql_firewall_rule" {
    import = self.id

    in_server {}
  }
}

resource "azurerm_sql_virtual_network_rule" {
  retype "azurerm_mssql_virtual_network_rule" {
    import = self.id

    in_server {}
  }
}

resource "azurerm_sql_database" {
  retype "azurerm_mssql_database" {
    import = self.id

    in_server {}

    drop "location" {
      why  = "A database is where its server is."
      next = "Read it from the server."
    }

    move "requested_service_objective_name" { to = "sku_name" }
    move "source_database_id" { to = "creation_source_database_id" }

    move "edition" {
      when = !written(self.requested_service_objective_name) && old == "Basic"
      to   = "sku_name"
      next = "Set requested_service_objective_name to the size that the database has, such as S0."
    }

    drop "edition" {
      when = written(self.requested_service_objective_name)
      why  = "It follows from sku_name."
      next = "Set requested_service_objective_name to the size that the database has, such as S0."
    }

    manual "elastic_pool_name" {
      why  = "The new type does not have it."
      next = "Set elastic_pool_id."
    }

    manual "max_size_bytes" {
      why  = "The new type does not have it."
      next = "Set max_size_gb."
    }

    manual "requested_service_objective_id" {
      why  = "The new type does not have it."
      next = "Set sku_name."
    }

    manual "source_database_deletion_date" {
      why  = "The new type does not have it."
      next = "Set restore_dropped_database_id, or remove it once the database is restored."
    }

    manual "import.operation_mode" {
      why  = "The new type does not have it."
      next = "Remove it: Import was its only value."
    }

    manual "creation_date" "default_secondary_location" "encryption" {
      why  = "The new type does not have it."
      next = "Remove the read."
    }
  }
}

resource "azurerm_sql_failover_group" {
  retype "azurerm_mssql_failover_group" {
    import = self.id

    in_server {}

    move "partner_servers" { to = "partner_server" }

    move "readonly_endpoint_failover_policy.mode" {
      to    = "readonly_endpoint_failover_policy_enabled"
      value = old == "Enabled"
      back  = new ? "Enabled" : "Disabled"
    }

    manual "location" "role" {
      why  = "The new type does not have it."
      next = "Read it from the server."
    }
  }
}

resource "azurerm_sql_managed_instance" {
  retype "azurerm_mssql_managed_instance" { import = self.id }
}

resource "azurerm_sql_managed_database" {
  retype "azurerm_mssql_managed_database" {
    import = "${self.sql_managed_instance_id}/databases/${self.name}"

    move "sql_managed_instance_id" { to = "managed_instance_id" }

    drop "location" {
      why  = "A database is where its instance is."
      next = "Read it from the instance."
    }
  }
}

resource "azurerm_sql_managed_instance_active_directory_administrator" {
  retype "azurerm_mssql_managed_instance_active_directory_administrator" {
    import = self.id

    in_instance {}

    move "login" { to = "login_username" }
  }
}

resource "azurerm_sql_managed_instance_failover_group" {
  retype "azurerm_mssql_managed_instance_failover_group" {
    import = self.id

    in_instance {}
  }
}

resource "azurerm_sql_elasticpool" {
  retype "azurerm_mssql_elasticpool" {
    import = self.id
    next   = "Set db_dtu_min, db_dtu_max and pool_size to what `terraform state show` gives, and run the upgrade again."

    move "dtu" { to = "sku.capacity" }
    move "edition" { to = "sku.tier" }
    move "db_dtu_min" { to = "per_database_settings.min_capacity" }
    move "db_dtu_max" { to = "per_database_settings.max_capacity" }

    move "edition" {
      to    = "sku.name"
      value = "${old}Pool"
    }

    move "pool_size" {
      to    = "max_size_gb"
      value = old / 1024
      back  = new * 1024
    }

    manual "creation_date" {
      why  = "The new type does not have it."
      next = "Remove the read."
    }
  }
}

resource "azurerm_sql_active_directory_administrator" {
  manual {
    why  = "It gives way to the azuread_administrator block of azurerm_mssql_server."
    next = "Move its settings there. While still on azurerm 3, delete this block and forget it with `terraform state rm`."
  }
}

data "azurerm_sql_server" {
  retype "azurerm_mssql_server" {
    move "fqdn" { to = "fully_qualified_domain_name" }
  }
}

data "azurerm_sql_database" {
  retype "azurerm_mssql_database" {
    in_server {}

    manual "default_secondary_location" "edition" "elastic_pool_name" "failover_group_id" "location" {
      why  = "The new type does not have it."
      next = "Read sku_name or elastic_pool_id, or the server's data source."
    }

    safe "tags" { why = "It is only read, as it always was." }
  }
}

data "azurerm_sql_managed_instance" {
  retype "azurerm_mssql_managed_instance" {
    safe "tags" { why = "It is only read, as it always was." }
  }
}
