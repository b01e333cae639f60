pack {
  format = 1
  source = "terraform-aws-modules/security-group/aws"
  from   = "4.17.2"
  to     = "5.3.1"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-security-group/releases/tag/v5.0.0"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" { minimum = "3.29.0" }
}

inputs {
  manual "ingress_prefix_list_ids" {
    since  = "5.2.0"
    when   = written(self.ingress_with_cidr_blocks) || written(self.computed_ingress_with_cidr_blocks)
    silent = true
    why    = "The rules in `ingress_with_cidr_blocks` no longer get these prefix lists, so they are replaced and admit less."
    next   = "Repeat those rules in `ingress_with_prefix_list_ids`."
  }

  manual "egress_prefix_list_ids" {
    since  = "5.2.0"
    when   = written(self.egress_with_cidr_blocks) || written(self.computed_egress_with_cidr_blocks)
    silent = true
    why    = "The rules in `egress_with_cidr_blocks` no longer get these prefix lists, so they are replaced and admit less."
    next   = "Repeat those rules in `egress_with_prefix_list_ids`."
  }
}

submodule "modules/*" {
  inputs {
    manual "ingress_prefix_list_ids" {
      since  = "5.2.0"
      when   = written(self.ingress_with_cidr_blocks) || written(self.computed_ingress_with_cidr_blocks)
      silent = true
      why    = "The rules in `ingress_with_cidr_blocks` no longer get these prefix lists, so they are replaced and admit less."
      next   = "Repeat those rules in `ingress_with_prefix_list_ids`."
    }

    manual "egress_prefix_list_ids" {
      since  = "5.2.0"
      when   = written(self.egress_with_cidr_blocks) || written(self.computed_egress_with_cidr_blocks)
      silent = true
      why    = "The rules in `egress_with_cidr_blocks` no longer get these prefix lists, so they are replaced and admit less."
      next   = "Repeat those rules in `egress_with_prefix_list_ids`."
    }
  }
}

submodule "modules/consul" {
  inputs {
    manual "ingress_prefix_list_ids" {
      since  = "5.2.0"
      when   = written(self.ingress_with_cidr_blocks) || written(self.computed_ingress_with_cidr_blocks)
      silent = true
      why    = "The rules in `ingress_with_cidr_blocks` no longer get these prefix lists, so they are replaced and admit less."
      next   = "Repeat those rules in `ingress_with_prefix_list_ids`."
    }

    manual "egress_prefix_list_ids" {
      since  = "5.2.0"
      when   = written(self.egress_with_cidr_blocks) || written(self.computed_egress_with_cidr_blocks)
      silent = true
      why    = "The rules in `egress_with_cidr_blocks` no longer get these prefix lists, so they are replaced and admit less."
      next   = "Repeat those rules in `egress_with_prefix_list_ids`."
    }

    pin "auto_ingress_rules" {
      value = [
        "consul-tcp", "consul-grpc-tcp", "consul-webui-http-tcp", "consul-webui-https-tcp", "consul-dns-tcp",
        "consul-dns-udp", "consul-serf-lan-tcp", "consul-serf-lan-udp", "consul-serf-wan-tcp", "consul-serf-wan-udp",
      ]
      why = "The default now opens the port for gRPC over TLS. It comes third in a counted list, so each later rule would be replaced."
    }
  }
}
