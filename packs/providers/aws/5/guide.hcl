entry "Provider Version Configuration" { harmless = "The version constraints are moved for every pack." }
entry "provider: assume_role.duration_seconds" { rules = ["provider/assume_role.duration_seconds"] }
entry "provider: assume_role_with_web_identity.duration_seconds" { harmless = "4.67.0 has no such argument." }
entry "provider: s3_force_path_style" { rules = ["provider/s3_force_path_style"] }
entry "provider: shared_credentials_file" { rules = ["provider/shared_credentials_file"] }
entry "provider: skip_get_ec2_platforms" { rules = ["provider/skip_get_ec2_platforms"] }
entry "Default Tags" { harmless = "The provider accepts more than it did." }
entry "EC2-Classic Retirement" {
  rules = [
    "aws_db_security_group",
    "aws_elasticache_security_group",
    "aws_redshift_security_group",
  ]
}
entry "Macie Classic Retirement" {
  rules = [
    "aws_macie_member_account_association",
    "aws_macie_s3_bucket_association",
  ]
}
entry "aws_acmpca_certificate_authority: status" { rules = ["aws_acmpca_certificate_authority/status"] }
entry "aws_api_gateway_rest_api: minimum_compression_size is a string" { derived = ["aws_api_gateway_rest_api/minimum_compression_size"] }
entry "aws_autoscaling_attachment: alb_target_group_arn" { rules = ["aws_autoscaling_attachment/alb_target_group_arn"] }
entry "aws_autoscaling_group: tags" { rules = ["aws_autoscaling_group/tags"] }
entry "aws_budgets_budget: cost_filters" { rules = ["aws_budgets_budget/cost_filters"] }
entry "aws_ce_anomaly_subscription: threshold" { rules = ["aws_ce_anomaly_subscription/threshold"] }
entry "aws_cloudwatch_event_target: no default for propagate_tags" { rules = ["aws_cloudwatch_event_target/ecs_target.propagate_tags"] }
entry "aws_codebuild_project: auth" {
  rules = [
    "aws_codebuild_project/source.auth",
    "aws_codebuild_project/secondary_sources.auth",
    "aws_codebuild_project/*.auth.resource",
  ]
}
entry "aws_connect_hours_of_operation: hours_of_operation_arn" { rules = ["aws_connect_hours_of_operation/hours_of_operation_arn"] }
entry "aws_connect_queue: quick_connect_ids_associated" { rules = ["aws_connect_queue/quick_connect_ids_associated"] }
entry "aws_connect_routing_profile: queue_configs_associated" { rules = ["aws_connect_routing_profile/queue_configs_associated"] }
entry "aws_db_event_subscription: source_ids" { rules = ["aws_db_instance/id"] }
entry "aws_db_instance: id is no longer the identifier" { rules = ["aws_db_instance/id"] }
entry "aws_db_instance: name" { rules = ["aws_db_instance/name"] }
entry "aws_db_instance: security groups" { rules = ["aws_db_instance/security_group_names"] }
entry "aws_db_instance_role_association: db_instance_identifier" { rules = ["aws_db_instance/id"] }
entry "aws_db_proxy_target: db_instance_identifier" { rules = ["aws_db_instance/id"] }
entry "aws_db_security_group: removed" { rules = ["aws_db_security_group"] }
entry "aws_db_snapshot: db_instance_identifier" { rules = ["aws_db_instance/id"] }
entry "aws_default_vpc: ClassicLink" {
  rules = [
    "aws_default_vpc/enable_classiclink",
    "aws_default_vpc/enable_classiclink_dns_support",
  ]
}
entry "aws_dms_endpoint: ignore_headers_row" { rules = ["aws_dms_endpoint/s3_settings.ignore_headers_row"] }
entry "aws_docdb_cluster: snapshot_identifier replaces" { rules = ["aws_docdb_cluster/snapshot_identifier"] }
entry "aws_dx_gateway_association: vpn_gateway_id" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "aws_ec2_client_vpn_endpoint: status" { rules = ["aws_ec2_client_vpn_endpoint/status"] }
entry "aws_ec2_client_vpn_network_association: security_groups and status" {
  rules = [
    "aws_ec2_client_vpn_network_association/security_groups",
    "aws_ec2_client_vpn_network_association/status",
  ]
}
entry "aws_ecs_cluster: capacity providers" {
  rules = [
    "aws_ecs_cluster/capacity_providers",
    "aws_ecs_cluster/default_capacity_provider_strategy",
  ]
}
entry "aws_eip: standard domain" { harmless = "Only objects in EC2-Classic are affected, and none is left." }
entry "aws_eip: vpc" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "aws_eip_association: standard domain" { harmless = "Only objects in EC2-Classic are affected, and none is left." }
entry "aws_eks_addon: resolve_conflicts" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "aws_elasticache_cluster: security_group_names" { rules = ["aws_elasticache_cluster/security_group_names"] }
entry "aws_elasticache_replication_group: cluster_mode" {
  rules = [
    "aws_elasticache_replication_group/cluster_mode.num_node_groups",
    "aws_elasticache_replication_group/cluster_mode.replicas_per_node_group",
  ]
}
entry "aws_elasticache_replication_group: renamed arguments" {
  rules = [
    "aws_elasticache_replication_group/availability_zones",
    "aws_elasticache_replication_group/number_cache_clusters",
    "aws_elasticache_replication_group/replication_group_description",
  ]
}
entry "aws_elasticache_security_group: removed" { rules = ["aws_elasticache_security_group"] }
entry "aws_flow_log: log_group_name" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "aws_guardduty_organization_configuration: auto_enable" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "aws_kinesis_firehose_delivery_stream: s3_configuration" { rules = ["aws_kinesis_firehose_delivery_stream/s3_configuration"] }
entry "aws_kinesis_firehose_delivery_stream: s3 destination" { rules = ["aws_kinesis_firehose_delivery_stream/destination"] }
entry "aws_kinesis_firehose_delivery_stream: buffering" {
  rules = [
    "aws_kinesis_firehose_delivery_stream/s3_configuration.buffer_size",
    "aws_kinesis_firehose_delivery_stream/s3_configuration.buffer_interval",
    "aws_kinesis_firehose_delivery_stream/extended_s3_configuration.buffer_size",
    "aws_kinesis_firehose_delivery_stream/extended_s3_configuration.buffer_interval",
    "aws_kinesis_firehose_delivery_stream/*.s3_backup_configuration.buffer_size",
    "aws_kinesis_firehose_delivery_stream/*.s3_backup_configuration.buffer_interval",
  ]
}
entry "aws_launch_configuration: ClassicLink" {
  rules = [
    "aws_launch_configuration/vpc_classic_link_id",
    "aws_launch_configuration/vpc_classic_link_security_groups",
  ]
}
entry "aws_launch_template: no defaults in metadata_options" { harmless = "Both were disabled, which is the default of EC2, and an existing template keeps its values." }
entry "aws_lightsail_instance: ipv6_address" { rules = ["aws_lightsail_instance/ipv6_address"] }
entry "aws_macie_member_account_association: removed" { rules = ["aws_macie_member_account_association"] }
entry "aws_macie_s3_bucket_association: removed" { rules = ["aws_macie_s3_bucket_association"] }
entry "aws_medialive_multiplex_program: statemux_settings" { rules = ["aws_medialive_multiplex_program/multiplex_program_settings.video_settings.statemux_settings"] }
entry "aws_msk_cluster: ebs_volume_size" { rules = ["aws_msk_cluster/broker_node_group_info.ebs_volume_size"] }
entry "aws_neptune_cluster: snapshot_identifier replaces" { rules = ["aws_neptune_cluster/snapshot_identifier"] }
entry "aws_networkmanager_core_network: policy_document" { rules = ["aws_networkmanager_core_network/policy_document"] }
entry "aws_opensearch_domain: kibana_endpoint" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "aws_opensearch_domain: no default for engine_version" { rules = ["aws_opensearch_domain/engine_version"] }
entry "aws_rds_cluster: engine is required" { rules = ["aws_rds_cluster/engine"] }
entry "aws_rds_cluster: snapshot_identifier replaces" { rules = ["aws_rds_cluster/snapshot_identifier"] }
entry "aws_rds_cluster_instance: engine is required" { rules = ["aws_rds_cluster_instance/engine"] }
entry "aws_redshift_cluster: cluster_security_groups" { rules = ["aws_redshift_cluster/cluster_security_groups"] }
entry "aws_redshift_security_group: removed" { rules = ["aws_redshift_security_group"] }
entry "aws_route: instance_id" { rules = ["aws_route/instance_id"] }
entry "aws_route_table: route.instance_id" { rules = ["aws_route_table/route.instance_id"] }
entry "aws_s3_object: no default for acl" { harmless = "An object with no ACL is private, and an existing one keeps its ACL." }
entry "aws_s3_object_copy: no default for acl" { harmless = "An object with no ACL is private, and an existing one keeps its ACL." }
entry "aws_secretsmanager_secret: rotation" {
  rules = [
    "aws_secretsmanager_secret/rotation_enabled",
    "aws_secretsmanager_secret/rotation_lambda_arn",
    "aws_secretsmanager_secret/rotation_rules",
  ]
}
entry "aws_security_group: groups outside a VPC" { harmless = "Only objects in EC2-Classic are affected, and none is left." }
entry "aws_security_group_rule: groups outside a VPC" { harmless = "Only objects in EC2-Classic are affected, and none is left." }
entry "aws_servicecatalog_product: provisioning_artifact_parameters replaces" { harmless = "Only a later edit of the block is affected, and its plan shows the replacement." }
entry "aws_ssm_association: instance_id" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "aws_ssm_parameter: overwrite" { harmless = "The argument still works." }
entry "aws_vpc: ClassicLink" {
  rules = [
    "aws_vpc/enable_classiclink",
    "aws_vpc/enable_classiclink_dns_support",
  ]
}
entry "aws_vpc_peering_connection: ClassicLink" {
  rules = [
    "aws_vpc_peering_connection/*.allow_classic_link_to_remote_vpc",
    "aws_vpc_peering_connection/*.allow_vpc_to_remote_classic_link",
  ]
}
entry "aws_vpc_peering_connection_accepter: ClassicLink" {
  rules = [
    "aws_vpc_peering_connection_accepter/*.allow_classic_link_to_remote_vpc",
    "aws_vpc_peering_connection_accepter/*.allow_vpc_to_remote_classic_link",
  ]
}
entry "aws_vpc_peering_connection_options: ClassicLink" {
  rules = [
    "aws_vpc_peering_connection_options/*.allow_classic_link_to_remote_vpc",
    "aws_vpc_peering_connection_options/*.allow_vpc_to_remote_classic_link",
  ]
}
entry "aws_wafv2_web_acl: excluded_rule" { rules = ["aws_wafv2_web_acl/rule.statement.*.excluded_rule"] }
entry "aws_wafv2_web_acl: rule_action_override" { harmless = "The block is new." }
entry "aws_wafv2_web_acl_logging_configuration: redacted_fields" {
  rules = [
    "aws_wafv2_web_acl_logging_configuration/redacted_fields.all_query_arguments",
    "aws_wafv2_web_acl_logging_configuration/redacted_fields.body",
    "aws_wafv2_web_acl_logging_configuration/redacted_fields.single_query_argument",
  ]
}
entry "data.aws_api_gateway_rest_api: minimum_compression_size is a string" { derived = ["data.aws_api_gateway_rest_api/minimum_compression_size"] }
entry "data.aws_connect_hours_of_operation: hours_of_operation_arn" { rules = ["data.aws_connect_hours_of_operation/hours_of_operation_arn"] }
entry "data.aws_db_instance: db_security_groups" { rules = ["data.aws_db_instance/db_security_groups"] }
entry "data.aws_elasticache_cluster: security_group_names" { rules = ["data.aws_elasticache_cluster/security_group_names"] }
entry "data.aws_elasticache_replication_group: renamed attributes" {
  rules = [
    "data.aws_elasticache_replication_group/number_cache_clusters",
    "data.aws_elasticache_replication_group/replication_group_description",
  ]
}
entry "data.aws_iam_policy_document: source_json and override_json" {
  rules = [
    "data.aws_iam_policy_document/source_json",
    "data.aws_iam_policy_document/override_json",
  ]
}
entry "data.aws_iam_policy_document: no empty Sid" { harmless = "The policy means the same." }
entry "data.aws_identitystore_group: filter" { harmless = "5.100.0 has the block again. The pack for aws 6 has the rule." }
entry "data.aws_identitystore_user: filter" { harmless = "5.100.0 has the block again. The pack for aws 6 has the rule." }
entry "data.aws_launch_configuration: ClassicLink" {
  rules = [
    "data.aws_launch_configuration/vpc_classic_link_id",
    "data.aws_launch_configuration/vpc_classic_link_security_groups",
  ]
}
entry "data.aws_opensearch_domain: kibana_endpoint" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "data.aws_quicksight_data_set: tags_all" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "data.aws_redshift_cluster: cluster_security_groups" { rules = ["data.aws_redshift_cluster/cluster_security_groups"] }
entry "data.aws_redshift_service_account: deprecated" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "data.aws_secretsmanager_secret: rotation" {
  rules = [
    "data.aws_secretsmanager_secret/rotation_enabled",
    "data.aws_secretsmanager_secret/rotation_lambda_arn",
    "data.aws_secretsmanager_secret/rotation_rules",
  ]
}
entry "data.aws_service_discovery_service: tags_all" { harmless = "It is only deprecated in aws 5. The pack for aws 6 has the rule." }
entry "data.aws_subnet_ids: removed" { rules = ["data.aws_subnet_ids"] }
entry "data.aws_vpc_peering_connection: ClassicLink" { harmless = "They were keys of the accepter and requester maps, which remain, and were false since EC2-Classic was retired." }
