provider {
  drop "tpu_custom_endpoint" {
    why = "The provider no longer calls the API for TPU nodes."
  }
}

resource "google_tpu_node" {
  manual {
    why  = "TPU VMs take the place of TPU nodes, and a node cannot become one."
    next = "Move the work to a google_tpu_v2_vm, which google-beta has. Then destroy this node while still on google 6: google 7 cannot read a state that holds it."
  }
}

data "google_tpu_tensorflow_versions" {
  manual {
    why  = "It listed the versions for TPU nodes, which are gone."
    next = "Use the google_tpu_v2_runtime_versions data source of google-beta."
  }
}
