resource "aws:s3/bucket:Bucket" {
  holds = {
    serverSideEncryptionConfiguration = "aws:s3/BucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration"
    objectLockConfiguration           = "aws:s3/BucketObjectLockConfiguration:BucketObjectLockConfiguration"
    website                           = "aws:s3/BucketWebsite:BucketWebsite"
  }

  note {
    why  = "`s3.Bucket` is now the resource that version 6 called `BucketV2`, with its old state converted by a refresh."
    next = "Keep the type and the name as they are, and check in the first update that the bucket is not replaced."
  }

  note "region" {
    on   = "read"
    why  = "`region` is now the region that the bucket is managed from."
    next = "For where the bucket lies, read `bucketRegion`."
  }

  manual "arn" "hostedZoneId" "websiteDomain" "websiteEndpoint" { on = "write" }

  move "loggings" {
    to      = "logging"
    becomes = "item"
    type    = list("aws:s3/BucketLogging:BucketLogging")
  }
}

resource "aws:s3/bucketLifecycleConfigurationV2:BucketLifecycleConfigurationV2" {
  holds = { rules = list("aws:s3/BucketLifecycleConfigurationV2Rule:BucketLifecycleConfigurationV2Rule") }
}

object "aws:s3/BucketLifecycleConfigurationV2Rule:BucketLifecycleConfigurationV2Rule" {
  holds = {
    noncurrentVersionTransitions = list("aws:s3/BucketLifecycleConfigurationV2RuleNoncurrentVersionTransition:BucketLifecycleConfigurationV2RuleNoncurrentVersionTransition")
    noncurrentVersionExpiration  = "aws:s3/BucketLifecycleConfigurationV2RuleNoncurrentVersionExpiration:BucketLifecycleConfigurationV2RuleNoncurrentVersionExpiration"
  }
}

object "aws:s3/BucketLifecycleConfigurationV2RuleNoncurrentVersionExpiration:BucketLifecycleConfigurationV2RuleNoncurrentVersionExpiration" "aws:s3/BucketLifecycleConfigurationV2RuleNoncurrentVersionTransition:BucketLifecycleConfigurationV2RuleNoncurrentVersionTransition" {
  note "newerNoncurrentVersions" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

object "aws:s3/BucketObjectLockConfiguration:BucketObjectLockConfiguration" {
  holds = { rule = "aws:s3/BucketObjectLockConfigurationRule:BucketObjectLockConfigurationRule" }

  note "objectLockEnabled" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

object "aws:s3/BucketObjectLockConfigurationRule:BucketObjectLockConfigurationRule" {
  holds = { defaultRetention = "aws:s3/BucketObjectLockConfigurationRuleDefaultRetention:BucketObjectLockConfigurationRuleDefaultRetention" }
}

object "aws:s3/BucketObjectLockConfigurationRuleDefaultRetention:BucketObjectLockConfigurationRuleDefaultRetention" {
  note "mode" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

object "aws:s3/BucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration" {
  holds = { rule = "aws:s3/BucketServerSideEncryptionConfigurationRule:BucketServerSideEncryptionConfigurationRule" }
}

object "aws:s3/BucketServerSideEncryptionConfigurationRule:BucketServerSideEncryptionConfigurationRule" {
  note "applyServerSideEncryptionByDefault" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:s3/bucketV2:BucketV2" {
  note "region" {
    on   = "read"
    why  = "`region` is now the region that the bucket is managed from."
    next = "For where the bucket lies, read `bucketRegion`."
  }
}

object "aws:s3/BucketWebsite:BucketWebsite" {
  convert "routingRules" {
    why  = "`routingRules` of a bucket's website now takes only a string."
    next = "Pass the rules as JSON."
  }
}

resource "aws:s3/directoryBucket:DirectoryBucket" {
  require "location" {}
}

function "aws:s3/getBucket:getBucket" {
  meaning "region" {
    on   = "read"
    why  = "`region` is now the region that the lookup is made in."
    next = "For where the bucket lies, read `bucketRegion`."
  }
}
