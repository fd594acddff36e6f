//! `wordkiln replay`, `bots` and `word`, run as a user runs them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use wordkiln::bots::BOTS;

const MERGE: &str = "replay --mode merge-classic --seed 1";

struct Run {
    code: Option<i32>,
    out: String,
    error: String,
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        assert_eq!((self.code, self.error.as_str()), (Some(0), ""));
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn refused(&self, code: i32, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (Some(code), ""), "{}", self.error);
        assert!(self.error.starts_with("error: ") && self.error.contains(cause), "{}", self.error);
    }
}

/// Single spaces part the arguments, so a space at the end makes an empty one.
fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordkiln"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), error: text(output.stderr) }
}

fn run(arguments: &str) -> Run {
    finish(start(arguments))
}

fn replay_input(input: &[u8]) -> Run {
    let mut child = start(&format!("{MERGE} -"));
    child.stdin.as_ref().unwrap().write_all(input).unwrap();
    drop(child.stdin.take());
    finish(child)
}

#[test]
fn each_bots_games_replay_to_the_states_that_it_printed() {
    for bot in BOTS {
        // A Speed run keeps the coach's game short.
        let mode = bot.kind.modes().filter(|mode| !mode.is_custom()).last().unwrap();
        let games = if bot.name == "coach" { 1 } else { 3 };
        let lines = run(&format!("bots --mode {mode} --bot {} --games {games} --seed 41 --json", bot.name)).lines();
        assert_eq!(lines.len(), games);
        for (seed, mut line) in (41..).zip(lines) {
            let [rules, printed_mode, printed_seed, log] =
                ["rules", "mode", "seed", "log"].map(|key| line.as_object_mut().unwrap().remove(key).unwrap());
            assert_eq!((printed_mode, printed_seed), (json!(mode), json!(seed.to_string())));
            assert_ne!(line["status"], "playing");
            let log = log.as_str().unwrap();
            assert_eq!(run(&format!("replay --mode {mode} --seed {seed} --rules {rules} {log}")).lines(), [line]);
        }
    }
}

#[test]
fn a_state_line_has_the_promised_fields() {
    let start = |mode| run(&format!("replay --mode {mode} --seed 1 ")).lines().remove(0);
    let keys = |line: Value| line.as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
    assert_eq!(keys(start("merge-big")), "board moves score status");
    assert_eq!(keys(start("word-daily")), "answer board guesses moves score status");
    assert_eq!(
        ["word-daily", "merge-big", "stack-easy"].map(|mode| start(mode)["board"].as_array().unwrap().len()),
        [16, 25, 76]
    );
    let won = run("bots --mode word-daily --bot greedy --games 1 --json").lines().remove(0);
    assert_eq!(won["guesses"].as_array().unwrap().last().unwrap(), &json!({"word": won["answer"], "marks": "GGGGG"}));
}

#[test]
fn version_2_is_asked_for_by_name_and_shows_the_rack() {
    let bots =
        |flags: &str| run(&format!("bots --mode word-daily --bot thinker --games 1 --json{flags}")).lines().remove(0);
    let (first, second) = (bots(""), bots(" --rules 2"));
    assert_eq!([&first["rules"], &second["rules"], &first["answer"]], [&json!(1), &json!(2), &second["answer"]]);
    let trace =
        run(&format!("replay --mode word-daily --seed 1 --rules 2 --trace {}", second["log"].as_str().unwrap()));
    for line in trace.lines() {
        let [rack, next] = ["rack", "next"].map(|key| line[key].as_str().unwrap());
        assert!(rack.len() == 7 && rack.as_bytes().is_sorted() && next.len() == 1 && rack.contains(next), "{line}");
    }
}

#[test]
fn a_version_or_an_action_that_a_mode_lacks_is_refused_with_the_cause() {
    run("bots --mode word-daily --bot greedy --games 1 --rules 4").refused(1, "word-daily under versions 1 to 3");
    run("replay --mode word-daily --seed 1 --rules 2 G").refused(1, "before rules version 3");
    run("replay --mode word-custom --seed 1 L").refused(1, "word-custom under version 3 only");
    run("bots --mode stack-daily --bot solver --games 1").refused(1, "stack-daily under version 2 only");
    run("replay --mode merge-daily --seed 1 --rules 2 L").refused(1, "merge-daily under version 1 only");
    run("replay --mode stack-easy --seed 1 Z").refused(1, "rules version 1, which has no undo");
    run("replay --mode stack-daily --seed 1 --rules 2 H").refused(1, "action 1 is illegal: this mode has no hint");
}

#[test]
fn a_trace_is_the_start_and_a_line_for_each_action() {
    let log = "DLZH";
    let expected: Vec<_> = (0..=4).flat_map(|length| run(&format!("{MERGE} {}", &log[..length])).lines()).collect();
    assert_eq!(run(&format!("{MERGE} --trace {log}")).lines(), expected);
}

#[test]
fn a_log_is_read_as_people_save_it() {
    let clean = run(&format!("{MERGE} DLDR")).lines();
    for text in ["DLDR", "DLDR\n", "\u{feff}DLDR\r\n", "\r\n D L\tD\u{a0}R \r\n\r\n"] {
        assert_eq!(replay_input(text.as_bytes()).lines(), clean, "{text:?}");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                replay_input(&text.encode_utf16().flat_map(order).collect::<Vec<_>>()).lines(),
                clean,
                "{text:?}"
            );
        }
    }
    assert_eq!(run("replay --mode Merge-Classic --seed 1\t DL\tDR\r\n").lines(), clean);
}

#[test]
fn a_log_that_is_no_game_exits_1_with_the_cause() {
    run(&format!("{MERGE} DZZ")).refused(1, "action 3 is illegal: an undo must follow a move");
    run(&format!("{MERGE} --trace Dé")).refused(1, "action 2 is illegal: this character is not an action");
    run(&format!("{MERGE} --rules 99 D")).refused(1, "rules version 99 is unknown");
    replay_input(b"D\xff\xff").refused(1, "not UTF-8 or UTF-16");
    replay_input(b"\xff\xfeD\0L").refused(1, "not UTF-8 or UTF-16");
}

#[test]
fn input_past_the_limit_is_refused_without_waiting_for_its_end() {
    let most = vec![b' '; 2 << 20];
    assert_eq!(replay_input(&most).lines()[0]["moves"], 0);
    let mut child = start(&format!("{MERGE} -"));
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(&[&most[..], b" "].concat()).unwrap();
    finish(child).refused(1, "the limit is 2 MiB");
}

#[test]
fn a_mistake_in_the_arguments_exits_2_with_the_cause() {
    run("replay --mode chess --seed 1 D").refused(2, "one of word-daily, word-practice");
    for seed in ["-1", "1.5", "abc", "18446744073709551616", ""] {
        run(&format!("replay --mode merge-big --seed {seed} D")).refused(2, "a whole number from 0 to");
    }
    run("bots --mode word-daily --bot coach --games 1").refused(2, "one of greedy, fixed");
    run("bots --mode word-daily --bot fixed --games 0").refused(2, "--games");
    run("bots --mode word-daily --bot fixed --games 2 --seed 18446744073709551615").refused(2, "the last seed");
}

#[test]
fn the_table_sums_up_the_same_games() {
    let command = "bots --mode word-practice --bot fixed --games 10";
    let games = run(&format!("{command} --json")).lines();
    let mean = |figure: fn(&Value) -> f64| format!("{:.1}", games.iter().map(figure).sum::<f64>() / 10.0);
    let wins = mean(|game| if game["status"] == "won" { 100.0 } else { 0.0 });
    let guesses = mean(|game| game["guesses"].as_array().unwrap().len() as f64);
    let moves = mean(|game| game["moves"].as_f64().unwrap());
    assert_eq!(
        run(command).out.split_whitespace().collect::<Vec<_>>().join(" "),
        format!("mode bot games wins guesses moves word-practice fixed 10 {wins}% {guesses} {moves}")
    );
}

#[test]
fn word_gives_a_line_for_each_word_under_the_version_asked_for() {
    let line = |word, playable, everyday| json!({"word": word, "playable": playable, "everyday": everyday});
    let (kiln, junk) = (line("kiln", true, true), line("zzxq", false, false));
    let first = [kiln.clone(), line("cafe", false, false), line("noose", true, true), junk.clone()];
    let second = [kiln, line("cafe", true, true), line("noose", true, false), junk];
    assert_eq!(run("word kiln cafe noose zzxq").lines(), first);
    assert_eq!(run("word --rules 1 kiln cafe noose zzxq").lines(), first);
    assert_eq!(run("word --rules 2 kiln cafe noose zzxq").lines(), second);
}

#[test]
fn word_takes_words_as_people_type_them() {
    let typed = "CAFE café CAFÉ cafe\u{301} \tCafe\r\n \u{feff}cafe\u{a0}";
    let cafe = json!({"word": "cafe", "playable": true, "everyday": true});
    assert_eq!(run(&format!("word --rules 2 {typed}")).lines(), vec![cafe; 6]);
    assert_eq!(run("word MANŒUVRE").lines(), run("word manoeuvre").lines());
    let no_words = ["can't", "\"кот\"", ""].map(|word| json!({"word": word, "playable": false, "everyday": false}));
    assert_eq!(run("word can't \"кот\" ").lines(), no_words);
}

#[test]
fn word_refuses_an_unknown_version_or_no_word() {
    run("word --rules 3 kiln").refused(1, "rules version 3 is unknown");
    run("word --rules 0 kiln").refused(1, "rules version 0 is unknown");
    run("word --rules two kiln").refused(2, "--rules");
    run("word").refused(2, "<WORD>");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let long_trace = format!("{MERGE} --trace {}", "H".repeat(20_000));
    for command in ["bots --mode merge-classic --bot fixed --games 4000000000 --json", &long_trace] {
        let mut child = start(command);
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().starts_with('{'));
        let Run { code, error, .. } = finish(child);
        assert_eq!((code, error.as_str()), (Some(0), ""));
    }
}
