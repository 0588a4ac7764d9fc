//! What the name of a layer, an object or a value says that it is. `docs/import.md` lists these words.

use crate::level::Tile;

/// Words that decide what a name means, whatever stands beside them. The first row that matches wins.
pub(super) const TELLING: [(Tile, &[&str]); 5] = [
    (Tile::Checkpoint, &["checkpoint", "savepoint", "respawn"]),
    (Tile::Goal, &["goal", "exit", "finish"]),
    (Tile::Spikes, &["hazard", "spike", "lava", "acid", "danger", "deadly", "death", "kill", "killzone"]),
    (Tile::Collectible, &["collectible", "collectable", "coin", "gem", "diamond", "star", "pickup"]),
    (Tile::OneWay, &["oneway", "jumpthrough", "jumpthru", "semisolid"]),
];
/// Words that count only in a name that says nothing else: `PlayerSpawn` is a start, but `EnemySpawn` is not.
pub(super) const STARTS: &[&str] = &["start", "spawn", "player", "hero"];
pub(super) const ENDS: &[&str] = &["end"];
pub(super) const COLLISION: &[&str] = &["collision", "collider", "solid"];
pub(super) const GROUND: &[&str] =
    &["ground", "terrain", "wall", "floor", "platform", "block", "bound", "dirt", "stone", "rock"];
/// Words that say nothing.
const FILLERS: &[&str] =
    &["main", "level", "map", "layer", "tile", "object", "entity", "point", "position", "pos", "marker"];
/// Words that mark a picture of a thing, which is not the thing.
pub(super) const SCENERY: &[&str] =
    &["background", "bg", "backdrop", "parallax", "sky", "decor", "deco", "decoration", "shadow"];

/// A name's words in lower case: `mainPlayer_2` is `main` and `player`.
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(name: &str) -> Self {
        let mut spaced = String::new();
        let mut was_lower = false;
        for character in name.chars() {
            if !character.is_alphabetic() || (was_lower && character.is_uppercase()) {
                spaced.push(' ');
            }
            if character.is_alphabetic() {
                spaced.extend(character.to_lowercase());
            }
            was_lower = character.is_lowercase();
        }
        Self(spaced.split_whitespace().map(str::to_owned).collect())
    }

    /// Whether it has one of `known`, which may be written as two words, as in `check_point`.
    pub(super) fn has(&self, known: &[&str]) -> bool {
        self.0.iter().any(|word| is_among(word, known))
            || self.0.windows(2).any(|pair| is_among(&pair.concat(), known))
    }

    /// Whether it has one of `known`, and nothing else that matters.
    pub(super) fn is_only(&self, known: &[&str]) -> bool {
        let mut telling = self.0.iter().filter(|word| !is_among(word, FILLERS)).peekable();
        telling.peek().is_some() && telling.all(|word| is_among(word, known) || is_compound(word, known))
    }

    pub(super) fn is_scenery(&self) -> bool {
        self.has(SCENERY)
    }
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.contains(&word) || word.strip_suffix('s').is_some_and(|singular| known.contains(&singular))
}

/// As `playerstart` and `spawnpoint` are.
fn is_compound(word: &str, known: &[&str]) -> bool {
    let mut rests = known.iter().filter_map(|first| word.strip_prefix(first));
    rests.any(|rest| is_among(rest, known) || is_among(rest, FILLERS))
}

/// The tile that `name` stands for.
pub(super) fn role(name: &str) -> Option<Tile> {
    let words = Words::of(name);
    if words.is_scenery() {
        return None;
    }
    let told = TELLING.iter().find(|(_, known)| words.has(known)).map(|(tile, _)| *tile);
    told.or(words.is_only(STARTS).then_some(Tile::Start)).or(words.is_only(ENDS).then_some(Tile::Goal))
}

/// What a layer's name says of all that is in it, or else the name of the nearest group that says anything.
pub(super) fn layer_role(path: &[String]) -> Option<Tile> {
    if is_scenery(path) { None } else { path.iter().rev().find_map(|name| role(name)) }
}

pub(super) fn is_scenery(path: &[String]) -> bool {
    path.iter().any(|name| Words::of(name).is_scenery())
}
