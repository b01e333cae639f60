provider {
  convert "access_token" "billing_project" "credentials" "impersonate_service_account" "project" "region" "zone" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "An empty string no longer stands for an unset argument."
    next  = "Pass null in place of the empty string."
  }

  note "zone" {
    when = self.region != null && self.region != "" && old != "" && !startswith(old, self.region)
    why  = "A resource with no location now takes the provider's region before its zone, and this zone is in another region."
    next = "If the plan changes a location, write the present one in that resource."
  }
}
