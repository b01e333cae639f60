resource "aws_emr_cluster" {
  move "core_instance_count" { to = "core_instance_group.instance_count" }
  move "core_instance_type" { to = "core_instance_group.instance_type" }
  move "master_instance_type" { to = "master_instance_group.instance_type" }

  move "instance_group" {
    when = length([for group in old : group if group.instance_role == "TASK"]) == 0
    to   = "master_instance_group"
    value = [for group in old : {
      name           = group.name
      instance_type  = group.instance_type
      instance_count = group.instance_count
      bid_price      = group.bid_price
      ebs_config     = group.ebs_config
    } if group.instance_role == "MASTER"]
    next = "Write the MASTER group as master_instance_group and the CORE group as core_instance_group. Give each TASK group an aws_emr_instance_group, and import it as CLUSTER_ID/GROUP_ID."
  }

  move "instance_group" {
    when = length([for group in old : group if group.instance_role == "TASK"]) == 0
    to   = "core_instance_group"
    value = [for group in old : {
      name               = group.name
      instance_type      = group.instance_type
      instance_count     = group.instance_count
      bid_price          = group.bid_price
      autoscaling_policy = group.autoscaling_policy
      ebs_config         = group.ebs_config
    } if group.instance_role == "CORE"]
    next = "Write the MASTER group as master_instance_group and the CORE group as core_instance_group. Give each TASK group an aws_emr_instance_group, and import it as CLUSTER_ID/GROUP_ID."
  }
}

resource "aws_glue_job" {
  move "allocated_capacity" {
    to        = "max_capacity"
    exclusive = true
  }
}

resource "aws_glue_classifier" {
  pin "csv_classifier.disable_value_trimming" {
    value = false
    why   = "The default went from false to true."
  }
}

resource "aws_kinesis_analytics_application" {
  manual "outputs.schema.record_format_type" {
    on   = "unset"
    why  = "record_format_type is now required."
    next = "Set it to \"JSON\" or \"CSV\", as `aws kinesisanalytics describe-application` shows."
  }

  safe "inputs.schema.record_columns" "reference_data_sources.schema.record_columns" {
    why = "The limit of 1,000 is that of the API."
  }
}

resource "aws_msk_cluster" {
  pin "encryption_info.encryption_in_transit.client_broker" {
    value = "TLS_PLAINTEXT"
    why   = "The default went from \"TLS_PLAINTEXT\" to \"TLS\", and a change replaces the cluster."
  }
}

resource "aws_elastictranscoder_preset" {
  pin "video.max_frame_rate" {
    value = "30"
    why   = "max_frame_rate no longer defaults to 30."
  }
}
