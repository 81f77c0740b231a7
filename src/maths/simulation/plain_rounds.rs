//! A quick tally of the rounds that have just one payout, which is nearly all of them.

/// How many such rounds began at each count and had each payout.
pub(super) struct PlainRounds {
    /// No count is further from 0 than this.
    furthest: i32,
    payouts: usize,
    times: Vec<u32>,
}

/// Rounds that went the same way.
pub(super) struct AlikeRounds {
    pub count: i32,
    pub payout: usize,
    pub times: u32,
}

impl PlainRounds {
    pub fn new(furthest: i32, payouts: usize) -> Self {
        Self {
            furthest,
            payouts,
            times: vec![0; (2 * furthest + 1) as usize * payouts],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, count: i32, payout: usize) {
        self.times[(count + self.furthest) as usize * self.payouts + payout] += 1;
    }

    /// Those that came up.
    pub fn all(&self) -> Vec<AlikeRounds> {
        let mut all = Vec::new();
        for (place, &times) in self.times.iter().enumerate() {
            if times > 0 {
                all.push(AlikeRounds {
                    count: (place / self.payouts) as i32 - self.furthest,
                    payout: place % self.payouts,
                    times,
                });
            }
        }
        all
    }
}
