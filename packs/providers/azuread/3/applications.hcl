resource "azuread_application" "azuread_service_principal" {
  move "application_id" { to = "client_id" }
}

data "azuread_application" "azuread_service_principal" {
  move "application_id" { to = "client_id" }
}

data "azuread_service_principals" {
  move "application_ids" {
    to        = "client_ids"
    exclusive = true
  }

  move "service_principals.application_id" { to = "service_principals.client_id" }
}

resource "azuread_application_certificate" "azuread_application_federated_identity_credential" "azuread_application_password" "azuread_application_pre_authorized" {
  move "application_object_id" {
    when      = try(owner(old, "azuread_application.object_id", "data.azuread_application.object_id", "azuread_application_registration.object_id", "azuread_application.id", "data.azuread_application.id", "azuread_application_registration.id").object_id != null, false)
    to        = "application_id"
    value     = owner(old, "azuread_application.object_id", "data.azuread_application.object_id", "azuread_application_registration.object_id", "azuread_application.id", "data.azuread_application.id", "azuread_application_registration.id").id
    exclusive = true
    why       = "The application is now given by its resource id, /applications/OBJECT_ID."
    next      = "Use application_id, which holds the id of the application."
  }

  move "application_object_id" {
    when      = !try(owner(old, "azuread_application.object_id", "data.azuread_application.object_id", "azuread_application_registration.object_id", "azuread_application.id", "data.azuread_application.id", "azuread_application_registration.id").object_id != null, false)
    to        = "application_id"
    value     = "/applications/${trimprefix(old, "/applications/")}"
    exclusive = true
    why       = "The application is now given by its resource id, /applications/OBJECT_ID."
    next      = "Use application_id, which holds the id of the application."
  }
}

resource "azuread_application_pre_authorized" {
  move "authorized_app_id" {
    to        = "authorized_client_id"
    exclusive = true
  }
}

resource "azuread_directory_role_assignment" {
  move "app_scope_object_id" {
    to        = "app_scope_id"
    exclusive = true
  }

  move "directory_scope_object_id" {
    to        = "directory_scope_id"
    exclusive = true
  }
}
