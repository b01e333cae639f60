entry "Dropping support for Terraform before 1.0" { harmless = "It asks for a newer engine, and for no change to the code." }
entry "kubernetes_manifest: credentials" { rules = ["kubernetes_manifest"] }
entry "kubernetes_daemon_set_v1: wait_for_rollout" {
  rules = [
    "kubernetes_daemonset",
    "kubernetes_daemon_set_v1",
  ]
}
entry "Removal of kubernetes_pod_security_policy" {
  rules = [
    "kubernetes_pod_security_policy",
    "kubernetes_pod_security_policy_v1beta1",
  ]
}
entry "Deprecation of non-versioned resource names" {
  rules = [
    "kubernetes_config_map",
    "kubernetes_daemonset",
    "kubernetes_default_service_account",
    "kubernetes_deployment",
    "kubernetes_endpoints",
    "kubernetes_job",
    "kubernetes_limit_range",
    "kubernetes_network_policy",
    "kubernetes_persistent_volume_claim",
    "kubernetes_pod",
    "kubernetes_replication_controller",
    "kubernetes_resource_quota",
    "kubernetes_role",
    "kubernetes_role_binding",
    "kubernetes_secret",
    "kubernetes_service",
    "kubernetes_service_account",
    "kubernetes_stateful_set",
    "kubernetes_api_service",
    "kubernetes_cluster_role",
    "kubernetes_cluster_role_binding",
    "kubernetes_ingress_class",
    "kubernetes_namespace",
    "kubernetes_persistent_volume",
    "kubernetes_priority_class",
    "kubernetes_storage_class",
    "data.kubernetes_config_map",
    "data.kubernetes_namespace",
    "data.kubernetes_persistent_volume_claim",
    "data.kubernetes_pod",
    "data.kubernetes_secret",
    "data.kubernetes_service",
    "data.kubernetes_service_account",
    "data.kubernetes_storage_class",
    "kubernetes_certificate_signing_request",
    "kubernetes_cron_job",
    "kubernetes_csi_driver",
    "kubernetes_ingress",
    "kubernetes_mutating_webhook_configuration",
    "kubernetes_pod_disruption_budget",
    "kubernetes_validating_webhook_configuration",
    "kubernetes_horizontal_pod_autoscaler",
    "data.kubernetes_ingress",
  ]
}
