//! The tips for programs.
//!
//! The ordinary ones have a list to themselves, so that a program which knows only of rows and columns
//! can't take an exception for a rule.

use serde_json::{Value, json};

use super::report::Entry;
use super::{TipsReport, words};
use crate::app::reports::chart_file::{Label, exception_name};
use crate::app::text::Locale;
use crate::maths::strategy::{Row, Sheet};
use crate::maths::tips::{Scope, Tips};

pub(super) fn tips_json(report: &TipsReport<'_>) -> Value {
    let is_ordinary = |entry: &&Entry| entry.tip.scope == Scope::ORDINARY;
    let (ordinary, mut special): (Vec<&Entry>, Vec<&Entry>) =
        report.entries.iter().partition(is_ordinary);
    special.sort_by_key(|entry| std::cmp::Reverse(entry.tip.scope));

    let list = |entries: Vec<&Entry>| -> Value {
        entries
            .iter()
            .map(|entry| tip_json(entry, &report.tips))
            .collect()
    };
    let mut object = json!({
        "tips": list(ordinary),
        "special_tips": list(special),
        "rule": report.rule.name(),
        "player_ev": report.return_with_all,
        "player_ev_with_none": report.return_with_none,
        "method": "exact",
    });
    if let Some(caveat) = report.caveat {
        object["method"] = "estimated".into();
        object["reason"] = caveat.to_string().into();
    }
    object
}

fn tip_json(entry: &Entry, tips: &Tips) -> Value {
    let tip = &entry.tip;
    let row_name = |&row: &Row| Label::plain(Sheet::MAIN, row).to_string();
    let mut object = json!({
        "move": tip.action.to_string(),
        "rows": tip.rows.iter().map(row_name).collect::<Value>(),
        "against": tip.against.iter().map(ToString::to_string).collect::<Value>(),
        "worth": entry.worth,
        "text": words::tip(Locale::ENGLISH, tip, tips),
        "player_ev_so_far": entry.return_so_far,
    });
    if tip.scope != Scope::ORDINARY {
        object["doubles"] = tip.scope.sheet.doubles.into();
        object["free"] = tip.scope.sheet.is_free.into();
        object["with"] = tip.scope.when.map(exception_name).into();
    }
    object
}
