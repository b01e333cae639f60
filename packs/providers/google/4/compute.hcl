resource "google_app_engine_standard_app_version" {
  manual "entrypoint" {
    on   = "unset"
    why  = "It is now required."
    next = "Add an entrypoint block with the command that starts the app. `terraform state show` has the present one."
  }
}

resource "google_compute_autoscaler" "google_compute_region_autoscaler" {
  manual "autoscaling_policy.scale_in_control" {
    on   = "write"
    when = old.max_scaled_in_replicas == null && old.time_window_sec == null
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }

  manual "autoscaling_policy.scale_in_control.max_scaled_in_replicas" {
    on   = "write"
    when = old.fixed == null && old.percent == null
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }
}

resource "google_compute_firewall" {
  manual "source_ranges" {
    on   = "unset"
    when = self.direction != "EGRESS" && self.source_tags == null && self.source_service_accounts == null
    why  = "An ingress rule with no source let in every address, and is now refused in the plan."
    next = "Set source_ranges to what the rule has today. That is [\"0.0.0.0/0\"], unless someone narrowed it outside Terraform."
  }

  note "source_ranges" {
    on   = "unset"
    when = self.direction != "EGRESS" && (self.source_tags != null || self.source_service_accounts != null)
    why  = "Ranges that were added outside Terraform are now removed."
  }
}

resource "google_compute_instance_group_manager" "google_compute_region_instance_group_manager" {
  drop "update_policy.min_ready_sec" {
    when   = old == 0
    except = ["hashicorp/google-beta"]
    why    = "Only google-beta can wait for a new instance now."
    next   = "Set provider = google-beta on this resource, which still has it."
  }
}

resource "google_compute_instance_template" {
  drop "enable_display" {
    when   = !old
    except = ["hashicorp/google-beta"]
    why    = "Only google-beta can add a virtual display now."
    next   = "Set provider = google-beta on this resource, which still has it."
  }
}

data "google_compute_instance_template" {
  manual "enable_display" {
    except = ["hashicorp/google-beta"]
    why    = "Only google-beta shows this now."
    next   = "Set provider = google-beta on the data source."
  }
}

resource "google_compute_snapshot" {
  move "source_disk_link" {
    to   = "source_disk"
    back = "https://www.googleapis.com/compute/v1/projects/${self.project}/zones/${self.zone}/disks/${basename(new)}"
  }

  note "source_disk" {
    on     = "read"
    since  = "4.1.0"
    why    = "After a refresh this holds the disk's link, and no longer its name."
    next   = "Where the name is meant, wrap the read in basename()."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v4.84.0/google"
  }
}

resource "google_dns_managed_zone" {
  manual "description" {
    on     = "write"
    when   = old == ""
    since  = "4.44.0"
    why    = "An empty description is now refused."
    next   = "Write one, or remove the argument to get \"Managed by Terraform\"."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v4.84.0/google"
  }
}

resource "google_dns_record_set" {
  manual "name" {
    on     = "write"
    when   = !endswith(old, ".")
    since  = "4.37.0"
    why    = "A name that does not end in a dot is now refused."
    next   = "Add the dot."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v4.84.0/google"
  }
}
