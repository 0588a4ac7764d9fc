//! Text to a TOML table, with the usual slips named for what they are.

use toml::Table;
use toml_parser::lexer::TokenKind;

use super::invisible::Invisible;
use super::{Place, Problem, Source};

/// Keys, values, brackets and line ends in one file. The parser takes about 200 bytes for each.
const MOST_TOKENS: usize = 500_000;

const LITERAL_MAP_REMEDY: &str = "put the map between ''' and ''', where a backslash is just a slope";

pub(super) fn parse(source: &Source) -> Result<Table, Problem> {
    let tokens = || toml_parser::Source::new(&source.text).lex();
    if source.text.len() > MOST_TOKENS && tokens().nth(MOST_TOKENS).is_some() {
        let message =
            format!("the file has more than the limit of {MOST_TOKENS} keys, values, brackets and lines");
        return Err(Problem::error(
            Place::whole(&source.name),
            message,
            "check that it is the right file, or split it",
        ));
    }
    if let Some(at) = backslash_in_escaped_map(&source.text) {
        let message = "a backslash in a \"\"\" map starts an escape, which joins rows or is refused";
        return Err(Problem::error(source.place(at..at + 1), message, LITERAL_MAP_REMEDY));
    }
    source.text.parse().map_err(|error: toml::de::Error| explain(source, &error))
}

fn backslash_in_escaped_map(text: &str) -> Option<usize> {
    let mut after_map = false;
    for token in toml_parser::Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Equals => {}
            TokenKind::MlBasicString if after_map => {
                return text[span.clone()].find('\\').map(|at| span.start + at);
            }
            _ => after_map = text[span].trim_matches(['"', '\'']) == "map",
        }
    }
    None
}

fn explain(source: &Source, error: &toml::de::Error) -> Problem {
    let text = &source.text;
    let Some(span) = error.span() else {
        return Problem::error(Place::whole(&source.name), error.message(), "see toml.io for the syntax");
    };
    let at = text.floor_char_boundary(span.start);
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let code = line.split('#').next().unwrap_or_default();
    let key = code.split_once('=').map(|(key, _)| format!(" in `{}`", key.trim())).unwrap_or_default();

    if let Some(invisible) = Invisible::find(code) {
        let place = source.place(start + invisible.span.start..start + invisible.span.end);
        return Problem::error(place, format!("{invisible}{key}"), Invisible::REMEDY);
    }
    if let Some((offset, fancy, plain)) =
        code.char_indices().find_map(|(at, c)| Some((at, c, plain_twin(c)?)))
    {
        let message = format!("typographic punctuation{key}: `{fancy}` (U+{:04X})", fancy as u32);
        return Problem::error(
            source.place(start + offset..start + offset + fancy.len_utf8()),
            message,
            format!("type {plain} instead"),
        );
    }
    let is_decimal_comma =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    if let Some(offset) =
        code.as_bytes().windows(3).position(is_decimal_comma).filter(|_| !code.contains('['))
    {
        let place = source.place(start + offset + 1..start + offset + 2);
        return Problem::error(
            place,
            format!("a decimal comma{key}"),
            "write a decimal with a point, as in 3.5",
        );
    }
    let value = code.split_once('=').map(|(_, value)| value.trim());
    let remedy = match error.message() {
        message if message.contains("duplicate") => "keep only one of the two",
        message if message.contains("recurs") => "nest lists and tables less than 80 deep",
        message if message.contains("multi-line") => {
            "close the text with the same three quotes that opened it"
        }
        _ if value.is_some_and(|value| ["true", "false"].contains(&value.to_lowercase().as_str())) => {
            "write true and false in lower case"
        }
        _ if value.is_some_and(|value| value.starts_with('.')) => "put a digit before the point, as in 0.5",
        _ => {
            "write each line as `key = value` or `[table]`, with text in quotes, numbers without units, and `#` before a comment"
        }
    };
    Problem::error(source.place(span), format!("not valid TOML{key}: {}", error.message()), remedy)
}

/// What was meant by a character that word processors and web pages put in.
pub(crate) fn plain_twin(c: char) -> Option<&'static str> {
    match c {
        '“' | '”' | '„' | '«' | '»' | '″' => Some("a plain double quote (\")"),
        '‘' | '’' | '‚' | '′' | '´' => Some("a plain single quote (')"),
        '‐' | '‑' | '–' | '—' | '−' => Some("a plain hyphen (-)"),
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => Some("a plain space"),
        '…' => Some("three full stops (...)"),
        _ => None,
    }
}
