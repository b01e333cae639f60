entry "Provider version configuration" { harmless = "The upgrade moves the version constraint itself." }
entry "Provider: skip_requesting_account_id" {
  harmless = "Only a provider that cannot look up its account is affected. It now stops, and names the argument to set."
}
entry "data.aws_ami: owners" { rules = ["data.aws_ami/owners"] }
entry "data.aws_ami_ids: owners" { rules = ["data.aws_ami_ids/owners"] }
entry "data.aws_iam_role: assume_role_policy_document" {
  rules = ["data.aws_iam_role/assume_role_policy_document"]
}
entry "data.aws_iam_role: role_id" { rules = ["data.aws_iam_role/role_id"] }
entry "data.aws_iam_role: role_name" { rules = ["data.aws_iam_role/role_name"] }
entry "data.aws_kms_secret" { rules = ["data.aws_kms_secret"] }
entry "data.aws_lambda_function: arn" { rules = ["data.aws_lambda_function/arn"] }
entry "data.aws_lambda_function: qualifier" { rules = ["data.aws_lambda_function/qualifier"] }
entry "data.aws_region: current" { rules = ["data.aws_region/current"] }
entry "aws_api_gateway_api_key: stage_key" { rules = ["aws_api_gateway_api_key/stage_key"] }
entry "aws_api_gateway_integration: request_parameters_in_json" {
  rules = ["aws_api_gateway_integration/request_parameters_in_json"]
}
entry "aws_api_gateway_integration_response: response_parameters_in_json" {
  rules = ["aws_api_gateway_integration_response/response_parameters_in_json"]
}
entry "aws_api_gateway_method: request_parameters_in_json" {
  rules = ["aws_api_gateway_method/request_parameters_in_json"]
}
entry "aws_api_gateway_method_response: response_parameters_in_json" {
  rules = ["aws_api_gateway_method_response/response_parameters_in_json"]
}
entry "aws_appautoscaling_policy: adjustment_type" { rules = ["aws_appautoscaling_policy/adjustment_type"] }
entry "aws_appautoscaling_policy: cooldown" { rules = ["aws_appautoscaling_policy/cooldown"] }
entry "aws_appautoscaling_policy: metric_aggregation_type" {
  rules = ["aws_appautoscaling_policy/metric_aggregation_type"]
}
entry "aws_appautoscaling_policy: min_adjustment_magnitude" {
  rules = ["aws_appautoscaling_policy/min_adjustment_magnitude"]
}
entry "aws_appautoscaling_policy: step_adjustment" { rules = ["aws_appautoscaling_policy/step_adjustment"] }
entry "aws_autoscaling_policy: min_adjustment_step" { rules = ["aws_autoscaling_policy/min_adjustment_step"] }
entry "aws_batch_compute_environment: ecc_cluster_arn" {
  rules = ["aws_batch_compute_environment/ecc_cluster_arn"]
}
entry "aws_cloudfront_distribution: cache_behavior" { rules = ["aws_cloudfront_distribution/cache_behavior"] }
entry "aws_cognito_user_pool: email_verification_subject" {
  rules = ["aws_cognito_user_pool/verification_message_template.email_subject"]
}
entry "aws_cognito_user_pool: email_verification_message" {
  rules = ["aws_cognito_user_pool/verification_message_template.email_message"]
}
entry "aws_cognito_user_pool: sms_verification_message" {
  rules = ["aws_cognito_user_pool/verification_message_template.sms_message"]
}
entry "aws_dx_lag: number_of_connections" { rules = ["aws_dx_lag/number_of_connections"] }
entry "aws_ecs_service: placement_strategy" { rules = ["aws_ecs_service/placement_strategy"] }
entry "aws_efs_file_system: reference_name" { rules = ["aws_efs_file_system/reference_name"] }
entry "aws_elasticache_cluster: availability_zones" { rules = ["aws_elasticache_cluster/availability_zones"] }
entry "aws_iam_user_login_profile: import" {
  harmless = "Only adopting a profile that is not in the state changed."
}
entry "aws_instance: network_interface_id" { rules = ["aws_instance/network_interface_id"] }
entry "aws_lambda_function: reserved_concurrent_executions" {
  rules = ["aws_lambda_function/reserved_concurrent_executions"]
}
entry "aws_lambda_layer_version: arn" { rules = ["aws_lambda_layer_version/arn"] }
entry "aws_lambda_layer_version: layer_arn" { rules = ["aws_lambda_layer_version/layer_arn"] }
entry "aws_network_acl: subnet_id" { rules = ["aws_network_acl/subnet_id"] }
entry "aws_redshift_cluster: bucket_name" { rules = ["aws_redshift_cluster/bucket_name"] }
entry "aws_redshift_cluster: enable_logging" { rules = ["aws_redshift_cluster/enable_logging"] }
entry "aws_redshift_cluster: s3_key_prefix" { rules = ["aws_redshift_cluster/s3_key_prefix"] }
entry "aws_route_table: import" { harmless = "Only what `terraform import` does changed." }
entry "aws_route53_record: allow_overwrite" { rules = ["aws_route53_record/allow_overwrite"] }
entry "aws_route53_zone: vpc_id" { rules = ["aws_route53_zone/vpc_id"] }
entry "aws_route53_zone: vpc_region" { rules = ["aws_route53_zone/vpc_region"] }
entry "aws_wafregional_byte_match_set: byte_match_tuple" {
  rules = ["aws_wafregional_byte_match_set/byte_match_tuple"]
}
entry "App Mesh in 2.3.0: virtual nodes" {
  rules = [
    "aws_appmesh_virtual_node/spec.backends",
    "aws_appmesh_virtual_node/spec.service_discovery.dns.service_name",
  ]
}
entry "App Mesh in 2.3.0: virtual routers" {
  rules = ["aws_appmesh_virtual_router/spec.service_names", "aws_appmesh_virtual_router/spec.listener"]
}
