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
const TAIL: f32 = 0.45;
const SCREEN_MARGIN: f32 = 0.4;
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

/// A sign's words, laid out on the screen.
pub(super) struct Bubble {
    lines: Vec<Vec<Token>>,
    /// In points.
    pub(super) body: Rect,
    tip: Vec2,
    text_size: f32,
    opacity: f32,
}

impl Bubble {
    /// With its tail at `tip`, and slid as far as it takes to be whole on `screen`. None if there are no words.
    pub(super) fn new(
        text: &str,
        tip: Vec2,
        screen: Vec2,
        opacity: f32,
        enlargement: f32,
        names: ControlNames,
    ) -> Option<Self> {
        let lines = Some(lines(text, names)).filter(|lines| !lines.is_empty())?;
        let text_size =
            ((screen.min_element() / 34.0).max(13.0) * enlargement).min((screen.x / 18.0).max(13.0));
        let widest = lines.iter().map(|line| width(line)).fold(1.0, f32::max);
        let size = vec2(widest + 1.4, lines.len() as f32 * LINE_HEIGHT + 0.7) * text_size;
        let margin = Vec2::splat(SCREEN_MARGIN * text_size);
        let above_the_tip = tip - vec2(size.x / 2.0, size.y + TAIL * text_size);
        let corner = above_the_tip.min(screen - margin - size).max(margin);
        Some(Self { lines, body: Rect::new(corner.x, corner.y, size.x, size.y), tip, text_size, opacity })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let size = self.body.size() / self.text_size;
        let fill = INK.faded(0.86);
        // The tail keeps clear of the round corners.
        let tail = ((self.tip.x - self.body.x) / self.text_size).min(size.x - 1.0).max(1.0);
        canvas.faded(self.opacity, |canvas| {
            canvas.placed(self.body.point(), self.text_size, |canvas| {
                canvas.rounded(Rect::new(0.0, 0.0, size.x, size.y), 0.6, fill);
                canvas.convex(
                    &points([(tail - 0.4, size.y), (tail + 0.4, size.y), (tail, size.y + TAIL)]),
                    fill,
                );
                for (row, line) in self.lines.iter().enumerate() {
                    let start = vec2((size.x - width(line)) / 2.0, 0.35 + (row as f32 + 0.5) * LINE_HEIGHT);
                    draw_line(canvas, line, start);
                }
            });
        });
    }
}

fn draw_line(canvas: &mut Canvas, line: &[Token], mut pen: Vec2) {
    for token in line {
        match token {
            Token::Text(text) => canvas.text(text, pen, style()),
            Token::Key(label) => icons::key_cap(canvas, pen + Vec2::X * KEY_GAP, KEY_SIZE, label),
        };
        pen.x += token.width();
    }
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
    fn a_bubble_is_whole_on_the_screen_wherever_its_sign_stands() {
        for screen in [vec2(1280.0, 720.0), vec2(390.0, 620.0)] {
            for share in [-0.1, 0.0, 0.5, 1.0, 1.1] {
                let text = "Press {jump} to get over the wall and away from here";
                let body = Bubble::new(text, screen * share, screen, 1.0, 1.0, &names).unwrap().body;
                assert!(body.x > 0.0 && body.y > 0.0, "{body:?}");
                assert!(body.right() < screen.x && body.bottom() < screen.y, "{body:?}");
            }
        }
    }

    #[test]
    fn a_long_sign_wraps_and_ends_in_an_ellipsis() {
        let lines = lines(&"press {jump} now ".repeat(50), &names);
        assert_eq!(lines.len(), MOST_LINES);
        assert!(lines.iter().all(|line| width(line) < WIDEST_LINE + 1.5));
        assert_eq!(lines[MOST_LINES - 1].last(), Some(&Text("…".into())));
    }
}
