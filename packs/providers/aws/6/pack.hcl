pack {
  format = 1
  source = "hashicorp/aws"
  from   = "5.100.0"
  to     = "6.46.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/version-6-upgrade"
}
