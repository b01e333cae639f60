resource "aws_bedrock_model_invocation_logging_configuration" {
  manual "logging_config.cloudwatch_config.log_group_name" "logging_config.cloudwatch_config.role_arn" "logging_config.cloudwatch_config.large_data_delivery_s3_config.bucket_name" "logging_config.s3_config.bucket_name" {
    on   = "unset"
    why  = "The argument is now required in its block."
    next = "Set it, or remove the block if logs do not go there."
  }
}

resource "aws_bedrockagent_knowledge_base" {
  manual "storage_configuration.opensearch_serverless_configuration.field_mapping.metadata_field" "storage_configuration.opensearch_serverless_configuration.field_mapping.text_field" "storage_configuration.opensearch_serverless_configuration.field_mapping.vector_field" "storage_configuration.pinecone_configuration.field_mapping.metadata_field" "storage_configuration.pinecone_configuration.field_mapping.text_field" {
    on    = "unset"
    since = "6.27.0"
    why   = "The argument is now required."
    next  = "Set it to the name of that field in the index."
  }
}

resource "aws_sagemaker_app_image_config" {
  manual {
    when   = length(self.code_editor_app_image_config[*]) + length(self.jupyter_lab_image_config[*]) + length(self.kernel_gateway_image_config[*]) != 1
    why    = "It now takes exactly one of code_editor_app_image_config, jupyter_lab_image_config and kernel_gateway_image_config."
    next   = "Keep or add the block for the kind of app that runs the image. It may be empty."
    source = "https://github.com/hashicorp/terraform-provider-aws/issues/42753"
  }
}

resource "aws_sagemaker_image_version" {
  meaning "id" {
    back = self.image_name
    why  = "The id is now IMAGE_NAME,VERSION, and no longer the image's name."
  }
}

resource "aws_sagemaker_user_profile" {
  meaning "id" {
    back   = self.arn
    since  = "6.3.0"
    why    = "The id of a new profile is now made of its domain and name, and is no longer its ARN."
    source = "https://github.com/hashicorp/terraform-provider-aws/blob/v6.3.0/internal/service/sagemaker/user_profile.go"
  }
}
