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

resource "azuread_administrative_unit_member" {
  meaning "id" {
    back   = "${self.administrative_unit_object_id}/member/${basename(self.id)}"
    why    = "The id is now a path, /directory/administrativeUnits/ID/members/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_administrative_unit_role_member" {
  meaning "id" {
    back   = "${self.administrative_unit_object_id}/roleMember/${basename(self.id)}"
    why    = "The id is now a path, /directory/administrativeUnits/ID/scopedRoleMembers/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_app_role_assignment" {
  meaning "id" {
    back   = "${self.resource_object_id}/appRoleAssignment/${basename(self.id)}"
    why    = "The id is now a path, /servicePrincipals/ID/appRoleAssignedTo/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_directory_role_member" {
  meaning "id" {
    back   = "${self.role_object_id}/member/${basename(self.id)}"
    why    = "The id is now a path, /directoryRoles/ID/members/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_service_principal_claims_mapping_policy_assignment" {
  meaning "id" {
    back   = "${basename(self.service_principal_id)}/claimsMappingPolicy/${basename(self.id)}"
    why    = "The id is now a path, /servicePrincipals/ID/claimsMappingPolicies/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_synchronization_job" {
  meaning "id" {
    back   = "${basename(self.service_principal_id)}/job/${basename(self.id)}"
    why    = "The id is now a path, /servicePrincipals/ID/synchronization/jobs/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_synchronization_secret" {
  meaning "id" {
    back   = "${basename(self.service_principal_id)}/secrets"
    why    = "The id is now a path, /servicePrincipals/ID."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_service_principal_certificate" "azuread_service_principal_claims_mapping_policy_assignment" "azuread_service_principal_password" "azuread_service_principal_token_signing_certificate" "azuread_synchronization_job" "azuread_synchronization_secret" {
  convert "service_principal_id" {
    when   = !calls(old, "format")
    value  = format("/servicePrincipals/%s", old)
    silent = true
    why    = "It now takes a resource id, /servicePrincipals/ID, and no longer a bare one."
    next   = "Pass the `id` of the object, or put \"/servicePrincipals/\" before a bare id."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }

  refresh "service_principal_id" {
    when   = !startswith(old, "/")
    value  = format("/servicePrincipals/%s", old)
    why    = "A read gives the resource id."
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

  refresh "claims_mapping_policy_id" {
    when   = !startswith(old, "/")
    value  = format("/policies/claimsMappingPolicies/%s", old)
    why    = "A read gives the resource id."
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

  refresh "grant_controls.authentication_strength_policy_id" {
    when   = !startswith(old, "/")
    value  = format("/policies/authenticationStrengthPolicies/%s", old)
    why    = "A read gives the resource id."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}

resource "azuread_synchronization_job_provision_on_demand" {
  manual "service_principal_id" "synchronization_job_id" {
    on     = "write"
    silent = true
    why    = "It now takes a resource id. The state keeps the old value, so the change provisions once more."
    next   = "Pass the `id` of the object. To keep that from provisioning again, add it to ignore_changes."
    source = "https://github.com/hashicorp/terraform-provider-azuread/compare/v2.53.1...v3.0.2"
  }
}
