resource "azurerm_api_management" {
  extract "policy" {
    to     = "azurerm_api_management_policy"
    set    = { api_management_id = self.id }
    import = self.id
    next   = "Write an azurerm_api_management_policy, and import it by the id of the service."

    safe "xml_content" "xml_link" { why = "Only one of them is set, as before." }
  }
}

resource "azurerm_api_management_api" {
  move "soap_pass_through" {
    to        = "api_type"
    value     = old ? "soap" : "http"
    back      = new == "soap"
    exclusive = true
  }
}

resource "azurerm_api_management_api_tag" {
  note {
    why  = "The id of a tag on an API now holds the API's revision, so the link is made anew."
    next = "Expect the plan to replace it."
  }
}

resource "azurerm_api_management_diagnostic" {
  pin "operation_name_format" {
    value = self.identifier == "applicationinsights" ? "Name" : null
    why   = "The default was Name, and now there is none."
  }
}

resource "azurerm_app_configuration_key" {
  safe "value" { why = "The API fills in nothing here." }
}

resource "azurerm_cdn_endpoint" {
  note "content_types_to_compress" "origin_path" "probe_path" {
    on   = "unset"
    why  = "Unset, it no longer keeps the value that the API has."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_cdn_endpoint_custom_domain" {
  # The provider took the vault, the name and the version from either id. The pattern is between slashes.
  move "user_managed_https.key_vault_certificate_id" {
    to        = "user_managed_https.key_vault_secret_id"
    value     = replace(old, "//certificates//", "/secrets/")
    exclusive = true
    why       = "It gives way to the id of the certificate's secret."
    source    = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.117.1/internal/services/cdn"
  }
}

resource "azurerm_cdn_frontdoor_origin" {
  move "health_probes_enabled" {
    to        = "enabled"
    exclusive = true
  }

  safe "enabled" { why = "Unset, it only mirrored health_probes_enabled." }
}

resource "azurerm_linux_function_app" "azurerm_linux_web_app" "azurerm_linux_web_app_slot" "azurerm_windows_function_app" "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
  pin "site_config.health_check_eviction_time_in_min" {
    value  = parent.health_check_path == null ? null : 10
    why    = "It is now required beside health_check_path. Azure's default is 10."
    source = "https://learn.microsoft.com/azure/app-service/monitor-instances-health-check"
  }

  manual "site_config.health_check_eviction_time_in_min" {
    on   = "write"
    when = parent.health_check_path == null
    why  = "It is now refused without health_check_path."
    next = "Set health_check_path, or remove this."
  }
}

resource "azurerm_linux_web_app" "azurerm_linux_web_app_slot" "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
  drop "site_config.auto_heal_enabled" {
    when = old == (parent.auto_heal_setting != null)
    why  = "Auto heal is now on where there is an auto_heal_setting block."
    next = "Remove it, and keep the auto_heal_setting block only where it was true."
  }
}

data "azurerm_linux_web_app" "azurerm_windows_web_app" {
  manual "site_config.auto_heal_enabled" {
    why  = "Auto heal is now on where there is an auto_heal_setting block."
    next = "Read `length(site_config[0].auto_heal_setting) > 0`."
  }
}

resource "azurerm_linux_web_app" "azurerm_linux_web_app_slot" "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
  move "site_config.auto_heal_setting.trigger.slow_request" {
    when = old.path != null
    to   = "site_config.auto_heal_setting.trigger.slow_request_with_path"
    why  = "A trigger with a path is now a block of its own."
    next = "Rename this slow_request block to slow_request_with_path."
  }

  drop "site_config.auto_heal_setting.trigger.status_code.win32_status" {
    why    = "It never reached the API. To make the trigger depend on it, there is win32_status_code."
    source = "https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.62.1/internal/services/appservice"
  }
}

data "azurerm_linux_web_app" "azurerm_windows_web_app" {
  manual "site_config.auto_heal_setting.trigger.slow_request.path" {
    why  = "A trigger with a path is now a block of its own."
    next = "Rename this slow_request block to slow_request_with_path."
  }

  manual "site_config.auto_heal_setting.trigger.status_code.win32_status" {
    why  = "It never reached the API, and gives way to win32_status_code, which does."
    next = "Remove it, or set win32_status_code if the trigger should depend on it."
  }
}

resource "azurerm_linux_web_app" "azurerm_linux_web_app_slot" {
  manual "site_config.application_stack.docker_image" "site_config.application_stack.docker_image_tag" {
    why  = "The image is now given by docker_image_name and docker_registry_url."
    next = "Set docker_image_name to \"IMAGE:TAG\" without the registry, and docker_registry_url to the registry, such as https://index.docker.io. Move DOCKER_REGISTRY_SERVER_* from app_settings to the docker_registry_* arguments."
  }
}

data "azurerm_linux_web_app" {
  manual "site_config.application_stack.docker_image" "site_config.application_stack.docker_image_tag" {
    why  = "The image is now given by docker_image_name and docker_registry_url."
    next = "Set docker_image_name to \"IMAGE:TAG\" without the registry, and docker_registry_url to the registry, such as https://index.docker.io. Move DOCKER_REGISTRY_SERVER_* from app_settings to the docker_registry_* arguments."
  }
}

resource "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
  manual "site_config.application_stack.docker_container_name" "site_config.application_stack.docker_container_registry" "site_config.application_stack.docker_container_tag" {
    why  = "The image is now given by docker_image_name and docker_registry_url."
    next = "Set docker_image_name to \"IMAGE:TAG\" without the registry, and docker_registry_url to the registry, such as https://index.docker.io. Move DOCKER_REGISTRY_SERVER_* from app_settings to the docker_registry_* arguments."
  }
}

data "azurerm_windows_web_app" {
  manual "site_config.application_stack.docker_container_name" "site_config.application_stack.docker_container_registry" "site_config.application_stack.docker_container_tag" {
    why  = "The image is now given by docker_image_name and docker_registry_url."
    next = "Set docker_image_name to \"IMAGE:TAG\" without the registry, and docker_registry_url to the registry, such as https://index.docker.io. Move DOCKER_REGISTRY_SERVER_* from app_settings to the docker_registry_* arguments."
  }
}

resource "azurerm_windows_web_app" "azurerm_windows_web_app_slot" {
  manual "site_config.application_stack.python_version" {
    why  = "Python on Windows is now only on or off."
    next = "Set python = true."
  }
}

resource "azurerm_function_app" "azurerm_function_app_slot" {
  manual "site_config.elastic_instance_minimum" {
    on   = "write"
    when = old == 0
    why  = "It no longer takes 0."
    next = "Remove it, or set it to 1 or more."
  }
}

resource "azurerm_logic_app_standard" {
  pin "version" {
    value = "~3"
    why   = "The default was ~3, and is now ~4."
  }
}

resource "azurerm_spring_cloud_gateway_route_config" {
  pin "protocol" {
    value = "HTTP"
    why   = "It is now required. The default was HTTP."
  }
}
