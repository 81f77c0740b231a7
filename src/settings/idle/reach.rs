//! What can come up under a rule: a sample of every hand that either side can be holding.

use rustc_hash::FxHashSet;

use crate::model::{Card, Hand, Rank, Score, Suit};
use crate::rule::{Action, Actions, Deal, Referee, Rule};

/// The hands of a rule, as if its deck had any number of each rank that it holds.
pub(super) struct Reach {
    /// The player's hands from the deal on, each with what it may do.
    pub players: Vec<PlayerChoice>,
    /// The dealer's hands, from the first card on.
    pub dealers: Vec<Hand>,
}

pub(super) struct PlayerChoice {
    pub hand: Hand,
    pub actions: Actions,
}

/// All that a setting can ask about a hand. One sample stands for all hands with the same.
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
        Self {
            score: hand.score(),
            size: hand.size(),
            doubles: hand.doubles(),
            is_pair: hand.is_pair(),
            is_split: hand.is_split(),
            aces_in_two_cards: if hand.size() <= 2 {
                hand.count(Rank::Ace)
            } else {
                0
            },
            is_split_ace: hand.is_split_from(Rank::Ace),
        }
    }
}

impl Reach {
    /// `None` for a rule that can't be played.
    pub fn of(rule: &dyn Rule) -> Option<Self> {
        let referee = Referee::new(rule).ok()?;
        Some(Self {
            players: player_choices(&referee),
            dealers: dealer_hands(&referee),
        })
    }

    /// Whether any hand may make `action`.
    pub fn allows(&self, action: Action) -> bool {
        self.allows_on(action, |_| true)
    }

    /// Whether any hand that passes `test` may make `action`.
    pub fn allows_on(&self, action: Action, test: impl Fn(&Hand) -> bool) -> bool {
        self.players
            .iter()
            .any(|choice| choice.actions.contains(action) && test(&choice.hand))
    }

    pub fn player_can_hold(&self, test: impl Fn(&Hand) -> bool) -> bool {
        self.players.iter().any(|choice| test(&choice.hand))
    }

    pub fn dealer_can_hold(&self, test: impl Fn(&Hand) -> bool) -> bool {
        self.dealers.iter().any(test)
    }
}

fn player_choices(referee: &Referee<'_>) -> Vec<PlayerChoice> {
    let no_dealer = referee.empty_hand();
    let mut choices = Vec::new();
    explore(referee.empty_hand(), |hand| {
        let dealt = if hand.is_split() {
            2
        } else {
            referee.opening().count(Deal::Player)
        };
        if hand.size() < dealt {
            return with_each_rank(referee, hand);
        }
        let hands_held = if hand.is_split() { 2 } else { 1 };
        let actions = referee
            .actions(hand, &no_dealer, hands_held)
            .unwrap_or(Actions::STAND);
        choices.push(PlayerChoice {
            hand: hand.clone(),
            actions,
        });
        actions
            .iter()
            .flat_map(|action| after_move(referee, hand, action))
            .collect()
    });
    choices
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
            let [half, _] = hand.halves();
            let starts = hand
                .cards()
                .iter()
                .map(|&card| referee.with_cards(&half, [card], &[]));
            starts.flatten().collect()
        }
        _ => Vec::new(),
    }
}

fn dealer_hands(referee: &Referee<'_>) -> Vec<Hand> {
    let mut hands = Vec::new();
    explore(referee.empty_hand(), |hand| {
        hands.push(hand.clone());
        if hand.size() < referee.opening().dealer_cards() || referee.dealer_hits(hand) {
            with_each_rank(referee, hand)
        } else {
            Vec::new()
        }
    });
    hands
}

/// A search from the `first` hand. `visit` is called once for each hand that is unlike those before
/// it: it notes what it wants of that hand, and returns the hands that can come next.
fn explore(first: Hand, mut visit: impl FnMut(&Hand) -> Vec<Hand>) {
    let mut met = FxHashSet::default();
    let mut waiting = vec![first];
    while let Some(hand) = waiting.pop() {
        if met.insert(Features::of(&hand)) {
            waiting.extend(visit(&hand));
        }
    }
}

fn with_each_rank(referee: &Referee<'_>, hand: &Hand) -> Vec<Hand> {
    let with = |rank| referee.with_cards(hand, [Card::new(rank, Suit::Spade)], &[]);
    referee.deck().ranks().flat_map(with).collect()
}
