resource "azurerm_dev_test_lab" {
  drop "storage_type" {
    why  = "The API ignores it."
    next = "Remove the read: the API no longer returns it."
  }
}

resource "azurerm_image" {
  manual "data_disk.storage_type" "os_disk.storage_type" {
    on   = "unset"
    why  = "It is now required."
    next = "Set it to the kind of storage that the image has, such as Standard_LRS. Another kind replaces the image."
  }
}

resource "azurerm_linux_virtual_machine_scale_set" "azurerm_windows_virtual_machine_scale_set" {
  move "gallery_applications" {
    to        = "gallery_application"
    exclusive = true
  }

  move "gallery_applications.configuration_reference_blob_uri" {
    to = "gallery_application.configuration_blob_uri"
  }

  move "gallery_applications.package_reference_id" { to = "gallery_application.version_id" }

  move "scale_in_policy" {
    to        = "scale_in.rule"
    exclusive = true
  }

  move "terminate_notification" {
    to        = "termination_notification"
    exclusive = true
  }

  pin "extension_operations_enabled" {
    value = self.provision_vm_agent == false ? false : null
    why   = "The default is now true, which a scale set with no agent refuses."
  }
}

resource "azurerm_orchestrated_virtual_machine_scale_set" {
  note "extension_operations_enabled" {
    on   = "unset"
    why  = "Unset, it kept what the scale set had. Now the default is true, and a change replaces it."
    next = "If a plan shows a change to it, write the present value here."
  }
}

resource "azurerm_managed_disk" "azurerm_snapshot" {
  drop "encryption_settings.enabled" {
    when = old
    why  = "Encryption is now on where there is an encryption_settings block."
    next = "Remove it, and keep the encryption_settings block only where it was true."
  }

  manual "encryption_settings.disk_encryption_key" {
    on   = "unset"
    why  = "It is now required."
    next = "Add the block, or remove encryption_settings if the disk is not encrypted with it."
  }
}
