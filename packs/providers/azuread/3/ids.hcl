# Ids that were bare and are now paths of the Graph API. The guide does not list them: they come from
# the provider's source.

resource "azuread_user" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /users/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

data "azuread_user" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /users/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_group" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /groups/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

data "azuread_group" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /groups/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_service_principal" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /servicePrincipals/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

data "azuread_service_principal" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /servicePrincipals/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_administrative_unit" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /directory/administrativeUnits/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_custom_directory_role" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /roleManagement/directory/roleDefinitions/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

data "azuread_directory_object" {
  meaning "id" {
    back   = self.object_id
    why    = "The id is now a path, /directoryObjects/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_authentication_strength_policy" {
  meaning "id" {
    back   = trimprefix(self.id, "/policies/authenticationStrengthPolicies/")
    why    = "The id is now a path, /policies/authenticationStrengthPolicies/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_claims_mapping_policy" {
  meaning "id" {
    back   = trimprefix(self.id, "/policies/claimsMappingPolicies/")
    why    = "The id is now a path, /policies/claimsMappingPolicies/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_conditional_access_policy" {
  meaning "id" {
    back   = trimprefix(self.id, "/identity/conditionalAccess/policies/")
    why    = "The id is now a path, /identity/conditionalAccess/policies/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_named_location" {
  meaning "id" {
    back   = trimprefix(self.id, "/identity/conditionalAccess/namedLocations/")
    why    = "The id is now a path, /identity/conditionalAccess/namedLocations/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

data "azuread_named_location" {
  meaning "id" {
    back   = trimprefix(self.id, "/identity/conditionalAccess/namedLocations/")
    why    = "The id is now a path, /identity/conditionalAccess/namedLocations/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_directory_role_assignment" {
  meaning "id" {
    back   = trimprefix(self.id, "/roleManagement/directory/roleAssignments/")
    why    = "The id is now a path, /roleManagement/directory/roleAssignments/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_service_principal_delegated_permission_grant" {
  meaning "id" {
    back   = trimprefix(self.id, "/oauth2PermissionGrants/")
    why    = "The id is now a path, /oauth2PermissionGrants/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_user_flow_attribute" {
  meaning "id" {
    back   = trimprefix(self.id, "/identity/userFlowAttributes/")
    why    = "The id is now a path, /identity/userFlowAttributes/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_administrative_unit_member" "azuread_administrative_unit_role_member" "azuread_app_role_assignment" "azuread_directory_role_member" "azuread_service_principal_claims_mapping_policy_assignment" "azuread_synchronization_job" "azuread_synchronization_secret" {
  meaning "id" {
    why    = "The id is now a path of the Graph API."
    next   = "Check that what reads this id takes its new form."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_service_principal_certificate" "azuread_service_principal_claims_mapping_policy_assignment" "azuread_service_principal_password" "azuread_service_principal_token_signing_certificate" "azuread_synchronization_job" "azuread_synchronization_job_provision_on_demand" "azuread_synchronization_secret" {
  convert "service_principal_id" {
    when   = !calls(old, "format")
    value  = format("/servicePrincipals/%s", old)
    silent = true
    why    = "It now takes a resource id, /servicePrincipals/ID, and no longer a bare one."
    next   = "Pass the `id` of the object, or put \"/servicePrincipals/\" before a bare id."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_service_principal_claims_mapping_policy_assignment" {
  convert "claims_mapping_policy_id" {
    when   = !calls(old, "format")
    value  = format("/policies/claimsMappingPolicies/%s", old)
    silent = true
    why    = "It now takes a resource id, /policies/claimsMappingPolicies/ID, and no longer a bare one."
    next   = "Pass the `id` of the object, or put \"/policies/claimsMappingPolicies/\" before a bare id."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_conditional_access_policy" {
  convert "grant_controls.authentication_strength_policy_id" {
    when   = !calls(old, "format")
    value  = old == null ? null : format("/policies/authenticationStrengthPolicies/%s", old)
    silent = true
    why    = "It now takes a resource id, /policies/authenticationStrengthPolicies/ID, and no longer a bare one."
    next   = "Pass the `id` of the object, or put \"/policies/authenticationStrengthPolicies/\" before a bare id."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_synchronization_job_provision_on_demand" {
  manual "synchronization_job_id" {
    on     = "write"
    silent = true
    why    = "It now takes the resource id of the job."
    next   = "Pass the `id` of the azuread_synchronization_job."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}
