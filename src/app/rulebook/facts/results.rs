//! The facts of who wins, and how much.

use itertools::Itertools;

use super::{Fact, agreed};
use crate::maths::rule_table::{Composition, HandId, RuleTable, ShowdownId, Side};
use crate::model::{Hand, Judgement, Outcome, Ratio, Reason, Verdict};
use crate::rule::Deal;

/// A hand that stands, and how it is judged.
#[derive(Clone, Copy)]
struct FinalHand<'t> {
    hand: &'t Hand,
    is_split: bool,
    showdown: ShowdownId,
}

/// All that a fact goes by in a [`FinalHand`].
#[derive(PartialEq, Eq, Hash)]
struct Likeness {
    showdown: ShowdownId,
    total: u8,
    doubles: u8,
    is_split: bool,
    has_opening_bet: bool,
}

/// One hand judged against one of the dealer's.
struct JudgedHand<'t> {
    hand: &'t Hand,
    dealer: &'t Hand,
    /// Whether the dealer would have stood there anyway.
    is_dealer_done: bool,
    /// Whether the dealer has a blackjack, or is one card from it. With no hole card, A,K may be paid
    /// against a lone ace, but only by a rule under which it would beat the dealer's blackjack too.
    could_dealer_have_blackjack: bool,
    judgement: Judgement,
}

/// Which hands of the target in two cards the rule judges as blackjacks. In `race` none is, and
/// in `pontoon` even a split hand is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Blackjacks {
    pub as_dealt: bool,
    pub after_a_split: bool,
    pub of_the_dealer: bool,
}

impl Blackjacks {
    /// Whether the game knows of blackjacks at all.
    pub fn are_known(self) -> bool {
        self != Self::default()
    }
}

/// Which of the words of the table have anything to name in a game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Occurrences {
    pub has_busts: bool,
    pub has_soft_hands: bool,
    pub has_pushes: bool,
}

/// Every hand that can stand.
pub(super) struct Results<'t> {
    table: &'t RuleTable,
    hands: Vec<FinalHand<'t>>,
}

impl<'t> Results<'t> {
    pub fn new(table: &'t RuleTable) -> Self {
        let players = table.hands_that_can_stand();
        let final_hand = |player| FinalHand {
            hand: &table.players()[player],
            is_split: table.players().is_split(player),
            showdown: table.showdown(player),
        };
        let mut hands = players.map(final_hand).collect_vec();
        hands.retain(|final_hand| !final_hand.hand.is_surrendered());
        Self { table, hands }
    }

    pub fn blackjacks(&self) -> Blackjacks {
        let mut blackjacks = Blackjacks::default();
        for final_hand in self.distinct(|final_hand| final_hand.hand.size() == 2) {
            let is_on_target = final_hand.hand.score().is_on_target();
            for judged in self.judged_hands_of(final_hand) {
                let verdict = judged.judgement.verdict;
                if is_on_target && verdict == Verdict::win(Reason::Blackjack) {
                    blackjacks.as_dealt |= !final_hand.is_split;
                    blackjacks.after_a_split |= final_hand.is_split;
                }
                blackjacks.of_the_dealer |= verdict == Verdict::lose(Reason::Blackjack);
            }
        }
        blackjacks
    }

    pub fn occurrences(&self) -> Occurrences {
        let players = self.table.players();
        let scores = || players.ids().map(|hand| players[hand].score());
        let can_push = |final_hand: &FinalHand<'t>| {
            let mut judged_hands = self.judged_hands_of(final_hand);
            judged_hands.any(|judged| judged.outcome() == Outcome::Push)
        };
        Occurrences {
            has_busts: scores().any(|score| score.is_bust()),
            has_soft_hands: scores().any(|score| score.is_soft()),
            has_pushes: self.distinct(|_| true).into_iter().any(can_push),
        }
    }

    pub fn blackjack_pays(&self) -> Option<Fact> {
        let mut judged_hands = self.judged_hands(|final_hand| final_hand.hand.is_blackjack())?;
        judged_hands.retain(|judged| !judged.dealer.is_blackjack());
        let ratio = agreed(judged_hands.iter().map(|judged| judged.judgement.ratio))?;
        (!ratio.is_loss()).then_some(Fact::BlackjackPays(ratio))
    }

    pub fn blackjack_ties(&self) -> Option<Fact> {
        let mut judged_hands = self.judged_hands(|final_hand| final_hand.hand.is_blackjack())?;
        judged_hands.retain(|judged| judged.could_dealer_have_blackjack);
        let outcome = agreed(judged_hands.iter().map(JudgedHand::outcome))?;
        (outcome != Outcome::Push).then_some(Fact::BlackjackTies(outcome))
    }

    /// That a dealer's blackjack, which no peek has ruled out, takes only the opening bet.
    pub fn original_bets_only(&self) -> Option<Fact> {
        let opening = self.table.opening();
        if opening.peeks || opening.count(Deal::Up) == 2 {
            return None;
        }
        // A rule that never asks which hand has the opening bet treats split hands alike.
        let tells_hands_apart = self.table.kinds().reads.of(Side::Player).opening_bet;
        if !tells_hands_apart && self.hands.iter().any(|final_hand| final_hand.is_split) {
            return None;
        }
        let mut judged_hands =
            self.judged_hands(|final_hand| final_hand.hand.is_doubled() || final_hand.is_split)?;
        judged_hands.retain(|judged| judged.dealer.is_blackjack());
        let costs_the_opening_bet = |judged: &JudgedHand<'_>| {
            let bets_on_hand = 2_u32.pow(judged.hand.doubles().into());
            let opening_bets = u32::from(judged.hand.has_opening_bet());
            judged.judgement.ratio == Ratio::loses(opening_bets, bets_on_hand)
        };
        let holds = agreed(judged_hands.iter().map(costs_the_opening_bet))?;
        holds.then_some(Fact::OriginalBetsOnly)
    }

    pub fn ties(&self) -> Option<Fact> {
        let is_tie =
            |judged: &JudgedHand<'_>| judged.hand.score().total() == judged.dealer.score().total();
        self.usual_outcome(is_tie).map(Fact::Ties)
    }

    /// That a dealer's 22 is a push. Played to another target, that is still the first total over it.
    pub fn dealer_pushes(&self) -> Option<Fact> {
        let total = self.table.target() + 1;
        let outcome = self.usual_outcome(|judged| judged.dealer.score().total() == total)?;
        (outcome == Outcome::Push).then_some(Fact::DealerPushesWith(total))
    }

    /// The fewest cards that win by their number, if every hand of that many does.
    pub fn charlie(&self) -> Option<Fact> {
        let ordinary = self
            .hands
            .iter()
            .filter(|final_hand| is_ordinary(final_hand));
        let charlies = ordinary
            .clone()
            .filter(|final_hand| self.is_charlie(final_hand));
        let cards = charlies.map(|final_hand| final_hand.hand.size()).min()?;
        let mut of_that_size = ordinary.filter(|final_hand| final_hand.hand.size() == cards);
        let holds = of_that_size.all(|final_hand| self.is_charlie(final_hand));
        holds.then_some(Fact::Charlie(cards))
    }

    fn is_charlie(&self, final_hand: &FinalHand<'t>) -> bool {
        let judged_hands = self.judged_hands_of(final_hand);
        let verdicts = judged_hands
            .filter(|judged| !judged.dealer.is_blackjack())
            .map(|judged| judged.judgement.verdict);
        !self.table.is_guess(final_hand.showdown)
            && agreed(verdicts) == Some(Verdict::win(Reason::Charlie))
    }

    /// The one outcome of the showdowns that pass `is_meant`, where no blackjack, Charlie or 21 settles them.
    fn usual_outcome(&self, is_meant: impl Fn(&JudgedHand<'_>) -> bool) -> Option<Outcome> {
        let mut judged_hands = self.judged_hands(is_ordinary)?;
        judged_hands.retain(|judged| {
            let reason = judged.judgement.verdict.reason();
            judged.is_dealer_done
                && !judged.dealer.is_blackjack()
                && !matches!(reason, Reason::Charlie | Reason::TwentyOne)
                && is_meant(judged)
        });
        agreed(judged_hands.iter().map(JudgedHand::outcome))
    }

    /// The hands that are wanted, each against every hand of the dealer's that it can meet. `None` if
    /// one of those judgements turned on real cards.
    fn judged_hands(
        &self,
        is_wanted: impl Fn(&FinalHand<'_>) -> bool,
    ) -> Option<Vec<JudgedHand<'t>>> {
        let mut all = Vec::new();
        for final_hand in self.distinct(is_wanted) {
            if self.table.is_guess(final_hand.showdown) {
                return None;
            }
            all.extend(self.judged_hands_of(final_hand));
        }
        Some(all)
    }

    /// One of each kind among the hands that are wanted. Most are alike in all that a fact goes by.
    fn distinct(&self, is_wanted: impl Fn(&FinalHand<'_>) -> bool) -> Vec<&FinalHand<'t>> {
        let wanted = self.hands.iter().filter(|final_hand| is_wanted(final_hand));
        let distinct = wanted.unique_by(|final_hand| Likeness {
            showdown: final_hand.showdown,
            total: final_hand.hand.score().total(),
            doubles: final_hand.hand.doubles(),
            is_split: final_hand.is_split,
            has_opening_bet: final_hand.hand.has_opening_bet(),
        });
        distinct.collect()
    }

    fn judged_hands_of(&self, &final_hand: &FinalHand<'t>) -> impl Iterator<Item = JudgedHand<'t>> {
        let table = self.table;
        table.dealers().ids().filter_map(move |dealer| {
            Some(JudgedHand {
                judgement: table.judgement(final_hand.showdown, dealer)?,
                hand: final_hand.hand,
                dealer: &table.dealers()[dealer],
                is_dealer_done: table.dealer_hits(dealer) == Some(false),
                could_dealer_have_blackjack: is_or_could_be_blackjack(table, dealer),
            })
        })
    }
}

impl JudgedHand<'_> {
    fn outcome(&self) -> Outcome {
        self.judgement.verdict.outcome()
    }
}

/// Whether a hand has only hit, and is neither bust nor a blackjack.
fn is_ordinary(final_hand: &FinalHand<'_>) -> bool {
    let hand = final_hand.hand;
    !final_hand.is_split && !hand.is_doubled() && !hand.is_bust() && !hand.is_blackjack()
}

fn is_or_could_be_blackjack(table: &RuleTable, dealer: HandId) -> bool {
    let dealers = table.dealers();
    let mut with_a_card = dealers.draws(dealer, Composition::EMPTY).iter();
    dealers[dealer].is_blackjack()
        || (dealers[dealer].size() == 1 && with_a_card.any(|&next| dealers[next].is_blackjack()))
}
