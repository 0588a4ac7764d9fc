//! The rope as it is seen: its flight, sag, hum and recoil.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::coil::coil;
use super::motion::{chase, ease_out, ring_down, to_sim};
use super::palette::{CREAM, HOLD, INK};
use super::{Canvas, Tint};
use crate::math::Bounds;
use crate::sim::Event;

const HEMP: Color = Color::from_hex(0xf7dfae);
const WIDTH: f32 = 0.075;
pub(super) const FLIGHT_SECONDS: f32 = 0.09;
const RECOIL_SECONDS: f32 = 0.2;
const SPAN_POINTS: usize = 33;
/// The turns of an elastic rope, which draw apart as it stretches.
const TURNS: u8 = 12;

/// A rope that has hold of something.
#[derive(Clone, Debug)]
pub(super) struct RopePath {
    /// The anchor, then each corner that the rope bends round. Never empty.
    pub(super) pivots: Vec<Vec2>,
    /// How much longer the last span is than it need be.
    pub(super) slack: f32,
    /// For an elastic rope, how many times its own length the last span is.
    pub(super) stretch: Option<f32>,
}

impl RopePath {
    pub(super) fn last_pivot(&self) -> Vec2 {
        self.pivots[self.pivots.len() - 1]
    }
}

#[derive(Clone, Debug, Default)]
enum Phase {
    #[default]
    Stowed,
    Held {
        line: RopePath,
        age: f32,
    },
    /// Let go, and whipping back to the hand.
    Recoiling {
        from: Vec2,
        age: f32,
    },
}

#[derive(Clone, Debug, Default)]
pub(super) struct Rope {
    phase: Phase,
    /// Which way, and how far, the slack span bellies.
    sag: Vec2,
    hum_width: f32,
    hum_age: f32,
}

impl Rope {
    /// A rope that was thrown long ago, if there is one.
    pub(super) fn settled(line: Option<RopePath>) -> Self {
        Self { phase: line.map_or(Phase::Stowed, |line| Phase::Held { line, age: 1.0 }), ..Self::default() }
    }

    pub(super) fn react(&mut self, event: Event) {
        match event {
            Event::Attached => *self = Self { hum_width: 0.14, hum_age: -FLIGHT_SECONDS, ..Self::default() },
            Event::Snapped { impact } => {
                self.hum_width = (0.06 + impact as f32 * 0.012).min(0.22);
                self.hum_age = 0.0;
            }
            Event::Wrapped { .. } | Event::Unwrapped => {
                self.hum_width = 0.07;
                self.hum_age = 0.0;
            }
            _ => {}
        }
    }

    pub(super) fn update(&mut self, dt: f32, line: Option<RopePath>, hand: Vec2) {
        self.hum_age += dt;
        if let Some(line) = &line {
            let span = hand - line.last_pivot();
            // The depth of a parabola that is `slack` longer than its chord.
            let depth = (0.375 * span.length() * line.slack).sqrt().max(line.slack / 2.0);
            // A rope that hangs straight down has to belly sideways to be seen to.
            let sideways = (span.normalize_or_zero().y.abs() * 0.6).copysign(-span.x);
            let wanted = vec2(sideways, -1.0).normalize() * depth;
            self.sag = self.sag.lerp(wanted, chase(if depth < self.sag.length() { 60.0 } else { 16.0 }, dt));
        }
        self.phase = match (std::mem::take(&mut self.phase), line) {
            (Phase::Held { age, .. }, Some(line)) => Phase::Held { line, age: age + dt },
            (_, Some(line)) => Phase::Held { line, age: dt },
            (Phase::Held { line, .. }, None) => Phase::Recoiling { from: line.last_pivot(), age: 0.0 },
            (Phase::Recoiling { from, age }, None) if age + dt < RECOIL_SECONDS => {
                Phase::Recoiling { from, age: age + dt }
            }
            _ => Phase::Stowed,
        };
    }

    /// Whether it has hold of something, and one of its spans runs through `area`.
    pub(super) fn crosses(&self, area: Bounds, hand: Vec2) -> bool {
        let Phase::Held { line, .. } = &self.phase else { return false };
        let ends = line.pivots.iter().skip(1).chain([&hand]);
        line.pivots.iter().zip(ends).any(|(&from, &to)| area.entered_by(to_sim(from), to_sim(to)).is_some())
    }

    /// The span that ends in the hand. It goes behind the terrain, which a slack rope may sag into.
    pub(super) fn draw_free_span(&self, canvas: &mut Canvas, hand: Vec2) {
        let (tip, sag, waves, width) = match &self.phase {
            Phase::Stowed => return,
            Phase::Held { line, age } if *age < FLIGHT_SECONDS => {
                let flown = age / FLIGHT_SECONDS;
                (hand.lerp(line.last_pivot(), flown), Vec2::ZERO, 5.0, 0.42 * (1.0 - flown * 0.7))
            }
            Phase::Held { line, .. } => (
                line.last_pivot(),
                self.sag,
                1.0,
                self.hum_width * ring_down(self.hum_age.max(0.0), 13.0, 7.0),
            ),
            Phase::Recoiling { from, age } => {
                let back = age / RECOIL_SECONDS;
                (
                    from.lerp(hand, back * back.sqrt()),
                    Vec2::NEG_Y * back * (1.0 - back),
                    4.0,
                    0.4 * ease_out(back * 2.0),
                )
            }
        };
        let across = (hand - tip).perp().normalize_or_zero() * width * (hand.distance(tip) / 4.0).min(1.0);
        let spine = |t: f32| {
            let belly = 4.0 * t * (1.0 - t);
            tip.lerp(hand, t) + sag * belly + across * (t * PI * waves).sin() * belly.sqrt()
        };
        let span: [Vec2; SPAN_POINTS] = std::array::from_fn(|i| spine(i as f32 / (SPAN_POINTS - 1) as f32));
        match self.phase {
            Phase::Held { line: RopePath { stretch: Some(stretch), .. }, age: FLIGHT_SECONDS.. } => {
                let girth = stretch.sqrt().recip().max(0.55);
                coil(canvas, spine, TURNS, 0.26 * girth, 0.11 * girth, HOLD.mix(HEMP, 0.35));
            }
            _ => cord(canvas, &span),
        }
        if !matches!(self.phase, Phase::Held { age, .. } if age >= FLIGHT_SECONDS) {
            grapnel(canvas, tip, (span[0] - span[2]).normalize_or_zero());
        }
    }

    /// The hook, and the spans and bends that lie against the terrain.
    pub(super) fn draw_fixed_spans(&self, canvas: &mut Canvas, hand: Vec2) {
        let Phase::Held { line, age: FLIGHT_SECONDS.. } = &self.phase else { return };
        cord(canvas, &line.pivots);
        for &corner in &line.pivots[1..] {
            canvas.circle(corner, WIDTH + 0.045, INK);
            canvas.circle(corner, WIDTH + 0.01, HEMP);
        }
        let toward = line.pivots.get(1).copied().unwrap_or(hand);
        grapnel(canvas, line.pivots[0], (line.pivots[0] - toward).normalize_or_zero());
    }
}

pub(super) fn cord(canvas: &mut Canvas, points: &[Vec2]) {
    canvas.stroke(points, WIDTH + 0.065, INK.faded(0.85));
    canvas.stroke(points, WIDTH, HEMP);
    // The lay of the strands, counted from the far end so that it does not crawl.
    let mut next = 0.2;
    for pair in points.windows(2) {
        let length = pair[0].distance(pair[1]).min(200.0);
        let along = (pair[1] - pair[0]).normalize_or_zero();
        let slant = (along + along.perp()) * WIDTH * 0.45;
        while next < length {
            let at = pair[0] + along * next;
            canvas.stroke(&[at - slant, at + slant], 0.035, HEMP.mix(INK, 0.4));
            next += 0.22;
        }
        next -= length;
    }
}

fn grapnel(canvas: &mut Canvas, tip: Vec2, along: Vec2) {
    let heading = along.y.atan2(along.x);
    let hub = tip - along * 0.13;
    for (grow, colour) in [(0.07, INK), (0.0, CREAM)] {
        let reach = FRAC_PI_2 + grow * 2.0;
        canvas.line(tip - along * 0.3, tip + along * 0.06, 0.09 + grow, colour);
        canvas.arc(hub, 0.19, (heading - reach, heading + reach), 0.08 + grow, colour);
    }
}
