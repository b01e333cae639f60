entry "Adoption of the Terraform Plugin Framework" {
  derived = [
    "helm_release/metadata",
    "helm_release/postrender",
    "data.helm_template/postrender",
    "provider/kubernetes.exec",
  ]
}
entry "Terraform version compatibility" { harmless = "It asks for Terraform 1.0 or later, and for no change to the code." }
entry "provider: kubernetes" { derived = ["provider/kubernetes"] }
entry "provider: experiments" { derived = ["provider/experiments"] }
entry "helm_release: set, set_list and set_sensitive" {
  derived = [
    "helm_release/set",
    "helm_release/set_list",
    "helm_release/set_sensitive",
  ]
}
entry "helm_template: set, set_list and set_sensitive" {
  derived = [
    "data.helm_template/set",
    "data.helm_template/set_list",
    "data.helm_template/set_sensitive",
  ]
}
entry "provider: registry" { rules = ["provider/registry"] }
