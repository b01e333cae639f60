pack {
  format = 1
  source = "hashicorp/aws"
  from   = "2.70.0"
  to     = "3.74.1"
  guide  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/version-3-upgrade"
}

provider {
  move "endpoints.kinesis_analytics" { to = "endpoints.kinesisanalytics" }
  move "endpoints.r53" { to = "endpoints.route53" }
}
