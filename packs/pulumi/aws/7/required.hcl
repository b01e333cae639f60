# Inputs that the SDKs now require.

resource "aws:amp/scraper:Scraper" {
  require "destination" {}
}

resource "aws:appfabric/appAuthorization:AppAuthorization" {
  require "credential" "tenants" {}
}

resource "aws:appfabric/ingestionDestination:IngestionDestination" {
  require "destinationConfiguration" "processingConfiguration" {}
}

resource "aws:backup/restoreTestingPlan:RestoreTestingPlan" {
  require "recoveryPointSelection" {}
}

resource "aws:bedrock/agentAgentCollaborator:AgentAgentCollaborator" {
  require "agentDescriptor" {}
}

resource "aws:bedrock/agentDataSource:AgentDataSource" {
  require "dataSourceConfiguration" {}
}

resource "aws:bedrock/agentKnowledgeBase:AgentKnowledgeBase" {
  require "knowledgeBaseConfiguration" {}
}

resource "aws:bedrock/customModel:CustomModel" {
  require "outputDataConfig" "trainingDataConfig" {}
}

resource "aws:bedrockmodel/invocationLoggingConfiguration:InvocationLoggingConfiguration" {
  require "loggingConfig" {}
}

resource "aws:cloudfront/continuousDeploymentPolicy:ContinuousDeploymentPolicy" {
  require "stagingDistributionDnsNames" {}
}

resource "aws:cloudfront/vpcOrigin:VpcOrigin" {
  require "vpcOriginEndpointConfig" {}
}

resource "aws:codeguruprofiler/profilingGroup:ProfilingGroup" {
  require "agentOrchestrationConfig" {}
}

resource "aws:computeoptimizer/recommendationPreferences:RecommendationPreferences" "aws:s3control/directoryBucketAccessPointScope:DirectoryBucketAccessPointScope" {
  require "scope" {}
}

resource "aws:cur/reportDefinition:ReportDefinition" {
  require "s3Prefix" {}
}

resource "aws:dataexchange/eventAction:EventAction" {
  require "action" "event" {}
}

resource "aws:datazone/formType:FormType" {
  require "model" {}
}

resource "aws:devopsguru/eventSourcesConfig:EventSourcesConfig" {
  require "eventSources" {}
}

resource "aws:devopsguru/notificationChannel:NotificationChannel" {
  require "sns" {}
}

resource "aws:devopsguru/serviceIntegration:ServiceIntegration" {
  require "kmsServerSideEncryption" "logsAnomalyDetection" "opsCenter" {}
}

resource "aws:glue/catalogTableOptimizer:CatalogTableOptimizer" "aws:securitylake/customLogSource:CustomLogSource" "aws:securitylake/dataLake:DataLake" {
  require "configuration" {}
}

resource "aws:securitylake/subscriberNotification:SubscriberNotification" "aws:verifiedpermissions/identitySource:IdentitySource" {
  require "configuration" {}
}

resource "aws:guardduty/malwareProtectionPlan:MalwareProtectionPlan" {
  require "protectedResource" {}
}

resource "aws:imagebuilder/lifecyclePolicy:LifecyclePolicy" {
  require "policyDetails" "resourceSelection" {}
}

resource "aws:inspector2/filter:Filter" {
  require "filterCriterias" {}
}

resource "aws:lakeformation/dataCellsFilter:DataCellsFilter" {
  require "tableData" {}
}

resource "aws:lakeformation/resourceLfTag:ResourceLfTag" {
  require "lfTag" {}
}

resource "aws:m2/application:Application" "aws:verifiedpermissions/policy:Policy" "aws:verifiedpermissions/schema:Schema" {
  require "definition" {}
}

resource "aws:macie2/classificationExportConfiguration:ClassificationExportConfiguration" {
  require "s3Destination" {}
}

resource "aws:networkfirewall/tlsInspectionConfiguration:TlsInspectionConfiguration" {
  require "tlsInspectionConfiguration" {}
}

resource "aws:qbusiness/application:Application" {
  require "attachmentsConfiguration" {}
}

resource "aws:quicksight/refreshSchedule:RefreshSchedule" {
  require "schedule" {}
}

resource "aws:rekognition/streamProcessor:StreamProcessor" {
  require "input" "output" "settings" {}
}

resource "aws:route53domains/domain:Domain" {
  require "adminContact" "registrantContact" "techContact" {}
}

resource "aws:s3control/accessGrant:AccessGrant" {
  require "grantee" {}
}

resource "aws:securityhub/automationRule:AutomationRule" {
  require "actions" "criteria" {}
}

resource "aws:securitylake/awsLogSource:AwsLogSource" {
  require "source" {}
}

resource "aws:shield/proactiveEngagement:ProactiveEngagement" {
  require "emergencyContacts" {}
}

resource "aws:ssm/contactsRotation:ContactsRotation" {
  require "recurrence" {}
}

resource "aws:ssm/quicksetupConfigurationManager:QuicksetupConfigurationManager" {
  require "configurationDefinition" {}
}

resource "aws:ssoadmin/accountAssignment:AccountAssignment" {
  require "targetType" {}
}

resource "aws:ssoadmin/trustedTokenIssuer:TrustedTokenIssuer" {
  require "trustedTokenIssuerConfiguration" {}
}

resource "aws:verifiedpermissions/policyStore:PolicyStore" {
  require "validationSettings" {}
}

resource "aws:vpc/routeServerPeer:RouteServerPeer" {
  require "bgpOptions" {}
}

resource "aws:workspacesweb/ipAccessSettings:IpAccessSettings" {
  require "ipRules" {}
}
