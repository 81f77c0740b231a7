//! The choice of side bet. Picking one asks for its stake.

use super::{Deed, Item, Menu, words};
use crate::app::frontend::screen::commands::Occasion;
use crate::app::rulebook::about_side_bet;
use crate::app::system::{Stop, Waiter};
use crate::app::text::Locale;
use crate::language::Text;
use crate::maths::odds::SideBetOdds;

pub(in crate::app::frontend::screen) fn side_bets(
    occasion: &Occasion<'_>,
    locale: Locale,
    waiter: &mut dyn Waiter,
) -> Result<Menu, Stop> {
    let side_bets = &occasion.scene.rule.side_bets;
    let mut items = Vec::new();
    for name in side_bets.names() {
        match side_bets.odds(name, waiter) {
            Ok(odds) => items.push(on_offer(odds, occasion, locale)),
            Err(Stop::Failed(why)) => items.push(not_on_offer(name, Text::of(&why), locale)),
            Err(Stop::Left) => return Err(Stop::Left),
        }
    }
    for refused in side_bets.refused() {
        items.push(not_on_offer(&refused.name, refused.why.clone(), locale));
    }
    Ok(Menu::new(locale.say(&words::SIDE_BETS), items))
}

fn on_offer(odds: &SideBetOdds, occasion: &Occasion<'_>, locale: Locale) -> Item {
    let stake = occasion.scene.seats[occasion.seat].stake_on(&odds.name);
    Item {
        name: words::side_bet_with_stake(locale, &odds.name, stake),
        about: about_side_bet(locale.language, odds),
        letter: None,
        deed: Some(Deed::AskStake(odds.name.clone())),
    }
}

fn not_on_offer(name: &str, why: Text, locale: Locale) -> Item {
    Item {
        name: words::side_bet_not_in_this_game(locale, name),
        about: locale.sentence(&why),
        letter: None,
        deed: Some(Deed::Refuse(why)),
    }
}
