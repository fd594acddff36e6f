use leptos::prelude::*;

use crate::jobs::{Checked, Job, Reply};
use crate::locale::t;
use crate::ui::background::JobRunner;
use crate::ui::components::{Outcome, Page, Panel, RetryNotice, WithDictionary};
use crate::ui::hooks::use_screen;

/// The engine's checks, run in this browser. They live in the worker, so that they cost the first download nothing.
#[component]
pub fn Selftest() -> impl IntoView {
    use_screen(t!("Selftest"), None);
    let worker = JobRunner::new();
    let (verdict, checks, failure) = (RwSignal::new(String::new()), RwSignal::new(Vec::new()), RwSignal::new(None));
    let on_reply = move |reply| match reply {
        Reply::Checks(checked) => {
            let passed = checked.iter().filter(|check| check.failure.is_none()).count();
            verdict.set(t!("{passed} of {all} checks passed", passed, all = checked.len()));
            checks.set(checked);
        }
        Reply::Failed(reason) => {
            verdict.set(String::new());
            failure.set(Some(reason));
        }
        _ => {}
    };
    let run = move || {
        verdict.set(t!("Running…").to_owned());
        failure.set(None);
        worker.start(&Job::Selftest, on_reply);
    };
    let groups = move || {
        let group = |checks: &[Checked]| view! { <CheckGroup checks=checks.to_vec() /> };
        checks.read().chunk_by(|one, next| one.group == next.group).map(group).collect_view()
    };
    view! {
        <Page class="selftest" heading=t!("Selftest")>
            <p class="lead">
                {t!("These checks run the real game engine in this browser. The same list runs before every release.")}
            </p>
            <WithDictionary on_ready=run />
            <Outcome text=verdict />
            {move || failure.get().map(|reason: String| view! { <RetryNotice reason on_retry=run /> })}
            <div class="panels">{groups}</div>
        </Page>
    }
}

#[component]
fn CheckGroup(checks: Vec<Checked>) -> impl IntoView {
    let heading = checks.first().map(|check| check.group.clone()).unwrap_or_default();
    let line = |Checked { name, failure, .. }: Checked| {
        let (class, verdict, text) = match failure {
            None => ("tag is-pass", "pass", name),
            Some(failure) => ("tag is-fail", "fail", format!("{name}: {failure}")),
        };
        view! {
            <li class="check">
                <span class=class>{verdict}</span>
                <span>{text}</span>
            </li>
        }
    };
    view! {
        <Panel heading>
            <ol class="checks">{checks.into_iter().map(line).collect_view()}</ol>
        </Panel>
    }
}
