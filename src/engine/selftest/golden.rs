//! Games whose endings are pinned. Each line of a file is a record and its state line, as `wordkiln bots --json`
//! prints them. A failure here means that stored games have changed their meaning: mend the code, never the line.

use super::check::{Check, Verdict, ensure, same};
use crate::engine::words::Dictionary;
use crate::engine::{Record, StateLine};

pub const CHECKS: &[Check] = &[
    ("Word games end as they always have", |dictionary| replay(include_str!("golden/word.jsonl"), dictionary)),
    ("Merge games end as they always have", |dictionary| replay(include_str!("golden/merge.jsonl"), dictionary)),
    ("Stack games end as they always have", |dictionary| replay(include_str!("golden/stack.jsonl"), dictionary)),
    ("So do Word’s of version 2", |dictionary| replay(include_str!("golden/word-2.jsonl"), dictionary)),
    ("So do Word’s of version 3", |dictionary| replay(include_str!("golden/word-3.jsonl"), dictionary)),
    ("So do Merge Dailies", |dictionary| replay(include_str!("golden/merge-daily.jsonl"), dictionary)),
    ("So do Stack’s of version 2", |dictionary| replay(include_str!("golden/stack-2.jsonl"), dictionary)),
];

fn replay(lines: &str, dictionary: Option<&Dictionary>) -> Verdict {
    ensure(!lines.is_empty(), "the file holds no game")?;
    lines.lines().try_for_each(|line| {
        let record: Record = serde_json::from_str(line).map_err(|error| error.to_string())?;
        let pinned: StateLine = serde_json::from_str(line).map_err(|error| error.to_string())?;
        let name = format!("{} {}", record.mode, record.seed);
        let game = record.replay(dictionary).map_err(|refusal| format!("{name}: {refusal}"))?;
        same(&name, StateLine::of(&game), pinned)
    })
}
