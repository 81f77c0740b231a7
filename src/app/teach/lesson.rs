//! A guided lesson for any rule. Each step is a real round of that rule, found by playing it.

use crate::app::rulebook::{Fact, RuleCard};
use crate::game::{Event, Game, GameError};
use crate::language::{Language, say};
use crate::maths::counting::Count;
use crate::maths::simulation::{UNIT, rich_player};
use crate::maths::strategy::{Chart, Strategy};
use crate::model::{Card, Chips, Outcome, Reason, Verdict};
use crate::rule::{Action, Rule};

/// Enough for the rarest step, a bonus, to come up in the built-in games.
const ROUNDS_TO_SEARCH: usize = 20_000;

/// One round of the lesson.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub topic: Topic,
    pub cards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Aim,
    Dealer,
    Blackjack,
    Soft,
    Double,
    Split,
    Free,
    AfterDouble,
    Insurance,
    Surrender,
    Bonus,
}

/// What happened in a round that was played by the chart.
#[derive(Default)]
struct Story {
    moves: Vec<Action>,
    starts_soft: bool,
    is_offered_insurance: bool,
    chooses_after_double: bool,
    events: Vec<Event>,
}

/// A round for each topic that `rule` has, in the order to teach them.
pub(crate) fn lessons(rule: &dyn Rule, chart: &Chart) -> Result<Vec<Lesson>, GameError> {
    use Topic::*;
    let mut found = [
        Aim,
        Dealer,
        Blackjack,
        Soft,
        Double,
        Split,
        Free,
        AfterDouble,
        Insurance,
        Surrender,
        Bonus,
    ]
    .map(|topic| (topic, None));
    let (mut game, mut first) = (Game::new(rule, vec![rich_player()], 21)?, None);
    for _ in 0..ROUNDS_TO_SEARCH {
        let story = Story::play(&mut game, chart)?;
        let wanting = found
            .iter_mut()
            .find(|(topic, cards)| cards.is_none() && story.shows(*topic));
        wanting
            .into_iter()
            .for_each(|(_, cards)| *cards = Some(story.cards()));
        first.get_or_insert_with(|| story.cards());
    }
    // Any round shows the aim of a game that has no moves.
    found[0].1 = found[0].1.take().or(first);
    Ok(found
        .into_iter()
        .filter_map(|(topic, cards)| {
            Some(Lesson {
                topic,
                cards: cards?,
            })
        })
        .collect())
}

impl Story {
    fn play(game: &mut Game<'_>, chart: &Chart) -> Result<Self, GameError> {
        game.prepare(&mut ());
        let (mut story, count) = (Self::default(), Count::new(game.referee().deck()));
        let mut round = game.deal_unchecked(UNIT, Vec::new())?;
        while let Some(turn) = round.turn() {
            let action = chart.choose(&turn, &count);
            story.is_offered_insurance |= turn.actions.contains(Action::Insure);
            story.chooses_after_double |= turn.hand.is_doubled() && action != Action::Stand;
            story.starts_soft |= story.moves.is_empty() && turn.hand.score().is_soft();
            story.moves.push(action);
            round.play(action)?;
        }
        Ok(Self {
            events: std::mem::take(round.observer_mut()),
            ..story
        })
    }

    fn shows(&self, topic: Topic) -> bool {
        use Action::{Decline, Double, Hit, Split, Stand, Surrender};
        let results: Vec<(Verdict, Chips)> = self
            .events
            .iter()
            .filter_map(|event| {
                if let Event::Settled { verdict, net, .. } = *event {
                    Some((verdict, net))
                } else {
                    None
                }
            })
            .collect();
        let wins = !results.is_empty()
            && results
                .iter()
                .all(|(verdict, _)| verdict.outcome() == Outcome::Win);
        let wins_by = |reason| wins && results[0].0.reason() == reason;
        let is_free = self
            .events
            .iter()
            .any(|event| matches!(event, Event::Acted { free, .. } if *free > Chips::ZERO));
        let moves: Vec<_> = self
            .moves
            .iter()
            .copied()
            .filter(|&action| action != Decline)
            .collect();
        match topic {
            _ if self.events.contains(&Event::DiscardsShuffled)
                || self.events.contains(&Event::Void) =>
            {
                false
            }
            Topic::Insurance => self.is_offered_insurance && wins && moves == [Stand],
            _ if self.is_offered_insurance => false,
            Topic::Aim => wins_by(Reason::Total) && !self.starts_soft && moves == [Hit, Stand],
            Topic::Dealer => {
                wins_by(Reason::Bust) && moves == [Stand] && !self.starts_soft && self.ends_low()
            }
            Topic::Blackjack => wins_by(Reason::Blackjack) && moves.is_empty(),
            Topic::Soft => wins && self.starts_soft && moves == [Hit, Hit, Stand],
            Topic::Double => {
                wins && !is_free
                    && matches!(moves[..], [Double] | [Double, Stand] | [Hit, Double, Stand])
            }
            Topic::Split => {
                wins && moves.len() <= 3
                    && moves.first() == Some(&Split)
                    && !moves.contains(&Double)
            }
            Topic::Free => is_free && !wins && moves == [Double],
            Topic::AfterDouble => self.chooses_after_double && moves.len() <= 3,
            Topic::Surrender => moves == [Surrender],
            Topic::Bonus => {
                matches!(results[..], [(_, net)] if net > UNIT)
                    && !wins_by(Reason::Blackjack)
                    && !moves.contains(&Double)
            }
        }
    }

    /// Whether the player stood well short of the target.
    fn ends_low(&self) -> bool {
        let last = self.events.iter().rev().find_map(|event| {
            if let Event::PlayerCard { score, .. } = event {
                Some(*score)
            } else {
                None
            }
        });
        last.is_some_and(|score| score.total() + 5 <= score.target())
    }

    /// The cards in the order that they left the deck.
    fn cards(&self) -> Vec<Card> {
        let mut holes = self
            .events
            .iter()
            .filter(|event| matches!(event, Event::HoleCardShown { .. }))
            .filter_map(Event::card);
        let dealt = |event: &Event| match event {
            Event::HoleCardDealt => holes.next(),
            Event::HoleCardShown { .. } => None,
            _ => event.card(),
        };
        self.events.iter().filter_map(dealt).collect()
    }
}

impl Topic {
    /// A heading, and what to know. `worded` puts those of the rule's facts that pass a test into words.
    pub fn teach(
        self,
        language: Language,
        card: &RuleCard,
        worded: impl Fn(fn(&Fact) -> bool) -> String,
    ) -> (String, String) {
        let (target, own) = (card.target, card.own_facts.join("; "));
        let here = |test: fn(&Fact) -> bool| match worded(test) {
            facts if facts.is_empty() => facts,
            facts => say!(
                language,
                " At this table: {facts}.",
                " 이 테이블의 규칙: {facts}."
            ),
        };
        let (heading, words, facts) = match self {
            Self::Aim => (
                say!(language, "The aim", "목표"),
                say!(
                    language,
                    "Finish with more points than the dealer, without going over {target}. Unless the table says otherwise, a card is worth its number, and J, Q and K are 10.",
                    "{target}점을 넘지 않으면서 딜러보다 높은 점수를 만들면 이깁니다. 따로 정하지 않았다면 카드는 숫자 그대로, J·Q·K는 10점입니다."
                ),
                here(|fact| {
                    matches!(
                        fact,
                        Fact::Worth(..)
                            | Fact::Ties(_)
                            | Fact::DealerReplies
                            | Fact::DealerNeverDraws
                    )
                }),
            ),
            Self::Dealer => (
                say!(language, "The dealer", "딜러"),
                say!(
                    language,
                    "Going over {target} is a bust, and loses at once. The dealer has no choices and must draw by the rules, so a low hand can win by standing and letting the dealer bust.",
                    "{target}점을 넘으면 버스트로 바로 집니다. 딜러는 규칙대로만 카드를 받으므로, 점수가 낮아도 스탠드하고 딜러의 버스트를 기다려 이길 수 있습니다."
                ),
                here(|fact| {
                    matches!(
                        fact,
                        Fact::DealerStands { .. }
                            | Fact::DealerStopsAtCards(_)
                            | Fact::DealerPushesWith(_)
                    )
                }),
            ),
            Self::Blackjack => (
                say!(language, "Blackjack", "블랙잭"),
                say!(
                    language,
                    "{target} in your first two cards is the best hand there is.",
                    "처음 두 장으로 {target}점을 만들면 가장 좋은 핸드입니다."
                ),
                here(|fact| matches!(fact, Fact::BlackjackPays(_) | Fact::BlackjackTies(_))),
            ),
            Self::Soft => (
                say!(language, "Soft hands", "소프트 핸드"),
                say!(
                    language,
                    "A hand is soft while a card in it, usually an ace, counts high and can still drop. Draw freely, and watch it drop when it must.",
                    "에이스처럼 높은 점수로 세던 카드를 낮은 점수로 바꿀 수 있으면 소프트 핸드입니다. 부담 없이 카드를 받아 보세요. 필요할 때 점수가 저절로 내려갑니다."
                ),
                here(|fact| matches!(fact, Fact::Worth(..))),
            ),
            Self::Double => (
                say!(language, "Doubling", "더블"),
                say!(
                    language,
                    "When one more card is likely to win, double: your stake is doubled, and you get that card.",
                    "한 장만 더 받으면 이길 것 같을 때는 더블하세요. 베팅을 두 배로 올리고 한 장을 받습니다."
                ),
                here(|fact| matches!(fact, Fact::Doubles { .. })),
            ),
            Self::Split => (
                say!(language, "Splitting", "스플릿"),
                say!(
                    language,
                    "Two cards of equal points can be split into two hands, each with a stake and a new card.",
                    "점수가 같은 두 장은 두 핸드로 나눌 수 있습니다. 핸드마다 베팅을 걸고 카드를 새로 받습니다."
                ),
                here(|fact| {
                    matches!(
                        fact,
                        Fact::SplitsTo(_) | Fact::SplitAcesHit(_) | Fact::DoubleAfterSplit(_)
                    )
                }),
            ),
            Self::Free => (
                say!(language, "Free stakes", "무료 베팅"),
                say!(
                    language,
                    "The house pays for some moves. Its stake wins like your own, and costs you nothing if it loses. {own}",
                    "하우스가 비용을 내주는 선택이 있습니다. 이기면 내 베팅처럼 받고, 져도 잃지 않습니다. {own}"
                ),
                String::new(),
            ),
            Self::AfterDouble => (
                say!(language, "After a double", "더블한 뒤"),
                say!(
                    language,
                    "Here a doubled hand still has a choice once it has its card.",
                    "이 게임에서는 더블해서 카드를 받은 뒤에도 선택할 수 있습니다."
                ),
                here(|fact| {
                    matches!(
                        fact,
                        Fact::Rescue | Fact::Redoubles(_) | Fact::HitAfterDouble
                    )
                }),
            ),
            Self::Insurance => (
                say!(language, "Insurance", "인슈어런스"),
                say!(
                    language,
                    "Insurance is a bet of half your stake that the dealer has a blackjack. It protects nothing: it is a bet of its own, so weigh it on its own.",
                    "인슈어런스는 딜러가 블랙잭이라는 데 베팅의 절반을 거는 것입니다. 내 핸드를 지켜 주는 보험이 아니라 별개의 베팅이니 따로 따져 보세요."
                ),
                here(|fact| matches!(fact, Fact::Insurance(_))),
            ),
            Self::Surrender => (
                say!(language, "Surrender", "서렌더"),
                say!(
                    language,
                    "With a very bad hand, you may give it up and lose just half of your bet.",
                    "핸드가 아주 나쁠 때는 베팅의 절반만 잃고 포기할 수 있습니다."
                ),
                here(|fact| matches!(fact, Fact::Surrender(_))),
            ),
            Self::Bonus => (
                say!(language, "Bonuses", "보너스"),
                say!(
                    language,
                    "Some hands pay more than even money here. {own}",
                    "이 게임에는 1:1보다 많이 받는 핸드가 있습니다. {own}"
                ),
                String::new(),
            ),
        };
        (heading, words + &facts)
    }
}
