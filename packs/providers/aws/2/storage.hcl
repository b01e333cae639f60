resource "aws_efs_file_system" {
  # The guide renames it to creation_token. It was only the token's prefix, so that would replace
  # the file system.
  drop "reference_name" {
    why = "This was only the prefix of a random creation_token, which the state keeps."
  }
}

resource "aws_elasticache_cluster" {
  move "availability_zones" {
    to        = "preferred_availability_zones"
    exclusive = true
  }
}

resource "aws_redshift_cluster" {
  move "enable_logging" { to = "logging.enable" }
  move "bucket_name" { to = "logging.bucket_name" }
  move "s3_key_prefix" { to = "logging.s3_key_prefix" }
}
