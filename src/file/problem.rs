//! What is wrong, where, and what to do about it.

use std::fmt;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::math;

/// Characters of a long line shown on each side of a mistake.
const EXCERPT_REACH: usize = 60;
/// A file with more mistakes than this is the wrong file, and the rest would only bury the first.
const MOST_PROBLEMS: usize = 100;
/// In characters. A message may quote a file.
const LONGEST_SENTENCE: usize = 200;
const LONGEST_MESSAGE: usize = 400;

/// `text` with control characters made visible, so that a file cannot steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    let visible = |c: char| match c {
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(visible).collect()
}

fn brief(text: &str) -> String {
    match text.char_indices().nth(LONGEST_MESSAGE) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// A file or command-line flag, and perhaps a location in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    name: String,
    location: Option<Location>,
}

#[derive(Clone, Debug, PartialEq)]
struct Location {
    line: usize,
    column: usize,
    excerpt: String,
    marked: std::ops::Range<usize>,
    /// Whether the excerpt starts where the line does.
    from_line_start: bool,
}

impl Place {
    pub(crate) fn whole(name: &str) -> Self {
        Self { name: brief(name), location: None }
    }

    /// The bytes `span` of `text`, as far as they lie on one line.
    pub(crate) fn within(name: &str, text: &str, span: std::ops::Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let end = text.floor_char_boundary(span.end.clamp(start, line_end).min(start + EXCERPT_REACH));
        let from = text.floor_char_boundary(start.saturating_sub(EXCERPT_REACH)).max(line_start);
        let to = text.floor_char_boundary(end + EXCERPT_REACH).min(line_end);
        let [before, marked, after] = [from..start, start..end, end..to].map(|part| printable(&text[part]));
        let location = Location {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            marked: before.len()..before.len() + marked.len(),
            excerpt: before + &marked + &after,
            from_line_start: from == line_start,
        };
        Self { name: brief(name), location: Some(location) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.location {
            Some(location) => write!(f, "{}:{}:{}", self.name, location.line, location.column),
            None => f.write_str(&self.name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    severity: Severity,
    place: Box<Place>,
    message: String,
    remedy: String,
}

impl Problem {
    pub(crate) fn error(place: Place, message: impl AsRef<str>, remedy: impl AsRef<str>) -> Self {
        let message = brief(message.as_ref());
        let remedy = brief(remedy.as_ref());
        Self { severity: Severity::Error, place: Box::new(place), message, remedy }
    }

    /// The same problem as one that does not stop the file from being used.
    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub(crate) fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    pub(crate) fn place(&self) -> &Place {
        &self.place
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    pub(crate) fn remedy(&self) -> &str {
        &self.remedy
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.place.location.as_ref().map(|location| location.line)
    }

    /// Place, message and remedy on one line.
    pub(crate) fn summary(&self) -> String {
        format!("{}: {}; {}", self.place, self.message, self.remedy)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let title = level.primary_title(&self.message);
        let name = &self.place.name;
        let report = match &self.place.location {
            Some(location) if location.from_line_start => title.element(
                Snippet::source(&location.excerpt)
                    .line_start(location.line)
                    .path(name)
                    .annotation(AnnotationKind::Primary.span(location.marked.clone())),
            ),
            // A snippet counts columns from its own start, so far along a line the place is given apart.
            Some(location) => title
                .element(Origin::path(name).line(location.line).char_column(location.column))
                .element(Level::NOTE.message(format!("near `{}`", location.excerpt))),
            None => title.element(Origin::path(name)),
        };
        f.write_str(&Renderer::plain().render(&[report.element(Level::HELP.message(&self.remedy))]))
    }
}

/// Every problem found in one go.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Problems(Vec<Problem>);

impl Problems {
    pub(crate) fn is_full(&self) -> bool {
        self.0.len() >= MOST_PROBLEMS
    }

    pub(crate) fn push(&mut self, problem: Problem) {
        self.extend([problem]);
    }

    /// `value`, unless anything was found.
    pub(crate) fn or<T>(mut self, value: T) -> Result<T, Self> {
        math::sort_by(&mut self.0, |a, b| a.line().cmp(&b.line()));
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    /// The value of `result`, or else its problems are added to these.
    pub(crate) fn gather<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|problems| self.extend(problems.into().0)).ok()
    }

    /// The first problem and its remedy, as two sentences for a player.
    pub(crate) fn advice(&self) -> String {
        let sentence = |text: &str| {
            let mut letters = text.chars().take(LONGEST_SENTENCE);
            let start = letters.next().into_iter().flat_map(char::to_uppercase);
            start.chain(letters).chain((!text.ends_with('?')).then_some('.')).collect::<String>()
        };
        let both = |first: &Problem| format!("{} {}", sentence(&first.message), sentence(&first.remedy));
        self.0.first().map(both).unwrap_or_default()
    }

    /// The first problem on one line.
    pub(crate) fn summary(&self) -> String {
        match self.0.as_slice() {
            [] => String::new(),
            [only] => only.summary(),
            [first, rest @ ..] => format!("{} (and {} more)", first.summary(), rest.len()),
        }
    }
}

impl Extend<Problem> for Problems {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        let room = MOST_PROBLEMS.saturating_sub(self.0.len());
        self.0.extend(problems.into_iter().take(room));
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        let mut all = Self::default();
        all.extend(problems);
        all
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl std::ops::Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))?;
        if self.is_full() {
            write!(f, "\n\nstopped after {MOST_PROBLEMS} problems")?;
        }
        Ok(())
    }
}
