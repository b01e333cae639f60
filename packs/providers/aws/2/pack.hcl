pack {
  format = 1
  source = "hashicorp/aws"
  from   = "1.60.0"
  to     = "2.70.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/version-2-upgrade"
}

provider {
  safe "dynamodb_endpoint" "kinesis_endpoint" { why = "aws 1 already refuses it." }
}
