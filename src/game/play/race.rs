//! Whom the player races: their best, the runs from links and replays, and the medals. And how far ahead they are.

use super::choice::{Choice, Entrant};
use crate::file::{Problems, Source};
use crate::host::IS_BROWSER;
use crate::level::Medal;
use crate::math::{Seconds, Ticks};
use crate::run::link::SentRun;
use crate::run::racer::{Opponent, Racer, Splits, Unraced};
use crate::run::save::Rival;
use crate::run::{Course, Library};
use crate::shell::context::Context;
use crate::shell::ui::{Item, Widget, clock_text};
use crate::sim::World;

/// As many as fit on their page, with the best and the four medals.
const MOST_GUESTS: usize = 5;
const SPLIT_TIME: f32 = 3.0;

struct Guest {
    racer: Racer,
    is_on: bool,
}

/// How the run stood at the latest checkpoint.
pub(super) struct Split {
    /// Below zero, the player is ahead.
    pub(super) behind: Seconds,
    pub(super) against: String,
    /// Seconds for which it still shows.
    pub(super) left: f32,
}

#[derive(Default)]
pub(super) struct Race {
    pub(super) rival: Option<Rival>,
    best: Option<Racer>,
    guests: Vec<Guest>,
    /// Made when a medal is first raced.
    paces: Vec<(Medal, Racer)>,
    /// Of the attempt in play.
    splits: Splits,
    pub(super) split: Option<Split>,
}

impl Split {
    pub(super) fn text(&self) -> String {
        format!("{:+.2}", self.behind)
    }
}

impl Race {
    /// With every run that has been sent for `course`. The player is told about the one in the link just opened.
    pub(super) fn new(course: &Course, context: &mut Context) -> Self {
        let mut race = Self::default();
        let Some(opened) = &course.link else { return race };
        let kept = context.library.links_to(&course.id).flatten().filter_map(|link| link.run);
        let earlier: Vec<SentRun> = kept.filter(|run| Some(run) != opened.run.as_ref()).collect();
        earlier.iter().filter_map(|run| Racer::sent(run, course).ok()).for_each(|racer| race.invite(racer));
        match opened.run.as_ref().map(|run| Racer::sent(run, course)) {
            Some(Ok(racer)) => race.invite(racer),
            Some(Err(Unraced::TooSlow)) => context.notices.tell("The run in this link takes too long to work out. The level is yours to play."),
            Some(Err(Unraced::Unfinished)) => context.notices.tell(
                "The run in this link is from another version, and no longer finishes. The level is yours to play.",
            ),
            None => {}
        }
        race
    }

    pub(super) fn enter(&mut self, opponent: Opponent, course: &Course, context: &mut Context) {
        match opponent {
            Opponent::Guest(racer) => self.invite(racer),
            Opponent::Pace(medal) => {
                context.paced_medals.push(medal);
                self.set_paces(course);
            }
        }
    }

    fn invite(&mut self, racer: Racer) {
        self.guests.drain(..(self.guests.len() + 1).saturating_sub(MOST_GUESTS));
        self.guests.push(Guest { racer, is_on: true });
    }

    /// A replay or a link that was pasted or opened. Gives what to tell the player.
    pub(super) fn invite_replay(
        &mut self,
        source: Source,
        course: &Course,
        library: &Library,
    ) -> Result<String, Problems> {
        let (name, replay) = library.named_replay(source)?;
        let racer = Racer::playing(&name, &course.for_replay(&replay)?, &replay);
        let news = match racer.time {
            Some(time) => format!("{name} joins the race, with {}.", clock_text(time)),
            None => format!("{name} joins the race, but does not reach the goal."),
        };
        self.invite(racer);
        Ok(news)
    }

    /// The level, its tuning or the saves may have changed since the last attempt.
    pub(super) fn recall(&mut self, course: &Course, context: &mut Context) {
        let saves = &mut context.saves;
        saves.refresh();
        let rival = saves.rival(course, saves.settings.assists.any());
        if rival != self.rival || self.best.is_none() {
            self.best = rival.as_ref().and_then(|rival| {
                let mut racer =
                    Racer::along("Your best", saves.ghost(rival.best())?, rival.best().score.time);
                let replay = matches!(rival, Rival::Current(_)).then(|| saves.replay(rival.best())).flatten();
                racer.splits =
                    replay.map(|replay| Racer::playing("", course, &replay).splits).unwrap_or_default();
                Some(racer)
            });
            self.rival = rival;
        }
        if !context.paced_medals.is_empty() {
            self.set_paces(course);
        }
    }

    /// A medal follows the level's stored route, or else any run that finishes.
    fn set_paces(&mut self, course: &Course) {
        let route = Racer::on_the_route(course);
        let guests = self.guests.iter().map(|guest| &guest.racer);
        let model = route.iter().chain(&self.best).chain(guests).find(|racer| racer.time.is_some());
        let medals = course.level.medals.into_iter().flat_map(|medals| medals.times().rev());
        self.paces =
            medals.filter_map(|(medal, _)| Some((medal, model?.paced_for(medal, course)?))).collect();
    }

    /// The fastest of the other people's runs.
    pub(super) fn challenge(&self) -> Option<(&str, Ticks)> {
        let racers = self.guests.iter().filter(|guest| guest.is_on).map(|guest| &guest.racer);
        racers.filter_map(|racer| Some((racer.name.as_str(), racer.time?))).min_by_key(|&(_, time)| time)
    }

    /// Call on every tick. The split is against the player's best, or with none against the latest guest.
    pub(super) fn observe(&mut self, world: &World) {
        let Some(checkpoint) = self.splits.record(world) else { return };
        let guests = self.guests.iter().rev().filter(|guest| guest.is_on).map(|guest| &guest.racer);
        self.split = self.best.iter().chain(guests).find_map(|racer| {
            let behind = world.tick.seconds() - racer.splits.at(checkpoint)?.seconds();
            Some(Split { behind, against: racer.name.clone(), left: SPLIT_TIME })
        });
    }

    pub(super) fn update(&mut self, elapsed: f32) {
        self.split.iter_mut().for_each(|split| split.left -= elapsed);
        self.split.take_if(|split| split.left <= 0.0);
    }

    fn entrants(&self, context: &Context) -> Vec<(Entrant, &Racer, bool)> {
        let best = self.best.iter().map(|racer| (Entrant::Best, racer, context.saves.settings.display.ghost));
        let guests =
            self.guests.iter().enumerate().map(|(at, guest)| (Entrant::Guest(at), &guest.racer, guest.is_on));
        let paces = (self.paces.iter())
            .map(|(medal, racer)| (Entrant::Pace(*medal), racer, context.paced_medals.contains(medal)));
        best.chain(guests).chain(paces).collect()
    }

    /// Those that are switched on.
    pub(super) fn running(&self, context: &Context) -> impl Iterator<Item = (Entrant, &Racer)> {
        self.entrants(context).into_iter().filter(|entry| entry.2).map(|(entrant, racer, _)| (entrant, racer))
    }

    pub(super) fn toggle(&mut self, entrant: Entrant, context: &mut Context) {
        match entrant {
            Entrant::Best => {
                context.saves.settings.display.ghost ^= true;
                context.keep_settings();
            }
            Entrant::Guest(at) => self.guests[at].is_on ^= true,
            Entrant::Pace(medal) if context.paced_medals.contains(&medal) => {
                context.paced_medals.retain(|&other| other != medal);
            }
            Entrant::Pace(medal) => context.paced_medals.push(medal),
        }
    }

    /// The rows of the pause menu's page of ghosts.
    pub(super) fn items(&mut self, course: &Course, context: &Context) -> Vec<Item<Choice>> {
        self.set_paces(course);
        let row = |(entrant, racer, is_on): (Entrant, &Racer, bool)| {
            let time = racer.time.map_or("no finish".to_owned(), clock_text);
            Item::new(Choice::Toggle(entrant), &format!("{}  •  {time}", racer.name), Widget::Switch(is_on))
        };
        let add = if IS_BROWSER { "Open a replay or link" } else { "Paste a replay or link" };
        self.entrants(context)
            .into_iter()
            .map(row)
            .chain([Item::new(Choice::AddReplay, add, Widget::Link)])
            .collect()
    }
}
