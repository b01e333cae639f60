# The old types and the new ones call the same API.
resource "google_beyondcorp_application" {
  retype "google_beyondcorp_security_gateway_application" {
    import = "projects/${self.project}/locations/global/securityGateways/${self.security_gateways_id}/applications/${self.application_id}"
    next   = "Set ports in each endpoint_matchers block, and run the upgrade again."

    move "security_gateways_id" { to = "security_gateway_id" }
  }
}

resource "google_beyondcorp_application_iam_binding" {
  retype "google_beyondcorp_security_gateway_application_iam_binding" {
    when   = self.condition == null
    import = "projects/${self.project}/locations/global/securityGateways/${self.security_gateways_id}/applications/${self.application_id} ${self.role}"
    next   = "While still on google 6, write it as the type for google_beyondcorp_security_gateway_application, and import that with its condition's title. Forget this one with a removed block with destroy = false."

    move "security_gateways_id" { to = "security_gateway_id" }
  }
}

resource "google_beyondcorp_application_iam_member" {
  retype "google_beyondcorp_security_gateway_application_iam_member" {
    when   = self.condition == null
    import = "projects/${self.project}/locations/global/securityGateways/${self.security_gateways_id}/applications/${self.application_id} ${self.role} ${self.member}"
    next   = "While still on google 6, write it as the type for google_beyondcorp_security_gateway_application, and import that with its condition's title. Forget this one with a removed block with destroy = false."

    move "security_gateways_id" { to = "security_gateway_id" }
  }
}

resource "google_beyondcorp_application_iam_policy" {
  retype "google_beyondcorp_security_gateway_application_iam_policy" {
    import = "projects/${self.project}/locations/global/securityGateways/${self.security_gateways_id}/applications/${self.application_id}"

    move "security_gateways_id" { to = "security_gateway_id" }
  }
}

data "google_beyondcorp_application_iam_policy" {
  retype "google_beyondcorp_security_gateway_application_iam_policy" {

    move "security_gateways_id" { to = "security_gateway_id" }
  }
}

resource "google_beyondcorp_security_gateway_application" {
  manual "endpoint_matchers.ports" {
    on    = "unset"
    since = "7.9.0"
    why   = "It is now required."
    next  = "List the ports that the application is reached on."
  }
}
