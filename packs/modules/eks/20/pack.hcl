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
}
