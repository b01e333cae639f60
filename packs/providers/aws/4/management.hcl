resource "aws_cloudwatch_event_target" {
  pin "ecs_target.launch_type" {
    value = "EC2"
    why   = "launch_type no longer defaults to \"EC2\"."
  }

  # Not a `convert`: once the argument is gone, the pin above would take it for the old default.
  manual "ecs_target.launch_type" {
    on   = "write"
    when = old == ""
    why  = "An empty string no longer stands for no launch type."
    next = "Delete the argument, or pass null."
  }
}

data "aws_cloudwatch_log_group" {
  meaning "arn" {
    back = "${self.arn}:*"
    why  = "The ARN no longer ends in \":*\", which policies need to cover the group's streams."
  }
}

data "aws_default_tags" {
  drop "tags" {
    why = "The tags come from the provider's default_tags, and can now only be read."
  }
}

resource "aws_connect_contact_flow" "aws_connect_hours_of_operation" {
  drop "timeouts" {
    why = "The resource waits for nothing, and no longer takes timeouts."
  }
}
