//! What a level must satisfy beyond each key's own range.

use super::LevelKeys;
use crate::file::Fault;

pub(super) fn faults(keys: &LevelKeys) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (id, object) in keys.objects() {
        faults.extend(object.errors().iter().map(|fault| id.fault(fault)));
    }
    if keys.medals.is_some_and(|times| times.gold > times.silver || times.silver > times.bronze) {
        let remedy = "make `gold` the shortest time and `bronze` the longest";
        faults.push(Fault::new("medals", "`medals` are out of order", remedy));
    }
    faults
}
