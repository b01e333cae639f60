# Unset, these kept whatever the object had. They still clear nothing, and only read differently.
resource "google_bigquery_dataset" "google_certificate_manager_certificate_map" "google_certificate_manager_certificate_map_entry" "google_dataflow_job" "google_dataproc_cluster" "google_notebooks_instance" "google_storage_bucket" "google_vertex_ai_dataset" {
  note "labels" {
    on   = "read"
    why  = "This now holds only the labels that the code sets."
    next = "To get every label of the object, read effective_labels."
  }
}

resource "google_cloud_run_domain_mapping" "google_cloud_run_service" {
  note "metadata.labels" {
    on   = "read"
    why  = "This now holds only the labels that the code sets."
    next = "To get every label of the object, read effective_labels."
  }

  note "metadata.annotations" {
    on   = "read"
    why  = "This now holds only the annotations that the code sets."
    next = "To get every annotation of the object, read effective_annotations."
  }
}
