//! What is said about a chart file that is wrong, or that has more in it than a chart.

use itertools::Itertools;

use super::plays::{Address, Written};
use crate::language::{Text, text};
use crate::maths::strategy::Column;
use crate::settings::typed::quoted;

pub(super) fn no_heading(columns: &[Column]) -> Text {
    let columns = columns.iter().join(",");
    text!(
        "no row has this game's headings, as in hand,{columns}",
        "hand,{columns} 같은 이 게임의 제목 행이 없습니다"
    )
}

pub(super) fn tables_side_by_side(line: usize) -> Text {
    text!(
        "line {line}: the headings come twice; put one table below the other",
        "{line}번째 줄: 제목이 두 번 나옵니다. 표를 위아래로 놓으세요"
    )
}

pub(super) fn unknown_name(line: usize, name: &str) -> Text {
    let name = quoted(name);
    text!(
        "line {line}: {name} names no hand; write one as 16, soft 18, A7, 88 or \"10,6\", and a range upwards, as 5-8 or 17+",
        "{line}번째 줄: {name} 부분을 핸드로 읽을 수 없습니다. 핸드는 16, 소프트 18, A7, 88, \"10,6\"처럼 쓰고, 범위는 5-8, 17+처럼 작은 수부터 쓰세요"
    )
}

pub(super) fn unknown_mark(cell: &Written<'_>, Address { label, column }: Address) -> Text {
    let line = cell.line;
    let mark = quoted(cell.text);
    text!(
        "line {line}: {mark} is no move for \"{label}\" against {column}. The codes are H (hit), S (stand), D, Dh, Ds (double, else hit or stand), P (split), Ph, H/P, Ps, Pd (split only with DAS), R, Sr, Sur, Rh, H/R, Rs, Rp (surrender), and Y, N, Y/N in rows for splitting or surrender",
        "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸에 {mark} 선택은 쓸 수 없습니다. 쓸 수 있는 기호: H(히트), S(스탠드), D, Dh, Ds(더블, 안 되면 히트나 스탠드), P(스플릿), Ph, H/P, Ps, Pd(DAS일 때만 스플릿), R, Sr, Sur, Rh, H/R, Rs, Rp(서렌더), 스플릿과 서렌더 행의 Y, N, Y/N"
    )
}

pub(super) fn only_for_pairs(cell: &Written<'_>, Address { label, column }: Address) -> Text {
    let line = cell.line;
    let mark = quoted(cell.text);
    text!(
        "line {line}: {mark} is no move for \"{label}\" against {column}, which isn't a pair. Name a pair as 8,8 or split 8, and a row for surrender as surrender 16",
        "{line}번째 줄: \"{label}\" 행은 페어가 아니어서 딜러 {column} 칸에 {mark} 선택을 쓸 수 없습니다. 페어 행은 8,8이나 스플릿 8, 서렌더 행은 서렌더 16처럼 쓰세요"
    )
}

pub(super) fn contradiction(address: Address, line: usize, other_line: usize) -> Text {
    let Address { label, column } = address;
    if line == other_line {
        text!(
            "line {line}: \"{label}\" has two moves against {column}; the columns for cards of the same worth must agree",
            "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸에 선택이 둘입니다. 점수가 같은 카드의 열은 서로 같아야 합니다"
        )
    } else {
        text!(
            "line {line}: \"{label}\" against {column} has another move on line {other_line}",
            "{line}번째 줄: \"{label}\" 대 딜러 {column} 칸이 {other_line}번째 줄의 선택과 다릅니다"
        )
    }
}

pub(super) fn missing(Address { label, column }: Address) -> Text {
    text!(
        "the cell for {label} against {column} is missing",
        "{label} 대 딜러 {column} 칸이 비어 있습니다"
    )
}

pub(super) fn above_the_heading(line: usize) -> Text {
    text!(
        "line {line} has moves but stands above the headings, so it is left out",
        "{line}번째 줄은 제목 행보다 위에 있어서 뺐습니다"
    )
}

pub(super) fn remark(line: usize, words: &str) -> Text {
    let words = quoted(words);
    text!(
        "line {line}: {words} is no row of the chart, so it is left out",
        "{line}번째 줄: {words} 부분은 전략표의 행이 아니어서 뺐습니다"
    )
}

pub(super) fn stray(line: usize, field: &str) -> Text {
    let field = quoted(field);
    text!(
        "line {line}: {field} is under none of this game's headings, so it is left out",
        "{line}번째 줄: {field} 칸은 이 게임의 어느 열에도 속하지 않아 뺐습니다"
    )
}

pub(super) fn no_such_hand(line: usize, name: &str) -> Text {
    let name = quoted(name);
    text!(
        "line {line}: {name} never comes to a choice in this game, so it is left out",
        "{line}번째 줄: 이 게임에서는 {name} 핸드로 선택할 일이 없어서 뺐습니다"
    )
}

pub(super) fn more_warnings(count: usize) -> Text {
    text!(
        "something is left out of {count} more lines",
        "이 밖에 {count}개 줄에서도 뺀 부분이 있습니다"
    )
}
