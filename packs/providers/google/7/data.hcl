resource "google_backup_dr_backup_plan_association" {
  manual "last_successful_backup_consistency_time" {
    since = "7.18.0"
    why   = "Each backup rule now has its own time."
    next  = "Read it from rules_config_info."
  }
}

data "google_backup_dr_backup_plan_association" {
  manual "last_successful_backup_consistency_time" {
    since = "7.18.0"
    why   = "Each backup rule now has its own time."
    next  = "Read it from rules_config_info."
  }
}

resource "google_bigtable_table_iam_binding" "google_bigtable_table_iam_member" "google_bigtable_table_iam_policy" {
  move "instance" { to = "instance_name" }
}

data "google_bigtable_table_iam_policy" {
  move "instance" { to = "instance_name" }
}

resource "google_memorystore_instance" "google_redis_cluster" {
  drop "allow_fewer_zones_deployment" {
    why  = "It was never the user's to choose."
    next = "Remove the read."
  }
}

data "google_memorystore_instance" "google_redis_cluster" {
  drop "allow_fewer_zones_deployment" {
    why  = "It was never the user's to choose."
    next = "Remove the read."
  }
}

resource "google_netapp_volume" {
  manual "hybrid_replication_parameters.peer_ip_addresses" {
    since = "7.5.0"
    why   = "This is now a list of addresses, and no longer one string."
    next  = "Write each address as an element of a list."
  }
}

resource "google_sql_user" {
  pin "password_wo_version" {
    when  = self.password_wo != null
    value = 0
    why   = "It must now be set together with password_wo. The provider takes 0 as it took an unset version."
    next  = "Set password_wo_version = 0 wherever password_wo is set."
  }
}

# The `try` in the guard folds away unless the topic is a reference to a name.
resource "google_storage_notification" {
  convert "topic" {
    when  = startswith(old, "//pubsub.googleapis.com/")
    value = trimprefix(old, "//pubsub.googleapis.com/")
    why   = "A topic must now have the form projects/PROJECT/topics/NAME."
    next  = "Pass the topic's id."
  }

  manual "topic" {
    on   = "write"
    when = !startswith(old, "projects/") && !startswith(old, "//pubsub.googleapis.com/")
    why  = "A topic must now have the form projects/PROJECT/topics/NAME."
    next = "Pass the topic's id in place of its name."
  }

  move "topic" {
    to    = "topic"
    when  = calls(try(owner(old, "google_pubsub_topic.name").id, null), "try")
    value = owner(old, "google_pubsub_topic.name").id
    why   = "A topic must now have the form projects/PROJECT/topics/NAME."
  }

  note "topic" {
    on  = "read"
    why = "This no longer starts with //pubsub.googleapis.com/."
  }
}

resource "google_storage_transfer_job" {
  manual "*.gcs_data_sink.path" "*.gcs_data_source.path" {
    on   = "write"
    when = startswith(old, "/")
    why  = "A path may no longer start with a slash."
    next = "Remove the slash, after checking which prefix the objects really have."
  }
}
