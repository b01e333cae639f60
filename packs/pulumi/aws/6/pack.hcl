pack {
  format = 1
  source = "pulumi:aws"
  from   = "6.41.0"
  to     = "6.42.0"
}

resource "aws:fsx/openZfsFileSystem:OpenZfsFileSystem" {
  move "subnetIds" {
    type     = string
    becomes  = "list"
    optional = false
    replaces = true
    why      = "`subnetIds` of an OpenZFS file system is now a list, as one can span two zones."
  }
}
