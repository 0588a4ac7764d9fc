//! What became of each part of a map.

use std::collections::BTreeMap;
use std::fmt;

use crate::level::Tile;

/// A longer list is cut short.
const MOST_LISTED: usize = 12;

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `items` with commas between them, as far as there is room.
pub(super) fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_LISTED);
    let list = items.take(MOST_LISTED).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{list} and {more} more") } else { list }
}

/// How many there are of each of several things.
#[derive(Default)]
pub(super) struct Tally(BTreeMap<String, usize>);

impl Tally {
    pub(super) fn add(&mut self, label: &str, count: usize) {
        match self.0.get_mut(label) {
            Some(total) => *total += count,
            None => drop(self.0.insert(label.to_owned(), count)),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&listed(self.0.iter().map(|(label, count)| format!("{count} × {label}"))))
    }
}

/// It displays as the lines that go to stderr. Every name in it is safe to show.
#[derive(Default)]
pub(crate) struct Summary {
    pub(super) name: String,
    pub(super) width: i32,
    pub(super) height: i32,
    /// Each solid layer, with what was taken from it.
    pub(super) solid: Vec<String>,
    /// What the ground is made of in the level.
    pub(super) ground: String,
    pub(super) start: String,
    pub(super) mapped: Vec<(Tile, Tally)>,
    pub(super) left_out: Vec<String>,
    pub(super) notes: Vec<String>,
}

impl Summary {
    pub(super) fn add_mapped(&mut self, tile: Tile, label: &str) {
        let known = self.mapped.iter().position(|(other, _)| *other == tile);
        if known.is_none() {
            self.mapped.push((tile, Tally::default()));
        }
        let index = known.unwrap_or(self.mapped.len() - 1);
        self.mapped[index].1.add(label, 1);
    }
}

fn heading(tile: Tile) -> &'static str {
    match tile {
        Tile::Goal => "goals",
        Tile::Spikes => "hazards",
        Tile::Checkpoint => "checkpoints",
        Tile::Collectible => "collectibles",
        Tile::OneWay => "one-way",
        _ => "others",
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "imported `{}`: {}×{} tiles", self.name, self.width, self.height)?;
        let mut row =
            |heading: &str, text: &dyn fmt::Display| write!(f, "\n  {:14}{text}", format!("{heading}:"));
        self.solid.iter().try_for_each(|layer| row("solid", layer))?;
        row("ground", &self.ground)?;
        row("start", &self.start)?;
        if !self.mapped.iter().any(|(tile, _)| *tile == Tile::Goal) {
            row("goals", &"none, so it is a sandbox until you add a `G`")?;
        }
        for (tile, tally) in &self.mapped {
            row(heading(*tile), tally)?;
        }
        self.left_out.iter().try_for_each(|line| row("left out", line))?;
        self.notes.iter().try_for_each(|line| row("note", line))
    }
}
