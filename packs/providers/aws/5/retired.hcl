# EC2-Classic and Macie Classic, which AWS has shut down.

resource "aws_db_security_group" "aws_elasticache_security_group" "aws_redshift_security_group" {
  manual {
    why  = "This kind of security group existed only in EC2-Classic, which is retired."
    next = "Put its rules in an aws_security_group, and give that group's id to the database or cluster. While still on aws 4, delete this block and forget it with `terraform state rm`."
  }
}

resource "aws_macie_member_account_association" {
  manual {
    why  = "Macie Classic is retired."
    next = "Use aws_macie2_member. While still on aws 4, delete this block and forget it with `terraform state rm`."
  }
}

resource "aws_macie_s3_bucket_association" {
  manual {
    why  = "Macie Classic is retired."
    next = "Scan the bucket with an aws_macie2_classification_job. While still on aws 4, delete this block and forget it with `terraform state rm`."
  }
}

resource "aws_db_instance" "aws_elasticache_cluster" {
  drop "security_group_names" {
    why  = "These groups existed only in EC2-Classic, which is retired."
    next = "Use the ids of the VPC security groups."
  }
}

data "aws_db_instance" {
  drop "db_security_groups" {
    why  = "These groups existed only in EC2-Classic, which is retired."
    next = "Read vpc_security_groups."
  }
}

data "aws_elasticache_cluster" {
  drop "security_group_names" {
    why  = "These groups existed only in EC2-Classic, which is retired."
    next = "Read security_group_ids."
  }
}

resource "aws_redshift_cluster" {
  drop "cluster_security_groups" {
    why  = "These groups existed only in EC2-Classic, which is retired."
    next = "Use vpc_security_group_ids."
  }
}

data "aws_redshift_cluster" {
  drop "cluster_security_groups" {
    why  = "These groups existed only in EC2-Classic, which is retired."
    next = "Read vpc_security_group_ids."
  }
}

resource "aws_launch_configuration" {
  drop "vpc_classic_link_id" "vpc_classic_link_security_groups" {
    why  = "ClassicLink was retired with EC2-Classic."
    next = "Remove the read: there is no such link any more."
  }
}

data "aws_launch_configuration" {
  drop "vpc_classic_link_id" "vpc_classic_link_security_groups" {
    why  = "ClassicLink was retired with EC2-Classic."
    next = "Remove the read: there is no such link any more."
  }
}

resource "aws_vpc" "aws_default_vpc" {
  drop "enable_classiclink" "enable_classiclink_dns_support" {
    why  = "ClassicLink was retired with EC2-Classic."
    next = "Remove the read, or write false in its place."
  }
}

resource "aws_vpc_peering_connection" "aws_vpc_peering_connection_accepter" "aws_vpc_peering_connection_options" {
  drop "*.allow_classic_link_to_remote_vpc" "*.allow_vpc_to_remote_classic_link" {
    why  = "ClassicLink was retired with EC2-Classic."
    next = "Remove the read, or write false in its place."
  }
}
