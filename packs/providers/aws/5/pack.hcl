pack {
  format = 1
  source = "hashicorp/aws"
  from   = "4.67.0"
  to     = "5.100.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/version-5-upgrade"
}
