resource "google_bigquery_routine" {
  manual "routine_type" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the type that the routine has: SCALAR_FUNCTION, PROCEDURE or TABLE_VALUED_FUNCTION. Another type replaces the routine."
  }
}

resource "google_bigquery_table" {
  manual "schema" {
    on   = "write"
    when = old == "null" || startswith(trimspace(old), "{")
    why  = "A schema must now be a JSON array of fields."
    next = "Write it as an array, or remove the argument."
  }
}

resource "google_dataplex_datascan" {
  manual "data_profile_result" "data_quality_result" {
    why  = "The resource no longer shows the results of the last scan."
    next = "Read them from the Dataplex API, or export them to BigQuery."
  }
}

resource "google_looker_instance" {
  manual "platform_edition" {
    on   = "write"
    when = old == "LOOKER_MODELER"
    why  = "The Modeler edition is no longer sold."
    next = "Choose another edition. That replaces the instance, so export its content first."
  }
}

resource "google_filestore_instance" {
  safe "file_shares.source_backup" {
    why = "It was read-only, and can now be set."
  }
}

resource "google_sql_database_instance" {
  sensitive "server_ca_cert" {
    since = "5.12.0"
    why   = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

resource "google_sql_ssl_cert" {
  sensitive "cert" "server_ca_cert" {
    since = "5.12.0"
    why   = "This is now sensitive, so an output of a root that shows it must say so."
  }
}

data "google_storage_bucket" {
  safe "project" {
    why = "It was read-only, and can now be set."
  }
}

resource "google_vertex_ai_index" {
  manual "metadata.contents_delta_uri" {
    on   = "unset"
    why  = "It is now required."
    next = "Name the Cloud Storage folder that the index is built from."
  }
}
