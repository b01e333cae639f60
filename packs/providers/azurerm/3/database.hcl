resource "azurerm_cosmosdb_account" {
  move "primary_master_key" { to = "primary_key" }
  move "primary_readonly_master_key" { to = "primary_readonly_key" }
  move "secondary_master_key" { to = "secondary_key" }
  move "secondary_readonly_master_key" { to = "secondary_readonly_key" }
}

data "azurerm_cosmosdb_account" {
  move "primary_master_key" { to = "primary_key" }
  move "primary_readonly_master_key" { to = "primary_readonly_key" }
  move "secondary_master_key" { to = "secondary_key" }
  move "secondary_readonly_master_key" { to = "secondary_readonly_key" }
}

resource "azurerm_cosmosdb_account" {
  drop "geo_location.prefix" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_mariadb_server" "azurerm_mysql_server" "azurerm_postgresql_server" {
  move "ssl_enforcement" {
    to        = "ssl_enforcement_enabled"
    value     = lower(old) == "enabled"
    back      = new ? "Enabled" : "Disabled"
    exclusive = true
  }

  move "storage_profile.auto_grow" {
    to        = "auto_grow_enabled"
    value     = lower(old) == "enabled"
    back      = new ? "Enabled" : "Disabled"
    exclusive = true
  }

  move "storage_profile.geo_redundant_backup" {
    to        = "geo_redundant_backup_enabled"
    value     = lower(old) == "enabled"
    back      = new ? "Enabled" : "Disabled"
    exclusive = true
  }

  move "storage_profile.backup_retention_days" {
    to        = "backup_retention_days"
    exclusive = true
  }

  move "storage_profile.storage_mb" {
    to        = "storage_mb"
    exclusive = true
  }

  note "auto_grow_enabled" {
    on   = "unset"
    when = try(self.storage_profile.auto_grow, null) == null
    why  = "Unset, it kept what the server had. Now the default is true."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_postgresql_server" {
  safe "geo_redundant_backup_enabled" {
    why = "Unset, a server was created with false, which is the new default."
  }
}

resource "azurerm_mysql_server" "azurerm_postgresql_server" {
  pin "ssl_minimal_tls_version_enforced" {
    value = "TLSEnforcementDisabled"
    why   = "The default was TLSEnforcementDisabled, and is now TLS1_2."
  }
}

resource "azurerm_postgresql_flexible_server" {
  drop "cmk_enabled" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

data "azurerm_postgresql_flexible_server" {
  drop "cmk_enabled" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_mssql_database" {
  extract "extended_auditing_policy" {
    to     = "azurerm_mssql_database_extended_auditing_policy"
    set    = { database_id = self.id }
    import = "${self.id}/extendedAuditingSettings/default"
    next   = "Write an azurerm_mssql_database_extended_auditing_policy, and import it."

    safe "log_monitoring_enabled" "retention_in_days" "storage_account_access_key" "storage_account_access_key_is_secondary" "storage_endpoint" {
      why = "It has the same default in the new resource."
    }

    drop "storage_account_subscription_id" { why = "A database's policy never used it." }
  }

  drop "threat_detection_policy.use_server_default" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_sql_database" {
  extract "extended_auditing_policy" {
    to     = "azurerm_mssql_database_extended_auditing_policy"
    set    = { database_id = self.id }
    import = "${self.id}/extendedAuditingSettings/default"
    next   = "Write an azurerm_mssql_database_extended_auditing_policy, and import it."

    safe "log_monitoring_enabled" "retention_in_days" "storage_account_access_key" "storage_account_access_key_is_secondary" "storage_endpoint" {
      why = "It has the same default in the new resource."
    }
  }

  drop "threat_detection_policy.use_server_default" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_mssql_server" {
  extract "extended_auditing_policy" {
    to     = "azurerm_mssql_server_extended_auditing_policy"
    set    = { server_id = self.id }
    import = "${self.id}/extendedAuditingSettings/default"
    next   = "Write an azurerm_mssql_server_extended_auditing_policy, and import it."

    safe "log_monitoring_enabled" "retention_in_days" "storage_account_access_key" "storage_account_access_key_is_secondary" "storage_endpoint" "storage_account_subscription_id" {
      why = "It has the same default in the new resource."
    }
  }
}

resource "azurerm_sql_server" {
  extract "extended_auditing_policy" {
    to     = "azurerm_mssql_server_extended_auditing_policy"
    set    = { server_id = self.id }
    import = "${self.id}/extendedAuditingSettings/default"
    next   = "Write an azurerm_mssql_server_extended_auditing_policy, and import it."

    safe "log_monitoring_enabled" "retention_in_days" "storage_account_access_key" "storage_account_access_key_is_secondary" "storage_endpoint" {
      why = "It has the same default in the new resource."
    }
  }
}

resource "azurerm_mssql_database" {
  convert "storage_account_type" {
    when  = contains(["GRS", "LRS", "ZRS"], old)
    value = { "GRS" = "Geo", "LRS" = "Local", "ZRS" = "Zone" }[old]
    why   = "The kinds of backup storage have new names."
    next  = "Pass Geo for GRS, Local for LRS, Zone for ZRS."
  }
}

resource "azurerm_mssql_server" {
  drop "foo" { why = "It was published by mistake, and had no effect." }

  pin "minimum_tls_version" {
    value = "Disabled"
    why   = "Unset, any version of TLS was taken. Now the default is 1.2."
  }
}

resource "azurerm_mssql_server" {
  move "identity.user_assigned_identity_ids" { to = "identity.identity_ids" }
}

data "azurerm_mssql_server" {
  move "identity.user_assigned_identity_ids" { to = "identity.identity_ids" }
}

resource "azurerm_redis_cache" {
  pin "minimum_tls_version" {
    value = "1.0"
    why   = "The default was 1.0, and is now 1.2."
  }
}

resource "azurerm_redis_enterprise_cluster" {
  drop "version" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}
