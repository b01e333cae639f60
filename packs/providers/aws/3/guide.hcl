entry "Provider version configuration" { harmless = "The upgrade moves the version constraint itself." }
entry "Provider: Terraform 0.12 or later" { harmless = "It concerns how the provider is installed." }
entry "Provider: authentication order" {
  harmless = "Credentials in the code and the environment still come first. Only the metadata service moved down."
}
entry "Provider: shared configuration file" {
  harmless = "AWS_SDK_LOAD_CONFIG is an environment variable, and is no longer needed."
}
entry "Provider: AWS_METADATA_TIMEOUT" { harmless = "It is an environment variable, and is now ignored." }
entry "Provider: kinesis_analytics and r53 endpoints" {
  rules = ["provider/endpoints.kinesis_analytics", "provider/endpoints.r53"]
}
entry "Provider: removed attributes are cut" {
  rules = [
    "aws_instance/network_interface_id",
    "aws_batch_compute_environment/ecc_cluster_arn",
    "data.aws_iam_role/role_id",
  ]
}
entry "data.aws_availability_zones: blacklisted_names" {
  rules = ["data.aws_availability_zones/blacklisted_names"]
}
entry "data.aws_availability_zones: blacklisted_zone_ids" {
  rules = ["data.aws_availability_zones/blacklisted_zone_ids"]
}
entry "data.aws_lambda_invocation: result_map" { rules = ["data.aws_lambda_invocation/result_map"] }
entry "data.aws_directory_service_directory: no match is an error" {
  harmless = "A search that finds its object is unchanged. One that finds none now stops the plan, and says so."
}
entry "data.aws_ecr_repository: no match is an error" {
  harmless = "A search that finds its object is unchanged. One that finds none now stops the plan, and says so."
}
entry "data.aws_efs_file_system: no match is an error" {
  harmless = "A search that finds its object is unchanged. One that finds none now stops the plan, and says so."
}
entry "data.aws_launch_template: no match is an error" {
  harmless = "A search that finds its object is unchanged. One that finds none now stops the plan, and says so."
}
entry "data.aws_route53_resolver_rule: domain_name" { rules = ["data.aws_route53_resolver_rule/domain_name"] }
entry "data.aws_route53_zone: name" { rules = ["data.aws_route53_zone/name"] }
entry "aws_acm_certificate: domain_validation_options" {
  rules = ["aws_acm_certificate/domain_validation_options"]
}
entry "aws_acm_certificate: subject_alternative_names is a set" {
  derived = ["aws_acm_certificate/subject_alternative_names"]
}
entry "aws_acm_certificate: trailing dots" {
  rules = ["aws_acm_certificate/domain_name", "aws_acm_certificate/subject_alternative_names"]
}
entry "aws_acm_certificate: no hashes" {
  harmless = "The state now holds the value and not its hash. The first apply changes the state alone."
}
entry "aws_api_gateway_method_settings: settings.throttling_burst_limit" {
  rules = ["aws_api_gateway_method_settings/settings.throttling_burst_limit"]
}
entry "aws_api_gateway_method_settings: settings.throttling_rate_limit" {
  rules = ["aws_api_gateway_method_settings/settings.throttling_rate_limit"]
}
entry "aws_autoscaling_group: zones and subnets conflict" {
  rules = ["aws_autoscaling_group/availability_zones", "aws_autoscaling_group/vpc_zone_identifier"]
}
entry "aws_autoscaling_group: drift detection" {
  rules = [
    "aws_autoscaling_attachment",
    "aws_autoscaling_group/load_balancers",
    "aws_autoscaling_group/target_group_arns",
  ]
}
entry "aws_cloudfront_distribution: active_trusted_signers" {
  rules = ["aws_cloudfront_distribution/active_trusted_signers"]
}
entry "aws_cloudwatch_log_group: arn" { rules = ["aws_cloudwatch_log_group/arn"] }
entry "aws_codepipeline: GITHUB_TOKEN" { rules = ["aws_codepipeline/stage.action.configuration"] }
entry "aws_cognito_user_pool: admin_create_user_config.unused_account_validity_days" {
  rules = ["aws_cognito_user_pool/admin_create_user_config.unused_account_validity_days"]
}
entry "aws_dx_gateway: import" { harmless = "Only what `terraform import` does changed." }
entry "aws_dx_gateway_association: vpn_gateway_id" { rules = ["aws_dx_gateway_association/vpn_gateway_id"] }
entry "aws_dx_gateway_association_proposal: vpn_gateway_id" {
  rules = ["aws_dx_gateway_association_proposal/vpn_gateway_id"]
}
entry "aws_ebs_volume: iops" { rules = ["aws_ebs_volume/iops"] }
entry "aws_elastictranscoder_preset: video.max_frame_rate" {
  rules = ["aws_elastictranscoder_preset/video.max_frame_rate"]
}
entry "aws_emr_cluster: core_instance_count" { rules = ["aws_emr_cluster/core_instance_count"] }
entry "aws_emr_cluster: core_instance_type" { rules = ["aws_emr_cluster/core_instance_type"] }
entry "aws_emr_cluster: instance_group" { rules = ["aws_emr_cluster/instance_group"] }
entry "aws_emr_cluster: master_instance_type" { rules = ["aws_emr_cluster/master_instance_type"] }
entry "aws_glue_job: allocated_capacity" { rules = ["aws_glue_job/allocated_capacity"] }
entry "aws_iam_access_key: ses_smtp_password" { rules = ["aws_iam_access_key/ses_smtp_password"] }
entry "aws_iam_instance_profile: roles" { rules = ["aws_iam_instance_profile/roles"] }
entry "aws_iam_server_certificate: no hashes" { harmless = "Only the state of a new certificate differs." }
entry "aws_instance: ebs_block_device.iops" { rules = ["aws_instance/ebs_block_device.iops"] }
entry "aws_instance: root_block_device.iops" { rules = ["aws_instance/root_block_device.iops"] }
entry "aws_lambda_alias: import" { harmless = "Only what `terraform import` does changed." }
entry "aws_launch_template: network_interfaces.delete_on_termination" {
  rules = ["aws_launch_template/network_interfaces.delete_on_termination"]
}
entry "aws_lb_listener_rule: condition.field" { rules = ["aws_lb_listener_rule/condition.field"] }
entry "aws_lb_listener_rule: condition.values" { rules = ["aws_lb_listener_rule/condition.values"] }
entry "aws_msk_cluster: encryption_info.encryption_in_transit.client_broker" {
  rules = ["aws_msk_cluster/encryption_info.encryption_in_transit.client_broker"]
}
entry "aws_rds_cluster: scaling_configuration.min_capacity" {
  rules = ["aws_rds_cluster/scaling_configuration.min_capacity"]
}
entry "aws_route53_resolver_rule: domain_name" { rules = ["aws_route53_resolver_rule/domain_name"] }
entry "aws_route53_zone: name" { rules = ["aws_route53_zone/name"] }
entry "aws_s3_bucket: import" { harmless = "Only what `terraform import` does changed." }
entry "aws_s3_bucket: region" { rules = ["aws_s3_bucket/region"] }
entry "aws_s3_bucket_metric: filter" { rules = ["aws_s3_bucket_metric/filter"] }
entry "aws_security_group: import" { harmless = "Only what `terraform import` does changed." }
entry "aws_ses_domain_identity: domain" { rules = ["aws_ses_domain_identity/domain"] }
entry "aws_ses_domain_identity_verification: domain" {
  rules = ["aws_ses_domain_identity_verification/domain"]
}
entry "aws_sns_platform_application: platform_credential" {
  rules = ["aws_sns_platform_application/platform_credential"]
}
entry "aws_sns_platform_application: platform_principal" {
  rules = ["aws_sns_platform_application/platform_principal"]
}
entry "aws_spot_fleet_request: valid_until" { rules = ["aws_spot_fleet_request/valid_until"] }
entry "aws_ssm_maintenance_window_task: logging_info" {
  rules = [
    "aws_ssm_maintenance_window_task/logging_info",
    "aws_ssm_maintenance_window_task/logging_info.s3_bucket_name",
    "aws_ssm_maintenance_window_task/logging_info.s3_bucket_prefix",
    "aws_ssm_maintenance_window_task/logging_info.s3_region",
  ]
}
entry "aws_ssm_maintenance_window_task: task_parameters" {
  rules = ["aws_ssm_maintenance_window_task/task_parameters"]
}
