//! Everything seen of one level, and the order it is drawn in.

use macroquad::math::{Rect, Vec2, vec2};

use super::aim_marker::AimMarker;
use super::camera::{Camera, CameraSettings};
use super::feedback::Feedback;
use super::ghosts::{Ghost, Ghosts};
use super::hero::{Hero, PlayerSnapshot};
use super::moment::{self, Moment};
use super::motion::{smoothstep, to_sim, to_view};
use super::objects::Objects;
use super::palette::{INK, Setting};
use super::rope::Rope;
use super::score::Score;
use super::terrain::{PaintPass, Terrain, draw_depths, draw_side_walls, openings};
use super::trail::Trail;
use super::{Backdrop, Canvas, Framing, Options, Tint, Viewport, contrast};
use crate::config::Tuning;
use crate::math::Bounds;
use crate::sim::{Event, Stage, World};

/// How long the dark takes to lift after a death or a retry.
const VEIL_SECONDS: f32 = 0.25;

pub(crate) struct Scenery {
    setting: Setting,
    backdrop: Backdrop,
    terrain: Terrain,
    objects: Objects,
    hero: Hero,
    ghosts: Ghosts,
    rope: Rope,
    marker: AimMarker,
    trail: Trail,
    feedback: Feedback,
    score: Score,
    /// None until the next frame places it.
    camera: Option<(Camera, CameraSettings)>,
    held: Option<Framing>,
    shift: f32,
    /// The part of the screen that no panel covers, in shares of it.
    free: Option<Rect>,
    /// How much of the backdrop is hidden.
    dimming: f32,
    viewport: Viewport,
    /// Device pixels to a point.
    density: f32,
    seconds: f32,
    since_respawn: f32,
}

impl Scenery {
    /// Costs the same for any size of level: the terrain is painted as it comes into view.
    pub(crate) fn new(stage: &Stage, setting: Setting, tuning: &Tuning, world: &World) -> Self {
        let figure = Moment::still(stage, tuning, world).figure();
        let framing = Framing { centre: figure.feet, height: tuning.camera.view_height as f32 };
        Self {
            backdrop: Backdrop::new(setting.clone()),
            terrain: Terrain::new(setting.clone()),
            objects: Objects::new(&setting, stage),
            hero: Hero::new(figure, setting.theme.hero),
            ghosts: Ghosts::default(),
            rope: Rope::default(),
            marker: AimMarker::default(),
            trail: Trail::default(),
            feedback: Feedback::new(setting.palette()),
            score: Score::default(),
            camera: None,
            held: None,
            shift: 0.0,
            free: None,
            dimming: 0.0,
            viewport: Viewport { framing, screen: vec2(16.0, 9.0) },
            density: 1.0,
            seconds: 0.0,
            since_respawn: VEIL_SECONDS,
            setting,
        }
    }

    /// Takes on another look. The camera and the hero carry on as they were.
    pub(crate) fn restyle(&mut self, stage: &Stage, setting: Setting) {
        self.backdrop = Backdrop::new(setting.clone());
        self.terrain = Terrain::new(setting.clone());
        self.objects = Objects::new(&setting, stage);
        self.feedback = Feedback::new(setting.palette());
        self.hero.dress(setting.theme.hero);
        self.ghosts = Ghosts::default();
        self.setting = setting;
    }

    /// Call after every tick.
    pub(crate) fn observe(&mut self, events: &[Event], world: &World, stage: &Stage) {
        let figure = PlayerSnapshot {
            feet: to_view(world.position()),
            velocity: to_view(world.velocity()),
            ..self.hero.figure
        };
        for &event in events {
            self.hero.react(event);
            self.rope.react(event);
            self.objects.react(event);
            self.score.react(event, moment::chain(world), figure.middle());
            self.feedback.react(
                event,
                &figure,
                moment::place_of(event, world, stage).unwrap_or(figure.middle()),
            );
            if matches!(event, Event::Respawned | Event::Retried) {
                self.since_respawn = 0.0;
                self.cut();
            }
        }
        self.feedback.scuff(&figure, world.tick);
        self.trail.record(figure.middle(), figure.velocity.length());
        if let Some((camera, settings)) = &mut self.camera {
            camera.tick(&moment::camera_target(world, stage, settings.gravity), settings);
        }
    }

    /// Call after a jump in time or place: the next frame starts afresh instead of easing there.
    pub(crate) fn cut(&mut self) {
        self.camera = None;
    }

    /// Looks where it is told, or with none follows the player again.
    pub(crate) fn hold_camera(&mut self, framing: Option<Framing>) {
        self.held = framing;
    }

    /// Keeps the player right of the middle by this share of the screen's width, to leave room for a menu.
    pub(crate) fn shift_camera(&mut self, share: f32) {
        self.shift = share;
    }

    /// Frames the player in this part of the screen, given in shares of it, or with none in the whole.
    pub(crate) fn compose_within(&mut self, free: Option<Rect>) {
        self.free = free.filter(|free| free.size().min_element() > 0.1);
    }

    /// Darkens the backdrop by this share, so that what is solid stands out.
    pub(crate) fn dim_backdrop(&mut self, share: f32) {
        self.dimming = share;
    }

    /// Tells how many device pixels make a point, so that curves stay smooth on a dense screen.
    pub(crate) fn set_density(&mut self, density: f32) {
        self.density = density;
    }

    /// The view as of the last [`update`](Self::update).
    pub(crate) fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Call once a frame, before drawing. `dt` is in the game's seconds, so zero while it is paused.
    pub(crate) fn update(&mut self, dt: f32, screen: Vec2, moment: &Moment, options: &Options) {
        let dt = dt.clamp(0.0, 0.25);
        let screen = screen.max(Vec2::ONE);
        self.seconds += dt;
        self.since_respawn += dt;
        if self.camera.is_none() {
            self.start_afresh(moment);
        }
        self.hero.update(dt, moment.figure());
        self.rope.update(dt, moment.line(), self.hero.hand());
        self.marker.update(dt, moment.marker.map(to_view).filter(|_| options.hud));
        self.feedback.update(dt);
        self.score.update(dt);
        self.ghosts.update(dt, self.hero.figure.height, self.setting.theme.hero);

        let free = self.free.unwrap_or(Rect::new(0.0, 0.0, 1.0, 1.0));
        let settings = CameraSettings::new(
            moment.tuning,
            screen * free.size(),
            to_view(moment.stage.size),
            options.less_motion,
        )
        .shifted(self.shift);
        let camera = match self.camera {
            Some((camera, old)) if old == settings => camera,
            // A new shape of window is met at once, and a paused game has no ticks to ease with.
            Some((camera, _)) if dt > 0.0 && screen == self.viewport.screen => camera,
            _ => Camera::on(&moment::camera_target(moment.after, moment.stage, settings.gravity), &settings),
        };
        self.camera = Some((camera, settings));
        let mut framing = camera.framing(moment.blend as f32);
        if !options.less_motion {
            framing.centre += self.feedback.jolt(self.seconds) * moment.tuning.camera.shake as f32;
        }
        framing.height /= free.h;
        framing.centre -= (free.center() - 0.5) * vec2(screen.x / screen.y, -1.0) * framing.height;
        self.viewport = Viewport { framing: self.held.unwrap_or(framing), screen };
        self.terrain.prepare(moment.stage, self.viewport, self.viewport.scale() * self.density);
        self.objects.update(dt, moment, self.viewport.bounds());
    }

    fn start_afresh(&mut self, moment: &Moment) {
        self.hero = Hero::new(moment.figure(), self.setting.theme.hero);
        self.rope = Rope::settled(moment.line());
        self.marker = AimMarker::settled(moment.marker.map(to_view));
        self.score = Score::showing(moment::chain(moment.after));
        self.trail = Trail::default();
    }

    pub(crate) fn ghosts(&self) -> Vec<&Ghost> {
        self.ghosts.shown().collect()
    }

    /// Those to show after the next update.
    pub(crate) fn haunt(&mut self, ghosts: Vec<Ghost>) {
        self.ghosts.wanted = ghosts;
    }

    /// The corners that the marker keeps within.
    fn marker_bounds(&self) -> (Vec2, Vec2) {
        let view = self.viewport.bounds();
        (to_view(view.min) + 0.3, to_view(view.max) - 0.3)
    }

    /// The parts of the screen, in points, that show the hero, the rope's hold or its marker, a sign and the chain.
    pub(crate) fn essentials(&self, stage: &Stage, world: &World, options: &Options) -> Vec<Rect> {
        let player = self.hero.figure.middle();
        let around = |place: Vec2| {
            let reach = self.viewport.scale() * 0.9;
            let corner = self.viewport.to_screen(to_sim(place)) - reach;
            Rect::new(corner.x, corner.y, 2.0 * reach, 2.0 * reach)
        };
        let areas = [
            Some(around(player)),
            self.marker.place(self.marker_bounds()).map(around),
            world.rope().map(|rope| around(to_view(rope.pivot()))),
            self.objects.sign_bubble(stage, self.viewport, player, options).map(|bubble| bubble.body),
            self.score.chain_place(self.viewport),
        ];
        areas.into_iter().flatten().collect()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, moment: &Moment, options: &Options) {
        let view = self.viewport.bounds();
        let player = self.hero.figure.middle();
        let hand = self.hero.hand();
        let whole = Rect::new(0.0, 0.0, canvas.size().x, canvas.size().y);
        // Until its next update, the view may be of another size than the canvas.
        let fits = self.viewport.screen == canvas.size();
        let openings = if fits { openings(&moment.stage.map, self.viewport) } else { vec![whole] };
        if options.high_contrast {
            canvas.rect(whole, contrast::GROUND);
        } else if options.less_motion {
            self.backdrop.draw_at_rest(canvas, self.viewport, &openings);
        } else {
            self.backdrop.draw(canvas, self.viewport, &openings, self.seconds);
        }
        if self.dimming > 0.0 {
            canvas.rect(whole, INK.faded(self.dimming));
        }
        canvas.transformed(self.viewport.transform(), |canvas| {
            self.terrain.draw(canvas, moment.stage, PaintPass::BEHIND_OBJECTS);
        });
        if options.high_contrast {
            canvas.rect(whole, contrast::GROUND.faded(contrast::SCENERY_FADE));
        }
        canvas.transformed(self.viewport.transform(), |canvas| {
            self.objects.draw_behind_terrain(canvas, moment, self.seconds);
            self.rope.draw_free_span(canvas, hand);
            self.terrain.draw(canvas, moment.stage, PaintPass::GROUND);
            if options.high_contrast {
                contrast::draw_edges(canvas, moment.stage, view);
            }
            self.objects.draw(canvas, moment, self.seconds);
            self.rope.draw_fixed_spans(canvas, hand);
            self.feedback.draw(canvas);
            draw_side_walls(canvas, &self.setting, moment.stage.size.x as f32, view);
        });
        if options.hud
            && let Some(bubble) = self.objects.sign_bubble(moment.stage, self.viewport, player, options)
        {
            bubble.draw(canvas);
            let corners = [bubble.body.point(), bubble.body.point() + bubble.body.size()];
            let covered = Bounds::enclosing(corners.map(|corner| self.viewport.to_world(corner)));
            if self.rope.crosses(covered, hand) {
                canvas.transformed(self.viewport.transform(), |canvas| {
                    self.rope.draw_free_span(canvas, hand);
                    self.rope.draw_fixed_spans(canvas, hand);
                });
            }
        }
        canvas.transformed(self.viewport.transform(), |canvas| {
            self.ghosts.draw(canvas);
            if options.hud {
                self.marker.draw(canvas, player, self.marker_bounds(), self.seconds);
            }
            if !options.less_motion {
                self.trail.draw(canvas);
            }
            self.hero.draw(canvas);
            draw_depths(canvas, &self.setting, view, self.seconds);
            self.objects.draw_in_front(canvas, moment, self.seconds);
        });
        if options.hud {
            self.ghosts.draw_names(canvas, self.viewport, player);
            self.score.draw(canvas, self.viewport);
        }
        let veil = smoothstep(VEIL_SECONDS, 0.0, self.since_respawn);
        if veil > 0.0 {
            canvas.rect(whole, INK.faded(veil * 0.6));
        }
    }
}
