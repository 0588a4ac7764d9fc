//! LDtk projects.

use super::Case;

const DEFINITIONS: &str = r#""jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 7, "intGridValues": [
    {"value": 1, "identifier": "dirt"}, {"value": 2, "identifier": "ladder"}, {"value": 3, "identifier": null},
    {"value": 4, "identifier": "spikes"}]}]}"#;

fn int_grid(values: &str) -> String {
    let keys = r#""__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 7"#;
    format!(r#"{{{keys}, "__gridSize": 16, "__cWid": 4, "__cHei": 2, "intGridCsv": [{values}]}}"#)
}

fn level(name: &str, layers: &str) -> String {
    format!(r#"{{"identifier": "{name}", "pxWid": 64, "pxHei": 32, "layerInstances": [{layers}]}}"#)
}

fn project(levels: &str) -> Case {
    Case::new(format!(r#"{{{DEFINITIONS}, "worlds": [], "levels": [{levels}]}}"#))
}

#[test]
fn int_grid_values_are_chosen_by_number_or_name() {
    let case = project(&level("Cave", &int_grid("0,2,0,4, 1,2,3,1")));
    case.refused(&["which values of `Collisions`", "1 `dirt` (2), 2 `ladder` (2), 3 (1)"]);
    for typed in ["Collisions=1,3", "Collisions=dirt, 3"] {
        let outcome = case.clone().solid(typed).imported();
        assert_eq!(outcome.rows(), ["P..^", "#.##"]);
        assert_eq!(outcome.level.name, "Cave");
        outcome.says(&["3 cells", "2 cells of value 2 `ladder`"]);
    }
    assert_eq!(case.solid("Collisions").imported().ground(), [".#.^", "####"]);
    assert_eq!(project(&level("Cave", &int_grid("0,0,0,4, 3,3,3,3"))).imported().ground(), ["...^", "####"]);
}

#[test]
fn entities_stand_by_their_pivots_and_their_layers_offset() {
    let entities = r#"{"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "__pxTotalOffsetX": 16,
        "entityInstances": [
        {"__identifier": "Player", "px": [8, 16], "__pivot": [0.5, 1], "width": 24, "height": 24},
        {"__identifier": "Flag", "__tags": ["red", "goal"], "px": [32, 0], "__pivot": [0, 0], "width": 16, "height": 16},
        {"__identifier": "Mob", "__tags": [], "px": [0, 0], "__pivot": [0, 0], "width": 16, "height": 16}]}"#;
    let outcome =
        project(&level("Cave", &format!("{entities}, {}", int_grid("0,0,0,0, 1,1,1,1")))).imported();
    assert_eq!(outcome.rows(), [".P.G", "####"]);
    outcome.says(&["1 × `Mob`"]);
}

#[test]
fn tile_layers_count_tile_zero_and_the_finest_solid_grid_sets_the_scale() {
    let tiles = r#"{"__identifier": "Bricks", "__type": "Tiles", "__gridSize": 32, "gridTiles": [
        {"px": [32, 0], "t": 0}, {"px": [32, 0], "t": 0}]}"#;
    let case = project(&level("Cave", &format!("{tiles}, {}", int_grid("0,0,0,0, 1,0,0,0")))).solid("Bricks");
    assert_eq!(case.clone().solid("Collisions").imported().rows(), ["P.##", "#.##"]);
    case.imported().says(&["`Bricks`, 1 cell"]);
}

#[test]
fn levels_are_chosen_by_name_or_by_world_and_name() {
    let world = |name: &str, values: &str| {
        format!(r#"{{"identifier": "{name}", "levels": [{}]}}"#, level("First", &int_grid(values)))
    };
    let worlds = [world("East", "0,0,0,0, 0,0,0,1"), world("West", "0,0,0,0, 1,0,0,0")].join(",");
    let case = Case::new(format!(r#"{{{DEFINITIONS}, "levels": [], "worlds": [{worlds}]}}"#));
    case.refused(&["has 2 levels", "--level East/First", "--level West/First"]);
    case.clone().level("First").refused(&["2 levels called `First`"]);
    case.clone().level("Last").refused(&["no level called `Last`", "East/First"]);
    assert_eq!(case.level("West/First").imported().ground()[1], "#...");
}

#[test]
fn only_the_chosen_external_level_is_needed() {
    let stub = |name: &str| {
        format!(
            r#"{{"identifier": "{name}", "layerInstances": null, "externalRelPath": "cave/{name}.ldtkl"}}"#
        )
    };
    let file = level("A", &int_grid("0,0,0,4, 1,1,0,0"));
    let case = project(&[stub("A"), stub("B"), stub("C")].join(",\n"))
        .file("maps/cave/A.ldtkl", &file)
        .file("maps/cave/C.ldtkl", &level("C", &int_grid("0,\n0")));
    assert_eq!(case.clone().level("A").imported().ground(), ["...^", "##.."]);
    case.clone().level("B").refused(&["cave.map:4", "B.ldtkl", "beside the project"]);
    case.level("C").refused(&["C.ldtkl:1", "has 2 cells", "needs 8"]);
    assert_eq!(Case::new(file).solid("Collisions=1").imported().ground(), ["....", "##.."]);
}

#[test]
fn names_stay_text_in_the_level_and_on_the_terminal() {
    let name = r#"a\"'''\n[config]\u001b[2J\\"#;
    let case = project(&level(name, &int_grid("0,0,0,0, 1,1,1,1").replace("Collisions", name)));
    let outcome = case.imported();
    assert_eq!(outcome.level.name, "a\"'''␊[config]␛[2J\\");
    assert!(outcome.level.config.is_none() && !outcome.told.contains('\u{1b}'));
    assert!(!case.solid("other").run().err().unwrap().contains('\u{1b}'));
    assert_eq!(
        project(&level(&"é".repeat(300), &int_grid("0,0,0,0, 1,1,1,1"))).imported().level.name,
        "é".repeat(200)
    );
}
