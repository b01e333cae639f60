resource "google_apigee_keystores_aliases_key_cert_file" {
  drop "certs_info" {
    why = "It is now read-only. A value that was set had no effect."
  }

  manual "certs_info.cert_info" {
    on   = "read"
    why  = "certs_info is now itself the list of certificates."
    next = "Read certs_info[N] in place of certs_info[0].cert_info[N]."
  }
}

resource "google_apigee_env_keystore" {
  manual "name" {
    on    = "unset"
    since = "7.30.0"
    why   = "It is now required, as the API always had it."
    next  = "Set it to the name that the keystore has. Another name replaces it."
  }
}

resource "google_artifact_registry_repository" {
  pin "remote_repository_config.docker_repository.public_repository" {
    value = parent.custom_repository == null ? "DOCKER_HUB" : null
    why   = "It no longer has a default, and a change to it replaces the repository."
  }

  pin "remote_repository_config.maven_repository.public_repository" {
    value = parent.custom_repository == null ? "MAVEN_CENTRAL" : null
    why   = "It no longer has a default, and a change to it replaces the repository."
  }

  pin "remote_repository_config.npm_repository.public_repository" {
    value = parent.custom_repository == null ? "NPMJS" : null
    why   = "It no longer has a default, and a change to it replaces the repository."
  }

  pin "remote_repository_config.python_repository.public_repository" {
    value = parent.custom_repository == null ? "PYPI" : null
    why   = "It no longer has a default, and a change to it replaces the repository."
  }

  refresh "remote_repository_config.docker_repository.public_repository" "remote_repository_config.maven_repository.public_repository" "remote_repository_config.npm_repository.public_repository" "remote_repository_config.python_repository.public_repository" {
    when   = parent.custom_repository != null
    value  = null
    why    = "A read no longer puts the default beside a custom repository."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v7.33.0/google/services/artifactregistry"
  }
}

resource "google_billing_budget" {
  safe "budget_filter.credit_types" "budget_filter.subaccounts" {
    why = "The API never filled it in."
  }
}

resource "google_cloudfunctions2_function" {
  manual "event_trigger.event_type" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the type of event that starts the function, which `terraform state show` gives."
  }

  drop "service_config.service" {
    why = "It is now read-only. A value that was set had no effect."
  }
}

data "google_service_account_key" {
  drop "project" {
    why  = "The key's name alone says which key is read."
    next = "Remove the read."
  }
}
