resource "aws_instance" "aws_spot_instance_request" {
  convert "private_ip" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_spot_instance_request" {
  move "instance_interruption_behaviour" {
    to        = "instance_interruption_behavior"
    exclusive = true
  }

  safe "instance_interruption_behavior" {
    why = "Unset, it is \"terminate\" in both versions."
  }
}

data "aws_ec2_instance_type" {
  drop "default_cores" "default_threads_per_core" "hypervisor" "maximum_ipv6_addresses_per_interface" {
    why = "This never chose the instance type, and can now only be read."
  }

  drop "fpgas" "gpus" "inference_accelerators" "instance_disks" "total_fpga_memory" "total_gpu_memory" "total_instance_storage" {
    why = "This never chose the instance type, and can now only be read."
  }
}

data "aws_outposts_outpost" {
  safe "owner_id" {
    why = "The provider still fills it in."
  }
}

resource "aws_batch_compute_environment" {
  drop "compute_resources" {
    when = self.type == "UNMANAGED"
    why  = "An unmanaged environment ignored its compute resources, and now refuses them."
    next = "Leave the block out where type is \"UNMANAGED\"."
  }
}

resource "aws_opsworks_instance" {
  drop "last_service_error_id" "platform" "private_dns" "private_ip" "public_dns" "public_ip" "registered_by" "root_device_volume_id" {
    why = "OpsWorks reports this value, and the provider no longer takes one."
  }

  drop "reported_agent_version" "reported_os_family" "reported_os_name" "reported_os_version" "ssh_host_dsa_key_fingerprint" "ssh_host_rsa_key_fingerprint" {
    why = "OpsWorks reports this value, and the provider no longer takes one."
  }
}

resource "aws_opsworks_permission" {
  manual "stack_id" {
    on   = "unset"
    why  = "stack_id is now required."
    next = "Set stack_id to the stack that `terraform state show` gives for this permission."
  }
}

resource "aws_opsworks_stack" {
  manual "custom_cookbooks_source" {
    on   = "write"
    when = length(old) > 1
    why  = "The provider used the first source alone, and now refuses several."
    next = "Delete every block but the first."
  }
}

resource "aws_appstream_stack" {
  pin "application_settings.enabled" {
    value = false
    why   = "enabled is now required. Unset, it was false."
  }

  safe "description" "display_name" {
    why = "AWS leaves it empty where it is unset."
  }
}

resource "aws_sagemaker_endpoint_configuration" {
  safe "production_variants" {
    why = "The limit of ten is that of the API."
  }
}
