pack {
  format = 1
  source = "terraform-aws-modules/eks/aws"
  from   = "20.37.2"
  to     = "21.19.0"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-eks/blob/v21.19.0/docs/UPGRADE-21.0.md"
}

requires {
  engine = "1.5.7"

  provider "hashicorp/aws" {
    minimum      = "6.28.0"
    breaks_older = "6.0.0"
  }

  provider "hashicorp/tls" { minimum = "4.0.0" }
}

inputs {
  move "cluster_name" { to = "name" }
  move "cluster_version" { to = "kubernetes_version" }
  move "cluster_enabled_log_types" { to = "enabled_log_types" }
  move "cluster_force_update_version" { to = "force_update_version" }
  move "cluster_additional_security_group_ids" { to = "additional_security_group_ids" }
  move "cluster_endpoint_private_access" { to = "endpoint_private_access" }
  move "cluster_endpoint_public_access" { to = "endpoint_public_access" }
  move "cluster_endpoint_public_access_cidrs" { to = "endpoint_public_access_cidrs" }
  move "cluster_ip_family" { to = "ip_family" }
  move "cluster_service_ipv4_cidr" { to = "service_ipv4_cidr" }
  move "cluster_service_ipv6_cidr" { to = "service_ipv6_cidr" }
  move "attach_cluster_encryption_policy" { to = "attach_encryption_policy" }
  move "create_cluster_primary_security_group_tags" { to = "create_primary_security_group_tags" }
  move "cluster_timeouts" { to = "timeouts" }
  move "create_cluster_security_group" { to = "create_security_group" }
  move "cluster_security_group_id" { to = "security_group_id" }
  move "cluster_security_group_name" { to = "security_group_name" }
  move "cluster_security_group_use_name_prefix" { to = "security_group_use_name_prefix" }
  move "cluster_security_group_description" { to = "security_group_description" }
  move "cluster_security_group_additional_rules" { to = "security_group_additional_rules" }
  move "cluster_security_group_tags" { to = "security_group_tags" }
  move "cluster_encryption_policy_use_name_prefix" { to = "encryption_policy_use_name_prefix" }
  move "cluster_encryption_policy_name" { to = "encryption_policy_name" }
  move "cluster_encryption_policy_description" { to = "encryption_policy_description" }
  move "cluster_encryption_policy_path" { to = "encryption_policy_path" }
  move "cluster_encryption_policy_tags" { to = "encryption_policy_tags" }
  move "cluster_addons" { to = "addons" }
  move "cluster_addons_timeouts" { to = "addons_timeouts" }
  move "cluster_identity_providers" { to = "identity_providers" }

  move "cluster_compute_config" {
    to    = "compute_config"
    value = length(old) == 0 ? null : old
  }

  move "cluster_upgrade_policy" {
    to    = "upgrade_policy"
    value = length(old) == 0 ? null : old
  }

  move "cluster_remote_network_config" {
    to    = "remote_network_config"
    value = length(old) == 0 ? null : old
  }

  move "cluster_zonal_shift_config" {
    to    = "zonal_shift_config"
    value = length(old) == 0 ? null : old
  }

  move "cluster_encryption_config" {
    to    = "encryption_config"
    value = length(old) == 0 ? null : old
  }

  convert "outpost_config" {
    when  = length(old) == 0
    value = null
    why   = "An empty map stood for none. Now only null does."
    next  = "Pass null in place of an empty map."
  }

  drop "bootstrap_self_managed_addons" {
    why = "A new cluster no longer installs its own networking add-ons. One that exists keeps them."
  }

  drop "enable_security_groups_for_pods" {
    why = "The module no longer attaches `AmazonEKSVPCResourceController` to the cluster's role."
  }

  drop "enable_efa_support" {
    when = old == false
    why  = "The rules for EFA traffic have left the nodes' shared security group."
    next = "Set `enable_efa_support` and `subnet_ids` in each node group that needs it, and remove this."
  }

  drop "eks_managed_node_group_defaults" "self_managed_node_group_defaults" "fargate_profile_defaults" {
    when = length(old) == 0
    why  = "Node groups and Fargate profiles no longer share defaults."
    next = "Copy these keys into each group or profile that does not set them, and remove this."
  }

  pin "addons.*.most_recent" {
    when  = !written(parent.addon_version)
    value = false
    why   = "An add-on now follows its newest version by default."
  }

  manual "identity_providers.*.issuer_url" {
    on   = "unset"
    why  = "`issuer_url` no longer defaults to the cluster's own issuer."
    next = "Set it to the identity provider's URL."
  }

  move "eks_managed_node_groups.*.iam_role_policy_statements.*.conditions" {
    to  = "eks_managed_node_groups.*.iam_role_policy_statements.*.condition"
    why = "A statement's `conditions` is now `condition`. Under the old name they would be dropped."
  }

  convert "eks_managed_node_groups.*.license_specifications" {
    when  = shape(old) == "object"
    value = length(old) == 0 ? null : [old]
    why   = "`license_specifications` was one object, and is now a list of them."
    next  = "Put it in a list."
  }

  manual "eks_managed_node_groups.*.metadata_options.http_tokens" "eks_managed_node_groups.*.metadata_options.http_put_response_hop_limit" {
    on   = "unset"
    when = !written(self.name)
    why  = "Left unset, `http_tokens` is now `required`, and the hop limit is 1."
    next = "Set the value that the nodes need."
  }

  move "eks_managed_node_groups.*.cluster_version" { to = "eks_managed_node_groups.*.kubernetes_version" }

  manual "eks_managed_node_groups.*.elastic_gpu_specifications" "eks_managed_node_groups.*.elastic_inference_accelerator" "eks_managed_node_groups.*.placement_group_az" "eks_managed_node_groups.*.platform" "eks_managed_node_groups.*.schedules" "eks_managed_node_groups.*.create_schedule" {
    why  = "A node group no longer takes this key, and ignores it."
    next = "Remove it, or manage what it set outside the module. `ami_type` takes the place of `platform`."
  }

  pin "eks_managed_node_groups.*.enable_monitoring" {
    when  = try(self.eks_managed_node_group_defaults.enable_monitoring, null) == null
    value = true
    why   = "Detailed monitoring is now off by default."
  }

  pin "eks_managed_node_groups.*.metadata_options" {
    when  = try(self.eks_managed_node_group_defaults.metadata_options, null) == null
    value = { http_put_response_hop_limit = 2 }
    why   = "The default hop limit is now 1, which keeps pods from the instance metadata."
  }

  pin "eks_managed_node_groups.*.enable_efa_only" {
    when  = try(self.eks_managed_node_group_defaults.enable_efa_only, null) == null && (written(parent.enable_efa_support) || written(try(self.eks_managed_node_group_defaults.enable_efa_support, null)))
    value = false
    why   = "Further EFA interfaces now have no IP address by default."
  }

  pin "eks_managed_node_groups.*.use_latest_ami_release_version" {
    when  = try(self.eks_managed_node_group_defaults.use_latest_ami_release_version, null) == null
    value = false
    why   = "A node group now follows the newest AMI release by default."
  }

  manual "eks_managed_node_groups.*.ami_type" {
    on   = "unset"
    when = try(self.eks_managed_node_group_defaults.ami_type, null) == null
    why  = "`ami_type` now defaults to `AL2023_x86_64_STANDARD`. Another type than the group has replaces it."
    next = "Set it to the type that the group has today."
  }

  move "fargate_profiles.*.iam_role_policy_statements.*.conditions" {
    to  = "fargate_profiles.*.iam_role_policy_statements.*.condition"
    why = "A statement's `conditions` is now `condition`. Under the old name they would be dropped."
  }

  move "self_managed_node_groups.*.iam_role_policy_statements.*.conditions" {
    to  = "self_managed_node_groups.*.iam_role_policy_statements.*.condition"
    why = "A statement's `conditions` is now `condition`. Under the old name they would be dropped."
  }

  convert "self_managed_node_groups.*.license_specifications" {
    when  = shape(old) == "object"
    value = length(old) == 0 ? null : [old]
    why   = "`license_specifications` was one object, and is now a list of them."
    next  = "Put it in a list."
  }

  manual "self_managed_node_groups.*.metadata_options.http_tokens" "self_managed_node_groups.*.metadata_options.http_put_response_hop_limit" {
    on   = "unset"
    when = !written(self.name)
    why  = "Left unset, `http_tokens` is now `required`, and the hop limit is 1."
    next = "Set the value that the nodes need."
  }

  move "self_managed_node_groups.*.cluster_version" { to = "self_managed_node_groups.*.kubernetes_version" }

  manual "self_managed_node_groups.*.elastic_gpu_specifications" "self_managed_node_groups.*.elastic_inference_accelerator" "self_managed_node_groups.*.placement_group_az" "self_managed_node_groups.*.platform" "self_managed_node_groups.*.schedules" "self_managed_node_groups.*.create_schedule" {
    why  = "A node group no longer takes this key, and ignores it."
    next = "Remove it, or manage what it set outside the module. `ami_type` takes the place of `platform`."
  }

  pin "self_managed_node_groups.*.enable_monitoring" {
    when  = try(self.self_managed_node_group_defaults.enable_monitoring, null) == null
    value = true
    why   = "Detailed monitoring is now off by default."
  }

  pin "self_managed_node_groups.*.metadata_options" {
    when  = try(self.self_managed_node_group_defaults.metadata_options, null) == null
    value = { http_put_response_hop_limit = 2 }
    why   = "The default hop limit is now 1, which keeps pods from the instance metadata."
  }

  pin "self_managed_node_groups.*.enable_efa_only" {
    when  = try(self.self_managed_node_group_defaults.enable_efa_only, null) == null && (written(parent.enable_efa_support) || written(try(self.self_managed_node_group_defaults.enable_efa_support, null)))
    value = false
    why   = "Further EFA interfaces now have no IP address by default."
  }

  pin "self_managed_node_groups.*.min_size" {
    when  = try(self.self_managed_node_group_defaults.min_size, null) == null
    value = 0
    why   = "`min_size` now defaults to 1."
  }

  pin "self_managed_node_groups.*.mixed_instances_policy.launch_template" {
    value = {}
    why   = "`mixed_instances_policy` now needs `launch_template`."
  }

  pin "self_managed_node_groups.*.ami_type" {
    when  = try(self.self_managed_node_group_defaults.ami_type, null) == null && !written(parent.platform)
    value = "AL2_x86_64"
    why   = "`ami_type` now defaults to `AL2023_x86_64_STANDARD`."
  }

  manual "self_managed_node_groups.*.default_cooldown" "self_managed_node_groups.*.delete_timeout" "self_managed_node_groups.*.force_delete_warm_pool" "self_managed_node_groups.*.hibernation_options" "self_managed_node_groups.*.min_elb_capacity" "self_managed_node_groups.*.service_linked_role_arn" "self_managed_node_groups.*.target_group_arns" "self_managed_node_groups.*.wait_for_capacity_timeout" "self_managed_node_groups.*.wait_for_elb_capacity" "self_managed_node_groups.*.warm_pool" {
    why  = "A self-managed node group no longer takes this key, and ignores it."
    next = "Remove it, or manage what it set outside the module."
  }

  move "self_managed_node_groups.*.mixed_instances_policy.override" {
    to    = "self_managed_node_groups.*.mixed_instances_policy.launch_template"
    value = { override = old }
    why   = "`override` now stands inside `launch_template`."
  }

  convert "eks_managed_node_groups.*.taints" {
    when  = shape(old) == "list"
    value = { for index, taint in old : index => taint }
    why   = "`taints` must now be a map."
    next  = "Give each taint a key."
  }
}

state {
  manual "aws_iam_role_policy_attachment.this[\"AmazonEKSVPCResourceController\"]" {
    when = self.enable_security_groups_for_pods != false && self.create_iam_role != false && self.create != false && !written(self.name)
    why  = "The cluster's role would lose `AmazonEKSVPCResourceController`, which security groups for pods need."
    next = "If pods use them, add the policy to `iam_role_additional_policies`, and move this attachment to `aws_iam_role_policy_attachment.additional[KEY]`."
  }

  manual "aws_iam_policy.custom" {
    when = try(self.cluster_compute_config.enabled, false) != true && self.enable_auto_mode_custom_tags != false && self.create_iam_role != false && self.create != false && !written(self.name)
    why  = "Where Auto Mode is off, the role's policy for custom tags in Auto Mode would be destroyed."
    next = "Only Auto Mode uses it, so let it go, or set `create_auto_mode_iam_resources`."
  }

  note "time_sleep.this" {
    when = self.create != false && !written(self.name)
    why  = "The pause before the node groups has other triggers, so it is replaced. It exists in the state alone."
  }
}

submodule "modules/hybrid-node-role" {
  inputs {
    move "policy_statements.*.conditions" {
      to  = "policy_statements.*.condition"
      why = "A statement's `conditions` is now `condition`. Under the old name they would be dropped."
    }

    move "intermediate_policy_statements.*.conditions" {
      to  = "intermediate_policy_statements.*.condition"
      why = "A statement's `conditions` is now `condition`. Under the old name they would be dropped."
    }
  }
}

submodule "modules/fargate-profile" {
  inputs {
    move "iam_role_policy_statements.*.conditions" {
      to  = "iam_role_policy_statements.*.condition"
      why = "A statement's `conditions` is now `condition`. Under the old name they would be dropped."
    }

    convert "iam_role_policy_statements" {
      when  = length(old) == 0
      value = null
      why   = "An empty list stood for none. Now only null does."
      next  = "Pass null in place of an empty list."
    }

    note "iam_role_description" {
      on   = "unset"
      when = self.create != false && self.create_iam_role != false
      why  = "A role with no description now gets one."
    }
  }
}

submodule "modules/karpenter" {
  inputs {
    move "iam_policy_statements.*.conditions" {
      to  = "iam_policy_statements.*.condition"
      why = "A statement's `conditions` is now `condition`. Under the old name they would be dropped."
    }

    drop "enable_irsa" {
      when = old == false
      why  = "The controller's role now trusts EKS Pod Identity alone."
      next = "Move the controller to Pod Identity, or give the IRSA trust policy in `iam_role_source_assume_policy_documents`. Then remove this."
    }

    drop "irsa_oidc_provider_arn" "irsa_namespace_service_accounts" "irsa_assume_role_condition_test" {
      when = !written(self.enable_irsa) || self.enable_irsa == false
      why  = "The controller's role now trusts EKS Pod Identity alone."
      next = "Remove it together with `enable_irsa`."
    }

    drop "enable_pod_identity" {
      when = old == true
      why  = "The controller's role now always trusts EKS Pod Identity."
      next = "Remove this if the role may, or else bring a role of your own."
    }

    drop "enable_v1_permissions" {
      when = old == true
      why  = "The controller's policy is now always the one for Karpenter 1."
      next = "Move to Karpenter 1 first, and remove this."
    }

    manual "enable_v1_permissions" {
      on   = "unset"
      when = self.create != false && self.create_iam_role != false
      why  = "The controller's policy is now always the one for Karpenter 1."
      next = "If you run an earlier Karpenter, move to 1 before you apply."
    }

    pin "create_pod_identity_association" {
      when  = self.create != false
      value = false
      why   = "The module now associates the role with Karpenter's service account by default."
    }
  }

  state {
    manual "aws_iam_role_policy_attachment.node[\"AmazonEC2ContainerRegistryReadOnly\"]" {
      since = "21.2.0"
      when  = self.create != false && self.create_node_iam_role != false
      why   = "The nodes' role would lose `AmazonEC2ContainerRegistryReadOnly`, and get `AmazonEC2ContainerRegistryPullOnly`."
      next  = "If nodes do more than pull images, add the policy to `node_iam_role_additional_policies`, and move this attachment to `aws_iam_role_policy_attachment.node_additional[KEY]`."
    }
  }
}
