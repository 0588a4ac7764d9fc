//! A progress bar on stderr, if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: f64 = 1000.0;

/// It clears itself away when it is dropped.
pub(super) struct Bar(ProgressBar);

impl Bar {
    /// `tail` is what follows the bar, as a template of indicatif's.
    pub(super) fn new(name: &str, tail: &str) -> Self {
        let style = ProgressStyle::with_template(&format!("{{prefix}} [{{bar:30}}] {tail}"));
        let style = style.expect("the templates are the program's own").progress_chars("=> ");
        let bar = ProgressBar::new(STEPS as u64).with_style(style).with_prefix(name.to_owned());
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// It never goes back.
    pub(super) fn show(&self, share: f64, message: String) {
        self.0.set_position(((share * STEPS) as u64).max(self.0.position()));
        self.0.set_message(message);
    }
}
