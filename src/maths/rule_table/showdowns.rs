//! How a bet is settled against each of the dealer's hands.
//!
//! A showdown is one row of that table. For a hard 18 it says "the dealer draws on" under 2 to 16,
//! "win" under 17 and the busts, "push" under 18, and "lose" under the rest. For a bust hand it says
//! "lose" under every hand that the dealer is dealt. Most hands share their row with others.

use rustc_hash::FxHashMap;

use super::HandId;

/// One distinct row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ShowdownId(usize);

/// The showdowns of many bets, which are numbered from 0. `T` is what a bet ends in.
pub(crate) struct Showdowns<T> {
    of_bet: Vec<ShowdownId>,
    rows: Vec<ShowdownRow>,
    results: Vec<T>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct ShowdownRow {
    /// By the dealer's hand.
    meetings: Vec<Meeting>,
    /// Whether any of them turned on real cards.
    is_guess: bool,
}

/// What happens when one bet meets one of the dealer's hands.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Meeting {
    /// No round has this bet open against this hand.
    #[default]
    NeverMet,
    DealerDraws,
    /// With this one of the `results`.
    Settled(u16),
}

impl<T: Copy> Showdowns<T> {
    pub fn of(&self, bet: usize) -> ShowdownId {
        self.of_bet[bet]
    }

    /// How the bet ends against `dealer`, unless it isn't settled there.
    pub fn result(&self, showdown: ShowdownId, dealer: HandId) -> Option<T> {
        match self.rows[showdown.0].meetings.get(dealer.index()) {
            Some(&Meeting::Settled(result)) => Some(self.results[usize::from(result)]),
            _ => None,
        }
    }

    #[cfg(feature = "cli")]
    pub fn is_guess(&self, showdown: ShowdownId) -> bool {
        self.rows[showdown.0].is_guess
    }
}

/// Showdowns while they are being filled in, with a row for each bet.
pub(super) struct Draft<T> {
    rows: Vec<ShowdownRow>,
    results: Vec<T>,
    meetings: usize,
}

impl<T: Copy + PartialEq> Draft<T> {
    /// The most meetings in all of the rows, which then take 80 MB. An ordinary game has 150,000.
    const MAX_MEETINGS: usize = 20_000_000;
    /// The most distinct results. An ordinary game has a dozen.
    const MAX_RESULTS: usize = 10_000;

    pub fn new() -> Self {
        Self {
            rows: Vec::new(),
            results: Vec::new(),
            meetings: 0,
        }
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_too_large(&self) -> bool {
        self.meetings > Self::MAX_MEETINGS || self.results.len() > Self::MAX_RESULTS
    }

    /// Gives `bet` a row with a meeting for each of this many `dealers`.
    pub fn make_room(&mut self, bet: usize, dealers: usize) {
        if self.rows.len() <= bet {
            self.rows.resize_with(bet + 1, ShowdownRow::default);
        }
        let meetings = &mut self.rows[bet].meetings;
        self.meetings += dealers - meetings.len();
        meetings.resize(dealers, Meeting::NeverMet);
    }

    pub fn has_entry(&self, bet: usize, dealer: HandId) -> bool {
        self.rows[bet].meetings[dealer.index()] != Meeting::NeverMet
    }

    /// Enters the `result` of `bet` against `dealer`, or with none, that the dealer draws on.
    pub fn enter(&mut self, bet: usize, dealer: HandId, result: Option<T>) {
        self.rows[bet].meetings[dealer.index()] = match result {
            Some(result) => Meeting::Settled(self.number_of(result)),
            None => Meeting::DealerDraws,
        };
    }

    pub fn mark_as_guess(&mut self, bet: usize) {
        self.rows[bet].is_guess = true;
    }

    /// The finished table, with equal rows merged.
    pub fn freeze(self) -> Showdowns<T> {
        let mut ids = FxHashMap::default();
        let mut of_bet = Vec::new();
        for mut row in self.rows {
            // A row that was begun later had room for more hands, which it may never have met.
            while row.meetings.last() == Some(&Meeting::NeverMet) {
                row.meetings.pop();
            }
            let new_id = ShowdownId(ids.len());
            of_bet.push(*ids.entry(row).or_insert(new_id));
        }
        let mut rows = vec![ShowdownRow::default(); ids.len()];
        for (row, id) in ids {
            rows[id.0] = row;
        }
        Showdowns {
            of_bet,
            rows,
            results: self.results,
        }
    }

    fn number_of(&mut self, result: T) -> u16 {
        let known = self.results.iter().position(|known| *known == result);
        let number = known.unwrap_or_else(|| {
            self.results.push(result);
            self.results.len() - 1
        });
        number as u16
    }
}
