# What is gone with no successor.

object "aws:apigateway/DeploymentCanarySettings:DeploymentCanarySettings" "aws:chime/VoiceConnectorOrganizationRoute:VoiceConnectorOrganizationRoute" "aws:dms/EndpointS3Settings:EndpointS3Settings" "aws:ec2/getLaunchTemplateElasticGpuSpecification:getLaunchTemplateElasticGpuSpecification" "aws:ec2/getLaunchTemplateElasticInferenceAccelerator:getLaunchTemplateElasticInferenceAccelerator" "aws:ec2/getVpcIamPoolCidrsFilter:getVpcIamPoolCidrsFilter" {
  manual {
    why  = "This type is gone, with the property or the resource that had it."
    next = "Remove it."
  }
}

object "aws:ec2/getVpcIamPoolCidrsIpamPoolCidr:getVpcIamPoolCidrsIpamPoolCidr" "aws:ec2/getVpcIamPoolFilter:getVpcIamPoolFilter" "aws:ec2/getVpcIamPoolsFilter:getVpcIamPoolsFilter" "aws:ec2/getVpcIamPoolsIpamPool:getVpcIamPoolsIpamPool" "aws:ec2/LaunchTemplateElasticGpuSpecification:LaunchTemplateElasticGpuSpecification" "aws:ec2/LaunchTemplateElasticInferenceAccelerator:LaunchTemplateElasticInferenceAccelerator" {
  manual {
    why  = "This type is gone, with the property or the resource that had it."
    next = "Remove it."
  }
}

object "aws:ecs/getTaskDefinitionInferenceAccelerator:getTaskDefinitionInferenceAccelerator" "aws:ecs/getTaskExecutionOverridesInferenceAcceleratorOverride:getTaskExecutionOverridesInferenceAcceleratorOverride" "aws:ecs/TaskDefinitionInferenceAccelerator:TaskDefinitionInferenceAccelerator" "aws:gamelift/MatchmakingConfigurationGameProperty:MatchmakingConfigurationGameProperty" "aws:identitystore/getGroupFilter:getGroupFilter" "aws:identitystore/getUserFilter:getUserFilter" {
  manual {
    why  = "This type is gone, with the property or the resource that had it."
    next = "Remove it."
  }
}

object "aws:quicksight/getAnalysisPermission:getAnalysisPermission" "aws:redshift/ClusterLogging:ClusterLogging" "aws:redshift/ClusterSnapshotCopy:ClusterSnapshotCopy" "aws:vpc/getVpcEndpointAssociationsAssociation:getVpcEndpointAssociationsAssociation" "aws:vpc/getVpcEndpointAssociationsAssociationDnsEntry:getVpcEndpointAssociationsAssociationDnsEntry" "aws:vpc/getVpcEndpointAssociationsAssociationPrivateDnsEntry:getVpcEndpointAssociationsAssociationPrivateDnsEntry" {
  manual {
    why  = "This type is gone, with the property or the resource that had it."
    next = "Remove it."
  }
}

object "aws:worklink/FleetIdentityProvider:FleetIdentityProvider" "aws:worklink/FleetNetwork:FleetNetwork" "aws:workspaces/WebDataProtectionSettingsInlineRedactionConfiguration:WebDataProtectionSettingsInlineRedactionConfiguration" "aws:workspaces/WebDataProtectionSettingsInlineRedactionConfigurationInlineRedactionPattern:WebDataProtectionSettingsInlineRedactionConfigurationInlineRedactionPattern" "aws:workspaces/WebDataProtectionSettingsInlineRedactionConfigurationInlineRedactionPatternCustomPattern:WebDataProtectionSettingsInlineRedactionConfigurationInlineRedactionPatternCustomPattern" "aws:workspaces/WebDataProtectionSettingsInlineRedactionConfigurationInlineRedactionPatternRedactionPlaceHolder:WebDataProtectionSettingsInlineRedactionConfigurationInlineRedactionPatternRedactionPlaceHolder" {
  manual {
    why  = "This type is gone, with the property or the resource that had it."
    next = "Remove it."
  }
}

object "aws:workspaces/WebIpAccessSettingsIpRule:WebIpAccessSettingsIpRule" "aws:workspaces/WebUserSettingsCookieSynchronizationConfiguration:WebUserSettingsCookieSynchronizationConfiguration" "aws:workspaces/WebUserSettingsCookieSynchronizationConfigurationAllowlist:WebUserSettingsCookieSynchronizationConfigurationAllowlist" "aws:workspaces/WebUserSettingsCookieSynchronizationConfigurationBlocklist:WebUserSettingsCookieSynchronizationConfigurationBlocklist" "aws:workspaces/WebUserSettingsToolbarConfiguration:WebUserSettingsToolbarConfiguration" {
  manual {
    why  = "This type is gone, with the property or the resource that had it."
    next = "Remove it."
  }
}

resource "aws:gamelift/matchmakingConfiguration:MatchmakingConfiguration" "aws:gamelift/matchmakingRuleSet:MatchmakingRuleSet" {
  manual {
    why  = "The provider no longer manages GameLift matchmaking."
    next = "Take it out of the stack with `pulumi state delete` while still on version 6, and remove it here."
  }
}

resource "aws:opsworks/application:Application" "aws:opsworks/customLayer:CustomLayer" "aws:opsworks/ecsClusterLayer:EcsClusterLayer" "aws:opsworks/gangliaLayer:GangliaLayer" "aws:opsworks/haproxyLayer:HaproxyLayer" "aws:opsworks/instance:Instance" {
  manual {
    why  = "AWS has closed OpsWorks Stacks."
    next = "Take it out of the stack with `pulumi state delete` while still on version 6, and remove it here."
  }
}

resource "aws:opsworks/javaAppLayer:JavaAppLayer" "aws:opsworks/memcachedLayer:MemcachedLayer" "aws:opsworks/mysqlLayer:MysqlLayer" "aws:opsworks/nodejsAppLayer:NodejsAppLayer" "aws:opsworks/permission:Permission" "aws:opsworks/phpAppLayer:PhpAppLayer" {
  manual {
    why  = "AWS has closed OpsWorks Stacks."
    next = "Take it out of the stack with `pulumi state delete` while still on version 6, and remove it here."
  }
}

resource "aws:opsworks/railsAppLayer:RailsAppLayer" "aws:opsworks/rdsDbInstance:RdsDbInstance" "aws:opsworks/stack:Stack" "aws:opsworks/staticWebLayer:StaticWebLayer" "aws:opsworks/userProfile:UserProfile" {
  manual {
    why  = "AWS has closed OpsWorks Stacks."
    next = "Take it out of the stack with `pulumi state delete` while still on version 6, and remove it here."
  }
}

resource "aws:simpledb/domain:Domain" {
  manual {
    why  = "The provider no longer manages SimpleDB."
    next = "Take it out of the stack with `pulumi state delete` while still on version 6, and remove it here."
  }
}

resource "aws:worklink/fleet:Fleet" "aws:worklink/websiteCertificateAuthorityAssociation:WebsiteCertificateAuthorityAssociation" {
  manual {
    why  = "AWS has closed WorkLink."
    next = "Take it out of the stack with `pulumi state delete` while still on version 6, and remove it here."
  }
}
