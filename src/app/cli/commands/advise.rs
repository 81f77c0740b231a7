//! `advise`.

use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::app::cli::waiting::Task;
use crate::app::cli::{Context, Failure, args};
use crate::app::reports::advice::report::AdviceReport;
use crate::app::reports::chart_words;
use crate::app::text::typed::hand::{TypedHand, spaced};
use crate::app::text::{Line, capitalised};
use crate::language::{Explain, Text, say, text};
use crate::maths::OddsError;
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
    let [hand, dealer, seen] = read(&typed, &spaced(&args.vs), &args.seen, rule.deck())?;
    check_seen(&seen, &rule)?;
    let cards = AdviceCards {
        hand: &hand,
        dealer: &dealer,
        seen: &seen,
    };
    let (shown, advice) = match row {
        Some(row) => (
            Line::plain(capitalised(&chart_words::row_name(context.locale, row))),
            context.with_bar(Task::Advice, |_| advise_total(&rule, row, &dealer, &seen)),
        ),
        None => (
            context.locale.cards(&hand),
            context.with_bar(Task::Advice, |progress| {
                advise_seeded(&rule, cards, args.seed, progress)
            }),
        ),
    };
    context.print(&AdviceReport {
        rule: &rule,
        hand: shown,
        dealer: &dealer,
        advice: advice.map_err(|error| no_advice(error, &dealer))?,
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

/// Points to `--vs` if the `dealer`'s cards were left out.
fn no_advice(error: OddsError, dealer: &[Card]) -> Failure {
    let lacks_dealer = dealer.is_empty() && matches!(error, OddsError::DealerShows(_));
    if !lacks_dealer {
        return error.into();
    }
    Failure::usage(&Text::new(|language| {
        let error = error.explain(language);
        say!(
            language,
            "{error}; give the dealer's cards with --vs",
            "{error}. 무슨 카드인지 --vs로 알려 주세요"
        )
    }))
}

/// The three lists share one deck, so they are read as one and then cut apart. Suits that were left
/// out are mixed.
fn read(hand: &str, dealer: &str, seen: &str, deck: DeckPlan) -> Result<[Vec<Card>; 3], Failure> {
    let hand_size = count_cards(hand)?;
    let dealer_size = count_cards(dealer)?;
    let all = [hand, dealer, seen].join(" ");
    let mut cards = with_suits_in_turn(&all, deck, 0)?;
    // A hand such as `5H 5` must not come out suited by chance. Starting from the next suit
    // changes only the suits that were left out.
    let mut suits_in_hand = cards[..hand_size].iter().map(|card| card.suit());
    if suits_in_hand.all_equal() {
        cards = with_suits_in_turn(&all, deck, 1)?;
    }
    let seen = cards.split_off(hand_size + dealer_size);
    let dealer = cards.split_off(hand_size);
    Ok([cards, dealer, seen])
}

/// How many cards `text` names, whether or not the game's deck has them.
fn count_cards(text: &str) -> Result<usize, Failure> {
    Ok(parse_cards(text, DeckPlan::SINGLE.infinite())?.len())
}

/// The cards in `text`. Those with no suit get the four in turn, after `skipped` of them.
fn with_suits_in_turn(text: &str, deck: DeckPlan, skipped: usize) -> Result<Vec<Card>, Failure> {
    let suit_at = |place| Suit::iter().cycle().nth(skipped + place);
    parse_cards_in(text, deck, suit_at).map_err(|error| refusal(&error, deck))
}

/// A chart's "10" is any ten-point card, so people type it even where the deck has only J, Q and K.
fn refusal(error: &CardsError, deck: DeckPlan) -> Failure {
    let deck_has_none = matches!(error, CardsError::TooMany(_, 0));
    if !deck_has_none {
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
