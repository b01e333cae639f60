resource "google_discovery_engine_cmek_config" {
  manual "cmek_config_id" {
    on    = "unset"
    since = "7.15.0"
    why   = "It is now required."
    next  = "Set it to the last part of the configuration's name."
  }
}

resource "google_vertex_ai_endpoint" {
  drop "private_service_connect_config.enable_secure_private_service_connect" {
    except = ["hashicorp/google-beta"]
    why    = "Only the beta API has this setting, so only google-beta can send it."
    next   = "Read it from an endpoint with provider = google-beta."
  }
}

resource "google_vertex_ai_index" {
  manual "metadata" "metadata.config" {
    on   = "unset"
    why  = "It is now required, as the API always had it."
    next = "Add the block with the index's present settings."
  }
}
