//! A 0.11 file seen as a current one, as far as its declarations go.

use underpin_edit::Span;

use super::{File, Item, ValueKind};
use crate::{Attribute, Block, Body, Document, Expr};

impl File {
    /// The top-level blocks, their labelled blocks and their arguments, at their own spans. An
    /// argument has its value only if that is text or a number. That is enough to find modules
    /// and providers.
    pub fn outline(&self) -> Document {
        let span = self
            .items
            .last()
            .map_or_else(Span::default, |last| Span::default().to(last.span()));
        let items = self
            .items
            .iter()
            .map(|item| outline(item, item.value.is_object()))
            .collect();
        Document {
            body: Body { items, span },
            comments: self.comments.clone(),
        }
    }
}

fn outline(item: &Item, is_block: bool) -> crate::Item {
    let (name, span) = (item.key.clone(), item.span());
    if is_block {
        let is_block = |inner: &Item| !inner.labels.is_empty() && item.key.text != "locals";
        let items = item
            .value
            .items()
            .iter()
            .map(|inner| outline(inner, is_block(inner)))
            .collect();
        let inside = Span {
            start: item.value.span.start + 1,
            end: item.value.span.end - 1,
        };
        return crate::Item::Block(Block {
            name,
            labels: item.labels.clone(),
            body: Body {
                items,
                span: inside,
            },
            span,
        });
    }
    let value = match &item.value.kind {
        ValueKind::Text(text) => Expr::string(&text.plain),
        ValueKind::Int(number) => Expr::number(*number),
        ValueKind::Float(number) => Expr::string(&number.to_string()),
        _ => Expr::null(),
    };
    crate::Item::Attribute(Attribute {
        name,
        value: Expr {
            span: item.value.span,
            ..value
        },
        span,
    })
}
