# Forms that still work in 6.46.0 and have an exact successor.

# `region` now picks the endpoint of most types, so types that had a region of their own rename it.
data "aws_region" {
  move "name" {
    to         = "region"
    exclusive  = true
    deprecated = true
  }
}

resource "aws_cloudformation_stack_set_instance" {
  move "region" {
    to         = "stack_set_instance_region"
    exclusive  = true
    deprecated = true
  }
}

resource "aws_config_aggregate_authorization" {
  move "region" {
    to         = "authorized_aws_region"
    exclusive  = true
    deprecated = true
  }
}

resource "aws_dx_hosted_connection" {
  move "region" {
    to         = "connection_region"
    deprecated = true
  }
}

resource "aws_servicequotas_template" {
  move "region" {
    to         = "aws_region"
    exclusive  = true
    deprecated = true
  }
}

data "aws_servicequotas_templates" {
  move "region" {
    to         = "aws_region"
    exclusive  = true
    deprecated = true
  }
}

resource "aws_ssmincidents_replication_set" {
  move "region" {
    to         = "regions"
    deprecated = true
  }
}

data "aws_ssmincidents_replication_set" {
  move "region" {
    to         = "regions"
    deprecated = true
  }
}

data "aws_vpc_endpoint_service" {
  move "region" {
    to         = "service_region"
    deprecated = true
  }
}

data "aws_vpc_peering_connection" {
  move "region" {
    to         = "requester_region"
    deprecated = true
  }
}

resource "aws_cloudwatch_event_rule" {
  move "is_enabled" {
    to         = "state"
    value      = old ? "ENABLED" : "DISABLED"
    back       = new != "DISABLED"
    exclusive  = true
    deprecated = true
  }
}

data "aws_lambda_function" "aws_lambda_layer_version" {
  move "source_code_hash" {
    to         = "code_sha256"
    deprecated = true
  }
}

resource "aws_s3_bucket_lifecycle_configuration" {
  move "rule.prefix" {
    to         = "rule.filter.prefix"
    when       = parent.filter == null
    deprecated = true
  }
}

resource "aws_rekognition_stream_processor" {
  move "stream_processor_arn" {
    to         = "arn"
    deprecated = true
  }
}

resource "aws_securitylake_subscriber_notification" {
  move "endpoint_id" {
    to         = "subscriber_endpoint"
    deprecated = true
  }
}

resource "aws_redshift_cluster" {
  drop "aqua_configuration_status" {
    deprecated = true
    why        = "Redshift decides by itself whether to use AQUA, and ignores the argument."
    next       = "Write \"auto\" in place of the read."
  }
}

resource "aws_elasticache_replication_group" "aws_elasticache_user" "aws_elasticache_user_group" {
  convert "engine" {
    when       = old != lower(old)
    value      = lower(old)
    deprecated = true
    why        = "An engine in upper case is deprecated. AWS reports it in lower case."
  }
}

provider {
  drop "s3_us_east_1_regional_endpoint" {
    when       = old == "regional"
    deprecated = true
    why        = "The argument is deprecated, and \"regional\" is the default."
  }
}
