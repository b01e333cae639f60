# Strings that hold a boolean or "". They took every spelling that Go parses as a boolean.

resource "aws_accessanalyzer_archive_rule" {
  convert "filter.exists" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_alb_target_group" "aws_lb_target_group" {
  convert "preserve_client_ip" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_cloudtrail_event_data_store" {
  convert "suspend" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_elasticache_cluster" {
  convert "auto_minor_version_upgrade" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_elasticache_replication_group" {
  convert "at_rest_encryption_enabled" "auto_minor_version_upgrade" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_evidently_feature" {
  convert "variations.value.bool_value" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_imagebuilder_container_recipe" "aws_imagebuilder_image_recipe" {
  convert "**.ebs.delete_on_termination" "**.ebs.encrypted" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_launch_template" {
  convert "ebs_optimized" "block_device_mappings.ebs.delete_on_termination" "block_device_mappings.ebs.encrypted" "network_interfaces.associate_carrier_ip_address" "network_interfaces.associate_public_ip_address" "network_interfaces.delete_on_termination" "network_interfaces.primary_ipv6" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_mq_broker" {
  convert "logs.audit" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}

resource "aws_spot_fleet_request" {
  convert "terminate_instances_on_delete" {
    when  = contains(["1", "t", "T", "TRUE", "True", "0", "f", "F", "FALSE", "False"], tostring(old))
    value = contains(["1", "t", "T", "TRUE", "True"], tostring(old))
    why   = "It now takes only true, false or an empty string."
    next  = "Pass true or false."
  }
}
