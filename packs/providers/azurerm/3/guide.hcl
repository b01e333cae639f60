entry "Minimum TLS versions" {
  rules = [
    "azurerm_storage_account/min_tls_version",
    "azurerm_redis_cache/minimum_tls_version",
    "azurerm_mssql_server/minimum_tls_version",
  ]
}
entry "Availability zones" {
  rules = [
    "azurerm_public_ip/zones",
    "azurerm_public_ip_prefix/zones",
    "azurerm_lb/frontend_ip_configuration.zones",
    "azurerm_managed_disk/zones",
    "azurerm_dedicated_host_group/zones",
  ]
}
entry "Managed identities" {
  rules = [
    "azurerm_synapse_workspace/identity",
    "azurerm_purview_account/identity",
    "azurerm_app_service/identity.type",
  ]
}
entry "Log Analytics: tags" { rules = ["azurerm_log_analytics_linked_service/tags"] }
entry "Recovery Services: tags" { rules = ["azurerm_backup_policy_vm/tags"] }
entry "Resource groups: deletion" { rules = ["provider/features.resource_group"] }
entry "Storage: public access" { rules = ["azurerm_storage_account/allow_blob_public_access"] }
entry "Switching to MSAL" { rules = ["provider/use_msal"] }
entry "azurerm_iothub: fallback_route" { rules = ["azurerm_iothub/fallback_route"] }
entry "azurerm_storage_share: quota" { rules = ["azurerm_storage_share/quota"] }
entry "Application Gateway: lists are sets" {
  derived = [
    "azurerm_application_gateway/backend_address_pool",
    "azurerm_application_gateway/http_listener",
  ]
}
entry "Firewall: sets are lists" {
  derived = [
    "azurerm_firewall_network_rule_collection/rule",
    "azurerm_firewall_nat_rule_collection/rule",
  ]
}
entry "New types for App Service" { harmless = "The old ones still work." }
entry "Soft delete for Key Vault" { harmless = "The new flags default to what the provider did." }
entry "Imports check their ids" { harmless = "Only what `terraform import` takes changed." }
entry "API Management: default API and products" { harmless = "It concerns only a service that is being created." }
entry "azurerm_database_migration_service: deletion" { harmless = "It concerns only how the service is destroyed." }
entry "azurerm_mssql_database: transparent_data_encryption_enabled" { harmless = "Its default, true, is also Azure's." }
entry "data.azurerm_app_service" { harmless = "It is deprecated, and still works." }
entry "data.azurerm_app_service_plan" { harmless = "It is deprecated, and still works." }
entry "data.azurerm_backup_policy_file_share: tags" { rules = ["data.azurerm_backup_policy_file_share/tags"] }
entry "data.azurerm_backup_policy_vm: tags" { rules = ["data.azurerm_backup_policy_vm/tags"] }
entry "data.azurerm_batch_pool: start_task.environment" { rules = ["data.azurerm_batch_pool/start_task.environment"] }
entry "data.azurerm_batch_pool: start_task.max_task_retry_count" { rules = ["data.azurerm_batch_pool/start_task.max_task_retry_count"] }
entry "data.azurerm_container_registry: storage_account_id" { rules = ["data.azurerm_container_registry/storage_account_id"] }
entry "data.azurerm_cosmosdb_account: capabilities" { harmless = "A data source only reads it." }
entry "data.azurerm_cosmosdb_account: primary_master_key" { rules = ["data.azurerm_cosmosdb_account/primary_master_key"] }
entry "data.azurerm_cosmosdb_account: secondary_master_key" { rules = ["data.azurerm_cosmosdb_account/secondary_master_key"] }
entry "data.azurerm_cosmosdb_account: primary_readonly_master_key" { rules = ["data.azurerm_cosmosdb_account/primary_readonly_master_key"] }
entry "data.azurerm_cosmosdb_account: secondary_readonly_master_key" { rules = ["data.azurerm_cosmosdb_account/secondary_readonly_master_key"] }
entry "data.azurerm_data_lake_store" { rules = ["data.azurerm_data_lake_store"] }
entry "data.azurerm_data_share_dataset_data_lake_gen1" { rules = ["data.azurerm_data_share_dataset_data_lake_gen1"] }
entry "data.azurerm_function_app" { harmless = "It is deprecated, and still works." }
entry "data.azurerm_function_app_host_keys: master_key" { rules = ["data.azurerm_function_app_host_keys/master_key"] }
entry "data.azurerm_key_vault: soft_delete_enabled" { rules = ["data.azurerm_key_vault/soft_delete_enabled"] }
entry "data.azurerm_kubernetes_cluster: addon_profile" {
  rules = [
    "data.azurerm_kubernetes_cluster/addon_profile.azure_keyvault_secrets_provider",
    "data.azurerm_kubernetes_cluster/addon_profile.azure_keyvault_secrets_provider.enabled",
    "data.azurerm_kubernetes_cluster/addon_profile.azure_policy.enabled",
    "data.azurerm_kubernetes_cluster/addon_profile.http_application_routing.enabled",
    "data.azurerm_kubernetes_cluster/addon_profile.http_application_routing.http_application_routing_zone_name",
    "data.azurerm_kubernetes_cluster/addon_profile.ingress_application_gateway",
    "data.azurerm_kubernetes_cluster/addon_profile.ingress_application_gateway.enabled",
    "data.azurerm_kubernetes_cluster/addon_profile.kube_dashboard",
    "data.azurerm_kubernetes_cluster/addon_profile.oms_agent",
    "data.azurerm_kubernetes_cluster/addon_profile.oms_agent.enabled",
    "data.azurerm_kubernetes_cluster/addon_profile.open_service_mesh.enabled",
  ]
}
entry "data.azurerm_kubernetes_cluster: availability_zones" { rules = ["data.azurerm_kubernetes_cluster/agent_pool_profile.availability_zones"] }
entry "data.azurerm_kubernetes_cluster: user_assigned_identity_ids" { rules = ["data.azurerm_kubernetes_cluster/identity.user_assigned_identity_id"] }
entry "data.azurerm_kubernetes_cluster: role_based_access_control" {
  rules = [
    "data.azurerm_kubernetes_cluster/role_based_access_control.azure_active_directory",
    "data.azurerm_kubernetes_cluster/role_based_access_control.enabled",
  ]
}
entry "data.azurerm_kubernetes_cluster_node_pool: availability_zones" { rules = ["data.azurerm_kubernetes_cluster_node_pool/availability_zones"] }
entry "data.azurerm_lb_rule: resource_group_name" { rules = ["data.azurerm_lb_rule/resource_group_name"] }
entry "data.azurerm_log_analytics_workspace: portal_url" { rules = ["data.azurerm_log_analytics_workspace/portal_url"] }
entry "data.azurerm_management_group: group_id" { rules = ["data.azurerm_management_group/group_id"] }
entry "data.azurerm_mssql_server: user_assigned_identity_ids" { rules = ["data.azurerm_mssql_server/identity.user_assigned_identity_ids"] }
entry "data.azurerm_netapp_volume: data_protection_replication.replication_schedule" { rules = ["data.azurerm_netapp_volume/data_protection_replication.replication_schedule"] }
entry "data.azurerm_public_ips: attached" { rules = ["data.azurerm_public_ips/attached"] }
entry "data.azurerm_policy_definition: management_group_id" { rules = ["data.azurerm_policy_definition/management_group_id"] }
entry "data.azurerm_postgresql_flexible_server: cmk_enabled" { rules = ["data.azurerm_postgresql_flexible_server/cmk_enabled"] }
entry "azurerm_api_management_custom_domain: proxy" { rules = ["azurerm_api_management_custom_domain/proxy"] }
entry "azurerm_api_management_diagnostic: enabled" { rules = ["azurerm_api_management_diagnostic/enabled"] }
entry "azurerm_api_management_api_operation: response.representation.sample" { rules = ["azurerm_api_management_api_operation/response.representation.sample"] }
entry "azurerm_api_management_api_operation: request.representation.sample" { rules = ["azurerm_api_management_api_operation/request.representation.sample"] }
entry "azurerm_api_management_property" { rules = ["azurerm_api_management_property"] }
entry "azurerm_api_management: security.enabled_triple_des_ciphers" { rules = ["azurerm_api_management/security.enable_triple_des_ciphers"] }
entry "azurerm_application_gateway: probe.match.status_code" { rules = ["azurerm_application_gateway/probe.match.status_code"] }
entry "azurerm_app_service" { harmless = "It is deprecated, and still works." }
entry "azurerm_app_service: identity" { rules = ["azurerm_app_service/identity.type"] }
entry "azurerm_app_service: site_config.remote_debugging_version" { rules = ["azurerm_app_service/site_config.remote_debugging_version"] }
entry "azurerm_app_service_active_slot" { harmless = "It is deprecated, and still works." }
entry "azurerm_app_service_certificate: hosting_environment_profile_id" { rules = ["azurerm_app_service_certificate/hosting_environment_profile_id"] }
entry "azurerm_app_service_environment: user_whitelisted_ip_ranges" { rules = ["azurerm_app_service_environment/user_whitelisted_ip_ranges"] }
entry "azurerm_app_service_plan" { harmless = "It is deprecated, and still works." }
entry "azurerm_app_service_hybrid_connection" { harmless = "It is deprecated, and still works." }
entry "azurerm_app_service_slot" { harmless = "It is deprecated, and still works." }
entry "azurerm_app_service_slot: identity" { rules = ["azurerm_app_service_slot/identity.type"] }
entry "azurerm_app_service_slot: site_config.remote_debugging_version" { rules = ["azurerm_app_service_slot/site_config.remote_debugging_version"] }
entry "azurerm_app_service_source_control_token" { harmless = "It is deprecated, and still works." }
entry "azurerm_automation_schedule: timezone" { harmless = "UTC and Etc/UTC are the same zone." }
entry "azurerm_backup_policy_file_share: tags" { rules = ["azurerm_backup_policy_file_share/tags"] }
entry "azurerm_backup_policy_vm: tags" { rules = ["azurerm_backup_policy_vm/tags"] }
entry "azurerm_backup_protected_vm: tags" { rules = ["azurerm_backup_protected_vm/tags"] }
entry "azurerm_batch_pool: environment" { rules = ["azurerm_batch_pool/start_task.environment"] }
entry "azurerm_batch_pool: max_task_retry_count" { rules = ["azurerm_batch_pool/start_task.max_task_retry_count"] }
entry "azurerm_cdn_endpoint: host_name" { rules = ["azurerm_cdn_endpoint/host_name"] }
entry "azurerm_cognitive_account: network_acls.virtual_network_subnet_ids" { rules = ["azurerm_cognitive_account/network_acls.virtual_network_subnet_ids"] }
entry "azurerm_cognitive_account: outbound_network_access_restrited" { rules = ["azurerm_cognitive_account/outbound_network_access_restrited"] }
entry "azurerm_container_registry: sku" { rules = ["azurerm_container_registry/sku"] }
entry "azurerm_container_registry: georeplication_locations" { rules = ["azurerm_container_registry/georeplication_locations"] }
entry "azurerm_container_registry: storage_account_id" { rules = ["azurerm_container_registry/storage_account_id"] }
entry "azurerm_consumption_budget_subscription: subscription_id" { rules = ["azurerm_consumption_budget_subscription/subscription_id"] }
entry "azurerm_cost_management_export_resource_group" { rules = ["azurerm_cost_management_export_resource_group"] }
entry "azurerm_cosmosdb_account: capabilities" { rules = ["azurerm_cosmosdb_account/capabilities.name"] }
entry "azurerm_cosmosdb_account: geolocation.prefix" { rules = ["azurerm_cosmosdb_account/geo_location.prefix"] }
entry "azurerm_cosmosdb_account: primary_master_key" { rules = ["azurerm_cosmosdb_account/primary_master_key"] }
entry "azurerm_cosmosdb_account: secondary_master_key" { rules = ["azurerm_cosmosdb_account/secondary_master_key"] }
entry "azurerm_cosmosdb_account: primary_readonly_master_key" { rules = ["azurerm_cosmosdb_account/primary_readonly_master_key"] }
entry "azurerm_cosmosdb_account: secondary_readonly_master_key" { rules = ["azurerm_cosmosdb_account/secondary_readonly_master_key"] }
entry "azurerm_data_factory_dataset_azure_blob: data_factory_name" { rules = ["azurerm_data_factory_dataset_azure_blob/data_factory_name"] }
entry "azurerm_data_factory_dataset_azure_blob: resource_group_name" { rules = ["azurerm_data_factory_dataset_azure_blob/resource_group_name"] }
entry "azurerm_dashboard" { harmless = "It is deprecated, and still works." }
entry "azurerm_data_factory_dataset_binary: data_factory_name" { rules = ["azurerm_data_factory_dataset_binary/data_factory_name"] }
entry "azurerm_data_factory_dataset_binary: resource_group_name" { rules = ["azurerm_data_factory_dataset_binary/resource_group_name"] }
entry "azurerm_data_factory_dataset_cosmosdp_sqlapi: data_factory_name" { rules = ["azurerm_data_factory_dataset_cosmosdb_sqlapi/data_factory_name"] }
entry "azurerm_data_factory_dataset_cosmosdp_sqlapi: resource_group_name" { rules = ["azurerm_data_factory_dataset_cosmosdb_sqlapi/resource_group_name"] }
entry "azurerm_data_factory_dataset_delimited_text: data_factory_name" { rules = ["azurerm_data_factory_dataset_delimited_text/data_factory_name"] }
entry "azurerm_data_factory_dataset_delimited_text: resource_group_name" { rules = ["azurerm_data_factory_dataset_delimited_text/resource_group_name"] }
entry "azurerm_data_factory_dataset_http: data_factory_name" { rules = ["azurerm_data_factory_dataset_http/data_factory_name"] }
entry "azurerm_data_factory_dataset_http: resource_group_name" { rules = ["azurerm_data_factory_dataset_http/resource_group_name"] }
entry "azurerm_data_factory_dataset_json: data_factory_name" { rules = ["azurerm_data_factory_dataset_json/data_factory_name"] }
entry "azurerm_data_factory_dataset_json: resource_group_name" { rules = ["azurerm_data_factory_dataset_json/resource_group_name"] }
entry "azurerm_data_factory_dataset_mysql: data_factory_name" { rules = ["azurerm_data_factory_dataset_mysql/data_factory_name"] }
entry "azurerm_data_factory_dataset_mysql: resource_group_name" { rules = ["azurerm_data_factory_dataset_mysql/resource_group_name"] }
entry "azurerm_data_factory_dataset_parquet: data_factory_name" { rules = ["azurerm_data_factory_dataset_parquet/data_factory_name"] }
entry "azurerm_data_factory_dataset_parquet: resource_group_name" { rules = ["azurerm_data_factory_dataset_parquet/resource_group_name"] }
entry "azurerm_data_factory_dataset_postgresql: data_factory_name" { rules = ["azurerm_data_factory_dataset_postgresql/data_factory_name"] }
entry "azurerm_data_factory_dataset_postgresql: resource_group_name" { rules = ["azurerm_data_factory_dataset_postgresql/resource_group_name"] }
entry "azurerm_data_factory_dataset_snowflake: data_factory_name" { rules = ["azurerm_data_factory_dataset_snowflake/data_factory_name"] }
entry "azurerm_data_factory_dataset_snowflake: resource_group_name" { rules = ["azurerm_data_factory_dataset_snowflake/resource_group_name"] }
entry "azurerm_data_factory_dataset_snowflake: structure_column" { rules = ["azurerm_data_factory_dataset_snowflake/structure_column"] }
entry "azurerm_data_factory_dataset_sql_server_table: data_factory_name" { rules = ["azurerm_data_factory_dataset_sql_server_table/data_factory_name"] }
entry "azurerm_data_factory_dataset_sql_server_table: resource_group_name" { rules = ["azurerm_data_factory_dataset_sql_server_table/resource_group_name"] }
entry "azurerm_data_factory_integration_runtime_azure: data_factory_name" { rules = ["azurerm_data_factory_integration_runtime_azure/data_factory_name"] }
entry "azurerm_data_factory_integration_runtime_azure: resource_group_name" { rules = ["azurerm_data_factory_integration_runtime_azure/resource_group_name"] }
entry "azurerm_data_factory_integration_runtime_azure_ssis: data_factory_name" { rules = ["azurerm_data_factory_integration_runtime_azure_ssis/data_factory_name"] }
entry "azurerm_data_factory_integration_runtime_azure_ssis: resource_group_name" { rules = ["azurerm_data_factory_integration_runtime_azure_ssis/resource_group_name"] }
entry "azurerm_data_factory_integration_runtime_self_hosted: data_factory_name" { rules = ["azurerm_data_factory_integration_runtime_self_hosted/data_factory_name"] }
entry "azurerm_data_factory_integration_runtime_self_hosted: resource_group_name" { rules = ["azurerm_data_factory_integration_runtime_self_hosted/resource_group_name"] }
entry "azurerm_data_factory_integration_runtime_self_hosted: auth_key_1" { rules = ["azurerm_data_factory_integration_runtime_self_hosted/auth_key_1"] }
entry "azurerm_data_factory_integration_runtime_self_hosted: auth_key_2" { rules = ["azurerm_data_factory_integration_runtime_self_hosted/auth_key_2"] }
entry "azurerm_data_factory_linked_service_azure_blob_storage: data_factory_name" { rules = ["azurerm_data_factory_linked_service_azure_blob_storage/data_factory_name"] }
entry "azurerm_data_factory_linked_service_azure_blob_storage: resource_group_name" { rules = ["azurerm_data_factory_linked_service_azure_blob_storage/resource_group_name"] }
entry "azurerm_data_factory_linked_service_azure_databricks: data_factory_name" { rules = ["azurerm_data_factory_linked_service_azure_databricks/data_factory_name"] }
entry "azurerm_data_factory_linked_service_azure_databricks: resource_group_name" { rules = ["azurerm_data_factory_linked_service_azure_databricks/resource_group_name"] }
entry "azurerm_data_factory_linked_service_file_storage: data_factory_name" { rules = ["azurerm_data_factory_linked_service_azure_file_storage/data_factory_name"] }
entry "azurerm_data_factory_linked_service_file_storage: resource_group_name" { rules = ["azurerm_data_factory_linked_service_azure_file_storage/resource_group_name"] }
entry "azurerm_data_factory_linked_service_azure_function: data_factory_name" { rules = ["azurerm_data_factory_linked_service_azure_function/data_factory_name"] }
entry "azurerm_data_factory_linked_service_azure_function: resource_group_name" { rules = ["azurerm_data_factory_linked_service_azure_function/resource_group_name"] }
entry "azurerm_data_factory_linked_service_azure_sql_database: data_factory_name" { rules = ["azurerm_data_factory_linked_service_azure_sql_database/data_factory_name"] }
entry "azurerm_data_factory_linked_service_azure_sql_database: resource_group_name" { rules = ["azurerm_data_factory_linked_service_azure_sql_database/resource_group_name"] }
entry "azurerm_data_factory_linked_service_azure_table_storage: data_factory_name" { rules = ["azurerm_data_factory_linked_service_azure_table_storage/data_factory_name"] }
entry "azurerm_data_factory_linked_service_azure_table_storage: resource_group_name" { rules = ["azurerm_data_factory_linked_service_azure_table_storage/resource_group_name"] }
entry "azurerm_data_factory_linked_service_cosmosdb_mongoapi: data_factory_name" { rules = ["azurerm_data_factory_linked_service_cosmosdb_mongoapi/data_factory_name"] }
entry "azurerm_data_factory_linked_service_cosmosdb_mongoapi: resource_group_name" { rules = ["azurerm_data_factory_linked_service_cosmosdb_mongoapi/resource_group_name"] }
entry "azurerm_data_factory_linked_service_cosmosdb: data_factory_name" { rules = ["azurerm_data_factory_linked_service_cosmosdb/data_factory_name"] }
entry "azurerm_data_factory_linked_service_cosmosdb: resource_group_name" { rules = ["azurerm_data_factory_linked_service_cosmosdb/resource_group_name"] }
entry "azurerm_data_factory_linked_service_data_lake_storage_gen2: data_factory_name" { rules = ["azurerm_data_factory_linked_service_data_lake_storage_gen2/data_factory_name"] }
entry "azurerm_data_factory_linked_service_data_lake_storage_gen2: resource_group_name" { rules = ["azurerm_data_factory_linked_service_data_lake_storage_gen2/resource_group_name"] }
entry "azurerm_data_factory_linked_service_key_vault: data_factory_name" { rules = ["azurerm_data_factory_linked_service_key_vault/data_factory_name"] }
entry "azurerm_data_factory_linked_service_key_vault: resource_group_name" { rules = ["azurerm_data_factory_linked_service_key_vault/resource_group_name"] }
entry "azurerm_data_factory_linked_service_mysql: data_factory_name" { rules = ["azurerm_data_factory_linked_service_mysql/data_factory_name"] }
entry "azurerm_data_factory_linked_service_mysql: resource_group_name" { rules = ["azurerm_data_factory_linked_service_mysql/resource_group_name"] }
entry "azurerm_data_factory_linked_service_odata: data_factory_name" { rules = ["azurerm_data_factory_linked_service_odata/data_factory_name"] }
entry "azurerm_data_factory_linked_service_odata: resource_group_name" { rules = ["azurerm_data_factory_linked_service_odata/resource_group_name"] }
entry "azurerm_data_factory_linked_service_postgresql: data_factory_name" { rules = ["azurerm_data_factory_linked_service_postgresql/data_factory_name"] }
entry "azurerm_data_factory_linked_service_postgresql: resource_group_name" { rules = ["azurerm_data_factory_linked_service_postgresql/resource_group_name"] }
entry "azurerm_data_factory_linked_service_sftp: data_factory_name" { rules = ["azurerm_data_factory_linked_service_sftp/data_factory_name"] }
entry "azurerm_data_factory_linked_service_sftp: resource_group_name" { rules = ["azurerm_data_factory_linked_service_sftp/resource_group_name"] }
entry "azurerm_data_factory_linked_service_snowflake: data_factory_name" { rules = ["azurerm_data_factory_linked_service_snowflake/data_factory_name"] }
entry "azurerm_data_factory_linked_service_snowflake: resource_group_name" { rules = ["azurerm_data_factory_linked_service_snowflake/resource_group_name"] }
entry "azurerm_data_factory_linked_service_sql_server: data_factory_name" { rules = ["azurerm_data_factory_linked_service_sql_server/data_factory_name"] }
entry "azurerm_data_factory_linked_service_sql_server: resource_group_name" { rules = ["azurerm_data_factory_linked_service_sql_server/resource_group_name"] }
entry "azurerm_data_factory_linked_service_synapse: data_factory_name" { rules = ["azurerm_data_factory_linked_service_synapse/data_factory_name"] }
entry "azurerm_data_factory_linked_service_synapse: resource_group_name" { rules = ["azurerm_data_factory_linked_service_synapse/resource_group_name"] }
entry "azurerm_data_factory_linked_service_web: data_factory_name" { rules = ["azurerm_data_factory_linked_service_web/data_factory_name"] }
entry "azurerm_data_factory_linked_service_web: resource_group_name" { rules = ["azurerm_data_factory_linked_service_web/resource_group_name"] }
entry "azurerm_data_factory_pipeline: data_factory_name" { rules = ["azurerm_data_factory_pipeline/data_factory_name"] }
entry "azurerm_data_factory_pipeline: resource_group_name" { rules = ["azurerm_data_factory_pipeline/resource_group_name"] }
entry "azurerm_data_factory_trigger_schedule: data_factory_name" { rules = ["azurerm_data_factory_trigger_schedule/data_factory_name"] }
entry "azurerm_data_factory_trigger_schedule: resource_group_name" { rules = ["azurerm_data_factory_trigger_schedule/resource_group_name"] }
entry "azurerm_data_factory: customer_managed_key_identity_id" { rules = ["azurerm_data_factory/customer_managed_key_identity_id"] }
entry "azurerm_data_lake_analytics_account" { rules = ["azurerm_data_lake_analytics_account"] }
entry "azurerm_data_lake_analytics_firewall_rule" { rules = ["azurerm_data_lake_analytics_firewall_rule"] }
entry "azurerm_data_lake_store_file" { rules = ["azurerm_data_lake_store_file"] }
entry "azurerm_data_lake_store_firewall_rule" { rules = ["azurerm_data_lake_store_firewall_rule"] }
entry "azurerm_data_lake_store" { rules = ["azurerm_data_lake_store"] }
entry "azurerm_data_lake_store_virtual_network_rule" { rules = ["azurerm_data_lake_store_virtual_network_rule"] }
entry "azurerm_data_share_dataset_data_lake_gen1" { rules = ["azurerm_data_share_dataset_data_lake_gen1"] }
entry "azurerm_devspace_controller" { rules = ["azurerm_devspace_controller"] }
entry "azurerm_eventgrid_event_subscription: topic_name" { rules = ["azurerm_eventgrid_event_subscription/topic_name"] }
entry "azurerm_eventgrid_event_subscription: eventhub_endpoint" { rules = ["azurerm_eventgrid_event_subscription/eventhub_endpoint.eventhub_id"] }
entry "azurerm_eventgrid_event_subscription: hybrid_connection_endpoint" { rules = ["azurerm_eventgrid_event_subscription/hybrid_connection_endpoint.hybrid_connection_id"] }
entry "azurerm_eventhub_namespace: network_rulesets.virtual_network_rule" { derived = ["azurerm_eventhub_namespace/network_rulesets.virtual_network_rule"] }
entry "azurerm_eventhub_namespace_customer_managed_key" { harmless = "Destroying it no longer destroys the namespace." }
entry "azurerm_eventhub_namespace_disaster_recovery_config: alternate_name" { rules = ["azurerm_eventhub_namespace_disaster_recovery_config/alternate_name"] }
entry "azurerm_firewall: sku_name" { rules = ["azurerm_firewall/sku_name"] }
entry "azurerm_firewall: sku_tier" { rules = ["azurerm_firewall/sku_tier"] }
entry "azurerm_firewall: threat_intel_mode" { rules = ["azurerm_firewall/threat_intel_mode"] }
entry "azurerm_firewall_policy: dns.network_rule_fqdn_enabled" { rules = ["azurerm_firewall_policy/dns.network_rule_fqdn_enabled"] }
entry "azurerm_firewall_policy: user_assigned_identity_ids" { rules = ["azurerm_firewall_policy/identity.user_assigned_identity_ids"] }
entry "azurerm_firewall_policy: principal_id" { rules = ["azurerm_firewall_policy/identity.principal_id"] }
entry "azurerm_firewall_policy: tenant_id" { rules = ["azurerm_firewall_policy/identity.tenant_id"] }
entry "azurerm_frontdoor: backend_pools_send_receive_timeout_seconds" { rules = ["azurerm_frontdoor/backend_pools_send_receive_timeout_seconds"] }
entry "azurerm_frontdoor: enforce_backend_pools_certificate_name_check" { rules = ["azurerm_frontdoor/enforce_backend_pools_certificate_name_check"] }
entry "azurerm_frontdoor: location" { rules = ["azurerm_frontdoor/location"] }
entry "azurerm_frontdoor_rules_engine: negate_condition" { rules = ["azurerm_frontdoor_rules_engine/rule.match_condition.negate_condition"] }
entry "azurerm_function_app" { harmless = "It is deprecated, and still works." }
entry "azurerm_function_app: identity" { rules = ["azurerm_function_app/identity.type"] }
entry "azurerm_function_app: client_affinity_enabled" { rules = ["azurerm_function_app/client_affinity_enabled"] }
entry "azurerm_function_app: storage_connection_string" { rules = ["azurerm_function_app/storage_connection_string"] }
entry "azurerm_function_app: storage_account_name" { rules = ["azurerm_function_app/storage_account_name"] }
entry "azurerm_function_app: storage_account_access_key" { rules = ["azurerm_function_app/storage_account_access_key"] }
entry "azurerm_function_app_host_keys: master_key" { rules = ["data.azurerm_function_app_host_keys/master_key"] }
entry "azurerm_function_app_slot" { harmless = "It is deprecated, and still works." }
entry "azurerm_function_app_slot: identity" { rules = ["azurerm_function_app_slot/identity.type"] }
entry "azurerm_function_app_slot: client_affinity_enabled" { rules = ["azurerm_function_app_slot/client_affinity_enabled"] }
entry "azurerm_hdinsight_hadoop_cluster: gateway.enabled" { rules = ["azurerm_hdinsight_hadoop_cluster/gateway.enabled"] }
entry "azurerm_hdinsight_hadoop_cluster: head_node.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_hadoop_cluster: worker_node.min_instance_count" { rules = ["azurerm_hdinsight_hadoop_cluster/roles.worker_node.min_instance_count"] }
entry "azurerm_hdinsight_hadoop_cluster: zookeeper_worker.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_hbase_cluster: gateway.enabled" { rules = ["azurerm_hdinsight_hbase_cluster/gateway.enabled"] }
entry "azurerm_hdinsight_hbase_cluster: head_node.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_hbase_cluster: worker_node.min_instance_count" { rules = ["azurerm_hdinsight_hbase_cluster/roles.worker_node.min_instance_count"] }
entry "azurerm_hdinsight_hbase_cluster: zookeeper_worker.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_interactive_query_cluster: gateway.enabled" { rules = ["azurerm_hdinsight_interactive_query_cluster/gateway.enabled"] }
entry "azurerm_hdinsight_interactive_query_cluster: head_node.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_interactive_query_cluster: worker_node.min_instance_count" { rules = ["azurerm_hdinsight_interactive_query_cluster/roles.worker_node.min_instance_count"] }
entry "azurerm_hdinsight_interactive_query_cluster: zookeeper_worker.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_kafka_cluster: gateway.enabled" { rules = ["azurerm_hdinsight_kafka_cluster/gateway.enabled"] }
entry "azurerm_hdinsight_kafka_cluster: head_node.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_kafka_cluster: worker_node.min_instance_count" { rules = ["azurerm_hdinsight_kafka_cluster/roles.worker_node.min_instance_count"] }
entry "azurerm_hdinsight_kafka_cluster: zookeeper_worker.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_kafka_cluster: kafka_management_worker.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_kafka_cluster: security_group_name" { rules = ["azurerm_hdinsight_kafka_cluster/rest_proxy.security_group_name"] }
entry "azurerm_hdinsight_ml_services_cluster" { rules = ["azurerm_hdinsight_ml_services_cluster"] }
entry "azurerm_hdinsight_rserver_cluster" { rules = ["azurerm_hdinsight_rserver_cluster"] }
entry "azurerm_hdinsight_spark_cluster: gateway.enabled" { rules = ["azurerm_hdinsight_spark_cluster/gateway.enabled"] }
entry "azurerm_hdinsight_spark_cluster: head_node.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_spark_cluster: worker_node.min_instance_count" { rules = ["azurerm_hdinsight_spark_cluster/roles.worker_node.min_instance_count"] }
entry "azurerm_hdinsight_spark_cluster: zookeeper_worker.min_instance_count" { harmless = "2.99.0 has it only for worker nodes." }
entry "azurerm_hdinsight_storm_cluster" { rules = ["azurerm_hdinsight_storm_cluster"] }
entry "azurerm_hpc_cache: access_rule.root_squash_enabled" { rules = ["azurerm_hpc_cache/root_squash_enabled"] }
entry "azurerm_iothub: ip_filter_rule" { rules = ["azurerm_iothub/ip_filter_rule"] }
entry "azurerm_iothub_dps: allocation_weight" { rules = ["azurerm_iothub_dps/linked_hub.allocation_weight"] }
entry "azurerm_iothub_endpoint_eventhub: iothub_name" { rules = ["azurerm_iothub_endpoint_eventhub/iothub_name"] }
entry "azurerm_iothub_endpoint_servicebus_queue: iothub_name" { rules = ["azurerm_iothub_endpoint_servicebus_queue/iothub_name"] }
entry "azurerm_iothub_endpoint_servicebus_topic: iothub_name" { rules = ["azurerm_iothub_endpoint_servicebus_topic/iothub_name"] }
entry "azurerm_iothub_endpoint_storage_container: iothub_name" { rules = ["azurerm_iothub_endpoint_storage_container/iothub_name"] }
entry "azurerm_iot_security_device_group: connection_to_ip_not_allowed" { rules = ["azurerm_iot_security_device_group/allow_rule.connection_to_ip_not_allowed"] }
entry "azurerm_iot_security_device_group: local_user_not_allowed" { rules = ["azurerm_iot_security_device_group/allow_rule.local_user_not_allowed"] }
entry "azurerm_iot_security_device_group: process_not_allowed" { rules = ["azurerm_iot_security_device_group/allow_rule.process_not_allowed"] }
entry "azurerm_key_vault: soft_delete_enabled" { rules = ["azurerm_key_vault/soft_delete_enabled"] }
entry "azurerm_key_vault: certificate_permissions" { rules = ["azurerm_key_vault/access_policy.certificate_permissions"] }
entry "azurerm_key_vault: key_permissions" { rules = ["azurerm_key_vault/access_policy.key_permissions"] }
entry "azurerm_key_vault: secret_permissions" { rules = ["azurerm_key_vault/access_policy.secret_permissions"] }
entry "azurerm_key_vault: storage_permissions" { rules = ["azurerm_key_vault/access_policy.storage_permissions"] }
entry "azurerm_key_vault_access_policy: certificate_permissions" { rules = ["azurerm_key_vault_access_policy/certificate_permissions"] }
entry "azurerm_key_vault_access_policy: key_permissions" { rules = ["azurerm_key_vault_access_policy/key_permissions"] }
entry "azurerm_key_vault_access_policy: secret_permissions" { rules = ["azurerm_key_vault_access_policy/secret_permissions"] }
entry "azurerm_key_vault_access_policy: storage_permissions" { rules = ["azurerm_key_vault_access_policy/storage_permissions"] }
entry "azurerm_key_vault_certificate: x509_certificate_properties.key_usage" {
  derived = [
    "azurerm_key_vault_certificate/certificate_policy.x509_certificate_properties.key_usage",
  ]
}
entry "azurerm_key_vault_key: curve" { rules = ["azurerm_key_vault_key/curve"] }
entry "azurerm_kubernetes_cluster: private_link_enabled" { rules = ["azurerm_kubernetes_cluster/private_link_enabled"] }
entry "azurerm_kubernetes_cluster: addon_profile" {
  rules = [
    "azurerm_kubernetes_cluster/addon_profile.aci_connector_linux",
    "azurerm_kubernetes_cluster/addon_profile.azure_keyvault_secrets_provider",
    "azurerm_kubernetes_cluster/addon_profile.azure_policy.enabled",
    "azurerm_kubernetes_cluster/addon_profile.http_application_routing.enabled",
    "azurerm_kubernetes_cluster/addon_profile.http_application_routing.http_application_routing_zone_name",
    "azurerm_kubernetes_cluster/addon_profile.ingress_application_gateway",
    "azurerm_kubernetes_cluster/addon_profile.kube_dashboard",
    "azurerm_kubernetes_cluster/addon_profile.oms_agent",
    "azurerm_kubernetes_cluster/addon_profile.open_service_mesh.enabled",
  ]
}
entry "azurerm_kubernetes_cluster: addon_profile.azure_policy" { rules = ["azurerm_kubernetes_cluster/addon_profile.azure_policy.enabled"] }
entry "azurerm_kubernetes_cluster: addon_profile.http_application_routing" {
  rules = [
    "azurerm_kubernetes_cluster/addon_profile.http_application_routing.enabled",
    "azurerm_kubernetes_cluster/addon_profile.http_application_routing.http_application_routing_zone_name",
  ]
}
entry "azurerm_kubernetes_cluster: addon_profile.http_application_routing_zone_name" {
  rules = [
    "azurerm_kubernetes_cluster/addon_profile.http_application_routing.http_application_routing_zone_name",
  ]
}
entry "azurerm_kubernetes_cluster: addon_profile.open_service_mesh" { rules = ["azurerm_kubernetes_cluster/addon_profile.open_service_mesh.enabled"] }
entry "azurerm_kubernetes_cluster: addon_profile.kube_dashboard" { rules = ["azurerm_kubernetes_cluster/addon_profile.kube_dashboard"] }
entry "azurerm_kubernetes_cluster: addon_profile.aci_connector_linux" { rules = ["azurerm_kubernetes_cluster/addon_profile.aci_connector_linux"] }
entry "azurerm_kubernetes_cluster: addon_profile.aci_connector_linux.enabled" { rules = ["azurerm_kubernetes_cluster/addon_profile.aci_connector_linux"] }
entry "azurerm_kubernetes_cluster: addon_profile.aci_connector_linux.subnet_name" { rules = ["azurerm_kubernetes_cluster/addon_profile.aci_connector_linux"] }
entry "azurerm_kubernetes_cluster: addon_profile.oms_agent" { rules = ["azurerm_kubernetes_cluster/addon_profile.oms_agent"] }
entry "azurerm_kubernetes_cluster: addon_profile.oms_agent.enabled" { rules = ["azurerm_kubernetes_cluster/addon_profile.oms_agent"] }
entry "azurerm_kubernetes_cluster: addon_profile.oms_agent.log_analytics_workspace_id" { rules = ["azurerm_kubernetes_cluster/addon_profile.oms_agent"] }
entry "azurerm_kubernetes_cluster: addon_profile.ingress_application_gateway" { rules = ["azurerm_kubernetes_cluster/addon_profile.ingress_application_gateway"] }
entry "azurerm_kubernetes_cluster: addon_profile.ingress_application_gateway.enabled" { rules = ["azurerm_kubernetes_cluster/addon_profile.ingress_application_gateway"] }
entry "azurerm_kubernetes_cluster: addon_profile.azure_keyvault_secrets_provider" { rules = ["azurerm_kubernetes_cluster/addon_profile.azure_keyvault_secrets_provider"] }
entry "azurerm_kubernetes_cluster: addon_profile.azure_keyvault_secrets_provider.enabled" { rules = ["azurerm_kubernetes_cluster/addon_profile.azure_keyvault_secrets_provider"] }
entry "azurerm_kubernetes_cluster: default_node_pool.availability_zones" { rules = ["azurerm_kubernetes_cluster/default_node_pool.availability_zones"] }
entry "azurerm_kubernetes_cluster: role_based_access_control" {
  rules = [
    "azurerm_kubernetes_cluster/role_based_access_control.azure_active_directory",
    "azurerm_kubernetes_cluster/role_based_access_control.enabled",
  ]
}
entry "azurerm_kubernetes_cluster: user_assigned_identity_ids" { rules = ["azurerm_kubernetes_cluster/identity.user_assigned_identity_id"] }
entry "azurerm_kubernetes_cluster_node_pool: availability_zones" { rules = ["azurerm_kubernetes_cluster_node_pool/availability_zones"] }
entry "azurerm_kusto_cluster: enable_auto_stop" { rules = ["azurerm_kusto_cluster/enable_auto_stop"] }
entry "azurerm_kusto_cluster: enable_disk_encryption" { rules = ["azurerm_kusto_cluster/enable_disk_encryption"] }
entry "azurerm_kusto_cluster: enable_streaming_ingest" { rules = ["azurerm_kusto_cluster/enable_streaming_ingest"] }
entry "azurerm_kusto_cluster: trusted_external_tenants" { rules = ["azurerm_kusto_cluster/trusted_external_tenants"] }
entry "azurerm_kusto_database_principal" { rules = ["azurerm_kusto_database_principal"] }
entry "azurerm_lb_backend_address_pool: resource_group_name" { rules = ["azurerm_lb_backend_address_pool/resource_group_name"] }
entry "azurerm_lb_backend_address_pool: backend_address" { rules = ["azurerm_lb_backend_address_pool/backend_address"] }
entry "azurerm_lb: availability_zone" { rules = ["azurerm_lb/frontend_ip_configuration.availability_zone"] }
entry "azurerm_lb_outbound_rule: resource_group_name" { rules = ["azurerm_lb_outbound_rule/resource_group_name"] }
entry "azurerm_lb_probe: resource_group_name" { rules = ["azurerm_lb_probe/resource_group_name"] }
entry "azurerm_lb_rule: backend_address_pool_id" { rules = ["azurerm_lb_rule/backend_address_pool_id"] }
entry "azurerm_lb_rule: resource_group_name" { rules = ["azurerm_lb_rule/resource_group_name"] }
entry "azurerm_linux_virtual_machine_scale_set: data_disk.disk_iops_read_write" { rules = ["azurerm_linux_virtual_machine_scale_set/data_disk.disk_iops_read_write"] }
entry "azurerm_linux_virtual_machine_scale_set: data_disk.disk_mbps_read_write" { rules = ["azurerm_linux_virtual_machine_scale_set/data_disk.disk_mbps_read_write"] }
entry "azurerm_log_analytics_linked_service: workspace_name" { rules = ["azurerm_log_analytics_linked_service/workspace_name"] }
entry "azurerm_log_analytics_linked_service: linked_service_name" { rules = ["azurerm_log_analytics_linked_service/linked_service_name"] }
entry "azurerm_log_analytics_linked_service: resource_id" { rules = ["azurerm_log_analytics_linked_service/resource_id"] }
entry "azurerm_log_analytics_linked_service: tags" { rules = ["azurerm_log_analytics_linked_service/tags"] }
entry "azurerm_log_analytics_storage_insights: tags" { rules = ["azurerm_log_analytics_storage_insights/tags"] }
entry "azurerm_log_analytics_workspace: reservation_capcity_in_gb_per_day" { rules = ["azurerm_log_analytics_workspace/reservation_capcity_in_gb_per_day"] }
entry "azurerm_log_analytics_workspace: portal_url" { rules = ["azurerm_log_analytics_workspace/portal_url"] }
entry "azurerm_managed_disk: zones" { rules = ["azurerm_managed_disk/zones"] }
entry "azurerm_machine_learning: sku_name" { rules = ["azurerm_machine_learning_workspace/sku_name"] }
entry "azurerm_machine_learning_compute_cluster: identity" { rules = ["azurerm_machine_learning_compute_cluster/identity.type"] }
entry "azurerm_machine_learning_compute_cluster: type" { rules = ["azurerm_machine_learning_compute_cluster/identity.type"] }
entry "azurerm_machine_learning_compute_instance: identity" { rules = ["azurerm_machine_learning_compute_instance/identity.type"] }
entry "azurerm_machine_learning_compute_instance: type" { rules = ["azurerm_machine_learning_compute_instance/identity.type"] }
entry "azurerm_machine_learning_inference_cluster: identity" { rules = ["azurerm_machine_learning_inference_cluster/identity.type"] }
entry "azurerm_machine_learning_inference_cluster: type" { rules = ["azurerm_machine_learning_inference_cluster/identity.type"] }
entry "azurerm_machine_learning_synapse_spark: identity" { rules = ["azurerm_machine_learning_synapse_spark/identity.type"] }
entry "azurerm_machine_learning_synapse_spark: type" { rules = ["azurerm_machine_learning_synapse_spark/identity.type"] }
entry "azurerm_machine_learning_workspace: identity" { harmless = "The block takes what it took before." }
entry "azurerm_management_group: group_id" { rules = ["azurerm_management_group/group_id"] }
entry "azurerm_mariadb: auto_grow_enabled" { rules = ["azurerm_mariadb_server/auto_grow_enabled"] }
entry "azurerm_mariadb: ssl_enforcement" { rules = ["azurerm_mariadb_server/ssl_enforcement"] }
entry "azurerm_mariadb: storage_profile" {
  rules = [
    "azurerm_mariadb_server/storage_profile.auto_grow",
    "azurerm_mariadb_server/storage_profile.backup_retention_days",
    "azurerm_mariadb_server/storage_profile.geo_redundant_backup",
    "azurerm_mariadb_server/storage_profile.storage_mb",
  ]
}
entry "azurerm_mariadb: storage_profile.auto_grow" { rules = ["azurerm_mariadb_server/storage_profile.auto_grow"] }
entry "azurerm_mariadb: storage_profile.geo_redundant_backup" { rules = ["azurerm_mariadb_server/storage_profile.geo_redundant_backup"] }
entry "azurerm_monitor_scheduled_query_rules_alert: custom_webhook_payload" { rules = ["azurerm_monitor_scheduled_query_rules_alert/action.custom_webhook_payload"] }
entry "azurerm_mssql_database: extended_auditing_policy" { rules = ["azurerm_mssql_database/extended_auditing_policy"] }
entry "azurerm_mssql_database: use_server_default" { rules = ["azurerm_mssql_database/threat_detection_policy.use_server_default"] }
entry "azurerm_mssql_server: extended_auditing_policy" { rules = ["azurerm_mssql_server/extended_auditing_policy"] }
entry "azurerm_mssql_server: minimum_tls_version" { rules = ["azurerm_mssql_server/minimum_tls_version"] }
entry "azurerm_mssql_server: user_assigned_identity_ids" { rules = ["azurerm_mssql_server/identity.user_assigned_identity_ids"] }
entry "azurerm_mysql_server: auto_grow_enabled" { rules = ["azurerm_mysql_server/auto_grow_enabled"] }
entry "azurerm_mysql_server: ssl_enforcement" { rules = ["azurerm_mysql_server/ssl_enforcement"] }
entry "azurerm_mysql_server: ssl_minimal_tls_version_enforced" { rules = ["azurerm_mysql_server/ssl_minimal_tls_version_enforced"] }
entry "azurerm_mysql_server: storage_profile" {
  rules = [
    "azurerm_mysql_server/storage_profile.auto_grow",
    "azurerm_mysql_server/storage_profile.backup_retention_days",
    "azurerm_mysql_server/storage_profile.geo_redundant_backup",
    "azurerm_mysql_server/storage_profile.storage_mb",
  ]
}
entry "azurerm_mysql_server: storage_profile.auto_grow" { rules = ["azurerm_mysql_server/storage_profile.auto_grow"] }
entry "azurerm_mysql_server: storage_profile.geo_redundant_backup" { rules = ["azurerm_mysql_server/storage_profile.geo_redundant_backup"] }
entry "azurerm_netapp_snapshot: tags" { rules = ["azurerm_netapp_snapshot/tags"] }
entry "azurerm_netapp_volume: cifs_enabled" { rules = ["azurerm_netapp_volume/export_policy_rule.cifs_enabled"] }
entry "azurerm_nat_gateway: public_ip_address_ids" { rules = ["azurerm_nat_gateway/public_ip_address_ids"] }
entry "azurerm_nat_gateway: public_ip_prefix_ids" { rules = ["azurerm_nat_gateway/public_ip_prefix_ids"] }
entry "azurerm_network_connection_monitor: destination" { rules = ["azurerm_network_connection_monitor/destination"] }
entry "azurerm_network_connection_monitor: auto_start" { rules = ["azurerm_network_connection_monitor/auto_start"] }
entry "azurerm_network_connection_monitor: virtual_machine_id" { rules = ["azurerm_network_connection_monitor/endpoint.virtual_machine_id"] }
entry "azurerm_network_watcher_flow_log: name" { rules = ["azurerm_network_watcher_flow_log/name"] }
entry "azurerm_orchestrated_virtual_machine_scale_set: data_disk.disk_iops_read_write" { rules = ["azurerm_orchestrated_virtual_machine_scale_set/data_disk.disk_iops_read_write"] }
entry "azurerm_orchestrated_virtual_machine_scale_set: data_disk.disk_mbps_read_write" { rules = ["azurerm_orchestrated_virtual_machine_scale_set/data_disk.disk_mbps_read_write"] }
entry "azurerm_packet_capture" { rules = ["azurerm_packet_capture"] }
entry "azurerm_policy_assignment" { rules = ["azurerm_policy_assignment"] }
entry "azurerm_policy_definition: management_group_name" { rules = ["azurerm_policy_definition/management_group_name"] }
entry "azurerm_policy_remediation" { rules = ["azurerm_policy_remediation"] }
entry "azurerm_policy_set_definition: management_group_name" { rules = ["azurerm_policy_set_definition/management_group_name"] }
entry "azurerm_policy_set_definition: policy_definition_reference.parameters" { rules = ["azurerm_policy_set_definition/policy_definition_reference.parameters"] }
entry "azurerm_policy_set_definition: policy_definitions" { rules = ["azurerm_policy_set_definition/policy_definitions"] }
entry "azurerm_policy_virtual_machine_configuration_assignment: name" { rules = ["azurerm_policy_virtual_machine_configuration_assignment/configuration.name"] }
entry "azurerm_postgresql_flexible_server: cmk_enabled" { rules = ["azurerm_postgresql_flexible_server/cmk_enabled"] }
entry "azurerm_postgresql_server: auto_grow_enabled" { rules = ["azurerm_postgresql_server/auto_grow_enabled"] }
entry "azurerm_postgresql_server: ssl_minimal_tls_version_enforced" { rules = ["azurerm_postgresql_server/ssl_minimal_tls_version_enforced"] }
entry "azurerm_postgresql_server: storage_profile" {
  rules = [
    "azurerm_postgresql_server/storage_profile.auto_grow",
    "azurerm_postgresql_server/storage_profile.backup_retention_days",
    "azurerm_postgresql_server/storage_profile.geo_redundant_backup",
    "azurerm_postgresql_server/storage_profile.storage_mb",
  ]
}
entry "azurerm_postgresql_server: storage_profile.storage_mb" { rules = ["azurerm_postgresql_server/storage_profile.storage_mb"] }
entry "azurerm_postgresql_server: storage_profile.backup_retention_days" { rules = ["azurerm_postgresql_server/storage_profile.backup_retention_days"] }
entry "azurerm_postgresql_server: storage_profile.auto_grow" { rules = ["azurerm_postgresql_server/storage_profile.auto_grow"] }
entry "azurerm_postgresql_server: storage_profile.geo_redundant_backup" { rules = ["azurerm_postgresql_server/storage_profile.geo_redundant_backup"] }
entry "azurerm_postgresql_server: ssl_enforcement" { rules = ["azurerm_postgresql_server/ssl_enforcement"] }
entry "azurerm_postgresql_server: version" { harmless = "Its values have no letters." }
entry "azurerm_public_ip_prefix: availability_zone" { rules = ["azurerm_public_ip_prefix/availability_zone"] }
entry "azurerm_public_ip: availability_zone" { rules = ["azurerm_public_ip/availability_zone"] }
entry "azurerm_purview_account: sku_name" { rules = ["azurerm_purview_account/sku_name"] }
entry "azurerm_purview_account: identity" { rules = ["azurerm_purview_account/identity"] }
entry "azurerm_redis_cache: minimum_tls_version" { rules = ["azurerm_redis_cache/minimum_tls_version"] }
entry "azurerm_redis_enterprise_cluster: version" { rules = ["azurerm_redis_enterprise_cluster/version"] }
entry "azurerm_redis_linked_server: server_role" { rules = ["azurerm_redis_linked_server/server_role"] }
entry "azurerm_route_table: route" { rules = ["azurerm_route_table/route.next_hop_type"] }
entry "azurerm_template_deployment" { harmless = "It is deprecated, and still works." }
entry "azurerm_security_center_assessment_metadata" { rules = ["azurerm_security_center_assessment_metadata"] }
entry "azurerm_security_center_server_vulnerability_assessment" { harmless = "It is deprecated, and still works." }
entry "azurerm_sentinel_alert_rule_ms_security_incident: text_whitelist" { rules = ["azurerm_sentinel_alert_rule_ms_security_incident/text_whitelist"] }
entry "azurerm_sentinel_alert_rule_scheduled: entity_matching_method" {
  rules = [
    "azurerm_sentinel_alert_rule_scheduled/incident_configuration.grouping.entity_matching_method",
  ]
}
entry "azurerm_sentinel_alert_rule_scheduled: group_by" { rules = ["azurerm_sentinel_alert_rule_scheduled/incident_configuration.grouping.group_by"] }
entry "azurerm_servicebus_queue: namespace_name" { rules = ["azurerm_servicebus_queue/namespace_name"] }
entry "azurerm_servicebus_queue: resource_group_name" { rules = ["azurerm_servicebus_queue/resource_group_name"] }
entry "azurerm_servicebus_queue_authorization_rule: queue_name" { rules = ["azurerm_servicebus_queue_authorization_rule/queue_name"] }
entry "azurerm_servicebus_queue_authorization_rule: namespace_name" { rules = ["azurerm_servicebus_queue_authorization_rule/namespace_name"] }
entry "azurerm_servicebus_queue_authorization_rule: resource_group_name" { rules = ["azurerm_servicebus_queue_authorization_rule/resource_group_name"] }
entry "azurerm_servicebus_namespace_authorization_rule: namespace_name" { rules = ["azurerm_servicebus_namespace_authorization_rule/namespace_name"] }
entry "azurerm_servicebus_namespace_authorization_rule: resource_group_name" { rules = ["azurerm_servicebus_namespace_authorization_rule/resource_group_name"] }
entry "azurerm_servicebus_namespace_network_rule_set: namespace_name" { rules = ["azurerm_servicebus_namespace_network_rule_set/namespace_name"] }
entry "azurerm_servicebus_namespace_network_rule_set: resource_group_name" { rules = ["azurerm_servicebus_namespace_network_rule_set/resource_group_name"] }
entry "azurerm_servicebus_subscription: topic_name" { rules = ["azurerm_servicebus_subscription/topic_name"] }
entry "azurerm_servicebus_subscription: namespace_name" { rules = ["azurerm_servicebus_subscription/namespace_name"] }
entry "azurerm_servicebus_subscription: resource_group_name" { rules = ["azurerm_servicebus_subscription/resource_group_name"] }
entry "azurerm_servicebus_subscription_rule: subscription_name" { rules = ["azurerm_servicebus_subscription_rule/subscription_name"] }
entry "azurerm_servicebus_subscription_rule: topic_name" { rules = ["azurerm_servicebus_subscription_rule/topic_name"] }
entry "azurerm_servicebus_subscription_rule: namespace_name" { rules = ["azurerm_servicebus_subscription_rule/namespace_name"] }
entry "azurerm_servicebus_subscription_rule: resource_group_name" { rules = ["azurerm_servicebus_subscription_rule/resource_group_name"] }
entry "azurerm_servicebus_topic: namespace_name" { rules = ["azurerm_servicebus_topic/namespace_name"] }
entry "azurerm_servicebus_topic: resource_group_name" { rules = ["azurerm_servicebus_topic/resource_group_name"] }
entry "azurerm_servicebus_topic_authorization_rule: topic_name" { rules = ["azurerm_servicebus_topic_authorization_rule/topic_name"] }
entry "azurerm_servicebus_topic_authorization_rule: namespace_name" { rules = ["azurerm_servicebus_topic_authorization_rule/namespace_name"] }
entry "azurerm_servicebus_topic_authorization_rule: resource_group_name" { rules = ["azurerm_servicebus_topic_authorization_rule/resource_group_name"] }
entry "azurerm_service_fabric_mesh_application" { rules = ["azurerm_service_fabric_mesh_application"] }
entry "azurerm_service_fabric_mesh_local_network" { rules = ["azurerm_service_fabric_mesh_local_network"] }
entry "azurerm_service_fabric_mesh_secret" { rules = ["azurerm_service_fabric_mesh_secret"] }
entry "azurerm_service_fabric_mesh_secret_value" { rules = ["azurerm_service_fabric_mesh_secret_value"] }
entry "azurerm_signalr_service: features" { rules = ["azurerm_signalr_service/features"] }
entry "azurerm_sql_database: use_server_default" { rules = ["azurerm_sql_database/threat_detection_policy.use_server_default"] }
entry "azurerm_sql_database: extended_auditing_policy" { rules = ["azurerm_sql_database/extended_auditing_policy"] }
entry "azurerm_sql_server: extended_auditing_policy" { rules = ["azurerm_sql_server/extended_auditing_policy"] }
entry "azurerm_spring_cloud_java_deployment: cpu" { rules = ["azurerm_spring_cloud_java_deployment/cpu"] }
entry "azurerm_spring_cloud_java_deployment: memory_in_gb" { rules = ["azurerm_spring_cloud_java_deployment/memory_in_gb"] }
entry "azurerm_spring_cloud_service: instrumentation_key" { rules = ["azurerm_spring_cloud_service/trace.instrumentation_key"] }
entry "azurerm_storage_account: min_tls_version" { rules = ["azurerm_storage_account/min_tls_version"] }
entry "azurerm_storage_account: allow_blob_public_access" { rules = ["azurerm_storage_account/allow_blob_public_access"] }
entry "azurerm_storage_account: customer_managed_key" { rules = ["azurerm_storage_account/customer_managed_key"] }
entry "azurerm_storage_account: identity" { rules = ["azurerm_storage_account/identity.type"] }
entry "azurerm_storage_account: type" { rules = ["azurerm_storage_account/identity.type"] }
entry "azurerm_storage_account_network_rules: storage_account_name" { rules = ["azurerm_storage_account_network_rules/storage_account_name"] }
entry "azurerm_storage_account_network_rules: resource_group_name" { rules = ["azurerm_storage_account_network_rules/resource_group_name"] }
entry "azurerm_storage_blob_inventory_policy: storage_container_name" { rules = ["azurerm_storage_blob_inventory_policy/storage_container_name"] }
entry "azurerm_storage_management_policy: actions.base_blob.tier_to_cool_after_days_since_modification_greater_than" { harmless = "The new default, -1, stands for unset." }
entry "azurerm_storage_management_policy: actions.base_blob.tier_to_archive_after_days_since_modification_greater_than" { harmless = "The new default, -1, stands for unset." }
entry "azurerm_storage_management_policy: actions.base_blob.delete_after_days_since_modification_greater_than" { harmless = "The new default, -1, stands for unset." }
entry "azurerm_storage_management_policy: actions.snapshot.delete_after_days_since_creation_greater_than" { harmless = "The new default, -1, stands for unset." }
entry "azurerm_storage_disks_pool" { rules = ["azurerm_storage_disks_pool"] }
entry "azurerm_subnet: address_prefix" { rules = ["azurerm_subnet/address_prefix"] }
entry "azurerm_subnet: service_endpoints" { derived = ["azurerm_subnet/service_endpoints"] }
entry "azurerm_synapse_role_assignment: role_name" { rules = ["azurerm_synapse_role_assignment/role_name"] }
entry "azurerm_synapse_spark_pool: spark_version" { rules = ["azurerm_synapse_spark_pool/spark_version"] }
entry "azurerm_synapse_workspace: identity" { rules = ["azurerm_synapse_workspace/identity"] }
entry "azurerm_synapse_workspace_key: cusomter_managed_key_name" { rules = ["azurerm_synapse_workspace_key/cusomter_managed_key_name"] }
entry "azurerm_traffic_manager_endpoint" { rules = ["azurerm_traffic_manager_endpoint"] }
entry "azurerm_virtual_desktop_host_pool: registration_info" { rules = ["azurerm_virtual_desktop_host_pool/registration_info"] }
entry "azurerm_virtual_hub_connection: hub_to_vitual_network_traffic_allowed" { rules = ["azurerm_virtual_hub_connection/hub_to_vitual_network_traffic_allowed"] }
entry "azurerm_virtual_hub_connection: vitual_network_to_hub_gateways_traffic_allowed" { rules = ["azurerm_virtual_hub_connection/vitual_network_to_hub_gateways_traffic_allowed"] }
entry "azurerm_virtual_hub_ip: public_ip_address_id" { rules = ["azurerm_virtual_hub_ip/public_ip_address_id"] }
entry "azurerm_virtual_machine_configuration_policy_assignment" { rules = ["azurerm_virtual_machine_configuration_policy_assignment"] }
entry "azurerm_virtual_machine_scale_set" { harmless = "It is deprecated, and still works." }
entry "azurerm_virtual_network: vm_protection_enabled" { rules = ["azurerm_virtual_network/vm_protection_enabled"] }
entry "azurerm_virtual_network_gateway: peering_address" { rules = ["azurerm_virtual_network_gateway/bgp_settings.peering_address"] }
entry "azurerm_virtual_wan: allow_vnet_to_vnet_traffic" { rules = ["azurerm_virtual_wan/allow_vnet_to_vnet_traffic"] }
entry "azurerm_vpn_gateway_connection: propagated_route_tables" { rules = ["azurerm_vpn_gateway_connection/routing.propagated_route_tables"] }
entry "azurerm_vpn_server_configuration: radius_server" { rules = ["azurerm_vpn_server_configuration/radius_server"] }
entry "azurerm_windows_virtual_machine_scale_set: data_disk.disk_iops_read_write" { rules = ["azurerm_windows_virtual_machine_scale_set/data_disk.disk_iops_read_write"] }
entry "azurerm_windows_virtual_machine_scale_set: data_disk.disk_mbps_read_write" { rules = ["azurerm_windows_virtual_machine_scale_set/data_disk.disk_mbps_read_write"] }
entry "azurerm_analysis_services_server: case-sensitive values" { rules = ["azurerm_analysis_services_server/querypool_connection_mode"] }
entry "azurerm_automation_runbook: case-sensitive values" { rules = ["azurerm_automation_runbook/runbook_type"] }
entry "azurerm_automation_schedule: case-sensitive values" {
  rules = [
    "azurerm_automation_schedule/frequency",
    "azurerm_automation_schedule/monthly_occurrence.day",
    "azurerm_automation_schedule/week_days",
  ]
}
entry "azurerm_cdn_endpoint: case-sensitive values" { rules = ["azurerm_cdn_endpoint/geo_filter.action", "azurerm_cdn_endpoint/optimization_type"] }
entry "azurerm_cdn_profile: case-sensitive values" { rules = ["azurerm_cdn_profile/sku"] }
entry "azurerm_image: case-sensitive values" {
  rules = [
    "azurerm_image/data_disk.caching",
    "azurerm_image/os_disk.caching",
    "azurerm_image/os_disk.os_state",
    "azurerm_image/os_disk.os_type",
  ]
}
entry "azurerm_managed_disk: case-sensitive values" { rules = ["azurerm_managed_disk/os_type"] }
entry "azurerm_snapshot: case-sensitive values" { rules = ["azurerm_snapshot/create_option"] }
entry "azurerm_virtual_machine_data_disk_attachment: case-sensitive values" {
  rules = [
    "azurerm_virtual_machine_data_disk_attachment/caching",
    "azurerm_virtual_machine_data_disk_attachment/create_option",
  ]
}
entry "azurerm_virtual_machine: case-sensitive values" {
  rules = [
    "azurerm_virtual_machine/license_type",
    "azurerm_virtual_machine/os_profile_windows_config.winrm.protocol",
    "azurerm_virtual_machine/storage_data_disk.managed_disk_type",
    "azurerm_virtual_machine/storage_os_disk.managed_disk_type",
    "azurerm_virtual_machine/storage_os_disk.os_type",
  ]
}
entry "azurerm_virtual_machine_scale_set: case-sensitive values" {
  rules = [
    "azurerm_virtual_machine_scale_set/license_type",
    "azurerm_virtual_machine_scale_set/priority",
    "azurerm_virtual_machine_scale_set/storage_profile_data_disk.managed_disk_type",
    "azurerm_virtual_machine_scale_set/storage_profile_os_disk.managed_disk_type",
    "azurerm_virtual_machine_scale_set/upgrade_policy_mode",
  ]
}
entry "azurerm_container_group: case-sensitive values" {
  rules = [
    "azurerm_container_group/ip_address_type",
    "azurerm_container_group/os_type",
    "azurerm_container_group/restart_policy",
  ]
}
entry "azurerm_container_registry: case-sensitive values" { rules = ["azurerm_container_registry/sku"] }
entry "azurerm_kubernetes_cluster: case-sensitive values" { rules = ["azurerm_kubernetes_cluster/network_profile.load_balancer_sku"] }
entry "azurerm_cosmosdb_account: case-sensitive values" {
  rules = [
    "azurerm_cosmosdb_account/capabilities.name",
    "azurerm_cosmosdb_account/consistency_policy.consistency_level",
    "azurerm_cosmosdb_account/kind",
    "azurerm_cosmosdb_account/offer_type",
  ]
}
entry "azurerm_dns_caa_record: case-sensitive values" { rules = ["azurerm_dns_caa_record/record.tag"] }
entry "azurerm_eventhub_namespace: case-sensitive values" { rules = ["azurerm_eventhub_namespace/sku"] }
entry "azurerm_eventhub: case-sensitive values" { rules = ["azurerm_eventhub/capture_description.encoding"] }
entry "azurerm_firewall_policy: case-sensitive values" { harmless = "Asked with other capitals, the new provider refuses no listed value that the old one took." }
entry "azurerm_iotcentral_application_resource: case-sensitive values" { rules = ["azurerm_iotcentral_application/sku"] }
entry "azurerm_iotcentral_application: case-sensitive values" { rules = ["azurerm_iotcentral_application/sku"] }
entry "azurerm_iothub_endpoint_storage_container: case-sensitive values" { harmless = "Asked with other capitals, the new provider refuses no listed value that the old one took." }
entry "azurerm_iothub: case-sensitive values" { rules = ["azurerm_iothub/endpoint.encoding"] }
entry "azurerm_key_vault_certificate: case-sensitive values" { rules = ["azurerm_key_vault_certificate/certificate_policy.key_properties.key_type"] }
entry "azurerm_lb: case-sensitive values" { rules = ["azurerm_lb/sku"] }
entry "azurerm_log_analytics_datasource_windows_event: case-sensitive values" { rules = ["azurerm_log_analytics_datasource_windows_event/event_types"] }
entry "azurerm_log_analytics_workspace: case-sensitive values" { rules = ["azurerm_log_analytics_workspace/sku"] }
entry "azurerm_logic_app_integration_account_batch_configuration: case-sensitive values" {
  rules = [
    "azurerm_logic_app_integration_account_batch_configuration/release_criteria.recurrence.frequency",
    "azurerm_logic_app_integration_account_batch_configuration/release_criteria.recurrence.schedule.monthly.weekday",
    "azurerm_logic_app_integration_account_batch_configuration/release_criteria.recurrence.schedule.week_days",
  ]
}
entry "azurerm_logic_app_standard: case-sensitive values" {
  rules = [
    "azurerm_logic_app_standard/connection_string.type",
    "azurerm_logic_app_standard/site_config.dotnet_framework_version",
  ]
}
entry "azurerm_logz_monitor: case-sensitive values" {
  rules = [
    "azurerm_logz_monitor/plan.billing_cycle",
    "azurerm_logz_monitor/plan.plan_id",
    "azurerm_logz_monitor/plan.usage_type",
  ]
}
entry "azurerm_machine_learning_workspace: case-sensitive values" { rules = ["azurerm_machine_learning_workspace/sku_name"] }
entry "azurerm_media_services_account: case-sensitive values" {
  rules = [
    "azurerm_media_services_account/key_delivery_access_control.default_action",
    "azurerm_media_services_account/storage_authentication_type",
  ]
}
entry "azurerm_monitor_autoscale_setting: case-sensitive values" {
  rules = [
    "azurerm_monitor_autoscale_setting/profile.recurrence.days",
    "azurerm_monitor_autoscale_setting/profile.rule.metric_trigger.operator",
    "azurerm_monitor_autoscale_setting/profile.rule.metric_trigger.statistic",
    "azurerm_monitor_autoscale_setting/profile.rule.metric_trigger.time_aggregation",
    "azurerm_monitor_autoscale_setting/profile.rule.scale_action.direction",
    "azurerm_monitor_autoscale_setting/profile.rule.scale_action.type",
  ]
}
entry "azurerm_mssql_database: case-sensitive values" {
  rules = [
    "azurerm_mssql_database/threat_detection_policy.disabled_alerts",
    "azurerm_mssql_database/threat_detection_policy.email_account_admins",
    "azurerm_mssql_database/threat_detection_policy.state",
  ]
}
entry "azurerm_mssql_elasticpool: case-sensitive values" {
  rules = [
    "azurerm_mssql_elasticpool/sku.family",
    "azurerm_mssql_elasticpool/sku.name",
    "azurerm_mssql_elasticpool/sku.tier",
  ]
}
entry "azurerm_mssql_server_security_alert_policy: case-sensitive values" { rules = ["azurerm_mssql_server_security_alert_policy/state"] }
entry "azurerm_mysql_server: case-sensitive values" { harmless = "Asked with other capitals, the new provider refuses no listed value that the old one took." }
entry "azurerm_application_gateway: case-sensitive values" {
  rules = [
    "azurerm_application_gateway/backend_http_settings.cookie_based_affinity",
    "azurerm_application_gateway/backend_http_settings.protocol",
    "azurerm_application_gateway/frontend_ip_configuration.private_ip_address_allocation",
    "azurerm_application_gateway/http_listener.protocol",
    "azurerm_application_gateway/private_link_configuration.ip_configuration.private_ip_address_allocation",
    "azurerm_application_gateway/probe.protocol",
    "azurerm_application_gateway/sku.name",
    "azurerm_application_gateway/sku.tier",
    "azurerm_application_gateway/waf_configuration.firewall_mode",
  ]
}
entry "azurerm_express_route_circuit: case-sensitive values" { rules = ["azurerm_express_route_circuit/sku.family", "azurerm_express_route_circuit/sku.tier"] }
entry "azurerm_network_interface: case-sensitive values" { rules = ["azurerm_network_interface/ip_configuration.private_ip_address_allocation"] }
entry "azurerm_network_security_group: case-sensitive values" {
  rules = [
    "azurerm_network_security_group/security_rule.access",
    "azurerm_network_security_group/security_rule.direction",
    "azurerm_network_security_group/security_rule.protocol",
  ]
}
entry "azurerm_network_security_rule: case-sensitive values" {
  rules = [
    "azurerm_network_security_rule/access",
    "azurerm_network_security_rule/direction",
    "azurerm_network_security_rule/protocol",
  ]
}
entry "azurerm_public_ip_prefix: case-sensitive values" { rules = ["azurerm_public_ip_prefix/ip_version"] }
entry "azurerm_public_ip: case-sensitive values" { rules = ["azurerm_public_ip/ip_version", "azurerm_public_ip/sku"] }
entry "azurerm_route: case-sensitive values" { rules = ["azurerm_route/next_hop_type"] }
entry "azurerm_route_table: case-sensitive values" { rules = ["azurerm_route_table/route.next_hop_type"] }
entry "azurerm_virtual_network_gateway_connection: case-sensitive values" {
  rules = [
    "azurerm_virtual_network_gateway_connection/ipsec_policy.dh_group",
    "azurerm_virtual_network_gateway_connection/ipsec_policy.ike_encryption",
    "azurerm_virtual_network_gateway_connection/ipsec_policy.ike_integrity",
    "azurerm_virtual_network_gateway_connection/ipsec_policy.ipsec_encryption",
    "azurerm_virtual_network_gateway_connection/ipsec_policy.ipsec_integrity",
    "azurerm_virtual_network_gateway_connection/ipsec_policy.pfs_group",
    "azurerm_virtual_network_gateway_connection/type",
  ]
}
entry "azurerm_virtual_network_gateway: case-sensitive values" {
  rules = [
    "azurerm_virtual_network_gateway/sku",
    "azurerm_virtual_network_gateway/type",
    "azurerm_virtual_network_gateway/vpn_client_configuration.vpn_client_protocols",
    "azurerm_virtual_network_gateway/vpn_type",
  ]
}
entry "azurerm_notification_hub_namespace: case-sensitive values" { rules = ["azurerm_notification_hub_namespace/namespace_type"] }
entry "azurerm_policy_definition: case-sensitive values" { rules = ["azurerm_policy_definition/policy_type"] }
entry "azurerm_postgresql_server: case-sensitive values" { harmless = "Asked with other capitals, the new provider refuses no listed value that the old one took." }
entry "azurerm_backup_policy_file_share: case-sensitive values" { harmless = "Asked with other capitals, the new provider refuses no listed value that the old one took." }
entry "azurerm_backup_policy_vm: case-sensitive values" { rules = ["azurerm_backup_policy_vm/backup.frequency"] }
entry "azurerm_recovery_services_vault: case-sensitive values" { rules = ["azurerm_recovery_services_vault/sku"] }
entry "azurerm_site_recovery_replicated_vm: case-sensitive values" {
  rules = [
    "azurerm_site_recovery_replicated_vm/managed_disk.target_disk_type",
    "azurerm_site_recovery_replicated_vm/managed_disk.target_replica_disk_type",
  ]
}
entry "azurerm_redis_cache: case-sensitive values" { rules = ["azurerm_redis_cache/sku_name"] }
entry "azurerm_template_deployment: case-sensitive values" { rules = ["azurerm_template_deployment/deployment_mode"] }
entry "azurerm_security_center_automation: case-sensitive values" {
  rules = [
    "azurerm_security_center_automation/action.type",
    "azurerm_security_center_automation/source.rule_set.rule.operator",
    "azurerm_security_center_automation/source.rule_set.rule.property_type",
  ]
}
entry "azurerm_servicebus_namespace: case-sensitive values" { rules = ["azurerm_servicebus_namespace/sku"] }
entry "azurerm_servicebus_subscription_rule: case-sensitive values" { rules = ["azurerm_servicebus_subscription_rule/filter_type"] }
entry "azurerm_servicebus_topic: case-sensitive values" { rules = ["azurerm_servicebus_topic/status"] }
entry "azurerm_sql_database: case-sensitive values" {
  rules = [
    "azurerm_sql_database/create_mode",
    "azurerm_sql_database/edition",
    "azurerm_sql_database/import.authentication_type",
    "azurerm_sql_database/import.operation_mode",
    "azurerm_sql_database/import.storage_key_type",
    "azurerm_sql_database/threat_detection_policy.disabled_alerts",
    "azurerm_sql_database/threat_detection_policy.email_account_admins",
    "azurerm_sql_database/threat_detection_policy.state",
  ]
}
entry "azurerm_sql_managed_instance: case-sensitive values" { rules = ["azurerm_sql_managed_instance/license_type"] }
entry "azurerm_sql_server: case-sensitive values" {
  rules = [
    "azurerm_sql_server/threat_detection_policy.disabled_alerts",
    "azurerm_sql_server/threat_detection_policy.state",
  ]
}
entry "azurerm_storage_account: case-sensitive values" {
  rules = [
    "azurerm_storage_account/access_tier",
    "azurerm_storage_account/account_kind",
    "azurerm_storage_account/account_replication_type",
    "azurerm_storage_account/account_tier",
    "azurerm_storage_account/network_rules.bypass",
  ]
}
entry "azurerm_synapse_sql_pool_security_alert_policy: case-sensitive values" { rules = ["azurerm_synapse_sql_pool_security_alert_policy/policy_state"] }
entry "azurerm_synapse_workspace_security_alert_policy: case-sensitive values" { rules = ["azurerm_synapse_workspace_security_alert_policy/policy_state"] }
entry "azurerm_traffic_manager_profile: case-sensitive values" {
  rules = [
    "azurerm_traffic_manager_profile/monitor_config.protocol",
    "azurerm_traffic_manager_profile/profile_status",
  ]
}
entry "azurerm_app_service_certificate_order: case-sensitive values" { rules = ["azurerm_app_service_certificate_order/product_type"] }
entry "azurerm_app_service_plan: case-sensitive values" { harmless = "Asked with other capitals, the new provider refuses no listed value that the old one took." }
entry "azurerm_app_service: case-sensitive values" {
  rules = [
    "azurerm_app_service/identity.type",
    "azurerm_app_service/site_config.dotnet_framework_version",
    "azurerm_app_service/site_config.java_container",
    "azurerm_app_service/site_config.managed_pipeline_mode",
    "azurerm_app_service/site_config.remote_debugging_version",
  ]
}
entry "azurerm_app_service_slot: case-sensitive values" {
  rules = [
    "azurerm_app_service_slot/identity.type",
    "azurerm_app_service_slot/site_config.dotnet_framework_version",
    "azurerm_app_service_slot/site_config.java_container",
    "azurerm_app_service_slot/site_config.managed_pipeline_mode",
    "azurerm_app_service_slot/site_config.remote_debugging_version",
  ]
}
entry "azurerm_function_app: case-sensitive values" {
  rules = [
    "azurerm_function_app/identity.type",
    "azurerm_function_app/site_config.dotnet_framework_version",
  ]
}
