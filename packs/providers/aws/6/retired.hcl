# Services and features that AWS has shut down.

resource "aws_opsworks_application" "aws_opsworks_custom_layer" "aws_opsworks_ecs_cluster_layer" "aws_opsworks_ganglia_layer" "aws_opsworks_haproxy_layer" "aws_opsworks_instance" "aws_opsworks_java_app_layer" "aws_opsworks_memcached_layer" "aws_opsworks_mysql_layer" "aws_opsworks_nodejs_app_layer" "aws_opsworks_permission" "aws_opsworks_php_app_layer" "aws_opsworks_rails_app_layer" "aws_opsworks_rds_db_instance" "aws_opsworks_stack" "aws_opsworks_static_web_layer" "aws_opsworks_user_profile" {
  manual {
    why  = "OpsWorks Stacks is shut down, and no type takes this one's place."
    next = "Manage the servers another way, such as with Systems Manager. While still on aws 5, delete this block and forget it with `terraform state rm`: aws 6 cannot read a state that holds it."
  }
}

resource "aws_simpledb_domain" {
  manual {
    why  = "The provider no longer supports SimpleDB."
    next = "Move the domain to a root that stays on aws 5. Or, while still on aws 5, delete this block and forget it with `terraform state rm`, which keeps the data."
  }
}

resource "aws_worklink_fleet" "aws_worklink_website_certificate_authority_association" {
  manual {
    why  = "WorkLink is shut down."
    next = "While still on aws 5, delete this block and forget it with `terraform state rm`: aws 6 cannot read a state that holds it."
  }
}

resource "aws_launch_template" {
  drop "elastic_gpu_specifications" "elastic_inference_accelerator" {
    why  = "Elastic Graphics and Elastic Inference are shut down."
    next = "Remove the read: no instance has such a device any more."
  }
}

data "aws_launch_template" {
  drop "elastic_gpu_specifications" "elastic_inference_accelerator" {
    why  = "Elastic Graphics and Elastic Inference are shut down."
    next = "Remove the read: no instance has such a device any more."
  }
}

resource "aws_ecs_task_definition" {
  drop "inference_accelerator" {
    why  = "Elastic Inference is shut down."
    next = "Remove the read: no task has such a device any more."
  }
}

data "aws_ecs_task_definition" {
  drop "inference_accelerator" {
    why  = "Elastic Inference is shut down."
    next = "Remove the read: no task has such a device any more."
  }
}

data "aws_ecs_task_execution" {
  drop "overrides.inference_accelerator_overrides" {
    why  = "Elastic Inference is shut down."
    next = "Remove the read: no task has such a device any more."
  }
}

resource "aws_sagemaker_notebook_instance" {
  drop "accelerator_types" {
    why  = "Elastic Inference is shut down. An instance_type with Inferentia chips does the same job."
    next = "Remove the read: no notebook has such a device any more."
  }
}

resource "aws_spot_instance_request" {
  drop "block_duration_minutes" {
    why  = "EC2 no longer sells Spot Instances for a fixed duration."
    next = "Remove the read."
  }
}
