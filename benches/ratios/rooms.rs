//! Levels of any size, made of one room over and over.

/// A hill to run over and a pillar to slide down, under something of every other kind.
const ROOM: [&str; 14] = [
    "####################",
    "....................",
    "....o.......XXXX....",
    "............^^......",
    "..====..............",
    "....................",
    "....................",
    "....................",
    "................##..",
    "................##..",
    "........*.......##..",
    "...../##\\.......##..",
    "..C./####\\......##..",
    "####################",
];

pub fn rooms(across: usize, up: usize) -> String {
    let mut rows: Vec<String> = ROOM.repeat(up).iter().map(|row| row.repeat(across)).collect();
    rows[ROOM.len() * up - 2].replace_range(1..2, "P");
    let mut text = format!("map = '''\n{}\n'''\n", rows.join("\n"));
    for room in 0..across * up {
        let x = room % across * ROOM[0].len();
        let y = room / across * ROOM.len() + 11;
        let path = format!("[[{}, {y}], [{}, {y}]]", x + 7, x + 10);
        text += &format!("[[platform]]\nsize = [2, 1]\nspeed = 2\npath = {path}\n");
    }
    text
}
