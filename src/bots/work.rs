//! What the worker does with a job.

use std::error::Error;

use super::samples;
use crate::engine::selftest;
use crate::engine::words::Dictionary;
use crate::jobs::{Checked, Job, Reply};

/// Runs a job given as JSON, and hands `send` each reply as JSON. The last one ends the job.
pub fn work(job: &str, dictionary: Option<Vec<u8>>, mut send: impl FnMut(String)) {
    let mut send = |reply: Reply| send(serde_json::to_string(&reply).expect("a reply is plain data"));
    let last = answer(job, dictionary, &mut send).unwrap_or_else(|error| Reply::Failed(error.to_string()));
    send(last);
}

fn answer(job: &str, dictionary: Option<Vec<u8>>, _send: &mut dyn FnMut(Reply)) -> Result<Reply, Box<dyn Error>> {
    let job = serde_json::from_str(job).map_err(|error| format!("the job cannot be read: {error}"))?;
    let dictionary = dictionary.map(|_| Dictionary);
    let dictionary = dictionary.as_ref();
    Ok(match job {
        Job::Selftest => Reply::Checks(checks(dictionary)),
        Job::Samples => Reply::Samples(samples(dictionary)?),
        Job::Hint(_) | Job::Review(_) | Job::Par(_) => return Err("this release has no such search".into()),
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
