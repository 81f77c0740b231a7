//! The layers that lie over the table. Read [`layer`] and [`stack`] first.
//!
//! | In the stack | Layers |
//! |---|---|
//! | On top, while it is open | A [`Page`] to read, a [`Menu`] to choose from, or the [`StakePrompt`] for a side bet. |
//! | The question | A [`BetPrompt`], [`MovePrompt`], [`SurePrompt`], [`YesNoPrompt`], [`CountPrompt`] or [`ReadyPrompt`]. Amounts are typed in a [`field`]. |
//! | At the bottom | The [`Shortcuts`]. |
//!
//! Take a `v` at the bet prompt. No bet begins with it, so the prompt's [`Response`] is to pass it down. The
//! shortcuts know it as the chart's command, and respond with a [`Deed`]. The stack can't do that itself, and
//! returns it to the screen as an [`Effect`]. The screen pushes the chart's page, which then gets the next key first.

mod bet_prompt;
mod count_prompt;
mod field;
mod layer;
mod menu;
mod move_prompt;
mod page;
mod ready_prompt;
mod shortcuts;
mod stack;
mod stake_prompt;
mod sure_prompt;
mod yes_no_prompt;

pub(super) use bet_prompt::BetPrompt;
pub(super) use count_prompt::CountPrompt;
pub(super) use field::Stride;
pub(super) use layer::Layer;
pub(super) use menu::{Item, Menu};
pub(super) use move_prompt::MovePrompt;
pub(super) use page::Page;
pub(super) use ready_prompt::ReadyPrompt;
pub(super) use shortcuts::Shortcuts;
pub(super) use stack::{Effect, Stack};
pub(super) use stake_prompt::StakePrompt;
pub(super) use sure_prompt::SurePrompt;
pub(super) use yes_no_prompt::YesNoPrompt;

// What every layer uses.
use super::commands::Deed;
use super::window::Press;
use super::words;
use layer::{Picture, Response};
