resource "aws_network_acl" "aws_default_network_acl" {
  convert "egress.cidr_block" "egress.ipv6_cidr_block" "ingress.cidr_block" "ingress.ipv6_cidr_block" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_route_table" "aws_default_route_table" {
  convert "route.cidr_block" "route.ipv6_cidr_block" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_route" {
  convert "destination_cidr_block" "destination_ipv6_cidr_block" "destination_prefix_list_id" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_vpc" "aws_default_vpc" "aws_vpc_ipv6_cidr_block_association" {
  convert "ipv6_cidr_block" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_default_vpc" {
  note {
    why = "Settings that were left as they were found now have defaults: enable_dns_hostnames is true, and assign_generated_ipv6_cidr_block is false. If the plan changes one, state its old value."
  }

  safe "assign_generated_ipv6_cidr_block" "enable_dns_hostnames" {
    why = "The new default is the value that AWS gives a default VPC."
  }

  drop "ipv4_ipam_pool_id" "ipv4_netmask_length" {
    why = "AWS chooses the IPv4 range of a default VPC, so this had no effect."
  }
}

resource "aws_default_subnet" {
  note {
    why = "Settings that were left as they were found now have defaults: map_public_ip_on_launch is true, and assign_ipv6_address_on_creation is false. If the plan changes one, state its old value."
  }

  safe "assign_ipv6_address_on_creation" "map_public_ip_on_launch" {
    why = "The new default is the value that AWS gives a default subnet."
  }

  drop "outpost_arn" {
    why = "A default subnet is never on an Outpost, so this had no effect."
  }
}

resource "aws_default_vpc_dhcp_options" {
  drop "netbios_node_type" {
    why = "The default DHCP options cannot be changed, so this had no effect."
  }

  manual "netbios_name_servers" {
    why  = "This is now a read-only string. It was a list that could be set."
    next = "Delete the argument, or put the servers in an aws_vpc_dhcp_options. Read the list from data.aws_vpc_dhcp_options."
  }
}

resource "aws_vpn_connection" {
  manual "customer_gateway_configuration" {
    on   = "read"
    why  = "This holds the pre-shared keys and is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "aws_route53_record" {
  safe "alias" "failover_routing_policy" "geolocation_routing_policy" "latency_routing_policy" "weighted_routing_policy" {
    why = "A second block already failed to apply."
  }
}

resource "aws_lb_target_group" "aws_alb_target_group" {
  convert "stickiness.type" {
    when  = old == "lb_cookie" && self.protocol == "TCP" && parent.enabled == false
    value = "source_ip"
    why   = "A TCP target group no longer takes lb_cookie, even with stickiness off."
    next  = "Use the type \"source_ip\" where the protocol is TCP."
  }
}

data "aws_globalaccelerator_accelerator" {
  drop "tags" {
    why = "Tags never chose the accelerator, and can now only be read."
  }
}
