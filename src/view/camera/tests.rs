use macroquad::math::{Vec2, vec2};

use super::*;
use crate::view::motion::{to_sim, to_view};

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const LENS: CameraSettings = CameraSettings {
    view_height: 19.0,
    look_ahead: 0.7,
    zoom_out: 0.3,
    follow_rate: 6.0,
    gravity: 45.0,
    aspect: SCREEN.x / SCREEN.y,
    shift: 0.0,
    level_size: vec2(1000.0, 200.0),
};
const START: Vec2 = vec2(500.0, 100.0);

fn standing() -> CameraTarget {
    CameraTarget { feet: START, supported: true, ..CameraTarget::default() }
}

fn running(speed: f32) -> impl Fn(f32) -> CameraTarget {
    move |time| CameraTarget { feet: START + Vec2::X * speed * time, velocity: Vec2::X * speed, ..standing() }
}

/// A jump of `height` under a gravity of 48.
fn jumping(height: f32) -> impl Fn(f32) -> CameraTarget {
    move |time| {
        let launch = (96.0 * height).sqrt();
        let rise = launch * time - 24.0 * time * time;
        let flying = CameraTarget {
            feet: START + Vec2::Y * rise,
            velocity: Vec2::Y * (launch - 48.0 * time),
            ..CameraTarget::default()
        };
        if rise > 0.0 { flying } else { standing() }
    }
}

/// The target and the view on each tick.
fn film(
    settings: CameraSettings,
    seconds: f32,
    target: impl Fn(f32) -> CameraTarget,
) -> Vec<(CameraTarget, Viewport)> {
    let mut camera = Camera::on(&standing(), &settings);
    (1..=(seconds / TICK) as usize)
        .map(|tick| {
            let target = target(tick as f32 * TICK);
            camera.tick(&target, &settings);
            (target, Viewport { framing: camera.framing(1.0), screen: SCREEN })
        })
        .collect()
}

fn shows(view: Viewport, point: Vec2) -> bool {
    view.bounds().holds(to_sim(point))
}

#[test]
fn it_shows_the_coming_travel_and_more_ahead_than_behind() {
    for speed in [11.0, -11.0, 25.0, 36.0] {
        for (target, view) in &film(LENS, 3.0, running(speed))[180..] {
            assert!(shows(*view, target.feet + target.velocity * 0.7), "at {speed}");
            assert!((view.framing.centre.x - target.feet.x) * speed.signum() > 2.0, "at {speed}");
        }
    }
}

#[test]
fn it_zooms_out_only_above_a_run() {
    let height = |speed| film(LENS, 5.0, running(speed)).last().unwrap().1.framing.height;
    assert_eq!(height(11.0), 19.0);
    assert!((height(35.0) - 19.0 * 1.3).abs() < 0.01);
}

#[test]
fn it_holds_still_through_a_hop_but_follows_a_leap() {
    let moved = |height| {
        let shots = film(LENS, 1.5, jumping(height));
        let first = shots[0].1.framing;
        shots
            .iter()
            .map(|(_, view)| view.framing.centre.distance(first.centre) + view.framing.height - first.height)
            .fold(0.0, f32::max)
    };
    assert!(moved(3.5) < 1e-3);
    assert!(moved(9.0) > 2.0);
}

#[test]
fn it_keeps_the_anchor_of_a_long_swing_in_view() {
    for length in [11.0, 25.0] {
        let anchor = START + Vec2::Y * length;
        let swinging = |time: f32| {
            let along = Vec2::from_angle((time * 2.0).sin() * 1.2).rotate(Vec2::NEG_Y) * length;
            let velocity = along.perp() * (time * 2.0).cos() * 2.4;
            CameraTarget { feet: anchor + along, velocity, anchor: Some(anchor), ..CameraTarget::default() }
        };
        let settled = if length > 11.0 { 120 } else { 0 };
        for (target, view) in &film(LENS, 8.0, swinging)[settled..] {
            assert!(shows(*view, anchor) && shows(*view, target.feet), "{length}: {target:?} in {view:?}");
        }
    }
}

#[test]
fn it_shows_the_end_of_a_long_fall_half_a_second_early() {
    let landing = START - Vec2::Y * 48.0;
    let falling = |time: f32| {
        let feet = START - Vec2::Y * 24.0 * time;
        CameraTarget {
            feet,
            velocity: Vec2::NEG_Y * 24.0,
            landing: Some(landing).filter(|_| time > 1.2),
            ..CameraTarget::default()
        }
    };
    assert!(
        film(LENS, 2.0, falling)[180..]
            .iter()
            .all(|(target, view)| shows(*view, landing) && shows(*view, target.feet))
    );
}

#[test]
fn even_the_laziest_camera_never_loses_the_player() {
    let lazy = CameraSettings { follow_rate: 0.1, ..LENS };
    assert!(film(lazy, 3.0, running(120.0)).iter().all(|(target, view)| shows(*view, target.feet)));
}

#[test]
fn it_stops_at_the_edge_of_the_map() {
    let settings = CameraSettings { level_size: vec2(530.0, 200.0), ..LENS };
    assert!(film(settings, 2.6, running(11.0)).iter().all(|(_, view)| view.bounds().max.x < 530.001));
}

#[test]
fn the_screen_and_the_world_map_both_ways() {
    let view = Viewport { framing: Framing { centre: vec2(30.0, 10.0), height: 20.0 }, screen: SCREEN };
    assert_eq!(view.to_screen(to_sim(vec2(35.0, 20.0))), vec2(820.0, 0.0));
    assert_eq!(to_view(view.to_world(vec2(820.0, 0.0))), vec2(35.0, 20.0));
}
