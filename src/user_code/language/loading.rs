//! What becomes known of a class as it is compiled and loaded, on whichever thread comes first.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Default)]
pub struct Loading {
    warnings: OnceLock<Vec<String>>,
    /// How code names the class, where only the driver can tell.
    class_found: OnceLock<String>,
    has_failed: AtomicBool,
}

impl Loading {
    pub(super) fn keep_warnings(&self, warnings: Vec<String>) {
        let _ = self.warnings.set(warnings);
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.get().cloned().unwrap_or_default()
    }

    pub fn keep_class_found(&self, expression: &str) {
        let _ = self.class_found.set(expression.to_owned());
    }

    /// `None` until a driver has loaded the class.
    pub(super) fn class_found(&self) -> Option<&str> {
        self.class_found.get().map(String::as_str)
    }

    pub fn note_failure(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }
}
