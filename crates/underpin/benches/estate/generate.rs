//! A company's repository: teams of 25 roots on mixed versions, each team with modules of its
//! own, and platform modules that join nine roots in ten. The same size gives the same bytes.

use std::fmt::Write;
use std::fs;
use std::path::Path;

/// Pieces of code, each under a line with its provider and the first and last major that take it.
const PARTS: &str = include_str!("parts.tf.txt");
const TEAM: usize = 25;
const TEAM_MODULES: usize = 3;
const PLATFORM_MODULES: usize = 8;
const FILES: [&str; 5] = ["compute", "data", "network", "events", "access"];

/// The releases that roots are on. One that is listed more often is more common.
const AWS: [&str; 10] = [
    "3.74.1", "3.74.1", "4.67.0", "4.67.0", "4.67.0", "5.100.0", "5.100.0", "5.100.0", "6.46.0",
    "6.46.0",
];
const AZURERM: &str = "3.62.1";

const COMMON: &str = r#"variable "environment" {
  description = "The stage that this belongs to."
  type        = string
}

variable "vpc_id" {
  type = string
}

variable "zones" {
  type    = list(string)
  default = ["a", "b", "c"]
}

locals {
  prefix = "NAME-${var.environment}"

  tags = {
    Environment = var.environment
    Owner       = "NAME"
  }
}
"#;

pub struct Generator<'a> {
    top: &'a Path,
    seed: u64,
    /// Those of `.tf` files.
    lines: usize,
}

impl<'a> Generator<'a> {
    /// Writes the estate, and tells how many lines of code it has.
    pub fn write(top: &'a Path, roots: usize) -> usize {
        let mut generator = Self {
            top,
            seed: 1,
            lines: 0,
        };
        for number in 0..PLATFORM_MODULES {
            generator.module("modules/platform", number);
        }
        for root in 0..roots {
            let team = format!("teams/team{:03}", root / TEAM);
            for number in (0..TEAM_MODULES).filter(|_| root % TEAM == 0) {
                generator.module(&format!("{team}/modules/service"), number);
            }
            generator.root(&format!("{team}/stack{:02}", root % TEAM));
        }
        generator.lines
    }

    fn below(&mut self, bound: usize) -> usize {
        self.seed = (self.seed.wrapping_mul(6364136223846793005)).wrapping_add(1442695040888963407);
        (self.seed >> 33) as usize % bound
    }

    fn file(&mut self, dir: &str, name: &str, text: &str) {
        self.lines += text.lines().count() * usize::from(name.ends_with(".tf"));
        fs::create_dir_all(self.top.join(dir)).unwrap();
        fs::write(self.top.join(dir).join(name), text).unwrap();
    }

    /// Code that each of these majors takes, spread over some files.
    fn code(&mut self, dir: &str, provider: &str, majors: [&str; 2], count: usize) {
        let fitting = PARTS.split("=== ").filter_map(|part| {
            let (head, text) = part.split_once('\n')?;
            let head: Vec<_> = head.split(' ').collect();
            (head[0] == provider && head[1] <= majors[0] && majors[1] <= head[2]).then_some(text)
        });
        let parts: Vec<&str> = fitting.collect();
        let mut files = vec![Vec::new(); FILES.len().min(1 + count / 5)];
        for number in 0..count {
            let text = parts[self.below(parts.len())].replace("NAME", &format!("part{number}"));
            let file = number % files.len();
            files[file].push(text.replace("NUMBER", &self.below(250).to_string()));
        }
        for (name, parts) in FILES.iter().zip(files) {
            self.file(dir, &format!("{name}.tf"), &parts.join("\n"));
        }
        let name = dir.replace('/', "-");
        self.file(dir, "variables.tf", &COMMON.replace("NAME", &name));
    }

    /// One with an odd number holds code that the newest major refuses.
    fn module(&mut self, name: &str, number: usize) {
        let dir = &format!("{name}{number}");
        let (last, count) = (["6", "5"][number % 2], 3 + self.below(6));
        self.code(dir, "aws", ["3", last], count);
        self.file(dir, "versions.tf", &settings("aws", ">= 3.0", ""));
    }

    fn root(&mut self, dir: &str) {
        let (provider, version) = match self.below(10) {
            0 => ("azurerm", AZURERM),
            _ => ("aws", AWS[self.below(AWS.len())]),
        };
        let major = &version[..1];
        // Most roots are small, and a few are very large.
        let count = 4 + self.below(8) * self.below(8) + self.below(36);
        self.code(dir, provider, [major; 2], count);

        let backend = format!(
            "\n  backend \"s3\" {{\n    bucket = \"states\"\n    key    = \"{dir}\"\n  }}\n"
        );
        let minor = version.rsplit_once('.').unwrap().0;
        let constraint = format!("~> {minor}");
        self.file(
            dir,
            "versions.tf",
            &settings(provider, &constraint, &backend),
        );
        if self.below(5) > 0 {
            let source = format!("registry.terraform.io/hashicorp/{provider}");
            let lock = format!("provider \"{source}\" {{\n  version = \"{version}\"\n}}\n");
            self.file(dir, ".terraform.lock.hcl", &lock);
        }
        let main = match provider {
            "aws" => self.calls(major),
            _ => "provider \"azurerm\" {\n  features {}\n}\n".into(),
        };
        self.file(dir, "main.tf", &main);
    }

    fn calls(&mut self, major: &str) -> String {
        let mut text = "provider \"aws\" {\n  region = \"eu-west-1\"\n}\n".to_owned();
        for number in 0..2 + self.below(3) {
            let (name, count) = [
                ("../../../modules/platform", PLATFORM_MODULES),
                ("../modules/service", TEAM_MODULES),
            ][number % 2];
            let source = match self.below(count) {
                odd if major == "6" && odd % 2 == 1 => format!("{name}{}", odd - 1),
                any => format!("{name}{any}"),
            };
            _ = write!(
                text,
                "\nmodule \"shared{number}\" {{\n  source = \"{source}\"\n\n  \
                 environment = \"${{var.environment}}{number}\"\n  vpc_id      = var.vpc_id\n}}\n"
            );
        }
        text
    }
}

fn settings(provider: &str, constraint: &str, backend: &str) -> String {
    format!(
        "terraform {{\n  required_version = \">= 1.5\"\n\n  required_providers {{\n    \
         {provider} = {{\n      source  = \"hashicorp/{provider}\"\n      \
         version = \"{constraint}\"\n    }}\n  }}\n{backend}}}\n"
    )
}
