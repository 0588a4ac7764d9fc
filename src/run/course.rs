//! A level with its tuning, ready to play.

use std::path::PathBuf;
use std::sync::Arc;

use super::Replay;
use super::link::{Link, SentRun};
use crate::config::{Layers, Tuning};
use crate::file::Problems;
use crate::level::Level;
use crate::math::Vector;
use crate::sim::{Events, Input, Stage, World};
use crate::theme::Theme;

#[derive(Clone, Debug)]
pub(crate) struct Course {
    /// The file's name without `.toml`.
    pub(crate) id: String,
    pub(crate) level: Arc<Level>,
    pub(crate) stage: Arc<Stage>,
    pub(crate) tuning: Arc<Tuning>,
    /// A built-in one, until the [`Library`](super::Library) has given it the game's.
    pub(crate) theme: Theme,
    /// What the tuning was resolved from, the level's own `[config]` included.
    pub(crate) layers: Layers,
    /// Whether it plays differently from the level under the game's true tuning.
    pub(crate) retuned: bool,
    /// Its file, unless it is built in.
    pub(crate) path: Option<PathBuf>,
    /// A stored route that finishes it under the built-in config.
    pub(crate) route: Option<Replay>,
    /// Where the player's feet start, in place of `P`.
    pub(crate) from: Option<Vector>,
    /// The link that it came in. The designer's configs and the tuning panel do not reach such a level.
    pub(crate) link: Option<Arc<Link>>,
}

impl Course {
    pub(crate) fn new(id: &str, level: Level, layers: &Layers) -> Result<Self, Problems> {
        let layers = Layers { level: level.config_layer(), ..layers.clone() };
        let tuning = Arc::new(layers.resolve()?);
        if !Stage::would_fit(&level) {
            let message =
                format!("`map` is over the limit of {} straight faces and spikes", Stage::MOST_PARTS);
            return Err(level
                .error_at(level.map.start, &message, "join scattered tiles into blocks, or split the level")
                .into());
        }
        let id = id.to_owned();
        let stage = Arc::new(Stage::new(&level));
        let theme = level.theme.as_ref().map_or_else(Theme::default, Theme::built_in);
        Self {
            id,
            level: Arc::new(level),
            stage,
            tuning,
            theme,
            layers,
            retuned: false,
            path: None,
            route: None,
            from: None,
            link: None,
        }
        .checked()
    }

    /// The same level under other layers. Its own `[config]` keeps its place among them.
    pub(crate) fn under(&self, layers: &Layers) -> Result<Self, Problems> {
        let layers = Layers { level: self.level.config_layer(), ..layers.clone() };
        Self { tuning: Arc::new(layers.resolve()?), layers, ..self.clone() }.checked()
    }

    /// The same level under the config that `replay` carries, if it carries one, and from where that starts.
    pub(crate) fn for_replay(&self, replay: &Replay) -> Result<Self, Problems> {
        let course = self.under(&Layers { replay: replay.config_layer(), ..self.layers.clone() })?;
        Ok(Self { from: replay.origin(), ..course })
    }

    /// The same level, begun at the free place that is nearest to `feet`.
    pub(crate) fn starting_at(&self, feet: Vector) -> Self {
        Self { from: Some(feet), ..self.clone() }
    }

    fn checked(self) -> Result<Self, Problems> {
        if !World::new(&self.stage, &self.tuning).has_room(&self.stage, &self.tuning) {
            let width = self.tuning.player.width;
            let height = self.tuning.player.height;
            let remedy = format!(
                "move `P` to where there is room for a box of `player.width` ({width}) by `player.height` ({height})"
            );
            return Err(self
                .level
                .error_at(self.level.map.start, "the start `P` is inside a solid", &remedy)
                .into());
        }
        let as_shipped = self.layers.true_ones().resolve();
        Ok(Self {
            retuned: as_shipped.map_or(true, |tuning| tuning.identity() != self.tuning.identity()),
            ..self
        })
    }

    pub(crate) fn start(&self) -> World {
        let mut world = World::new(&self.stage, &self.tuning);
        if let Some(feet) = self.from {
            world.place(feet, &self.stage, &self.tuning);
        }
        world
    }

    /// A replay of `inputs` that carries this tuning, and warns if the level changes.
    pub(crate) fn recording(&self, inputs: impl IntoIterator<Item = Input>) -> Replay {
        Replay::recorded(&self.level, &self.tuning, inputs).starting_at(self.from)
    }

    /// The run in the link that it came in.
    pub(crate) fn sent_run(&self) -> Option<&SentRun> {
        self.link.as_ref()?.run.as_ref()
    }

    /// Plays `replay` until it ends or finishes the level, and shows `watch` each tick.
    pub(crate) fn play(&self, replay: &Replay, watch: impl FnMut(&World, &Events)) -> World {
        self.play_inputs(replay.inputs(), watch)
    }

    pub(crate) fn play_inputs(
        &self,
        inputs: impl Iterator<Item = Input>,
        mut watch: impl FnMut(&World, &Events),
    ) -> World {
        let mut world = self.start();
        let mut events = Events::default();
        for input in inputs {
            world.step(&self.stage, &self.tuning, input, &mut events);
            watch(&world, &events);
            if world.finished {
                break;
            }
        }
        world
    }

    /// The level in `text` under the built-in config and some `KEY=VALUE`s.
    #[cfg(test)]
    pub(crate) fn for_tests(text: &str, sets: &[&str]) -> Self {
        let level = Level::parse(crate::file::Source::new("test.toml", text))
            .unwrap_or_else(|problems| panic!("{problems}"));
        let sets = sets.iter().map(|set| crate::config::Layer::set(set).unwrap()).collect();
        Self::new("test", level, &Layers { sets, ..Layers::default() })
            .unwrap_or_else(|problems| panic!("{problems}"))
    }
}
