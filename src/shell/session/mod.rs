//! One visit to a level, played or watched: its timeline, and the props and scenery that follow it.

mod recording;
mod timeline;

use macroquad::math::{Rect, Vec2};

pub(crate) use self::recording::Recording;
pub(crate) use self::timeline::{Bookmark, Timeline};
use super::context::Context;
use super::input::{ControlContext, Device};
use super::ui::draw_deck;
use crate::level::Medal;
use crate::math::{Factor, Vector, angle_of};
use crate::run::clock::TickClock;
use crate::run::save::Score;
use crate::run::{Course, Replay};
use crate::sim::{Event, Events, Input, Props, PropsState, Stance};
use crate::theme::Theme;
use crate::view::{Canvas, Moment, Scenery, Setting};

/// What is shown to someone who is playing or studying, and not behind the title.
#[derive(Clone, Copy)]
pub(crate) struct PlayAids {
    /// The marker shows what a throw with this input would catch.
    pub(crate) aiming: Input,
}

pub(crate) struct Session {
    timeline: Timeline,
    clock: TickClock,
    /// The workbench's slow motion; zero while it has stopped time.
    time_scale: Factor,
    /// Whether a single step has been asked for.
    tick_owed: bool,
    props: Props,
    /// Props cannot be wound back. After a seek they wait for time to run again, and are then played afresh.
    props_are_stale: bool,
    /// The hash of the world that was last returned to, and its props, which take long to play afresh.
    bookmarked_props: Option<(u64, PropsState)>,
    pub(crate) scenery: Scenery,
}

impl std::ops::Deref for Session {
    type Target = Timeline;

    fn deref(&self) -> &Timeline {
        &self.timeline
    }
}

impl Session {
    pub(crate) fn new(course: Course) -> Self {
        Self::replaying(course, &Replay::default())
    }

    /// At the start, with `replay` ahead on the tape.
    pub(crate) fn replaying(course: Course, replay: &Replay) -> Self {
        Self::following(Timeline::new(course, replay.inputs().collect()))
    }

    pub(crate) fn following(timeline: Timeline) -> Self {
        let Course { stage, tuning, .. } = timeline.course();
        Self {
            props: Props::new(stage, tuning),
            scenery: Scenery::new(stage, Setting::of(timeline.course()), tuning, timeline.world()),
            props_are_stale: false,
            bookmarked_props: None,
            clock: TickClock::default(),
            time_scale: 1.0,
            tick_owed: false,
            timeline,
        }
    }

    pub(crate) fn ticks_due(&mut self, elapsed: f32, speed: Factor) -> u32 {
        self.clock.advance(elapsed.into(), speed * self.time_scale)
            + u32::from(std::mem::take(&mut self.tick_owed))
    }

    pub(crate) fn set_time_scale(&mut self, scale: Factor) {
        self.time_scale = scale;
        self.timeline.time_bent |= scale != 1.0;
    }

    /// Makes one more tick fall due, even with time stopped.
    pub(crate) fn owe_tick(&mut self) {
        self.tick_owed = true;
    }

    /// With time stopped, the picture is of the tick itself, where the overlays are drawn.
    fn blend(&self) -> f64 {
        if self.time_scale == 0.0 { 1.0 } else { self.clock.blend() }
    }

    /// Plays one tick of live input.
    pub(crate) fn step(&mut self, input: Input) {
        self.timeline.record(input);
        self.step_along();
    }

    /// Plays the next tick on the tape, and says whether there was one.
    pub(crate) fn step_along(&mut self) -> bool {
        if !self.timeline.advance() {
            return false;
        }
        let Course { stage, tuning, .. } = self.timeline.course();
        let world = self.timeline.world();
        self.scenery.observe(self.timeline.events(), world, stage);
        if self.props_are_stale || self.timeline.events().contains(&Event::Retried) {
            self.replay_props();
        } else {
            self.props.step(stage, tuning, world);
        }
        true
    }

    /// Moves to where `played` inputs of the tape have been played. The tape stays whole until a live step.
    pub(crate) fn seek(&mut self, played: usize) {
        if played == self.played() + 1 {
            self.step_along();
        } else if played != self.played() {
            self.timeline.seek(played);
            self.props_are_stale = true;
            self.scenery.cut();
        }
    }

    /// Goes back, or on, to a moment that was kept. Says whether the level is still the one that it was kept in.
    pub(crate) fn return_to(&mut self, bookmark: &Bookmark) -> bool {
        if !self.timeline.return_to(bookmark) {
            return false;
        }
        let hash = bookmark.world().hash();
        if let Some((_, state)) = self.bookmarked_props.as_ref().filter(|kept| kept.0 == hash) {
            self.props = Props::resuming(&self.course().stage, &self.course().tuning, state);
            self.props_are_stale = false;
        } else {
            self.replay_props();
            self.bookmarked_props = Some((hash, self.props.state()));
        }
        self.scenery.cut();
        true
    }

    /// Begins the attempt again, with `inputs` already played.
    pub(crate) fn start_with(&mut self, inputs: &Replay) {
        self.timeline = Timeline::new(self.course().clone(), inputs.inputs().collect());
        self.timeline.seek(self.timeline.tape().len());
        self.replay_props();
        self.scenery.cut();
    }

    /// Carries on under another level or tuning, with the player left where they are.
    pub(crate) fn swap(&mut self, course: Course) {
        let same_level = course.level.source() == self.course().level.source();
        self.timeline.swap(course);
        if !same_level {
            let Course { stage, tuning, .. } = self.timeline.course();
            self.scenery =
                Scenery::new(stage, Setting::of(self.timeline.course()), tuning, self.timeline.world());
            self.props = Props::new(stage, tuning);
            self.props_are_stale = false;
            self.bookmarked_props = None;
        }
    }

    /// Takes on another look, and changes nothing else.
    pub(crate) fn restyle(&mut self, theme: Theme) {
        self.timeline.set_theme(theme);
        self.scenery.restyle(&self.timeline.course().stage, Setting::of(self.timeline.course()));
    }

    fn replay_props(&mut self) {
        let Course { stage, tuning, .. } = self.timeline.course();
        let mut world = self.timeline.course().start();
        let mut events = Events::default();
        self.props = Props::new(stage, tuning);
        self.props_are_stale = false;
        for &input in self.timeline.attempt_inputs().iter().take_while(|_| !stage.props.is_empty()) {
            world.step(stage, tuning, input, &mut events);
            self.props.step(stage, tuning, &world);
        }
    }

    /// Lets the latest tick be heard.
    pub(crate) fn sound(&self, context: &mut Context) {
        if let Some(sound) = &mut context.sound {
            let Course { stage, tuning, .. } = self.course();
            sound.tick(self.world(), stage, tuning, self.events());
        }
    }

    pub(crate) fn score(&self) -> Score {
        let world = self.world();
        let medal = Medal::earned(world.tick, self.course().level.medals);
        Score { time: world.tick, collected: world.collected.count(), style: world.style.banked, medal }
    }

    /// Whether a tide is on its way.
    pub(crate) fn is_chased(&self) -> bool {
        let Course { stage, tuning, .. } = self.course();
        let now = self.world().now(stage, tuning);
        !self.world().finished && stage.tides.iter().any(|tide| tide.is_coming(&now))
    }

    /// The moment that is drawn, in ticks, for a ghost to keep to.
    pub(crate) fn shown_tick(&self) -> f64 {
        f64::from(self.world().tick.0) - 1.0 + self.blend()
    }

    /// What the controls need to know of the game.
    pub(crate) fn control_context(&self, context: &Context) -> ControlContext {
        let pointer = self.to_world(context.inputs.pointer() * context.screen.scale);
        let on_the_rope = self.world().stance() == Stance::Swinging;
        let is_gliding = self.world().stance() == Stance::Glide;
        ControlContext { on_the_rope, is_gliding, pointer_angle: angle_of(pointer - self.hero_middle()) }
    }

    /// What is held now, aimed as the next throw would be.
    pub(crate) fn aiming(&self, context: &Context) -> Input {
        let held = self.last_input();
        context
            .inputs
            .controls
            .aim(self.control_context(context))
            .map_or(held.without_aim(), |aim| held.with_aim(aim))
    }

    /// What no plate of words may hide, in the screen's units.
    pub(crate) fn essentials(&self, context: &Context) -> Vec<Rect> {
        let in_points = context
            .viewing(true, |options| self.scenery.essentials(&self.course().stage, self.world(), options));
        let unit = context.screen.scale;
        let in_units = |area: Rect| Rect::new(area.x / unit, area.y / unit, area.w / unit, area.h / unit);
        let mut areas: Vec<Rect> = in_points.into_iter().map(in_units).collect();
        if context.inputs.device == Device::Touch {
            areas.extend(context.touch_layout().areas());
        }
        areas
    }

    /// Where the rope is held.
    pub(crate) fn hero_middle(&self) -> Vector {
        self.world().position() + Vector::Y * self.course().tuning.half.y
    }

    /// The place in the level under a point of the window.
    pub(crate) fn to_world(&self, point: Vec2) -> Vector {
        self.scenery.viewport().to_world(point)
    }

    /// Moves the camera and the effects on by one frame, with the game's time running at `speed`.
    pub(crate) fn animate(&mut self, context: &Context, speed: Factor, aids: Option<PlayAids>) {
        let moment = moment(&self.timeline, &self.props, self.blend(), aids);
        let elapsed = context.elapsed * (speed * self.time_scale) as f32;
        let window = context.level_window(aids.is_some());
        self.scenery.set_density(context.density);
        context.viewing(aids.is_some(), |options| self.scenery.update(elapsed, window, &moment, options));
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, context: &Context, aids: Option<PlayAids>) {
        let moment = moment(&self.timeline, &self.props, self.blend(), aids);
        context.viewing(aids.is_some(), |options| self.scenery.draw(canvas, &moment, options));
        draw_deck(canvas, context.screen, context.level_window(aids.is_some()).y);
    }
}

fn moment<'a>(timeline: &'a Timeline, props: &'a Props, blend: f64, aids: Option<PlayAids>) -> Moment<'a> {
    let Course { stage, tuning, .. } = timeline.course();
    let after = timeline.world();
    Moment {
        stage,
        tuning,
        before: timeline.previous(),
        after,
        blend,
        props: Some(props),
        marker: aids.and_then(|aids| after.rope_target(stage, tuning, aids.aiming)),
    }
}
