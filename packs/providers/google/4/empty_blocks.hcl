# Blocks that are now refused if they set nothing.

template "unless_set" {
  takes = ["is_empty"]

  drop {
    when   = is_empty
    why    = "A block that sets nothing is now refused. The provider never sent one."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v3.90.0/google"
  }

  refresh {
    when  = is_empty
    value = null
    why   = "A read gives no block that was never sent."
  }

  manual {
    on   = "write"
    when = is_empty
    why  = "A block that sets nothing is now refused."
    next = "Set one of its arguments, or remove the block."
  }
}

resource "google_compute_autoscaler" "google_compute_region_autoscaler" {
  unless_set "autoscaling_policy.scale_in_control" {
    is_empty = old.time_window_sec == null && try(old.max_scaled_in_replicas.fixed, null) == null && try(old.max_scaled_in_replicas.percent, null) == null
  }

  unless_set "autoscaling_policy.scale_in_control.max_scaled_in_replicas" {
    is_empty = old.fixed == null && old.percent == null
  }
}

resource "google_bigquery_job" {
  unless_set "query.script_options" {
    is_empty = old.statement_timeout_ms == null && old.statement_byte_budget == null && old.key_result_statement == null
  }
}

resource "google_os_config_patch_deployment" {
  unless_set "patch_config.apt" {
    is_empty = old.type == null && old.excludes == null && old.exclusive_packages == null
  }

  unless_set "patch_config.yum" {
    is_empty = old.security == null && old.minimal == null && old.excludes == null && old.exclusive_packages == null
  }

  unless_set "patch_config.zypper" {
    is_empty = old.with_optional == null && old.with_update == null && old.categories == null && old.severities == null && old.excludes == null && old.exclusive_patches == null
  }

  unless_set "patch_config.windows_update" {
    is_empty = old.classifications == null && old.excludes == null && old.exclusive_patches == null
  }

  unless_set "patch_config.pre_step" "patch_config.post_step" {
    is_empty = old.linux_exec_step_config == null && old.windows_exec_step_config == null
  }
}
