resource "azurerm_batch_account" {
  note "storage_account_id" {
    on   = "unset"
    why  = "Unset, it no longer keeps a storage account that was attached elsewhere."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_batch_pool" {
  move "start_task.environment" {
    to        = "start_task.common_environment_properties"
    exclusive = true
  }

  move "start_task.max_task_retry_count" {
    to        = "start_task.task_retry_maximum"
    exclusive = true
  }
}

data "azurerm_batch_pool" {
  move "start_task.environment" {
    to        = "start_task.common_environment_properties"
    exclusive = true
  }

  move "start_task.max_task_retry_count" {
    to        = "start_task.task_retry_maximum"
    exclusive = true
  }
}

resource "azurerm_batch_pool" {
  safe "start_task.common_environment_properties" { why = "Unset, it only mirrored environment." }

  note "start_task.task_retry_maximum" {
    on   = "unset"
    when = parent.max_task_retry_count == null
    why  = "Unset, it no longer keeps the number of retries that the pool has."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_dedicated_host_group" "azurerm_managed_disk" {
  move "zones" {
    to    = "zone"
    value = one(old)
    back  = compact([new])
  }
}

resource "azurerm_linux_virtual_machine" "azurerm_windows_virtual_machine" {
  safe "zone" { why = "A machine that is created with no zone has none." }
}

resource "azurerm_linux_virtual_machine_scale_set" "azurerm_orchestrated_virtual_machine_scale_set" "azurerm_windows_virtual_machine_scale_set" {
  move "data_disk.disk_iops_read_write" { to = "data_disk.ultra_ssd_disk_iops_read_write" }
  move "data_disk.disk_mbps_read_write" { to = "data_disk.ultra_ssd_disk_mbps_read_write" }
}

resource "azurerm_maintenance_configuration" {
  manual "scope" {
    on   = "unset"
    why  = "It is now required, and its default, All, is refused."
    next = "Set it to the kind of resource that is maintained, such as Host or OSImage."
  }
}

resource "azurerm_virtual_desktop_host_pool" {
  manual "registration_info" {
    why  = "It is now a resource of its own."
    next = "Write an azurerm_virtual_desktop_host_pool_registration_info with this expiration_date, and read the token there."
  }
}
