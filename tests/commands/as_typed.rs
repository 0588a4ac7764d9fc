//! A typed value comes out, or `check` says that it will not.

use crate::harness::Folder;

#[test]
fn a_throw_that_would_pass_the_top_speed_gets_a_warning() {
    let map = format!("map = '''\nP\n{}\n'''\n", "#".repeat(200));
    // Under a gravity of 45, the first flies for 100 s from 2,250 tiles/s, and the second for 0.04 s.
    let too_fast = [
        ("[[launcher]]\nat = [5, 1]\nto = [105, 1]\nspeed = 1", "`launcher.0.speed` needs 2250"),
        ("[[pad]]\nat = [5, 1]\nheight = 0.01\nlength = 100", "`pad.0.length` needs 2372"),
    ];
    for (table, warning) in too_fast {
        let folder = Folder::new().with("a.toml", format!("{map}{table}"));
        folder.run(&["check", "a.toml", "--set=world.gravity=45"]).told(0, &["warning", warning]);
    }
}

#[test]
fn measure_gives_every_typed_value_under_the_slowest_jump() {
    for key in ["jump.time_to_fall", "jump.time_to_apex"] {
        let outcome = Folder::new().run(&["measure", &format!("--set={key}=60")]);
        let rows = outcome.stdout.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
        let typed: Vec<_> = rows.filter(|row| !row[1].is_empty()).collect();
        assert!(typed.len() > 20);
        for row in typed {
            let [designed, measured] = [row[1], row[2]].map(|number| number.parse::<f64>().unwrap());
            assert!(
                (measured - designed).abs() <= (designed.abs() * 0.005).max(1.0 / 120.0),
                "{key}: {row:?}"
            );
        }
    }
}

#[test]
fn measure_plays_the_air_jumps_in_the_order_given() {
    let glide = "{kind='curve',vertical=[[0,-1],[1,-1]],vertical_speed=3,max_time=1,infinite_hold=true,blend='override',glide=true}";
    let chain = format!("--set=air_jumps=[{glide},{{kind='arc',scale=0.5}}]");
    let table = Folder::new().run(&["measure", &chain, "--set=jump.max_height=3"]).table();
    let measured =
        |key: &str| table.0.iter().find(|row| row["quantity"] == key).unwrap()["measured"].parse::<f64>();
    assert!((measured("air_jumps.0.last_vertical_speed").unwrap() + 3.0).abs() < 0.015);
    assert!((measured("air_jumps.1.height").unwrap() - 1.5).abs() < 0.0075);
}
