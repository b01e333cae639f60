terraform {
  required_version = ">= 1.0"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 3.74"
    }
  }
}

provider "aws" {
  region              = "eu-central-1"
  s3_force_path_style = true
}

# The city's contract asks for a copy of the ledger outside Frankfurt.
provider "aws" {
  alias               = "stockholm"
  region              = "eu-north-1"
  s3_force_path_style = true
}
