//! The words for a counter's count, bets and place at the table.

use itertools::Itertools;

use crate::app::reports::chart_words;
use crate::app::text::{Locale, capitalised, plural, rounded, signed_count};
use crate::language::{Text, say, text};
use crate::maths::counting::{CountKind, CountMethod, Effects, IndexedCell, System};
use crate::maths::simulation::{BackCounting, Ramp, Seating};
use crate::model::{DeckPlan, Rank};

/// A lower betting correlation than this is warned of. In the usual games, no published system has one.
const POOR_FIT: f64 = 0.8;

/// A warning, if the tags of `system` hardly follow the game's `effects`.
pub(crate) fn poor_fit(system: &System, effects: &Effects) -> Option<Text> {
    let fit = effects.betting_correlation(system);
    let best_fit = effects.betting_correlation(&effects.best_system());
    if fit >= POOR_FIT || fit >= best_fit {
        return None;
    }
    let name = system_name(system);
    let fit = rounded(fit, 2);
    Some(text!(
        "{name} doesn't fit this game, so its count is a poor guide to the edge. Its betting correlation is about {fit:.2}, and that of --system best is about {best_fit:.2}.",
        "{name} 시스템은 이 게임에 맞지 않아 카운트로 유불리를 알기 어렵습니다. 베팅 상관계수가 약 {fit:.2}이고, --system best는 약 {best_fit:.2}입니다."
    ))
}

/// A warning, if `method` doesn't divide a balanced count. That works, but nobody would choose it.
pub(crate) fn needlessly_undivided(method: CountMethod, deck: DeckPlan) -> Option<Text> {
    if method.kind == CountKind::True || !method.system.is_balanced(deck) {
        return None;
    }
    let name = system_name(&method.system);
    Some(text!(
        "{name} is balanced, so it does better with a true count. --running is meant for a system such as ko.",
        "{name} 시스템은 태그의 합이 0이어서 트루 카운트로 쓰는 편이 낫습니다. --running은 ko 같은 시스템을 위한 것입니다."
    ))
}

/// The ranks that have one tag.
pub(crate) struct TagGroup {
    /// As it is written, such as `+1`.
    pub tag: String,
    pub ranks: Vec<Rank>,
}

/// A system's name as books write it, or its tags.
pub(crate) fn system_name(system: &System) -> String {
    match system.name() {
        Some("ko") => "KO".to_owned(),
        Some(name) => name.split('-').map(capitalised).join("-"),
        None => system.to_string(),
    }
}

/// The ranks of each tag, as in "+1 for 2 3 4 5 6, -1 for 10 J Q K A".
pub(crate) fn tags(locale: Locale, system: &System, deck: DeckPlan) -> String {
    let worded = |TagGroup { tag, ranks }| {
        let ranks = ranks.iter().join(" ");
        say!(locale, "{tag} for {ranks}", "{ranks} = {tag}")
    };
    tag_groups(system, deck).into_iter().map(worded).join(", ")
}

/// The ranks of `deck` with the ace last, grouped from the highest tag down.
pub(crate) fn tag_groups(system: &System, deck: DeckPlan) -> Vec<TagGroup> {
    let mut ranks = deck.ranks().collect_vec();
    ranks.sort_by_key(|&rank| rank == Rank::Ace);
    ranks.sort_by(|&one, &other| system.tag(other).total_cmp(&system.tag(one)));
    let group = |ranks: &[Rank]| TagGroup {
        tag: signed_count(system.tag(ranks[0])),
        ranks: ranks.to_vec(),
    };
    let groups = ranks.chunk_by(|&one, &other| system.tag(one) == system.tag(other));
    groups.map(group).collect()
}

/// "True count" or "Running count", to head a column.
pub(crate) fn count_heading(locale: Locale, kind: CountKind) -> String {
    match kind {
        CountKind::True => say!(locale, "True count", "트루 카운트"),
        CountKind::Running => say!(locale, "Running count", "러닝 카운트"),
    }
}

/// As in "the KO running count".
pub(crate) fn count_name(locale: Locale, method: CountMethod) -> String {
    let system = system_name(&method.system);
    match method.kind {
        CountKind::True => say!(locale, "the {system} true count", "{system} 트루 카운트"),
        CountKind::Running => say!(locale, "the {system} running count", "{system} 러닝 카운트"),
    }
}

/// How to come by the count that bets and indices go by.
pub(crate) fn how_to_count(locale: Locale, method: CountMethod, deck: DeckPlan) -> String {
    let start = signed_count(method.start(deck));
    let pivot = signed_count(method.system.pivot(deck));
    match method.kind {
        CountKind::Running => say!(
            locale,
            "Start the count at {start} after each shuffle, and never divide it. Its pivot is {pivot}.",
            "셔플할 때마다 카운트를 {start}에서 시작하고, 나누지 않습니다. 피벗은 {pivot}입니다."
        ),
        CountKind::True if method.system.is_balanced(deck) => say!(
            locale,
            "Start the count at 0 after each shuffle. Divide it by the decks left, and round down, for the true count.",
            "셔플할 때마다 카운트를 0에서 시작합니다. 남은 덱 수로 나누어 내림한 값이 트루 카운트입니다."
        ),
        CountKind::True => say!(
            locale,
            "Start the count at 0 after each shuffle. These tags aren't balanced: each deck adds {pivot}. For the true count, take that off the running count for each deck seen, divide by the decks left, and round down.",
            "셔플할 때마다 카운트를 0에서 시작합니다. 이 태그는 한 덱의 합이 0이 아니라 {pivot}입니다. 트루 카운트는 러닝 카운트에서 나온 덱마다 그만큼을 빼고, 남은 덱 수로 나누어 내림한 값입니다."
        ),
    }
}

/// As in "hit; from +2, stand".
pub(crate) fn indexed_cell(locale: Locale, cell: &IndexedCell) -> String {
    let mut parts = vec![chart_words::moves(locale, &cell.lowest)];
    for change in &cell.changes {
        let count = signed_count(change.count);
        let moves = chart_words::moves(locale, &change.moves);
        parts.push(say!(locale, "from {count}, {moves}", "{count}부터 {moves}"));
    }
    parts.join("; ")
}

/// As in "take it from +3".
pub(crate) fn when_to_insure(locale: Locale, insurance: &IndexedCell) -> String {
    match insurance.insures_from().map(signed_count) {
        Some(count) => say!(locale, "take it from {count}", "{count}부터 걸기"),
        None => indexed_cell(locale, insurance),
    }
}

/// As in "1 below +1, 2 from +1, 4 from +2".
pub(crate) fn ramp(locale: Locale, ramp: &Ramp) -> String {
    let first_change = ramp.0.iter().find_map(|step| step.from);
    let mut steps = ramp.0.iter().map(|step| {
        let bet = step.bet;
        match (step.from.map(signed_count), first_change.map(signed_count)) {
            (Some(count), _) => {
                say!(locale, "{bet} from {count}", "{count}부터 {bet}")
            }
            (None, Some(count)) => {
                say!(locale, "{bet} below {count}", "{count} 미만 {bet}")
            }
            (None, None) => say!(locale, "{bet} at every count", "모든 카운트에서 {bet}"),
        }
    });
    steps.join(", ")
}

/// A sentence for each way in which the table isn't one player with one hand in every round.
pub(crate) fn seating(locale: Locale, seating: &Seating<'_>) -> Vec<String> {
    let mut sentences = Vec::new();
    let bots = seating.bot_seats();
    if bots > 0 {
        let s = plural(bots);
        sentences.push(locale.language.pick([
            format!("Your seat is last, after {bots} other player{s} on the chart."),
            format!("전략표대로 하는 다른 플레이어 {bots}명 뒤, 마지막 자리에 앉습니다."),
        ]));
    }
    let spots = seating.spots;
    if spots > 1 {
        sentences.push(say!(
            locale,
            "You play {spots} spots, with the bet on each, and a round's result is their sum.",
            "{spots}자리에 같은 금액을 각각 걸며, 한 판의 결과는 그 합입니다."
        ));
    }
    sentences.extend(
        seating
            .back_counting
            .map(|counts| back_counting(locale, counts)),
    );
    sentences
}

fn back_counting(locale: Locale, BackCounting { enter, leave }: BackCounting) -> String {
    let leave = signed_count(leave);
    match enter.map(signed_count) {
        Some(enter) => say!(
            locale,
            "You watch until the count reaches {enter}, and play until it falls below {leave} or the cards are shuffled.",
            "카운트가 {enter} 이상이 될 때까지 지켜보다가, {leave} 미만으로 떨어지거나 셔플할 때까지 플레이합니다."
        ),
        None => say!(
            locale,
            "You play from each shuffle until the count falls below {leave}, and then wait for the next.",
            "셔플 직후부터 카운트가 {leave} 미만으로 떨어질 때까지 플레이하고, 그 뒤에는 다음 셔플을 기다립니다."
        ),
    }
}
