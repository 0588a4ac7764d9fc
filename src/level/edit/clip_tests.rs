//! Copying, pasting, flipping and settling.

use super::tests::{cell, draft, region, rows};
use super::*;
use crate::math::{Vector, vector};

const PIECE: &str = r"map = '''
........
.P..o...
../#^...
########
'''

[[platform]]
size = [2, 0.5]
path = [[4, 3], [6, 4]]
speed = 3

[[pad]]
at = [5.5, 1]
height = 4
length = 3

[[wind]]
area = [3, 1, 1, 2]
velocity = [2, 5]

[[saw]]
path = [[6, 2]]
orbit = { centre = [7, 2], period = 4 }
";

const BARE: &str = "map = '''\n......\n......\nP.....\n######\n'''\n";

fn after(text: &str, edit: Edit) -> Draft {
    let mut draft = draft(text);
    draft.apply(&edit).unwrap();
    draft
}

fn pasted(text: &str, at: Cell) -> Draft {
    after(BARE, Edit::Paste(Clip::parse(text).unwrap(), at))
}

#[test]
fn tiles_alone_are_copied_as_plain_rows_without_the_start() {
    let clip = Clip::of(draft(PIECE).level(), region(0, 0, 2, 2));
    assert_eq!(clip.to_text().unwrap(), "...\n../\n###\n");
}

#[test]
fn objects_are_copied_as_a_level_writes_them_and_are_counted_from_the_corner() {
    let text = Clip::of(draft(&PIECE.replace("[[6, 2]]", "[[6, 3]]")).level(), region(5, 0, 5, 1))
        .to_text()
        .unwrap();
    assert_eq!(text, "map = '''\n.\n#\n'''\n\n[[pad]]\nat = [0.5, 1]\nheight = 4.0\nlength = 3.0\n");
    assert_eq!(pasted(&text, cell(3, 1)).level().pad[0].at, vector(3.5, 2.0));
}

#[test]
fn every_kind_of_object_comes_back_from_its_text() {
    let objects = ObjectKind::ALL.iter().map(|kind| kind.placed_at(vector(3.5, 2.0))).collect();
    let clip = Clip::of_objects(objects);
    let read = Clip::parse(&clip.to_text().unwrap()).unwrap();
    let level = |clip| after(BARE, Edit::Paste(clip, cell(1, 1))).level().keys.clone();
    assert_eq!(read.objects.len(), ObjectKind::ALL.len());
    assert_eq!(level(read), level(clip));
}

#[test]
fn typed_rows_paste_however_an_editor_wrote_them() {
    for text in ["#\n#=\\", "#\r\n#=\\\r\n", "\u{feff}\n\n    #  \n    #=\\\n\n", "\t#\n\t#=\\"] {
        assert_eq!(rows(&pasted(text, cell(2, 1))), r"...... ..#... P.#=\. ###### ", "{text:?}");
    }
}

#[test]
fn a_pasted_start_moves_the_start_and_empty_tiles_cover_nothing() {
    assert_eq!(
        rows(&pasted("map = '''\n.P\n..\n'''\nname = 'Other'", cell(2, 0))),
        "...... ...... ...P.. ###### "
    );
}

#[test]
fn the_map_grows_to_hold_a_paste_and_what_was_there_keeps_its_place() {
    let grown = after(PIECE, Edit::Paste(Clip::parse("..X\n...").unwrap(), cell(-4, -2)));
    assert_eq!(rows(&grown), ".......... ...P..o... ..../#^... ..######## X......... ");
    assert_eq!(grown.level().pad[0].at, vector(7.5, 2.0));
}

#[test]
fn bad_text_is_refused_with_its_line() {
    let wide = "#".repeat(4097);
    let huge = "#\n".repeat(3 << 20);
    for (text, line, why) in [
        ("", None, "nothing to paste"),
        (" \n ", None, "nothing to paste"),
        ("##\n#x", Some(2), "did you mean `X`?"),
        ("\n##\n\n#?", Some(4), "unknown tile `?`"),
        ("P.P", Some(1), "a second start"),
        ("[[pad]]\nat = [1, 1]\nheight = -2\nlength = 0", Some(3), "height"),
        ("[[solid]]\npoints = [[0, 0], [1, 0], [2, 0]]", Some(2), "no area"),
        (&wide, Some(1), "4096 tiles a side"),
        (&huge, None, "4 MiB"),
    ] {
        let problems = Clip::parse(text).unwrap_err();
        assert!(problems.summary().contains(why), "{}", problems.summary());
        assert_eq!(problems[0].line(), line, "{why}");
    }
}

#[test]
fn a_pasted_gate_with_its_switch_gets_a_signal_of_its_own_and_one_without_keeps_its_name() {
    let gate = "[[platform]]\nsize = [1, 1]\npath = [[3, 2]]\nsignal = 'gate'\n";
    let both = format!("{gate}[[switch]]\nat = [1, 1]\nsignal = 'gate'\n");
    let level = draft(&format!("{BARE}{both}{}", both.replace("gate", "gate-2")));
    let mut clip = Clip::parse(&both).unwrap();
    assert_eq!(clip.rename_signals_for(level.level()), ["gate-3"]);
    assert!(clip.objects.iter().all(|object| object.keys["signal"].as_str() == Some("gate-3")));
    assert!(Clip::parse(gate).unwrap().rename_signals_for(level.level()).is_empty());
}

#[test]
fn a_mirror_image_turns_slopes_paths_throws_winds_and_orbits() {
    let flipped = after(PIECE, Edit::Flip(region(0, 0, 7, 3), Flip::Horizontal));
    let level = flipped.level();
    assert_eq!(rows(&flipped), r"........ ...o..P. ...^#\.. ######## ");
    assert_eq!(level.platform[0].path, [vector(4.0, 3.0), vector(2.0, 4.0)]);
    assert_eq!((level.pad[0].at, level.pad[0].length), (vector(2.5, 1.0), -3.0));
    assert_eq!((level.wind[0].area.0, level.wind[0].velocity), ([4.0, 1.0, 1.0, 2.0], vector(-2.0, 5.0)));
    let orbit = level.saw[0].orbit.unwrap();
    assert_eq!((orbit.centre, orbit.period), (vector(1.0, 2.0), -4.0));
}

#[test]
fn upside_down_a_slope_becomes_a_solid_and_each_body_fills_the_mirrored_space() {
    let flipped = after(PIECE, Edit::Flip(region(0, 0, 7, 3), Flip::Vertical));
    let level = flipped.level();
    assert_eq!(rows(&flipped), "######## ...#^... .P..o... ........ ");
    assert_eq!(level.solid[0].points, [vector(2.0, 3.0), vector(3.0, 3.0), vector(3.0, 2.0)]);
    assert_eq!(level.platform[0].path, [vector(4.0, 1.5), vector(6.0, 0.5)]);
    assert_eq!((level.pad[0].at, level.pad[0].length), (vector(5.5, 2.0), 3.0));
    assert_eq!((level.wind[0].velocity, level.saw[0].orbit.unwrap().period), (vector(2.0, -5.0), -4.0));
}

#[test]
fn flipping_twice_gives_back_the_same_level() {
    for flip in [Flip::Horizontal, Flip::Vertical] {
        let edit = Edit::Flip(region(0, 0, 7, 3), flip);
        let twice = after(after(PIECE, edit.clone()).text(), edit);
        assert_eq!(twice.level().keys, draft(PIECE).level().keys, "{flip:?}");
    }
}

#[test]
fn the_floor_is_found_from_above_and_from_inside_on_every_kind_of_ground() {
    let ramp = "[[solid]]\npoints = [[6, 1], [10, 1], [10, 3]]";
    let draft =
        draft(&format!("map = '''\n.P.=........\n....#.......\n../.#%......\n##########..\n'''\n{ramp}"));
    for (x, y, floor) in [
        (0.5, 3.5, Some(1.0)),
        (0.5, 0.5, Some(1.0)),
        (2.25, 3.0, Some(1.25)),
        (3.5, 9.0, Some(4.0)),
        (3.5, 3.0, Some(1.0)),
        (4.5, 1.0, Some(3.0)),
        (4.0, 1.5, Some(1.0)),
        (5.5, 3.0, Some(2.0)),
        (8.0, 3.5, Some(2.0)),
        (11.0, 3.0, None),
    ] {
        assert_eq!(draft.level().floor_at(vector(x, y)), floor.map(|floor| vector(x, floor)), "{x}, {y}");
    }
    let settled = |kind: ObjectKind| kind.placed_at(vector(0.5, 3.0)).settled(draft.level(), None);
    assert_eq!(settled(ObjectKind::Hopper).places("path"), [vector(0.5, 1.0), vector(4.5, 3.0)]);
    assert_eq!(settled(ObjectKind::Windlass).places("at"), [Vector::new(0.5, 3.0)]);
}

fn table(text: &str) -> Table {
    text.parse().unwrap()
}

#[test]
fn medals_entered_in_any_order_end_as_they_were_entered() {
    let medals = ["gold", "silver", "bronze"];
    for wanted in [[50.0, 60.0, 70.0], [5.0, 6.0, 7.0], [35.0, 36.0, 37.0]] {
        for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let mut times = table("gold = 20.0\nsilver = 30.0\nbronze = 45.0");
            for rank in order {
                let before = times.clone();
                times[medals[rank]] = wanted[rank].into();
                order_medals(&before, &mut times);
                draft(BARE).apply(&Edit::Set("medals", Some(times.clone().into()))).unwrap();
            }
            assert_eq!(medals.map(|medal| times[medal].as_float().unwrap()), wanted);
        }
    }
}

#[test]
fn an_overlay_takes_what_changed_drops_what_was_put_back_and_keeps_the_rest() {
    let beneath = table("a = { x = 1, y = 2 }\nb = { z = 3 }\nc = { w = 4 }");
    let mut own = table("a = { y = 2 }\nb = { z = 9, optional = 1 }");
    let now = table("a = { x = 1, y = 2 }\nb = { z = 9, optional = 1 }\nc = { w = 4 }");
    amend_overlay(&mut own, &beneath, &now, &table("a = { x = 5, y = 2 }\nb = { z = 3 }\nc = { w = 4 }"));
    assert_eq!(own, table("a = { y = 2, x = 5 }"));
}
