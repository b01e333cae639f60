resource "aws_autoscaling_attachment" {
  move "alb_target_group_arn" {
    to        = "lb_target_group_arn"
    exclusive = true
  }

  note {
    when = possibly(self.alb_target_group_arn != null)
    why  = "Under its new argument, the next plan creates this attachment again. That attaches what is attached already."
  }
}

resource "aws_autoscaling_group" {
  move "tags" {
    to    = "tag"
    value = [for t in old : { key = t.key, value = t.value, propagate_at_launch = t.propagate_at_launch }]
    back  = [for t in new : { key = t.key, value = t.value, propagate_at_launch = tostring(t.propagate_at_launch) }]
    why   = "Each tag is now a tag block."
  }
}

resource "aws_instance" "aws_spot_instance_request" {
  safe "metadata_options.http_endpoint" {
    why = "The provider's new default is the one that EC2 applied."
  }
}

resource "aws_ecs_cluster" {
  extract "capacity_providers" {
    to     = "aws_ecs_cluster_capacity_providers"
    set    = { cluster_name = self.name }
    import = self.name
  }

  extract "default_capacity_provider_strategy" {
    to     = "aws_ecs_cluster_capacity_providers"
    into   = "default_capacity_provider_strategy"
    set    = { cluster_name = self.name }
    import = self.name
  }
}

resource "aws_batch_job_queue" {
  safe "id" "tags_all" {
    why = "The provider always computed it."
  }
}

resource "aws_lightsail_instance" {
  move "ipv6_address" {
    to    = "ipv6_addresses"
    value = [old]
    back  = try(new[0], null)
    why   = "The address is the first of ipv6_addresses."
  }
}

resource "aws_cloud9_environment_ec2" {
  manual "image_id" {
    on   = "unset"
    why  = "Cloud9 has no default image any more."
    next = "Set image_id to the image that the environment runs, and add it to ignore_changes: the provider cannot read it back, and a change replaces the environment."
  }
}
