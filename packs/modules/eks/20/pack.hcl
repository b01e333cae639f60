pack {
  format = 1
  source = "terraform-aws-modules/eks/aws"
  from   = "19.21.0"
  to     = "20.37.2"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-eks/blob/v20.37.2/docs/UPGRADE-20.0.md"
}

requires {
  engine = "1.3.2"

  provider "hashicorp/aws" { minimum = "5.95.0" }
}

inputs {
  drop "create_aws_auth_configmap" "manage_aws_auth_configmap" {
    when = old == false
    why  = "The module no longer manages the `aws-auth` ConfigMap."
    next = "Pass it to the `modules/aws-auth` submodule, or give each principal an entry in `access_entries`."
  }

  drop "aws_auth_accounts" "aws_auth_roles" "aws_auth_users" "aws_auth_fargate_profile_pod_execution_role_arns" "aws_auth_node_iam_role_arns_non_windows" "aws_auth_node_iam_role_arns_windows" {
    when = length(old) == 0
    why  = "The module no longer manages the `aws-auth` ConfigMap."
    next = "Pass it to the `modules/aws-auth` submodule, or give each principal an entry in `access_entries`."
  }

  drop "cluster_iam_role_dns_suffix" {
    when = old == "amazonaws.com"
    why  = "The cluster's role now always trusts `eks.amazonaws.com`."
    next = "Remove this, or bring a role of your own with `iam_role_arn`."
  }

  move "cluster_addons.*.resolve_conflicts" { to = "cluster_addons.*.resolve_conflicts_on_update" }

  pin "kms_key_enable_default_policy" {
    value = false
    why   = "By default, the key's policy now gives the whole account access."
  }

  note "cluster_addons" {
    why = "An add-on that is deleted now leaves its resources in the cluster, unless `preserve` is false."
  }

  manual "self_managed_node_groups.*.platform" "self_managed_node_group_defaults.platform" {
    since = "20.14.0"
    why   = "A self-managed node group now refuses `platform`."
    next  = "Replace it with the `ami_type` of the group's image, such as `AL2_x86_64` or `BOTTLEROCKET_ARM_64`."
  }

  manual "authentication_mode" {
    on   = "unset"
    why  = "The cluster now also takes access entries, which cannot be undone. EKS then makes entries for the cluster's creator and for the roles of managed nodes."
    next = "Set it to `API_AND_CONFIG_MAP` once you have read the guide's steps for access entries."
  }
}

outputs {
  manual "aws_auth_configmap_yaml" {
    why  = "The module no longer manages the `aws-auth` ConfigMap."
    next = "Build this text from the roles that you pass to `modules/aws-auth`."
  }
}

state {
  manual "kubernetes_config_map.aws_auth" {
    when = written(self.create_aws_auth_configmap) && self.create_aws_auth_configmap != false
    why  = "The `aws-auth` ConfigMap would be destroyed, and with it the access of nodes and people."
    next = "Move it to a call of `modules/aws-auth` with a `moved` block before you apply."
  }

  manual "kubernetes_config_map_v1_data.aws_auth" {
    when = written(self.manage_aws_auth_configmap) && self.manage_aws_auth_configmap != false
    why  = "The data of the `aws-auth` ConfigMap would be destroyed, and with it the access of nodes and people."
    next = "Move it to a call of `modules/aws-auth` with a `moved` block before you apply."
  }

  manual "aws_iam_role_policy_attachment.this[\"AmazonEKSVPCResourceController\"]" {
    since = "20.31.0"
    when  = written(self.outpost_config) && self.create_iam_role != false && self.create != false
    why   = "The role of a local cluster on Outposts would lose `AmazonEKSVPCResourceController`."
    next  = "To keep it, add the policy to `iam_role_additional_policies`, and move this attachment to `aws_iam_role_policy_attachment.additional[KEY]`."
  }

  manual "module.eks_managed_node_group.aws_iam_role_policy_attachment.this" {
    since = "20.8.3"
    when  = self.cluster_ip_family == "ipv6" && self.create != false && (written(self.eks_managed_node_groups) || written(self.self_managed_node_groups) || written(self.fargate_profiles))
    why   = "A node role's attachment of `AmazonEKS_CNI_IPv6_Policy` now has the policy's name as its key, and the module does not move it. Destroying the old instance detaches the policy."
    next  = "For each node group and Fargate profile, add a `moved` block from the key that is the policy's ARN to `AmazonEKS_CNI_IPv6_Policy`."
  }

  note "module.self_managed_node_group.aws_iam_role_policy_attachment.this" {
    since = "20.8.3"
    when  = self.create != false
    why   = "The policies of node roles now have their names as keys. The module moves them only in the `aws` partition."
    next  = "In GovCloud or China, add a `moved` block from each policy's ARN to its name."
  }

  note "time_sleep.this" {
    since = "20.5.3"
    when  = self.create != false
    why   = "The pause before the node groups has another trigger, so it is replaced. It exists in the state alone."
  }
}

submodule "modules/eks-managed-node-group" "modules/self-managed-node-group" {
  inputs {
    manual "cluster_service_cidr" {
      since = "20.8.3"
      on    = "unset"
      when  = self.create != false
      why   = "A node group now needs the cluster's service CIDR."
      next  = "Set it to the cluster module's output `cluster_service_cidr`."
    }
  }
}

submodule "modules/self-managed-node-group" {
  inputs {
    manual "platform" {
      since = "20.14.0"
      why   = "A self-managed node group now refuses `platform`."
      next  = "Replace it with the `ami_type` of the group's image, such as `AL2_x86_64` or `BOTTLEROCKET_ARM_64`."
    }

    pin "create_access_entry" {
      value = false
      why   = "By default, the group now creates an access entry for its role."
    }
  }
}

submodule "modules/eks-managed-node-group" "modules/self-managed-node-group" "modules/fargate-profile" {
  state {
    manual "aws_iam_role_policy_attachment.this" {
      since = "20.8.3"
      when  = self.cluster_ip_family == "ipv6" && self.create != false
      why   = "A node role's attachment of `AmazonEKS_CNI_IPv6_Policy` now has the policy's name as its key, and the module does not move it. Destroying the old instance detaches the policy."
      next  = "Add a `moved` block from the key that is the policy's ARN to `AmazonEKS_CNI_IPv6_Policy`."
    }
  }
}
