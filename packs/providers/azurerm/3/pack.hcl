# The last release of azurerm 3 is 3.117.1. This pack is checked against 3.62.1, the last that the
# catalog has.
pack {
  format = 1
  source = "hashicorp/azurerm"
  from   = "2.99.0"
  to     = "3.62.1"
  guide  = "https://registry.terraform.io/providers/hashicorp/azurerm/latest/docs/guides/3.0-upgrade-guide"
}
