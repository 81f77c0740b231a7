//! A rule's odds.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::reports::odds::fixed_play::FixedPlay;
use crate::app::reports::{Printable, heading, method_note, seen_note, with_method};
use crate::app::text::{Line, Locale, Tone, as_number, banded, percent, signed_percent, table};
use crate::language::{Language, say};
use crate::maths::odds::{DealerChances, Method, Odds, SideBetOdds};
use crate::model::Chips;
use crate::rule::{Prize, Rule};
use crate::settings::SIDE_BETS;

pub(crate) struct OddsReport<'a> {
    pub rule: &'a dyn Rule,
    pub odds: Odds,
    /// How the player plays, if not best.
    pub play: Option<FixedPlay>,
    /// How many cards have left the deck.
    pub seen: usize,
}

impl Printable for OddsReport<'_> {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let title = match self.odds.method() {
            Method::Exact => {
                say!(
                    words.language,
                    "How the dealer finishes, by first card:",
                    "첫 카드별 딜러의 최종 점수:"
                )
            }
            _ => say!(
                words.language,
                "How the dealer finishes, by first card (estimated):",
                "첫 카드별 딜러의 최종 점수(추정):"
            ),
        };
        [
            self.headline(words),
            vec![Line::default(), Line::new(title, Tone::Strong)],
            self.dealer_table(words),
            self.odds
                .side_bets()
                .iter()
                .flat_map(|bet| side_bet(words, bet))
                .collect(),
        ]
        .concat()
    }

    fn json(&self) -> Value {
        let chances = |chances: &DealerChances| {
            let totals = chances
                .totals
                .iter()
                .map(|&(total, chance)| (total.to_string(), chance));
            let others = [
                ("blackjack".to_owned(), chances.blackjack),
                ("bust".to_owned(), chances.bust),
            ];
            (
                chances.up.to_string(),
                totals.chain(others).collect::<Value>(),
            )
        };
        let ev = self.odds.player_ev();
        let mut object = with_method(
            json!({ "rule": self.rule.name(), "player_ev": ev, "house_edge": 0.0 - ev }),
            self.odds.method(),
        );
        if let Some(play) = &self.play {
            play.add_json(&mut object);
        }
        object["dealer"] = self.odds.dealer().iter().map(chances).collect();
        for bet in self.odds.side_bets() {
            object["side_bets"][&bet.name] = side_bet_json(bet);
        }
        object
    }
}

impl OddsReport<'_> {
    pub(crate) fn headline(&self, words: Locale) -> Vec<Line> {
        let language = words.language;
        let player = signed_percent(self.odds.player_ev());
        let house = signed_percent(-self.odds.player_ev());
        let how = how_found(language, self.odds.method());
        let is_exact = self.odds.method() == Method::Exact;
        // A simulation of best play falls short of it. One of a fixed strategy errs only by chance.
        let figures = if is_exact || self.play.is_some() {
            say!(
                language,
                "Player's return {player}, house edge {house} ({how}).",
                "플레이어 기댓값 {player}, 하우스 엣지 {house} ({how})."
            )
        } else {
            say!(
                language,
                "Player's return at least {player}, house edge at most {house} ({how}).",
                "플레이어 기댓값 {player} 이상, 하우스 엣지 {house} 이하 ({how})."
            )
        };
        let mut lines = vec![heading(words, self.rule), Line::new(figures, Tone::Strong)];
        if is_exact {
            lines.push(Line::plain(self.over_100_rounds(words)));
        }
        lines.extend(seen_note(words, self.seen));
        match &self.play {
            None => lines.extend(method_note(words, self.odds.method())),
            Some(play) => {
                lines.extend(why_simulated(words, self.odds.method()).map(Line::plain));
                lines.extend(play.lines(words));
            }
        }
        lines
    }

    fn over_100_rounds(&self, words: Locale) -> String {
        let language = words.language;
        let ev = self.odds.player_ev();
        let play = match self.play {
            None => say!(language, "best play", "최선으로"),
            Some(_) => say!(language, "this play", "이 전략으로"),
        };
        if ev.abs() < 1e-9 {
            return say!(
                language,
                "The game is fair: over 100 rounds, {play} breaks even.",
                "공정한 게임입니다. 100판을 {play} 플레이하면 평균 본전입니다."
            );
        }
        match self.rule.limits().bets() {
            Some(bets) => {
                let bet = Chips::whole(10).clamp(*bets.start(), *bets.end());
                chips_over_100_rounds(language, &play, ev, bet)
            }
            None => wins_over_100_rounds(language, &play, ev),
        }
    }

    fn dealer_table(&self, words: Locale) -> Vec<Line> {
        let dealer = self.odds.dealer();
        let totals = dealer
            .iter()
            .flat_map(|chances| &chances.totals)
            .map(|&(total, _)| total)
            .sorted()
            .dedup()
            .collect_vec();
        let last = [
            say!(words.language, "blackjack", "블랙잭"),
            say!(words.language, "bust", "버스트"),
        ];
        let titles = [String::new()]
            .into_iter()
            .chain(totals.iter().map(u8::to_string))
            .chain(last);
        let row = |chances: &DealerChances| {
            let of = |total: &u8| {
                chances
                    .totals
                    .iter()
                    .find(|(other, _)| other == total)
                    .map_or(0.0, |&(_, chance)| chance)
            };
            let cells = totals
                .iter()
                .map(of)
                .chain([chances.blackjack, chances.bust]);
            let cells = cells.map(|chance| {
                Line::plain(if chance > 0.0 {
                    percent(chance, 1)
                } else {
                    "-".to_owned()
                })
            });
            [Line::new(chances.up.to_string(), Tone::Strong)]
                .into_iter()
                .chain(cells)
                .collect()
        };
        let rows = [titles.map(|title| Line::new(title, Tone::Strong)).collect()]
            .into_iter()
            .chain(dealer.iter().map(row));
        banded(&rows.collect_vec(), 2, 9)
    }
}

fn chips_over_100_rounds(language: Language, play: &str, ev: f64, bet: Chips) -> String {
    let chips = 100.0 * as_number(bet) * ev.abs();
    if ev < 0.0 {
        say!(
            language,
            "Over 100 rounds at {bet} chips, {play} loses {chips:.2} chips on average.",
            "{bet}칩씩 100판을 {play} 플레이하면 평균 {chips:.2}칩을 잃습니다."
        )
    } else {
        say!(
            language,
            "Over 100 rounds at {bet} chips, {play} wins {chips:.2} chips on average.",
            "{bet}칩씩 100판을 {play} 플레이하면 평균 {chips:.2}칩을 땁니다."
        )
    }
}

fn wins_over_100_rounds(language: Language, play: &str, ev: f64) -> String {
    let margin = 100.0 * ev.abs();
    if ev < 0.0 {
        say!(
            language,
            "Over 100 rounds, {play} loses {margin:.1} more than it wins.",
            "100판을 {play} 플레이하면 패가 승보다 평균 {margin:.1}번 많습니다."
        )
    } else {
        say!(
            language,
            "Over 100 rounds, {play} wins {margin:.1} more than it loses.",
            "100판을 {play} 플레이하면 승이 패보다 평균 {margin:.1}번 많습니다."
        )
    }
}

fn how_found(language: Language, method: Method) -> String {
    match method {
        Method::Exact => say!(language, "exact", "정확한 값"),
        Method::Simulated { standard_error, .. } => {
            let error = percent(standard_error, 3);
            say!(language, "standard error {error}", "표준오차 {error}")
        }
    }
}

fn side_bet(words: Locale, bet: &SideBetOdds) -> Vec<Line> {
    let name = &bet.name;
    let ev = signed_percent(bet.player_ev);
    let how = how_found(words.language, bet.method);
    let title = say!(
        words.language,
        "Side bet {name}: player's return {ev} ({how})",
        "사이드 베팅 {name}: 플레이어 기댓값 {ev} ({how})"
    );
    let mut rows = Vec::new();
    for &(prize, chance) in &bet.prizes {
        rows.push(vec![
            Line::plain(format!("  {}", prize.name(words.language))),
            Line::plain(prize.pays().to_string()),
            Line::plain(chance_of_prize(chance)),
        ]);
    }
    let mut lines = vec![Line::default(), Line::new(title, Tone::Strong)];
    lines.extend(table(&rows, 2));
    lines.extend(side_bet_note(words, bet).map(Line::plain));
    lines
}

/// A prize that can come is never shown as having no chance.
fn chance_of_prize(chance: f64) -> String {
    const SMALLEST_SHOWN: f64 = 0.000_01;
    if chance < SMALLEST_SHOWN / 2.0 {
        format!("<{}", percent(SMALLEST_SHOWN, 3))
    } else {
        percent(chance, 3)
    }
}

fn why_simulated(words: Locale, method: Method) -> Option<String> {
    let Method::Simulated { reason, .. } = method else {
        return None;
    };
    let reason = words.say(&reason);
    Some(say!(
        words.language,
        "Simulated, not exact: {reason}.",
        "정확한 값이 아니라 시뮬레이션 결과입니다. {reason}."
    ))
}

/// Why a side bet was simulated, or what to look at if it has no prize.
fn side_bet_note(words: Locale, bet: &SideBetOdds) -> Option<String> {
    let is_built_in = SIDE_BETS.iter().any(|known| known.name() == bet.name);
    match bet.method {
        Method::Simulated { .. } => why_simulated(words, bet.method),
        Method::Exact if bet.prizes.is_empty() && is_built_in => Some(say!(
            words.language,
            "No cards win it in this game.",
            "이 게임에서는 어떤 카드로도 이길 수 없습니다."
        )),
        Method::Exact if bet.prizes.is_empty() => Some(say!(
            words.language,
            "No cards win it. A bet of your own is asked for its `late_prize` if `waits_for_dealer` is true, and otherwise for its `prize`.",
            "어떤 카드로도 이길 수 없습니다. 직접 만든 베팅은 `waits_for_dealer`가 참이면 `late_prize`로, 아니면 `prize`로 판정합니다."
        )),
        Method::Exact => None,
    }
}

fn side_bet_json(bet: &SideBetOdds) -> Value {
    let prize = |(prize, chance): &(Prize, f64)| {
        let name = prize.name(Language::English);
        json!({ "name": name, "pays": prize.pays().to_string(), "chance": chance })
    };
    let prizes: Value = bet.prizes.iter().map(prize).collect();
    with_method(
        json!({ "player_ev": bet.player_ev, "prizes": prizes }),
        bet.method,
    )
}
