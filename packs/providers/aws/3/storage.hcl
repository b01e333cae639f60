resource "aws_s3_bucket" {
  drop "region" {
    why = "A bucket is in its provider's region, and this can now only be read."
  }
}

resource "aws_s3_bucket_metric" {
  drop "filter" {
    when = old.prefix == null && old.tags == null
    why  = "An empty filter chose the whole bucket, as no filter does, and is now refused."
  }
}

resource "aws_ebs_volume" {
  drop "iops" {
    when = !contains(["io1", "io2", "gp3"], coalesce(self.type, "gp2")) && old > 0
    why  = "This type of volume ignored iops, and now refuses it."
  }
}

resource "aws_glacier_vault" {
  safe "notification" {
    why = "A second block already failed to apply."
  }
}

resource "aws_rds_cluster" {
  pin "scaling_configuration.min_capacity" {
    value = 2
    why   = "The default went from 2 to 1."
  }
}

resource "aws_qldb_ledger" {
  pin "permissions_mode" {
    value = "ALLOW_ALL"
    why   = "permissions_mode is now required. The provider always sent \"ALLOW_ALL\"."
  }
}
