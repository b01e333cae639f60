resource "aws_s3_bucket_lifecycle_configuration" {
  safe "id" {
    why = "The provider always computed it."
  }

  convert "rule.filter.object_size_greater_than" "rule.filter.object_size_less_than" "rule.*.newer_noncurrent_versions" {
    when  = old == ""
    value = null
    why   = "The argument is now a number, so an empty string no longer stands for unset."
  }

  pin "rule.noncurrent_version_transition.noncurrent_days" {
    value  = 0
    why    = "The argument is now required. The provider sent 0 where it was unset."
    source = "https://github.com/hashicorp/terraform-provider-aws/blob/v4.67.0/internal/service/s3/flex.go"
  }

  manual "rule.noncurrent_version_expiration.noncurrent_days" {
    on   = "unset"
    why  = "The argument is now required."
    next = "Set noncurrent_days to the number of days, 1 or more, that an old version is kept."
  }
}

data "aws_s3_object" "aws_s3_bucket_object" {
  meaning "metadata" {
    since  = "5.19.0"
    why    = "The keys of metadata are now in lower case."
    next   = "Write the keys that you look up in lower case."
    source = "https://github.com/hashicorp/terraform-provider-aws/releases/tag/v5.19.0"
  }
}

resource "aws_fsx_ontap_file_system" {
  manual "storage_capacity" {
    on   = "unset"
    why  = "The argument is now required."
    next = "Set storage_capacity to the file system's present size in GiB."
  }
}
