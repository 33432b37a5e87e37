//! What is built on the judge: a folder for each tool, and the bugs that they share.

pub mod audit;
pub mod bugs;
pub mod complexity;
pub mod debug;
pub mod grade;
pub mod stress;
