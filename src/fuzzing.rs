//! What `.fuzz/` feeds with arbitrary bytes. Each function says whether they were accepted, and panics on a fault.

use std::sync::LazyLock;

use crate::config::{Layer, Layers};
use crate::file::{GameFiles, Problems, Source};
use crate::level::edit::{Clip, Draft, Edit, Flip};
use crate::level::{Cell, Level};
use crate::run::ghost::Ghost;
use crate::run::link::{Link, SentRun};
use crate::run::save::{Progress, Received, Settings, Stored};
use crate::run::{BuiltIn, Course, Library, Manifest, Replay, level_file};
use crate::sim::{Button, Events, Input, Props, Stance};
use crate::theme::{ThemeName, Themes};
use crate::tools::export::Record;
use crate::view::film::Film;

const SAMPLE_LEVEL: &[u8] = include_bytes!("../tests/formats/v1/level.toml");
const MACHINES: &[u8] = include_bytes!("../tests/machines.toml");
const SAMPLE_PICTURE: &[u8] = include_bytes!("../tests/formats/v1/themed/hills.png");
static MACHINE_COURSE: LazyLock<Course> =
    LazyLock::new(|| course(MACHINES, &Layers::default()).expect("the level of machines is sound"));
/// Runs, jumps, swings, reels, glides and respawns.
const SAMPLE_INPUTS: &[u8] = b"\x82\x92\x02\xd2\xc2\x46\xc2\x12\x22\xe2\x1a\xc1\x51\x81\x0f\x80\x80\x82\xc2";
/// The bits of all four directions, which no hand holds at once.
const RESPAWN: u8 = 0x0f;
const MOST_TICKS: usize = 1200;

/// Reads the bytes, and words any problem with them as the commands would.
fn read<T>(bytes: &[u8], parse: impl FnOnce(Source) -> Result<T, Problems>) -> Option<T> {
    let parsed = Source::decode("fuzzed.toml", bytes).map_err(Problems::from).and_then(parse);
    parsed.map_err(|problems| assert!(problems.to_string().contains("help: "))).ok()
}

fn course(level: &[u8], layers: &Layers) -> Option<Course> {
    read(level, |source| Course::new("fuzzed", Level::parse(source)?, layers))
}

/// The low seven bits of each byte are buttons, and the top one holds them for longer. `RESPAWN` adds that button.
fn inputs(bytes: &[u8]) -> impl Iterator<Item = Input> {
    bytes.iter().flat_map(|&byte| {
        let held = Button::words().take(7).filter(|&(button, _)| byte >> button as u8 & 1 == 1);
        let input = held.fold(Input::NONE, |input, (button, _)| input.with(button));
        let input = if byte & RESPAWN == RESPAWN { input.with(Button::Respawn) } else { input };
        std::iter::repeat_n(input, if byte >= 0x80 { 30 } else { 3 })
    })
}

fn play(course: &Course, inputs: impl Iterator<Item = Input>) {
    let Course { stage, tuning, .. } = course;
    let mut world = course.start();
    let mut props = Props::new(stage, tuning);
    let mut events = Events::default();
    for input in inputs.take(MOST_TICKS) {
        world.step(stage, tuning, input, &mut events);
        props.step(stage, tuning, &world);
        assert!(world.position().is_finite() && world.velocity().is_finite());
        assert!(world.rope().is_none_or(|rope| rope.length().is_finite()));
        assert!(props.poses().all(|prop| prop.centre.is_finite()));
        assert!(world.stance() == Stance::Dead || world.has_room(stage, tuning), "in a solid");
    }
}

/// A config, played in levels that have every object between them.
pub fn config(bytes: &[u8]) -> bool {
    let layers = read(bytes, Layer::parse).map(|layer| Layers { chosen: Some(layer), ..Layers::default() });
    let Some(layers) = layers else { return false };
    let courses = [SAMPLE_LEVEL, MACHINES].map(|level| course(level, &layers));
    courses.iter().flatten().for_each(|course| play(course, inputs(SAMPLE_INPUTS)));
    courses.iter().any(Option::is_some)
}

/// A level, built and drawn.
pub fn level(bytes: &[u8]) -> bool {
    course(bytes, &Layers::default()).map(draw).is_some()
}

fn draw(course: Course) {
    let mut film = Film::new(course, [640.0, 360.0].into());
    film.tick(Input::NONE);
    film.animate(0.01, 1.0);
    film.draw();
}

/// Text on the clipboard, which is flipped, pasted and copied again.
pub fn clip(bytes: &[u8]) -> bool {
    let Some(clip) = read(bytes, |source| Clip::parse(&source.text)) else { return false };
    let mut draft = Draft::new(read(SAMPLE_LEVEL, Level::parse).expect("the sample is valid"));
    let flipped = clip.flipped(Flip::Horizontal).flipped(Flip::Vertical);
    for mut clip in [clip, flipped] {
        clip.rename_signals_for(draft.level());
        let _may_pass_a_limit = draft.apply(&Edit::Paste(clip, Cell { x: -1, y: 2 }));
    }
    Clip::of(draft.level(), draft.level().map.region()).to_text().expect("any level can be copied");
    true
}

/// A replay, which must come back the same from its own text.
pub fn replay(bytes: &[u8]) -> bool {
    let Some(replay) = read(bytes, Replay::parse) else { return false };
    let again = read(replay.to_text().as_bytes(), Replay::parse).expect("its own text is readable");
    assert!(
        again.length() == replay.length()
            && again.inputs().take(MOST_TICKS).eq(replay.inputs().take(MOST_TICKS))
    );
    let layers = Layers { replay: replay.config_layer(), ..Layers::default() };
    for course in [SAMPLE_LEVEL, MACHINES].into_iter().filter_map(|level| course(level, &layers)) {
        play(&course, replay.inputs().take(MOST_TICKS / 4));
    }
    true
}

/// Settings, progress, a ghost or the list of links, which must settle to the same text when written and read again.
pub fn save(bytes: &[u8]) -> bool {
    fn settles<T: Stored>(bytes: &[u8]) -> bool {
        let rewritten = |bytes: &[u8]| read(bytes, |source| T::parse(&source)).map(|value| value.to_text());
        rewritten(bytes).map(|text| assert_eq!(rewritten(text.as_bytes()), Some(text))).is_some()
    }
    settles::<Settings>(bytes)
        | settles::<Progress>(bytes)
        | settles::<Ghost>(bytes)
        | settles::<Received>(bytes)
}

/// The text of a link, or else its unpacked bytes, which the checksum would keep a fuzzer from reaching.
pub fn link(bytes: &[u8]) -> bool {
    let library = Library::new(
        &[BuiltIn::new("sample", include_str!("../tests/formats/v1/level.toml"), "")],
        Layers::default(),
    );
    let open = |text: &str| {
        let Some(course) = read(text.as_bytes(), |source| library.open_link(Link::parse(&source.text)?))
        else {
            return false;
        };
        let run = course.sent_run();
        run.inspect(|run| assert!(!run.name().contains(char::is_control)));
        play(&course, run.map(SentRun::replay).unwrap_or_default().inputs());
        draw(course);
        true
    };
    open(&String::from_utf8_lossy(bytes)) | open(&Link::holding(bytes))
}

/// A map, then after a zero byte whatever file it names. What is imported must be a level that can be played.
#[cfg(not(target_arch = "wasm32"))]
pub fn import(bytes: &[u8]) -> bool {
    let mut files = bytes.splitn(2, |&byte| byte == 0);
    let Ok(map) = Source::decode("fuzzed.tmx", files.next().unwrap_or_default()) else { return false };
    let linked = files.next().unwrap_or_default();
    let read_linked = |_: &std::path::Path| Source::decode("linked.tsx", linked);
    match crate::tools::import::import(&map, &Default::default(), &read_linked) {
        Ok(imported) => {
            assert!(!imported.summary.to_string().contains(|c: char| c.is_control() && c != '\n'));
            assert!(course(imported.text.as_bytes(), &Layers::default()).is_some(), "{}", imported.text);
            true
        }
        Err(refusal) => {
            assert!(refusal.to_string().contains("help: "));
            false
        }
    }
}

/// A manifest, whose every level is asked for; or else an export's bundle or record.
pub fn game(bytes: &[u8]) -> bool {
    let mut library = Library::new(&[], Layers::default());
    if let Some(record) = read(bytes, Record::parse) {
        assert_eq!(read(record.to_text().as_bytes(), Record::parse), Some(record));
        return true;
    }
    let taken = match read(bytes, Manifest::parse) {
        Some(manifest) => {
            let first = manifest.levels().next().map(|id| (level_file(id), SAMPLE_LEVEL.to_vec()));
            library.take_game(manifest, GameFiles::in_memory(first))
        }
        None => library.take_bundle(bytes),
    };
    if taken.is_err() {
        return false;
    }
    let folder = library.manifest.save_folder().unwrap_or_default();
    assert!(!folder.contains('.') && folder.matches('/').count() <= 1 && !library.campaign().is_empty());
    for id in library.worlds().iter().flat_map(|world| world.all_levels()) {
        assert_eq!(std::path::Path::new(id).components().count(), 1);
        library.open_listed(id).err().inspect(|problems| assert!(problems.to_string().contains("help: ")));
    }
    true
}

/// A level with any `[config]`, then a zero byte, then what is pressed.
pub fn simulation(bytes: &[u8]) -> bool {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let level = parts.next().unwrap_or_default();
    let pressed = parts.next().unwrap_or(SAMPLE_INPUTS);
    course(level, &Layers::default()).map(|course| play(&course, inputs(pressed))).is_some()
}

/// Draws the level of machines in the theme of `text`, whose game has `picture` as `hills.png`.
fn draw_themed(text: &[u8], picture: &[u8]) -> bool {
    let name = ThemeName::parse("fuzzed").expect("that is a name");
    let files = [(name.file(), text.to_vec()), ("hills.png".to_owned(), picture.to_vec())];
    let found = Themes::new(GameFiles::in_memory(files)).named(&name, |_| unreachable!("its file is there"));
    let Ok(theme) = found.map_err(|problems| assert!(problems.to_string().contains("help: "))) else {
        return false;
    };
    for (_, picture) in theme.picture_layers() {
        assert_eq!(picture.rgba.len(), picture.width * picture.height * 4);
        assert_eq!(picture.shrunk(picture.width.div_ceil(2), 1).len(), picture.width.div_ceil(2) * 4);
    }
    draw(Course { theme, ..MACHINE_COURSE.clone() });
    true
}

/// A theme, drawn.
pub fn theme(bytes: &[u8]) -> bool {
    draw_themed(bytes, SAMPLE_PICTURE)
}

/// A PNG, unpacked and placed.
pub fn picture(bytes: &[u8]) -> bool {
    draw_themed(b"[[layer]]\npicture = 'hills.png'\nwidth = 3", bytes)
}

#[test]
fn a_theme_and_its_picture_are_drawn_and_no_damage_to_the_picture_is_a_fault() {
    assert!(theme(include_bytes!("../tests/formats/v1/themed/themes/orchard.toml")) && !theme(b"format = "));
    assert!(picture(SAMPLE_PICTURE));
    for at in 0..SAMPLE_PICTURE.len() {
        let mut damaged = SAMPLE_PICTURE.to_vec();
        damaged[at] ^= 0x81;
        picture(&damaged);
        picture(&SAMPLE_PICTURE[..at]);
    }
}

#[test]
fn the_level_of_machines_is_drawn_and_played_under_every_byte() {
    assert!(level(MACHINES) && simulation(MACHINES));
    assert!(inputs(SAMPLE_INPUTS).any(|input| input.holds(Button::Respawn)));
    for byte in 1..=u8::MAX {
        let pressed = [0x82, byte, 0x92, 0xc2, byte].repeat(4);
        assert!(simulation(&[MACHINES, &[0], &pressed].concat()));
    }
}

#[test]
fn each_target_accepts_its_sample_and_refuses_half_a_line() {
    type Target = fn(&[u8]) -> bool;
    let targets: [(Target, &str); _] = [
        (config, "config"),
        (game, "game"),
        (game, "export"),
        (level, "level"),
        (clip, "level"),
        (replay, "replay"),
        (save, "saves/progress"),
        (simulation, "level"),
    ];
    for (target, sample) in targets {
        let bytes =
            std::fs::read(format!("{}/tests/formats/v1/{sample}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(target(&bytes) && !target(b"format = "), "{sample}");
    }
}

#[test]
fn no_damage_to_the_inside_of_a_link_is_a_fault() {
    let text = include_str!("../tests/formats/v1/link.txt");
    let inside = postcard::to_extend(&Link::parse(text).unwrap(), Vec::new()).unwrap();
    assert!(link(text.as_bytes()) && link(&inside));
    for at in (0..inside.len()).step_by(7) {
        let mut damaged = inside.clone();
        damaged[at] ^= 0x81;
        link(&damaged);
        assert!(!link(&inside[..at]));
    }
}

#[test]
fn each_sample_map_is_imported_whole_and_survives_the_loss_of_any_byte() {
    for sample in ["cave.tmx", "cave.tmj", "cave.ldtk"] {
        let bytes = std::fs::read(format!("{}/tests/maps/{sample}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(import(&bytes) && !import(&bytes[..bytes.len() / 2]), "{sample}");
        for lost in 0..bytes.len() {
            import(&[&bytes[..lost], &bytes[lost + 1..]].concat());
        }
    }
}
