#[cfg(unix)]
mod drivers;
