pack {
  format = 1
  source = "pulumi:aws"
  from   = "6.83.4"
  to     = "7.43.0"
  guide  = "https://www.pulumi.com/registry/packages/aws/how-to-guides/7-0-migration/"
}

note "first-update" {
  why  = "Version 7 converts the state of some resources, buckets among them, only in a refresh."
  next = "Make the first update with `pulumi up --refresh --run-program`."
}

note "tags" {
  why = "The output `tags` of a resource no longer holds the provider's default tags. `tagsAll` has both."
}

note "image-lookups" {
  why = "`ec2.getAmi` with `mostRecent` now fails unless it has `owners`, or a filter on `owner-id` or `image-id`."
}

companion "awsx" {
  minimum = "3.0.0"
  why     = "This version of awsx is built on an older aws."
}

companion "eks" {
  minimum = "4.0.0"
  why     = "This version of eks is built on an older aws."
}

companion "aws-apigateway" {
  minimum = "3.0.0"
  why     = "This version of aws-apigateway is built on an older aws."
}
