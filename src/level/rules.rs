//! What a level must satisfy beyond each key's own range.

use super::LevelKeys;
use crate::file::Fault;

pub(super) fn faults(keys: &LevelKeys) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (id, object) in keys.objects() {
        faults.extend(object.errors().iter().map(|fault| id.fault(fault)));
    }
    if let Some(medals) =
        keys.medals.filter(|medals| !medals.times().rev().is_sorted_by_key(|(_, time)| time))
    {
        let best = if medals.platinum.is_some() { "platinum" } else { "gold" };
        let remedy = format!("make `{best}` the shortest time and `bronze` the longest");
        faults.push(Fault::new("medals", "`medals` are out of order", remedy));
    }
    faults
}
