//! How far the player has come: which worlds are finished, and which hard levels are open.

use crate::run::WorldKeys;
use crate::shell::context::Context;

/// What keeps a hard level shut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lock {
    pub(super) found: u32,
    pub(super) needed: u32,
}

/// None unless `id` is a hard level that is still shut.
pub(super) fn lock_on(id: &str, context: &Context) -> Option<Lock> {
    let world = context.library.manifest.world_of(id)?;
    let hard = world.hard.as_ref().filter(|hard| hard.level == id)?;
    let progress = context.saves.progress();
    let found = world.levels.iter().map(|level| progress.most_collected(level)).fold(0, u32::saturating_add);
    let is_open =
        found >= hard.stars || context.saves.settings.assists.open_levels || progress.has_cleared(id);
    (!is_open).then_some(Lock { found, needed: hard.stars })
}

/// The hard level of the world that `id` is in, while it is shut.
pub(super) fn shut_level_beside(id: &str, context: &Context) -> Option<String> {
    let hard = context.library.manifest.world_of(id)?.hard.as_ref()?;
    lock_on(&hard.level, context).map(|_| hard.level.clone())
}

/// The level whose clearing finishes a world. A bonus world has none.
pub(super) fn end_of(world: &WorldKeys) -> Option<&String> {
    world.levels.last().filter(|_| !world.bonus)
}

/// Whether clearing `id` now would finish its world for the first time.
pub(super) fn would_finish_a_world(id: &str, context: &Context) -> bool {
    let end = context.library.manifest.world_of(id).and_then(end_of);
    end.is_some_and(|end| end == id) && !context.saves.progress().has_cleared(id)
}

/// The campaign's level after `id`.
pub(super) fn level_after(id: &str, context: &Context) -> Option<String> {
    context.library.campaign().into_iter().skip_while(|level| level != id).nth(1)
}

/// Where the player has got to in the campaign; none once it is all cleared.
pub(super) fn first_uncleared(context: &Context) -> Option<String> {
    context.library.campaign().into_iter().find(|id| !context.saves.progress().has_cleared(id))
}
