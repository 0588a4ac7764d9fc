//! Changes to a level's own keys that touch more than one value.

use toml::{Table, Value};

use crate::file::number;

/// Shortest time first.
const MEDALS: [&str; 4] = ["platinum", "gold", "silver", "bronze"];

/// Pushes the other times out of the way of the one that changed, so that they can be entered in any order.
pub(crate) fn order_medals(before: &Table, after: &mut Table) {
    let Some(changed) = MEDALS.iter().position(|&medal| before.get(medal) != after.get(medal)) else {
        return;
    };
    let Some(time) = after.get(MEDALS[changed]).and_then(number) else { return };
    for (rank, medal) in MEDALS.into_iter().enumerate() {
        let is_in_the_way = |other: f64| if rank < changed { other > time } else { other < time };
        if after.get(medal).and_then(number).is_some_and(is_in_the_way) {
            after.insert(medal.to_owned(), time.into());
        }
    }
}

/// Changes the overlay `own` so that it gives the whole config `wanted` where it gave `now`. A key that goes back to
/// its value in `beneath` leaves the overlay, and the other keys stay as they are.
pub(crate) fn amend_overlay(own: &mut Table, beneath: &Table, now: &Table, wanted: &Table) {
    let none = Table::new();
    own.retain(|key, _| wanted.contains_key(key));
    for (key, value) in wanted.iter().filter(|(key, value)| now.get(*key) != Some(value)) {
        let inside = |table| Table::get(table, key).and_then(Value::as_table).unwrap_or(&none);
        let kept = match value {
            Value::Table(wanted) => {
                let mut inner = own.get(key).and_then(Value::as_table).cloned().unwrap_or_default();
                amend_overlay(&mut inner, inside(beneath), inside(now), wanted);
                (!inner.is_empty()).then_some(Value::Table(inner))
            }
            _ => (beneath.get(key) != Some(value)).then(|| value.clone()),
        };
        match kept {
            Some(value) => drop(own.insert(key.clone(), value)),
            None => drop(own.remove(key)),
        }
    }
}
