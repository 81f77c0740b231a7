//! Rule files on disk.

use std::fs;

use crate::sandbox::{Sandbox, run};

#[test]
fn every_built_in_rule_is_listed_and_prints_a_file_that_loads_the_same() {
    let (sandbox, list) = (Sandbox::new(), run("rules --json", "").json());
    assert_eq!(list.as_array().unwrap().len(), 11);
    for name in list
        .as_array()
        .unwrap()
        .iter()
        .map(|rule| rule["name"].as_str().unwrap())
    {
        for flags in [
            "",
            "--lang ko",
            "--set decks=infinite --set points.K=[4,9] --set removed_ranks=10,J --set 'name=a \"b\" \\'",
        ] {
            let file = sandbox.run(&format!("rules {name} {flags}"), "").ok();
            fs::write(sandbox.path("mine.toml"), &file).unwrap();
            let language = if flags.contains("ko") { flags } else { "" };
            assert_eq!(
                sandbox.run(&format!("rules mine.toml {language}"), "").ok(),
                file
            );
        }
    }
}

#[test]
fn a_file_loads_however_an_editor_saved_it() {
    let (sandbox, text) = (Sandbox::new(), "name = \"우리 집\"\r\ndecks = 3\r\n");
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{text}");
    let saves = [
        marked.clone().into_bytes(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
    ];
    for bytes in saves {
        fs::write(sandbox.path("집.toml"), bytes).unwrap();
        let settings = &sandbox.run("rules 집.toml --json", "").json()["settings"];
        assert!(
            settings["name"] == "우리 집" && settings["decks"] == 3,
            "{settings}"
        );
    }
    fs::write(sandbox.path("집.toml"), utf_16(text, u16::to_le_bytes)).unwrap();
    sandbox
        .run("rules 집.toml", "")
        .assert_refused(2, "save it as UTF-8");
}

#[test]
fn set_goes_on_top_of_a_file_which_is_named_after_itself() {
    let sandbox = Sandbox::new();
    fs::write(
        sandbox.path("friday.toml"),
        "base = 'vegas'\ndecks = 2\npenetration = 0.5\nmin_bet = 600",
    )
    .unwrap();
    let settings = &sandbox
        .run(
            "rules friday.toml --set max_bet=900 --set decks=infinite --json",
            "",
        )
        .json()["settings"];
    assert!(
        settings["name"] == "friday"
            && settings["decks"] == "infinite"
            && settings["surrender"] == "late",
        "{settings}"
    );
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    let sandbox = Sandbox::new();
    for (bytes, words) in [
        (b"# fine\ndecks = 99".to_vec(), "bad.toml, line 2: decks"),
        (
            b"name = \"\xbf\xec\xb8\xae\"".to_vec(),
            "bad.toml isn't UTF-8 or UTF-16",
        ),
        (vec![b'#'; 64 * 1024 + 1], "64 KiB"),
        (
            [&b"decks = "[..], &[b'['; 30_000]].concat(),
            "bad.toml, line 1",
        ),
        (
            [&b"a"[..], &b".a".repeat(20_000), b" = 1"].concat(),
            "bad.toml, line 1",
        ),
    ] {
        fs::write(sandbox.path("bad.toml"), bytes).unwrap();
        sandbox
            .run("odds --rule bad.toml", "")
            .assert_refused(2, words);
    }
}

#[test]
fn a_setting_that_does_nothing_runs_with_a_warning_that_names_the_cause() {
    for (flags, warning) in [
        (
            "--set target=23 --set blackjack_pays=6:5",
            "blackjack_pays: this does nothing with target = 23, since no two cards make a blackjack",
        ),
        (
            "--set blackjack_pays=3:2 --set points.A=1",
            "blackjack_pays: this does nothing with points.A = 1,",
        ),
        (
            "--set removed_ranks=A --set blackjack_pays=2",
            "blackjack_pays: this does nothing with removed_ranks = [\"A\"],",
        ),
        (
            "--set points.A=1 --set insurance=true",
            "insurance: this does nothing with points.A = 1,",
        ),
        (
            "--set points.A=1 --set dealer_hits_soft_17=true",
            "dealer_hits_soft_17: this does nothing with points.A = 1,",
        ),
        (
            "--set dealer_stands_on=18 --set dealer_hits_soft_17=false",
            "dealer_hits_soft_17: this does nothing with dealer_stands_on = 18,",
        ),
        (
            "--set charlie=12",
            "charlie: this does nothing, since no hand reaches 12 cards without a bust",
        ),
        (
            "--rule showdown --set target=25",
            "target: this does nothing, since no hand reaches this target or the game's usual one",
        ),
        (
            "--set double_on=2-3",
            "double_on: this is the same as \"never\", since no hand can double",
        ),
        (
            "--set target=23 --set hole_card=obo",
            "hole_card: this is the same as \"none\" with target = 23,",
        ),
    ] {
        let run = run(&format!("rules {flags}"), "");
        assert_eq!(run.status, Some(0), "{run:?}");
        assert!(
            run.err.starts_with(&format!("warning: --set: {warning}")),
            "{run:?}"
        );
        assert_eq!(run.err.lines().count(), 1, "{run:?}");
    }
}

#[test]
fn only_what_differs_from_the_base_is_warned_of() {
    let sandbox = Sandbox::new();
    let warnings = |file: &str, flags: &str| {
        fs::write(sandbox.path("mine.toml"), file).unwrap();
        let run = sandbox.run(&format!("rules mine.toml {flags}"), "");
        assert_eq!(run.status, Some(0), "{run:?}");
        run.err
    };
    assert_eq!(
        warnings("target = 23\nblackjack_pays = '3:2'\ninsurance = true", ""),
        ""
    );
    assert_eq!(
        warnings("base = 'vegas'", "--set max_hands=1 --set points.A=1"),
        ""
    );
    assert_eq!(
        warnings(&run("rules vegas", "").ok(), "--set max_hands=1"),
        ""
    );
    assert_eq!(
        warnings(
            "resplit_aces = true",
            "--set max_hands=2 --set resplit_aces=false"
        ),
        ""
    );
    let edited = run("rules classic", "")
        .ok()
        .replace("points.A = [1, 11]", "points.A = 1")
        .replace("dealer_hits_soft_17 = false", "dealer_hits_soft_17 = true");
    let warned = warnings(&edited, "");
    assert!(warned.contains("dealer_hits_soft_17: "), "{warned}");
    assert_eq!(warned.lines().count(), 1, "{warned}");
    let differing = warnings("target = 23\nblackjack_pays = '6:5'", "");
    assert!(
        differing.starts_with("warning: mine.toml, line 2: blackjack_pays: "),
        "{differing}"
    );
    for empty in ["", "\n# decks = 2\n"] {
        assert_eq!(
            warnings(empty, ""),
            "warning: mine.toml: the file has no settings, so it changes nothing\n"
        );
    }
}

#[test]
fn a_game_s_own_line_goes_when_a_setting_makes_it_untrue() {
    let says = |flags: &str, words: &str| {
        let welcome = run(&format!("play --json --no-save {flags}"), "").out;
        welcome.lines().next().unwrap().contains(words)
    };
    assert!(says("--rule free-bet", "Free split"));
    assert!(!says("--rule free-bet --set max_hands=1", "Free split"));
    assert!(says("--rule free-bet --set max_hands=1", "Free double"));
    assert!(says("--rule spanish-21", "7-7-7"));
    assert!(!says("--rule spanish-21 --set points.7=8", "7-7-7"));
    assert!(!says("--rule spanish-21 --set removed_ranks=6,7", "7-7-7"));
}
