//! Patches on random trees of words, against the text that the tree itself says they give.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use underpin_edit::{Code, Edit, Span};

use crate::{apply, wrap};

#[derive(Clone, Debug)]
enum Node {
    Word(String),
    Renamed(String, String),
    List { items: Vec<Node>, wraps: usize },
}

#[derive(Clone, Copy, Debug)]
enum Fate {
    Stays,
    Deleted,
    Moved,
    Doubled,
}

fn node() -> impl Strategy<Value = Node> {
    let word = || "[a-cé字]{1,3}";
    let leaf = prop_oneof![
        word().prop_map(Node::Word),
        (word(), word()).prop_map(|(old, new)| Node::Renamed(old, new)),
    ];
    leaf.prop_recursive(4, 24, 3, |node| {
        (prop::collection::vec(node, 1..4), 0..3_usize)
            .prop_map(|(items, wraps)| Node::List { items, wraps })
    })
}

#[derive(Default)]
struct Source {
    text: String,
    inner: Vec<Edit>,
    /// The words that no inner edit replaces.
    words: Vec<Span>,
}

impl Source {
    /// Writes a node, and gives its span and what it should become.
    fn write(&mut self, node: &Node) -> (Span, String) {
        let start = self.text.len();
        let mut wanted = String::new();
        match node {
            Node::Word(word) | Node::Renamed(word, _) => self.text.push_str(word),
            Node::List { items, .. } => wanted.extend(items.iter().map(|item| self.write(item).1)),
        }
        let span = Span::new(start, self.text.len());
        match node {
            Node::Word(word) => {
                self.words.push(span);
                wanted.clone_from(word);
            }
            Node::Renamed(_, new) => {
                self.inner.push(Edit::replace(span, new.as_str()));
                wanted.clone_from(new);
            }
            Node::List { wraps, .. } => {
                for count in 0..*wraps {
                    self.inner.push(wrap(span, &count.to_string()));
                    wanted = format!("{count}({wanted})");
                }
            }
        }
        (span, wanted)
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn patches_nest_and_map_places(
        lines in prop::collection::vec(
            (node(), prop::sample::select(vec![Fate::Stays, Fate::Deleted, Fate::Moved, Fate::Doubled])),
            1..6,
        ),
    ) {
        let mut source = Source::default();
        let (mut outer, mut top, mut rest) = (Vec::new(), String::new(), String::new());
        for (node, fate) in &lines {
            let words = source.words.len();
            let (span, wanted) = source.write(node);
            source.text.push('\n');
            match fate {
                Fate::Stays => rest.push_str(&wanted),
                Fate::Deleted => {
                    source.words.truncate(words);
                    outer.push(Edit::delete(span));
                }
                Fate::Moved => {
                    top.push_str(&wanted);
                    outer.extend([Edit::insert(0, span), Edit::delete(span)]);
                }
                Fate::Doubled => {
                    rest.push_str(&wanted.repeat(2));
                    outer.push(Edit::replace(span, Code::from(span).then(span)));
                }
            }
            rest.push('\n');
        }
        let patched = apply(&source.text, source.inner, outer);
        prop_assert_eq!(&patched.text, &(top + &rest));
        for word in source.words {
            let went = patched.map.forward(word);
            prop_assert_eq!(went.text(&patched.text), word.text(&source.text));
            prop_assert_eq!(patched.map.backward(went), word);
        }
        for (offset, byte) in patched.text.bytes().enumerate() {
            if let Some(old) = patched.map.kept(offset as u32) {
                prop_assert_eq!(source.text.as_bytes()[old as usize], byte);
            }
        }
    }
}
