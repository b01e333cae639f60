pack {
  format = 1
  source = "terraform-aws-modules/rds/aws"
  from   = "5.9.0"
  to     = "6.13.1"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-rds/blob/v6.13.1/docs/UPGRADE-6.0.md"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" { minimum = "5.92.0" }
}

inputs {
  drop "create_random_password" "random_password_length" {
    why = "The module no longer makes up a password."
  }

  pin "manage_master_user_password" {
    value = false
    why   = "By default, RDS now replaces the password by one that it keeps in Secrets Manager."
  }

  note {
    why = "An output of something that is not created is now null, where it was an empty string."
  }
}

outputs {
  move "db_instance_id" { to = "db_instance_identifier" }

  manual "db_instance_password" {
    why  = "The module no longer gives the password out."
    next = "Read it from where `password` gets it."
  }
}

state {
  manual "random_password.master_password" {
    when = self.create_random_password != false && self.create_db_instance != false && !written(self.manage_master_user_password)
    why  = "The password that the module made up would be destroyed, and a `password` that it used to ignore would take effect."
    next = "Move `random_password.master_password[0]` to a `random_password` of your own, with the same `length` and `special = false`, and pass its `result` as `password`."
  }

  note "module.db_instance.random_id.snapshot_identifier" {
    since = "6.12.0"
    when  = written(self.snapshot_identifier) && self.skip_final_snapshot != true
    why   = "The random end of the final snapshot's name now depends on `snapshot_identifier`, so it is replaced. The instance is not."
  }
}

submodule "modules/*" {}

submodule "modules/db_instance" {
  inputs {
    pin "manage_master_user_password" {
      value = false
      why   = "By default, RDS now replaces the password by one that it keeps in Secrets Manager."
    }

    note {
      why = "An output of something that is not created is now null, where it was an empty string."
    }
  }

  outputs {
    move "db_instance_id" { to = "db_instance_identifier" }

    manual "db_instance_password" {
      why  = "The module no longer gives the password out."
      next = "Read it from where `password` gets it."
    }
  }

  state {
    note "random_id.snapshot_identifier" {
      since = "6.12.0"
      when  = written(self.snapshot_identifier) && self.skip_final_snapshot != true
      why   = "The random end of the final snapshot's name now depends on `snapshot_identifier`, so it is replaced. The instance is not."
    }
  }
}
