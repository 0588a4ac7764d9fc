//! What miniquad leaves undone under X11. It keeps its connection to itself, so this makes a second.

use std::sync::LazyLock;

use macroquad::input::KeyCode;
use macroquad::math::{UVec2, uvec2};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::host::System;

/// With the number of the screen.
static SERVER: LazyLock<Option<(RustConnection, usize)>> =
    LazyLock::new(|| RustConnection::connect(None).ok());

/// The three rows of letters, each with the keycode of its first key.
const ROWS: [(u8, &[KeyCode]); 3] = {
    use KeyCode::*;
    [
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (52, &[Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ]
};

pub(crate) struct ThisSystem;

impl System for ThisSystem {
    const CHARACTER_COMES_FIRST: bool = true;

    fn keep_screen_awake() {
        if let Some((server, _)) = &*SERVER {
            // If it fails, the screen blanks as it would have.
            _ = server.force_screen_saver(ScreenSaver::RESET).map(|sent| sent.check());
        }
    }

    /// Software OpenGL frees megabytes after each frame, which glibc would give back and then fault in again.
    #[cfg(target_env = "gnu")]
    fn prepare_for_a_window() -> Result<(), &'static str> {
        const SPARE_HEAP: libc::c_int = 16 << 20;
        // SAFETY: it sets a number in the allocator, under the allocator's own lock.
        unsafe { libc::mallopt(libc::M_TOP_PAD, SPARE_HEAP) };
        Ok(())
    }

    fn key_in_the_place_of(typed: char) -> Option<KeyCode> {
        let (server, _) = SERVER.as_ref()?;
        let mapping = server.get_keyboard_mapping(ROWS[0].0, 40).ok()?.reply().ok()?;
        let types_it = |symbols: &[u32]| symbols.iter().any(|&it| Keysym::new(it).key_char() == Some(typed));
        let keys = (ROWS[0].0..).zip(mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)));
        let (keycode, _) = keys.into_iter().find(|(_, symbols)| types_it(symbols))?;
        places().find(|&(place, _)| place == keycode).map(|(_, key)| key)
    }

    fn is_key_up(key: KeyCode) -> bool {
        let down = SERVER.as_ref().and_then(|(server, _)| server.query_keymap().ok()?.reply().ok());
        let place = places().find(|&(_, named)| named == key);
        down.zip(place)
            .is_none_or(|(down, (keycode, _))| down.keys[usize::from(keycode / 8)] >> (keycode % 8) & 1 == 0)
    }

    fn screen_size() -> Option<UVec2> {
        let (server, number) = SERVER.as_ref()?;
        let screen = server.setup().roots.get(*number)?;
        Some(uvec2(screen.width_in_pixels.into(), screen.height_in_pixels.into()))
    }
}

fn places() -> impl Iterator<Item = (u8, KeyCode)> {
    ROWS.into_iter().flat_map(|(first, keys)| (first..).zip(keys.iter().copied()))
}
