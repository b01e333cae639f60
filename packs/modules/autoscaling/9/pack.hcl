pack {
  format = 1
  source = "terraform-aws-modules/autoscaling/aws"
  from   = "8.3.1"
  to     = "9.2.1"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-autoscaling/blob/v9.2.1/docs/UPGRADE-9.0.md"
}

requires {
  engine = "1.5.7"

  provider "hashicorp/aws" {
    minimum      = "6.33.0"
    breaks_older = "6.0.0"
  }
}

inputs {
  move "delete_timeout" {
    to    = "timeouts"
    value = { delete = old }
  }

  drop "create_schedule" "create_scaling_policy" {
    when = old == true
    why  = "The module now creates every schedule and policy that it is given."
    next = "Remove this, and pass null for `schedules` or `scaling_policies` where it was false."
  }

  drop "elastic_gpu_specifications" "elastic_inference_accelerator" {
    when = length(old) == 0
    why  = "AWS has retired Elastic Graphics and Elastic Inference, and aws 6 has dropped them."
    next = "Remove this, and choose an instance type that has an accelerator of its own."
  }

  convert "availability_zone_distribution" "instance_refresh" "warm_pool" "instance_requirements" "instance_maintenance_policy" "metadata_options" "capacity_reservation_specification" "cpu_options" "credit_specification" "enclave_options" "hibernation_options" "instance_market_options" "maintenance_options" "placement" "private_dns_name_options" {
    when  = length(old) == 0
    value = null
    why   = "An empty map stood for none. Now only null does."
    next  = "Pass null in place of an empty map."
  }

  pin "metadata_options" {
    value = null
    why   = "The launch template now demands IMDSv2 by default, with a hop limit of 1."
  }

  manual "metadata_options.http_tokens" "metadata_options.http_put_response_hop_limit" {
    on   = "unset"
    why  = "Left unset, `http_tokens` is now `required`, and the hop limit is 1."
    next = "Set the value that the instances need."
  }

  move "mixed_instances_policy.override" {
    to    = "mixed_instances_policy.launch_template"
    value = { override = old }
    why   = "`override` now stands inside `launch_template`."
  }

  pin "mixed_instances_policy.launch_template" {
    value = {}
    why   = "`mixed_instances_policy` now needs `launch_template`."
  }

  convert "license_specifications" {
    when   = shape(old) == "object"
    value  = length(old) == 0 ? null : [old]
    silent = true
    why    = "`license_specifications` was one object, and is now a list of them."
    next   = "Put it in a list."
  }

  convert "scaling_policies.*.target_tracking_configuration.customized_metric_specification.metric_dimension" {
    when  = shape(old) == "object"
    value = [old]
    why   = "`metric_dimension` was one object, and is now a list of them."
    next  = "Put it in a list."
  }

  convert "block_device_mappings.*.ebs" {
    when  = shape(old) == "list"
    value = one(old)
    why   = "`ebs` could be a list, and is now one object."
    next  = "Take it out of its list."
  }
}
