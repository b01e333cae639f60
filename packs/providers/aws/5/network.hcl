resource "aws_route" {
  move "instance_id" {
    to        = "network_interface_id"
    value     = owner(old, "aws_instance.id", "aws_spot_instance_request.spot_instance_id").primary_network_interface_id
    back      = self.instance_id
    exclusive = true
    why       = "A route now names the instance's network interface."
    next      = "Set network_interface_id to the interface that carries this route, such as the instance's primary_network_interface_id."
  }
}

resource "aws_route_table" {
  move "route.instance_id" {
    to        = "route.network_interface_id"
    value     = owner(old, "aws_instance.id", "aws_spot_instance_request.spot_instance_id").primary_network_interface_id
    exclusive = true
    why       = "A route now names the instance's network interface."
    next      = "Set network_interface_id to the interface that carries this route, such as the instance's primary_network_interface_id."
  }
}

data "aws_subnet_ids" {
  retype "aws_subnets" {
    why = "aws_subnets takes its place. Where nothing matches, it gives an empty list and no error."

    move "vpc_id" {
      to    = "filter"
      value = [{ name = "vpc-id", values = [old] }]
      back  = one([for f in new : one(f.values) if f.name == "vpc-id"])
    }

    meaning "id" {
      back = one([for f in self.filter : one(f.values) if f.name == "vpc-id"])
      why  = "The id was that of the VPC, and is now the region."
    }
  }
}

resource "aws_eip_association" {
  manual "instance_id" {
    on     = "write"
    when   = old != null && self.network_interface_id != null
    why    = "An association now takes either instance_id or network_interface_id."
    next   = "Remove instance_id, which the provider reads back, and put the instance in depends_on."
    source = "https://github.com/hashicorp/terraform-provider-aws/blob/v6.0.0/internal/service/ec2/ec2_eip_association.go"
  }
}

resource "aws_vpc_security_group_egress_rule" "aws_vpc_security_group_ingress_rule" {
  manual "security_group_id" {
    on    = "unset"
    since = "5.6.0"
    why   = "The argument is now required."
    next  = "Set security_group_id to the group that holds this rule."
  }
}

data "aws_ec2_coip_pools" "aws_ec2_local_gateway_virtual_interface_groups" "aws_eips" {
  safe "tags" {
    why = "It only narrows the search, and the provider never filled it in."
  }
}

data "aws_vpc_ipam_pools" {
  manual "ipam_pools.ipam_pool_id" {
    why  = "The attribute was always empty, and is gone."
    next = "Read the pool's id."
  }
}

resource "aws_ec2_client_vpn_endpoint" {
  manual "status" {
    why  = "The provider no longer reports the endpoint's status."
    next = "Remove the read. To wait for the endpoint, refer to its id."
  }
}

resource "aws_ec2_client_vpn_network_association" {
  manual "security_groups" {
    why  = "Security groups now belong to the endpoint."
    next = "Move the groups to security_group_ids of the aws_ec2_client_vpn_endpoint, and set its vpc_id."
  }

  manual "status" {
    why  = "The provider no longer reports the association's status."
    next = "Remove the read. To wait for the association, refer to its id."
  }
}

resource "aws_lb" "aws_alb" {
  manual "subnets" {
    on     = "write"
    when   = old != null && length(self.subnet_mapping[*]) > 0
    since  = "5.32.0"
    why    = "A load balancer now takes either subnets or subnet_mapping blocks."
    next   = "Keep the one that lists the balancer's subnets, and remove the other."
    source = "https://github.com/hashicorp/terraform-provider-aws/issues/33205"
  }
}

resource "aws_lb_listener" "aws_alb_listener" {
  drop "timeouts.read" {
    why = "A listener has no read timeout any more."
  }
}

resource "aws_networkmanager_core_network" {
  extract "policy_document" {
    to     = "aws_networkmanager_core_network_policy_attachment"
    set    = { core_network_id = self.id }
    import = self.id
  }
}

resource "aws_vpclattice_listener_rule" {
  manual "match.http_match" {
    on   = "unset"
    why  = "The block is now required."
    next = "Add an http_match block with the method, headers or path that the rule matches."
  }
}

data "aws_route53_zone" {
  manual "resource_record_set_count" {
    on   = "write"
    why  = "It is now read-only. It never narrowed the search."
    next = "Remove the argument."
  }
}

resource "aws_api_gateway_account" {
  safe "id" {
    why = "The provider always computed it."
  }
}

resource "aws_api_gateway_stage" {
  pin "canary_settings.deployment_id" {
    value  = self.deployment_id
    since  = "5.75.0"
    why    = "A canary now names its deployment. It used to run that of the stage."
    source = "https://github.com/hashicorp/terraform-provider-aws/issues/39929"
  }
}
