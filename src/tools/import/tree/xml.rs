//! XML to a tree. The reader neither recurses nor expands entities of the file's own.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Attribute, Node, SAVE_AGAIN, span_of};
use crate::file::{Problem, Source};

pub(super) fn parse(source: &Source) -> Result<Node<'_>, Problem> {
    let mut reader = Reader::from_str(&source.text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Node> = Vec::new();
    let mut root = None;
    let mut count = 0;
    loop {
        let from = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| {
            let at = reader.error_position() as usize;
            broken(source, at..at + 1, error)
        })?;
        let span = from..reader.buffer_position() as usize;
        match event {
            Event::Start(_) if root.is_some() => return Err(broken(source, span, "it has a second root")),
            Event::Start(start) => {
                let node = element(source, &start, span)?;
                count += 1;
                node.check_limits(open.len(), count)?;
                open.push(node);
            }
            Event::End(_) => match (open.pop(), open.last_mut()) {
                (Some(node), Some(parent)) => parent.children.push(node),
                (node, _) => root = node,
            },
            Event::Text(text) => add_text(open.last_mut(), text.into_inner(), span)?,
            Event::CData(text) => add_text(open.last_mut(), text.into_inner(), span)?,
            Event::GeneralRef(reference) => {
                let written = &source.text[span.clone()];
                let text = quick_xml::escape::unescape(written).map_err(|_| {
                    broken(source, span.clone(), format_args!("`&{};` is not a standard entity", &*reference))
                })?;
                add_text(open.last_mut(), text, span)?;
            }
            // Early versions of Tiled wrote a DOCTYPE, but never one that declares anything.
            Event::DocType(text) if text.contains("<!ENTITY") => {
                let message = "the file declares XML entities, which a map may not";
                return Err(Problem::error(source.place(span), message, "delete the `<!DOCTYPE>`"));
            }
            Event::Eof => {
                return match open.last() {
                    Some(node) => Err(broken(source, node.span(), "the file ends before this is closed")),
                    None => root.ok_or_else(|| broken(source, span, "it has no element")),
                };
            }
            _ => {}
        }
    }
}

fn element<'a>(source: &'a Source, start: &BytesStart, span: Range<usize>) -> Result<Node<'a>, Problem> {
    // The event's own borrows end with it, but they are all slices of the file.
    let lasting = |part: &str| Cow::Borrowed(&source.text[span_of(source, part)]);
    let mut node = Node::new(source, lasting(start.name().into_inner()), span.clone());
    for attribute in start.attributes() {
        let attribute = attribute.map_err(|error| broken(source, span.clone(), error))?;
        let span = span_of(source, &attribute.value);
        let value = match attribute.normalized_value(XmlVersion::Implicit1_0) {
            Ok(Cow::Borrowed(value)) => lasting(value),
            Ok(Cow::Owned(value)) => Cow::Owned(value),
            Err(error) => return Err(broken(source, span, error)),
        };
        node.add(Attribute { key: lasting(attribute.key.into_inner()), value, span })?;
    }
    Ok(node)
}

fn add_text<'a>(node: Option<&mut Node<'a>>, text: Cow<'a, str>, span: Range<usize>) -> Result<(), Problem> {
    let Some(node) = node else { return Ok(()) };
    match node.attributes.last_mut().filter(|last| last.key == Node::TEXT) {
        Some(earlier) => earlier.value.to_mut().push_str(&text),
        None if text.trim().is_empty() => {}
        None => {
            let indent = text.len() - text.trim_start().len();
            node.add(Attribute { key: Node::TEXT.into(), value: text, span: span.start + indent..span.end })?;
        }
    }
    Ok(())
}

fn broken(source: &Source, span: Range<usize>, cause: impl Display) -> Problem {
    Problem::error(source.place(span), format!("the XML is broken: {cause}"), SAVE_AGAIN)
}
