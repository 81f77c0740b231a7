//! Why the best move is best. The reason is chosen here from the figures, and worded elsewhere.

use super::Hint;
use super::hint::{InsuranceOdds, ValuedMove};
use crate::maths::exact::Chances;
use crate::rule::{Action, Offer};

/// A chance that is smaller than this is only rounding.
const NEVER: f64 = 1e-9;

/// What the best move has over its rival. Each `u8` is so many times in 100, and each `f64` a
/// return for each chip at stake.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    Insurance(InsuranceOdds),
    Surrender {
        playing_on: f64,
        giving_up: f64,
    },
    HousePays,
    StandingNeedsABust {
        standing_wins: u8,
    },
    HittingIsSafe {
        hitting_wins: u8,
        standing_wins: u8,
    },
    LetTheDealerBust {
        hitting_busts: u8,
        dealer_busts: u8,
    },
    GoodEnough {
        hitting_busts: u8,
        standing_wins: u8,
    },
    WorthDoubling(Prospects),
    NotWorthDoubling(Prospects),
    TwoHands {
        apart: f64,
        together: f64,
    },
    WinsAndLosses {
        best: Prospects,
        rival: Prospects,
    },
}

/// How often in 100 a move wins and loses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospects {
    pub action: Action,
    pub wins: u8,
    pub losses: u8,
}

pub(super) fn in_100(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}

impl Reason {
    /// The reason to prefer the hint's best move to its second best.
    pub fn for_best_in(hint: &Hint) -> Option<Self> {
        if let Some(odds) = hint.insurance {
            return Some(Self::Insurance(odds));
        }
        let best = hint.best();
        let rival = hint.second_best()?;
        if best.action == Action::Surrender {
            return Some(Self::Surrender {
                playing_on: rival.value,
                giving_up: best.value,
            });
        }
        if hint.offer == Some(Offer::Surrender) {
            return Some(Self::Surrender {
                playing_on: best.value,
                giving_up: rival.value,
            });
        }

        let chances = best.chances?;
        if hint.is_free {
            return Some(Self::HousePays);
        }
        let particular = match best.action {
            Action::Hit => Self::to_hit(hint, chances, rival),
            Action::Stand => Self::to_stand(hint, chances, rival),
            Action::Double => Self::to_double(best),
            Action::Split => Some(Self::TwoHands {
                apart: best.value,
                together: rival.value,
            }),
            Action::Surrender | Action::Insure | Action::Decline => None,
        };
        if particular.is_some() {
            return particular;
        }
        Some(Self::WinsAndLosses {
            best: Prospects::of(best)?,
            rival: Prospects::of(rival)?,
        })
    }

    fn to_hit(hint: &Hint, hitting: Chances, rival: ValuedMove) -> Option<Self> {
        if rival.action == Action::Double {
            return Some(Self::NotWorthDoubling(Prospects::of(rival)?));
        }
        let standing = hint.chances_of(Action::Stand)?;
        let standing_wins = in_100(standing.win);
        let wins_only_by_a_bust = standing.win - standing.win_by_bust < NEVER;
        match rival.action {
            Action::Stand | Action::Surrender if wins_only_by_a_bust => {
                Some(Self::StandingNeedsABust { standing_wins })
            }
            Action::Stand if in_100(hitting.bust) == 0 => Some(Self::HittingIsSafe {
                hitting_wins: in_100(hitting.win),
                standing_wins,
            }),
            _ => None,
        }
    }

    fn to_stand(hint: &Hint, standing: Chances, rival: ValuedMove) -> Option<Self> {
        let hitting_busts = in_100(hint.chances_of(Action::Hit)?.bust);
        if hitting_busts == 0 || rival.action == Action::Split {
            return None;
        }
        let standing_wins = in_100(standing.win);
        let dealer_busts = in_100(standing.win_by_bust);
        let wins_mostly_by_a_bust = 2 * dealer_busts > standing_wins;
        if wins_mostly_by_a_bust {
            Some(Self::LetTheDealerBust {
                hitting_busts,
                dealer_busts,
            })
        } else {
            Some(Self::GoodEnough {
                hitting_busts,
                standing_wins,
            })
        }
    }

    fn to_double(doubling: ValuedMove) -> Option<Self> {
        let doubled = Prospects::of(doubling)?;
        (doubled.wins > doubled.losses).then_some(Self::WorthDoubling(doubled))
    }
}

impl Prospects {
    fn of(valued: ValuedMove) -> Option<Self> {
        let chances = valued.chances?;
        Some(Self {
            action: valued.action,
            wins: in_100(chances.win),
            losses: in_100(chances.lose),
        })
    }
}
