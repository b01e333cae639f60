pack {
  format = 1
  source = "pulumi:shelf"
  from   = "1.0.0"
  to     = "2.0.0"
}

provider {
  move "role" {
    to      = "roles"
    type    = "shelf:index/Role:Role"
    becomes = "list"
  }
}

resource "shelf:store/disk:Disk" {
  holds = { mounts = list("shelf:store/Mount:Mount") }

  move "zoneIds" {
    type     = string
    becomes  = "list"
    optional = false
  }

  move "keyId" {
    to      = "keyIds"
    type    = string
    becomes = "list"
  }

  move "logs" {
    to      = "log"
    type    = list("shelf:store/Log:Log")
    becomes = "item"
  }

  convert "fast" {
    to     = "speed"
    values = { true = "high" }
    why    = "`fast` gave way to `speed`."
  }

  move "title" { to = "diskName" }
  manual "legacy" {}
}

object "shelf:store/Mount:Mount" {
  move "dirName" { to = "path" }
}

resource "shelf:store/snap:Snap" {
  retype { to = "shelf:store/snapshot:Snapshot" }
}

resource "shelf:store/vol:Vol" {
  retype {
    to      = "shelf:store/volume:Volume"
    aliased = true
  }
}

resource "shelf:store/lock:Lock" {
  holds = { keys = list("shelf:store/Key:Key") }

  require "mode" {}
}

object "shelf:store/Key:Key" {
  require "owner" {}
}

resource "shelf:store/tape:Tape" {
  manual { why = "Tapes are gone." }
}

function "shelf:store/getDisk:getDisk" {
  move "keyId" {
    to      = "keyIds"
    type    = string
    becomes = "list"
  }

  move "title" { to = "diskName" }

  move "zoneIds" {
    type     = string
    becomes  = "list"
    optional = false
  }
}

names "OLD_LIMIT" {
  runtime = "nodejs"
  why     = "These constants moved or went."
  to      = { "store.SmallSize" = "store.Size.Small" }
}
