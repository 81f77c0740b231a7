//! `--running`: an unbalanced system, used without dividing.

use crate::sandbox::{assert_in_order, figure, run};

const KO: &str = "--rule '6D S17 DAS 75%' --system ko --running";

#[test]
fn ko_has_the_book_s_start_pivot_and_key_count() {
    let report = run(&format!("count {KO} --json"), "").json();
    let running = &report["running"];
    let counts = ["start", "pivot", "key_count"].map(|name| running[name].as_i64());
    assert_eq!(counts, [-20, 4, -4].map(Some));
    // The book has +3. Summed over every shoe that can be at +2, insuring there returns +0.2%.
    assert_eq!(running["indices"]["insurance"]["index"], 2);
    assert_eq!(report["indices"]["hard 16 v 10"]["index"], 0);
}

#[test]
fn a_simulated_shoe_starts_at_the_start_and_has_an_edge_above_the_key_count() {
    let line = format!("simulate {KO} --strategy chart --spread=-4:2,1:8 --rounds 4M --seed 1");
    let report = run(&format!("{line} --json"), "").json();
    let at = |count: i32, name| figure(&report["by_count"][count.to_string()], name);
    assert!(at(-20, "share") > 1.4 * at(-19, "share"));
    assert_eq!(
        [at(-5, "bet"), at(-4, "bet"), at(1, "bet")],
        [1.0, 2.0, 8.0]
    );

    let gain = |count| at(count, "share") * at(count, "player_ev");
    assert!((-12..-4).map(gain).sum::<f64>() < 0.0);
    assert!((-4..4).map(gain).sum::<f64>() > 0.0);
}

#[test]
fn the_table_shows_the_count_from_its_start_and_no_true_count() {
    let line = format!("play {KO} --bet 10 --cards '2 7 3 K'");
    let text = run(&line, "").ok();
    assert!(text.contains("KO: running count -17, pivot +4") && !text.contains("true"));
    let events = run(&format!("{line} --json"), "").ok();
    assert!(events.contains(r#""count":{"running":-17,"#), "{events}");
}

#[test]
fn the_drills_go_by_the_running_count() {
    let counting = run(&format!("train {KO} --drill running-count --seed 1"), "").ok();
    assert_in_order(&counting, &["from -20", "stands at -20"]);
    let indices = run(&format!("train {KO} --drill indices --seed 1"), "").ok();
    assert_in_order(&indices, &["KO running count", "Running count "]);
    for course in ["--drill true-count", ""] {
        run(&format!("train --running {course}"), "").assert_refused(2, "never divided");
    }
}

#[test]
fn a_balanced_system_works_undivided_with_a_warning() {
    let simulated = run("simulate --running --rounds 1000", "");
    assert!(simulated.out.contains("Running count") && simulated.err.contains("is balanced"));
}
