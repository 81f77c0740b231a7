//! What can come up under a rule: a sample of every hand that either side can be holding.

use rustc_hash::FxHashSet;

use crate::model::{Card, Hand, Rank, Score, Suit};
use crate::rule::{Action, Actions, Deal, Referee, Rule};

/// The hands of a rule, as if its deck had any number of each rank that it holds.
pub(super) struct Reach {
    /// The player's hands, from the deal on.
    player_hands: Vec<PlayerHand>,
    /// The dealer's hands, from the first card on.
    dealer_hands: Vec<Hand>,
}

/// A hand, with what it may do.
struct PlayerHand {
    hand: Hand,
    actions: Actions,
}

impl Reach {
    /// `None` for a rule that can't be played.
    pub fn of(rule: &dyn Rule) -> Option<Self> {
        let referee = Referee::new(rule).ok()?;
        Some(Self {
            player_hands: player_hands(&referee),
            dealer_hands: dealer_hands(&referee),
        })
    }

    /// Whether any hand may make `action`.
    pub fn allows(&self, action: Action) -> bool {
        self.allows_on(action, |_| true)
    }

    /// Whether any hand that passes `test` may make `action`.
    pub fn allows_on(&self, action: Action, test: impl Fn(&Hand) -> bool) -> bool {
        self.player_hands
            .iter()
            .any(|held| held.actions.contains(action) && test(&held.hand))
    }

    /// Whether any of the player's hands passes `test`.
    pub fn player_can_hold(&self, test: impl Fn(&Hand) -> bool) -> bool {
        self.player_hands.iter().any(|held| test(&held.hand))
    }

    /// Whether any of the dealer's hands passes `test`.
    pub fn dealer_can_hold(&self, test: impl Fn(&Hand) -> bool) -> bool {
        self.dealer_hands.iter().any(test)
    }
}

fn player_hands(referee: &Referee<'_>) -> Vec<PlayerHand> {
    let mut found = Vec::new();
    let mut search = Search::starting_with(referee.empty_hand());
    while let Some(hand) = search.next_new_hand() {
        if is_still_being_dealt(referee, &hand) {
            search.add(with_each_rank(referee, &hand));
            continue;
        }
        let actions = legal_actions(referee, &hand);
        for action in actions.iter() {
            search.add(after_move(referee, &hand, action));
        }
        found.push(PlayerHand { hand, actions });
    }
    found
}

fn is_still_being_dealt(referee: &Referee<'_>, hand: &Hand) -> bool {
    if hand.is_split() {
        hand.size() < 2
    } else {
        hand.size() < referee.opening().count(Deal::Player)
    }
}

/// What `hand` may do at best: with no dealer's card against it, and as few hands beside it as can be.
fn legal_actions(referee: &Referee<'_>, hand: &Hand) -> Actions {
    let no_dealer = referee.empty_hand();
    let hands_held = if hand.is_split() { 2 } else { 1 };
    referee
        .actions(hand, &no_dealer, hands_held)
        .unwrap_or(Actions::STAND)
}

/// The hands that `action` can make of `hand`.
fn after_move(referee: &Referee<'_>, hand: &Hand, action: Action) -> Vec<Hand> {
    match action {
        Action::Hit => with_each_rank(referee, hand),
        Action::Double => {
            let mut doubled = hand.clone();
            doubled.double();
            with_each_rank(referee, &doubled)
        }
        Action::Split => {
            let [empty_half, _] = hand.halves();
            with_each_of(referee, &empty_half, hand.cards())
        }
        _ => Vec::new(),
    }
}

fn dealer_hands(referee: &Referee<'_>) -> Vec<Hand> {
    let mut found = Vec::new();
    let mut search = Search::starting_with(referee.empty_hand());
    while let Some(hand) = search.next_new_hand() {
        if hand.size() < referee.opening().dealer_cards() || referee.dealer_hits(&hand) {
            search.add(with_each_rank(referee, &hand));
        }
        found.push(hand);
    }
    found
}

/// The hands that one more card from the deck can make of `hand`. No setting looks at a suit.
fn with_each_rank(referee: &Referee<'_>, hand: &Hand) -> Vec<Hand> {
    let ranks = referee.deck().ranks();
    let cards: Vec<Card> = ranks.map(|rank| Card::new(rank, Suit::Spade)).collect();
    with_each_of(referee, hand, &cards)
}

/// The hands that any one of `cards` makes of `hand`.
fn with_each_of(referee: &Referee<'_>, hand: &Hand, cards: &[Card]) -> Vec<Hand> {
    let mut hands = Vec::new();
    for &card in cards {
        if let Ok(next) = referee.with_cards(hand, [card], &[]) {
            hands.push(next);
        }
    }
    hands
}

/// The hands that are waiting to be looked at. Of those with the same [`Features`], only one is.
struct Search {
    waiting: Vec<Hand>,
    seen: FxHashSet<Features>,
}

impl Search {
    fn starting_with(first: Hand) -> Self {
        Self {
            waiting: vec![first],
            seen: FxHashSet::default(),
        }
    }

    fn add(&mut self, hands: Vec<Hand>) {
        self.waiting.extend(hands);
    }

    fn next_new_hand(&mut self) -> Option<Hand> {
        while let Some(hand) = self.waiting.pop() {
            let is_new = self.seen.insert(Features::of(&hand));
            if is_new {
                return Some(hand);
            }
        }
        None
    }
}

/// All that a setting can ask about a hand.
#[derive(PartialEq, Eq, Hash)]
struct Features {
    score: Score,
    size: usize,
    doubles: u8,
    is_pair: bool,
    is_split: bool,
    /// Aces matter only in two cards or fewer, which may be split or insured against.
    aces_in_two_cards: usize,
    is_split_ace: bool,
}

impl Features {
    fn of(hand: &Hand) -> Self {
        let aces = hand.count(Rank::Ace);
        Self {
            score: hand.score(),
            size: hand.size(),
            doubles: hand.doubles(),
            is_pair: hand.is_pair(),
            is_split: hand.is_split(),
            aces_in_two_cards: if hand.size() <= 2 { aces } else { 0 },
            is_split_ace: hand.is_split_from(Rank::Ace),
        }
    }
}
