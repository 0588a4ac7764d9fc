//! A theme that has been read and checked, with its pictures.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::built_in::{keys_of, overlaid};
use super::keys::ThemeKeys;
use super::layer::PictureLayer;
use super::name::ThemeName;
use super::picture::{LARGEST_FILE, PackedPicture, Picture, Refusal};
use crate::file::{Document, Fault, GameFiles, KeyPath, Problem, Problems};

/// Of all of one theme's pictures together. Unpacked, they take 128 MiB.
pub(super) const MOST_PIXELS: usize = 32 << 20;
/// Of their files together. The time that unpacking can take grows with it, whatever the headers say.
const MOST_BYTES: usize = 32 << 20;

/// It derefs to its keys. A clone shares them, and only clones are equal.
#[derive(Clone)]
pub(crate) struct Theme(Arc<Record>);

struct Record {
    name: ThemeName,
    /// What problems call its file, which need not exist. Empty if no game handed it out, so it never reloads.
    label: String,
    keys: ThemeKeys,
    /// By their names in the layers.
    pictures: BTreeMap<String, Arc<Picture>>,
    /// None for a built-in theme.
    document: Option<Document>,
}

impl Theme {
    /// The built-in theme of this name, or else the default one. A game's own are found by [`Themes`](super::Themes).
    pub(crate) fn built_in(name: &ThemeName) -> Self {
        Self::built_in_labelled(name, String::new())
    }

    /// A built-in theme in the place of this file of the game.
    pub(super) fn standing_in(name: &ThemeName, files: &GameFiles) -> Self {
        Self::built_in_labelled(name, files.label(&name.file()))
    }

    fn built_in_labelled(name: &ThemeName, label: String) -> Self {
        Self(Arc::new(Record {
            name: name.clone(),
            label,
            keys: keys_of(name.built_in().unwrap_or_default()).clone(),
            pictures: BTreeMap::new(),
            document: None,
        }))
    }

    #[cfg(test)]
    pub(crate) fn all_built_in() -> impl Iterator<Item = Self> {
        super::list::BuiltInTheme::ALL.iter().map(|&theme| Self::built_in(&theme.into()))
    }

    /// Reads a theme's file and its pictures. Those that `earlier` has are not unpacked again.
    pub(super) fn read(
        name: &ThemeName,
        mut document: Document,
        files: &GameFiles,
        earlier: Option<&Self>,
    ) -> Result<Self, Problems> {
        let keys = overlaid(&mut document, name.built_in().unwrap_or_default())?;
        let packed = packed_pictures(&keys.layer, files).map_err(|faults| document.problems(&faults))?;
        let mut problems = Problems::default();
        let mut pictures = BTreeMap::new();
        for (file, Named { key, picture }) in packed {
            let mut known = earlier.iter().flat_map(|theme| theme.0.pictures.values());
            let unpacked = match known.find(|known| known.digest == picture.digest) {
                Some(known) => Ok(known.clone()),
                None => picture.unpack().map(Arc::new),
            };
            match unpacked {
                Ok(picture) => drop(pictures.insert(file.to_owned(), picture)),
                Err(refusal) => problems.push(document.problem(&refused(&key, file, &refusal))),
            }
        }
        let label = files.label(&name.file());
        problems.or(Self(Arc::new(Record {
            name: name.clone(),
            label,
            keys,
            pictures,
            document: Some(document),
        })))
    }

    /// The same, but never replaced by a game's file of its name.
    pub(super) fn unwatched(self) -> Self {
        let Record { name, keys, pictures, document, .. } = &*self.0;
        let label = String::new();
        Self(Arc::new(Record {
            name: name.clone(),
            label,
            keys: keys.clone(),
            pictures: pictures.clone(),
            document: document.clone(),
        }))
    }

    /// That of its file. A built-in theme has none.
    pub(crate) fn text(&self) -> Option<&str> {
        Some(&self.0.document.as_ref()?.source.text)
    }

    pub(crate) fn has_pictures(&self) -> bool {
        !self.0.pictures.is_empty()
    }

    pub(crate) fn name(&self) -> &ThemeName {
        &self.0.name
    }

    /// Its layers from far to near, each with its picture.
    pub(crate) fn picture_layers(&self) -> impl Iterator<Item = (&PictureLayer, &Arc<Picture>)> {
        self.layer.iter().map(|layer| (layer, &self.0.pictures[&layer.picture]))
    }

    /// The files of the game that it was read from: its own, and then its pictures. A built-in theme has none.
    pub(crate) fn files(&self) -> Vec<String> {
        let own = self.0.document.as_ref().map(|_| self.name().file());
        own.into_iter().chain(self.0.pictures.keys().cloned()).collect()
    }

    /// A warning at a key of its file. A built-in theme gets none.
    pub(crate) fn warning(&self, fault: &Fault) -> Option<Problem> {
        Some(self.0.document.as_ref()?.problem(fault).into_warning())
    }

    pub(super) fn label(&self) -> &str {
        &self.0.label
    }

    pub(super) fn pixels(&self) -> usize {
        self.0.pictures.values().map(|picture| picture.width * picture.height).sum()
    }

    /// Whether anything holds a clone of it.
    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    pub(super) fn has_same_files(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|theme| theme.0.document.as_ref().map(|document| &document.source));
        own == others && self.0.pictures == other.0.pictures
    }
}

/// A picture, and the first key that names it.
struct Named {
    key: KeyPath,
    picture: PackedPicture,
}

/// Every limit is met here, before any picture is unpacked.
fn packed_pictures<'a>(
    layers: &'a [PictureLayer],
    files: &GameFiles,
) -> Result<BTreeMap<&'a str, Named>, Vec<Fault>> {
    let mut packed = BTreeMap::new();
    let mut faults = Vec::new();
    let mut pixels = 0;
    let mut bytes = 0;
    for (index, layer) in layers.iter().enumerate() {
        let path = KeyPath::from("layer").index(index);
        faults.extend(layer.faults(&path));
        let Entry::Vacant(place) = packed.entry(layer.picture.as_str()) else { continue };
        let key = path.key("picture");
        let picture = match packed_picture(&key, &layer.picture, files) {
            Ok(picture) => picture,
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        };
        pixels += picture.pixels;
        bytes += picture.bytes.len();
        if let Some(limit) = limit_passed(pixels, bytes) {
            let file = &layer.picture;
            let message =
                format!("`{key}`: with `{file}`, the theme's pictures are over the limit of {limit} in all");
            faults.push(Fault::new(key, message, "scale some of them down, or cut off their clear parts"));
            break;
        }
        place.insert(Named { key, picture });
    }
    if faults.is_empty() { Ok(packed) } else { Err(faults) }
}

fn limit_passed(pixels: usize, bytes: usize) -> Option<String> {
    let of_bytes = (bytes > MOST_BYTES).then(|| format!("{} MiB", MOST_BYTES >> 20));
    (pixels > MOST_PIXELS).then(|| format!("{MOST_PIXELS} pixels")).or(of_bytes)
}

fn packed_picture(key: &KeyPath, file: &str, files: &GameFiles) -> Result<PackedPicture, Fault> {
    let bytes = files.bytes(file, LARGEST_FILE).map_err(|unreadable| {
        let Fault { path, message, remedy } = unreadable.fault(key.clone());
        let beside = format!("themes/{file}");
        let remedy = if !file.is_empty() && !files.has(file) && files.has(&beside) {
            format!("write \"{beside}\", because a path starts from the game's folder")
        } else {
            remedy
        };
        Fault::new(path, format!("`{key}`: {message}"), remedy)
    })?;
    PackedPicture::new(bytes).map_err(|refusal| refused(key, file, &refusal))
}

fn refused(key: &KeyPath, file: &str, refusal: &Refusal) -> Fault {
    Fault::new(key.clone(), format!("`{key}`: {}", refusal.message(file)), refusal.remedy())
}

impl Default for Theme {
    fn default() -> Self {
        Self::built_in(&ThemeName::default())
    }
}

impl Deref for Theme {
    type Target = ThemeKeys;

    fn deref(&self) -> &ThemeKeys {
        &self.0.keys
    }
}

impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name().as_str())
    }
}
