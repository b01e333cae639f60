resource "aws_s3_bucket" {
  extract "lifecycle_rule" {
    deprecated = true
    to         = "aws_s3_bucket_lifecycle_configuration"
    into       = "rule"
    set        = { bucket = self.id }
    import     = self.bucket
    after      = ["aws_s3_bucket_versioning"]
    next       = "Give each rule the id that `aws s3api get-bucket-lifecycle-configuration` shows, write its tags as a literal map, and run the upgrade again. Or move the rules to an aws_s3_bucket_lifecycle_configuration, and import it by the bucket's name."

    move "enabled" {
      to    = "rule.status"
      value = old ? "Enabled" : "Disabled"
      back  = new == "Enabled"
    }

    # The old resource sent an `and` filter for a rule with tags, and a prefix filter for any other.
    move "prefix" {
      when    = parent.tags == null ? true : length(parent.tags) == 0
      to      = "rule.filter.prefix"
      default = ""
    }

    move "prefix" {
      when = parent.tags == null ? false : length(parent.tags) > 0
      to   = "rule.filter.and.prefix"
    }

    move "tags" {
      when = length(old) > 0
      to   = "rule.filter.and.tags"
    }

    drop "tags" {
      when = length(old) == 0
      why  = "An empty map of tags filtered nothing."
    }

    # Zero days stood for no such action.
    move "abort_incomplete_multipart_upload_days" {
      to    = "rule.abort_incomplete_multipart_upload.days_after_initiation"
      value = old > 0 ? old : null
      back  = new
    }

    move "noncurrent_version_expiration.days" {
      to    = "rule.noncurrent_version_expiration.noncurrent_days"
      value = old > 0 ? old : null
      back  = new
    }

    move "noncurrent_version_transition.days" {
      to      = "rule.noncurrent_version_transition.noncurrent_days"
      default = 0
    }

    move "expiration.date" {
      to    = "rule.expiration.date"
      value = old == "" ? null : "${old}T00:00:00Z"
      back  = trimsuffix(new, "T00:00:00Z")
    }

    move "transition.date" {
      to    = "rule.transition.date"
      value = old == "" ? null : "${old}T00:00:00Z"
      back  = trimsuffix(new, "T00:00:00Z")
    }

    drop "expiration.expired_object_delete_marker" {
      when = parent.date != null ? true : parent.days == null ? false : parent.days > 0
      why  = "Beside a date or a number of days, this was never sent. The new resource would send it, and S3 refuses both at once."
    }
  }
}
