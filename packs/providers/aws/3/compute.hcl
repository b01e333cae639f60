resource "aws_autoscaling_group" {
  drop "availability_zones" {
    when   = self.vpc_zone_identifier == null ? false : length(self.vpc_zone_identifier) > 0
    silent = true
    why    = "A group can no longer state both its zones and its subnets. The subnets decide the zones."
    next   = "Delete availability_zones. If either list may be the one in use, pass null for the other, not an empty list."
  }

  drop "vpc_zone_identifier" {
    when = self.availability_zones != null && length(old) == 0
    why  = "An empty list of subnets now conflicts with availability_zones."
  }

  safe "load_balancers" "target_group_arns" {
    why = "Unset, it is empty unless an aws_autoscaling_attachment adds to it, which has its own rule."
  }
}

resource "aws_autoscaling_attachment" {
  manual {
    silent = true
    why    = "In aws 3 and 4, a group detaches each load balancer and target group that its own arguments do not list, this one included."
    next   = "If you apply on aws 3 or 4, add load_balancers and target_group_arns to the ignore_changes of the aws_autoscaling_group."
  }
}

resource "aws_appautoscaling_scheduled_action" {
  manual "scalable_dimension" "schedule" "scalable_target_action" {
    on   = "unset"
    why  = "This is now required."
    next = "Set it to what `aws application-autoscaling describe-scheduled-actions` shows for the action."
  }
}

resource "aws_instance" "aws_spot_instance_request" {
  drop "ebs_block_device.iops" "root_block_device.iops" {
    when = !contains(["io1", "io2", "gp3"], coalesce(parent.volume_type, "gp2")) && old > 0
    why  = "This type of volume ignored iops, and now refuses it."
  }
}

resource "aws_instance" {
  safe "volume_tags" {
    why = "Unset, it is empty unless an attached volume has tags, and aws_volume_attachment has its own rule."
  }
}

resource "aws_volume_attachment" {
  note {
    why = "If the volume has tags and its instance has no volume_tags, the first plan may remove them. To keep them, add volume_tags to the instance's ignore_changes."
  }
}

resource "aws_launch_template" {
  pin "network_interfaces.delete_on_termination" {
    value = false
    why   = "Unset, this was sent as false. It is now left to AWS."
  }
}

resource "aws_spot_fleet_request" {
  note "valid_until" {
    on  = "unset"
    why = "With no valid_until, a new request no longer ends after 24 hours."
  }
}

data "aws_lambda_invocation" {
  move "result_map" {
    to   = "result"
    back = jsondecode(new)
  }
}
