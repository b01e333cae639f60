use underpin_edit::{Code, Edit};

use crate::{find, tidied};

/// Replaces a part, with LF and again with CRLF and a byte order mark. `@` carries the part over.
#[track_caller]
fn assert_tidies(text: &str, part: &str, new: &str, wanted: &str) {
    for (mark, ending) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let convert = |text: &str| text.replace('\n', ending);
        let text = format!("{mark}{}", convert(text));
        let span = find(&text, &convert(part));
        let code = match new.split_once('@') {
            Some((before, after)) => Code::from(before).then(span).then(after),
            None => new.into(),
        };
        let result = tidied(&text, vec![Edit::replace(span, code)]);
        assert_eq!(result, format!("{mark}{}", convert(wanted)));
    }
}

#[test]
fn an_aligned_group_is_aligned_again() {
    assert_tidies(
        "r {\n  a   = 1 # one\n  bbb = 2 # two\n\n  c=3\n}\n",
        "bbb",
        "b",
        "r {\n  a = 1 # one\n  b = 2 # two\n\n  c=3\n}\n",
    );
}

#[test]
fn a_group_that_was_not_aligned_stays_as_it_is() {
    let text = "r {\n   a = 1\n   bbb =  f( 2 )\n}\n";
    assert_tidies(text, "bbb", "longer", &text.replace("bbb", "longer"));
    assert_tidies(text, "}", "c = 3\n}", &text.replace('}', "   c = 3\n}"));
}

#[test]
fn a_new_line_joins_the_users_own_column() {
    let text = "r {\n  a      = 1\n  bb     = 2\n}\n";
    assert_tidies(
        text,
        "}",
        "ccc = 3\n}",
        &text.replace('}', "  ccc    = 3\n}"),
    );
}

#[test]
fn new_and_moved_lines_take_the_files_indentation() {
    for unit in ["\t", "    ", "  "] {
        assert_tidies(
            &"r {\n>a = [\n>>1,\n>]\n}\n".replace('>', unit),
            &">a = [\n>>1,\n>]\n".replace('>', unit),
            "b {\n@}\n",
            &"r {\n>b {\n>>a = [\n>>>1,\n>>]\n>}\n}\n".replace('>', unit),
        );
    }
}

#[test]
fn heredocs_and_comments_move_unchanged() {
    let lines = "a = <<E\n x ${ y }\n E\n/* b\n c */\n";
    let wanted = "r {\n  a = <<E\n x ${ y }\n E\n  /* b\n c */\n}\n";
    assert_tidies(lines, lines, "r {\n@}\n", wanted);
}

#[test]
fn a_block_on_one_line_can_be_opened_up() {
    assert_tidies(
        "r { a = 1 }\n",
        "a = 1",
        "\n@\nbb = 2\n",
        "r {\n  a  = 1\n  bb = 2\n}\n",
    );
}

#[test]
fn a_space_that_keeps_two_indexes_apart_stays() {
    assert_tidies("a = b\n", "b", "b.0 .1 .c", "a = b.0 .1.c\n");
    assert_tidies("a = b\n", "b", "b.0. 1", "a = b.0 .1\n");
}
