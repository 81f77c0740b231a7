//! The coach's words. Every reason is read off the analysis of the hand.

use itertools::Itertools;

use crate::app::records::account::Ledger;
use crate::app::teach::coach::{Hint, Mistake, Overruled};
use crate::app::text::{Line, Locale, Tone, as_number, capitalised, rounded, signed, table};
use crate::language::say;
use crate::maths::exact::Chances;
use crate::rule::{Action, Offer};

/// Two moves whose returns are nearer than this, in bets, are a close call.
const CLOSE: f64 = 0.02;
const LONGEST_BAR: usize = 30;

impl Locale {
    /// The best move and why, then a row for each move.
    pub fn hint(self, hint: &Hint, width: usize) -> Vec<Line> {
        [
            vec![Line::new(self.advice(hint), Tone::Advice)],
            self.bars(hint, width),
        ]
        .concat()
    }

    pub fn advice(self, hint: &Hint) -> String {
        [
            format!("{}.", capitalised(&self.say(&hint.best().0))),
            self.reasons(hint),
        ]
        .join(" ")
    }

    pub fn mistake(self, Mistake { made, best, cost }: &Mistake, hint: &Hint) -> String {
        let cost = match cost * hint.stake.map_or(1.0, as_number) {
            ..0.005 => say!(self.language, "under 0.01", "0.01 미만"),
            cost => format!("{cost:.2}"),
        };
        let cost = match hint.stake {
            Some(_) => {
                say!(self.language, "{cost} chips", "{cost}칩").replace(" 미만칩", "칩 미만")
            }
            None => {
                say!(self.language, "{cost} bets", "베팅의 {cost}배").replace(" 미만배", "배 미만")
            }
        };
        let (better, made) = (
            capitalised(&self.doing(*best, hint.offer)),
            self.doing(*made, hint.offer),
        );
        let verdict = self.language.pick([
            format!("{better} was better: {made} cost {cost}."),
            format!("{better} 편이 나았습니다 ({cost} 손해)."),
        ]);
        format!("{verdict} {}", self.reasons(hint))
    }

    pub fn switched(self, is_coach: bool, is_on: bool) -> Line {
        let words = match (is_coach, is_on) {
            (true, true) => say!(
                self.language,
                "The coach is on, and will price each mistake.",
                "코치를 켰습니다. 실수할 때마다 손해를 알려 줍니다."
            ),
            (true, false) => say!(self.language, "The coach is off.", "코치를 껐습니다."),
            (false, true) => say!(
                self.language,
                "The count is on, and hints use every card seen.",
                "카운트를 켰습니다. 힌트가 지금까지 나온 카드를 모두 반영합니다."
            ),
            (false, false) => say!(self.language, "The count is off.", "카운트를 껐습니다."),
        };
        Line::new(words, Tone::Cool)
    }

    pub fn graduation(self) -> String {
        say!(
            self.language,
            "That is the whole game. At the table, ? gives a hint on any hand, and `blackjack train` drills the rest.",
            "이것으로 다 배웠습니다. 테이블에서 ?를 누르면 언제든 힌트를 볼 수 있고, `blackjack train`으로 더 연습할 수 있습니다."
        )
    }

    pub(crate) fn ledger(self, ledger: &Ledger, has_chips: bool) -> [Line; 2] {
        let Ledger {
            coached_net: net,
            decisions,
            mistakes,
            ..
        } = *ledger;
        // Luck takes up the rounding, so that the three figures add up as shown.
        let [expected, cost] =
            [ledger.expected, -ledger.mistakes_cost].map(|part| rounded(part, 2));
        let (luck, right) = (
            signed(as_number(net) - expected - cost, 2),
            decisions - mistakes,
        );
        let unit = if has_chips {
            say!(self.language, " chips", "칩")
        } else {
            String::new()
        };
        let about = if ledger.is_estimate {
            say!(self.language, "about ", "약 ")
        } else {
            String::new()
        };
        [
            say!(self.language,
                "  Of {net:+}{unit}: best play expects {about}{expected:+.2}, mistakes {cost:+.2}, luck {luck}.",
                "  손익 {net:+}{unit} 중 최선의 플레이 기댓값이 {about}{expected:+.2}, 실수가 {cost:+.2}, 운이 {luck}입니다."),
            say!(self.language, "  Best moves: {right} of {decisions}.", "  {decisions}번 중 {right}번 최선의 선택을 했습니다."),
        ]
        .map(|text| Line::new(text, Tone::Advice))
    }

    fn reasons(self, hint: &Hint) -> String {
        let language = self.language;
        let close = hint
            .moves
            .get(1)
            .filter(|(_, value)| hint.best().1 - value < CLOSE && hint.insurance.is_none())
            .map(|(second, _)| {
                let second = self.doing(*second, hint.offer);
                say!(
                    language,
                    "It is close: {second} is nearly as good.",
                    "{second} 것과 큰 차이는 없습니다."
                )
            });
        let overruled = hint.overruled.map(|overruled| match overruled {
            Overruled::ByCards(usual) => {
                let usual = self.say(&usual);
                say!(
                    language,
                    "The chart says {usual}, but the very cards in your hand overrule it.",
                    "전략표의 답은 {usual}이지만, 손에 든 카드 구성 때문에 달라집니다."
                )
            }
            Overruled::ByCount(usual) => {
                let usual = self.say(&usual);
                say!(
                    language,
                    "On a full deck you would {usual}, but the count overrules that.",
                    "새 덱이라면 답은 {usual}이지만, 지금은 카운트 때문에 달라집니다."
                )
            }
        });
        let estimate = hint.is_estimate.then(|| {
            say!(
                language,
                "These figures are estimates.",
                "수치는 추정값입니다."
            )
        });
        [self.why(hint), overruled.or(close), estimate]
            .into_iter()
            .flatten()
            .join(" ")
    }

    /// What the best move has over its nearest rival.
    fn why(self, hint: &Hint) -> Option<String> {
        let (language, (best, value)) = (self.language, hint.best());
        if let Some(odds) = hint.insurance {
            let chance = rounded(100.0 * odds.chance, 1);
            let needed = rounded(100.0 * odds.break_even, 1);
            return Some(say!(
                language,
                "The dealer has a blackjack {chance} times in 100 here, and insurance needs {needed} to pay its way.",
                "지금 딜러가 블랙잭일 확률은 {chance}%이고, 인슈어런스는 {needed}%를 넘어야 이득입니다."
            ));
        }
        let &(rival, rival_value) = hint.moves.get(1)?;
        if best == Action::Surrender || hint.offer == Some(Offer::Surrender) {
            let (played, given) = if best == Action::Surrender {
                (rival_value, value)
            } else {
                (value, rival_value)
            };
            let [played, given] = [played, given].map(|value| signed(100.0 * value, 0));
            return Some(say!(
                language,
                "Playing on returns {played} for each 100 bet, and giving up returns {given}.",
                "계속하면 베팅 100당 평균 {played}, 포기하면 {given}입니다."
            ));
        }
        let (own, stand, hit) = (
            hint.chances_of(best)?,
            hint.chances_of(Action::Stand),
            hint.chances_of(Action::Hit),
        );
        let [wins, losses, by_bust] = [own.win, own.lose, own.win_by_bust].map(in_100);
        let (doing, other) = (
            capitalised(&self.doing(best, None)),
            self.doing(rival, None),
        );
        Some(
            match (
                best,
                stand.map(|stand| (in_100(stand.win), stand.win - stand.win_by_bust)),
                hit.map(|hit| in_100(hit.bust)),
            ) {
                _ if hint.is_free => say!(
                    language,
                    "The house puts up the extra stake, so you can win more without risking more.",
                    "추가 베팅을 하우스가 내주므로, 더 잃을 걱정 없이 더 딸 수 있습니다."
                ),
                (Action::Hit, Some((standing, ..1e-9)), _)
                    if rival == Action::Stand || rival == Action::Surrender =>
                {
                    say!(
                        language,
                        "Standing wins only when the dealer busts, {standing} times in 100 here.",
                        "스탠드하면 딜러가 버스트해야만 이기는데, 지금은 100번 중 {standing}번뿐입니다."
                    )
                }
                (Action::Hit, Some((standing, _)), Some(0)) if rival == Action::Stand => say!(
                    language,
                    "The next card can't bust you, and hitting wins {wins} times in 100 where standing wins {standing}.",
                    "한 장 더 받아도 버스트하지 않습니다. 히트하면 100번 중 {wins}번, 스탠드하면 {standing}번 이깁니다."
                ),
                (Action::Stand, _, Some(busts @ 1..))
                    if rival != Action::Split && 2 * by_bust > wins =>
                {
                    say!(
                        language,
                        "A card would bust you {busts} times in 100, and standing lets the dealer bust for you {by_bust} times.",
                        "한 장 더 받으면 100번 중 {busts}번 버스트하고, 기다리면 딜러가 {by_bust}번 버스트합니다."
                    )
                }
                (Action::Stand, _, Some(busts @ 1..)) if rival != Action::Split => say!(
                    language,
                    "A card would bust you {busts} times in 100, and you already win {wins} times.",
                    "한 장 더 받으면 100번 중 {busts}번 버스트하고, 지금 그대로도 {wins}번 이깁니다."
                ),
                (Action::Double, ..) if wins > losses => say!(
                    language,
                    "You win {wins} times in 100 and lose {losses}, so it pays to have twice as much on it.",
                    "100번 중 {wins}번 이기고 {losses}번 지므로, 베팅을 두 배로 올릴 만합니다."
                ),
                (Action::Hit, ..) if rival == Action::Double => {
                    let doubled = hint.chances_of(rival)?;
                    let [doubled_wins, doubled_losses] = [doubled.win, doubled.lose].map(in_100);
                    say!(
                        language,
                        "A doubled hand would win {doubled_wins} times in 100 and lose {doubled_losses}, which isn't enough for twice the stake.",
                        "더블하면 100번 중 {doubled_wins}번 이기고 {doubled_losses}번 지므로, 베팅을 두 배로 올릴 정도는 아닙니다."
                    )
                }
                (Action::Split, ..) => {
                    let [apart, together] =
                        [value, rival_value].map(|value| signed(100.0 * value, 0));
                    say!(
                        language,
                        "Two hands return {apart} for each 100 bet, and the best you can do with one is {together}.",
                        "두 핸드로 나누면 베팅 100당 평균 {apart}, 나누지 않으면 잘해야 {together}입니다."
                    )
                }
                _ => {
                    let rival = hint.chances_of(rival)?;
                    let [rival_wins, rival_losses] = [rival.win, rival.lose].map(in_100);
                    say!(
                        language,
                        "{doing} wins {wins} times in 100 and loses {losses}; {other} wins {rival_wins} and loses {rival_losses}.",
                        "{doing} 쪽은 100번 중 {wins}승 {losses}패, {other} 쪽은 {rival_wins}승 {rival_losses}패입니다."
                    )
                }
            },
        )
    }

    /// Each move's chances to win, push and lose, and its worth at this bet.
    fn bars(self, hint: &Hint, width: usize) -> Vec<Line> {
        let (language, has_chances) = (self.language, !hint.chances.is_empty());
        let unit = if hint.stake.is_some() {
            say!(language, "chips", "칩")
        } else {
            say!(language, "bets", "베팅 배수")
        };
        let titles = [
            say!(language, "win", "승"),
            say!(language, "push", "무"),
            say!(language, "lose", "패"),
        ];
        let titles = [String::new(), unit]
            .into_iter()
            .chain(titles.into_iter().filter(|_| has_chances))
            .map(Line::plain)
            .collect();
        let row = |&(action, value): &(Action, f64)| {
            let tone = if action == hint.best().0 {
                Tone::Strong
            } else {
                Tone::Plain
            };
            let worth = signed(
                value * hint.stake.map_or(1.0, as_number),
                if hint.stake.is_some() { 2 } else { 3 },
            );
            let chances = hint
                .chances_of(action)
                .into_iter()
                .flat_map(|chances| [chances.win, chances.push(), chances.lose]);
            let cells = [self.say(&action), worth]
                .into_iter()
                .chain(chances.map(|chance| format!("{}%", in_100(chance))));
            cells.map(|cell| Line::new(cell, tone)).collect()
        };
        let rows = table(
            &[titles]
                .into_iter()
                .chain(hint.moves.iter().map(row))
                .collect_vec(),
            2,
        );
        let room = width.saturating_sub(rows[0].width() + 2).min(LONGEST_BAR);
        let bars = hint.moves.iter().map(|(action, _)| {
            hint.chances_of(*action)
                .filter(|_| room >= 5)
                .map(|chances| self.bar(chances, room))
        });
        rows.into_iter()
            .zip([None].into_iter().chain(bars))
            .map(|(row, bar)| row.join(bar.unwrap_or_default()))
            .collect()
    }

    fn bar(self, chances: Chances, length: usize) -> Line {
        let [wins, unbeaten] = [chances.win, chances.win + chances.push()]
            .map(|share| ((share * length as f64).round() as usize).min(length));
        let [win, push, lose] = if self.is_ascii {
            ["#", "=", "."]
        } else {
            ["█", "▒", "░"]
        };
        Line::plain("  ")
            .then(win.repeat(wins), Tone::Good)
            .then(push.repeat(unbeaten - wins), Tone::Plain)
            .then(lose.repeat(length - unbeaten), Tone::Bad)
    }

    /// A move as the subject of an English sentence, or as it stands before a Korean noun.
    fn doing(self, action: Action, offer: Option<Offer>) -> String {
        match action {
            Action::Hit => say!(self.language, "hitting", "히트하는"),
            Action::Stand => say!(self.language, "standing", "스탠드하는"),
            Action::Double => say!(self.language, "doubling", "더블하는"),
            Action::Split => say!(self.language, "splitting", "스플릿하는"),
            Action::Surrender => say!(self.language, "surrendering", "서렌더하는"),
            Action::Insure => say!(self.language, "insuring", "인슈어런스를 거는"),
            Action::Decline if offer == Some(Offer::Insurance) => {
                say!(self.language, "declining", "인슈어런스는 거절하는")
            }
            Action::Decline => say!(self.language, "playing on", "서렌더하지 않는"),
        }
    }
}

fn in_100(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}
