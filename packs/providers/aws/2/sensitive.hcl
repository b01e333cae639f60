resource "aws_cognito_user_pool_client" {
  manual "client_secret" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "aws_glue_connection" {
  manual "connection_properties" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "aws_iam_access_key" {
  manual "secret" "ses_smtp_password" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "aws_opsworks_application" {
  manual "app_source.ssh_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

resource "aws_opsworks_stack" {
  manual "custom_cookbooks_source.ssh_key" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}

data "aws_kms_ciphertext" {
  manual "plaintext" {
    on   = "read"
    why  = "This is now sensitive, so a root's output that shows it is refused."
    next = "Set sensitive = true on each output of a root that this value reaches."
  }
}
