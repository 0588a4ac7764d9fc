//! Which layers are solid: those that `--solid` names, or those that plainly are.

use std::collections::{BTreeMap, BTreeSet};

use super::Refusal;
use super::drawing::{Content, Drawing, Grid, GridKind, Layer};
use super::names::{COLLISION, GROUND, Words, is_scenery, layer_role, role};
use super::summary::{counted, listed};
use crate::file::{Place, Problem, printable};

/// What is solid in one layer.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Solid {
    /// All but what is named as something else.
    All,
    Values(BTreeSet<u32>),
}

/// By the index of the layer.
pub(super) type SolidLayers = BTreeMap<usize, Solid>;

pub(super) fn solid_layers(drawing: &Drawing, typed: &[String]) -> Result<SolidLayers, Refusal> {
    let chosen = if typed.is_empty() { plain(drawing) } else { named(drawing, typed) };
    chosen.map_err(|message| {
        let options = options(drawing);
        let remedy = if options.is_empty() {
            "draw the ground in a layer of tiles or objects"
        } else {
            "choose from these; `--solid` may be repeated, and `LAYER=V,V` takes only those values"
        };
        Refusal { problem: Problem::error(Place::whole(&drawing.source.name), message, remedy), options }
    })
}

fn named(drawing: &Drawing, typed: &[String]) -> Result<SolidLayers, String> {
    let mut chosen = SolidLayers::new();
    for typed in typed.iter().map(|typed| printable(typed)) {
        let called = |name: &str| -> Vec<(usize, &Layer)> {
            let layers = drawing.layers.iter().enumerate();
            layers.filter(|(_, layer)| is_called(layer, name)).collect()
        };
        // A layer's own name may hold a `=`.
        let split = typed.rsplit_once('=').filter(|_| called(&typed).is_empty());
        let name = split.map_or(typed.as_str(), |(name, _)| name);
        let layers = called(name);
        if layers.is_empty() {
            return Err(format!("the map has no layer of tiles or objects called `{name}`"));
        }
        let values = split.map(|(_, values)| values_of(&layers, name, values)).transpose()?;
        for (index, _) in layers {
            let solid = match (chosen.remove(&index), values.clone()) {
                (Some(Solid::All), _) | (_, None) => Solid::All,
                (Some(Solid::Values(earlier)), Some(values)) => Solid::Values(&earlier | &values),
                (None, Some(values)) => Solid::Values(values),
            };
            chosen.insert(index, solid);
        }
    }
    Ok(chosen)
}

/// A layer answers to its own name, to a group's, and to any part of its path.
fn is_called(layer: &Layer, name: &str) -> bool {
    let is_in_path = |length| layer.path.windows(length).any(|part| part.join("/") == name);
    !matches!(layer.content, Content::Picture) && (1..=layer.path.len()).any(is_in_path)
}

/// `typed` is a list of numbers and names.
fn values_of(layers: &[(usize, &Layer)], name: &str, typed: &str) -> Result<BTreeSet<u32>, String> {
    let grids: Option<Vec<&Grid>> = layers.iter().map(|(_, layer)| layer.grid()).collect();
    let grids = grids.ok_or_else(|| format!("`{name}` holds objects, which have no values to choose"))?;
    let known: Vec<(u32, Option<&str>)> = grids
        .iter()
        .flat_map(|grid| grid.known_values().into_iter().map(|value| (value, grid.value_name(value))))
        .collect();
    let mut values = BTreeSet::new();
    for word in typed.split(',').map(str::trim) {
        let meant = known.iter().filter(|(value, name)| word.parse() == Ok(*value) || *name == Some(word));
        let meant: Vec<u32> = meant.map(|(value, _)| *value).collect();
        if meant.is_empty() {
            return Err(format!("`{name}` has no value `{word}`"));
        }
        values.extend(meant);
    }
    Ok(values)
}

/// Layers named for collision; or else for ground; or else the only one of its kind.
fn plain(drawing: &Drawing) -> Result<SolidLayers, String> {
    let may_be_ground =
        |layer: &Layer| !layer.is_empty() && !is_scenery(&layer.path) && layer_role(&layer.path).is_none();
    let those = |test: &dyn Fn(&Layer) -> bool| -> Vec<usize> {
        let indices = 0..drawing.layers.len();
        indices
            .filter(|&index| may_be_ground(&drawing.layers[index]) && test(&drawing.layers[index]))
            .collect()
    };
    let by_name =
        |known: &[&str]| those(&|layer| layer.path.iter().any(|name| Words::of(name).is_only(known)));
    let by_kind = |kind: Option<GridKind>| those(&|layer| layer.grid().map(|grid| grid.kind) == kind);
    let named = [COLLISION, &[COLLISION, GROUND].concat()].map(by_name).into_iter().find(|it| !it.is_empty());
    let kinds = [Some(GridKind::IntGrid), Some(GridKind::Tiles), None];
    let alone = || kinds.map(by_kind).into_iter().find(|it| !it.is_empty()).filter(|it| it.len() == 1);
    let found = named.or_else(alone).ok_or("it is not plain which layer is solid")?;
    let is_unclear = |layer: &&Layer| layer.grid().is_some_and(has_unclear_values);
    match found.iter().map(|&index| &drawing.layers[index]).find(is_unclear) {
        Some(layer) => Err(format!("it is not plain which values of `{}` are solid", layer.name())),
        None => Ok(found.into_iter().map(|index| (index, Solid::All)).collect()),
    }
}

/// Of several IntGrid values, one may well be water or a ladder.
fn has_unclear_values(grid: &Grid) -> bool {
    if grid.kind != GridKind::IntGrid {
        return false;
    }
    let names = grid.counts().into_keys().map(|value| grid.value_name(value).unwrap_or_default());
    let unmapped: Vec<&str> = names.filter(|name| role(name).is_none()).collect();
    unmapped.len() > 1 && !unmapped.iter().all(|name| Words::of(name).is_only(&[COLLISION, GROUND].concat()))
}

/// A value with its name, if it has one.
pub(super) fn value_label(grid: &Grid, value: u32) -> String {
    grid.value_name(value).map_or_else(|| value.to_string(), |name| format!("{value} `{name}`"))
}

fn options(drawing: &Drawing) -> Vec<String> {
    let option = |layer: &Layer| {
        let holds = match &layer.content {
            Content::Picture => return None,
            Content::Objects(objects) => counted(objects.len(), "object"),
            Content::Grid(grid) if grid.cells.is_empty() => counted(0, "cell"),
            Content::Grid(grid) => {
                let counts = grid.counts().into_iter();
                let values = counts.map(|(value, count)| format!("{} ({count})", value_label(grid, value)));
                format!("{}, of the values {}", counted(grid.cells.len(), "cell"), listed(values))
            }
        };
        Some(format!("{:28}  {holds}", flag("--solid", &layer.name())))
    };
    drawing.layers.iter().filter_map(option).collect()
}

/// A flag as it can be pasted into a shell.
pub(super) fn flag(flag: &str, value: &str) -> String {
    let is_bare = !value.is_empty() && value.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c));
    let quoted = if is_bare { value.to_owned() } else { format!("'{}'", value.replace('\'', r"'\''")) };
    format!("{flag}{}{quoted}", if value.starts_with('-') { '=' } else { ' ' })
}
