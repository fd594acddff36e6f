//! The engine's checks, run in this browser. They live in the worker, so that they cost the first download nothing.

use std::rc::Rc;

use leptos::prelude::*;

use crate::formats::Address;
use crate::jobs::{Checked, Job, Reply};
use crate::store::jobs;
use crate::ui::scope::Holder;
use crate::ui::widgets::waiting::{failure, with_dictionary};
use crate::ui::widgets::{Pane, block, list, page, paragraph, section, span};

pub fn screen(_: &Address) -> AnyView {
    let (verdict, results, worker) = (Pane::new(), Pane::new(), Holder::new());
    let lead = paragraph(
        "lead",
        "These checks run the real game engine in this browser. The same list runs before every release.",
    );
    page(
        "selftest",
        "Selftest",
        vec![lead, with_dictionary(move || run(verdict, results, worker)), verdict.status(), results.view()],
    )
}

fn run(verdict: Pane, results: Pane, worker: Holder) {
    verdict.say("Running…".to_owned());
    let hear = move |reply| match reply {
        Reply::Checks(checks) => {
            let passed = checks.iter().filter(|check| check.failure.is_none()).count();
            verdict.say(format!("{passed} of {} checks passed", checks.len()));
            results.show(move || {
                block("panels", checks.chunk_by(|one, next| one.group == next.group).map(group).collect())
            });
            worker.release();
        }
        Reply::Failed(reason) => verdict.show(move || failure(&reason, move || run(verdict, results, worker))),
        _ => {}
    };
    worker.hold(jobs::start(&Job::Selftest, Rc::new(hear)));
}

fn group(checks: &[Checked]) -> AnyView {
    let line = |check: &Checked| match &check.failure {
        None => block("check", vec![span("tag is-pass", "pass"), span("", &check.name)]),
        Some(failure) => {
            block("check", vec![span("tag is-fail", "fail"), span("", &format!("{}: {failure}", check.name))])
        }
    };
    section("panel", &checks[0].group, vec![list("checks", checks.iter().map(line).collect())])
}
