//! The side bets: a stake on one that the table has, or a table that has one more.

use itertools::Itertools;

use super::page::{Deed, Item, Page};
use crate::app::frontend::Reply;
use crate::app::listed_rule::ListedRule;
use crate::app::rule_card::RuleCard;
use crate::app::scene::Scene;
use crate::app::words::Words;
use crate::language::{Text, say};
use crate::rule::Rule;
use crate::settings::SIDE_BETS;

pub(crate) fn side_bets(game: &ListedRule, scene: &Scene, seat: usize, words: Words) -> Page {
    let (offered, most) = (
        &scene.rule.side_bets,
        game.rule
            .limits()
            .bets()
            .map(|bets| *bets.end())
            .unwrap_or_default(),
    );
    let staked = offered
        .iter()
        .zip(&scene.seats[seat].side_stakes)
        .map(|(bet, &stake)| {
            let name = &bet.name;
            let deed = Deed::Stake(name.clone(), stake, most);
            Item {
                name: say!(
                    words.language,
                    "{name}: {stake} chips a round",
                    "{name}: 매 판 {stake}칩"
                ),
                about: words.side_bet(bet),
                letter: None,
                deed,
            }
        });
    let others = SIDE_BETS
        .iter()
        .map(|bet| bet.name())
        .filter(|&name| offered.iter().all(|bet| bet.name != name))
        .map(|name| {
            let table = game.with(&format!(
                "side_bets={}",
                offered
                    .iter()
                    .map(|bet| bet.name.as_str())
                    .chain([name])
                    .join(",")
            ));
            let about = table
                .as_ref()
                .ok()
                .and_then(|table| RuleCard::new(&table.rule, words.language).side_bets.pop())
                .map(|bet| words.side_bet(&bet));
            let deed = table.map_or_else(
                |why| Deed::Refuse(Text::of(&why)),
                |table| Deed::Reply(Reply::ChangeGame(Box::new(table))),
            );
            Item {
                name: say!(
                    words.language,
                    "Move to a table with {name}",
                    "{name} 베팅이 있는 테이블로 옮기기"
                ),
                about: about.unwrap_or_default(),
                letter: None,
                deed,
            }
        });
    Page::choice(
        say!(words.language, "Side bets", "사이드 베팅"),
        staked.chain(others).collect(),
    )
}
