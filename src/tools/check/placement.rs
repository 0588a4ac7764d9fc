//! Objects that lie outside the map.

use crate::file::Fault;
use crate::level::Level;
use crate::math::{Bounds, Tiles, Vector, vector};

/// The top of the map is open, so an object this far above it is still in play.
const SKY: Tiles = 8.0;
/// A mover that is partly in the map may leave it by this much.
const DETOUR: Tiles = 8.0;

pub(super) fn faults(level: &Level) -> Vec<Fault> {
    let size = vector(level.map.width.into(), level.map.height.into());
    let in_play = Bounds { min: Vector::ZERO, max: size + vector(0.0, SKY) };
    let mut faults = Vec::new();
    let mut warn = |key: String, wrong: String| {
        let remedy = format!(
            "keep x from 0 to {} and y from 0 to {}; y runs up from the map's bottom-left corner",
            size.x, size.y
        );
        faults.push(Fault::new(key.as_str(), format!("`{key}` {wrong}"), remedy));
    };
    for (key, bounds) in fixtures(level) {
        if !bounds.meets(in_play) {
            warn(key, "is outside the map".to_owned());
        }
    }
    for Mover { key, path, half } in movers(level) {
        let allowed = in_play.grown(half + DETOUR);
        if !Bounds::enclosing(path.iter().copied()).grown(half).meets(in_play) {
            warn(key, "is outside the map".to_owned());
        } else if let Some(stray) = path.iter().find(|&&point| !allowed.holds(point)) {
            warn(key, format!("goes far outside the map, to [{}, {}]", stray.x, stray.y));
        }
    }
    faults
}

/// The key and the extent of everything that stays where it is put.
fn fixtures(level: &Level) -> impl Iterator<Item = (String, Bounds)> {
    let point = |at: Vector| Bounds::spanning(at, at);
    let polygon = |points: &[Vector]| Bounds::enclosing(points.iter().copied());
    keyed("solid", "points", level.solid.iter().map(move |solid| polygon(&solid.points)))
        .chain(keyed("launcher", "at", level.launcher.iter().map(move |launcher| point(launcher.at))))
        .chain(keyed("launcher", "to", level.launcher.iter().map(move |launcher| point(launcher.to))))
        .chain(keyed("pad", "at", level.pad.iter().map(move |pad| point(pad.at))))
        .chain(keyed("wind", "area", level.wind.iter().map(|wind| wind.area.bounds())))
        .chain(keyed("prop", "at", level.prop.iter().map(move |prop| point(prop.at))))
        .chain(keyed("sign", "at", level.sign.iter().map(move |sign| point(sign.at))))
        .chain(keyed("facade", "points", level.facade.iter().map(move |facade| polygon(&facade.points))))
}

struct Mover<'a> {
    key: String,
    path: &'a [Vector],
    /// How far it reaches to each side of its path.
    half: Vector,
}

fn movers(level: &Level) -> impl Iterator<Item = Mover<'_>> {
    let platforms = keyed("platform", "path", level.platform.iter()).map(|(key, platform)| Mover {
        key,
        path: &platform.path,
        half: platform.size * vector(0.5, 1.0),
    });
    // A hopper may leap into the map from under it.
    let hoppers = keyed("hopper", "path", level.hopper.iter()).map(|(key, hopper)| Mover {
        key,
        path: &hopper.path,
        half: vector(0.0, DETOUR),
    });
    platforms.chain(hoppers)
}

fn keyed<T>(table: &str, key: &str, items: impl Iterator<Item = T>) -> impl Iterator<Item = (String, T)> {
    items.enumerate().map(move |(index, item)| (format!("{table}.{index}.{key}"), item))
}
