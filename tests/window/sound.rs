//! What the real game sends to a real sound server: a private PulseAudio with a null sink.

use std::io::Read;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::FLOOR;
use crate::harness::{Desktop, Running, is_installed};

const RATE: usize = 48_000;
/// What the game holds while it waits for the server: one period of its mixer.
const IN_HAND_MS: f64 = 5.0;

/// Starts a sound server where the desktop's programs look for one.
fn sound_server(desktop: &Desktop, rate: usize) -> Option<Running> {
    if !["pulseaudio", "parec", "pactl"].into_iter().all(is_installed) {
        return None;
    }
    let socket = desktop.path("pulse.socket");
    let mut server = desktop.command("pulseaudio");
    server.envs(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, desktop.path(""))));
    server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"]);
    server.args(["-L", &format!("module-null-sink rate={rate} format=float32le norewinds=1"), "-L"]);
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    let mut server = Running(server.stderr(Stdio::null()).spawn().unwrap());
    while !socket.exists() {
        assert_eq!(server.0.try_wait().unwrap(), None, "PulseAudio did not start");
        thread::sleep(Duration::from_millis(10));
    }
    Some(server)
}

/// Records the sink from now on.
struct Ear(Running);

impl Ear {
    fn open(desktop: &Desktop) -> Self {
        let mut recorder = desktop.command("parec");
        recorder.args(["--device=null.monitor", "--format=float32le", "--channels=1", "--latency-msec=50"]);
        Self(Running(recorder.arg(format!("--rate={RATE}")).stdout(Stdio::piped()).spawn().unwrap()))
    }

    /// The peak of the recording's next tenth of a second.
    fn next_peak(&mut self) -> f32 {
        let mut bytes = vec![0; RATE / 10 * size_of::<f32>()];
        self.0.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().fold(0.0, |peak, &sample| f32::from_le_bytes(sample).abs().max(peak))
    }

    #[track_caller]
    fn hears_more_than(&mut self, level: f32) {
        assert!((0..600).any(|_| self.next_peak() > level), "a minute passed with nothing over {level}");
    }
}

/// How long a sound waits between the mixer and the sink, by the server's own account.
fn buffering_ms(desktop: &Desktop) -> f64 {
    let report = desktop.output("env", &["LC_ALL=C", "pactl", "list", "sink-inputs"]);
    let figures = report.lines().filter_map(|line| line.split_once("Latency: ")?.1.strip_suffix(" usec"));
    let microseconds: Vec<f64> = figures.map(|figure| figure.parse().unwrap()).collect();
    assert_eq!(microseconds.len(), 2, "expected the buffer's latency and the sink's:\n{report}");
    microseconds.iter().sum::<f64>() / 1000.0 + IN_HAND_MS
}

#[test]
fn the_title_has_music_with_under_40_ms_of_buffering() {
    let Some(desktop) = Desktop::start() else { return };
    let Some(_server) = sound_server(&desktop, RATE) else { return };
    let mut game = desktop.launch(&[]);
    Ear::open(&desktop).hears_more_than(0.02);
    game.expect("scene=title notices=0");
    let mut waits = [(); 15].map(|()| buffering_ms(&desktop));
    waits.sort_by(f64::total_cmp);
    let median = waits[waits.len() / 2];
    println!("median buffering: {median:.0} ms");
    assert!(median < 40.0, "{waits:?}");
}

#[test]
fn with_the_music_off_standing_is_silent_and_a_jump_is_heard() {
    let Some(desktop) = Desktop::start() else { return };
    let Some(_server) = sound_server(&desktop, RATE) else { return };
    desktop.write("floor.toml", FLOOR);
    desktop.write_settings("[volume]\nmusic = 0.0");
    let mut game = desktop.launch(&["play", "floor.toml"]);
    game.wait_ticks(60);
    let mut ear = Ear::open(&desktop);
    assert!((0..10).all(|_| ear.next_peak() < 1e-4));
    game.tap("space");
    ear.hears_more_than(0.03);
}

#[test]
fn a_device_that_goes_away_is_told_of_and_the_next_is_taken_up_at_44_1_khz() {
    let Some(desktop) = Desktop::start() else { return };
    let Some(first) = sound_server(&desktop, RATE) else { return };
    let mut game = desktop.launch(&[]);
    Ear::open(&desktop).hears_more_than(0.02);
    drop(first);
    std::fs::remove_file(desktop.path("pulse.socket")).unwrap();
    game.expect("notices=1");
    let _second = sound_server(&desktop, 44_100);
    Ear::open(&desktop).hears_more_than(0.02);
}

#[test]
fn without_a_device_the_game_plays_in_silence_with_one_notice() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.write("floor.toml", FLOOR);
    let mut game = desktop.launch(&["play", "floor.toml"]);
    game.expect("notices=1");
    game.tap("space");
    assert_eq!(game.wait_ticks(120).text("notices"), "1");
    game.quit();
    assert!(desktop.read("stderr").lines().count() <= 1, "{}", desktop.read("stderr"));
}
