//! `rules`: the list of rules, or one of them as a file.

use crate::app::cli::args::{self, Format, RuleChoice};
use crate::app::cli::{Context, Failure};
use crate::app::reports::{RuleFile, RuleList};

pub(super) fn rules(context: &mut Context, args: &args::Rules) -> Result<(), Failure> {
    if args.output.format() == Some(Format::Json) {
        context.json = true;
    }
    let choice = rule_to_show(args);
    if choice.is_empty() {
        let all = context.catalogue.all().collect();
        context.print(&RuleList(all));
    } else {
        let rule = choice.load(context)?;
        context.print(&RuleFile(rule));
    }
    Ok(())
}

/// `rules vegas` is short for `rules --rule vegas`.
fn rule_to_show(args: &args::Rules) -> RuleChoice {
    let mut choice = args.rule.clone();
    if let Some(shown) = &args.shown {
        choice.rule = Some(shown.clone());
    }
    choice
}
