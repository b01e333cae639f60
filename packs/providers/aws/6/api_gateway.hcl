resource "aws_api_gateway_account" {
  drop "reset_on_delete" {
    when = old
    why  = "Destroying the resource now always resets the account's settings."
    next = "Remove the argument. To keep the settings when the resource goes, use a removed block with destroy = false."
  }

  note "reset_on_delete" {
    on   = "unset"
    why  = "Destroying the resource now resets the logging role of every API in the region."
    next = "To keep the role when the resource goes, use a removed block with destroy = false."
  }
}

resource "aws_api_gateway_deployment" {
  # A deployment set its stage's variables, and a stage that does not repeat them removes them.
  extract "stage_name" {
    to     = "aws_api_gateway_stage"
    exists = old != ""
    set    = { rest_api_id = self.rest_api_id, deployment_id = self.id }
    import = "${self.rest_api_id}/${self.stage_name}"
    reads  = ["invoke_url", "execution_arn"]
    why    = "A deployment no longer makes a stage. It needs create_before_destroy, since AWS will not delete one that a stage uses."
    next   = "Declare an aws_api_gateway_stage for this deployment, unless one manages the stage already, and import it as REST_API_ID/STAGE_NAME."

    pin "variables" {
      value = self.variables
      why   = "The stage keeps the variables that the deployment gave it."
    }
  }

  extract "stage_description" {
    to     = "aws_api_gateway_stage"
    into   = "description"
    set    = { rest_api_id = self.rest_api_id, deployment_id = self.id }
    import = "${self.rest_api_id}/${self.stage_name}"
    next   = "Move the text to description of the aws_api_gateway_stage. If it serves to force a new deployment, move it to triggers."
  }

  note "stage_description" {
    why  = "A change of the stage's description no longer makes a new deployment."
    next = "If it holds a hash or a time for that purpose, put the value in the deployment's triggers."
  }

  manual "canary_settings" {
    why  = "A canary now belongs to the stage."
    next = "Move the block to the aws_api_gateway_stage. Set its deployment_id to this deployment, and the stage's own to the one that takes the other traffic."
  }

  manual "invoke_url" "execution_arn" {
    on   = "read"
    when = self.stage_name == null || self.stage_name == ""
    why  = "The attribute is now the stage's. With no stage_name, the old value ended in a slash and named no stage."
    next = "Read it from the aws_api_gateway_stage, where it ends in the stage's name."
  }
}
