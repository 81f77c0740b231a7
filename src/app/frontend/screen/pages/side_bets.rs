//! The side bets: a stake on one that the table has, or a table that has one more.

use super::page::{Deed, Item, Page};
use crate::app::session::frontend::{OtherTable, Reply, SideBetMenu};
use crate::app::session::scene::Scene;
use crate::app::text::Locale;
use crate::language::say;
use crate::maths::odds::SideBetOdds;
use crate::model::Chips;

pub(crate) fn side_bets(menu: &SideBetMenu, scene: &Scene, words: Locale) -> Page {
    let mut items = Vec::new();
    let stakes = &scene.seats[menu.seat].side_stakes;
    for (bet, &stake) in scene.side_bet_odds.iter().zip(stakes) {
        items.push(stake_item(bet, stake, menu.max_stake, words));
    }
    for table in &menu.other_tables {
        items.push(move_item(table, words));
    }
    Page::choice(say!(words.language, "Side bets", "사이드 베팅"), items)
}

/// Asks for a new stake on a bet that this table has.
fn stake_item(bet: &SideBetOdds, stake: Chips, max_stake: Chips, words: Locale) -> Item {
    let name = &bet.name;
    Item {
        name: say!(
            words.language,
            "{name}: {stake} chips a round",
            "{name}: 매 판 {stake}칩"
        ),
        about: crate::app::rulebook::about_side_bet(words.language, bet),
        letter: None,
        deed: Deed::Stake(name.clone(), stake, max_stake),
    }
}

/// Moves to the other `table`, or says why there can be none.
fn move_item(table: &OtherTable, words: Locale) -> Item {
    match table {
        OtherTable::Open { game, new_bet_odds } => Item {
            name: move_item_name(&new_bet_odds.name, words),
            about: crate::app::rulebook::about_side_bet(words.language, new_bet_odds),
            letter: None,
            deed: Deed::Reply(Reply::ChangeGame(game.clone())),
        },
        OtherTable::Refused { new_bet_name, why } => Item {
            name: move_item_name(new_bet_name, words),
            about: words.sentence(why),
            letter: None,
            deed: Deed::Refuse(why.clone()),
        },
    }
}

fn move_item_name(side_bet: &str, words: Locale) -> String {
    say!(
        words.language,
        "Move to a table with {side_bet}",
        "{side_bet} 베팅이 있는 테이블로 옮기기"
    )
}
