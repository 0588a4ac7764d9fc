//! A sign's words in a bubble, with each `{control}` shown as the key that is really bound.

use macroquad::math::{Rect, Vec2, vec2};

use super::motion::points;
use super::palette::{CREAM, INK};
use super::{Canvas, TextStyle, Tint, icons};

/// Gives the label of the key bound to a control such as `jump`, or none for a word that names no control.
pub(crate) type ControlNames<'a> = &'a dyn Fn(&str) -> Option<String>;

/// All lengths here are in units of the text's size.
const WIDEST_LINE: f32 = 15.0;
const LINE_HEIGHT: f32 = 1.55;
const KEY_SIZE: f32 = 1.3;
const KEY_GAP: f32 = 0.08;
const MOST_LINES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Text(String),
    Key(String),
}

impl Token {
    fn width(&self) -> f32 {
        match self {
            Self::Text(text) => style().width(text),
            Self::Key(label) => icons::key_cap_width(label, KEY_SIZE) + KEY_GAP * 2.0,
        }
    }
}

fn style() -> TextStyle {
    TextStyle::new(1.0, CREAM)
}

fn width(tokens: &[Token]) -> f32 {
    tokens.iter().map(Token::width).sum()
}

fn tokens(mut word: &str, names: ControlNames) -> Vec<Token> {
    let mut tokens = Vec::new();
    let control = |word: &str| {
        word.match_indices('{').find_map(|(open, _)| {
            let close = open + word[open..].find('}')?;
            Some((open, close, names(&word[open + 1..close])?))
        })
    };
    while let Some((open, close, label)) = control(word) {
        tokens.extend((open > 0).then(|| Token::Text(word[..open].to_owned())));
        tokens.push(Token::Key(label));
        word = &word[close + 1..];
    }
    tokens.extend((!word.is_empty()).then(|| Token::Text(style().truncate(word, WIDEST_LINE).into_owned())));
    tokens
}

/// As few lines as fit, as even as they can be, so that no word is left alone on the last.
fn lines(text: &str, names: ControlNames) -> Vec<Vec<Token>> {
    let loose = wrapped(text, names, WIDEST_LINE);
    if loose.len() == 1 || loose.len() == MOST_LINES {
        return loose;
    }
    let narrower = (1..10).map(|step| wrapped(text, names, WIDEST_LINE - step as f32));
    narrower.take_while(|lines| lines.len() == loose.len()).last().unwrap_or(loose)
}

fn wrapped(text: &str, names: ControlNames, widest: f32) -> Vec<Vec<Token>> {
    let mut lines: Vec<Vec<Token>> = Vec::new();
    for paragraph in text.trim().lines() {
        let mut line = Vec::new();
        for word in paragraph.split_whitespace().map(|word| tokens(word, names)) {
            if !line.is_empty() && width(&line) + width(&word) > widest {
                lines.push(std::mem::take(&mut line));
            }
            line.extend((!line.is_empty()).then(|| Token::Text(" ".to_owned())));
            line.extend(word);
        }
        lines.push(line);
    }
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines[MOST_LINES - 1].push(Token::Text("…".to_owned()));
    }
    lines
}

/// Draws the bubble with its tail at `tip`, on the screen, slid sideways if it would be cut off.
pub(super) fn draw_bubble(canvas: &mut Canvas, text: &str, tip: Vec2, text_size: f32, names: ControlNames) {
    let lines = lines(text, names);
    if lines.is_empty() {
        return;
    }
    let widest = lines.iter().map(|line| width(line)).fold(1.0, f32::max);
    let size = vec2(widest + 1.4, lines.len() as f32 * LINE_HEIGHT + 0.7);
    let (room, slack) = (vec2(tip.x, canvas.size().x - tip.x) / text_size - 0.4, size.x / 2.0 - 1.0);
    let middle = ((size.x / 2.0 - room.x).max(0.0) - (size.x / 2.0 - room.y).max(0.0)).clamp(-slack, slack);
    let (bubble, fill) = (Rect::new(middle - size.x / 2.0, -0.45 - size.y, size.x, size.y), INK.faded(0.86));
    canvas.placed(tip, text_size, |canvas| {
        canvas.rounded(bubble, 0.6, fill);
        canvas.convex(&points([(-0.4, -0.45), (0.4, -0.45), (0.0, 0.0)]), fill);
        for (row, line) in lines.iter().enumerate() {
            let mut pen =
                vec2(middle - width(line) / 2.0, bubble.y + 0.35 + (row as f32 + 0.5) * LINE_HEIGHT);
            for token in line {
                match token {
                    Token::Text(text) => canvas.text(text, pen, style()),
                    Token::Key(label) => icons::key_cap(canvas, pen + Vec2::X * KEY_GAP, KEY_SIZE, label),
                };
                pen.x += token.width();
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::Token::{Key, Text};
    use super::*;

    fn names(control: &str) -> Option<String> {
        (control == "jump").then(|| "W".to_owned())
    }

    #[test]
    fn a_control_becomes_its_bound_key_and_other_braces_stay_text() {
        assert_eq!(tokens("({jump})", &names), [Text("(".into()), Key("W".into()), Text(")".into())]);
        assert_eq!(tokens("{é}{{jump}", &names), [Text("{é}{".into()), Key("W".into())]);
        assert_eq!(tokens("<b>{jump", &names), [Text("<b>{jump".into())]);
    }

    #[test]
    fn a_long_sign_wraps_and_ends_in_an_ellipsis() {
        let lines = lines(&"press {jump} now ".repeat(50), &names);
        assert_eq!(lines.len(), MOST_LINES);
        assert!(lines.iter().all(|line| width(line) < WIDEST_LINE + 1.5));
        assert_eq!(lines[MOST_LINES - 1].last(), Some(&Text("…".into())));
    }
}
