//! `history`.

use crate::app::cli::table::players;
use crate::app::cli::{Context, Failure, args};
use crate::app::records::{History, Record, Store};

pub(super) fn history(context: &mut Context, args: &args::History) -> Result<(), Failure> {
    let name = players::name(args.player.as_deref())?;
    let saved = Store::locate()?.read(&name)?;
    let record = saved.unwrap_or_else(|| Record::new(&name));
    context.print(&History::last(&record, args.last as usize));
    Ok(())
}
