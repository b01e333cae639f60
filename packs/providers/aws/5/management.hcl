resource "aws_budgets_budget" {
  move "cost_filters" {
    to    = "cost_filter"
    value = [for name, value in old : { name = name, values = [value] }]
    back  = { for f in new : f.name => join(",", f.values) }
    why   = "Each filter is now a cost_filter block."
  }
}

resource "aws_ce_anomaly_subscription" {
  move "threshold" {
    to = "threshold_expression"
    value = {
      dimension = {
        key           = "ANOMALY_TOTAL_IMPACT_ABSOLUTE"
        match_options = ["GREATER_THAN_OR_EQUAL"]
        values        = [tostring(old)]
      }
    }
    why    = "The threshold, an amount of money, is now an expression."
    source = "https://docs.aws.amazon.com/aws-cost-management/latest/APIReference/API_AnomalySubscription.html"
  }
}

resource "aws_cloudtrail" {
  meaning "id" {
    back   = self.name
    since  = "5.25.0"
    why    = "The id is now the trail's ARN, and no longer its name."
    source = "https://github.com/hashicorp/terraform-provider-aws/releases/tag/v5.25.0"
  }
}

resource "aws_cloudwatch_event_target" {
  pin "ecs_target.propagate_tags" {
    value = "TASK_DEFINITION"
    why   = "Tasks no longer get the tags of their definition by default."
  }
}

resource "aws_appconfig_environment" {
  safe "id" "tags_all" {
    why = "The provider always computed it."
  }
}

resource "aws_grafana_workspace_api_key" {
  note "key" {
    on    = "read"
    since = "5.26.0"
    why   = "The key is now sensitive."
    next  = "Set sensitive = true on each root output that shows it."
  }
}

# 5.0.0 removed auth. It is back in 5.100.0, where it needs the ARN of a credential.
resource "aws_codebuild_project" {
  drop "source.auth" "secondary_sources.auth" {
    when = old.resource == null
    why  = "An auth block that names no credential has no effect: the project uses the account's aws_codebuild_source_credential."
    next = "Set resource to the ARN of a credential, or remove the block."
  }

  manual "*.auth.resource" {
    on   = "write"
    when = !startswith(old, "arn:")
    why  = "It must now be the ARN of a credential."
    next = "Store the token in an aws_codebuild_source_credential, and remove the auth block."
  }
}

resource "aws_codepipeline" {
  safe "artifact_store.region" {
    why = "A pipeline with one store never had a region here, and one with several must set it."
  }
}
