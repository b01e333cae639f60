resource "kubernetes_manifest" {
  note {
    why  = "The provider block now wins over variables such as KUBE_CONFIG_PATH here, as it does for other types."
    next = "If the two name different clusters, make the provider block name the one that holds this object."
  }
}

resource "kubernetes_daemonset" "kubernetes_daemon_set_v1" {
  note {
    when = self.wait_for_rollout != false
    why  = "An apply now waits until every pod is ready, and not only until each is scheduled."
    next = "If some pods never get ready, set wait_for_rollout = false."
  }
}
