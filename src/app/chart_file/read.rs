//! Reading a chart of the user's own, as a spreadsheet saves it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Label;
use super::label::read_rank;
use crate::language::{Text, text};
use crate::maths::strategy::{Cell, Chart, Column, Exception, Row};
use crate::rule::Action;
use crate::settings::typed::answer::Answer;
use crate::settings::typed::{fold, quoted};

/// A move, and any to make where it isn't allowed.
type Play = Vec<Action>;
/// A row's number in the file, and its fields.
type Fields = (u64, Vec<String>);

/// `ours` with the plays of the file in every cell.
pub(crate) fn read_chart(text: &str, ours: &Chart) -> Result<Chart, Text> {
    let tables = [b',', b';', b'\t', b'|']
        .into_iter()
        .map(|separator| rows(text, separator));
    let headed = |rows: Vec<Fields>| {
        Some((
            rows.iter()
                .position(|(_, fields)| is_heading(fields, ours))?,
            rows,
        ))
    };
    let Some((top, rows)) = tables.filter_map(headed).next() else {
        let columns = ours.columns().iter().join(",");
        return Err(text!(
            "no row has the headings section,hand,{columns}",
            "section,hand,{columns} 제목 행이 없습니다"
        ));
    };
    let plays = plays(&rows[top..], ours)?;
    let mut theirs = ours.clone();
    for sheet in ours.sheets() {
        for cell in ours.cells_on(sheet) {
            theirs.replace(
                sheet,
                their_cell(
                    cell,
                    Label {
                        sheet,
                        row: cell.row(),
                        when: None,
                    },
                    &plays,
                )?,
            );
        }
    }
    Ok(theirs)
}

fn rows(text: &str, separator: u8) -> Vec<Fields> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let fields = |record: csv::StringRecord| {
        (
            record.position().map_or(0, csv::Position::line),
            record.iter().map(fold).collect_vec(),
        )
    };
    reader
        .records()
        .flatten()
        .map(fields)
        .filter(|(_, fields)| fields.iter().any(|field| !field.is_empty()))
        .collect()
}

fn is_heading(fields: &[String], ours: &Chart) -> bool {
    let headings = fields
        .iter()
        .filter_map(|field| column(field, ours))
        .unique()
        .count();
    2 * headings > ours.columns().len() && !fields.iter().any(|field| read_play(field).is_some())
}

fn column(heading: &str, ours: &Chart) -> Option<Column> {
    let by_rank = read_rank(heading).map(|rank| Column::Up(ours.layout.head(rank)));
    ours.columns()
        .into_iter()
        .find(|column| column.to_string().eq_ignore_ascii_case(heading) || Some(*column) == by_rank)
}

/// Every play of `rows`, the first of which is the headings. They may come again further down.
fn plays(rows: &[Fields], ours: &Chart) -> Result<FxHashMap<(Label, Column), Play>, Text> {
    let (mut plays, mut columns, mut section) = (FxHashMap::default(), Vec::new(), String::new());
    for (number, fields) in rows {
        if is_heading(fields, ours) {
            columns = fields
                .iter()
                .enumerate()
                .filter_map(|(place, field)| Some((place, column(field, ours)?)))
                .collect();
            continue;
        }
        let field = |place: usize| fields.get(place).map_or("", String::as_str);
        let (first, cells) = (
            columns[0].0,
            columns
                .iter()
                .map(|&(place, column)| (field(place), column))
                .filter(|(text, _)| !text.is_empty()),
        );
        let [named, hand] = [2, 1].map(|back| first.checked_sub(back).map_or("", field));
        // A merged cell names its section only once.
        section = if named.is_empty() {
            section
        } else {
            named.to_owned()
        };
        for (text, column) in cells {
            let (shown, typed) = (quoted(format!("{section} {hand}").trim()), quoted(text));
            let label = Label::read(&section, hand).map(|label| Label {
                row: ours.layout.headed(label.row, column).0,
                ..label
            });
            let label = label.ok_or_else(|| {
                text!(
                    "line {number}: {shown} isn't a section and a hand, such as hard,16",
                    "{number}번째 줄: {shown} 부분은 hard,16처럼 구분과 핸드여야 합니다"
                )
            })?;
            let play = read_play(text)
                .filter(|play| matches!(label.row, Row::Pair(_)) || !play.contains(&Action::Split))
                .ok_or_else(|| {
                    text!(
                        "line {number}: {typed} is no move for {shown} against {column}",
                        "{number}번째 줄: {shown} 대 딜러 {column} 칸에 {typed} 선택은 쓸 수 없습니다"
                    )
                })?;
            if plays
                .insert((label, column), play.clone())
                .is_some_and(|earlier| earlier != play)
            {
                return Err(text!(
                    "line {number}: {shown} against {column} has another move already",
                    "{number}번째 줄: {shown} 대 딜러 {column} 칸에 이미 다른 선택이 있습니다"
                ));
            }
        }
    }
    Ok(plays)
}

/// `double/hit`, `Dh`, `H` or `split`. A double or a surrender alone hits where it isn't allowed.
fn read_play(text: &str) -> Option<Play> {
    let action = |word: &str| match (word.trim(), Answer::read(word)) {
        ("sp", _) => Some(Action::Split),
        ("su" | "sur", _) => Some(Action::Surrender),
        (_, Answer::Action(action)) if !matches!(action, Action::Insure | Action::Decline) => {
            Some(action)
        }
        _ => None,
    };
    let as_code = || {
        text.split_at_checked(1)
            .filter(|_| text.len() == 2)
            .and_then(|(best, second)| Some(vec![action(best)?, action(second)?]))
    };
    let play: Play = text
        .split('/')
        .map(action)
        .collect::<Option<_>>()
        .or_else(as_code)?;
    let may_be_barred = play
        .last()
        .is_some_and(|last| matches!(last, Action::Double | Action::Surrender));
    Some(
        play.into_iter()
            .chain(may_be_barred.then_some(Action::Hit))
            .unique()
            .collect(),
    )
}

fn their_cell(
    ours: &Cell,
    label: Label,
    plays: &FxHashMap<(Label, Column), Play>,
) -> Result<Cell, Text> {
    let (section, row, column) = (label.section(), ours.row(), ours.column());
    let play = plays.get(&(label, column));
    let play = play.ok_or_else(|| {
        text!(
            "the cell for {section} {row} against {column} is missing",
            "{section} {row} 대 딜러 {column} 칸이 비어 있습니다"
        )
    })?;
    // A play that is ours keeps our further choices, which the file has no room for.
    let is_ours = |play: &Play, best, otherwise: Option<Action>| {
        play.iter().copied().eq([best].into_iter().chain(otherwise))
    };
    let exception = |(&(other, at), play): (&(Label, Column), &Play)| {
        let when = other
            .when
            .filter(|_| (other.sheet, other.row, at) == (label.sheet, row, column))?;
        let own = ours
            .exceptions
            .iter()
            .find(|own| own.when == when && is_ours(play, own.ranking[0], own.otherwise()));
        Some(own.cloned().unwrap_or(Exception {
            when,
            ranking: play.iter().copied().collect(),
        }))
    };
    let ranking = if is_ours(play, ours.best(), ours.otherwise()) {
        ours.ranking.clone()
    } else {
        play.iter().copied().collect()
    };
    Ok(Cell {
        row,
        column,
        ranking,
        exceptions: plays
            .iter()
            .filter_map(exception)
            .sorted_by_key(|exception| exception.when)
            .collect(),
    })
}
