//! What the player does to machines, and how machines find the player.

use super::{Player, State};
use crate::config::Tuning;
use crate::math::{Bounds, Vector, vector};
use crate::sim::object_ref::ObjectRef;
use crate::sim::query::CollisionQuery;
use crate::sim::stimulus::{Presence, Stimuli, Stimulus};
use crate::sim::tolerances::TOUCH;

impl Player {
    /// None for a dead player.
    pub(in crate::sim) fn presence(&self, tuning: &Tuning) -> Option<Presence<'_>> {
        let centre = self.centre(tuning);
        let rope = self.rope();
        (!self.is_dead()).then(|| Presence {
            body: Bounds::around(centre, tuning.half),
            velocity: self.velocity + self.frame.velocity,
            holds: rope.and_then(|rope| rope.held()),
            centre,
            rope: rope.map(|rope| rope.anchor_and_corners()),
        })
    }

    /// Adds what is stood on, slid on or roped at the end of a tick.
    pub(in crate::sim) fn add_stimuli(&self, query: &CollisionQuery, stimuli: &mut Stimuli) {
        let mut add = |object: ObjectRef, stimulus: Stimulus| _ = stimuli.try_push((object, stimulus));
        let half = query.tuning.half;
        let (platform, is_standing) = match &self.state {
            State::Ground(ground) => (ground.platform, true),
            State::Swinging(swing) => {
                if let Some(object) = swing.rope.held() {
                    add(object, Stimulus::Held { turned: swing.turned });
                }
                (swing.platform_underfoot(), swing.floor.is_some())
            }
            State::WallSlide(slide) => {
                let hand = self.centre(query.tuning) + Vector::X * (half.x * slide.side.sign());
                let palm = Bounds::around(hand, vector(TOUCH, half.y - TOUCH));
                return query.blocks(palm, |object, _| add(object, Stimulus::SlidOn));
            }
            _ => return,
        };
        if let Some(index) = platform {
            add(ObjectRef::Platform(index.into()), Stimulus::StoodOn);
        }
        if is_standing {
            let soles = Bounds::around(self.feet, vector(half.x - TOUCH, TOUCH));
            query.blocks(soles, |object, _| add(object, Stimulus::StoodOn));
        }
    }

    pub(in crate::sim) fn has_spent_a_jump(&self, tuning: &Tuning) -> bool {
        self.chain.jumps_left(tuning) < super::JumpChain::default().jumps_left(tuning)
    }

    pub(in crate::sim) fn refill(&mut self) {
        self.chain.refill();
    }
}
