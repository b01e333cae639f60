# The guide does not list these, but the new provider refuses an empty string for each.
resource "aws_ecs_service" {
  convert "propagate_tags" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_redshift_cluster" {
  convert "owner_account" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_ssm_association" {
  convert "association_name" "automation_target_parameter_name" "document_version" "schedule_expression" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}
