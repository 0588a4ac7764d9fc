//! JSON to a tree. Each value is first taken as the slice of the file that it is written in, which gives its place.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Attribute, Node, SAVE_AGAIN, span_of};
use crate::file::{Problem, Source};

/// The keys whose objects the readers look into. Whatever else a file holds is only checked to be JSON.
const BRANCHES: [&str; 19] = [
    "autoLayerTiles",
    "chunks",
    "defs",
    "entityInstances",
    "gridTiles",
    "intGridValues",
    "layerInstances",
    "layers",
    "levels",
    "object",
    "objectgroup",
    "objects",
    "polygon",
    "polyline",
    "tileoffset",
    "tiles",
    "tileset",
    "tilesets",
    "worlds",
];

pub(super) fn parse(source: &Source) -> Result<Node<'_>, Problem> {
    let mut parser = Parser { source, count: 0 };
    let whole: &RawValue = parser.read(&source.text)?;
    parser.object(Cow::Borrowed(""), whole.get(), 0)
}

struct Parser<'a> {
    source: &'a Source,
    count: usize,
}

impl<'a> Parser<'a> {
    fn object(&mut self, tag: Cow<'a, str>, text: &'a str, depth: usize) -> Result<Node<'a>, Problem> {
        let mut node = Node::new(self.source, tag, span_of(self.source, text));
        if !text.starts_with('{') {
            return Err(node.error(format!("`{}` must hold objects, in `{{` and `}}`", node.tag), SAVE_AGAIN));
        }
        self.count += 1;
        node.check_limits(depth, self.count)?;
        let Members(members) = self.read(text)?;
        for (key, value) in members {
            let written = value.get();
            let span = span_of(self.source, written);
            let key = self.unquoted(key.get())?;
            if node.attribute(&key).is_some() {
                let message = format!("`{key}` is given twice");
                return Err(Problem::error(self.source.place(span), message, "keep one of them"));
            }
            if written == "null" {
                continue;
            }
            node.add(Attribute { key: key.clone(), value: self.unquoted(written)?, span })?;
            if !BRANCHES.contains(&key.as_ref()) {
                continue;
            }
            let items = if written.starts_with('[') { self.read(written)? } else { vec![value] };
            for item in items {
                node.children.push(self.object(key.clone(), item.get(), depth + 1)?);
            }
        }
        Ok(node)
    }

    /// A string's text, or any other value as it is written.
    fn unquoted(&self, written: &'a str) -> Result<Cow<'a, str>, Problem> {
        match written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) if inside.contains('\\') => self.read(written).map(Cow::Owned),
            inside => Ok(Cow::Borrowed(inside.unwrap_or(written))),
        }
    }

    /// Reads `text`, which is a slice of the file.
    fn read<T: Deserialize<'a>>(&self, text: &'a str) -> Result<T, Problem> {
        serde_json::from_str(text).map_err(|error| {
            let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            let line_start = span_of(self.source, text).start + lines_before.map(str::len).sum::<usize>();
            let at = line_start + error.column().saturating_sub(1);
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
            Problem::error(self.source.place(at..at + 1), format!("the JSON is broken: {cause}"), SAVE_AGAIN)
        })
    }
}

/// An object's keys and values in order. A map would hide a key that is given twice.
#[derive(Default)]
struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
