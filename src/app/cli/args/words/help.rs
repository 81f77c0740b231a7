//! The words of `--help`. Most of the English is in the doc comments of the commands and flags,
//! where clap finds it.

use crate::language::Phrase;

pub(crate) const EXAMPLES: Phrase = Phrase(
    "\
Examples:
  blackjack                                 Play the classic game
  blackjack learn                           Learn it in five minutes
  blackjack --rule vegas --coach            Play with a coach who prices your mistakes
  blackjack --player Ann --player 민수 --lang ko
  blackjack rules vegas --output mine.toml  Start a rule file of your own
  blackjack odds --set blackjack_pays=6:5 --against classic
  blackjack chart --rule \"6D H17 DAS LS\"
  blackjack advise \"10 6\" --vs 10
  blackjack plan --rule \"6D S17 DAS 75%\" --bankroll 50000 --bets 25-500
  blackjack replay --cards \"AS 9D KH 7C\" --json",
    "\
예:
  blackjack                                 클래식 게임을 합니다
  blackjack learn                           5분 만에 게임을 배웁니다
  blackjack --rule vegas --coach            실수하면 코치가 손해를 알려 줍니다
  blackjack rules vegas --output mine.toml  나만의 규칙 파일을 만듭니다
  blackjack odds --rule \"6D H17 DAS LS\"     이 규칙의 기대 손익을 구합니다
  blackjack advise \"10 6\" --vs 10           최선의 선택을 알아봅니다",
);

pub(crate) const RULE_HEADING: &str = "Rule";
pub(crate) const TABLE_HEADING: &str = "Table";
pub(crate) const OUTPUT_HEADING: &str = "Output";

pub(crate) const KOREAN_COMMANDS_HEADING: &str = "명령";

/// The parts of a page in their order, as clap's template.
pub(crate) const KOREAN_PAGE: &str =
    "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";

pub(crate) const KOREAN_PROGRAM_USAGE: &str = "blackjack [명령] [옵션]";
pub(crate) const KOREAN_HELP_USAGE: &str = "blackjack help [명령]...";

/// The `arguments` are such as `<HAND>...` and `--cards <CARDS>`.
pub(crate) fn korean_usage(command: &str, arguments: &[String]) -> String {
    let mut usage = format!("blackjack {command} [옵션]");
    for argument in arguments {
        usage += &format!(" {argument}");
    }
    usage
}

/// The heading for the flags that stand under `heading` in English.
pub(crate) fn korean_heading(heading: Option<&str>) -> &'static str {
    match heading {
        Some(RULE_HEADING) => "규칙",
        Some(TABLE_HEADING) => "테이블",
        Some(OUTPUT_HEADING) => "출력",
        _ => "옵션",
    }
}

/// What a command does. A test finds any command or flag that is left without words.
pub(crate) fn korean_for_command(command: &str) -> &'static str {
    match command {
        "blackjack" => {
            "터미널 블랙잭. 어떤 규칙이든 정확한 확률과 전략표를 구하고 코치도 해 줍니다"
        }
        "play" => {
            "게임을 합니다(기본). 터미널에서는 전체 화면으로, 파이프에서는 한 줄씩 진행합니다"
        }
        "learn" => "테이블에서 직접 해 보며 5분 만에 게임을 배웁니다",
        "train" => "기본 전략과 카드 카운팅을 연습합니다",
        "replay" => "지정한 카드와 선택대로 한 판을 진행하고 정산합니다",
        "rules" => "내장 규칙의 목록을 보여 주거나, 그중 하나를 규칙 파일로 출력합니다",
        "odds" => "최선의 플레이나 지정한 전략의 기대 손익을 구합니다",
        "advise" => "한 핸드에서 가능한 선택을 기대 손익 순으로 보여 줍니다",
        "chart" => "전략표를 보여 줍니다",
        "count" => "이 규칙에 맞는 카운팅 시스템과 인덱스를 구합니다",
        "plan" => "자금과 테이블에 맞춰 카운트별 베팅, 수익, 파산 확률을 구합니다",
        "simulate" => "수많은 판을 시뮬레이션해 결과를 알려 줍니다",
        "stats" => "저장된 플레이어의 전적을 보여 줍니다",
        "history" => "최근 판과 그 판을 다시 보는 명령을 보여 줍니다",
        "completions" => "셸 자동 완성 스크립트를 출력합니다",
        "help" => "도움말을 보여 줍니다",
        _ => "",
    }
}

/// What a flag does in `command`. A flag goes by the name of its field.
pub(crate) fn korean_for_flag(command: &str, flag: &str) -> &'static str {
    match (command, flag) {
        ("advise", "seed") => "시뮬레이션이 필요한 규칙에 쓸 시드",
        ("count", "format") => {
            "출력 형식: text, csv(인덱스를 넣은 전략표), json. --output이 있으면 기본값은 그 파일의 확장자를 따릅니다"
        }
        ("odds", "seed") => "시뮬레이션이 필요한 규칙에 쓸 시드",
        ("plan", "bankroll") => "잃어도 되는 자금의 총액. 50000, 50k, '$50,000'처럼 씁니다",
        ("plan", "indices") => "가치가 큰 인덱스 N개를 전략표에 더합니다(기본 18, 전부는 all)",
        ("plan", "strategy") => {
            "인덱스를 적은 내 전략표 CSV 파일, 또는 chart(인덱스 없는 기본 전략표)"
        }
        ("plan", "rounds") => {
            "계획을 검증할 판 수. 500M처럼 씁니다(기본은 약 10초 안에서 필요한 만큼)"
        }
        ("plan", "seed") => "값을 바꾸면 다른 카드 순서로 시뮬레이션합니다(기본 0)",
        ("plan", "format") => {
            "출력 형식: text, json, html(한 장 인쇄용). --output이 있으면 기본값은 그 파일의 확장자를 따릅니다"
        }
        ("replay", "bet") => "처음 베팅(기본 10칩, 또는 테이블에서 그에 가장 가까운 금액)",
        ("replay", "chips") => "플레이어가 가진 칩(기본 1000칩)",
        ("replay", "cards") => "\"AS 9D KH 7C\"처럼 나오는 순서대로 쓴 카드",
        ("simulate", "seed") => "시드가 같으면 스레드 수와 상관없이 결과도 같습니다",
        ("simulate", "indices") => "가치가 큰 인덱스 N개(전부는 all)를 전략표에 더해 플레이합니다",
        ("train", "spread") => {
            "실전 시험의 채점 기준이 될 베팅. 1:2,2:4,4:8처럼 카운트:유닛으로 쓰거나, 1-12처럼 범위를 주면 최적의 베팅표를 찾습니다(기본은 1~8유닛의 간단한 베팅표)"
        }
        _ => korean_for_flag_in_any_command(flag),
    }
}

fn korean_for_flag_in_any_command(flag: &str) -> &'static str {
    match flag {
        "help" => "도움말을 보여 줍니다",
        "version" => "버전을 보여 줍니다",
        "shell" => "bash, elvish, fish, powershell, zsh 중 하나",
        "rule" => "내장 규칙(`blackjack rules` 참고), 규칙 파일, 또는 \"6D H17 DAS\" 같은 약어",
        "set" => "decks=6처럼 설정 하나를 바꿉니다. 여러 번 쓸 수 있습니다",
        "lang" => "언어. 기본값은 LC_ALL, LC_MESSAGES, LANG을 따릅니다",
        "json" => "프로그램용 JSON으로 출력합니다",
        "output" => "이 파일에 UTF-8로 저장합니다",
        "force" => "--output 파일이 이미 있으면 덮어씁니다",
        "ascii" => "ASCII 문자로만 그립니다",
        "color" => "색을 쓸지 정합니다: auto(기본, NO_COLOR를 따름), always, never",
        "players" => "테이블에 앉을 플레이어의 이름(7명까지)",
        "player" => "플레이어 이름",
        "bet" => "매 판 묻지 않고 이 금액을 겁니다",
        "chips" => "시작할 때 가질 칩. 게임은 저장하지 않습니다",
        "bots" => "함께 앉을 봇의 수. 봇은 전략표대로 플레이합니다",
        "side_bets" => "21+3=5처럼 사이드 베팅을 겁니다. 여러 번 쓸 수 있습니다",
        "cards" => "\"AS 10h K\"처럼 먼저 나올 카드를 정합니다. 게임은 저장하지 않습니다",
        "actions" => "\"decline hit stand\"처럼 순서대로 쓴 선택",
        "seed" => "시드가 같으면 카드도 똑같이 섞입니다. 게임은 저장하지 않습니다",
        "coach" => "실수로 본 손해를 알려 주고, 결과를 실력과 운으로 나눠 보여 줍니다",
        "no_coach" => "지난번에 켜 두었어도 코치 없이 시작합니다",
        "count" => "카운트를 보여 줍니다. 코치도 지금까지 나온 카드를 모두 반영합니다",
        "no_count" => "지난번에 켜 두었어도 카운트 없이 시작합니다",
        "system" => {
            "카운팅 시스템: hi-lo(기본), ko, hi-opt-1, hi-opt-2, zen, omega-2, halves, best, 또는 태그 열 개"
        }
        "running" => {
            "남은 덱 수로 나누지 않은 러닝 카운트를 씁니다(KO처럼 태그 합이 0이 아닌 시스템용)"
        }
        "spots" => "한 판에 베팅할 자리 수. 자리마다 같은 금액을 겁니다(기본 1)",
        "enter" => "카운트가 이 값이 될 때까지 지켜봅니다",
        "leave" => "카운트가 이 값 아래로 떨어지면 그만둡니다(기본은 --enter의 값)",
        "no_save" => "플레이어 기록을 불러오지도 저장하지도 않습니다",
        "plain" => "전체 화면 대신 한 줄씩 진행합니다",
        "shown" => "자세히 볼 규칙",
        "against" => "이 규칙과 비교합니다. 비교할 규칙에는 --set이 적용되지 않습니다",
        "seen" => "이미 덱에서 빠진 카드",
        "hand" => "\"10 6\", A7, 16, \"soft 18\"처럼 쓴 내 핸드",
        "vs" => "딜러의 오픈 카드",
        "format" => {
            "출력 형식: text, compact(터미널에서 기본), csv, json, html, tips(외우기 쉬운 요령). --output이 있으면 기본값은 그 파일의 확장자를 따릅니다"
        }
        "indices" => "보여 줄 인덱스의 수. 가치가 큰 것부터 고릅니다(기본 18, 전부는 all)",
        "rounds" => "판 수. 10000000, 10_000_000, 10M처럼 씁니다(기본 10M)",
        "threads" => "스레드 수(기본은 코어마다 하나)",
        "strategy" => {
            "best(기본, 최선의 플레이), chart(전략표), dealer(딜러 따라 하기), 또는 내 전략표 CSV 파일"
        }
        "spread" => {
            "카운트별 베팅. 1:2,2:4,4:8처럼 카운트:유닛으로 쓰거나(그 아래는 1유닛), 1-12처럼 범위를 주면 최적의 베팅표를 찾습니다"
        }
        "bankroll" => "자금(유닛). 지정하면 파산 확률도 구합니다",
        "bets" => "25-500처럼 쓴 테이블의 최소, 최대 베팅(기본은 규칙의 값)",
        "risk" => "자금을 모두 잃을 확률의 한도(기본 5%)",
        "hours" => "이번에 플레이할 시간(기본 20)",
        "chip" => "모든 베팅은 이 금액의 배수입니다(기본 5)",
        "rounds_per_hour" => "지켜보는 판을 포함해 한 시간에 진행되는 판 수(기본 100)",
        "only" => "한 가지만 골라 연습합니다: hard, soft, pairs, mistakes",
        "drill" => {
            "연습 종류: tips(요령, 터미널에서 기본), running-count(러닝 카운트), card-pairs(두 장씩 세기), countdown(한 덱 빨리 세기), true-count와 tray(트루 카운트), indices(인덱스), shoe(실전 시험)"
        }
        "hide_total" => "핸드의 합계를 가려 직접 더해 보게 합니다",
        "pace" => "러닝 카운트 연습에서 카드 한 장을 보여 주는 시간(초, 기본 1)",
        "last" => "보여 줄 최근 판의 수(기본 20)",
        _ => "",
    }
}
