resource "aws_s3_bucket" {
  drop "arn" "hosted_zone_id" "website_domain" "website_endpoint" {
    why = "The provider works this value out, and no longer takes one."
  }

  manual "logging" {
    on   = "write"
    when = length(old) > 1
    why  = "A bucket has one logging target. The provider used one of the blocks, and now refuses several."
    next = "Keep the block that `aws s3api get-bucket-logging` shows, and delete the others."
  }
}

resource "aws_s3_bucket_object" {
  retype "aws_s3_object" {
    deprecated = true
    import     = "${self.bucket}/${self.key}"
    why        = "aws_s3_object replaces aws_s3_bucket_object. An import cannot read content or source, so the first apply uploads the object again."
  }
}

data "aws_s3_bucket_object" {
  retype "aws_s3_object" { deprecated = true }
}

data "aws_s3_bucket_objects" {
  retype "aws_s3_objects" { deprecated = true }
}
