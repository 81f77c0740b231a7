//! The dealer: what standing is worth.
//!
//! The dealer has no choices, so nothing is gained by following the cards one at a time. Instead
//! each set of cards that the dealer can finish with is listed once, with the number of orders that
//! it can come in. Those are the [`endings`]. Every order of a set is as likely, so its chance is a
//! short product, and the value of standing is a [`sum`] of such products.
//!
//! Against a dealer who shows a 10, the ending {2, 5} has two orders, and {A, 6} just one, since an
//! ace first is a blackjack. With n₂ twos and n₅ fives among N cards, the first has the chance
//! 2 × n₂ × n₅ / (N × (N − 1)).
//!
//! The list is the same whatever the player holds. Only the counts differ, so one sum serves for
//! thousands of hands. [`stand_pay`] finds the sum for each hand. It leaves out the endings with the
//! commonest pay, since those have whatever chance is left. [`finishes`] gives the same chances by
//! total, for a report.

mod endings;
mod finishes;
mod stand_pay;
mod sum;

pub(super) use endings::{DealerTurn, Endings};
pub(super) use stand_pay::{DealerSums, PaidAlike, StandPay, ValueRequest};
