pack {
  format = 1
  source = "hashicorp/google"
  also   = ["hashicorp/google-beta"]
  from   = "6.49.2"
  to     = "7.33.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_7_upgrade"
}
