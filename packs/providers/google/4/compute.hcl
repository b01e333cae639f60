resource "google_app_engine_standard_app_version" {
  manual "entrypoint" {
    on   = "unset"
    why  = "It is now required."
    next = "Add an entrypoint block with the command that starts the app. `terraform state show` has the present one."
  }
}

resource "google_compute_firewall" {
  pin "source_ranges" {
    when   = self.direction != "EGRESS" && !written(self.source_tags) && !written(self.source_service_accounts)
    value  = ["0.0.0.0/0"]
    ignore = true
    why    = "An ingress rule with no source let in every address, unless someone narrowed it outside Terraform. It is now refused in the plan."
    next   = "If this is an ingress rule, set source_ranges to what it has today. It was made with [\"0.0.0.0/0\"]."
  }

  manual "source_ranges" {
    on   = "unset"
    when = (written(self.source_tags) || written(self.source_service_accounts)) && self.direction != "EGRESS" && self.source_tags == null && self.source_service_accounts == null
    why  = "An ingress rule with no source let in every address, and is now refused in the plan."
    next = "Where the other sources are null, set source_ranges to what the rule has today. It was made with [\"0.0.0.0/0\"]."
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
