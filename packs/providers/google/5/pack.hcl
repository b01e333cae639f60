pack {
  format = 1
  source = "hashicorp/google"
  also   = ["hashicorp/google-beta"]
  from   = "4.84.0"
  to     = "5.42.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_5_upgrade"
}
