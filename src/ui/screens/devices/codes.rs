//! Making the two kinds of code.

use leptos::html::Div;
use leptos::prelude::*;
use qrcode::{Color, QrCode};

use crate::platform::{files, page};
use crate::scores::{CodeKind, LINK_CODE_MINUTES};
use crate::store::online::Failure;
use crate::store::{Store, sync, use_store};
use crate::ui::components::{
    Button, Caller, Copier, CopyOutcome, Keyed, Outcome, Panel, Question, Variant, use_confirm,
};
use crate::ui::hooks::{Timer, bring_into_view};

const GROUP_LENGTH: usize = 4;
/// The light border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

/// The ledger goes up before the code is shown, so that the other device finds it.
async fn make_code(store: Store, kind: CodeKind) -> Result<String, Failure> {
    let code = store.account.make_code(kind).await?;
    // The list of devices tries again, and says what is wrong.
    let _ = sync::exchange(store).await;
    Ok(code)
}

#[component]
pub fn LinkCodePanel(on_change: Callback<()>) -> impl IntoView {
    let (store, caller, expiry, code) = (use_store(), Caller::new(), Timer::new(), RwSignal::new(None));
    let make = move || {
        caller.call(make_code(store, CodeKind::Link), move |made| {
            code.set(Some(made));
            on_change.run(());
            expiry.after(LINK_CODE_MINUTES * 60_000, move || code.set(None));
        });
    };
    let shown = |code: String| {
        view! {
            <CodeCard>
                <QrPicture text=format!("{}#/devices?code={code}", page::site_address()) />
                <CodeTiles code />
                <p class="fine-print">
                    "Scan it with the other device, or type it there under Settings, Your devices. It works once, \
                    within ten minutes."
                </p>
            </CodeCard>
        }
    };
    view! {
        <Panel heading="Add a device">
            <p>"Make a code here, and use it on the other one. Your Daily results and bests then go to the server, \
                where only your devices are given them."</p>
            <Button variant=Variant::Primary on_press=make>"Make a link code"</Button>
            <Outcome text=caller.outcome />
            <div role="status" class="code-place"><Keyed by=code let:code>{code.map(shown)}</Keyed></div>
        </Panel>
    }
}

#[component]
pub fn RecoveryPanel(on_change: Callback<()>) -> impl IntoView {
    let (store, confirm, caller, code) = (use_store(), use_confirm(), Caller::new(), RwSignal::new(None));
    let make = move || {
        caller.call(make_code(store, CodeKind::Recovery), move |made| {
            code.set(Some(made));
            on_change.run(());
        });
    };
    let ask = move || {
        let text = "If you have an earlier recovery code, it will stop working.".to_owned();
        match store.account.state.get().syncs {
            true => confirm.ask(Question { title: "Make a recovery code?", text, yes: "Make the code" }, make),
            false => make(),
        }
    };
    view! {
        <Panel heading="Recovery code">
            <p>"It brings back your streaks, name and groups if a browser forgets them, or a phone is lost."</p>
            <Button on_press=ask>"Make a recovery code"</Button>
            <Outcome text=caller.outcome />
            <div role="status" class="code-place">
                <Keyed by=code let:code>{code.map(|code| view! { <RecoveryCode code /> })}</Keyed>
            </div>
        </Panel>
    }
}

#[component]
fn RecoveryCode(code: String) -> impl IntoView {
    let (copier, dashed) = (Copier::new(), groups_of(&code).collect::<Vec<_>>().join("-"));
    let note = format!("Wordkiln recovery code: {dashed}\nUse it at {}#/devices\n", page::site_address());
    view! {
        <CodeCard class:is-long=true>
            <CodeTiles code />
            <p class="fine-print">"It is shown only now. Keep it to yourself: whoever has it can play as you."</p>
            <div class="actions">
                <Button small=true on_press=move || copier.copy(dashed.clone())>"Copy code"</Button>
                <Button small=true on_press=move || _ = files::save("wordkiln-recovery-code.txt", &note)>
                    "Save as a file"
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
        <svg class="qr" viewBox=view_box role="img" aria-label="The code, as a QR code">
            <path d=path />
        </svg>
    })
}
