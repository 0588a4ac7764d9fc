//! Style points on the screen: the chain at the top, and each swing's points where they were won.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::motion::{ease_out, ring_down, smoothstep, to_sim};
use super::palette::{CREAM, INK, SCARF, SILVER, STAR};
use super::{Canvas, TextStyle, Tint, Viewport};
use crate::sim::Event;

const POPUP_SECONDS: f32 = 0.9;
const VERDICT_SECONDS: f32 = 1.3;
const MOST_LINKS_SHOWN: u32 = 10;

/// The unbanked run of clean swings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Chain {
    pub(super) points: u32,
    pub(super) links: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ChainOutcome {
    Open,
    Banked,
    Lost,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Score {
    /// The chain on show, what became of it, and the time since either changed.
    shown: Option<(Chain, ChainOutcome, f32)>,
    popup: Option<(u32, Vec2, f32)>,
}

impl Score {
    /// `chain` is as it stands after the event, and `at` is the player.
    pub(super) fn react(&mut self, event: Event, chain: Chain, at: Vec2) {
        let last = self.shown.filter(|shown| shown.1 == ChainOutcome::Open).map(|shown| shown.0);
        match event {
            Event::Styled { points } => {
                self.shown = Some((chain, ChainOutcome::Open, 0.0));
                self.popup = Some((points, at, 0.0));
            }
            Event::StyleBanked { points } => {
                self.shown = Some((Chain { points, ..last.unwrap_or_default() }, ChainOutcome::Banked, 0.0))
            }
            Event::StyleLost => self.shown = last.map(|chain| (chain, ChainOutcome::Lost, 0.0)),
            _ => {}
        }
    }

    /// Shows `chain` with no flourish, after a jump in time.
    pub(super) fn showing(chain: Chain) -> Self {
        Self { shown: (chain.links > 0).then_some((chain, ChainOutcome::Open, VERDICT_SECONDS)), popup: None }
    }

    pub(super) fn update(&mut self, dt: f32) {
        self.shown = (self.shown.map(|(chain, outcome, age)| (chain, outcome, age + dt)))
            .filter(|&(_, outcome, age)| outcome == ChainOutcome::Open || age < VERDICT_SECONDS);
        self.popup = self
            .popup
            .map(|(points, at, age)| (points, at, age + dt))
            .filter(|popup| popup.2 < POPUP_SECONDS);
    }

    /// About where the chain is drawn, if one is on show.
    pub(super) fn chain_place(&self, viewport: Viewport) -> Option<Rect> {
        let size = vec2(200.0, 80.0) * unit(viewport);
        self.shown.map(|_| Rect::new((viewport.screen.x - size.x) / 2.0, 0.0, size.x, size.y))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, viewport: Viewport) {
        let unit = unit(viewport);
        if let Some((points, at, age)) = self.popup {
            let at = viewport.to_screen(to_sim(at + Vec2::Y * (1.4 + ease_out(age / POPUP_SECONDS))));
            let label = format!("+{points}");
            let style = TextStyle::new(21.0, STAR).centred();
            let half = style.width(&label) / 2.0 + 9.0;
            canvas.placed(at, unit, |canvas| {
                canvas.faded(smoothstep(POPUP_SECONDS, POPUP_SECONDS * 0.7, age), |canvas| {
                    canvas.rounded(Rect::new(-half, -14.0, half * 2.0, 28.0), 14.0, INK.faded(0.6));
                    canvas.text(&label, Vec2::ZERO, style);
                });
            });
        }
        let Some((chain, outcome, age)) = self.shown else { return };
        let leaving = if outcome == ChainOutcome::Open {
            0.0
        } else {
            smoothstep(VERDICT_SECONDS * 0.6, VERDICT_SECONDS, age)
        };
        let (colour, label, drift) = match outcome {
            ChainOutcome::Open => (CREAM, format!("{} × {}", chain.points, chain.links), 0.0),
            ChainOutcome::Banked => (STAR, format!("+{} style", chain.points), -18.0),
            ChainOutcome::Lost => (SILVER, "chain broken".to_owned(), 18.0),
        };
        let at = vec2(viewport.screen.x / 2.0, (46.0 + leaving * drift) * unit);
        canvas.placed(at, unit * (1.0 + 0.18 * ring_down(age, 2.5, 9.0)), |canvas| {
            canvas.faded(1.0 - leaving, |canvas| {
                let style = TextStyle::new(26.0, colour).centred();
                let count = chain.links.min(MOST_LINKS_SHOWN);
                let half = style.width(&label).max(count as f32 * 15.0 + 6.0) / 2.0 + 18.0;
                canvas.rounded(Rect::new(-half, -30.0, half * 2.0, 62.0), 18.0, INK.faded(0.6));
                canvas.text(&label, vec2(0.0, -8.0), style);
                let parted = if outcome == ChainOutcome::Lost { ease_out(age * 2.0) } else { 0.0 };
                links(canvas, count, parted, if outcome == ChainOutcome::Open { SCARF } else { colour });
            });
        });
    }
}

fn unit(viewport: Viewport) -> f32 {
    (viewport.screen / vec2(960.0, 720.0)).min_element()
}

fn links(canvas: &mut Canvas, count: u32, parted: f32, colour: Color) {
    for link in 0..count {
        let x = (link as f32 - (count - 1) as f32 / 2.0) * (15.0 + parted * 6.0);
        let y = 18.0 + parted * if link % 2 == 0 { 3.0 } else { -3.0 };
        canvas.rounded_outline(
            Rect::new(x - 9.5, y - 4.5, 19.0, 9.0),
            4.5,
            2.6,
            colour.mix(CREAM, (link % 2) as f32 * 0.4),
        );
    }
}
