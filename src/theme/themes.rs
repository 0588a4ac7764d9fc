//! The themes that a game can name: the built-in ones, and the files in its `themes/`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::list::BuiltInTheme;
use super::name::ThemeName;
use super::record::{MOST_PIXELS, Theme};
use super::watched::WatchedTheme;
use crate::file::{Document, Fault, GameFiles, Problem, Problems, closest};

/// By the labels of their files.
type Opened = BTreeMap<String, WatchedTheme>;

/// Each is read when it is first asked for. A clone shares what has been read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Themes {
    files: GameFiles,
    opened: Arc<Mutex<Opened>>,
}

impl Themes {
    pub(crate) fn new(files: GameFiles) -> Self {
        Self { files, opened: Arc::default() }
    }

    /// Those of the folder that the level or theme at `path` belongs to, if it has a `themes/` or these have
    /// no files. Or else these.
    pub(crate) fn for_file(&self, path: &Path) -> Self {
        let real = |files: &GameFiles| files.path("themes")?.canonicalize().ok().filter(|path| path.is_dir());
        let own = GameFiles::folder(&game_folder(path));
        let is_another = self.files == GameFiles::default()
            || real(&own).is_some_and(|own| Some(own) != real(&self.files));
        Self { files: if is_another { own } else { self.files.clone() }, opened: self.opened.clone() }
    }

    /// The built-in names in their order, and then the game's own.
    pub(crate) fn names(&self) -> Vec<ThemeName> {
        let files: Vec<String> = match &self.files {
            GameFiles::Folder(folder) => {
                let entries = folder.join("themes").read_dir().into_iter().flatten().flatten();
                entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
            }
            GameFiles::Memory(files) => {
                files.keys().filter_map(|name| name.strip_prefix("themes/")).map(str::to_owned).collect()
            }
        };
        let own = files.iter().filter_map(|file| ThemeName::parse(file.strip_suffix(".toml")?));
        let own: BTreeSet<ThemeName> = own.filter(|name| name.built_in().is_none()).collect();
        BuiltInTheme::ALL.iter().map(|&theme| theme.into()).chain(own).collect()
    }

    /// The last good version of a theme. If there is no such theme, `blame` places that fault of a `theme` key.
    pub(crate) fn named(
        &self,
        name: &ThemeName,
        blame: impl FnOnce(&Fault) -> Problem,
    ) -> Result<Theme, Problems> {
        let found = self.with(name, |watched| match watched.is_usable {
            true => Ok(watched.theme.clone()),
            false => Err(watched.problems.clone()),
        });
        found.map_err(
            |problems| {
                if self.files.has(&name.file()) { problems } else { blame(&self.unknown(name)).into() }
            },
        )
    }

    /// As [`Self::named`], but a built-in theme stands in for one that is missing or has never been good.
    pub(crate) fn named_or_stand_in(&self, name: &ThemeName) -> Theme {
        self.with(name, |watched| watched.theme.clone())
    }

    /// A theme's file from anywhere, with the pictures of this game. It is not kept.
    pub(crate) fn read(&self, document: Document) -> Result<Theme, Problems> {
        let stem = Path::new(&document.source.name).file_stem().and_then(|stem| stem.to_str());
        let name = stem.and_then(ThemeName::parse).unwrap_or_default();
        Theme::read(&name, document, &self.files, None)
    }

    /// A theme from a link. It does without its pictures, unless this game has them.
    pub(crate) fn sent(&self, name: &ThemeName, mut document: Document) -> Result<Theme, Problems> {
        let whole = Theme::read(name, document.clone(), &self.files, None);
        document.table.remove("layer");
        whole.or_else(|_| Theme::read(name, document, &self.files, None)).map(Theme::unwatched)
    }

    /// Takes in what has been saved, and returns the themes that have a new look. Call it a dozen times a second.
    pub(crate) fn reload(&self) -> Vec<ThemeName> {
        let mut opened = self.lock();
        opened
            .values_mut()
            .filter_map(|watched| watched.look().then(|| watched.theme.name().clone()))
            .collect()
    }

    /// What has taken the place of `theme` since it was handed out, if anything has.
    pub(crate) fn newer(&self, theme: &Theme) -> Option<Theme> {
        let opened = self.lock();
        let latest = &opened.get(theme.label())?.theme;
        (latest != theme).then(|| latest.clone())
    }

    /// What is wrong with the file of a theme that has been handed out.
    pub(crate) fn problems_of(&self, theme: &Theme) -> Problems {
        self.lock().get(theme.label()).map(|watched| watched.problems.clone()).unwrap_or_default()
    }

    fn lock(&self) -> MutexGuard<'_, Opened> {
        self.opened.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, name: &ThemeName, work: impl FnOnce(&WatchedTheme) -> T) -> T {
        let mut opened = self.lock();
        let label = self.files.label(&name.file());
        if !opened.contains_key(&label) {
            forget_idle_pictures(&mut opened);
        }
        work(opened.entry(label).or_insert_with(|| WatchedTheme::open(name, &self.files)))
    }

    fn unknown(&self, name: &ThemeName) -> Fault {
        let names = self.names();
        let names: Vec<&str> = names.iter().map(ThemeName::as_str).collect();
        let remedy = match closest(name.as_str(), names.iter().copied()) {
            Some(meant) => format!("did you mean \"{meant}\"?"),
            None => format!("write that file, or use one of \"{}\"", names.join("\", \"")),
        };
        let message =
            format!("`theme` is \"{name}\", which is not built in, and the game has no `{}`", name.file());
        Fault::new("theme", message, remedy)
    }
}

/// The folder that holds `path`, or the one above if that is a game's `levels` or `themes`.
fn game_folder(path: &Path) -> PathBuf {
    let folder = path.parent().unwrap_or(path);
    let is_part = |folder: &Path| folder.ends_with("levels") || folder.ends_with("themes");
    match folder.parent() {
        Some(above) if is_part(folder) => above.to_owned(),
        _ if folder.join(".").canonicalize().is_ok_and(|real| is_part(&real)) => folder.join(".."),
        _ => folder.to_owned(),
    }
}

/// However many themes a game has, those out of use keep no more memory than one may.
fn forget_idle_pictures(opened: &mut Opened) {
    let idle = opened.values().map(|watched| &watched.theme).filter(|theme| !theme.is_shared());
    if idle.map(Theme::pixels).sum::<usize>() > MOST_PIXELS {
        opened.retain(|_, watched| watched.theme.is_shared() || watched.theme.pixels() == 0);
    }
}
