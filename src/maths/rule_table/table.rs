//! The frozen table, and all that can be read from it.

use itertools::{Itertools, repeat_n};
use rustc_hash::{FxHashMap, FxHashSet};

use super::hands::Hands;
use super::showdowns::Showdowns;
use super::{CardClass, Change, Composition, HandId, Kind, Kinds, RuleQuestion, ShowdownId};
use crate::model::{Card, DeckPlan, Hand, Judgement, Payer, Ratio, Surrender};
use crate::rule::{Action, Actions, Limits, Offer, Opening, Prize};

/// A hand of the player's, against the dealer's face-up cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct State {
    pub player: HandId,
    pub dealer: HandId,
}

impl State {
    /// Before the first card.
    pub const EMPTY: Self = Self {
        player: HandId::EMPTY,
        dealer: HandId::EMPTY,
    };
}

/// What the rule says of a hand whose turn it is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Moves {
    /// The legal moves for a player who holds one hand, or two if this one is split.
    pub actions: Actions,
    pub pays_double: Payer,
    pub pays_split: Payer,
    /// Which sort of surrender it would be, if that is among the moves.
    pub surrender: Surrender,
    /// Whether the hand is settled as it is, whatever the dealer would draw.
    #[cfg(feature = "cli")]
    pub is_decided: bool,
}

/// A rule's answers about every state that its moves can lead to. Reading any other is a fault of
/// the reader's, and panics.
pub(crate) struct RuleTable {
    pub(super) setup: Setup,
    pub(super) kinds: Kinds,
    pub(super) players: Hands,
    pub(super) dealers: Hands,
    pub(super) answers: Answers,
    pub(super) showdowns: Showdowns<Judgement>,
    /// The row of each of the player's hands among those.
    pub(super) showdown_rows: FxHashMap<HandId, usize>,
    /// By the place of the player's first two cards among [`first_cards`], if the table is for a side bet.
    pub(super) side_bet: Showdowns<Option<Prize>>,
    pub(super) guessed: Vec<RuleQuestion>,
}

/// The answers to the questions that are asked once a game.
pub(super) struct Setup {
    pub target: u8,
    pub deck: DeckPlan,
    pub limits: Limits,
    pub opening: Opening,
    pub insurance_payout: Ratio,
}

/// The answers about single states and hands.
#[derive(Default)]
pub(super) struct Answers {
    pub moves: FxHashMap<State, Moves>,
    /// The offers that are made, to hands as they were dealt.
    pub offers: FxHashSet<(State, Offer)>,
    /// For each hand that has just hit, whether the dealer replies.
    pub replies: FxHashMap<State, bool>,
    /// Whether any of those is a yes.
    pub has_replies: bool,
    /// By the dealer's hand, for those that have all of the opening's cards.
    pub dealer_hits: Vec<Option<bool>>,
}

/// Every two cards that a side bet can be shown.
pub(super) fn first_cards(deck: DeckPlan) -> Vec<[Card; 2]> {
    let cards = deck.with_decks(1).cards().collect_vec();
    let pairs = itertools::iproduct!(&cards, &cards);
    pairs.map(|(&first, &second)| [first, second]).collect()
}

// ---- The game as a whole. ----
impl RuleTable {
    pub fn target(&self) -> u8 {
        self.setup.target
    }

    pub fn deck(&self) -> DeckPlan {
        self.setup.deck
    }

    pub fn opening(&self) -> &Opening {
        &self.setup.opening
    }

    /// The most hands that a player may split into.
    pub fn max_hands(&self) -> usize {
        self.setup.limits.hands()
    }

    /// What insurance pays. If it is ever offered, that is a ratio that can be paid.
    pub fn insurance_payout(&self) -> Ratio {
        self.setup.insurance_payout
    }

    pub fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    pub fn players(&self) -> &Hands {
        &self.players
    }

    pub fn dealers(&self) -> &Hands {
        &self.dealers
    }

    /// Whether any answer turned on real cards, and so is only a guess for the other hands like its sample.
    pub fn has_guesses(&self) -> bool {
        !self.guessed.is_empty()
    }

    /// The same for the answers to one question.
    pub fn has_guessed(&self, question: RuleQuestion) -> bool {
        self.guessed.contains(&question)
    }

    /// Whether the dealer replies to any hit.
    pub fn has_replies(&self) -> bool {
        self.answers.has_replies
    }

    /// Whether the player's cards can change the dealer's hand, by a reply or by a score.
    pub fn hands_interact(&self) -> bool {
        self.has_replies() || self.kinds.reads.reads_other_hands()
    }

    /// Every sequence of `length` cards, by their kinds. With a length of 0 there is one, which is empty.
    pub fn sequences(&self, length: usize) -> Vec<Vec<Kind>> {
        let places = repeat_n(self.kinds.iter(), length);
        places.multi_cartesian_product().collect()
    }
}

// ---- The player's turn. ----
impl RuleTable {
    /// The state of two real hands, if the table has both.
    pub fn find(&self, hand: &Hand, dealer: &Hand) -> Option<State> {
        Some(State {
            player: self.players.find(hand)?,
            dealer: self.dealers.find(dealer)?,
        })
    }

    /// A sample of the player's hand.
    pub fn hand(&self, state: State) -> &Hand {
        &self.players[state.player]
    }

    /// A sample of the dealer's face-up cards.
    pub fn dealer(&self, state: State) -> &Hand {
        &self.dealers[state.dealer]
    }

    /// Every state in which it is a hand's turn, in no order.
    pub fn turns(&self) -> impl Iterator<Item = (State, Moves)> {
        let moves = self.answers.moves.iter();
        moves.map(|(&state, &moves)| (state, moves))
    }

    pub fn moves(&self, state: State) -> Moves {
        self.answers.moves[&state]
    }

    /// Whether every hand has the same moves, and comes to the same hands, against these two of the dealer's.
    pub fn is_played_alike(&self, one: HandId, other: HandId) -> bool {
        let moves = |player, dealer| self.answers.moves.get(&State { player, dealer });
        let mut players = self.players.ids();
        !self.hands_interact() && players.all(|player| moves(player, one) == moves(player, other))
    }

    /// The legal moves for a player who holds this many hands.
    pub fn actions(&self, state: State, hands_held: usize) -> Actions {
        let actions = self.moves(state).actions;
        if hands_held < self.max_hands() {
            actions
        } else {
            actions.without(Action::Split)
        }
    }

    /// Whether a hand gets `offer`. Only one that is as it was dealt can.
    pub fn offers(&self, offer: Offer, state: State) -> bool {
        self.answers.offers.contains(&(state, offer))
    }

    /// Whether the dealer takes a card too, now that the hand has hit.
    pub fn dealer_replies(&self, state: State) -> bool {
        self.answers.has_replies && self.answers.replies[&state]
    }

    /// Every hand that has just hit, with whether the dealer replies to it.
    #[cfg(feature = "cli")]
    pub fn replies(&self) -> impl Iterator<Item = (State, bool)> {
        let replies = self.answers.replies.iter();
        replies.map(|(&state, &replies)| (state, replies))
    }

    #[inline]
    pub fn after_card(&self, state: State, card: CardClass) -> State {
        let beside = self.dealers.sought(state.dealer);
        let player = self.players.after_card(state.player, card, beside);
        State { player, ..state }
    }

    pub fn after_change(&self, state: State, change: Change) -> State {
        let player = self.players.after_change(state.player, change);
        State { player, ..state }
    }
}

// ---- The dealer's turn. ----
impl RuleTable {
    pub fn after_dealer_card(&self, state: State, kind: Kind) -> State {
        let beside = self.players.sought(state.player);
        let dealer = self.dealers.draws(state.dealer, beside)[kind];
        State { dealer, ..state }
    }

    /// The dealer's hand with more cards, when the player's [sought](Hands::sought) cards are `beside` it.
    pub fn dealer_with(&self, dealer: HandId, kinds: &[Kind], beside: Composition) -> HandId {
        let draw = |dealer, &kind| self.dealers.draws(dealer, beside)[kind];
        kinds.iter().fold(dealer, draw)
    }

    /// Whether the dealer draws, or `None` for a hand that still lacks some of the opening's cards.
    pub fn dealer_hits(&self, dealer: HandId) -> Option<bool> {
        *self.answers.dealer_hits.get(dealer.index())?
    }

    /// Whether the peek finds that the dealer holds this blackjack, and ends the round.
    pub fn ends_at_peek(&self, dealer: HandId) -> bool {
        ends_at_peek(self.opening(), &self.dealers[dealer])
    }

    /// The player's hands that have a showdown, in no order.
    #[cfg(feature = "cli")]
    pub fn hands_that_can_stand(&self) -> impl Iterator<Item = HandId> {
        self.showdown_rows.keys().copied()
    }

    pub fn showdown(&self, player: HandId) -> ShowdownId {
        self.showdowns.of(self.showdown_rows[&player])
    }

    /// How a hand with this `showdown` is judged against `dealer`, unless the dealer draws on, or no
    /// round brings the two together.
    pub fn judgement(&self, showdown: ShowdownId, dealer: HandId) -> Option<Judgement> {
        self.showdowns.result(showdown, dealer)
    }

    /// What a hand with this `showdown` is paid, if that is the same in every round that gets past the peek.
    pub fn fixed_ratio(&self, showdown: ShowdownId) -> Option<Ratio> {
        let dealers = self
            .dealers
            .ids()
            .filter(|&dealer| !self.ends_at_peek(dealer));
        let judgements = dealers.filter_map(|dealer| self.judgement(showdown, dealer));
        judgements
            .map(|judgement| judgement.ratio)
            .all_equal_value()
            .ok()
    }

    /// Whether any of a showdown's judgements turned on real cards.
    #[cfg(feature = "cli")]
    pub fn is_guess(&self, showdown: ShowdownId) -> bool {
        self.showdowns.is_guess(showdown)
    }
}

pub(super) fn ends_at_peek(opening: &Opening, dealer: &Hand) -> bool {
    opening.peeks && dealer.is_blackjack() && opening.dealer_cards() == 2
}

// ---- The side bet, in a table that was built for one. ----
impl RuleTable {
    /// Every two first cards, with the bet's showdown on them.
    pub fn side_bet_showdowns(&self) -> impl Iterator<Item = ([Card; 2], ShowdownId)> {
        let numbered = first_cards(self.deck()).into_iter().enumerate();
        numbered.map(|(bet, cards)| (cards, self.side_bet.of(bet)))
    }

    /// Whether the bet is judged against `dealer`, with no more cards for it.
    pub fn is_side_bet_judged(&self, showdown: ShowdownId, dealer: HandId) -> bool {
        self.side_bet.result(showdown, dealer).is_some()
    }

    /// What the bet wins against `dealer`, if anything.
    pub fn prize(&self, showdown: ShowdownId, dealer: HandId) -> Option<Prize> {
        self.side_bet.result(showdown, dealer).flatten()
    }
}
