//! Each test rewrites a part of our own chart for six decks, and looks at what is read.

use std::sync::LazyLock;

use itertools::Itertools;

use super::{OwnChart, Warnings, read_chart};
use crate::app::reports::chart_file::csv_lines;
use crate::language::{Explain, Language};
use crate::maths::strategy::Chart;
use crate::rule::Referee;
use crate::settings::HouseRule;

struct Table {
    rule: HouseRule,
    ours: Chart,
}

static DAS: LazyLock<Table> = LazyLock::new(|| Table::new("surrender = 'late'"));
static NO_DAS: LazyLock<Table> = LazyLock::new(|| Table::new("double_after_split = false"));

const BLOCKS: &str = include_str!("../../../../../tests/data/charts/three_blocks.csv");
const CARDS: &str = include_str!("../../../../../tests/data/charts/hands_as_cards.csv");
const YES_OR_NO: &str = include_str!("../../../../../tests/data/charts/yes_or_no.csv");

struct Reading {
    result: Result<OwnChart, String>,
    warnings: Vec<String>,
}

impl Table {
    fn new(setting: &str) -> Self {
        let rule = HouseRule::from_toml(&format!("decks = 6\n{setting}")).unwrap();
        let ours = Chart::new(&rule).unwrap();
        Self { rule, ours }
    }

    fn our_file(&self) -> String {
        csv_lines(&self.ours).join("\n") + "\n"
    }

    fn read(&self, text: &str) -> Reading {
        let referee = Referee::new(&self.rule as _).unwrap();
        let mut warnings = Warnings::default();
        let result = read_chart(text, &self.ours, &referee, &mut warnings);
        let english = |text: crate::language::Text| text.explain(Language::English);
        Reading {
            result: result.map_err(english),
            warnings: warnings.into_sentences().into_iter().map(english).collect(),
        }
    }

    /// The rows of the chart in `text` that aren't rows of ours, as we would write them.
    #[track_caller]
    fn changes(&self, text: &str) -> Vec<String> {
        let reading = self.read(text);
        assert_eq!(reading.warnings, [""; 0], "{text}");
        let theirs = reading.result.unwrap_or_else(|why| panic!("{why}\n{text}"));
        let our_rows = csv_lines(&self.ours);
        let their_rows = csv_lines(&theirs.chart).into_iter();
        their_rows.filter(|row| !our_rows.contains(row)).collect()
    }

    #[track_caller]
    fn assert_is_ours(&self, text: &str) {
        assert_eq!(self.changes(text), [""; 0], "{text}");
        let theirs = self.read(text).result.unwrap();
        assert_eq!(csv_lines(&theirs.chart), csv_lines(&self.ours), "{text}");
    }

    #[track_caller]
    fn assert_refused(&self, text: &str, cause: &str) {
        let why = self.read(text).result.err().expect(cause);
        assert!(why.contains(cause), "{why}");
    }
}

/// `text` with a change that must find its place.
#[track_caller]
fn with(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}

#[test]
fn a_hand_goes_by_any_of_its_names() {
    for (ours, names) in [
        (
            "16",
            "hard 16|Hard16|H16|16 hard|hard_16|하드 16|１６|**16**|16 (hard)",
        ),
        (
            "A7",
            "A,7|\"A,7\"|A-7|7A|a 7|A/7|A+7|Ace-Seven|soft18|S18|Soft A7|18 (soft)|A7 (18)|18 (A7)|soft 18 (A,7)",
        ),
        (
            "88",
            "8,8|8-8|8/8|8s|8's|Eights|pair 8|pair of 8s|P8|8 페어|페어8|Split 8,8|(8,8)|88 (16)|8&8",
        ),
        ("1010", "TT|10,10|T-T|10-10|KK|K,Q|Tens|10s"),
        ("AA", "A,A|A-A|Aces|11,11|split A"),
    ] {
        for name in names.split('|') {
            DAS.assert_is_ours(&with(CARDS, &format!("\n{ours},"), &format!("\n{name},")));
        }
    }
}

#[test]
fn a_range_covers_each_of_its_rows() {
    for (ours, names) in [
        ("4-8", "2-8|4 to 8|4–8|4~8|8 or less|8-|<=8|≤8|<9|8 이하"),
        ("17+", "17-21|21-17|17 and up|17 or more|>=17|>16|17 이상"),
        ("A,8+", "19+|19-21|A8-A10|A,8-A,9|A-8-A-9"),
    ] {
        for name in names.split('|') {
            let text = with(BLOCKS, &format!("\n{ours}\t"), &format!("\n{name}\t"));
            DAS.assert_is_ours(&text);
            let theirs = DAS.read(&text).result.unwrap();
            assert_eq!(theirs.rows_from_ours.len(), 1, "only soft 12: {name}");
        }
    }
    let pairs = with(BLOCKS, "3,3\tPh\tPh\tP\tP\tP\tP\tH\tH\tH\tH\r\n", "");
    for name in ["2-3", "22-33", "2,2-3,3"] {
        DAS.assert_is_ours(&with(&pairs, "\n2,2\t", &format!("\n{name}\t")));
    }
    DAS.assert_refused(&with(BLOCKS, "4-8", "8-4"), "line 2: \"8-4\" names no hand");
}

#[test]
fn a_section_is_named_in_a_corner_a_title_or_a_merged_cell() {
    let mut by_totals = BLOCKS.to_owned();
    for (card, total) in (2..=8).zip(13..) {
        by_totals = with(&by_totals, &format!("A,{card}"), &total.to_string());
    }
    by_totals = with(&by_totals, "8,8", "8");
    DAS.assert_is_ours(&by_totals);
    DAS.assert_is_ours(&with(
        &by_totals,
        "Soft\t",
        "Soft totals (with an ace):\n\t",
    ));
    DAS.assert_is_ours(&with(
        &by_totals,
        "Soft\t",
        "SOFT HANDS\n\tDealer shows\nYou\t",
    ));
    let one_heading = with(
        &by_totals,
        "Pairs\t2\t3\t4\t5\t6\t7\t8\t9\t10\tA",
        "Pair splitting",
    );
    DAS.assert_is_ours(&one_heading);

    let merged = DAS.our_file().replace("\nsoft,1", "\n,1");
    DAS.assert_is_ours(&with(&merged, "\n,12,", "\nSoft,12,"));
    DAS.assert_is_ours(&format!("Dealer stands on soft 17,late surrender\n{CARDS}"));
}

#[test]
fn rows_may_come_in_any_order_and_end_in_any_way() {
    let (heading, rows) = YES_OR_NO.split_once('\n').unwrap();
    for ending in ["\n", "\r\n", "\r", "\n\n"] {
        let rows = rows.lines().rev().join(ending);
        DAS.assert_is_ours(&format!("{heading}{ending}{rows}"));
    }
    DAS.assert_is_ours(&with(YES_OR_NO, "dealer,", ""));
    let markdown = YES_OR_NO.replace(',', " | ").replace('\n', " |\n| ");
    DAS.assert_is_ours(&with(&format!("| {markdown}"), "\n", "\n|:--|---|\n"));
}

#[test]
fn a_line_s_number_is_the_editor_s() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("\"A title\nof two lines\"\n\n{CARDS}");
        let text = with(&text, "\n6,H", "\n\n\n6,X").replace('\n', ending);
        DAS.assert_refused(&text, "line 8: \"X\" is no move for \"hard 6\" against 2");
    }
}

#[test]
fn columns_go_by_any_of_their_names_and_the_tens_must_agree() {
    for tens in ["T", "10/J/Q/K", "10-K", "Tens", "vs 10", "King"] {
        DAS.assert_is_ours(&with(YES_OR_NO, ",10,A\n", &format!(",{tens},1/11\n")));
    }
    let text = with(CARDS, "Sr,Sr,Sr,Sr,H", "Sr,Sr,H,Sr,H");
    DAS.assert_refused(&text, "line 12: \"hard 15\" has two moves against 10");
}

#[test]
fn a_split_that_needs_das_follows_the_table() {
    let by_yes_or_no = with(YES_OR_NO, "split 4,N,N,N,Y,Y", "split 4,N,N,N,Y/N,Y/N");
    DAS.assert_is_ours(&by_yes_or_no);
    let is_fours = |row: &String| row.starts_with("pairs,4");
    for text in [BLOCKS, &BLOCKS.replace("Ph", "H/P"), &by_yes_or_no] {
        assert!(!NO_DAS.changes(text).iter().any(is_fours));
    }
    assert!(NO_DAS.changes(YES_OR_NO).iter().any(is_fours));
}

#[test]
fn a_bare_double_or_surrender_falls_back_as_our_chart_would() {
    let text = with(CARDS, "\n13,S,S,S,S,S,H,H", "\n13,D,R,S,S,S,D,R");
    let row = "hard,13,double/stand,surrender/stand,stand,stand,stand,double/hit,surrender/hit";
    assert_eq!(DAS.changes(&text), [format!("{row},hit,hit,hit")]);
}

#[test]
fn a_pair_that_is_not_split_follows_the_file_s_own_total() {
    let text = with(
        YES_OR_NO,
        "split 8,Y,Y,Y,Y,Y,Y,Y,Y,Y,Y",
        "split 8,N,Y,Y,Y,Y,Y,Y,Y,N,Y",
    );
    let text = with(&text, "hard 16,S", "hard 16,H") + "surrender 88,,,,,,,,,,Y\n";
    let changes = DAS.changes(&text);
    assert!(changes[1].starts_with("pairs,8,hit,split"), "{changes:?}");
    assert!(changes[1].ends_with("split,surrender/hit,surrender/split"));
}

#[test]
fn a_table_for_surrender_may_leave_its_noes_blank() {
    let (rest, _) = YES_OR_NO.split_once("surrender 15").unwrap();
    let table =
        "Late surrender,2,3,4,5,6,7,8,9,10,A\n16,,,,,,,,SUR,SUR,SUR\n15,-,-,-,-,-,-,-,-,R,-";
    DAS.assert_is_ours(&format!("{rest}{table}"));
    let both = format!("{CARDS}surrender 16,,,,,,,,N\n");
    DAS.assert_refused(&both, "\"hard 16\" against 9 has another move on line 13");
}

#[test]
fn a_table_for_surrender_may_have_only_its_own_columns_and_come_first() {
    let (rest, _) = YES_OR_NO.split_once("surrender 15").unwrap();
    let table = "When to surrender,9,10,A\n15,N,Y,N\n16,Rh,Rh,Rh\n";
    DAS.assert_is_ours(&format!("{rest}{table}"));
    DAS.assert_is_ours(&format!("{table}Hard\n{rest}"));
    let standing = with(table, "16,Rh", "16,Rs");
    DAS.assert_refused(&format!("{rest}{standing}"), "has another move on line 13");
}

#[test]
fn titles_legends_and_empty_columns_change_nothing() {
    for title in [
        "Late surrender",
        "서렌더",
        "(6 decks)",
        "H = Hit\nR = Surrender",
    ] {
        DAS.assert_is_ours(&format!("{title}\n{CARDS}"));
    }
    DAS.assert_is_ours(&format!(
        "{CARDS}H,Hit\nDs: double or stand\nSr = Surrender"
    ));
    let spaced = CARDS
        .lines()
        .map(|row| row.replacen(',', ",,,", 1))
        .join("\n");
    DAS.assert_is_ours(&spaced);
}

#[test]
fn a_row_of_cells_is_never_taken_for_a_title_or_a_section() {
    let over_a_heading = with(BLOCKS, "Soft\t", "8\tH*\tH*\nSoft\t");
    DAS.assert_refused(&over_a_heading, "\"H*\" is no move for \"hard 8\"");
    for row in [
        "(88),stand",
        "(T-T),split,split",
        "17+,surrender",
        "Hard (5-8),S",
    ] {
        DAS.assert_refused(&format!("{CARDS}{row}"), "has another move");
    }
    DAS.assert_refused(&format!("{CARDS},H,H,H"), "has moves, but no hand");
}

#[test]
fn only_an_obvious_row_may_be_left_out() {
    let without = |names: &str| {
        let is_kept = |row: &&str| {
            !names
                .split(' ')
                .any(|name| row.split(',').next() == Some(name))
        };
        CARDS.lines().filter(is_kept).join("\n")
    };
    let text = without("5 6 7 8 18 19 20 A9");
    DAS.assert_is_ours(&text);
    assert_eq!(DAS.read(&text).result.unwrap().rows_from_ours.len(), 10);
    for (name, row) in [
        ("9", "hard 9"),
        ("17", "hard 17"),
        ("A8", "soft 19"),
        ("1010", "pair 10"),
    ] {
        DAS.assert_refused(&without(name), &format!("the row for {row} is missing"));
    }
    DAS.assert_refused(&without("55 1010"), "pair 5, pair 10 are missing");
    DAS.assert_refused(
        &with(CARDS, "\n5,H,H", "\n5,H,"),
        "line 2: the cell for hard 5 against 3 is missing",
    );
}

#[test]
fn a_row_for_21_is_skipped_and_soft_aces_are_soft_12() {
    let stands = ",S".repeat(13);
    DAS.assert_is_ours(&format!("{CARDS}21{stands}\nAT{stands}\nBlackjack{stands}"));
    let text = with(BLOCKS, "A,2\t", &format!("A,A{}\nA,2\t", "\tS".repeat(10)));
    assert_eq!(
        DAS.changes(&text),
        [format!("soft,12{}", ",stand".repeat(10))]
    );
}

#[test]
fn two_cards_make_the_same_exception_however_they_are_written() {
    for name in [
        "hard with 2&10,12",
        "hard with 10&2,12",
        "hard with 2&K,12",
        "hard,\"10,2\"",
        "hard,T2",
        "Q,2",
        "hard,(T2)",
    ] {
        let text = format!("{}{name},,,hit", DAS.our_file());
        assert_eq!(DAS.changes(&text), ["hard with 2&10,12,,,hit,,,,,,,"]);
    }
}

#[test]
fn whatever_is_left_out_gets_a_warning_with_its_line() {
    let ours = DAS.our_file();
    let next_line = format!("line {}", ours.lines().count() + 1);
    let hits = ",hit".repeat(10);
    for (row, words) in [
        (format!("hard,5{hits},stand"), "\"stand\" is under none"),
        (format!("hard,99{hits}"), "\"hard 99\" never comes"),
        (format!("hard,21{hits}"), "\"hard 21\" never comes"),
        (format!("doubled hard,12{hits}"), "never comes"),
        (format!("hard with 5&6,12{hits}"), "never comes"),
        (format!("hard with 13+ cards,12{hits}"), "never comes"),
        (format!("hard with 3+ cards,5{hits}"), "never comes"),
        (format!("soft with 4+ cards,13{hits}"), "never comes"),
        (format!("pairs with 3+ cards,8{hits}"), "never comes"),
        ("Never take insurance".to_owned(), "no row of the chart"),
        (",S,Split".to_owned(), "no row of the chart"),
        (",Insurance,N,N".to_owned(), "no row of the chart"),
    ] {
        let reading = DAS.read(&format!("{ours}{row}"));
        let [warning] = &reading.warnings[..] else {
            panic!("{row}: {:?}", reading.warnings);
        };
        assert!(
            warning.starts_with(&next_line) && warning.contains(words),
            "{warning}"
        );
        assert_eq!(
            csv_lines(&reading.result.unwrap().chart),
            csv_lines(&DAS.ours)
        );
    }
    let above = DAS.read(&format!("hard,5{hits}\n{ours}")).warnings;
    assert!(above[0].starts_with("line 1 has moves"));
    let many = DAS.read(&(ours + &"a remark\n".repeat(25))).warnings;
    assert_eq!(many[20..], ["something is left out of 5 more lines"]);
}

#[test]
fn what_is_unclear_is_refused_with_its_place() {
    for (old, new, cause) in [
        (
            "\n12,H",
            "\n12,B",
            "\"B\" is no move for \"hard 12\" against 2. The codes",
        ),
        ("\n12,", "\n,", "line 9 has moves, but no hand"),
        ("\n12,", "\n12 (10-2),", "\"12 (10-2)\" names no hand"),
        ("\n44,", "\n44 (no DAS),", "\"44 (no DAS)\" names no hand"),
        ("\nA7,", "\nA7 (19),", "\"A7 (19)\" names no hand"),
        ("\n88,", "\nPairs\n16,", "\"16\" stands among the pairs"),
        ("\n12,H", "\n12,Hs", "\"Hs\" is no move"),
        ("\n12,H", "\n12,P", "which isn't a pair"),
        ("\n12,H", "\n12,Y", "which isn't a pair"),
        ("\n12,", "\n12-Aug,", "line 9: \"12-Aug\" names no hand"),
        (
            "\n12,",
            "\n13,",
            "line 10: \"hard 13\" against 2 has another move on line 9",
        ),
        ("K,A\n", "K,A,,Soft,2,3,4\n", "one table below the other"),
        ("You,2,3,4,5,6,7", "You", "no row has this game's headings"),
    ] {
        DAS.assert_refused(&with(CARDS, old, new), cause);
    }
}

#[test]
fn a_fault_in_a_row_of_exceptions_is_named_as_one() {
    for (rows, cause) in [
        ("hard with 6&8 suted,14,,,,,hit,,,,,", "names no exception"),
        (
            "hard with K&6,16,,,,,hit,,,,,\nhard with Q&6,16,,,,,stand,,,,,",
            "the rows for cards of the same worth must agree",
        ),
    ] {
        DAS.assert_refused(&(DAS.our_file() + rows), cause);
    }
}
