//! The game's name, with a ring for the dot of its first i and a rope slung beneath.

use macroquad::math::{Vec2, vec2};

use crate::view::palette::{CREAM, HOLD, INK};
use crate::view::{Canvas, TextStyle, Tint, icons};

const LARGEST: f32 = 86.0;
const SMALLEST: f32 = 24.0;
/// The room for the letters. The last line stands on the rope, and the others rise above it.
const ROOM: Vec2 = vec2(440.0, 132.0);
const SHORTEST_ROPE: f32 = 200.0;

pub(super) struct Logo {
    lines: Vec<String>,
    style: TextStyle,
    has_ring: bool,
}

impl Logo {
    /// As large as fits with every word whole; at the smallest size a word may be broken.
    pub(super) fn new(title: &str) -> Self {
        // In a Turkish name the dot makes another letter.
        let has_ring = !title.contains('ı');
        let name = title.trim().replacen('i', "ı", usize::from(has_ring));
        let fits = |style: TextStyle| {
            name.split(' ').all(|word| style.width(word) <= ROOM.x)
                && style.wrap(&name, ROOM.x).len() as f32 * style.size <= ROOM.y
        };
        let mut style = TextStyle::new(LARGEST, CREAM);
        while style.size > SMALLEST && !fits(style) {
            style.size -= 2.0;
        }
        let lines = style.wrap(&name, ROOM.x).into_iter().map(str::to_owned).collect();
        Self { lines, style, has_ring }
    }

    /// How much higher it stands than a title of one line.
    pub(super) fn extra_height(&self) -> f32 {
        (self.lines.len() as f32 * self.style.size - LARGEST).max(0.0)
    }

    /// The rope hangs below the origin.
    pub(super) fn draw(&self, canvas: &mut Canvas, time: f32) {
        let size = self.style.size;
        let width = self.lines.iter().map(|line| self.style.width(line)).fold(SHORTEST_ROPE, f32::max);
        rope(canvas, vec2(0.0, 42.0), width / 2.0, time);
        for (row, line) in self.lines.iter().enumerate() {
            let rows_below = (self.lines.len() - 1 - row) as f32;
            let middle = vec2(0.0, (LARGEST - size) * 0.3 - rows_below * size);
            canvas.placed(middle, size / LARGEST, |canvas| self.draw_line(canvas, line, time));
        }
    }

    /// At the largest size, centred on the origin.
    fn draw_line(&self, canvas: &mut Canvas, line: &str, time: f32) {
        let style = TextStyle { size: LARGEST, ..self.style };
        let half = style.width(line) / 2.0;
        let accent = canvas.menu_colours().accent;
        // Back to front, so that the letters stand on a thick side.
        for (drop, colour) in [(9.0, INK), (6.0, accent.mix(INK, 0.45)), (3.0, accent), (0.0, CREAM)] {
            for (index, (start, letter)) in line.char_indices().enumerate() {
                let bob = (time * 1.6 - index as f32 * 0.7).sin() * 2.5;
                let at = vec2(style.width(&line[..start]) - half, bob + drop);
                let width =
                    canvas.text(&line[start..start + letter.len_utf8()], at, TextStyle { colour, ..style });
                if self.has_ring && letter == 'ı' && drop == 0.0 {
                    ring(canvas, at + vec2(width / 2.0, -LARGEST * 0.5), 10.0);
                }
            }
        }
    }
}

fn rope(canvas: &mut Canvas, middle: Vec2, half: f32, time: f32) {
    let sag = 22.0 + (time * 1.1).sin() * 2.5;
    let point = |along: f32| middle + vec2(along * half, sag * (1.0 - along * along));
    let points: Vec<Vec2> = (-16..=16).map(|step| point(step as f32 / 16.0)).collect();
    canvas.stroke(&points, 7.0, INK);
    canvas.stroke(&points, 3.5, CREAM.mix(canvas.menu_colours().accent, 0.45));
    for end in [-1.0, 1.0] {
        ring(canvas, point(end) + vec2(end * 7.0, -2.0), 7.5);
    }
    icons::collectible(canvas, point((time * 0.8).sin() * 0.55), 22.0, true);
}

fn ring(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.glow(centre, radius * 3.2, HOLD.faded(0.35));
    canvas.ring(centre, radius, radius * 0.85, INK);
    canvas.ring(centre, radius, radius * 0.5, HOLD);
}

#[test]
fn any_title_fits_whole() {
    let titles =
        ["Windlass", "I", "The Long and Winding Road to the Top of the Very Last Tower", &"W".repeat(60)];
    for title in titles {
        let Logo { lines, style, .. } = Logo::new(title);
        assert_eq!(lines.concat().replace('ı', "i").replace(' ', ""), title.replace(' ', ""));
        assert!(lines.iter().all(|line| style.width(line) <= ROOM.x), "{lines:?}");
        assert!(lines.len() as f32 * style.size <= ROOM.y, "{lines:?}");
    }
    assert_eq!(Logo::new("Windlass").style.size, LARGEST);
}
