//! The settings menu and its pages for access and for assists.

use std::ops::RangeInclusive;

use super::{Rebinding, TouchPage};
use crate::host::{IS_BROWSER, has_fullscreen};
use crate::run::save::{Quality, Settings};
use crate::shell::context::Context;
use crate::shell::input::Device;
use crate::shell::scene::{Scene, Showing, Transition};
use crate::shell::ui::{Chrome, Item, Menu, Outcome, Sheet, Widget};
use crate::view::Canvas;

const QUALITIES: [(Quality, &str); 4] =
    [(Quality::Low, "Low"), (Quality::Medium, "Mid"), (Quality::High, "High"), (Quality::Auto, "Auto")];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Master,
    Music,
    Effects,
    Fullscreen,
    Quality,
    SavePower,
    LessMotion,
    Timer,
    Ghost,
    Access,
    Assists,
    Keyboard,
    Pad,
    InterfaceSize,
    HighContrast,
    Mono,
    Touch,
    GameSpeed,
    NoDamage,
    NoFalls,
    EndlessJumps,
    RopeToggle,
    GlideToggle,
    Skipping,
    OpenLevels,
}

/// What a row changes.
enum Value<'a> {
    Switch(&'a mut bool),
    /// With its range in tenths.
    Share(&'a mut f64, RangeInclusive<u8>),
    Quality(&'a mut Quality),
    Page,
}

impl Row {
    /// Its label and its line of help.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Master => ("Volume", "How loud everything is."),
            Self::Music => ("Music", "How loud the music is."),
            Self::Effects => ("Effects", "How loud steps, rope and wind are."),
            Self::Fullscreen => ("Fullscreen", "F11 does this at any time."),
            Self::Quality => ("Picture quality", "Auto lowers it by itself on a slow machine."),
            Self::SavePower => ("Save power", "Draws about 30 frames a second at most."),
            Self::LessMotion => ("Less motion", "No shake, a calmer camera and still menus."),
            Self::Timer => ("Timer", "Show the clock while you play."),
            Self::Ghost => ("Race your ghost", "Your best run plays beside you."),
            Self::Access => ("Seeing and hearing", "Size, contrast, motion and mono sound."),
            Self::InterfaceSize => ("Interface size", "Of menus, signs and the clock."),
            Self::HighContrast => ("High contrast", "No backdrop, and a bright line on the ground."),
            Self::Mono => ("Mono sound", "Both ears hear the same."),
            Self::Touch => ("Touch controls", "Move them, and change their size."),
            Self::Assists => ("Assists", "Make the game fit you."),
            Self::Keyboard => ("Keyboard and mouse", "Choose your own keys."),
            Self::Pad => ("Gamepad", "Choose your own buttons and dead zone."),
            Self::GameSpeed => ("Game speed", "Slows the whole game, for more time to react."),
            Self::NoDamage => ("No damage", "Spikes, saws, hoppers and tides do no harm."),
            Self::NoFalls => ("No falls", "The bottom of the level throws you back up."),
            Self::EndlessJumps => ("Endless air jumps", "Jump again as often as you like."),
            Self::RopeToggle => ("Rope as a toggle", "Press to take hold, and again to let go."),
            Self::GlideToggle => ("Glide as a toggle", "Press to open the glider, and again to close it."),
            Self::Skipping => ("Skip ahead", "The pause menu offers the next checkpoint."),
            Self::OpenLevels => ("Open every level", "Hard levels need no stars. This marks no run."),
        }
    }

    fn value(self, settings: &mut Settings) -> Value<'_> {
        let Settings { volume, display, assists, .. } = settings;
        match self {
            Self::Master => Value::Share(&mut volume.master, 0..=10),
            Self::Music => Value::Share(&mut volume.music, 0..=10),
            Self::Effects => Value::Share(&mut volume.effects, 0..=10),
            Self::Fullscreen => Value::Switch(&mut display.fullscreen),
            Self::Quality => Value::Quality(&mut display.quality),
            Self::SavePower => Value::Switch(&mut display.save_power),
            Self::LessMotion => Value::Switch(&mut display.less_motion),
            Self::Timer => Value::Switch(&mut display.timer),
            Self::Ghost => Value::Switch(&mut display.ghost),
            Self::GameSpeed => Value::Share(&mut assists.game_speed, 5..=10),
            Self::NoDamage => Value::Switch(&mut assists.no_damage),
            Self::EndlessJumps => Value::Switch(&mut assists.endless_jumps),
            Self::RopeToggle => Value::Switch(&mut assists.rope_toggle),
            Self::OpenLevels => Value::Switch(&mut assists.open_levels),
            Self::InterfaceSize => Value::Share(&mut display.interface_size, 8..=15),
            Self::HighContrast => Value::Switch(&mut display.high_contrast),
            Self::Mono => Value::Switch(&mut volume.mono),
            Self::NoFalls => Value::Switch(&mut assists.no_falls),
            Self::GlideToggle => Value::Switch(&mut assists.glide_toggle),
            Self::Skipping => Value::Switch(&mut assists.skipping),
            Self::Access | Self::Assists | Self::Keyboard | Self::Pad | Self::Touch => Value::Page,
        }
    }

    fn item(self, settings: &mut Settings) -> Item<Self> {
        let widget = match self.value(settings) {
            Value::Switch(on) => Widget::Switch(*on),
            Value::Share(share, tenths) => Widget::percent(*share, 10, tenths),
            Value::Quality(quality) => {
                let step = *quality as u8;
                let steps = QUALITIES.len() as u8 - 1;
                Widget::Slider { step, steps, value: QUALITIES[usize::from(step)].1.to_owned() }
            }
            Value::Page => Widget::Link,
        };
        Item::new(self, self.words().0, widget)
    }
}

pub(crate) struct SettingsPage {
    name: &'static str,
    title: &'static str,
    introduction: &'static str,
    rows: Vec<Row>,
    menu: Menu<Row>,
}

impl SettingsPage {
    const CHROME: Chrome = Chrome { confirm: "Change", back: Some("Back") };

    pub(crate) fn main(device: Device) -> Self {
        use Row::*;
        let mut rows = vec![
            Master,
            Music,
            Effects,
            Fullscreen,
            Row::Quality,
            SavePower,
            Timer,
            Ghost,
            Access,
            Assists,
            Touch,
            Keyboard,
            Pad,
        ];
        rows.retain(|row| match row {
            Fullscreen => has_fullscreen(),
            // A browser paces the frames itself.
            SavePower => !IS_BROWSER,
            Touch => device == Device::Touch,
            _ => true,
        });
        Self { name: "settings", title: "Settings", introduction: "", rows, menu: Menu::default() }
    }

    fn access() -> Self {
        let rows = vec![Row::InterfaceSize, Row::HighContrast, Row::LessMotion, Row::Mono];
        Self { name: "access", title: "Seeing and hearing", introduction: "", rows, menu: Menu::default() }
    }

    pub(crate) fn assists() -> Self {
        use Row::*;
        Self {
            name: "assists",
            title: "Assists",
            introduction: "An assisted run clears the level. Its time is kept apart, and never replaces a true best.",
            rows: vec![
                GameSpeed,
                NoDamage,
                NoFalls,
                EndlessJumps,
                RopeToggle,
                GlideToggle,
                Skipping,
                OpenLevels,
            ],
            menu: Menu::default(),
        }
    }

    fn sheet(&self, context: &Context) -> Sheet<'static> {
        Sheet::new(context, self.title, self.introduction, self.rows.len())
    }
}

impl Scene for SettingsPage {
    fn showing(&self) -> Showing<'_> {
        Showing { name: self.name, focus: self.menu.focus(), ..Showing::default() }
    }

    fn status(&self) -> Vec<(&'static str, String)> {
        match self.menu.selected().map(|item| &item.widget) {
            Some(Widget::Slider { value, .. }) => vec![("value", value.clone())],
            Some(Widget::Switch(on)) => vec![("value", if *on { "on" } else { "off" }.to_owned())],
            _ => Vec::new(),
        }
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        Self::CHROME.update(&mut context.inputs);
        loop {
            let items = self.rows.iter().map(|row| row.item(&mut context.saves.settings)).collect();
            self.menu.set(items, self.sheet(context).rows);
            match self.menu.update(context)? {
                Outcome::Back => return Some(Transition::Pop),
                Outcome::Chose(Row::Access) => return Transition::push(Self::access()),
                Outcome::Chose(Row::Touch) => return Transition::push(TouchPage::default()),
                Outcome::Chose(Row::Assists) => return Transition::push(Self::assists()),
                Outcome::Chose(Row::Keyboard) => return Transition::push(Rebinding::new(Device::Keyboard)),
                Outcome::Chose(Row::Pad) => return Transition::push(Rebinding::new(Device::Pad)),
                Outcome::Chose(row) => {
                    if let Value::Switch(on) = row.value(&mut context.saves.settings) {
                        *on = !*on;
                    }
                }
                Outcome::Slid(row, step) => match row.value(&mut context.saves.settings) {
                    Value::Share(share, tenths) => *share = f64::from(tenths.start() + step) / 10.0,
                    Value::Quality(quality) => *quality = QUALITIES[usize::from(step)].0,
                    Value::Switch(_) | Value::Page => {}
                },
            }
            // At once, because a browser's tab closes without warning.
            context.keep_settings();
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.sheet(context).draw(canvas, self.menu.selected().map_or("", |item| item.id.words().1));
        self.menu.draw(canvas);
        Self::CHROME.draw_for(
            self.menu.selected().map(|item| &item.widget),
            canvas,
            context.screen,
            &context.inputs,
        );
    }
}
