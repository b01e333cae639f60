pack {
  format = 1
  source = "hashicorp/google"
  also   = ["hashicorp/google-beta"]
  from   = "3.90.0"
  to     = "4.84.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_4_upgrade"
}
