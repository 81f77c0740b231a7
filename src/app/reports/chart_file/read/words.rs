//! What is said about a chart file that is wrong, or that has more in it than a chart.

use itertools::Itertools;

use super::index_mark::FURTHEST_INDEX;
use super::plays::Address;
use super::table_row::FileCell;
use crate::app::reports::chart_file::Label;
use crate::language::{Text, text};
use crate::maths::strategy::{Column, When};
use crate::settings::typed::quoted;

pub(super) fn no_heading(columns: &[Column]) -> Text {
    let columns = columns.iter().join(",");
    text!(
        "no row has this game's headings, as in hand,{columns}, with commas, semicolons, tabs or | between them; `chart --format csv` writes such a file",
        "이 게임에 맞는 제목 행(예: hand,{columns})이 없습니다. 칸은 쉼표, 세미콜론, 탭, |로 나누세요. `chart --format csv`로 이런 파일을 만들 수 있습니다"
    )
}

pub(super) fn no_choices() -> Text {
    text!(
        "the player never has a choice in this game, so its chart is just the line section,hand",
        "이 게임은 플레이어가 선택할 것이 없어 전략표는 section,hand 한 줄뿐입니다"
    )
}

pub(super) fn headings_twice(line: usize) -> Text {
    text!(
        "line {line}: the headings come twice; put the dealer's cards across the top, and one table below the other",
        "{line}번째 줄: 제목이 두 번 나옵니다. 딜러의 카드를 맨 윗줄에 쓰고, 표는 위아래로 놓으세요"
    )
}

pub(super) fn unknown_name(line: usize, name: &str) -> Text {
    let name = quoted(name);
    text!(
        "line {line}: {name} names no hand; write one as 16, soft 18, A7, 88 or \"10,6\", and a range upwards, as 17+ or 5 to 8 (a spreadsheet makes a date of 5-8)",
        "{line}번째 줄: 알 수 없는 핸드입니다({name}). 핸드는 16, 소프트 18, A7, 88, \"10,6\"처럼 쓰고, 범위는 17+, 5~8처럼 작은 수부터 쓰세요(엑셀은 5-8을 날짜로 바꿉니다)"
    )
}

pub(super) fn unknown_exception(line: usize, name: &str) -> Text {
    let name = quoted(name);
    text!(
        "line {line}: {name} names no exception; write one as \"hard with 4+ cards\", \"hard with 10&2\", \"hard with 6&8 suited\" or \"hard with 6&8 spades\", with its total in the next field",
        "{line}번째 줄: 알 수 없는 예외입니다({name}). \"hard with 4+ cards\", \"hard with 10&2\", \"hard with 6&8 suited\", \"hard with 6&8 spades\"처럼 쓰고, 점수는 다음 칸에 쓰세요"
    )
}

pub(super) fn unknown_pair(line: usize, name: &str) -> Text {
    let name = quoted(name);
    text!(
        "line {line}: {name} stands among the pairs, and names none. Name a pair by its cards, as 8,8 or 88, or start another section with a row such as Hard or Surrender",
        "{line}번째 줄: 페어 구역에 페어가 아닌 행({name})이 있습니다. 페어는 8,8이나 88처럼 카드로 쓰고, 다른 구역이라면 그 위에 하드, 서렌더 같은 행을 넣으세요"
    )
}

pub(super) fn no_name(line: usize) -> Text {
    text!(
        "line {line} has moves, but no hand to the left of them",
        "{line}번째 줄에는 선택만 있고 그 왼쪽에 핸드가 없습니다"
    )
}

pub(super) fn unknown_mark(label: Label, cell: &FileCell<'_>) -> Text {
    let FileCell { line, column, .. } = cell;
    let mark = quoted(cell.text);
    if cell.text.contains(|letter: char| letter.is_ascii_digit()) {
        return text!(
            "line {line}: {mark} is no move for \"{label}\" against {column}. An index has a move on each side, as in \"hit +4 double/hit\" or H+4D, and its counts rise, as whole numbers within {FURTHEST_INDEX} of 0",
            "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸의 내용({mark})을 읽을 수 없습니다. 인덱스는 \"hit +4 double/hit\", H+4D처럼 양쪽에 선택을 쓰고, 카운트는 -{FURTHEST_INDEX}~{FURTHEST_INDEX}의 정수를 작은 것부터 쓰세요"
        );
    }
    text!(
        "line {line}: {mark} is no move for \"{label}\" against {column}. The codes are H (hit), S (stand), D, Dh, Ds (double, else hit or stand), P (split), Ph, H/P, Ps, Pd (split only with DAS), R, Sr, Sur, Rh, H/R, Rs, Rp (surrender), and Y, N, Y/N in rows for splitting or surrender",
        "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸의 내용({mark})을 읽을 수 없습니다. 쓸 수 있는 기호: H(히트), S(스탠드), D, Dh, Ds(더블, 안 되면 히트나 스탠드), P(스플릿), Ph, H/P, Ps, Pd(DAS일 때만 스플릿), R, Sr, Sur, Rh, H/R, Rs, Rp(서렌더), 스플릿과 서렌더 행의 Y, N, Y/N"
    )
}

pub(super) fn only_for_pairs(label: Label, cell: &FileCell<'_>) -> Text {
    let FileCell { line, column, .. } = cell;
    let mark = quoted(cell.text);
    text!(
        "line {line}: {mark} is no move for \"{label}\" against {column}, which isn't a pair. Name a pair as 8,8 or split 8, and a row for surrender as surrender 16",
        "{line}번째 줄: \"{label}\" 행은 페어가 아니어서 딜러 {column} 칸의 선택({mark})을 쓸 수 없습니다. 페어 행은 8,8이나 스플릿 8, 서렌더 행은 서렌더 16처럼 쓰세요"
    )
}

pub(super) fn index_without_move(label: Label, cell: &FileCell<'_>) -> Text {
    let FileCell { line, column, .. } = cell;
    let mark = quoted(cell.text);
    text!(
        "line {line}: {mark} for \"{label}\" against {column} doesn't say what to do in place of splitting; write it as in \"stand +5 split\"",
        "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸({mark})에 스플릿하지 않을 때의 선택이 없습니다. \"stand +5 split\"처럼 쓰세요"
    )
}

pub(super) fn no_index_here(Address { label, column }: Address) -> Text {
    text!(
        "\"{label}\" against {column} can't go by an index; only the plain hard, soft and pair rows can, so give it a move of its own",
        "\"{label}\" 대 딜러 {column} 칸에는 인덱스를 쓸 수 없습니다. 인덱스는 일반 하드, 소프트, 페어 행에만 쓸 수 있으니 이 칸에는 선택을 따로 적으세요"
    )
}

pub(super) fn index_among_surrenders(cell: &FileCell<'_>) -> Text {
    let line = cell.line;
    text!(
        "line {line}: a row for surrender can't have an index; write it in the hand's own row, as in \"hit 0 surrender/hit\"",
        "{line}번째 줄: 서렌더 행에는 인덱스를 쓸 수 없습니다. \"hit 0 surrender/hit\"처럼 그 핸드의 행에 쓰세요"
    )
}

pub(super) fn bad_insurance(line: usize, index: &str) -> Text {
    let index = quoted(index);
    text!(
        "line {line}: {index} is no index for insurance; it takes a whole number within {FURTHEST_INDEX} of 0, as in insurance,+3",
        "{line}번째 줄: 인슈어런스 인덱스({index})가 잘못되었습니다. insurance,+3처럼 -{FURTHEST_INDEX}~{FURTHEST_INDEX}의 정수를 쓰세요"
    )
}

pub(super) fn unknown_system(line: usize, system: &str) -> Text {
    let system = quoted(system);
    text!(
        "line {line}: {system} names no system, so the row is left out; write one as in system,hi-lo or system,ko running",
        "{line}번째 줄: 알 수 없는 시스템({system})이라 이 줄은 건너뜁니다. system,hi-lo 또는 system,ko running처럼 쓰세요"
    )
}

pub(super) fn said_twice(line: usize, other_line: usize) -> Text {
    text!(
        "line {line}: line {other_line} is the same row, and says otherwise; keep one of them",
        "{line}번째 줄: {other_line}번째 줄과 같은 행인데 내용이 다릅니다. 하나만 남기세요"
    )
}

pub(super) fn no_insurance(line: usize) -> Text {
    text!(
        "line {line}: this game offers no insurance, so its index is left out",
        "{line}번째 줄: 이 게임에는 인슈어런스가 없어서 그 인덱스는 건너뜁니다"
    )
}

pub(super) fn contradiction(address: Address, line: usize, other_line: usize) -> Text {
    let Address { label, column } = address;
    if line == other_line {
        text!(
            "line {line}: \"{label}\" has two moves against {column}; the columns for cards of the same worth must agree",
            "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸에 선택이 둘입니다. 점수가 같은 카드의 열은 서로 같아야 합니다"
        )
    } else if matches!(label.when, Some(When::Holding(..))) {
        text!(
            "line {line}: \"{label}\" against {column} has another move on line {other_line}; the rows for cards of the same worth must agree",
            "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸이 {other_line}번째 줄의 선택과 다릅니다. 점수가 같은 카드의 행은 서로 같아야 합니다"
        )
    } else {
        text!(
            "line {line}: \"{label}\" against {column} has another move on line {other_line}. If they are in different tables, put a row such as Soft, Pairs or Surrender above each",
            "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸이 {other_line}번째 줄의 선택과 다릅니다. 서로 다른 표라면 각 표 위에 소프트, 페어, 서렌더 같은 행을 넣으세요"
        )
    }
}

pub(super) fn missing_cell(Address { label, column }: Address, line: usize) -> Text {
    text!(
        "line {line}: the cell for {label} against {column} is missing; if cells are merged, fill in each one",
        "{line}번째 줄: {label} 대 딜러 {column} 칸이 비어 있습니다. 병합한 칸이라면 풀어서 하나씩 채우세요"
    )
}

pub(super) fn missing_rows(labels: &[Label]) -> Text {
    const MOST_NAMED: usize = 12;
    let count = labels.len();
    let names = labels.iter().take(MOST_NAMED).join(", ");
    match count {
        1 => text!("the row for {names} is missing", "{names} 행이 없습니다"),
        ..=MOST_NAMED => text!("the rows for {names} are missing", "{names} 행이 없습니다"),
        _ => text!(
            "{count} rows are missing, among them {names}",
            "{names} 등 {count}개 행이 없습니다"
        ),
    }
}

pub(super) fn above_the_heading(line: usize) -> Text {
    text!(
        "line {line} has moves but stands above the headings, so it is left out",
        "{line}번째 줄은 제목 행보다 위에 있어서 건너뜁니다"
    )
}

pub(super) fn remark(line: usize, words: &str) -> Text {
    let words = quoted(words);
    text!(
        "line {line}: {words} is no row of the chart, so it is left out",
        "{line}번째 줄: 전략표의 행이 아니어서 건너뜁니다({words})"
    )
}

pub(super) fn stray(line: usize, field: &str) -> Text {
    let field = quoted(field);
    text!(
        "line {line}: {field} is under none of this game's headings, so it is left out",
        "{line}번째 줄: {field} 칸은 이 게임의 어느 열에도 속하지 않아 건너뜁니다"
    )
}

pub(super) fn no_such_hand(line: usize, name: &str) -> Text {
    let name = quoted(name);
    text!(
        "line {line}: {name} never comes to a choice in this game, so it is left out",
        "{line}번째 줄: 이 게임에서는 {name} 핸드로 선택할 일이 없어서 건너뜁니다"
    )
}

pub(super) fn more_warnings(count: usize) -> Text {
    text!(
        "something is left out of {count} more lines",
        "이 밖에 {count}개 줄에도 건너뛴 부분이 있습니다"
    )
}
