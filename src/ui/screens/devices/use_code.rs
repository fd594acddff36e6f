use leptos::prelude::*;

use crate::engine::Mode;
use crate::formats::isolated;
use crate::links::Screen;
use crate::locale::t;
use crate::store::CallError;
use crate::store::{Store, SyncStatus, use_store};
use crate::ui::background::{CatchUp, use_catch_up};
use crate::ui::components::{
    ButtonLink, Figure, Panel, Question, TextField, TextForm, Variant, dispatch_once, on_success, outcome_of,
    use_confirm,
};

/// Gives the reason if the results have not come over with the name.
async fn link(store: Store, catch_up: CatchUp, code: String) -> Result<Option<String>, CallError> {
    store.account.use_code(code).await?;
    store.ui_state.update(|state| (state.name_offered, state.guide_offered) = (true, true));
    catch_up.now().await;
    let SyncStatus::Failed(problem) = untrack(|| store.sync_status()) else { return Ok(None) };
    Ok(Some(t!("Your results have not come over yet. {problem}", problem)))
}

#[component]
pub fn UseCodePanel(code: String, on_change: Callback<()>) -> impl IntoView {
    let (store, confirm, catch_up) = (use_store(), use_confirm(), use_catch_up());
    let (code, linked) = (RwSignal::new(code), RwSignal::new(None));
    let linking = Action::new_local(move |()| link(store, catch_up, code.get_untracked()));
    on_success(linking, move |problem| {
        code.set(String::new());
        linked.set(Some(problem));
        on_change.run(());
    });
    let go_ahead = move || dispatch_once(linking, ());
    let submit = move || match store.identity.player().filter(|player| player.id.is_some()) {
        None => go_ahead(),
        Some(own) => {
            let text = t!(
                "This device has played as {name}. Its streaks come along. So do its posted results and its groups, unless \
                another device keeps that player. Where both have played one Daily, the earlier attempt stands.",
                name = isolated(&own.name)
            );
            confirm
                .ask(Question { title: t!("Become the code’s player?"), text, yes: t!("Link this device") }, go_ahead);
        }
    };
    view! {
        <Panel heading=t!("I have played before")>
            <TextForm submit=t!("Link this device") on_submit=submit outcome=outcome_of(linking, |_| "")>
                <p>{t!("Use a link code from your other device, or your recovery code.")}</p>
                <TextField id="device-code" label=t!("Code") value=code />
            </TextForm>
            <div role="status" class="code-place">
                <ShowLet some=linked let:problem><Welcome problem /></ShowLet>
            </div>
        </Panel>
    }
}

#[component]
fn Welcome(problem: Option<String>) -> impl IntoView {
    let store = use_store();
    let streak = move |mode: Mode| {
        view! {
            <Figure label=mode.kind().name()>
                <span class="streak">{move || store.dailies.stats(mode).streak.to_string()}</span>
            </Figure>
        }
    };
    view! {
        <div class="code-card">
            <h3>{t!("Welcome back, {name}", name = isolated(&store.identity.player_or_new().name))}</h3>
            <p class="fine-print">{problem.unwrap_or(t!("Your streaks").to_owned())}</p>
            <div class="figures">{Mode::dailies().map(streak).collect_view()}</div>
            <ButtonLink variant=Variant::Honey to=Screen::TODAY>{t!("Today’s Dailies")}</ButtonLink>
        </div>
    }
}
