//! Why one move is better than another. The reason is chosen here, and worded elsewhere.
//!
//! A reason holds its figures as they will be printed, and is chosen only if those favour the better
//! move. Winning more often is the plainest reason, but isn't always the true one: a hit on 16 can be
//! best though it wins less often than a stand, because it also loses less often. So a reason that
//! doesn't show gives way to the two returns, and returns that don't show to "all but equal".

use super::valuation::{CLOSE, InsuranceOdds, Valuation, ValuedMove};
use crate::app::text::rounded;
use crate::maths::exact::Chances;
use crate::rule::Action;

/// A chance that is smaller than this is only rounding.
const NEVER: f64 = 1e-9;
/// Returns that are nearer than this, in bets, are all but equal.
const A_HAIR: f64 = 0.005;

/// What the better move has over its rival. Each `u8` is so many times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
    AllButEqual,
    /// Both are percentages.
    Insurance {
        chance: f64,
        break_even: f64,
    },
    /// Hit, since standing never wins.
    StandingCannotWin {
        hitting_wins: u8,
    },
    /// Hit, since standing wins only if the dealer busts.
    StandingNeedsABust(Wins),
    /// Hit, since no card can bust the hand.
    HittingIsSafe(Wins),
    /// Stand on a poor total, since the dealer may bust and so may a hit.
    LetTheDealerBust {
        hitting_busts: u8,
        wins: Wins,
    },
    /// Stand on a total that can win by itself, rather than risk a bust.
    GoodEnough {
        hitting_busts: u8,
        wins: Wins,
    },
    /// A hit against a stand, where the wins alone don't show which is better.
    WinsAndLosses {
        better: Prospects,
        rival: Prospects,
    },
    /// For any two moves.
    Returns(Returns, Option<Background>),
}

/// How often in 100 each of the two moves wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Wins {
    pub better: u8,
    pub rival: u8,
}

/// How often in 100 one move wins and loses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Prospects {
    pub wins: u8,
    pub losses: u8,
}

/// What each of the two moves returns for 100 bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Returns {
    pub better: i32,
    pub rival: i32,
}

/// What lies behind the returns, where one of the moves takes a second stake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Background {
    HousePays,
    WorthDoubling(Prospects),
    NotWorthDoubling(Prospects),
}

pub(super) fn in_100(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}

impl Reason {
    /// The reason to prefer the valuation's best move to the `rival`.
    pub fn against(rival: ValuedMove, valuation: &Valuation) -> Self {
        if let Some(odds) = valuation.insurance {
            return Self::about_insurance(odds);
        }
        let better = valuation.best();
        let returns = Returns::of(better, rival);
        if better.value - rival.value < A_HAIR || returns.better == returns.rival {
            return Self::AllButEqual;
        }
        Self::by_chances(better, rival)
            .unwrap_or(Self::Returns(returns, Background::of(better, rival)))
    }

    fn about_insurance(odds: InsuranceOdds) -> Self {
        let chance = rounded(100.0 * odds.chance, 1);
        let break_even = rounded(100.0 * odds.break_even, 1);
        if chance == break_even {
            Self::AllButEqual
        } else {
            Self::Insurance { chance, break_even }
        }
    }

    /// Only a hit and a stand have the same stake, and so can be judged by their chances.
    fn by_chances(better: ValuedMove, rival: ValuedMove) -> Option<Self> {
        let ours = better.chances?;
        let theirs = rival.chances?;
        let particular = match (better.action, rival.action) {
            (Action::Hit, Action::Stand) => Self::to_hit(ours, theirs),
            (Action::Stand, Action::Hit) => Self::to_stand(ours, theirs),
            _ => return None,
        };
        particular.or_else(|| Self::by_wins_and_losses(ours, theirs))
    }

    fn to_hit(hitting: Chances, standing: Chances) -> Option<Self> {
        let hitting_wins = in_100(hitting.win);
        if standing.win < NEVER && hitting_wins > 0 {
            return Some(Self::StandingCannotWin { hitting_wins });
        }
        let wins = Wins::if_more(hitting, standing)?;
        if wins_only_by_a_bust(standing) {
            Some(Self::StandingNeedsABust(wins))
        } else if hitting.bust < NEVER {
            Some(Self::HittingIsSafe(wins))
        } else {
            None
        }
    }

    fn to_stand(standing: Chances, hitting: Chances) -> Option<Self> {
        let wins = Wins::if_more(standing, hitting)?;
        let hitting_busts = in_100(hitting.bust);
        if hitting_busts == 0 {
            None
        } else if wins_only_by_a_bust(standing) {
            Some(Self::LetTheDealerBust {
                hitting_busts,
                wins,
            })
        } else {
            Some(Self::GoodEnough {
                hitting_busts,
                wins,
            })
        }
    }

    fn by_wins_and_losses(ours: Chances, theirs: Chances) -> Option<Self> {
        let better = Prospects::of(ours)?;
        let rival = Prospects::of(theirs)?;
        let is_ahead = better.wins >= rival.wins && better.losses <= rival.losses;
        (is_ahead && better != rival).then_some(Self::WinsAndLosses { better, rival })
    }
}

fn wins_only_by_a_bust(standing: Chances) -> bool {
    standing.win - standing.win_by_bust < NEVER
}

impl Wins {
    /// `None` unless the better move is seen to win more often, and the rival now and then.
    fn if_more(better: Chances, rival: Chances) -> Option<Self> {
        let better = in_100(better.win);
        let rival = in_100(rival.win);
        (better > rival && rival > 0).then_some(Self { better, rival })
    }
}

impl Prospects {
    /// `None` if either would be printed as 0 times, which reads as never.
    fn of(chances: Chances) -> Option<Self> {
        let wins = in_100(chances.win);
        let losses = in_100(chances.lose);
        (wins > 0 && losses > 0).then_some(Self { wins, losses })
    }
}

impl Returns {
    fn of(better: ValuedMove, rival: ValuedMove) -> Self {
        let for_100 = |valued: ValuedMove| (100.0 * valued.value).round() as i32;
        Self {
            better: for_100(better),
            rival: for_100(rival),
        }
    }
}

impl Background {
    fn of(better: ValuedMove, rival: ValuedMove) -> Option<Self> {
        if better.is_free && !rival.is_free {
            return Some(Self::HousePays);
        }
        if let Some(doubled) = as_a_plain_double(better) {
            return (doubled.wins > doubled.losses).then_some(Self::WorthDoubling(doubled));
        }
        let doubled = as_a_plain_double(rival)?;
        (doubled.losses > doubled.wins).then_some(Self::NotWorthDoubling(doubled))
    }
}

/// The prospects of a double, if they account for its return. With a free stake or a bonus, they don't.
fn as_a_plain_double(valued: ValuedMove) -> Option<Prospects> {
    let chances = valued.chances?;
    let at_even_money = 2.0 * (chances.win - chances.lose);
    if valued.action != Action::Double || (valued.value - at_even_money).abs() > CLOSE {
        return None;
    }
    Prospects::of(chances)
}
