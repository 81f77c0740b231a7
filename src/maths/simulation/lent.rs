//! A rule of any type, even an unsized one, as a `dyn Rule`. That keeps the simulator from being
//! compiled again for each rule.

use std::fmt;

use crate::language::Language;
use crate::model::{DeckPlan, Hand, Points, Rank, Ratio, Score, Verdict};
use crate::rule::{Action, Actions, Draw, HandResult, Limits, Offer, Rule, SideBet, Step};

pub(super) struct Lent<'r, R: ?Sized>(pub &'r R);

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
