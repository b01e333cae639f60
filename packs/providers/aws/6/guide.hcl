entry "Prerequisites to Upgrade to v6.0.0" { harmless = "The version constraints are moved for every pack." }
entry "provider: removed endpoints" {
  rules = [
    "provider/endpoints.iotanalytics",
    "provider/endpoints.iotevents",
    "provider/endpoints.opsworks",
    "provider/endpoints.sdb",
    "provider/endpoints.simpledb",
    "provider/endpoints.worklink",
  ]
}
entry "Enhanced Region Support" { harmless = "The new region argument defaults to the provider's region." }
entry "Amazon Elastic Transcoder Deprecation" { harmless = "It is only deprecated, and has no exact successor." }
entry "CloudWatch Evidently Deprecation" { harmless = "It is only deprecated, and has no exact successor." }
entry "Nullable Boolean Validation Update" {
  rules = [
    "aws_accessanalyzer_archive_rule/filter.exists",
    "aws_alb_target_group/preserve_client_ip",
    "aws_lb_target_group/preserve_client_ip",
    "aws_cloudtrail_event_data_store/suspend",
    "aws_elasticache_cluster/auto_minor_version_upgrade",
    "aws_elasticache_replication_group/at_rest_encryption_enabled",
    "aws_elasticache_replication_group/auto_minor_version_upgrade",
    "aws_evidently_feature/variations.value.bool_value",
    "aws_imagebuilder_container_recipe/**.ebs.delete_on_termination",
    "aws_imagebuilder_container_recipe/**.ebs.encrypted",
    "aws_imagebuilder_image_recipe/**.ebs.delete_on_termination",
    "aws_imagebuilder_image_recipe/**.ebs.encrypted",
    "aws_launch_template/ebs_optimized",
    "aws_launch_template/block_device_mappings.ebs.delete_on_termination",
    "aws_launch_template/block_device_mappings.ebs.encrypted",
    "aws_launch_template/network_interfaces.associate_carrier_ip_address",
    "aws_launch_template/network_interfaces.associate_public_ip_address",
    "aws_launch_template/network_interfaces.delete_on_termination",
    "aws_launch_template/network_interfaces.primary_ipv6",
    "aws_mq_broker/logs.audit",
    "aws_spot_fleet_request/terminate_instances_on_delete",
  ]
}
entry "OpsWorks Stacks Removal" {
  rules = [
    "aws_opsworks_application",
    "aws_opsworks_custom_layer",
    "aws_opsworks_ecs_cluster_layer",
    "aws_opsworks_ganglia_layer",
    "aws_opsworks_haproxy_layer",
    "aws_opsworks_instance",
    "aws_opsworks_java_app_layer",
    "aws_opsworks_memcached_layer",
    "aws_opsworks_mysql_layer",
    "aws_opsworks_nodejs_app_layer",
    "aws_opsworks_permission",
    "aws_opsworks_php_app_layer",
    "aws_opsworks_rails_app_layer",
    "aws_opsworks_rds_db_instance",
    "aws_opsworks_stack",
    "aws_opsworks_static_web_layer",
    "aws_opsworks_user_profile",
  ]
}
entry "S3 Global Endpoint Deprecation" { rules = ["provider/s3_us_east_1_regional_endpoint"] }
entry "SimpleDB Support Removed" { rules = ["aws_simpledb_domain"] }
entry "Worklink Support Removed" {
  rules = [
    "aws_worklink_fleet",
    "aws_worklink_website_certificate_authority_association",
  ]
}
entry "data.aws_ami: most_recent needs an owner" { rules = ["data.aws_ami/most_recent"] }
entry "data.aws_batch_compute_environment: name" { rules = ["data.aws_batch_compute_environment/compute_environment_name"] }
entry "data.aws_ecs_task_definition: inference_accelerator" { rules = ["data.aws_ecs_task_definition/inference_accelerator"] }
entry "data.aws_ecs_task_execution: inference_accelerator_overrides" { rules = ["data.aws_ecs_task_execution/overrides.inference_accelerator_overrides"] }
entry "data.aws_lb_listener_rule: blocks are lists" {
  derived = [
    "data.aws_lb_listener_rule/action.authenticate_cognito",
    "data.aws_lb_listener_rule/action.authenticate_oidc",
    "data.aws_lb_listener_rule/action.fixed_response",
    "data.aws_lb_listener_rule/action.forward",
    "data.aws_lb_listener_rule/action.forward.stickiness",
    "data.aws_lb_listener_rule/action.redirect",
    "data.aws_lb_listener_rule/condition.host_header",
    "data.aws_lb_listener_rule/condition.http_header",
    "data.aws_lb_listener_rule/condition.http_request_method",
    "data.aws_lb_listener_rule/condition.path_pattern",
    "data.aws_lb_listener_rule/condition.query_string",
    "data.aws_lb_listener_rule/condition.source_ip",
  ]
}
entry "data.aws_globalaccelerator_accelerator: id" { rules = ["data.aws_globalaccelerator_accelerator/id"] }
entry "data.aws_identitystore_group: filter" { rules = ["data.aws_identitystore_group/filter"] }
entry "data.aws_identitystore_user: filter" { rules = ["data.aws_identitystore_user/filter"] }
entry "data.aws_kms_secret: to be removed" { harmless = "It has failed on every read since aws 2, so no working code has it." }
entry "data.aws_launch_template: elastic devices" {
  rules = [
    "data.aws_launch_template/elastic_gpu_specifications",
    "data.aws_launch_template/elastic_inference_accelerator",
  ]
}
entry "data.aws_opensearch_domain: kibana_endpoint" { rules = ["data.aws_opensearch_domain/kibana_endpoint"] }
entry "data.aws_opensearchserverless_security_config: saml_options is a list" { derived = ["data.aws_opensearchserverless_security_config/saml_options"] }
entry "data.aws_quicksight_data_set: tags_all" { rules = ["data.aws_quicksight_data_set/tags_all"] }
entry "data.aws_region: name" { rules = ["data.aws_region/name"] }
entry "data.aws_s3_bucket: bucket_region" { rules = ["data.aws_s3_bucket/region"] }
entry "data.aws_service_discovery_service: tags_all" { rules = ["data.aws_service_discovery_service/tags_all"] }
entry "data.aws_servicequotas_templates: region" { rules = ["data.aws_servicequotas_templates/region"] }
entry "data.aws_ssmincidents_replication_set: region" { rules = ["data.aws_ssmincidents_replication_set/region"] }
entry "data.aws_vpc_endpoint_service: region" { rules = ["data.aws_vpc_endpoint_service/region"] }
entry "data.aws_vpc_peering_connection: region" { rules = ["data.aws_vpc_peering_connection/region"] }
entry "aws_api_gateway_account: reset_on_delete" { rules = ["aws_api_gateway_account/reset_on_delete"] }
entry "aws_api_gateway_deployment: stage" {
  rules = [
    "aws_api_gateway_deployment/stage_name",
    "aws_api_gateway_deployment/stage_description",
    "aws_api_gateway_deployment/canary_settings",
  ]
}
entry "aws_api_gateway_deployment: invoke_url and execution_arn" {
  rules = [
    "aws_api_gateway_deployment/invoke_url",
    "aws_api_gateway_deployment/execution_arn",
  ]
}
entry "aws_appflow_connector_profile: import by name" { rules = ["aws_appflow_connector_profile/id"] }
entry "aws_appflow_flow: import by name" { rules = ["aws_appflow_flow/id"] }
entry "aws_batch_compute_environment: name and name_prefix" {
  rules = [
    "aws_batch_compute_environment/compute_environment_name",
    "aws_batch_compute_environment/compute_environment_name_prefix",
  ]
}
entry "aws_batch_job_queue: compute_environments" { rules = ["aws_batch_job_queue/compute_environments"] }
entry "aws_bedrock_model_invocation_logging_configuration: blocks are lists" {
  derived = [
    "aws_bedrock_model_invocation_logging_configuration/logging_config",
    "aws_bedrock_model_invocation_logging_configuration/logging_config.cloudwatch_config",
    "aws_bedrock_model_invocation_logging_configuration/logging_config.cloudwatch_config.large_data_delivery_s3_config",
    "aws_bedrock_model_invocation_logging_configuration/logging_config.s3_config",
  ]
}
entry "aws_cloudformation_stack_set_instance: region" { rules = ["aws_cloudformation_stack_set_instance/region"] }
entry "aws_cloudfront_key_value_store: id" { rules = ["aws_cloudfront_key_value_store/id"] }
entry "aws_cloudfront_response_headers_policy: etag" { rules = ["aws_cloudfront_response_headers_policy/etag"] }
entry "aws_cognito_user_in_group: id" { rules = ["aws_cognito_user_in_group/id"] }
entry "aws_config_aggregate_authorization: region" { rules = ["aws_config_aggregate_authorization/region"] }
entry "aws_cur_report_definition: s3_prefix is required" { rules = ["aws_cur_report_definition/s3_prefix"] }
entry "aws_db_instance: character_set_name" { rules = ["aws_db_instance/character_set_name"] }
entry "aws_dms_endpoint: s3_settings" { rules = ["aws_dms_endpoint/s3_settings"] }
entry "aws_dx_gateway_association: vpn_gateway_id" { rules = ["aws_dx_gateway_association/vpn_gateway_id"] }
entry "aws_dx_hosted_connection: region" { rules = ["aws_dx_hosted_connection/region"] }
entry "aws_ecs_task_definition: inference_accelerator" { rules = ["aws_ecs_task_definition/inference_accelerator"] }
entry "aws_eip: vpc" { rules = ["aws_eip/vpc"] }
entry "aws_eks_addon: resolve_conflicts" { rules = ["aws_eks_addon/resolve_conflicts"] }
entry "aws_elasticache_replication_group: auth_token_update_strategy" { rules = ["aws_elasticache_replication_group/auth_token_update_strategy"] }
entry "aws_elasticache_replication_group: engine in upper case" { rules = ["aws_elasticache_replication_group/engine"] }
entry "aws_elasticache_user: engine in upper case" { rules = ["aws_elasticache_user/engine"] }
entry "aws_elasticache_user_group: engine in upper case" { rules = ["aws_elasticache_user_group/engine"] }
entry "aws_flow_log: log_group_name" { rules = ["aws_flow_log/log_group_name"] }
entry "aws_guardduty_detector: datasources" { harmless = "It is only deprecated, and has no exact successor." }
entry "aws_guardduty_organization_configuration: auto_enable" { rules = ["aws_guardduty_organization_configuration/auto_enable"] }
entry "aws_guardduty_organization_configuration: datasources" { harmless = "It is only deprecated, and has no exact successor." }
entry "aws_instance: user_data in clear text" { rules = ["aws_instance/user_data"] }
entry "aws_instance: cpu_options" {
  rules = [
    "aws_instance/cpu_core_count",
    "aws_instance/cpu_threads_per_core",
  ]
}
entry "aws_kinesis_analytics_application: deprecated" { harmless = "It is only deprecated, and has no exact successor." }
entry "aws_launch_template: elastic devices" {
  rules = [
    "aws_launch_template/elastic_gpu_specifications",
    "aws_launch_template/elastic_inference_accelerator",
  ]
}
entry "aws_lb_listener: mutual_authentication" {
  rules = [
    "aws_lb_listener/mutual_authentication.advertise_trust_store_ca_names",
    "aws_lb_listener/mutual_authentication.ignore_client_certificate_expiry",
    "aws_lb_listener/mutual_authentication.trust_store_arn",
  ]
}
entry "aws_media_store_container: deprecated" { harmless = "It is only deprecated, and has no exact successor." }
entry "aws_media_store_container_policy: deprecated" { harmless = "It is only deprecated, and has no exact successor." }
entry "aws_networkmanager_core_network: base_policy_region" { rules = ["aws_networkmanager_core_network/base_policy_region"] }
entry "aws_opensearch_domain: kibana_endpoint" { rules = ["aws_opensearch_domain/kibana_endpoint"] }
entry "aws_opensearchserverless_security_config: saml_options is a list" { derived = ["aws_opensearchserverless_security_config/saml_options"] }
entry "aws_paymentcryptography_key: blocks are lists" {
  derived = [
    "aws_paymentcryptography_key/key_attributes",
    "aws_paymentcryptography_key/key_attributes.key_modes_of_use",
  ]
}
entry "aws_redshift_cluster: defaults" {
  rules = [
    "aws_redshift_cluster/encrypted",
    "aws_redshift_cluster/publicly_accessible",
  ]
}
entry "aws_redshift_cluster: logging and snapshot_copy" {
  rules = [
    "aws_redshift_cluster/logging",
    "aws_redshift_cluster/snapshot_copy",
  ]
}
entry "aws_redshift_cluster: read-only attributes" {
  rules = [
    "aws_redshift_cluster/cluster_public_key",
    "aws_redshift_cluster/cluster_revision_number",
    "aws_redshift_cluster/endpoint",
  ]
}
entry "aws_redshift_service_account: removed" { rules = ["data.aws_redshift_service_account"] }
entry "aws_rekognition_stream_processor: bounding_box is a list" { derived = ["aws_rekognition_stream_processor/regions_of_interest.bounding_box"] }
entry "aws_resiliencehub_resiliency_policy: blocks are lists" {
  derived = [
    "aws_resiliencehub_resiliency_policy/policy",
    "aws_resiliencehub_resiliency_policy/policy.az",
    "aws_resiliencehub_resiliency_policy/policy.hardware",
    "aws_resiliencehub_resiliency_policy/policy.region",
    "aws_resiliencehub_resiliency_policy/policy.software",
  ]
}
entry "aws_s3_bucket: bucket_region" { rules = ["aws_s3_bucket/region"] }
entry "aws_sagemaker_app_image_config: exactly one block" { rules = ["aws_sagemaker_app_image_config"] }
entry "aws_sagemaker_image_version: id" { rules = ["aws_sagemaker_image_version/id"] }
entry "aws_sagemaker_notebook_instance: accelerator_types" { rules = ["aws_sagemaker_notebook_instance/accelerator_types"] }
entry "aws_servicequotas_template: region" { rules = ["aws_servicequotas_template/region"] }
entry "aws_spot_instance_request: block_duration_minutes" { rules = ["aws_spot_instance_request/block_duration_minutes"] }
entry "aws_ssm_association: instance_id" { rules = ["aws_ssm_association/instance_id"] }
entry "aws_ssmincidents_replication_set: region" { rules = ["aws_ssmincidents_replication_set/region"] }
entry "aws_verifiedpermissions_schema: definition is a list" { derived = ["aws_verifiedpermissions_schema/definition"] }
entry "aws_wafv2_web_acl: enable_machine_learning" { rules = ["aws_wafv2_web_acl/rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_bot_control_rule_set.enable_machine_learning"] }
