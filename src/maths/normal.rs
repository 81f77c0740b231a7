//! The standard normal distribution.

use std::f64::consts::TAU;

/// φ(z).
pub(super) fn density(z: f64) -> f64 {
    (-0.5 * z * z).exp() / TAU.sqrt()
}

/// Φ(z), the chance of a value below `z`.
#[cfg(feature = "cli")]
pub(super) fn below(z: f64) -> f64 {
    0.5 * libm::erfc(-z / std::f64::consts::SQRT_2)
}

/// How far a value goes past `z` on average, where one that stays under counts as 0.
#[cfg(feature = "cli")]
pub(super) fn mean_excess(z: f64) -> f64 {
    density(z) - z * below(-z)
}
