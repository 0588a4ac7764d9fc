//! The game's fonts, as files: the view draws with them, and checks ask what they can draw.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};
use unicode_normalization::char::compose;

use super::{Fault, GameFiles};

const LARGEST_FONT: usize = 32 << 20;

static BUILT_IN: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [
        include_bytes!("../../assets/font/Grandstander-SemiBold.ttf"),
        include_bytes!("../../assets/font/PlaypenSans-SemiBold.ttf"),
    ];
    files.map(|file| Face::parse(file, 0).expect("a built-in font parses"))
});

/// The built-in fonts, and a game's own for the characters that they lack.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fonts {
    own: Option<&'static Face<'static>>,
}

impl Fonts {
    /// With the font in the file `name`, which is kept for as long as the program runs. A fault is of the key `font`.
    pub(crate) fn with_own(name: &str, files: &GameFiles) -> Result<Self, Fault> {
        let bytes = files.bytes(name, LARGEST_FONT).map_err(|refusal| refusal.fault("font"))?;
        let has_outlines = |face: &Face| face.tables().glyf.is_some() || face.tables().cff.is_some();
        let face = Face::parse(bytes.leak(), 0).ok().filter(|face| has_outlines(face) && has_height(face));
        let refusal = || {
            let message = format!("`{name}` is not a font that the game can draw with");
            Fault::new("font", message, "use a TrueType or OpenType file (.ttf or .otf), and not a .woff")
        };
        Ok(Self { own: Some(Box::leak(Box::new(face.ok_or_else(refusal)?))) })
    }

    pub(crate) fn faces(self) -> impl Iterator<Item = &'static Face<'static>> {
        BUILT_IN.iter().chain(self.own)
    }

    /// Which of [`Self::faces`] draws `character`, and with what. Any white space is drawn as a space.
    pub(crate) fn find(self, character: char) -> Option<(usize, GlyphId)> {
        let character = if character.is_whitespace() { ' ' } else { character };
        let found = self.faces().enumerate().find_map(|(at, face)| Some((at, face.glyph_index(character)?)));
        found.filter(|_| !character.is_control())
    }

    pub(crate) fn can_draw(self, character: char) -> bool {
        self.find(character).is_some()
    }
}

fn has_height(face: &Face) -> bool {
    face.ascender() > 0 && face.descender() <= 0 && face.ascender().checked_sub(face.descender()).is_some()
}

/// The letters of `text`, each with the byte that it starts at. Some keyboards type an accent apart from its letter.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut characters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, mut letter) = characters.next()?;
        while let Some(accented) = characters.peek().and_then(|&(_, next)| with_accent(letter, next)) {
            letter = accented;
            characters.next();
        }
        Some((start, letter))
    })
}

/// Whole normalisation would add 60 kB of tables to the download.
fn with_accent(letter: char, accent: char) -> Option<char> {
    const DOTTED: [(char, char); 8] =
        [('â', 'ậ'), ('Â', 'Ậ'), ('ă', 'ặ'), ('Ă', 'Ặ'), ('ê', 'ệ'), ('Ê', 'Ệ'), ('ô', 'ộ'), ('Ô', 'Ộ')];
    match accent {
        // Windows puts Vietnamese's dot below on last, and Unicode puts it on first.
        '\u{323}' if let Some(&(_, dotted)) = DOTTED.iter().find(|(bare, _)| *bare == letter) => Some(dotted),
        '\u{300}'..='\u{36f}' => compose(letter, accent),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn cyrillic_greek_and_vietnamese_can_be_drawn_however_their_accents_are_typed() {
        for text in ["Съешь ещё, їжак Ђорђе қазақ №1", "Ξεσκεπάζω την ψυχοφθόρα, ΐ Ώ", "Ở Đà Nẵng, chữ Việt"]
        {
            let apart: String = text.nfd().collect();
            assert_eq!(letters(&apart).map(|(_, letter)| letter).collect::<String>(), text);
            assert!(text.chars().all(|letter| Fonts::default().can_draw(letter)), "{text}");
        }
        // As Windows types it.
        assert_eq!(Vec::from_iter(letters("iê\u{323}t")), [(0, 'i'), (1, 'ệ'), (5, 't')]);
        assert!(!Fonts::default().can_draw('日'));
    }
}
