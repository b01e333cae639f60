# Deprecated ids that repeat another attribute.

resource "aws_api_gateway_domain_name_access_association" "aws_batch_job_queue" "aws_codeconnections_connection" "aws_codeconnections_host" "aws_rds_integration" {
  move "id" {
    to         = "arn"
    deprecated = true
  }
}

resource "aws_bcmdataexports_export" "aws_resourceexplorer2_index" "aws_resourceexplorer2_view" "aws_securitylake_data_lake" {
  move "id" {
    to         = "arn"
    deprecated = true
  }
}

resource "aws_ssoadmin_application" {
  move "id" {
    to         = "arn"
    deprecated = true
  }

  move "application_arn" {
    to         = "arn"
    deprecated = true
  }
}

resource "aws_auditmanager_account_registration" "aws_bedrock_model_invocation_logging_configuration" "aws_devopsguru_event_sources_config" "aws_devopsguru_service_integration" {
  move "id" {
    to         = "region"
    deprecated = true
  }
}

resource "aws_bedrock_custom_model" {
  move "id" {
    to         = "job_arn"
    deprecated = true
  }
}

resource "aws_bedrock_provisioned_model_throughput" {
  move "id" {
    to         = "provisioned_model_arn"
    deprecated = true
  }
}

resource "aws_redshift_logging" {
  move "id" {
    to         = "cluster_identifier"
    deprecated = true
  }
}

resource "aws_s3_directory_bucket" {
  move "id" {
    to         = "bucket"
    deprecated = true
  }
}

resource "aws_shield_application_layer_automatic_response" {
  move "id" {
    to         = "resource_arn"
    deprecated = true
  }
}

resource "aws_ssoadmin_application_assignment_configuration" {
  move "id" {
    to         = "application_arn"
    deprecated = true
  }
}
