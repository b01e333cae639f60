resource "google_alloydb_cluster" {
  move "network" {
    to        = "network_config.network"
    exclusive = true
  }
}

resource "google_alloydb_user" {
  sensitive "password" {
    since = "6.19.0"
    why   = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "google_database_migration_service_connection_profile" {
  safe "mysql.ssl.type" "postgresql.ssl.type" {
    why = "It was read-only, and can now be set."
  }
}

resource "google_datastore_index" {
  manual {
    why  = "google_firestore_index takes its place, and describes an index in other terms."
    next = "While still on google 5, declare a google_firestore_index with api_scope = \"DATASTORE_MODE_API\" and import the index into it. Then delete this block and forget it with `terraform state rm`."
  }
}

# Where require_ssl and ssl_mode were both set they had to agree, and ssl_mode says more.
resource "google_sql_database_instance" {
  move "settings.ip_configuration.require_ssl" {
    to        = "settings.ip_configuration.ssl_mode"
    value     = old ? (split("_", self.database_version)[0] == "SQLSERVER" ? "ENCRYPTED_ONLY" : "TRUSTED_CLIENT_CERTIFICATE_REQUIRED") : "ALLOW_UNENCRYPTED_AND_ENCRYPTED"
    exclusive = true
    next      = "Use ssl_mode. True stood for TRUSTED_CLIENT_CERTIFICATE_REQUIRED, or on SQL Server for ENCRYPTED_ONLY."
  }

  note "settings.edition" {
    on     = "unset"
    when   = contains(["POSTGRES_16", "POSTGRES_17", "MYSQL_8_4"], self.database_version)
    since  = "6.9.0"
    why    = "The default is now the API's, which for a new instance of this version is ENTERPRISE_PLUS. One that exists stays as it is."
    next   = "To go on making the same instances, set edition = \"ENTERPRISE\"."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v6.49.2/google"
  }
}

data "google_sql_database_instance" {
  manual "settings.ip_configuration.require_ssl" {
    why  = "ssl_mode takes its place."
    next = "Read ssl_mode. True stood for TRUSTED_CLIENT_CERTIFICATE_REQUIRED, or on SQL Server for ENCRYPTED_ONLY."
  }
}

data "google_sql_database_instances" {
  manual "instances.settings.ip_configuration.require_ssl" {
    why  = "ssl_mode takes its place."
    next = "Read ssl_mode. True stood for TRUSTED_CLIENT_CERTIFICATE_REQUIRED, or on SQL Server for ENCRYPTED_ONLY."
  }
}
