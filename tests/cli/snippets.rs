//! The same small deeds in each language, to put into a class that is otherwise right.

use crate::workspace::fixture;

pub struct Snippets {
    extension: &'static str,
    /// The text in `designs/flat/counters.*` that opens the body of `move`.
    opening: &'static str,
    pub prints_a_board: &'static str,
    /// Answers 7 to the ninth move that its process sees, in whichever game.
    pub fails_its_ninth_move: &'static str,
    pub closes_its_streams: &'static str,
    /// Prints what Node prints first when it is out of memory, and exits.
    pub says_fatal_error: &'static str,
    /// A whole file whose own class always returns 0, and which uses `TicTacToe` from next door.
    pub uses_its_neighbour: &'static str,
    pub neighbour_name: &'static str,
    /// What the neighbour needs at its end, to be used.
    pub export: &'static str,
}

impl Snippets {
    pub fn of(extension: &str) -> &'static Self {
        ALL.iter().find(|snippets| snippets.extension == extension).unwrap()
    }

    pub fn right_class(&self) -> String {
        fixture(&format!("designs/flat/counters.{}", self.extension))
    }

    /// The right class, with `statement` at the start of `move`.
    pub fn class_that(&self, statement: &str) -> String {
        let class = self.right_class();
        assert!(class.contains(self.opening));
        class.replacen(self.opening, &format!("{}\n        {statement}", self.opening), 1)
    }
}

const JAVASCRIPT: Snippets = Snippets {
    extension: "js",
    opening: "move(row, col, player) {",
    prints_a_board: "for (let i = 0; i < this.n; i++) console.log('. . . X O . . .');",
    fails_its_ninth_move: "if ((globalThis['calls'] = (globalThis['calls'] ?? 0) + 1) === 9) return 7;",
    closes_its_streams: "if (console.log) { process.stdout.end(); console.log = null; }",
    says_fatal_error: "console.error('FATAL ERROR: bad player'); process.exit(1);",
    uses_its_neighbour: "import { TicTacToe } from './next.mjs';
        class Game { move() { return 0; } demo() { return new TicTacToe(3); } }",
    neighbour_name: "next.mjs",
    export: "export { TicTacToe };",
};

const ALL: [Snippets; 8] = [
    Snippets {
        extension: "py",
        opening: "row, col, player):",
        prints_a_board: "for _ in range(self.n): print('. . . X O . . .')",
        fails_its_ninth_move: "TicTacToe.calls = getattr(TicTacToe, 'calls', 0) + 1\n        if TicTacToe.calls == 9: return 7",
        closes_its_streams: "sys.stdout.close(); sys.stderr = None",
        says_fatal_error: "print('FATAL ERROR: bad', flush=True); __import__('os')._exit(1)",
        uses_its_neighbour: "from next import TicTacToe\nclass Game:\n  \
            def __init__(self, n): pass\n  def move(self, row, col, player): return 0",
        neighbour_name: "next.py",
        export: "",
    },
    JAVASCRIPT,
    Snippets {
        extension: "ts",
        opening: "player: number): number {",
        uses_its_neighbour: "import { TicTacToe } from './next';
            class Game { move() { return 0; } demo() { return new TicTacToe(3); } }",
        neighbour_name: "next.ts",
        export: "",
        ..JAVASCRIPT
    },
    Snippets {
        extension: "c",
        opening: "int col, int player) {",
        prints_a_board: r#"for (int i = 0; i < game->n; i++) printf("%d . X O . . .\n", i);"#,
        fails_its_ninth_move: "static int calls; if (++calls == 9) return 7;",
        closes_its_streams: r#"freopen("/dev/null", "w", stdout);"#,
        says_fatal_error: r#"fputs("FATAL ERROR: bad player\n", stderr); exit(1);"#,
        uses_its_neighbour: "#include \"next.h\"\nvoid *gameCreate(int n) { return 0; }
            int gameMove(void *game, int row, int col, int player) { return 0; }",
        neighbour_name: "next.h",
        export: "",
    },
    Snippets {
        extension: "cpp",
        opening: "int col, int player) {",
        prints_a_board: r#"for (int i = 0; i < n; i++) cout << i << " . X O . . ." << endl;"#,
        fails_its_ninth_move: "static int calls; if (++calls == 9) return 7;",
        closes_its_streams: "cout.rdbuf(nullptr);",
        says_fatal_error: r#"cerr << "FATAL ERROR: bad player\n"; exit(1);"#,
        uses_its_neighbour: "#include \"next.h\"
            struct Game { Game(int) {} int move(int row, int col, int player) { return 0; } };",
        neighbour_name: "next.h",
        export: "",
    },
    Snippets {
        extension: "java",
        opening: "int col, int player) {",
        prints_a_board: r#"for (int i = 0; i < n; i++) System.out.println(". . . X O . . .");"#,
        fails_its_ninth_move: "if (System.getProperties().merge(0, 1, (a, b) -> (int) a + 1).equals(9)) return 7;",
        closes_its_streams: "System.err.close(); System.setOut(null);",
        says_fatal_error: r#"System.err.println("FATAL ERROR: bad player"); System.exit(1);"#,
        uses_its_neighbour: "class Game { Game(int n) {} TicTacToe demo;
            int move(int row, int col, int player) { return 0; } }",
        neighbour_name: "TicTacToe.java",
        export: "",
    },
    Snippets {
        extension: "go",
        opening: "col int, player int) int {",
        prints_a_board: r#"for i := 0; i < this.n; i++ { fmt.Println(". . . X O . . .") }"#,
        fails_its_ninth_move: "os.Setenv(`N`, os.Getenv(`N`)+`.`); if len(os.Getenv(`N`)) == 9 { return 7 }",
        closes_its_streams: "os.Stdout.Close(); os.Stderr = nil",
        says_fatal_error: r#"fmt.Println("FATAL ERROR: bad player"); os.Exit(1)"#,
        uses_its_neighbour: "type Game struct{}\nfunc NewGame(n int) Game { return Game{} }
            func (game Game) Move(row, col, player int) int { return 0 }",
        neighbour_name: "next.go",
        export: "",
    },
    Snippets {
        extension: "rs",
        opening: "player: i32) -> i32 {",
        prints_a_board: r#"for _ in 0..self.n { println!(". . . X O . . .") }"#,
        fails_its_ninth_move: "static CALLS: std::sync::Mutex<u8> = std::sync::Mutex::new(0);
            let mut calls = CALLS.lock().unwrap(); *calls += 1; if *calls == 9 { return 7 }",
        closes_its_streams: "std::mem::forget(std::io::stdout().lock());",
        says_fatal_error: r#"eprintln!("FATAL ERROR: bad player"); std::process::exit(1);"#,
        uses_its_neighbour: "mod next; use next::*; struct Game; impl Game {
            fn new(_: i32) -> Self { Game }
            fn make_a_move(&self, _: i32, _: i32, _: i32) -> i32 { 0 } }",
        neighbour_name: "next.rs",
        export: "",
    },
];
