resource "aws_efs_mount_target" {
  convert "ip_address" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_elasticsearch_domain" {
  convert "ebs_options.volume_type" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }
}

resource "aws_elasticsearch_domain_saml_options" {
  pin "saml_options.subject_key" {
    value = "NameID"
    why   = "subject_key no longer defaults to \"NameID\"."
  }
}

resource "aws_fsx_ontap_storage_virtual_machine" {
  move "active_directory_configuration.self_managed_active_directory_configuration.organizational_unit_distinguidshed_name" {
    to        = "active_directory_configuration.self_managed_active_directory_configuration.organizational_unit_distinguished_name"
    exclusive = true
  }
}

resource "aws_fsx_backup" "aws_fsx_openzfs_snapshot" {
  note "tags" {
    on  = "unset"
    why = "Tags that AWS copied from the file system or volume are no longer left alone. State those that the plan would remove."
  }
}

resource "aws_dlm_lifecycle_policy" {
  safe "policy_details.schedule" {
    why = "The limit of four is that of the API."
  }
}

resource "aws_db_instance" {
  safe "apply_immediately" {
    why = "Unset, it is false in both versions."
  }
}

resource "aws_db_snapshot" {
  move "timeouts.read" {
    to  = "timeouts.create"
    why = "The wait for a new snapshot is now the create timeout."
  }
}

resource "aws_elasticache_global_replication_group" {
  move "actual_engine_version" { to = "engine_version_actual" }
}

resource "aws_elasticache_user" "aws_elasticache_user_group" {
  drop "arn" {
    why = "AWS chooses the ARN, and the provider no longer takes one."
  }
}

resource "aws_simpledb_domain" {
  safe "id" {
    why = "An id in the code was already refused."
  }
}
