//! The HTML report, in a real browser.

use serde_json::{Value, json};
use underpin_testkit::{sealed, stdout_of};

use super::*;

/// Helpers for a test's script, which ends by giving its result to `answer`.
const PRELUDE: &str = r#"
    const all = (selector) => [...document.querySelectorAll(selector)];
    const roots = () => all(".part").filter((it) => it.checkVisibility()).map((it) => it.querySelector("b").textContent);
    const toggle = (kind) => all("[type=checkbox]").find((it) => it.value === kind).click();
    const type = (text) => { search.value = text; search.dispatchEvent(new Event("input", { bubbles: true })); };
    const answer = (value) => { document.documentElement.textContent = encodeURIComponent(JSON.stringify(value)); };"#;

/// Opens the page in Chromium, which has no network, and runs the script after the page's own.
pub fn in_browser(page: &str, script: &str) -> Value {
    let page = format!("{page}<script type=module>{PRELUDE}{script}</script>");
    let folder = Folder::new(&[("page.html", &page)]);
    let mut browser = sealed("chromium");
    // In its namespace the browser is root, and then starts only without its own sandbox.
    browser.args([
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--no-first-run",
    ]);
    browser.args([
        "--disable-background-networking",
        "--disable-component-update",
    ]);
    browser.arg(format!(
        "--user-data-dir={}",
        folder.path("profile").display()
    ));
    browser
        .env("HOME", folder.path(""))
        .arg("--dump-dom")
        .arg(folder.path("page.html"));
    let dom = stdout_of(&mut browser);
    let encoded = dom.split(['<', '>']).nth(4).unwrap_or_default();
    let decoded = percent_encoding::percent_decode_str(encoded).decode_utf8_lossy();
    serde_json::from_str(&decoded).unwrap_or_else(|_| panic!("the script gave no answer:\n{dom}"))
}

#[test]
fn the_page_shows_each_root_and_filters_them() {
    let folder = Folder::new(&[
        ("data/versions.tf", VERSIONS),
        ("data/main.tf", DATABASE),
        ("net/versions.tf", VERSIONS),
        ("net/main.tf", ROUTE),
        ("new/versions.tf", &VERSIONS.replace("4.0", "5.0")),
        ("torn/main.tf", "resource {{"),
    ]);
    let page = folder
        .underpin("upgrade --to aws@5 --dry-run --format html")
        .exits(2)
        .out;
    let seen = in_browser(
        &page,
        r#"
        const seen = { first: roots() };
        seen.versions = all(".title .dim")[2].textContent;
        seen.added = all("ins").map((it) => it.textContent.trim()).find((it) => it.includes("db_name"));
        seen.requests = performance.getEntriesByType("resource").length;
        type("DB_NAME");
        seen.searched = roots();
        type("");
        for (const kind of ["automatic", "diff", "error", "nothing to change"]) toggle(kind);
        answer({ ...seen, last: roots(), shown: shown.value });"#,
    );
    let expected = json!({
        "first": ["torn", "net", "data", "new"],
        "versions": "aws 4.67.0 → 5.100.0",
        "added": "+  db_name        = \"shop\" # in the runbook",
        "requests": 0,
        "searched": ["data"],
        "last": ["net"],
        "shown": "1 of 4 shown",
    });
    assert_eq!(seen, expected);
}

#[test]
fn a_diff_is_a_page_too() {
    let folder = Folder::new(&[("a/main.tf", "variable \"old\" {}\n"), ("b/main.tf", "")]);
    let run = folder.underpin("diff a b --format html").exits(1);
    run.says(&[
        "a major release",
        "data-kind=\"breaking\"",
        "<code>var.old</code> was removed",
    ]);
}
