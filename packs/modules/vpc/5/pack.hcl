pack {
  format = 1
  source = "terraform-aws-modules/vpc/aws"
  from   = "4.0.2"
  to     = "5.21.0"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-vpc/releases/tag/v5.0.0"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" {
    minimum      = "5.79.0"
    breaks_older = "6.0.0"
  }
}

state {
  manual "aws_route.private_ipv6_egress" {
    since = "5.7.1"
    when  = written(self.private_subnets) && written(self.enable_ipv6) && self.enable_ipv6 != false && (written(self.single_nat_gateway) && self.single_nat_gateway != false || written(self.one_nat_gateway_per_az) && self.one_nat_gateway_per_az != false)
    why   = "There is now one IPv6 egress route for each private route table, and no longer one for each subnet. Destroying a spare one deletes the route that it shares with another."
    next  = "Take the spare instances out of the state with `terraform state rm` before you apply."
  }
}

submodule "modules/vpc-endpoints" {
  inputs {
    note "endpoints" {
      since = "5.17.0"
      why   = "Each endpoint now gets its key as its `Name` tag, in place of a `Name` in `tags`."
      next  = "To keep a name, set it in the endpoint's own `tags`."
    }
  }
}
