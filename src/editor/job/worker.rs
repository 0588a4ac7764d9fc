//! A job in a browser's worker, which runs a second copy of the game's code. Both ends are here.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::work::{News, Task};
use crate::config::{Layer, Layers};
use crate::file::{Problems, Source};
use crate::host::worker::{self, Worker};
use crate::level::Level;
use crate::math::Vector;
use crate::run::Course;

#[derive(Serialize, Deserialize)]
struct Order {
    task: Task,
    level: String,
    tuning: String,
    from: Option<Vector>,
}

/// Dropping it stops the work. None once it is stopped.
pub(in crate::editor) struct Job(Option<Worker>);

impl Job {
    pub(in crate::editor) fn start(task: Task, course: &Course) -> Self {
        let level = course.level.source().text.clone();
        let order = Order { task, level, tuning: course.tuning.to_table().to_string(), from: course.from };
        Self(Some(Worker::start(&bytes_of(&order))))
    }

    /// A busy worker hears nothing, so it is ended, and what it had so far is lost.
    pub(in crate::editor) fn stop(&mut self) {
        self.0 = None;
    }

    /// The next thing that it has told, if there is one yet.
    pub(in crate::editor) fn hear(&mut self) -> Option<News> {
        let Some(worker) = &self.0 else { return Some(News::Ended) };
        // A worker's last message is empty, however it ends.
        Some(postcard::from_bytes(&worker.read()?).unwrap_or(News::Ended))
    }
}

impl Order {
    fn course(&self) -> Result<Course, Problems> {
        let sets = vec![Layer::parse(Source::new("the tuning", &self.tuning))?];
        let level = Level::parse(Source::new("draft.toml", &self.level))?;
        Ok(Course { from: self.from, ..Course::new("draft", level, &Layers { sets, ..Layers::default() })? })
    }
}

fn bytes_of(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::new()).expect("a vector grows to fit")
}

/// What `web/page/worker.js` calls.
#[unsafe(no_mangle)]
extern "C" fn windlass_work() {
    let order: Order = postcard::from_bytes(&worker::order()).expect("the page's own code wrote it");
    let course = order.course().expect("the editor has played it");
    order.task.work(&course, &|news| {
        worker::post(&bytes_of(&news));
        ControlFlow::Continue(())
    });
}
