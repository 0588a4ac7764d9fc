//! The recipe for each effect. Pitched ones are in C, and are played in the key of the music.

use super::instrument::Instrument::{self, Celesta, Harp, Kalimba};
use super::synth::{Hertz, Noise, Seconds, Semitones, Wave};

/// Those that are needed soonest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Effect {
    MenuMove,
    MenuConfirm,
    MenuBack,
    MenuRefuse,
    LeftStep,
    RightStep,
    Jump,
    AirJump,
    Kick,
    Land,
    Skid,
    Glide,
    Pluck,
    Release,
    Taut,
    Knock,
    Break,
    Rush,
    Spring,
    Style,
    Banked,
    Lost,
    Death,
    Return,
    Pickup,
    Checkpoint,
    Finish,
    Medal,
    Ratchet,
    Wound,
    SwitchOn,
    SwitchOff,
    Tick,
    Tock,
    Crack,
    Crumble,
    Restore,
    Refill,
    Start,
    Stop,
}

fn phrase(instrument: Instrument, pitches: &[Semitones], gap: Seconds, ring: Seconds) -> Wave {
    let add = |wave: Wave, (&pitch, index): (_, u8)| {
        wave.with(gap * f32::from(index), 1.0, instrument.wave(pitch, ring))
    };
    pitches.iter().zip(0..).fold(Wave::default(), add).peaking_at(1.0)
}

/// Struck iron: a few tones that share no harmonics, the higher ones dying sooner.
fn clank(pitch: Hertz, length: Seconds) -> Wave {
    let add = |wave: Wave, ratio: f32| {
        wave.with(0.0, 1.0 / ratio, Wave::thump(pitch * ratio, pitch * ratio, length / ratio.sqrt()))
    };
    [1.0, 1.59, 2.76].into_iter().fold(Wave::air(3.0 * pitch, 2.0 * pitch, 0.002, 0.025), add).peaking_at(1.0)
}

/// Chips of stone or links of chain: `count` uneven taps near `pitch`, fading over `length`.
fn rattle(count: u8, pitch: Hertz, length: Seconds) -> Wave {
    let mut noise = Noise::new(count.into());
    let add = |wave: Wave, index: u8| {
        let share = f32::from(index) / f32::from(count);
        let late = 0.6 * noise.next().abs() * f32::from(index.min(1)) / f32::from(count);
        let pitch = pitch * (1.0 + 0.35 * noise.next());
        wave.with(length * (share + late), 1.0 - 0.8 * share, Wave::air(pitch, 0.7 * pitch, 0.002, 0.035))
    };
    (0..count).fold(Wave::default(), add).peaking_at(1.0)
}

impl Effect {
    pub(super) fn synthesise(self) -> Vec<f32> {
        let air = Wave::air;
        let thump = Wave::thump;
        let string = Wave::string;
        let (peak, wave) = match self {
            Self::MenuMove => {
                (0.13, Kalimba.wave(7.0, 0.12).with(0.0, 0.2, air(2000.0, 1500.0, 0.002, 0.02)))
            }
            Self::MenuConfirm => (0.22, phrase(Kalimba, &[7.0, 12.0], 0.06, 0.35)),
            Self::MenuBack => (0.18, phrase(Kalimba, &[4.0, 0.0], 0.06, 0.25)),
            Self::MenuRefuse => (0.22, thump(190.0, 140.0, 0.09).with(0.1, 0.9, thump(170.0, 120.0, 0.12))),
            Self::LeftStep => (0.1, air(900.0, 500.0, 0.004, 0.07).with(0.0, 0.7, thump(170.0, 95.0, 0.06))),
            Self::RightStep => {
                (0.09, air(1150.0, 600.0, 0.005, 0.06).with(0.0, 0.7, thump(195.0, 110.0, 0.05)))
            }
            Self::Jump => (0.24, air(500.0, 1900.0, 0.015, 0.17).with(0.0, 0.8, thump(150.0, 300.0, 0.12))),
            Self::AirJump => (0.25, air(900.0, 3200.0, 0.03, 0.26).with(0.0, 0.6, thump(260.0, 523.0, 0.18))),
            Self::Kick => (0.3, thump(240.0, 130.0, 0.09).with(0.01, 0.8, air(700.0, 2400.0, 0.015, 0.18))),
            Self::Land => (0.42, thump(150.0, 62.0, 0.17).with(0.0, 0.55, air(800.0, 280.0, 0.003, 0.14))),
            Self::Skid => (0.15, air(2100.0, 900.0, 0.012, 0.22)),
            Self::Glide => {
                (0.24, air(300.0, 800.0, 0.03, 0.3).with(0.045, 0.7, air(1100.0, 450.0, 0.006, 0.12)))
            }
            Self::Pluck => (0.36, string(-5.0, 2400.0, 0.8).with(0.0, 0.4, air(3000.0, 1400.0, 0.002, 0.06))),
            Self::Release => (0.15, air(1000.0, 2600.0, 0.02, 0.2).with(0.0, 0.4, string(7.0, 1400.0, 0.14))),
            Self::Taut => (0.34, string(-17.0, 1100.0, 0.45).with(0.0, 0.6, thump(130.0, 80.0, 0.1))),
            Self::Knock => (0.18, thump(620.0, 480.0, 0.05).with(0.0, 0.5, air(1800.0, 1200.0, 0.002, 0.03))),
            Self::Break => {
                (0.36, air(3600.0, 900.0, 0.002, 0.12).with(0.01, 0.8, string(-11.0, 3500.0, 0.25)))
            }
            Self::Rush => (0.24, air(450.0, 2300.0, 0.08, 0.45)),
            Self::Spring => (0.4, thump(90.0, 330.0, 0.35).with(0.02, 0.6, air(400.0, 2600.0, 0.06, 0.5))),
            Self::Style => (0.11, Harp.wave(12.0, 0.5)),
            Self::Banked => (0.16, phrase(Harp, &[12.0, 16.0, 19.0, 24.0], 0.045, 0.55)),
            Self::Lost => (0.1, phrase(Harp, &[4.0, -3.0], 0.09, 0.35)),
            Self::Death => {
                let sigh = phrase(Kalimba, &[4.0, 0.0, -3.0], 0.07, 0.3);
                (
                    0.5,
                    thump(210.0, 50.0, 0.35)
                        .with(0.0, 0.7, air(2200.0, 250.0, 0.004, 0.4))
                        .with(0.05, 0.4, sigh),
                )
            }
            Self::Return => (0.15, air(400.0, 1700.0, 0.1, 0.25).with(0.05, 0.8, Kalimba.wave(7.0, 0.25))),
            Self::Pickup => (0.24, Celesta.wave(12.0, 0.7).with(0.035, 0.25, Celesta.wave(24.0, 0.35))),
            Self::Checkpoint => (0.3, phrase(Celesta, &[7.0, 12.0, 19.0], 0.085, 1.1)),
            Self::Finish => {
                let sweep = phrase(Harp, &[-12.0, -5.0, 0.0, 4.0, 7.0, 12.0, 14.0, 16.0], 0.055, 1.3);
                (0.45, sweep.with(0.46, 0.7, phrase(Celesta, &[19.0, 24.0], 0.14, 1.7)))
            }
            Self::Medal => (0.3, phrase(Celesta, &[16.0, 19.0, 24.0, 28.0], 0.07, 1.2)),
            // The pawl lifts, and then drops.
            Self::Ratchet => (0.2, air(2600.0, 2000.0, 0.002, 0.015).with(0.014, 1.6, clank(523.0, 0.06))),
            Self::Wound => {
                let clunk = thump(170.0, 65.0, 0.25).with(0.0, 0.6, clank(262.0, 0.3));
                (0.42, clunk.with(0.09, 0.8, phrase(Celesta, &[12.0, 19.0, 24.0], 0.06, 1.2)))
            }
            Self::SwitchOn => {
                let lever = clank(392.0, 0.07).with(0.04, 1.0, thump(240.0, 130.0, 0.1));
                (0.3, lever.with(0.05, 0.8, phrase(Kalimba, &[7.0, 14.0], 0.07, 0.45)))
            }
            Self::SwitchOff => {
                let lever = clank(294.0, 0.07).with(0.04, 1.0, thump(180.0, 90.0, 0.12));
                (0.26, lever.with(0.05, 0.7, phrase(Kalimba, &[2.0, -5.0], 0.09, 0.4)))
            }
            Self::Tick => {
                (0.14, thump(1250.0, 1050.0, 0.03).with(0.0, 0.8, air(3000.0, 2400.0, 0.002, 0.02)))
            }
            Self::Tock => (0.14, thump(900.0, 780.0, 0.04).with(0.0, 0.7, air(2200.0, 1700.0, 0.002, 0.02))),
            Self::Crack => (0.24, rattle(5, 2600.0, 0.16).with(0.0, 0.5, thump(330.0, 210.0, 0.05))),
            Self::Crumble => {
                let fall = thump(130.0, 55.0, 0.3).with(0.0, 0.7, air(700.0, 200.0, 0.01, 0.6));
                (0.36, fall.with(0.02, 0.9, rattle(14, 1200.0, 0.5)))
            }
            Self::Restore => {
                (0.13, air(350.0, 1100.0, 0.12, 0.24).with(0.11, 0.9, thump(200.0, 290.0, 0.09)))
            }
            Self::Refill => {
                let chime = phrase(Kalimba, &[12.0, 19.0, 26.0], 0.035, 0.45);
                (0.26, chime.with(0.0, 0.45, air(1200.0, 3800.0, 0.03, 0.3)))
            }
            Self::Start => {
                let catch = clank(196.0, 0.14).with(0.02, 0.8, thump(70.0, 150.0, 0.4));
                (0.26, catch.with(0.06, 0.7, rattle(9, 1900.0, 0.4)))
            }
            Self::Stop => {
                let blow = thump(140.0, 60.0, 0.2).with(0.0, 0.6, clank(165.0, 0.28));
                (0.3, blow.with(0.05, 0.3, rattle(3, 1700.0, 0.14)))
            }
        };
        wave.peaking_at(peak).0
    }
}
