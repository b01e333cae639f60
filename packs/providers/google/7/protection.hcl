resource "google_alloydb_cluster" {
  pin "deletion_protection" {
    value = false
    why   = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
  }
}

resource "google_project_service" {
  pin "disable_on_destroy" {
    value = true
    why   = "A destroy now leaves the service enabled by default. Delete the line to get that."
  }
}

resource "google_secure_source_manager_instance" "google_secure_source_manager_repository" {
  pin "deletion_policy" {
    value = "DELETE"
    why   = "Terraform now refuses to destroy or replace this by default. Delete the line to get that protection."
  }
}
