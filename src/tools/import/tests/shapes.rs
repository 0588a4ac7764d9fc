//! Collision that is drawn as objects.

use std::f64::consts::PI;

use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::{Case, Outcome, objects};
use crate::math::{Bounds, Vector, direction, vector};

fn collision(width: usize, height: usize, drawn: &str) -> Case {
    Case::tmx(width, height, &objects("Collision", drawn))
}

fn area(corners: &[Vector]) -> f64 {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.map(|(a, b)| a.perp_dot(*b)).sum::<f64>().abs() / 2.0
}

fn solid_area(outcome: &Outcome) -> f64 {
    outcome.level.solid.iter().map(|solid| area(&solid.points)).sum()
}

fn solid_bounds(outcome: &Outcome) -> [[f64; 2]; 2] {
    let bounds = Bounds::enclosing(outcome.level.solid.iter().flat_map(|solid| solid.points.clone()));
    [bounds.min.into(), bounds.max.into()]
}

#[test]
fn shapes_that_follow_the_grid_become_tiles() {
    let outcome = collision(
        6,
        4,
        r#"<object x="-0.5" y="30.6" width="20" height="9"/>
        <object x="20" y="40"><polygon points="0,0 20,-20 30,-20 40,-10 40,0"/></object>
        <object type="platform" x="0" y="10"><polyline points="0,0 20,0"/></object>"#,
    )
    .imported();
    assert_eq!(outcome.ground(), ["......", "==....", r".../#\", "##/###"]);
    assert!(outcome.level.solid.is_empty());
    outcome.says(&["3 objects"]);
}

#[test]
fn shapes_off_the_grid_keep_their_outlines() {
    let boxed = collision(6, 4, r#"<object x="5" y="25" width="20" height="14.5"/>"#).imported();
    assert_eq!(solid_bounds(&boxed), [[0.5, 0.0], [2.5, 1.5]]);
    let ceiling =
        collision(6, 4, r#"<object x="0" y="0"><polygon points="0,0 20,0 0,20"/></object>"#).imported();
    assert_eq!(solid_area(&ceiling), 2.0);
    let ledge = r#"<object name="one way" x="5" y="15" width="30" height="2"/>"#;
    let ledge = &collision(6, 4, ledge).imported().level.keys.platform[0];
    assert_eq!(ledge.path, [vector(2.0, 2.5)]);
    assert!(ledge.size.x == 3.0 && ledge.one_way);
    let endless = r#"<object name="one way" x="-90000" y="15" width="180000" height="2"/>"#;
    assert_eq!(collision(6, 4, endless).imported().level.platform[0].size.x, 6.0);
}

#[test]
fn an_ellipse_and_a_capsule_fill_their_boxes_and_have_nearly_their_areas() {
    for (kind, exact) in [("ellipse", PI * 2.0), ("capsule", PI + 4.0)] {
        let drawn = format!(r#"<object x="10" y="20" width="40" height="20"><{kind}/></object>"#);
        let outcome = collision(6, 4, &drawn).imported();
        assert_eq!(solid_bounds(&outcome), [[1.0, 0.0], [5.0, 2.0]]);
        assert!((solid_area(&outcome) / exact - 1.0).abs() < 0.015);
    }
}

#[test]
fn a_box_turns_clockwise_about_its_top_left_and_a_tile_about_its_bottom_left() {
    let turned =
        |keys: &str| collision(4, 4, &format!(r#"<object x="20" y="10" width="20" height="10" {keys}/>"#));
    assert_eq!(turned(r#"rotation="90""#).imported().ground(), ["....", ".#..", ".#..", "...."]);
    // The start needs a row on top of this one.
    assert_eq!(turned(r#"gid="1""#).imported().ground(), ["....", "..##", "....", "....", "...."]);
    assert_eq!(turned(r#"gid="1" rotation="-270""#).imported().ground(), ["....", "..#.", "..#.", "...."]);
    // cos 30° is 0.866, and sin 30° is 0.5.
    assert_eq!(solid_bounds(&turned(r#"rotation="30""#).imported()), [[1.5, 1.134], [3.732, 3.0]]);
}

#[test]
fn a_tile_object_takes_its_tilesets_alignment_and_its_tiles_shape() {
    let tileset = r#"<tileset firstgid="1" tilewidth="5" tileheight="5" objectalignment="center">
        <tile id="0"><objectgroup><object><polygon points="0,5 5,0 5,5"/></object></objectgroup></tile></tileset>"#;
    let mirrored = r#"<object gid="2147483649" x="20" y="20" width="20" height="20"/>"#;
    let case = Case::tmx(4, 3, &format!("{tileset}{}", objects("solid", mirrored)));
    assert_eq!(case.imported().ground(), ["....", r".\..", r".#\."]);
}

#[test]
fn json_has_the_same_shapes() {
    let tmx = r#"<object x="1" y="2" width="20" height="13" rotation="20"><ellipse/></object>
        <object x="30" y="30"><polygon points="0,0 25,0 7,-13"/></object>
        <object x="0" y="35"><polyline points="0,0 25,3"/></object>
        <object x="9" y="9" width="9" height="9"><text>hi</text></object>"#;
    let json = r#"{"type": "objectgroup", "name": "Collision", "objects": [
        {"x": 1, "y": 2, "width": 20, "height": 13, "rotation": 20, "ellipse": true},
        {"x": 30, "y": 30, "width": 0, "polygon": [{"x": 0, "y": 0}, {"x": 25, "y": 0}, {"x": 7, "y": -13}]},
        {"x": 0, "y": 35, "polyline": [{"x": 0, "y": 0}, {"x": 25, "y": 3}]},
        {"x": 9, "y": 9, "width": 9, "height": 9, "text": {"text": "hi"}}]}"#;
    let from_json = Case::json(6, 4, json).imported();
    assert_eq!(from_json.level.solid.len(), 3);
    assert_eq!(from_json.level.source(), collision(6, 4, tmx).imported().level.source());
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template_in_either_format() {
    let case = collision(4, 2, r#"<object template="a.tx" x="0" y="10"/><object template="t/b.tj" x="20" y="20" width="20"/>"#)
        .file("maps/a.tx", r#"<template><object width="10" height="10"/></template>"#)
        .file("maps/t/b.tj", r#"{"tileset": {"firstgid": 1, "source": "../s.tsj"}, "object": {"gid": 1, "width": 5, "height": 10}}"#)
        .file("maps/s.tsj", r#"{"tilewidth": 5, "tileheight": 5}"#);
    let outcome = case.imported();
    assert_eq!(outcome.ground(), ["....", "#.##"]);
    assert!(!outcome.told.contains("warning"));
}

#[test]
fn a_missing_template_is_fatal_only_to_ground() {
    let floor = r#"<object x="0" y="10" width="30" height="10"/>"#;
    let coins = r#"<object template="coin.tx" x="25" y="5"/><object template="coin.tx" x="15" y="5"/>"#;
    let outcome = Case::tmx(3, 2, &(objects("solid", floor) + &objects("things", coins))).imported();
    assert_eq!(outcome.rows(), ["P**", "###"]);
    assert_eq!(outcome.told.matches("warning").count(), 1);
    collision(3, 2, r#"<object template="crate.tx"/>"#).refused(&["cave.map:2", "crate.tx", "detach"]);
}

#[test]
fn a_polygon_that_crosses_itself_is_filled_on_both_sides() {
    let bow = collision(6, 4, r#"<object x="5" y="5"><polygon points="0,0 40,20 40,0 0,20"/></object>"#);
    assert!((solid_area(&bow.imported()) - 4.0).abs() < 0.01);
}

#[test]
fn a_dented_polygon_keeps_its_area_and_the_start_stays_out_of_it() {
    let mut random = Random::seed_from_u64(16);
    for _ in 0..64 {
        let radii: Vec<f64> =
            (0..random.random_range(5..40)).map(|_| random.random_range(10.0..90.0)).collect();
        let step = 360.0 / radii.len() as f64;
        let corners: Vec<Vector> = radii
            .iter()
            .zip(0..)
            .map(|(&radius, index)| direction(f64::from(index) * step) * Vector::splat(radius))
            .collect();
        let points: Vec<String> = corners.iter().map(|corner| format!("{},{}", corner.x, corner.y)).collect();
        let drawn = format!(r#"<object x="100" y="110"><polygon points="{}"/></object>"#, points.join(" "));
        let outcome = collision(20, 21, &drawn).imported();
        assert!((solid_area(&outcome) - area(&corners) / 100.0).abs() < 0.05, "{radii:?}");
        let start = outcome.level.map.start.corner();
        let samples = (1..10).flat_map(|x| (1..10).map(move |y| start + vector(x.into(), y.into()) / 10.0));
        for sample in samples {
            assert!(!outcome.level.solid.iter().any(|solid| solid.holds(sample)), "{radii:?}");
        }
    }
}

#[test]
fn a_start_is_not_put_inside_a_solid_that_rises_above_the_map() {
    let tower =
        |width: u32| collision(2, 1, &format!(r#"<object x="-5" y="-55" width="{width}" height="99"/>"#));
    tower(40).refused(&["cave.map:1", "no room for a start"]);
    let mut half = tower(13);
    half.map = half.map.replace("<object x", r#"<object x="10" width="10" height="10"/><object x"#);
    assert_eq!(half.imported().rows(), [".P", ".#"]);
}
