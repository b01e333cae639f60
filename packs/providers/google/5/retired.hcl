provider {
  drop "game_services_custom_endpoint" {
    why = "Game Servers is shut down."
  }
}

resource "google_game_services_game_server_cluster" "google_game_services_game_server_config" "google_game_services_game_server_deployment" "google_game_services_game_server_deployment_rollout" "google_game_services_realm" {
  manual {
    why  = "Game Servers is shut down."
    next = "While still on google 4, delete this block and forget it with `terraform state rm`: google 5 cannot read a state that holds it."
  }
}

data "google_game_services_game_server_deployment_rollout" {
  manual {
    why  = "Game Servers is shut down."
    next = "Delete the data source, and what reads it."
  }
}

provider {
  drop "cloud_iot_custom_endpoint" {
    why = "IoT Core is shut down."
  }
}

resource "google_cloudiot_device" "google_cloudiot_registry" "google_cloudiot_registry_iam_binding" "google_cloudiot_registry_iam_member" "google_cloudiot_registry_iam_policy" {
  manual {
    why  = "IoT Core is shut down."
    next = "While still on google 4, delete this block and forget it with `terraform state rm`: google 5 cannot read a state that holds it."
  }
}

data "google_cloudiot_registry_iam_policy" {
  manual {
    why  = "IoT Core is shut down."
    next = "Delete the data source, and what reads it."
  }
}
