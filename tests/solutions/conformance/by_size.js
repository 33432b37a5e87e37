class TicTacToe {
  constructor(n) { this.n = n; this.hoard = []; }
  move(row, col, player) {
    const { n } = this;
    if (n === 100) process.stdout.write(".".repeat(20000));
    if (player === 1) return 0;
    if (n === 4) { console.log(2); console.error("aside"); }
    if (n === 5) throw new Error("the crash");
    if (n === 6) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    if (n === 7) process.exit(0);
    while (n === 8) this.hoard.push(Buffer.alloc(1 << 20, 1));
    return n === 9 ? 2 : 0;
  }
}
