//! Undo and redo, as the differences between one text and the next.

/// Replaces `length` bytes at `start` with `text`.
#[derive(Clone, Debug)]
struct Splice {
    start: usize,
    length: usize,
    text: String,
}

impl Splice {
    /// The smallest one that turns `from` into `to`.
    fn between(from: &str, to: &str) -> Self {
        let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        };
        let start = shared(&mut from.chars().zip(to.chars()));
        let tail = shared(&mut from[start..].chars().rev().zip(to[start..].chars().rev()));
        Self { start, length: from.len() - start - tail, text: to[start..to.len() - tail].to_owned() }
    }

    fn applied_to(&self, text: &str) -> String {
        [&text[..self.start], &self.text, &text[self.start + self.length..]].concat()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    back: Vec<Splice>,
    forward: Vec<Splice>,
    /// Whether the next change joins the last, as those of one drag do.
    open: bool,
}

impl History {
    pub(super) fn record(&mut self, old: &str, new: &str) {
        let earlier = self.back.pop_if(|_| self.open).map(|last| last.applied_to(old));
        let before = earlier.as_deref().unwrap_or(old);
        self.open = before != new;
        self.back.extend(self.open.then(|| Splice::between(new, before)));
        self.forward.clear();
    }

    pub(super) fn close_step(&mut self) {
        self.open = false;
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.back.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.forward.is_empty()
    }

    /// The text before the last step.
    pub(super) fn undo(&mut self, now: &str) -> Option<String> {
        self.close_step();
        travel(&mut self.back, &mut self.forward, now)
    }

    pub(super) fn redo(&mut self, now: &str) -> Option<String> {
        travel(&mut self.forward, &mut self.back, now)
    }
}

fn travel(from: &mut Vec<Splice>, to: &mut Vec<Splice>, now: &str) -> Option<String> {
    let then = from.pop()?.applied_to(now);
    to.push(Splice::between(&then, now));
    Some(then)
}
