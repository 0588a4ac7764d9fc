//! Choosing the names of signals, so that each machine is joined to the one that the designer means.

use super::clip::Clip;
use crate::level::{Level, Wire, WrittenObject};

/// What the first signal of a level is called.
const FIRST_NAME: &str = "gate";

impl Level {
    /// Every name that is set or followed, in order.
    pub(crate) fn signal_names(&self) -> Vec<&str> {
        self.names(|_| true)
    }

    /// A name that is set and that nothing follows yet, or else the last that is set.
    pub(crate) fn signal_to_follow(&self) -> &str {
        let followed = self.names(|wire| matches!(wire, Wire::Follows(_)));
        let loose = self.signals.iter().find(|name| !followed.contains(&name.as_str()));
        loose.or(self.signals.last()).map_or(FIRST_NAME, String::as_str)
    }

    /// A name that is followed and that nothing sets yet, or else a new one.
    fn signal_to_set(&self) -> String {
        let names: Vec<String> = self.signal_names().into_iter().map(str::to_owned).collect();
        let loose = names.iter().find(|name| !self.signals.contains(name)).cloned();
        loose.unwrap_or_else(|| {
            if names.is_empty() { FIRST_NAME.to_owned() } else { free_name(FIRST_NAME, &names) }
        })
    }
}

impl WrittenObject {
    /// A new switch or windlass, with the signal that suits `level`.
    pub(crate) fn wired_into(mut self, level: &Level) -> Self {
        if sets_a_signal(&self) {
            self.keys.insert("signal".to_owned(), level.signal_to_set().into());
        }
        self
    }
}

impl Clip {
    /// Gives a new name to each signal that it both sets and follows, if `level` sets that name too. A pasted gate
    /// then opens to its own switch. Returns the new names.
    pub(crate) fn rename_signals_for(&mut self, level: &Level) -> Vec<String> {
        let signal = |object: &WrittenObject| Some(object.keys.get("signal")?.as_str()?.to_owned());
        let in_level = level.written_objects().filter_map(|(_, object)| signal(&object));
        let mut taken: Vec<String> = in_level.chain(self.objects.iter().filter_map(signal)).collect();
        let mut new_names = Vec::new();
        for name in &level.signals {
            let mut wired: Vec<_> =
                self.objects.iter_mut().filter(|object| signal(object).as_ref() == Some(name)).collect();
            let setters = wired.iter().filter(|object| sets_a_signal(object)).count();
            if setters == 0 || setters == wired.len() {
                continue;
            }
            let new = free_name(name, &taken);
            for object in &mut wired {
                object.keys.insert("signal".to_owned(), new.as_str().into());
            }
            taken.push(new.clone());
            new_names.push(new);
        }
        new_names
    }
}

/// The first of `gate-2`, `gate-3` and so on that is not taken.
fn free_name(name: &str, taken: &[String]) -> String {
    let is_number = |end: &str| end.parse::<u32>().is_ok();
    let stem = name.rsplit_once('-').filter(|(_, end)| is_number(end)).map_or(name, |(stem, _)| stem);
    (2..).map(|count| format!("{stem}-{count}")).find(|name| !taken.contains(name)).unwrap_or_default()
}

fn sets_a_signal(object: &WrittenObject) -> bool {
    object.read().is_some_and(|object| matches!(object.wire(), Some(Wire::Sets(_))))
}
