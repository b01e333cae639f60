entry "template_file: use templatefile" { rules = ["data.template_file/rendered", "template_file"] }
entry "template_dir: use templatefile" { rules = ["template_dir"] }
entry "template_cloudinit_config: use the cloudinit provider" {
  rules = ["data.template_cloudinit_config", "template_cloudinit_config"]
}
