resource "helm_release" {
  pin "keyring" {
    value  = self.verify == true ? pathexpand("~/.gnupg/pubring.gpg") : null
    why    = "A chart is no longer verified against this keyring by default."
    source = "https://github.com/hashicorp/terraform-provider-helm/tree/v3.1.2/helm"
  }

  note "set_list.value" {
    when   = contains(old, "")
    why    = "An empty string in the list used to be left out, and now reaches the chart."
    next   = "Wrap the list in compact() to leave it out."
    source = "https://github.com/hashicorp/terraform-provider-helm/tree/v3.1.2/helm"
  }
}

data "helm_template" {
  drop "set_string" {
    why    = "The data source accepted these blocks and never read them. To pass a value as a string, add it to set with type = \"string\"."
    source = "https://github.com/hashicorp/terraform-provider-helm/tree/v3.1.2/helm"
  }

  pin "render_subchart_notes" {
    value  = true
    why    = "The default is now false, which leaves the subcharts out of notes."
    source = "https://github.com/hashicorp/terraform-provider-helm/tree/v3.1.2/helm"
  }
}
