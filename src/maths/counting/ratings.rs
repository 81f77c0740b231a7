//! The three figures that books compare systems on: for betting, for insurance and for playing.
//!
//! Each asks how closely the tags follow some effects of removal. Those for betting are on the
//! game's return, and those for insurance are on that bet's. For playing, each cell of the chart has
//! effects of its own, on the *lead* of its best move over the next. As cards are dealt, that lead
//! wanders, and now and then falls below 0. A player who saw every card would then change moves, and
//! gain. A counter sees a part of the wandering, which is the correlation, and so has less to gain.
//! The playing efficiency is the one gain over the other, summed over the cells and insurance.

use super::deck_values::DeckValues;
use super::effects::countable;
use super::rank_effects::RankEffects;
use super::removals::Removals;
use super::scale::CARDS_IN_A_DECK;
use super::{Effects, Subject, System};
use crate::maths::exact::solve;
use crate::maths::rule_table::RuleTable;
use crate::maths::strategy::Layout;
use crate::maths::{OddsError, Progress, normal};
use crate::model::DeckPlan;
use crate::rule::{Action, Rule};

/// Efficiencies are quoted for one deck with 20 cards left, and so are ours. Any other deck is
/// taken at the depth where its mix of cards varies as much.
const CARDS_LEFT: f64 = 20.0;
const ONE_DECK: f64 = CARDS_IN_A_DECK as f64;

pub(crate) struct Ratings {
    pub effects: Effects,
    /// `None` in a game that offers none.
    insurance: Option<RankEffects>,
    cells: Vec<Lead>,
}

/// How far one cell's best move is ahead of the next.
struct Lead {
    /// How often the cell comes up.
    chance: f64,
    on_full_deck: f64,
    effects: RankEffects,
}

impl Ratings {
    /// For a game with chips, a finite deck and exact odds.
    pub fn new(rule: &dyn Rule, progress: Progress<'_>) -> Result<Self, OddsError> {
        let referee = countable(rule)?;
        let deck = referee.deck();
        let table = RuleTable::new(&referee)?;
        let layout = Layout::new(&referee, table.kinds());
        let removals = Removals::new(&table, progress, |unseen| {
            solve(&table, unseen, |solver| {
                DeckValues::new(solver, &layout, &|_| 0.0)
            })?
            .exact()
        })?;

        let mut insurance = None;
        let mut cells = Vec::new();
        for &subject in removals.on_full_deck.subjects.keys() {
            if subject == Subject::Insurance {
                let value = |values: &DeckValues| lead(values, subject, INSURE_OR_NOT);
                insurance = Some(RankEffects::on(deck, &removals, value));
            }
            cells.extend(Lead::new(deck, &removals, subject));
        }
        let on_return = RankEffects::on(deck, &removals, |values| values.player_ev);
        Ok(Self {
            effects: Effects::from_ranks(&referee, on_return),
            insurance,
            cells,
        })
    }

    /// How closely the tags follow the worth of insurance, unless the game has none.
    pub fn insurance_correlation(&self, system: &System) -> Option<f64> {
        Some(self.insurance.as_ref()?.correlation(system))
    }

    /// The share of all that can be gained by leaving the chart, unless nothing can.
    pub fn playing_efficiency(&self, system: &System) -> Option<f64> {
        let mut by_system = 0.0;
        let mut by_every_card = 0.0;
        for cell in &self.cells {
            by_system += cell.gain(cell.effects.correlation(system).abs());
            by_every_card += cell.gain(1.0);
        }
        (by_every_card > 0.0).then(|| by_system / by_every_card)
    }
}

/// One move, and the one that it is held against.
type Rivals = [Action; 2];

const INSURE_OR_NOT: Rivals = [Action::Insure, Action::Decline];

impl Lead {
    /// `None` for a cell with one move, and for a pair that is played as its total.
    fn new(deck: DeckPlan, removals: &Removals<DeckValues>, subject: Subject) -> Option<Self> {
        let values = &removals.on_full_deck.subjects[&subject];
        let [best, next, ..] = values.typical.ranking()?[..] else {
            return None;
        };
        let rivals = [best, next];
        if subject.is_pair() && !rivals.contains(&Action::Split) {
            return None;
        }
        let hands = values.hands(|sort| rivals.iter().all(|&one| sort.actions.contains(one)));
        let is_on_every_deck = deck
            .ranks()
            .all(|rank| removals.without(rank).subjects.contains_key(&subject));
        is_on_every_deck.then(|| Self {
            chance: hands.chance(),
            on_full_deck: lead(&removals.on_full_deck, subject, rivals),
            effects: RankEffects::on(deck, removals, |values| lead(values, subject, rivals)),
        })
    }

    /// What a player gains in this cell whose count has this `correlation` with the lead.
    fn gain(&self, correlation: f64) -> f64 {
        // The cards left are a random sample, n of N, whose mean has (N − n) / (n × (N − 1)) times
        // the variance of one card. And the lead moves by that mean effect for each of N − 1 cards.
        let share_of_variance = (ONE_DECK - CARDS_LEFT) / (CARDS_LEFT * (ONE_DECK - 1.0));
        let deviation_of_mean = self.effects.deviation() * share_of_variance.sqrt();
        let other_cards = self.effects.deck.size() as f64 - 1.0;
        let deviation = correlation * other_cards * deviation_of_mean;
        if deviation == 0.0 {
            return 0.0;
        }
        self.chance * deviation * normal::mean_excess(self.on_full_deck / deviation)
    }
}

/// What the first of the `rivals` is worth more than the second, to the subject's typical hands.
fn lead(deck: &DeckValues, subject: Subject, [first, second]: Rivals) -> f64 {
    let Some(subject) = deck.subjects.get(&subject) else {
        return 0.0;
    };
    let values = subject.typical.mean_values();
    values.of(first).unwrap_or_default() - values.of(second).unwrap_or_default()
}
