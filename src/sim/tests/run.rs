//! A scripted player in a level that a test can show.

use std::fmt::Display;
use std::sync::{Arc, LazyLock};

use crate::config::{Layer, Layers, Tuning};
use crate::file::{Problems, Source};
use crate::level::Level;
use crate::math::{Seconds, Tiles, Vector, vector};
use crate::sim::{Button, Event, Events, Input, Rope, Stage, Stance, World};

pub(super) const NOTHING: Input = Input::NONE;
pub(super) const LEFT: Input = NOTHING.with(Button::Left);
pub(super) const RIGHT: Input = NOTHING.with(Button::Right);
pub(super) const JUMP: Input = NOTHING.with(Button::Jump);
pub(super) const LEAP: Input = RIGHT.with(Button::Jump);
pub(super) const GLIDE: Input = NOTHING.with(Button::Glide);
pub(super) const ROPE: Input = NOTHING.with(Button::Rope);

/// From the frozen tuning: half the player's box, top speed, world gravity and the jump's height.
pub(super) const HALF: Vector = vector(0.35, 0.475);
pub(super) const TOP: f64 = 11.0;
pub(super) const GRAVITY: f64 = 45.0;
pub(super) const HEIGHT: Tiles = 3.5;

const PATIENCE: u32 = 120 * 120;

/// Retuning the game's defaults must not move these tests.
static FROZEN: LazyLock<Layer> = LazyLock::new(|| {
    Layer::parse(Source::new("frozen.toml", include_str!("../../../tests/formats/v1/config.toml"))).unwrap()
});
static FROZEN_SINCE: LazyLock<Layer> = LazyLock::new(|| {
    Layer::parse(Source::new("since.toml", include_str!("../../../assets/first-defaults.toml"))).unwrap()
});

#[track_caller]
pub(super) fn assert_near(got: f64, wanted: f64, tolerance: f64) {
    assert!((got - wanted).abs() <= tolerance, "{got} is not within {tolerance} of {wanted}");
}

/// Within the half percent that a designer is promised.
#[track_caller]
pub(super) fn assert_as_typed(got: f64, wanted: f64) {
    assert_near(got, wanted, wanted.abs() * 0.005);
}

/// A `[[solid]]` box from one corner to the other.
pub(super) fn block([left, bottom]: [f64; 2], [right, top]: [f64; 2]) -> String {
    format!(
        "[[solid]]\npoints = [[{left}, {bottom}], [{right}, {bottom}], [{right}, {top}], [{left}, {top}]]\n"
    )
}

#[derive(Clone)]
pub(super) struct Run {
    pub(super) stage: Arc<Stage>,
    pub(super) tuning: Arc<Tuning>,
    layers: Layers,
    pub(super) world: World,
    /// The world at the last mark, and after each tick since.
    pub(super) history: Vec<World>,
    pub(super) events: Vec<Event>,
}

impl Run {
    pub(super) fn on(map: &str) -> Self {
        Self::with(map, "")
    }

    /// `tables` follow the map in the level's file.
    pub(super) fn with(map: &str, tables: &str) -> Self {
        let text = format!("map = '''\n{map}\n'''\n{tables}");
        let level =
            Level::parse(Source::new("test.toml", &text)).unwrap_or_else(|problems| panic!("{problems}"));
        let layers = Layers {
            found: Some(FROZEN.clone()),
            chosen: Some(FROZEN_SINCE.clone()),
            level: level.config_layer(),
            ..Layers::default()
        };
        let stage = Arc::new(Stage::new(&level));
        let tuning = Arc::new(layers.resolve().unwrap());
        let world = World::new(&stage, &tuning);
        Self { stage, tuning, layers, world, history: vec![world], events: Vec::new() }
    }

    /// A floor 400 tiles long with its top at y = 1, and the player at x = 100.5.
    pub(super) fn flat(tables: &str) -> Self {
        Self::with(&format!("{}P\n{}", ".".repeat(100), "#".repeat(400)), tables)
    }

    pub(super) fn set(self, key: &str, value: impl Display) -> Self {
        self.set_all([format!("{key}={value}")])
    }

    pub(super) fn set_all(self, sets: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.try_set_all(sets).unwrap_or_else(|problems| panic!("{problems}"))
    }

    pub(super) fn try_set_all(
        mut self,
        sets: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Problems> {
        self.layers.sets.extend(sets.into_iter().map(|set| Layer::set(set.as_ref()).unwrap()));
        self.tuning = Arc::new(self.layers.resolve()?);
        Ok(self)
    }

    /// From the level's start under the present tuning, if the player fits there.
    pub(super) fn restarted(mut self) -> Option<Self> {
        self.world = World::new(&self.stage, &self.tuning);
        self.world.has_room(&self.stage, &self.tuning).then(|| self.mark())
    }

    /// Puts the feet here, at rest.
    #[track_caller]
    pub(super) fn at(mut self, x: Tiles, y: Tiles) -> Self {
        self.world.place(vector(x, y), &self.stage, &self.tuning);
        assert_eq!(self.feet(), vector(x, y), "there is no room there");
        self.mark()
    }

    /// Puts the middle of the box here, at rest.
    #[track_caller]
    pub(super) fn centred(self, centre: Vector) -> Self {
        let below = self.tuning.half.y;
        self.at(centre.x, centre.y - below)
    }

    pub(super) fn moving(mut self, x: f64, y: f64) -> Self {
        self.world.player.velocity = vector(x, y);
        self.mark()
    }

    /// Moves the feet, and leaves the state as it is.
    pub(super) fn carried_to(mut self, feet: Vector) -> Self {
        self.world.player.feet = feet;
        self.mark()
    }

    /// Forgets what came before.
    pub(super) fn mark(mut self) -> Self {
        self.history = vec![self.world];
        self.events = Vec::new();
        self
    }

    pub(super) fn hold(mut self, input: Input, ticks: u32) -> Self {
        let mut events = Events::default();
        for _ in 0..ticks {
            self.world.step(&self.stage, &self.tuning, input, &mut events);
            self.history.push(self.world);
            self.events.extend(events.iter());
        }
        self
    }

    pub(super) fn wait(self, ticks: u32) -> Self {
        self.hold(NOTHING, ticks)
    }

    pub(super) fn press(self, input: Input) -> Self {
        self.hold(input, 1)
    }

    /// Holds `input` for one tick, and then until `done`.
    #[track_caller]
    pub(super) fn until(mut self, input: Input, done: impl Fn(&Self) -> bool) -> Self {
        for _ in 0..PATIENCE {
            self = self.press(input);
            if done(&self) {
                return self;
            }
        }
        panic!("that never came: {:?} at {} going {}", self.stance(), self.feet(), self.velocity());
    }

    #[track_caller]
    pub(super) fn until_airborne(self, input: Input) -> Self {
        self.until(input, |now| now.stance() != Stance::Ground)
    }

    #[track_caller]
    pub(super) fn until_landed(self, input: Input) -> Self {
        self.until(input, |now| now.stance() == Stance::Ground)
    }

    #[track_caller]
    pub(super) fn until_apex(self, input: Input) -> Self {
        self.until(input, |now| now.velocity().y <= 1e-9)
    }

    #[track_caller]
    pub(super) fn until_seen(self, input: Input, word: &str) -> Self {
        let before = self.count(word);
        self.until(input, |now| now.count(word) > before)
    }

    /// How often the event with this word in the trace came since the mark.
    pub(super) fn count(&self, word: &str) -> usize {
        self.events.iter().filter(|event| event.word() == word).count()
    }

    pub(super) fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    pub(super) fn feet(&self) -> Vector {
        self.world.position()
    }

    pub(super) fn centre(&self) -> Vector {
        self.world.player.centre(&self.tuning)
    }

    pub(super) fn velocity(&self) -> Vector {
        self.world.velocity()
    }

    pub(super) fn stance(&self) -> Stance {
        self.world.stance()
    }

    #[track_caller]
    pub(super) fn rope(&self) -> &Rope {
        self.world.rope().expect("the rope is not held")
    }

    pub(super) fn moved(&self) -> Vector {
        self.feet() - self.history[0].position()
    }

    pub(super) fn time(&self) -> Seconds {
        (self.history.len() - 1) as f64 / 120.0
    }

    pub(super) fn most(&self, value: impl Fn(&World) -> f64) -> f64 {
        self.history.iter().map(value).fold(f64::NEG_INFINITY, f64::max)
    }

    pub(super) fn least(&self, value: impl Fn(&World) -> f64) -> f64 {
        -self.most(|world| -value(world))
    }

    /// The highest that the feet came over where they were at the mark.
    pub(super) fn height(&self) -> Tiles {
        self.most(|world| world.position().y) - self.history[0].position().y
    }

    pub(super) fn was_always(&self, stance: Stance) -> bool {
        self.history.iter().all(|world| world.stance() == stance)
    }

    /// The longest move in one tick.
    pub(super) fn longest_step(&self) -> Tiles {
        self.history
            .windows(2)
            .map(|pair| pair[0].position().distance(pair[1].position()))
            .fold(0.0, f64::max)
    }
}
