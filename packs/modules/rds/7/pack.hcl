pack {
  format = 1
  source = "terraform-aws-modules/rds/aws"
  from   = "6.13.1"
  to     = "7.2.0"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-rds/blob/v7.2.0/docs/UPGRADE-7.0.md"
}

requires {
  engine = "1.11.1"

  provider "hashicorp/aws" { minimum = "6.28.0" }
}

inputs {
  move "password" {
    to  = "password_wo"
    why = "The password is now write-only. It is sent again only when `password_wo_version` changes."
  }

  move "password" {
    to    = "password_wo_version"
    value = 1
    why   = "The password is now write-only. It is sent again only when `password_wo_version` changes."
  }

  note "password_wo" {
    on   = "unset"
    when = written(self.password)
    why  = "A new password alone no longer changes the database."
    next = "Raise `password_wo_version` whenever the password changes."
  }

  pin "copy_tags_to_snapshot" {
    value = false
    why   = "Snapshots now get the instance's tags by default."
  }

  convert "blue_green_update" {
    when  = length(old) == 0
    value = null
    why   = "An empty map stood for none. Now only null does."
    next  = "Pass null in place of an empty map."
  }
}

submodule "modules/*" {}

submodule "modules/db_instance" {
  inputs {
    move "password" {
      to  = "password_wo"
      why = "The password is now write-only. It is sent again only when `password_wo_version` changes."
    }

    move "password" {
      to    = "password_wo_version"
      value = 1
      why   = "The password is now write-only. It is sent again only when `password_wo_version` changes."
    }

    note "password_wo" {
      on   = "unset"
      when = written(self.password)
      why  = "A new password alone no longer changes the database."
      next = "Raise `password_wo_version` whenever the password changes."
    }

    pin "copy_tags_to_snapshot" {
      value = false
      why   = "Snapshots now get the instance's tags by default."
    }

    convert "blue_green_update" {
      when  = length(old) == 0
      value = null
      why   = "An empty map stood for none. Now only null does."
      next  = "Pass null in place of an empty map."
    }
  }
}
