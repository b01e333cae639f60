resource "google_cloud_run_v2_job" {
  drop "template.template.containers.liveness_probe" "template.template.containers.startup_probe" {
    why  = "Cloud Run did not support probes on a job."
    next = "Remove the read."
  }

  manual "location" {
    since = "5.4.0"
    on    = "unset"
    why   = "It is now required."
    next  = "Set it to the region that this runs in, which `terraform state show` gives."
  }
}

resource "google_cloud_run_v2_service" {
  manual "template.containers.liveness_probe.tcp_socket.port" {
    on   = "unset"
    why  = "Google 5.0 removed tcp_socket from a liveness probe, and a later release brought it back with a required port."
    next = "Set it to the container's port, which is 8080 unless a ports block names another."
  }

  manual "location" {
    since = "5.4.0"
    on    = "unset"
    why   = "It is now required."
    next  = "Set it to the region that this runs in, which `terraform state show` gives."
  }

  manual "template.containers.ports" {
    on    = "write"
    when  = length(old) > 1
    since = "5.22.0"
    why   = "A container may have only one port, as the API always required."
    next  = "Keep the port that gets the requests."
  }
}

resource "google_cloudfunctions2_function" {
  manual "location" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the region that this runs in, which `terraform state show` gives."
  }
}

resource "google_eventarc_trigger" {
  manual "destination.cloud_function" {
    on    = "write"
    since = "5.14.0"
    why   = "It is now read-only: only Cloud Functions can make such a trigger."
    next  = "Declare the trigger in the function's event_trigger block, and remove this resource."
  }
}

resource "google_firebaserules_release" {
  note "ruleset_name" {
    why = "A change to it now replaces the release, so a replace_triggered_by on the ruleset is no longer needed."
  }

  drop "timeouts.update" {
    why = "A release is no longer updated in place."
  }
}
