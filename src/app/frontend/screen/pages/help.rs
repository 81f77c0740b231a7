//! The pages that explain the table: its rules, its words, and what has been said.

use super::page::Page;
use crate::app::session::frontend::Reading;
use crate::app::session::scene::Scene;
use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Locale, Tone, beside, width_of};
use crate::language::say;

pub(crate) fn help(scene: &Scene, words: Locale) -> Page {
    let card = scene.rule.clone();
    let side_bet_odds = scene.side_bet_odds.clone();
    Page::reading(Reading::new(
        card.title() + &card.subtitle(),
        move |width| {
            let target = card.target;
            let aim = say!(
                words.language,
                "Beat the dealer's total without going over {target}.",
                "{target}점을 넘지 않으면서 딜러보다 높은 점수를 만드세요."
            );
            let moves = card.found.moves.iter().map(|&action| {
                (
                    format!("[{}] {}", key_for(action), words.say(&action)),
                    card.term_for(action).meaning,
                )
            });
            let side_bets = side_bet_odds.iter().map(|bet| {
                Line::plain(crate::app::rulebook::about_side_bet(words.language, bet) + ".")
            });
            let rules = [Line::plain(card.all_facts().join(". ") + ".")]
                .into_iter()
                .chain(side_bets)
                .collect();
            [
                vec![Line::plain(aim)],
                entries(moves.collect(), width),
                rules,
            ]
            .join(&Line::default())
        },
    ))
}

pub(crate) fn glossary(scene: &Scene, words: Locale) -> Page {
    let terms = scene.rule.glossary().into_iter();
    let terms: Vec<_> = terms
        .map(|term: crate::app::rulebook::Term| (term.word, term.meaning))
        .collect();
    Page::reading(Reading::new(
        say!(words.language, "What the words mean", "용어 풀이"),
        move |width| entries(terms.clone(), width),
    ))
}

/// It opens at its end.
pub(crate) fn log(lines: Vec<Line>, words: Locale) -> Page {
    let mut page = Page::reading(Reading::new(
        say!(words.language, "The log", "진행 기록"),
        move |_| lines.clone(),
    ));
    page.place = usize::MAX;
    page
}

fn entries(terms: Vec<(String, String)>, width: usize) -> Vec<Line> {
    let names: Vec<Line> = terms
        .iter()
        .map(|(name, _)| Line::new(name, Tone::Strong))
        .collect();
    let indent = width_of(&names);
    let entry = |(name, (_, meaning)): (Line, (String, String))| {
        beside(
            &[
                vec![name.padded(indent)],
                Line::plain(meaning).wrapped(width.saturating_sub(indent + 3).max(8)),
            ],
            2,
        )
    };
    names.into_iter().zip(terms).flat_map(entry).collect()
}
