resource "google_project" {
  convert "org_id" "folder_id" {
    when  = old == ""
    value = old == "" ? null : old
    why   = "Only one of org_id and folder_id may be set now, and an empty string counts as set."
    next  = "Pass null in place of the empty string."
  }

  note "org_id" {
    on   = "unset"
    when = self.folder_id == null
    why  = "With neither org_id nor folder_id, the plan now takes the project out of its parent."
    next = "If the project has a parent, name it."
  }
}

resource "google_project_iam_audit_config" "google_project_iam_binding" "google_project_iam_member" {
  pin "project" {
    when  = !written(self.project)
    value = provider.project
    why   = "It no longer defaults to the provider's project."
    next  = "Set it to the provider's project, such as through a variable. Another value replaces the grant."
  }
}
