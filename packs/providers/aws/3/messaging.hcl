resource "aws_ses_receipt_rule" {
  safe "enabled" "scan_enabled" "lambda_action.invocation_type" {
    why = "The new default is the value that an unset argument already got."
  }
}

resource "aws_sns_platform_application" {
  manual "platform_credential" "platform_principal" {
    on   = "read"
    why  = "This was a hash. It is now the secret itself, and sensitive."
    next = "If the hash is what you need, read it through sha256(). Set sensitive = true on each output of a root that it reaches."
  }
}

data "aws_mq_broker" {
  drop "logs" {
    why = "This never chose the broker, and can now only be read."
  }
}
