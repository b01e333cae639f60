data "aws_region" {
  drop "current" {
    why = "With no name or endpoint, the data source gives the provider's region."
  }
}

resource "aws_codebuild_project" {
  manual "source.auth" "secondary_sources.auth" {
    on   = "write"
    when = length(old) > 1
    why  = "The provider used one of the blocks, and now refuses several."
    next = "Keep the block that `aws codebuild batch-get-projects` shows, and delete the others."
  }

  safe "timeout" { why = "aws 1 already refuses it." }
}
