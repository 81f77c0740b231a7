//! What standing is worth: the dealer's possible finishes, and the pay for each.
//!
//! Where the dealer peeks, every value is `E[profit × no dealer blackjack]`. Such values add up
//! like any others, and are divided by the chance of no blackjack only at the very end.

mod endings;
mod hole;
mod lanes;
mod paths;
mod payoff;
mod side;

pub(super) use hole::Hole;
pub(super) use side::{DealerSide, PayoffId, Standing};
