//! The balance tables of docs/rules.md for Word and the Merge Daily. Stack's come from `scripts/bench-stack`.

mod ladder;
mod word;

fn main() {
    word::report();
    ladder::report();
}
