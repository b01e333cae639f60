entry "provider: import formats" { harmless = "Only the ids that a later import takes are checked more strictly." }
entry "google_alloydb_cluster: deletion_protection" { rules = ["google_alloydb_cluster/deletion_protection"] }
entry "google_project_service: disable_on_destroy" { rules = ["google_project_service/disable_on_destroy"] }
entry "google_secure_source_manager_instance and google_secure_source_manager_repository: deletion_policy" {
  rules = [
    "google_secure_source_manager_instance/deletion_policy",
    "google_secure_source_manager_repository/deletion_policy",
  ]
}
entry "google_beyondcorp_application" {
  rules = [
    "google_beyondcorp_application",
    "google_beyondcorp_application_iam_binding",
    "google_beyondcorp_application_iam_member",
    "google_beyondcorp_application_iam_policy",
    "data.google_beyondcorp_application_iam_policy",
  ]
}
entry "google_notebooks_location" { rules = ["google_notebooks_location"] }
entry "google_tpu_node" {
  rules = [
    "provider/tpu_custom_endpoint",
    "google_tpu_node",
    "data.google_tpu_tensorflow_versions",
  ]
}
entry "google_compute_instance_template and google_compute_region_instance_template: disk defaults" { harmless = "Unset, each keeps the value that the template has, and the API gives new ones the same defaults." }
entry "google_compute_packet_mirroring: sets" {
  derived = [
    "google_compute_packet_mirroring/mirrored_resources.instances",
    "google_compute_packet_mirroring/mirrored_resources.subnetworks",
  ]
}
entry "google_compute_router: advertised_ip_ranges is a set" {
  derived = [
    "google_compute_router/bgp.advertised_ip_ranges",
    "google_compute_router_peer/advertised_ip_ranges",
  ]
}
entry "google_compute_subnetwork: enable_flow_logs" { rules = ["google_compute_subnetwork/enable_flow_logs"] }
entry "google_gke_hub_feature_membership: binauthz" { rules = ["google_gke_hub_feature_membership/configmanagement.binauthz"] }
entry "google_gke_hub_membership: description" { unchecked = "Only google-beta had this argument. Remove it." }
entry "google_network_services_lb_traffic_extension: load_balancing_scheme" { rules = ["google_network_services_lb_traffic_extension/load_balancing_scheme"] }
entry "google_apigee_keystores_aliases_key_cert_file: the plugin framework, and certs_info" {
  rules = [
    "google_apigee_keystores_aliases_key_cert_file/certs_info",
    "google_apigee_keystores_aliases_key_cert_file/certs_info.cert_info",
  ]
}
entry "google_artifact_registry_repository: public_repository" {
  rules = [
    "google_artifact_registry_repository/remote_repository_config.docker_repository.public_repository",
    "google_artifact_registry_repository/remote_repository_config.maven_repository.public_repository",
    "google_artifact_registry_repository/remote_repository_config.npm_repository.public_repository",
    "google_artifact_registry_repository/remote_repository_config.python_repository.public_repository",
  ]
}
entry "google_billing_budget: credit_types and subaccounts" {
  rules = [
    "google_billing_budget/budget_filter.credit_types",
    "google_billing_budget/budget_filter.subaccounts",
  ]
}
entry "google_cloudfunctions2_function: event_trigger.event_type" { rules = ["google_cloudfunctions2_function/event_trigger.event_type"] }
entry "google_cloudfunctions2_function: service_config.service" { rules = ["google_cloudfunctions2_function/service_config.service"] }
entry "google_cloud_run_v2_worker_pool: depends_on" { harmless = "Google 7.0 removed it, and a later release brought it back." }
entry "google_colab_runtime_template: post_startup_script_config" { harmless = "The newest release of google 7 still has it." }
entry "data.google_service_account_key: project" { rules = ["data.google_service_account_key/project"] }
entry "google_vertex_ai_endpoint: enable_secure_private_service_connect" { rules = ["google_vertex_ai_endpoint/private_service_connect_config.enable_secure_private_service_connect"] }
entry "google_vertex_ai_index: metadata and metadata.config" {
  rules = [
    "google_vertex_ai_index/metadata",
    "google_vertex_ai_index/metadata.config",
  ]
}
entry "google_bigquery_table: view.use_legacy_sql" { harmless = "A view that exists stays as it is, and the API takes an unset value as true." }
entry "google_bigtable_table_iam_binding, _member and _policy: instance" {
  rules = [
    "google_bigtable_table_iam_binding/instance",
    "google_bigtable_table_iam_member/instance",
    "google_bigtable_table_iam_policy/instance",
    "data.google_bigtable_table_iam_policy/instance",
  ]
}
entry "google_memorystore_instance and google_redis_cluster: allow_fewer_zones_deployment" {
  rules = [
    "google_memorystore_instance/allow_fewer_zones_deployment",
    "google_redis_cluster/allow_fewer_zones_deployment",
    "data.google_memorystore_instance/allow_fewer_zones_deployment",
    "data.google_redis_cluster/allow_fewer_zones_deployment",
  ]
}
entry "google_sql_user: password_wo_version" { rules = ["google_sql_user/password_wo_version"] }
entry "google_storage_bucket: retention_period is a string" { derived = ["google_storage_bucket/retention_policy.retention_period"] }
entry "google_storage_notification: the plugin framework, and topic" { rules = ["google_storage_notification/topic"] }
entry "google_storage_transfer_job: paths" {
  rules = [
    "google_storage_transfer_job/*.gcs_data_sink.path",
    "google_storage_transfer_job/*.gcs_data_source.path",
  ]
}
