//! The public items of each release, with their signatures. If one of these files has to change,
//! a promise is broken.
#![allow(clippy::type_complexity, reason = "the signatures are the point")]

/// Each item has the type after its colon.
macro_rules! typed {
    ($($item:expr => $type:ty;)*) => { $(let _: $type = $item;)* };
}

/// Each of the types has all of the traits.
macro_rules! bound {
    ([$($type:ty),*]: $($traits:tt)*) => {{
        use std::panic::{RefUnwindSafe, UnwindSafe};
        fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)*>() {}
        $(check::<$type>();)*
    }};
}

mod v0_1_0;
mod v0_2_0;
