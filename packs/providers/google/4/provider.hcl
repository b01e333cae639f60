provider {
  note "credentials" {
    why  = "This now wins over an access token in the environment, which used to win."
    next = "If runs depend on GOOGLE_OAUTH_ACCESS_TOKEN, remove this argument."
  }

  drop "compute_beta_custom_endpoint" {
    when = self.compute_custom_endpoint != null
    why  = "The provider now makes these calls to compute_custom_endpoint."
    next = "Set compute_custom_endpoint in its place, with the API version that the provider uses in the path."
  }

  drop "container_beta_custom_endpoint" {
    when = self.container_custom_endpoint != null
    why  = "The provider now makes these calls to container_custom_endpoint."
    next = "Set container_custom_endpoint in its place, with the API version that the provider uses in the path."
  }

  drop "dataproc_beta_custom_endpoint" {
    when = self.dataproc_custom_endpoint != null
    why  = "The provider now makes these calls to dataproc_custom_endpoint."
    next = "Set dataproc_custom_endpoint in its place, with the API version that the provider uses in the path."
  }

  manual "resource_manager_v2_custom_endpoint" {
    since = "4.22.0"
    why   = "The provider now calls version 3 of this API."
    next  = "Set resource_manager_v3_custom_endpoint in its place, with v3 in the path."
  }
}

provider {
  drop "runtime_config_custom_endpoint" "runtimeconfig_custom_endpoint" {
    except = ["hashicorp/google-beta"]
    why    = "Only google-beta calls this service now. If you use it, set the endpoint there."
  }
}

resource "google_runtimeconfig_config" "google_runtimeconfig_config_iam_binding" "google_runtimeconfig_config_iam_member" "google_runtimeconfig_config_iam_policy" "google_runtimeconfig_variable" {
  manual {
    except = ["hashicorp/google-beta"]
    why    = "Only google-beta has this type now."
    next   = "While still on google 3, configure google-beta as google is, set provider = google-beta here, and apply."
  }
}

data "google_runtimeconfig_config" {
  manual {
    except = ["hashicorp/google-beta"]
    why    = "Only google-beta has this data source now."
    next   = "Configure google-beta as google is, and set provider = google-beta here."
  }
}
