resource "google_bigquery_reservation" {
  drop "multi_region_auxiliary" {
    why  = "The API no longer has this setting."
    next = "Remove the read."
  }
}

resource "google_bigquery_table" {
  note "view" {
    when = self.schema != null
    why  = "A view can no longer be created with a REQUIRED field in its schema."
    next = "Make each such field NULLABLE."
  }

  drop "allow_resource_tags_on_deletion" {
    why  = "A table with resource tags can now always be deleted. deletion_protection still guards it."
    next = "Remove the read."
  }
}

resource "google_composer_environment" {
  safe "config.node_config.ip_allocation_policy" {
    why = "The provider always took at most one, though its schema did not say so."
  }
}

resource "google_looker_instance" {
  manual "oauth_config" {
    on    = "unset"
    since = "6.11.0"
    why   = "It is now required."
    next  = "Add the id and the secret of the OAuth client that the instance uses."
  }
}

resource "google_pubsub_topic" {
  note "schema_settings" {
    on   = "unset"
    why  = "A schema that was attached outside Terraform is now detached."
    next = "If the plan removes one, write it here."
  }
}

resource "google_storage_bucket" {
  move "lifecycle_rule.condition.no_age" {
    to    = "lifecycle_rule.condition.send_age_if_zero"
    when  = !old || parent.age == null
    value = !old
    back  = !new
    next  = "Where no_age is true, age had no effect: remove both. Elsewhere write send_age_if_zero = true in its place."
  }

  pin "lifecycle_rule.condition.send_age_if_zero" {
    value = parent.no_age == null && (parent.age == null || parent.age == 0) ? true : null
    why   = "An age that is 0 or unset used to be sent as 0, and is now left out of the condition."
  }
}

data "google_storage_bucket" {
  drop "lifecycle_rule.condition.no_age" {
    why  = "It was a setting of the resource, and the data source never had a value for it."
    next = "Remove the read."
  }
}
