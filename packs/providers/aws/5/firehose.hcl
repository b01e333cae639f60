resource "aws_kinesis_firehose_delivery_stream" {
  move "extended_s3_configuration.buffer_size" { to = "extended_s3_configuration.buffering_size" }
  move "extended_s3_configuration.buffer_interval" { to = "extended_s3_configuration.buffering_interval" }
  move "*.s3_backup_configuration.buffer_size" { to = "*.s3_backup_configuration.buffering_size" }
  move "*.s3_backup_configuration.buffer_interval" { to = "*.s3_backup_configuration.buffering_interval" }

  # A refresh reads such a stream as "extended_s3", so it is not replaced.
  convert "destination" {
    when  = old == "s3"
    value = "extended_s3"
    why   = "The s3 destination is gone. extended_s3 delivers to the same bucket."
  }

  move "s3_configuration" {
    to   = "extended_s3_configuration"
    when = self.destination == "s3"
    next = "Move s3_configuration into the destination's block, or make it extended_s3_configuration for S3. In it, write buffering_size and buffering_interval."
  }

  move "s3_configuration.buffer_size" {
    to   = "extended_s3_configuration.buffering_size"
    when = self.destination == "s3"
    next = "Rename it to buffering_size when you move the block."
  }

  move "s3_configuration.buffer_interval" {
    to   = "extended_s3_configuration.buffering_interval"
    when = self.destination == "s3"
    next = "Rename it to buffering_interval when you move the block."
  }

  move "s3_configuration" {
    to   = "elasticsearch_configuration.s3_configuration"
    when = self.destination == "elasticsearch"
    next = "Move s3_configuration into the destination's block, or make it extended_s3_configuration for S3. In it, write buffering_size and buffering_interval."
  }

  move "s3_configuration.buffer_size" {
    to   = "elasticsearch_configuration.s3_configuration.buffering_size"
    when = self.destination == "elasticsearch"
    next = "Rename it to buffering_size when you move the block."
  }

  move "s3_configuration.buffer_interval" {
    to   = "elasticsearch_configuration.s3_configuration.buffering_interval"
    when = self.destination == "elasticsearch"
    next = "Rename it to buffering_interval when you move the block."
  }

  move "s3_configuration" {
    to   = "http_endpoint_configuration.s3_configuration"
    when = self.destination == "http_endpoint"
    next = "Move s3_configuration into the destination's block, or make it extended_s3_configuration for S3. In it, write buffering_size and buffering_interval."
  }

  move "s3_configuration.buffer_size" {
    to   = "http_endpoint_configuration.s3_configuration.buffering_size"
    when = self.destination == "http_endpoint"
    next = "Rename it to buffering_size when you move the block."
  }

  move "s3_configuration.buffer_interval" {
    to   = "http_endpoint_configuration.s3_configuration.buffering_interval"
    when = self.destination == "http_endpoint"
    next = "Rename it to buffering_interval when you move the block."
  }

  move "s3_configuration" {
    to   = "opensearch_configuration.s3_configuration"
    when = self.destination == "opensearch"
    next = "Move s3_configuration into the destination's block, or make it extended_s3_configuration for S3. In it, write buffering_size and buffering_interval."
  }

  move "s3_configuration.buffer_size" {
    to   = "opensearch_configuration.s3_configuration.buffering_size"
    when = self.destination == "opensearch"
    next = "Rename it to buffering_size when you move the block."
  }

  move "s3_configuration.buffer_interval" {
    to   = "opensearch_configuration.s3_configuration.buffering_interval"
    when = self.destination == "opensearch"
    next = "Rename it to buffering_interval when you move the block."
  }

  move "s3_configuration" {
    to   = "redshift_configuration.s3_configuration"
    when = self.destination == "redshift"
    next = "Move s3_configuration into the destination's block, or make it extended_s3_configuration for S3. In it, write buffering_size and buffering_interval."
  }

  move "s3_configuration.buffer_size" {
    to   = "redshift_configuration.s3_configuration.buffering_size"
    when = self.destination == "redshift"
    next = "Rename it to buffering_size when you move the block."
  }

  move "s3_configuration.buffer_interval" {
    to   = "redshift_configuration.s3_configuration.buffering_interval"
    when = self.destination == "redshift"
    next = "Rename it to buffering_interval when you move the block."
  }

  move "s3_configuration" {
    to   = "splunk_configuration.s3_configuration"
    when = self.destination == "splunk"
    next = "Move s3_configuration into the destination's block, or make it extended_s3_configuration for S3. In it, write buffering_size and buffering_interval."
  }

  move "s3_configuration.buffer_size" {
    to   = "splunk_configuration.s3_configuration.buffering_size"
    when = self.destination == "splunk"
    next = "Rename it to buffering_size when you move the block."
  }

  move "s3_configuration.buffer_interval" {
    to   = "splunk_configuration.s3_configuration.buffering_interval"
    when = self.destination == "splunk"
    next = "Rename it to buffering_interval when you move the block."
  }
}
