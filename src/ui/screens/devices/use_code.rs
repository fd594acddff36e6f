use leptos::prelude::*;

use crate::engine::Mode;
use crate::formats::isolated;
use crate::store::online::Failure;
use crate::store::{Store, sync, use_store};
use crate::ui::components::{
    ButtonLink, Caller, Figure, Keyed, Panel, Question, TextField, TextForm, Variant, use_confirm,
};

/// Gives the reason if the results have not come over with the name.
async fn link(store: Store, code: String) -> Result<Option<String>, Failure> {
    store.account.use_code(code).await?;
    store.ui_state.update(|state| (state.name_offered, state.guide_offered) = (true, true));
    let merged = sync::exchange(store).await;
    Ok(merged.err().map(|problem| format!("Your results have not come over yet. {problem}")))
}

#[component]
pub fn UseCodePanel(code: String, on_change: Callback<()>) -> impl IntoView {
    let (store, confirm, caller) = (use_store(), use_confirm(), Caller::new());
    let (code, linked) = (RwSignal::new(code), RwSignal::new(None));
    let go_ahead = move || {
        caller.call(link(store, code.get()), move |problem| {
            code.set(String::new());
            linked.set(Some(problem));
            on_change.run(());
        });
    };
    let submit = move || match store.identity.player().filter(|player| player.id.is_some()) {
        None => go_ahead(),
        Some(own) => {
            let text = format!(
                "This device has played as {}. Those results stay on the leaderboards under that name, earn no more \
                points in a group, and can no longer be erased from here; to erase them, do so first in Settings. The \
                streaks on this device come along, and so do its groups unless another device keeps that player.",
                isolated(&own.name)
            );
            confirm.ask(Question { title: "Become the code’s player?", text, yes: "Link this device" }, go_ahead);
        }
    };
    view! {
        <Panel heading="I have played before">
            <TextForm submit="Link this device" on_submit=submit outcome=caller.outcome>
                <p>"Use a link code from your other device, or your recovery code."</p>
                <TextField id="device-code" label="Code" value=code />
            </TextForm>
            <div role="status" class="code-place">
                <Keyed by=linked let:linked>{linked.map(|problem| view! { <Welcome problem /> })}</Keyed>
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
            <h3>"Welcome back, " <bdi translate="no">{store.identity.player_or_new().name}</bdi></h3>
            <p class="fine-print">{problem.unwrap_or("Your streaks".to_owned())}</p>
            <div class="figures">{Mode::dailies().map(streak).collect_view()}</div>
            <ButtonLink variant=Variant::Honey href="#/modes">"Today’s Dailies"</ButtonLink>
        </div>
    }
}
