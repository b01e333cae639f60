resource "azuread_conditional_access_policy" {
  manual "conditions.platforms.excluded_platforms" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use all, android, iOS, linux, macOS, windows or windowsPhone. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.platforms.included_platforms" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use all, android, iOS, linux, macOS, windows or windowsPhone. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.service_principal_risk_levels" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use hidden, high, low, medium or none. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.sign_in_risk_levels" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use hidden, high, low, medium or none. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.user_risk_levels" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use hidden, high, low, medium or none. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.users.excluded_guests_or_external_users.external_tenants.membership_kind" {
    on   = "write"
    when = old == "unknownFutureValue"
    why  = "It no longer takes unknownFutureValue."
    next = "Use all or enumerated. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.users.excluded_guests_or_external_users.guest_or_external_user_types" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use b2bCollaborationGuest, b2bCollaborationMember, b2bDirectConnectUser, internalGuest, none, otherExternalUser or serviceProvider. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.users.included_guests_or_external_users.external_tenants.membership_kind" {
    on   = "write"
    when = old == "unknownFutureValue"
    why  = "It no longer takes unknownFutureValue."
    next = "Use all or enumerated. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "conditions.users.included_guests_or_external_users.guest_or_external_user_types" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use b2bCollaborationGuest, b2bCollaborationMember, b2bDirectConnectUser, internalGuest, none, otherExternalUser or serviceProvider. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "grant_controls.built_in_controls" {
    on   = "write"
    when = anytrue([for it in old : it == "unknownFutureValue"])
    why  = "It no longer takes unknownFutureValue."
    next = "Use approvedApplication, block, compliantApplication, compliantDevice, domainJoinedDevice, mfa or passwordChange. Check in the plan that this does not replace the resource."
  }
}

resource "azuread_conditional_access_policy" {
  manual "session_controls.cloud_app_security_policy" {
    on   = "write"
    when = old == "unknownFutureValue"
    why  = "It no longer takes unknownFutureValue."
    next = "Use blockDownloads, mcasConfigured or monitorOnly. Check in the plan that this does not replace the resource."
  }
}
