data "aws_iam_role" {
  move "assume_role_policy_document" { to = "assume_role_policy" }
  move "role_id" { to = "unique_id" }
  move "role_name" { to = "name" }

  safe "name" {
    why = "The data source already needed this or role_name, which moves here."
  }
}

data "aws_kms_secret" {
  manual {
    why  = "aws_kms_secret made an attribute for each secret, and now fails whenever it is read."
    next = "Change the type to aws_kms_secrets, and each read of .NAME to .plaintext[\"NAME\"]."
  }
}

resource "aws_kms_key" {
  safe "key_usage" {
    why = "The new default, \"ENCRYPT_DECRYPT\", was the only value."
  }
}

resource "aws_cognito_user_pool" {
  manual "verification_message_template.email_subject" {
    on   = "write"
    when = self.email_verification_subject != null
    why  = "This sets the same text as email_verification_subject, and the two now conflict."
    next = "Keep the one whose text the pool uses, and delete the other."
  }

  manual "verification_message_template.email_message" {
    on   = "write"
    when = self.email_verification_message != null
    why  = "This sets the same text as email_verification_message, and the two now conflict."
    next = "Keep the one whose text the pool uses, and delete the other."
  }

  manual "verification_message_template.sms_message" {
    on   = "write"
    when = self.sms_verification_message != null
    why  = "This sets the same text as sms_verification_message, and the two now conflict."
    next = "Keep the one whose text the pool uses, and delete the other."
  }
}
