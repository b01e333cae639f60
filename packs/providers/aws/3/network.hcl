resource "aws_lb_listener_rule" "aws_alb_listener_rule" {
  # `field` took these two values alone. Choosing in `value` also serves one that is a variable.
  move "condition.values" {
    to    = "condition.host_header.values"
    value = parent.field == "host-header" ? old : null
  }

  move "condition.values" {
    to    = "condition.path_pattern.values"
    value = parent.field == "path-pattern" ? old : null
  }

  drop "condition.field" {
    why = "The block that holds the values, host_header or path_pattern, now says what they match."
  }

  safe "condition.host_header.values" "condition.path_pattern.values" {
    why = "AWS already refused a condition with no values."
  }

  safe "action.*.scope" "action.*.session_cookie_name" "action.*.session_timeout" {
    why = "The new default is the one that AWS gave it."
  }
}

resource "aws_route" {
  safe "destination_prefix_list_id" "egress_only_gateway_id" "gateway_id" "nat_gateway_id" {
    why = "A route has one destination and one target, which its code states."
  }
}

resource "aws_subnet" {
  safe "ipv6_cidr_block" {
    why = "AWS gives a subnet no IPv6 range unless one is asked for."
  }
}

resource "aws_default_security_group" {
  drop "timeouts" {
    why = "The group is adopted and never deleted, so the resource waits for nothing."
  }
}

resource "aws_dx_gateway_association" "aws_dx_gateway_association_proposal" {
  move "vpn_gateway_id" {
    to        = "associated_gateway_id"
    exclusive = true
  }
}

resource "aws_dx_gateway_association_proposal" {
  safe "associated_gateway_id" {
    why = "A proposal already needed this or vpn_gateway_id, which moves here."
  }
}

resource "aws_dx_hosted_private_virtual_interface" "aws_dx_hosted_transit_virtual_interface" {
  drop "timeouts.update" {
    why = "The resource is never updated in place."
  }
}

resource "aws_cloudfront_distribution" {
  manual "active_trusted_signers" {
    on   = "read"
    why  = "This flat map of strings is now trusted_signers, a list of one object."
    next = "Read trusted_signers[0].enabled, which is a bool, or trusted_signers[0].items."
  }

  pin "default_cache_behavior.default_ttl" "ordered_cache_behavior.default_ttl" {
    value = 86400
    why   = "default_ttl no longer defaults to a day."
  }

  pin "default_cache_behavior.max_ttl" "ordered_cache_behavior.max_ttl" {
    value = 31536000
    why   = "max_ttl no longer defaults to a year."
  }
}

resource "aws_api_gateway_method_settings" {
  note "settings.throttling_burst_limit" "settings.throttling_rate_limit" {
    on  = "unset"
    why = "Unset, this is now -1, so the method falls back to the account's limit. To keep the limit that the plan shows, state it."
  }
}

resource "aws_appmesh_virtual_node" {
  safe "spec.backend.virtual_service" {
    why = "AWS already refused a backend with no service."
  }
}

data "aws_availability_zones" {
  move "blacklisted_names" {
    to        = "exclude_names"
    exclusive = true
  }

  move "blacklisted_zone_ids" {
    to        = "exclude_zone_ids"
    exclusive = true
  }

  drop "group_names" {
    why = "This never chose the zones, and can now only be read."
  }
}

resource "aws_route" {
  convert "gateway_id" "nat_gateway_id" "instance_id" "network_interface_id" "transit_gateway_id" "vpc_peering_connection_id" "egress_only_gateway_id" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string now counts as a target, and a route has only one."
    next  = "Pass null in place of the empty string."
  }
}
