resource "azurerm_cosmosdb_account" {
  move "enable_automatic_failover" { to = "automatic_failover_enabled" }
  move "enable_free_tier" { to = "free_tier_enabled" }
  move "enable_multiple_write_locations" { to = "multiple_write_locations_enabled" }
}

data "azurerm_cosmosdb_account" {
  move "enable_automatic_failover" { to = "automatic_failover_enabled" }
  move "enable_free_tier" { to = "free_tier_enabled" }
  move "enable_multiple_write_locations" { to = "multiple_write_locations_enabled" }
}

resource "azurerm_cosmosdb_account" {
  manual "connection_strings" {
    why  = "Each string is now an attribute."
    next = "Read primary_sql_connection_string, primary_mongodb_connection_string, or their secondary and readonly forms."
  }

  convert "ip_range_filter" {
    when  = !calls(old, "toset")
    value = toset(compact(split(",", old == null ? "" : old)))
    why   = "It is now a set, and no longer one string with commas."
    next  = "Pass a set of ranges."
  }

  meaning "ip_range_filter" {
    back = join(",", self.ip_range_filter)
    why  = "It is now a set, and no longer one string with commas."
  }

  safe "consistency_policy.max_interval_in_seconds" "consistency_policy.max_staleness_prefix" {
    why = "Unset, it was created with what is now the default."
  }

  note "minimal_tls_version" {
    on   = "unset"
    why  = "An account now refuses connections below TLS 1.2."
    next = "Check that every client speaks TLS 1.2."
  }
}

resource "azurerm_cosmosdb_cassandra_table" "azurerm_cosmosdb_gremlin_graph" "azurerm_cosmosdb_sql_container" {
  safe "default_ttl" { why = "The API fills in nothing here." }
}

resource "azurerm_cosmosdb_sql_container" {
  move "partition_key_path" {
    to    = "partition_key_paths"
    value = [old]
    back  = new[0]
  }
}

resource "azurerm_cosmosdb_cassandra_datacenter" {
  note "sku_name" {
    on   = "unset"
    why  = "The default is now Standard_E16s_v5."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_postgresql_flexible_server" {
  pin "public_network_access_enabled" {
    value = self.delegated_subnet_id == null ? null : false
    why   = "It can now be set, and its default, true, is refused for a server in a subnet."
  }

  manual "customer_managed_key.key_vault_key_id" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it, or remove the block."
  }
}

resource "azurerm_redis_cache" {
  move "enable_non_ssl_port" { to = "non_ssl_port_enabled" }

  move "redis_configuration.enable_authentication" {
    to = "redis_configuration.authentication_enabled"
  }
}

data "azurerm_redis_cache" {
  move "enable_non_ssl_port" { to = "non_ssl_port_enabled" }

  move "redis_configuration.enable_authentication" {
    to = "redis_configuration.authentication_enabled"
  }
}

resource "azurerm_redis_cache" {
  note "redis_version" {
    on   = "unset"
    why  = "Unset, it kept the version that the cache had. Now the default is 6."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_redis_enterprise_database" {
  drop "resource_group_name" { why = "It follows from cluster_id." }
}

data "azurerm_redis_enterprise_database" {
  drop "resource_group_name" { why = "It follows from cluster_id." }
}
