entry "provider: the attribution label" { rules = ["provider/add_terraform_attribution_label"] }
entry "provider: longer name_prefix" { harmless = "A prefix that was valid gives names of the same form." }
entry "Deletion protection of jobs, services, domains and folders" {
  rules = [
    "google_active_directory_domain/deletion_protection",
    "google_cloud_run_v2_job/deletion_protection",
    "google_cloud_run_v2_service/deletion_protection",
    "google_folder/deletion_protection",
  ]
}
entry "google_redis_cluster: deletion_protection_enabled" { rules = ["google_redis_cluster/deletion_protection_enabled"] }
entry "google_project: deletion_policy" { rules = ["google_project/deletion_policy"] }
entry "google_project: skip_delete" {
  rules = [
    "google_project/skip_delete",
    "data.google_project/skip_delete",
  ]
}
entry "google_compute_backend_service and google_compute_region_backend_service: iap.enabled" {
  rules = [
    "google_compute_backend_service/iap.enabled",
    "google_compute_region_backend_service/iap.enabled",
  ]
}
entry "google_compute_backend_service and google_compute_region_backend_service: outlier_detection" {
  rules = [
    "google_compute_backend_service/outlier_detection.consecutive_errors",
    "google_compute_backend_service/outlier_detection.consecutive_gateway_failure",
    "google_compute_backend_service/outlier_detection.success_rate_minimum_hosts",
    "google_compute_region_backend_service/outlier_detection.consecutive_errors",
    "google_compute_region_backend_service/outlier_detection.consecutive_gateway_failure",
    "google_compute_region_backend_service/outlier_detection.success_rate_minimum_hosts",
    "google_compute_backend_service/outlier_detection.enforcing_consecutive_errors",
    "google_compute_backend_service/outlier_detection.enforcing_success_rate",
    "google_compute_backend_service/outlier_detection.success_rate_request_volume",
    "google_compute_region_backend_service/outlier_detection.enforcing_consecutive_errors",
    "google_compute_region_backend_service/outlier_detection.enforcing_success_rate",
    "google_compute_region_backend_service/outlier_detection.success_rate_request_volume",
    "google_compute_backend_service/outlier_detection.max_ejection_percent",
    "google_compute_region_backend_service/outlier_detection.max_ejection_percent",
    "google_compute_backend_service/outlier_detection.success_rate_stdev_factor",
    "google_compute_region_backend_service/outlier_detection.success_rate_stdev_factor",
  ]
}
entry "google_compute_region_backend_service: connection_draining_timeout_sec" { rules = ["google_compute_region_backend_service/connection_draining_timeout_sec"] }
entry "google_compute_region_backend_service: balancing_mode" { rules = ["google_compute_region_backend_service/backend.balancing_mode"] }
entry "google_compute_instance, google_container_cluster and google_container_node_pool: guest_accelerator" {
  derived = [
    "google_compute_instance/guest_accelerator",
    "google_container_cluster/node_config.guest_accelerator",
    "google_container_cluster/node_pool.node_config.guest_accelerator",
    "google_container_node_pool/node_config.guest_accelerator",
  ]
  rules = [
    "google_compute_instance/**.guest_accelerator",
    "google_container_cluster/**.guest_accelerator",
    "google_container_node_pool/**.guest_accelerator",
    "google_compute_instance/**.guest_accelerator.count",
    "google_compute_instance/**.guest_accelerator.type",
    "google_compute_instance_from_template/**.guest_accelerator.count",
    "google_compute_instance_from_template/**.guest_accelerator.type",
    "google_container_cluster/**.guest_accelerator.count",
    "google_container_cluster/**.guest_accelerator.type",
    "google_container_node_pool/**.guest_accelerator.count",
    "google_container_node_pool/**.guest_accelerator.type",
  ]
}
entry "google_compute_instance_from_machine_image: empty lists" { unchecked = "Only google-beta has this type. Remove each argument that is set to [], as for an instance from a template." }
entry "google_compute_instance_from_template: empty lists" {
  derived = [
    "google_compute_instance_from_template/attached_disk",
    "google_compute_instance_from_template/guest_accelerator",
    "google_compute_instance_from_template/network_interface",
    "google_compute_instance_from_template/scratch_disk",
    "google_compute_instance_from_template/service_account",
  ]
  rules = [
    "google_compute_instance_from_template/attached_disk",
    "google_compute_instance_from_template/guest_accelerator",
    "google_compute_instance_from_template/network_interface.access_config",
    "google_compute_instance_from_template/network_interface.alias_ip_range",
    "google_compute_instance_from_template/scratch_disk",
    "google_compute_instance_from_template/service_account",
  ]
}
entry "google_compute_subnetwork: secondary_ip_range" {
  derived = ["google_compute_subnetwork/secondary_ip_range"]
  rules = [
    "google_compute_subnetwork/secondary_ip_range",
    "google_compute_subnetwork/secondary_ip_range.range_name",
  ]
}
entry "google_vpc_access_connector: no default throughput" { harmless = "Unset, each keeps the value that the connector has." }
entry "google_vpc_access_connector: throughput and instances conflict" {
  rules = [
    "google_vpc_access_connector/min_throughput",
    "google_vpc_access_connector/max_throughput",
  ]
}
entry "google_workstations_workstation_config: disable_ssh" { unchecked = "Only google-beta has this type in these versions. Set host.gce_instance.disable_ssh = false to keep SSH." }
entry "google_container_cluster: labels" { harmless = "resource_labels still sets the same labels, and now leaves others alone. The data source still shows them all." }
entry "google_container_cluster: relay_mode" {
  rules = [
    "google_container_cluster/monitoring_config.advanced_datapath_observability_config.relay_mode",
    "google_container_cluster/monitoring_config.advanced_datapath_observability_config.enable_relay",
  ]
}
entry "guest_accelerator: gpu_driver_installation_config and gpu_sharing_config" {
  derived = [
    "google_container_cluster/**.gpu_driver_installation_config",
    "google_container_cluster/**.gpu_sharing_config",
    "google_container_node_pool/**.gpu_driver_installation_config",
    "google_container_node_pool/**.gpu_sharing_config",
  ]
  rules = [
    "google_container_cluster/**.gpu_driver_installation_config",
    "google_container_cluster/**.gpu_sharing_config",
    "google_container_node_pool/**.gpu_driver_installation_config",
    "google_container_node_pool/**.gpu_sharing_config",
  ]
}
entry "google_alloydb_cluster: network" { rules = ["google_alloydb_cluster/network"] }
entry "google_datastore_index" { rules = ["google_datastore_index"] }
entry "google_sql_database_instance: require_ssl" { rules = ["google_sql_database_instance/settings.ip_configuration.require_ssl"] }
entry "google_bigquery_reservation: multi_region_auxiliary" { rules = ["google_bigquery_reservation/multi_region_auxiliary"] }
entry "google_bigquery_table: the schema of a view" { rules = ["google_bigquery_table/view"] }
entry "google_bigquery_table: allow_resource_tags_on_deletion" { rules = ["google_bigquery_table/allow_resource_tags_on_deletion"] }
entry "google_composer_environment: ip_allocation_policy" {
  derived = ["google_composer_environment/config.node_config.ip_allocation_policy"]
  rules   = ["google_composer_environment/config.node_config.ip_allocation_policy"]
}
entry "google_pubsub_topic: schema_settings" { rules = ["google_pubsub_topic/schema_settings"] }
entry "google_storage_bucket: no_age" {
  rules = [
    "google_storage_bucket/lifecycle_rule.condition.no_age",
    "google_storage_bucket/lifecycle_rule.condition.send_age_if_zero",
    "data.google_storage_bucket/lifecycle_rule.condition.no_age",
  ]
}
entry "google_cloud_run_v2_job and google_cloud_run_v2_service: env is a set" {
  derived = [
    "google_cloud_run_v2_job/template.template.containers.env",
    "google_cloud_run_v2_service/template.containers.env",
  ]
}
entry "google_cloud_run_v2_service: liveness_probe" { harmless = "Cloud Run never made a probe of its own, so one that the code lacks is not there." }
entry "google_edgenetwork_network and google_edgenetwork_subnet: labels" { harmless = "labels still sets the same labels, and now leaves others alone." }
entry "google_identity_platform_project_default_config" { rules = ["google_identity_platform_project_default_config"] }
entry "google_integrations_client: create_sample_workflows and provision_gmek" {
  rules = [
    "google_integrations_client/create_sample_workflows",
    "google_integrations_client/provision_gmek",
  ]
}
