pack {
  format = 1
  source = "hashicorp/kubernetes"
  from   = "2.38.0"
  to     = "3.1.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/kubernetes/latest/docs/guides/v3-upgrade-guide"
}
