//! Scripts rely on each JSON key that was ever released, and on its type.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::workspace::*;

/// Commands, and keys that they must print between them, as `PATH:TYPE`. `[]` is an item of a list.
const RELEASED: [(&[&str], &str); 7] = [
    (
        &[
            "run mine --solution wrong.py",
            "--filter diagonals --solution odd.py",
            "--filter diagonals/n3- --filter diagonals/n7- --filter diagonals/n11- --solution odd.py",
            "--filter draws/n100 --solution loud.py --time-limit 60",
            "--solution broken.py",
        ],
        "verdict:string passed:number failed:number invalid:number skipped:number left_out:number muted:number \
         suite:string judged:string compile_error:string notes[]:string warnings[]:string \
         passed_over[]:string topics[].name:string topics[].passed:number topics[].total:number \
         in_common.mistake:string in_common.line:string in_common.player:number \
         in_common.parity:string in_common.min_n:number cases[].path:string cases[].verdict:string \
         cases[].name:string cases[].line:number cases[].first_wrong_move:number \
         cases[].message:string cases[].printed:string cases[].ms:number",
    ),
    (
        &["stress --seed 1 --solution wrong.py", "stress --games 5"],
        "shrunk_game:string search.seed:number search.games:number search.moves:number \
         search.wins:number search.largest_n:number search.swept_wins:number \
         search.swept_wins_in_all:number search.crowded_boards:number \
         search.crowded_boards_in_all:number search.small_steps:number \
         search.small_steps_in_all:number search.suite_games:number \
         search.suite_games_in_all:number search.shrinking:null search.shrinking.from_n:number \
         search.shrinking.from_moves:number search.shrinking.out_of_time:boolean",
    ),
    (
        &["list mine invalid.yaml"],
        "cases[].path:string cases[].topic:string cases[].name:string cases[].name:null \
         cases[].n:number cases[].moves:number cases[].ending:string cases[].repeats:string \
         cases[].repeats:null cases[].error:string",
    ),
    (
        &["grade class --by folder --complexity --filter samples"],
        "solutions[].path:string solutions[].language:string solutions[].verdict:string \
         solutions[].passed:number solutions[].total:number solutions[].remark:string \
         solutions[].file:string solutions[].growth:string passed_over[]:string",
    ),
    (
        &["complexity --referee scan"],
        "judged:string growth:string message:string notes[]:string points[].n:number \
         points[].ns_per_move:number shapes[].when:string shapes[].points[].n:number \
         shapes[].points[].ns_per_move:number",
    ),
    (
        &["debug mine --solution wrong.py"],
        "file:string run:string debugger:string message:string notes[]:string reproduces:boolean",
    ),
    (
        &[
            "audit mine --built-in --skip four-lines --save found",
            "audit --skip n5-x-completes-four-lines",
        ],
        "caught:number missed:number bugs[].name:string bugs[].caught:boolean \
         bugs[].only_case:string redundant[].path:string redundant[].covered_by:string saved[]:string",
    ),
];

fn collect_keys(value: &Value, path: &str, keys: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(fields) => {
            let inner = |key: &str| format!("{path}.{key}").trim_start_matches('.').to_owned();
            return fields.iter().for_each(|(key, value)| collect_keys(value, &inner(key), keys));
        }
        Value::Array(items) => {
            return items.iter().for_each(|item| collect_keys(item, &format!("{path}[]"), keys));
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    keys.insert(format!("{path}:{kind}"));
}

#[test]
#[ignore = "long"]
fn every_released_key_keeps_its_type() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("mine/a.yaml", format!("name: One\n{RIGHT_CASE}"));
    workspace.write("mine/b.yaml", RIGHT_CASE);
    workspace.write("mine/c.ymal", RIGHT_CASE);
    workspace.write("invalid.yaml", "n: 1");
    workspace.python_class("wrong.py", "", "print(row); assert (row, 1); return 0");
    let misses =
        "if player == 2 and self.n % 2 and self.n > 4 and row + col == self.n - 1: return 0";
    workspace.python_class("odd.py", "", misses);
    workspace.python_class("loud.py", "", "print('.' * 200)");
    workspace.write("broken.py", "def (");
    workspace.python_class("class/ann/a.py", "", "pass");
    workspace.write("class/ann/notes.txt", "");
    workspace.write("class/bo/work.zip", "");
    workspace.write("class/stray.txt", "");

    for (commands, released) in RELEASED {
        let mut keys = BTreeSet::new();
        for command in commands {
            let printed = workspace.run(&format!("ttt-judge {command} --format json")).json();
            collect_keys(&printed, "", &mut keys);
        }
        let missing: Vec<&str> = released.split(' ').filter(|key| !keys.contains(*key)).collect();
        assert!(missing.is_empty(), "{commands:?} lack {missing:?}, and have {keys:?}");
    }
}
