# Both stay in the schema, but any value other than "" is refused.
data "aws_iam_policy_document" {
  move "source_json" {
    to     = "source_policy_documents"
    value  = [old]
    silent = true
    next   = "Put the document first in source_policy_documents."
  }

  move "override_json" {
    to     = "override_policy_documents"
    value  = [old]
    silent = true
    next   = "Put the document last in override_policy_documents."
  }
}

resource "aws_iam_role" {
  manual "role_last_used" {
    since  = "5.1.0"
    why    = "The attribute is now only on the data source."
    next   = "Read role_last_used from a data \"aws_iam_role\" with this role's name."
    source = "https://github.com/hashicorp/terraform-provider-aws/issues/31656"
  }
}

resource "aws_iam_user_login_profile" {
  note "password" {
    on   = "read"
    why  = "The password is now sensitive."
    next = "Set sensitive = true on each root output that shows it."
  }
}

resource "aws_kms_grant" {
  note "grant_token" {
    on   = "read"
    why  = "The token is now sensitive."
    next = "Set sensitive = true on each root output that shows it."
  }
}

resource "aws_acmpca_certificate_authority" {
  manual "status" {
    why  = "The provider no longer reports the authority's status."
    next = "Read enabled, which is false where the status was DISABLED, or read status from a data \"aws_acmpca_certificate_authority\"."
  }
}

resource "aws_secretsmanager_secret" {
  extract "rotation_lambda_arn" {
    to     = "aws_secretsmanager_secret_rotation"
    exists = old != ""
    set    = { secret_id = self.id }
    import = self.id
    next   = "Move rotation_lambda_arn and rotation_rules to an aws_secretsmanager_secret_rotation, and import it by the secret's ARN."
  }

  # With no function, the rules had no effect.
  extract "rotation_rules" {
    to     = "aws_secretsmanager_secret_rotation"
    into   = "rotation_rules"
    exists = self.rotation_lambda_arn != null && self.rotation_lambda_arn != ""
    set    = { secret_id = self.id }
    import = self.id
    next   = "Move rotation_lambda_arn and rotation_rules to an aws_secretsmanager_secret_rotation, and import it by the secret's ARN."
  }

  manual "rotation_enabled" {
    why  = "Rotation is now a resource of its own."
    next = "Read rotation_enabled from the aws_secretsmanager_secret_rotation resource or data source."
  }
}

data "aws_secretsmanager_secret" {
  manual "rotation_enabled" "rotation_lambda_arn" "rotation_rules" {
    why  = "Rotation is now a data source of its own."
    next = "Read it from a data \"aws_secretsmanager_secret_rotation\" whose secret_id is this secret's id."
  }
}

data "aws_secretsmanager_random_password" {
  manual "random_password" {
    on   = "write"
    why  = "It is now read-only. A value that was set had no effect."
    next = "Remove the argument."
  }
}

resource "aws_wafv2_web_acl" {
  move "rule.statement.*.excluded_rule" {
    to    = "rule.statement.*.rule_action_override"
    value = [for r in old : { name = r.name, action_to_use = { count = {} } }]
    why   = "An excluded rule only counted its matches, which is now an override of its action."
  }
}

resource "aws_wafv2_web_acl_logging_configuration" {
  drop "redacted_fields.all_query_arguments" "redacted_fields.body" "redacted_fields.single_query_argument" {
    why = "WAF cannot redact this field, and the provider never sent it. To hide query arguments, redact query_string."
  }
}
