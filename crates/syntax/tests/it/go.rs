use underpin_edit::{Edit, Patch, Patched};
use underpin_syntax::go::{
    GoMod, Import, ImportChanges, Imports, Scopes, extent, lay_out, selector,
};
use underpin_syntax::{Language, Tree};

fn parse(text: &str) -> Tree {
    let tree = Tree::parse(Language::Go, text).unwrap();
    assert_eq!(tree.error(), None, "{text}");
    tree
}

fn apply(text: &str, outer: Vec<Edit>) -> Patched {
    let inner = Vec::new();
    Patch { inner, outer }.apply(text).unwrap()
}

fn laid_out(text: &str, edits: Vec<Edit>) -> String {
    let patched = apply(text, edits);
    apply(&patched.text, lay_out(&parse(&patched.text), &patched)).text
}

#[test]
fn a_local_hides_an_import_only_in_its_scope() {
    let tree = parse(
        "package p
import s \"a.io/schema/v2\"
func f(x s.Yes) {
	s.Yes()
	if s := s.Yes(); s.No { s.No() } else { s.No() }
	for _, s := range s.Yes { s.No() }
	switch s := s.Yes.(type) { case int: s.No() }
	select { case s := <-s.Yes: s.No(); default: s.Yes() }
	func(s s.Yes) { s.No() }(s.Yes)
	var s = s.Yes
	s.No()
}
func (s T) g() { s.No() }
",
    );
    let (imports, scopes) = (Imports::of(tree.root()), Scopes::of(tree.root()));
    let members = tree
        .root()
        .descendants()
        .filter(|&node| imports.resolve(node, &scopes, Import::name).is_some())
        .filter_map(selector);
    assert_eq!(
        members.map(|(_, member)| member.text()).collect::<Vec<_>>(),
        ["Yes"; 10]
    );
}

#[test]
fn a_second_short_declaration_in_a_block_assigns() {
    let tree = parse(
        "package p\nfunc f(e error) {\n\ta, e := g()\n\tif e := g(); a {\n\t\te := e\n\t}\n}\n",
    );
    let scopes = Scopes::of(tree.root());
    let uses: Vec<_> = tree
        .root()
        .descendants()
        .filter(|node| node.text() == "e" && node.is("identifier"))
        .collect();
    let declared = uses.iter().map(|&name| {
        uses.iter()
            .position(|&other| Some(other) == scopes.declaration(name))
            .unwrap()
    });
    assert_eq!(declared.collect::<Vec<_>>(), [0, 0, 2, 3, 2]);
}

/// Moves `a.io/old`, drops `a.io/gone` and adds `added`.
fn check_imports(before: &str, added: &[&str], after: &str) {
    for ending in ["\n", "\r\n"] {
        let file = |imports| format!("package p\n{imports}\nvar a int\n").replace('\n', ending);
        let tree = parse(&file(before));
        let imports = Imports::of(tree.root());
        let gone = imports
            .all
            .iter()
            .filter(|import| import.path == "a.io/gone");
        let changes = ImportChanges {
            moved: [("a.io/old".into(), "a.io/v2/old".into())].into(),
            dropped: gone.map(|import| import.spec.span()).collect(),
            added: added.iter().map(|&path| (path.into(), None)).collect(),
        };
        assert_eq!(laid_out(tree.text(), imports.edits(&changes)), file(after));
    }
}

#[test]
fn imports_stay_sorted_in_their_groups() {
    check_imports(
        "\nimport (\n\t\"os\"\n\n\t\"a.io/gone\"\n\to \"a.io/old\" // why\n\t\"a.io/pq\"  // driver\n)\n",
        &["context", "a.io/v2/diag"],
        "\nimport (\n\t\"context\"\n\t\"os\"\n\n\t\"a.io/pq\" // driver\n\t\"a.io/v2/diag\"\n\to \"a.io/v2/old\" // why\n)\n",
    );
    check_imports("\nimport \"a.io/old\"\n", &[], "\nimport \"a.io/v2/old\"\n");
    check_imports(
        "\nimport \"a.io/old\"\n",
        &["os"],
        "\nimport (\n\t\"os\"\n\n\t\"a.io/v2/old\"\n)\n",
    );
    check_imports("", &["os"], "\nimport (\n\t\"os\"\n)\n");
    check_imports("\nimport \"a.io/gone\"\n", &[], "");
    check_imports("\nimport (\n\t\"a.io/gone\"\n)\n", &[], "");
    check_imports(
        "\nimport (\n\t\"os\"\n\n\t\"a.io/gone\"\n)\n",
        &[],
        "\nimport (\n\t\"os\"\n)\n",
    );
}

#[test]
fn only_edited_runs_are_aligned() {
    let tree = parse(
        "package p\n\nvar a = T{\n\tA: 1, // one\n\tB: 22,\n\n\tC: 3,\n\n\tE: 5,\n\n\tD:    4,\n}\n",
    );
    let node = |text| {
        tree.root()
            .descendants()
            .find(|node| node.text() == text)
            .unwrap()
    };
    let edits = vec![
        Edit::replace(node("B").span(), "Größe"),
        Edit::delete(extent(node("C: 3"))),
    ];
    assert_eq!(
        laid_out(tree.text(), edits),
        "package p\n\nvar a = T{\n\tA:     1, // one\n\tGröße: 22,\n\n\tE: 5,\n\n\tD:    4,\n}\n"
    );
    assert_eq!(laid_out(tree.text(), Vec::new()), tree.text());
}

#[test]
fn go_mod_keeps_its_comments() {
    let text = "\u{feff}module \"a.io/m\"\r\ngo 1.14\r\nrequire (\r\n\ta.io/x v1.0.0 // why\r\n)\r\nreplace a.io/x => ../x\r\n";
    let file = GoMod::parse(text);
    assert_eq!(
        (file.module, file.go.unwrap().text(text)),
        (Some("a.io/m"), "1.14")
    );
    assert_eq!(
        (file.replaces[0].path, file.replaces[0].version),
        ("a.io/x", "")
    );
    let old = file.requirement("a.io/x").unwrap();
    let edits = vec![
        file.add_before(old, "a.io/w", "v0.1.0"),
        file.change(old, "a.io/x/v2", "v2.1.0"),
    ];
    let expected = text.replace("a.io/x v1.0.0", "a.io/w v0.1.0\r\n\ta.io/x/v2 v2.1.0");
    assert_eq!(apply(text, edits).text, expected);
}
