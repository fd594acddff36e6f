//! What the worker does with a job.

use std::error::Error;

use super::best_line::{BestLine, best_line};
use super::par::par;
use super::review::review;
use super::samples::samples;
use super::{coach, moments};
use crate::engine::words::Dictionary;
use crate::engine::{Record, Start, selftest};
use crate::formats::envelope::to_json;
use crate::jobs::{Checked, FoundPar, Job, Reply};

const NO_PAR: &str = "this game has no par";

/// Runs a job given as JSON, and hands `send` each reply as JSON. The last one ends the job.
pub fn work(job: &str, dictionary: Option<Vec<u8>>, mut send: impl FnMut(String)) {
    let last = answer(job, dictionary, &mut send).unwrap_or_else(|error| Reply::Failed(error.to_string()));
    send(to_json(&last));
}

fn answer(job: &str, dictionary: Option<Vec<u8>>, send: &mut dyn FnMut(String)) -> Result<Reply, Box<dyn Error>> {
    let job = serde_json::from_str(job).map_err(|error| format!("the job cannot be read: {error}"))?;
    let dictionary = dictionary.map(|bytes| Dictionary::from_bytes(&bytes)).transpose()?;
    let dictionary = dictionary.as_ref();
    Ok(match job {
        Job::Selftest => Reply::Checks(checks(dictionary)),
        Job::Samples => Reply::Samples(samples(dictionary)?),
        Job::Hint(record) => {
            let slide = coach::slide_for(&record.replay(dictionary)?, coach::BUDGET);
            Reply::Hint(slide.ok_or("the coach advises only a Merge game in progress")?.to_string())
        }
        Job::Review(record) => {
            send(to_json(&Reply::Moments(moments(&record)?)));
            Reply::Remarks(review(&record, dictionary, &mut |reply| send(to_json(&reply)))?)
        }
        Job::BestLine(record) => {
            let BestLine { log, figure, proved } = best_line(&record.start(dictionary)?).ok_or(NO_PAR)?;
            Reply::BestLine { line: Record { log, ..record }, figure, is_proved: proved }
        }
        Job::Pars(records) => {
            for record in records {
                let par = par(Start::from(&record), dictionary).ok_or(NO_PAR)?;
                send(to_json(&FoundPar(record, par)));
            }
            Reply::Done
        }
    })
}

fn checks(dictionary: Option<&Dictionary>) -> Vec<Checked> {
    let checked = |(group, name, verdict): (&str, &str, selftest::Verdict)| Checked {
        group: group.to_owned(),
        name: name.to_owned(),
        failure: verdict.err(),
    };
    selftest::run(dictionary).map(checked).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Bot;
    use crate::engine::words::fnv1a;
    use crate::engine::{Kind, Mode, Start, Status};
    use crate::formats::Par;
    use crate::jobs::SAMPLES_VERSION;

    /// The last reply, which alone must end the job.
    fn ending(job: &str, dictionary: Option<&[u8]>) -> Reply {
        let mut replies: Vec<Reply> = Vec::new();
        work(job, dictionary.map(Vec::from), |reply| replies.push(serde_json::from_str(&reply).unwrap()));
        assert_eq!(replies.iter().position(Reply::ends_job), Some(replies.len() - 1));
        replies.pop().unwrap()
    }

    fn ask(job: Job) -> Reply {
        ending(&serde_json::to_string(&job).unwrap(), Some(&Dictionary::bundled_file()))
    }

    #[test]
    fn the_selftest_lists_its_checks() {
        let Reply::Checks(checks) = ask(Job::Selftest) else { panic!("no checks") };
        assert!(checks.len() >= 40 && checks.iter().all(|check| check.failure.is_none()));
    }

    #[test]
    fn the_samples_are_finished_games_of_every_kind_both_won_and_lost() {
        let Reply::Samples(records) = ask(Job::Samples) else { panic!("no samples") };
        let ending =
            |record: &Record| (record.mode.kind(), record.replay(Some(&Dictionary::bundled())).unwrap().status());
        let endings: Vec<_> = records.iter().map(ending).collect();
        assert!(endings.iter().all(|&(_, status)| status != Status::Playing));
        for kind in Kind::ALL {
            assert!(endings.contains(&(kind, Status::Won)) && endings.contains(&(kind, Status::Lost)), "{kind:?}");
        }
    }

    #[test]
    fn the_samples_change_only_with_their_version() {
        let records = samples(Some(&Dictionary::bundled())).unwrap();
        let text: String = records.iter().map(|game| format!("{}{}{}", game.mode, game.seed, game.log)).collect();
        assert_eq!((SAMPLES_VERSION, fnv1a(text.bytes())), (3, 0x0569_b09f));
    }

    #[test]
    fn a_hint_is_a_legal_slide_and_par_is_a_won_game() {
        let start = Record::new(Mode::MergeBig, 1);
        let Reply::Hint(log) = ask(Job::Hint(start.clone())) else { panic!("no hint") };
        assert_eq!(Record { log, ..start }.replay(None).unwrap().moves(), 1);
        let Reply::BestLine { line, .. } = ask(Job::BestLine(Record::new(Mode::WordDaily, 1))) else {
            panic!("no par")
        };
        assert_eq!(line.replay(None).unwrap().status(), Status::Won);
    }

    #[test]
    fn but_for_word_3_each_daily_gets_the_figure_of_its_best_line() {
        let records: Vec<_> =
            Mode::dailies().map(|mode| Record { rules: mode.newest_rules().min(2), ..Record::new(mode, 1) }).collect();
        let mut replies = Vec::new();
        let job = serde_json::to_string(&Job::Pars(records.clone())).unwrap();
        work(&job, Some(Dictionary::bundled_file()), |reply| replies.push(reply));
        let figure = |record: Record| {
            let Reply::BestLine { line, .. } = ask(Job::BestLine(record.clone())) else { panic!("no par") };
            let end = line.replay(Some(&Dictionary::bundled())).unwrap();
            assert_eq!(end.status(), Status::Won);
            let score = end.stack().map(|_| Par::Solution { score: end.score() as u32 });
            to_json(&FoundPar(record, score.unwrap_or(Par::Perfect { moves: end.moves() })))
        };
        assert_eq!(replies, records.into_iter().map(figure).chain([to_json(&Reply::Done)]).collect::<Vec<_>>());
    }

    #[test]
    fn every_game_has_a_review() {
        for mode in [Mode::WordDaily, Mode::MergeDaily, Mode::MergeSpeed, Mode::StackEasy] {
            let played =
                Bot::named(mode.kind(), "greedy").unwrap().play(Start::new(mode, 1), Some(&Dictionary::bundled()));
            assert!(matches!(ask(Job::Review(played.unwrap().record)), Reply::Remarks(remarks) if !remarks.is_empty()));
        }
    }

    #[test]
    fn a_job_that_cannot_be_done_says_why() {
        let fails =
            |reply, cause: &str| assert!(matches!(&reply, Reply::Failed(why) if why.contains(cause)), "{reply:?}");
        let merge = Record::new(Mode::MergeClassic, 1);
        fails(ending("{", None), "the job cannot be read");
        fails(ending(r#""Samples""#, None), "the dictionary is not loaded");
        fails(ending(r#""Selftest""#, Some(b"<html>")), "damaged");
        fails(ask(Job::BestLine(merge.clone())), "no par");
        fails(ask(Job::Hint(Record::new(Mode::WordDaily, 1))), "only a Merge game");
        fails(ask(Job::Review(Record { log: "HZ".to_owned(), ..merge })), "action 2 is illegal");
    }
}
