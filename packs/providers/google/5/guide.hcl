entry "provider: empty strings" {
  rules = [
    "provider/access_token",
    "provider/billing_project",
    "provider/credentials",
    "provider/impersonate_service_account",
    "provider/project",
    "provider/region",
    "provider/zone",
  ]
}
entry "provider: default location, region and zone" { rules = ["provider/zone"] }
entry "provider: default values in the plan" { harmless = "Only the way a plan shows project, region and zone changed." }
entry "provider: import formats" { harmless = "Only the ids that a later import takes are checked more strictly." }
entry "provider: data sources fail on 404" { harmless = "A data source whose object exists reads as before." }
entry "provider: default labels" { harmless = "The new default_labels argument is optional." }
entry "provider: labels of data sources" { harmless = "They still hold every label of the object." }
entry "provider: resource labels" {
  rules = [
    "google_bigquery_dataset/labels",
    "google_certificate_manager_certificate_map/labels",
    "google_certificate_manager_certificate_map_entry/labels",
    "google_dataflow_job/labels",
    "google_dataproc_cluster/labels",
    "google_notebooks_instance/labels",
    "google_storage_bucket/labels",
    "google_vertex_ai_dataset/labels",
    "google_cloud_run_domain_mapping/metadata.labels",
    "google_cloud_run_service/metadata.labels",
  ]
}
entry "provider: resource annotations" {
  rules = [
    "google_cloud_run_domain_mapping/metadata.annotations",
    "google_cloud_run_service/metadata.annotations",
  ]
}
entry "provider: annotations of data sources" { harmless = "They still hold every annotation of the object." }
entry "Product: gameservices" {
  rules = [
    "provider/game_services_custom_endpoint",
    "google_game_services_game_server_cluster",
    "google_game_services_game_server_config",
    "google_game_services_game_server_deployment",
    "google_game_services_game_server_deployment_rollout",
    "google_game_services_realm",
    "data.google_game_services_game_server_deployment_rollout",
  ]
}
entry "Product: cloudiot" {
  rules = [
    "provider/cloud_iot_custom_endpoint",
    "google_cloudiot_device",
    "google_cloudiot_registry",
    "google_cloudiot_registry_iam_binding",
    "google_cloudiot_registry_iam_member",
    "google_cloudiot_registry_iam_policy",
    "data.google_cloudiot_registry_iam_policy",
  ]
}
entry "google_cloud_run_v2_job: startup_probe and liveness_probe" {
  rules = [
    "google_cloud_run_v2_job/template.template.containers.liveness_probe",
    "google_cloud_run_v2_job/template.template.containers.startup_probe",
  ]
}
entry "google_cloud_run_v2_service: cloud_sql_instance.instances is a set" { derived = ["google_cloud_run_v2_service/template.volumes.cloud_sql_instance.instances"] }
entry "google_cloud_run_v2_service: liveness_probe.tcp_socket" { rules = ["google_cloud_run_v2_service/template.containers.liveness_probe.tcp_socket.port"] }
entry "google_cloudfunctions2_function: location" { rules = ["google_cloudfunctions2_function/location"] }
entry "google_firebase_project_location" { unchecked = "Only google-beta had this type. Declare the App Engine application, the bucket and the database that it made, and import them." }
entry "google_firebase_web_app: deletion_policy" { unchecked = "Only google-beta has this type. Set deletion_policy = \"ABANDON\" to keep the app when its resource is destroyed." }
entry "google_firebaserules_release: ruleset_name" {
  rules = [
    "google_firebaserules_release/ruleset_name",
    "google_firebaserules_release/timeouts.update",
  ]
}
entry "google_compute_autoscaler: metric.filter" { unchecked = "Only google-beta has this argument, which now defaults to `resource.type = gce_instance`." }
entry "google_compute_node_group: groups are mutable" { harmless = "Changes that replaced a group now update it." }
entry "google_compute_node_group: size is read-only, and initial_size or autoscaling_policy is required" { rules = ["google_compute_node_group/size"] }
entry "google_compute_router_nat: enable_endpoint_independent_mapping" { rules = ["google_compute_router_nat/enable_endpoint_independent_mapping"] }
entry "google_compute_security_policy: enforce_on_key" { rules = ["google_compute_security_policy/rule.rate_limit_options.enforce_on_key"] }
entry "google_compute_service_attachment: consumer_accept_lists is a set" { derived = ["google_compute_service_attachment/consumer_accept_lists"] }
entry "google_compute_service_attachment: reconcile_connections" { rules = ["google_compute_service_attachment/reconcile_connections"] }
entry "google_gkeonprem_bare_metal_admin_cluster: no deletion" { harmless = "A destroy now leaves the cluster in place, and the code is the same." }
entry "google_service_networking_connection: the Create endpoint" { harmless = "Only the call that makes a connection changed." }
entry "google_service_networking_connection: a destroy deletes it" { rules = ["google_service_networking_connection"] }
entry "google_container_cluster: clusters in error states are tainted" { harmless = "Only what a failed creation leaves behind changed." }
entry "google_container_cluster: network_policy.provider" { harmless = "An unset provider and PROVIDER_UNSPECIFIED plan the same." }
entry "google_container_node_pool: logging_variant" { harmless = "Unset, it keeps the value that the pool has." }
entry "google_container_cluster and google_container_node_pool: taints of a sandbox" { unchecked = "Only google-beta has sandbox_config. If its plan removes the gvisor taint, add that taint to the code." }
entry "google_container_cluster: deletion_protection" { rules = ["google_container_cluster/deletion_protection"] }
entry "google_container_cluster: networking_mode" { rules = ["google_container_cluster/networking_mode"] }
entry "google_container_cluster: enable_binary_authorization" { rules = ["google_container_cluster/enable_binary_authorization"] }
entry "google_container_node_pool: auto_repair and auto_upgrade" {
  rules = [
    "google_container_cluster/node_pool.management.auto_repair",
    "google_container_cluster/node_pool.management.auto_upgrade",
    "google_container_node_pool/management.auto_repair",
    "google_container_node_pool/management.auto_upgrade",
  ]
}
entry "google_container_cluster and google_container_node_pool: taint" {
  derived = [
    "google_container_cluster/node_config.taint",
    "google_container_cluster/node_pool.node_config.taint",
    "google_container_node_pool/node_config.taint",
  ]
  rules = [
    "google_container_cluster/**.taint.effect",
    "google_container_cluster/**.taint.key",
    "google_container_cluster/**.taint.value",
    "google_container_node_pool/**.taint.effect",
    "google_container_node_pool/**.taint.key",
    "google_container_node_pool/**.taint.value",
  ]
}
entry "google_bigquery_routine: routine_type" { rules = ["google_bigquery_routine/routine_type"] }
entry "google_bigquery_table: schema" { rules = ["google_bigquery_table/schema"] }
entry "google_dataflow_flex_template_job: environment fields in parameters" { harmless = "The provider sends the same values, through their own fields." }
entry "google_dataplex_datascan: results" {
  rules = [
    "google_dataplex_datascan/data_profile_result",
    "google_dataplex_datascan/data_quality_result",
  ]
}
entry "google_looker_instance: LOOKER_MODELER" { rules = ["google_looker_instance/platform_edition"] }
entry "google_sql_database_instance: database_flags is a set" { derived = ["google_sql_database_instance/settings.database_flags"] }
entry "google_logging_metric: bucket_options" {
  rules = [
    "google_logging_metric/bucket_options.linear_buckets.offset",
    "google_logging_metric/bucket_options.linear_buckets.num_finite_buckets",
    "google_logging_metric/bucket_options.linear_buckets.width",
    "google_logging_metric/bucket_options.exponential_buckets.growth_factor",
    "google_logging_metric/bucket_options.exponential_buckets.num_finite_buckets",
    "google_logging_metric/bucket_options.exponential_buckets.scale",
  ]
}
entry "google_logging_project_sink: unique_writer_identity" { rules = ["google_logging_project_sink/unique_writer_identity"] }
entry "google_monitoring_dashboard: dashboard_json" { rules = ["google_monitoring_dashboard/dashboard_json"] }
entry "google_monitoring_metric_descriptor: labels" { rules = ["google_monitoring_metric_descriptor/labels"] }
entry "google_access_context_manager_service_perimeter and google_access_context_manager_service_perimeters: lists are sets" {
  derived = [
    "google_access_context_manager_service_perimeter/spec",
    "google_access_context_manager_service_perimeter/status",
    "google_access_context_manager_service_perimeters/service_perimeters",
  ]
}
entry "google_privateca_certificate: config_values" { rules = ["google_privateca_certificate/certificate_description.config_values"] }
entry "google_privateca_certificate: pem_certificates" { rules = ["google_privateca_certificate/pem_certificates"] }
entry "google_secret_manager_secret: replication.automatic" {
  rules = [
    "google_secret_manager_secret/replication.automatic",
    "data.google_secret_manager_secret/replication.automatic",
  ]
}
