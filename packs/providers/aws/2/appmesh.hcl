# The App Mesh API changed its shape, and a minor release followed it. The schema of 2.70.0 still
# lists the old arguments, but the provider refuses them.
resource "aws_appmesh_virtual_node" {
  move "spec.service_discovery.dns.service_name" {
    since = "2.3.0"
    to    = "spec.service_discovery.dns.hostname"
  }

  move "spec.backends" {
    since = "2.3.0"
    to    = "spec.backend"
    value = [for name in old : { virtual_service = { virtual_service_name = name } }]
    back  = toset([for backend in new : backend.virtual_service[0].virtual_service_name])
  }
}

resource "aws_appmesh_virtual_router" {
  extract "spec.service_names" {
    since    = "2.3.0"
    to       = "aws_appmesh_virtual_service"
    for_each = old
    set = {
      name      = each.value
      mesh_name = self.mesh_name
      spec      = { provider = { virtual_router = { virtual_router_name = self.name } } }
    }
    import = "${self.mesh_name}/${each.value}"
    why    = "Each service name is now a virtual service, which AWS has already made."
    next   = "Write an aws_appmesh_virtual_service for each name, with this router as its provider, and import it as MESH/NAME."
  }

  manual "spec.listener" {
    since = "2.3.0"
    on    = "unset"
    why   = "A router now needs a listener. Neither the old code nor the state holds its port."
    next  = "Add spec.listener.port_mapping with the port and protocol that `aws appmesh describe-virtual-router` shows."
  }
}

resource "aws_appmesh_route" {
  safe "spec.http_route.action.weighted_target" {
    why = "The limit of ten is that of the API."
  }
}
