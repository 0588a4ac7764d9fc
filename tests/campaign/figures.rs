//! The playtester's figures, as `docs/campaign.md` gives them. `scripts/routes.sh playtest` measures them again.

use crate::harness::{Level, WORLDS, World, campaign};

const MANUAL: &str = include_str!("../../docs/campaign.md");

/// The mean of ten players' deaths is this unsure, so one level may seem this much easier than the one before it.
const LUCK: f64 = 1.0;

/// How the simulated players of one skill did.
struct Played {
    deaths: f64,
    seconds: f64,
    percent_cleared: f64,
}

struct Figures {
    novice: Played,
    average: Played,
    expert: Played,
    window: f64,
    blind_clears: f64,
    traps: f64,
    route: f64,
    fastest: f64,
}

impl Figures {
    fn of(level: &Level) -> Self {
        let start = format!("| `{}` |", level.id);
        let row = MANUAL.lines().find_map(|line| line.strip_prefix(&start)).expect(&start);
        let numbers: Vec<f64> = row.split([' ', '%']).filter_map(|word| word.parse().ok()).collect();
        let played = |at: usize| Played {
            deaths: numbers[at],
            seconds: numbers[at + 1],
            percent_cleared: numbers[at + 2],
        };
        let [window, blind_clears, traps, route, fastest] = numbers[9..].try_into().expect(row);
        Self {
            novice: played(0),
            average: played(3),
            expert: played(6),
            window,
            blind_clears,
            traps,
            route,
            fastest,
        }
    }
}

/// Of the average players.
fn deaths(level: &Level) -> f64 {
    Figures::of(level).average.deaths
}

fn mean_deaths(levels: &[Level]) -> f64 {
    levels.iter().map(deaths).sum::<f64>() / levels.len() as f64
}

#[test]
fn each_row_is_of_the_level_as_it_is() {
    for level in campaign() {
        let figures = Figures::of(level);
        let is_current = (figures.route - level.route().seconds()).abs() < 0.06
            && figures.fastest < level.medal("platinum") + 0.06
            && figures.novice.seconds <= level.medal("bronze");
        assert!(is_current, "run scripts/routes.sh playtest {}", level.id);
    }
}

#[test]
fn no_level_has_a_trap_and_blind_pressers_finish_none_after_the_first_world() {
    for (index, world) in WORLDS.iter().enumerate() {
        for level in world.levels() {
            let figures = Figures::of(level);
            assert!(figures.traps == 0.0 && (index == 0 || figures.blind_clears == 0.0), "{}", level.id);
        }
    }
}

#[test]
fn an_average_player_clears_each_main_level_in_four_minutes_with_no_tight_press() {
    for level in WORLDS.iter().flat_map(|world| &world.main) {
        let Figures { average, window, .. } = Figures::of(level);
        assert!(
            average.percent_cleared >= 90.0 && average.seconds <= 240.0 && window >= 0.15,
            "{}",
            level.id
        );
    }
}

#[test]
fn a_novice_clears_the_first_world_and_hardly_dies_in_its_first_two_levels() {
    for (place, level) in WORLDS[0].main.iter().enumerate() {
        let novice = Figures::of(level).novice;
        assert!(novice.percent_cleared >= 90.0 && (place >= 2 || novice.deaths < 2.0), "{}", level.id);
    }
}

#[test]
fn an_expert_clears_each_hard_level_and_it_is_its_worlds_deadliest() {
    for World { main, hard, .. } in WORLDS.iter() {
        let Some(level) = hard else { continue };
        let figures = Figures::of(level);
        assert!(figures.expert.percent_cleared >= 90.0 && figures.window >= 0.07, "{}", level.id);
        assert!(main.iter().all(|other| deaths(other) < deaths(level)), "{}", level.id);
    }
}

#[test]
fn an_average_players_first_clears_add_up_to_an_hour() {
    let seconds: f64 = campaign().map(|level| Figures::of(level).average.seconds).sum();
    assert!(seconds >= 3600.0, "{seconds}");
}

#[test]
fn deaths_rise_through_each_world() {
    for World { main, theme, .. } in WORLDS.iter() {
        for pair in main.windows(2) {
            assert!(deaths(&pair[1]) >= deaths(&pair[0]) - LUCK, "{}", pair[1].id);
        }
        let thirds = [&main[..2], &main[2..5], &main[5..]].map(mean_deaths);
        assert!(thirds.is_sorted_by(|a, b| a < b), "{theme}: {thirds:?}");
    }
}

#[test]
fn each_world_is_deadlier_than_the_last_but_starts_below_its_end() {
    for pair in WORLDS.windows(2) {
        let [last, next] = [&pair[0].main, &pair[1].main];
        assert!(mean_deaths(last) < mean_deaths(next), "{}", pair[1].theme);
        assert!(deaths(&next[0]) < deaths(last.last().unwrap()), "{}", pair[1].theme);
    }
}
