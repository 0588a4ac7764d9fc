//! The level's objects: finds those in view, and lets each draw itself through [`Art`].

mod parts;

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2};

pub(super) use self::ring::ring;
pub(super) use self::windlass::windlass;
use super::moment::Moment;
use super::motion::to_view;
use super::palette::{Palette, Setting};
use super::sign::{Bubble, ControlNames};
use super::{Canvas, Viewport};
use crate::level::with_objects;
use crate::math::{Bounds, Vector};
use crate::sim::{Event, Now, ObjectRef, Stage, World};
use crate::theme::PlatformStyle;

/// How far an object's art and glow may reach beyond what the simulation knows of it, in tiles.
const OVERHANG: f64 = 3.5;
/// An age at which every flourish is over.
const LONG_AGO: f32 = 60.0;
const REMEMBERED_EVENTS: usize = 128;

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
    platform_style: PlatformStyle,
    view: Bounds,
    recent: &'a VecDeque<(Event, f32)>,
}

impl Scene<'_> {
    /// Seconds since the latest such event.
    fn since(&self, is_wanted: impl Fn(Event) -> bool) -> f32 {
        self.recent.iter().rfind(|&&(event, _)| is_wanted(event)).map_or(LONG_AGO, |&(_, age)| age)
    }
}

/// How a kind of object looks. The canvas is in tiles, with y up.
trait Art {
    /// Kinds are drawn from the least to the greatest. No two have the same.
    fn depth(&self) -> u8;

    fn draw_behind_terrain(&self, _canvas: &mut Canvas, _scene: &Scene) {}

    fn draw(&self, _canvas: &mut Canvas, _scene: &Scene) {}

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
    platform_style: PlatformStyle,
    palette: Palette,
    view: Bounds,
    /// In the order they are drawn.
    seen: Vec<ObjectRef>,
    /// Each with its age, latest last.
    recent: VecDeque<(Event, f32)>,
}

impl Objects {
    pub(super) fn new(setting: Setting) -> Self {
        Self {
            platform_style: setting.platform_style(),
            palette: setting.palette(),
            view: Bounds::around(Vector::ZERO, Vector::ZERO),
            seen: Vec::new(),
            recent: VecDeque::new(),
        }
    }

    pub(super) fn react(&mut self, event: Event) {
        if self.recent.len() == REMEMBERED_EVENTS {
            self.recent.pop_front();
        }
        self.recent.push_back((event, 0.0));
    }

    pub(super) fn update(&mut self, dt: f32, stage: &Stage, view: Bounds) {
        self.recent.iter_mut().for_each(|(_, age)| *age += dt);
        self.view = view.grown(Vector::splat(OVERHANG));
        self.seen.clear();
        stage.objects_meeting(self.view, |object| self.seen.push(object));
        self.seen.sort_unstable_by_key(|&object| (art(object, stage).depth(), object));
        let mut depth = None;
        let mut count = 0;
        self.seen.retain(|&object| {
            let art = art(object, stage);
            count = if depth.replace(art.depth()) == Some(art.depth()) { count + 1 } else { 1 };
            count <= art.most_in_view()
        });
    }

    fn scenes<'a>(&'a self, moment: &Moment<'a>, seconds: f32) -> impl Iterator<Item = Scene<'a>> {
        let Moment { stage, after: world, .. } = *moment;
        let now = moment.now();
        let Self { palette, platform_style, view, ref recent, .. } = *self;
        self.seen.iter().map(move |&name| Scene {
            name,
            stage,
            world,
            now,
            seconds,
            palette,
            platform_style,
            view,
            recent,
        })
    }

    pub(super) fn draw_behind_terrain(&self, canvas: &mut Canvas, moment: &Moment, seconds: f32) {
        for scene in self.scenes(moment, seconds) {
            art(scene.name, scene.stage).draw_behind_terrain(canvas, &scene);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, moment: &Moment, seconds: f32) {
        for scene in self.scenes(moment, seconds) {
            art(scene.name, scene.stage).draw(canvas, &scene);
        }
        if let Some(props) = moment.props {
            prop::draw_all(canvas, props, self.view);
        }
    }

    /// The words of the sign nearest the player, in the screen's own points.
    pub(super) fn sign_bubble(
        &self,
        stage: &Stage,
        viewport: Viewport,
        player: Vec2,
        names: ControlNames,
    ) -> Option<Bubble> {
        let signs = self.seen.iter().filter(|object| matches!(object, ObjectRef::Sign(_)));
        sign::bubble(signs.map(|sign| &stage.signs[sign.index()]), viewport, player, names)
    }
}

fn rect(bounds: Bounds) -> Rect {
    let (corner, Vec2 { x: w, y: h }) = (to_view(bounds.min), to_view(bounds.size()));
    Rect::new(corner.x, corner.y, w, h)
}
