//! Seeded Terraform 0.11 expressions. They follow HIL's types, with every conversion that it made.

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Int,
    Float,
    Bool,
    List,
    Map,
}

/// In a pattern, `<t>` is text, `<i>` a whole number, `<f>` a float, `<b>` a boolean, `<l>` a list
/// and `<m>` a map. `<s>` is any scalar. `<T>`, `<I>`, `<B>`, `<L>` and `<M>` are stored ones: a
/// variable, a local or a module's output. A pattern that is there twice comes twice as often.
const TEXT: &[&str] = &[
    "<T>",
    "<T>",
    "<I>",
    "<B>",
    r#""a-${<s>}""#,
    r#""${<s>}%{x}${<s>}""#,
    r#""$$${<s>}$$ \"\\\n""#,
    r#""${<s>}""#,
    "<b> ? <t> : <t>",
    "<b> ? <B> : <B>",
    "<b> ? <I> : <t>",
    "lower(<s>)",
    "upper(<s>)",
    "title(<t>)",
    "trimspace(<t>)",
    "chomp(<t>)",
    r#"replace(<s>, "1", <s>)"#,
    r#"replace(<t>, "/([a-z])/", "$1$1")"#,
    "md5(<s>)",
    "base64encode(<s>)",
    "urlencode(<s>)",
    r#"join(",", <l>)"#,
    "join(<s>, <l>, <l>)",
    r#"element(concat(<l>, list("z")), length(<l>))"#,
    "<L>[0]",
    r#"<M>["a"]"#,
    r#"lookup(<M>, "a")"#,
    r#"lookup(<m>, "b", <s>)"#,
    "lookup(<m>, <t>, <t>)",
    "coalesce(<t>, <s>)",
    r#"coalesce("", <T>)"#,
    "jsonencode(<l>)",
    "jsonencode(<m>)",
    "jsonencode(<t>)",
    r#"format("%s-%03d", <t>, <i> + 1)"#,
    r#"format("%v|%v", <s>, <t>)"#,
    r#"format("%5s", <t>)"#,
    r#"substr("${<t>}xyz", 1, 2)"#,
    r#"substr("xyz${<s>}", -2, -1)"#,
    r#"cidrsubnet("10.0.0.0/8", 12, length(<l>) / 2)"#,
    r#"indent(2, <t>)"#,
];
const INT: &[&str] = &[
    "<I>",
    "<I>",
    "<I>",
    "<i> + <i>",
    "<i> - <i>",
    "<i> * <i>",
    "<i> / 2",
    "<i> / 3",
    "(<i>) / (length(<l>) + 1)",
    "<i> / -4",
    "<i> % 3",
    "-<I>",
    "(<i>) * 2",
    "length(<l>)",
    "length(<m>)",
    "length(<t>)",
    "<b> ? <i> : <i>",
    "<b> ? 1 : 0",
    "<b> ? <I> : 0",
    "<b> ? 1 : <f>",
    "signum(<i>)",
    "floor(<f>)",
    "ceil(<f>)",
    r#"index(concat(<l>, list("1")), 1)"#,
    r#""12" + <i>"#,
];
const FLOAT: &[&str] = &[
    "<i> * 1.5",
    "(<i>) / 2.0",
    "<f> + <i>",
    "<f> - 0.25",
    "max(<i>, <f>)",
    "min(<i>, <i>)",
    "abs(<i>)",
    "pow(2, length(<l>))",
    "max(<i>, 1) / 4",
    "ceil((<i>) / 3.0) * 1.0",
];
const BOOL: &[&str] = &[
    "<B>",
    "<B>",
    "<B>",
    "!<B>",
    "!(<b>)",
    "<b> && <b>",
    "<b> || <b>",
    "(<i>) == (<i>)",
    "(<i>) != <I>",
    "(<i>) < (<i>)",
    "(<f>) >= (<i>)",
    "(<t>) == (<s>)",
    r#"<T> != """#,
    "<B> == 1",
    r#"<B> == "true""#,
    "<B> == true",
    "true == <B>",
    r#"<B> != "0""#,
    "<B> == <B>",
    "<I> == 5",
    r#"<I> == "0""#,
    "(<f>) == <I>",
    "contains(<l>, <s>)",
    "length(<l>) > 0",
];
const LIST: &[&str] = &[
    "<L>",
    "<L>",
    "<L>",
    "list(<t>, <t>)",
    "list()",
    "concat(<l>, <l>)",
    "compact(<l>)",
    "distinct(<l>)",
    "sort(<l>)",
    r#"split(",", <s>)"#,
    "keys(<m>)",
    "values(<m>)",
    "coalescelist(<l>, <l>)",
    "flatten(list(<l>, <l>))",
    r#"formatlist("%s:%s", <l>, <t>)"#,
    r#"slice(concat(<l>, list("z")), 0, 1)"#,
    "flatten(chunklist(<l>, 2))",
    r#"matchkeys(list(<t>, "z"), list(<t>, "1"), <l>)"#,
];
const MAP: &[&str] = &[
    "<M>",
    "<M>",
    r#"map("a", <s>, "b", <s>)"#,
    "map(<t>, <t>)",
    "map()",
    "merge(<m>, <m>)",
    r#"zipmap(list("a", "b"), list(<t>, <t>))"#,
];

/// What a variable is given. None of these is interpolated.
const TEXTS: &[&str] = &[
    r#""abc""#,
    r#""""#,
    r#""x,y""#,
    r#""Two words ""#,
    r#""%{if}""#,
    r#""a$$b""#,
    r#""q\"\\\t""#,
    "1.50",
    "true",
    "7",
    r#""true""#,
];
const INTS: &[&str] = &[
    "5", "0", "1", "12", "-7", r#""9""#, r#""0""#, r#""-3""#, "010", "0x1f", "true", "false",
];
const BOOLS: &[&str] = &[
    "true",
    "false",
    "true",
    "false",
    r#""true""#,
    r#""false""#,
    "1",
    "0",
    r#""1""#,
    r#""True""#,
];
const LISTS: &[&str] = &[
    r#"["a", "b"]"#,
    "[1, 20, 3]",
    "[true, false]",
    r#"["x", 1, true]"#,
    r#"["", "1", "1"]"#,
    "[1.5, 2.0]",
];
const MAPS: &[&str] = &[
    r#"{ a = "x" }"#,
    "{ a = true, b = false }",
    "{ a = 1 b = 2 }",
    r#"{ a = false, "k.1" = "y" }"#,
    r#"{ a = "", b = 2.50 }"#,
];
/// Values that no translation is sure to keep. One stored value in a hundred is such.
const RARE_TEXTS: &[&str] = &[r#""größe""#];
const RARE_INTS: &[&str] = &[r#""010""#, "4000000"];

/// One output, with the declarations that it alone reads.
#[derive(Default)]
pub struct Case {
    pub root: String,
    /// For `terraform.tfvars`.
    pub values: String,
    /// For the one module, and for its call.
    pub module: String,
    pub arguments: String,
}

struct Generator {
    random: u64,
    seed: u64,
    names: usize,
    case: Case,
    /// A module's arguments cannot read its outputs.
    in_call: bool,
}

pub fn case(seed: u64) -> Case {
    let mut generator = Generator {
        random: seed.wrapping_mul(0x2545_f491_4f6c_dd1d),
        seed,
        names: 0,
        case: Case::default(),
        in_call: false,
    };
    let value = match generator.below(12) {
        0 | 1 => generator.stored_value(Kind::List, 3),
        2 => generator.stored_value(Kind::Map, 3),
        3 => {
            let pattern = generator.pick(&[
                "<<END\n$$ $${a} %{b} ${<s>}\nEND",
                "<<-END\n    a\n      ${<s>}\n    END",
                "<<-END\n    ${<s>}\n\n  b\n  END",
                "<<END\n  ${<s>}\n  END",
            ]);
            generator.fill(pattern, 2)
        }
        _ => generator.fill("\"${<s>}\"", 3),
    };
    generator.case.root += &format!("output \"case_{seed}\" {{\n  value = {value}\n}}\n");
    generator.case
}

impl Generator {
    /// A linear congruence, so that a seed gives the same case with any version of any library.
    fn below(&mut self, bound: usize) -> usize {
        self.random = self
            .random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 33) as usize % bound
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    fn fill(&mut self, pattern: &str, depth: u32) -> String {
        let mut code = String::new();
        let mut rest = pattern;
        while let Some(at) = rest
            .as_bytes()
            .windows(3)
            .position(|it| it[0] == b'<' && it[2] == b'>')
        {
            code += &rest[..at];
            let letter = rest.as_bytes()[at + 1];
            let kind = match letter.to_ascii_lowercase() {
                b't' => Kind::Text,
                b'i' => Kind::Int,
                b'f' => Kind::Float,
                b'b' => Kind::Bool,
                b'l' => Kind::List,
                b'm' => Kind::Map,
                _ => self.pick(&[
                    Kind::Text,
                    Kind::Text,
                    Kind::Text,
                    Kind::Int,
                    Kind::Int,
                    Kind::Bool,
                    Kind::Bool,
                    Kind::Float,
                ]),
            };
            code += &if letter.is_ascii_uppercase() {
                self.stored(kind, depth)
            } else {
                self.expr(kind, depth)
            };
            rest = &rest[at + 3..];
        }
        code + rest
    }

    fn expr(&mut self, kind: Kind, depth: u32) -> String {
        let (patterns, leaves): (_, &[&str]) = match kind {
            Kind::Text => (TEXT, &["<T>", "<T>", "<B>", "<I>", r#""word""#, r#""1""#]),
            Kind::Int => (INT, &["<I>", "<I>", "7", "2", "010"]),
            Kind::Float => (FLOAT, &["2.5", "7.0", "-0.5"]),
            Kind::Bool => (BOOL, &["<B>", "<B>", "true", r#""false""#]),
            Kind::List => (LIST, &["<L>"]),
            Kind::Map => (MAP, &["<M>"]),
        };
        let is_leaf = depth == 0 || self.below(6) == 0;
        let pattern = self.pick(if is_leaf { leaves } else { patterns });
        let code = self.fill(pattern, depth.saturating_sub(1));
        // Without them, its last branch would take in what follows.
        if pattern.contains(" ? ") {
            format!("({code})")
        } else {
            code
        }
    }

    fn literal(&mut self, kind: Kind) -> &'static str {
        let is_rare = self.below(100) == 0;
        self.pick(match kind {
            Kind::Text if is_rare => RARE_TEXTS,
            Kind::Text => TEXTS,
            Kind::Int if is_rare => RARE_INTS,
            Kind::Int | Kind::Float => INTS,
            Kind::Bool => BOOLS,
            Kind::List => LISTS,
            Kind::Map => MAPS,
        })
    }

    /// A value in a place that interpolates.
    fn stored_value(&mut self, kind: Kind, depth: u32) -> String {
        let patterns: &[&str] = match kind {
            _ if depth == 0 => return self.literal(kind).into(),
            Kind::Text => &[r#""${<s>}""#, r#""n${<s>}""#],
            Kind::Int | Kind::Float => &[r#""${<i>}""#],
            Kind::Bool => &[r#""${<b>}""#],
            Kind::List => &[
                r#"["${<L>}"]"#,
                r#"["${<l>}", "${<s>}", true]"#,
                r#"[["a", 1], "${<l>}"]"#,
                r#""${concat(<L>, <l>)}""#,
            ],
            Kind::Map => &[
                r#"{ a = "${<s>}", b = true }"#,
                r#"{ a = 1, "k${<I>}" = "${<t>}" }"#,
                r#""${merge(<M>, <m>)}""#,
            ],
        };
        let pattern = self.pick(patterns);
        self.fill(pattern, depth - 1)
    }

    fn stored(&mut self, kind: Kind, depth: u32) -> String {
        self.names += 1;
        let name = format!("n{}_{}", self.seed, self.names);
        let stated = match kind {
            Kind::List => "type = \"list\"\n",
            Kind::Map => "type = \"map\"\n",
            _ => self.pick(&["", "", "", "type = \"string\"\n"]),
        };
        match self.below(10) {
            0..=2 => {
                let value = self.stored_value(kind, depth);
                self.case.root += &format!("locals {{\n  {name} = {value}\n}}\n");
                return format!("local.{name}");
            }
            3 if !self.in_call => {
                self.in_call = true;
                let (value, default) = (self.stored_value(kind, depth), self.literal(kind));
                self.in_call = false;
                self.case.arguments += &format!("{name} = {value}\n");
                self.case.module += &format!(
                    "variable \"{name}\" {{\n{stated}default = {default}\n}}\noutput \"{name}\" {{\nvalue = \"${{var.{name}}}\"\n}}\n"
                );
                return format!("module.child.{name}");
            }
            4 => {
                let value = self.literal(kind);
                self.case.values += &format!("{name} = {value}\n");
            }
            _ => {}
        }
        let (stated, default) = (self.pick(&[stated, stated, ""]), self.literal(kind));
        self.case.root += &format!("variable \"{name}\" {{\n{stated}default = {default}\n}}\n");
        format!("var.{name}")
    }
}
