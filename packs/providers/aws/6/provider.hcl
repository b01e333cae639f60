provider {
  drop "endpoints.iotanalytics" "endpoints.iotevents" "endpoints.opsworks" "endpoints.sdb" "endpoints.simpledb" "endpoints.worklink" {
    why = "The provider has no resource or data source that calls this service."
  }

  drop "endpoints.lookoutmetrics" {
    since = "6.23.0"
    why   = "The provider has no resource or data source that calls this service."
  }
}
