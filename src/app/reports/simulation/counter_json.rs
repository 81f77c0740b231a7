//! The JSON that a simulation and a plan share.

use serde_json::{Value, json};

use crate::maths::counting::{CountKind, CountMethod};
use crate::maths::simulation::{Interval, Ramp, RampStep, Seating};

pub(crate) fn add_method_json(object: &mut Value, method: CountMethod) {
    object["system"] = method.system.to_string().into();
    object["count"] = match method.kind {
        CountKind::True => "true".into(),
        CountKind::Running => "running".into(),
    };
}

pub(crate) fn add_seating_json(object: &mut Value, seating: &Seating<'_>) {
    object["bots"] = seating.bot_seats().into();
    object["spots"] = seating.spots.into();
    if let Some(counts) = seating.back_counting {
        object["enter"] = counts.enter.into();
        object["leave"] = counts.leave.into();
    }
}

pub(crate) fn ramp_json(ramp: &Ramp) -> Value {
    let step = |step: &RampStep| json!({ "from": step.from, "bet": step.bet });
    ramp.0.iter().map(step).collect()
}

pub(crate) fn interval_json(interval: Interval) -> Value {
    json!([interval.low, interval.high])
}
