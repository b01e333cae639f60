resource "google_access_context_manager_service_perimeter_egress_policy" "google_access_context_manager_service_perimeter_ingress_policy" {
  drop "timeouts.update" {
    since = "5.22.0"
    why   = "A policy is no longer updated in place."
  }
}

resource "google_kms_crypto_key_version" {
  manual "attestation.cert_chains.cavium_certs" "attestation.cert_chains.google_card_certs" "attestation.cert_chains.google_partition_certs" {
    on    = "read"
    since = "5.20.0"
    why   = "This is now a list of certificates."
    next  = "Take the one that you need, or join them."
  }
}

resource "google_privateca_certificate" {
  manual "certificate_description.config_values" {
    why  = "x509_description takes its place, in another shape."
    next = "Read the same fact from certificate_description[0].x509_description."
  }

  manual "pem_certificates" {
    why  = "pem_certificate_chain takes its place, and starts with the issuer, not with the certificate itself."
    next = "Read pem_certificate_chain, and pem_certificate for the certificate itself."
  }
}

resource "google_secret_manager_secret" {
  move "replication.automatic" {
    to        = "replication.auto"
    value     = old ? {} : null
    back      = length(self.replication[0].auto) > 0
    exclusive = true
  }
}

data "google_secret_manager_secret" {
  move "replication.automatic" {
    to   = "replication.auto"
    back = length(self.replication[0].auto) > 0
  }
}
