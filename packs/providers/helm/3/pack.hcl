pack {
  format = 1
  source = "hashicorp/helm"
  from   = "2.17.0"
  to     = "3.1.2"
  guide  = "https://registry.terraform.io/providers/hashicorp/helm/latest/docs/guides/v3-upgrade-guide"
}
