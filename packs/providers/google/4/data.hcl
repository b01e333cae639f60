resource "google_pubsub_subscription" {
  move "path" { to = "id" }
}

resource "google_spanner_instance" {
  pin "num_nodes" {
    when   = !written(self.processing_units)
    value  = 1
    ignore = true
    why    = "An instance must now state its size. Unset, it was made with one node, and then kept whatever size it had."
    next   = "Set num_nodes to the present size. If something else scales it, add num_nodes to ignore_changes too."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v3.90.0/google"
  }
}

data "google_spanner_instance" {
  drop "force_destroy" "labels" "num_nodes" "processing_units" {
    why = "It is now read-only. A value that was set played no part in the search."
  }
}

resource "google_sql_database_instance" {
  drop "settings.authorized_gae_applications" "settings.crash_safe_replication" "settings.replication_type" {
    why  = "It applied only to first-generation instances, which are shut down."
    next = "Remove the read."
  }

  pin "database_version" {
    value = "MYSQL_5_6"
    why   = "It is now required, and this was the default."
  }

  note "settings.activation_policy" {
    on   = "unset"
    why  = "Unset, it now means ALWAYS, so an instance that was stopped by hand is started."
    next = "If the plan changes it, write the present value."
  }

  note "settings.availability_type" {
    on   = "unset"
    why  = "Unset, it now means ZONAL, so a standby that was added by hand is removed."
    next = "If the plan changes it, write the present value."
  }

  note "settings.disk_type" {
    on   = "unset"
    why  = "Unset, it now means PD_SSD, and an instance on another disk is replaced."
    next = "If the plan changes it, write the present value."
  }
}

data "google_sql_database_instance" {
  drop "settings.authorized_gae_applications" "settings.crash_safe_replication" "settings.replication_type" {
    why  = "It applied only to first-generation instances, which are shut down."
    next = "Remove the read."
  }
}

resource "google_sql_source_representation_instance" {
  manual "database_version" {
    on     = "write"
    when   = old == "MYSQL_5_5"
    since  = "4.64.0"
    why    = "MySQL 5.5 is no longer accepted as a source."
    next   = "Upgrade the source server, and name its new version. That replaces this resource."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v4.84.0/google"
  }
}

resource "google_storage_bucket" {
  move "bucket_policy_only" {
    to        = "uniform_bucket_level_access"
    exclusive = true
  }

  pin "location" {
    value = "US"
    why   = "It is now required, and this was the default."
  }
}

data "google_storage_bucket" {
  move "bucket_policy_only" { to = "uniform_bucket_level_access" }
}
