//! What a save did to the cases.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::judge::{SuiteReport, Verdict};

/// Its path, and whether it is on disk. An edited copy has the path of its built-in case.
type CaseId = (PathBuf, bool);

/// Whether each case passed when it was last judged. `None` before the first run.
#[derive(Default)]
pub struct Changes(Option<BTreeMap<CaseId, bool>>);

impl Changes {
    /// "12 fixed, 1 newly failing." A run that judges nothing, for a compile error, is passed over.
    pub fn since_last(&mut self, report: &SuiteReport<'_>) -> Option<String> {
        if report.compile_error.is_some() {
            return None;
        }
        let before = self.0.take();
        let mut now = BTreeMap::new();
        let (mut fixed, mut newly_failing) = (0, 0);
        for row in report.rows() {
            let id: CaseId = (row.entry.path.clone(), row.entry.is_on_disk());
            let passed = before.as_ref().and_then(|before| before.get(&id).copied());
            let passes = match row.result.verdict() {
                Verdict::Skipped => passed,
                verdict => Some(verdict == Verdict::Accepted),
            };
            fixed += usize::from(passed == Some(false) && passes == Some(true));
            newly_failing += usize::from(passed != Some(false) && passes == Some(false));
            now.extend(passes.map(|passes| (id, passes)));
        }
        self.0 = Some(now);
        before.map(|_| format!("Since the last run: {fixed} fixed, {newly_failing} newly failing."))
    }
}
