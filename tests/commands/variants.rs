//! However an editor saves a file, it plays the same.

use crate::harness::Folder;

const CONFIG: &str = "# Café\n[jump]\nmax_height = 4.0\ntime_to_fall = 0.5\n";
const LEVEL: &str = "name = 'Café'\nmap = '''\n.....*....\n.P..../#\\.\n##########\n'''\n";
const REPLAY: &str = "format = 1\ninputs = '''\n30 right\n60 right jump\n20 left\n60\n'''\n";

fn trace([config, level, replay]: [&[u8]; 3]) -> String {
    let folder = Folder::new().with("c.toml", config).with("l.toml", level).with("r.toml", replay);
    folder.run(&["trace", "l.toml", "r.toml", "--config", "c.toml"]).clean()
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    type Save<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let ways: [(&str, Save); 6] = [
        ("byte-order mark", &|text| format!("\u{feff}{text}").into()),
        ("UTF-16LE", &|text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes)),
        ("UTF-16BE", &|text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("CRLF", &|text| text.replace('\n', "\r\n").into()),
        ("no final newline", &|text| text.trim_end().into()),
        ("trailing spaces", &|text| text.replace('\n', "  \n").into()),
    ];
    let clean = trace([CONFIG, LEVEL, REPLAY].map(str::as_bytes));
    for (name, save) in ways {
        assert!(trace([CONFIG, LEVEL, REPLAY].map(save).each_ref().map(Vec::as_slice)) == clean, "{name}");
    }
}

#[test]
fn layout_case_and_whole_numbers_change_nothing() {
    let clean = trace([CONFIG, LEVEL, REPLAY].map(str::as_bytes));
    let levels = [
        LEVEL.replace("'''\n.", "'''\n\n  \n.").replace("#\n'''", "#\n\n\n'''"),
        LEVEL.replace('\n', "\n    "),
        LEVEL.replace('\n', "\n\t"),
        LEVEL.replace("*....", "*").replace("P....", "P    "),
    ];
    let config = CONFIG.replace("4.0", "4");
    let replay = REPLAY.replace("right jump", "Right\tJUMP  # up");
    for level in levels {
        assert!(trace([&config, &level, &replay].map(String::as_bytes)) == clean, "{level}");
    }
}
