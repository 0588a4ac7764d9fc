//! XML and JSON as one kind of tree, in which every value knows its place in the file.

mod json;
mod xml;

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::limits::{DEEPEST, LARGEST_NUMBER, LONGEST_NAME, MOST_ATTRIBUTES, MOST_ELEMENTS, SPLIT_IT};
use crate::file::{Problem, Source, printable};
use crate::math::{Vector, vector};

/// The remedy for a file that its editor would not have written.
pub(super) const SAVE_AGAIN: &str = "mend it here, or save the map again from its editor";

/// An XML element, or a JSON object.
pub(super) struct Node<'a> {
    source: &'a Source,
    /// The element's name, or the key that holds the object or its list.
    pub(super) tag: Cow<'a, str>,
    span: Range<usize>,
    attributes: Vec<Attribute<'a>>,
    children: Vec<Node<'a>>,
}

struct Attribute<'a> {
    key: Cow<'a, str>,
    /// A JSON list is kept as it is written.
    value: Cow<'a, str>,
    span: Range<usize>,
}

impl<'a> Node<'a> {
    /// The key under which an XML element keeps its text.
    pub(super) const TEXT: &'static str = "#text";

    pub(super) fn parse(source: &'a Source) -> Result<Self, Problem> {
        let text = source.text.trim_start();
        match text.chars().next() {
            Some('<') => xml::parse(source),
            Some('{') => json::parse(source),
            _ => Err(Problem::error(
                source.place(span_of(source, text)),
                "the file is neither XML nor a JSON object",
                "name a file that Tiled or LDtk saved: .tmx, .tmj, .json or .ldtk",
            )),
        }
    }

    fn new(source: &'a Source, tag: Cow<'a, str>, span: Range<usize>) -> Self {
        Self { source, tag, span, attributes: Vec::new(), children: Vec::new() }
    }

    /// Refuses a node that lies under `depth` others and is the file's `count`th, if that is over a limit.
    fn check_limits(&self, depth: usize, count: usize) -> Result<(), Problem> {
        if depth >= DEEPEST {
            let message = format!("the file nests deeper than the limit of {DEEPEST}");
            return Err(self.error(message, "move the layers out of some of their groups"));
        }
        if count > MOST_ELEMENTS {
            let message = format!("the file is over the limit of {MOST_ELEMENTS} elements");
            return Err(self.error(message, format!("save its tile layers as CSV or base64; or {SPLIT_IT}")));
        }
        Ok(())
    }

    fn add(&mut self, attribute: Attribute<'a>) -> Result<(), Problem> {
        if self.attributes.len() >= MOST_ATTRIBUTES {
            return Err(self.error(format!("this is over the limit of {MOST_ATTRIBUTES} keys"), SAVE_AGAIN));
        }
        self.attributes.push(attribute);
        Ok(())
    }

    pub(super) fn source(&self) -> &'a Source {
        self.source
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub(super) fn all_children(&self) -> &[Self] {
        &self.children
    }

    /// The children with any of `tags`. XML and JSON often have a word each for the same thing.
    pub(super) fn children<'s>(&'s self, tags: &'s [&str]) -> impl Iterator<Item = &'s Self> {
        self.children.iter().filter(|child| tags.contains(&child.tag.as_ref()))
    }

    pub(super) fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    fn attribute(&self, key: &str) -> Option<&Attribute<'a>> {
        self.attributes.iter().find(|attribute| attribute.key == key)
    }

    pub(super) fn text(&self, key: &str) -> Option<&str> {
        self.attribute(key).map(|attribute| attribute.value.as_ref())
    }

    /// Text that is not empty, made safe to show.
    pub(super) fn name(&self, key: &str) -> Option<String> {
        self.text(key).filter(|text| !text.is_empty()).map(shown)
    }

    pub(super) fn is_set(&self, key: &str) -> bool {
        matches!(self.text(key), Some("1" | "true"))
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.text(key).map(|text| self.number_in(key, text)).transpose()
    }

    /// `text`, which is the value of `key` or a part of it, as a number.
    pub(super) fn number_in(&self, key: &str, text: &str) -> Result<f64, Problem> {
        let number = text.trim().parse().ok().filter(|number: &f64| number.abs() <= LARGEST_NUMBER);
        number.ok_or_else(|| self.misread(key, text, &format!("a number within {LARGEST_NUMBER} of zero")))
    }

    /// Two keys as a point. One that is left out is 0.
    pub(super) fn point(&self, x: &str, y: &str) -> Result<Vector, Problem> {
        Ok(vector(self.number(x)?.unwrap_or(0.0), self.number(y)?.unwrap_or(0.0)))
    }

    /// A key that holds `[x, y]`.
    pub(super) fn pair(&self, key: &str) -> Result<Vector, Problem> {
        let text = self.required(key)?;
        let (x, y) = unbracketed(text).split_once(',').ok_or_else(|| self.misread(key, text, "`[x, y]`"))?;
        Ok(vector(self.number_in(key, x)?, self.number_in(key, y)?))
    }

    pub(super) fn required(&self, key: &str) -> Result<&str, Problem> {
        self.text(key).ok_or_else(|| self.error(format!("`{key}` is missing"), SAVE_AGAIN))
    }

    fn whole_in(&self, key: &str, text: &str, range: RangeInclusive<f64>) -> Result<f64, Problem> {
        let number = text.trim().parse().ok().filter(|number: &f64| range.contains(number));
        number.filter(|number| number.fract() == 0.0).ok_or_else(|| {
            self.misread(key, text, &format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// A width or height.
    pub(super) fn size(&self, key: &str) -> Result<usize, Problem> {
        Ok(self.whole_in(key, self.required(key)?, 1.0..=LARGEST_NUMBER)? as usize)
    }

    /// A column or row.
    pub(super) fn index(&self, key: &str) -> Result<i32, Problem> {
        Ok(self.whole_in(key, self.required(key)?, -LARGEST_NUMBER..=LARGEST_NUMBER)? as i32)
    }

    pub(super) fn id(&self, key: &str) -> Result<u32, Problem> {
        self.id_in(key, self.required(key)?)
    }

    fn id_in(&self, key: &str, text: &str) -> Result<u32, Problem> {
        Ok(self.whole_in(key, text, 0.0..=u32::MAX.into())? as u32)
    }

    /// A key that holds ids with commas between them.
    pub(super) fn ids(&self, key: &str) -> Result<Vec<u32>, Problem> {
        let items = unbracketed(self.required(key)?).trim().split_terminator(',');
        items.map(|item| self.id_in(key, item)).collect()
    }

    /// What messages call `key`.
    pub(super) fn called(&self, key: &str) -> String {
        if key == Self::TEXT { format!("`<{}>`", self.tag) } else { format!("`{key}`") }
    }

    fn misread(&self, key: &str, text: &str, wanted: &str) -> Problem {
        let text = text.trim();
        let message = format!("{} has `{}` where it needs {wanted}", self.called(key), shown(text));
        match offset_in(self.source, text) {
            Some(at) => Problem::error(self.source.place(at..at + text.len()), message, SAVE_AGAIN),
            None => self.error_at(key, message, SAVE_AGAIN),
        }
    }

    pub(super) fn error(&self, message: impl AsRef<str>, remedy: impl AsRef<str>) -> Problem {
        Problem::error(self.source.place(self.span()), message, remedy)
    }

    pub(super) fn error_at(&self, key: &str, message: impl AsRef<str>, remedy: impl AsRef<str>) -> Problem {
        let span = self.attribute(key).map_or(&self.span, |attribute| &attribute.span);
        Problem::error(self.source.place(span.clone()), message, remedy)
    }
}

/// Text from a map or from its path, cut short and made safe to show.
pub(super) fn shown(text: &str) -> String {
    printable(&text.chars().take(LONGEST_NAME).collect::<String>())
}

fn unbracketed(text: &str) -> &str {
    text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text)
}

/// Where `part` starts, if it is a slice of the file's text.
fn offset_in(source: &Source, part: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(source.text.as_ptr().addr()).filter(|&at| at <= source.text.len())
}

fn span_of(source: &Source, part: &str) -> Range<usize> {
    offset_in(source, part).map_or(0..0, |at| at..at + part.len())
}
