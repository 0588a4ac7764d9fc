//! Values so large that they were probably meant in frames, milliseconds or pixels.

use toml::{Table, Value};

use crate::config::{Config, Tuning};
use crate::file::{Declared, Fault, Field, KeyPath, Kind, Step, Unit};
use crate::level::Level;
use crate::math::{Seconds, Tiles};

// The most that each kind of value is likely to be.
const FORGIVING_TIME: Seconds = 0.5;
const MOVE_TIME: Seconds = 4.0;
const CURVE_TIME: Seconds = 20.0;
const FORGIVING_LENGTH: Tiles = 1.5;
const LANDING_REACH: Tiles = 5.0;
const CRUMBLE_DELAY: Seconds = 10.0;
const RETURN_TIME: Seconds = 30.0;
/// Of any time in an object's table.
const OBJECT_TIME: Seconds = 90.0;
const GOLD_TIME: Seconds = 3600.0;

/// What other engines count in.
const FRAMES_PER_SECOND: f64 = 60.0;
const PIXELS_PER_TILE: f64 = 16.0;

pub(super) fn config_faults(tuning: &Tuning) -> Vec<Fault> {
    let mut faults = Vec::new();
    visit_table(&tuning.to_table(), &Config::KIND, &KeyPath::default(), &mut faults);
    faults
}

pub(super) fn level_faults(level: &Level) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (id, object) in level.written_objects() {
        let path = KeyPath::default().key(id.kind.key()).index(id.index);
        visit_times(&object.keys, id.kind.fields(), &path, &mut faults);
    }
    let gold = level.medals.map(|medals| medals.gold).filter(|&gold| gold > GOLD_TIME);
    faults.extend(gold.map(|gold| slip("medals.gold".into(), gold, Unit::Seconds)));
    faults
}

fn visit_times(table: &Table, fields: &[Field], path: &KeyPath, faults: &mut Vec<Fault>) {
    for field in fields {
        let time = match table.get(field.name) {
            Some(Value::Table(inner)) => {
                visit_times(inner, field.kind.fields(), &path.key(field.name), faults);
                continue;
            }
            Some(&Value::Float(number)) => number,
            Some(&Value::Integer(number)) => number as f64,
            _ => continue,
        };
        if matches!(field.kind, Kind::Number { unit: Unit::Seconds, .. }) && time.abs() > OBJECT_TIME {
            faults.push(slip(path.key(field.name), time, Unit::Seconds));
        }
    }
}

fn visit_table(table: &Table, kind: &Kind, path: &KeyPath, faults: &mut Vec<Fault>) {
    for field in kind.fields() {
        if let Some(value) = table.get(field.name) {
            visit(value, &field.kind, &path.key(field.name), faults);
        }
    }
}

fn visit(value: &Value, kind: &Kind, path: &KeyPath, faults: &mut Vec<Fault>) {
    match (*kind, value) {
        (Kind::Number { unit, .. }, &Value::Float(number)) if number > likely_most(path, unit) => {
            faults.push(slip(path.clone(), number, unit));
        }
        (Kind::List { of, .. }, Value::Array(items)) => {
            for (index, item) in items.iter().enumerate() {
                visit(item, of, &path.index(index), faults);
            }
        }
        (Kind::Variants(cases), Value::Table(table)) => {
            let tag = table.get("kind").and_then(Value::as_str);
            if let Some((_, case)) = cases.iter().find(|case| Some(case.0) == tag) {
                visit_table(table, case, path, faults);
            }
        }
        (Kind::Table(_), Value::Table(table)) => visit_table(table, kind, path, faults),
        _ => {}
    }
}

fn likely_most(path: &KeyPath, unit: Unit) -> f64 {
    let Some(Step::Key(name)) = path.steps().last() else { return f64::INFINITY };
    match (name.as_str(), unit) {
        ("coyote_time" | "buffer_time" | "platform_memory" | "boost_time", _) => FORGIVING_TIME,
        ("corner_nudge" | "ledge_lift" | "reach", _) => FORGIVING_LENGTH,
        ("landing_reach", _) => LANDING_REACH,
        ("max_time", _) => CURVE_TIME,
        ("delay", _) => CRUMBLE_DELAY,
        ("return_time" | "head_start", _) => RETURN_TIME,
        (_, Unit::Seconds) => MOVE_TIME,
        _ => f64::INFINITY,
    }
}

fn slip(path: KeyPath, number: f64, unit: Unit) -> Fault {
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    let remedy = if unit == Unit::Seconds {
        format!(
            "times are in seconds: for {number} frames at {FRAMES_PER_SECOND} a second write {}, and for {number} ms write {}",
            rounded(number / FRAMES_PER_SECOND),
            rounded(number / 1000.0)
        )
    } else {
        format!(
            "lengths are in tiles: for {number} pixels at {PIXELS_PER_TILE} a tile write {}",
            rounded(number / PIXELS_PER_TILE)
        )
    };
    let message = format!("`{path}` is {number} {}, which looks like a slip of units", unit.name());
    Fault::new(path, message, remedy)
}
