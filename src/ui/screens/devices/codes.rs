//! Making the two kinds of code.

use gloo_timers::future::TimeoutFuture;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcode::{Color, QrCode};

use super::name::device_name;
use crate::api::{CodeKind, Device, LINK_CODE_MINUTES};
use crate::links::{DevicesLink, Screen};
use crate::locale::t;
use crate::platform::{files, page};
use crate::store::CallError;
use crate::store::{Store, use_store};
use crate::ui::background::{CatchUp, use_catch_up};
use crate::ui::components::{
    Button, Copier, CopyOutcome, Outcome, Panel, Question, Variant, dispatch_once, on_success, outcome_of, use_confirm,
};
use crate::ui::hooks::{Timer, bring_into_view};

/// While a link code is shown.
const ASK_EVERY_MS: u32 = 2_000;
const GROUP_LENGTH: usize = 4;
/// The light border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

/// The ledger goes up before the code is shown, so that the other device finds it.
async fn make_code(store: Store, catch_up: CatchUp, kind: CodeKind) -> Result<String, CallError> {
    let code = store.account.make_code(kind).await?;
    catch_up.now().await;
    Ok(code)
}

/// The device that has used the code, once one has. It gives up when the code is no longer shown.
async fn newcomer(store: Store, before: Vec<Device>, is_shown: impl Fn() -> bool) -> Option<Device> {
    loop {
        TimeoutFuture::new(ASK_EVERY_MS).await;
        is_shown().then_some(())?;
        let me = if document().hidden() { None } else { store.account.refresh().await.ok() };
        let is_new = |one: &Device| !one.current && before.iter().all(|old| old.id != one.id);
        if let Some(device) = me.and_then(|me| me.devices.into_iter().find(is_new)) {
            return Some(device);
        }
    }
}

#[component]
pub fn LinkCodePanel(on_change: Callback<()>) -> impl IntoView {
    let (store, catch_up) = (use_store(), use_catch_up());
    let (expiry, code, linked) = (Timer::new(), RwSignal::new(None), RwSignal::new(None));
    let make = Action::new_local(move |()| async move {
        let code = make_code(store, catch_up, CodeKind::Link).await?;
        Ok::<_, CallError>((code, store.account.refresh().await?.devices))
    });
    let watch = move |(made, before): (String, Vec<Device>)| {
        code.set(Some(made.clone()));
        on_change.run(());
        expiry.after(LINK_CODE_MINUTES * 60_000, move || code.set(None));
        let is_shown = move || code.try_get_untracked().flatten().as_ref() == Some(&made);
        spawn_local(async move {
            if let Some(device) = newcomer(store, before, &is_shown).await.filter(|_| is_shown()) {
                code.set(None);
                linked.set(Some(t!(
                    "Linked: {device}.",
                    device = device.name.as_deref().map_or(t!("another device").to_owned(), device_name)
                )));
                on_change.run(());
            }
        });
    };
    on_success(make, watch);
    let usual = outcome_of(make, |_| "");
    let make = move || {
        linked.set(None);
        dispatch_once(make, ());
    };
    let shown = |code: String| {
        view! {
            <CodeCard>
                <QrPicture text=page::link_to(Screen::Devices(DevicesLink::UseCode(code.clone()))) />
                <CodeTiles code />
                <p class="fine-print">
                    {t!("Scan it with the other device, or type it there under Settings, Your devices. It works once, \
                    within ten minutes.")}
                </p>
            </CodeCard>
        }
    };
    view! {
        <Panel heading=t!("Add a device")>
            <p>{t!("Make a code here, and use it on the other one. Your Daily results and bests then go to the server, \
                where only your devices are given them.")}</p>
            <Button variant=Variant::Primary on_press=make>{t!("Make a link code")}</Button>
            <Outcome text=move || linked.get().unwrap_or(usual.get()) />
            <div role="status" class="code-place"><ShowLet some=code children=shown /></div>
        </Panel>
    }
}

#[component]
pub fn RecoveryPanel(on_change: Callback<()>) -> impl IntoView {
    let (store, confirm, catch_up, code) = (use_store(), use_confirm(), use_catch_up(), RwSignal::new(None));
    let making = Action::new_local(move |()| make_code(store, catch_up, CodeKind::Recovery));
    on_success(making, move |made| {
        code.set(Some(made));
        on_change.run(());
    });
    let make = move || dispatch_once(making, ());
    let ask = move || {
        let text = t!("If you have an earlier recovery code, it will stop working.").to_owned();
        match store.account.state().syncs {
            true => confirm.ask(Question { title: t!("Make a recovery code?"), text, yes: t!("Make the code") }, make),
            false => make(),
        }
    };
    view! {
        <Panel heading=t!("Recovery code")>
            <p>{t!("It brings back your streaks, name and groups if a browser forgets them, or a phone is lost.")}</p>
            <Show when=move || store.account.state().has_recovery_code && code.read().is_none()>
                <p class="fine-print">{t!("You have made one. It cannot be shown again, but a new one can take its place.")}</p>
            </Show>
            <Button on_press=ask>{t!("Make a recovery code")}</Button>
            <Outcome text=outcome_of(making, |_| "") />
            <div role="status" class="code-place">
                <ShowLet some=code let:code><RecoveryCode code /></ShowLet>
            </div>
        </Panel>
    }
}

#[component]
fn RecoveryCode(code: String) -> impl IntoView {
    let (copier, dashed) = (Copier::new(), groups_of(&code).collect::<Vec<_>>().join("-"));
    let note = format!(
        "{}\n{}\n",
        t!("Wordkiln recovery code: {code}", code = dashed),
        t!("Use it at {link}", link = page::link_to(Screen::Devices(DevicesLink::AddDevice)))
    );
    view! {
        <CodeCard class:is-long=true>
            <CodeTiles code />
            <p class="fine-print">{t!("It is shown only now. Keep it to yourself: whoever has it can play as you.")}</p>
            <div class="actions">
                <Button small=true on_press=move || copier.copy(dashed.clone())>{t!("Copy code")}</Button>
                <Button small=true on_press=move || _ = files::save("wordkiln-recovery-code.txt", "text/plain", &note)>
                    {t!("Save as a file")}
                </Button>
            </div>
            <CopyOutcome copier />
        </CodeCard>
    }
}

/// On a phone it appears below the edge of the screen.
#[component]
fn CodeCard(children: Children) -> impl IntoView {
    let card = NodeRef::<Div>::new();
    card.on_load(|card| bring_into_view(&card));
    view! { <div class="code-card" node_ref=card>{children()}</div> }
}

fn groups_of(code: &str) -> impl Iterator<Item = String> {
    code.as_bytes().chunks(GROUP_LENGTH).map(|group| String::from_utf8_lossy(group).into_owned())
}

#[component]
fn CodeTiles(code: String) -> impl IntoView {
    let group = |group: String| view! { <span>{group}</span> " " };
    view! { <p class="code" translate="no">{groups_of(&code).map(group).collect_view()}</p> }
}

#[component]
fn QrPicture(text: String) -> impl IntoView {
    let code = QrCode::new(text).ok()?;
    let (width, modules) = (code.width(), code.into_colors());
    let square =
        |(index, _): (usize, _)| format!("M{} {}h1v1h-1z", QUIET_ZONE + index % width, QUIET_ZONE + index / width);
    let path: String =
        modules.into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark).map(square).collect();
    let view_box = format!("0 0 {0} {0}", width + 2 * QUIET_ZONE);
    Some(view! {
        <svg class="qr" viewBox=view_box role="img" aria-label=t!("The code, as a QR code")>
            <path d=path />
        </svg>
    })
}
