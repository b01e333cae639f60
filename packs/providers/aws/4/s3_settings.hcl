# Each setting of a bucket has a resource of its own. The inline forms still work from 4.9.0 on.
resource "aws_s3_bucket" {
  extract "acceleration_status" {
    deprecated = true
    to         = "aws_s3_bucket_accelerate_configuration"
    into       = "status"
    set        = { bucket = self.id }
    import     = self.bucket
  }

  extract "acl" {
    deprecated = true
    to         = "aws_s3_bucket_acl"
    set        = { bucket = self.id }
    import     = "${self.bucket},${self.acl}"
    why        = "The ACL is now a resource of its own. On a new bucket, AWS takes it only after aws_s3_bucket_ownership_controls has turned ACLs on."
  }

  manual "grant" {
    deprecated = true
    on         = "write"
    why        = "Grants now belong in aws_s3_bucket_acl, which also needs the bucket's owner. The old code does not name the owner."
    next       = "Write an aws_s3_bucket_acl whose access_control_policy has one grant for each permission, and the owner's id from data.aws_canonical_user_id. Import it by the bucket's name."
  }

  extract "cors_rule" {
    deprecated = true
    to         = "aws_s3_bucket_cors_configuration"
    into       = "cors_rule"
    set        = { bucket = self.id }
    import     = self.bucket
  }

  extract "logging" {
    deprecated = true
    to         = "aws_s3_bucket_logging"
    set        = { bucket = self.id }
    import     = self.bucket

    pin "target_prefix" {
      value = ""
      why   = "target_prefix is now required. Unset, it was empty."
    }
  }

  # The switch stays on the bucket, which must be created with it.
  move "object_lock_configuration.object_lock_enabled" {
    deprecated = true
    to         = "object_lock_enabled"
    value      = old == "Enabled"
    back       = new ? "Enabled" : null
  }

  extract "object_lock_configuration.rule" {
    deprecated = true
    to         = "aws_s3_bucket_object_lock_configuration"
    into       = "rule"
    set        = { bucket = self.id }
    import     = self.bucket
    after      = ["aws_s3_bucket_versioning"]
  }

  extract "policy" {
    deprecated = true
    to         = "aws_s3_bucket_policy"
    exists     = old != ""
    set        = { bucket = self.id }
    import     = self.bucket
  }

  extract "request_payer" {
    deprecated = true
    to         = "aws_s3_bucket_request_payment_configuration"
    into       = "payer"
    set        = { bucket = self.id }
    import     = self.bucket
  }

  extract "server_side_encryption_configuration" {
    deprecated = true
    to         = "aws_s3_bucket_server_side_encryption_configuration"
    set        = { bucket = self.id }
    import     = self.bucket
  }

  # `false` stood for both Disabled and Suspended. Disabled never changes a bucket: on one that is
  # suspended, the provider refuses the plan. Suspended would change an unversioned one for good.
  extract "versioning" {
    deprecated = true
    to         = "aws_s3_bucket_versioning"
    into       = "versioning_configuration"
    set        = { bucket = self.id }
    import     = self.bucket
    why        = "Versioning is now a resource of its own. If it is off but was ever on or suspended, the plan refuses \"Disabled\": write \"Suspended\" there."

    move "enabled" {
      to      = "versioning_configuration.status"
      default = false
      value   = old ? "Enabled" : "Disabled"
      back    = new == "Enabled"
    }

    # S3 reports nothing for a bucket that never had MFA delete, so "Disabled" would plan an update.
    move "mfa_delete" {
      to    = "versioning_configuration.mfa_delete"
      value = old ? "Enabled" : null
      back  = new == "Enabled"
    }
  }

  extract "website" {
    deprecated = true
    to         = "aws_s3_bucket_website_configuration"
    set        = { bucket = self.id }
    import     = self.bucket
    reads      = ["website_domain", "website_endpoint"]

    move "index_document" {
      to    = "index_document.suffix"
      value = old == "" ? null : old
      back  = new
    }

    move "error_document" {
      to    = "error_document.key"
      value = old == "" ? null : old
      back  = new
    }

    move "redirect_all_requests_to" {
      to = "redirect_all_requests_to"
      value = old == "" ? null : {
        host_name = trimprefix(trimprefix(old, "https://"), "http://")
        protocol  = startswith(old, "https://") ? "https" : startswith(old, "http://") ? "http" : null
      }
    }
  }
}
