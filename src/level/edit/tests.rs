use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::file::Declared;
use crate::math::{Vector, vector};

const YARD: &str = r"# The yard, by an author who comments.
name = 'Yärd'   # beside the name

# Above the map.
map = '''
  ......
  .P..#.
  ##/\##
''' # after the map

# Machines

# The lift.
[[platform]]
size = [2, 0.5]  # wide enough
path = [[4.5, 2], [4.5, 6]]
speed = 3

[config]
jump.max_height = 4 # higher here
";

pub(super) fn draft(text: &str) -> Draft {
    Draft::new(Level::parse(Source::new("yard.toml", text)).unwrap())
}

pub(super) fn cell(x: i32, y: i32) -> Cell {
    Cell { x, y }
}

pub(super) fn region(x0: i32, y0: i32, x1: i32, y1: i32) -> Region {
    Region::spanning(cell(x0, y0), cell(x1, y1))
}

fn after(edit: Edit) -> Draft {
    let mut draft = draft(YARD);
    draft.apply(&edit).unwrap();
    draft
}

pub(super) fn rows(draft: &Draft) -> String {
    draft.level().map.to_text("").replace('\n', " ")
}

const LIFT: ObjectId = ObjectId { kind: ObjectKind::Platform, index: 0 };

#[test]
fn painting_a_tile_changes_one_character_of_the_file() {
    assert_eq!(after(Edit::Paint(vec![cell(2, 1)], Tile::Spikes)).text(), YARD.replace(".P..#.", ".P^.#."));
}

#[test]
fn the_start_moves_when_painted_and_leaves_no_hole_in_what_covers_it() {
    assert_eq!(rows(&after(Edit::Paint(vec![cell(3, 2)], Tile::Start))), r"...P.. ....#. ##/\## ");
    assert_eq!(
        rows(&after(Edit::Paint(region(-1, 1, 9, 1).cells().collect(), Tile::Slick))),
        r".P.... XXXXXX ##/\## "
    );
    assert_eq!(rows(&after(Edit::Paint(vec![cell(4, 0)], Tile::Start))), r"....P. ....#. ##/\## ");
    let to_the_top = Edit::Paint(region(0, 1, 1, 2).cells().collect(), Tile::Solid);
    assert_eq!(rows(&after(to_the_top)), r"##.... ##P.#. ##/\## ");
}

#[test]
fn a_fill_spreads_by_sides_and_stops_at_other_tiles() {
    assert_eq!(rows(&after(Edit::Flood(cell(5, 0), Tile::Slick))), r"...... .P..X. ##/\XX ");
    assert_eq!(rows(&after(Edit::Flood(cell(0, 2), Tile::Ring))), r"oooooo oPoo#o ##/\## ");
}

#[test]
fn a_selection_moves_copies_and_clears_with_its_objects() {
    let region = region(3, 1, 4, 2);
    let by = cell(-2, 1);
    let starts = |draft: &Draft| draft.level().platform.iter().map(|lift| lift.path[0]).collect::<Vec<_>>();
    let [moved, copied, cleared] =
        [Edit::Move { region, by }, Edit::Copy { region, by }, Edit::Clear(region)].map(after);
    assert_eq!((rows(&moved).as_str(), starts(&moved)), (r"..#... .P.... ##/\## ", vec![vector(2.5, 3.0)]));
    assert_eq!(rows(&copied), r"..#... .P..#. ##/\## ");
    assert_eq!(starts(&copied), [vector(4.5, 2.0), vector(2.5, 3.0)]);
    assert_eq!((rows(&cleared).as_str(), starts(&cleared)), (r"...... .P.... ##/\## ", vec![]));
}

#[test]
fn growing_left_and_down_keeps_objects_on_their_tiles() {
    let grown = after(Edit::Resize(region(-2, -1, 4, 1)));
    assert_eq!(rows(&grown), r"...P..# ..##/\# ....... ");
    assert_eq!(grown.level().platform[0].path, [vector(6.5, 3.0), vector(6.5, 7.0)]);
}

#[test]
fn an_edit_that_would_spoil_the_level_is_refused_and_leaves_no_trace() {
    let dented =
        ObjectKind::Solid.placed_at(Vector::ZERO).dragged(Handle::Between("points", 0), vector(3.0, 1.0));
    let mut draft = draft(YARD);
    for (edit, why) in [
        (Edit::Resize(region(2, 0, 5, 2)), "cut off the start"),
        (Edit::Resize(region(0, 0, 4096, 2)), "too large"),
        (Edit::Add(dented), "not a convex polygon"),
    ] {
        assert!(draft.apply(&edit).unwrap_err().summary().contains(why), "{why}");
    }
    assert!(draft.text() == YARD && !draft.can_undo());
}

#[test]
fn dragging_a_handle_rewrites_only_its_value_and_is_one_step() {
    let mut draft = draft(YARD);
    let lift = draft.object(LIFT).unwrap();
    for x in [6.0, 6.5] {
        draft.apply(&Edit::Change(0, lift.clone().dragged(Handle::Knob("size"), vector(x, 1.5)))).unwrap();
    }
    assert_eq!(draft.text(), YARD.replace("[2, 0.5]", "[4, 0.5]"));
    draft.undo();
    assert!(draft.text() == YARD && !draft.can_undo());
}

#[test]
fn every_object_can_be_placed_and_every_handle_follows_the_pointer() {
    let mut draft = draft(&Draft::blank());
    for &kind in ObjectKind::ALL {
        let object = kind.placed_at(vector(10.0, 5.0));
        draft.apply(&Edit::Add(object.clone())).unwrap();
        for (handle, at) in object.handles() {
            // A radius has only one way to go.
            let to = at + vector(if handle == Handle::Knob("radius") { 0.0 } else { 0.5 }, -0.25);
            assert!(
                object.clone().dragged(handle, to).handles().iter().any(|moved| moved.1 == to),
                "{kind:?} {handle:?}"
            );
        }
    }
    let lists = crate::level::LevelKeys::KIND.fields().iter().filter(|field| {
        matches!(field.kind, crate::file::Kind::List { of: crate::file::Kind::Table(_), .. })
    });
    assert_eq!(draft.objects().count(), lists.count());
}

/// An edit, from a few small numbers and the level that it is made to.
fn edit_from(draft: &Draft, (what, [a, b, c, d], pick): (u8, [i32; 4], usize)) -> Option<Edit> {
    let tile = Tile::ALL[pick % Tile::ALL.len()];
    let region = region(a, b, c, d);
    let at = vector(a.into(), b.into()) / 2.0;
    let objects: Vec<_> = draft.objects().collect();
    let chosen = objects.get(pick % objects.len().max(1)).cloned();
    Some(match what {
        0 => Edit::Paint(cell(a, b).line_to(cell(c, d)).collect(), tile),
        1 => Edit::Flood(cell(a, b), tile),
        2 => Edit::Move { region, by: cell(c - b, d - a) },
        3 => Edit::Copy { region, by: cell(d, c) },
        4 => Edit::Clear(region),
        5 => Edit::Resize(Region::spanning(cell(a - 5, b - 5), cell(c + 4, d + 4))),
        6 | 7 => Edit::Add(ObjectKind::ALL[pick % ObjectKind::ALL.len()].placed_at(at)),
        8 => Edit::Remove(chosen?.0),
        9 => {
            let (id, object) = chosen?;
            let handles = object.handles();
            Edit::Change(id.index, object.dragged(handles[pick % handles.len()].0, at))
        }
        10 => Edit::Flip(region, [Flip::Horizontal, Flip::Vertical][pick % 2]),
        11 => Edit::Paste(Clip::parse(&Clip::of(draft.level(), region).to_text().ok()?).unwrap(), cell(d, a)),
        _ => Edit::Set("name", Some(["ä", "ö", "a\"b\n", "'''\n"][pick % 4].into())),
    })
}

#[test]
fn undoing_any_series_of_edits_restores_the_level_and_redoing_brings_them_back() {
    for seed in 0..96 {
        let mut random = Random::seed_from_u64(seed);
        let mut draft = draft(YARD);
        let mut steps = vec![YARD.to_owned()];
        for left in (0..random.random_range(1..24)).rev() {
            let recipe = (
                random.random_range(0..13),
                [(); 4].map(|()| random.random_range(-2..8)),
                random.random_range(0..96),
            );
            if let Some(edit) = edit_from(&draft, recipe) {
                let _may_be_refused = draft.apply(&edit);
            }
            if left == 0 || random.random() {
                draft.close_step();
                steps.push(draft.text().to_owned());
            }
        }
        for comment in [
            "# The yard",
            "# beside the name",
            "# Above the map",
            "# after the map",
            "# Machines",
            "# higher here",
        ] {
            assert_eq!(draft.text().matches(comment).count(), 1, "{comment} in {}", draft.text());
        }
        steps.dedup();
        for earlier in steps.iter().rev().skip(1) {
            draft.undo();
            assert_eq!(draft.text(), earlier, "seed {seed}");
        }
        assert!(!draft.can_undo());
        assert_eq!(draft.level().identity, self::draft(YARD).level().identity);
        for later in &steps[1..] {
            draft.redo();
            assert_eq!(draft.text(), later, "seed {seed}");
        }
    }
}
