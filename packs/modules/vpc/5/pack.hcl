pack {
  format = 1
  source = "terraform-aws-modules/vpc/aws"
  from   = "4.0.2"
  to     = "5.21.0"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-vpc/releases/tag/v5.0.0"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" {
    minimum      = "5.79.0"
    breaks_older = "6.0.0"
  }
}

submodule "modules/vpc-endpoints" {
  inputs {
    note "endpoints" {
      since = "5.17.0"
      why   = "Each endpoint now gets its key as its `Name` tag, in place of a `Name` in `tags`."
      next  = "To keep a name, set it in the endpoint's own `tags`."
    }
  }
}
