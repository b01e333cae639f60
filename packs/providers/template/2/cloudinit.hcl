data "template_cloudinit_config" {
  retype "cloudinit_config" {
    deprecated = true
    provider   = "hashicorp/cloudinit"
    why        = "The template provider is archived. The cloudinit provider renders the same text."

    convert "part.content_type" {
      when  = old == ""
      value = old == "" ? null : old
      why   = "An empty type is now refused. Like an unset one, it stood for \"text/plain\"."
      next  = "Pass null in place of the empty string."
    }
  }
}

resource "template_cloudinit_config" {
  manual {
    deprecated = true
    why        = "The template provider is archived."
    next       = "Make this a data \"cloudinit_config\" block with the same contents, and update its reads. Destroying this resource changes only the state."
  }
}
