resource "aws_s3_bucket" {
  extract "replication_configuration" {
    deprecated = true
    to         = "aws_s3_bucket_replication_configuration"
    set        = { bucket = self.id }
    import     = self.bucket
    after      = ["aws_s3_bucket_versioning"]
    next       = "Move the rules to an aws_s3_bucket_replication_configuration, as `aws s3api get-bucket-replication` shows them, and import it by the bucket's name."

    move "rules" { to = "rule" }

    # S3 takes a priority and a setting for delete markers only in a rule that has a filter.
    move "rules.delete_marker_replication_status" {
      when    = parent.filter != null
      to      = "rule.delete_marker_replication.status"
      default = "Disabled"
    }

    drop "rules.delete_marker_replication_status" "rules.priority" {
      when = parent.filter == null
      why  = "In a rule with no filter, this was never sent."
    }

    manual "rules.filter" {
      on   = "write"
      when = old.prefix == null && old.tags == null
      why  = "The new resource sends an empty filter, which the bucket could leave out. That decides whether delete markers are replicated."
      next = "If `aws s3api get-bucket-replication` shows a filter for this rule, set prefix = \"\" in it. If not, delete the block. Then run the upgrade again."
    }

    move "rules.filter.prefix" {
      when = parent.tags == null ? true : length(parent.tags) == 0
      to   = "rule.filter.prefix"
    }

    move "rules.filter.prefix" {
      when = parent.tags == null ? false : length(parent.tags) > 0
      to   = "rule.filter.and.prefix"
    }

    move "rules.filter.tags" {
      when = length(old) > 0
      to   = "rule.filter.and.tags"
    }

    # The filter must outlive its empty map, so the map becomes the prefix that was sent for it.
    move "rules.filter.tags" {
      when  = length(old) == 0 && parent.prefix == null
      to    = "rule.filter.prefix"
      value = ""
    }

    drop "rules.filter.tags" {
      when = length(old) == 0 && parent.prefix != null
      why  = "An empty map of tags filtered nothing."
    }

    move "rules.destination.account_id" { to = "rule.destination.account" }

    move "rules.destination.replica_kms_key_id" {
      to    = "rule.destination.encryption_configuration.replica_kms_key_id"
      value = old == "" ? null : old
      back  = new
    }

    move "rules.destination.metrics.minutes" {
      to      = "rule.destination.metrics.event_threshold.minutes"
      default = 15
    }

    move "rules.destination.replication_time.minutes" {
      to      = "rule.destination.replication_time.time.minutes"
      default = 15
    }

    pin "rule.destination.metrics.status" "rule.destination.replication_time.status" {
      value = "Enabled"
      why   = "status is now required. Unset, it was \"Enabled\"."
    }

    move "rules.source_selection_criteria.sse_kms_encrypted_objects.enabled" {
      to    = "rule.source_selection_criteria.sse_kms_encrypted_objects.status"
      value = old ? "Enabled" : "Disabled"
      back  = new == "Enabled"
    }
  }
}
