resource "aws_route53_zone" {
  meaning "name" {
    back = "${self.name}."
    why  = "The name no longer ends in a dot."
  }
}

data "aws_route53_zone" {
  meaning "name" {
    back = "${self.name}."
    why  = "The name no longer ends in a dot."
  }
}

resource "aws_route53_resolver_rule" {
  meaning "domain_name" {
    back = "${self.domain_name}."
    why  = "The name no longer ends in a dot."
  }
}

data "aws_route53_resolver_rule" {
  meaning "domain_name" {
    back = "${self.domain_name}."
    why  = "The name no longer ends in a dot."
  }
}

resource "aws_acm_certificate" {
  # A set of one element has only one order.
  meaning "domain_validation_options" {
    when = self.subject_alternative_names == null ? true : length(self.subject_alternative_names) == 0
    back = tolist(self.domain_validation_options)
    why  = "This is now a set, which has no positions."
    next = "Choose by name: { for o in CERTIFICATE.domain_validation_options : o.domain_name => o }[NAME]. If you change a record's count to for_each, add a moved block for each instance."
  }

  convert "domain_name" {
    when  = endswith(old, ".")
    value = trimsuffix(old, ".")
    why   = "A name that ends in a dot is now refused. The provider used to trim it."
  }

  # A read of a zone's name keeps its dot, by the rules above.
  convert "domain_name" {
    when  = !calls(old, "trimsuffix") && owner(old, "aws_route53_zone.name", "data.aws_route53_zone.name").zone_id != null
    value = trimsuffix(old, ".")
    why   = "A name that ends in a dot is now refused. The provider used to trim it."
  }

  convert "subject_alternative_names" {
    when  = anytrue([for name in old : endswith(name, ".")])
    value = [for name in old : trimsuffix(name, ".")]
    why   = "A name that ends in a dot is now refused. The provider used to trim it."
  }
}

resource "aws_ses_domain_identity" "aws_ses_domain_identity_verification" {
  convert "domain" {
    when  = endswith(old, ".")
    value = trimsuffix(old, ".")
    why   = "A name that ends in a dot is now refused. The provider used to trim it."
  }

  convert "domain" {
    when  = !calls(old, "trimsuffix") && owner(old, "aws_route53_zone.name", "data.aws_route53_zone.name").zone_id != null
    value = trimsuffix(old, ".")
    why   = "A name that ends in a dot is now refused. The provider used to trim it."
  }
}
