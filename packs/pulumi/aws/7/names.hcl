# Constants and types that one SDK has, and no schema shows.

names {
  runtime = "nodejs"
  why     = "This constant is gone, and another has the same value."
  to = {
    "alb.Ipv4"                                       = "alb.IpAddressType.Ipv4"
    "alb.Dualstack"                                  = "alb.IpAddressType.Dualstack"
    "alb.ApplicationLoadBalancer"                    = "alb.LoadBalancerType.Application"
    "alb.NetworkLoadBalancer"                        = "alb.LoadBalancerType.Network"
    "autoscaling.OneMinuteMetricsGranularity"        = "autoscaling.MetricsGranularity.OneMinute"
    "autoscaling.GroupMinSizeMetric"                 = "autoscaling.Metric.GroupMinSize"
    "autoscaling.GroupMaxSizeMetric"                 = "autoscaling.Metric.GroupMaxSize"
    "autoscaling.GroupDesiredCapacityMetric"         = "autoscaling.Metric.GroupDesiredCapacity"
    "autoscaling.GroupInServiceInstancesMetric"      = "autoscaling.Metric.GroupInServiceInstances"
    "autoscaling.GroupPendingInstances"              = "autoscaling.Metric.GroupPendingInstances"
    "autoscaling.GroupStandbyInstances"              = "autoscaling.Metric.GroupStandbyInstances"
    "autoscaling.GroupTerminatingInstances"          = "autoscaling.Metric.GroupTerminatingInstances"
    "autoscaling.GroupTotalInstances"                = "autoscaling.Metric.GroupTotalInstances"
    "autoscaling.InstanceLaunchNotification"         = "autoscaling.NotificationType.InstanceLaunch"
    "autoscaling.InstanceTerminateNotification"      = "autoscaling.NotificationType.InstanceTerminate"
    "autoscaling.InstanceLaunchErrorNotification"    = "autoscaling.NotificationType.InstanceLaunchError"
    "autoscaling.InstanceTerminateErrorNotification" = "autoscaling.NotificationType.InstanceTerminateError"
    "autoscaling.TestNotification"                   = "autoscaling.NotificationType.TestNotification"
    "ec2.InstanceType.M5as_XLarge"                   = "ec2.InstanceType.M5ad_XLarge"
    "ec2.InstanceType.C7a_Metal"                     = "ec2.InstanceType.C7a_Metal_48xl"
    "ec2.InstanceType.M7a_Metal"                     = "ec2.InstanceType.M7a_Metal_48xl"
    "iam.ManagedPolicy.AWSElasticBeanstakWorkerTier" = "iam.ManagedPolicy.AWSElasticBeanstalkWorkerTier"
    "iam.ManagedPolicy.AWSGreengrassFullccess"       = "iam.ManagedPolicy.AWSGreengrassFullAccess"
    "iam.ManagedPolicy.AWSQuickSightDescribeRD"      = "iam.ManagedPolicy.AWSQuickSightDescribeRDS"
    "AFSouth1Region"                                 = "Region.AFSouth1"
    "APEast1Region"                                  = "Region.APEast1"
    "APNortheast1Region"                             = "Region.APNortheast1"
    "APNortheast2Region"                             = "Region.APNortheast2"
    "APSouth1Region"                                 = "Region.APSouth1"
    "APSouthEast2Region"                             = "Region.APSoutheast2"
    "APSoutheast1Region"                             = "Region.APSoutheast1"
    "CACentralRegion"                                = "Region.CACentral"
    "CNNorth1Region"                                 = "Region.CNNorth1"
    "CNNorthWest1Region"                             = "Region.CNNorthwest1"
    "EUCentral1Region"                               = "Region.EUCentral1"
    "EUNorth1Region"                                 = "Region.EUNorth1"
    "EUWest1Region"                                  = "Region.EUWest1"
    "EUWest2Region"                                  = "Region.EUWest2"
    "EUWest3Region"                                  = "Region.EUWest3"
    "EUSouth1Region"                                 = "Region.EUSouth1"
    "MESouth1Region"                                 = "Region.MESouth1"
    "SAEast1Region"                                  = "Region.SAEast1"
    "USGovEast1Region"                               = "Region.USGovEast1"
    "USGovWest1Region"                               = "Region.USGovWest1"
    "USEast1Region"                                  = "Region.USEast1"
    "USEast2Region"                                  = "Region.USEast2"
    "USWest1Region"                                  = "Region.USWest1"
    "USWest2Region"                                  = "Region.USWest2"
    "iam.ManagedPolicies"                            = "iam.ManagedPolicy"
  }
}

names "ec2.InstanceType.U_12tb1Metal" "ec2.InstanceType.U_6tb1Metal" "ec2.InstanceType.U_9tb1Metal" "ec2.InstanceType.Hs1_8XLarge" "ec2.InstanceType.Cc2_8XLarge" "ec2.InstanceType.G2_2XLarge" "ec2.InstanceType.G2_8XLarge" "iam.ManagedPolicies.AWSCloudTrailFullAccess" "iam.ManagedPolicies.AWSCloudTrailReadOnlyAccess" "iam.ManagedPolicies.AWSCodePipelineFullAccess" "iam.ManagedPolicies.AWSCodePipelineReadOnlyAccess" "iam.ManagedPolicies.AWSConfigRole" "iam.ManagedPolicies.AWSDataPipelineRole" "iam.ManagedPolicies.AWSElasticBeanstalkFullAccess" "iam.ManagedPolicies.AWSElasticBeanstalkReadOnlyAccess" "iam.ManagedPolicies.AWSLambdaFullAccess" {
  runtime = "nodejs"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicies.AWSLambdaReadOnlyAccess" "iam.ManagedPolicies.AWSMobileHub_FullAccess" "iam.ManagedPolicies.AWSMobileHub_ReadOnly" "iam.ManagedPolicies.AWSMobileHub_ServiceUseOnly" "iam.ManagedPolicies.AWSOpsWorksCMInstanceProfileRole" "iam.ManagedPolicies.AWSOpsWorksCMServiceRole" "iam.ManagedPolicies.AWSOpsWorksCloudWatchLogs" "iam.ManagedPolicies.AWSOpsWorksFullAccess" "iam.ManagedPolicies.AWSOpsWorksInstanceRegistration" "iam.ManagedPolicies.AWSOpsWorksRegisterCLI" "iam.ManagedPolicies.AWSOpsWorksRole" "iam.ManagedPolicies.AmazonEC2ContainerServiceFullAccess" "iam.ManagedPolicies.AmazonEC2ReportsAccess" "iam.ManagedPolicies.AmazonEC2SpotFleetRole" "iam.ManagedPolicies.AmazonElasticTranscoderFullAccess" "iam.ManagedPolicies.AmazonElasticTranscoderJobsSubmitter" {
  runtime = "nodejs"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicies.AmazonElasticTranscoderReadOnlyAccess" "iam.ManagedPolicies.AmazonMachineLearningRoleforRedshiftDataSource" "iam.ManagedPolicies.ServerMigrationServiceRole" "iam.ManagedPolicies.ServiceCatalogAdminFullAccess" "iam.ManagedPolicies.ServiceCatalogAdminReadOnlyAccess" "iam.ManagedPolicies.ServiceCatalogEndUserAccess" "iam.ManagedPolicies.ServiceCatalogEndUserFullAccess" "iam.ManagedPolicy.AWSCloudTrailFullAccess" "iam.ManagedPolicy.AWSCloudTrailReadOnlyAccess" "iam.ManagedPolicy.AWSCloudWatchLambdaInsightsExecutionRolePolicy" "iam.ManagedPolicy.AWSCodePipelineFullAccess" "iam.ManagedPolicy.AWSCodePipelineReadOnlyAccess" "iam.ManagedPolicy.AWSConfigRole" "iam.ManagedPolicy.AWSDataPipelineRole" "iam.ManagedPolicy.AWSElasticBeanstalkFullAccess" "iam.ManagedPolicy.AWSElasticBeanstalkReadOnlyAccess" {
  runtime = "nodejs"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicy.AWSLambdaFullAccess" "iam.ManagedPolicy.AWSLambdaReadOnlyAccess" "iam.ManagedPolicy.AWSMobileHub_FullAccess" "iam.ManagedPolicy.AWSMobileHub_ReadOnly" "iam.ManagedPolicy.AWSMobileHub_ServiceUseOnly" "iam.ManagedPolicy.AWSOpsWorksCMInstanceProfileRole" "iam.ManagedPolicy.AWSOpsWorksCMServiceRole" "iam.ManagedPolicy.AWSOpsWorksCloudWatchLogs" "iam.ManagedPolicy.AWSOpsWorksFullAccess" "iam.ManagedPolicy.AWSOpsWorksInstanceRegistration" "iam.ManagedPolicy.AWSOpsWorksRegisterCLI" "iam.ManagedPolicy.AWSOpsWorksRole" "iam.ManagedPolicy.AWSOpsWorksRegisterCLI_EC2" "iam.ManagedPolicy.AWSOpsWorksRegisterCLI_OnPremises" "iam.ManagedPolicy.OpsWorks_FullAccess" "iam.ManagedPolicy.AmazonChimeFullAccess" {
  runtime = "nodejs"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicy.AmazonChimeReadOnly" "iam.ManagedPolicy.AmazonChimeSDK" "iam.ManagedPolicy.AmazonChimeSDKMediaPipelinesServiceLinkedRolePolicy" "iam.ManagedPolicy.AmazonChimeSDKMessagingServiceRolePolicy" "iam.ManagedPolicy.AmazonChimeServiceRolePolicy" "iam.ManagedPolicy.AmazonChimeTranscriptionServiceLinkedRolePolicy" "iam.ManagedPolicy.AmazonChimeUserManagement" "iam.ManagedPolicy.AmazonChimeVoiceConnectorServiceLinkedRolePolicy" "iam.ManagedPolicy.AmazonEC2ContainerServiceFullAccess" "iam.ManagedPolicy.AmazonEC2ReportsAccess" "iam.ManagedPolicy.AmazonEC2SpotFleetRole" "iam.ManagedPolicy.AmazonElasticTranscoderFullAccess" "iam.ManagedPolicy.AmazonElasticTranscoderJobsSubmitter" "iam.ManagedPolicy.AmazonElasticTranscoderReadOnlyAccess" "iam.ManagedPolicy.AmazonLaunchWizard_Fullaccess" "iam.ManagedPolicy.AmazonMachineLearningRoleforRedshiftDataSource" {
  runtime = "nodejs"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicy.AmazonSumerianFullAccess" "iam.ManagedPolicy.FusionDevInternalServiceRolePolicy" "iam.ManagedPolicy.GameLiftGameServerGroupPolicy" "iam.ManagedPolicy.ServerMigrationServiceRole" "iam.ManagedPolicy.ServiceCatalogAdminFullAccess" "iam.ManagedPolicy.ServiceCatalogAdminReadOnlyAccess" "iam.ManagedPolicy.ServiceCatalogEndUserAccess" "iam.ManagedPolicy.ServiceCatalogEndUserFullAccess" "iam.ManagedPolicy.WorkLinkServiceRolePolicy" {
  runtime = "nodejs"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "ARN" {
  runtime = "nodejs"
  why     = "The type `ARN` is gone."
  next    = "Use `string`."
}

names "iam.Conditions" "iam.ConditionArguments" {
  runtime = "nodejs"
  why     = "This type is gone."
  next    = "Use `aws.iam.PolicyStatement[\"Condition\"]`."
}

names "config.assumeRole" {
  runtime = "nodejs"
  why     = "The setting `assumeRole` is now the list `assumeRoles`."
  next    = "Read the first item of `config.assumeRoles`."
}

names {
  runtime = "python"
  why     = "This constant is gone, and another has the same value."
  to = {
    "ec2.InstanceType.C7A_METAL"                         = "ec2.InstanceType.C7A_METAL_48XL"
    "ec2.InstanceType.M5AS_X_LARGE"                      = "ec2.InstanceType.M5AD_X_LARGE"
    "ec2.InstanceType.M7A_METAL"                         = "ec2.InstanceType.M7A_METAL_48XL"
    "iam.ManagedPolicy.AWS_ELASTIC_BEANSTAK_WORKER_TIER" = "iam.ManagedPolicy.AWS_ELASTIC_BEANSTALK_WORKER_TIER"
    "iam.ManagedPolicy.AWS_GREENGRASS_FULLCCESS"         = "iam.ManagedPolicy.AWS_GREENGRASS_FULL_ACCESS"
    "iam.ManagedPolicy.AWS_QUICK_SIGHT_DESCRIBE_RD"      = "iam.ManagedPolicy.AWS_QUICK_SIGHT_DESCRIBE_RDS"
  }
}

names "ec2.InstanceType.CC2_8_X_LARGE" "ec2.InstanceType.G2_2_X_LARGE" "ec2.InstanceType.G2_8_X_LARGE" "ec2.InstanceType.HS1_8_X_LARGE" "ec2.InstanceType.U_12TB1_METAL" "ec2.InstanceType.U_6TB1_METAL" "ec2.InstanceType.U_9TB1_METAL" "iam.ManagedPolicy.AMAZON_CHIME_FULL_ACCESS" "iam.ManagedPolicy.AMAZON_CHIME_READ_ONLY" "iam.ManagedPolicy.AMAZON_CHIME_SDK" "iam.ManagedPolicy.AMAZON_CHIME_SDK_MEDIA_PIPELINES_SERVICE_LINKED_ROLE_POLICY" "iam.ManagedPolicy.AMAZON_CHIME_SDK_MESSAGING_SERVICE_ROLE_POLICY" "iam.ManagedPolicy.AMAZON_CHIME_SERVICE_ROLE_POLICY" "iam.ManagedPolicy.AMAZON_CHIME_TRANSCRIPTION_SERVICE_LINKED_ROLE_POLICY" "iam.ManagedPolicy.AMAZON_CHIME_USER_MANAGEMENT" "iam.ManagedPolicy.AMAZON_CHIME_VOICE_CONNECTOR_SERVICE_LINKED_ROLE_POLICY" {
  runtime = "python"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicy.AMAZON_EC2_CONTAINER_SERVICE_FULL_ACCESS" "iam.ManagedPolicy.AMAZON_EC2_REPORTS_ACCESS" "iam.ManagedPolicy.AMAZON_EC2_SPOT_FLEET_ROLE" "iam.ManagedPolicy.AMAZON_ELASTIC_TRANSCODER_FULL_ACCESS" "iam.ManagedPolicy.AMAZON_ELASTIC_TRANSCODER_JOBS_SUBMITTER" "iam.ManagedPolicy.AMAZON_ELASTIC_TRANSCODER_READ_ONLY_ACCESS" "iam.ManagedPolicy.AMAZON_LAUNCH_WIZARD_FULLACCESS" "iam.ManagedPolicy.AMAZON_MACHINE_LEARNING_ROLEFOR_REDSHIFT_DATA_SOURCE" "iam.ManagedPolicy.AMAZON_SUMERIAN_FULL_ACCESS" "iam.ManagedPolicy.AWS_CLOUD_TRAIL_FULL_ACCESS" "iam.ManagedPolicy.AWS_CLOUD_TRAIL_READ_ONLY_ACCESS" "iam.ManagedPolicy.AWS_CLOUD_WATCH_LAMBDA_INSIGHTS_EXECUTION_ROLE_POLICY" "iam.ManagedPolicy.AWS_CODE_PIPELINE_FULL_ACCESS" "iam.ManagedPolicy.AWS_CODE_PIPELINE_READ_ONLY_ACCESS" "iam.ManagedPolicy.AWS_CONFIG_ROLE" "iam.ManagedPolicy.AWS_DATA_PIPELINE_ROLE" {
  runtime = "python"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicy.AWS_ELASTIC_BEANSTALK_FULL_ACCESS" "iam.ManagedPolicy.AWS_ELASTIC_BEANSTALK_READ_ONLY_ACCESS" "iam.ManagedPolicy.AWS_LAMBDA_FULL_ACCESS" "iam.ManagedPolicy.AWS_LAMBDA_READ_ONLY_ACCESS" "iam.ManagedPolicy.AWS_MOBILE_HUB_FULL_ACCESS" "iam.ManagedPolicy.AWS_MOBILE_HUB_READ_ONLY" "iam.ManagedPolicy.AWS_MOBILE_HUB_SERVICE_USE_ONLY" "iam.ManagedPolicy.AWS_OPS_WORKS_CLOUD_WATCH_LOGS" "iam.ManagedPolicy.AWS_OPS_WORKS_CM_INSTANCE_PROFILE_ROLE" "iam.ManagedPolicy.AWS_OPS_WORKS_CM_SERVICE_ROLE" "iam.ManagedPolicy.AWS_OPS_WORKS_FULL_ACCESS" "iam.ManagedPolicy.AWS_OPS_WORKS_INSTANCE_REGISTRATION" "iam.ManagedPolicy.AWS_OPS_WORKS_REGISTER_CLI" "iam.ManagedPolicy.AWS_OPS_WORKS_REGISTER_CL_I_EC2" "iam.ManagedPolicy.AWS_OPS_WORKS_REGISTER_CL_I_ON_PREMISES" "iam.ManagedPolicy.AWS_OPS_WORKS_ROLE" {
  runtime = "python"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicy.FUSION_DEV_INTERNAL_SERVICE_ROLE_POLICY" "iam.ManagedPolicy.GAME_LIFT_GAME_SERVER_GROUP_POLICY" "iam.ManagedPolicy.OPS_WORKS_FULL_ACCESS" "iam.ManagedPolicy.SERVER_MIGRATION_SERVICE_ROLE" "iam.ManagedPolicy.SERVICE_CATALOG_ADMIN_FULL_ACCESS" "iam.ManagedPolicy.SERVICE_CATALOG_ADMIN_READ_ONLY_ACCESS" "iam.ManagedPolicy.SERVICE_CATALOG_END_USER_ACCESS" "iam.ManagedPolicy.SERVICE_CATALOG_END_USER_FULL_ACCESS" "iam.ManagedPolicy.WORK_LINK_SERVICE_ROLE_POLICY" {
  runtime = "python"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names {
  runtime = "go"
  why     = "This constant is gone, and another has the same value."
  to = {
    "ec2.InstanceType_C7a_Metal"                    = "ec2.InstanceType_C7a_Metal_48xl"
    "ec2.InstanceType_M5as_XLarge"                  = "ec2.InstanceType_M5ad_XLarge"
    "ec2.InstanceType_M7a_Metal"                    = "ec2.InstanceType_M7a_Metal_48xl"
    "iam.ManagedPolicyAWSElasticBeanstakWorkerTier" = "iam.ManagedPolicyAWSElasticBeanstalkWorkerTier"
    "iam.ManagedPolicyAWSGreengrassFullccess"       = "iam.ManagedPolicyAWSGreengrassFullAccess"
    "iam.ManagedPolicyAWSQuickSightDescribeRD"      = "iam.ManagedPolicyAWSQuickSightDescribeRDS"
  }
}

names "ec2.InstanceType_Cc2_8XLarge" "ec2.InstanceType_G2_2XLarge" "ec2.InstanceType_G2_8XLarge" "ec2.InstanceType_Hs1_8XLarge" "ec2.InstanceType_U_12tb1Metal" "ec2.InstanceType_U_6tb1Metal" "ec2.InstanceType_U_9tb1Metal" "iam.ManagedPolicyAWSCloudTrailFullAccess" "iam.ManagedPolicyAWSCloudTrailReadOnlyAccess" "iam.ManagedPolicyAWSCloudWatchLambdaInsightsExecutionRolePolicy" "iam.ManagedPolicyAWSCodePipelineFullAccess" "iam.ManagedPolicyAWSCodePipelineReadOnlyAccess" "iam.ManagedPolicyAWSConfigRole" "iam.ManagedPolicyAWSDataPipelineRole" "iam.ManagedPolicyAWSElasticBeanstalkFullAccess" "iam.ManagedPolicyAWSElasticBeanstalkReadOnlyAccess" {
  runtime = "go"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicyAWSLambdaFullAccess" "iam.ManagedPolicyAWSLambdaReadOnlyAccess" "iam.ManagedPolicyAWSOpsWorksCMInstanceProfileRole" "iam.ManagedPolicyAWSOpsWorksCMServiceRole" "iam.ManagedPolicyAWSOpsWorksCloudWatchLogs" "iam.ManagedPolicyAWSOpsWorksFullAccess" "iam.ManagedPolicyAWSOpsWorksInstanceRegistration" "iam.ManagedPolicyAWSOpsWorksRegisterCLI" "iam.ManagedPolicyAWSOpsWorksRole" "iam.ManagedPolicyAmazonChimeFullAccess" "iam.ManagedPolicyAmazonChimeReadOnly" "iam.ManagedPolicyAmazonChimeSDK" "iam.ManagedPolicyAmazonChimeSDKMediaPipelinesServiceLinkedRolePolicy" "iam.ManagedPolicyAmazonChimeSDKMessagingServiceRolePolicy" "iam.ManagedPolicyAmazonChimeServiceRolePolicy" "iam.ManagedPolicyAmazonChimeTranscriptionServiceLinkedRolePolicy" {
  runtime = "go"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicyAmazonChimeUserManagement" "iam.ManagedPolicyAmazonChimeVoiceConnectorServiceLinkedRolePolicy" "iam.ManagedPolicyAmazonEC2ContainerServiceFullAccess" "iam.ManagedPolicyAmazonEC2ReportsAccess" "iam.ManagedPolicyAmazonEC2SpotFleetRole" "iam.ManagedPolicyAmazonElasticTranscoderFullAccess" "iam.ManagedPolicyAmazonElasticTranscoderJobsSubmitter" "iam.ManagedPolicyAmazonElasticTranscoderReadOnlyAccess" "iam.ManagedPolicyAmazonMachineLearningRoleforRedshiftDataSource" "iam.ManagedPolicyAmazonSumerianFullAccess" "iam.ManagedPolicyFusionDevInternalServiceRolePolicy" "iam.ManagedPolicyGameLiftGameServerGroupPolicy" "iam.ManagedPolicyServerMigrationServiceRole" "iam.ManagedPolicyServiceCatalogAdminFullAccess" "iam.ManagedPolicyServiceCatalogAdminReadOnlyAccess" "iam.ManagedPolicyServiceCatalogEndUserAccess" {
  runtime = "go"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names "iam.ManagedPolicyServiceCatalogEndUserFullAccess" "iam.ManagedPolicyWorkLinkServiceRolePolicy" "iam.ManagedPolicy_AWSMobileHub_FullAccess" "iam.ManagedPolicy_AWSMobileHub_ReadOnly" "iam.ManagedPolicy_AWSMobileHub_ServiceUseOnly" "iam.ManagedPolicy_AWSOpsWorksRegisterCLI_EC2" "iam.ManagedPolicy_AWSOpsWorksRegisterCLI_OnPremises" "iam.ManagedPolicy_AmazonLaunchWizard_Fullaccess" "iam.ManagedPolicy_OpsWorks_FullAccess" {
  runtime = "go"
  why     = "This constant is gone."
  next    = "Choose a current value, or write the old one as a string."
}

names {
  runtime = "go"
  reused  = true
  why     = "A new resource took this name, so the Go SDK has another for what it was."
  to = {
    "s3.BucketLogging"                                 = "s3.BucketLoggingType"
    "s3.BucketLoggingArgs"                             = "s3.BucketLoggingTypeArgs"
    "s3.BucketLoggingInput"                            = "s3.BucketLoggingTypeInput"
    "s3.BucketLoggingOutput"                           = "s3.BucketLoggingTypeOutput"
    "s3.BucketObjectLockConfiguration"                 = "s3.BucketObjectLockConfigurationType"
    "s3.BucketObjectLockConfigurationArgs"             = "s3.BucketObjectLockConfigurationTypeArgs"
    "s3.BucketObjectLockConfigurationInput"            = "s3.BucketObjectLockConfigurationTypeInput"
    "s3.BucketObjectLockConfigurationOutput"           = "s3.BucketObjectLockConfigurationTypeOutput"
    "s3.BucketServerSideEncryptionConfiguration"       = "s3.BucketServerSideEncryptionConfigurationType"
    "s3.BucketServerSideEncryptionConfigurationArgs"   = "s3.BucketServerSideEncryptionConfigurationTypeArgs"
    "s3.BucketServerSideEncryptionConfigurationInput"  = "s3.BucketServerSideEncryptionConfigurationTypeInput"
    "s3.BucketServerSideEncryptionConfigurationOutput" = "s3.BucketServerSideEncryptionConfigurationTypeOutput"
    "s3.BucketVersioning"                              = "s3.BucketVersioningType"
    "s3.BucketVersioningArgs"                          = "s3.BucketVersioningTypeArgs"
    "s3.BucketVersioningInput"                         = "s3.BucketVersioningTypeInput"
    "s3.BucketVersioningOutput"                        = "s3.BucketVersioningTypeOutput"
    "wafv2.WebAclRule"                                 = "wafv2.WebAclRuleType"
    "wafv2.WebAclRuleArgs"                             = "wafv2.WebAclRuleTypeArgs"
    "wafv2.WebAclRuleInput"                            = "wafv2.WebAclRuleTypeInput"
    "wafv2.WebAclRuleOutput"                           = "wafv2.WebAclRuleTypeOutput"
    "wafv2.WebAclRuleArray"                            = "wafv2.WebAclRuleTypeArray"
    "wafv2.WebAclRuleArrayInput"                       = "wafv2.WebAclRuleTypeArrayInput"
    "wafv2.WebAclRuleArrayOutput"                      = "wafv2.WebAclRuleTypeArrayOutput"
    "ec2.GetLocalGatewayRouteTable"                    = "ec2.LookupLocalGatewayRouteTable"
  }
}

names {
  runtime = "go"
  why     = "A new resource took this name, so the Go SDK has another for what it was."
  to = {
    "s3.BucketObjectLockConfigurationPtr"                 = "s3.BucketObjectLockConfigurationTypePtr"
    "s3.BucketObjectLockConfigurationPtrInput"            = "s3.BucketObjectLockConfigurationTypePtrInput"
    "s3.BucketObjectLockConfigurationPtrOutput"           = "s3.BucketObjectLockConfigurationTypePtrOutput"
    "s3.BucketServerSideEncryptionConfigurationPtr"       = "s3.BucketServerSideEncryptionConfigurationTypePtr"
    "s3.BucketServerSideEncryptionConfigurationPtrInput"  = "s3.BucketServerSideEncryptionConfigurationTypePtrInput"
    "s3.BucketServerSideEncryptionConfigurationPtrOutput" = "s3.BucketServerSideEncryptionConfigurationTypePtrOutput"
    "s3.BucketVersioningPtr"                              = "s3.BucketVersioningTypePtr"
    "s3.BucketVersioningPtrInput"                         = "s3.BucketVersioningTypePtrInput"
    "s3.BucketVersioningPtrOutput"                        = "s3.BucketVersioningTypePtrOutput"
    "ec2.GetLocalGatewayRouteTableArgs"                   = "ec2.LookupLocalGatewayRouteTableArgs"
    "ec2.GetLocalGatewayRouteTableOutput"                 = "ec2.LookupLocalGatewayRouteTableOutput"
    "ec2.GetLocalGatewayRouteTableOutputArgs"             = "ec2.LookupLocalGatewayRouteTableOutputArgs"
    "ec2.GetLocalGatewayRouteTableResult"                 = "ec2.LookupLocalGatewayRouteTableResult"
    "ec2.GetLocalGatewayRouteTableResultOutput"           = "ec2.LookupLocalGatewayRouteTableResultOutput"
  }
}

names "ProviderAssumeRolePtr" "ProviderAssumeRolePtrInput" "ProviderAssumeRolePtrOutput" "amp.WorkspaceConfigurationLimitsPerLabelSetLimitsPtr" "amp.WorkspaceConfigurationLimitsPerLabelSetLimitsPtrInput" "amp.WorkspaceConfigurationLimitsPerLabelSetLimitsPtrOutput" "auditmanager.GetControlControlMappingSourceSourceKeywordPtr" "auditmanager.GetControlControlMappingSourceSourceKeywordPtrInput" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "auditmanager.GetControlControlMappingSourceSourceKeywordPtrOutput" "computeoptimizer.RecommendationPreferencesUtilizationPreferenceMetricParametersPtr" "computeoptimizer.RecommendationPreferencesUtilizationPreferenceMetricParametersPtrInput" "computeoptimizer.RecommendationPreferencesUtilizationPreferenceMetricParametersPtrOutput" "ecr.GetLifecyclePolicyDocumentRuleSelectionPtr" "ecr.GetLifecyclePolicyDocumentRuleSelectionPtrInput" "ecr.GetLifecyclePolicyDocumentRuleSelectionPtrOutput" "imagebuilder.LifecyclePolicyPolicyDetailActionPtr" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "imagebuilder.LifecyclePolicyPolicyDetailActionPtrInput" "imagebuilder.LifecyclePolicyPolicyDetailActionPtrOutput" "imagebuilder.LifecyclePolicyPolicyDetailFilterPtr" "imagebuilder.LifecyclePolicyPolicyDetailFilterPtrInput" "imagebuilder.LifecyclePolicyPolicyDetailFilterPtrOutput" "lb.GetListenerRuleActionAuthenticateCognitoPtr" "lb.GetListenerRuleActionAuthenticateCognitoPtrInput" "lb.GetListenerRuleActionAuthenticateCognitoPtrOutput" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "lb.GetListenerRuleActionAuthenticateOidcPtr" "lb.GetListenerRuleActionAuthenticateOidcPtrInput" "lb.GetListenerRuleActionAuthenticateOidcPtrOutput" "lb.GetListenerRuleActionFixedResponsePtr" "lb.GetListenerRuleActionFixedResponsePtrInput" "lb.GetListenerRuleActionFixedResponsePtrOutput" "lb.GetListenerRuleActionForwardPtr" "lb.GetListenerRuleActionForwardPtrInput" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "lb.GetListenerRuleActionForwardPtrOutput" "lb.GetListenerRuleActionForwardStickinessPtr" "lb.GetListenerRuleActionForwardStickinessPtrInput" "lb.GetListenerRuleActionForwardStickinessPtrOutput" "lb.GetListenerRuleActionRedirectPtr" "lb.GetListenerRuleActionRedirectPtrInput" "lb.GetListenerRuleActionRedirectPtrOutput" "lb.GetListenerRuleConditionHostHeaderPtr" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "lb.GetListenerRuleConditionHostHeaderPtrInput" "lb.GetListenerRuleConditionHostHeaderPtrOutput" "lb.GetListenerRuleConditionHttpHeaderPtr" "lb.GetListenerRuleConditionHttpHeaderPtrInput" "lb.GetListenerRuleConditionHttpHeaderPtrOutput" "lb.GetListenerRuleConditionHttpRequestMethodPtr" "lb.GetListenerRuleConditionHttpRequestMethodPtrInput" "lb.GetListenerRuleConditionHttpRequestMethodPtrOutput" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "lb.GetListenerRuleConditionPathPatternPtr" "lb.GetListenerRuleConditionPathPatternPtrInput" "lb.GetListenerRuleConditionPathPatternPtrOutput" "lb.GetListenerRuleConditionQueryStringPtr" "lb.GetListenerRuleConditionQueryStringPtrInput" "lb.GetListenerRuleConditionQueryStringPtrOutput" "lb.GetListenerRuleConditionSourceIpPtr" "lb.GetListenerRuleConditionSourceIpPtrInput" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "lb.GetListenerRuleConditionSourceIpPtrOutput" "lex.V2modelsSlotTypeCompositeSlotTypeSettingPtr" "lex.V2modelsSlotTypeCompositeSlotTypeSettingPtrInput" "lex.V2modelsSlotTypeCompositeSlotTypeSettingPtrOutput" "lex.V2modelsSlotTypeExternalSourceSettingGrammarSlotTypeSettingPtr" "lex.V2modelsSlotTypeExternalSourceSettingGrammarSlotTypeSettingPtrInput" "lex.V2modelsSlotTypeExternalSourceSettingGrammarSlotTypeSettingPtrOutput" "lex.V2modelsSlotTypeExternalSourceSettingGrammarSlotTypeSettingSourcePtr" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "lex.V2modelsSlotTypeExternalSourceSettingGrammarSlotTypeSettingSourcePtrInput" "lex.V2modelsSlotTypeExternalSourceSettingGrammarSlotTypeSettingSourcePtrOutput" "lex.V2modelsSlotTypeExternalSourceSettingPtr" "lex.V2modelsSlotTypeExternalSourceSettingPtrInput" "lex.V2modelsSlotTypeExternalSourceSettingPtrOutput" "opensearch.GetDomainOffPeakWindowOptionsPtr" "opensearch.GetDomainOffPeakWindowOptionsPtrInput" "opensearch.GetDomainOffPeakWindowOptionsPtrOutput" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "sagemaker.AppImageConfigKernelGatewayImageConfigKernelSpecPtr" "sagemaker.AppImageConfigKernelGatewayImageConfigKernelSpecPtrInput" "sagemaker.AppImageConfigKernelGatewayImageConfigKernelSpecPtrOutput" "securitylake.SubscriberSourcePtr" "securitylake.SubscriberSourcePtrInput" "securitylake.SubscriberSourcePtrOutput" {
  runtime = "go"
  why     = "This pointer type is gone, as its property is now required or a list."
  next    = "Use the type without `Ptr`, or its `Array`."
}

names "config.GetAssumeRole" {
  runtime = "go"
  why     = "The setting `assumeRole` is now the list `assumeRoles`."
  next    = "Read the first item of that."
}

names "config.assume_role" {
  runtime = "python"
  why     = "The setting `assumeRole` is now the list `assumeRoles`."
  next    = "Read the first item of that."
}
