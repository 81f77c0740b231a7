//! What the commands with real players share: the [`players`] to seat, and the [`setup`] of their table.

pub(super) mod players;
pub(super) mod setup;
pub(super) mod words;
