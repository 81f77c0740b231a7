//! A figure that is worked out while the player thinks.

use std::sync::{Arc, LazyLock};

/// A value that is computed when it is first needed, unless it has been started ahead of that.
pub(crate) struct Later<T>(Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>);

impl<T: Send + Sync + 'static> Later<T> {
    pub fn new(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(work))))
    }

    /// Starts the work on a thread of its own. Without one, it is simply done when it is needed.
    pub fn start(&self) {
        let value = Arc::clone(&self.0);
        std::thread::Builder::new()
            .spawn(move || _ = LazyLock::force(&value))
            .ok();
    }

    pub fn get(&self) -> &T {
        &self.0
    }
}
