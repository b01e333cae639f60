pack {
  format = 1
  source = "terraform-aws-modules/autoscaling/aws"
  from   = "6.10.0"
  to     = "7.7.0"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-autoscaling/releases/tag/v7.0.0"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" { minimum = "5.55.0" }
}

inputs {
  # `launch_template_name` is still there, and names the template that the module creates.
  move "launch_template" {
    to    = "launch_template_id"
    value = owner(old, "aws_launch_template.name", "data.aws_launch_template.name").id
    why   = "The group now finds an existing launch template by its id, and no longer by its name."
    next  = "Set `launch_template_id` in its place. A `data \"aws_launch_template\"` block gives the id for a name."
  }

  convert "scaling_policies.*.step_adjustment" {
    when   = shape(old) == "object"
    value  = [old]
    silent = true
    why    = "`step_adjustment` was one object, and is now a list of them."
    next   = "Put each policy's `step_adjustment` in a list."
  }

  note {
    why  = "The provider's `default_tags` are no longer copied to the group's tags, so new instances do not get them."
    next = "If the provider has `default_tags`, add them to `autoscaling_group_tags`."
  }
}
