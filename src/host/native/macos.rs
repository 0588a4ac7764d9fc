//! What miniquad leaves undone on macOS.

use std::process::Command;
use std::thread;

use objc2_app_kit::NSRunningApplication;

use crate::host::System;

pub(crate) struct ThisSystem;

impl System for ThisSystem {
    fn keep_screen_awake() {
        // The system's own tool for saying that the user is active.
        thread::spawn(|| Command::new("/usr/bin/caffeinate").args(["-u", "-t", "1"]).status());
    }

    // miniquad reports a window that is moved as one that is left.
    fn is_in_front() -> bool {
        NSRunningApplication::currentApplication().isActive()
    }
}
