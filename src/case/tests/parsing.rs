//! Case files and game text, as people save and paste them.

use crate::Player::{O, X};
use crate::case::Case;
use crate::notation::{as_lines, read_game, read_game_checking_answer};
use crate::{Game, Move, text};
use proptest::prelude::*;

const CLEAN: &str =
    "n: 2\nmoves:\n  - [0, 0, 1]\n  - [1, 1, 2]\n  - [0, 1, 1]\nexpected: [0, 0, 1]\n";

fn sample() -> Game {
    Game::from_moves(
        2,
        [(0, 0, X), (1, 1, O), (0, 1, X)].map(|(row, col, player)| Move { row, col, player }),
    )
    .unwrap()
}

fn with_moves(moves: &str) -> String {
    format!("n: 2\nmoves: {moves}\nexpected: [0, 0, 1]\n")
}

#[test]
fn every_way_of_writing_a_case_reads_as_the_clean_one() {
    let spellings = [
        CLEAN.to_owned(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " # it's [a, comment\n"),
        format!("---\n{CLEAN}---\n"),
        format!("# heading\n---\n---\n{CLEAN}...\n"),
        format!("name:\ndescription: ''\n{CLEAN}"),
        "EXPECTED: ['0', \"0\", 1.0]\nMoves: [[0, '0', 1], [1, 1, 2], [0, 1, 1]]\nN: \"2\"".to_owned(),
        r#"{"n":2,"moves":[[0,0,1],[1,1,2],[0,1,1]],"expected":[0,0,1]}"#.to_owned(),
        "{\n\t\"n\": 2,\n\t\"moves\": \"0 0 1\\n1 1 2\\n0 1 1\",\n\t\"expected\": \"0 0 1\"\n}".to_owned(),
        "expected:\n- 0\n- 0\n- 1\nmoves:\n- - 0\n  - 0\n  - 1\n- - 1\n  - 1\n  - 2\n- - 0\n  - 1\n  - 1\nn: 2\n".to_owned(),
        "n: 2\nmoves: [&id001 [0, 0, 1], [1, 1, 2], [0, 1, 1]]\nexpected: *id001".to_owned(),
        with_moves("[{row: 0, col: 0, player: 1}, {Player: 2, COL: 1, row: 1}, [0, 1, 1]]"),
        with_moves("\n  - move(0, 0, 1)\n  - move(1,1,2)\n  - 0 1 1"),
        with_moves("[move(0, 0, 1), move(1,1,2), 'move(0, 1, 1)']"),
        with_moves("move(0,0,1), move(1,1,2),\n  move(0,1,1)"),
        with_moves("[[!row 0, !!int 0, 0x1], [+1, 1e0, 2], !call 'move(0, 1, 1)']"),
        with_moves("|\n  0 0 1 # first\n\n  1\t1\t2\n  0, 1, 1"),
        with_moves(">\n  0 0 1\n  1 1 2\n  0 1 1"),
        CLEAN.replace("expected: [0, 0, 1]", "expected: 0, 0, 1"),
        CLEAN.replace("expected: [0, 0, 1]", "expected: '[0, 0, 1]'"),
    ];
    let clean = Case::from_game(sample(), None).unwrap();
    for yaml in spellings {
        assert_eq!(Case::from_yaml(&yaml).as_ref(), Ok(&clean), "{yaml}");
    }
    let marked = format!("\u{feff}{CLEAN}");
    let utf16 = |bytes_of: fn(u16) -> [u8; 2]| {
        marked.encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>()
    };
    for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(Case::from_yaml(&text::read(&bytes[..]).unwrap()).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_name_is_kept_as_written() {
    for name in ["007", "1.50", "true", "It’s “fine”", "R&D &D [[[ a"] {
        assert_eq!(Case::from_yaml(&format!("name: {name}\n{CLEAN}")).unwrap().name(), Some(name));
    }
    let json = r#"{"name": "\ud83d\ude00 \\ud83d\u00e9", "n": 1, "moves": "0 0 1", "expected": 1}"#;
    assert_eq!(Case::from_yaml(json).unwrap().name(), Some(r"😀 \ud83dé"));
    assert_eq!(Case::from_yaml("n: 1\nmoves: 0 0 2\nexpected: 2").unwrap().expected(), [2]);
}

#[test]
fn a_text_of_several_lines_is_not_taken_for_syntax() {
    let lines = "  &a [\n".repeat(100);
    for text in [format!("|\n{lines}"), format!(">-\n\n{lines}"), format!("'it''s\n{lines}  '")] {
        let case = Case::from_yaml(&format!("description: {text}\n{CLEAN}")).unwrap();
        assert_eq!(case.description().unwrap().matches("&a [").count(), 100);
    }
}

fn assert_refused(yaml: &str, line: usize, cause: &str) {
    let error = Case::from_yaml(yaml).expect_err(yaml);
    assert!(
        error.line == Some(line) && error.message.contains(cause) && error.message.len() < 400,
        "{error:?}, wanted {line}: {cause}"
    );
}

#[test]
fn an_invalid_case_gives_the_line_the_move_and_the_rule() {
    let edits = [
        ("[0, 1, 1]", "[1, 1, 1]", 5, "move 3 marks (1, 1), already taken by move 2"),
        ("[1, 1, 2]", "[1, 1, 1]", 5, "move 3 comes after the game was won by move 2"),
        ("[1, 1, 2]", "[1, 2, 2]", 4, "move 2 marks (1, 2), off the board"),
        ("[1, 1, 2]", "[-1, 1, 2]", 4, "move 2 marks (-1, 1), off the board"),
        ("[1, 1, 2]", "[1, 1, 3]", 4, "move 2 is by player 3"),
        ("[1, 1, 2]", "[1, 1]", 4, "move 2 has 2 numbers"),
        ("[1, 1, 2]", "[1, 1, 2, 2]", 4, "move 2 has 4 numbers"),
        ("[1, 1, 2]", "[1, 1.5, 2]", 4, "move 2 is `1.5`"),
        ("[1, 1, 2]", "{row: 1, col: 1}", 4, "move 2 has no `player`"),
        ("[1, 1, 2]", "{row: 1, column: 1}", 4, "the valid keys are row, col, player"),
        ("[1, 1, 2]", "", 4, "move 2"),
        ("n: 2", "n: 0", 1, "n is 0, but must be from 1 to 100"),
        ("n: 2", "n: 101", 1, "n is 101"),
        ("n: 2", "n:", 1, "n is blank"),
        ("n: 2\n", "", 1, "the key `n` is missing"),
        (
            "expected",
            "expect",
            6,
            "unknown key `expect`; the valid keys are name, description, n, moves, expected",
        ),
        (
            "expected: [0, 0, 1]",
            "expected: [0, 0]",
            6,
            "`moves` has 3 moves, but `expected` has 2 results",
        ),
        ("expected: [0, 0, 1]", "expected:", 6, "`expected` is blank"),
        ("expected: [0, 0, 1]", "expected:\n- 0\n- 3\n- 1", 8, "move 2 is expected to return 3"),
        ("expected: [0, 0, 1]", "expected: |\n  0 0\n  3", 8, "move 3 is expected to return 3"),
        ("expected: [0, 0, 1]", "expected: [0, 0, true]", 6, "move 3 is `true`"),
        ("n: 2", "<<: {n: 2}", 1, "merging is not supported"),
    ];
    for (old, new, line, cause) in edits {
        assert_refused(&CLEAN.replace(old, new), line, cause);
    }
    assert_refused("n: 2\nmoves:\nexpected:\n", 2, "`moves` is empty");
    assert!(Case::from_yaml("# nothing\n").unwrap_err().message.contains("empty"));
}

#[test]
fn an_error_inside_a_text_has_its_own_line() {
    assert_refused(&with_moves("| # 1 2 3\n  0 0 1\n\n  1 1 2\n  1 1 1"), 6, "move 3 marks (1, 1)");
    assert_refused(&with_moves(">\n  0 0 1\n  1 1 2\n  move(0,1,1"), 5, "found the end");
    assert_refused(
        &with_moves("move(0,0,1),\n  move(0,0,2),\n  move(0,1,1)"),
        3,
        "move 2 marks (0, 0)",
    );
    assert_refused(&with_moves("'move(0,0,1),\n  move(0,0,2)'"), 3, "move 2 marks (0, 0)");
    assert_refused(&with_moves("|\n  0 0 1\n  1 1\n  2 0 1 1"), 4, "move 2 has 2 numbers");
    assert_refused(&with_moves("|\n  0 0 1\n  oops\n  0 1 1"), 4, "found `oops`");
}

#[test]
fn a_slip_of_pasting_is_named() {
    assert_refused(&CLEAN.replace("  -", "\t-"), 3, "tab");
    assert_refused(&CLEAN.replace("  -", "\u{a0}\u{a0}-"), 4, "no-break space");
    assert_refused(&CLEAN.replace("n: 2", "n:\u{a0}2"), 1, "no-break space");
    assert_refused(&CLEAN.replace("n: 2", "n:2"), 1, "add a space after the colon");
    assert_refused(&CLEAN.replace("expected: ", "expected:"), 6, "add a space after the colon");
    assert_refused(&CLEAN.replace("[1, 1, 2]", "{row:1, col:1, player:2}"), 4, "add a space");
    let two_lines = format!("description: X wins.\n  Note: O starts\n{CLEAN}");
    assert_refused(&two_lines, 2, "needs quotes, as in `description: 'X wins. Note: O starts'`");
    assert_refused(&format!("```yaml\n{CLEAN}```\n"), 1, "code fence");
    assert_refused(&format!("// mine\n{CLEAN}"), 1, "a comment starts with #");
    assert_refused(&CLEAN.replace("n: 2", "n: “2”"), 1, "curly quotes");
    assert_refused(&format!("{CLEAN}---\n{CLEAN}"), 8, "a file holds one case");
    assert_refused(&format!("{CLEAN}{CLEAN}"), 7, "a file holds one case");
    assert_refused("- n: 1\n- n: 2", 1, "a file holds one case");
    assert_refused(&format!("name: “harmless”\nnn: 2\n{CLEAN}"), 2, "unknown key `nn`");
}

#[test]
fn moves_without_dashes_and_a_merge_conflict_are_named() {
    for moves in [
        "[0, 0, 1]\n  [0, 1, 1]",
        "[0, 0, 1],\n  [0, 1, 1]",
        "{row: 0, col: 0, player: 1}\n  [0, 1, 1]",
    ] {
        assert_refused(&format!("n: 2\nmoves:\n  {moves}\nexpected: [0, 1]"), 3, "put `- `");
    }
    assert_refused("n: 2\nmoves: [\n  [0, 0, 1],\n  [0, 5, 1]\n]", 4, "off the board");
    let conflict = "<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> other\n";
    assert_refused(&format!("{conflict}{CLEAN}"), 1, "merge conflict");
    assert_refused(&format!("{CLEAN}{conflict}"), 7, "merge conflict");
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_refused(&with_moves(&"[".repeat(80_000)), 2, "nested more than 64");
    assert_refused(&with_moves(&"[\"]\", ".repeat(80_000)), 2, "nested more than 64");
    assert_refused(&with_moves(&format!("['a\n ', {}", "[".repeat(80_000))), 3, "nested more");
    assert_refused(&format!("name: |\n a\nn: {}", "[".repeat(80_000)), 3, "nested more");
    assert_refused(&with_moves(&"{a: ".repeat(80_000)), 2, "nested more than 64");
    assert_refused(&with_moves(&format!("[{}]", "0,".repeat(2_000_000))), 2, "10,000 moves");
    assert_refused(
        &with_moves(&format!("[&a [0, 0, 1]{}]", ", *a".repeat(10_000))),
        2,
        "10,000 moves",
    );
    assert_refused(
        &with_moves(&format!("|\n{}", "  0 0 1\n".repeat(10_001))),
        10_003,
        "10,000 moves",
    );
    let long_item = format!("[&a '{}0 0 1'{}]", " ".repeat(100_000), ", *a".repeat(50));
    assert_refused(&with_moves(&long_item), 2, "with aliases expanded");
    assert_refused(&format!("%TAG ! long\n---\n{CLEAN}"), 1, "%TAG");
    assert_refused("n: 2\nexpected: [&a 1, &a 2, &b 0, *a]", 2, "anchor is defined twice");
}

#[test]
fn the_wordiest_full_board_is_within_the_limits() {
    // Each row is half X and half O, and so is each column and each diagonal.
    let mark = |cell: usize| {
        let (row, col) = (cell / 100, cell % 100);
        Move { row, col, player: [X, O][(row + col / 2) % 2] }
    };
    let case =
        Case::from_game(Game::from_moves(100, (0..10_000).map(mark)).unwrap(), None).unwrap();
    let moves: String = case
        .game()
        .moves()
        .map(|m| format!("- {{row: {}, col: {}, player: {}}}\n", m.row, m.col, m.player.number()))
        .collect();
    let expected: String = case.expected().iter().map(|result| format!("- {result}\n")).collect();
    assert_eq!(
        Case::from_yaml(&format!("n: 100\nmoves:\n{moves}expected:\n{expected}")).unwrap().game(),
        case.game()
    );
}

#[test]
fn every_notation_reads_as_pasted() {
    let texts = [
        "2 3\n0 0 1\n1 1 2\n0 1 1\n",
        "Input:\r\n2 3\r\n0 0 1\r\n1 1 2\r\n0 1 1\r\n\r\nOutput:\r\n0\r\n0\r\n1",
        "TicTacToe(2); move(0,0,1), move(1,1,2), move(0,1,1)",
        "Input:\u{a0}TicTacToe(2);\u{a0}move(0, 0, 1),\nmove(1, 1, 2), move(0, 1, 1)\nExpected output: [0, 0, 1]",
        "[\"TicTacToe\",\"move\",\"move\",\"move\"]\n[[2],[0,0,1],[1,1,2],[0,1,1]]\n[null,0,0,1]",
        "Input\n['TicTacToe', 'move', “move”, ‘move’]\n[[2], [0, 0, 1], [1, 1, 2], [0, 1, 1]]\nOutput\n[None, 0, 0, 1]\nExplanation\nX wins (row 0).",
    ];
    for text in texts {
        assert_eq!(read_game_checking_answer(text).unwrap(), sample(), "{text}");
    }
}

#[test]
fn bad_game_text_names_its_line_and_cause() {
    let texts = [
        ("", "line 1: expected a game"),
        ("0 0 1\n1 1 2", "line 1: the first line must hold n and the number of moves"),
        ("2 3\n0 0 1\n1 1 2", "line 1: the first line announces 3 moves, but the game has 2"),
        ("2 2\n0 0 1\n0 0 2", "line 3: move 2 marks (0, 0), already taken by move 1"),
        ("2 2\n0 0 1\n1 1 O", "line 3: expected a whole number, found `O`"),
        ("TicTacToe(2); move(0,0,1), mvoe(1,1,2)", "found `mvoe`"),
        ("TicTacToe(2); move(0,0,1)\nTicTacToe(2); move(0,0,1)", "line 2: expected a move"),
        (
            "[\"TicTacToe\",\"move\"]\n[[2],[0,0,1],[1,1,2]]",
            "the calls name 1 move, but the arguments give 2",
        ),
        (
            "TicTacToe(2); move(0,0,1)\nOutput: [0, 0]",
            "line 2: the pasted answer has 2 results, but the game has 1 move",
        ),
        (
            "TicTacToe(2); move(0,0,1)\n[null, 1]",
            "line 2: the pasted answer has 1 for move 1, but by the rules it returns 0",
        ),
    ];
    for (text, cause) in texts {
        let error = read_game_checking_answer(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// A valid text with a few pieces of syntax spliced in, which gets deeper than noise would.
fn damaged(valid: &'static str) -> impl Strategy<Value = String> {
    let piece = r##"[\[\]{}(),:&*!|>'"#?\n\r\t\\ -]|\PC|---\n|move|99999999999999999999|&a |\*a|\x00|\x{85}|\x{a0}"##;
    prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, piece), 1..6).prop_map(
        move |edits| {
            let mut text: Vec<char> = valid.chars().collect();
            for (index, removed, piece) in edits {
                let start = index.index(text.len());
                text.splice(start..text.len().min(start + removed), piece.chars());
            }
            text.into_iter().collect()
        },
    )
}

fn any_game() -> impl Strategy<Value = Game> {
    (1..=100usize).prop_flat_map(|n| {
        prop::collection::vec((0..n, 0..n, prop::sample::select(&[X, O][..])), 1..60).prop_map(
            move |marks| {
                let mut game = Game::new(n).unwrap();
                marks
                    .into_iter()
                    .for_each(|(row, col, player)| drop(game.play(Move { row, col, player })));
                game
            },
        )
    })
}

proptest! {
    #![proptest_config(crate::testing::seeded(4000))]

    #[test]
    fn a_damaged_case_is_refused_or_reads_back_the_same(
        yaml in prop_oneof![damaged(CLEAN), damaged("name: é\nn: 2\nmoves: |\n  0 0 1\n  move(1, 1, 2)\nexpected: '0 0'\n")],
    ) {
        match Case::from_yaml(&yaml) {
            Ok(case) => prop_assert_eq!(Case::from_yaml(&case.to_yaml().unwrap()), Ok(case)),
            Err(error) => prop_assert!(!error.message.is_empty() && error.line != Some(0)),
        }
    }

    #[test]
    #[ignore = "long"]
    fn damaged_game_text_is_refused_or_reads_back_the_same(
        text in prop_oneof![damaged("2 2\n0 0 1\nmove(1,1,2) Output: [0,0]"), damaged("['TicTacToe','move']\n[[2],[0,0,1]]\n[null,0]")],
    ) {
        match read_game_checking_answer(&text) {
            Ok(game) => prop_assert_eq!(read_game(&as_lines(&game)).unwrap(), game),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }

    #[test]
    fn a_written_case_reads_back_the_same(game in any_game(), name in r##"(?s).{0,12}|[\[&a:'"#\n -]{0,12}"##) {
        let case = Case::from_game(game, Some(&name)).unwrap();
        prop_assert_eq!(Case::from_yaml(&case.to_yaml().unwrap()), Ok(case));
    }
}

#[test]
fn fix_keeps_extra_byte_order_marks_and_the_line_ends_of_a_block() {
    let start = "n: 1\nmoves: 0 0 1\n";
    let files = [
        (format!("\u{feff}\u{feff}# 日本\n{start}"), "$OLDexpected: [1]\n"),
        (format!("{start}description: |+\n  kept\n\n"), "$OLDexpected: [1]\n"),
        (format!("{start}name: |\n  last"), "n: 1\nmoves: 0 0 1\nexpected: [1]\nname: |\n  last"),
    ];
    for (old, new) in files {
        let fixed = crate::case::Fix::of(old.as_bytes()).unwrap().bytes;
        assert_eq!(String::from_utf8(fixed).unwrap(), new.replace("$OLD", &old));
    }
}

#[test]
fn a_comment_full_of_what_looks_like_tags_is_read() {
    let yaml = format!("n: 1\nmoves: 0 0 1\nexpected: 1\n# &{}\n", "!<!,".repeat(50_000));
    assert_eq!(Case::from_yaml(&yaml).unwrap().expected(), [1]);
}

#[test]
fn the_slips_of_a_first_case_get_their_cure_at_their_line() {
    let slips = [
        ("name: Draw: it's full\nn: 1\nmoves: 0 0 1", 1, "`name: 'Draw: it''s full'`"),
        ("n: 1\nname: [draft] corner\nmoves: 0 0 1", 2, "needs quotes"),
        ("n: 1\nmoves: 0 0 1\nexpected: [null, 1]", 3, "the site's null"),
        ("n: 1\nmoves:\n  - [0, 0, X]", 3, "write 1 for X"),
        ("n: 1\nmoves: 0 0 o", 2, "write 1 for X"),
        ("n: 1\nmoves: 0 0 1\nexpected: [X]", 3, "write 1 for X"),
        ("n: 3\nmoves: [[0, 0, 1], [1, 1, 2]\n", 2, "never closed"),
        ("n: 3\nmoves:\n  - [0, 0, 1\n  - [1, 1, 2]\nexpected: [0, 0]\n", 3, "never closed"),
        ("n: 2\nmoves: [[1, 1, 1], [2, 1, 2]]", 2, "counted from 1"),
        ("n: 1\nmoves: [[0, 0, 1], [0, 0, 2]]", 2, "end the case at the win"),
    ];
    for (text, line, cure) in slips {
        let error = Case::from_yaml(text).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains(cure), "{text}: {error}");
    }
}
