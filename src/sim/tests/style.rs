//! Points for swinging.

use super::*;

fn hall(tables: &str) -> Run {
    let map = format!("{}o{0}\n{}{0}P\n{}", ".".repeat(20), ".\n".repeat(10), "#".repeat(41));
    Run::with(&map, tables).set("rope.aim", "rings")
}

fn swing(run: Run, angle: f64, ticks: u32) -> Run {
    swing::drawn_back(run, angle).hold(ROPE, ticks).wait(1)
}

#[test]
fn a_swing_scores_by_its_arc_and_speed_and_a_landing_banks_it() {
    let swung = swing(hall("").set_all(swing::NO_AIDS), 60.0, 147);
    // Half a point a degree, times the speed over running speed, from one side to the other.
    let speed_at = |degree: i32| (2.0 * GRAVITY * 6.0 * (direction(f64::from(degree) + 0.5).x - 0.5)).sqrt();
    let points = (-60..60).map(speed_at).sum::<f64>() * 0.5 / TOP;
    assert_near(swung.world.style.pending.into(), points, 1.0);
    assert_eq!((swung.world.style.chain, swung.world.style.banked), (1, 0));
    let landed = swung.until_landed(NOTHING).world.style;
    assert_near(landed.banked.into(), points, 1.0);
    assert_eq!((landed.chain, landed.pending), (0, 0));
}

#[test]
fn a_swing_too_small_scores_nothing() {
    assert_eq!(swing(hall(""), 12.0, 140).world.style.chain, 0);
}

#[test]
fn a_chain_multiplies_its_points() {
    let twice = swing(hall(""), 60.0, 140).hold(ROPE, 140).wait(1);
    let style = twice.world.style;
    assert_eq!((style.chain, twice.until_landed(NOTHING).world.style.banked), (2, 2 * style.pending));
}

#[test]
fn danger_doubles_the_points() {
    let over_a_hopper = hall("[[hopper]]\npath = [[20.5, 3]]\nspeed = 1");
    let points = |run: Run| f64::from(swing(run, 60.0, 140).world.style.pending);
    assert_near(points(over_a_hopper.set("style.danger_reach", 10)), 2.0 * points(hall("")), 1.0);
}

#[test]
fn a_wall_hit_loses_the_chain() {
    let chained = swing(hall(&block([27.0, 1.0], [28.0, 30.0])), 60.0, 140);
    let hit = chained.centred(vector(26.0, 5.5)).moving(25.0, 15.0).until_seen(ROPE, "flipped");
    assert!(hit.saw(Event::StyleLost));
    assert_eq!(hit.until_landed(NOTHING).world.style.banked, 0);
}
