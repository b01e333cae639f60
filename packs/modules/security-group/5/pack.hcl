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

submodule "modules/*" {}

submodule "modules/consul" {
  inputs {
    pin "auto_ingress_rules" {
      value = [
        "consul-tcp", "consul-grpc-tcp", "consul-webui-http-tcp", "consul-webui-https-tcp", "consul-dns-tcp",
        "consul-dns-udp", "consul-serf-lan-tcp", "consul-serf-lan-udp", "consul-serf-wan-tcp", "consul-serf-wan-udp",
      ]
      why = "The default now opens the port for gRPC over TLS. It comes third in a counted list, so each later rule would be replaced."
    }
  }
}
