//! `advise`.

use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::app::cli::{Context, Failure, args};
use crate::app::report::advice::AdviceReport;
use crate::app::text::{Line, capitalised};
use crate::app::typed::hand::{TypedHand, spaced};
use crate::app::words::Task;
use crate::language::{Explain, Text, say, text};
use crate::maths::odds::{AdviceCards, advise_seeded, advise_total};
use crate::maths::strategy::Row;
use crate::model::{Card, DeckPlan, Suit};
use crate::rule::Rule;
use crate::settings::typed::{CardsError, has_bare_rank, parse_cards, parse_cards_in};

pub(super) fn advise(context: &mut Context, args: &args::Advise) -> Result<(), Failure> {
    let rule = args.rule.load(context)?;
    let (typed, row) = match TypedHand::read(&args.hand.join(" "), rule.target()) {
        TypedHand::Cards(cards) => (cards, None),
        TypedHand::Hard(total) => (String::new(), Some(Row::Hard(total))),
        TypedHand::Soft(total) => (String::new(), Some(Row::Soft(total))),
    };
    let [hand, dealer, seen] = read([&typed, &spaced(&args.vs), &args.seen], rule.deck())?;
    check_seen(&seen, &rule)?;
    let cards = AdviceCards {
        hand: &hand,
        dealer: &dealer,
        seen: &seen,
    };
    let (shown, advice) = match row {
        Some(row) => (
            Line::plain(capitalised(&context.words.row(row))),
            context.with_bar(Task::Advice, |_| advise_total(&rule, row, &dealer, &seen))?,
        ),
        None => (
            context.words.cards(&hand, 0),
            context.with_bar(Task::Advice, |progress| {
                advise_seeded(&rule, cards, args.seed, progress)
            })?,
        ),
    };
    context.print(&AdviceReport {
        rule: &rule,
        hand: shown,
        dealer: &dealer,
        advice,
        lacks_suits: has_bare_rank(&typed),
    });
    Ok(())
}

pub(super) fn check_seen(seen: &[Card], rule: &dyn Rule) -> Result<(), Failure> {
    match !seen.is_empty() && rule.deck().is_infinite() {
        true => Err(Failure::about(
            "--seen",
            &text!(
                "no card leaves an infinite deck",
                "무한 덱에서는 카드가 줄지 않습니다"
            ),
        )),
        false => Ok(()),
    }
}

/// The three lists share one deck, so they are read as one and then cut apart. Suits that were left
/// out are mixed.
fn read(lists: [&str; 3], deck: DeckPlan) -> Result<[Vec<Card>; 3], Failure> {
    let [hand, dealer] = [lists[0], lists[1]]
        .map(|text| parse_cards(text, DeckPlan::SINGLE.infinite()).map(|cards| cards.len()));
    let (hand, dealer) = (hand?, dealer?);
    let mixed = |turn: usize| {
        parse_cards_in(&lists.join(" "), deck, |place| {
            Suit::iter().cycle().nth(place + turn)
        })
        .map_err(|error| refusal(&error, deck))
    };
    let cards = Some(mixed(0)?)
        .filter(|cards| !cards[..hand].iter().map(|card| card.suit()).all_equal())
        .map_or_else(|| mixed(1), Ok)?;
    Ok([
        &cards[..hand],
        &cards[hand..hand + dealer],
        &cards[hand + dealer..],
    ]
    .map(<[Card]>::to_vec))
}

/// A chart's "10" is any ten-point card, so people type it even where the deck has only J, Q and K.
fn refusal(error: &CardsError, deck: DeckPlan) -> Failure {
    if !matches!(error, CardsError::TooMany(_, 0)) {
        return Failure::usage(error);
    }
    let ranks = deck.ranks().join(" ");
    Failure::usage(&Text::new(|language| {
        let error = error.explain(language);
        say!(
            language,
            "{error}; its ranks are {ranks}",
            "{error}. 이 덱의 랭크는 {ranks}입니다"
        )
    }))
}
