entry "Provider version configuration" { harmless = "The upgrade moves the version constraint itself." }
entry "Changes to authentication" { rules = ["provider/profile"] }
entry "New provider arguments" {
  harmless = "The old arguments work throughout aws 4. The pack for aws 5, which removes them, rewrites them."
}
entry "Provider: AWS_METADATA_URL" { harmless = "It is an environment variable, and still works." }
entry "Changes to S3 bucket drift detection" {
  harmless = "A setting that the code states is managed as before."
}
entry "aws_s3_bucket: acceleration_status" { rules = ["aws_s3_bucket/acceleration_status"] }
entry "aws_s3_bucket: acl" { rules = ["aws_s3_bucket/acl"] }
entry "aws_s3_bucket: cors_rule" { rules = ["aws_s3_bucket/cors_rule"] }
entry "aws_s3_bucket: grant" { rules = ["aws_s3_bucket/grant"] }
entry "aws_s3_bucket: lifecycle_rule" { rules = ["aws_s3_bucket/lifecycle_rule"] }
entry "aws_s3_bucket: logging" { rules = ["aws_s3_bucket/logging"] }
entry "aws_s3_bucket: object_lock_configuration" {
  rules = [
    "aws_s3_bucket/object_lock_configuration.object_lock_enabled",
    "aws_s3_bucket/object_lock_configuration.rule",
  ]
}
entry "aws_s3_bucket: policy" { rules = ["aws_s3_bucket/policy"] }
entry "aws_s3_bucket: replication_configuration" { rules = ["aws_s3_bucket/replication_configuration"] }
entry "aws_s3_bucket: request_payer" { rules = ["aws_s3_bucket/request_payer"] }
entry "aws_s3_bucket: server_side_encryption_configuration" {
  rules = ["aws_s3_bucket/server_side_encryption_configuration"]
}
entry "aws_s3_bucket: versioning" { rules = ["aws_s3_bucket/versioning"] }
entry "aws_s3_bucket: website, website_domain and website_endpoint" {
  rules = ["aws_s3_bucket/website", "aws_s3_bucket/website_domain", "aws_s3_bucket/website_endpoint"]
}
entry "aws_default_subnet: full lifecycle" { rules = ["aws_default_subnet"] }
entry "aws_default_vpc: full lifecycle" { rules = ["aws_default_vpc"] }
entry "Plural data sources: no results" {
  harmless = "A search that failed now gives an empty list. One that worked gives the same elements."
}
entry "Plural data sources: sets are lists" {
  derived = [
    "data.aws_cognito_user_pools/arns",
    "data.aws_cognito_user_pools/ids",
    "data.aws_db_event_categories/event_categories",
    "data.aws_ebs_volumes/ids",
    "data.aws_ec2_coip_pools/pool_ids",
    "data.aws_ec2_local_gateway_route_tables/ids",
    "data.aws_ec2_local_gateway_virtual_interface_groups/ids",
    "data.aws_ec2_local_gateway_virtual_interface_groups/local_gateway_virtual_interface_ids",
    "data.aws_ec2_local_gateways/ids",
    "data.aws_ec2_transit_gateway_route_tables/ids",
    "data.aws_efs_access_points/arns",
    "data.aws_efs_access_points/ids",
    "data.aws_emr_release_labels/release_labels",
    "data.aws_network_acls/ids",
    "data.aws_network_interfaces/ids",
    "data.aws_route_tables/ids",
    "data.aws_ssoadmin_instances/arns",
    "data.aws_ssoadmin_instances/identity_store_ids",
    "data.aws_vpc_peering_connections/ids",
    "data.aws_vpcs/ids",
  ]
}
entry "aws_customer_gateway: empty string" { harmless = "AWS already refused an empty ip_address." }
entry "aws_cloudwatch_event_target: empty string" {
  rules = ["aws_cloudwatch_event_target/ecs_target.launch_type"]
}
entry "aws_default_network_acl: empty string" {
  rules = [
    "aws_default_network_acl/egress.cidr_block",
    "aws_default_network_acl/egress.ipv6_cidr_block",
    "aws_default_network_acl/ingress.cidr_block",
    "aws_default_network_acl/ingress.ipv6_cidr_block",
  ]
}
entry "aws_default_route_table: empty string" {
  rules = ["aws_default_route_table/route.cidr_block", "aws_default_route_table/route.ipv6_cidr_block"]
}
entry "aws_default_vpc: empty string" { rules = ["aws_default_vpc/ipv6_cidr_block"] }
entry "aws_efs_mount_target: empty string" { rules = ["aws_efs_mount_target/ip_address"] }
entry "aws_elasticsearch_domain: empty string" {
  rules = ["aws_elasticsearch_domain/ebs_options.volume_type"]
}
entry "aws_instance: empty string" { rules = ["aws_instance/private_ip"] }
entry "aws_network_acl: empty string" {
  rules = [
    "aws_network_acl/egress.cidr_block",
    "aws_network_acl/egress.ipv6_cidr_block",
    "aws_network_acl/ingress.cidr_block",
    "aws_network_acl/ingress.ipv6_cidr_block",
  ]
}
entry "aws_route: empty string" {
  rules = ["aws_route/destination_cidr_block", "aws_route/destination_ipv6_cidr_block"]
}
entry "aws_route_table: empty string" {
  rules = ["aws_route_table/route.cidr_block", "aws_route_table/route.ipv6_cidr_block"]
}
entry "aws_vpc: empty string" { rules = ["aws_vpc/ipv6_cidr_block"] }
entry "aws_vpc_ipv6_cidr_block_association: empty string" {
  rules = ["aws_vpc_ipv6_cidr_block_association/ipv6_cidr_block"]
}
entry "aws_route: exactly one destination" { rules = ["aws_route/destination_prefix_list_id"] }
entry "data.aws_cloudwatch_log_group: arn" { rules = ["data.aws_cloudwatch_log_group/arn"] }
entry "data.aws_subnet_ids" {
  harmless = "It works throughout aws 4. The pack for aws 5, which removes it, rewrites it."
}
entry "data.aws_s3_bucket_object" { rules = ["data.aws_s3_bucket_object"] }
entry "data.aws_s3_bucket_objects" { rules = ["data.aws_s3_bucket_objects"] }
entry "aws_batch_compute_environment: compute_resources" {
  rules = ["aws_batch_compute_environment/compute_resources"]
}
entry "aws_cloudwatch_event_target: launch_type has no default" {
  rules = ["aws_cloudwatch_event_target/ecs_target.launch_type"]
}
entry "aws_elasticache_cluster: engine or replication_group_id" {
  harmless = "A cluster with neither could not be created."
}
entry "aws_elasticache_global_replication_group: actual_engine_version" {
  rules = ["aws_elasticache_global_replication_group/actual_engine_version"]
}
entry "aws_fsx_ontap_storage_virtual_machine: misspelt argument" {
  rules = ["aws_fsx_ontap_storage_virtual_machine/active_directory_configuration.self_managed_active_directory_configuration.organizational_unit_distinguidshed_name"]
}
entry "aws_lb_target_group: stickiness" { rules = ["aws_lb_target_group/stickiness.type"] }
entry "aws_s3_bucket_object" { rules = ["aws_s3_bucket_object"] }
entry "EC2-Classic support" { harmless = "A notice of what aws 5 removes." }
entry "Macie Classic support" { harmless = "A notice of what aws 5 removes." }
