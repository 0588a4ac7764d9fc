//! The way in from a web page, which has no command line.

use std::process::ExitCode;
use std::sync::OnceLock;

use crate::app::{self, Start};
use crate::config::Layers;
use crate::file::{Problems, Source};
use crate::host::page;
use crate::run::link::Link;
use crate::run::{BuiltIn, Library, Replay, STAMP};
use crate::tools::trace::trace;

/// Kept for [`windlass_trace`], which is called long after `main` has returned.
static LEVELS: OnceLock<Vec<BuiltIn>> = OnceLock::new();

pub(crate) fn main(levels: &[BuiltIn]) -> ExitCode {
    // Keeps it in the wasm, where `export` looks for it.
    std::hint::black_box(&STAMP);
    let mut library = Library::new(LEVELS.get_or_init(|| levels.to_vec()), Layers::default());
    let start = read_beside_page(&mut library).map_err(|problems| problems.to_string());
    match start.and_then(|start| app::run(library, start).map_err(|error| error.to_string())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            page::refuse(&problem);
            ExitCode::FAILURE
        }
    }
}

/// Takes in the page's game or config, and opens the level that its address names.
fn read_beside_page(library: &mut Library) -> Result<Start, Problems> {
    library.discover()?;
    // Values that are each fine can still contradict one another.
    library.layers.resolve()?;
    let Some((id, bytes)) = page::linked_level() else { return Ok(Start::Title) };
    library.linked = Some(Source::decode(&format!("{id}.toml"), &bytes)?);
    let course = Box::new(library.open_listed(&id)?);
    Ok(Start::Play { course, replay: None, record: None, racers: Vec::new() })
}

/// `windlass trace` for `web/page/trace.js`, which asks with a built-in level's name or a link on one line, then a replay.
#[unsafe(no_mangle)]
extern "C" fn windlass_trace() {
    page::answer(|question| {
        let (id, replay) = question.split_once('\n').unwrap_or((question, ""));
        trace_level(id, replay).unwrap_or_else(|problems| problems.to_string())
    });
}

fn trace_level(id: &str, replay: &str) -> Result<String, Problems> {
    let library = Library::new(LEVELS.get().map_or(&[], Vec::as_slice), Layers::default());
    let replay = Replay::parse(Source::new("replay.toml", replay))?;
    let course =
        if Link::is_in(id) { library.open_link(Link::parse(id)?) } else { library.open_built_in(id) };
    let mut csv = Vec::new();
    let written = trace(&course?.for_replay(&replay)?, &replay, &mut csv);
    Ok(written.map_or_else(|error| error.to_string(), |()| String::from_utf8_lossy(&csv).into_owned()))
}
