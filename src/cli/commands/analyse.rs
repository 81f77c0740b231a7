//! `odds`, `advise` and `chart`.

use crate::cli::args::{self, Format, RuleChoice};
use crate::cli::{Context, Failure};
use crate::language::text;
use crate::notation::parse_cards;
use crate::odds::{advise_seeded, odds_seeded};
use crate::rule::Rule;
use crate::strategy::Chart;
use crate::table::DeckPlan;
use crate::ui::Console;
use crate::ui::report::advice::AdviceReport;
use crate::ui::report::chart::ChartReport;
use crate::ui::report::comparison::Comparison;
use crate::ui::report::odds::OddsReport;

pub(super) fn odds(context: &mut Context, args: &args::Odds) -> Result<(), Failure> {
    let rule = args.rule.load(context.catalogue)?;
    let other =
        args.against.as_ref().map(|other| RuleChoice::only(other).load(context.catalogue)).transpose()?;
    let own = OddsReport { rule: &rule, odds: odds_seeded(&rule, args.seed)? };
    match &other {
        None => context.print(&own),
        Some(other) => {
            let against = OddsReport { rule: other, odds: odds_seeded(other, args.seed)? };
            context.print(&Comparison {
                own: (own, Chart::new(&rule)?),
                against: (against, Chart::new(other)?),
            });
        }
    }
    Ok(())
}

pub(super) fn advise(context: &mut Context, args: &args::Advise) -> Result<(), Failure> {
    let rule = args.rule.load(context.catalogue)?;
    let hand = args.hand.join(" ");
    // The three lists share one deck, so they are read as one and then cut apart.
    let cards = parse_cards(&format!("{hand} {} {}", args.vs, args.seen), rule.deck())?;
    let size = |text: &str| parse_cards(text, DeckPlan::SINGLE.infinite()).map(|cards| cards.len());
    let (hand, others) = cards.split_at(size(&hand)?);
    let (dealer, seen) = others.split_at(size(&args.vs)?);
    if !seen.is_empty() && rule.deck().decks().is_none() {
        return Err(Failure::usage(&text!(
            "--seen: no card leaves an infinite deck",
            "--seen: 무한 덱에서는 카드가 줄지 않습니다"
        )));
    }
    let advice = advise_seeded(&rule, [hand, dealer, seen], args.seed)?;
    context.print(&AdviceReport { rule: &rule, hand, dealer, advice });
    Ok(())
}

pub(super) fn chart(context: &mut Context, args: &args::Chart) -> Result<(), Failure> {
    if context.json && args.format.is_some_and(|format| format != Format::Json) {
        return Err(Failure::usage(&text!(
            "--json and --format ask for different things",
            "--json과 --format이 서로 다릅니다"
        )));
    }
    let rule = args.rule.load(context.catalogue)?;
    let report = ChartReport { rule: &rule, chart: Chart::new(&rule)? };
    context.json |= args.format == Some(Format::Json);
    if args.format == Some(Format::Csv) {
        report.caveat(context.words).iter().for_each(Console::complain);
        context.console.lines(report.csv());
    } else {
        context.print(&report);
    }
    Ok(())
}
