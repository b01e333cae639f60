# The resources of services that have no file of their own.

resource "aws:alb/listenerRule:ListenerRule" {
  holds = { conditions = list("aws:alb/ListenerRuleCondition:ListenerRuleCondition") }
}

object "aws:alb/ListenerRuleCondition:ListenerRuleCondition" {
  holds = {
    sourceIp    = "aws:alb/ListenerRuleConditionSourceIp:ListenerRuleConditionSourceIp"
    pathPattern = "aws:alb/ListenerRuleConditionPathPattern:ListenerRuleConditionPathPattern"
    httpHeader  = "aws:alb/ListenerRuleConditionHttpHeader:ListenerRuleConditionHttpHeader"
    hostHeader  = "aws:alb/ListenerRuleConditionHostHeader:ListenerRuleConditionHostHeader"
  }
}

object "aws:alb/ListenerRuleConditionHostHeader:ListenerRuleConditionHostHeader" "aws:alb/ListenerRuleConditionHttpHeader:ListenerRuleConditionHttpHeader" "aws:alb/ListenerRuleConditionPathPattern:ListenerRuleConditionPathPattern" {
  note "values" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

object "aws:alb/ListenerRuleConditionSourceIp:ListenerRuleConditionSourceIp" "aws:lb/ListenerRuleConditionHostHeader:ListenerRuleConditionHostHeader" "aws:lb/ListenerRuleConditionHttpHeader:ListenerRuleConditionHttpHeader" {
  note "values" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

object "aws:lb/ListenerRuleConditionPathPattern:ListenerRuleConditionPathPattern" "aws:lb/ListenerRuleConditionSourceIp:ListenerRuleConditionSourceIp" {
  note "values" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:apigateway/account:Account" {
  manual "resetOnDelete" {
    why  = "Deleting the resource now always resets the account's settings."
    next = "Remove it. To keep the settings on a delete, use the option `retainOnDelete`."
  }
}

resource "aws:apigateway/deployment:Deployment" {
  manual "stageName" "stageDescription" "canarySettings" {
    why  = "A deployment no longer makes a stage."
    next = "Manage the stage as an `aws.apigateway.Stage`, and bring the existing one in with `pulumi import aws:apigateway/stage:Stage NAME REST_API_ID/STAGE_NAME`."
  }

  manual "invokeUrl" "executionArn" {
    on   = "read"
    why  = "A deployment no longer has a stage, nor its URL and ARN."
    next = "Read it from an `aws.apigateway.Stage`."
  }
}

resource "aws:batch/computeEnvironment:ComputeEnvironment" {
  move "computeEnvironmentName" { to = "name" }
  move "computeEnvironmentNamePrefix" { to = "namePrefix" }
}

resource "aws:batch/jobDefinition:JobDefinition" {
  holds = { eksProperties = "aws:batch/JobDefinitionEksProperties:JobDefinitionEksProperties" }
}

object "aws:batch/JobDefinitionEksProperties:JobDefinitionEksProperties" {
  holds = { podProperties = "aws:batch/JobDefinitionEksPropertiesPodProperties:JobDefinitionEksPropertiesPodProperties" }
}

object "aws:batch/JobDefinitionEksPropertiesPodProperties:JobDefinitionEksPropertiesPodProperties" {
  move "containers" {
    optional = false
    becomes  = "list"
    type     = "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainers:JobDefinitionEksPropertiesPodPropertiesContainers"
  }
}

object "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainers:JobDefinitionEksPropertiesPodPropertiesContainers" {
  retype {
    to = "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainer:JobDefinitionEksPropertiesPodPropertiesContainer"
  }
}

object "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainersEnv:JobDefinitionEksPropertiesPodPropertiesContainersEnv" {
  retype {
    to = "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainerEnv:JobDefinitionEksPropertiesPodPropertiesContainerEnv"
  }
}

object "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainersResources:JobDefinitionEksPropertiesPodPropertiesContainersResources" {
  retype {
    to = "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainerResources:JobDefinitionEksPropertiesPodPropertiesContainerResources"
  }
}

object "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainersSecurityContext:JobDefinitionEksPropertiesPodPropertiesContainersSecurityContext" {
  retype {
    to = "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainerSecurityContext:JobDefinitionEksPropertiesPodPropertiesContainerSecurityContext"
  }
}

object "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainersVolumeMount:JobDefinitionEksPropertiesPodPropertiesContainersVolumeMount" {
  retype {
    to = "aws:batch/JobDefinitionEksPropertiesPodPropertiesContainerVolumeMount:JobDefinitionEksPropertiesPodPropertiesContainerVolumeMount"
  }
}

resource "aws:batch/jobQueue:JobQueue" {
  manual "computeEnvironments" {
    next = "List each in `computeEnvironmentOrders`, as a `computeEnvironment` with its `order`."
  }
}

resource "aws:cfg/aggregateAuthorization:AggregateAuthorization" {
  note "region" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:chime/voiceConnectorOrganization:VoiceConnectorOrganization" {
  retype {
    to      = "aws:chime/voiceConnectorOrigination:VoiceConnectorOrigination"
    aliased = true
  }
}

resource "aws:cloudfront/distribution:Distribution" {
  holds = { loggingConfig = "aws:cloudfront/DistributionLoggingConfig:DistributionLoggingConfig" }
}

object "aws:cloudfront/DistributionLoggingConfig:DistributionLoggingConfig" {
  note "bucket" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:cloudfront/keyValueStore:KeyValueStore" {
  meaning "id" {
    on   = "read"
    why  = "The id of a key value store is now the one that AWS gives it, and no longer its name."
    next = "Read `name` for the old value."
  }
}

resource "aws:cloudfront/responseHeadersPolicy:ResponseHeadersPolicy" {
  manual "etag" { on = "write" }
}

resource "aws:cloudwatch/logResourcePolicy:LogResourcePolicy" {
  note "policyName" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:cloudwatch/metricAlarm:MetricAlarm" {
  note "comparisonOperator" "evaluationPeriods" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:cognito/userInGroup:UserInGroup" {
  meaning "id" {
    on   = "read"
    why  = "The id is now the pool, the group and the user, joined by commas."
    next = "Check what reads it."
  }
}

resource "aws:datasync/locationObjectStorage:LocationObjectStorage" {
  note "agentArns" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:directconnect/gatewayAssociation:GatewayAssociation" {
  manual "vpnGatewayId" {
    next = "Use `associatedGatewayId`, and check in a preview that the association is kept."
  }
}

resource "aws:directoryservice/conditionalForwader:ConditionalForwader" {
  retype {
    to      = "aws:directoryservice/conditionalForwarder:ConditionalForwarder"
    aliased = true
  }
}

resource "aws:directoryservice/logService:LogService" {
  retype {
    to      = "aws:directoryservice/logSubscription:LogSubscription"
    aliased = true
  }
}

resource "aws:dms/endpoint:Endpoint" {
  manual "s3Settings" {
    next = "Manage the endpoint as an `aws.dms.S3Endpoint`: remove the old resource from the stack, and import the new."
  }
}

resource "aws:ec2clientvpn/endpoint:Endpoint" {
  note "clientCidrBlock" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:ec2clientvpn/route:Route" {
  note "targetVpcSubnetId" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:ecs/capacityProvider:CapacityProvider" {
  note "autoScalingGroupProvider" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:ecs/taskDefinition:TaskDefinition" {
  manual "inferenceAccelerators" {}
}

resource "aws:eks/addon:Addon" {
  manual "resolveConflicts" {
    next = "Set `resolveConflictsOnCreate` and `resolveConflictsOnUpdate`. Only the second takes \"PRESERVE\"."
  }
}

resource "aws:eks/cluster:Cluster" {
  holds = {
    remoteNetworkConfig = "aws:eks/ClusterRemoteNetworkConfig:ClusterRemoteNetworkConfig"
    outpostConfig       = "aws:eks/ClusterOutpostConfig:ClusterOutpostConfig"
  }

  move "certificateAuthorities" {
    on       = "read"
    to       = "certificateAuthority"
    becomes  = "item"
    type     = list("aws:eks/ClusterCertificateAuthority:ClusterCertificateAuthority")
    optional = false
  }
}

object "aws:eks/ClusterOutpostConfig:ClusterOutpostConfig" {
  holds = { controlPlanePlacement = "aws:eks/ClusterOutpostConfigControlPlanePlacement:ClusterOutpostConfigControlPlanePlacement" }
}

object "aws:eks/ClusterOutpostConfigControlPlanePlacement:ClusterOutpostConfigControlPlanePlacement" {
  note "groupName" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

object "aws:eks/ClusterRemoteNetworkConfig:ClusterRemoteNetworkConfig" {
  note "remoteNodeNetworks" "remotePodNetworks" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:elasticache/replicationGroup:ReplicationGroup" {
  note "authToken" {
    on   = "write"
    why  = "`authTokenUpdateStrategy` no longer has a default."
    next = "Set it beside `authToken`. The default was \"ROTATE\"."
  }
}

resource "aws:guardduty/organizationConfiguration:OrganizationConfiguration" {
  manual "autoEnable" {
    next = "Set `autoEnableOrganizationMembers` to \"NEW\" for true, or to \"NONE\" for false."
  }

  require "autoEnableOrganizationMembers" {}
}

resource "aws:kms/ciphertext:Ciphertext" {
  note "plaintext" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:lakeformation/optIn:OptIn" {
  holds = { resourceDatas = list("aws:lakeformation/OptInResourceData:OptInResourceData") }

  require "principals" {}
}

object "aws:lakeformation/OptInResourceData:OptInResourceData" {
  holds = { lfTag = "aws:lakeformation/OptInResourceDataLfTag:OptInResourceDataLfTag" }
}

object "aws:lakeformation/OptInResourceDataLfTag:OptInResourceDataLfTag" {
  manual "value" {}
}

resource "aws:lb/listenerRule:ListenerRule" {
  holds = { conditions = list("aws:lb/ListenerRuleCondition:ListenerRuleCondition") }
}

object "aws:lb/ListenerRuleCondition:ListenerRuleCondition" {
  holds = {
    sourceIp    = "aws:lb/ListenerRuleConditionSourceIp:ListenerRuleConditionSourceIp"
    pathPattern = "aws:lb/ListenerRuleConditionPathPattern:ListenerRuleConditionPathPattern"
    httpHeader  = "aws:lb/ListenerRuleConditionHttpHeader:ListenerRuleConditionHttpHeader"
    hostHeader  = "aws:lb/ListenerRuleConditionHostHeader:ListenerRuleConditionHostHeader"
  }
}

resource "aws:mq/broker:Broker" {
  note "users" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:networkfirewall/firewall:Firewall" {
  note "subnetMappings" "vpcId" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:networkmanager/connectPeer:ConnectPeer" {
  holds = {
    configurations = list("aws:networkmanager/ConnectPeerConfiguration:ConnectPeerConfiguration")
    bgpOptions     = "aws:networkmanager/ConnectPeerBgpOptions:ConnectPeerBgpOptions"
  }
}

object "aws:networkmanager/ConnectPeerBgpOptions:ConnectPeerBgpOptions" "aws:networkmanager/ConnectPeerConfigurationBgpConfiguration:ConnectPeerConfigurationBgpConfiguration" {
  meaning "peerAsn" {
    why  = "`peerAsn` is now a string."
    next = "Convert the value."
  }
}

object "aws:networkmanager/ConnectPeerConfiguration:ConnectPeerConfiguration" {
  holds = { bgpConfigurations = list("aws:networkmanager/ConnectPeerConfigurationBgpConfiguration:ConnectPeerConfigurationBgpConfiguration") }
}

resource "aws:networkmanager/coreNetwork:CoreNetwork" {
  move "basePolicyRegion" {
    to      = "basePolicyRegions"
    becomes = "list"
    type    = string
  }
}

resource "aws:opensearch/domain:Domain" {
  manual "kibanaEndpoint" {
    on   = "read"
    next = "Read `dashboardEndpoint`, which is another URL."
  }
}

resource "aws:paymentcryptography/key:Key" {
  move "keyAttributes" {
    becomes = "list"
    type    = "aws:paymentcryptography/KeyKeyAttributes:KeyKeyAttributes"
  }
}

object "aws:paymentcryptography/KeyKeyAttributes:KeyKeyAttributes" {
  move "keyModesOfUse" {
    to      = "keyModesOfUses"
    becomes = "list"
    type    = "aws:paymentcryptography/KeyKeyAttributesKeyModesOfUse:KeyKeyAttributesKeyModesOfUse"
  }

  retype { to = "aws:paymentcryptography/KeyKeyAttribute:KeyKeyAttribute" }
}

object "aws:paymentcryptography/KeyKeyAttributesKeyModesOfUse:KeyKeyAttributesKeyModesOfUse" {
  retype { to = "aws:paymentcryptography/KeyKeyAttributeKeyModesOfUse:KeyKeyAttributeKeyModesOfUse" }
}

resource "aws:rbin/rule:Rule" {
  note "resourceTags" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:rds/clusterRoleAssociation:ClusterRoleAssociation" {
  note "featureName" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:rds/instance:Instance" {
  move "name" {
    to       = "dbName"
    replaces = true
  }
}

resource "aws:rds/proxy:Proxy" {
  note "auths" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:redshift/cluster:Cluster" {
  convert "encrypted" {
    values   = { true = "true", false = "false" }
    required = true
    why      = "`encrypted` of a Redshift cluster is now a string, and true by default."
    next     = "Set it to \"true\" or \"false\". Left unset, it was false."
  }

  meaning "encrypted" {
    on   = "read"
    why  = "`encrypted` of a Redshift cluster now reads as a string."
    next = "Compare it with \"true\"."
  }

  require "publiclyAccessible" {
    why  = "A Redshift cluster is no longer public by default."
    next = "Set `publiclyAccessible`. Left unset, it was true."
  }

  manual "logging" { next = "Use an `aws.redshift.Logging`." }

  manual "snapshotCopy" { next = "Use an `aws.redshift.SnapshotCopy`." }

  manual "clusterPublicKey" "clusterRevisionNumber" "endpoint" { on = "write" }
}

resource "aws:route53/resolverFirewallRule:ResolverFirewallRule" {
  note "firewallDomainListId" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:sagemaker/appImageConfig:AppImageConfig" {
  holds = { kernelGatewayImageConfig = "aws:sagemaker/AppImageConfigKernelGatewayImageConfig:AppImageConfigKernelGatewayImageConfig" }
}

object "aws:sagemaker/AppImageConfigKernelGatewayImageConfig:AppImageConfigKernelGatewayImageConfig" {
  move "kernelSpec" {
    to       = "kernelSpecs"
    optional = false
    becomes  = "list"
    type     = "aws:sagemaker/AppImageConfigKernelGatewayImageConfigKernelSpec:AppImageConfigKernelGatewayImageConfigKernelSpec"
  }
}

resource "aws:sagemaker/imageVersion:ImageVersion" {
  meaning "id" {
    on   = "read"
    why  = "The id is now the image's name and the version, joined by a comma."
    next = "Read `imageName` for the old value."
  }
}

resource "aws:sagemaker/notebookInstance:NotebookInstance" {
  manual "acceleratorTypes" {}
}

resource "aws:securitylake/subscriber:Subscriber" {
  move "source" {
    to      = "sources"
    becomes = "list"
    type    = "aws:securitylake/SubscriberSource:SubscriberSource"
  }

  require "subscriberIdentity" {}
}

resource "aws:ssm/association:Association" {
  manual "instanceId" { next = "Add to `targets` one with the key \"InstanceIds\"." }
}

resource "aws:transfer/connector:Connector" {
  note "url" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:workspaces/webBrowserSettings:WebBrowserSettings" {
  retype {
    to      = "aws:workspacesweb/browserSettings:BrowserSettings"
    aliased = true
  }
}

resource "aws:workspaces/webDataProtectionSettings:WebDataProtectionSettings" {
  manual {
    why  = "`workspaces.WebDataProtectionSettings` is now `workspacesweb.DataProtectionSettings`, with no alias between them."
    next = "Use the new type, and give it an alias with the type `aws:workspaces/webDataProtectionSettings:WebDataProtectionSettings`."
  }
}

resource "aws:workspaces/webIpAccessSettings:WebIpAccessSettings" {
  manual {
    why  = "`workspaces.WebIpAccessSettings` is now `workspacesweb.IpAccessSettings`, with no alias between them."
    next = "Use the new type, and give it an alias with the type `aws:workspaces/webIpAccessSettings:WebIpAccessSettings`."
  }
}

resource "aws:workspaces/webNetworkSettings:WebNetworkSettings" {
  retype {
    to      = "aws:workspacesweb/networkSettings:NetworkSettings"
    aliased = true
  }
}

resource "aws:workspaces/webUserAccessLoggingSettings:WebUserAccessLoggingSettings" {
  manual {
    why  = "`workspaces.WebUserAccessLoggingSettings` is now `workspacesweb.UserAccessLoggingSettings`, with no alias between them."
    next = "Use the new type, and give it an alias with the type `aws:workspaces/webUserAccessLoggingSettings:WebUserAccessLoggingSettings`."
  }
}

resource "aws:workspaces/webUserSettings:WebUserSettings" {
  retype {
    to      = "aws:workspacesweb/userSettings:UserSettings"
    aliased = true
  }
}
