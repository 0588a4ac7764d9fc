//! Each mistake is named, at its line, with what to do.

use crate::harness::Folder;

#[track_caller]
pub fn refused(text: impl AsRef<[u8]>, line: usize, words: &[&str]) {
    let folder = Folder::new().with("bad.toml", &text);
    let outcome = folder.run(&["check", "bad.toml"]);
    outcome.told(1, &[&[format!("bad.toml:{line}:").as_str(), "help: "], words].concat());
    assert_eq!(outcome.stdout, "");
    assert_eq!(std::fs::read(folder.path("bad.toml")).unwrap(), text.as_ref(), "the file is untouched");
}

#[test]
fn slips_of_typing_are_named_for_what_they_are() {
    refused("[jump]\nmax_height = 3,5", 2, &["decimal comma", "max_height", "3.5"]);
    refused("[rope]\n\naim = “auto”", 3, &["typographic", "plain double quote"]);
    refused("[run]\nturn_threshold = −0.5", 2, &["typographic", "plain hyphen"]);
    refused("[jump]\nmax_hieght = 4", 2, &["`jump.max_hieght`", "did you mean `max_height`?"]);
    refused("[jupm]\nmax_height = 4", 1, &["did you mean `jump`?"]);
    refused("[run]\ncoyote_time = 0.1", 2, &["belongs under [jump]"]);
    refused("[jump]\nmax_height = \"4\"", 2, &["without quotes"]);
    refused("[jump]\nmax_height = 4\nmax_height = 5", 3, &["keep only one"]);
    refused("[air_jumps]\nkind = 'arc'\nscale = 1", 1, &["[[air_jumps]]"]);
    refused("[[air_jumps]]\nkind = 'arc'", 1, &["`air_jumps.0.scale` is missing"]);
    refused(b"# fine\n# caf\xe9\n", 2, &["UTF-8"]);
    refused(b"\xff\xfe#\0\n\0#\0\x00\xd8", 2, &["UTF-8"]);
    for unmarked_utf16 in [b"#\0\n\0", b"\0#\0\n"] {
        refused(unmarked_utf16, 1, &["byte-order mark", "save it with the UTF-8 encoding"]);
    }
}

#[test]
fn a_key_from_another_engine_is_sent_to_the_keys_that_do_its_job() {
    for table in ["jump", "fall", "player"] {
        refused(format!("[{table}]\ngravity = 3"), 2, &["`time_to_apex` and `time_to_fall`"]);
    }
    refused("[[air_jumps]]\nkind = 'arc'\nscale = 1\nfall_gravity = 3", 4, &["`time_to_fall`"]);
    refused("[wall]\ngravity = 3", 2, &["`time_to_apex`"]);
    refused("[jump]\nvelocity = 3", 2, &["`max_height` and `time_to_apex`"]);
    refused("[run]\nfriction = 3", 2, &["`time_to_stop`"]);
    refused("[wall]\nspeed = 3", 2, &["did you mean `slide_speed`?"]);
    refused("[rope]\ngravity = 3", 2, &["belongs under [world]"]);
}

#[test]
fn an_invisible_character_is_named_wherever_it_stands() {
    let words = ["an invisible byte-order mark", "delete it"];
    refused("[run]\n\u{feff}[jump]\nmax_height = 4", 2, &words);
    refused("[jump]\nmax_height = \u{feff}4", 2, &words);
    refused("map = '''\n.P.\n#\u{feff}##\n'''", 3, &words);
    refused("inputs = '''\n5 left\n\u{feff}5 jump\n'''", 3, &words);
    refused("[rope]\naim = 'auto\u{feff}'", 2, &words[..1]);
    refused("[jump]\nmax_height\u{200b} = 4", 2, &["an invisible zero-width space"]);
}

#[test]
fn values_that_cannot_work_name_their_keys_and_what_is_allowed() {
    for value in ["nan", "inf", "-inf", "0", "-0.3", "1e300"] {
        refused(format!("[jump]\ntime_to_apex = {value}"), 2, &["`jump.time_to_apex`", "from 0.01 to 60 s"]);
    }
    refused("[jump]\nmin_height = 5\nmax_height = 4", 2, &["`jump.min_height` (5)", "`jump.max_height` (4)"]);
    refused("[rope]\nmin_length = 5\nmax_length = 4", 2, &["`rope.min_length`", "`rope.max_length`"]);
    refused(
        "[run]\naccelerate = [[0, 0], [0.6, 0.5], [0.4, 0.7], [1, 1]]",
        2,
        &["`run.accelerate`", "out of order"],
    );
    refused("[run]\nbrake = [[0, 0], [1, 1]]", 2, &["`run.brake`", "from [0, 1] to [1, 0]"]);
    refused("[jump]\nmax_height = 900\ntime_to_apex = 0.01", 2, &["`jump.time_to_apex`", "over the limit"]);
}

#[test]
fn mistakes_in_a_map_are_shown_at_their_tile() {
    refused("map = '''\n.P..\n##g#\n'''", 3, &["bad.toml:3:3", "unknown tile `g`", "did you mean `G`?"]);
    refused("map = '''\n.P\t.\n####\n'''", 2, &["a tab"]);
    refused("map = '''\n.P…\n####\n'''", 2, &["typographic"]);
    refused("map = '''\n....\n####\n'''", 2, &["no start `P`"]);
    refused("map = '''\n.P..\n..P.\n####\n'''", 3, &["second start `P`"]);
    refused(
        "map = '''\n.P.\n###\n'''\n[[solid]]\npoints = [[0, 0], [3, 0], [1.5, 9]]",
        2,
        &["inside a solid"],
    );
    refused("map = '''\n#P#\n###\n'''\n[config.player]\nwidth = 2", 2, &["inside a solid", "`player.width`"]);
    refused("[config.jump]\nmax_height = 4\nmap = '''\nP\n#\n'''", 3, &["`map` is under another table"]);
    refused("[[sign]]\nat = [1, 1]\ntext = 'Hi'\nmap = '''\nP\n#\n'''", 4, &["`map` is under another table"]);
    for row in ["P.\\", "P\\.", "P\\\\"] {
        refused(format!("map = \"\"\"\n{row}\n###\n\"\"\""), 2, &["backslash", "'''"]);
    }
}

#[test]
fn mistakes_in_an_object_name_it() {
    let with = |table: &str| format!("map = 'P'\n{table}");
    refused(with("[[solid]]\npoints = [[5, 0], [9, 0], [6, 1], [5, 4]]"), 3, &["`solid.0.points`", "convex"]);
    refused(with("[[pad]]\nat = [1,5, 2]\nheight = 1\nlength = 0"), 3, &["`pad.0.at`", "not a comma"]);
    refused(with("[[prop]]\nat = [1, nan]"), 3, &["`prop.0.at`"]);
    refused(with("[[launcher]]\nat = [1, 1]\nto = [5, 1]\nspeed = 0"), 5, &["`launcher.0.speed`"]);
    refused(with("[[platform]]\nsize = [2, 1]\npath = []\nspeed = 1"), 4, &["`platform.0.path`"]);
    refused(with("[config.jump]\nmax_hieght = 1"), 3, &["`config.jump.max_hieght`"]);
}

#[test]
fn mistakes_in_a_replay_are_shown_at_their_word() {
    let replay = |line: &str| format!("inputs = '''\n10 left\n{line}\n'''");
    refused(replay("5 jupm"), 3, &["bad.toml:3:3", "did you mean `jump`?"]);
    for line in ["right 5", "-5 right", "2.5"] {
        refused(replay(line), 3, &["not a count of ticks"]);
    }
    for line in ["5 stick=2", "5 stick=0,5", "5 stick=nan"] {
        refused(replay(line), 3, &["from -1 to 1"]);
    }
    refused(replay("5 aim=inf"), 3, &["degrees"]);
}

#[test]
fn a_newer_format_says_so() {
    for rest in ["[jump]\nhover = true", "map = 'P?'", "inputs = '1 dash'"] {
        refused(format!("format = 2\n{rest}"), 1, &["newer"]);
    }
}
