resource "aws_db_instance" {
  move "name" {
    to        = "db_name"
    exclusive = true
  }

  meaning "id" {
    back = self.identifier
    why  = "The id is now the DBI resource id, and no longer the instance's name."
  }
}

# The old default, "aurora", cannot be pinned: the provider refuses it.
resource "aws_rds_cluster" {
  manual "engine" {
    on   = "unset"
    why  = "The argument is now required. Its default was \"aurora\", Aurora MySQL 1, which AWS has retired."
    next = "Set engine to what `terraform state show` gives after a refresh. AWS moved such clusters to \"aurora-mysql\". Another value replaces the cluster."
  }
}

resource "aws_rds_cluster_instance" {
  pin "engine" {
    value = owner(self.cluster_identifier, "aws_rds_cluster.id", "aws_rds_cluster.cluster_identifier").engine
    why   = "The argument is now required. An instance runs the engine of its cluster."
    next  = "Set engine to that of the cluster."
  }
}

resource "aws_rds_cluster" "aws_rds_cluster_instance" {
  manual "engine" {
    on   = "write"
    when = old == "aurora"
    why  = "AWS has retired \"aurora\", Aurora MySQL 1, and the provider refuses it."
    next = "Set engine to what `terraform state show` gives after a refresh. AWS moved such clusters to \"aurora-mysql\". Another value replaces the cluster."
  }
}

resource "aws_rds_cluster" "aws_docdb_cluster" "aws_neptune_cluster" {
  note "snapshot_identifier" {
    when = old != null && old != ""
    why  = "A change of snapshot_identifier now replaces the cluster, where it did nothing."
    next = "If the value can change, as the latest snapshot does, add it to ignore_changes."
  }
}

resource "aws_docdb_cluster" "aws_docdb_cluster_instance" {
  safe "apply_immediately" {
    why = "It is never read from AWS, so unset still means false."
  }
}

resource "aws_docdb_cluster_instance" {
  safe "enable_performance_insights" {
    why = "It is never read from AWS, so unset still means false."
  }
}

resource "aws_elasticache_replication_group" {
  move "availability_zones" {
    to        = "preferred_cache_cluster_azs"
    exclusive = true
  }

  move "number_cache_clusters" {
    to        = "num_cache_clusters"
    exclusive = true
  }

  move "replication_group_description" {
    to        = "description"
    exclusive = true
  }

  move "cluster_mode.num_node_groups" {
    to        = "num_node_groups"
    exclusive = true
  }

  move "cluster_mode.replicas_per_node_group" {
    to        = "replicas_per_node_group"
    exclusive = true
  }
}

data "aws_elasticache_replication_group" {
  move "number_cache_clusters" { to = "num_cache_clusters" }
  move "replication_group_description" { to = "description" }
}

resource "aws_dms_endpoint" {
  drop "s3_settings.ignore_headers_row" {
    why  = "It never had an effect. The setting that skips a header is ignore_header_rows."
    next = "Read ignore_header_rows."
  }
}

data "aws_dms_endpoint" {
  manual "extra_connection_attributes" "elasticsearch_settings" "kafka_settings" "mongodb_settings" {
    on   = "write"
    why  = "It is now read-only. It never narrowed the search."
    next = "Remove it."
  }
}

resource "aws_dms_event_subscription" {
  manual "source_type" {
    on    = "unset"
    since = "5.31.0"
    why   = "The argument is now required."
    next  = "Set source_type to \"replication-instance\" or \"replication-task\". A value that differs from the state replaces the subscription."
  }
}

data "aws_dms_replication_instance" {
  manual "allow_major_version_upgrade" "apply_immediately" {
    why  = "AWS does not report this option of an update, so the attribute is gone."
    next = "Remove the read."
  }
}

resource "aws_dms_replication_subnet_group" {
  drop "timeouts" {
    why = "The resource has no timeouts any more."
  }
}
