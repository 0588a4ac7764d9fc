//! A folder that `scripts/build-web.sh` or `export` has written.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::problem;
use crate::file::{GameFiles, Problem};
use crate::host;
use crate::run::{Manifest, PAGE_TEMPLATE, STAMP};

const BUILD_PREFIX: &str = "windlass-build-";
const WASM: &str = "windlass.wasm";
const LARGEST_PART: usize = 128 << 20;
const REBUILD: &str = "run scripts/build-web.sh in the source that this program was built from, \
    and name the folder that it writes with --page";

/// All of a built page that is the same for every game.
pub(crate) struct BuiltPage {
    /// The name of the folder that holds the code.
    build: String,
    wasm_bytes: usize,
    /// By their names in the site.
    pub(super) files: BTreeMap<String, Vec<u8>>,
}

impl BuiltPage {
    /// The first of this version that is beside the program, or in a `dist` there or in the current folder.
    pub(crate) fn find() -> Result<Self, Problem> {
        let folders = host::designer_folders().into_iter().rev();
        let places: Vec<PathBuf> = folders.flat_map(|folder| [folder.join("dist"), folder]).collect();
        let mut refusal = None;
        for place in places.iter().filter(|place| build_named_in(place).is_some()) {
            match Self::read(place) {
                Ok(page) => return Ok(page),
                Err(problem) => _ = refusal.get_or_insert(problem),
            }
        }
        let message = "there is no built page beside the program or in dist/";
        Err(refusal.unwrap_or_else(|| problem(Path::new("dist"), message, REBUILD)))
    }

    pub(crate) fn read(folder: &Path) -> Result<Self, Problem> {
        let Some(build) = build_named_in(folder) else {
            return Err(problem(
                folder,
                "this is not a built page: it has no index.html of Windlass's",
                REBUILD,
            ));
        };
        let damaged = |what: &str| problem(folder, format!("the built page is not whole: {what}"), REBUILD);
        let page = GameFiles::folder(folder);
        let read = |name: &str| page.bytes(name, LARGEST_PART).map_err(|refusal| damaged(&refusal.message()));
        let wasm = read(&format!("{build}/{WASM}"))?;
        if !wasm.windows(STAMP.len()).any(|bytes| bytes == STAMP) {
            let message = format!(
                "this page was built by another version of Windlass than this program, which is {} (build {})",
                env!("CARGO_PKG_VERSION"),
                String::from_utf8_lossy(&STAMP)
            );
            return Err(problem(folder, message, REBUILD));
        }
        let entries = fs::read_dir(folder.join(&build)).map_err(|error| damaged(&error.to_string()))?;
        let parts = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        // The page names these two itself, so they must be there.
        let parts =
            parts.filter(|part| !part.starts_with('.')).chain(["loader.js", "main.js"].map(String::from));
        let names = parts.map(|part| format!("{build}/{part}")).chain(["licences.txt".to_owned()]);
        let files = names.map(|name| Ok((name.clone(), read(&name)?))).collect::<Result<_, Problem>>()?;
        Ok(Self { build, wasm_bytes: wasm.len(), files })
    }

    /// The page of the game whose files are in the file `bundle`.
    pub(super) fn index(&self, manifest: &Manifest, bundle: &str) -> String {
        let wasm_bytes = self.wasm_bytes.to_string();
        // One pass, so that a title that looks like a placeholder is left alone.
        let filled = PAGE_TEMPLATE.split('@').map(|part| match part {
            "TITLE" => as_text(&manifest.title),
            "DESCRIPTION" => as_text(&manifest.tagline),
            "BUNDLE" => as_text(bundle),
            "GAME" => as_text(&self.build),
            "WASM_BYTES" => wasm_bytes.clone(),
            html => html.to_owned(),
        });
        filled.collect()
    }
}

/// The folder of code that the `index.html` in `folder` loads.
fn build_named_in(folder: &Path) -> Option<String> {
    let index = GameFiles::folder(folder).source("index.html", 1 << 20).ok()?;
    // The last, because a game's title comes before the scripts and may say anything.
    let (_, rest) = index.text.rsplit_once(BUILD_PREFIX)?;
    let (checksum, _) = rest.split_once('/')?;
    checksum.chars().all(|c| c.is_ascii_digit()).then(|| format!("{BUILD_PREFIX}{checksum}"))
}

/// For an element's content, or an attribute in quotes.
fn as_text(text: &str) -> String {
    let escape = |c: char| if "&<>\"'".contains(c) { format!("&#{};", c as u32) } else { c.to_string() };
    text.chars().map(escape).collect()
}
