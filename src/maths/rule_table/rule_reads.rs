//! What a rule reads of a hand, beyond its score.

use strum::{EnumCount, IntoEnumIterator};

use crate::model::{Look, Rank, Score};
use crate::rule::Referee;

/// Whose hand it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Player,
    Dealer,
}

/// All that a rule has been seen to read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleReads {
    /// The ranks that must not be merged with others of equal points.
    singled_out: [bool; Rank::COUNT],
    /// The ranks that it has looked for anywhere on the table.
    sought: [bool; Rank::COUNT],
    player: HandReads,
    dealer: HandReads,
    judged_closely: JudgedClosely,
}

/// The player's hands that a rule judges by more than their [outline](super::hand_key::Outline).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum JudgedClosely {
    #[default]
    None,
    /// Those on the target, which is where bonuses are.
    OnTarget,
    All,
}

impl JudgedClosely {
    /// The least that takes in a hand with this `score`.
    fn for_score(score: Score) -> Self {
        if score.is_on_target() {
            Self::OnTarget
        } else {
            Self::All
        }
    }
}

/// What a rule reads of one side's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HandReads {
    /// For each rank, the size of the largest hand in which it is counted.
    pub counts_up_to: [usize; Rank::COUNT],
    /// The size of the largest hand whose suit is asked for.
    pub suit_up_to: usize,
    /// The ranks that such hands can hold.
    pub suit_of: [bool; Rank::COUNT],
    /// The ranks that it asks whether a hand starts with.
    pub starts_with: [bool; Rank::COUNT],
    /// The ranks that it asks whether a hand was split from.
    pub split_from: [bool; Rank::COUNT],
    /// Whether it still asks about a split once the hand has drawn.
    pub split_after_drawing: bool,
    /// Whether it asks which hand of a split has the opening bet.
    pub opening_bet: bool,
}

impl RuleReads {
    /// Nearly every rule asks whether a hand was split from aces, so starting from that saves an attempt.
    pub fn usual() -> Self {
        let mut usual = Self::default();
        usual.learn(Look::Rank(Rank::Ace), Side::Player);
        usual
    }

    /// Whether hands can be kept apart finely enough for `look`. If not, the answer is a guess.
    pub fn can_follow(look: Look, side: Side) -> bool {
        match look {
            Look::Cards => false,
            // The chance of a dealer's suit depends on the suits of all of the player's cards, and
            // those aren't kept once they are mixed.
            Look::Suit(..) => side == Side::Player,
            _ => true,
        }
    }

    /// Takes into account a look at a hand of `side`'s, which must be one that it [can follow](Self::can_follow).
    pub fn learn(&mut self, look: Look, side: Side) {
        match look {
            Look::Out(rank) => {
                self.singled_out[rank as usize] = true;
                self.sought[rank as usize] = true;
            }
            Look::Rank(rank) | Look::First(rank) | Look::Count(rank, _) => {
                self.singled_out[rank as usize] = true;
            }
            _ => {}
        }
        match side {
            Side::Player => {
                self.player.learn_of_cards(look);
                self.player.learn_of_splits(look);
            }
            Side::Dealer => self.dealer.learn_of_cards(look),
        }
    }

    /// Takes into account any look at a player's hand with this `score`, while it is being judged.
    pub fn learn_of_judging(&mut self, score: Score) {
        self.judged_closely = self.judged_closely.max(JudgedClosely::for_score(score));
    }

    pub fn judges_closely(&self, score: Score) -> bool {
        self.judged_closely >= JudgedClosely::for_score(score)
    }

    /// Keeps apart the ranks that have equal points but not the same `label`, such as a counter's tag.
    pub fn tell_apart<T: PartialEq>(&mut self, referee: &Referee<'_>, label: impl Fn(Rank) -> T) {
        for rank in Rank::iter() {
            let differs = |other| {
                referee.points(other) == referee.points(rank) && label(other) != label(rank)
            };
            if referee.deck().ranks().any(differs) {
                self.singled_out[rank as usize] = true;
            }
        }
    }

    pub fn of(&self, side: Side) -> &HandReads {
        match side {
            Side::Player => &self.player,
            Side::Dealer => &self.dealer,
        }
    }

    pub fn singles_out(&self, rank: Rank) -> bool {
        self.singled_out[rank as usize]
    }

    pub fn seeks(&self, rank: Rank) -> bool {
        self.sought[rank as usize]
    }

    pub fn reads_suits(&self) -> bool {
        self.player.suit_up_to > 0
    }

    /// Whether the rule scores a hand by what other hands hold.
    pub fn reads_other_hands(&self) -> bool {
        self.sought.contains(&true)
    }
}

impl HandReads {
    /// Whether the key of a hand of `size` has its cards of `rank`. A hand of up to two keeps all.
    pub fn keeps(&self, rank: Rank, size: usize) -> bool {
        size <= 2 || size <= self.counts_up_to[rank as usize]
    }

    fn learn_of_cards(&mut self, look: Look) {
        match look {
            Look::Suit(rank, size) => self.learn_of_suit(rank, size),
            Look::Count(rank, size @ 3..) => {
                let up_to = &mut self.counts_up_to[rank as usize];
                *up_to = rounded_up(size).max(*up_to);
            }
            Look::First(rank) => self.starts_with[rank as usize] = true,
            _ => {}
        }
    }

    fn learn_of_suit(&mut self, rank: Rank, size: usize) {
        self.suit_up_to = self.suit_up_to.max(rounded_up(size));
        if self.keeps(rank, size) {
            self.suit_of[rank as usize] = true;
        } else {
            // In the other hands that the sample stands for, this card may have any rank.
            self.suit_of = [true; Rank::COUNT];
        }
    }

    fn learn_of_splits(&mut self, look: Look) {
        match look {
            // `is_split_from` takes this look. So does `Draw::is`, for which this is more than is needed.
            Look::Rank(rank) => self.split_from[rank as usize] = true,
            Look::Split(3..) => self.split_after_drawing = true,
            Look::OpeningBet => self.opening_bet = true,
            _ => {}
        }
    }
}

/// Bonuses are for two or three cards. A rule that looks at four will look at any number, and
/// allowing for that at once saves an attempt for each size.
fn rounded_up(size: usize) -> usize {
    match size {
        0..=2 => 2,
        3 => 3,
        _ => usize::MAX,
    }
}
