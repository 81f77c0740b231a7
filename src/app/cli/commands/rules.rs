//! `rules`.

use crate::app::cli::args::{self, Format, RuleChoice};
use crate::app::cli::{Context, Failure};
use crate::app::reports::rules::list::{RuleFile, RuleList};

pub(super) fn rules(context: &mut Context, args: &args::Rules) -> Result<(), Failure> {
    let choice = RuleChoice {
        rule: args.shown.clone().or(args.rule.rule.clone()),
        set: args.rule.set.clone(),
    };
    context.json |= args.output.format() == Some(Format::Json);
    if choice.is_empty() {
        context.print(&RuleList(context.catalogue.all().collect()));
    } else {
        context.print(&RuleFile(choice.load(context)?));
    }
    Ok(())
}
