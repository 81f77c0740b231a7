//! `stats`.

use crate::app::cli::table::players;
use crate::app::cli::{Context, Failure, args};
use crate::app::records::{Stats, Store};

pub(super) fn stats(context: &mut Context, args: &args::Stats) -> Result<(), Failure> {
    let store = Store::locate()?;
    let name = players::name(args.player.as_deref())?;
    context.print(&Stats::read(&store, &name)?);
    Ok(())
}
