//! Who is at the table, and when the player joins in.

use crate::maths::strategy::Chart;

/// The player sits last, after any bots.
#[derive(Clone, Copy)]
pub(crate) struct Seating<'a> {
    pub bots: Option<Bots<'a>>,
    /// The hands that the player is dealt, each for the same bet.
    pub spots: usize,
    pub back_counting: Option<BackCounting>,
}

/// Other players, who follow a chart. Only the cards that they use up matter.
#[derive(Clone, Copy)]
pub(crate) struct Bots<'a> {
    pub seats: usize,
    pub chart: &'a Chart,
}

/// Watching a table, and playing only while the count is good.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BackCounting {
    /// The count at which to join. With none, the player joins at each shuffle, and only then.
    pub enter: Option<i32>,
    /// The lowest count at which to stay.
    pub leave: i32,
}

/// The hands that are dealt in one round: the bots' first, and then the player's own.
#[derive(Clone, Copy)]
pub(super) struct Lineup {
    pub bots: usize,
    pub own: usize,
}

impl Seating<'_> {
    /// One hand, in every round.
    pub const ALONE: Self = Self {
        bots: None,
        spots: 1,
        back_counting: None,
    };

    pub fn is_alone(&self) -> bool {
        self.most_hands() == 1 && self.back_counting.is_none()
    }

    pub fn bot_seats(&self) -> usize {
        self.bots.map_or(0, |bots| bots.seats)
    }

    /// The hands that are dealt when the player bets.
    pub fn most_hands(&self) -> usize {
        self.bot_seats() + self.spots
    }

    /// The hands for a round in which the player bets these `units` on each spot. A round that is
    /// sat out at an empty table still has one, so that the cards go by.
    pub(super) fn lineup(&self, units: u32) -> Lineup {
        let bots = self.bot_seats();
        let own = if units > 0 {
            self.spots
        } else if bots > 0 {
            0
        } else {
            1
        };
        Lineup { bots, own }
    }
}

impl Lineup {
    pub fn seats(self) -> usize {
        self.bots + self.own
    }

    /// Whether the result of this `seat` is the round's. Those are the player's own hands, and
    /// where there is none, the last bot's stands in, to say what the round would have been worth.
    pub fn is_tallied(self, seat: usize) -> bool {
        if self.own > 0 {
            seat >= self.bots
        } else {
            seat == self.bots - 1
        }
    }
}

/// Whether the player is in the game, from one round to the next.
pub(super) struct Presence {
    back_counting: Option<BackCounting>,
    is_in: bool,
}

impl Presence {
    /// As it is after a shuffle.
    pub fn new(seating: &Seating<'_>) -> Self {
        let back_counting = seating.back_counting;
        Self {
            back_counting,
            is_in: back_counting.is_none_or(|counts| counts.enter.is_none()),
        }
    }

    /// Joins or leaves as the `count` says, and tells whether the player is in the coming round.
    pub fn follow(&mut self, count: i32) -> bool {
        if let Some(BackCounting { enter, leave }) = self.back_counting {
            if count < leave {
                self.is_in = false;
            } else if enter.is_some_and(|enter| count >= enter) {
                self.is_in = true;
            }
        }
        self.is_in
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounds_played<const N: usize>(enter: Option<i32>, leave: i32, counts: [i32; N]) -> [u8; N] {
        let mut presence = Presence::new(&Seating {
            back_counting: Some(BackCounting { enter, leave }),
            ..Seating::ALONE
        });
        counts.map(|count| presence.follow(count).into())
    }

    #[test]
    fn a_back_counter_joins_at_one_count_and_stays_down_to_another() {
        assert_eq!(
            rounds_played(Some(2), 0, [0, 1, 2, 0, -1, 1, 3]),
            [0, 0, 1, 1, 0, 0, 1]
        );
    }

    #[test]
    fn with_no_count_to_enter_at_the_player_starts_the_shoe_and_does_not_come_back() {
        assert_eq!(rounds_played(None, -1, [0, -1, -2, 5]), [1, 1, 0, 0]);
    }
}
