use super::RawInput::{Axis, Button, Hat};
use super::*;
use crate::math::vector;

const SOUTH: Target = Target::Button(PadButton::South);

fn plugged(layout: &str, states: &[&[(RawInput, f64)]]) -> PadDevice {
    let layout = Layout::parse(layout).unwrap();
    let state = |inputs: &&[(RawInput, f64)]| {
        let raw = RawState::from_iter(inputs.iter().copied());
        PadState { usual: layout.read(&raw), raw }
    };
    PadDevice { make: "toy".into(), states: states.iter().map(state).collect(), ..PadDevice::default() }
}

fn read(reader: &mut PadReader, layout: &str, states: &[&[(RawInput, f64)]]) -> Gamepad {
    reader.read(&[plugged(layout, states)], &BTreeMap::new())
}

#[test]
fn each_form_of_binding_is_read_and_written() {
    let text = "a:b3,dpup:h0.1,dpleft:-a4,lefttrigger:a2,leftx:a0,lefty:a1~,-rightx:b7,";
    let layout = Layout::parse(&format!("{text}guide:b9,back:,platform:Linux")).unwrap();
    assert_eq!(layout.to_string(), text);
    let raw = [
        (Button(3), 1.0),
        (Hat(0, 1), 1.0),
        (Axis(4), -0.9),
        (Axis(2), -0.3),
        (Axis(0), 0.5),
        (Axis(1), 1.0),
    ];
    let pad = layout.read(&raw.into_iter().chain([(Button(7), 1.0)]).collect());
    assert!(
        [PadButton::South, PadButton::Up, PadButton::Left, PadButton::LeftTrigger]
            .iter()
            .all(|&it| pad.holds(it))
    );
    assert_eq!([pad.left_stick, pad.right_stick], [vector(0.5, 1.0), vector(-1.0, 0.0)]);
    assert_eq!(layout.read(&[(Axis(4), 0.9), (Axis(2), -0.5)].into()), Gamepad::default());
    for bad in ["a:q1", "a:b", "a", "dpup:h0", "a:é"] {
        assert_eq!(Layout::parse(bad), Err(bad));
    }
}

#[test]
fn what_is_held_as_a_pad_appears_counts_only_once_it_has_been_let_go() {
    let layout = "righttrigger:a2,leftx:a0,b:b1";
    let worked: &[_] = &[(Axis(2), 0.0), (Axis(0), -1.0), (Button(1), 1.0)];
    let mut reader = PadReader::default();
    for _ in 0..3 {
        assert_eq!(read(&mut reader, layout, &[worked]), Gamepad::default());
    }
    read(&mut reader, layout, &[&[(Axis(2), -1.0), (Axis(0), 0.0), (Button(1), 0.0)]]);
    let pad = read(&mut reader, layout, &[worked]);
    assert!(pad.holds(PadButton::RightTrigger) && pad.holds(PadButton::East) && pad.left_stick.x == -1.0);
}

#[test]
fn a_tap_between_two_polls_is_held_for_exactly_one() {
    let mut reader = PadReader::default();
    assert!(read(&mut reader, "a:b0", &[&[], &[(Button(0), 1.0)], &[]]).holds(PadButton::South));
    assert!(!read(&mut reader, "a:b0", &[&[]]).holds(PadButton::South));
}

#[test]
fn the_players_layout_comes_before_the_systems_and_an_unplugged_pad_is_told_once() {
    let mut reader = PadReader::default();
    let own = BTreeMap::from([("toy".to_owned(), "start:b0".to_owned())]);
    let pad = reader.read(&[plugged("a:b0", &[&[], &[(Button(0), 1.0)]])], &own);
    assert!(pad.holds(PadButton::Start) && !pad.holds(PadButton::South));
    assert!(reader.read(&[], &own).unplugged);
    assert_eq!(reader.read(&[], &own), Gamepad::default());
}

#[test]
fn what_a_new_layout_holds_at_rest_does_not_count() {
    let mut reader = PadReader::default();
    let pads = [plugged("leftx:a0", &[&[(Axis(0), 0.0)]])];
    reader.read(&pads, &BTreeMap::new());
    let own = BTreeMap::from([("toy".to_owned(), "righttrigger:a0".to_owned())]);
    assert_eq!(reader.read(&pads, &own), Gamepad::default());
}

/// Moves `input` through `values`, and leaves it at the last.
fn work(learning: &mut Learning, raw: &mut RawState, input: RawInput, values: &[f64]) {
    for &value in values {
        raw.insert(input, value);
        learning.watch(raw, 0.02);
    }
    learning.watch(raw, 1.0);
}

#[test]
fn a_layout_is_learnt_from_each_kind_of_input_and_south_skips() {
    let mut raw = RawState::from([(Button(2), 1.0), (Axis(5), -1.0), (Axis(6), 0.0), (Axis(9), 1.29)]);
    let mut learning = Learning::new(&raw);
    work(&mut learning, &mut raw, Button(2), &[1.0, 0.0]);
    assert_eq!(learning.wanted(), Some(SOUTH), "the press that opened the set-up is no answer");
    let press: &[f64] = &[1.0, 0.0];
    let pull: &[f64] = &[-1.0, 0.0];
    let skip = (Button(2), press);
    let steps = [
        (Button(2), press),
        (Button(1), press),
        // Taken already, and then no control at all.
        (Button(1), press),
        (Axis(9), &[-1.0, 1.29]),
        skip,
        skip,
        (Hat(0, 1), press),
        (Hat(0, 4), press),
        (Axis(3), pull),
        (Axis(3), press),
        (Axis(0), &[1.0, -0.7, 0.0]),
        (Axis(1), pull),
        skip,
        skip,
        skip,
        skip,
        (Axis(5), &[-0.5, 1.0, -1.0]),
        (Axis(6), &[-0.9, 1.0, -1.0]),
        skip,
        skip,
        skip,
        skip,
    ];
    for (input, values) in steps {
        assert_eq!(learning.finished(), None);
        work(&mut learning, &mut raw, input, values);
    }
    let layout = learning.finished().unwrap();
    assert_eq!(
        layout.to_string(),
        "a:b2,b:b1,dpup:h0.1,dpdown:h0.4,dpleft:-a3,dpright:+a3,leftx:a0,lefty:a1~,lefttrigger:a5,righttrigger:+a6,"
    );
    assert_eq!(layout.read(&raw), Gamepad::default());
}
