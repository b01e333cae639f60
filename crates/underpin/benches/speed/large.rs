//! A root on aws 3 of any size, in which every resource needs an edit.

use std::fs::{self, File};
use std::io::Write;

use tempfile::TempDir;

const VERSIONS: &str = r#"terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 3.74"
    }
  }
}
"#;

/// A split, a change of type, two renames and the reads that follow them. `%` is a number.
const UNIT: &str = r#"resource "aws_s3_bucket" "team_%" {
  bucket = "team-%"
  acl    = "private"

  versioning {
    enabled = true # for audits
  }
}

resource "aws_s3_bucket_object" "team_%" {
  bucket  = aws_s3_bucket.team_%.id
  key     = "database"
  content = local.database_%
}

resource "aws_db_instance" "team_%" {
  identifier     = "team-%"
  instance_class = "db.t3.micro"
  name           = "team%"
}

resource "aws_db_snapshot" "team_%" {
  db_instance_identifier = aws_db_instance.team_%.id
  db_snapshot_identifier = "team-%"
}

resource "aws_eip" "team_%" {
  vpc = true
}

locals {
  database_% = aws_db_instance.team_%.name
}

output "etag_%" {
  value = aws_s3_bucket_object.team_%.etag
}

"#;

pub fn root(resources: usize, files: usize) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("versions.tf"), VERSIONS).unwrap();
    let units = resources / UNIT.matches("resource ").count();
    for first in 0..files {
        let mut file = File::create(dir.path().join(format!("teams_{first}.tf"))).unwrap();
        for number in (first..units).step_by(files) {
            let text = UNIT.replace('%', &number.to_string());
            file.write_all(text.as_bytes()).unwrap();
        }
    }
    dir
}
