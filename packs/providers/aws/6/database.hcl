resource "aws_db_instance" {
  drop "character_set_name" {
    when = (self.replicate_source_db != null && self.replicate_source_db != "") || (self.snapshot_identifier != null && self.snapshot_identifier != "") || self.restore_to_point_in_time != null || self.s3_import != null
    why  = "A replica or a restored database has the character set of its source, and the argument is now refused there."
    next = "Make it null where the database is a replica or is restored."
  }
}

resource "aws_dms_endpoint" {
  manual "s3_settings" {
    why  = "An S3 endpoint is now an aws_dms_s3_endpoint, whose defaults differ."
    next = "Declare an aws_dms_s3_endpoint with these settings as its arguments, and import it by endpoint_id. Forget this resource with a removed block with destroy = false."
  }
}

resource "aws_elasticache_replication_group" {
  # The test is in the value so that a token from a variable needs no person.
  pin "auth_token_update_strategy" {
    value = self.auth_token != null ? "ROTATE" : null
    why   = "A group with an auth_token must now say how the token is updated. The default was ROTATE."
  }
}

resource "aws_redshift_cluster" {
  pin "encrypted" {
    value = false
    why   = "The default is now true, and a change of encryption migrates the cluster."
  }

  pin "publicly_accessible" {
    value = true
    why   = "The default is now false, which would cut off clients outside the VPC."
  }

  extract "logging" {
    to     = "aws_redshift_logging"
    exists = old.enable
    set    = { cluster_identifier = self.cluster_identifier }
    import = self.cluster_identifier

    drop "enable" {
      why  = "Logging is on while the aws_redshift_logging exists."
      next = "Test whether the aws_redshift_logging exists."
    }

    safe "bucket_name" "s3_key_prefix" { why = "AWS fills in neither of them." }
  }

  extract "snapshot_copy" {
    to     = "aws_redshift_snapshot_copy"
    set    = { cluster_identifier = self.cluster_identifier }
    import = self.cluster_identifier

    move "grant_name" { to = "snapshot_copy_grant_name" }

    pin "retention_period" {
      value = 7
      why   = "The block kept copies for 7 days by default."
    }
  }

  manual "cluster_public_key" "cluster_revision_number" "endpoint" {
    on   = "write"
    why  = "It is now read-only. A value that was set had no effect."
    next = "Remove the argument."
  }
}

data "aws_redshift_service_account" {
  manual {
    why  = "Redshift now writes its logs as a service principal, not from an account."
    next = "In the policy, name the Service principal \"redshift.amazonaws.com\" in place of this account, and delete the data source."
  }
}

data "aws_redshift_data_shares" "aws_redshift_producer_data_shares" {
  safe "data_shares" {
    why = "It was always a result, and reads the same."
  }
}
