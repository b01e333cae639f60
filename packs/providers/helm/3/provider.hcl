provider {
  move "registry" { to = "registries" }
}
