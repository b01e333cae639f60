resource "aws_opensearch_domain" {
  move "kibana_endpoint" {
    to   = "endpoint"
    back = "${new}/_plugin/kibana/"
    why  = "The attribute is gone, so the same address is built from endpoint. For OpenSearch Dashboards, read dashboard_endpoint."
  }
}

data "aws_opensearch_domain" {
  move "kibana_endpoint" {
    to   = "endpoint"
    back = "${new}/_plugin/kibana/"
    why  = "The attribute is gone, so the same address is built from endpoint. For OpenSearch Dashboards, read dashboard_endpoint."
  }

  safe "off_peak_window_options" {
    why = "It was always a result, and reads the same."
  }
}

data "aws_quicksight_data_set" {
  drop "tags_all" {
    why  = "A data source has no default tags, so it has no tags_all."
    next = "Read tags."
  }
}

data "aws_emr_supported_instance_types" {
  safe "supported_instance_types" {
    why = "It was always a result, and reads the same."
  }
}

resource "aws_lakeformation_opt_in" {
  move "resource_data.lf_tag.value" {
    to    = "resource_data.lf_tag.values"
    value = [old]
    back  = one(new)
    since = "6.37.0"
  }
}

resource "aws_appflow_flow" "aws_appflow_connector_profile" {
  meaning "id" {
    back = self.arn
    why  = "The id of a new one is now its name, and no longer its ARN."
  }
}
