//! One case, spelled in many valid ways with awkward text: it reads the same, and `fix` mends it.

use crate::case::{Case, Change, Fix};
use crate::text;
use proptest::prelude::*;
use proptest::sample::select;

const MOVES: &[&str] = &[
    " [[0, 0, 1], [1, 1, 2], [0, 1, 1]]",
    " # [row, col\n  - [0, 0, 1] # it's &a\n  - [1, 1, 2]\n  - [0, 1, 1]",
    "\n- {row: 0, col: 0, player: 1}\n- move(1, 1, 2)\n- '0 1 1'",
    " [[0, 0, &x 1], [*x, *x, 2],\n  [0, *x, *x]]",
    " |\n  0 0 1\n  1 1 2\n  0 1 1",
    " &moves !!str >-\n  0 0 1\n  1 1 2\n  0 1 1",
    " move(0,0,1), move(1,1,2),\n  move(0,1,1)",
];
/// `?` stands for the last result.
const EXPECTED: &[&str] = &[
    " [0, 0, ?]",
    " ['0', \"0\", ?] # 1 wins",
    "\n  - 0\n  - 0 # 2 moves\n  - ?",
    " 0 0 ?",
    " \"0, 0, ?\"",
    " |\n  0 0\n  ?",
];

/// A text that looks like syntax, and one way to spell it in YAML.
fn awkward_text() -> impl Strategy<Value = (String, String)> {
    let pieces =
        &["&a", "*a", "[[[", "{", "'", "\"", "|", ">", "!t", "<<", "%TAG", "---", "é😀", "\\", "-"];
    (prop::collection::vec(select(pieces), 1..8), 0..5).prop_map(|(pieces, style)| {
        let words = [&["a"], &pieces[..]].concat();
        let (text, wrapped) = (words.join(" "), words.join("\n  "));
        let yaml = match style {
            0 => wrapped,
            1 => format!("'{}'", wrapped.replace('\'', "''")),
            2 => format!("\"{}\"", wrapped.replace('\\', "\\\\").replace('"', "\\\"")),
            3 => format!(">-\n  {wrapped}"),
            _ => format!("!!str |-\n  {text}"),
        };
        (text, yaml)
    })
}

fn saved(yaml: &str, line_end: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{}", yaml.replace('\n', line_end));
    match encoding {
        0 => marked.as_bytes()[3..].to_vec(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn read(bytes: &[u8]) -> Case {
    Case::from_yaml(&text::read(bytes).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn any_spelling_reads_the_same_and_fix_changes_only_expected(
        (name, description) in (awkward_text(), awkward_text()),
        (moves, expected) in (select(MOVES), select(EXPECTED)),
        order in Just([0, 1, 2, 3, 4]).prop_shuffle(),
        (start, end) in (select(&["", "---\n", "# it's [\n"][..]), select(&["", "\n", "\n...\n", "\n# &a\n"][..])),
        (line_end, encoding) in (select(&["\n", "\r\n", "\r"][..]), 0..4usize),
    ) {
        let file = |last_entry: String| {
            let entries = [
                format!("name: {}", name.1),
                format!("description: {}", description.1),
                "n: 2".to_owned(),
                format!("moves:{moves}"),
                last_entry,
            ];
            saved(&format!("{start}{}{end}", order.map(|i| entries[i].as_str()).join("\n")), line_end, encoding)
        };
        let ending_in = |result| file(format!("expected:{}", expected.replace('?', result)));
        let (right, clean) = (ending_in("1"), read(b"n: 2\nmoves: 0 0 1 1 1 2 0 1 1\nexpected: 0 0 1"));
        let case = read(&right);
        prop_assert_eq!((case.game(), case.expected()), (clean.game(), clean.expected()));
        prop_assert_eq!((case.name(), case.description()), (Some(&*name.0), Some(&*description.0)));

        prop_assert!(matches!(Fix::of(&right).unwrap().change, Change::None));
        prop_assert_eq!(Fix::of(&ending_in("2")).unwrap().bytes, right);
        let too_long = Fix::of(&ending_in("1, 0")).or_else(|_| Fix::of(&ending_in("1\n  - 0")));
        match too_long {
            Ok(fix) => prop_assert_eq!(&read(&fix.bytes), &case),
            Err(_) => prop_assert!(expected.contains("# 2 moves"), "only a comment inside is a reason"),
        }
        for blank in ["expected:", "expected: # later", "# none"] {
            let before = file(blank.to_owned());
            let after = Fix::of(&before).unwrap().bytes;
            let kept = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
            prop_assert!(after.ends_with(&before[kept..]), "more than one insertion");
            prop_assert_eq!(&read(&after), &case);
        }
    }
}
