//! Advice for a total, such as "hard 16", rather than for cards.

use itertools::Itertools;

use super::{Advice, Method};
use crate::maths::OddsError;
use crate::maths::exact::{Decision, Following, Unseen, analyse};
use crate::maths::strategy::{Row, TypicalHands};
use crate::model::{Card, Hand};
use crate::rule::{Action, Deal, Referee, Rule};

/// Ranks the moves for the hands of a chart's `row`, weighted as the chart weights them.
pub(crate) fn advise_row(
    rule: &dyn Rule,
    row: Row,
    dealer: &[Card],
    seen: &[Card],
) -> Result<Advice, OddsError> {
    let referee = Referee::new(rule)?;
    if dealer.len() != referee.opening().count(Deal::Up) {
        return Err(OddsError::DealerShows(referee.opening().count(Deal::Up)));
    }
    let (advice, caveat) = analyse(
        &referee,
        &Unseen::after(referee.deck(), seen)?,
        |analysis| {
            let (kinds, mut advice) = (analysis.tables.kinds.clone(), None);
            let is_wanted =
                |shown: &Hand| kinds.composition(shown.cards()) == kinds.composition(dealer);
            analysis.each_start_if(is_wanted, |start| {
                let insurances = start.insurances()?;
                let in_row = start.decisions(Following::Hits).filter(|decision| {
                    decision.chance > 0.0 && Row::by_total(decision.hand) == row
                });
                let hands = in_row.min_set_by_key(|decision| TypicalHands::oddness(decision.hand));
                let insured = insurances
                    .into_iter()
                    .filter(|(gone, ..)| hands.iter().any(|hand| hand.gone == *gone));
                let (sum, chance) = insured.fold((0.0, 0.0), |(sum, all), (_, chance, value)| {
                    (sum + chance * value, all + chance)
                });
                advice = averaged(&hands).map(|advice| Advice {
                    insurance: (chance > 0.0).then(|| sum / chance),
                    ..advice
                });
                Ok(())
            })?;
            Ok(advice)
        },
    )?;
    caveat.map_or(advice.ok_or(OddsError::Unreachable), |caveat| {
        Err(OddsError::NotExact(caveat))
    })
}

fn averaged(hands: &[Decision<'_>]) -> Option<Advice> {
    let sum = |value: &dyn Fn(&Decision<'_>) -> Option<f64>| {
        hands
            .iter()
            .map(|hand| Some(hand.chance * value(hand)?))
            .sum::<Option<f64>>()
    };
    let (dealt, past_peek) = (
        sum(&|_| Some(1.0))?,
        sum(&|hand| Some(hand.no_blackjack)).filter(|&chance| chance > 0.0)?,
    );
    let value = |action| {
        Some((
            action,
            sum(&|hand| Some(hand.ranking.iter().find(|known| known.0 == action)?.1))? / past_peek,
        ))
    };
    let moves = hands[0]
        .ranking
        .iter()
        .map(|&(action, _)| action)
        .filter(|&action| action != Action::Split);
    let moves = moves
        .filter_map(value)
        .sorted_by(|a, b| b.1.total_cmp(&a.1))
        .collect_vec();
    let early = sum(&|hand| Some(hand.early_surrender?.0 / dealt))
        .zip(sum(&|hand| Some(hand.early_surrender?.1 / dealt)));
    (!moves.is_empty()).then_some(Advice {
        moves,
        early_surrender: early,
        insurance: None,
        method: Method::Exact,
    })
}
