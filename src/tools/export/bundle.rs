//! The files that a game is played from, checked and packed.

use std::collections::{BTreeMap, BTreeSet};

use crate::file::{GameFiles, LARGEST_FILE, Place, Problem, Problems};
use crate::run::{Library, Manifest, Replay, level_file, route_file};
use crate::tools::check::check;

/// A visitor downloads all of it before the title screen.
const LARGEST_BUNDLE: usize = 100 << 20;

pub(crate) struct Bundle {
    /// What [`GameFiles::unbundled`] reads.
    pub(crate) bytes: Vec<u8>,
    pub(crate) warnings: Problems,
}

impl Bundle {
    /// The manifest, the config, the font, the listed levels with their routes, and their themes and pictures.
    pub(crate) fn of(library: &Library, files: &GameFiles) -> Result<Self, Problems> {
        let mut found = Findings::default();
        let mut checked = BTreeSet::from([Manifest::FILE.to_owned(), "config.toml".to_owned()]);
        let mut unchecked = BTreeSet::from_iter(library.manifest.font.clone());
        let mut themes = Vec::new();
        for id in library.manifest.levels() {
            // To `check`, a level without a map could pass as a config.
            themes.extend(found.note(library.open_listed(id)).map(|course| course.theme.name().clone()));
            checked.insert(level_file(id));
            let route = route_file(id);
            if files.has(&route) {
                found
                    .note(files.source(&route, LARGEST_FILE).map_err(Problems::from).and_then(Replay::parse));
                unchecked.insert(route);
            }
        }
        themes.extend(library.manifest.world.iter().filter_map(|world| world.theme.clone()));
        for name in BTreeSet::from_iter(themes) {
            unchecked.extend(library.themes.named_or_stand_in(&name).files());
            checked.insert(name.file());
        }
        checked.retain(|name| files.has(name));
        for name in &checked {
            let source = files.source(name, LARGEST_FILE).map_err(Problems::from);
            if let Some(sound) = found.note(source.and_then(|source| check(source, library))) {
                found.add(&sound.warnings);
            }
        }
        found.errors.or(())?;
        Ok(Self { bytes: packed(checked.union(&unchecked), files)?, warnings: found.warnings })
    }
}

/// A mistake in a theme or the config is found once for each level, and kept once.
#[derive(Default)]
struct Findings {
    errors: Problems,
    warnings: Problems,
}

impl Findings {
    fn note<T>(&mut self, result: Result<T, Problems>) -> Option<T> {
        result.inspect_err(|problems| self.add(problems)).ok()
    }

    fn add(&mut self, problems: &[Problem]) {
        for problem in problems {
            let kept = if problem.is_warning() { &mut self.warnings } else { &mut self.errors };
            if !kept.contains(problem) {
                kept.push(problem.clone());
            }
        }
    }
}

fn packed<'a>(names: impl Iterator<Item = &'a String>, files: &GameFiles) -> Result<Vec<u8>, Problem> {
    let mut contents = BTreeMap::new();
    let mut size = 0;
    for name in names {
        let bytes =
            files.bytes(name, LARGEST_BUNDLE).map_err(|refusal| refusal.problem(&files.label(name)))?;
        size += bytes.len();
        if size > LARGEST_BUNDLE {
            let message =
                format!("with this file, the game is over the limit of {} MiB", LARGEST_BUNDLE >> 20);
            return Err(Problem::error(
                Place::whole(&files.label(name)),
                message,
                "use fewer or smaller pictures",
            ));
        }
        contents.insert(name, bytes);
    }
    Ok(postcard::to_extend(&Vec::from_iter(contents), Vec::new()).expect("a vector grows to fit"))
}
