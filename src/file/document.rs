//! A parsed file that can still say on which line each key stands.

use std::ops::Range;
use std::sync::OnceLock;

use toml::{Table, Value};

use super::invisible::Invisible;
use super::{Declared, Fault, KeyPath, Kind, Place, Problem, Problems, Source, Step, syntax, validate};

/// The newest version of every file format, which is the one that the game writes.
pub(crate) const FORMAT: i64 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) source: Source,
    /// Everything but `format`, which has been checked.
    pub(crate) table: Table,
    /// Built when a place is first asked for.
    spans: OnceLock<Option<toml_edit::Document<String>>>,
}

impl Document {
    pub(crate) fn parse(source: Source) -> Result<Self, Problem> {
        let mut document = Self { table: syntax::parse(&source)?, source, spans: OnceLock::new() };
        let Some(format) = document.table.remove("format") else { return Ok(document) };
        let fault = match format.as_float().or(format.as_integer().map(|whole| whole as f64)) {
            Some(version) if version == FORMAT as f64 => return Ok(document),
            Some(version) if version > FORMAT as f64 => Fault::new(
                "format",
                format!(
                    "`format` is {format}, which is newer than the format {FORMAT} that this version reads"
                ),
                "open the file with a newer version; it has not been changed",
            ),
            _ => Fault::new("format", format!("`format` is {format}"), format!("write `format = {FORMAT}`")),
        };
        Err(document.problem(&fault))
    }

    pub(crate) fn check(&mut self, kind: &Kind) -> Result<(), Problems> {
        if kind.fields().iter().any(|field| field.name == "format") {
            self.table.insert("format".to_owned(), Value::Integer(FORMAT));
        }
        let faults = validate(&mut self.table, kind);
        self.problems(&faults).or(())
    }

    pub(crate) fn typed<T: Declared>(&mut self) -> Result<T, Problems> {
        self.check(&T::KIND)?;
        super::typed(self.table.clone()).map_err(|error| {
            Problem::error(Place::whole(&self.source.name), error.to_string(), "correct that value").into()
        })
    }

    pub(crate) fn problem(&self, fault: &Fault) -> Problem {
        let place = match self.locate(&fault.path) {
            Some(found) => self.source.place(found.key),
            None => self.source.place(0..0),
        };
        Problem::error(place, &fault.message, &fault.remedy)
    }

    pub(crate) fn problems(&self, faults: &[Fault]) -> Problems {
        faults.iter().map(|fault| self.problem(fault)).collect()
    }

    /// The text under a top-level `key`, for formats of their own inside a string.
    pub(crate) fn block(&self, key: &'static str) -> Option<TextBlock<'_>> {
        Some(TextBlock { document: self, key, text: self.table.get(key)?.as_str()? })
    }

    /// The deepest part of `path` that the file has.
    fn locate(&self, path: &KeyPath) -> Option<Located> {
        let spans = self.spans.get_or_init(|| toml_edit::Document::parse(self.source.text.clone()).ok());
        let mut item = spans.as_ref()?.as_item();
        let mut found = None;
        for step in path.steps() {
            let next = match step {
                Step::Key(key) => {
                    item.as_table_like().and_then(|t| t.get_key_value(key)).map(|(k, item)| (k.span(), item))
                }
                Step::Index(index) => item.get(*index).map(|item| (item.span(), item)),
            };
            let Some((key, inner)) = next else { break };
            item = inner;
            found = key.map(|key| Located { key, value: item.span() }).or(found);
        }
        found
    }
}

impl Source {
    /// The file as a `T`, checked against `T`'s declaration.
    pub(crate) fn parse<T: Declared>(&self) -> Result<T, Problems> {
        Document::parse(self.clone())?.typed()
    }
}

struct Located {
    key: Range<usize>,
    value: Option<Range<usize>>,
}

/// A many-line string whose parts can be traced back to the file.
#[derive(Clone, Copy)]
pub(crate) struct TextBlock<'a> {
    document: &'a Document,
    key: &'static str,
    pub(crate) text: &'a str,
}

impl TextBlock<'_> {
    /// An error at `part`, which is a slice of [`Self::text`]. An invisible character in it is named instead.
    pub(crate) fn error(&self, part: &str, message: impl AsRef<str>, remedy: impl AsRef<str>) -> Problem {
        let Some(invisible) = Invisible::find(part) else {
            return Problem::error(self.place(part), message, remedy);
        };
        let message = format!("{invisible} in `{}`", self.key);
        Problem::error(self.place(&part[invisible.span]), message, Invisible::REMEDY)
    }

    fn place(&self, part: &str) -> Place {
        let source = &self.document.source;
        let offset = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        let span = self.document.locate(&self.key.into()).map_or(0..0, |found| {
            // With escapes in it the string differs from the file's text, and only its key can be shown.
            let start = found.value.and_then(|raw| {
                let written = source.text.get(raw.clone())?;
                [4, 3, 1]
                    .into_iter()
                    .find(|&quotes| written.get(quotes..).is_some_and(|rest| rest.starts_with(self.text)))
                    .map(|quotes| raw.start + quotes)
            });
            start.map_or(found.key, |start| start + offset..start + offset + part.len())
        });
        source.place(span)
    }
}
