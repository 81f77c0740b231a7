//! Settings as a rule of their own, laid over a game. Each method overrides only what differs.
//!
//! A method looks at a hand only where a setting calls for it, since the odds notice each look at its
//! size or its ranks, and must then tell more hands apart. And where a game has a way of its own, as
//! `pontoon` has with its payouts, a setting takes over only if it differs from the game's `usual` value.
//!
//! `HouseRule` has more methods, each beside its subject: in `apply`, `by_key`, `changes`, `idle` and `template`.

use std::fmt;

use super::base_game::BaseGame;
use super::values::{HoleCard, SurrenderRule, Values, usual_standing_total};
use crate::language::{Explain, Language, Text};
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
    pub(super) game: BaseGame,
    pub(super) values: Values,
}

impl Rule for HouseRule {
    fn base(&self) -> &dyn Rule {
        self.game.rule()
    }

    fn convert_score(&self, rank: Rank) -> Points {
        self.values.points_of(rank)
    }

    fn actions(&self, hand: &Hand, dealer: &Hand) -> Actions {
        let usual = self.base().actions(hand, dealer);
        if !self.game.is_classic() || hand.score().is_on_target() {
            return usual;
        }
        // Short of the target, the classic game denies a hit only to a split ace.
        let may_draw = usual.contains(Action::Hit) || self.values.hit_split_aces;
        // Each `with_if` only adds a move, so the game's own double is taken away first.
        usual
            .without(Action::Double)
            .with_if(Action::Hit, may_draw)
            .with_if(Action::Double, may_draw && self.may_double(hand))
            .with_if(Action::Split, self.values.resplit_aces && hand.is_pair())
            .with_if(Action::Surrender, self.may_surrender(hand, dealer))
    }

    fn actions_after_double(&self, hand: &Hand, dealer: &Hand) -> Actions {
        let mut actions = self.base().actions_after_double(hand, dealer);
        if hand.score().is_on_target() {
            return actions;
        }
        if self.values.double_rescue != self.usual().double_rescue {
            actions = actions
                .without(Action::Surrender)
                .with_if(Action::Surrender, self.values.double_rescue);
        }
        actions.with_if(Action::Double, hand.doubles() < self.values.max_doubles)
    }

    /// Under a maker's rule with another `target`, "soft 17" moves too, and stays four below it.
    fn dealer_hits(&self, dealer: &Hand) -> bool {
        let score = dealer.score();
        let is_soft_17 = score.is_soft() && score.total() == usual_standing_total(score.target());
        if is_soft_17 && self.values.dealer_hits_soft_17 != self.usual().dealer_hits_soft_17 {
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
        let usual = self.base().judge(hand, dealer);
        if self.takes_original_bet_only(dealer) {
            if !hand.has_opening_bet() {
                return Verdict::push(Reason::Blackjack);
            }
            // Surrendering a doubled hand has cost the opening bet already.
            if hand.is_surrendered() && hand.is_doubled() {
                return Verdict::lose(Reason::Surrender);
            }
        }
        let is_still_in_play =
            !hand.is_bust() && !hand.is_surrendered() && usual.reason() != Reason::Blackjack;
        if is_still_in_play && self.is_charlie(hand) {
            Verdict::win(Reason::Charlie)
        } else if is_still_in_play && self.values.dealer_22_pushes && is_one_over(dealer) {
            Verdict::push(Reason::Dealer22)
        } else if usual == Verdict::push(Reason::Blackjack) {
            self.values.blackjack_ties.verdict(Reason::Blackjack)
        } else if usual == Verdict::push(Reason::Tie) {
            self.values.ties.verdict(Reason::Tie)
        } else {
            usual
        }
    }

    fn payout(&self, verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio {
        let wins_with_blackjack = verdict == Verdict::win(Reason::Blackjack);
        if wins_with_blackjack && self.values.blackjack_pays != self.usual().blackjack_pays {
            return self.values.blackjack_pays;
        }
        let loses_a_double = verdict.outcome() == Outcome::Lose && hand.is_doubled();
        if loses_a_double && self.takes_original_bet_only(dealer) {
            let bets_staked = 2_u32.pow(hand.doubles().into());
            return Ratio::loses(1, bets_staked);
        }
        self.base().payout(verdict, hand, dealer)
    }

    fn opening(&self) -> Vec<Step> {
        let hole_card = self.values.hole_card;
        let mut steps = Vec::new();
        for step in self.base().opening() {
            match step {
                Step::HoleCard if hole_card == HoleCard::Exposed => steps.push(Step::UpCard),
                // With no card face down, there is none to peek at.
                Step::HoleCard | Step::Peek if hole_card != HoleCard::Peek => {}
                Step::Offer(Offer::Insurance) => steps.extend(self.opening_offers()),
                _ => steps.push(step),
            }
        }
        steps
    }

    fn offers(&self, offer: Offer, hand: &Hand, dealer: &Hand) -> bool {
        if !self.base().offers(offer, hand, dealer) {
            return false;
        }
        if offer == Offer::Surrender && self.values.surrender == SurrenderRule::EarlyExceptAce {
            return !shows_ace(dealer);
        }
        true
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
        self.game.facts_under(&self.values, language)
    }
}

// The parts of those answers.
impl HouseRule {
    fn may_double(&self, hand: &Hand) -> bool {
        let most_cards = self.values.double_on_cards.unwrap_or(usize::MAX);
        self.values.double_on.allows(hand.score().total())
            && (2..=most_cards).contains(&hand.size())
            && (self.values.double_after_split || !hand.is_split())
    }

    fn may_surrender(&self, hand: &Hand, dealer: &Hand) -> bool {
        if hand.size() != 2 || hand.is_split() {
            return false;
        }
        match self.values.surrender {
            SurrenderRule::None => false,
            SurrenderRule::Late | SurrenderRule::Early => true,
            SurrenderRule::EarlyExceptAce => !shows_ace(dealer),
        }
    }

    fn is_charlie(&self, hand: &Hand) -> bool {
        match self.values.charlie {
            Some(cards) => hand.size() >= cards,
            None => false,
        }
    }

    fn takes_original_bet_only(&self, dealer: &Hand) -> bool {
        self.values.hole_card == HoleCard::OriginalBetsOnly && dealer.is_blackjack()
    }

    /// The offers that are made where the game itself offers insurance.
    fn opening_offers(&self) -> Vec<Step> {
        let mut offers = Vec::new();
        if self.values.surrender.is_early() {
            offers.push(Step::Offer(Offer::Surrender));
        }
        if self.values.insurance && self.values.hole_card != HoleCard::Exposed {
            offers.push(Step::Offer(Offer::Insurance));
        }
        offers
    }
}

/// 22, in a game that is played to 21.
fn is_one_over(dealer: &Hand) -> bool {
    dealer.score().total() == dealer.score().target() + 1
}

fn shows_ace(dealer: &Hand) -> bool {
    dealer.count(Rank::Ace) > 0
}

// A house rule's game and its name.
impl HouseRule {
    /// `game`, with nothing changed yet.
    pub(super) fn over(game: BaseGame) -> Self {
        let values = game.usual().clone();
        Self { game, values }
    }

    /// The values that the game has by itself.
    pub(super) fn usual(&self) -> &Values {
        self.game.usual()
    }

    /// The name of the game that the settings are laid over.
    pub(crate) fn game_name(&self) -> &str {
        self.base().name()
    }

    /// The game under the settings, as it is without them.
    #[cfg(feature = "cli")]
    pub(crate) fn bare(&self) -> Self {
        Self::over(self.game.clone())
    }

    /// The same rule under another name, with no description.
    #[cfg(feature = "cli")]
    pub(crate) fn renamed(mut self, name: String) -> Self {
        self.values.name = name;
        self.values.description = Text::default();
        self
    }

    /// The same rule with the name and the description of `other`.
    pub(super) fn named_after(mut self, other: &dyn Rule) -> Self {
        self.values.name = other.name().to_owned();
        self.values.description = Text::new(|language| other.description(language));
        self
    }
}

impl fmt::Debug for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("HouseRule").field(&self.name()).finish()
    }
}
