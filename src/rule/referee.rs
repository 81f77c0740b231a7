//! The go-between that puts questions to a rule and checks the answers.

use strum::{EnumCount, VariantArray};

use super::{
    Action, Actions, Deal, Draw, HandResult, Limits, Offer, Opening, Rule, RuleError, SideBet,
};
use crate::model::{
    Card, DeckPlan, Hand, Judgement, Payer, Points, Rank, Ratio, ScoredCard, Suit, Surrender,
};

/// A rule that has been found playable. Rule methods never call each other, so where one answer
/// depends on another, the referee puts them together.
pub(crate) struct Referee<'r, R: ?Sized = dyn Rule + 'r> {
    rule: &'r R,
    // The answers to the questions that are asked once a game.
    target: u8,
    deck: DeckPlan,
    limits: Limits,
    opening: Opening,
    points: [Points; Rank::COUNT],
}

impl<'r, R: Rule + ?Sized> Referee<'r, R> {
    /// Asks what is asked once a game. `new`, in `playable.rs`, calls this and checks the answers.
    pub(super) fn unchecked(rule: &'r R) -> Result<Self, RuleError> {
        Ok(Self {
            rule,
            target: rule.target(),
            deck: rule.deck(),
            limits: rule.limits(),
            opening: Opening::new(&rule.opening())?,
            points: std::array::from_fn(|rank| rule.convert_score(Rank::VARIANTS[rank])),
        })
    }

    pub fn target(&self) -> u8 {
        self.target
    }

    pub fn deck(&self) -> DeckPlan {
        self.deck
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn side_bets(&self) -> Vec<&'r dyn SideBet> {
        self.rule.side_bets()
    }

    pub fn points(&self, rank: Rank) -> Points {
        self.points[rank as usize]
    }

    pub fn empty_hand(&self) -> Hand {
        Hand::new(self.target)
    }

    /// Has the rule score `card` for `hand`, in a round that has `shown` these cards before it.
    pub fn score(&self, hand: &Hand, card: Card, shown: &[Card]) -> Result<ScoredCard, RuleError> {
        // Even cards of one point are bust well before this.
        if hand.size() >= usize::from(self.target) + 3 {
            return Err(RuleError::EndlessHand);
        }
        let points = self.points(card.rank());
        let score = self.rule.score(
            hand,
            &Draw {
                card,
                points,
                hand,
                shown,
            },
        );
        if score.target() == self.target {
            Ok(ScoredCard {
                card,
                points,
                score,
            })
        } else {
            Err(RuleError::Target)
        }
    }

    /// What `hand` would be with more cards.
    pub fn with_cards(
        &self,
        hand: &Hand,
        cards: impl IntoIterator<Item = Card>,
        shown: &[Card],
    ) -> Result<Hand, RuleError> {
        let mut hand = hand.clone();
        let mut shown = shown.to_vec();
        for card in cards {
            hand.take(self.score(&hand, card, &shown)?);
            shown.push(card);
        }
        Ok(hand)
    }

    /// What `hand` may do, when its player holds `hands` of them and has chips enough.
    pub fn actions(&self, hand: &Hand, dealer: &Hand, hands: usize) -> Result<Actions, RuleError> {
        if hand.is_bust() || hand.is_surrendered() || self.rule.is_decided(hand, dealer) {
            return Ok(Actions::STAND);
        }
        let actions = if hand.is_doubled() {
            self.rule.actions_after_double(hand, dealer)
        } else {
            self.rule.actions(hand, dealer)
        };
        if actions.contains(Action::Insure) || actions.contains(Action::Decline) {
            return Err(RuleError::NotAMove);
        }
        Ok(actions.only(|action| match action {
            Action::Split => hand.size() == 2 && !hand.is_doubled() && hands < self.limits.hands(),
            Action::Double => hand.doubles() < Limits::MAX_DOUBLES,
            _ => true,
        }))
    }

    /// Who puts up the stake for a double or a split.
    pub fn payer(&self, action: Action, hand: &Hand, dealer: &Hand) -> Payer {
        if self.rule.is_free(action, hand, dealer) {
            Payer::House
        } else {
            Payer::Player
        }
    }

    /// Whether `hand` gets `offer`: the rule must make it, and it must make sense.
    pub fn offers(&self, offer: Offer, hand: &Hand, dealer: &Hand, shown: &[Card]) -> bool {
        if !self.opening.offers.contains(&offer)
            || hand.is_surrendered()
            || !self.rule.offers(offer, hand, dealer)
        {
            return false;
        }
        match offer {
            Offer::Insurance => self.blackjack_from(dealer, shown).is_some(),
            Offer::Surrender => self.has_a_move_to_give_up(hand, dealer),
        }
    }

    /// A dealer's blackjack doesn't count against it, since an early surrender comes first.
    fn has_a_move_to_give_up(&self, hand: &Hand, dealer: &Hand) -> bool {
        if hand.is_bust() || (self.rule.is_decided(hand, dealer) && !dealer.is_blackjack()) {
            return false;
        }
        self.rule.actions(hand, dealer).needs_asking()
    }

    /// A surrender is early while the hand is as it was dealt, if it gets that offer.
    pub fn kind_of_surrender(&self, hand: &Hand, dealer: &Hand) -> Surrender {
        let is_as_dealt = hand.size() == self.opening.count(Deal::Player) && !hand.is_split();
        if is_as_dealt && self.offers(Offer::Surrender, hand, dealer, &[]) {
            Surrender::Early
        } else {
            Surrender::Late
        }
    }

    pub fn dealer_replies(&self, hand: &Hand, dealer: &Hand) -> bool {
        self.rule.dealer_replies(hand, dealer)
    }

    pub fn dealer_hits(&self, dealer: &Hand) -> bool {
        self.rule.dealer_hits(dealer)
    }

    /// Whether `hand` can be judged without another card for the dealer.
    pub fn can_judge(&self, hand: &Hand, dealer: &Hand, shown: &[Card]) -> bool {
        if !self.rule.is_decided(hand, dealer) {
            return false;
        }
        // With no hole card, even a blackjack waits to see whether the dealer makes one too.
        match self.blackjack_from(dealer, shown) {
            Some(blackjack) => self.judge(hand, &blackjack) == self.judge(hand, dealer),
            None => true,
        }
    }

    pub fn judge(&self, hand: &Hand, dealer: &Hand) -> Result<Judgement, RuleError> {
        let verdict = self.rule.judge(hand, dealer);
        let ratio = payable(self.rule.payout(verdict, hand, dealer))?;
        Ok(Judgement { verdict, ratio })
    }

    /// The ratio at which insurance is paid against the dealer's finished hand.
    pub fn insurance_ratio(&self, dealer: &Hand) -> Result<Ratio, RuleError> {
        if dealer.is_blackjack() {
            payable(self.rule.insurance_payout())
        } else {
            Ok(Ratio::LOSS)
        }
    }

    /// The blackjack that one more card could make of the dealer's hand.
    pub fn blackjack_from(&self, dealer: &Hand, shown: &[Card]) -> Option<Hand> {
        if dealer.size() != 1 {
            return None;
        }
        for rank in self.deck.ranks() {
            let card = Card::new(rank, Suit::Spade);
            if let Ok(scored) = self.score(dealer, card, shown)
                && scored.score.is_on_target()
            {
                let mut blackjack = dealer.clone();
                blackjack.take(scored);
                return Some(blackjack);
            }
        }
        None
    }

    /// The rule's words for a result.
    pub fn words_for(&self, result: &HandResult<'_>) -> String {
        let mut words = String::new();
        // A string takes any text, so an error can only be the rule's way to stop writing.
        self.rule.print_result(result, &mut words).ok();
        words.trim_end().to_owned()
    }
}

/// `ratio`, unless it is one such as 3:0.
pub(super) fn payable(ratio: Ratio) -> Result<Ratio, RuleError> {
    if ratio.value().is_some() {
        Ok(ratio)
    } else {
        Err(RuleError::Payout)
    }
}

// ---- Doors for the maths and the app. A round needs none of them. ----
impl<'r, R: Rule + ?Sized> Referee<'r, R> {
    /// The rule itself, to set up another game by.
    pub fn rule(&self) -> &'r R {
        self.rule
    }

    /// What the rule says that insurance pays, even if that is no ratio to pay at.
    pub fn insurance_payout(&self) -> Ratio {
        self.rule.insurance_payout()
    }

    #[cfg(feature = "cli")]
    pub fn is_decided(&self, hand: &Hand, dealer: &Hand) -> bool {
        self.rule.is_decided(hand, dealer)
    }

    /// Whether insuring a blackjack wins exactly its stake, whatever the dealer's second card is.
    #[cfg(feature = "cli")]
    pub fn is_even_money(&self, hand: &Hand, dealer: &Hand) -> bool {
        let pays = |dealer: &Hand, ratio| {
            self.judge(hand, dealer)
                .is_ok_and(|judged| judged.ratio == ratio)
        };
        hand.is_blackjack()
            && self.rule.insurance_payout() == Ratio::wins(2, 1)
            && pays(dealer, Ratio::wins(3, 2))
            && self
                .blackjack_from(dealer, &[])
                .is_some_and(|blackjack| pays(&blackjack, Ratio::PUSH))
    }
}
