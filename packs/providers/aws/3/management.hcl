resource "aws_cloudwatch_log_group" {
  meaning "arn" {
    back = "${self.arn}:*"
    why  = "The ARN no longer ends in \":*\", which policies need to cover the group's streams."
  }
}

# aws 2 trimmed ":*" from these arguments, so the state has none, and adding one replaces a flow log.
resource "aws_flow_log" {
  convert "log_destination" {
    when  = possibly(self.log_destination_type != "s3") && !calls(old, "trimsuffix") && possibly(endswith(old, ":*"))
    value = trimsuffix(old, ":*")
    why   = "The provider no longer trims \":*\" from a log group's ARN."
  }
}

resource "aws_api_gateway_stage" "aws_apigatewayv2_stage" {
  convert "access_log_settings.destination_arn" {
    when  = !calls(old, "trimsuffix") && possibly(endswith(old, ":*"))
    value = trimsuffix(old, ":*")
    why   = "The provider no longer trims \":*\" from a log group's ARN."
  }
}

resource "aws_ssm_maintenance_window_task" {
  move "logging_info.s3_bucket_name" {
    when = self.task_type == "RUN_COMMAND"
    to   = "task_invocation_parameters.run_command_parameters.output_s3_bucket"
  }

  move "logging_info.s3_bucket_prefix" {
    when = self.task_type == "RUN_COMMAND"
    to   = "task_invocation_parameters.run_command_parameters.output_s3_key_prefix"
  }

  drop "logging_info.s3_region" {
    when = self.task_type == "RUN_COMMAND"
    why  = "Systems Manager finds the bucket's region itself."
  }

  manual "logging_info" {
    on   = "write"
    when = self.task_type != "RUN_COMMAND"
    why  = "Only a RUN_COMMAND task can now send its output to S3."
    next = "Delete the block, and log from the automation, function or state machine itself."
  }

  move "task_parameters" {
    when = self.task_type == "RUN_COMMAND"
    to   = "task_invocation_parameters.run_command_parameters.parameter"
    next = "Put the parameters in the block of task_invocation_parameters that fits task_type."
  }

  move "task_parameters" {
    when = self.task_type == "AUTOMATION"
    to   = "task_invocation_parameters.automation_parameters.parameter"
    next = "Put the parameters in the block of task_invocation_parameters that fits task_type."
  }

  safe "targets" {
    why = "The limit of five is that of the API."
  }
}

resource "aws_ssm_document" {
  safe "attachments_source" {
    why = "The limit of 20 is that of the API."
  }
}

resource "aws_servicecatalog_portfolio" {
  manual "provider_name" {
    on   = "unset"
    why  = "provider_name is now required."
    next = "Set it to the owner that `aws servicecatalog describe-portfolio` shows."
  }
}

resource "aws_codepipeline" {
  manual "stage.action.configuration" {
    on     = "write"
    when   = parent.provider == "GitHub" && !contains(keys(old), "OAuthToken")
    silent = true
    why    = "The provider no longer reads the token of a GitHub action from GITHUB_TOKEN."
    next   = "Set OAuthToken in this map, from a sensitive variable."
  }
}

resource "aws_codepipeline_webhook" {
  safe "filter" {
    why = "The limit of five is that of the API."
  }
}

resource "aws_codebuild_project" {
  safe "secondary_artifacts" "secondary_sources" {
    why = "The limit of twelve is that of the API."
  }
}

resource "aws_codedeploy_app" {
  drop "unique_id" {
    why  = "This was never sent to AWS."
    next = "Read application_id for the id that AWS gave the application."
  }
}
