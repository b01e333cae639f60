- id: underpin-check
  name: underpin check
  description: Shows each site that an upgrade hits.
  # pip builds the wheel, which holds the program.
  language: python
  entry: underpin check
  # A site can break through a module in another folder, so the run is not per file.
  pass_filenames: false
  files: \.(tf|tofu|tfvars|hcl)(\.json)?$
