# The guide does not list these, but the new provider refuses an empty string for each.
resource "aws_api_gateway_method_settings" {
  convert "settings.logging_level" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_cloudformation_stack" {
  convert "on_failure" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_cloudwatch_metric_alarm" {
  convert "unit" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_cognito_user_pool_client" {
  convert "default_redirect_uri" "prevent_user_existence_errors" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_db_event_subscription" {
  convert "source_type" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_elasticache_replication_group" {
  convert "engine_version" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_launch_template" {
  convert "credit_specification.cpu_credits" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_route53_health_check" {
  convert "ip_address" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_subnet" {
  convert "ipv6_cidr_block" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}
