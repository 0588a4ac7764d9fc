//! The grid of tiles, and its text.

use strum::{EnumCount, VariantArray};

use crate::file::{Problems, TextBlock, plain_twin};
use crate::math::{Vector, vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, VariantArray)]
pub(crate) enum Tile {
    Empty,
    Solid,
    Slick,
    /// A floor that rises to the right.
    SlopeUp,
    /// A floor that falls to the right.
    SlopeDown,
    OneWay,
    Spikes,
    Start,
    Goal,
    Checkpoint,
    Collectible,
    Ring,
    Crumble,
    Refill,
}

impl Tile {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Solid => '#',
            Self::Slick => 'X',
            Self::SlopeUp => '/',
            Self::SlopeDown => '\\',
            Self::OneWay => '=',
            Self::Spikes => '^',
            Self::Start => 'P',
            Self::Goal => 'G',
            Self::Checkpoint => 'C',
            Self::Collectible => '*',
            Self::Ring => 'o',
            Self::Crumble => '%',
            Self::Refill => '+',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|tile| tile.symbol() == symbol)
            .or((symbol == ' ').then_some(Self::Empty))
    }

    /// Whether it is solid all through.
    pub(crate) fn is_block(self) -> bool {
        matches!(self, Self::Solid | Self::Slick)
    }

    /// How many a level may hold, and what they are called.
    pub(crate) fn limit(self) -> Option<(usize, &'static str)> {
        match self {
            Self::Collectible => Some((Map::MOST_COLLECTIBLES, "collectibles")),
            Self::Checkpoint => Some((4096, "checkpoints")),
            Self::Goal => Some((4096, "goals")),
            Self::Ring => Some((65_536, "rings")),
            Self::Crumble => Some((65_536, "crumbling tiles")),
            Self::Refill => Some((4096, "refills")),
            _ => None,
        }
    }
}

/// A tile's place: (0, 0) is the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Cell {
    /// Its bottom-left corner.
    pub(crate) fn corner(self) -> Vector {
        vector(self.x.into(), self.y.into())
    }

    pub(crate) fn middle(self) -> Vector {
        self.corner() + 0.5
    }

    /// The middle of its floor.
    pub(crate) fn floor(self) -> Vector {
        self.corner() + vector(0.5, 0.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Map {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) start: Cell,
    /// Bottom row first.
    pub(super) tiles: Vec<Tile>,
}

impl Map {
    pub(crate) const LONGEST_SIDE: usize = 4096;
    pub(crate) const MOST_TILES: usize = 2_000_000;
    pub(crate) const MOST_COLLECTIBLES: usize = 1024;

    /// Outside the map, everything is empty.
    pub(crate) fn tile(&self, x: i32, y: i32) -> Tile {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside { self.tiles[(y * self.width + x) as usize] } else { Tile::Empty }
    }

    /// Every tile, from the bottom row up and left to right.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let cell = |index: i32| Cell { x: index % self.width, y: index / self.width };
        self.tiles.iter().enumerate().map(move |(index, &tile)| (cell(index as i32), tile))
    }

    pub(super) fn erase(&mut self, kind: Tile) {
        self.tiles.iter_mut().filter(|tile| **tile == kind).for_each(|tile| *tile = Tile::Empty);
    }

    /// The character of a valid map's `text` that stands for `cell`.
    pub(super) fn written(text: &str, cell: Cell) -> Option<&str> {
        rows(text).into_iter().nth_back(cell.y as usize)?.get(cell.x as usize..=cell.x as usize)
    }

    pub(super) fn parse(block: TextBlock) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let Rows { width, height, start, tiles } = Rows::read(block, &mut problems)?;
        let Some(start) = start else {
            problems.push(block.error(
                &block.text[..0],
                "`map` has no start `P`",
                "put exactly one `P` where the player begins",
            ));
            return Err(problems);
        };
        problems.or(Self { width, height, start, tiles })
    }
}

/// The tiles of a map or of a piece of one, which may lack a start.
pub(super) struct Rows {
    pub(super) width: i32,
    pub(super) height: i32,
    start: Option<Cell>,
    /// Bottom row first.
    pub(super) tiles: Vec<Tile>,
}

impl Rows {
    /// Adds to `problems` those that it can read past.
    pub(super) fn read(block: TextBlock, problems: &mut Problems) -> Result<Self, Problems> {
        let rows = rows(block.text);
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let height = rows.len();
        let whole = &block.text[..0];
        if width.max(height) > Map::LONGEST_SIDE || width * height > Map::MOST_TILES {
            let limits = format!("{} tiles a side and {} in all", Map::LONGEST_SIDE, Map::MOST_TILES);
            let message = format!("`map` is over the limit of {limits}");
            return Err(block.error(whole, message, "split it into smaller levels").into());
        }
        let mut tiles = vec![Tile::Empty; width * height];
        let mut counts = [0; Tile::COUNT];
        let mut start = None;
        for (row, y) in rows.iter().zip((0..height).rev()) {
            for (x, (offset, symbol)) in row.char_indices().enumerate() {
                let written = &row[offset..offset + symbol.len_utf8()];
                let Some(tile) = Tile::from_symbol(symbol) else {
                    let (message, remedy) = unknown_tile_error(symbol);
                    problems.push(block.error(written, message, remedy));
                    if problems.is_full() {
                        return Err(problems.clone());
                    }
                    continue;
                };
                tiles[y * width + x] = tile;
                counts[tile as usize] += 1;
                match (tile, counts[tile as usize], tile.limit()) {
                    (Tile::Start, 1, _) => start = Some(Cell { x: x as i32, y: y as i32 }),
                    (Tile::Start, 2, _) => problems.push(block.error(
                        written,
                        "`map` has a second start `P`",
                        "keep exactly one `P`",
                    )),
                    (_, count, Some((most, name))) if count == most + 1 => {
                        problems.push(block.error(
                            written,
                            format!("`map` has more than the limit of {most} {name}"),
                            "remove some",
                        ));
                    }
                    _ => {}
                }
            }
        }
        Ok(Self { width: width as i32, height: height as i32, start, tiles })
    }
}

/// The rows, top first, without the whitespace round the map. It stops one row past the limit.
fn rows(text: &str) -> Vec<&str> {
    let first_ink = text.len() - text.trim_start().len();
    let first_row = text[..first_ink].rfind('\n').map_or(0, |newline| newline + 1);
    let rows: Vec<&str> =
        text[first_row..].trim_end().lines().take(Map::LONGEST_SIDE + 1).map(str::trim_end).collect();
    let indents = rows
        .iter()
        .filter(|row| !row.is_empty())
        .map(|row| &row[..row.len() - row.trim_start_matches([' ', '\t']).len()]);
    let shared = indents.reduce(|a, b| &a[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()]);
    rows.iter().map(|row| row.get(shared.map_or(0, str::len)..).unwrap_or(row)).collect()
}

/// The message and remedy for a character that is no tile.
fn unknown_tile_error(symbol: char) -> (String, String) {
    if symbol == '\t' {
        return (
            "a tab in `map`".to_owned(),
            "a tab has no fixed width; write each empty tile as `.`".to_owned(),
        );
    }
    if plain_twin(symbol).is_some() {
        let message = format!("typographic punctuation in `map`: `{symbol}` (U+{:04X})", symbol as u32);
        return (message, "write each empty tile as `.`, in a plain-text editor".to_owned());
    }
    let other_case =
        [symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase(), if symbol == '0' { 'o' } else { symbol }];
    let remedy = match other_case.into_iter().find_map(Tile::from_symbol) {
        Some(meant) => format!("did you mean `{}`?", meant.symbol()),
        None => format!(
            "the tiles are {}",
            Tile::ALL.iter().map(|tile| tile.symbol().to_string()).collect::<Vec<_>>().join(" ")
        ),
    };
    (format!("unknown tile `{symbol}` in `map`"), remedy)
}
