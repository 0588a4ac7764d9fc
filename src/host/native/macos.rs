//! What miniquad leaves undone on macOS.

use std::process::Command;
use std::thread;

use crate::host::System;

pub(crate) struct ThisSystem;

impl System for ThisSystem {
    fn keep_screen_awake() {
        // The system's own tool for saying that the user is active.
        thread::spawn(|| Command::new("/usr/bin/caffeinate").args(["-u", "-t", "1"]).status());
    }
}
