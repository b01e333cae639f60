resource "google_logging_metric" {
  pin "bucket_options.linear_buckets.offset" {
    value = 0
    why   = "It is now required, and an unset offset was 0."
  }

  manual "bucket_options.linear_buckets.num_finite_buckets" "bucket_options.linear_buckets.width" "bucket_options.exponential_buckets.growth_factor" "bucket_options.exponential_buckets.num_finite_buckets" "bucket_options.exponential_buckets.scale" {
    on   = "unset"
    why  = "It is now required. The buckets are not valid without it."
    next = "Set it to a number above 0, or above 1 for growth_factor."
  }
}

resource "google_logging_project_sink" {
  pin "unique_writer_identity" {
    value = false
    why   = "The default is now true, which makes the sink write as another account."
  }
}

resource "google_monitoring_dashboard" {
  note "dashboard_json" {
    why  = "A change that only removes keys no longer shows in a plan."
    next = "Make such a change together with another."
  }
}

resource "google_monitoring_metric_descriptor" {
  note "labels" {
    why = "A change to the labels now replaces the descriptor, which deletes its data."
  }
}
