pack {
  format = 1
  source = "terraform-aws-modules/s3-bucket/aws"
  from   = "4.11.0"
  to     = "5.15.4"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-s3-bucket/releases/tag/v5.0.0"
}

requires {
  engine = "1.5.7"

  provider "hashicorp/aws" { minimum = "6.42.0" }
}

inputs {
  pin "skip_destroy_public_access_block" {
    since = "5.6.0"
    value = false
    why   = "By default, a public access block now stays on the bucket when it leaves the code."
  }
}

outputs {
  note "s3_bucket_lifecycle_configuration_rules" {
    on   = "read"
    why  = "The rules in this output no longer have `prefix`."
    next = "Read a rule's prefix from its `filter`."
  }
}

submodule "modules/*" {}
