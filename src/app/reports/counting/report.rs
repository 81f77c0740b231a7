//! What a counter needs to know of a rule.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::app::reports::chart::indexed::{self as indexed_grid, LEAST_WORTH_SHOWN};
use crate::app::reports::counting::words::poor_fit;
use crate::app::reports::{PAGE_WIDTH, Printable, heading, paragraph, section_title, titles};
use crate::app::reports::{chart_words, counting_words};
use crate::app::text::json::count_json;
use crate::app::text::{Line, Locale, Tone, banded, rounded, signed, signed_count, table};
use crate::language::say;
use crate::maths::counting::{Index, Indices, Ratings, System};
use crate::model::Rank;
use crate::rule::Rule;

/// The most ranks that stand side by side. A rule that tells more apart gets a second table.
const RANKS_ACROSS: usize = 10;

pub(crate) struct CountReport<'a> {
    pub rule: &'a dyn Rule,
    pub ratings: Ratings,
    pub system: System,
    /// The system as it was asked for.
    pub system_name: String,
    /// In true counts.
    pub indices: Indices,
    pub running: Option<RunningCount>,
}

/// The system as it is used without dividing.
pub(crate) struct RunningCount {
    pub key_count: Option<i32>,
    pub indices: Indices,
}

struct NamedSystem {
    name: String,
    system: System,
}

impl Printable for CountReport<'_> {
    fn lines(&self, words: Locale) -> Vec<Line> {
        let all = match &self.running {
            Some(running) => &running.indices,
            None => &self.indices,
        };
        let shown = all.clone().worth_at_least(LEAST_WORTH_SHOWN);
        let left_out = all.iter().count() - shown.iter().count();
        let sections = [
            heading(words, self.rule).wrapped(PAGE_WIDTH),
            self.effects_section(words),
            self.systems_section(words),
            self.indices_section(words, &shown, left_out),
            chart_section(words, &shown),
        ];
        sections.join(&Line::default())
    }

    fn json(&self) -> Value {
        let effects = &self.ratings.effects;
        let best = effects.best_system();
        let mut object = json!({
            "rule": self.rule.name(),
            "effects": self.by_rank(|rank| effects.of(rank)),
            "system": self.system_name,
            "tags": self.by_rank(|rank| self.system.tag(rank)),
            "best_tags": self.by_rank(|rank| best.tag(rank)),
            "betting_correlation": self.by_system(|system| Some(effects.betting_correlation(system))),
            "playing_efficiency": self.by_system(|system| self.ratings.playing_efficiency(system)),
            "insurance_correlation": self.by_system(|system| self.ratings.insurance_correlation(system)),
            "indices": indices_json(&self.indices),
        });
        if let Some(running) = &self.running {
            let deck = self.rule.deck();
            object["running"] = json!({
                "start": count_json(running.indices.on_chart.method.start(deck)),
                "pivot": count_json(self.system.pivot(deck)),
                "key_count": running.key_count,
                "indices": indices_json(&running.indices),
            });
        }
        object
    }
}

impl CountReport<'_> {
    fn effects_section(&self, words: Locale) -> Vec<Line> {
        let language = words.language;
        let effects = &self.ratings.effects;
        let best = effects.best_system();
        let figures = |rank: Rank| {
            let effect = signed(100.0 * effects.of(rank), 3);
            [
                effect,
                self.system.tag(rank).to_string(),
                best.tag(rank).to_string(),
            ]
        };
        let are_alike =
            |&one: &Rank, &next: &Rank| one >= Rank::Ten && figures(one) == figures(next);

        let labels = [
            say!(language, "Effect", "변화"),
            label_for(words, &self.system_name, &self.system),
            "best".to_owned(),
        ];
        let mut titles = vec![Line::default()];
        let mut rows = labels.map(|label| vec![Line::plain(label)]);
        for rank in self.rule.deck().ranks().dedup_by(are_alike) {
            let spoken = self.indices.on_chart.chart.layout.spoken_rank(rank);
            titles.push(Line::new(spoken.to_string(), Tone::Strong));
            for (row, figure) in rows.iter_mut().zip(figures(rank)) {
                row.push(Line::plain(figure));
            }
        }

        let mut lines = section_title(say!(
            language,
            "What removing one card does to your return, in percent",
            "카드 한 장이 빠질 때 기댓값의 변화(%)"
        ));
        let rows = [titles].into_iter().chain(rows).collect_vec();
        lines.extend(banded(&rows, 1, RANKS_ACROSS));
        lines.extend(paragraph(say!(
            language,
            "\"best\" is the best for betting among balanced tags from -2 to 2. Unbalanced or finer tags may do better.",
            "best는 합이 0인 -2~2의 정수 태그 중에서 베팅에 가장 좋은 것입니다. 합이 0이 아니거나 더 세밀한 태그가 더 나을 수도 있습니다."
        )));
        lines
    }

    fn systems_section(&self, words: Locale) -> Vec<Line> {
        let language = words.language;
        let effects = &self.ratings.effects;
        let for_betting = |named: &NamedSystem| effects.betting_correlation(&named.system);
        let mut systems = self.systems();
        systems.sort_by(|one, other| for_betting(other).total_cmp(&for_betting(one)));

        let mut rows = vec![titles([
            say!(language, "System", "시스템"),
            say!(language, "Betting correlation", "베팅 상관계수"),
            say!(language, "Playing efficiency", "플레이 효율"),
            say!(language, "Insurance correlation", "인슈어런스 상관계수"),
        ])];
        rows.extend(systems.iter().map(|named| self.system_row(words, named)));

        let mut lines = section_title(say!(
            language,
            "How well each system tells when to bet, to leave the chart, and to insure",
            "베팅, 전략 변경, 인슈어런스 시점을 시스템별로 얼마나 잘 맞히는지"
        ));
        lines.extend(table(&rows, 2));
        if let Some(warning) = poor_fit(&self.system, effects) {
            let warning = words.say(&warning);
            let warning = say!(language, "Warning: {warning}", "경고: {warning}");
            lines.extend(Line::new(warning, Tone::Bad).wrapped(PAGE_WIDTH));
        }
        lines
    }

    fn system_row(&self, words: Locale, NamedSystem { name, system }: &NamedSystem) -> Vec<Line> {
        let figures = [
            Some(self.ratings.effects.betting_correlation(system)),
            self.ratings.playing_efficiency(system),
            self.ratings.insurance_correlation(system),
        ];
        let is_chosen = *name == self.system_name;
        let tone = if is_chosen { Tone::Strong } else { Tone::Plain };
        let mut row = vec![Line::new(label_for(words, name, system), tone)];
        for figure in figures {
            let text = figure.map_or("-".to_owned(), |figure| {
                format!("{:.3}", rounded(figure, 3))
            });
            row.push(Line::new(text, tone));
        }
        row
    }

    fn indices_section(&self, words: Locale, indices: &Indices, left_out: usize) -> Vec<Line> {
        let language = words.language;
        let method = indices.on_chart.method;
        let deck = self.rule.deck();
        let system = counting_words::system_name(&self.system);
        let mut lines = section_title(say!(
            language,
            "Indices for {system}, by worth",
            "{system} 인덱스(가치 순)"
        ));
        if let Some(running) = &self.running {
            let how = counting_words::how_to_count(words, method, deck);
            lines.extend(paragraph(format!(
                "{how} {}",
                running.key_count_note(words)
            )));
        } else if !self.system.is_balanced(deck) {
            let how = counting_words::how_to_count(words, method, deck);
            lines.extend(paragraph(say!(
                language,
                "{how} With --running there is no dividing.",
                "{how} --running을 쓰면 나누지 않습니다."
            )));
        }

        if indices.iter().next().is_some() {
            lines.extend(index_table(words, indices));
            lines.extend(paragraph(worth_note(words)));
        }
        if left_out > 0 {
            lines.extend(paragraph(say!(
                language,
                "Those worth nothing ({left_out} of them) are left out here, but not from JSON and CSV.",
                "가치가 없는 인덱스 {left_out}개는 뺐습니다. JSON과 CSV에는 들어 있습니다."
            )));
        }
        lines
    }

    /// The published systems, the best, and the user's own.
    fn systems(&self) -> Vec<NamedSystem> {
        let named = |name: String, system: System| NamedSystem { name, system };
        let published = System::named().map(|system| named(system.to_string(), system));
        let mut systems = published.collect_vec();
        systems.push(named("best".to_owned(), self.ratings.effects.best_system()));
        if systems.iter().all(|other| other.name != self.system_name) {
            systems.push(named(self.system_name.clone(), self.system));
        }
        systems
    }

    fn by_system(&self, figure: impl Fn(&System) -> Option<f64>) -> Value {
        let entry = |named: NamedSystem| (named.name, figure(&named.system));
        self.systems().into_iter().map(entry).collect()
    }

    fn by_rank(&self, figure: impl Fn(Rank) -> f64) -> Value {
        let ranks = self.rule.deck().ranks();
        ranks.map(|rank| (rank.to_string(), figure(rank))).collect()
    }
}

impl RunningCount {
    fn key_count_note(&self, words: Locale) -> String {
        match self.key_count.map(signed_count) {
            Some(key) => say!(
                words.language,
                "Its key count, from which you have an edge, is {key}.",
                "플레이어가 유리해지는 키 카운트는 {key}입니다."
            ),
            None => say!(
                words.language,
                "It has no key count: no count gives you a lasting edge.",
                "키 카운트가 없습니다. 어느 카운트에서도 꾸준히 유리하지는 않습니다."
            ),
        }
    }
}

/// The `name` that a system was asked for by, unless that is its tags, which are too long.
fn label_for(words: Locale, name: &str, system: &System) -> String {
    if system.name().is_none() && name != "best" {
        say!(words.language, "yours", "내 태그")
    } else {
        name.to_owned()
    }
}

fn index_table(words: Locale, indices: &Indices) -> Vec<Line> {
    let language = words.language;
    let mut rows = vec![titles([
        say!(language, "Hand", "핸드"),
        counting_words::count_heading(words, indices.on_chart.method.kind),
        say!(language, "From there", "이상이면"),
        say!(language, "Below", "미만이면"),
        say!(language, "Worth", "가치"),
    ])];
    for index in indices.iter() {
        let fields = [
            chart_words::index_place(words, &indices.on_chart.chart.layout, index),
            signed_count(index.count),
            words.say(&index.from),
            words.say(&index.below),
            format!("{:.3}", index.worth),
        ];
        rows.push(fields.map(Line::plain).into());
    }
    table(&rows, 2)
}

fn worth_note(words: Locale) -> String {
    say!(
        words.language,
        "Worth is an estimate, in units per 100 rounds on a ramp from 1 to 12 units.",
        "가치는 1~12유닛으로 베팅할 때 100판당 더 얻는 유닛의 추정값입니다."
    )
}

fn chart_section(words: Locale, indices: &Indices) -> Vec<Line> {
    let mut lines = section_title(say!(
        words.language,
        "The chart with those indices",
        "인덱스를 넣은 전략표"
    ));
    lines.extend(indexed_grid::grids(words, &indices.on_chart).stacked(PAGE_WIDTH));
    lines
}

fn indices_json(indices: &Indices) -> Value {
    let entry = |index: &Index| {
        let fields = json!({
            "index": index.count,
            "below": index.below.to_string(),
            "from": index.from.to_string(),
            "worth": index.worth,
        });
        (index.to_string(), fields)
    };
    indices.iter().map(entry).collect()
}
