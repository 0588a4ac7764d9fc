//! Checks values against their declaration.

use toml::{Table, Value};

use super::invisible::Invisible;
use super::{Field, KeyPath, Kind, Step, advice};

/// No coordinate or wind is larger, which keeps the simulation's tolerances meaningful.
pub(crate) const LARGEST_COORDINATE: f64 = 10_000.0;
const MOST_CURVE_POINTS: usize = 64;
/// Curve points closer than this along x would make a cliff that no tick could follow.
const SMALLEST_CURVE_STEP: f64 = 1e-6;
const MOST_FAULTS: usize = 100;

/// A problem that knows its key but not yet its file and line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub(crate) path: KeyPath,
    pub(crate) message: String,
    pub(crate) remedy: String,
}

impl Fault {
    pub(crate) fn new(
        path: impl Into<KeyPath>,
        message: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self { path: path.into(), message: message.into(), remedy: remedy.into() }
    }
}

/// The known word that `typed` is most likely a slip for.
pub(crate) fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    let scored = known.into_iter().map(|word| (strsim::damerau_levenshtein(&typed, word), word));
    scored
        .filter(|(slips, word)| *slips <= word.len().div_ceil(3))
        .min_by_key(|(slips, _)| *slips)
        .map(|found| found.1)
}

/// Lists what is wrong with `table`, and writes each number the way its kind is stored: `4` as `4.0`.
pub(crate) fn validate(table: &mut Table, kind: &Kind) -> Vec<Fault> {
    let mut checker = Checker { root: *kind, faults: Vec::new(), missing: Vec::new(), meant: Vec::new() };
    let keys = if matches!(kind, Kind::Overlay(_)) { Keys::Any } else { Keys::AllRequired };
    checker.table(table, kind.fields(), &KeyPath::default(), keys);
    // A misspelt or misplaced key is one mistake, not also a missing key.
    let Checker { mut faults, missing, meant, .. } = checker;
    faults.extend(missing.into_iter().filter(|(name, _)| !meant.contains(name)).map(|(_, fault)| fault));
    faults
}

#[derive(Clone, Copy, PartialEq)]
enum Keys {
    AllRequired,
    Any,
}

struct Checker {
    root: Kind,
    faults: Vec<Fault>,
    missing: Vec<(&'static str, Fault)>,
    /// The keys that unknown ones were probably meant to be.
    meant: Vec<&'static str>,
}

impl Checker {
    fn is_full(&self) -> bool {
        self.faults.len() + self.missing.len() >= MOST_FAULTS
    }

    fn table(&mut self, table: &mut Table, fields: &'static [Field], path: &KeyPath, keys: Keys) {
        for (key, value) in table.iter_mut() {
            match fields.iter().find(|field| field.name == key) {
                _ if self.is_full() => return,
                Some(field) => self.value(value, &field.kind, &path.key(key), keys),
                None => self.unknown(key, fields, path),
            }
        }
        let absent =
            |field: &&Field| keys == Keys::AllRequired && field.required && !table.contains_key(field.name);
        for field in fields.iter().filter(absent) {
            let path = path.key(field.name);
            let remedy = format!("add `{}`: {}", field.name, field.kind);
            self.missing.push((field.name, Fault::new(path.clone(), format!("`{path}` is missing"), remedy)));
        }
    }

    fn unknown(&mut self, key: &str, fields: &'static [Field], parent: &KeyPath) {
        let names = || fields.iter().map(|field| field.name);
        let at_top = self.root.fields().iter().find(|field| field.name == key);
        let remedy = if let Some(field) = at_top.filter(|field| field.kind.fields().is_empty()) {
            self.meant.push(field.name);
            format!(
                "`{key}` is under another table here; move it to the top of the file, above the first [table]"
            )
        } else if let Some(name) = closest(key, names()) {
            self.meant.push(name);
            format!("did you mean `{name}`?{}", unseen(key))
        } else {
            advice::for_unknown_key(key, fields, &self.root)
        };
        let path = parent.key(key);
        self.faults.push(Fault::new(path.clone(), format!("unknown key `{path}`"), remedy));
    }

    fn value(&mut self, value: &mut Value, kind: &Kind, path: &KeyPath, keys: Keys) {
        match (*kind, &mut *value) {
            (Kind::Table(fields), Value::Table(table)) => self.table(table, fields, path, keys),
            (Kind::Overlay(kind), _) => self.value(value, kind, path, Keys::Any),
            (Kind::Dictionary(kind), Value::Table(table)) => {
                for (key, value) in table.iter_mut() {
                    self.value(value, kind, &path.key(key), keys);
                }
            }
            (Kind::Variants(cases), Value::Table(table)) => self.variant(table, cases, kind, path),
            (Kind::List { of, fewest, most }, Value::Array(items))
                if (fewest..=most).contains(&items.len()) =>
            {
                for (index, item) in items.iter_mut().enumerate() {
                    if !self.is_full() {
                        self.value(item, of, &path.index(index), Keys::AllRequired);
                    }
                }
            }
            _ => {
                if let Err(wrong) = plain(value, kind) {
                    let remedy = remedy(value, kind, path);
                    self.faults.push(Fault::new(path.clone(), format!("`{path}` {wrong}"), remedy));
                }
            }
        }
    }

    fn variant(&mut self, table: &mut Table, cases: &[(&str, Kind)], kind: &Kind, path: &KeyPath) {
        let tag = table.remove("kind");
        match cases.iter().find(|case| tag.as_ref().and_then(Value::as_str) == Some(case.0)) {
            Some((_, case)) => self.table(table, case.fields(), path, Keys::AllRequired),
            None => {
                let path = path.key("kind");
                let found = tag.as_ref().map_or("missing".to_owned(), describe);
                self.faults.push(Fault::new(
                    path.clone(),
                    format!("`{path}` is {found}"),
                    format!("use {kind}"),
                ));
            }
        }
        let rest = std::mem::take(table);
        table.extend(tag.map(|tag| ("kind".to_owned(), tag)).into_iter().chain(rest));
    }
}

/// Checks a value that has no keys inside it. The error ends the sentence "`key` ...".
fn plain(value: &mut Value, kind: &Kind) -> Result<(), String> {
    let fits = match (*kind, &mut *value) {
        (Kind::Number { min, max, .. }, _) => number_within(value, min, max).is_some(),
        (Kind::Whole { max }, Value::Integer(whole)) => (0..=max).contains(whole),
        (Kind::Whole { max }, &mut Value::Float(number)) if number.fract() == 0.0 => {
            *value = Value::Integer(number as i64);
            (0..=max).contains(&(number as i64))
        }
        (Kind::Switch, Value::Boolean(_)) => true,
        (Kind::Text { longest }, Value::String(text)) => {
            text.len() <= longest || text.chars().count() <= longest
        }
        (Kind::Notation { accepts, .. }, Value::String(text)) => accepts(text),
        (Kind::Choice(words), Value::String(word)) => words.contains(&word.as_str()),
        (Kind::Numbers(names), Value::Array(items)) if items.len() == names.len() => {
            if !items
                .iter_mut()
                .all(|item| number_within(item, -LARGEST_COORDINATE, LARGEST_COORDINATE).is_some())
            {
                return Err(format!("holds something other than a number within ±{LARGEST_COORDINATE}"));
            }
            true
        }
        (Kind::Curve { from_x, ends }, Value::Array(points)) => return curve(points, from_x, ends),
        _ => false,
    };
    if fits { Ok(()) } else { Err(format!("is {}", describe(value))) }
}

fn number_within(value: &mut Value, min: f64, max: f64) -> Option<f64> {
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64))?;
    (min..=max).contains(&number).then(|| {
        *value = Value::Float(number);
        number
    })
}

fn curve(items: &mut [Value], from_x: f64, ends: Option<(f64, f64)>) -> Result<(), String> {
    if !(2..=MOST_CURVE_POINTS).contains(&items.len()) {
        return Err(format!("has {} points, and needs 2 to {MOST_CURVE_POINTS}", items.len()));
    }
    let mut points: Vec<[f64; 2]> = Vec::new();
    for (item, nth) in items.iter_mut().zip(1..) {
        let point = match item.as_array_mut().map(Vec::as_mut_slice) {
            Some([x, y]) => number_within(x, -1.0, 1.0).zip(number_within(y, -1.0, 1.0)),
            _ => None,
        };
        let (x, y) = point.ok_or(format!("has a point (number {nth}) that is not [x, y] within -1 to 1"))?;
        if points.last().is_some_and(|last| x - last[0] < SMALLEST_CURVE_STEP) {
            return Err(format!("has its points out of order: x must rise, and point {nth} has x = {x}"));
        }
        points.push([x, y]);
    }
    let first = points[0];
    let last = points[points.len() - 1];
    if first[0] != from_x || last[0] != 1.0 || ends.is_some_and(|ends| ends != (first[1], last[1])) {
        return Err(format!("runs from {first:?} to {last:?}"));
    }
    let turn = ends.and_then(|(from, to)| {
        points.windows(2).position(|pair| (pair[1][1] - pair[0][1]) * (to - from) < 0.0)
    });
    turn.map_or(Ok(()), |before| Err(format!("turns back at point {}", before + 2)))
}

/// Explains a word that looks right and is not.
fn unseen(typed: &str) -> String {
    Invisible::find(typed).map(|invisible| format!(" It holds {invisible}")).unwrap_or_default()
}

fn describe(value: &Value) -> String {
    match value {
        Value::String(text) if text.len() > 40 => format!("a text of {} characters", text.chars().count()),
        Value::String(text) => format!("the text \"{text}\""),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Table(_) => "a table".to_owned(),
        Value::Float(number) if number.is_finite() => format!("{number:?}"),
        other => other.to_string(),
    }
}

fn remedy(value: &Value, kind: &Kind, path: &KeyPath) -> String {
    let hint = match (kind, value, path.steps().last()) {
        (Kind::Choice(words), Value::String(typed), _) => closest(typed, words.iter().copied())
            .map(|word| format!("; did you mean \"{word}\"?{}", unseen(typed))),
        (Kind::Number { .. } | Kind::Switch, Value::String(_), _) => Some(", without quotes".to_owned()),
        (Kind::Numbers(names), Value::Array(items), _) if items.len() > names.len() => {
            Some("; a decimal takes a point, not a comma".to_owned())
        }
        (Kind::List { .. }, Value::Table(_), _) => {
            Some(format!("; head each entry [[{path}]], in double brackets"))
        }
        (Kind::Table(_), Value::Array(_), Some(Step::Key(_))) => {
            Some(format!("; head it [{path}], in single brackets"))
        }
        _ => None,
    };
    format!("use {kind}{}", hint.unwrap_or_default())
}
