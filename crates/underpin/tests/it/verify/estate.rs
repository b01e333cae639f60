//! Seeded estates, and seeded changes to them. The code is valid from aws 3.74 to 6.

use std::collections::BTreeMap;
use std::fmt::Write;

/// A type, and the ways to write each of its settings. `%` is the instance's number, `local.KEY`
/// another resource, and an empty way leaves the setting out.
struct Kind {
    key: &'static str,
    /// Later ones name the same thing under another type.
    types: &'static [&'static str],
    settings: &'static [&'static [&'static str]],
}

const TAGS: &[&str] = &[
    "",
    r#"tags = { team = "a" }"#,
    r#"tags = { team = "b", tier = "%" }"#,
];

#[rustfmt::skip]
const KINDS: &[Kind] = &[
    Kind { key: "vpc", types: &["aws_vpc"], settings: &[
        &[r#"cidr_block = "10.%.0.0/16""#, r#"cidr_block = "10.1%.0.0/16""#],
        &["", "enable_dns_hostnames = true"],
        TAGS,
    ] },
    Kind { key: "subnet", types: &["aws_subnet"], settings: &[
        &["vpc_id = local.vpc.id", "vpc_id = data.aws_vpc.own.id"],
        &["cidr_block = cidrsubnet(local.vpc.cidr_block, 8, %)", "cidr_block = cidrsubnet(local.vpc.cidr_block, 8, % + 50)"],
        &["", r#"availability_zone = "us-east-1a""#, r#"availability_zone = data.aws_availability_zones.all.names[1]"#],
        TAGS,
    ] },
    Kind { key: "routes", types: &["aws_route_table"], settings: &[&["vpc_id = local.vpc.id"], TAGS] },
    Kind { key: "link", types: &["aws_route_table_association"], settings: &[
        &["subnet_id = local.subnet.id"],
        &["route_table_id = local.routes.id"],
    ] },
    Kind { key: "firewall", types: &["aws_security_group"], settings: &[
        &[r#"name = "web-%""#, r#"name = "edge-%""#, r#"name_prefix = "web-""#],
        &["", r#"description = "Web""#, r#"description = "Managed by Terraform""#],
        &["vpc_id = local.vpc.id"],
        &["", "ingress {\nfrom_port = 443\nto_port = 443\nprotocol = \"tcp\"\ncidr_blocks = [local.subnet.cidr_block]\n}"],
    ] },
    Kind { key: "targets", types: &["aws_alb_target_group", "aws_lb_target_group"], settings: &[
        &[r#"name = "app-%""#, r#"name = "api-%""#],
        &["port = 80", "port = 8080", r#"port = "80""#],
        &[r#"protocol = "HTTP""#, r#"protocol = "HTTPS""#],
        &["", r#"target_type = "instance""#, r#"target_type = "ip""#],
        &["vpc_id = local.vpc.id"],
    ] },
    Kind { key: "role", types: &["aws_iam_role"], settings: &[
        &[r#"name = "worker-%""#, r#"name = "runner-%""#, r#"name = lower("WORKER-%")"#],
        &["", r#"path = "/""#, r#"path = "/jobs/""#],
        &["", r#"description = "Runs jobs""#],
        &["assume_role_policy = data.aws_iam_policy_document.trust.json"],
    ] },
    Kind { key: "policy", types: &["aws_iam_policy"], settings: &[
        &[r#"name = "read-%""#, r#"name = "${local.role.name}-read-%""#],
        &["", r#"description = "Reads""#],
        &[
            r#"policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })"#,
            r#"policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:*", Resource = local.bucket.arn }] })"#,
        ],
    ] },
    Kind { key: "grant", types: &["aws_iam_role_policy_attachment"], settings: &[
        &["role = local.role.name", "role = local.role.id"],
        &["policy_arn = local.policy.arn", "policy_arn = local.policy.id"],
    ] },
    Kind { key: "bucket", types: &["aws_s3_bucket"], settings: &[
        &[r#"bucket = "files-%""#, r#"bucket = "files-%-${data.aws_caller_identity.own.account_id}""#],
        &["", "force_destroy = true"],
    ] },
    Kind { key: "table", types: &["aws_dynamodb_table"], settings: &[
        &[r#"name = "orders-%""#, r#"name = "sales-%""#],
        &[r#"billing_mode = "PAY_PER_REQUEST""#],
        &["hash_key = \"id\"\nattribute {\nname = \"id\"\ntype = \"S\"\n}", "hash_key = \"pk\"\nattribute {\nname = \"pk\"\ntype = \"S\"\n}"],
        TAGS,
    ] },
    Kind { key: "logs", types: &["aws_cloudwatch_log_group"], settings: &[
        &[r#"name = "/app/%""#, r#"name = "/service/%""#, r#"name_prefix = "/app/""#],
        &["", "retention_in_days = 7", "retention_in_days = 30"],
    ] },
    Kind { key: "topic", types: &["aws_sns_topic"], settings: &[
        &[r#"name = "alerts-%""#, r#"name = "alarms-%""#, "name = \"alerts-%.fifo\"\nfifo_topic = true"],
        &["", r#"display_name = "Alerts""#],
    ] },
    Kind { key: "setting", types: &["aws_ssm_parameter"], settings: &[
        &[r#"name = "/app/url/%""#, r#"name = "/app/address/%""#],
        &[r#"type = "String""#, r#"type = "StringList""#],
        &[r#"value = "a""#, "value = local.topic.arn"],
    ] },
    Kind { key: "images", types: &["aws_ecr_repository"], settings: &[
        &[r#"name = "app-%""#, r#"name = "team/app-%""#],
        &["", r#"image_tag_mutability = "IMMUTABLE""#],
        &["", "encryption_configuration {\nencryption_type = \"AES256\"\n}", "encryption_configuration {\nencryption_type = \"KMS\"\n}"],
    ] },
];

const DATA: &str = r#"
provider "aws" { region = "us-east-1" }
module "part" { source = "./part" }
data "aws_caller_identity" "own" {}
data "aws_vpc" "own" { id = local.vpc.id }
data "aws_iam_policy_document" "trust" {
  statement {
    actions = ["sts:AssumeRole"]
    principals {
      type        = "Service"
      identifiers = ["ec2.amazonaws.com"]
    }
  }
}
"#;

pub const SERVICES: &[&str] = &[
    "cloudwatchlogs",
    "dynamodb",
    "ec2",
    "ecr",
    "elb",
    "elbv2",
    "iam",
    "s3",
    "s3control",
    "sns",
    "ssm",
    "sts",
];

pub fn uses_type(name: &str) -> bool {
    let is_data = |text: &str| {
        text.contains(&format!("{name}\" ")) || text.contains(&format!("data.{name}."))
    };
    is_data(DATA)
        || KINDS
            .iter()
            .any(|kind| kind.types.contains(&name) || is_data(&kind.settings.concat().concat()))
}

/// SplitMix64, so that a seed means the same everywhere.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    fn coin(&mut self) -> bool {
        self.below(2) == 0
    }
}

#[derive(Clone, PartialEq)]
enum Repeat {
    Once,
    Count(usize),
    Keys(&'static [&'static str]),
}

const REPEATS: &[Repeat] = &[
    Repeat::Once,
    Repeat::Count(1),
    Repeat::Count(2),
    Repeat::Keys(&["a", "b"]),
    Repeat::Keys(&["a", "c"]),
    Repeat::Keys(&["b"]),
];

#[derive(Clone)]
struct Resource {
    kind: &'static Kind,
    type_name: &'static str,
    name: String,
    repeat: Repeat,
    ways: Vec<usize>,
    lifecycle: String,
    in_module: bool,
}

#[derive(Clone)]
pub struct Estate {
    resources: Vec<Resource>,
    /// `moved`, `removed` and `import` blocks.
    refactoring: String,
    zone_filter: &'static str,
}

impl Resource {
    fn block(&self) -> String {
        format!(
            "{}{}.{}",
            if self.in_module { "module.part." } else { "" },
            self.type_name,
            self.name
        )
    }

    fn instances(&self) -> Vec<String> {
        let block = self.block();
        match self.repeat {
            Repeat::Once => vec![block],
            Repeat::Count(count) => (0..count)
                .map(|index| format!("{block}[{index}]"))
                .collect(),
            Repeat::Keys(keys) => keys.iter().map(|key| format!("{block}[{key:?}]")).collect(),
        }
    }

    fn settings(&self) -> String {
        self.kind
            .settings
            .iter()
            .zip(&self.ways)
            .map(|(ways, &way)| format!("{}\n", ways[way]))
            .collect()
    }

    fn code(&self) -> String {
        let (repeat, number) = match self.repeat {
            Repeat::Once => (String::new(), "0"),
            Repeat::Count(count) => (format!("count = {count}"), "count.index"),
            Repeat::Keys(keys) => (
                format!("for_each = {{ for number, key in {keys:?} : key => number }}"),
                "each.value",
            ),
        };
        let settings = self
            .settings()
            .replace(", %", &format!(", {number}"))
            .replace('%', &format!("${{{number}}}"));
        format!(
            "resource {:?} {:?} {{\n{repeat}\n{settings}lifecycle {{\n{}\n}}\n}}\n",
            self.type_name, self.name, self.lifecycle
        )
    }

    fn is_read(&self) -> bool {
        let reference = format!("local.{}.", self.kind.key);
        KINDS
            .iter()
            .flat_map(|kind| kind.settings)
            .any(|ways| ways.concat().contains(&reference))
    }
}

impl Estate {
    pub fn new(dice: &mut Dice) -> Self {
        let resource = |kind: &'static Kind| Resource {
            kind,
            type_name: kind.types[0],
            name: "main".into(),
            // With no name of its own, a second instance would be the first one again.
            repeat: REPEATS[if kind.settings[0][0].contains('%') {
                dice.below(4)
            } else {
                0
            }]
            .clone(),
            ways: kind
                .settings
                .iter()
                .map(|ways| dice.below(ways.len()))
                .collect(),
            lifecycle: String::new(),
            in_module: false,
        };
        Self {
            resources: KINDS.iter().map(resource).collect(),
            refactoring: String::new(),
            zone_filter: "",
        }
    }

    /// The root's code, and its module's.
    pub fn code(&self) -> (String, String) {
        let mut root = format!(
            "{DATA}data \"aws_availability_zones\" \"all\" {{ {} }}\n{}",
            self.zone_filter, self.refactoring
        );
        let mut part = String::new();
        for resource in &self.resources {
            *(if resource.in_module {
                &mut part
            } else {
                &mut root
            }) += &resource.code();
            if resource.is_read() {
                _ = writeln!(
                    root,
                    "locals {{ {} = {} }}",
                    resource.kind.key,
                    resource.instances()[0]
                );
            }
        }
        (root, part)
    }

    /// The estate with up to three resources changed, and what was done. `ids` are by address.
    pub fn changed(&self, dice: &mut Dice, ids: &BTreeMap<String, String>) -> (Self, String) {
        let (mut changed, mut done) = (self.clone(), BTreeMap::new());
        let wanted = 1 + dice.below(3);
        while done.len() < wanted {
            let index = dice.below(changed.resources.len());
            let key = changed.resources[index].kind.key;
            if !done.contains_key(key)
                && let Some(what) = changed.change(index, dice, ids)
            {
                done.insert(key, what);
            }
        }
        (changed, format!("{done:?}"))
    }

    /// `None` where the change that was drawn does not fit this resource.
    fn change(
        &mut self,
        index: usize,
        dice: &mut Dice,
        ids: &BTreeMap<String, String>,
    ) -> Option<&'static str> {
        let (old, is_declared) = (self.resources[index].clone(), dice.coin());
        let new = &mut self.resources[index];
        let forget = format!(
            "removed {{\nfrom = {}\nlifecycle {{ destroy = false }}\n}}\n",
            old.block()
        );
        let what = match dice.below(16) {
            _ if old.kind.types.len() > 1 && dice.coin() => {
                new.type_name = old.kind.types[1];
                let imports = old.instances().into_iter().zip(new.instances());
                let imports = imports
                    .map(|(from, to)| format!("import {{\nto = {to}\nid = {:?}\n}}\n", ids[&from]));
                self.refactoring
                    .extend(imports.chain([forget]).filter(|_| is_declared));
                return Some("type");
            }
            0..=7 => {
                let setting = dice.below(new.ways.len());
                let ways = old.kind.settings[setting];
                new.ways[setting] = dice.below(ways.len());
                let name = ways[new.ways[setting]]
                    .split(' ')
                    .next()
                    .filter(|name| !name.is_empty());
                new.lifecycle = match dice.below(8) {
                    _ if new.ways == old.ways => return None,
                    0 => format!("ignore_changes = [{}]", name.unwrap_or_default()),
                    1 => "create_before_destroy = true".into(),
                    _ => String::new(),
                };
                return Some("argument");
            }
            8 | 9 => {
                new.name = "renamed".into();
                "name"
            }
            10 | 11 => {
                new.repeat = REPEATS
                    .iter()
                    .filter(|repeat| **repeat != old.repeat)
                    .nth(dice.below(REPEATS.len() - 1))?
                    .clone();
                "keys"
            }
            12 if !old.is_read()
                && !old.settings().contains("local.")
                && !old.settings().contains("data.") =>
            {
                new.in_module = true;
                "module"
            }
            13 if !old.is_read() => {
                self.resources.remove(index);
                self.refactoring.extend(is_declared.then_some(forget));
                return Some("removal");
            }
            14 if old.kind.key == "setting" => {
                new.lifecycle = "replace_triggered_by = [terraform_data.trigger]".into();
                self.refactoring += "resource \"terraform_data\" \"trigger\" {}\n";
                return Some("trigger");
            }
            15 if old.kind.key == "subnet" => {
                self.zone_filter = r#"exclude_names = ["us-east-1a"]"#;
                return Some("question");
            }
            _ => return None,
        };
        let moves = old
            .instances()
            .into_iter()
            .zip(new.instances())
            .filter(|(from, to)| from != to && is_declared);
        self.refactoring
            .extend(moves.map(|(from, to)| format!("moved {{\nfrom = {from}\nto = {to}\n}}\n")));
        Some(what)
    }
}
