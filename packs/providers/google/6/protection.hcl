resource "google_active_directory_domain" "google_cloud_run_v2_job" "google_cloud_run_v2_service" "google_folder" {
  pin "deletion_protection" {
    value = false
    why   = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
  }
}

resource "google_redis_cluster" {
  pin "deletion_protection_enabled" {
    value = false
    why   = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
  }
}

resource "google_workflows_workflow" {
  pin "deletion_protection" {
    value  = false
    since  = "6.11.0"
    why    = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
    source = "https://github.com/hashicorp/terraform-provider-google/tree/v6.49.2/google"
  }
}

resource "google_project" {
  pin "deletion_policy" {
    value = "DELETE"
    why   = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
  }

  move "skip_delete" {
    to      = "deletion_policy"
    value   = old ? "ABANDON" : "DELETE"
    back    = new == "ABANDON"
    default = false
    why     = "The default is now PREVENT, which refuses to destroy or replace the project."
    next    = "Keep deletion_policy alone, and make it \"ABANDON\" where skip_delete was true."
  }
}

data "google_project" {
  drop "skip_delete" {
    why  = "It was a setting of the resource, and the data source never had a value for it."
    next = "Remove the read."
  }
}
