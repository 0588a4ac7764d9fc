//! Turns Ctrl-C and `kill` into a request, so that the game can write its files first.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM];

fn listen() -> Arc<AtomicBool> {
    let requested = Arc::new(AtomicBool::new(false));
    for &signal in SIGNALS {
        // This runs before the flag is set, so only a second signal ends a game that hangs.
        flag::register_conditional_default(signal, Arc::clone(&requested)).expect("the signal can be caught");
        flag::register(signal, Arc::clone(&requested)).expect("the signal can be caught");
    }
    requested
}

/// Whether the system has asked the game to end. Signals are caught only from the first call on, so a command that
/// never asks is ended by the first one.
pub(crate) fn stop_requested() -> bool {
    static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(listen);
    REQUESTED.load(Ordering::Relaxed)
}
