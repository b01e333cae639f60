resource "azurerm_eventgrid_event_subscription" {
  drop "topic_name" {
    why  = "It was only ever read from the API."
    next = "Read the name of what scope names."
  }

  move "eventhub_endpoint.eventhub_id" { to = "eventhub_endpoint_id" }
  move "hybrid_connection_endpoint.hybrid_connection_id" { to = "hybrid_connection_endpoint_id" }
}

resource "azurerm_eventhub_namespace_disaster_recovery_config" {
  manual "alternate_name" {
    why  = "It is gone, since a pairing that has one cannot be deleted."
    next = "Remove it, and check that the plan does not replace the pairing."
  }
}

resource "azurerm_iot_security_device_group" {
  move "allow_rule.connection_to_ip_not_allowed" {
    to        = "allow_rule.connection_to_ips_not_allowed"
    exclusive = true
  }

  move "allow_rule.local_user_not_allowed" {
    to        = "allow_rule.local_users_not_allowed"
    exclusive = true
  }

  move "allow_rule.process_not_allowed" {
    to        = "allow_rule.processes_not_allowed"
    exclusive = true
  }
}

resource "azurerm_iothub" {
  manual "ip_filter_rule" {
    why  = "It gives way to network_rule_set, whose rules can only allow."
    next = "List the allowed ranges as ip_rule blocks in a network_rule_set, with default_action = \"Deny\"."
  }

  note "fallback_route" {
    on   = "unset"
    why  = "Unset, the fallback route is now turned on."
    next = "To keep it off, add a fallback_route block with enabled = false."
  }
}

resource "azurerm_iothub_dps" {
  pin "linked_hub.allocation_weight" {
    value = 0
    why   = "The default was 0, and is now 1."
  }

  pin "linked_hub.apply_allocation_policy" {
    value = false
    why   = "The default was false, and is now true."
  }
}

resource "azurerm_iothub_endpoint_eventhub" "azurerm_iothub_endpoint_servicebus_queue" "azurerm_iothub_endpoint_servicebus_topic" "azurerm_iothub_endpoint_storage_container" {
  move "iothub_name" {
    to        = "iothub_id"
    value     = owner(old, "azurerm_iothub.name", "data.azurerm_iothub.name").id
    exclusive = true
    next      = "Set iothub_id to the id of this hub."
  }
}

resource "azurerm_servicebus_namespace_authorization_rule" "azurerm_servicebus_namespace_network_rule_set" "azurerm_servicebus_queue" "azurerm_servicebus_topic" {
  move "namespace_name" {
    when      = try(owner(old, "azurerm_servicebus_namespace.name", "data.azurerm_servicebus_namespace.name").name != null, false)
    to        = "namespace_id"
    value     = owner(old, "azurerm_servicebus_namespace.name", "data.azurerm_servicebus_namespace.name").id
    exclusive = true
    why       = "The parent is now given by its id, in namespace_id."
    next      = "Set namespace_id to the id of what namespace_name names, and remove resource_group_name."
  }

  move "namespace_name" {
    when      = !try(owner(old, "azurerm_servicebus_namespace.name", "data.azurerm_servicebus_namespace.name").name != null, false)
    to        = "namespace_id"
    value     = "${owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").id}/providers/Microsoft.ServiceBus/namespaces/${old}"
    exclusive = true
    why       = "The parent is now given by its id, in namespace_id."
    next      = "Set namespace_id to the id of what namespace_name names, and remove resource_group_name."
  }

  drop "resource_group_name" {
    when = (
      self.namespace_name == null
      || try(owner(self.namespace_name, "azurerm_servicebus_namespace.name", "data.azurerm_servicebus_namespace.name").name != null, false)
      || try(owner(self.resource_group_name, "azurerm_resource_group.name", "data.azurerm_resource_group.name").name != null, false)
    )
    why  = "It now follows from namespace_id."
    next = "Set namespace_id to the id of what namespace_name names, and remove resource_group_name."
  }
}

resource "azurerm_servicebus_queue_authorization_rule" {
  move "queue_name" {
    to        = "queue_id"
    value     = owner(old, "azurerm_servicebus_queue.name", "data.azurerm_servicebus_queue.name").id
    exclusive = true
    why       = "The parent is now given by its id, in queue_id."
    next      = "Set queue_id to the id of what queue_name names, and remove namespace_name and resource_group_name."
  }

  drop "namespace_name" "resource_group_name" {
    when = (
      self.queue_name == null
      || try(owner(self.queue_name, "azurerm_servicebus_queue.name", "data.azurerm_servicebus_queue.name").name != null, false)
    )
    why  = "It now follows from queue_id."
    next = "Set queue_id to the id of what queue_name names, and remove namespace_name and resource_group_name."
  }
}

resource "azurerm_servicebus_subscription" "azurerm_servicebus_topic_authorization_rule" {
  move "topic_name" {
    to        = "topic_id"
    value     = owner(old, "azurerm_servicebus_topic.name", "data.azurerm_servicebus_topic.name").id
    exclusive = true
    why       = "The parent is now given by its id, in topic_id."
    next      = "Set topic_id to the id of what topic_name names, and remove namespace_name and resource_group_name."
  }

  drop "namespace_name" "resource_group_name" {
    when = (
      self.topic_name == null
      || try(owner(self.topic_name, "azurerm_servicebus_topic.name", "data.azurerm_servicebus_topic.name").name != null, false)
    )
    why  = "It now follows from topic_id."
    next = "Set topic_id to the id of what topic_name names, and remove namespace_name and resource_group_name."
  }
}

resource "azurerm_servicebus_subscription_rule" {
  move "subscription_name" {
    to        = "subscription_id"
    value     = owner(old, "azurerm_servicebus_subscription.name", "data.azurerm_servicebus_subscription.name").id
    exclusive = true
    why       = "The parent is now given by its id, in subscription_id."
    next      = "Set subscription_id to the id of what subscription_name names, and remove namespace_name and resource_group_name and topic_name."
  }

  drop "namespace_name" "resource_group_name" "topic_name" {
    when = (
      self.subscription_name == null
      || try(owner(self.subscription_name, "azurerm_servicebus_subscription.name", "data.azurerm_servicebus_subscription.name").name != null, false)
    )
    why  = "It now follows from subscription_id."
    next = "Set subscription_id to the id of what subscription_name names, and remove namespace_name and resource_group_name and topic_name."
  }
}
