//! Objects that lie outside the map.

use crate::file::Fault;
use crate::level::{Level, WrittenObject};
use crate::math::{Bounds, Tiles, Vector, vector};

/// The top of the map is open, so an object this far above it is still in play.
const SKY: Tiles = 8.0;
/// A mover that is partly in the map may leave it by this much.
const DETOUR: Tiles = 8.0;

pub(super) fn faults(level: &Level) -> Vec<Fault> {
    let size = vector(level.map.width.into(), level.map.height.into());
    let in_play = Bounds { min: Vector::ZERO, max: size + vector(0.0, SKY) };
    let remedy = format!(
        "keep x from 0 to {} and y from 0 to {}; y runs up from the map's bottom-left corner",
        size.x, size.y
    );
    let mut faults = Vec::new();
    for (id, object) in level.written_objects() {
        let keys =
            WrittenObject::PLACES.into_iter().chain(["area"]).filter(|&key| object.keys.contains_key(key));
        for key in keys {
            let wrong = what_is_wrong(&object, key, in_play);
            faults.extend(wrong.map(|wrong| id.fault(&Fault::new(key, wrong, &remedy))));
        }
    }
    faults
}

fn what_is_wrong(object: &WrittenObject, key: &str, in_play: Bounds) -> Option<String> {
    let places = object.places(key);
    let reach = object.read()?.reach();
    let extent = if key == "area" { object.body() } else { Bounds::enclosing(places.iter().copied()) };
    if !extent.grown(reach).meets(in_play) {
        return Some("is outside the map".to_owned());
    }
    let allowed = in_play.grown(reach + DETOUR);
    let stray = places.iter().find(|&&point| key == "path" && !allowed.holds(point))?;
    Some(format!("goes far outside the map, to [{}, {}]", stray.x, stray.y))
}
