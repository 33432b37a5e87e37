//! The temporary folder of a build, and how its files map to the user's own.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::solution::Halt;

/// The name of the solution's copy. It is distinctive so that it can be replaced by the user's
/// own path wherever it turns up in a message.
pub(super) const COPY_STEM: &str = "ttt_judge_solution";

pub(super) fn name_of_helpers_copy(number: usize, extension: &str) -> String {
    format!("{COPY_STEM}_helper{number}.{extension}")
}

/// What the user's own `main` is renamed to, in a language that has room for only one.
pub(super) const RENAMED_MAIN: &str = "ttt_judge_main";

pub struct BuildFolder {
    temporary: TempDir,
    /// The solution's path as the user gave it.
    pub(super) shown_path: String,
    /// The solution's path in full, its folder, and its copy in the build.
    pub(super) original: PathBuf,
    pub(super) home: PathBuf,
    pub(super) copy: PathBuf,
    /// The names of helpers' copies, each with the path to show for it.
    pub(super) helper_names: Vec<(String, String)>,
}

fn cannot_write(error: io::Error) -> Halt {
    Halt::CannotRun(format!("cannot write under {}: {error}", env::temp_dir().display()))
}

impl BuildFolder {
    /// The copy of `solution` will have this extension.
    pub(super) fn new(solution: &Path, extension: &str) -> Result<Self, Halt> {
        // A compiler may resolve a link, and its messages would then not hold this folder's path.
        let parent = env::temp_dir().canonicalize().map_err(cannot_write)?;
        let temporary = tempfile::Builder::new().prefix("ttt-judge-").tempdir_in(parent);
        let temporary = temporary.map_err(cannot_write)?;
        let original = std::path::absolute(solution)?;
        Ok(Self {
            shown_path: solution.display().to_string(),
            home: original.parent().unwrap_or(&original).to_owned(),
            original,
            copy: temporary.path().join(format!("{COPY_STEM}.{extension}")),
            helper_names: Vec::new(),
            temporary,
        })
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.temporary.path().join(name)
    }

    pub(super) fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, Halt> {
        let path = self.path(name);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(cannot_write)?;
        }
        fs::write(&path, text).map_err(cannot_write)?;
        Ok(path)
    }

    /// Replaces the names of temporary copies, and of a renamed `main`, with the user's own.
    pub fn with_users_paths(&self, message: &str) -> String {
        let copy = self.copy.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut message = message.replace(&*self.path("").to_string_lossy(), "");
        for (name, shown) in self.helper_names.iter().chain([&(copy, self.shown_path.clone())]) {
            message = message.replace(&format!("./{name}"), name).replace(name, shown);
        }
        message.replace(RENAMED_MAIN, "main")
    }

    /// The helpers that were copied or compiled, by the paths that are shown for them.
    pub fn helpers(&self) -> impl Iterator<Item = PathBuf> {
        self.helper_names.iter().map(|(_, shown)| shown.into())
    }

    /// A file near the solution, as the user would name it.
    pub(super) fn shown_path_of(&self, file: &Path) -> String {
        let relative = file.strip_prefix(&self.home).unwrap_or(file);
        Path::new(&self.shown_path).with_file_name(relative).display().to_string()
    }
}
