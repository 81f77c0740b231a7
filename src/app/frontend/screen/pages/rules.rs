//! The pages that explain the game: its rules, and its words.

use super::{Page, words};
use crate::app::rulebook::{Term, about_side_bet};
use crate::app::session::Scene;
use crate::app::text::typed::answer::key_for;
use crate::app::text::{Line, Locale, Tone, beside, width_of};

/// The columns between a word and its meaning.
const GAP: usize = 2;
const NARROWEST_MEANING: usize = 8;

pub(in crate::app::frontend::screen) fn rules(scene: &Scene, locale: Locale) -> Page {
    let card = &scene.rule.rule_card;
    let aim = vec![Line::plain(words::the_aim(locale, card.target))];

    let mut moves = Vec::new();
    for &action in &card.found.moves {
        let Term { word, meaning } = card.term_for(action);
        let word = format!("[{}] {word}", key_for(action));
        moves.push(Term { word, meaning });
    }

    let mut facts = vec![Line::plain(card.all_facts().join(". ") + ".")];
    for odds in scene.side_bet_odds.iter() {
        facts.push(Line::plain(about_side_bet(locale.language, odds) + "."));
    }

    Page::new(card.title() + &card.subtitle(), move |width| {
        [aim.clone(), two_columns(&moves, width), facts.clone()].join(&Line::default())
    })
}

pub(in crate::app::frontend::screen) fn glossary(scene: &Scene, locale: Locale) -> Page {
    let terms = scene.rule.rule_card.glossary();
    Page::new(locale.say(&words::WHAT_THE_WORDS_MEAN), move |width| {
        two_columns(&terms, width)
    })
}

/// Each word, with its meaning wrapped beside it.
fn two_columns(terms: &[Term], width: usize) -> Vec<Line> {
    let words: Vec<Line> = terms
        .iter()
        .map(|term| Line::new(&term.word, Tone::Strong))
        .collect();
    let word_width = width_of(&words);
    let meaning_width = width
        .saturating_sub(word_width + GAP + 1)
        .max(NARROWEST_MEANING);

    let mut lines = Vec::new();
    for (word, term) in words.into_iter().zip(terms) {
        let meaning = Line::plain(&term.meaning).wrapped(meaning_width);
        lines.extend(beside(&[vec![word.padded(word_width)], meaning], GAP));
    }
    lines
}
