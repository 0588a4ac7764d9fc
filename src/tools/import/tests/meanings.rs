//! What is solid, what names stand for, and where the start goes.

use super::{Case, layer, objects};
use crate::level::Tile;
use crate::tools::import::names::{self, role};

fn floor() -> String {
    layer("Ground", &["000000", "000000", "111111"])
}

#[test]
fn names_stand_for_tiles() {
    let cases: [(Option<Tile>, &[&str]); 6] = [
        (
            Some(Tile::Start),
            &["start", "mainPlayer", "PLAYER_SPAWN", "spawnpoint", "Player 1", "playerstart"],
        ),
        (Some(Tile::Goal), &["Goal", "exit door", "level_end", "PlayerExit"]),
        (Some(Tile::Spikes), &["Spikes", "spike_up", "LavaPit", "killzone", "hazards"]),
        (Some(Tile::Checkpoint), &["checkpoint", "Check_Point2", "respawn"]),
        (Some(Tile::Collectible), &["CoinEntity", "red gem", "coin spawn"]),
        (None, &["EnemySpawn", "path_end", "legend", "starfish", "Door", "lava background", "skill", ""]),
    ];
    for (tile, names) in cases {
        names.iter().for_each(|name| assert_eq!(role(name), tile, "{name}"));
    }
}

#[test]
fn the_manual_lists_every_word() {
    let manual = include_str!("../../../../docs/import.md");
    let lists = [names::STARTS, names::ENDS, names::COLLISION, names::GROUND, names::SCENERY];
    for word in names::TELLING.iter().map(|(_, words)| *words).chain(lists).flatten() {
        assert!(manual.contains(&format!("`{word}`")), "{word}");
    }
}

#[test]
fn objects_are_mapped_by_name_class_or_layer_and_the_rest_is_listed() {
    let things = r#"<object name="Hero" x="10" y="1" width="10" height="20"/>
        <object class="exit" x="55" y="20"><point/></object>
        <object type="spikes" x="20" y="16" width="20" height="4"/>
        <object name="slime"/><object name="slime"/><object name="start" x="5" y="5"/>
        <object name="checkpoint" x="45" y="24"/><object name="gem" x="500"/>"#;
    let coins = objects("Coins", r#"<object x="30" y="0" width="10" height="10"/>"#);
    let sky = objects("sky", r#"<object name="star"/>"#) + r#"<imagelayer name="hills"/>"#;
    let outcome = Case::tmx(6, 3, &[floor(), objects("things", things), coins, sky].concat()).imported();
    assert_eq!(outcome.rows(), ["...*..", ".P^^CG", "######"]);
    outcome.says(&[
        "`Hero`, at 1, 1",
        "2 × `slime`",
        "`start` as a second start",
        "`gem` outside",
        "`hills`",
        "`star`",
    ]);
}

#[test]
fn tiles_are_mapped_by_class_or_layer_unless_their_value_is_chosen() {
    let tileset = r#"<tileset firstgid="1"><tile id="1" type="spike"/></tileset>"#;
    let body =
        [tileset, &layer("walls", &["0000", "0020", "1113"]), &layer("Lava", &["0000", "0001", "0000"])];
    let case = Case::tmx(4, 3, &body.concat());
    assert_eq!(case.imported().ground(), ["....", "..^^", "####"]);
    assert_eq!(case.clone().solid("walls=1,spike").imported().ground(), ["....", "..#^", "###."]);
    assert_eq!(
        case.solid("walls=3").solid("Lava").solid("walls=2").imported().ground(),
        ["....", "..##", "...#"]
    );
}

#[test]
fn the_solid_layer_is_found_only_when_it_is_plain() {
    let map = |first: &str, second: &str| {
        Case::tmx(2, 2, &(layer(first, &["00", "10"]) + &layer(second, &["00", "01"])))
    };
    assert_eq!(map("Ground", "Collision Layer").imported().ground()[1], ".#");
    assert_eq!(map("Walls", "Wall shadows").imported().ground()[1], "#.");
    assert_eq!(map("floor", "platforms").imported().ground()[1], "##");
    assert_eq!(map("Background", "stuff").imported().ground()[1], ".#");
    let unclear = map("it's a", "b=c");
    unclear.refused(&["not plain", r"--solid 'it'\''s a'", "--solid 'b=c'", "1 cell"]);
    assert_eq!(unclear.clone().solid("b=c").imported().ground()[1], ".#");
    unclear.clone().solid("d").refused(&["no layer", "`d`", "b=c"]);
    unclear.clone().solid("b=c=7").refused(&["no value `7`"]);
    unclear.level("one").refused(&["leave out `--level`"]);
}

#[test]
fn a_picked_start_is_on_the_floor_of_the_largest_space_and_clear_of_spikes() {
    let rock = layer("rock", &["11111111", "10100001", "10100001", "11111111"]);
    let spikes = layer("spikes", &["00000000", "00000000", "00010000", "00000000"]);
    let outcome = Case::tmx(8, 4, &(rock + &spikes)).imported();
    assert_eq!(outcome.rows()[2], "#.#^.P.#");
    outcome.says(&["picked at 5, 1"]);
}

#[test]
fn a_start_never_takes_the_place_of_ground() {
    assert_eq!(Case::tmx(2, 1, &layer("a", &["11"])).imported().rows(), ["P.", "##"]);
    assert_eq!(Case::tmx(2, 1, &layer("a", &["00"])).solid("a").imported().rows(), ["P."]);
    let buried =
        Case::tmx(6, 3, &(floor() + &objects("o", r#"<object name="start" x="35" y="30"/>"#))).imported();
    assert_eq!(buried.rows(), ["......", "...P..", "######"]);
    buried.says(&["the nearest place with room"]);
}

#[test]
fn collectibles_beyond_a_levels_limit_are_left_out_and_told() {
    let row = "1".repeat(1030);
    let blank = "0".repeat(1030);
    let body = layer("ground", &[&blank, &blank, &row]) + &layer("coins", &[&row, &blank, &blank]);
    let outcome = Case::tmx(1030, 3, &body).imported();
    assert_eq!(outcome.rows().concat().matches('*').count(), 1024);
    outcome.says(&["6 × `coins` beyond"]);
}
