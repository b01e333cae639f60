resource "aws_iam_user_login_profile" {
  # Not a `pin`: a change replaces the profile, and AWS clears the flag at the user's first reset.
  note "password_reset_required" {
    on  = "unset"
    why = "A new profile no longer makes its user reset the password, unless this is true."
  }
}

resource "aws_cognito_user_pool" {
  safe "account_recovery_setting.recovery_mechanism" {
    why = "The limit of two is that of the API."
  }
}

resource "aws_cognito_user_pool_client" {
  safe "id" {
    why = "An id in the code was already refused."
  }
}

data "aws_identitystore_group" "aws_identitystore_user" {
  safe "filter" {
    why = "The API already took one filter alone."
  }
}

resource "aws_secretsmanager_secret_rotation" {
  drop "tags" {
    why = "A rotation has no tags, so these were never sent. Tags belong on the secret."
  }
}

data "aws_acmpca_certificate_authority" {
  drop "revocation_configuration" {
    why = "This never chose the authority, and can now only be read."
  }
}
