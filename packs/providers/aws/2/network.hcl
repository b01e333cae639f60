resource "aws_network_acl" {
  move "subnet_id" {
    to        = "subnet_ids"
    value     = [old]
    back      = one(new)
    exclusive = true
  }
}

resource "aws_route53_zone" {
  # An empty id stood for a public zone.
  move "vpc_id" {
    to    = "vpc"
    value = old == "" ? [] : [{ vpc_id = old, vpc_region = self.vpc_region }]
    back  = one(new[*].vpc_id)
  }

  drop "vpc_region" {
    why  = "The region goes into the vpc block with vpc_id, and has no effect without it."
    next = "Read vpc_region from the zone's vpc blocks."
  }
}

data "aws_route53_zone" {
  drop "caller_reference" "comment" {
    why = "This never chose the zone, and can now only be read."
  }
}

resource "aws_route53_record" {
  pin "allow_overwrite" {
    value = true
    why   = "Creating a record no longer overwrites one that exists, unless this is true."
  }

  safe "failover" "weight" { why = "aws 1 already refuses it." }
}

resource "aws_cloudfront_distribution" {
  move "cache_behavior" {
    when = length(old) == 1
    to   = "ordered_cache_behavior"
  }

  manual "cache_behavior" {
    on     = "write"
    when   = length(old) != 1
    silent = true
    why    = "ordered_cache_behavior replaces it. The old blocks had no order, so the code does not say which comes first."
    next   = "Rename the blocks to ordered_cache_behavior, in the order that `aws cloudfront get-distribution-config` shows. The first that matches a path wins."
  }
}

resource "aws_dx_lag" {
  manual "number_of_connections" {
    why  = "A LAG no longer creates connections of its own."
    next = "Delete the argument. Give each connection of the LAG an aws_dx_connection, imported by its id, and an aws_dx_connection_association."
  }
}

resource "aws_vpn_connection" {
  drop "customer_gateway_configuration" "routes" "vgw_telemetry" {
    why = "AWS reports this value, and the provider no longer takes one."
  }
}

resource "aws_wafregional_byte_match_set" {
  move "byte_match_tuple" { to = "byte_match_tuples" }
}

resource "aws_api_gateway_api_key" {
  manual "stage_key" {
    why  = "A key now reaches a stage only through a usage plan."
    next = "Delete the block. List the stage in the api_stages of an aws_api_gateway_usage_plan, and add the key to it with an aws_api_gateway_usage_plan_key."
  }
}

resource "aws_api_gateway_integration" "aws_api_gateway_method" {
  move "request_parameters_in_json" {
    to        = "request_parameters"
    value     = jsondecode(old)
    back      = jsonencode(new)
    exclusive = true
  }
}

resource "aws_api_gateway_integration_response" "aws_api_gateway_method_response" {
  move "response_parameters_in_json" {
    to        = "response_parameters"
    value     = jsondecode(old)
    back      = jsonencode(new)
    exclusive = true
  }
}
