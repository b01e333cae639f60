resource "aws_connect_hours_of_operation" {
  move "hours_of_operation_arn" { to = "arn" }
}

data "aws_connect_hours_of_operation" {
  move "hours_of_operation_arn" { to = "arn" }
}

resource "aws_connect_queue" {
  move "quick_connect_ids_associated" { to = "quick_connect_ids" }
}

resource "aws_connect_routing_profile" {
  move "queue_configs_associated" {
    to    = "queue_configs"
    value = [for q in old : { channel = q.channel, delay = q.delay, priority = q.priority, queue_id = q.queue_id }]
    back  = new
  }
}

resource "aws_medialive_channel" {
  move "**.audio_track_selection.track" { to = "**.audio_track_selection.tracks" }

  # The provider did not send these two, so a successor would change the channel.
  manual "input_attachments.input_settings.caption_selector.selector_settings.dvb_tdt_settings" {
    why  = "The block had the wrong name, and never reached AWS."
    next = "Rename it to dvb_sub_source_settings to put it into effect, or remove it."
  }

  drop "**.embedded_source_settings.source_608_track_number" {
    why = "MediaLive does not use it, and the provider never sent it."
  }
}

resource "aws_medialive_multiplex_program" {
  move "multiplex_program_settings.video_settings.statemux_settings" {
    to = "multiplex_program_settings.video_settings.statmux_settings"
  }
}

resource "aws_sesv2_dedicated_ip_pool" {
  drop "timeouts" {
    why = "The resource has no timeouts any more."
  }
}

resource "aws_sesv2_email_identity" {
  note "dkim_signing_attributes.domain_signing_private_key" {
    on    = "read"
    since = "5.18.0"
    why   = "The key is now sensitive."
    next  = "Set sensitive = true on each root output that shows it."
  }
}
