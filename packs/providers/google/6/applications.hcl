resource "google_cloud_tasks_queue" {
  manual "name" {
    since = "6.49.0"
    on    = "unset"
    why   = "It is now required, as the API always had it."
    next  = "Set it to the name that the object has. Another name replaces it."
  }
}

resource "google_identity_platform_project_default_config" {
  manual {
    why  = "google_identity_platform_config takes its place, and manages the project's other settings too."
    next = "While still on google 5, move sign_in into the project's google_identity_platform_config. If there is none, declare one and import it by the project's id. Then delete this block and forget it with `terraform state rm`."
  }
}

resource "google_integrations_client" {
  drop "create_sample_workflows" {
    when = !old
    why  = "create_sample_integrations takes its place, and a change to that replaces the client."
    next = "Write create_sample_integrations in its place, and add that to ignore_changes."
  }

  drop "provision_gmek" {
    why  = "A client has a key that Google manages unless cloud_kms_config is set."
    next = "Test whether cloud_kms_config is set."
  }
}
