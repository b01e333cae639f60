resource "aws_msk_cluster" {
  move "broker_node_group_info.ebs_volume_size" {
    to        = "broker_node_group_info.storage_info.ebs_storage_info.volume_size"
    exclusive = true
  }
}

resource "aws_opensearch_domain" {
  pin "engine_version" {
    value = "OpenSearch_1.1"
    why   = "A domain with no engine_version now gets the latest one. The default was OpenSearch_1.1."
  }
}

resource "aws_appflow_flow" {
  manual "source_flow_config.source_connector_properties.s3.bucket_prefix" {
    on   = "unset"
    why  = "The argument is now required."
    next = "Set bucket_prefix to the folder that the flow reads."
  }
}

data "aws_quicksight_data_set" {
  manual "column_level_permission_rules" {
    on   = "write"
    why  = "It is now read-only. It never narrowed the search."
    next = "Remove the block."
  }
}
