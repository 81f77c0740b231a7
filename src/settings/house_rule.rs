//! Settings as a rule of their own, laid over a game. Each method overrides only what differs.

use super::values::{DoubleOn, HoleCard, SurrenderRule, Values};
use crate::language::{Explain, Language};
use crate::model::{DeckPlan, Hand, Outcome, Points, Rank, Ratio, Reason, Verdict};
use crate::rule::{Action, Actions, Limits, Offer, Rule, SideBet, Step};

/// A rule read from the text of a rule file.
///
/// ```
/// use blackjack::{HouseRule, Rule};
///
/// let rule = HouseRule::from_toml("base = 'vegas'\ndecks = 2")?;
/// assert_eq!(rule.deck().decks(), Some(2));
/// # Ok::<(), blackjack::SettingError>(())
/// ```
#[derive(Clone)]
pub struct HouseRule {
    pub(super) game: &'static dyn Rule,
    /// The settings that the game takes beside those that all do.
    pub(super) takes: Takes,
    pub(super) conditional_fact: Option<ConditionalFact>,
    /// What the game does by itself.
    pub(super) usual: Values,
    pub(super) values: Values,
}

#[derive(Clone, Copy)]
pub(super) enum Takes {
    Everything,
    Also(&'static [&'static str]),
}

/// One of the game's own [`facts`](Rule::facts), which a setting can make untrue.
#[derive(Clone, Copy)]
pub(super) struct ConditionalFact {
    /// Which of them, from 0.
    pub line: usize,
    pub holds: fn(&HouseRule) -> bool,
}

impl Rule for HouseRule {
    fn base(&self) -> &dyn Rule {
        self.game
    }

    fn convert_score(&self, rank: Rank) -> Points {
        self.values.points[rank as usize]
    }

    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        let usual = self.base().actions(hand, dealer);
        if !matches!(self.takes, Takes::Everything) || hand.score().is_on_target() {
            return usual;
        }
        let may_draw = usual.contains(Action::Hit) || self.values.hit_split_aces;
        usual
            .with_if(Action::Hit, may_draw)
            .without(Action::Double)
            .with_if(Action::Double, may_draw && self.may_double(hand))
            .with_if(Action::Split, self.values.resplit_aces && hand.is_pair())
            .with_if(
                Action::Surrender,
                hand.size() == 2 && !hand.is_split() && self.may_surrender_to(dealer),
            )
    }

    fn actions_after_double(&self, hand: &Hand, dealer: &Hand) -> Actions {
        let mut actions = self.base().actions_after_double(hand, dealer);
        if hand.score().is_on_target() {
            return actions;
        }
        if self.values.double_rescue != self.usual.double_rescue {
            actions = actions
                .without(Action::Surrender)
                .with_if(Action::Surrender, self.values.double_rescue);
        }
        actions.with_if(Action::Double, hand.doubles() < self.values.max_doubles)
    }

    /// Under a rule that moves the target, "soft 17" moves too, and stays four below it.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let score = dealer.score();
        let is_soft_17 = score.is_soft() && score.total() == score.target() - 4;
        if is_soft_17 && self.values.dealer_hits_soft_17 != self.usual.dealer_hits_soft_17 {
            return self.values.dealer_hits_soft_17;
        }
        match self.values.dealer_stands_on {
            Some(total) => dealer.size() < 2 || (score.total() < total && !score.is_bust()),
            None => self.base().dealer_hits(dealer),
        }
    }

    fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        self.is_charlie(hand) || self.base().is_decided(hand, dealer)
    }

    fn judge(&self, hand: &Hand, dealer: &Hand) -> Verdict {
        let (usual, values) = (self.base().judge(hand, dealer), &self.values);
        let is_open =
            !hand.is_bust() && !hand.is_surrendered() && usual.reason() != Reason::Blackjack;
        match (usual.outcome(), usual.reason()) {
            _ if self.takes_original_bet_only(dealer) && !hand.has_opening_bet() => {
                Verdict::push(Reason::Blackjack)
            }
            // A rescue has cost the opening bet already.
            _ if self.takes_original_bet_only(dealer)
                && hand.is_surrendered()
                && hand.is_doubled() =>
            {
                Verdict::lose(Reason::Surrender)
            }
            _ if is_open && self.is_charlie(hand) => Verdict::win(Reason::Charlie),
            _ if is_open && values.dealer_22_pushes && is_one_over(dealer) => {
                Verdict::push(Reason::Dealer22)
            }
            (Outcome::Push, Reason::Blackjack) => awarded(values.blackjack_ties, Reason::Blackjack),
            (Outcome::Push, Reason::Tie) => awarded(values.ties, Reason::Tie),
            _ => usual,
        }
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        if verdict == Verdict::win(Reason::Blackjack)
            && self.values.blackjack_pays != self.usual.blackjack_pays
        {
            self.values.blackjack_pays
        } else if verdict.outcome() == Outcome::Lose
            && hand.is_doubled()
            && self.takes_original_bet_only(dealer)
        {
            Ratio::loses(1, 2_u32.pow(hand.doubles().into()))
        } else {
            self.base().payout(verdict, hand, dealer)
        }
    }

    fn opening(&self) -> Vec<Step> {
        let Values {
            hole_card,
            surrender,
            insurance,
            ..
        } = self.values;
        let is_early = matches!(
            surrender,
            SurrenderRule::Early | SurrenderRule::EarlyExceptAce
        );
        let steps_for = |step| match (step, hole_card) {
            (Step::HoleCard, HoleCard::Exposed) => vec![Step::UpCard],
            (Step::HoleCard | Step::Peek, _) if hole_card != HoleCard::Peek => vec![],
            (Step::Offer(Offer::Insurance), _) => {
                let early = is_early.then_some(Step::Offer(Offer::Surrender));
                early
                    .into_iter()
                    .chain((insurance && hole_card != HoleCard::Exposed).then_some(step))
                    .collect()
            }
            _ => vec![step],
        };
        self.base()
            .opening()
            .into_iter()
            .flat_map(steps_for)
            .collect()
    }

    fn offers(&self, offer: Offer, hand: &Hand, dealer: &Hand) -> bool {
        let is_barred =
            offer == Offer::Surrender && self.values.surrender == SurrenderRule::EarlyExceptAce;
        self.base().offers(offer, hand, dealer) && !(is_barred && shows_ace(dealer))
    }

    fn target(&self) -> u8 {
        self.values.target
    }

    fn deck(&self) -> DeckPlan {
        self.values.deck
    }

    fn limits(&self) -> Limits {
        let limits = self.base().limits().with_hands(self.values.max_hands);
        if limits.has_chips() {
            limits.with_bets(self.values.min_bet, self.values.max_bet)
        } else {
            limits
        }
    }

    fn side_bets(&self) -> Vec<&dyn SideBet> {
        self.values.side_bets.clone()
    }

    fn name(&self) -> &str {
        &self.values.name
    }

    fn description(&self, language: Language) -> String {
        self.values.description.explain(language)
    }

    fn facts(&self, language: Language) -> Vec<String> {
        let mut facts = self.base().facts(language);
        if let Some(fact) = self.conditional_fact
            && !(fact.holds)(self)
        {
            facts.remove(fact.line);
        }
        facts
    }
}

impl HouseRule {
    fn may_double(&self, hand: &Hand) -> bool {
        let has_the_total = match &self.values.double_on {
            DoubleOn::Any => true,
            DoubleOn::Never => false,
            DoubleOn::Totals(totals) => totals.contains(&hand.score().total()),
        };
        has_the_total
            && (2..=self.values.double_on_cards.unwrap_or(usize::MAX)).contains(&hand.size())
            && (self.values.double_after_split || !hand.is_split())
    }

    fn may_surrender_to(&self, dealer: &Hand) -> bool {
        match self.values.surrender {
            SurrenderRule::None => false,
            SurrenderRule::Late | SurrenderRule::Early => true,
            SurrenderRule::EarlyExceptAce => !shows_ace(dealer),
        }
    }

    fn is_charlie(&self, hand: &Hand) -> bool {
        self.values
            .charlie
            .is_some_and(|cards| hand.size() >= cards)
    }

    fn takes_original_bet_only(&self, dealer: &Hand) -> bool {
        self.values.hole_card == HoleCard::OriginalBetsOnly && dealer.is_blackjack()
    }
}

/// 22, in a game that is played to 21.
fn is_one_over(dealer: &Hand) -> bool {
    dealer.score().total() == dealer.score().target() + 1
}

fn shows_ace(dealer: &Hand) -> bool {
    dealer.count(Rank::Ace) > 0
}

fn awarded(outcome: Outcome, reason: Reason) -> Verdict {
    match outcome {
        Outcome::Win => Verdict::win(reason),
        Outcome::Lose => Verdict::lose(reason),
        Outcome::Push => Verdict::push(reason),
    }
}

impl std::fmt::Debug for HouseRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("HouseRule").field(&self.name()).finish()
    }
}
