//! Presets of the designer's own.

use super::saving::retuned;
use super::*;

impl Bench {
    fn save_preset(&mut self, name: &str) -> &mut Self {
        self.click("Presets").click("Save as a preset…").type_text(name).keys(&[KeyCode::Enter])
    }

    fn with_preset(name: &str, text: &str) -> Self {
        let mut bench = Self::tuning();
        fs::create_dir(bench.folder.path().join("presets")).unwrap();
        bench.save(&format!("presets/{name}.toml"), text);
        bench
    }
}

#[test]
fn a_saved_preset_holds_what_differs_from_the_built_in_config_and_is_listed() {
    let mut bench = retuned();
    bench.save("config.toml", &format!("{CONFIG}[run]\nmax_speed = 7\n")).save_preset("moon walk");
    assert_eq!(bench.read("presets/moon walk.toml"), "[run]\nmax_speed = 7.0\n\n[jump]\nmax_height = 2.75\n");
    let kept = bench.session().course().tuning.clone();
    assert_ne!(bench.click("Presets").click("Heavy").session().course().tuning, kept);
    assert_eq!(bench.click("Presets").click("Moon walk").session().course().tuning, kept);
}

#[test]
fn a_name_that_is_taken_is_asked_about_in_any_case_and_a_double_click_does_not_answer() {
    let mine = "jump.max_height = 9 # mine\n";
    let mut bench = Bench::with_preset("high", mine);
    assert!(bench.save_preset("HIGH").shows("already a preset called High"));
    assert_eq!(bench.click("Cancel").read("presets/high.toml"), mine);
    let button = bench.click("Presets").click("Save as a preset…").type_text("high").place_of("Save preset");
    assert_eq!(bench.drag(button, button).drag(button, button).read("presets/high.toml"), mine);
    assert_eq!(
        bench.save_preset("High").click("Replace").read("presets/high.toml"),
        "[jump]\nmax_height = 2.0\n"
    );
    assert!(bench.save_preset("tight").shows("already a preset") && !bench.has("presets/tight.toml"));
}

#[test]
fn a_name_that_could_leave_the_folder_is_refused() {
    for name in ["../config", "a/b", "a\\b", "c:d", ".hidden", "", "built-in"] {
        let mut bench = Bench::tuning();
        assert!(bench.save_preset(name).shows("Not saved"), "{name}");
        assert!(!bench.has("presets") && bench.read("config.toml") == CONFIG);
        assert!(!bench.keys(&[KeyCode::Escape]).shows("Save preset") && bench.field("scene") == "play");
    }
}

#[cfg(unix)]
mod links {
    use super::*;

    #[test]
    fn a_folder_of_presets_that_is_a_link_is_neither_written_nor_read() {
        let outside = TempDir::new().unwrap();
        fs::write(outside.path().join("far.toml"), "jump.max_height = 9").unwrap();
        let mut bench = Bench::tuning();
        std::os::unix::fs::symlink(outside.path(), bench.folder.path().join("presets")).unwrap();
        assert!(bench.save_preset("near").shows("is a link") && !outside.path().join("near.toml").exists());
        assert_eq!(bench.click("Presets").click("Far").height(), 2.0);
    }
}

#[test]
fn a_bad_preset_is_told_with_its_file_and_line_and_changes_nothing() {
    for text in ["[jump]\nmax_hieght = 3", "[jump]\nmin_height = 30", "[jump]\nmax_height ="] {
        let mut bench = Bench::with_preset("odd", text);
        assert!(bench.click("Presets").click("Odd").shows("odd.toml:2:"), "{text}");
        assert_eq!(bench.height(), 2.0);
    }
}

#[test]
fn a_file_stands_in_for_the_built_in_preset_of_its_name() {
    let mut bench = Bench::with_preset("tight", "jump.max_height = 9");
    let listed =
        bench.click("Presets").app.context.gui.words.iter().filter(|(words, _)| words == "Tight").count();
    assert!(listed == 1 && bench.click("Tight").height() == 9.0);
}

#[test]
fn a_double_click_on_a_preset_does_not_reach_the_undo_beneath_it() {
    let mut bench = Bench::tuning();
    let undo = bench.place_of("Undo");
    let picked = bench.click("Presets").drag(undo, undo).height();
    assert!(picked != 2.0 && bench.drag(undo, undo).height() == picked);
    assert_eq!(bench.wait(40).drag(undo, undo).height(), 2.0);
}
