resource "aws_instance" "aws_spot_instance_request" {
  move "cpu_core_count" {
    to        = "cpu_options.core_count"
    exclusive = true
  }

  move "cpu_threads_per_core" {
    to        = "cpu_options.threads_per_core"
    exclusive = true
  }

  # No `back`: the hash was of the decoded text where the value was base64, and sha1(null) fails.
  meaning "user_data" {
    why  = "user_data now holds the script itself, in the state too, and no longer its SHA-1 hash."
    next = "Where you need the hash, as in a trigger, wrap the read in sha1()."
  }

  convert "user_data" {
    when  = calls(old, "base64encode")
    value = argument(old, "base64encode")
    why   = "The provider now compares user_data with the decoded script. Base64 here would restart or replace the instance."
  }

  convert "user_data" {
    when  = calls(old, "filebase64")
    value = file(argument(old, "filebase64"))
    why   = "The provider now compares user_data with the decoded script. Base64 here would restart or replace the instance."
  }

  manual "user_data" {
    on     = "write"
    when   = !calls(old, "base64encode", "filebase64") && comes_from(old, "base64encode", "filebase64", "base64gzip", "data.cloudinit_config.rendered", "data.template_cloudinit_config.rendered")
    silent = true
    why    = "The provider now compares user_data with the decoded script. Base64 here restarts or replaces the instance, and so does a move to user_data_base64."
    next   = "Pass the plain script. If it is compressed, add user_data to ignore_changes."
  }

  manual "user_data" {
    on     = "unset"
    when   = self.launch_template != null && self.user_data_base64 == null
    silent = true
    why    = "An unset user_data now means none, so a plan removes the script that a launch template gave, and restarts the instance."
    next   = "If the template has user data, add user_data to ignore_changes."
  }
}

resource "aws_spot_instance_request" {
  manual "network_interface.network_card_index" {
    on    = "write"
    since = "6.11.0"
    why   = "It is now read-only."
    next  = "Remove the argument. To use another card, attach the interface with an aws_network_interface_attachment."
  }
}

# Pinning allow_unsafe_filter would keep the meaning, and with it a way into the account.
data "aws_ami" {
  manual "most_recent" {
    on   = "write"
    when = old && self.owners == null && !contains(self.filter[*].name, "owner-id") && !contains(self.filter[*].name, "image-id")
    why  = "The plan now fails on a search for the newest image of any owner, since anyone can publish a match."
    next = "Set owners to the account or alias that publishes the image."
  }
}

resource "aws_batch_compute_environment" {
  move "compute_environment_name" { to = "name" }
  move "compute_environment_name_prefix" { to = "name_prefix" }
}

data "aws_batch_compute_environment" {
  move "compute_environment_name" { to = "name" }
}

resource "aws_batch_job_queue" {
  move "compute_environments" {
    to    = "compute_environment_order"
    value = [for order, arn in old : { order = order, compute_environment = arn }]
    back  = new[*].compute_environment
    why   = "Each environment is now a block. Its order is its place in the list, from 0."
  }
}

resource "aws_eks_addon" {
  move "resolve_conflicts" {
    to        = "resolve_conflicts_on_update"
    exclusive = true
  }

  # On creation there is nothing to preserve, and EKS treats PRESERVE as NONE.
  move "resolve_conflicts" {
    to        = "resolve_conflicts_on_create"
    value     = old == "PRESERVE" ? "NONE" : old
    exclusive = true
    source    = "https://docs.aws.amazon.com/eks/latest/APIReference/API_CreateAddon.html"
  }
}
