//! The sentences for what happens in a round.

use super::hands::{self, cards_and_score, with_hidden_cards};
use crate::app::session::{Scene, Seat};
use crate::app::text::{Line, Locale, Tone};
use crate::game::Place;
use crate::language::{Language, Phrase, say};
use crate::model::{Card, Chips};
use crate::rule::{Action, Prize};

pub(crate) const SHUFFLES: Phrase = Phrase("The dealer shuffles.", "딜러가 카드를 셔플합니다.");
pub(crate) const SHUFFLES_THE_DISCARDS: Phrase = Phrase(
    "The deck has run out, so the dealer shuffles the discards.",
    "카드가 바닥나서, 이미 쓴 카드를 딜러가 다시 셔플합니다.",
);
pub(crate) const NO_BLACKJACK: Phrase = Phrase(
    "The dealer peeks: no blackjack.",
    "딜러가 홀 카드를 확인했지만 블랙잭은 아닙니다.",
);
pub(crate) const VOID: Phrase = Phrase(
    "No cards are left, so the round is void and all stakes come back.",
    "남은 카드가 없어 이번 판은 무효입니다. 베팅은 모두 돌려드립니다.",
);
pub(crate) const FINAL_HANDS: Phrase = Phrase("Final hands", "최종 핸드");

/// Who a sentence is about, in the forms that the two languages need.
struct Subject {
    /// "You", "Ann" or "Ann (hand 2)".
    who: String,
    /// The ending of an English verb, which "You" goes without.
    s: &'static str,
    /// What opens a Korean sentence: "Ann: ", or nothing for "You".
    label: String,
    /// Which hand, if the player has several and the sentence is about one.
    hand: Option<String>,
}

impl Subject {
    fn player(locale: Locale, scene: &Scene, seat: usize) -> Self {
        let who = hands::name(locale, scene, seat);
        if scene.is_you(seat) {
            return Self {
                who,
                s: "",
                label: String::new(),
                hand: None,
            };
        }
        Self {
            label: format!("{who}: "),
            who,
            s: "s",
            hand: None,
        }
    }

    fn hand(locale: Locale, scene: &Scene, place: Place) -> Self {
        let mut subject = Self::player(locale, scene, place.seat);
        subject.hand = hands::which_hand(locale, scene, place);
        if subject.hand.is_some() {
            subject.who = hands::owner(locale, scene, place);
            subject.s = "s";
        }
        subject
    }

    /// A split or the answer to an offer is the player's, and any other move one hand's.
    fn of_move(locale: Locale, scene: &Scene, place: Place, action: Action) -> Self {
        match action {
            Action::Split | Action::Insure | Action::Decline => {
                Self::player(locale, scene, place.seat)
            }
            _ => Self::hand(locale, scene, place),
        }
    }
}

// A sentence with cards in it is a `Line`, so that they keep their colours.

pub(crate) fn player_gets(locale: Locale, scene: &Scene, place: Place, card: Card) -> Line {
    let Subject {
        who,
        s,
        label,
        hand,
    } = Subject::hand(locale, scene, place);
    let card = locale.card(card);
    let sentence = match (locale.language, hand) {
        (Language::English, _) => around(&format!("{who} get{s} "), card, ": "),
        (Language::Korean, None) => around(&label, card, " 카드를 받았습니다: "),
        (Language::Korean, Some(hand)) => {
            around(&format!("{label}{hand}에 "), card, " 카드를 받았습니다: ")
        }
    };
    sentence.join(cards_and_score(locale, scene.hand(place)))
}

pub(crate) fn dealer_draws(locale: Locale, scene: &Scene, card: Card) -> Line {
    let sentence = match locale.language {
        Language::English => around("Dealer draws ", locale.card(card), ": "),
        Language::Korean => around("딜러가 ", locale.card(card), " 카드를 받았습니다: "),
    };
    sentence.join(with_hidden_cards(locale, &scene.dealer, scene.hidden_cards))
}

pub(crate) fn dealer_turns_over(locale: Locale, scene: &Scene, card: Card) -> Line {
    let sentence = match locale.language {
        Language::English => around("Dealer turns over ", locale.card(card), ": "),
        Language::Korean => around("딜러가 ", locale.card(card), " 카드를 공개했습니다: "),
    };
    sentence.join(with_hidden_cards(locale, &scene.dealer, scene.hidden_cards))
}

fn around(before: &str, card: Line, after: &str) -> Line {
    Line::plain(before).join(card).then(after, Tone::Plain)
}

/// `price` is what the move cost the player.
pub(crate) fn moves(
    locale: Locale,
    scene: &Scene,
    place: Place,
    action: Action,
    price: Chips,
) -> String {
    let Subject {
        who,
        s,
        label,
        hand,
    } = Subject::of_move(locale, scene, place, action);
    if action == Action::Insure {
        return say!(
            locale,
            "{who} insure{s} for {price}.",
            "{label}인슈어런스에 {price}칩을 걸었습니다."
        );
    }
    let verb = locale.say(&action);
    match hand {
        None => say!(locale, "{who} {verb}{s}.", "{label}{verb}했습니다."),
        Some(hand) => say!(
            locale,
            "{who} {verb}{s}.",
            "{label}{hand}에서 {verb}했습니다."
        ),
    }
}

pub(crate) fn moves_for_free(
    locale: Locale,
    scene: &Scene,
    place: Place,
    action: Action,
) -> String {
    let Subject {
        who,
        s,
        label,
        hand,
    } = Subject::of_move(locale, scene, place, action);
    let verb = locale.say(&action);
    match hand {
        None => say!(
            locale,
            "{who} {verb}{s}, on the house.",
            "{label}무료로 {verb}했습니다."
        ),
        Some(hand) => say!(
            locale,
            "{who} {verb}{s}, on the house.",
            "{label}{hand}에서 무료로 {verb}했습니다."
        ),
    }
}

/// How insurance or a side `bet` went.
pub(crate) fn side_result(
    locale: Locale,
    scene: &Scene,
    seat: usize,
    bet: &str,
    prize: Option<Prize>,
    net: Chips,
) -> String {
    let Subject { who, s, label, .. } = Subject::player(locale, scene, seat);
    let prize = match prize {
        Some(prize) => {
            let name = prize.name(locale.language);
            let pays = prize.pays();
            say!(locale, " ({name}, {pays})", "({name}, 배당 {pays})")
        }
        None => String::new(),
    };
    let loss = -net;
    match net.hundredths() {
        1.. => say!(
            locale,
            "{who} win{s} {net} on {bet}{prize}.",
            "{label}{bet}에서 {net}칩을 땄습니다{prize}."
        ),
        0 => say!(
            locale,
            "{who} break{s} even on {bet}{prize}.",
            "{label}{bet}에서는 본전입니다{prize}."
        ),
        ..0 => say!(
            locale,
            "{who} lose{s} {loss} on {bet}{prize}.",
            "{label}{bet}에서 {loss}칩을 잃었습니다{prize}."
        ),
    }
}

/// A player's chips after a round, or the tally in a game without them.
pub(crate) fn standing(locale: Locale, scene: &Scene, seat: usize) -> String {
    let Seat {
        name, chips, tally, ..
    } = &scene.seats[seat];
    if scene.has_chips() && scene.is_you(seat) {
        return say!(locale, "You have {chips} chips.", "나: {chips}칩 보유.");
    }
    if scene.has_chips() {
        say!(
            locale,
            "{name} has {chips} chips.",
            "{name}: {chips}칩 보유."
        )
    } else {
        format!("{name}: {}.", locale.say(tally))
    }
}
