# The provider is archived and has no later release, so every rule leads away from it.
pack {
  format = 1
  source = "hashicorp/template"
  from   = "2.2.0"
  to     = "2.2.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/template/2.2.0/docs"
}
