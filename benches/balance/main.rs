//! The balance tables of docs/reference/rules.md for Word and the Merge Daily. Stack's come from `scripts/bench-stack`.

mod ladder;
mod week;
mod word;

fn main() {
    week::report();
    word::report();
    ladder::report();
}
