//! What the page's address calls a case and a topic. Neither is a number, so that a link still leads
//! to the same one after a new run.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::judge::Topic;
use crate::suite::{Entry, Suite};
use crate::text::{printable, printable_path};

pub(super) struct Names<'a> {
    on_disk: HashSet<&'a Path>,
    /// By the folder.
    topics: HashMap<Option<&'a Path>, String>,
}

impl<'a> Names<'a> {
    pub(super) fn of(suite: &'a Suite, topics: &[Topic<'a>]) -> Self {
        let on_disk = suite.entries.iter().filter(|entry| entry.is_on_disk());
        let name = |topic: &Topic<'a>| (topic.rows[0].entry.path.parent(), printable(&topic.name));
        Self {
            on_disk: on_disk.map(|entry| &*entry.path).collect(),
            topics: topics.iter().map(name).collect(),
        }
    }

    /// Its path. An edited copy has the path of its built-in case, which then needs another name.
    pub(super) fn id(&self, entry: &Entry) -> String {
        let is_taken = entry.is_built_in() && self.on_disk.contains(&*entry.path);
        format!("{}{}", if is_taken { "built-in:" } else { "" }, printable_path(&entry.path))
    }

    /// Where no case is on disk, the heading already says that all are built in.
    pub(super) fn is_marked_built_in(&self, entry: &Entry) -> bool {
        entry.is_built_in() && !self.on_disk.is_empty()
    }

    pub(super) fn topic<'b>(&'b self, entry: &'b Entry) -> Option<&'b String> {
        self.topics.get(&entry.path.parent())
    }
}
