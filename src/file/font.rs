//! The game's one font, as a file: the view draws with it, and checks ask what it can draw.

use std::sync::LazyLock;

use ttf_parser::Face;

pub(crate) static FONT_FILE: &[u8] = include_bytes!("../../assets/font/Grandstander-SemiBold.ttf");

pub(crate) static FONT_FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(FONT_FILE, 0).expect("the built-in font parses"));

/// Any white space is drawn as a space.
pub(crate) fn can_draw(character: char) -> bool {
    character.is_whitespace() || (!character.is_control() && FONT_FACE.glyph_index(character).is_some())
}
