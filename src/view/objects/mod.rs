//! The level's objects: finds those in view, and lets each draw itself through [`Art`].

mod drive;
mod emblem;
mod lines;
mod mount;
mod parts;
mod vehicles;
mod wheels;
mod wiring;

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2};

use self::mount::Mount;
pub(super) use self::ring::ring;
pub(super) use self::windlass::windlass;
use self::wiring::Wire;
use super::Options;
use super::moment::Moment;
use super::motion::to_view;
use super::palette::{Palette, Setting};
use super::sign::Bubble;
use super::{Canvas, Viewport};
use crate::level::with_objects;
use crate::math::{Bounds, Seconds, Vector};
use crate::sim::{Aspect, Event, Now, ObjectRef, Stage, World};
use crate::theme::Theme;

/// How far an object's art and glow may reach beyond what the simulation knows of it, in tiles.
const OVERHANG: f64 = 3.5;
/// An age at which every flourish is over.
const LONG_AGO: f32 = 60.0;
const REMEMBERED_EVENTS: usize = 128;
/// With more pieces than this in view, those that have a plainer form take it.
const CROWD: usize = 1_500;
/// No more platforms, moving rings or saws are drawn at once, of each kind.
const MOST_MOVERS: usize = 2_048;
/// The tracks in view may cost this much. One costs its points, and `TRACK_COST` more.
const TRACK_BUDGET: usize = 8_000;
const TRACK_COST: usize = 32;
const MOST_WIRES: usize = 64;
const MOST_MOUNTS: usize = 64;

/// What an object is drawn in.
#[derive(Clone, Copy)]
struct Scene<'a> {
    /// The object that is being drawn.
    name: ObjectRef,
    stage: &'a Stage,
    world: &'a World,
    now: Now<'a>,
    /// The clock of idle motion, which is not the level's.
    seconds: f32,
    palette: Palette,
    theme: &'a Theme,
    view: Bounds,
    is_crowded: bool,
    recent: &'a VecDeque<(Event, f32)>,
}

impl Scene<'_> {
    /// Seconds since the latest such event.
    fn since(&self, is_wanted: impl Fn(Event) -> bool) -> f32 {
        self.recent.iter().rfind(|&&(event, _)| is_wanted(event)).map_or(LONG_AGO, |&(_, age)| age)
    }

    /// Seconds since this object was used up.
    fn time_gone(&self) -> f32 {
        let state = self.now.machines.state(self.name, Aspect::Wear);
        state.map_or(LONG_AGO, |state| (self.now.seconds - state.since.seconds()).max(0.0) as f32)
    }

    /// From 0 when this object was used up to 1 when it is due back.
    fn share_returned(&self, return_time: Seconds) -> f32 {
        (self.time_gone() / return_time as f32).min(1.0)
    }
}

/// How a kind of object looks. The canvas is in tiles, with y up.
trait Art {
    /// Kinds are drawn from the least to the greatest. No two have the same.
    fn depth(&self) -> u8;

    fn draw_behind_terrain(&self, _canvas: &mut Canvas, _scene: &Scene) {}

    /// Over the terrain and under every object, whenever its part behind the terrain is drawn.
    fn draw_on_terrain(&self, _canvas: &mut Canvas, _scene: &Scene) {}

    fn draw(&self, _canvas: &mut Canvas, _scene: &Scene) {}

    /// Over the player and the depths.
    fn draw_in_front(&self, _canvas: &mut Canvas, _scene: &Scene) {}

    /// Where a mover is, which may be out of view while its track is not.
    fn body(&self, _now: &Now) -> Option<Bounds> {
        None
    }

    /// Where its signal's wire meets it.
    fn terminal(&self) -> Option<Vector> {
        None
    }

    /// The points of it that something must hold up.
    fn fixings(&self, _theme: &Theme) -> Vec<Vector> {
        Vec::new()
    }

    /// How much it adds to a crowd.
    fn pieces(&self, _view: Bounds) -> usize {
        1
    }

    /// No more of this kind are drawn at once.
    fn most_in_view(&self) -> usize {
        usize::MAX
    }
}

macro_rules! declare_art {
    (
        tables { $($(#[$_doc:meta])* $table:ident($file:ident, $list:ident), $_most:literal $(as $_role:ident)?;)* }
        terrain $_terrain:tt
        tiles { $($tile:ident($tile_file:ident, $tile_list:ident);)* }
    ) => {
        declare_art!($($table $file $list)* $($tile $tile_file $tile_list)*);
    };
    ($($kind:ident $file:ident $list:ident)*) => {
        $(mod $file;)*

        fn art(object: ObjectRef, stage: &Stage) -> &dyn Art {
            match object { $(ObjectRef::$kind(index) => &stage.$list[index as usize],)* }
        }
    };
}
with_objects!(declare_art);

pub(super) struct Objects {
    theme: Theme,
    palette: Palette,
    view: Bounds,
    /// In the order they are drawn.
    seen: Vec<ObjectRef>,
    /// Those whose part behind the terrain is in view, in the same order.
    seen_behind: Vec<ObjectRef>,
    is_crowded: bool,
    /// Each pendulum with the box of its arm, which its range leaves out.
    arms: Vec<(ObjectRef, Bounds)>,
    wires: Vec<Wire>,
    fixings: Vec<Vector>,
    /// Each with its age, latest last.
    recent: VecDeque<(Event, f32)>,
}

impl Objects {
    pub(super) fn new(setting: &Setting, stage: &Stage) -> Self {
        let arms = stage.all().filter_map(|(name, object)| {
            let centre = object.motion().filter(|motion| !motion.is_closed())?.centre?;
            Some((name, object.range().including(centre)))
        });
        let mut fixings: Vec<_> =
            stage.all().flat_map(|(name, _)| art(name, stage).fixings(&setting.theme)).collect();
        fixings.dedup();
        Self {
            fixings,
            theme: setting.theme.clone(),
            palette: setting.palette(),
            view: Bounds::around(Vector::ZERO, Vector::ZERO),
            seen: Vec::new(),
            seen_behind: Vec::new(),
            is_crowded: false,
            arms: arms.collect(),
            wires: Wire::all_in(stage),
            recent: VecDeque::new(),
        }
    }

    pub(super) fn react(&mut self, event: Event) {
        if self.recent.len() == REMEMBERED_EVENTS {
            self.recent.pop_front();
        }
        self.recent.push_back((event, 0.0));
    }

    pub(super) fn update(&mut self, dt: f32, moment: &Moment, view: Bounds) {
        let stage = moment.stage;
        let view = view.grown(Vector::splat(OVERHANG));
        self.recent.iter_mut().for_each(|(_, age)| *age += dt);
        self.view = view;
        self.seen.clear();
        stage.objects_meeting(view, &mut |object| self.seen.push(object));
        let arms = self.arms.iter().filter(|&&(name, arm)| arm.meets(view) && stage.find(name).is_some());
        self.seen.extend(arms.map(|&(name, _)| name));
        self.seen.sort_unstable_by_key(|&object| (art(object, stage).depth(), object));
        self.seen.dedup();
        keep_of_each_kind(&mut self.seen, stage, |art| Some(art.most_in_view()));

        let mut spent = 0;
        self.seen_behind.clone_from(&self.seen);
        self.seen_behind.retain(|&object| {
            let Some(motion) = stage.object(object).motion() else { return true };
            let has_a_track = motion.track.len() > 1;
            spent += if has_a_track { motion.track.len() + TRACK_COST } else { 0 };
            has_a_track && spent <= TRACK_BUDGET
        });

        let now = moment.now();
        self.seen.retain(|&object| art(object, stage).body(&now).is_none_or(|body| body.meets(view)));
        keep_of_each_kind(&mut self.seen, stage, |art| art.body(&now).map(|_| MOST_MOVERS));
        self.is_crowded =
            self.seen.iter().map(|&object| art(object, stage).pieces(view)).sum::<usize>() > CROWD;
    }

    fn scene<'a>(&'a self, name: ObjectRef, moment: &Moment<'a>, seconds: f32) -> Scene<'a> {
        let Moment { stage, after: world, .. } = *moment;
        let Self { palette, ref theme, view, is_crowded, ref recent, .. } = *self;
        Scene { name, stage, world, now: moment.now(), seconds, palette, theme, view, is_crowded, recent }
    }

    pub(super) fn draw_behind_terrain(&self, canvas: &mut Canvas, moment: &Moment, seconds: f32) {
        let within_reach = self.view.grown(Vector::Y * mount::REACH);
        for &point in self.fixings.iter().filter(|&&point| within_reach.holds(point)).take(MOST_MOUNTS) {
            if let Some(mount) = Mount::of(point, moment.stage) {
                mount.draw(canvas, to_view(point), self.palette);
            }
        }
        for &name in &self.seen_behind {
            art(name, moment.stage).draw_behind_terrain(canvas, &self.scene(name, moment, seconds));
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, moment: &Moment, seconds: f32) {
        for &name in &self.seen_behind {
            art(name, moment.stage).draw_on_terrain(canvas, &self.scene(name, moment, seconds));
        }
        for wire in self.wires.iter().filter(|wire| wire.bounds().meets(self.view)).take(MOST_WIRES) {
            wire.draw(canvas, &self.scene(wire.source, moment, seconds));
        }
        for &name in &self.seen {
            art(name, moment.stage).draw(canvas, &self.scene(name, moment, seconds));
        }
        if let Some(props) = moment.props {
            prop::draw_all(canvas, props, self.view, self.palette.timber);
        }
    }

    pub(super) fn draw_in_front(&self, canvas: &mut Canvas, moment: &Moment, seconds: f32) {
        for &name in &self.seen {
            art(name, moment.stage).draw_in_front(canvas, &self.scene(name, moment, seconds));
        }
    }

    /// The words of the sign nearest the player, in the screen's own points.
    pub(super) fn sign_bubble(
        &self,
        stage: &Stage,
        viewport: Viewport,
        player: Vec2,
        options: &Options,
    ) -> Option<Bubble> {
        let signs = self.seen.iter().filter(|object| matches!(object, ObjectRef::Sign(_)));
        sign::bubble(signs.map(|sign| &stage.signs[sign.index()]), viewport, player, options)
    }
}

/// Drops, from a sorted list, those beyond the `most` of their kind. One with no limit stays, and is not counted.
fn keep_of_each_kind(objects: &mut Vec<ObjectRef>, stage: &Stage, most: impl Fn(&dyn Art) -> Option<usize>) {
    let mut depth = None;
    let mut count = 0;
    objects.retain(|&object| {
        let art = art(object, stage);
        let Some(most) = most(art) else { return true };
        count = if depth.replace(art.depth()) == Some(art.depth()) { count + 1 } else { 1 };
        count <= most
    });
}

fn rect(bounds: Bounds) -> Rect {
    let (corner, Vec2 { x: w, y: h }) = (to_view(bounds.min), to_view(bounds.size()));
    Rect::new(corner.x, corner.y, w, h)
}
