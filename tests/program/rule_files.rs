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
