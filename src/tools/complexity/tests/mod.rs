#[cfg(unix)]
mod drivers;
mod made_up;
