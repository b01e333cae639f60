entry "Resource provider registration" { harmless = "skip_provider_registration still works, and the default set is the old one." }
entry "The subscription id is mandatory" { harmless = "4.74.0 takes it from the Azure CLI again." }
entry "Provider functions" { harmless = "They are new." }
entry "Subnets in azurerm_virtual_network" { rules = ["azurerm_virtual_network/subnet.address_prefix"] }
entry "AKS: custom CA trust" {
  rules = [
    "azurerm_kubernetes_cluster/default_node_pool.custom_ca_trust_enabled",
    "azurerm_kubernetes_cluster_node_pool/custom_ca_trust_enabled",
  ]
}
entry "AKS: VNet integration" { rules = ["azurerm_kubernetes_cluster/api_server_access_profile.vnet_integration_enabled"] }
entry "AKS: workload runtime" {
  rules = [
    "azurerm_kubernetes_cluster/default_node_pool.workload_runtime",
    "azurerm_kubernetes_cluster_node_pool/workload_runtime",
  ]
}
entry "AKS: disk driver version" { rules = ["azurerm_kubernetes_cluster/storage_profile.disk_driver_version"] }
entry "AKS: message of the day" {
  rules = [
    "azurerm_kubernetes_cluster/default_node_pool.message_of_the_day",
    "azurerm_kubernetes_cluster_node_pool/message_of_the_day",
  ]
}
entry "azurerm_app_service_environment" { rules = ["azurerm_app_service_environment"] }
entry "azurerm_cdn_frontdoor_route_disable_link_to_default_domain" { rules = ["azurerm_cdn_frontdoor_route_disable_link_to_default_domain"] }
entry "azurerm_cosmosdb_notebook_workspace" { rules = ["azurerm_cosmosdb_notebook_workspace"] }
entry "azurerm_dashboard" { rules = ["azurerm_dashboard"] }
entry "azurerm_databox_edge_order" { rules = ["azurerm_databox_edge_order"] }
entry "azurerm_databricks_workspace_customer_managed_key" { harmless = "4.74.0 still takes it." }
entry "azurerm_data_factory_integration_runtime_managed" { rules = ["azurerm_data_factory_integration_runtime_managed"] }
entry "azurerm_disk_pool_iscsi_target_lun" { rules = ["azurerm_disk_pool_iscsi_target_lun"] }
entry "azurerm_disk_pool_iscsi_target" { rules = ["azurerm_disk_pool_iscsi_target"] }
entry "azurerm_disk_pool_managed_disk_attachment" { rules = ["azurerm_disk_pool_managed_disk_attachment"] }
entry "azurerm_disk_pool" { rules = ["azurerm_disk_pool"] }
entry "azurerm_graph_account" { unchecked = "While still on azurerm 3, import it as an azurerm_graph_services_account, and forget the old address." }
entry "azurerm_iot_time_series_insights_access_policy" { rules = ["azurerm_iot_time_series_insights_access_policy"] }
entry "azurerm_iot_time_series_insights_event_source_eventhub" { rules = ["azurerm_iot_time_series_insights_event_source_eventhub"] }
entry "azurerm_iot_time_series_insights_event_source_iothub" { rules = ["azurerm_iot_time_series_insights_event_source_iothub"] }
entry "azurerm_iot_time_series_insights_gen2_environment" { rules = ["azurerm_iot_time_series_insights_gen2_environment"] }
entry "azurerm_iot_time_series_insights_reference_data_set" { rules = ["azurerm_iot_time_series_insights_reference_data_set"] }
entry "azurerm_iot_time_series_insights_standard_environment" { rules = ["azurerm_iot_time_series_insights_standard_environment"] }
entry "azurerm_integration_service_environment" { rules = ["azurerm_integration_service_environment"] }
entry "azurerm_lab_service_lab" { rules = ["azurerm_lab_service_lab"] }
entry "azurerm_lab_service_plan" { rules = ["azurerm_lab_service_plan"] }
entry "azurerm_lab_service_schedule" { rules = ["azurerm_lab_service_schedule"] }
entry "azurerm_lab_service_user" { rules = ["azurerm_lab_service_user"] }
entry "azurerm_logz_monitor" { rules = ["azurerm_logz_monitor"] }
entry "azurerm_logz_sub_account" { rules = ["azurerm_logz_sub_account"] }
entry "azurerm_logz_sub_account_tag_rule" { rules = ["azurerm_logz_sub_account_tag_rule"] }
entry "azurerm_logz_tag_rule" { rules = ["azurerm_logz_tag_rule"] }
entry "azurerm_mariadb_configuration" { rules = ["azurerm_mariadb_configuration"] }
entry "azurerm_mariadb_database" { rules = ["azurerm_mariadb_database"] }
entry "azurerm_mariadb_firewall_rule" { rules = ["azurerm_mariadb_firewall_rule"] }
entry "azurerm_mariadb_server" { rules = ["azurerm_mariadb_server"] }
entry "azurerm_mariadb_virtual_network_rule" { rules = ["azurerm_mariadb_virtual_network_rule"] }
entry "azurerm_media_asset_filter" { rules = ["azurerm_media_asset_filter"] }
entry "azurerm_media_asset" { rules = ["azurerm_media_asset"] }
entry "azurerm_media_content_key_policy" { rules = ["azurerm_media_content_key_policy"] }
entry "azurerm_media_job" { rules = ["azurerm_media_job"] }
entry "azurerm_media_live_event" { rules = ["azurerm_media_live_event"] }
entry "azurerm_media_live_output" { rules = ["azurerm_media_live_event_output"] }
entry "azurerm_media_services_account_filter" { rules = ["azurerm_media_services_account_filter"] }
entry "azurerm_media_services_account" { rules = ["azurerm_media_services_account"] }
entry "azurerm_media_streaming_endpoint" { rules = ["azurerm_media_streaming_endpoint"] }
entry "azurerm_media_streaming_locator" { rules = ["azurerm_media_streaming_locator"] }
entry "azurerm_media_streaming_policy" { rules = ["azurerm_media_streaming_policy"] }
entry "azurerm_media_transform" { rules = ["azurerm_media_transform"] }
entry "azurerm_monitor_action_rule_action_group" { rules = ["azurerm_monitor_action_rule_action_group"] }
entry "azurerm_monitor_action_rule_suppression" { rules = ["azurerm_monitor_action_rule_suppression"] }
entry "azurerm_monitor_log_profile" { rules = ["azurerm_monitor_log_profile"] }
entry "azurerm_mysql_active_directory_administrator" { rules = ["azurerm_mysql_active_directory_administrator"] }
entry "azurerm_mysql_configuration" { rules = ["azurerm_mysql_configuration"] }
entry "azurerm_mysql_database" { rules = ["azurerm_mysql_database"] }
entry "azurerm_mysql_firewall_rule" { rules = ["azurerm_mysql_firewall_rule"] }
entry "azurerm_mysql_server_key" { rules = ["azurerm_mysql_server_key"] }
entry "azurerm_mysql_server" { rules = ["azurerm_mysql_server"] }
entry "azurerm_mysql_virtual_network_rule" { rules = ["azurerm_mysql_virtual_network_rule"] }
entry "azurerm_template_deployment" { rules = ["azurerm_template_deployment"] }
entry "azurerm_security_center_server_vulnerability_assessment" { rules = ["azurerm_security_center_server_vulnerability_assessment"] }
entry "azurerm_servicebus_namespace_network_rule_set" { rules = ["azurerm_servicebus_namespace_network_rule_set"] }
entry "azurerm_sql_active_directory_administrator" { rules = ["azurerm_sql_active_directory_administrator"] }
entry "azurerm_sql_database" { rules = ["azurerm_sql_database"] }
entry "azurerm_sql_elasticpool_resource" { rules = ["azurerm_sql_elasticpool"] }
entry "azurerm_sql_failover_group" { rules = ["azurerm_sql_failover_group"] }
entry "azurerm_sql_firewall_rule" { rules = ["azurerm_sql_firewall_rule"] }
entry "azurerm_sql_managed_database" { rules = ["azurerm_sql_managed_database"] }
entry "azurerm_sql_managed_instance_active_directory_administrator" { rules = ["azurerm_sql_managed_instance_active_directory_administrator"] }
entry "azurerm_sql_managed_instance_failover_group" { rules = ["azurerm_sql_managed_instance_failover_group"] }
entry "azurerm_sql_managed_instance" { rules = ["azurerm_sql_managed_instance"] }
entry "azurerm_sql_server" { rules = ["azurerm_sql_server"] }
entry "azurerm_sql_virtual_network_rule" { rules = ["azurerm_sql_virtual_network_rule"] }
entry "azurerm_video_analyzer_edge_module" { rules = ["azurerm_video_analyzer_edge_module"] }
entry "azurerm_video_analyzer" { rules = ["azurerm_video_analyzer"] }
entry "data.azurerm_app_service_environment" { rules = ["data.azurerm_app_service_environment"] }
entry "data.azurerm_hybrid_compute_machine" { rules = ["data.azurerm_hybrid_compute_machine"] }
entry "data.azurerm_mariadb_server" { rules = ["data.azurerm_mariadb_server"] }
entry "data.azurerm_monitor_log_profile" { rules = ["data.azurerm_monitor_log_profile"] }
entry "data.azurerm_mysql_server" { rules = ["data.azurerm_mysql_server"] }
entry "data.azurerm_sql_database" { rules = ["data.azurerm_sql_database"] }
entry "data.azurerm_sql_managed_instance" { rules = ["data.azurerm_sql_managed_instance"] }
entry "data.azurerm_sql_server" { rules = ["data.azurerm_sql_server"] }
entry "azurerm_analysis_services_server: enable_power_bi_service" { rules = ["azurerm_analysis_services_server/enable_power_bi_service"] }
entry "azurerm_analysis_services_server: querypool_connection_mode" { rules = ["azurerm_analysis_services_server/querypool_connection_mode"] }
entry "azurerm_api_connection: display_name" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_api_management_api: soap_pass_through" { rules = ["azurerm_api_management_api/soap_pass_through"] }
entry "azurerm_api_management_api_tag" { rules = ["azurerm_api_management_api_tag"] }
entry "azurerm_api_management: policy" { rules = ["azurerm_api_management/policy"] }
entry "azurerm_api_management_diagnostic: operation_name_format" { rules = ["azurerm_api_management_diagnostic/operation_name_format"] }
entry "azurerm_application_gateway: ssl_profile.ssl_policy.policy_name" { rules = ["azurerm_application_gateway/ssl_policy"] }
entry "azurerm_application_gateway: ssl_profile.ssl_policy.min_protocol_version" { rules = ["azurerm_application_gateway/ssl_policy"] }
entry "azurerm_application_insights: daily_data_cap_in_gb" { rules = ["azurerm_application_insights/daily_data_cap_in_gb"] }
entry "azurerm_application_insights: daily_data_cap_notifications_disabled" { rules = ["azurerm_application_insights/daily_data_cap_notifications_disabled"] }
entry "azurerm_attestation_provider: policy" { rules = ["azurerm_attestation_provider/policy"] }
entry "azurerm_automation_account: encryption.key_source" { harmless = "4.74.0 still takes it." }
entry "azurerm_automation_software_update_configuration: linux.classification_included" { rules = ["azurerm_automation_software_update_configuration/linux.classification_included"] }
entry "azurerm_automation_software_update_configuration: windows.classification_included" { rules = ["azurerm_automation_software_update_configuration/windows.classification_included"] }
entry "azurerm_automation_software_update_configuration: operating_system" { rules = ["azurerm_automation_software_update_configuration/operating_system"] }
entry "azurerm_automation_software_update_configuration: error_meesage" { rules = ["azurerm_automation_software_update_configuration/error_meesage"] }
entry "azurerm_bot_channel_web_chat: site_names" { rules = ["azurerm_bot_channel_web_chat/site_names"] }
entry "azurerm_bot_channels_registration: isolated_network_enabled" { rules = ["azurerm_bot_channels_registration/isolated_network_enabled"] }
entry "azurerm_bot_channels_registration: icon_url" { rules = ["azurerm_bot_channels_registration/icon_url"] }
entry "azurerm_bot_connection: tags" { rules = ["azurerm_bot_connection/tags"] }
entry "azurerm_cdn_endpoint: origin_path" { rules = ["azurerm_cdn_endpoint/origin_path"] }
entry "azurerm_cdn_endpoint: content_types_to_compress" { rules = ["azurerm_cdn_endpoint/content_types_to_compress"] }
entry "azurerm_cdn_endpoint: probe_path" { rules = ["azurerm_cdn_endpoint/probe_path"] }
entry "azurerm_cdn_endpoint_custom_domain: user_managed_https.key_vault_certificate_id" { rules = ["azurerm_cdn_endpoint_custom_domain/user_managed_https.key_vault_certificate_id"] }
entry "azurerm_cdn_endpoint_custom_domain: user_managed_https.key_vault_secret_id" { rules = ["azurerm_cdn_endpoint_custom_domain/user_managed_https.key_vault_certificate_id"] }
entry "azurerm_cdn_frontdoor_origin: health_probes_enabled" { rules = ["azurerm_cdn_frontdoor_origin/health_probes_enabled"] }
entry "azurerm_cdn_frontdoor_origin: enabled" { rules = ["azurerm_cdn_frontdoor_origin/enabled"] }
entry "azurerm_cognitive_deployment: scale" { rules = ["azurerm_cognitive_deployment/scale", "azurerm_cognitive_deployment/scale.type"] }
entry "azurerm_consumption_budget_management_group: filter.not" { rules = ["azurerm_consumption_budget_management_group/filter.not"] }
entry "azurerm_consumption_budget_resource_group: filter.not" { rules = ["azurerm_consumption_budget_resource_group/filter.not"] }
entry "azurerm_consumption_budget_subscription: filter.not" { rules = ["azurerm_consumption_budget_subscription/filter.not"] }
entry "azurerm_container_app_job: secrets" { unchecked = "Rename each secrets block to secret." }
entry "azurerm_container_app_job: registries" { unchecked = "Rename each registries block to registry." }
entry "azurerm_container_app: ingress.custom_domain" { rules = ["azurerm_container_app/ingress.custom_domain"] }
entry "azurerm_container_group: network_profile_id" { harmless = "4.74.0 still takes it." }
entry "azurerm_container_group: container.gpu" { rules = ["azurerm_container_group/container.gpu"] }
entry "azurerm_container_group: container.gpu_limit" { rules = ["azurerm_container_group/container.gpu_limit"] }
entry "azurerm_container_group: container.liveness_probe.http_get.scheme" { rules = ["azurerm_container_group/container.liveness_probe.http_get.scheme"] }
entry "azurerm_container_group: container.readiness_probe.http_get.scheme" { rules = ["azurerm_container_group/container.readiness_probe.http_get.scheme"] }
entry "azurerm_container_registry: encryption.enabled" { rules = ["azurerm_container_registry/encryption.enabled"] }
entry "azurerm_container_registry: retention_policy" { rules = ["azurerm_container_registry/retention_policy"] }
entry "azurerm_container_registry: trust_policy" { rules = ["azurerm_container_registry/trust_policy"] }
entry "azurerm_container_registry: network_rule_set.virtual_network" { rules = ["azurerm_container_registry/network_rule_set.virtual_network"] }
entry "azurerm_cosmosdb_account: connection_strings" { rules = ["azurerm_cosmosdb_account/connection_strings"] }
entry "azurerm_cosmosdb_account: enable_multiple_write_locations" { rules = ["azurerm_cosmosdb_account/enable_multiple_write_locations"] }
entry "azurerm_cosmosdb_account: enable_free_tier" { rules = ["azurerm_cosmosdb_account/enable_free_tier"] }
entry "azurerm_cosmosdb_account: enable_automatic_failover" { rules = ["azurerm_cosmosdb_account/enable_automatic_failover"] }
entry "azurerm_cosmosdb_account: minimal_tls_version" { rules = ["azurerm_cosmosdb_account/minimal_tls_version"] }
entry "azurerm_cosmosdb_account: ip_range_filter" { rules = ["azurerm_cosmosdb_account/ip_range_filter"] }
entry "azurerm_cosmosdb_sql_container: partition_key_path" { rules = ["azurerm_cosmosdb_sql_container/partition_key_path"] }
entry "azurerm_data_factory_integration_runtime_azure: cleanup_enabled" { rules = ["azurerm_data_factory_integration_runtime_azure/cleanup_enabled"] }
entry "azurerm_data_protection_backup_policy_blob_storage: retention_duration" { rules = ["azurerm_data_protection_backup_policy_blob_storage/retention_duration"] }
entry "azurerm_databricks_workspace: custom_parameters.no_public_ip" { rules = ["azurerm_databricks_workspace/custom_parameters.no_public_ip"] }
entry "azurerm_databricks_workspace: network_security_group_rules_required" { rules = ["azurerm_databricks_workspace/network_security_group_rules_required"] }
entry "azurerm_dashboard_grafana: grafana_major_version" { rules = ["azurerm_dashboard_grafana/grafana_major_version"] }
entry "azurerm_dev_test_lab: storage_type" { rules = ["azurerm_dev_test_lab/storage_type"] }
entry "azurerm_digital_twins_time_series_database_connection: kusto_table_name" { rules = ["azurerm_digital_twins_time_series_database_connection/kusto_table_name"] }
entry "azurerm_elastic_cloud_elasticsearch: logs" { rules = ["azurerm_elastic_cloud_elasticsearch/logs"] }
entry "azurerm_eventhub_namespace: zone_redundant" { rules = ["azurerm_eventhub_namespace/zone_redundant"] }
entry "azurerm_eventhub_namespace: minimum_tls_version" { rules = ["azurerm_eventhub_namespace/minimum_tls_version"] }
entry "azurerm_express_route_port: billing_type" { rules = ["azurerm_express_route_port/billing_type"] }
entry "azurerm_firewall_policy: sku" { rules = ["azurerm_firewall_policy/sku"] }
entry "azurerm_function_app: site.config.elastic_instance_minimum" { rules = ["azurerm_function_app/site_config.elastic_instance_minimum"] }
entry "azurerm_hdinsight_kafka_cluster: roles.kafka_management_node.username" { rules = ["azurerm_hdinsight_kafka_cluster/roles.kafka_management_node.username"] }
entry "azurerm_image: storage_type" { rules = ["azurerm_image/data_disk.storage_type", "azurerm_image/os_disk.storage_type"] }
entry "azurerm_iotcentral_application: template" { rules = ["azurerm_iotcentral_application/template"] }
entry "azurerm_iothub: event_hub_partition_count" { rules = ["azurerm_iothub/event_hub_partition_count"] }
entry "azurerm_iothub: event_hub_retention_in_days" { rules = ["azurerm_iothub/event_hub_retention_in_days"] }
entry "azurerm_iothub: fallback_route.enabled" { rules = ["azurerm_iothub/fallback_route.enabled"] }
entry "azurerm_iothub: file_upload.sas_ttl" { rules = ["azurerm_iothub/file_upload.sas_ttl"] }
entry "azurerm_iothub: file_upload.default_ttl" { rules = ["azurerm_iothub/file_upload.default_ttl"] }
entry "azurerm_iothub: file_upload.lock_duration" { rules = ["azurerm_iothub/file_upload.lock_duration"] }
entry "azurerm_key_vault_managed_hardware_security_module_role_assignment: vault_base_url" { unchecked = "Set managed_hsm_id to the id of the module in its place." }
entry "azurerm_kubernetes_cluster: enable_pod_security_policy" { rules = ["azurerm_kubernetes_cluster/enable_pod_security_policy"] }
entry "azurerm_kubernetes_cluster: network_profile.ebpf_data_plane" { rules = ["azurerm_kubernetes_cluster/network_profile.ebpf_data_plane"] }
entry "azurerm_kubernetes_cluster: api_server_authorized_ip_ranges" { rules = ["azurerm_kubernetes_cluster/api_server_authorized_ip_ranges"] }
entry "azurerm_kubernetes_cluster: network_profile.docker_bridge_cidr" { rules = ["azurerm_kubernetes_cluster/network_profile.docker_bridge_cidr"] }
entry "azurerm_kubernetes_cluster: azure_active_directory_role_based_access_control.client_app_id" {
  rules = [
    "azurerm_kubernetes_cluster/azure_active_directory_role_based_access_control.client_app_id",
  ]
}
entry "azurerm_kubernetes_cluster: azure_active_directory_role_based_access_control.server_app_id" {
  rules = [
    "azurerm_kubernetes_cluster/azure_active_directory_role_based_access_control.server_app_id",
  ]
}
entry "azurerm_kubernetes_cluster: azure_active_directory_role_based_access_control.server_app_secret" {
  rules = [
    "azurerm_kubernetes_cluster/azure_active_directory_role_based_access_control.server_app_secret",
  ]
}
entry "azurerm_kubernetes_cluster: azure_active_directory_role_based_access_control.managed" { rules = ["azurerm_kubernetes_cluster/azure_active_directory_role_based_access_control.managed"] }
entry "azurerm_kubernetes_cluster: workload_autoscaler_profile.vertical_pod_autoscaler_update_mode" {
  rules = [
    "azurerm_kubernetes_cluster/workload_autoscaler_profile.vertical_pod_autoscaler_update_mode",
  ]
}
entry "azurerm_kubernetes_cluster: workload_autoscaler_profile.vertical_pod_autoscaler_controlled_values" {
  rules = [
    "azurerm_kubernetes_cluster/workload_autoscaler_profile.vertical_pod_autoscaler_controlled_values",
  ]
}
entry "azurerm_kubernetes_cluster: web_app_routing.dns_zone_id" { rules = ["azurerm_kubernetes_cluster/web_app_routing.dns_zone_id"] }
entry "azurerm_kubernetes_cluster: public_network_access_enabled" { rules = ["azurerm_kubernetes_cluster/public_network_access_enabled"] }
entry "azurerm_kubernetes_cluster: default_node_pool.node_taints" { rules = ["azurerm_kubernetes_cluster/default_node_pool.node_taints"] }
entry "azurerm_kubernetes_cluster: automatic_channel_upgrade" { rules = ["azurerm_kubernetes_cluster/automatic_channel_upgrade"] }
entry "azurerm_kubernetes_cluster: node_os_channel_upgrade" { rules = ["azurerm_kubernetes_cluster/node_os_channel_upgrade"] }
entry "azurerm_kubernetes_cluster: default_node_pool.enable_auto_scaling" { rules = ["azurerm_kubernetes_cluster/default_node_pool.enable_auto_scaling"] }
entry "azurerm_kubernetes_cluster: default_node_pool.enable_node_public_ip" { rules = ["azurerm_kubernetes_cluster/default_node_pool.enable_node_public_ip"] }
entry "azurerm_kubernetes_cluster: default_node_pool.enable_host_encryption" { rules = ["azurerm_kubernetes_cluster/default_node_pool.enable_host_encryption"] }
entry "azurerm_kubernetes_cluster: default_node_pool.type" { rules = ["azurerm_kubernetes_cluster/default_node_pool.type"] }
entry "azurerm_kubernetes_cluster: image_cleaner_interval_hours" { rules = ["azurerm_kubernetes_cluster/image_cleaner_interval_hours"] }
entry "azurerm_kubernetes_cluster: network_profile.load_balancer_profile.outbound_ip_prefix_ids" {
  rules = [
    "azurerm_kubernetes_cluster/network_profile.load_balancer_profile.outbound_ip_prefix_ids",
  ]
}
entry "azurerm_kubernetes_cluster: network_profile.load_balancer_profile.outbound_ip_address_ids" {
  rules = [
    "azurerm_kubernetes_cluster/network_profile.load_balancer_profile.outbound_ip_address_ids",
  ]
}
entry "azurerm_kubernetes_cluster: service_mesh_profile" { rules = ["azurerm_kubernetes_cluster/service_mesh_profile.revisions"] }
entry "azurerm_kubernetes_fleet_manager: hub_profile" { harmless = "4.74.0 still takes it." }
entry "azurerm_kubernetes_cluster_node_pool: enable_auto_scaling" { rules = ["azurerm_kubernetes_cluster_node_pool/enable_auto_scaling"] }
entry "azurerm_kubernetes_cluster_node_pool: enable_node_public_ip" { rules = ["azurerm_kubernetes_cluster_node_pool/enable_node_public_ip"] }
entry "azurerm_kubernetes_cluster_node_pool: enable_host_encryption" { rules = ["azurerm_kubernetes_cluster_node_pool/enable_host_encryption"] }
entry "azurerm_kusto_cluster: engine" { rules = ["azurerm_kusto_cluster/engine"] }
entry "azurerm_lb: sku" { rules = ["azurerm_lb/sku"] }
entry "azurerm_lb_nat_rule: idle_timeout_in_minutes" { rules = ["azurerm_lb_nat_rule/idle_timeout_in_minutes"] }
entry "azurerm_lb_rule: idle_timeout_in_minutes" { rules = ["azurerm_lb_rule/idle_timeout_in_minutes"] }
entry "azurerm_lb_rule: load_distribution" { rules = ["azurerm_lb_rule/load_distribution"] }
entry "azurerm_linux_function_app: site_config.health_check_path" { rules = ["azurerm_linux_function_app/site_config.health_check_eviction_time_in_min"] }
entry "azurerm_linux_function_app: vnet_image_pull_enabled" { harmless = "The argument is new, and the provider asks for it where an app is in an environment." }
entry "azurerm_linux_function_app_slot: vnet_image_pull_enabled" { harmless = "The argument is new, and the provider asks for it where an app is in an environment." }
entry "azurerm_linux_virtual_machine_scale_set: gallery_applications" {
  rules = [
    "azurerm_linux_virtual_machine_scale_set/gallery_applications",
    "azurerm_linux_virtual_machine_scale_set/gallery_applications.configuration_reference_blob_uri",
    "azurerm_linux_virtual_machine_scale_set/gallery_applications.package_reference_id",
  ]
}
entry "azurerm_linux_virtual_machine_scale_set: terminate_notification" { rules = ["azurerm_linux_virtual_machine_scale_set/terminate_notification"] }
entry "azurerm_linux_virtual_machine_scale_set: scale_in_policy" { rules = ["azurerm_linux_virtual_machine_scale_set/scale_in_policy"] }
entry "azurerm_linux_virtual_machine_scale_set: extension_operations_enabled" { rules = ["azurerm_linux_virtual_machine_scale_set/extension_operations_enabled"] }
entry "azurerm_linux_virtual_machine_scale_set: scale_in" { rules = ["azurerm_linux_virtual_machine_scale_set/scale_in_policy"] }
entry "azurerm_linux_web_app: site_config.auto_heal_setting.trigger.slow_request.path" { rules = ["azurerm_linux_web_app/site_config.auto_heal_setting.trigger.slow_request"] }
entry "azurerm_linux_web_app: site_config.application_stack.docker_image_tag" { rules = ["azurerm_linux_web_app/site_config.application_stack.docker_image_tag"] }
entry "azurerm_linux_web_app: site_config.application_stack.docker_image" { rules = ["azurerm_linux_web_app/site_config.application_stack.docker_image"] }
entry "azurerm_linux_web_app: site_config.health_check_path" { rules = ["azurerm_linux_web_app/site_config.health_check_eviction_time_in_min"] }
entry "azurerm_linux_web_app: auto_heal_enabled" { rules = ["azurerm_linux_web_app/site_config.auto_heal_enabled"] }
entry "azurerm_linux_web_app_slot: site_config.application_stack.docker_image_tag" { rules = ["azurerm_linux_web_app_slot/site_config.application_stack.docker_image_tag"] }
entry "azurerm_linux_web_app_slot: site_config.application_stack.docker_image" { rules = ["azurerm_linux_web_app_slot/site_config.application_stack.docker_image"] }
entry "azurerm_linux_web_app_slot: auto_heal_enabled" { rules = ["azurerm_linux_web_app_slot/site_config.auto_heal_enabled"] }
entry "azurerm_log_analytics_cluster: size_gb" { rules = ["azurerm_log_analytics_cluster/size_gb"] }
entry "azurerm_log_analytics_workspace: sku" { rules = ["azurerm_log_analytics_workspace/sku"] }
entry "azurerm_logic_app_standard: version" { rules = ["azurerm_logic_app_standard/version"] }
entry "azurerm_machine_learning_compute_cluster: ssh_public_access_enabled" { rules = ["azurerm_machine_learning_compute_cluster/ssh_public_access_enabled"] }
entry "azurerm_machine_learning_compute_instance: location" { rules = ["azurerm_machine_learning_compute_instance/location"] }
entry "azurerm_machine_learning_datastore_datalake_gen2: authority_url" { rules = ["azurerm_machine_learning_datastore_datalake_gen2/authority_url"] }
entry "azurerm_machine_learning_workspace: public_access_behind_virtual_network_enabled" { rules = ["azurerm_machine_learning_workspace/public_access_behind_virtual_network_enabled"] }
entry "azurerm_machine_learning_workspace: public_network_access_enabled" { rules = ["azurerm_machine_learning_workspace/public_network_access_enabled"] }
entry "azurerm_managed_application: parameters" { rules = ["azurerm_managed_application/parameters"] }
entry "azurerm_managed_disk: encryption_settings.enabled" { rules = ["azurerm_managed_disk/encryption_settings.enabled"] }
entry "azurerm_management_group_policy_remediation: policy_definition_id" { rules = ["azurerm_management_group_policy_remediation/policy_definition_id"] }
entry "azurerm_management_group_policy_remediation: resource_discovery_mode" { rules = ["azurerm_management_group_policy_remediation/resource_discovery_mode"] }
entry "azurerm_monitor_aad_diagnostic_setting: log" { rules = ["azurerm_monitor_aad_diagnostic_setting/log"] }
entry "azurerm_monitor_action_group: event_hub_receiver.event_hub_id" { rules = ["azurerm_monitor_action_group/event_hub_receiver.event_hub_id"] }
entry "azurerm_monitor_activity_log_alert: location" { rules = ["azurerm_monitor_activity_log_alert/location"] }
entry "azurerm_monitor_data_collection_rule: data_sources.syslog.streams" { rules = ["azurerm_monitor_data_collection_rule/data_sources.syslog.streams"] }
entry "azurerm_monitor_diagnostic_setting: enabled_log.retention_policy" { harmless = "4.74.0 still takes it." }
entry "azurerm_monitor_diagnostic_setting: metric.retention_policy" { harmless = "4.74.0 still takes it." }
entry "azurerm_monitor_diagnostic_setting: log" { rules = ["azurerm_monitor_diagnostic_setting/log"] }
entry "azurerm_mssql_managed_database: long_term_retention_policy.immutable_backups_enabled" { unchecked = "Remove it if the new provider refuses it." }
entry "azurerm_mssql_database: long_term_retention_policy.immutable_backups_enabled" { unchecked = "Remove it if the new provider refuses it." }
entry "azurerm_netapp_pool: qos_type" { rules = ["azurerm_netapp_pool/qos_type"] }
entry "azurerm_netapp_snapshot_policy: hourly_schedule" { rules = ["azurerm_netapp_snapshot_policy/hourly_schedule"] }
entry "azurerm_netapp_snapshot_policy: daily_schedule" { rules = ["azurerm_netapp_snapshot_policy/daily_schedule"] }
entry "azurerm_netapp_snapshot_policy: weekly_schedule" { rules = ["azurerm_netapp_snapshot_policy/weekly_schedule"] }
entry "azurerm_netapp_snapshot_policy: monthly_schedule" { rules = ["azurerm_netapp_snapshot_policy/monthly_schedule"] }
entry "azurerm_netapp_volume: network_features" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_network_connection_monitor: output_workspace_resource_ids" { rules = ["azurerm_network_connection_monitor/output_workspace_resource_ids"] }
entry "azurerm_network_interface: dns_servers" { rules = ["azurerm_network_interface/dns_servers"] }
entry "azurerm_network_interface: enable_accelerated_networking" { rules = ["azurerm_network_interface/enable_accelerated_networking"] }
entry "azurerm_network_interface: enable_ip_forwarding" { rules = ["azurerm_network_interface/enable_ip_forwarding"] }
entry "azurerm_network_watcher_flow_log: version" { rules = ["azurerm_network_watcher_flow_log/version"] }
entry "azurerm_nginx_deployment: configuration" { unchecked = "Move the block to an azurerm_nginx_configuration, and import that." }
entry "azurerm_nginx_deployment: capacity" { unchecked = "Where neither it nor auto_scale_profile is set, set capacity = 20." }
entry "azurerm_orchestrated_virtual_machine_scale_set: extension_operations_enabled" { rules = ["azurerm_orchestrated_virtual_machine_scale_set/extension_operations_enabled"] }
entry "azurerm_private_dns_resolver_inbound_endpoint: ip_configurations" { rules = ["azurerm_private_dns_resolver_inbound_endpoint/ip_configurations"] }
entry "azurerm_public_ip: sku" { rules = ["azurerm_public_ip/sku"] }
entry "azurerm_recovery_services_vault_resource_guard_association: name" { rules = ["azurerm_recovery_services_vault_resource_guard_association/name"] }
entry "azurerm_redis_cache: enable_non_ssl_port" { rules = ["azurerm_redis_cache/enable_non_ssl_port"] }
entry "azurerm_redis_cache: redis_configuration.enable_authentication" { rules = ["azurerm_redis_cache/redis_configuration.enable_authentication"] }
entry "azurerm_redis_cache: redis_configuraton.data_persistence_authentication_method" { unchecked = "Where it is unset and the cache persists its data, set it to SAS." }
entry "azurerm_redis_cache: family" { rules = ["azurerm_redis_cache/family"] }
entry "azurerm_redis_cache: redis_version" { rules = ["azurerm_redis_cache/redis_version"] }
entry "azurerm_redis_enterprise_database: resource_group_name" { rules = ["azurerm_redis_enterprise_database/resource_group_name"] }
entry "azurerm_resource_policy_remediation: policy_definition_id" { rules = ["azurerm_resource_policy_remediation/policy_definition_id"] }
entry "azurerm_resource_group_policy_remediation: policy_definition_id" { rules = ["azurerm_resource_group_policy_remediation/policy_definition_id"] }
entry "azurerm_route_table: disable_bgp_route_propagation" { rules = ["azurerm_route_table/disable_bgp_route_propagation"] }
entry "azurerm_site_recovery_protection_container_mapping: authentication_type" {
  rules = [
    "azurerm_site_recovery_protection_container_mapping/automatic_update.authentication_type",
  ]
}
entry "azurerm_site_recovery_replicated_vm: is_primary" { rules = ["azurerm_site_recovery_replicated_vm/network_interface.is_primary"] }
entry "azurerm_snapshot: encryption_settings.enabled" { rules = ["azurerm_snapshot/encryption_settings.enabled"] }
entry "azurerm_spring_cloud_gateway_route_config: protocol" { rules = ["azurerm_spring_cloud_gateway_route_config/protocol"] }
entry "azurerm_stream_analytics_job: data_locale" { rules = ["azurerm_stream_analytics_job/data_locale"] }
entry "azurerm_subnet: actions" { derived = ["azurerm_subnet/delegation.service_delegation.actions"] }
entry "azurerm_subnet: private_endpoint_network_policies_enabled" { rules = ["azurerm_subnet/private_endpoint_network_policies_enabled"] }
entry "azurerm_subnet: enforce_private_link_endpoint_network_policies" { rules = ["azurerm_subnet/enforce_private_link_endpoint_network_policies"] }
entry "azurerm_subnet: enforce_private_link_service_network_policies" { rules = ["azurerm_subnet/enforce_private_link_service_network_policies"] }
entry "azurerm_subnet: private_endpoint_network_policies" { rules = ["azurerm_subnet/private_endpoint_network_policies"] }
entry "azurerm_subnet: private_link_service_network_policies_enabled" { rules = ["azurerm_subnet/private_link_service_network_policies_enabled"] }
entry "azurerm_subscription_policy_remediation: policy_definition_id" { rules = ["azurerm_subscription_policy_remediation/policy_definition_id"] }
entry "azurerm_site_recovery_replication_recovery_plan: recovery_group" { rules = ["azurerm_site_recovery_replication_recovery_plan/recovery_group"] }
entry "azurerm_sentinel_alert_rule_ms_security_incident: display_name_filter" { rules = ["azurerm_sentinel_alert_rule_ms_security_incident/display_name_filter"] }
entry "azurerm_sentinel_alert_rule_scheduled: incident_configuration" {
  rules = [
    "azurerm_sentinel_alert_rule_scheduled/incident_configuration",
    "azurerm_sentinel_alert_rule_scheduled/incident_configuration.create_incident",
    "azurerm_sentinel_alert_rule_scheduled/incident_configuration.grouping.group_by_alert_details",
    "azurerm_sentinel_alert_rule_scheduled/incident_configuration.grouping.group_by_custom_details",
    "azurerm_sentinel_alert_rule_scheduled/incident_configuration.grouping.group_by_entities",
  ]
}
entry "azurerm_sentinel_alert_rule_scheduled: incident_configuration.create_incident" { rules = ["azurerm_sentinel_alert_rule_scheduled/incident_configuration.create_incident"] }
entry "azurerm_sentinel_alert_rule_scheduled: incident_configuration.group_by_entities" { rules = ["azurerm_sentinel_alert_rule_scheduled/incident_configuration"] }
entry "azurerm_sentinel_alert_rule_scheduled: incident_configuration.group_by_alert_details" { rules = ["azurerm_sentinel_alert_rule_scheduled/incident_configuration"] }
entry "azurerm_sentinel_alert_rule_scheduled: incident_configuration.group_by_custom_details" { rules = ["azurerm_sentinel_alert_rule_scheduled/incident_configuration"] }
entry "azurerm_sentinel_automation_rule: condition" { rules = ["azurerm_sentinel_automation_rule/condition"] }
entry "azurerm_sentinel_data_connector_microsoft_threat_intelligence: bing_safety_phishing_url_lookback_date" {
  rules = [
    "azurerm_sentinel_data_connector_microsoft_threat_intelligence/bing_safety_phishing_url_lookback_date",
  ]
}
entry "azurerm_sentinel_log_analytics_workspace_onboarding: name" { rules = ["azurerm_sentinel_log_analytics_workspace_onboarding/workspace_name"] }
entry "azurerm_sentinel_log_analytics_workspace_onboarding: resource_group_name" { rules = ["azurerm_sentinel_log_analytics_workspace_onboarding/resource_group_name"] }
entry "azurerm_servicebus_queue: enable_batched_operations" { rules = ["azurerm_servicebus_queue/enable_batched_operations"] }
entry "azurerm_servicebus_queue: enable_express" { rules = ["azurerm_servicebus_queue/enable_express"] }
entry "azurerm_servicebus_queue: enable_partitioning" { rules = ["azurerm_servicebus_queue/enable_partitioning"] }
entry "azurerm_servicebus_queue: auto_delete_on_idle" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_servicebus_queue: default_message_ttl" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_servicebus_queue: duplicate_detection_history_time_window" { rules = ["azurerm_servicebus_queue/duplicate_detection_history_time_window"] }
entry "azurerm_servicebus_queue: lock_duration" { rules = ["azurerm_servicebus_queue/lock_duration"] }
entry "azurerm_servicebus_queue: max_message_size_in_kilobytes" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_servicebus_queue: max_size_in_megabytes" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_servicebus_subscription: enable_batched_operations" { rules = ["azurerm_servicebus_subscription/enable_batched_operations"] }
entry "azurerm_servicebus_subscription: auto_delete_on_idle" { rules = ["azurerm_servicebus_subscription/auto_delete_on_idle"] }
entry "azurerm_servicebus_subscription: default_message_ttl" { rules = ["azurerm_servicebus_subscription/default_message_ttl"] }
entry "azurerm_servicebus_subscription: lock_duration" { rules = ["azurerm_servicebus_subscription/lock_duration"] }
entry "azurerm_servicebus_topic: enable_batched_operations" { rules = ["azurerm_servicebus_topic/enable_batched_operations"] }
entry "azurerm_servicebus_topic: enable_express" { rules = ["azurerm_servicebus_topic/enable_express"] }
entry "azurerm_servicebus_topic: enable_partitioning" { rules = ["azurerm_servicebus_topic/enable_partitioning"] }
entry "azurerm_servicebus_topic: auto_delete_on_idle" { rules = ["azurerm_servicebus_topic/auto_delete_on_idle"] }
entry "azurerm_servicebus_topic: default_message_ttl" { rules = ["azurerm_servicebus_topic/default_message_ttl"] }
entry "azurerm_servicebus_topic: duplicate_detection_history_time_window" { rules = ["azurerm_servicebus_topic/duplicate_detection_history_time_window"] }
entry "azurerm_servicebus_topic: max_message_size_in_kilobytes" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_servicebus_topic: max_size_in_megabytes" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_servicebus_namespace: zone_redundant" { rules = ["azurerm_servicebus_namespace/zone_redundant"] }
entry "azurerm_servicebus_namespace: minimum_tls_version" { rules = ["azurerm_servicebus_namespace/minimum_tls_version"] }
entry "azurerm_signalr_service: live_trace_enabled" { harmless = "4.74.0 still takes it." }
entry "azurerm_signalr_service: cors" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_storage_account: enable_https_traffic_only" { rules = ["azurerm_storage_account/enable_https_traffic_only"] }
entry "azurerm_storage_account: large_file_share_enabled" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_storage_account: cross_tenant_replication_enabled" { rules = ["azurerm_storage_account/cross_tenant_replication_enabled"] }
entry "azurerm_storage_account_customer_managed_key: key_vault_id" { harmless = "In 3.62.1 it takes only the id of a vault." }
entry "azurerm_storage_share_directory: share_name" { rules = ["azurerm_storage_share_directory/share_name"] }
entry "azurerm_storage_share_directory: storage_account_name" { rules = ["azurerm_storage_share_directory/storage_account_name"] }
entry "azurerm_storage_table_entity: table_name" { rules = ["azurerm_storage_table_entity/table_name"] }
entry "azurerm_storage_table_entity: storage_account_name" { rules = ["azurerm_storage_table_entity/storage_account_name"] }
entry "azurerm_synapse_sql_pool_vulnerability_assessment: recurring_scans.email_subscription_admins_enabled" {
  rules = [
    "azurerm_synapse_sql_pool_vulnerability_assessment/recurring_scans.email_subscription_admins_enabled",
  ]
}
entry "azurerm_synapse_workspace_vulnerability_assessment: recurring_scans.email_subscription_admins_enabled" {
  rules = [
    "azurerm_synapse_workspace_vulnerability_assessment/recurring_scans.email_subscription_admins_enabled",
  ]
}
entry "azurerm_synapse_workspace: aad_admin" { rules = ["azurerm_synapse_workspace/aad_admin"] }
entry "azurerm_synapse_workspace: sql_aad_admin" { rules = ["azurerm_synapse_workspace/sql_aad_admin"] }
entry "azurerm_traffic_manager_azure_endpoint: weight" { rules = ["azurerm_traffic_manager_azure_endpoint/weight"] }
entry "azurerm_traffic_manager_azure_endpoint: priority" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_traffic_manager_external_endpoint: weight" { rules = ["azurerm_traffic_manager_external_endpoint/weight"] }
entry "azurerm_traffic_manager_external_endpoint: priority" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_traffic_manager_nested_endpoint: weight" { rules = ["azurerm_traffic_manager_nested_endpoint/weight"] }
entry "azurerm_traffic_manager_nested_endpoint: priority" { harmless = "In 4.74.0 it still keeps the value that the API has." }
entry "azurerm_traffic_manager_profile: profile_status" { rules = ["azurerm_traffic_manager_profile/profile_status"] }
entry "azurerm_virtual_network: address_space" { derived = ["azurerm_virtual_network/address_space"] }
entry "azurerm_virtual_network_gateway_connection: shared_key" { harmless = "It is optional in 4.74.0." }
entry "azurerm_vpn_gateway: routing_preference" { rules = ["azurerm_vpn_gateway/routing_preference"] }
entry "azurerm_vpn_gateway_nat_rule: external_address_space_mappings" { rules = ["azurerm_vpn_gateway_nat_rule/external_address_space_mappings"] }
entry "azurerm_vpn_gateway_nat_rule: internal_address_space_mappings" { rules = ["azurerm_vpn_gateway_nat_rule/internal_address_space_mappings"] }
entry "azurerm_vpn_gateway_nat_rule: resource_group_name" { rules = ["azurerm_vpn_gateway_nat_rule/resource_group_name"] }
entry "azurerm_web_application_firewall_policy: managed_rules.managed_rule_set.rule_group_override.disabled_rules" {
  rules = [
    "azurerm_web_application_firewall_policy/managed_rules.managed_rule_set.rule_group_override.disabled_rules",
  ]
}
entry "azurerm_web_application_firewall_policy: managed_rules.managed_rule_set.rule_group_override.rule.enabled" { harmless = "Unset, it was false already." }
entry "azurerm_windows_function_app: site_config.health_check_path" { rules = ["azurerm_windows_function_app/site_config.health_check_eviction_time_in_min"] }
entry "azurerm_windows_function_app: vnet_image_pull_enabled" { harmless = "The argument is new, and the provider asks for it where an app is in an environment." }
entry "azurerm_windows_virtual_machine_scale_set: gallery_applications" {
  rules = [
    "azurerm_windows_virtual_machine_scale_set/gallery_applications",
    "azurerm_windows_virtual_machine_scale_set/gallery_applications.configuration_reference_blob_uri",
    "azurerm_windows_virtual_machine_scale_set/gallery_applications.package_reference_id",
  ]
}
entry "azurerm_windows_virtual_machine_scale_set: terminate_notification" { rules = ["azurerm_windows_virtual_machine_scale_set/terminate_notification"] }
entry "azurerm_windows_virtual_machine_scale_set: scale_in_policy" { rules = ["azurerm_windows_virtual_machine_scale_set/scale_in_policy"] }
entry "azurerm_windows_virtual_machine_scale_set: extension_operations_enabled" { rules = ["azurerm_windows_virtual_machine_scale_set/extension_operations_enabled"] }
entry "azurerm_windows_virtual_machine_scale_set: scale_in" { rules = ["azurerm_windows_virtual_machine_scale_set/scale_in_policy"] }
entry "azurerm_windows_web_app: site_config.auto_heal_setting.trigger.slow_request.path" { rules = ["azurerm_windows_web_app/site_config.auto_heal_setting.trigger.slow_request"] }
entry "azurerm_windows_web_app: site_config.application_stack.docker_container_registry" { rules = ["azurerm_windows_web_app/site_config.application_stack.docker_container_registry"] }
entry "azurerm_windows_web_app: site_config.application_stack.docker_container_name" { rules = ["azurerm_windows_web_app/site_config.application_stack.docker_container_name"] }
entry "azurerm_windows_web_app: site_config.application_stack.docker_container_tag" { rules = ["azurerm_windows_web_app/site_config.application_stack.docker_container_tag"] }
entry "azurerm_windows_web_app: site_config.health_check_path" { rules = ["azurerm_windows_web_app/site_config.health_check_eviction_time_in_min"] }
entry "azurerm_windows_web_app: auto_heal_enabled" { rules = ["azurerm_windows_web_app/site_config.auto_heal_enabled"] }
entry "azurerm_windows_web_app_slot: site_config.auto_heal_setting.trigger.slow_request.path" { rules = ["azurerm_windows_web_app_slot/site_config.auto_heal_setting.trigger.slow_request"] }
entry "azurerm_windows_web_app_slot: site_config.application_stack.docker_container_registry" { rules = ["azurerm_windows_web_app_slot/site_config.application_stack.docker_container_registry"] }
entry "azurerm_windows_web_app_slot: site_config.application_stack.docker_container_name" { rules = ["azurerm_windows_web_app_slot/site_config.application_stack.docker_container_name"] }
entry "azurerm_windows_web_app_slot: site_config.application_stack.docker_container_tag" { rules = ["azurerm_windows_web_app_slot/site_config.application_stack.docker_container_tag"] }
entry "azurerm_windows_web_app_slot: site_config.health_check_path" { rules = ["azurerm_windows_web_app_slot/site_config.health_check_eviction_time_in_min"] }
entry "azurerm_windows_web_app_slot: auto_heal_enabled" { rules = ["azurerm_windows_web_app_slot/site_config.auto_heal_enabled"] }
entry "data.azurerm_cosmosdb_account: connection_strings" { unchecked = "Read primary_sql_connection_string or one of its like." }
entry "data.azurerm_cosmosdb_account: enable_multiple_write_locations" { rules = ["data.azurerm_cosmosdb_account/enable_multiple_write_locations"] }
entry "data.azurerm_cosmosdb_account: enable_free_tier" { rules = ["data.azurerm_cosmosdb_account/enable_free_tier"] }
entry "data.azurerm_cosmosdb_account: enable_automatic_failover" { rules = ["data.azurerm_cosmosdb_account/enable_automatic_failover"] }
entry "data.azurerm_eventhub_namespace: zone_redundant" { rules = ["data.azurerm_eventhub_namespace/zone_redundant"] }
entry "data.azurerm_kubernetes_cluster: agent_pool_profile.enable_auto_scaling" { rules = ["data.azurerm_kubernetes_cluster/agent_pool_profile.enable_auto_scaling"] }
entry "data.azurerm_kubernetes_cluster: agent_pool_profile.enable_node_public_ip" { rules = ["data.azurerm_kubernetes_cluster/agent_pool_profile.enable_node_public_ip"] }
entry "data.azurerm_kubernetes_cluster: agent_pool_profile.enable_host_encryption" { unchecked = "Remove the read, or take it from the resource." }
entry "data.azurerm_kubernetes_cluster: azure_active_directory_role_based_access_control.client_app_id" {
  rules = [
    "data.azurerm_kubernetes_cluster/azure_active_directory_role_based_access_control.client_app_id",
  ]
}
entry "data.azurerm_kubernetes_cluster: azure_active_directory_role_based_access_control.server_app_id" {
  rules = [
    "data.azurerm_kubernetes_cluster/azure_active_directory_role_based_access_control.server_app_id",
  ]
}
entry "data.azurerm_kubernetes_cluster: azure_active_directory_role_based_access_control.managed" {
  rules = [
    "data.azurerm_kubernetes_cluster/azure_active_directory_role_based_access_control.managed",
  ]
}
entry "data.azurerm_kubernetes_cluster_node_pool: enable_auto_scaling" { rules = ["data.azurerm_kubernetes_cluster_node_pool/enable_auto_scaling"] }
entry "data.azurerm_kubernetes_cluster_node_pool: enable_node_public_ip" { rules = ["data.azurerm_kubernetes_cluster_node_pool/enable_node_public_ip"] }
entry "data.azurerm_linux_web_app: site_config.application_stack.docker_image_tag" { rules = ["data.azurerm_linux_web_app/site_config.application_stack.docker_image_tag"] }
entry "data.azurerm_linux_web_app: site_config.application_stack.docker_image" { rules = ["data.azurerm_linux_web_app/site_config.application_stack.docker_image"] }
entry "data.azurerm_monitor_action_group: event_hub_receiver.event_hub_id" { rules = ["data.azurerm_monitor_action_group/event_hub_receiver.event_hub_id"] }
entry "data.azurerm_monitor_diagnostic_categories: logs" { rules = ["data.azurerm_monitor_diagnostic_categories/logs"] }
entry "data.azurerm_network_interface: enable_accelerated_networking" { rules = ["data.azurerm_network_interface/enable_accelerated_networking"] }
entry "data.azurerm_network_interface: enable_ip_forwarding" { rules = ["data.azurerm_network_interface/enable_ip_forwarding"] }
entry "data.azurerm_storage_account: enable_https_traffic_only" { rules = ["data.azurerm_storage_account/enable_https_traffic_only"] }
entry "data.azurerm_storage_table_entity: storage_account_name" { rules = ["data.azurerm_storage_table_entity/storage_account_name"] }
entry "data.azurerm_storage_table_entities: storage_account_name" { unchecked = "Set storage_table_id in place of the two names." }
entry "data.azurerm_subnet: private_endpoint_network_policies_enabled" { rules = ["data.azurerm_subnet/private_endpoint_network_policies_enabled"] }
entry "data.azurerm_subnet: enforce_private_link_endpoint_network_policies" { rules = ["data.azurerm_subnet/enforce_private_link_endpoint_network_policies"] }
entry "data.azurerm_subnet: enforce_private_link_service_network_policies" { rules = ["data.azurerm_subnet/enforce_private_link_service_network_policies"] }
entry "data.azurerm_servicebus_namespace_authorization_rule: namespace_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_namespace_authorization_rule: resource_group_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_queue: namespace_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_queue: resource_group_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_subscription: namespace_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_subscription: resource_group_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_subscription: topic_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_topic: namespace_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_topic: resource_group_name" { harmless = "4.74.0 still takes it." }
entry "data.azurerm_servicebus_namespace: zone_redundant" { rules = ["data.azurerm_servicebus_namespace/zone_redundant"] }
entry "data.azurerm_windows_web_app: site_config.application_stack.docker_container_registry" { rules = ["data.azurerm_windows_web_app/site_config.application_stack.docker_container_registry"] }
entry "data.azurerm_windows_web_app: site_config.application_stack.docker_container_name" { rules = ["data.azurerm_windows_web_app/site_config.application_stack.docker_container_name"] }
entry "data.azurerm_windows_web_app: site_config.application_stack.docker_container_tag" { rules = ["data.azurerm_windows_web_app/site_config.application_stack.docker_container_tag"] }
