//! Turns Ctrl-C and `kill` into a request, so that the game can write its files first.

use std::ffi::c_int;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

#[cfg(unix)]
const SIGNALS: &[c_int] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[libc::SIGINT, libc::SIGTERM];

fn listen() {
    extern "C" fn request(signal: c_int) {
        REQUESTED.store(true, Ordering::Relaxed);
        // SAFETY: `signal` may be called from a handler. A second one then ends a game that hangs.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    for &signal in SIGNALS {
        // SAFETY: the handler does only what a handler may. A signal that was ignored (`nohup`) stays so.
        unsafe {
            if libc::signal(signal, request as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

/// Whether the system has asked the game to end. Signals are caught only from the first call on, so a command that
/// never asks is ended by the first one.
pub(crate) fn stop_requested() -> bool {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(listen);
    REQUESTED.load(Ordering::Relaxed)
}
