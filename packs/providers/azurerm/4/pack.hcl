# The last release of azurerm 3 is 3.117.1, which the catalog lacks. The rules are checked against
# 3.62.1, and take their facts from the guide and the provider's source. A type or an argument that
# came after 3.62.1 has no rule: the new schema reports it where it is refused.
pack {
  format = 1
  source = "hashicorp/azurerm"
  from   = "3.62.1"
  to     = "4.74.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/4.0-upgrade-guide"
}
