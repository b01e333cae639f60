provider {
  holds = { endpoints = list("aws:index/ProviderEndpoint:ProviderEndpoint") }

  move "assumeRole" {
    on      = "write"
    to      = "assumeRoles"
    becomes = "list"
    type    = "aws:index/ProviderAssumeRole:ProviderAssumeRole"
  }
}

object "aws:index/ProviderEndpoint:ProviderEndpoint" {
  manual "iotanalytics" "iotevents" "lookoutmetrics" "opsworks" "sdb" "simpledb" "worklink" {
    on = "write"
  }
}
