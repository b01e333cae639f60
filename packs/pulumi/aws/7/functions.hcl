# The arguments and results of functions.

function "aws:account/getPrimaryContact:getPrimaryContact" "aws:amp/getDefaultScraperConfiguration:getDefaultScraperConfiguration" "aws:appstream/getImage:getImage" {
  manual "id" { on = "read" }
}

function "aws:bedrock/getAgentAgentVersions:getAgentAgentVersions" "aws:bedrock/getInferenceProfile:getInferenceProfile" "aws:bedrock/getInferenceProfiles:getInferenceProfiles" {
  manual "id" { on = "read" }
}

function "aws:chatbot/getSlackWorkspace:getSlackWorkspace" "aws:cloudwatch/getContributorManagedInsightRules:getContributorManagedInsightRules" "aws:cloudwatch/getEventBuses:getEventBuses" {
  manual "id" { on = "read" }
}

function "aws:dynamodb/getTables:getTables" "aws:ecs/getClusters:getClusters" "aws:eks/getClusterVersions:getClusterVersions" {
  manual "id" { on = "read" }
}

function "aws:elasticache/getReservedCacheNodeOffering:getReservedCacheNodeOffering" "aws:elasticache/getServerlessCache:getServerlessCache" "aws:fis/getExperimentTemplates:getExperimentTemplates" {
  manual "id" { on = "read" }
}

function "aws:glue/getRegistry:getRegistry" "aws:identitystore/getGroupMemberships:getGroupMemberships" "aws:identitystore/getGroups:getGroups" {
  manual "id" { on = "read" }
}

function "aws:identitystore/getUsers:getUsers" "aws:rds/getClusterParameterGroup:getClusterParameterGroup" "aws:route53/getProfilesProfiles:getProfilesProfiles" {
  manual "id" { on = "read" }
}

function "aws:route53/getRecords:getRecords" "aws:secretsmanager/getSecretVersions:getSecretVersions" "aws:ssm/getPatchBaselines:getPatchBaselines" {
  manual "id" { on = "read" }
}

function "aws:timestreamwrite/getDatabase:getDatabase" "aws:timestreamwrite/getTable:getTable" {
  manual "id" { on = "read" }
}

function "aws:auditmanager/getControl:getControl" {
  holds = { controlMappingSources = list("aws:auditmanager/getControlControlMappingSource:getControlControlMappingSource") }

  manual "controlMappingSources" { on = "write" }
}

object "aws:auditmanager/getControlControlMappingSource:getControlControlMappingSource" {
  move "sourceKeyword" {
    on      = "read"
    to      = "sourceKeywords"
    becomes = "list"
    type    = "aws:auditmanager/getControlControlMappingSourceSourceKeyword:getControlControlMappingSourceSourceKeyword"
  }
}

function "aws:auditmanager/getFramework:getFramework" {
  manual "controlSets" { on = "write" }
}

function "aws:batch/getComputeEnvironment:getComputeEnvironment" {
  move "computeEnvironmentName" { to = "name" }
}

function "aws:devopsguru/getResourceCollection:getResourceCollection" {
  manual "cloudformations" "tags" { on = "write" }
}

function "aws:ecr/getLifecyclePolicyDocument:getLifecyclePolicyDocument" {
  require "rules" {}
  manual "id" { on = "read" }
}

function "aws:ecs/getTaskDefinition:getTaskDefinition" {
  manual "inferenceAccelerators" { on = "read" }
}

function "aws:ecs/getTaskExecution:getTaskExecution" {
  holds = { overrides = "aws:ecs/getTaskExecutionOverrides:getTaskExecutionOverrides" }
}

object "aws:ecs/getTaskExecutionOverrides:getTaskExecutionOverrides" {
  manual "inferenceAcceleratorOverrides" {}
}

function "aws:efs/getFileSystem:getFileSystem" {
  manual "lifecyclePolicy" { on = "read" }
}

function "aws:emr/getSupportedInstanceTypes:getSupportedInstanceTypes" {
  manual "supportedInstanceTypes" { on = "write" }
}

function "aws:globalaccelerator/getAccelerator:getAccelerator" {
  manual "id" { on = "write" }
}

function "aws:identitystore/getGroup:getGroup" "aws:identitystore/getUser:getUser" {
  manual "filter" { next = "Use `alternateIdentifier`." }
}

function "aws:lb/getListenerRule:getListenerRule" {
  holds = {
    conditions = list("aws:lb/getListenerRuleCondition:getListenerRuleCondition")
    actions    = list("aws:lb/getListenerRuleAction:getListenerRuleAction")
  }

  manual "id" { on = "read" }
}

object "aws:lb/getListenerRuleAction:getListenerRuleAction" {
  move "authenticateCognito" {
    to      = "authenticateCognitos"
    becomes = "list"
    type    = "aws:lb/getListenerRuleActionAuthenticateCognito:getListenerRuleActionAuthenticateCognito"
  }

  move "authenticateOidc" {
    to      = "authenticateOidcs"
    becomes = "list"
    type    = "aws:lb/getListenerRuleActionAuthenticateOidc:getListenerRuleActionAuthenticateOidc"
  }

  move "fixedResponse" {
    to      = "fixedResponses"
    becomes = "list"
    type    = "aws:lb/getListenerRuleActionFixedResponse:getListenerRuleActionFixedResponse"
  }

  move "forward" {
    to      = "forwards"
    becomes = "list"
    type    = "aws:lb/getListenerRuleActionForward:getListenerRuleActionForward"
  }

  move "redirect" {
    to      = "redirects"
    becomes = "list"
    type    = "aws:lb/getListenerRuleActionRedirect:getListenerRuleActionRedirect"
  }
}

object "aws:lb/getListenerRuleActionForward:getListenerRuleActionForward" {
  move "stickiness" {
    to      = "stickinesses"
    becomes = "list"
    type    = "aws:lb/getListenerRuleActionForwardStickiness:getListenerRuleActionForwardStickiness"
  }
}

object "aws:lb/getListenerRuleCondition:getListenerRuleCondition" {
  move "hostHeader" {
    to      = "hostHeaders"
    becomes = "list"
    type    = "aws:lb/getListenerRuleConditionHostHeader:getListenerRuleConditionHostHeader"
  }

  move "httpHeader" {
    to      = "httpHeaders"
    becomes = "list"
    type    = "aws:lb/getListenerRuleConditionHttpHeader:getListenerRuleConditionHttpHeader"
  }

  move "httpRequestMethod" {
    to      = "httpRequestMethods"
    becomes = "list"
    type    = "aws:lb/getListenerRuleConditionHttpRequestMethod:getListenerRuleConditionHttpRequestMethod"
  }

  move "pathPattern" {
    to      = "pathPatterns"
    becomes = "list"
    type    = "aws:lb/getListenerRuleConditionPathPattern:getListenerRuleConditionPathPattern"
  }

  move "queryString" {
    to      = "queryStrings"
    becomes = "list"
    type    = "aws:lb/getListenerRuleConditionQueryString:getListenerRuleConditionQueryString"
  }

  move "sourceIp" {
    to      = "sourceIps"
    becomes = "list"
    type    = "aws:lb/getListenerRuleConditionSourceIp:getListenerRuleConditionSourceIp"
  }
}

function "aws:opensearch/getDomain:getDomain" {
  manual "kibanaEndpoint" {
    on   = "read"
    next = "Read `dashboardEndpoint`, which is another URL."
  }

  manual "offPeakWindowOptions" { on = "write" }
}

function "aws:opensearch/getServerlessSecurityConfig:getServerlessSecurityConfig" {
  move "samlOptions" {
    becomes = "list"
    type    = "aws:opensearch/getServerlessSecurityConfigSamlOptions:getServerlessSecurityConfigSamlOptions"
  }
}

object "aws:opensearch/getServerlessSecurityConfigSamlOptions:getServerlessSecurityConfigSamlOptions" {
  retype {
    to = "aws:opensearch/getServerlessSecurityConfigSamlOption:getServerlessSecurityConfigSamlOption"
  }
}

function "aws:quicksight/getAnalysis:getAnalysis" {
  manual {
    why  = "`quicksight.getAnalysis` is gone."
    next = "Call `getQuicksightAnalysis`, with the types of its own arguments."
  }
}

function "aws:quicksight/getDataSet:getDataSet" "aws:servicediscovery/getService:getService" {
  manual "tagsAll" {}
}

function "aws:redshift/getDataShares:getDataShares" "aws:redshift/getProducerDataShares:getProducerDataShares" {
  manual "dataShares" { on = "write" }
}

function "aws:redshift/getServiceAccount:getServiceAccount" {
  manual {
    why  = "Redshift no longer has service accounts to look up."
    next = "Name the service principal \"redshift.amazonaws.com\" in the policy."
  }
}

function "aws:route53/getZone:getZone" {
  note "vpcId" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

function "aws:servicequotas/getTemplates:getTemplates" {
  manual "templates" { on = "write" }

  note "region" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

function "aws:ssoadmin/getApplication:getApplication" {
  manual "portalOptions" { on = "write" }
}

function "aws:ssoadmin/getApplicationAssignments:getApplicationAssignments" {
  manual "applicationAssignments" { on = "write" }
}

function "aws:ssoadmin/getApplicationProviders:getApplicationProviders" {
  manual "applicationProviders" { on = "write" }
}

function "aws:synthetics/getRuntimeVersions:getRuntimeVersions" {
  manual "runtimeVersions" { on = "write" }
}

function "aws:vpc/getVpcEndpointAssociations:getVpcEndpointAssociations" {
  manual {
    why  = "`vpc.getVpcEndpointAssociations` is gone."
    next = "Call `getEndpointAssociations`, with the types of its own arguments."
  }
}
