use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::file::{GameFiles, Problems, Source};
use crate::run::{Library, STAMP};

const DASH: &str = "map = '''\n.P..G.\n######\n'''";
const MANIFEST: &str = "title = 'Gristle'\n[[world]]\ntheme = 'pantry'\nlevels = ['a']";

/// A game in `game/` and a built page in `page/`. The export goes to `site/`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.put("game/game.toml", MANIFEST).put("game/config.toml", "run.max_speed = 12");
        desk.put("game/levels/a.toml", DASH).put("game/themes/pantry.toml", "base = 'valley'");
        desk.build_page("1", &STAMP);
        desk
    }

    fn build_page(&self, checksum: &str, wasm: &[u8]) {
        let build = format!("windlass-build-{checksum}");
        self.put("page/index.html", format!("<script src=\"{build}/main.js\">"))
            .put("page/licences.txt", "MIT");
        for part in ["windlass.wasm", "loader.js", "main.js"] {
            self.put(&format!("page/{build}/{part}"), wasm);
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn export(&self) -> Result<(), Problems> {
        let mut library = Library::for_tests(&[]);
        library.take_folder(self.path("game"))?;
        let bundle = Bundle::of(&library, library.files.as_ref().unwrap())?;
        Site::new(BuiltPage::read(&self.path("page"))?, &library.manifest, bundle)
            .write_to(&self.path("site"))
    }

    /// Refused with `words`, and with the site just as it was.
    #[track_caller]
    fn refuses(&self, words: &str) {
        let before = self.site();
        let told = self.export().unwrap_err().summary();
        assert!(told.contains(words), "{told}");
        assert_eq!(self.site(), before);
    }

    fn site(&self) -> BTreeMap<String, Vec<u8>> {
        fn under(path: &Path) -> Vec<PathBuf> {
            let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
            entries.flat_map(|entry| under(&entry.unwrap().path())).collect()
        }
        let top = self.path("site");
        let read =
            |path: PathBuf| Some((path.strip_prefix(&top).ok()?.to_str()?.to_owned(), fs::read(&path).ok()?));
        under(&top).into_iter().filter_map(read).collect()
    }

    fn bundles(&self) -> Vec<Vec<u8>> {
        self.site().into_iter().filter(|(name, _)| name.ends_with(".bin")).map(|(_, bytes)| bytes).collect()
    }
}

#[test]
fn the_bundle_holds_what_is_played_and_nothing_else() {
    let desk = Desk::new();
    desk.put("game/levels/draft.toml", "broken").put("game/themes/unused.toml", "").put("game/notes.txt", "");
    desk.put("game/levels/routes/a.toml", "inputs = '100 right'");
    desk.export().unwrap();
    let bundle = &desk.bundles()[0];
    let GameFiles::Memory(files) = GameFiles::unbundled(bundle).unwrap() else { panic!() };
    let wanted = ["config.toml", "game.toml", "levels/a.toml", "levels/routes/a.toml", "themes/pantry.toml"];
    assert_eq!(Vec::from_iter(files.keys()), wanted);
    assert_eq!(desk.site()["licences.txt"], b"MIT");

    let mut library = Library::for_tests(&[]);
    library.take_bundle(bundle).unwrap();
    let course = library.open_listed("a").unwrap();
    assert!(
        course.theme.name().as_str() == "pantry" && course.tuning.run.max_speed == 12.0 && !course.retuned
    );
    assert!((0..bundle.len()).all(|length| GameFiles::unbundled(&bundle[..length]).is_err()));
}

#[test]
fn one_bad_file_stops_everything() {
    for (name, text, words) in [
        ("levels/a.toml", "map = 'G'", "levels/a.toml:1"),
        ("levels/a.toml", "", "`map` is missing"),
        ("levels/routes/a.toml", "inputs = '1 rihgt'", "routes/a.toml:1"),
        ("config.toml", "\njump.max_height = -1", "config.toml:2"),
        ("themes/pantry.toml", "base = 'vally'", "pantry.toml:1"),
        ("game.toml", &MANIFEST.replace("'a'", "'b'"), "no file `levels/b.toml`"),
        ("game.toml", &MANIFEST.replace("pantry", "larder"), "game.toml:3"),
    ] {
        let desk = Desk::new();
        desk.put(&format!("game/{name}"), text).refuses(words);
        assert!(!desk.path("site").exists());
    }
}

#[test]
fn the_manifests_text_stays_text() {
    let desk = Desk::new();
    let tags = |desk: &Desk| {
        desk.export().unwrap();
        let index = String::from_utf8(desk.site().remove("index.html").unwrap()).unwrap();
        (['<', '>', '"', '\''].map(|mark| index.matches(mark).count()), index)
    };
    let (plain, index) = tags(&desk);
    assert!(!index.contains('@') && !index.contains("Windlass") && !index.contains("=\"/"), "{index}");
    let odd = "'''</title><script>\"'&amp; @GAME@ windlass-build-7/'''";
    let (marks, index) =
        tags(desk.put("game/game.toml", MANIFEST.replace("'Gristle'", &format!("{odd}\ntagline = {odd}"))));
    assert_eq!(marks, plain);
    assert!(index.contains("<h1>&#60;/title&#62;&#60;script&#62;&#34;&#39;&#38;amp; @GAME@ "), "{index}");
    assert!(BuiltPage::read(&desk.path("site")).is_ok(), "an export serves as a built page");
}

#[test]
fn a_second_export_replaces_the_first_and_keeps_the_designers_files() {
    let desk = Desk::new();
    desk.put("site/cover.png", "mine").export().unwrap();
    let first = desk.bundles();
    desk.put("site/windlass-build-1/notes.txt", "mine").put("site/windlass-build-1/main.js", "mine");
    desk.put("game/config.toml", "run.max_speed = 13").build_page("2", &STAMP);
    desk.export().unwrap();
    assert!(desk.bundles().len() == 1 && desk.bundles() != first);
    let site = desk.site();
    for name in ["cover.png", "windlass-build-1/notes.txt", "windlass-build-1/main.js"] {
        assert_eq!(site[name], b"mine");
    }
    assert!(!site.contains_key("windlass-build-1/loader.js"));

    desk.build_page("3", &STAMP);
    desk.export().unwrap();
    assert!(!desk.path("site/windlass-build-2").exists());
}

#[test]
fn a_file_of_the_designers_is_never_written_over() {
    for name in ["index.html", "licences.txt", "windlass-build-1", "index.html/inner", Record::FILE] {
        Desk::new().put(&format!("site/{name}"), "mine").refuses("is in the way");
    }
    let desk = Desk::new();
    desk.export().unwrap();
    desk.put("site/index.html", "edited").refuses("index.html: this is in the way");
}

#[test]
fn a_record_cannot_delete_outside_its_folder() {
    let desk = Desk::new();
    let mut record = Record::default();
    record.add("../game/game.toml", MANIFEST.as_bytes());
    record.add(desk.path("game/game.toml").to_str().unwrap(), MANIFEST.as_bytes());
    desk.put(&format!("site/{}", Record::FILE), record.to_text()).export().unwrap();
    assert!(desk.path("game/game.toml").exists());
}

#[test]
fn the_first_formats_record_still_knows_its_files() {
    let record = Record::parse(Source::new("sample", include_str!("../../../tests/formats/v1/export.toml")));
    assert!(record.unwrap().has("index.html", b"foobar"));
}

#[test]
fn a_page_of_another_version_or_no_page_is_refused() {
    let desk = Desk::new();
    desk.build_page("1", b"\0asm of another build");
    desk.refuses("built by another version");
    desk.build_page("1", &STAMP);
    fs::remove_file(desk.path("page/licences.txt")).unwrap();
    desk.refuses("not whole");
    desk.put("page/index.html", "<p>Hello").refuses("not a built page");
}

#[cfg(unix)]
mod links {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn no_link_leads_a_file_into_the_bundle_or_a_write_out_of_the_site() {
        for name in ["levels/a.toml", "config.toml", "game.toml", "themes/pantry.toml"] {
            let desk = Desk::new();
            let inside = desk.path("game").join(name);
            fs::rename(&inside, desk.path("outside")).unwrap();
            symlink(desk.path("outside"), inside).unwrap();
            desk.refuses("leads out of the game's folder");
        }
        for (name, target) in [("licences.txt", "page/licences.txt"), ("windlass-build-1", "game")] {
            let desk = Desk::new();
            symlink(desk.put("site/x", "").path(target), desk.path("site").join(name)).unwrap();
            desk.refuses("is in the way");
        }
    }
}
