use blackjack::*;
fn main() {
    for t in [
        "",
        "decks=6",
        "base='race'",
        "base='simple'",
        "base='double-exposure'",
        "base='european'",
        "decks='infinite'\nmax_hands=1",
        "base='race'\ndecks=32",
        "points.K=1\ndecks=8",
    ] {
        let r = HouseRule::from_toml(t).unwrap();
        let s = std::time::Instant::now();
        let o = odds(&r).unwrap();
        println!("{t:?} {} {:?} {:?}", o.player_ev(), o.method(), s.elapsed());
    }
}
