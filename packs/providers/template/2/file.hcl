data "template_file" {
  # The data source turned every variable into a string, and a template can tell: "true" != true.
  inline "rendered" {
    deprecated = true
    value      = templatefile(argument(self.template, "file"), self.vars == null ? {} : { for name, value in self.vars : name => tostring(value) })
    why        = "The template provider is archived. The templatefile function renders the same text."
    next       = "Put the template in a file and call templatefile(PATH, VARS), or write it as a string with the values in place. Pass each variable through tostring()."
  }
}

resource "template_file" {
  manual {
    deprecated = true
    why        = "The template provider is archived."
    next       = "Replace each read of rendered by templatefile(PATH, VARS), with each variable passed through tostring(). Destroying this resource changes only the state."
  }
}

resource "template_dir" {
  manual {
    deprecated = true
    why        = "The template provider is archived."
    next       = "Write the files with a local_file for each name in fileset(SOURCE_DIR, \"**\"), whose content is a call of templatefile. Destroying this resource deletes destination_dir, so forget it with a removed block."
  }
}
