resource "google_data_loss_prevention_job_trigger" {
  manual "inspect_job.storage_config.timespan_config" {
    on   = "write"
    when = old.start_time == null && old.end_time == null
    why  = "It now needs start_time or end_time."
    next = "Set one of them, or remove the block."
  }
}

resource "google_data_loss_prevention_deidentify_template" {
  move "**.characters_to_ignore.character_to_skip" {
    to    = "**.characters_to_ignore.characters_to_skip"
    since = "4.8.0"
  }
}

resource "google_kms_crypto_key" "google_kms_key_ring" {
  move "self_link" { to = "id" }
}

data "google_kms_crypto_key" {
  move "self_link" { to = "id" }
}

# Not a `meaning`, which would also rewrite the reads that self_link turns into.
data "google_kms_key_ring" {
  manual "id" {
    on   = "read"
    why  = "The id was PROJECT/LOCATION/NAME, and is now projects/PROJECT/locations/LOCATION/keyRings/NAME."
    next = "The provider takes both forms. If the plan shows a change where this value goes, write the old form there."
  }

  move "self_link" { to = "id" }
}

resource "google_privateca_certificate_authority" {
  pin "deletion_protection" {
    value  = false
    since  = "4.20.0"
    why    = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v4.84.0/google"
  }

  manual "access_urls.crl_access_url" {
    since = "4.3.0"
    why   = "An authority may have several such URLs."
    next  = "Read the list crl_access_urls."
  }
}
