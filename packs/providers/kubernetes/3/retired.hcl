resource "kubernetes_pod_security_policy" "kubernetes_pod_security_policy_v1beta1" {
  manual {
    why  = "Kubernetes 1.25 removed PodSecurityPolicy, and no type takes this one's place."
    next = "Label the namespaces for Pod Security Admission. While still on kubernetes 2, delete this block and forget it with `terraform state rm`: kubernetes 3 cannot read a state that holds it."
  }
}
