pack {
  format = 1
  source = "hashicorp/aws"
  from   = "3.74.1"
  to     = "4.67.0"
  guide  = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/guides/version-4-upgrade"
}

provider {
  note "profile" {
    why = "A profile that is set here now wins over credentials in the environment, and one with no valid credentials is an error."
  }

  drop "endpoints.mobileanalytics" {
    why = "No resource or data source called Mobile Analytics."
  }
}
