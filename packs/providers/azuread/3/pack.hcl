pack {
  format = 1
  source = "hashicorp/azuread"
  from   = "2.53.1"
  to     = "3.8.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/azuread/latest/docs/guides/3.0-upgrade-guide"
}
