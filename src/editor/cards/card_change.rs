//! Completes a change made on an object's card, so that one click never leaves keys that contradict each other.

use toml::Value;

use crate::level::WrittenObject;
use crate::math::{Vector, vector};

/// What a key starts at when it is first set, where the form's own guess would be of no use.
const STARTING_VALUES: [(&str, f64); 5] =
    [("time", 4.0), ("unwind", 5.0), ("lasts", 1.5), ("sag", 2.0), ("speed", 4.0)];
/// From a mover to the centre of its new orbit, and to the end of its new path.
const TO_CENTRE: Vector = vector(0.0, 3.0);
const TO_END: Vector = vector(6.0, 0.0);

/// `signal` is the name that a newly set `signal` takes.
pub(super) fn completed(before: &WrittenObject, mut after: WrittenObject, signal: &str) -> WrittenObject {
    let start = before.places("path").first().copied().unwrap_or_default();
    let old = &before.keys;
    let keys = &mut after.keys;
    for (key, value) in STARTING_VALUES {
        if !old.contains_key(key) && keys.contains_key(key) {
            keys.insert(key.to_owned(), value.into());
        }
    }
    if keys.get("signal") != old.get("signal") {
        keys.remove("drive");
        if !old.contains_key("signal") {
            keys.insert("signal".to_owned(), signal.into());
        }
    } else if keys.get("drive") != old.get("drive") {
        keys.remove("signal");
    }
    match (old.get("orbit"), keys.get_mut("orbit")) {
        (None, Some(Value::Table(orbit))) => {
            orbit.insert("centre".to_owned(), point(start + TO_CENTRE));
            orbit.insert("period".to_owned(), 6.0.into());
            keys.insert("path".to_owned(), vec![point(start)].into());
            keys.retain(|key, value| key != "wait" && (key != "drive" || value.as_str() != Some("weight")));
        }
        (Some(old), Some(Value::Table(orbit)))
            if old.get("swing").is_none() && orbit.contains_key("swing") =>
        {
            orbit.insert("swing".to_owned(), 45.0.into());
        }
        // A path of one point has no handle that makes a second.
        (Some(_), None) => {
            keys.insert("path".to_owned(), vec![point(start), point(start + TO_END)].into());
            keys.entry("speed").or_insert(4.0.into());
        }
        _ => {}
    }
    after
}

fn point(at: Vector) -> Value {
    vec![at.x, at.y].into()
}

#[cfg(test)]
mod tests {
    use toml::Table;

    use super::*;
    use crate::level::ObjectKind;

    fn with(before: &WrittenObject, key: &str, value: Option<Value>) -> WrittenObject {
        let mut after = before.clone();
        after.keys.remove(key);
        after.keys.extend(value.map(|value| (key.to_owned(), value)));
        let after = completed(before, after, "gate");
        assert!(after.read().unwrap().errors().is_empty(), "{after:?}");
        after
    }

    #[test]
    fn a_zip_line_becomes_a_wheel_and_then_a_path_again() {
        let zip = with(&ObjectKind::Ring.placed_at(vector(9.0, 5.0)), "drive", Some("weight".into()));
        let wheel = with(&zip, "orbit", Some(Table::new().into()));
        assert_eq!(wheel.places("path"), [vector(9.0, 5.0)]);
        assert_eq!(wheel.places("orbit.centre"), [vector(9.0, 8.0)]);
        assert_eq!(with(&wheel, "orbit", None).places("path").len(), 2);
    }

    #[test]
    fn a_signal_and_a_drive_each_take_the_place_of_the_other() {
        let crane = with(&ObjectKind::Ring.placed_at(vector(9.0, 5.0)), "drive", Some("touch".into()));
        let wired = with(&crane, "signal", Some("".into()));
        assert_eq!(wired.keys["signal"].as_str(), Some("gate"));
        assert!(!with(&wired, "drive", Some("touch".into())).keys.contains_key("signal"));
    }
}
