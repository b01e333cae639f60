resource "azurerm_api_management" {
  move "security.enable_triple_des_ciphers" {
    to        = "security.triple_des_ciphers_enabled"
    exclusive = true
  }

  safe "security.triple_des_ciphers_enabled" { why = "Unset, the ciphers were off already." }
}

resource "azurerm_api_management_api_operation" {
  move "request.representation.sample" {
    when  = parent.example == null
    to    = "request.representation.example"
    value = [{ name = "default", value = old }]
    next  = "Put the sample in an example block named default."
  }

  move "response.representation.sample" {
    when  = parent.example == null
    to    = "response.representation.example"
    value = [{ name = "default", value = old }]
    next  = "Put the sample in an example block named default."
  }
}

resource "azurerm_api_management_custom_domain" {
  move "proxy" { to = "gateway" }
}

resource "azurerm_api_management_diagnostic" {
  drop "enabled" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_app_service" "azurerm_app_service_slot" "azurerm_function_app" "azurerm_function_app_slot" {
  manual "identity.type" {
    on   = "write"
    when = old == "None"
    why  = "It no longer takes None."
    next = "Remove the identity block."
  }
}

resource "azurerm_app_service_certificate" {
  manual "hosting_environment_profile_id" {
    on   = "write"
    why  = "It is now read-only."
    next = "Set app_service_plan_id to a plan in that environment."
  }
}

resource "azurerm_app_service_environment" {
  move "user_whitelisted_ip_ranges" { to = "allowed_user_ip_cidrs" }
  safe "allowed_user_ip_cidrs" { why = "Unset, it only mirrored user_whitelisted_ip_ranges." }

  manual "resource_group_name" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the group that holds the environment: by default, that of its subnet."
  }
}

resource "azurerm_function_app" "azurerm_function_app_slot" {
  drop "client_affinity_enabled" { why = "Function apps have no client affinity." }
}

resource "azurerm_function_app" {
  manual "storage_connection_string" {
    why  = "It gives way to two arguments."
    next = "Set storage_account_name and storage_account_access_key to the account and key in this string."
  }

  manual "storage_account_name" "storage_account_access_key" {
    on   = "unset"
    why  = "It is now required."
    next = "Take it from storage_connection_string."
  }
}

data "azurerm_function_app_host_keys" {
  move "master_key" { to = "primary_key" }
}

resource "azurerm_cdn_endpoint" {
  move "host_name" { to = "fqdn" }
}

resource "azurerm_frontdoor" {
  move "backend_pools_send_receive_timeout_seconds" {
    to = "backend_pool_settings.backend_pools_send_receive_timeout_seconds"
  }

  move "enforce_backend_pools_certificate_name_check" {
    to = "backend_pool_settings.enforce_backend_pools_certificate_name_check"
  }

  drop "location" { why = "A Front Door is always global." }
}

resource "azurerm_frontdoor_rules_engine" {
  pin "rule.match_condition.negate_condition" {
    value = true
    why   = "The default was true, and is now false."
  }
}

resource "azurerm_signalr_service" {
  manual "features" {
    why  = "Each flag is now an argument."
    next = "Set connectivity_logs_enabled, messaging_logs_enabled, live_trace_enabled and service_mode to the values of these flags."
  }

  safe "connectivity_logs_enabled" "live_trace_enabled" "messaging_logs_enabled" "service_mode" {
    why = "Without features, the new default is what the API gave."
  }
}

resource "azurerm_spring_cloud_java_deployment" {
  move "cpu" {
    to    = "quota.cpu"
    value = tostring(old)
    back  = tonumber(new)
  }

  move "memory_in_gb" {
    to    = "quota.memory"
    value = "${old}Gi"
    back  = tonumber(trimsuffix(new, "Gi"))
  }
}

resource "azurerm_spring_cloud_service" {
  drop "trace.instrumentation_key" { why = "The API takes only trace.connection_string." }
}
