resource "google_notebooks_location" {
  manual {
    why  = "The type never worked, and is gone."
    next = "Delete this block. If the state holds it, forget it with `terraform state rm` while still on google 6."
  }
}
