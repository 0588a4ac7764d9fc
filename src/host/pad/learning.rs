//! Learning a pad's layout as the player works each control in turn.

use super::{Binding, CENTRED, Layout, PadButton, RawInput, RawState, Span, Target};

/// How far an input must move to be meant.
const MEANT: f64 = 0.6;
/// Seconds for which a control must be let go, so that a stick has stopped springing back.
const SETTLING: f32 = 0.15;

/// South is first, because pressing it again skips a control that the pad lacks.
const ORDER: [Target; 20] = [
    Target::Button(PadButton::South),
    Target::Button(PadButton::East),
    Target::Button(PadButton::West),
    Target::Button(PadButton::North),
    Target::Button(PadButton::Up),
    Target::Button(PadButton::Down),
    Target::Button(PadButton::Left),
    Target::Button(PadButton::Right),
    Target::LeftX,
    Target::LeftY,
    Target::RightX,
    Target::RightY,
    Target::Button(PadButton::LeftBumper),
    Target::Button(PadButton::RightBumper),
    Target::Button(PadButton::LeftTrigger),
    Target::Button(PadButton::RightTrigger),
    Target::Button(PadButton::Select),
    Target::Button(PadButton::Start),
    Target::Button(PadButton::LeftStick),
    Target::Button(PadButton::RightStick),
];

pub(crate) struct Learning {
    layout: Layout,
    /// How many of [`ORDER`] have been learnt or skipped.
    done: usize,
    rest: RawState,
    /// What was worked last, and for how long it has been let go.
    settling: Option<(Binding, f32)>,
}

impl Learning {
    pub(crate) const STEPS: usize = ORDER.len();

    pub(crate) fn new(now: &RawState) -> Self {
        Self { layout: Layout::default(), done: 0, rest: now.clone(), settling: None }
    }

    pub(crate) fn done(&self) -> usize {
        self.done
    }

    /// A stick is to be pushed right, and then down. None once all is done.
    pub(crate) fn wanted(&self) -> Option<Target> {
        ORDER.get(self.done).copied()
    }

    /// Once the last control has been let go too.
    pub(crate) fn finished(&self) -> Option<&Layout> {
        (self.wanted().is_none() && self.settling.is_none()).then_some(&self.layout)
    }

    pub(crate) fn watch(&mut self, now: &RawState, elapsed: f32) {
        if let Some((last, calm)) = self.settling {
            let calm = if is_worked(last, now) { 0.0 } else { calm + elapsed };
            self.settling = (calm < SETTLING).then_some((last, calm));
            self.rest.clone_from(now);
            return;
        }
        // A button that was down as this began can be pressed once it has come up.
        for (input, value) in self.rest.iter_mut().filter(|(input, _)| !matches!(input, RawInput::Axis(_))) {
            *value = value.min(now.get(input).copied().unwrap_or_default());
        }
        let Some(target) = self.wanted() else { return };
        let skip = self.layout.0.first().copied().filter(|south| south.is_held(now));
        let worked = || now.iter().find_map(|(&input, &value)| self.binding(target, input, value));
        let Some(binding) = skip.or_else(worked) else { return };
        self.layout.0.extend(skip.is_none().then_some(binding));
        self.settling = Some((binding, 0.0));
        self.done += 1;
    }

    /// What `input` would be to `target`, if it has just moved as that would and is not taken.
    fn binding(&self, target: Target, input: RawInput, value: f64) -> Option<Binding> {
        let rest = self.rest.get(&input).copied().unwrap_or_default();
        let is_axis = matches!(input, RawInput::Axis(_));
        let is_centred = rest.abs() < CENTRED;
        let whole = Binding { is_inverted: value < 0.0, ..Binding::new(target, input) };
        let half = |from| Binding { from, ..Binding::new(target, input) };
        let binding = match target {
            // A browser may give a cross as one axis that rests beyond 1.
            _ if value.abs() < MEANT || (value - rest).abs() < MEANT || rest.abs() > 1.01 => return None,
            Target::Button(_) if !is_axis || !is_centred => whole,
            Target::Button(_) if value > 0.0 => half(Span::Positive),
            // Some triggers read 0 until they first move, and then rest at -1.
            Target::Button(PadButton::LeftTrigger | PadButton::RightTrigger) => return None,
            Target::Button(_) => half(Span::Negative),
            _ if is_axis && is_centred => whole,
            _ => return None,
        };
        let is_other_half = |taken: &Binding| {
            matches!(
                (taken.from, binding.from),
                (Span::Positive, Span::Negative) | (Span::Negative, Span::Positive)
            )
        };
        self.layout.0.iter().all(|taken| taken.input != input || is_other_half(taken)).then_some(binding)
    }
}

fn is_worked(binding: Binding, now: &RawState) -> bool {
    match binding.target {
        Target::Button(_) => binding.is_held(now),
        _ => binding.tilt(now).abs() > CENTRED / 2.0,
    }
}
