//! Drives the real game in a real window: a private Xvfb, real key presses from xdotool.
//!
//! Nothing here sleeps for luck. The game writes what is on screen to a status file, and tests wait on that.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

pub const GAME: &str = env!("CARGO_BIN_EXE_windlass");
const SETTINGS: &str = "data/settings.toml";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that ends with its test.
pub struct Running(pub Child);

impl Running {
    fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status();
        assert!(sent.unwrap().success(), "cannot send SIG{name}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.0.kill().ok();
            self.0.wait().ok();
        }
    }
}

/// A display, a working folder and a data folder that one test has to itself.
pub struct Desktop {
    server: Running,
    display: String,
    folder: TempDir,
    /// Drawn in software, one window fills a core.
    _one_at_a_time: MutexGuard<'static, ()>,
}

impl Desktop {
    /// None, with a line saying why, if Xvfb or xdotool is missing. Under CI that fails instead.
    pub fn start() -> Option<Self> {
        Self::of_size("1280x720")
    }

    pub fn of_size(size: &str) -> Option<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        if !["Xvfb", "xdotool"].into_iter().all(is_installed) {
            return None;
        }
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{size}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Some(Self {
            server,
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
            _one_at_a_time: turn,
        })
    }

    /// A path in the game's working folder. Its saves are under `data/`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Settings that are light to draw, and then `tables`. Xvfb has no refresh rate to hold the frames to.
    pub fn write_settings(&self, tables: &str) {
        self.write(SETTINGS, &format!("[display]\nsave_power = true\nquality = 'low'\n{tables}"));
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("cannot read {name}: {error}"))
    }

    /// Any program, on this display and in this folder.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("WINDLASS_DATA_DIR", self.path("data")).env("WINDLASS_STATUS_FILE", self.path("status"));
        // No test reaches the machine's own speakers. One that listens starts a server on this socket.
        command.env("PULSE_SERVER", self.path("pulse.socket")).env("ALSA_CONFIG_PATH", "/dev/null");
        // Mesa draws a small window with less work on the game's own thread.
        command.env("LP_NUM_THREADS", "0");
        command
    }

    /// What a program prints. It must succeed.
    pub fn output(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{program} {arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// The rows of `windlass trace`.
    pub fn trace(&self, level: &str, replay: &str) -> Vec<Fields> {
        let csv = self.output(GAME, &["trace", level, replay]);
        let mut lines = csv.lines().map(|line| line.split(',').map(str::to_owned));
        let header: Vec<String> = lines.next().unwrap().collect();
        lines.map(|row| Fields(header.iter().cloned().zip(row).collect())).collect()
    }

    /// Fullscreen and closing a window need one. None, as for [`Self::start`], if it is missing.
    pub fn window_manager(&self) -> Option<Running> {
        if !["openbox", "xprop"].into_iter().all(is_installed) {
            return None;
        }
        let mut manager = self.command("openbox");
        manager.envs(["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"].map(|name| (name, self.path(""))));
        manager.args(["--sm-disable", "--startup", "touch managed"]).stdout(Stdio::null());
        let mut manager = Running(manager.stderr(Stdio::null()).spawn().unwrap());
        while !self.path("managed").exists() {
            assert_eq!(manager.0.try_wait().unwrap(), None, "Openbox did not start");
            thread::sleep(Duration::from_millis(10));
        }
        Some(manager)
    }

    /// Starts `windlass` in a small window, which is quick to draw, and gives it the keyboard.
    pub fn launch(&self, arguments: &[&str]) -> Game<'_> {
        if !self.path(SETTINGS).exists() {
            self.write_settings("");
        }
        // A window under the pointer is told that it lost the focus when it is given it.
        self.output("xdotool", &["mousemove", "1279", "719"]);
        let game = self.open(arguments);
        game.resize(640, 360);
        game.focus();
        game
    }

    /// Starts `windlass` and waits for its first frame.
    pub fn open(&self, arguments: &[&str]) -> Game<'_> {
        fs::remove_file(self.path("status")).ok();
        let stderr = fs::File::create(self.path("stderr")).unwrap();
        // A shell starts its background jobs deaf to Ctrl-C, and the game would inherit that.
        let mut command = self.command("env");
        command.args(["--default-signal", GAME]).args(arguments).stderr(stderr);
        let process = Running(command.spawn().unwrap());
        let mut game = Game { desktop: self, process, window: String::new() };
        // The search fails if a window manager drops a frame of its own meanwhile.
        let words = ["search", "--onlyvisible", "--name", "^Windlass$"];
        let search = || self.command("xdotool").args(words).output().unwrap();
        while game.window.is_empty() {
            game.until("the first frame", |_| search().status.success());
            game.window = String::from_utf8(search().stdout).unwrap().trim().to_owned();
        }
        game
    }
}

impl Drop for Desktop {
    /// Asked politely, Xvfb takes its socket with it.
    fn drop(&mut self) {
        self.server.signal("TERM");
        self.server.0.wait().ok();
    }
}

/// Whether a tool is on the PATH. If not, it says so, or under CI fails.
pub fn is_installed(tool: &str) -> bool {
    let found =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|dir| Path::is_file(&dir.join(tool)));
    if !found {
        assert!(env::var("CI").as_deref() != Ok("true"), "CI must install {tool}");
        eprintln!("skipped: this test needs {tool}");
    }
    found
}

/// Named values: the game's status line, or a row of a trace.
#[derive(Clone, Debug, Default)]
pub struct Fields(BTreeMap<String, String>);

impl Fields {
    /// Empty if there is no such field.
    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    /// NaN if there is no such field, so that every comparison fails.
    pub fn number(&self, key: &str) -> f64 {
        self.text(key).parse().unwrap_or(f64::NAN)
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Running,
    window: String,
}

impl Game<'_> {
    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    /// Runs xdotool, such as `keydown Right` or `mousemove 10 20 click 1`.
    pub fn xdo(&self, words: &str) {
        self.desktop.output("xdotool", &words.split(' ').collect::<Vec<_>>());
    }

    /// Presses and releases keys, named as X11 names them.
    pub fn tap(&self, keys: &str) {
        self.xdo(&format!("key {keys}"));
    }

    pub fn focus(&self) {
        self.xdo(&format!("windowfocus --sync {}", self.window));
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.xdo(&format!("windowmove {0} 0 0 windowsize {0} {width} {height}", self.window));
    }

    /// Waits for the window manager's word on it, and for the keyboard to come back.
    #[track_caller]
    pub fn until_fullscreen_is(&mut self, wanted: bool) {
        let desktop = self.desktop;
        let window = self.window.clone();
        self.until("a change of fullscreen", |_| {
            let state = desktop.output("xprop", &["-id", &window, "_NET_WM_STATE"]);
            let focus = desktop.command("xdotool").arg("getwindowfocus").output().unwrap().stdout;
            state.contains('=')
                && state.contains("FULLSCREEN") == wanted
                && focus.trim_ascii() == window.as_bytes()
        });
    }

    pub fn status(&self) -> Option<Fields> {
        let line = fs::read_to_string(self.desktop.path("status")).ok()?;
        let pairs = line.split_whitespace().filter_map(|word| word.split_once('='));
        Some(Fields(pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect()))
    }

    /// The first status that satisfies `wanted`.
    #[track_caller]
    pub fn until(&mut self, what: &str, wanted: impl Fn(&Fields) -> bool) -> Fields {
        let start = Instant::now();
        loop {
            let ended = self.process.0.try_wait().unwrap();
            let status = self.status();
            if let Some(status) = status.as_ref().filter(|status| wanted(status)) {
                return status.clone();
            }
            if ended.is_some() || start.elapsed() > PATIENCE {
                panic!(
                    "never saw {what}\nstatus: {status:?}\nexit: {ended:?}\nstderr: {}",
                    self.desktop.read("stderr")
                );
            }
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits until the status has every `key=value` in `words`.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> Fields {
        let pairs: Vec<_> = words.split(' ').map(|word| word.split_once('=').unwrap()).collect();
        self.until(words, |status| pairs.iter().all(|(key, value)| status.text(key) == *value))
    }

    /// Waits while the level runs on by `ticks`.
    #[track_caller]
    pub fn wait_ticks(&mut self, ticks: u32) -> Fields {
        let from = self.until("a level", |status| status.number("tick") >= 0.0).number("tick");
        self.until("the level running on", |status| status.number("tick") >= from + f64::from(ticks))
    }

    /// Steps down the menu to the item with this label, written with `_` for a space.
    #[track_caller]
    pub fn move_to(&mut self, label: &str) {
        for _ in 0..16 {
            let here = self.until("a menu", |status| !status.text("focus").is_empty());
            if here.text("focus") == label {
                return;
            }
            self.tap("Down");
            self.until("the selection moving", |status| status.text("focus") != here.text("focus"));
        }
        panic!("the menu has no item {label}");
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.move_to(label);
        self.tap("Return");
    }

    /// Sends a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        self.process.signal(name);
    }

    #[track_caller]
    pub fn exit_status(mut self) -> ExitStatus {
        let start = Instant::now();
        loop {
            if let Some(status) = self.process.0.try_wait().unwrap() {
                return status;
            }
            assert!(start.elapsed() < PATIENCE, "the game did not exit: {:?}", self.status());
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Ends the game as Ctrl-C would, and checks that it left cleanly.
    #[track_caller]
    pub fn quit(self) {
        let desktop = self.desktop;
        self.signal("INT");
        assert!(self.exit_status().success(), "{}", desktop.read("stderr"));
    }
}
