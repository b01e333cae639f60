pack {
  format = 1
  source = "terraform-aws-modules/vpc/aws"
  from   = "3.19.0"
  to     = "4.0.2"
  guide  = "https://github.com/terraform-aws-modules/terraform-aws-vpc/blob/v4.0.2/docs/UPGRADE-4.0.md"
}

requires {
  engine = "1.0.0"

  provider "hashicorp/aws" {
    minimum      = "4.35.0"
    breaks_older = "5.0.0"
  }
}

inputs {
  drop "enable_classiclink" "enable_classiclink_dns_support" "default_vpc_enable_classiclink" {
    why = "AWS has retired ClassicLink."
  }

  pin "enable_dns_hostnames" {
    value = false
    why   = "DNS host names are now on by default."
  }

  pin "default_vpc_enable_dns_hostnames" {
    when  = written(self.manage_default_vpc)
    value = false
    why   = "DNS host names are now on by default."
  }

  pin "map_public_ip_on_launch" {
    when  = written(self.public_subnets)
    value = true
    why   = "Instances in public subnets no longer get a public address by default."
  }

  pin "map_customer_owned_ip_on_launch" {
    when  = written(self.outpost_subnets)
    value = null
    why   = "This new input is false by default, which the provider refuses unless `customer_owned_ipv4_pool` is set."
  }

  pin "manage_default_network_acl" "manage_default_route_table" "manage_default_security_group" {
    value = false
    why   = "The module now adopts the VPC's default network ACL, route table and security group, which replaces their rules."
  }

  drop "assign_ipv6_address_on_creation" {
    when = !written(self.public_subnets) && !written(self.private_subnets) && !written(self.database_subnets) && !written(self.elasticache_subnets) && !written(self.intra_subnets) && !written(self.outpost_subnets) && !written(self.redshift_subnets)
    why  = "Each kind of subnet now has only its own `assign_ipv6_address_on_creation`."
    next = "Set it for each kind of subnet that has no value of its own, and remove this."
  }

  move "assign_ipv6_address_on_creation" {
    to   = "public_subnet_assign_ipv6_address_on_creation"
    when = written(self.public_subnets) && self.public_subnet_assign_ipv6_address_on_creation == null
  }

  pin "public_subnet_enable_dns64" "public_subnet_enable_resource_name_dns_aaaa_record_on_launch" {
    when  = written(self.enable_ipv6) && written(self.public_subnets)
    value = false
    why   = "Subnets with IPv6 now get DNS64 and AAAA records by default."
  }

  move "assign_ipv6_address_on_creation" {
    to   = "private_subnet_assign_ipv6_address_on_creation"
    when = written(self.private_subnets) && self.private_subnet_assign_ipv6_address_on_creation == null
  }

  pin "private_subnet_enable_dns64" "private_subnet_enable_resource_name_dns_aaaa_record_on_launch" {
    when  = written(self.enable_ipv6) && written(self.private_subnets)
    value = false
    why   = "Subnets with IPv6 now get DNS64 and AAAA records by default."
  }

  move "assign_ipv6_address_on_creation" {
    to   = "database_subnet_assign_ipv6_address_on_creation"
    when = written(self.database_subnets) && self.database_subnet_assign_ipv6_address_on_creation == null
  }

  pin "database_subnet_enable_dns64" "database_subnet_enable_resource_name_dns_aaaa_record_on_launch" {
    when  = written(self.enable_ipv6) && written(self.database_subnets)
    value = false
    why   = "Subnets with IPv6 now get DNS64 and AAAA records by default."
  }

  move "assign_ipv6_address_on_creation" {
    to   = "elasticache_subnet_assign_ipv6_address_on_creation"
    when = written(self.elasticache_subnets) && self.elasticache_subnet_assign_ipv6_address_on_creation == null
  }

  pin "elasticache_subnet_enable_dns64" "elasticache_subnet_enable_resource_name_dns_aaaa_record_on_launch" {
    when  = written(self.enable_ipv6) && written(self.elasticache_subnets)
    value = false
    why   = "Subnets with IPv6 now get DNS64 and AAAA records by default."
  }

  move "assign_ipv6_address_on_creation" {
    to   = "intra_subnet_assign_ipv6_address_on_creation"
    when = written(self.intra_subnets) && self.intra_subnet_assign_ipv6_address_on_creation == null
  }

  pin "intra_subnet_enable_dns64" "intra_subnet_enable_resource_name_dns_aaaa_record_on_launch" {
    when  = written(self.enable_ipv6) && written(self.intra_subnets)
    value = false
    why   = "Subnets with IPv6 now get DNS64 and AAAA records by default."
  }

  move "assign_ipv6_address_on_creation" {
    to   = "outpost_subnet_assign_ipv6_address_on_creation"
    when = written(self.outpost_subnets) && self.outpost_subnet_assign_ipv6_address_on_creation == null
  }

  pin "outpost_subnet_enable_dns64" "outpost_subnet_enable_resource_name_dns_aaaa_record_on_launch" {
    when  = written(self.enable_ipv6) && written(self.outpost_subnets)
    value = false
    why   = "Subnets with IPv6 now get DNS64 and AAAA records by default."
  }

  move "assign_ipv6_address_on_creation" {
    to   = "redshift_subnet_assign_ipv6_address_on_creation"
    when = written(self.redshift_subnets) && self.redshift_subnet_assign_ipv6_address_on_creation == null
  }

  pin "redshift_subnet_enable_dns64" "redshift_subnet_enable_resource_name_dns_aaaa_record_on_launch" {
    when  = written(self.enable_ipv6) && written(self.redshift_subnets)
    value = false
    why   = "Subnets with IPv6 now get DNS64 and AAAA records by default."
  }

  manual "public_subnet_ipv6_prefixes" {
    when = length(old) > (written(self.public_subnets) ? length(self.public_subnets) : 0)
    why  = "A prefix with no subnet was ignored, and now makes a subnet of its own."
    next = "Remove the prefixes past the last subnet."
  }

  manual "private_subnet_ipv6_prefixes" {
    when = length(old) > (written(self.private_subnets) ? length(self.private_subnets) : 0)
    why  = "A prefix with no subnet was ignored, and now makes a subnet of its own."
    next = "Remove the prefixes past the last subnet."
  }

  manual "database_subnet_ipv6_prefixes" {
    when = length(old) > (written(self.database_subnets) ? length(self.database_subnets) : 0)
    why  = "A prefix with no subnet was ignored, and now makes a subnet of its own."
    next = "Remove the prefixes past the last subnet."
  }

  manual "elasticache_subnet_ipv6_prefixes" {
    when = length(old) > (written(self.elasticache_subnets) ? length(self.elasticache_subnets) : 0)
    why  = "A prefix with no subnet was ignored, and now makes a subnet of its own."
    next = "Remove the prefixes past the last subnet."
  }

  manual "intra_subnet_ipv6_prefixes" {
    when = length(old) > (written(self.intra_subnets) ? length(self.intra_subnets) : 0)
    why  = "A prefix with no subnet was ignored, and now makes a subnet of its own."
    next = "Remove the prefixes past the last subnet."
  }

  manual "outpost_subnet_ipv6_prefixes" {
    when = length(old) > (written(self.outpost_subnets) ? length(self.outpost_subnets) : 0)
    why  = "A prefix with no subnet was ignored, and now makes a subnet of its own."
    next = "Remove the prefixes past the last subnet."
  }

  manual "redshift_subnet_ipv6_prefixes" {
    when = length(old) > (written(self.redshift_subnets) ? length(self.redshift_subnets) : 0)
    why  = "A prefix with no subnet was ignored, and now makes a subnet of its own."
    next = "Remove the prefixes past the last subnet."
  }

  note {
    why  = "An output of something that is not created is now null, where it was an empty string."
    next = "Check code that compares one with `\"\"`, or puts it in a string."
  }
}

state {
  manual "aws_route_table.private" {
    when = (!written(self.private_subnets) || !possibly(self.private_subnets != [])) && (written(self.database_subnets) || written(self.elasticache_subnets) || written(self.redshift_subnets) || written(self.outpost_subnets))
    why  = "Private route tables now exist only beside private subnets, so those of this VPC would be destroyed, or the plan would fail."
    next = "Give the other subnets route tables of their own first, as with `create_database_subnet_route_table`."
  }
}

submodule "modules/vpc-endpoints" {}
