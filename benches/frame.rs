//! The cost of a frame in a level 100 times larger, as a ratio.
//!
//! A frame is two ticks, the camera, the terrain that comes into view and every triangle of the picture. The
//! GPU's share is left out: it is handed the same triangles in both levels.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use windlass::unpromised::Track;

/// A room with a clear run along its floor, and something of every kind above.
const ROOM: [&str; 15] = [
    "####################",
    "...^^...######......",
    "..........##........",
    "....o...........o...",
    "....................",
    "../##\\......XXXX....",
    "..####..**..XXXX....",
    ".......*..*.........",
    "..====..............",
    "....................",
    "....................",
    "......*...C...*.....",
    "####################",
    "####################",
    "####################",
];
/// Rooms across and up in the smaller level: enough to fill the view for the whole run.
const ROOMS: (usize, usize) = (5, 2);
const FRAMES: u32 = 300;
const ROUNDS: u32 = 40;
/// The larger level's frame may take this many times as long. A miss sets the exit status.
const TARGET: f64 = 1.3;

fn level(scale: usize) -> Track {
    let across = ROOMS.0 * scale;
    let up = ROOMS.1 * scale;
    let mut rows: Vec<String> = ROOM.repeat(up).iter().map(|row| row.repeat(across)).collect();
    let floor = rows.len() - 4;
    // A level may hold only so many collectibles, so those beyond the smaller level become rings.
    for (y, row) in rows.iter_mut().rev().enumerate() {
        let kept = if y < ROOM.len() * ROOMS.1 { ROOM[0].len() * ROOMS.0 } else { 0 };
        let thinned = row[kept..].replace('*', "o");
        row.replace_range(kept.., &thinned);
    }
    rows[floor].replace_range(1..2, "P");
    let mut text = format!("map = '''\n{}\n'''\n", rows.join("\n"));
    for room in 0..across * up {
        let x = room % across * ROOM[0].len();
        let y = room / across * ROOM.len() + 7;
        text += &format!(
            "[[platform]]\nsize = [2, 1]\nspeed = 2\npath = [[{}, {y}], [{}, {y}]]\n",
            x + 12,
            x + 18
        );
    }
    Track::new(&text)
}

fn time_a_frame(track: &Track) -> Duration {
    let mut frame = track.run();
    let start = Instant::now();
    (0..FRAMES).for_each(|_| frame());
    start.elapsed() / FRAMES
}

fn main() -> ExitCode {
    let tracks = [level(1), level(10)];
    // Taking turns, and keeping each one's best, cancels whatever else the machine is doing.
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        best = [0, 1].map(|i| best[i].min(time_a_frame(&tracks[i])));
    }
    let [small, large] = best;
    println!("frame in 100x30 tiles: {small:.0?}; in 1000x300: {large:.0?}");
    let ratio = large.div_duration_f64(small);
    let holds = ratio <= TARGET;
    println!("ratio {ratio:.2} (target: at most {TARGET}){}", if holds { "" } else { "  MISSED" });
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
