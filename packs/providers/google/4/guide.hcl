entry "provider: precedence of credentials and access_token" { rules = ["provider/credentials"] }
entry "provider: redundant default scopes" { harmless = "The cloud-platform scope, which stays, includes those that went." }
entry "provider: Runtime Configurator is only in google-beta" {
  rules = [
    "provider/runtime_config_custom_endpoint",
    "provider/runtimeconfig_custom_endpoint",
    "google_runtimeconfig_config",
    "google_runtimeconfig_config_iam_binding",
    "google_runtimeconfig_config_iam_member",
    "google_runtimeconfig_config_iam_policy",
    "google_runtimeconfig_variable",
    "data.google_runtimeconfig_config",
  ]
}
entry "provider: the scopes trace-append and trace-ro" {
  rules = [
    "google_compute_instance/service_account.scopes",
    "google_compute_instance_from_template/service_account.scopes",
    "google_compute_instance_template/service_account.scopes",
    "google_container_cluster/**.node_config.oauth_scopes",
    "google_container_node_pool/**.node_config.oauth_scopes",
    "google_dataproc_cluster/cluster_config.gce_cluster_config.service_account_scopes",
    "data.google_service_account_access_token/scopes",
  ]
}
entry "google_app_engine_standard_app_version: entrypoint" { rules = ["google_app_engine_standard_app_version/entrypoint"] }
entry "google_compute_autoscaler and google_compute_region_autoscaler: scale_down_control" { unchecked = "Only google-beta has this block, which it now refuses if it is empty." }
entry "google_compute_autoscaler and google_compute_region_autoscaler: scale_in_control" {
  rules = [
    "google_compute_autoscaler/autoscaling_policy.scale_in_control",
    "google_compute_region_autoscaler/autoscaling_policy.scale_in_control",
    "google_compute_autoscaler/autoscaling_policy.scale_in_control.max_scaled_in_replicas",
    "google_compute_region_autoscaler/autoscaling_policy.scale_in_control.max_scaled_in_replicas",
  ]
}
entry "google_compute_firewall: an ingress rule needs a source" { rules = ["google_compute_firewall/source_ranges"] }
entry "google_compute_firewall: source_ranges is tracked when unset" { rules = ["google_compute_firewall/source_ranges"] }
entry "google_compute_instance: metadata_startup_script on import" { harmless = "Only what a later import writes to the state changed." }
entry "google_compute_instance_group_manager and google_compute_region_instance_group_manager: min_ready_sec" {
  rules = [
    "google_compute_instance_group_manager/update_policy.min_ready_sec",
    "google_compute_region_instance_group_manager/update_policy.min_ready_sec",
  ]
}
entry "google_compute_instance_template: enable_display" { rules = ["google_compute_instance_template/enable_display"] }
entry "google_compute_instance_template: advanced_machine_features is tracked when unset" { harmless = "A template cannot change once it is made, so it has these features only if its code sets them." }
entry "google_compute_url_map: fault_injection_policy.delay" { harmless = "Google 3 already refuses an empty block." }
entry "google_compute_snapshot: source_disk_link" { rules = ["google_compute_snapshot/source_disk_link"] }
entry "google_container_cluster: enable_shielded_nodes" { rules = ["google_container_cluster/enable_shielded_nodes"] }
entry "google_container_cluster: instance_group_urls" { rules = ["google_container_cluster/instance_group_urls"] }
entry "google_container_cluster: master_auth.username and master_auth.password" {
  rules = [
    "google_container_cluster/master_auth.username",
    "google_container_cluster/master_auth.password",
  ]
}
entry "google_container_cluster: master_auth.client_certificate_config" {
  rules = [
    "google_container_cluster/master_auth",
    "google_container_cluster/master_auth.client_certificate_config",
  ]
}
entry "google_container_cluster: workload_identity_config.identity_namespace" { rules = ["google_container_cluster/workload_identity_config.identity_namespace"] }
entry "google_container_cluster: pod_security_policy_config" { rules = ["google_container_cluster/pod_security_policy_config"] }
entry "google_container_cluster: node_metadata" {
  rules = [
    "google_container_cluster/**.workload_metadata_config.node_metadata",
    "google_container_node_pool/**.workload_metadata_config.node_metadata",
  ]
}
entry "google_bigquery_job: one kind of job" { harmless = "The API refused a job of no kind, or of several." }
entry "google_bigquery_job: script_options" { rules = ["google_bigquery_job/query.script_options"] }
entry "google_bigquery_job: the source of an extract" { harmless = "The API refused an extract with no source, or with two." }
entry "google_pubsub_subscription: path" { rules = ["google_pubsub_subscription/path"] }
entry "google_spanner_instance: num_nodes or processing_units" { rules = ["google_spanner_instance/num_nodes"] }
entry "google_sql_database_instance: first-generation fields" {
  rules = [
    "google_sql_database_instance/settings.authorized_gae_applications",
    "google_sql_database_instance/settings.crash_safe_replication",
    "google_sql_database_instance/settings.replication_type",
  ]
}
entry "google_sql_database_instance: database_version" { rules = ["google_sql_database_instance/database_version"] }
entry "google_sql_database_instance: drift detection and defaults" {
  rules = [
    "google_sql_database_instance/settings.activation_policy",
    "google_sql_database_instance/settings.availability_type",
    "google_sql_database_instance/settings.disk_type",
  ]
}
entry "google_storage_bucket: bucket_policy_only" { rules = ["google_storage_bucket/bucket_policy_only"] }
entry "google_storage_bucket: location" { rules = ["google_storage_bucket/location"] }
entry "google_cloudbuild_trigger: the revision of repo_source" { harmless = "The API refused a source with no revision, or with several." }
entry "google_os_config_patch_deployment: empty blocks" {
  rules = [
    "google_os_config_patch_deployment/patch_config.apt",
    "google_os_config_patch_deployment/patch_config.yum",
    "google_os_config_patch_deployment/patch_config.zypper",
    "google_os_config_patch_deployment/patch_config.windows_update",
    "google_os_config_patch_deployment/patch_config.pre_step",
    "google_os_config_patch_deployment/patch_config.post_step",
  ]
}
entry "google_project: org_id and folder_id conflict" {
  rules = [
    "google_project/org_id",
    "google_project/folder_id",
  ]
}
entry "google_project: org_id and folder_id are unset when removed" { rules = ["google_project/org_id"] }
entry "google_project_iam: project" {
  rules = [
    "google_project_iam_audit_config/project",
    "google_project_iam_binding/project",
    "google_project_iam_member/project",
  ]
}
entry "google_project_service: bigquery-json.googleapis.com" { harmless = "Google 3 already refuses this name." }
entry "google_data_loss_prevention_job_trigger: the files of file_set" { harmless = "The API refused a file_set with neither a url nor a regex_file_set, or with both." }
entry "google_data_loss_prevention_job_trigger: timespan_config" { rules = ["google_data_loss_prevention_job_trigger/inspect_job.storage_config.timespan_config"] }
entry "google_kms_crypto_key and google_kms_key_ring: self_link" {
  rules = [
    "google_kms_crypto_key/self_link",
    "google_kms_key_ring/self_link",
    "data.google_kms_crypto_key/self_link",
  ]
}
entry "data.google_kms_key_ring: id" {
  rules = [
    "data.google_kms_key_ring/id",
    "data.google_kms_key_ring/self_link",
  ]
}
