//! A chart for programs. The main sheet is at the top of the object, and any others are in a list.

use serde_json::{Value, json};

use crate::app::reports::chart_file::exception_name;
use crate::maths::strategy::{Cell, Chart, Exception, Sheet};
use crate::rule::{Action, Rule};

pub(super) fn chart_json(rule: &dyn Rule, chart: &Chart) -> Value {
    let mut object = sheet_json(chart, Sheet::MAIN);
    object["rule"] = rule.name().into();
    match chart.caveat() {
        None => object["method"] = "exact".into(),
        Some(caveat) => {
            object["method"] = "estimated".into();
            object["reason"] = caveat.to_string().into();
        }
    }
    let others = other_sheets(chart);
    if !others.is_empty() {
        object["sheets"] = others.into();
    }
    object
}

fn other_sheets(chart: &Chart) -> Vec<Value> {
    let mut others = Vec::new();
    for sheet in chart.sheets() {
        if sheet != Sheet::MAIN {
            let mut object = sheet_json(chart, sheet);
            object["doubles"] = sheet.doubles.into();
            object["free"] = sheet.is_free.into();
            others.push(object);
        }
    }
    others
}

fn sheet_json(chart: &Chart, sheet: Sheet) -> Value {
    let mut object = empty_sections();
    let mut second_choices = empty_sections();
    let mut exceptions = Vec::new();
    for cell in chart.cells_on(sheet) {
        put(&mut object, cell, cell.best());
        if let Some(action) = cell.otherwise() {
            put(&mut second_choices, cell, action);
        }
        for exception in &cell.exceptions {
            exceptions.push(exception_json(cell, exception));
        }
    }
    object["otherwise"] = second_choices;
    if !exceptions.is_empty() {
        object["exceptions"] = exceptions.into();
    }
    object
}

fn empty_sections() -> Value {
    json!({ "hard": {}, "soft": {}, "pairs": {} })
}

fn put(sections: &mut Value, cell: &Cell, action: Action) {
    let section = cell.row().section();
    let hand = cell.row().to_string();
    let dealer = cell.column().to_string();
    sections[section][hand][dealer] = action.to_string().into();
}

fn exception_json(cell: &Cell, exception: &Exception) -> Value {
    json!({
        "section": cell.row().section(),
        "hand": cell.row().to_string(),
        "dealer": cell.column().to_string(),
        "with": exception_name(exception.when),
        "best": exception.ranking[0].to_string(),
        "otherwise": exception.otherwise().map(|action| action.to_string()),
    })
}
