resource "aws_s3_bucket" {
  meaning "region" {
    back = self.bucket_region
    why  = "region is now where the provider sends its calls. The bucket's own region is bucket_region."
  }
}

data "aws_s3_bucket" {
  meaning "region" {
    back = self.bucket_region
    why  = "region is now where the provider sends its calls. The bucket's own region is bucket_region."
  }
}

resource "aws_s3_object" "aws_s3_bucket_object" {
  meaning "id" {
    back   = self.key
    since  = "6.2.0"
    why    = "The id of a new object is now BUCKET/KEY, and no longer the key."
    source = "https://github.com/hashicorp/terraform-provider-aws/issues/43420"
  }
}

resource "aws_s3_bucket_lifecycle_configuration" {
  safe "rule.*.newer_noncurrent_versions" {
    why = "Unset still means that no number of versions is kept."
  }
}
