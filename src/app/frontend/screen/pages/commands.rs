//! Every command, for those who don't know their keys.

use super::{Deed, Item, Menu, words};
use crate::app::frontend::screen::commands::Occasion;
use crate::app::text::Locale;

pub(in crate::app::frontend::screen) fn commands(occasion: &Occasion<'_>, locale: Locale) -> Menu {
    let mut items = Vec::new();
    for command in occasion.commands() {
        items.push(Item {
            name: locale.say(&words::command_name(command)),
            about: locale.say(&words::about_command(command)),
            letter: Some(command.letter()),
            deed: Some(Deed::Obey(command)),
        });
    }
    Menu::new(locale.say(&words::AT_THIS_TABLE), items)
}
