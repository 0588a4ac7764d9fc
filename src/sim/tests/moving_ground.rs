//! Moving ground is as sound as still ground.

use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::oracle::{fault, fits};
use super::random_play::fidget;
use super::*;
use crate::sim::World;

/// The middle of a map that is wide enough for any ride here.
const ORIGIN: Vector = vector(400.0, 400.0);

fn platform(size: [f64; 2], from: Vector, to: Vector, speed: f64, more: &str) -> String {
    format!("[[platform]]\nsize = {size:?}\npath = [{from}, {to}]\nspeed = {speed}\n{more}\n")
}

/// The state, with rising and falling as one.
fn kind(world: &World) -> Stance {
    match world.stance() {
        Stance::JumpAscent | Stance::DoubleJump => Stance::JumpDescent,
        stance => stance,
    }
}

/// A deck with a lip, a step, a wall, a roof and a one-way shelf, all going at `velocity`; at rest, of polygons.
fn ship(velocity: Vector) -> Run {
    let parts = [
        ([0.0, 0.0], [160.0, 1.0], false),
        ([3.1, 0.17], [1.0, 0.17], false),
        ([7.3, 2.1], [3.0, 2.1], false),
        ([-6.2, 14.0], [2.0, 14.0], false),
        ([4.4, 7.3], [7.0, 1.0], false),
        ([-1.3, 2.6], [3.0, 0.5], true),
    ];
    let part = |([x, y], [width, height], one_way): ([f64; 2], [f64; 2], bool)| {
        let top = ORIGIN + vector(x, y);
        if velocity == Vector::ZERO && !one_way {
            return block([top.x - width / 2.0, top.y - height], [top.x + width / 2.0, top.y]);
        }
        platform(
            [width, height],
            top,
            top + velocity * 10.0,
            velocity.length(),
            &format!("one_way = {one_way}"),
        )
    };
    Run::with(&format!("P{}", ".".repeat(800)), &parts.map(part).concat())
}

#[test]
fn on_a_platform_at_a_steady_speed_every_move_is_the_still_one_shifted() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..400 {
        let mut random = Random::seed_from_u64(seed);
        let angle =
            if seed % 2 == 0 { random.random_range(0.0..360.0) } else { seed as f64 / 2.0 * 90.0 - 45.0 };
        let velocity = (direction(angle) * random.random_range(0.5..30.0) * 100.0).round() / 100.0;
        let start =
            ORIGIN + *[vector(0.7, 0.0), vector(-1.1, 2.6), vector(7.0, 2.1)].choose(&mut random).unwrap();
        let [mut still, mut moving] =
            [Vector::ZERO, velocity].map(|velocity| ship(velocity).at(start.x, start.y));
        let mut input = NOTHING;
        for _ in 0..480 {
            input = fidget(input, &mut random);
            still = still.mark().press(input);
            moving = moving.mark().press(input);
            // The manual's two exceptions: the rope goes through platforms, and a sinking one drags no jump down.
            let jumps = ["jumped", "air_jumped", "wall_jumped", "glide_opened"];
            if still.count("wrapped") > 0
                || (velocity.y < 0.0 && jumps.iter().any(|word| still.count(word) > 0))
            {
                break;
            }
            let shifted = still.feet() + velocity * still.world.tick.seconds();
            let case =
                format!("seed {seed} at {velocity}, tick {}: {:?}", still.world.tick.0, still.stance());
            assert!(moving.feet().distance(shifted) < 1e-4, "{case}, {} for {shifted}", moving.feet());
            assert_eq!(kind(&moving.world), kind(&still.world), "{case}");
            seen.extend(still.events.iter().map(|event| event.word()).chain([still.stance().word()]));
        }
    }
    let moves =
        ["long_jumped", "air_jumped", "wall_jumped", "wall_slide", "glide", "swinging", "boosted", "skidded"];
    assert!(moves.iter().all(|word| seen.contains(word)), "the player only got to {seen:?}");
}

/// Platforms that cross each other, slopes and polygons, in a closed room with no hazard.
fn crossings(random: &mut Random) -> Option<Run> {
    let point = |random: &mut Random| vector(random.random_range(1.0..19.0), random.random_range(0.5..10.0));
    let mut tables = String::new();
    for _ in 0..random.random_range(2..7) {
        let size = [random.random_range(1.0..8.0), random.random_range(0.2..2.0)];
        let more = format!(
            "wait = {}\none_way = {}",
            random.random_range(0..2) as f64 * 0.4,
            random.random_bool(0.35)
        );
        let from = point(random);
        let to =
            *[point(random), from.with_x(20.0 - from.x), from.with_y(11.0 - from.y)].choose(random).unwrap();
        tables += &platform(size, from, to, random.random_range(0.5..9.0), &more);
    }
    for _ in 0..random.random_range(1..4) {
        let middle = point(random);
        let radius = random.random_range(1.0..4.0);
        let turn = random.random_range(0.0..360.0);
        let sides = random.random_range(3..6);
        let corners = (0..sides)
            .map(|at| (middle + direction(turn + f64::from(360 * at / sides)) * radius).to_string());
        tables += &format!("[[solid]]\npoints = [{}]\n", corners.collect::<Vec<_>>().join(", "));
    }
    let air = format!("{}\n", ".".repeat(20)).repeat(9);
    let map = format!("{0}\n{air}\\........P......../##\n##\\..../#\\.==.../###\n{0}", "#".repeat(20));
    Run::with(&map.replace("/##\n##\\", "/#\n##\\"), &tables).restarted()
}

/// Whether the player went to and fro between two states twice, a few ticks at a time and on one spot.
fn flickers(history: &[World]) -> bool {
    let spells: Vec<&[World]> = history.chunk_by(|a, b| kind(a) == kind(b)).collect();
    spells.windows(5).any(|five| {
        let alternates =
            (0..3).all(|at| kind(&five[at][0]) == kind(&five[at + 2][0]) && five[at + 1].len() <= 4);
        alternates && five[1][0].position().distance(five[4][0].position()) < HALF.x
    })
}

/// Whether a step of up to a fifth of a tile, to any side, would have saved the player.
fn had_room(run: &Run) -> bool {
    let steps = (0..=10)
        .flat_map(|steps| [0.0, 90.0, 180.0, 270.0].map(|angle| direction(angle) * 0.02 * f64::from(steps)));
    steps.into_iter().any(|step| fits(run.centre() + step, &run.world, &run.stage, &run.tuning))
}

#[test]
fn random_play_among_crossing_platforms_never_flickers_and_dies_only_of_a_true_crush() {
    let mut faults = Vec::new();
    let mut crushes = 0;
    for seed in 0..600 {
        let mut random = Random::seed_from_u64(seed);
        let Some(mut run) = crossings(&mut random) else { continue };
        let mut input = NOTHING;
        'level: for _ in 0..40 {
            for _ in 0..30 {
                input = fidget(input, &mut random);
            }
            run = run.mark();
            for _ in 0..random.random_range(6..60) {
                let deaths = run.world.deaths;
                run = run.press(input);
                let recent = &run.history[run.history.len().saturating_sub(24)..];
                let died = run.world.deaths > deaths;
                crushes += u32::from(died);
                let wrong = fault(&run.world, &run.stage, &run.tuning)
                    .or(flickers(recent).then_some("the state flickers"))
                    .or((died && had_room(&run)).then_some("the player died with room to spare"));
                if let Some(wrong) = wrong {
                    faults.push(format!(
                        "seed {seed}, tick {}, at {}: {wrong}",
                        run.world.tick.0,
                        run.feet()
                    ));
                    break 'level;
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(crushes > 20, "only {crushes} crushes");
}

#[test]
fn down_with_jump_drops_through_a_sinking_lift() {
    for speed in [1.0, 4.0, 30.0] {
        let lift = platform([4.0, 0.5], vector(100.0, 200.0), vector(100.0, 3.0), speed, "one_way = true");
        let dropped =
            Run::flat(&lift).at(100.0, 200.0).wait(30).press(JUMP.with(Button::Down)).until_landed(NOTHING);
        assert_near(dropped.feet().y, 1.0, 1e-9);
    }
}

#[test]
fn walking_into_a_steep_face_from_a_slanting_lift_stays_on_the_lift() {
    let face = "[[solid]]\npoints = [[103, 1], [109, 1], [109, 12], [104.5, 12]]\n";
    let lift = platform([12.0, 0.5], vector(100.0, 2.0), vector(103.0, 7.0), 3.0, "");
    assert!(Run::flat(&(lift + face)).at(101.0, 2.0).hold(RIGHT, 400).was_always(Stance::Ground));
}

#[test]
fn a_one_way_floor_gives_way_under_a_crush() {
    let roof = platform([10.0, 1.0], vector(100.0, 7.0), vector(99.0, 7.0), 1.0, "");
    let lift = platform([4.0, 0.5], vector(100.0, 2.0), vector(100.0, 9.0), 5.0, "one_way = true");
    for tables in [format!("{roof}{lift}"), format!("{lift}{roof}")] {
        let run = Run::flat(&tables).at(100.0, 2.0).wait(170);
        assert_eq!((run.count("died"), run.feet().y), (0, 1.0));
    }
    let press = platform([4.0, 1.0], vector(1.5, 7.0), vector(1.5, 3.5), 3.0, "wait = 9");
    let run = Run::with(".P.\n===\n...\n...\n###", &press).wait(240);
    assert_eq!((run.count("died"), run.feet().y), (0, 1.0));
}

#[test]
fn a_pushed_player_is_lifted_over_a_lip_that_a_walk_would_take() {
    let ram = platform([1.0, 2.0], vector(98.0, 3.0), vector(110.0, 3.0), 2.0, "");
    let pushed = |lip: f64| Run::flat(&(block([103.0, 1.0], [120.0, 1.0 + lip]) + &ram)).wait(480);
    assert_near(pushed(0.24).feet().y, 1.24, 1e-9);
    assert!(pushed(0.24).was_always(Stance::Ground));
    assert!(pushed(0.26).saw(Event::Died));
}

#[test]
fn a_crush_that_catches_only_an_edge_of_the_box_is_forgiven() {
    // The press ends at x = 100.2, and the box is 0.7 wide.
    let press = platform([4.0, 1.0], vector(98.2, 6.0), vector(98.2, 2.0), 5.0, "wait = 9");
    let grazed = Run::flat(&press).at(100.2, 1.0).wait(200);
    assert_eq!(grazed.count("died"), 0);
    assert_near(grazed.feet().x, 100.2 + HALF.x, 1e-9);
    assert!(Run::flat(&press).at(100.1, 1.0).wait(200).saw(Event::Died));
}

#[test]
fn a_flight_is_steered_from_the_level_again_beyond_a_platforms_reach() {
    let ferry = platform([2.0, 1.0], vector(100.0, 90.0), vector(300.0, 90.0), 6.0, "");
    let left = Run::flat(&ferry).at(100.0, 90.0).until_airborne(LEFT);
    assert_near(left.clone().hold(LEFT, 30).velocity().x, 6.0 - TOP, 1e-6);
    assert_near(left.hold(LEFT, 90).velocity().x, -TOP, 1e-6);
}

#[test]
fn a_tick_looks_at_a_far_travelling_thing_exactly_when_it_is_near() {
    use crate::math::{Bounds, Ticks};
    use crate::sim::ObjectRef;
    use crate::sim::stage::Entry;
    let mut random = Random::seed_from_u64(1);
    let traveller = |_| {
        let [from, to] = [0.0, 400.0].map(|x| vector(x, random.random_range(2.0..9.0)));
        let wait = format!("wait = {}", random.random_range(0.0..3.0));
        platform([3.0, 1.0], from, to, random.random_range(0.5..200.0), &wait)
    };
    let stage = Run::flat(&(0..300).map(traveller).collect::<String>()).stage;
    for _ in 0..500 {
        let tick = Ticks(random.random_range(1..24 * 3600 * 120));
        let near = Bounds::around(vector(random.random_range(0.0..400.0), 5.0), Vector::ONE);
        let mut found = Vec::new();
        stage.entries_meeting(&near, tick, &mut Entry::objects(|thing| found.push(thing)));
        let passes = |&index: &u32| {
            let [before, now] =
                [tick.previous(), tick].map(|tick| stage.platforms[index as usize].range_at(tick.seconds()));
            now.including(before.min).including(before.max).meets(near)
        };
        let wanted: Vec<ObjectRef> = (0..300).filter(passes).map(ObjectRef::Platform).collect();
        assert!(found.len() == wanted.len() && wanted.iter().all(|thing| found.contains(thing)), "{tick:?}");
    }
}

#[test]
fn a_rope_thrown_from_open_air_at_a_passing_beam_gives_the_still_swing_shifted() {
    let swing = |speed: f64| {
        let beam = platform([4.0, 1.0], vector(100.0, 60.0), vector(300.0, 60.0), speed, "");
        Run::flat(&beam).at(100.0, 50.0).moving(9.0 + speed, 0.0).hold(ROPE.with_aim(90.0), 1200)
    };
    let still = swing(0.0);
    let moving = swing(6.0);
    for (still, moving) in still.history.iter().zip(&moving.history) {
        let shifted = still.position() + vector(6.0 * still.tick.seconds(), 0.0);
        // The throw is aimed a tick late, so it holds the beam that much farther back.
        assert!(moving.position().distance(shifted) < 2.0 * 6.0 * DT, "at {:?}", still.tick);
    }
}
