//! The draft as the game draws it, standing still, and the camera that looks at it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use crate::config::{Layers, Tuning};
use crate::file::Problems;
use crate::level::{Level, Map, Mark, ObjectId};
use crate::math::{Bounds, Vector};
use crate::run::{Course, Library};
use crate::shell::context::Context;
use crate::sim::{Input, Props, Stage, Stance, World};
use crate::theme::{Theme, Themes};
use crate::view::{Canvas, Framing, Moment, Scenery, Setting, Viewport};
use crate::workbench::forecast;

/// The least and most tiles from the top of the window to its bottom.
const HEIGHTS: (f32, f32) = (6.0, 300.0);

/// The most tiles that are shown when a level is opened.
const FIRST_VIEW: Vector = Vector::new(64.0, 36.0);

pub(super) struct Preview {
    /// What it was made from.
    pub(super) text: String,
    pub(super) layers: Layers,
    pub(super) theme: Theme,
    /// Those that the level could name.
    pub(super) themes: Themes,
    /// A level can be edited and drawn while it cannot be played, as with its start inside a ramp.
    pub(super) course: Result<Course, Problems>,
    pub(super) signal_marks: Vec<Mark>,
    stage: Arc<Stage>,
    tuning: Arc<Tuning>,
    world: World,
    props: Props,
    scenery: Scenery,
    /// Of each object that throws, once it has been asked for.
    throws: RefCell<BTreeMap<ObjectId, Vec<Vector>>>,
}

impl Preview {
    pub(super) fn new(level: &Level, path: &Path, library: &Library) -> Result<Self, Problems> {
        let layers = &library.layers;
        let themes = library.themes.for_file(path);
        let id = path.file_stem().unwrap_or_default().to_string_lossy();
        let theme = themes.named_or_stand_in(&library.theme_name(&id, level));
        let setting = Setting { theme: theme.clone(), lateness: level.lateness as f32 };
        let course = Course::new("draft", level.clone(), layers)
            .map(|course| Course { theme: theme.clone(), ..course });
        let (stage, tuning) = match &course {
            Ok(course) => (course.stage.clone(), course.tuning.clone()),
            Err(_) => (Arc::new(Stage::new(level)), Arc::new(Layers::default().resolve()?)),
        };
        let world = World::new(&stage, &tuning);
        Ok(Self {
            text: level.source().text.clone(),
            layers: layers.clone(),
            props: Props::new(&stage, &tuning),
            scenery: Scenery::new(&stage, setting, &tuning, &world),
            signal_marks: level.signal_marks(),
            throws: RefCell::default(),
            theme,
            themes,
            course,
            stage,
            tuning,
            world,
        })
    }

    /// The flight of a player who steps onto this object at `feet`, and holds nothing.
    pub(super) fn throw(&self, id: ObjectId, feet: Vector) -> Vec<Vector> {
        let fly = || {
            let mut world = self.world;
            let mut falling = false;
            world.place(feet, &self.stage, &self.tuning);
            forecast::path(world, &self.stage, &self.tuning, |world| {
                // A pad that throws straight up would go on for ever.
                let over = falling && (world.stance() == Stance::Ground || world.velocity().y > 0.0);
                falling |= world.velocity().y < 0.0 && world.tick.0 > 2;
                (!over).then_some(Input::NONE)
            })
        };
        self.throws.borrow_mut().entry(id).or_insert_with(fly).clone()
    }

    pub(super) fn animate(&mut self, camera: Viewport, context: &Context) {
        let moment =
            Moment { props: Some(&self.props), ..Moment::still(&self.stage, &self.tuning, &self.world) };
        self.scenery.hold_camera(Some(camera.framing));
        self.scenery.dim_backdrop(0.35);
        self.scenery.set_density(context.density);
        context.viewing(false, |options| self.scenery.update(0.0, camera.screen, &moment, options));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let moment =
            Moment { props: Some(&self.props), ..Moment::still(&self.stage, &self.tuning, &self.world) };
        context.viewing(false, |options| self.scenery.draw(canvas, &moment, options));
    }
}

/// The whole of a small map, or the part of a large one that holds the start.
pub(super) fn round_the_start(map: &Map) -> Bounds {
    let whole = map.region().bounds().size();
    let size = whole.min(FIRST_VIEW);
    let min = (map.start.corner() - size / 2.0).clamp(Vector::ZERO, whole - size);
    Bounds { min, max: min + size }
}

/// The view that shows all of `bounds` within the part `free` of the window.
pub(super) fn fitted(bounds: Bounds, screen: Vec2, free: macroquad::math::Rect) -> Viewport {
    let inner = Framing::showing(bounds.grown(Vector::splat(1.5)), free.size().max(Vec2::ONE));
    let height = (inner.height * screen.y / free.h.max(1.0)).clamp(HEIGHTS.0, HEIGHTS.1);
    panned(Viewport { framing: Framing { height, ..inner }, screen }, free.center() - screen / 2.0)
}

/// With the level dragged `by` window points.
pub(super) fn panned(mut camera: Viewport, by: Vec2) -> Viewport {
    camera.framing.centre -= by * vec2(1.0, -1.0) / camera.scale();
    camera
}

/// Closer by `factor`, with what is under the window point `about` staying there.
pub(super) fn zoomed(mut camera: Viewport, factor: f32, about: Vec2) -> Viewport {
    let fixed = camera.to_world(about);
    camera.framing.height = (camera.framing.height / factor).clamp(HEIGHTS.0, HEIGHTS.1);
    panned(camera, about - camera.to_screen(fixed))
}
