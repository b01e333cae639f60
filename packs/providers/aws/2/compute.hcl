resource "aws_instance" "aws_spot_instance_request" {
  move "network_interface_id" { to = "primary_network_interface_id" }

  safe "block_device" { why = "aws 1 already refuses it." }
}

data "aws_instance" {
  safe "ephemeral_block_device" { why = "aws 1 already refuses to set it." }
}

data "aws_ami" "aws_ami_ids" {
  # Owners that a filter already names narrow the search no further.
  pin "owners" {
    when  = self.filter == null ? false : length([for f in self.filter : f if contains(["owner-id", "owner-alias"], f.name)]) == 1
    value = [for f in self.filter : f.values if contains(["owner-id", "owner-alias"], f.name)][0]
    why   = "owners is now required. A filter on the owner does not count."
    next  = "Set owners to the account that publishes the image, such as \"self\" or \"amazon\"."
  }

  manual "owners" {
    on   = "unset"
    when = self.filter == null ? true : length([for f in self.filter : f if contains(["owner-id", "owner-alias"], f.name)]) != 1
    why  = "owners is now required, since anybody can publish an image with any name."
    next = "Set owners to the account that publishes the image, such as \"self\" or \"amazon\"."
  }
}

resource "aws_launch_template" {
  pin "network_interfaces.associate_public_ip_address" {
    since  = "2.40.0"
    when   = parent.network_interface_id == null
    value  = false
    source = "https://github.com/hashicorp/terraform-provider-aws/pull/10157"
    next   = "Set it to false, unless the block has a network_interface_id."
    why    = "Unset, this was sent as false. It now follows the subnet, which may hand out public addresses."
  }
}

resource "aws_autoscaling_policy" {
  move "min_adjustment_step" {
    to        = "min_adjustment_magnitude"
    exclusive = true
  }
}

resource "aws_appautoscaling_policy" {
  move "adjustment_type" { to = "step_scaling_policy_configuration.adjustment_type" }
  move "cooldown" { to = "step_scaling_policy_configuration.cooldown" }
  move "metric_aggregation_type" { to = "step_scaling_policy_configuration.metric_aggregation_type" }
  move "min_adjustment_magnitude" { to = "step_scaling_policy_configuration.min_adjustment_magnitude" }
  move "step_adjustment" { to = "step_scaling_policy_configuration.step_adjustment" }

  drop "alarms" {
    why = "This was never sent to AWS. An alarm names the policy in its alarm_actions."
  }

  manual "step_scaling_policy_configuration" {
    on   = "write"
    when = length(old) > 1
    why  = "The provider used the first block alone, and now refuses several."
    next = "Delete every block but the first."
  }
}

resource "aws_batch_compute_environment" {
  move "ecc_cluster_arn" { to = "ecs_cluster_arn" }
}

resource "aws_ecs_service" {
  move "placement_strategy" {
    when = length(old) == 1
    to   = "ordered_placement_strategy"
  }

  manual "placement_strategy" {
    on     = "write"
    when   = length(old) != 1
    silent = true
    why    = "ordered_placement_strategy replaces it. The old blocks had no order, so the code does not say which comes first."
    next   = "Rename the blocks to ordered_placement_strategy, in the order that `aws ecs describe-services` shows. Another order may replace the service."
  }
}

resource "aws_lambda_function" {
  convert "reserved_concurrent_executions" {
    when   = old == 0 || old < -1
    value  = old <= 0 ? -1 : old
    silent = true
    why    = "0 stood for no limit, and now stops the function from running. No limit is -1."
    next   = "Pass -1 wherever this may be 0."
  }
}

data "aws_lambda_function" {
  pin "qualifier" {
    value = "$LATEST"
    why   = "qualifier no longer defaults to \"$LATEST\"."
  }

  meaning "arn" {
    back = self.qualified_arn
    why  = "The ARN no longer ends in the qualifier."
  }
}

# Swapping the two reads would be shorter, and a second run would swap them back.
resource "aws_lambda_layer_version" {
  meaning "arn" {
    back = trimsuffix(new, ":${self.version}")
    why  = "arn and layer_arn have swapped values: arn now ends in the version."
  }

  meaning "layer_arn" {
    back = "${new}:${self.version}"
    why  = "arn and layer_arn have swapped values: layer_arn no longer ends in the version."
  }
}

data "aws_workspaces_bundle" {
  safe "name" "owner" {
    why = "The provider still fills it in."
  }
}
