//! A rule or a strategy of any type, even an unsized one, as a `dyn Rule` or a `dyn Strategy`. That
//! keeps the simulator from being compiled again for each.

use std::fmt;

use crate::game::Turn;
use crate::language::Language;
use crate::maths::counting::Count;
use crate::maths::strategy::{AsFixed, Strategy};
use crate::model::{DeckPlan, Hand, Points, Rank, Ratio, Score, Verdict};
use crate::rule::{Action, Actions, Draw, HandResult, Limits, Offer, Rule, SideBet, Step};

pub(super) struct Lent<'a, T: ?Sized>(pub &'a T);

/// Writes each method as a call to the same method of what is lent.
macro_rules! forward {
    ($($method:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        $(fn $method(&self, $($argument: $type),*) -> $answer { self.0.$method($($argument),*) })*
    };
}

#[deny(clippy::missing_trait_methods)]
impl<R: Rule + ?Sized> Rule for Lent<'_, R> {
    forward! {
        base() -> &dyn Rule;
        convert_score(rank: Rank) -> Points;
        actions(hand: &Hand, dealer: &Hand) -> Actions;
        dealer_hits(dealer: &Hand) -> bool;
        judge(hand: &Hand, dealer: &Hand) -> Verdict;
        payout(verdict: Verdict, hand: &Hand, dealer: &Hand) -> Ratio;
        print_result(result: &HandResult<'_>, out: &mut dyn fmt::Write) -> fmt::Result;
        target() -> u8;
        deck() -> DeckPlan;
        limits() -> Limits;
        opening() -> Vec<Step>;
        score(hand: &Hand, draw: &Draw<'_>) -> Score;
        is_decided(hand: &Hand, dealer: &Hand) -> bool;
        offers(offer: Offer, hand: &Hand, dealer: &Hand) -> bool;
        insurance_payout() -> Ratio;
        actions_after_double(hand: &Hand, dealer: &Hand) -> Actions;
        is_free(action: Action, hand: &Hand, dealer: &Hand) -> bool;
        dealer_replies(hand: &Hand, dealer: &Hand) -> bool;
        side_bets() -> Vec<&dyn SideBet>;
        name() -> &str;
        description(language: Language) -> String;
        facts(language: Language) -> Vec<String>;
        ends_the_chain() -> bool;
    }
}

#[deny(clippy::missing_trait_methods)]
impl<S: Strategy + ?Sized> Strategy for Lent<'_, S> {
    forward! {
        choose(turn: &Turn<'_>, count: &Count) -> Action;
        bet(count: &Count) -> u32;
        as_fixed() -> Option<AsFixed<'_>>;
    }
}
