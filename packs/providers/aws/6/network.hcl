resource "aws_eip" {
  # With false the provider asked for no domain, and EC2 chose the VPC all the same.
  move "vpc" {
    to        = "domain"
    value     = old ? "vpc" : null
    back      = new == "vpc"
    exclusive = true
  }
}

resource "aws_flow_log" {
  move "log_group_name" {
    to        = "log_destination"
    value     = owner(old, "aws_cloudwatch_log_group.name", "aws_cloudwatch_log_group.id", "data.aws_cloudwatch_log_group.name").arn
    exclusive = true
    why       = "A flow log now names its log group by ARN."
    next      = "Set log_destination to the ARN of the same log group. A data \"aws_cloudwatch_log_group\" finds it by name."
  }
}

resource "aws_dx_gateway_association" {
  move "vpn_gateway_id" {
    to        = "associated_gateway_id"
    exclusive = true
  }
}

resource "aws_lb_listener" "aws_alb_listener" {
  drop "mutual_authentication.advertise_trust_store_ca_names" "mutual_authentication.ignore_client_certificate_expiry" "mutual_authentication.trust_store_arn" {
    when = parent.mode != "verify"
    why  = "It has an effect only where mode is \"verify\", and is now refused in other modes."
    next = "Make it null unless mode is \"verify\"."
  }

  manual "mutual_authentication.trust_store_arn" {
    on   = "unset"
    when = parent.mode == "verify"
    why  = "It is now required where mode is \"verify\"."
    next = "Set trust_store_arn to the store that clients are verified against."
  }
}

resource "aws_networkmanager_core_network" {
  move "base_policy_region" {
    to        = "base_policy_regions"
    value     = [old]
    exclusive = true
  }
}

data "aws_vpc_peering_connection" {
  manual "region" "peer_region" {
    on   = "write"
    why  = "It is now read-only. It never narrowed the search."
    next = "Remove the argument."
  }
}

data "aws_globalaccelerator_accelerator" {
  manual "id" {
    on   = "write"
    why  = "It is now read-only."
    next = "Find the accelerator by arn or name."
  }
}

data "aws_route53_zone" {
  safe "vpc_id" {
    why = "The provider never filled it in."
  }
}

data "aws_service_discovery_service" {
  drop "tags_all" {
    why  = "A data source has no default tags, so it has no tags_all."
    next = "Read tags."
  }
}

resource "aws_cloudfront_key_value_store" {
  meaning "id" {
    back = self.name
    why  = "The id is now the one that CloudFront gives the store, and no longer its name."
  }
}

resource "aws_cloudfront_response_headers_policy" {
  manual "etag" {
    on   = "write"
    why  = "It is now read-only. A value that was set had no effect."
    next = "Remove the argument."
  }
}
