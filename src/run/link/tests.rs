use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::packing::{MOST_BYTES, MOST_CHARACTERS, Refusal, encoded, unpack};
use super::*;
use crate::sim::{Button, Input};

fn link_with(replay: &Replay) -> Link {
    Link {
        level: SentLevel::Written {
            name: "dash".to_owned(),
            text: "map = '''\n.P..G.\n######\n'''".to_owned(),
        },
        tuning: "run.max_speed = 9".to_owned(),
        theme: SentTheme { name: "mine".to_owned(), file: None },
        run: Some(SentRun::new("Zoë", replay).unwrap()),
    }
}

fn sample() -> Link {
    link_with(
        &Replay::parse(Source::new(
            "run",
            "inputs = '''\n30 right\n9 jump stick=-0.25\n4 rope aim=359.99\n'''",
        ))
        .unwrap(),
    )
}

fn data() -> String {
    packing::pack(&sample()).unwrap()
}

#[test]
fn a_link_reads_back_from_inside_a_message_and_from_wrapped_lines() {
    let text = sample().to_text(Some("https://example.org/game/")).unwrap();
    let (head, tail) = text.split_at(text.len() - 50);
    for sent in [
        &text,
        &format!("Beat this: <{text}>."),
        &format!("Hi\n{text} good luck"),
        &format!("pb = 12.3 {text}"),
        &format!("#1 so far: {text}"),
        &format!("{head}\r\n{tail}\n"),
    ] {
        assert!(Link::is_in(sent), "{sent}");
        assert_eq!(Link::parse(sent), Ok(sample()), "{sent}");
    }
    assert!(text.ends_with('A'), "{text}");
}

#[test]
fn a_file_that_mentions_a_link_is_not_one() {
    for file in [
        "# From https://example.org/#play=1e\nmap = 'P",
        "text='''\nsee #play=1e'''",
        "name = 'x'\ntext = \"see #play=1e\"",
        "map = 'P'",
    ] {
        assert!(!Link::is_in(file), "{file}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let data = data();
    // The last two letters may be only the padding.
    for length in 0..data.len() - 2 {
        assert_eq!(unpack(&data[..length]), Err(Refusal::Cut), "{length}");
    }
}

#[test]
fn no_changed_letter_gives_another_link() {
    let data = data();
    for at in 0..data.len() {
        for letter in ["A", "_", "7", "é", ""] {
            let changed = format!("{}{letter}{}", &data[..at], &data[at + 1..]);
            assert!(unpack(&changed).ok().is_none_or(|link| link == sample()), "{changed}");
        }
    }
}

#[test]
fn a_later_version_is_refused_unread() {
    assert_eq!(unpack(&data().replacen('1', "2", 1)), Err(Refusal::Newer));
    assert_eq!(unpack("12!"), Err(Refusal::Newer));
}

#[test]
fn unpacking_stops_at_the_limits() {
    assert_eq!(unpack(&format!("1{}", "e".repeat(MOST_CHARACTERS + 1))), Err(Refusal::TooLarge));
    let bomb = encoded(&vec![0; 20 * MOST_BYTES]);
    assert!(bomb.len() < MOST_CHARACTERS);
    assert_eq!(unpack(&bomb), Err(Refusal::TooLarge));
    let level = SentLevel::Written { name: String::new(), text: ".".repeat(MOST_BYTES) };
    assert_eq!(packing::pack(&Link { level, ..sample() }), Err(Refusal::TooLarge));
}

#[test]
fn a_run_of_over_half_an_hour_is_neither_sent_nor_played() {
    let idle = |ticks| Replay::from_inputs(std::iter::repeat_n(Input::NONE, ticks));
    assert!(SentRun::new("", &idle(216_000)).is_ok());
    assert!(SentRun::new("", &idle(216_001)).is_err());
    let run = Some(SentRun { sender: String::new(), tape: Tape::of(&idle(216_001)) });
    assert_eq!(unpack(&packing::pack(&Link { run, ..sample() }).unwrap()), Err(Refusal::Mangled));
}

#[test]
fn a_senders_name_is_short_and_printable() {
    let name = |sender: &str| SentRun::new(sender, &Replay::default()).unwrap().name();
    assert_eq!(name("  "), "Rival");
    assert_eq!(name(&"x".repeat(99)).len(), Link::LONGEST_NAME);
    assert!(!name("a\u{1b}[31m\nb").contains(char::is_control));
}

#[test]
fn links_to_one_level_share_its_name_until_the_tuning_differs() {
    assert_eq!(Link { run: None, ..sample() }.level_id(), sample().level_id());
    assert_ne!(Link { tuning: String::new(), ..sample() }.level_id(), sample().level_id());
}

fn any_input(random: &mut Random) -> Input {
    let stick = Input::NONE.with_stick(random.random_range(-1.0..=1.0));
    let input =
        Button::words().map(|word| word.0).filter(|_| random.random_bool(0.2)).fold(stick, Input::with);
    if random.random() { input.with_aim(random.random_range(0.0..360.0)) } else { input }
}

#[test]
fn every_input_travels_unchanged() {
    let mut random = Random::seed_from_u64(18);
    for _ in 0..256 {
        let inputs = Vec::from_iter((0..random.random_range(0..40)).map(|_| any_input(&mut random)));
        let text = link_with(&Replay::from_inputs(inputs.clone())).to_text(None).unwrap();
        let run = Link::parse(&text).unwrap().run.unwrap();
        assert_eq!(Vec::from_iter(run.replay().inputs()), inputs);
    }
}
