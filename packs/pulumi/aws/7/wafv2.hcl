function "aws:wafv2/getWebAcl:getWebAcl" {
  note "name" {
    on  = "read"
    why = "This output may now be absent, so its type is optional."
  }
}

resource "aws:wafv2/webAcl:WebAcl" {
  holds = {
    rules             = list("aws:wafv2/WebAclRule:WebAclRule")
    associationConfig = "aws:wafv2/WebAclAssociationConfig:WebAclAssociationConfig"
  }
}

object "aws:wafv2/WebAclAssociationConfig:WebAclAssociationConfig" {
  holds = { requestBodies = list("aws:wafv2/WebAclAssociationConfigRequestBody:WebAclAssociationConfigRequestBody") }
}

object "aws:wafv2/WebAclAssociationConfigRequestBody:WebAclAssociationConfigRequestBody" {
  move "apiGateways" {
    to      = "apiGateway"
    becomes = "item"
    type    = list("aws:wafv2/WebAclAssociationConfigRequestBodyApiGateway:WebAclAssociationConfigRequestBodyApiGateway")
  }

  move "appRunnerServices" {
    to      = "appRunnerService"
    becomes = "item"
    type    = list("aws:wafv2/WebAclAssociationConfigRequestBodyAppRunnerService:WebAclAssociationConfigRequestBodyAppRunnerService")
  }

  move "cloudfronts" {
    to      = "cloudfront"
    becomes = "item"
    type    = list("aws:wafv2/WebAclAssociationConfigRequestBodyCloudfront:WebAclAssociationConfigRequestBodyCloudfront")
  }

  move "cognitoUserPools" {
    to      = "cognitoUserPool"
    becomes = "item"
    type    = list("aws:wafv2/WebAclAssociationConfigRequestBodyCognitoUserPool:WebAclAssociationConfigRequestBodyCognitoUserPool")
  }

  move "verifiedAccessInstances" {
    to      = "verifiedAccessInstance"
    becomes = "item"
    type    = list("aws:wafv2/WebAclAssociationConfigRequestBodyVerifiedAccessInstance:WebAclAssociationConfigRequestBodyVerifiedAccessInstance")
  }
}

object "aws:wafv2/WebAclRule:WebAclRule" {
  holds = { statement = "aws:wafv2/WebAclRuleStatement:WebAclRuleStatement" }
}

object "aws:wafv2/WebAclRuleStatement:WebAclRuleStatement" {
  holds = {
    rateBasedStatement        = "aws:wafv2/WebAclRuleStatementRateBasedStatement:WebAclRuleStatementRateBasedStatement"
    orStatement               = "aws:wafv2/WebAclRuleStatementOrStatement:WebAclRuleStatementOrStatement"
    andStatement              = "aws:wafv2/WebAclRuleStatementAndStatement:WebAclRuleStatementAndStatement"
    notStatement              = "aws:wafv2/WebAclRuleStatementNotStatement:WebAclRuleStatementNotStatement"
    managedRuleGroupStatement = "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatement:WebAclRuleStatementManagedRuleGroupStatement"
  }
}

object "aws:wafv2/WebAclRuleStatementAndStatement:WebAclRuleStatementAndStatement" "aws:wafv2/WebAclRuleStatementOrStatement:WebAclRuleStatementOrStatement" {
  holds = { statements = list("aws:wafv2/WebAclRuleStatement:WebAclRuleStatement") }
}

object "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatement:WebAclRuleStatementManagedRuleGroupStatement" {
  holds = {
    scopeDownStatement      = "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatement"
    managedRuleGroupConfigs = list("aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfig:WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfig")
  }
}

object "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfig:WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfig" {
  holds = { awsManagedRulesBotControlRuleSet = "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfigAwsManagedRulesBotControlRuleSet:WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfigAwsManagedRulesBotControlRuleSet" }
}

object "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfigAwsManagedRulesBotControlRuleSet:WebAclRuleStatementManagedRuleGroupStatementManagedRuleGroupConfigAwsManagedRulesBotControlRuleSet" {
  note "inspectionLevel" {
    on   = "write"
    why  = "`enableMachineLearning` is now false by default."
    next = "Set it to true to keep what you have."
  }
}

object "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatement" {
  holds = {
    orStatement  = "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementOrStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementOrStatement"
    notStatement = "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementNotStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementNotStatement"
    andStatement = "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementAndStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementAndStatement"
  }
}

object "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementAndStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementAndStatement" "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementOrStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementOrStatement" "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatementAndStatement:WebAclRuleStatementRateBasedStatementScopeDownStatementAndStatement" {
  holds = { statements = list("aws:wafv2/WebAclRuleStatement:WebAclRuleStatement") }

  meaning "statements" {
    why  = "These statements now have a type of their own, which nests less deeply."
    next = "Build them with that type."
  }
}

object "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatementOrStatement:WebAclRuleStatementRateBasedStatementScopeDownStatementOrStatement" {
  holds = { statements = list("aws:wafv2/WebAclRuleStatement:WebAclRuleStatement") }

  meaning "statements" {
    why  = "These statements now have a type of their own, which nests less deeply."
    next = "Build them with that type."
  }
}

object "aws:wafv2/WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementNotStatement:WebAclRuleStatementManagedRuleGroupStatementScopeDownStatementNotStatement" "aws:wafv2/WebAclRuleStatementNotStatement:WebAclRuleStatementNotStatement" "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatementNotStatement:WebAclRuleStatementRateBasedStatementScopeDownStatementNotStatement" {
  holds = { statements = list("aws:wafv2/WebAclRuleStatement:WebAclRuleStatement") }

  manual "statements" { next = "Set `statement` to the one statement." }
}

object "aws:wafv2/WebAclRuleStatementRateBasedStatement:WebAclRuleStatementRateBasedStatement" {
  holds = { scopeDownStatement = "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatement:WebAclRuleStatementRateBasedStatementScopeDownStatement" }
}

object "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatement:WebAclRuleStatementRateBasedStatementScopeDownStatement" {
  holds = {
    orStatement  = "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatementOrStatement:WebAclRuleStatementRateBasedStatementScopeDownStatementOrStatement"
    notStatement = "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatementNotStatement:WebAclRuleStatementRateBasedStatementScopeDownStatementNotStatement"
    andStatement = "aws:wafv2/WebAclRuleStatementRateBasedStatementScopeDownStatementAndStatement:WebAclRuleStatementRateBasedStatementScopeDownStatementAndStatement"
  }
}
