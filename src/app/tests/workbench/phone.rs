//! The tuning panel under a finger.

use egui::Rect;
use macroquad::miniquad::TouchPhase;

use super::*;
use crate::app::tests::access::PHONES;

impl Bench {
    fn on_a_phone(window: Vec2) -> Self {
        let mut bench = Self::tuning();
        bench.window = window;
        bench.app.context.inputs.device = crate::shell::input::Device::Touch;
        bench.wait(4);
        bench
    }

    /// Through these points of the window.
    fn finger(&mut self, path: &[Vec2]) -> &mut Self {
        let scale = self.screen().scale;
        let touch = |phase, at: &Vec2| [Signal::Touch { finger: 1, phase, at: *at / scale }];
        self.frame(&touch(TouchPhase::Started, &path[0]));
        path[1..].iter().for_each(|at| _ = self.frame(&touch(TouchPhase::Moved, at)).wait(12));
        self.frame(&touch(TouchPhase::Ended, &path[path.len() - 1])).wait(30)
    }

    /// Scrolls down to these words, and taps them.
    #[track_caller]
    fn touch(&mut self, words: &str) -> &mut Self {
        let tab = self.place_of("Tuning");
        for _ in 0..40 {
            let is_in_view = |(shown, place): &(String, Rect)| shown == words && place.height() > 8.0;
            if self.app.context.gui.words.iter().any(is_in_view) {
                break;
            }
            let scale = self.screen().scale;
            self.frame(&[Signal::Pointer((tab + Vec2::Y * 90.0) / scale), Signal::Wheel(-1.0)]).wait(12);
        }
        self.finger(&[self.place_of(words)])
    }

    #[track_caller]
    fn assert_fit_for_fingers(&mut self) -> &mut Self {
        let scale = self.screen().scale;
        let controls = Vec::from_iter(self.app.context.touch_layout().areas());
        let egui = self.app.context.gui.last_context();
        let on_the_panel = egui::LayerId::new(egui::Order::Middle, "tuning".into());
        let widgets =
            egui.viewport(|it| Vec::from_iter(it.prev_pass.widgets.get_layer(on_the_panel).copied()));
        // The scroll bar only shows the place: a drag anywhere scrolls.
        let is_a_target = |it: &&egui::WidgetRect| it.sense.senses_click() && it.rect.width() > 6.0;
        let targets = Vec::from_iter(widgets.iter().filter(is_a_target).map(|widget| widget.rect));
        assert!(targets.len() > 4);
        for target in targets {
            assert!(target.size().min_elem() >= 43.9, "{target} in {}", self.window);
        }
        let panel = egui.memory(|memory| memory.area_rect("tuning")).unwrap();
        assert!(panel.right() <= self.window.x && panel.bottom() <= self.window.y, "{panel}");
        for area in controls {
            let area = Rect::from_min_size(egui::pos2(area.x, area.y), egui::vec2(area.w, area.h)) * scale;
            assert!(!panel.intersects(area), "{panel} covers {area} in {}", self.window);
        }
        self
    }
}

#[test]
fn either_way_up_it_covers_no_control_and_every_target_is_44_points() {
    for window in PHONES {
        let mut bench = Bench::on_a_phone(window);
        for section in ["Run", "Jump", "Air jumps"] {
            bench.touch(section).assert_fit_for_fingers();
        }
        bench
            .touch("Measured")
            .touch("More")
            .assert_fit_for_fingers()
            .touch("Last jump")
            .assert_fit_for_fingers();
    }
}

#[test]
fn a_tap_on_a_curves_point_removes_it() {
    let mut bench = Bench::on_a_phone(vec2(800.0, 1600.0));
    let number = bench.touch("Run").place_of("0.12 s");
    let scrolled = bench.finger(&[number, number - Vec2::Y * 20.0, number - Vec2::Y * 220.0]);
    let egui = scrolled.app.context.gui.last_context();
    let is_a_curve = |widget: &&egui::WidgetRect| widget.rect.height() == 126.0;
    let first =
        egui.viewport(|it| it.prev_pass.widgets.layers().flat_map(|(_, all)| all).find(is_a_curve).copied());
    // `run.accelerate` has three points, and this is the middle one, missed by a little.
    let point = first.unwrap().rect.shrink(16.5).lerp_inside(egui::vec2(0.35, 1.0 - 0.6));
    bench.finger(&[vec2(point.x + 12.0, point.y - 12.0) * bench.app.context.gui.zoom()]);
    let tuning = bench.session().course().layers.merged().unwrap();
    assert_eq!(tuning["run"]["accelerate"].as_array().unwrap().len(), 2);
}
