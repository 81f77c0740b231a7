//! How a session went for each person.

use serde_json::{Value, json};

use super::words::summary as words;
use crate::app::records::{Accounts, shown_name};
use crate::app::reports::Printable;
use crate::app::session::Tally;
use crate::app::teach::{Coach, Ledger};
use crate::app::text::json::amount;
use crate::app::text::{Line, Locale, Tone};
use crate::model::Chips;

pub(crate) struct Summary {
    people: Vec<Person>,
}

struct Person {
    name: String,
    tally: Tally,
    /// `None` if no round was played for chips.
    purse: Option<Purse>,
    /// The coach's account of the chips, or if there were none, of the points.
    ledger: Option<Ledger>,
}

#[derive(Clone, Copy)]
struct Purse {
    chips: Chips,
    winnings: Chips,
}

impl Summary {
    pub fn new(accounts: &Accounts, coach: &Coach) -> Self {
        let mut people = Vec::new();
        for occupant in accounts.people() {
            let Some(account) = accounts.of(occupant) else {
                continue;
            };
            let chips = account.record().chips;
            let purse = account.winnings().map(|winnings| Purse { chips, winnings });
            people.push(Person {
                name: account.record().name.clone(),
                tally: account.tally(),
                purse,
                ledger: match purse {
                    Some(_) => coach.ledger_for_chips(occupant),
                    None => coach.ledger_for_points(occupant),
                },
            });
        }
        Self { people }
    }
}

impl Printable for Summary {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut lines = vec![Line::new(locale.say(&words::TITLE), Tone::Strong)];
        for person in &self.people {
            lines.extend(person.lines(locale));
        }
        lines.push(Line::plain(locale.say(&words::THANKS)));
        lines
    }

    fn json(&self) -> Value {
        let players: Value = self.people.iter().map(Person::json).collect();
        json!({ "event": "summary", "players": players })
    }
}

impl Person {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        let mut result = words::rounds(locale, &shown_name(&self.name, locale), self.tally);
        if let Some(Purse { chips, winnings }) = self.purse {
            result = format!("{result} {}", words::chips(locale, chips, winnings));
        }
        let mut lines = vec![Line::plain(result)];

        if let Some(ledger) = &self.ledger {
            let net = match self.purse {
                Some(_) => words::net_in_chips(locale, ledger.net),
                None => format!("{:+}", ledger.net),
            };
            let mut sentences = vec![words::skill_and_luck(locale, &net, ledger)];
            if ledger.decisions > 0 {
                sentences.push(words::best_moves(locale, ledger));
            }
            for sentence in sentences {
                lines.push(Line::new(format!("  {sentence}"), Tone::Advice));
            }
        }
        lines
    }

    fn json(&self) -> Value {
        json!({
            "name": self.name,
            "rounds": self.tally.rounds(),
            "wins": self.tally.wins,
            "losses": self.tally.losses,
            "pushes": self.tally.pushes,
            "chips": self.purse.map(|purse| amount(purse.chips)),
            "net": self.purse.map(|purse| amount(purse.winnings)),
            "coach": self.ledger.as_ref().map(ledger_json),
        })
    }
}

fn ledger_json(ledger: &Ledger) -> Value {
    json!({
        "expected": ledger.expected,
        "mistakes_cost": ledger.mistakes_cost,
        "luck": ledger.luck(),
        "estimate": ledger.is_estimate,
    })
}
