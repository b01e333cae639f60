//! Finds a place of the native text in the JSON.

use underpin_edit::Span;
use underpin_hcl::{Attribute, Block, Body, Item};

use super::Json;
use super::tree::{Id, ROOT};

impl Json {
    /// The JSON of the smallest thing that holds the span.
    pub fn span(&self, span: Span) -> Span {
        let comments = &self.document.comments;
        let comment = comments.get(comments.partition_point(|comment| comment.end <= span.start));
        if let Some(comment) = comment.filter(|comment| comment.contains(span)) {
            return self.tree[self.nodes[&comment.start]].whole();
        }
        let root = Span::at(self.tree[ROOT].span.start);
        self.in_body(&self.document.body, span).unwrap_or(root)
    }

    fn in_body(&self, body: &Body, span: Span) -> Option<Span> {
        let position = body
            .items
            .partition_point(|item| item.span().end <= span.start);
        let item = body.items.get(position)?;
        // A span of whole lines starts with their indentation.
        let start = item.span().start;
        if span.end < start {
            return None;
        }
        let node = self.nodes[&start];
        Some(match item {
            Item::Attribute(attribute) => self.in_attribute(attribute, node, span),
            Item::Block(block) => self.in_block(block, node, span),
        })
    }

    fn in_block(&self, block: &Block, node: Id, span: Span) -> Span {
        let above = self.tree.ancestors(node).map(|above| &self.tree[above]);
        let keys = above
            .filter(|above| above.key.is_some())
            .map(|above| above.key_span);
        let words = block.labels.iter().rev().chain([&block.name]);
        let own = &self.tree[node];
        // `"resource"` and a type are shared with other blocks, but a label says which is meant.
        let word = words.zip(keys).find(|(word, _)| word.span.contains(span));
        let head = match own.key {
            Some(_) => own.key_span,
            None => Span::new(own.span.start as usize, own.span.start as usize + 1),
        };
        match word {
            Some((word, key)) if word.span != block.name.span => key,
            _ if span.contains(block.span) => own.whole(),
            _ if block.body.span.contains(span) => self.in_body(&block.body, span).unwrap_or(head),
            _ => head,
        }
    }

    fn in_attribute(&self, attribute: &Attribute, node: Id, span: Span) -> Span {
        let node = &self.tree[node];
        let value = attribute.value.span;
        if attribute.name.span.contains(span) {
            return node.key_span;
        }
        if !value.contains(span) {
            return node.whole();
        }
        if span == value || span.is_empty() {
            return node.span;
        }
        // A part of a value is mostly spelt alike in both, and comes in the same order.
        let part = span.text(&self.native);
        let earlier = value
            .to(Span::at(span.start))
            .text(&self.native)
            .matches(part)
            .count();
        let found = node.span.text(&self.text).match_indices(part).nth(earlier);
        found.map_or(node.span, |(at, _)| {
            let start = node.span.start as usize + at;
            Span::new(start, start + part.len())
        })
    }
}
