use macroquad::math::{Vec2, vec2};

use super::Detail;
use super::film::Film;
use super::terrain::{PaintPass, Terrain, openings};
use super::{Canvas, Framing, Setting, Viewport};
use crate::math::{DT, vector};
use crate::run::Course;
use crate::sim::{Button, Input};
use crate::theme::Theme;

const HD: Vec2 = vec2(1280.0, 720.0);
const SCREENS: [Vec2; 4] = [HD, vec2(1367.0, 769.0), vec2(3840.0, 2160.0), vec2(391.0, 845.0)];
const RIGHT: Input = Input::NONE.with(Button::Right);

fn level(head: &str, rows: &[String], tables: &str) -> Course {
    Course::for_tests(&format!("{head}\nmap = '''\n{}\n'''\n{tables}", rows.join("\n")), &[])
}

fn plain(width: usize) -> Course {
    level("", &[format!("{:.<width$}", ".".repeat(40) + "P"), "#".repeat(width)], "")
}

/// Far busier than any level that could be played: every kind of tile, all over the screen.
fn thicket(theme: &str, repeats: usize) -> Course {
    let pattern = ["..*..o..C..*", "^/#\\.==.XX^.", "#####..G.XX#", ".^#..*...#.."];
    let mut rows: Vec<String> = pattern.iter().cycle().take(60).map(|row| row.repeat(repeats)).collect();
    rows[32].replace_range(42..43, "P");
    let tables = "[[wind]]\narea = [0, 0, 90, 60]\nvelocity = [0, 9]
        [[facade]]\npoints = [[0, 0], [45, 0], [45, 60], [0, 60]]\nmaterial = 'boards'
        [[facade]]\npoints = [[45, 0], [90, 0], [90, 60], [45, 60]]";
    level(&format!("theme = '{theme}'"), &rows, tables)
}

/// The x of the player on the screen, and the framing, on each frame of a run to the right.
fn run_at(frame_seconds: impl Iterator<Item = f64>) -> Vec<(f64, f32, Framing)> {
    let course = plain(200);
    let speed = course.tuning.run.max_speed;
    let mut film = Film::new(course, HD);
    let mut now = 0.0;
    let mut ticks = 0;
    film.animate(0.0, 1.0);
    let frames = frame_seconds.map(|dt| {
        now += dt;
        while f64::from(ticks + 1) * DT <= now + 1e-9 {
            film.tick(RIGHT);
            ticks += 1;
        }
        film.animate(dt as f32, now / DT - f64::from(ticks));
        let view = film.scenery.viewport();
        (now, view.to_screen(vector(now * speed, 0.0)).x, view.framing)
    });
    frames.take_while(|frame| frame.0 < 7.0).collect()
}

#[test]
fn a_frame_takes_at_most_thirty_draw_calls() {
    for theme in Theme::all_built_in() {
        for screen in SCREENS {
            let mut film = Film::new(thicket(theme.name().as_str(), 8), screen);
            // As far as the camera zooms out at speed.
            film.scenery.hold_camera(Some(Framing { centre: vec2(45.0, 30.0), height: 25.0 }));
            film.animate(0.0, 1.0);
            let calls = film.draw().draw_calls();
            assert!((1..=30).contains(&calls), "{calls} in the {theme:?} at {screen}");
        }
    }
}

#[test]
fn a_frame_holds_nothing_of_the_level_beyond_its_view() {
    let triangles = |repeats| {
        let mut film = Film::new(thicket("valley", repeats), HD);
        film.animate(0.0, 1.0);
        film.draw().triangles().count()
    };
    assert_eq!(triangles(8), triangles(20));
}

#[test]
fn no_line_shows_between_tiles_at_any_size() {
    let mut rows = vec!["###X#XX##".repeat(3); 20];
    rows.insert(0, "P".to_owned());
    let course = level("", &rows, "");
    for screen in SCREENS {
        let viewport = Viewport { framing: Framing { centre: vec2(13.37, 9.71), height: 11.3 }, screen };
        let mut terrain = Terrain::new(Setting::default());
        let mut canvas = Canvas::new(screen, 1.0);
        terrain.prepare(&course.stage, viewport, viewport.scale());
        canvas.transformed(viewport.transform(), |canvas| {
            terrain.draw(canvas, &course.stage, &[PaintPass::Body])
        });
        assert_eq!(bare_pixels(&canvas), 0, "at {screen}");
    }
}

#[test]
fn what_is_left_out_as_hidden_leaves_no_pixel_bare() {
    let rows = [
        "##XX#####....../###.",
        "#.......#......#####",
        "#...P..........^...#",
        "##....../##.........",
        "###X#######..=..##.#",
    ];
    let rows: Vec<String> = rows.iter().flat_map(|row| [row.replace('P', "."), (*row).to_owned()]).collect();
    let views = [
        (10.0, 5.0, 6.0),
        (3.3, -1.5, 9.0),
        (17.6, 8.2, 5.0),
        (0.5, 1.0, 0.4),
        (-90.0, 30.0, 19.0),
        (9.0, 90.0, 400.0),
    ];
    for theme in Theme::all_built_in() {
        let mut film = Film::new(level(&format!("theme = '{theme:?}'"), &rows, ""), vec2(96.0, 54.0));
        for (x, y, height) in views {
            film.scenery.hold_camera(Some(Framing { centre: vec2(x, y), height }));
            film.animate(0.0, 1.0);
            for detail in [Detail::Low, Detail::High] {
                film.canvas.detail = detail;
                assert_eq!(bare_pixels(film.draw()), 0, "{theme:?} from ({x}, {y}) at {detail:?}");
            }
        }
    }
}

#[test]
fn the_sky_is_not_painted_behind_the_ground_or_the_roof() {
    let rows = ["####", "....", "P...", "#..#", "####"].map(str::to_owned);
    let viewport =
        Viewport { framing: Framing { centre: vec2(2.0, 2.5), height: 5.0 }, screen: vec2(40.0, 50.0) };
    let found = openings(&level("", &rows, "").stage.map, viewport);
    let corners = Vec::from_iter(found.iter().map(|it| [it.left(), it.top(), it.right(), it.bottom()]));
    // Each is half a point larger all round.
    assert_eq!(corners, [[-0.5, 9.5, 10.5, 30.5], [9.5, 9.5, 30.5, 40.5], [29.5, 9.5, 40.5, 30.5]]);
}

/// How many pixels have their middle in no opaque triangle.
fn bare_pixels(canvas: &Canvas) -> usize {
    let size = canvas.size().as_uvec2();
    let mut covered = vec![false; size.element_product() as usize];
    for corners in canvas.triangles().filter(|corners| corners.iter().all(|corner| corner.1 == 1.0)) {
        let [a, b, c] = corners.map(|corner| corner.0.as_dvec2());
        let low = a.min(b).min(c).as_uvec2();
        let high = (a.max(b).max(c) + 1.0).as_uvec2().min(size);
        for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
            let middle = macroquad::math::dvec2(x.into(), y.into()) + 0.5;
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).perp_dot(middle - from));
            covered[(y * size.x + x) as usize] |=
                sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0);
        }
    }
    covered.iter().filter(|&&covered| !covered).count()
}

#[test]
fn a_side_wall_hides_none_of_a_sign() {
    let rows = ["P.......".to_owned(), "########".to_owned()];
    let sign = "[[sign]]\nat = [0.5, 1]\ntext = 'These words reach out well beyond the wall'";
    let mut film = Film::new(level("", &rows, sign), HD);
    film.animate(0.0, 1.0);
    let wall = film.scenery.viewport().to_screen(vector(0.0, 0.0)).x;
    let triangles: Vec<_> = film.draw().triangles().collect();
    // Only the bubble has this opacity, and only the wall's face runs from the screen's edge to the map's.
    let is_bubble = |corners: &[(Vec2, f32); 3]| {
        corners.iter().all(|corner| (corner.1 - 0.86).abs() < 0.005)
            && corners.iter().any(|corner| corner.0.x < wall)
    };
    let is_wall = |corners: &[(Vec2, f32); 3]| {
        [0.0, wall].iter().all(|x| corners.iter().any(|corner| (corner.0.x - x).abs() < 0.1))
    };
    assert!(triangles.iter().rposition(is_wall).unwrap() < triangles.iter().rposition(is_bubble).unwrap());
}

#[test]
fn the_camera_keeps_pace_with_a_steady_run_at_any_frame_rate() {
    let uneven = [0.004, 0.021, 0.0167, 0.002, 0.033];
    for pace in [&[1.0 / 30.0][..], &[1.0 / 60.0], &[1.0 / 144.0], &[1.0 / 240.0], &uneven] {
        let frames = run_at(pace.iter().copied().cycle());
        let steady: Vec<f32> = frames.iter().filter(|frame| frame.0 > 5.0).map(|frame| frame.1).collect();
        // A camera that moved in whole ticks would wander by over three pixels.
        let wander = steady.iter().map(|x| (x - steady[0]).abs()).fold(0.0, f32::max);
        assert!(wander < 0.1, "{wander} pixels with frames of {pace:?}");
    }
}

#[test]
fn the_camera_takes_the_same_path_at_any_frame_rate() {
    let slow = run_at(std::iter::repeat(1.0 / 30.0));
    let fast = run_at(std::iter::repeat(1.0 / 240.0));
    for (slow, fast) in slow.iter().zip(fast.iter().skip(7).step_by(8)) {
        assert!(slow.2.centre.distance(fast.2.centre) < 1e-3, "at {} s", slow.0);
    }
}

#[test]
fn less_motion_takes_the_shake_out_of_a_hard_landing() {
    let shakes = |less_motion| {
        let mut rows = vec![".".repeat(9); 14];
        rows[0] = "....P....".to_owned();
        rows[13] = "#".repeat(9);
        let mut film = Film::new(level("", &rows, ""), HD);
        film.options.less_motion = less_motion;
        // The level is narrower than the screen, so nothing else moves the view sideways.
        (0..240).any(|_| {
            film.tick(Input::NONE);
            film.animate(DT as f32, 1.0);
            (film.scenery.viewport().framing.centre.x - 4.5).abs() > 0.01
        })
    };
    assert!(shakes(false));
    assert!(!shakes(true));
}

/// How many triangles reach the screen in a view 18 tiles high of an empty level with these tables.
fn triangles_on_screen(tables: &str, centre: Vec2) -> usize {
    let mut rows = vec![".".repeat(200); 100];
    rows[99].replace_range(..1, "P");
    let mut film = Film::new(level("", &rows, tables), HD);
    film.scenery.hold_camera(Some(Framing { centre, height: 18.0 }));
    film.animate(0.0, 1.0);
    let is_on_screen = |&(at, _): &(Vec2, f32)| at.cmpge(Vec2::ZERO).all() && at.cmple(HD).all();
    film.draw().triangles().filter(|corners| corners.iter().any(is_on_screen)).count()
}

#[test]
fn a_chain_or_an_arm_is_drawn_while_both_its_ends_are_out_of_view() {
    let gate = "[[platform]]\nsize = [1, 4]\npath = [[190, 48], [190, 52]]\nspeed = 4\nsignal = 'a'";
    let centre = vec2(100.0, 50.0);
    for tables in [
        format!("[[windlass]]\nat = [10, 50]\nsignal = 'a'\nturn = 90\n{gate}"),
        format!("[[switch]]\nat = [10, 40]\nsignal = 'a'\n{gate}"),
        "[[ring]]\npath = [[100, 10]]\norbit = { centre = [100, 90], period = 9, swing = 5 }".to_owned(),
    ] {
        assert!(triangles_on_screen(&tables, centre) > triangles_on_screen("", centre), "{tables}");
    }
}

#[test]
fn beyond_a_crowd_more_movers_cost_no_more_to_draw() {
    let wheel = "[[saw]]\npath = [[104, 50]]\norbit = { centre = [100, 50], period = 9, count = 32 }\n";
    let triangles = |wheels| triangles_on_screen(&wheel.repeat(wheels), vec2(100.0, 50.0));
    assert_eq!(triangles(70), triangles(140));
}

#[test]
fn a_tide_is_drawn_at_its_front_and_not_far_ahead_of_it() {
    let tide = "[[tide]]\nfrom = [100, 50]\nto = [150, 60]\nspeed = 1";
    let added = |centre| triangles_on_screen(tide, centre) - triangles_on_screen("", centre);
    assert_eq!(added(vec2(170.0, 50.0)), 0);
    assert!(added(vec2(100.0, 50.0)) > 0);
}

#[test]
fn a_rope_is_drawn_over_the_bubble_that_it_crosses() {
    let mut rows = vec![".".repeat(20); 8];
    rows[6].replace_range(9..10, "P");
    rows[7] = "#".repeat(20);
    let tables = "[[ring]]\npath = [[11, 7]]\n[[sign]]\nat = [10, 1]\ntext = 'These words are in the way'";
    let mut film = Film::new(level("", &rows, tables), HD);
    for _ in 0..60 {
        film.tick(Input::NONE.with(Button::Rope));
        film.animate(DT as f32, 1.0);
    }
    let triangles: Vec<_> = film.draw().triangles().collect();
    // Only the bubble has the first opacity, and only the rope's edge has the second.
    let last_with = |opacity: f32| {
        let has_it =
            |corners: &[(Vec2, f32); 3]| corners.iter().all(|corner| (corner.1 - opacity).abs() < 0.002);
        triangles.iter().rposition(has_it).unwrap()
    };
    assert!(last_with(0.86) < last_with(0.85));
}

#[test]
fn each_lower_detail_draws_less_and_high_contrast_adds_a_line_to_the_ground() {
    let rows = ["P".to_owned() + &".".repeat(39), "#".repeat(40), "#".repeat(40), "#".repeat(40)];
    let mut film = Film::new(level("", &rows, ""), HD);
    film.animate(0.0, 1.0);
    let counts = [Detail::Low, Detail::Medium, Detail::High].map(|detail| {
        film.canvas.detail = detail;
        film.draw().triangles().count()
    });
    assert!(counts.is_sorted_by(|less, more| less < more), "{counts:?}");

    let ground = film.scenery.viewport().to_screen(vector(0.0, 3.0)).y;
    let is_the_line = |corners: [(Vec2, f32); 3]| {
        let is_long = corners.iter().any(|(at, _)| at.distance(corners[0].0) > HD.x);
        is_long && corners.iter().all(|(at, _)| (-1.0..6.0).contains(&(at.y - ground)))
    };
    let lines = [false, true].map(|high_contrast| {
        film.options.high_contrast = high_contrast;
        film.draw().triangles().filter(|&corners| is_the_line(corners)).count()
    });
    assert_eq!(lines, [0, 2]);
}
