//! The panics of a solution that runs in the judge's own process.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Where the last panic was raised. Only a hook is told that.
    static LOCATION: Cell<Option<String>> = const { Cell::new(None) };
}

/// Has a solution's panics go into their reports, with their locations, and not to standard error.
/// The hook is the whole program's, so the library never calls this.
pub fn quiet_panics() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_CATCHING.get() {
            LOCATION.set(info.location().map(ToString::to_string));
        } else {
            usual_hook(info);
        }
    }));
}

/// The error is the panic's message, and its location if that is known.
pub(super) fn catch<T>(play: impl FnOnce() -> T) -> Result<T, String> {
    IS_CATCHING.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(play));
    IS_CATCHING.set(false);
    result.map_err(|payload| match LOCATION.take() {
        Some(location) => format!("{}\n  at {location}", message(&*payload)),
        None => message(&*payload).to_owned(),
    })
}

fn message(payload: &dyn Any) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default()
}
