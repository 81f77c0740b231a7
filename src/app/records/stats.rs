//! A player's record, as `stats` prints it and the screen shows it.

use serde_json::{Value, json};

use super::chip_plot::chip_plot;
use super::{Record, RuleRecord, Store, StoreError, WeakSpot, record_title, shown_name, words};
use crate::app::reports::{PAGE_WIDTH, Printable};
use crate::app::text::json::amount;
use crate::app::text::{Line, Locale, Tone, banded, percent, width_of};
use crate::language::{Phrase, Text};
use crate::model::with_commas;

const WEAK_SPOTS_SHOWN: usize = 5;
const EXAMS_SHOWN: usize = 5;

/// A column of the table of results by rule.
struct Column {
    title: Phrase,
    figure: fn(&RuleRecord) -> String,
}

const COLUMNS: [Column; 7] = [
    Column {
        title: words::ROUNDS,
        figure: |rule| with_commas(rule.tally.rounds()),
    },
    Column {
        title: words::WON,
        figure: |rule| with_commas(rule.tally.wins.into()),
    },
    Column {
        title: words::LOST,
        figure: |rule| with_commas(rule.tally.losses.into()),
    },
    Column {
        title: words::PUSHED,
        figure: |rule| with_commas(rule.tally.pushes.into()),
    },
    Column {
        title: words::CHIPS,
        figure: |rule| format!("{:+}", rule.net),
    },
    Column {
        title: words::ACCURACY,
        figure: accuracy,
    },
    Column {
        title: words::DRILL_STREAK,
        figure: |rule| rule.best_streak.to_string(),
    },
];

/// One player's record, and a word on the other files in the folder.
pub(crate) struct Stats {
    record: Record,
    has_played: bool,
    other_players: Vec<String>,
    /// What is wrong with each file that can't be used.
    bad_files: Vec<Text>,
}

impl Stats {
    /// The record of a player who is at the table.
    pub fn of(record: Record) -> Self {
        Self {
            record,
            has_played: true,
            other_players: Vec::new(),
            bad_files: Vec::new(),
        }
    }

    /// The saved record of `name`.
    pub fn read(store: &Store, name: &str) -> Result<Self, StoreError> {
        let mut stats = match store.read(name)? {
            Some(record) => Self::of(record),
            None => Self {
                has_played: false,
                ..Self::of(Record::new(name))
            },
        };
        for player in store.players() {
            match player {
                Ok(other) if other == name => {}
                Ok(other) => stats.other_players.push(other),
                Err(error) => stats.bad_files.push(Text::of(&error)),
            }
        }
        Ok(stats)
    }

    pub fn lines_within(&self, locale: Locale, width: usize) -> Vec<Line> {
        let plot = chip_plot(&self.record.chips_over_time(), locale, width);
        let mut sections = vec![
            vec![Line::new(self.title(locale), Tone::Strong)],
            self.by_rule(locale, width),
            titled(
                locale.say(&words::COSTLIEST_MISTAKES),
                self.weak_spots(locale),
            ),
            titled(locale.say(&words::COUNTING), self.counting(locale)),
            titled(locale.say(&words::CHIPS_OVER_TIME), plot),
            self.other_files(locale),
        ];
        sections.retain(|section| !section.is_empty());
        sections.join(&Line::default())
    }

    fn title(&self, locale: Locale) -> String {
        let record = &self.record;
        let name = shown_name(&record.name, locale);
        if self.has_played {
            words::chips_after_rounds(locale, &name, record.chips, record.rounds())
        } else {
            words::no_saved_games(locale, &name)
        }
    }

    /// A row for each rule, in as few bands as fit the `width`.
    fn by_rule(&self, locale: Locale, width: usize) -> Vec<Line> {
        if self.record.rules.is_empty() {
            return Vec::new();
        }
        let mut titles = vec![Line::new(locale.say(&words::RULE), Tone::Strong)];
        for column in &COLUMNS {
            titles.push(Line::new(locale.say(&column.title), Tone::Strong));
        }
        let mut rows = vec![titles];
        for rule in &self.record.rules {
            let mut row = vec![Line::plain(record_title(locale, &rule.name))];
            for column in &COLUMNS {
                row.push(Line::plain((column.figure)(rule)));
            }
            rows.push(row);
        }

        let mut columns_in_a_band = COLUMNS.len();
        loop {
            let lines = banded(&rows, 2, columns_in_a_band);
            if width_of(&lines) <= width || columns_in_a_band == 1 {
                return lines;
            }
            columns_in_a_band -= 1;
        }
    }

    /// The costliest under any rule.
    fn weak_spots(&self, locale: Locale) -> Vec<Line> {
        struct SpotInGame<'a> {
            spot: &'a WeakSpot,
            rule: &'a RuleRecord,
        }

        let mut all = Vec::new();
        for rule in &self.record.rules {
            all.extend(rule.weak_spots.iter().map(|spot| SpotInGame { spot, rule }));
        }
        all.sort_by(|one, other| other.spot.cost.total_cmp(&one.spot.cost));
        all.truncate(WEAK_SPOTS_SHOWN);

        let mut lines = Vec::new();
        for SpotInGame { spot, rule } in all {
            let entry = words::weak_spot(locale, spot, &record_title(locale, &rule.name));
            lines.push(Line::plain(format!("  {entry}")));
        }
        lines
    }

    /// The latest exams and the best countdown in each game.
    fn counting(&self, locale: Locale) -> Vec<Line> {
        let mut entries = Vec::new();
        for rule in &self.record.rules {
            let game = record_title(locale, &rule.name);
            let first_shown = rule.exams.len().saturating_sub(EXAMS_SHOWN);
            for score in &rule.exams[first_shown..] {
                entries.push(words::exam(locale, score, &game));
            }
            if let Some(seconds) = rule.best_countdown {
                entries.push(words::best_countdown(locale, seconds, &game));
            }
        }
        entries
            .iter()
            .map(|entry| Line::plain(format!("  {entry}")))
            .collect()
    }

    fn other_files(&self, locale: Locale) -> Vec<Line> {
        let mut lines = Vec::new();
        if !self.other_players.is_empty() {
            lines.push(Line::plain(words::other_players(
                locale,
                &self.other_players,
            )));
        }
        for fault in &self.bad_files {
            lines.push(Line::new(locale.sentence(fault), Tone::Bad));
        }
        lines
    }
}

impl Printable for Stats {
    fn lines(&self, locale: Locale) -> Vec<Line> {
        self.lines_within(locale, PAGE_WIDTH)
    }

    fn json(&self) -> Value {
        let record = &self.record;
        let mut rules = json!({});
        for rule in &record.rules {
            rules[&rule.name] = rule_json(rule);
        }
        let history: Value = record.chips_over_time().into_iter().map(amount).collect();
        json!({
            "player": record.name,
            "saved": self.has_played,
            "chips": amount(record.chips),
            "rounds": record.rounds(),
            "rules": rules,
            "history": history,
        })
    }
}

fn rule_json(rule: &RuleRecord) -> Value {
    let weak_spots: Value = rule.weak_spots.iter().map(weak_spot_json).collect();
    json!({
        "rounds": rule.tally.rounds(),
        "wins": rule.tally.wins,
        "losses": rule.tally.losses,
        "pushes": rule.tally.pushes,
        "net": amount(rule.net),
        "decisions": rule.decisions,
        "mistakes": rule.mistakes,
        "accuracy": rule.accuracy(),
        "best_streak": rule.best_streak,
        "weak_spots": weak_spots,
        "exams": rule.exams,
        "best_countdown": rule.best_countdown,
    })
}

fn weak_spot_json(spot: &WeakSpot) -> Value {
    json!({
        "situation": spot.situation,
        "mistakes": spot.mistakes,
        "cost": spot.cost,
    })
}

fn accuracy(rule: &RuleRecord) -> String {
    match rule.accuracy() {
        Some(share) => percent(share, 1),
        None => "-".to_owned(),
    }
}

/// A section with nothing in it has no title either.
fn titled(title: String, mut lines: Vec<Line>) -> Vec<Line> {
    if !lines.is_empty() {
        lines.insert(0, Line::new(title, Tone::Strong));
    }
    lines
}
