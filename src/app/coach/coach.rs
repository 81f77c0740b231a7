//! Values a player's moves with the exact analysis.

use super::{Hint, Overruled};
use crate::app::system::Later;
use crate::game::Turn;
use crate::maths::Choice;
use crate::maths::OddsError;
use crate::maths::counting::Count;
use crate::maths::exact::{Position, Unseen, analyse};
use crate::maths::strategy::{Chart, FixedStrategy};
use crate::model::{Chips, Payer};
use crate::rule::{Action, Offer, Referee, Rule, RuleError};
use crate::settings::HouseRule;

/// With fewer unseen cards than this, the discards will soon be back, so the count is set aside.
const FEWEST_TO_COUNT: usize = 6;

/// A decision to value.
#[derive(Clone, Copy)]
pub(crate) struct Spotted<'a> {
    pub choice: Choice<'a>,
    pub stake: Option<Chips>,
}

impl<'a> Spotted<'a> {
    pub fn of(turn: &Turn<'a>, has_chips: bool) -> Self {
        Self {
            choice: Choice::of(turn),
            stake: has_chips.then_some(turn.stake),
        }
    }
}

/// A game's return, and whether it is only an estimate.
type Expectation = Result<(f64, bool), OddsError>;

pub(crate) struct Coach<'r> {
    rule: &'r HouseRule,
    pub referee: Referee<'r>,
    pub chart: Later<Result<Chart, OddsError>>,
    /// The last deck that the whole game was valued on.
    expected: Option<(Unseen, Later<Expectation>)>,
}

impl<'r> Coach<'r> {
    pub fn new(rule: &'r HouseRule) -> Result<Self, RuleError> {
        let own = rule.clone();
        Ok(Self {
            rule,
            referee: Referee::new(rule as &dyn Rule)?,
            chart: Later::new(move || Chart::new(&own)),
            expected: None,
        })
    }

    /// Values the moves: on a full deck less the two hands, or less all that `count` has seen.
    pub fn values(&self, spotted: Spotted<'_>, count: Option<&Count>) -> Result<Hint, OddsError> {
        self.work_out(spotted, count, false)
    }

    /// The same, with all that it takes to say why.
    pub fn explain(&self, spotted: Spotted<'_>, count: Option<&Count>) -> Result<Hint, OddsError> {
        let (hint, choice) = (self.work_out(spotted, count, true)?, spotted.choice);
        let is_worse = |action: &Action| hint.review(*action).is_some();
        let uncounted = count
            .map(|_| self.values(spotted, None))
            .transpose()?
            .map(|hint| hint.best().0);
        let charted = self
            .chart
            .get()
            .as_ref()
            .ok()
            .map(|chart| chart.pick(&choice, 0));
        let overruled = uncounted
            .filter(is_worse)
            .map(Overruled::ByCount)
            .or(charted.filter(is_worse).map(Overruled::ByCards));
        let best = hint.best().0;
        let is_free = matches!(best, Action::Double | Action::Split)
            && self.referee.payer(best, choice.hand, choice.dealer) == Payer::House;
        Ok(Hint {
            overruled,
            is_free,
            ..hint
        })
    }

    /// Starts to work out what best play expects of the coming round.
    pub fn look_ahead(&mut self, count: Option<&Count>) {
        let counted = count.filter(|count| count.cards_unseen() >= 2 * FEWEST_TO_COUNT);
        let unseen = counted.map_or_else(
            || Unseen::full(self.referee.deck()),
            |count| count.unseen(false),
        );
        if self
            .expected
            .as_ref()
            .is_none_or(|(known, _)| *known != unseen)
        {
            let (rule, deck) = (self.rule.clone(), unseen.clone());
            let expected = Later::new(move || {
                let (ev, caveat) =
                    analyse(&Referee::new(&rule as &dyn Rule)?, &deck, |analysis| {
                        analysis.player_ev(&|_| {})
                    })?;
                Ok((ev, caveat.is_some()))
            });
            expected.start();
            self.expected = Some((unseen, expected));
        }
    }

    /// What the last look ahead found, per unit bet.
    pub fn expected(&self) -> Option<Expectation> {
        self.expected.as_ref().map(|(_, expected)| *expected.get())
    }

    fn work_out(
        &self,
        spotted: Spotted<'_>,
        count: Option<&Count>,
        explains: bool,
    ) -> Result<Hint, OddsError> {
        let Spotted {
            choice:
                Choice {
                    hand,
                    dealer,
                    actions,
                    offer,
                    free,
                    hands,
                },
            stake,
        } = spotted;
        let position = Position {
            hand,
            dealer,
            hands,
            free,
            affordable: offer.is_none().then_some(actions),
        };
        let mut unseen = count.map_or_else(
            || Unseen::full(self.referee.deck()),
            |count| count.unseen(count.cards_unseen() < FEWEST_TO_COUNT),
        );
        // The analysis takes the two hands out itself.
        hand.cards()
            .iter()
            .chain(dealer.cards())
            .filter(|_| count.is_some())
            .for_each(|&card| unseen.add(card, 1.0));
        let ((mut moves, chances), caveat) = analyse(&self.referee, &unseen, |analysis| {
            let mut prospects = analysis.prospects(position)?;
            let answers = match offer {
                // Insurance is a bet of its own, so declining it is worth nothing either way.
                Some(Offer::Insurance) => prospects.insurance()?.map(|value| (0.0, value)),
                Some(_) => prospects.early_surrender(),
                None => {
                    return Ok((
                        prospects.moves().to_vec(),
                        if explains {
                            prospects.chances()?
                        } else {
                            Vec::new()
                        },
                    ));
                }
            };
            let both = |((no, yes), offer): ((f64, f64), Offer)| {
                [(Action::Decline, no), (offer.yes(), yes)]
            };
            Ok((
                answers.zip(offer).into_iter().flat_map(both).collect(),
                Vec::new(),
            ))
        })?;
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        let pays = self.rule.insurance_payout().value().unwrap_or_default();
        let insured = moves.iter().find(|(action, _)| *action == Action::Insure);
        let insurance =
            insured.map(|(_, value)| ((2.0 * value + 1.0) / (pays + 1.0), 1.0 / (pays + 1.0)));
        let hint = Hint {
            moves,
            is_estimate: caveat.is_some(),
            offer,
            stake,
            chances,
            insurance,
            is_free: false,
            overruled: None,
        };
        (!hint.moves.is_empty())
            .then_some(hint)
            .ok_or(OddsError::Unreachable)
    }
}
