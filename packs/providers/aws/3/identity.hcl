resource "aws_iam_instance_profile" {
  # A profile holds one role at most.
  move "roles" {
    to        = "role"
    value     = one(old)
    back      = toset([new])
    exclusive = true
  }

  safe "role" {
    why = "A profile already needed this or roles, which moves here."
  }
}

resource "aws_iam_access_key" {
  manual "ses_smtp_password" {
    on   = "read"
    why  = "SES no longer takes this password. Its successor has another value, for the provider's region alone."
    next = "Read ses_smtp_password_v4. If that is empty, the key predates it and has to be replaced."
  }

  note "status" {
    on  = "unset"
    why = "Unset, status is now \"Active\", so the plan turns a key that was deactivated by hand back on."
  }
}

resource "aws_iam_server_certificate" {
  drop "arn" {
    why = "AWS chooses the ARN, and the provider no longer takes one."
  }
}

resource "aws_cognito_user_pool" {
  # A new password_policy block would turn off each requirement that AWS sets by default.
  move "admin_create_user_config.unused_account_validity_days" {
    when      = self.password_policy != null
    to        = "password_policy.temporary_password_validity_days"
    exclusive = true
    next      = "Add a password_policy block with the pool's present rules, from `terraform state show`, and put this number in its temporary_password_validity_days."
  }
}

resource "aws_cloudhsm_v2_hsm" {
  drop "timeouts.update" {
    why = "The resource is never updated in place."
  }
}

data "aws_kms_secrets" {
  note "plaintext" {
    on  = "read"
    why = "This is now sensitive: a root's output that shows it needs sensitive = true, and for_each refuses it."
  }
}
