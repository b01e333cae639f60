resource "aws:ec2/eip:Eip" {
  convert "vpc" {
    to     = "domain"
    values = { true = "vpc" }
    why    = "`vpc` of an Elastic IP gave way to `domain`."
    next   = "Where it is true, set `domain` to \"vpc\", and else leave it out."
  }

  manual "vpc" {
    on   = "read"
    next = "Test whether `domain` is \"vpc\"."
  }
}

resource "aws:ec2/flowLog:FlowLog" {
  manual "logGroupName" { next = "Set `logDestination` to the ARN of the log group." }
}

function "aws:ec2/getCapacityBlockOffering:getCapacityBlockOffering" "aws:ec2/getSpotDatafeedSubscription:getSpotDatafeedSubscription" "aws:ec2/getVpcIpams:getVpcIpams" {
  manual "id" { on = "read" }
}

function "aws:ec2/getLaunchTemplate:getLaunchTemplate" {
  manual "elasticGpuSpecifications" "elasticInferenceAccelerators" { on = "read" }
}

function "aws:ec2/getVpcIamPool:getVpcIamPool" {
  manual {
    why  = "`ec2.getVpcIamPool` is gone."
    next = "Call `getVpcIpamPool`, with the types of its own arguments."
  }
}

function "aws:ec2/getVpcIamPoolCidrs:getVpcIamPoolCidrs" {
  manual {
    why  = "`ec2.getVpcIamPoolCidrs` is gone."
    next = "Call `getVpcIpamPoolCidrs`, with the types of its own arguments."
  }
}

function "aws:ec2/getVpcIamPools:getVpcIamPools" {
  manual {
    why  = "`ec2.getVpcIamPools` is gone."
    next = "Call `getVpcIpamPools`, with the types of its own arguments."
  }
}

function "aws:ec2/getVpcPeeringConnection:getVpcPeeringConnection" {
  manual "peerRegion" "region" { on = "write" }
}

resource "aws:ec2/instance:Instance" {
  manual "cpuCoreCount" "cpuThreadsPerCore" {
    next = "Use `coreCount` and `threadsPerCore` in `cpuOptions`."
  }

  note "userData" {
    on   = "write"
    why  = "The state now holds `userData` in clear text, and no longer its hash."
    next = "Make it a secret if it holds one."
  }

  meaning "userData" {
    on   = "read"
    why  = "`userData` now reads as the text itself, or as nothing, and no longer as its hash."
    next = "Check that the text may go where the hash went."
  }
}

resource "aws:ec2/launchTemplate:LaunchTemplate" {
  manual "elasticGpuSpecifications" "elasticInferenceAccelerator" {}
}

resource "aws:ec2/natGateway:NatGateway" {
  note "subnetId" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:ec2/spotInstanceRequest:SpotInstanceRequest" {
  manual "cpuCoreCount" "cpuThreadsPerCore" {
    next = "Use `coreCount` and `threadsPerCore` in `cpuOptions`."
  }

  note "userData" {
    on   = "write"
    why  = "The state now holds `userData` in clear text, and no longer its hash."
    next = "Make it a secret if it holds one."
  }

  meaning "userData" {
    on   = "read"
    why  = "`userData` now reads as the text itself, or as nothing, and no longer as its hash."
    next = "Check that the text may go where the hash went."
  }

  manual "blockDurationMinutes" {}
}
