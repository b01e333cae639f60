//! Random texts, trees and files.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use underpin_hcl::{BinaryOp, Expr, ExprKind, Field, For, Part, StepKind, UnaryOp};

pub fn text() -> impl Strategy<Value = String> {
    "[a $%{}~\"\\\\\n\r\t\u{0}\u{7f}\u{85}é😀]{0,8}"
}

/// A tree that was made, above the given leaves.
pub fn tree(leaves: impl Strategy<Value = Expr> + 'static) -> impl Strategy<Value = Expr> {
    use BinaryOp::{Add, And, Divide, Equal, Less, Modulo, Or, Subtract};
    leaves.prop_recursive(4, 20, 3, |expr| {
        let operators = select(vec![Or, And, Equal, Less, Add, Subtract, Divide, Modulo]);
        let step = prop_oneof![
            select(vec!["b", "e1"]).prop_map(|name| StepKind::Attribute(name.into())),
            expr.clone().prop_map(StepKind::Index),
            select(vec![
                StepKind::Splat,
                StepKind::LegacySplat,
                StepKind::LegacyIndex(0)
            ]),
        ];
        let pair = (expr.clone(), expr.clone());
        let field = pair.clone().prop_map(|(key, value)| Field { key, value });
        prop_oneof![
            (operators, pair.clone()).prop_map(|(op, (a, b))| Expr::binary(op, a, b)),
            (select(vec![UnaryOp::Not, UnaryOp::Negate]), expr.clone())
                .prop_map(|(op, operand)| Expr::unary(op, operand)),
            (expr.clone(), pair.clone()).prop_map(|(test, (a, b))| Expr::conditional(test, a, b)),
            (expr.clone(), step).prop_map(|(base, step)| base.step(step)),
            vec(expr.clone(), 0..3).prop_map(|args| Expr::call("p::f", args)),
            vec(expr.clone(), 0..3).prop_map(Expr::tuple),
            vec(field, 0..3).prop_map(|fields| Expr::new(ExprKind::Object(fields))),
            (text(), expr.clone(), text(), any::<bool>()).prop_map(template),
            (pair, prop::option::of(expr.clone()), prop::option::of(expr)).prop_map(comprehension),
        ]
    })
}

fn template((before, inner, after, conditional): (String, Expr, String, bool)) -> Expr {
    let text = |text: String| (!text.is_empty()).then_some(Part::Text(text));
    let mut parts: Vec<Part> = text(before).into_iter().collect();
    if conditional {
        parts.push(Part::If {
            test: inner,
            then: text(after).into_iter().collect(),
            otherwise: Vec::new(),
        });
    } else {
        parts.extend([Part::Interpolation(inner), Part::Text(after + ".")]);
    }
    Expr::new(ExprKind::Template(parts))
}

fn comprehension(
    ((collection, value), key, filter): ((Expr, Expr), Option<Expr>, Option<Expr>),
) -> Expr {
    Expr::new(ExprKind::For(Box::new(For {
        key_var: filter.as_ref().map(|_| "k".into()),
        value_var: "v".into(),
        collection,
        group: key.is_some() && filter.is_some(),
        key,
        value,
        filter,
    })))
}

pub fn leaf() -> impl Strategy<Value = Expr> {
    prop_oneof![
        select(vec![
            Expr::null(),
            Expr::bool(true),
            Expr::var("a"),
            Expr::string("for")
        ]),
        (-2..3_i64).prop_map(Expr::number),
        text().prop_map(|text| Expr::string(&text)),
    ]
}

fn space() -> impl Strategy<Value = &'static str> {
    select(vec!["", "", " ", "   ", "\t"])
}

fn value() -> impl Strategy<Value = String> {
    let written = vec![
        "<<-E\n   a ${ b+1 }\n\n E",
        "[ 1,2 ,\n  -3, # three\n\n[{\nb=1\nccc : 2\n}]]",
        "f( {\n字=1 # one\ne\u{301}=-2 // two\n} ,a ... )",
        "(a\n&& !b /* why\n  not */\n? c [0] . d\n: 1- 1)",
        "{for k,v in[1]:k=>-v if(v)}",
    ];
    prop_oneof![
        select(written).prop_map(str::to_owned),
        tree(leaf()).prop_map(|expr| expr.code("").render("")),
    ]
}

/// A valid file, laid out carelessly.
pub fn file() -> impl Strategy<Value = String> {
    let name = select(vec!["a", "longer_name", "é"]);
    let comment = select(vec!["", "", "", "# why", "/* why */"]);
    let argument = (space(), name, space(), value(), space(), comment).prop_map(
        |(indent, name, gap, value, end, comment)| {
            let comment = if value.starts_with("<<") { "" } else { comment };
            format!("{indent}{name}@{gap}={gap}{value}{end}{comment}\n")
        },
    );
    let line = prop_oneof![4 => argument, 1 => select(vec!["\n", " \n", "#  note\n"]).prop_map(str::to_owned)];
    let item = line.prop_recursive(3, 12, 4, |item| {
        (space(), vec(item, 0..4), space()).prop_map(|(indent, items, gap)| {
            format!("{indent}b \"c\"{gap}{{\n{}{gap}}}\n", items.concat())
        })
    });
    (vec(item, 1..5), any::<bool>()).prop_map(|(items, crlf)| {
        // A number in place of each `@` keeps the names apart.
        let text = items.concat();
        let pieces = text.split_inclusive('@').enumerate();
        let text: String = pieces
            .map(|(count, piece)| piece.replace('@', &count.to_string()))
            .collect();
        if crlf {
            text.replace('\n', "\r\n")
        } else {
            text
        }
    })
}
