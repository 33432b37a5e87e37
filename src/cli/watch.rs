//! `--watch`: when to judge again, and what changed.

use std::collections::BTreeMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use ttt_judge::judge::{SuiteReport, Verdict};
use ttt_judge::solution::Halt;
use ttt_judge::suite::{Selection, Suite};

use super::output::{clear_screen, note};
use super::signals::CANCEL;

/// A save is several events. It is over when none has come for this long.
const QUIET: Duration = Duration::from_millis(15);
/// A busy file nearby, such as a log, must not put off a verdict for ever.
const MAX_SETTLING: Duration = Duration::from_millis(200);

/// Calls `judge` now and after each save, until a signal ends the program.
pub fn forever(
    files: Vec<PathBuf>,
    cases: Option<Selection>,
    mut judge: impl FnMut() -> Result<u8>,
) -> Result<u8> {
    let (inputs, (saved, saves)) = (Inputs::watch(files, cases)?, mpsc::sync_channel(1));
    let watching = thread::Builder::new().spawn(move || inputs.report_saves(&saved))?;
    loop {
        match judge() {
            Err(error) if matches!(error.downcast_ref(), Some(Halt::Cancelled)) => {}
            result => {
                if let Err(error) = result {
                    clear_screen();
                    note(&format!("error: {error:#}"));
                }
                note("Watching for a save; Ctrl-C ends.");
            }
        }
        if saves.recv().is_err() {
            return watching.join().ok().context("watching failed")?.map(|()| 0);
        }
        CANCEL.store(false, SeqCst);
    }
}

/// The files that a verdict depends on. Events only say when to look at them, so the way that an
/// editor saves does not matter, and neither do the files that the judge writes.
struct Inputs {
    files: Vec<PathBuf>,
    cases: Option<Selection>,
    watcher: RecommendedWatcher,
    events: Receiver<()>,
    stamps: Stamps,
}

/// Each file's inode, size and time of change.
type Stamps = Vec<(PathBuf, Option<(u64, u64, i64, i64)>)>;

impl Inputs {
    fn watch(files: Vec<PathBuf>, cases: Option<Selection>) -> Result<Self> {
        let (happened, events) = mpsc::sync_channel(1);
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = happened.try_send(());
            }
        });
        let watcher = watcher.context("cannot watch files")?;
        let mut inputs = Self { files, cases, watcher, events, stamps: Vec::new() };
        inputs.have_changed()?;
        Ok(inputs)
    }

    fn report_saves(mut self, saved: &SyncSender<()>) -> Result<()> {
        while self.events.recv().is_ok() {
            let started = Instant::now();
            while self.events.recv_timeout(QUIET).is_ok() && started.elapsed() < MAX_SETTLING {}
            if self.have_changed()? {
                CANCEL.store(true, SeqCst);
                let _ = saved.try_send(());
            }
        }
        Ok(())
    }

    /// Also brings the watches up to date.
    fn have_changed(&mut self) -> Result<bool> {
        let roots: Vec<PathBuf> = self.cases.iter().flat_map(Selection::roots).collect();
        for root in roots.iter().filter(|root| root.is_dir()) {
            self.watch_folder(root, RecursiveMode::Recursive)?;
        }
        let entries = self.cases.iter().flat_map(|selection| Suite::find(selection).entries);
        let cases = entries.filter(|entry| entry.is_on_disk()).map(|entry| entry.path);
        let paths: Vec<PathBuf> = self.files.iter().cloned().chain(cases).collect();
        let links = paths
            .iter()
            .filter(|path| path.is_symlink())
            .filter_map(|link| link.canonicalize().ok());
        for path in Vec::from_iter(roots.into_iter().chain(self.files.clone()).chain(links)) {
            // A file is replaced, and a folder made or deleted, in the folder above it.
            let path = std::path::absolute(path)?;
            if let Some(folder) = path.ancestors().skip(1).find(|folder| folder.is_dir()) {
                self.watch_folder(folder, RecursiveMode::NonRecursive)?;
            }
        }
        let stamp = |path: PathBuf| {
            let file = path.metadata().ok().filter(|it| it.is_file());
            (path, file.map(|it| (it.ino(), it.size(), it.ctime(), it.ctime_nsec())))
        };
        let old = std::mem::replace(&mut self.stamps, paths.into_iter().map(stamp).collect());
        Ok(old != self.stamps)
    }

    fn watch_folder(&mut self, folder: &Path, mode: RecursiveMode) -> Result<()> {
        match self.watcher.watch(folder, mode) {
            // Any other trouble with a folder shows in the verdict.
            Err(error @ notify::Error { kind: notify::ErrorKind::MaxFilesWatch, .. }) => {
                Err(error).context("cannot watch files")
            }
            _ => Ok(()),
        }
    }
}

/// Whether each case passed when it was last judged.
#[derive(Default)]
pub struct Changes(Option<BTreeMap<PathBuf, bool>>);

impl Changes {
    /// "12 fixed, 1 newly failing." A run that judges nothing, for a compile error, is passed over.
    pub fn since_last(&mut self, report: &SuiteReport<'_>) -> Option<String> {
        report.compile_error.is_none().then_some(())?;
        let (before, mut now) = (self.0.take(), BTreeMap::new());
        let (mut fixed, mut newly_failing) = (0, 0);
        for row in report.rows() {
            let passed = before.as_ref().and_then(|before| before.get(&row.entry.path).copied());
            let passes = match row.result.verdict() {
                Verdict::Skipped => passed,
                verdict => Some(verdict == Verdict::Accepted),
            };
            fixed += usize::from(passed == Some(false) && passes == Some(true));
            newly_failing += usize::from(passed != Some(false) && passes == Some(false));
            now.extend(passes.map(|passes| (row.entry.path.clone(), passes)));
        }
        self.0 = Some(now);
        before.map(|_| format!("Since the last run: {fixed} fixed, {newly_failing} newly failing."))
    }
}
