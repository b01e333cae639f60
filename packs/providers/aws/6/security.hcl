resource "aws_guardduty_organization_configuration" {
  move "auto_enable" {
    to        = "auto_enable_organization_members"
    value     = old ? "NEW" : "NONE"
    back      = new != "NONE"
    exclusive = true
    why       = "auto_enable covered the accounts that join, which is now \"NEW\"."
  }
}

data "aws_identitystore_group" {
  move "filter" {
    to   = "alternate_identifier.unique_attribute"
    when = self.group_id == null
    next = "Find the group either by group_id or by alternate_identifier.unique_attribute, which takes the filter's arguments."
  }
}

data "aws_identitystore_user" {
  move "filter" {
    to   = "alternate_identifier.unique_attribute"
    when = self.user_id == null
    next = "Find the user either by user_id or by alternate_identifier.unique_attribute, which takes the filter's arguments."
  }
}

resource "aws_ssoadmin_account_assignment" {
  pin "target_type" {
    value  = "AWS_ACCOUNT"
    since  = "6.22.0"
    why    = "The argument is now required, and has no other value."
    source = "https://github.com/hashicorp/terraform-provider-aws/issues/45092"
  }
}

data "aws_ssoadmin_application" {
  safe "portal_options" {
    why = "It was always a result, and reads the same."
  }
}

data "aws_ssoadmin_application_assignments" {
  safe "application_assignments" {
    why = "It was always a result, and reads the same."
  }
}

data "aws_ssoadmin_application_providers" {
  safe "application_providers" {
    why = "It was always a result, and reads the same."
  }
}

resource "aws_cognito_user_in_group" {
  meaning "id" {
    why  = "The id was random, and is now USER_POOL_ID,GROUP_NAME,USERNAME."
    next = "Check what uses the id: it changes once, so a trigger on it fires."
  }
}

resource "aws_macie2_classification_export_configuration" {
  safe "s3_destination" {
    why = "The provider already refused a configuration without it."
  }
}

resource "aws_wafv2_web_acl" {
  pin "rule.statement.managed_rule_group_statement.managed_rule_group_configs.aws_managed_rules_bot_control_rule_set.enable_machine_learning" {
    value = true
    why   = "The default is now false."
  }
}

resource "aws_auditmanager_assessment" {
  safe "roles.role_arn" "roles.role_type" {
    why = "Each role always needed both."
  }
}

data "aws_auditmanager_control" {
  manual "control_mapping_sources" {
    on   = "write"
    why  = "It is now read-only. It never narrowed the search."
    next = "Remove the block."
  }
}

data "aws_auditmanager_framework" {
  manual "control_sets" {
    on   = "write"
    why  = "It is now read-only. It never narrowed the search."
    next = "Remove the block."
  }
}
