- id: ttt-judge
  name: ttt-judge
  description: Judges every case under cases/, and fails if any is wrong, invalid or passed over.
  entry: ttt-judge submit cases --strict
  language: rust
  stages: [pre-commit, pre-merge-commit]
  minimum_pre_commit_version: 3.2.0
  pass_filenames: false
  # A commit that only deletes or renames a file must be judged too.
  always_run: true
