//! The one-button long jump, and no falls.

use super::*;

const LONG: Input = JUMP.with(Button::Long);
const NO_FALLS: Input = NOTHING.with(Button::NoFalls);

#[test]
fn the_long_button_makes_the_long_jump_and_never_drops_through_a_platform() {
    assert_as_typed(Run::flat("").press(LONG).until_landed(NOTHING).moved().x, 9.0);
    let leapt = Run::on("P...\n====\n....\n####").wait(2).press(LONG);
    assert!(leapt.saw(Event::LongJumped) && leapt.velocity().y > 0.0);
    assert!(!LONG.is_assisted());
}

#[test]
fn with_no_falls_a_pit_throws_the_player_a_jump_above_where_they_would_respawn() {
    // Being put there makes it the place to respawn.
    let over_a_pit = Run::on("P.........\n#.........\n#.........").set("jump.max_height", 4).at(6.5, 1.0);
    let thrown = over_a_pit.until_seen(NO_FALLS, "launched").mark().hold(NO_FALLS, 600);
    assert!(!thrown.saw(Event::Died) && thrown.count("launched") > 1);
    assert_near(thrown.most(|world| world.position().y), 1.0 + 4.0, 0.1);
    assert!(thrown.wait(600).saw(Event::Died));
}
