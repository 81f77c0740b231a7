//! The words about arguments: the [`help`], the [`refusals`] of a value, and clap's own errors in
//! Korean, in [`korean_errors`].

pub(super) mod help;
pub(super) mod korean_errors;
pub(super) mod refusals;
