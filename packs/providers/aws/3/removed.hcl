# aws 2 already refuses these as [REMOVED], though its schema still lists them. The pack for aws 2
# rewrites them. Only a read of one can be left in code that is valid there.
resource "aws_instance" "aws_spot_instance_request" {
  move "network_interface_id" { to = "primary_network_interface_id" }
}

resource "aws_batch_compute_environment" {
  move "ecc_cluster_arn" { to = "ecs_cluster_arn" }
}

data "aws_iam_role" {
  move "assume_role_policy_document" { to = "assume_role_policy" }
  move "role_id" { to = "unique_id" }
  move "role_name" { to = "name" }
}

resource "aws_api_gateway_api_key" {
  safe "stage_key" { why = "aws 2 already refuses it." }
}

resource "aws_api_gateway_integration" "aws_api_gateway_method" {
  safe "request_parameters_in_json" { why = "aws 2 already refuses it." }
}

resource "aws_api_gateway_integration_response" "aws_api_gateway_method_response" {
  safe "response_parameters_in_json" { why = "aws 2 already refuses it." }
}

resource "aws_appautoscaling_policy" {
  safe "adjustment_type" "cooldown" "metric_aggregation_type" "min_adjustment_magnitude" "step_adjustment" { why = "aws 2 already refuses it." }
}

resource "aws_appmesh_virtual_node" {
  safe "spec.backends" "spec.service_discovery.dns.service_name" { why = "aws 2 already refuses it." }
}

resource "aws_appmesh_virtual_router" {
  safe "spec.service_names" { why = "aws 2 already refuses it." }
}

resource "aws_autoscaling_policy" {
  safe "min_adjustment_step" { why = "aws 2 already refuses it." }
}

resource "aws_cloudfront_distribution" {
  safe "cache_behavior" { why = "aws 2 already refuses it." }
}

resource "aws_dx_lag" {
  safe "number_of_connections" { why = "aws 2 already refuses it." }
}

resource "aws_ecs_service" {
  safe "placement_strategy" { why = "aws 2 already refuses it." }
}

resource "aws_efs_file_system" {
  safe "reference_name" { why = "aws 2 already refuses it." }
}

resource "aws_elasticache_cluster" {
  safe "availability_zones" { why = "aws 2 already refuses it." }
}

resource "aws_network_acl" {
  safe "subnet_id" { why = "aws 2 already refuses it." }
}

resource "aws_redshift_cluster" {
  safe "bucket_name" "enable_logging" "s3_key_prefix" { why = "aws 2 already refuses it." }
}

resource "aws_route53_zone" {
  safe "vpc_id" "vpc_region" { why = "aws 2 already refuses it." }
}

resource "aws_wafregional_byte_match_set" {
  safe "byte_match_tuple" { why = "aws 2 already refuses it." }
}

data "aws_region" {
  safe "current" { why = "aws 2 already refuses it." }
}
