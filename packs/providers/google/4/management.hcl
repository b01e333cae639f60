resource "google_os_config_patch_deployment" {
  manual "patch_config.apt" {
    on   = "write"
    when = old.type == null && old.excludes == null && old.exclusive_packages == null
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }

  manual "patch_config.yum" {
    on   = "write"
    when = old.security == null && old.minimal == null && old.excludes == null && old.exclusive_packages == null
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }

  manual "patch_config.zypper" {
    on   = "write"
    when = old.with_optional == null && old.with_update == null && old.categories == null && old.severities == null && old.excludes == null && old.exclusive_patches == null
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }

  manual "patch_config.windows_update" {
    on   = "write"
    when = old.classifications == null && old.excludes == null && old.exclusive_patches == null
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }

  manual "patch_config.pre_step" "patch_config.post_step" {
    on   = "write"
    when = old.linux_exec_step_config == null && old.windows_exec_step_config == null
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }
}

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
  manual "project" {
    on   = "unset"
    why  = "It no longer defaults to the provider's project."
    next = "Set it to the provider's project, such as with the project of a google_client_config data source. Another value replaces the grant."
  }
}
