//! The facts of a rule. Each is stated only if it holds for every hand that it speaks of.

use itertools::{Itertools, iproduct};
use strum::IntoEnumIterator;

use super::probe::{Offered, Probe};
use super::{Fact, SurrenderKind};
use crate::maths::tables::{RuleReads, Stop, Tables, study};
use crate::model::{Hand, Look, Outcome, Rank, Ratio, Reason, Score, Verdict};
use crate::rule::{Action, Classic, Deal, Offer, Referee, Rule};

/// One thing to find out.
type Inquiry<'a> = &'a dyn Fn(&Probe<'_>) -> Vec<Fact>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub facts: Vec<Fact>,
    /// The moves and answers that can come up.
    pub moves: Vec<Action>,
    /// Whether the rule looks at suits.
    pub reads_suits: bool,
}

impl Findings {
    pub fn of(referee: &Referee<'_>) -> Self {
        let mut found = study(referee, &mut RuleReads::usual(), ask).unwrap_or_else(|_| Self {
            facts: [cards(referee), opening(referee)].concat(),
            moves: Action::iter().collect(),
            reads_suits: true,
        });
        found.facts.insert(0, Fact::Decks(referee.deck().decks()));
        found.facts.extend(table(referee));
        found
            .facts
            .retain(|fact| referee.limits().has_chips() || !fact.is_about_chips());
        found
    }
}

fn ask(tables: &mut Tables<'_>) -> Result<Findings, Stop> {
    let (watches, mut looks) = (tables.watches(), Vec::new());
    let mut reads_cards = || {
        let before = looks.len();
        looks.extend(
            watches
                .iter()
                .flat_map(|watch| watch.take().into_iter().map(move |look| (watch, look))),
        );
        looks[before..].iter().any(|&(_, look)| look == Look::Cards)
    };
    let probe = Probe::new(tables)?;
    let fixed =
        |facts: fn(&Referee<'_>) -> Vec<Fact>| move |probe: &Probe<'_>| facts(probe.referee);
    let questions: [Inquiry<'_>; 14] = [
        &dealer,
        &blackjack_pays,
        &fixed(cards),
        &points,
        &fixed(opening),
        &dealer_s_timing,
        &doubling,
        &after_double,
        &splitting,
        &surrender,
        &insurance,
        &ties,
        &charlie,
        &dealer_22,
    ];
    // If scores turn on real cards, no sample speaks for other hands.
    let is_blind = reads_cards() || probe.scores_read_cards;
    let answers =
        questions.map(|question| Some(question(&probe)).filter(|_| !reads_cards() && !is_blind));
    let moves = moves(&probe);
    let has_read_cards = is_blind || answers.iter().any(Option::is_none);
    looks.into_iter().for_each(|(watch, look)| watch.note(look));
    let facts = if is_blind {
        [cards(probe.referee), opening(probe.referee)].concat()
    } else {
        answers.into_iter().flatten().flatten().collect()
    };
    Ok(Findings {
        facts,
        moves,
        reads_suits: has_read_cards || tables.kinds.reads.reads_suits(),
    })
}

/// The one answer that all give, if there is any.
fn agreed<T: PartialEq>(mut answers: impl Iterator<Item = T>) -> Option<T> {
    answers.all_equal_value().ok()
}

fn cards(referee: &Referee<'_>) -> Vec<Fact> {
    let removed = Rank::iter()
        .filter(|&rank| !referee.deck().holds(rank))
        .collect_vec();
    let target = (referee.target() != Score::BEST).then_some(Fact::Target(referee.target()));
    target
        .into_iter()
        .chain((!removed.is_empty()).then_some(Fact::Removed(removed)))
        .collect()
}

fn opening(referee: &Referee<'_>) -> Vec<Fact> {
    match (
        referee.opening().count(Deal::Up),
        referee.opening().count(Deal::Hole),
    ) {
        (0, _) => vec![Fact::ShowsNoCard, Fact::Peeks(referee.opening().peeks)],
        (_, 1..) => vec![Fact::Peeks(referee.opening().peeks)],
        (2, _) => vec![Fact::Exposed],
        _ => vec![Fact::NoHoleCard],
    }
}

fn table(referee: &Referee<'_>) -> Vec<Fact> {
    let (deck, side_bets) = (
        referee.deck(),
        referee
            .side_bets()
            .iter()
            .map(|bet| bet.name().to_owned())
            .collect_vec(),
    );
    let facts = [
        (!side_bets.is_empty()).then_some(Fact::SideBets(side_bets)),
        referee
            .limits()
            .bets()
            .map(|bets| Fact::Bets(*bets.start(), *bets.end())),
        deck.decks()
            .map(|_| Fact::Penetration((deck.penetration() * 1e4).round() / 1e2)),
        (deck.burn() > 0 && !deck.is_infinite()).then_some(Fact::Burn(deck.burn())),
    ];
    facts.into_iter().flatten().collect()
}

fn points(
    &Probe {
        referee,
        adds_points,
        ..
    }: &Probe<'_>,
) -> Vec<Fact> {
    let notable = referee
        .deck()
        .ranks()
        .filter(|&rank| rank == Rank::Ace || referee.points(rank) != Classic.convert_score(rank));
    notable
        .filter(|_| adds_points)
        .map(|rank| Fact::Worth(rank, referee.points(rank)))
        .collect()
}

fn dealer(probe: &Probe<'_>) -> Vec<Fact> {
    let hits = |hand: &Hand| probe.referee.dealer_hits(hand);
    let Some(longest) = probe
        .dealers
        .iter()
        .filter(|hand| hits(hand))
        .map(|hand| hand.size())
        .max()
    else {
        return Vec::from_iter((!probe.dealers.is_empty()).then_some(Fact::DealerNeverDraws));
    };
    let totals = |is_soft| {
        probe
            .dealers
            .iter()
            .filter(move |hand| hits(hand) && hand.score().is_soft() == is_soft)
            .map(|hand| hand.score().total())
    };
    let lowest_stood = probe
        .dealers
        .iter()
        .filter(|hand| !hits(hand))
        .map(|hand| hand.score().total())
        .min();
    let Some(total) = totals(false)
        .max()
        .map(|highest| highest + 1)
        .or(lowest_stood)
    else {
        return Vec::new();
    };
    let hits_soft = totals(true)
        .filter(|&soft| soft >= total)
        .sorted()
        .dedup()
        .collect_vec();
    let as_said = |hand: &Hand| {
        hand.score().total() < total
            || (hand.score().is_soft() && hits_soft.contains(&hand.score().total()))
    };
    let odd_ones = probe
        .dealers
        .iter()
        .filter(|hand| hits(hand) != as_said(hand))
        .collect_vec();
    if odd_ones.iter().any(|hand| hand.size() <= longest) {
        return Vec::new();
    }
    let stops = (!odd_ones.is_empty()).then_some(Fact::DealerStopsAtCards(longest + 1));
    [Fact::DealerStands { total, hits_soft }]
        .into_iter()
        .chain(stops)
        .collect()
}

fn blackjack_pays(probe: &Probe<'_>) -> Vec<Fact> {
    let against = |is_blackjack| {
        let dealers = probe
            .finishes
            .iter()
            .copied()
            .filter(move |dealer| dealer.is_blackjack() == is_blackjack);
        probe.results(iproduct!(
            probe.sized(2).filter(|hand| hand.is_blackjack()),
            dealers
        ))
    };
    let pays = agreed(against(false).map(|judged| judged.ratio))
        .filter(|ratio| !ratio.is_loss())
        .map(Fact::BlackjackPays);
    let both = agreed(against(true).map(|judged| judged.verdict.outcome()))
        .filter(|&outcome| outcome != Outcome::Push);
    pays.into_iter()
        .chain(both.map(Fact::BlackjackTies))
        .collect()
}

fn dealer_s_timing(probe: &Probe<'_>) -> Vec<Fact> {
    let open = probe
        .hands
        .iter()
        .filter(|hand| hand.size() > 2 && hand.score().total() < probe.referee.target());
    let replies = agreed(
        iproduct!(open, &probe.starts)
            .map(|(hand, dealer)| probe.referee.dealer_replies(hand, dealer)),
    );
    let blackjacks = probe
        .finishes
        .iter()
        .copied()
        .filter(|dealer| dealer.is_blackjack());
    let extra = probe.doubled.iter().chain(&probe.split).copied();
    let costs_one_bet = |(hand, dealer): (&Hand, &Hand)| {
        let cost = Ratio::loses(
            hand.has_opening_bet().into(),
            2_u32.pow(hand.doubles().into()),
        );
        probe
            .referee
            .judge(hand, dealer)
            .is_ok_and(|judged| judged.ratio == cost)
    };
    let is_original_only = !probe.referee.opening().peeks
        && probe.referee.opening().count(Deal::Up) < 2
        && agreed(iproduct!(extra, blackjacks).map(costs_one_bet)) == Some(true);
    [
        (replies == Some(true)).then_some(Fact::DealerReplies),
        is_original_only.then_some(Fact::OriginalBetsOnly),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn doubling(probe: &Probe<'_>) -> Vec<Fact> {
    let (all, total) = (
        probe.choices(probe.hands.iter().copied(), 1),
        |offered: &Offered<'_>| offered.hand.score().total(),
    );
    let doubles = all
        .iter()
        .filter(|offered| offered.allows(Action::Double))
        .collect_vec();
    let Some(cards) = doubles.iter().map(|offered| offered.hand.size()).max() else {
        return vec![Fact::NoDoubling];
    };
    let totals = doubles
        .iter()
        .map(|offered| total(offered))
        .sorted()
        .dedup()
        .collect_vec();
    let fits =
        |offered: &&Offered<'_>| offered.hand.size() >= 2 && totals.contains(&total(offered));
    let within = |offered: &&Offered<'_>| offered.hand.size() <= cards;
    let holds = all
        .iter()
        .filter(fits)
        .filter(within)
        .all(|offered| offered.allows(Action::Double));
    let on = Fact::Doubles {
        cards: (cards == 2 || !all.iter().filter(fits).all(|offered| within(&offered)))
            .then_some(cards),
        totals: (!all
            .iter()
            .filter(within)
            .all(|offered| offered.hand.size() < 2 || fits(&offered)))
        .then(|| totals.clone()),
    };
    let split = probe.choices(probe.split.iter().copied(), 2);
    let after_split = split
        .iter()
        .filter(fits)
        .filter(|offered| offered.allows(Action::Hit))
        .map(|offered| offered.allows(Action::Double));
    let after_split =
        agreed(after_split).filter(|_| all.iter().any(|offered| offered.allows(Action::Split)));
    holds
        .then_some(on)
        .into_iter()
        .chain(after_split.map(Fact::DoubleAfterSplit))
        .collect()
}

fn after_double(probe: &Probe<'_>) -> Vec<Fact> {
    if !probe
        .choices(probe.sized(2), 1)
        .iter()
        .any(|offered| offered.allows(Action::Double))
    {
        return Vec::new();
    }
    let always = |doubles: u8, action| {
        let open = probe.doubled.iter().filter(|hand| {
            hand.doubles() == doubles && hand.score().total() < probe.referee.target()
        });
        let open = iproduct!(open, &probe.starts)
            .filter(|(hand, dealer)| !probe.referee.is_decided(hand, dealer));
        agreed(open.map(|(hand, dealer)| {
            probe
                .referee
                .actions(hand, dealer, 1)
                .is_ok_and(|actions| actions.contains(action))
        }))
    };
    let most = (1..=4).find(|&doubles| always(doubles, Action::Double) != Some(true));
    let facts = [
        most.filter(|&most| most > 1 && always(most, Action::Double) == Some(false))
            .map(Fact::Redoubles),
        (always(1, Action::Surrender) == Some(true)).then_some(Fact::Rescue),
        (always(1, Action::Hit) == Some(true)).then_some(Fact::HitAfterDouble),
    ];
    facts.into_iter().flatten().collect()
}

fn splitting(probe: &Probe<'_>) -> Vec<Fact> {
    let (dealt, hands) = (
        probe.choices(probe.sized(2), 1),
        probe.referee.limits().hands(),
    );
    if !dealt.iter().any(|offered| offered.allows(Action::Split)) {
        return vec![Fact::NoSplitting];
    }
    let open = |hand: &&Hand| !hand.is_bust() && !hand.score().is_on_target();
    let (aces, others): (Vec<_>, Vec<_>) = probe
        .split
        .iter()
        .copied()
        .filter(open)
        .partition(|hand| hand.is_split_from(Rank::Ace));
    let may = |hands: &[&Hand], action, only_pairs: bool| {
        let asked = iproduct!(
            hands.iter().filter(|hand| hand.is_pair() || !only_pairs),
            &probe.starts
        );
        let asked = asked.filter(|(hand, dealer)| !probe.referee.is_decided(hand, dealer));
        agreed(asked.map(|(hand, dealer)| {
            probe
                .referee
                .actions(hand, dealer, 2)
                .is_ok_and(|actions| actions.contains(action))
        }))
    };
    let splits_pairs = dealt
        .iter()
        .all(|offered| offered.allows(Action::Split) == offered.hand.is_pair());
    let most = may(&others, Action::Split, true).map(|resplits| if resplits { hands } else { 2 });
    let splits_aces = dealt
        .iter()
        .any(|offered| offered.allows(Action::Split) && offered.hand.count(Rank::Ace) > 0);
    let facts = [
        most.filter(|_| splits_pairs).map(Fact::SplitsTo),
        may(&aces, Action::Hit, false)
            .filter(|_| splits_aces)
            .map(Fact::SplitAcesHit),
        (splits_aces && may(&aces, Action::Split, true) == Some(true)).then_some(Fact::AcesResplit),
    ];
    facts.into_iter().flatten().collect()
}

fn surrender(probe: &Probe<'_>) -> Vec<Fact> {
    let dealt = probe.choices(probe.sized(probe.referee.opening().count(Deal::Player)), 1);
    let kind = |offered: &Offered<'_>| match probe.referee.offers(
        Offer::Surrender,
        offered.hand,
        offered.dealer,
        &[],
    ) {
        true => Some(SurrenderKind::Early),
        false => offered
            .allows(Action::Surrender)
            .then_some(SurrenderKind::Late),
    };
    let against = |ace: bool| {
        agreed(
            dealt
                .iter()
                .filter(|offered| (offered.dealer.count(Rank::Ace) > 0) == ace)
                .map(kind),
        )
    };
    let except_ace =
        (against(false), against(true)) == (Some(Some(SurrenderKind::Early)), Some(None));
    Vec::from_iter(
        agreed(dealt.iter().map(kind))
            .or(except_ace.then_some(Some(SurrenderKind::EarlyExceptAce)))
            .map(Fact::Surrender),
    )
}

fn is_offered(probe: &Probe<'_>, offer: Offer) -> bool {
    let dealt = probe.sized(probe.referee.opening().count(Deal::Player));
    iproduct!(dealt, &probe.starts)
        .any(|(hand, dealer)| probe.referee.offers(offer, hand, dealer, &[]))
}

fn insurance(probe: &Probe<'_>) -> Vec<Fact> {
    vec![Fact::Insurance(
        is_offered(probe, Offer::Insurance).then(|| probe.referee.insurance_payout()),
    )]
}

/// Each hand that has stood against each of the dealer's finishes, without blackjacks.
fn showdowns<'t>(probe: &Probe<'t>) -> impl Iterator<Item = (&'t Hand, &'t Hand)> {
    let hands = probe
        .hands
        .iter()
        .copied()
        .filter(|hand| !hand.is_bust() && !hand.is_blackjack());
    iproduct!(
        hands,
        probe
            .finishes
            .iter()
            .copied()
            .filter(|dealer| !dealer.is_blackjack())
    )
}

/// The verdicts among `pairs` that no Charlie and no 21 has settled.
fn ordinary<'t>(
    probe: &Probe<'t>,
    pairs: impl Iterator<Item = (&'t Hand, &'t Hand)>,
) -> impl Iterator<Item = Verdict> {
    probe
        .results(pairs)
        .map(|judged| judged.verdict)
        .filter(|verdict| !matches!(verdict.reason(), Reason::Charlie | Reason::TwentyOne))
}

fn ties(probe: &Probe<'_>) -> Vec<Fact> {
    let equal =
        showdowns(probe).filter(|(hand, dealer)| hand.score().total() == dealer.score().total());
    Vec::from_iter(agreed(ordinary(probe, equal).map(Verdict::outcome)).map(Fact::Ties))
}

fn charlie(probe: &Probe<'_>) -> Vec<Fact> {
    let is_charlie = |hand: &Hand, dealer: &Hand| {
        let judged = probe.referee.judge(hand, dealer);
        judged.is_ok_and(|judged| judged.verdict == Verdict::win(Reason::Charlie))
    };
    let dealers = || {
        probe
            .finishes
            .iter()
            .filter(|dealer| !dealer.is_blackjack())
    };
    let standing = || {
        probe
            .hands
            .iter()
            .filter(|hand| !hand.is_bust() && !hand.is_blackjack())
    };
    let cards = standing()
        .find(|hand| dealers().take(1).any(|dealer| is_charlie(hand, dealer)))
        .map(|hand| hand.size());
    let holds = |&cards: &usize| {
        standing()
            .filter(|hand| hand.size() == cards)
            .all(|hand| dealers().all(|dealer| is_charlie(hand, dealer)))
    };
    Vec::from_iter(cards.filter(holds).map(Fact::Charlie))
}

fn dealer_22(probe: &Probe<'_>) -> Vec<Fact> {
    // Played to another target, the total that pushes is still the first one over it.
    let total = probe.referee.target() + 1;
    let against_22 = showdowns(probe).filter(|(_, dealer)| dealer.score().total() == total);
    let mut outcomes = ordinary(probe, against_22).map(Verdict::outcome).peekable();
    Vec::from_iter(
        (outcomes.peek().is_some() && outcomes.all(|outcome| outcome == Outcome::Push))
            .then_some(Fact::DealerPushesWith(total)),
    )
}

fn moves(probe: &Probe<'_>) -> Vec<Action> {
    let offers = [Offer::Insurance, Offer::Surrender]
        .into_iter()
        .filter(|&offer| is_offered(probe, offer))
        .map(Offer::answers);
    let small = probe
        .hands
        .iter()
        .chain(&probe.doubled)
        .copied()
        .filter(|hand| hand.size() <= 4 && hand.doubles() <= 1);
    let sets = probe
        .choices(small, 1)
        .into_iter()
        .map(|offered| offered.actions)
        .chain(offers)
        .unique()
        .collect_vec();
    Action::iter()
        .filter(|&action| sets.iter().any(|set| set.contains(action)))
        .collect()
}
