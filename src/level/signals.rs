//! The named signals that join switches and windlasses to what they drive.

use super::keys::LevelKeys;
use super::objects::{Ink, Mark, Shape, Wire};
use crate::file::{Fault, closest};

impl LevelKeys {
    /// Each name that something sets, in order. A signal's number is its place here.
    pub(crate) fn set_signals(&self) -> Vec<&str> {
        self.names(|wire| matches!(wire, Wire::Sets(_)))
    }

    pub(super) fn names(&self, counts: impl Fn(&Wire) -> bool) -> Vec<&str> {
        let wires = self.objects().into_iter().filter_map(|(_, object)| object.wire()).filter(counts);
        let mut names: Vec<&str> = wires.map(|(Wire::Sets(name) | Wire::Follows(name))| name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// A warning for each name that nothing sets, or that nothing follows.
    pub(crate) fn loose_signals(&self) -> Vec<Fault> {
        let set = self.set_signals();
        let followed = self.names(|wire| matches!(wire, Wire::Follows(_)));
        let mut faults = Vec::new();
        for (id, object) in self.objects() {
            let (name, others, wrong, remedy) = match object.wire() {
                Some(Wire::Sets(name)) => {
                    (name, &followed, "nothing follows", "give a platform, ring, saw or tide")
                }
                Some(Wire::Follows(name)) => {
                    (name, &set, "nothing sets", "add a [[switch]] or a [[windlass]] with")
                }
                None => continue,
            };
            if others.binary_search(&name).is_err() {
                let remedy = match closest(name, others.iter().copied()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("{remedy} this `signal`"),
                };
                faults.push(id.fault(&Fault::new("signal", format!("is `{name}`, which {wrong}"), remedy)));
            }
        }
        faults
    }

    /// An arrow to each follower from the nearest thing that sets its signal.
    pub(crate) fn signal_marks(&self) -> Vec<Mark> {
        let objects = self.objects();
        let wired =
            || objects.iter().filter_map(|(_, object)| Some((object.wire()?, object.body().centre())));
        let sources: Vec<_> = wired().filter(|(wire, _)| matches!(wire, Wire::Sets(_))).collect();
        let arrow = |(wire, to)| {
            let Wire::Follows(name) = wire else { return None };
            let own = sources.iter().filter(|source| source.0 == Wire::Sets(name)).map(|source| source.1);
            let from = own.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))?;
            Some(Mark::Guide(Shape::Arrow { from, to }, Ink::Hold))
        };
        wired().filter_map(arrow).collect()
    }
}
