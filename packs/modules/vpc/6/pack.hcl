pack {
  format = 1
  source = "terraform-aws-modules/vpc/aws"
  from   = "5.21.0"
  to     = "6.6.0"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-vpc/releases/tag/v6.0.0"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" { minimum = "6.28.0" }
}

submodule "modules/vpc-endpoints" {}
