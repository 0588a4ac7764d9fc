//! Which levels a game has, and in what order.

use super::Library;
use crate::math::sort_by;
use crate::run::manifest::{Manifest, WorldKeys};

const OTHERS: &str = "More levels";
const RECEIVED: &str = "From links";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) id: String,
    pub(crate) campaign: bool,
}

/// The built-in manifest, for a program that has the levels `ids` built in.
///
/// If they are not the ones that it lists, they keep their order, and a name that starts `2-` is in the world
/// whose built-in levels start so.
pub(super) fn manifest_for(ids: &[&str]) -> Manifest {
    let mut manifest = Manifest::built_in().clone();
    if lists_exactly(&manifest, ids) {
        return manifest;
    }
    let named = std::mem::take(&mut manifest.keys.world);
    for id in ids {
        let bonus = !id.starts_with(|first: char| first.is_ascii_digit());
        let has_its_number =
            |world: &&WorldKeys| world.levels.iter().any(|other| number(other) == number(id));
        let world = number(id).and_then(|_| named.iter().find(has_its_number));
        let name = world.and_then(|world| world.name.as_deref()).unwrap_or(OTHERS);
        append(&mut manifest.keys.world, name, bonus, id);
    }
    manifest
}

fn number(id: &str) -> Option<usize> {
    id.split('-').next().filter(|number| !number.starts_with('+'))?.parse().ok()
}

fn lists_exactly(manifest: &Manifest, ids: &[&str]) -> bool {
    manifest.levels().count() == ids.len() && manifest.levels().all(|id| ids.contains(&id))
}

/// Adds a level to the last world if that is the one described, and else to a new one.
fn append(worlds: &mut Vec<WorldKeys>, name: &str, bonus: bool, id: &str) {
    match worlds.last_mut().filter(|last| last.name.as_deref() == Some(name) && last.bonus == bonus) {
        Some(last) => last.levels.push(id.to_owned()),
        None => worlds.push(WorldKeys {
            name: Some(name.to_owned()),
            theme: None,
            bonus,
            levels: vec![id.to_owned()],
            hard: None,
        }),
    }
}

impl Library {
    /// What a player is offered: the manifest's worlds, a level beside the page, and those from links. The built-in game also takes in
    /// the designer's other files.
    pub(crate) fn worlds(&self) -> Vec<WorldKeys> {
        let is_offered = |id: &&String| {
            self.linked_id() == Some(id) || (self.manifest.is_built_in_game() && self.find(id).is_none())
        };
        let mut worlds = self.manifest.world.clone();
        for id in self.unlisted().iter().filter(is_offered) {
            append(&mut worlds, OTHERS, true, id);
        }
        for id in self.received_levels() {
            append(&mut worlds, RECEIVED, true, id);
        }
        worlds
    }

    /// Each once, the latest first.
    pub(crate) fn received_levels(&self) -> Vec<&str> {
        let mut ids = Vec::new();
        for kept in self.received.iter().rev() {
            if !ids.contains(&kept.level.as_str()) {
                ids.push(kept.level.as_str());
            }
        }
        ids
    }

    /// The levels that lead to the ending, in order.
    pub(crate) fn campaign(&self) -> Vec<String> {
        self.manifest
            .world
            .iter()
            .filter(|world| !world.bonus)
            .flat_map(|world| world.levels.clone())
            .collect()
    }

    /// What a designer can open: the manifest's levels in their order, then the other files and the linked one.
    pub(crate) fn levels(&self) -> Vec<Listing> {
        let listed = self.manifest.world.iter().flat_map(|world| {
            world.all_levels().map(|id| Listing { id: id.clone(), campaign: !world.bonus })
        });
        listed.chain(self.unlisted().into_iter().map(|id| Listing { id, campaign: false })).collect()
    }

    /// The files in `levels/` and the linked level, if the manifest does not list them, by name.
    pub(crate) fn unlisted(&self) -> Vec<String> {
        let folder = self.folder.iter().filter_map(|folder| folder.join("levels").read_dir().ok());
        let files = folder.flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_file());
        let mut unlisted: Vec<String> = files
            .filter_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(".toml")?.to_owned()))
            .filter(|id| !id.starts_with('.'))
            .chain(self.linked_id().map(str::to_owned))
            .filter(|id| self.manifest.world_of(id).is_none())
            .collect();
        sort_by(&mut unlisted, Ord::cmp);
        unlisted
    }

    /// Whether the levels in this program are the ones that the built-in manifest lists.
    pub(crate) fn has_the_built_in_campaign(&self) -> bool {
        lists_exactly(Manifest::built_in(), &Vec::from_iter(self.built_in.iter().map(|level| level.id)))
    }
}
