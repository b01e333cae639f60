pack {
  format = 1
  source = "terraform-aws-modules/autoscaling/aws"
  from   = "7.7.0"
  to     = "8.3.1"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-autoscaling/blob/v8.3.1/docs/UPGRADE-8.0.md"
}

requires {
  engine = "1.3.0"

  provider "hashicorp/aws" { minimum = "5.85.0" }
}

inputs {
  move "create_traffic_source_attachment" {
    to = "traffic_source_attachments"
    value = old ? {
      default = {
        traffic_source_identifier = self.traffic_source_identifier
        traffic_source_type       = coalesce(self.traffic_source_type, "elbv2")
      }
    } : {}
    why = "A group can now have several traffic sources, each under a key."
  }

  drop "traffic_source_identifier" "traffic_source_type" {
    why = "This is now a key of each entry in `traffic_source_attachments`."
  }

  drop "load_balancers" "target_group_arns" {
    when = length(old) == 0
    why  = "The group no longer lists its load balancers or target groups."
    next = "Give each an entry in `traffic_source_attachments`, and import it as `aws_autoscaling_traffic_source_attachment.this[KEY]`."
  }
}

state {
  # The guide lists no change to the state, but `count` gave way to `for_each`.
  move "aws_autoscaling_traffic_source_attachment.this[0]" {
    to   = "aws_autoscaling_traffic_source_attachment.this[\"default\"]"
    when = written(self.create_traffic_source_attachment) && self.create_traffic_source_attachment != false
  }
}
