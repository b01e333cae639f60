# The provider builds each of these pairs from one definition, and cannot move state between them.
resource "kubernetes_config_map" {
  retype "kubernetes_config_map_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_daemonset" {
  retype "kubernetes_daemon_set_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_default_service_account" {
  retype "kubernetes_default_service_account_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_deployment" {
  retype "kubernetes_deployment_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_endpoints" {
  retype "kubernetes_endpoints_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_job" {
  retype "kubernetes_job_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_limit_range" {
  retype "kubernetes_limit_range_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_network_policy" {
  retype "kubernetes_network_policy_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_persistent_volume_claim" {
  retype "kubernetes_persistent_volume_claim_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_pod" {
  retype "kubernetes_pod_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_replication_controller" {
  retype "kubernetes_replication_controller_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_resource_quota" {
  retype "kubernetes_resource_quota_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_role" {
  retype "kubernetes_role_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_role_binding" {
  retype "kubernetes_role_binding_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_secret" {
  retype "kubernetes_secret_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_service" {
  retype "kubernetes_service_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_service_account" {
  retype "kubernetes_service_account_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_stateful_set" {
  retype "kubernetes_stateful_set_v1" {
    import     = "${coalesce(self.metadata.namespace, "default")}/${self.metadata.name}"
    deprecated = true
  }
}

resource "kubernetes_api_service" {
  retype "kubernetes_api_service_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

resource "kubernetes_cluster_role" {
  retype "kubernetes_cluster_role_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

resource "kubernetes_cluster_role_binding" {
  retype "kubernetes_cluster_role_binding_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

resource "kubernetes_ingress_class" {
  retype "kubernetes_ingress_class_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

resource "kubernetes_namespace" {
  retype "kubernetes_namespace_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

resource "kubernetes_persistent_volume" {
  retype "kubernetes_persistent_volume_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

resource "kubernetes_priority_class" {
  retype "kubernetes_priority_class_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

resource "kubernetes_storage_class" {
  retype "kubernetes_storage_class_v1" {
    import     = self.metadata.name
    deprecated = true
  }
}

data "kubernetes_config_map" {
  retype "kubernetes_config_map_v1" {
    deprecated = true
  }
}

data "kubernetes_namespace" {
  retype "kubernetes_namespace_v1" {
    deprecated = true
  }
}

data "kubernetes_persistent_volume_claim" {
  retype "kubernetes_persistent_volume_claim_v1" {
    deprecated = true
  }
}

data "kubernetes_pod" {
  retype "kubernetes_pod_v1" {
    deprecated = true
  }
}

data "kubernetes_secret" {
  retype "kubernetes_secret_v1" {
    deprecated = true
  }
}

data "kubernetes_service" {
  retype "kubernetes_service_v1" {
    deprecated = true
  }
}

data "kubernetes_service_account" {
  retype "kubernetes_service_account_v1" {
    deprecated = true
  }
}

data "kubernetes_storage_class" {
  retype "kubernetes_storage_class_v1" {
    deprecated = true
  }
}

# These call an older version of the API than their successors do.
resource "kubernetes_certificate_signing_request" "kubernetes_cron_job" "kubernetes_csi_driver" "kubernetes_ingress" "kubernetes_mutating_webhook_configuration" "kubernetes_pod_disruption_budget" "kubernetes_validating_webhook_configuration" {
  manual {
    deprecated = true
    why        = "This type calls a beta API, whose fields and defaults differ from those of v1."
    next       = "Write it as the type of the same name with _v1, and import that. Forget this one with a removed block with destroy = false."
  }
}

resource "kubernetes_horizontal_pod_autoscaler" {
  manual {
    deprecated = true
    why        = "This type chooses its API by the arguments that are set."
    next       = "Write it as kubernetes_horizontal_pod_autoscaler_v2 if it has metric or behavior blocks, or else as _v1, and import that. Forget this one with a removed block with destroy = false."
  }
}

data "kubernetes_ingress" {
  manual {
    deprecated = true
    why        = "This data source calls a beta API, whose backends have another shape."
    next       = "Use kubernetes_ingress_v1, and read a backend's service from its service block."
  }
}
