pack {
  format = 1
  source = "hashicorp/google"
  also   = ["hashicorp/google-beta"]
  from   = "5.42.0"
  to     = "6.49.2"
  guide  = "https://registry.terraform.io/providers/hashicorp/google/latest/docs/guides/version_6_upgrade"
}
