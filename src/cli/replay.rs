//! `wordkiln replay`.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};

use super::output::{Outcome, mode_help, write_json_line};
use crate::engine::words::Dictionary;
use crate::engine::{Language, Mode, Record, StateLine, parse_seed};
use crate::formats::decode;

/// Room for a million Merge moves, even in UTF-16.
const MOST_MEBIBYTES: usize = 2;
const MOST_BYTES: usize = MOST_MEBIBYTES << 20;

#[derive(clap::Args)]
pub struct ReplayArguments {
    #[arg(long, help = mode_help())]
    mode: Mode,
    /// The game's seed; a Daily's is its puzzle number
    #[arg(long, value_parser = parse_seed, allow_negative_numbers = true)]
    seed: u64,
    /// The rules version that the game was played under
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    rules: u32,
    /// The language of a Word game. Any but en needs --rules 3
    #[arg(long, value_name = "CODE", default_value_t)]
    lang: Language,
    /// Print the start, and then the state after each action
    #[arg(long)]
    trace: bool,
    /// The actions, or - to read them from standard input (at most 2 MiB)
    log: String,
}

pub fn run(ReplayArguments { mode, seed, rules, lang, trace, log }: ReplayArguments) -> Outcome {
    let mut log = if log == "-" { read_text(io::stdin().lock())? } else { log };
    log.retain(|character| !character.is_whitespace() && character != '\u{feff}');
    let record = Record { rules, mode, seed, lang, log };
    let dictionary = Dictionary::bundled_for(mode.kind());
    let mut out = BufWriter::new(io::stdout().lock());
    // The whole log is judged before anything is printed, so that a refused one leaves no half answer.
    let end = record.replay(dictionary.as_ref())?;
    if trace {
        let mut written = write_json_line(&mut out, &StateLine::of(&record.start(dictionary.as_ref())?));
        record.replay_watching(dictionary.as_ref(), |_, game| {
            if written.is_ok() {
                written = write_json_line(&mut out, &StateLine::of(game));
            }
        })?;
        written?;
    } else {
        write_json_line(&mut out, &StateLine::of(&end))?;
    }
    Ok(out.flush()?)
}

fn read_text(input: impl Read) -> Result<String, Box<dyn Error>> {
    let mut bytes = Vec::new();
    let read = input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| format!("standard input cannot be read: {error}"))?;
    if bytes.len() > MOST_BYTES {
        return Err(format!("the log is too long: the limit is {MOST_MEBIBYTES} MiB").into());
    }
    Ok(decode(&bytes).ok_or("the log is not UTF-8 or UTF-16 text")?)
}
