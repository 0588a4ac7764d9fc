//! What was held on each tick, and its text.

use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::config::{ConfigOverlay, Layer, Tuning};
use crate::file::{Document, FORMAT, Fault, Problem, Problems, Source, TextBlock, closest, params};
use crate::level::Level;
use crate::math::{TICKS_PER_SECOND, Ticks, Vector};
use crate::sim::{Button, Input};

/// Raised whenever a release changes what the same inputs do.
pub(super) const PHYSICS: u32 = 2;
const MOST_HOURS: u32 = 24;
pub(crate) const MOST_TICKS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;

params! {
    struct ReplayKeys {
        /// The version of the physics that it was recorded under.
        physics: Option<u32>,
        /// Of the level that it was recorded in.
        level_hash: Option<String> where 0..=64,
        /// Where the player's feet start, in place of `P`.
        from: Option<Vector>,
        /// Each line is a count of ticks, then what is held.
        inputs: String,
        /// The config that it was recorded under.
        config: Option<ConfigOverlay>,
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Replay {
    /// Each input with the number of ticks that it is held.
    spans: Vec<(u32, Input)>,
    physics: Option<u32>,
    level_hash: Option<String>,
    from: Option<Vector>,
    config: Option<ConfigOverlay>,
    /// The file that it was read from.
    document: Option<Arc<Document>>,
}

impl Replay {
    pub(crate) fn parse(source: Source) -> Result<Self, Problems> {
        Self::from_document(Document::parse(source)?)
    }

    pub(crate) fn from_document(mut document: Document) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let keys = problems.gather(document.typed::<ReplayKeys>());
        let spans = document.block("inputs").and_then(|block| problems.gather(read_spans(block)));
        let (ReplayKeys { physics, level_hash, from, config, .. }, spans) =
            keys.zip(spans).ok_or(problems)?;
        Ok(Self { spans, physics, level_hash, from, config, document: Some(Arc::new(document)) })
    }

    /// Inputs alone, to be played under whatever config is in force.
    pub(crate) fn from_inputs(inputs: impl IntoIterator<Item = Input>) -> Self {
        let mut spans = Vec::new();
        inputs.into_iter().take(MOST_TICKS as usize).for_each(|input| extend(&mut spans, 1, input));
        Self { spans, ..Self::default() }
    }

    /// Inputs with all that is needed to play them again, or to say why they would drift.
    pub(super) fn recorded(level: &Level, tuning: &Tuning, inputs: impl IntoIterator<Item = Input>) -> Self {
        Self {
            physics: Some(PHYSICS),
            level_hash: Some(hash_text(level)),
            config: Some(ConfigOverlay(tuning.to_table())),
            ..Self::from_inputs(inputs)
        }
    }

    /// With none, it starts at `P`.
    pub(crate) fn starting_at(self, from: Option<Vector>) -> Self {
        Self { from, ..self }
    }

    pub(crate) fn origin(&self) -> Option<Vector> {
        self.from
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = Input> {
        self.spans.iter().flat_map(|&(ticks, input)| std::iter::repeat_n(input, ticks as usize))
    }

    /// Each input with the number of ticks that it is held.
    pub(super) fn spans(&self) -> &[(u32, Input)] {
        &self.spans
    }

    pub(crate) fn length(&self) -> Ticks {
        Ticks(self.spans.iter().map(|span| span.0).sum())
    }

    pub(crate) fn config_layer(&self) -> Option<Layer> {
        match &self.document {
            Some(document) => Layer::inside(document),
            None => {
                let source = Source::new("the recording", &self.config.as_ref()?.0.to_string());
                Some(Layer::parse(source).expect("a tuning reads back as it was written"))
            }
        }
    }

    /// Warnings that it may not play as it did: under these physics, and in `level` if one is given.
    pub(crate) fn drift(&self, level: Option<&Level>) -> Vec<Problem> {
        let remedy =
            "it still plays, but may drift from the run that was recorded; record it again to be sure";
        let physics = self.physics.filter(|&physics| physics != PHYSICS).map(|physics| {
            Fault::new(
                "physics",
                format!("this replay was recorded under `physics` {physics}, and this is {PHYSICS}"),
                remedy,
            )
        });
        let changed = level
            .zip(self.level_hash.as_ref())
            .filter(|(level, hash)| !hash.eq_ignore_ascii_case(&hash_text(level)));
        let level = changed.map(|_| {
            Fault::new(
                "level_hash",
                "`level_hash` differs: the level has changed since this was recorded, or is another one",
                remedy,
            )
        });
        let warn = |fault: Fault| Some(self.document.as_ref()?.problem(&fault).into_warning());
        physics.into_iter().chain(level).filter_map(warn).collect()
    }

    pub(crate) fn to_text(&self) -> String {
        let mut head = toml::Table::from_iter([("format".to_owned(), FORMAT.into())]);
        head.extend(self.physics.map(|physics| ("physics".to_owned(), physics.into())));
        head.extend(self.level_hash.clone().map(|hash| ("level_hash".to_owned(), hash.into())));
        head.extend(self.from.map(|from| ("from".to_owned(), vec![from.x, from.y].into())));
        let lines: String = self.spans.iter().map(|&(ticks, input)| line(ticks, input)).collect();
        let config = self
            .config
            .clone()
            .map(|config| toml::Table::from_iter([("config".to_owned(), config.0.into())]));
        format!(
            "{head}inputs = '''\n{lines}'''\n{}",
            config.map_or(String::new(), |config| format!("\n{config}"))
        )
    }
}

/// As its text, which is how a search in a browser's worker sends one back.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_text())
    }
}

impl<'de> Deserialize<'de> for Replay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(Source::new("the recording", &String::deserialize(deserializer)?))
            .map_err(serde::de::Error::custom)
    }
}

pub(super) fn hash_text(level: &Level) -> String {
    format!("{:016x}", level.identity)
}

fn extend(spans: &mut Vec<(u32, Input)>, ticks: u32, input: Input) {
    match spans.last_mut() {
        Some(last) if last.1 == input => last.0 += ticks,
        _ if ticks > 0 => spans.push((ticks, input)),
        _ => {}
    }
}

fn line(ticks: u32, input: Input) -> String {
    let mut line = ticks.to_string();
    for (_, word) in Button::words().filter(|&(button, _)| input.holds(button)) {
        line.extend([" ", word]);
    }
    let stick = Some(input.stick()).filter(|&stick| stick != 0.0);
    for (name, value) in [("stick", stick), ("aim", input.aim())] {
        // Writing to a string cannot fail.
        value.map(|value| write!(line, " {name}={value}"));
    }
    line + "\n"
}

fn read_spans(block: TextBlock) -> Result<Vec<(u32, Input)>, Problems> {
    let mut spans = Vec::new();
    let mut total = 0;
    let mut problems = Problems::default();
    for line in block.text.lines() {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        let Some(count) = words.next() else { continue };
        let ticks = problems.gather(read_count(count, block));
        let input = problems.gather(words.try_fold(Input::NONE, |input, word| read_word(input, word, block)));
        total += u64::from(ticks.unwrap_or(0));
        if total > u64::from(MOST_TICKS) {
            let message =
                format!("`inputs` is longer than the limit of {MOST_HOURS} hours ({MOST_TICKS} ticks)");
            problems.push(block.error(count, message, "shorten it; 120 ticks are one second"));
            break;
        }
        match ticks.zip(input) {
            Some((ticks, input)) => extend(&mut spans, ticks, input),
            None if problems.is_full() => break,
            None => {}
        }
    }
    problems.or(spans)
}

fn read_count(word: &str, block: TextBlock) -> Result<u32, Problem> {
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = format!("`{word}` in `inputs` is not a count of ticks");
        return Err(block.error(word, message, "start each line with a whole number, as in `30 right jump`"));
    }
    Ok(word.parse().unwrap_or(u32::MAX))
}

fn read_word(input: Input, word: &str, block: TextBlock) -> Result<Input, Problem> {
    let refuse =
        |wrong: &str, remedy: &str| Err(block.error(word, format!("`{word}` in `inputs` {wrong}"), remedy));
    if let Some((button, _)) = Button::words().find(|(_, known)| known.eq_ignore_ascii_case(word)) {
        return Ok(input.with(button));
    }
    let (name, value) = word.split_once('=').unwrap_or((word, ""));
    let name = name.to_lowercase();
    let value = value.parse::<f64>().ok().filter(|value| value.abs() <= 1e9);
    match (name.as_str(), value) {
        ("stick", _) if input.stick() != 0.0 => refuse("is the line's second `stick`", "keep one"),
        ("aim", _) if input.aim().is_some() => refuse("is the line's second `aim`", "keep one"),
        ("stick", Some(stick)) if stick.abs() <= 1.0 => Ok(input.with_stick(stick)),
        ("stick", _) => {
            refuse("needs a number from -1 to 1", "write it with a point and no spaces, as in `stick=-0.5`")
        }
        ("aim", Some(aim)) => Ok(input.with_aim(aim)),
        ("aim", None) => {
            refuse("needs a number of degrees", "write it with a point and no spaces, as in `aim=62.5`")
        }
        _ => {
            let known: Vec<&str> =
                Button::words().map(|known| known.1).chain(["stick=X", "aim=DEGREES"]).collect();
            match closest(&name, known.iter().copied()) {
                Some(meant) => refuse("is an unknown word", &format!("did you mean `{meant}`?")),
                None => refuse("is an unknown word", &format!("the words are {}", known.join(", "))),
            }
        }
    }
}
