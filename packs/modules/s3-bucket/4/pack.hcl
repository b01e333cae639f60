pack {
  format = 1
  source = "terraform-aws-modules/s3-bucket/aws"
  from   = "3.15.2"
  to     = "4.11.0"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/releases/tag/v4.0.0"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" { minimum = "5.83.0" }
}

inputs {
  manual "replication_configuration.rule.*.prefix" "replication_configuration.rules.*.prefix" {
    since = "4.3.0"
    why   = "A replication rule's own `prefix` is now ignored, so the rule would cover every object."
    next  = "Write it as `filter = { prefix = ... }`."
  }
}

submodule "modules/notification" "modules/object" {}
