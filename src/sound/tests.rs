//! Listens to the mixer's output. With `WINDLASS_SOUND_DIR` set, it also leaves what it heard there.

mod machines;

use super::*;
use crate::host::Frame;
use crate::math::vector;
use crate::sim::Stance;

const EFFECTS_ONLY: Volumes = Volumes { music: 0.0, effects: 1.0, is_mono: false };
/// 48,000 samples a second over 120 ticks.
const SAMPLES_PER_TICK: usize = 400;

fn keep(name: &str, samples: &[f32]) {
    if let Some(folder) = std::env::var_os("WINDLASS_SOUND_DIR") {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        std::fs::write(std::path::Path::new(&folder).join(name), bytes).unwrap();
    }
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
        as f32
}

/// The largest third difference. A step of h gives 2h; a full-scale sine at 1 kHz gives only 0.002.
fn sharpest(samples: &[f32]) -> f32 {
    samples.windows(4).fold(0.0, |most, s| most.max((s[3] - 3.0 * s[2] + 3.0 * s[1] - s[0]).abs()))
}

fn left(frames: &[Frame]) -> Vec<f32> {
    frames.iter().map(|frame| frame[0]).collect()
}

fn moving(stance: Stance, speed: f64) -> Motion {
    Motion { stance, velocity: vector(speed, 0.0), place: Vector::ZERO, machines: MachineNoise::default() }
}

/// What a player hears over `ticks`, at one frame a tick.
fn listen(ticks: usize, mut each_tick: impl FnMut(&mut Sound, usize)) -> Vec<f32> {
    let (speaker, mut record) = Speaker::recorded();
    let mut sound = Sound::on(speaker);
    let tick = |tick| {
        each_tick(&mut sound, tick);
        left(&record(SAMPLES_PER_TICK))
    };
    (0..ticks).flat_map(tick).collect()
}

#[test]
fn every_effect_is_audible_and_starts_and_ends_in_silence() {
    let mut all = Vec::new();
    for effect in Effect::VARIANTS {
        let samples = effect.synthesise();
        assert!((0.05..=0.51).contains(&peak(&samples)), "{effect:?}");
        assert!(peak(&samples[..2]).max(peak(&samples[samples.len() - 8..])) < 1e-3, "{effect:?} clicks");
        assert!(
            (samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.005,
            "{effect:?} has an offset"
        );
        keep(&format!("{effect:?}.f32"), &samples);
        all.extend(samples.into_iter().chain([0.0; 7200]));
    }
    keep("effects.f32", &all);
}

#[test]
fn the_seam_of_a_loop_is_as_smooth_as_the_rest() {
    for sound in Loop::VARIANTS {
        let samples = sound.synthesise();
        keep(&format!("{sound:?}.f32"), &samples);
        assert!(
            (samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.005,
            "{sound:?} has an offset"
        );
        let seam = [&samples[samples.len() - 3..], &samples[..3]].concat();
        assert!(sharpest(&seam) <= sharpest(&samples), "{sound:?}");
    }
}

#[test]
fn each_piece_goes_round_with_no_click_clipping_or_gap() {
    for &music in Music::VARIANTS {
        let mut performance = Performance::new(piece(music));
        let seconds = piece(music).length() as usize + 5;
        // Chunks of an odd size, as the game asks for.
        let frames: Vec<Frame> = (0..seconds * 20).flat_map(|_| performance.play(2401)).collect();
        keep(&format!("{music:?}.f32"), frames.as_flattened());
        let samples = left(&frames);
        assert!(peak(frames.as_flattened()) < 0.7, "{music:?} reaches the limiter");
        assert!(sharpest(&samples) < 0.01, "{music:?} clicks: {}", sharpest(&samples));
        // From -29 to -24 dB, so that no world is louder than another.
        assert!((0.035..0.063).contains(&rms(&samples)), "{music:?}: {}", rms(&samples));
        assert!(samples.chunks_exact(48_000).all(|second| rms(second) > 0.005), "{music:?} has a gap");
    }
}

#[test]
fn in_mono_both_ears_hear_the_same() {
    let ears_differ = |is_mono| {
        let (speaker, mut record) = Speaker::recorded();
        let mut sound = Sound::on(speaker);
        (0..120).any(|_| {
            sound.frame(Music::BoatSong, Volumes { music: 1.0, effects: 1.0, is_mono });
            record(SAMPLES_PER_TICK).iter().any(|[left, right]| left != right)
        })
    };
    assert!(ears_differ(false) && !ears_differ(true));
}

#[test]
fn a_change_of_world_or_volume_makes_no_click() {
    let heard = listen(960, |sound, tick| {
        let music = if (600..700).contains(&tick) { 0.0 } else { 1.0 };
        sound.frame(
            Music::VARIANTS[tick / 130 % Music::VARIANTS.len()],
            Volumes { music, effects: 1.0, is_mono: false },
        );
    });
    assert!(rms(&heard) > 0.02 && sharpest(&heard) < 0.01, "{} {}", rms(&heard), sharpest(&heard));
}

#[test]
fn a_jump_sounds_within_its_own_tick_and_never_twice_alike() {
    let heard = listen(120, |sound, tick| {
        sound.frame(Music::BoatSong, EFFECTS_ONLY);
        sound.hear(moving(Stance::JumpAscent, 0.0), if tick % 60 == 0 { &[Event::Jumped] } else { &[] });
    });
    assert!(peak(&heard[..SAMPLES_PER_TICK]) > 0.05);
    assert_ne!(heard[..24_000], heard[24_000..]);
}

#[test]
fn volumes_at_zero_are_silence() {
    let heard = listen(60, |sound, _| {
        sound.frame(Music::BoatSong, Volumes::default());
        sound.hear(moving(Stance::Ground, 30.0), &[Event::Died]);
        sound.menu(MenuSound::Confirm);
    });
    assert_eq!(peak(&heard), 0.0);
}

#[test]
fn wind_rises_with_speed_and_drops_when_the_game_pauses() {
    let flight = |speed| {
        listen(180, |sound, tick| {
            if tick < 60 {
                sound.hear(moving(Stance::JumpDescent, speed), &[]);
            }
            sound.frame(Music::BoatSong, EFFECTS_ONLY);
        })
    };
    let [running, quick, flying] = [10.0, 20.0, 35.0].map(flight);
    assert_eq!(peak(&running), 0.0);
    assert!(rms(&quick) > 0.005 && rms(&flying) > 2.0 * rms(&quick));
    assert!(peak(&flying[150 * SAMPLES_PER_TICK..]) < 1e-4);
}

#[test]
fn pickups_climb_a_pentatonic_scale_and_start_again_after_a_rest() {
    let mut listener = Listener::default();
    let mut pickup_after = |ticks| {
        let still = moving(Stance::Ground, 0.0);
        (0..ticks).for_each(|_| assert_eq!(listener.hear(still, &[]), []));
        listener.hear(still, &[Event::Collected { index: 0 }])[0].note.unwrap() as i32
    };
    let run: Vec<i32> = (0..40).map(|_| pickup_after(30)).collect();
    assert!(run[..10].windows(2).all(|pair| pair[1] > pair[0]));
    assert!(run.iter().all(|note| [0, 2, 4, 7, 9].contains(&note.rem_euclid(12)) && *note < 24));
    assert_eq!(pickup_after(360), run[0]);
}

#[test]
fn only_feet_on_the_ground_make_steps_and_faster_ones_make_more() {
    let steps = |stance, speed| {
        let mut listener = Listener::default();
        (0..240).map(|_| listener.hear(moving(stance, speed), &[]).len()).sum::<usize>()
    };
    assert_eq!((steps(Stance::Ground, 0.0), steps(Stance::Glide, 11.0)), (0, 0));
    assert!(0 < steps(Stance::Ground, 3.0) && steps(Stance::Ground, 3.0) < steps(Stance::Ground, 11.0));
}
