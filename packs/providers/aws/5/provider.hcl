provider {
  move "s3_force_path_style" { to = "s3_use_path_style" }

  move "shared_credentials_file" {
    to        = "shared_credentials_files"
    value     = old == "" ? null : [old]
    exclusive = true
  }

  move "assume_role.duration_seconds" {
    to        = "assume_role.duration"
    value     = "${old}s"
    exclusive = true
  }

  drop "skip_get_ec2_platforms" {
    why = "EC2-Classic is retired, so the provider no longer asks which platforms the account has."
  }

  drop "endpoints.alexaforbusiness" "endpoints.amplifybackend" "endpoints.amplifyuibuilder" "endpoints.apigatewaymanagementapi" "endpoints.appconfigdata" "endpoints.applicationcostprofiler" "endpoints.applicationdiscovery" "endpoints.applicationdiscoveryservice" "endpoints.augmentedairuntime" "endpoints.backupgateway" "endpoints.billingconductor" "endpoints.braket" "endpoints.chimesdkidentity" "endpoints.chimesdkmeetings" "endpoints.chimesdkmessaging" "endpoints.clouddirectory" "endpoints.cloudsearchdomain" "endpoints.codestar" "endpoints.cognitosync" "endpoints.comprehendmedical" "endpoints.connectcontactlens" "endpoints.connectparticipant" "endpoints.connectwisdomservice" "endpoints.discovery" "endpoints.dynamodbstreams" "endpoints.ebs" "endpoints.ec2instanceconnect" "endpoints.elasticinference" "endpoints.finspacedata" "endpoints.forecast" "endpoints.forecastquery" "endpoints.forecastqueryservice" "endpoints.forecastservice" "endpoints.frauddetector" "endpoints.greengrassv2" "endpoints.health" "endpoints.honeycode" "endpoints.iot1clickdevices" "endpoints.iot1clickdevicesservice" "endpoints.iot1clickprojects" "endpoints.iotdata" "endpoints.iotdataplane" "endpoints.iotdeviceadvisor" "endpoints.ioteventsdata" "endpoints.iotfleethub" "endpoints.iotjobsdata" "endpoints.iotjobsdataplane" "endpoints.iotsecuretunneling" "endpoints.iotsitewise" "endpoints.iotthingsgraph" "endpoints.iottwinmaker" "endpoints.iotwireless" "endpoints.kinesisvideoarchivedmedia" "endpoints.kinesisvideomedia" "endpoints.kinesisvideosignaling" "endpoints.kinesisvideosignalingchannels" "endpoints.lexruntime" "endpoints.lexruntimeservice" "endpoints.lexruntimev2" "endpoints.lexv2runtime" "endpoints.lookoutequipment" "endpoints.lookoutforvision" "endpoints.lookoutvision" "endpoints.machinelearning" "endpoints.macie" "endpoints.managedblockchain" "endpoints.marketplacecatalog" "endpoints.marketplacecommerceanalytics" "endpoints.marketplaceentitlement" "endpoints.marketplaceentitlementservice" "endpoints.marketplacemetering" "endpoints.mediastoredata" "endpoints.mediatailor" "endpoints.meteringmarketplace" "endpoints.mgh" "endpoints.migrationhub" "endpoints.migrationhubconfig" "endpoints.migrationhubrefactorspaces" "endpoints.migrationhubstrategy" "endpoints.migrationhubstrategyrecommendations" "endpoints.mobile" "endpoints.mturk" "endpoints.nimble" "endpoints.nimblestudio" "endpoints.opsworkscm" "endpoints.panorama" "endpoints.personalize" "endpoints.personalizeevents" "endpoints.personalizeruntime" "endpoints.pi" "endpoints.pinpointemail" "endpoints.pinpointsmsvoice" "endpoints.proton" "endpoints.qldbsession" "endpoints.rdsdata" "endpoints.rdsdataservice" "endpoints.robomaker" "endpoints.route53recoverycluster" "endpoints.sagemakera2iruntime" "endpoints.sagemakeredge" "endpoints.sagemakeredgemanager" "endpoints.sagemakerfeaturestoreruntime" "endpoints.sagemakerruntime" "endpoints.savingsplans" "endpoints.sms" "endpoints.snowball" "endpoints.snowdevicemanagement" "endpoints.ssooidc" "endpoints.support" "endpoints.textract" "endpoints.transcribestreaming" "endpoints.transcribestreamingservice" "endpoints.translate" "endpoints.voiceid" "endpoints.wisdom" "endpoints.workdocs" "endpoints.workmail" "endpoints.workmailmessageflow" {
    why = "The provider has no resource or data source that calls this service."
  }
}
