resource "aws_s3_bucket" "map" {
  bucket = "${local.prefix}-map"
  acl    = "public-read"

  website {
    index_document = "index.html"
  }

  # Journey planners fetch the list of stations from their own pages.
  cors_rule {
    allowed_methods = ["GET"]
    allowed_origins = ["*"]
  }

  tags = local.tags
}

resource "aws_s3_bucket_object" "index" {
  bucket       = aws_s3_bucket.map.id
  key          = "index.html"
  content      = "<h1>Find a bike</h1>"
  content_type = "text/html"
}

resource "aws_s3_bucket" "ledger" {
  provider = aws.stockholm

  bucket = "${local.prefix}-ledger"

  versioning {
    enabled = true # a refund must never overwrite its charge
  }

  server_side_encryption_configuration {
    rule {
      apply_server_side_encryption_by_default {
        sse_algorithm = "AES256"
      }
    }
  }

  tags = local.tags
}

module "archive" {
  source = "./modules/archive"

  # Days to keep each feed. Positions are personal data.
  for_each = { positions = 30, docks = 365, repairs = 1825 }

  name      = "${local.prefix}-${each.key}"
  keep_days = each.value
  tags      = local.tags
}
