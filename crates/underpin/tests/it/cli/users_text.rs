//! Names and values from users' files stay text, wherever we write them.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::json;

use super::html::in_browser;
use super::*;

const MARKUP: [&str; 5] = [
    "<img src=x onerror=document.title=1><script>document.title=1<",
    "[link](x) ![image](x) **bold** @team | {0}",
    "`<b>` ``` <b> `",
    "it's $(touch hit) `touch hit` \"; touch hit; \\",
    "a\n\n# heading\n<b>\r\u{1b}[31m\u{85}",
];

/// The text as a folder's name, a comment, a module's source, and an id that a command must take.
fn estate(text: &str) -> Folder {
    let (quoted, line) = (underpin_hcl::quote(text), text.replace(['\n', '\r'], " "));
    let main = format!(
        "terraform {{\n  required_version = \"~> 1.0.0\"\n}}\n\n\
         resource \"aws_ecs_cluster\" \"a\" {{\n  name = {quoted}\n  capacity_providers = [{quoted}] # {line}\n}}\n\n\
         resource \"aws_route\" \"a\" {{\n  route_table_id = \"r\"\n  instance_id = {quoted}\n}}\n"
    );
    let lost = format!("module \"m\" {{\n  source = \"./{}\n}}\n", &quoted[1..]);
    Folder::new(&[
        (&format!("{text}/versions.tf"), VERSIONS),
        (&format!("{text}/{text}.tf"), &main),
        ("lost/main.tf", &lost),
    ])
}

fn report(folder: &Folder, format: &str) -> Run {
    let run = folder.underpin(&format!("upgrade --to aws@5 --dry-run --format {format}"));
    assert!(!run.err.contains('\u{1b}'), "{}", run.err);
    run.exits(2)
}

/// The kinds of element in a page, in order, and any HTML in it.
fn structure(markdown: &str) -> Vec<String> {
    let element = |event| match event {
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) => Some("link".into()),
        Event::Start(tag) => Some(format!("{:?}", tag.to_end())),
        Event::Html(html) | Event::InlineHtml(html) => Some(html.to_string()),
        _ => None,
    };
    Parser::new_ext(markdown, Options::all())
        .filter_map(element)
        .collect()
}

#[test]
fn markdown_keeps_its_structure() {
    let plain = structure(&report(&estate("a"), "markdown").out);
    for text in MARKUP {
        assert_eq!(
            structure(&report(&estate(text), "markdown").out),
            plain,
            "{text}"
        );
    }
}

#[test]
fn html_gains_no_element() {
    let text = MARKUP.concat().replace("touch hit", "");
    let script = r#"answer([document.title, all("img, a, script, .item b b").length, document.body.textContent.includes("<img src=x")]);"#;
    let seen = in_browser(&report(&estate(&text), "html").out, script);
    // The page's script, and the test's.
    assert_eq!(seen, json!(["underpin upgrade", 2, true]));
}

#[test]
fn sarif_has_no_link_or_placeholder() {
    let log = report(&estate(MARKUP[1]), "sarif").json();
    let run = &log["runs"][0];
    let failure = &run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"];
    let failure = failure.as_str().unwrap();
    assert!(
        failure.contains(r"\[link\](x)") && failure.contains("{{0}}"),
        "{failure}"
    );
    let file = &run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"];
    assert!(
        file.as_str().unwrap().starts_with("%5Blink%5D%28x%29%20"),
        "{file}"
    );
}

#[test]
fn a_shell_takes_a_printed_command_word_for_word() {
    for text in MARKUP {
        let folder = estate(text);
        let report = report(&folder, "json").json();
        let steps = report["roots"][0]["steps"].as_array().unwrap().iter();
        let mut commands = steps.filter_map(|step| step.as_str()?.split('`').nth(1));
        let import = commands
            .find(|it| it.starts_with("terraform import"))
            .unwrap();
        let script = format!("terraform() {{ printf %s \"$3\"; }}; {import}");
        assert_eq!(folder.run("bash", "-s", &script).exits(0).out, text);
        assert!(!folder.path("hit").exists());
    }
}
