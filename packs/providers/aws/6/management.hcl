resource "aws_ssm_association" {
  move "instance_id" {
    to    = "targets"
    value = [{ key = "InstanceIds", values = [old] }]
    back  = one([for t in new : one(t.values) if t.key == "InstanceIds"])
    why   = "The instance is now a target."
  }
}

resource "aws_cur_report_definition" {
  pin "s3_prefix" {
    value  = ""
    why    = "The argument is now required. The provider sent an empty prefix where it was unset."
    source = "https://github.com/hashicorp/terraform-provider-aws/issues/38446"
  }
}

data "aws_devopsguru_resource_collection" {
  safe "cloudformation" "tags" {
    why = "It was always a result, and reads the same."
  }
}

data "aws_servicequotas_templates" {
  safe "templates" {
    why = "It was always a result, and reads the same."
  }
}

data "aws_synthetics_runtime_versions" {
  safe "runtime_versions" {
    why = "It was always a result, and reads the same."
  }
}
