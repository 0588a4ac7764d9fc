//! The draft as the game draws it, standing still, and what else follows from it.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::reach::{Arcs, TakeOff, with_a_ring};
use super::schematic::runs;
use crate::config::{Layers, Tuning};
use crate::file::Problems;
use crate::level::{Level, Map, Mark, ObjectId, Tile};
use crate::math::{Bounds, Vector};
use crate::run::{Course, Library};
use crate::shell::context::Context;
use crate::sim::{Input, Props, Stage, Stance, World};
use crate::theme::{Theme, Themes};
use crate::tools::check::level_warnings;
use crate::view::{Canvas, Moment, Scenery, Setting, Viewport, fonts_in_use};
use crate::workbench::forecast;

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
    pub(super) stage: Arc<Stage>,
    tuning: Arc<Tuning>,
    world: World,
    props: Props,
    scenery: Scenery,
    /// Of each object that throws, once it has been asked for.
    throws: RefCell<BTreeMap<ObjectId, Vec<Vector>>>,
    /// The last that were asked for.
    arcs: RefCell<Option<PlayedArcs>>,
    overview: OnceCell<Vec<(Bounds, Tile)>>,
    warnings: OnceCell<Problems>,
}

struct PlayedArcs {
    from: TakeOff,
    new_hold: Option<Vector>,
    arcs: Rc<Arcs>,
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
            arcs: RefCell::default(),
            overview: OnceCell::new(),
            warnings: OnceCell::new(),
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

    /// `new_hold` is where a ring or a windlass is about to be placed.
    pub(super) fn arcs(&self, from: TakeOff, new_hold: Option<Vector>) -> Rc<Arcs> {
        let mut last = self.arcs.borrow_mut();
        last.take_if(|last| last.from != from || last.new_hold != new_hold);
        let play = |course: &Course| {
            from.arcs(new_hold.and_then(|hold| with_a_ring(course, hold)).as_ref().unwrap_or(course))
        };
        let played = || PlayedArcs {
            from,
            new_hold,
            arcs: Rc::new(self.course.as_ref().map(play).unwrap_or_default()),
        };
        last.get_or_insert_with(played).arcs.clone()
    }

    /// The runs of the whole map, in blocks of `stride` tiles a side. That follows from the map's size.
    pub(super) fn overview(&self, stride: impl FnOnce(&Map) -> i32) -> &[(Bounds, Tile)] {
        let map = &self.stage.map;
        self.overview.get_or_init(|| runs(map, map.region(), stride(map)))
    }

    /// Those that `check` would give.
    pub(super) fn warnings(&self) -> &Problems {
        let warnings = |course| level_warnings(course, fonts_in_use());
        self.warnings.get_or_init(|| self.course.as_ref().map(warnings).unwrap_or_default())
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

/// `course` begun at the place in it that is nearest to `from`, or else at its start.
pub(super) fn starting(course: &Course, from: Option<Vector>) -> Course {
    let Some(point) = from else { return course.clone() };
    let mut feet = point.clamp(Vector::ZERO, course.stage.size);
    // In a low corridor only the floor has room, and a search for room from higher up would end on the roof.
    if course.stage.is_solid_at(feet + Vector::Y * course.tuning.player.height) {
        feet.y = feet.y.floor();
    }
    course.starting_at(feet)
}
