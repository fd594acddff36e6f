//! Inviting and leaving, and what only the host can do.

use leptos::prelude::*;

use crate::api::{GroupChange, MAX_MEMBERS, Member, Membership, Week};
use crate::engine::Mode;
use crate::formats::isolated;
use crate::platform::page;
use crate::store::online::Reported;
use crate::store::use_store;
use crate::ui::components::{
    Button, Caller, Keyed, LiveText, Outcome, Panel, PlayerName, Question, ReportDialog, ShareButtons, Switch,
    TextField, TextForm, Variant, use_confirm,
};
use crate::ui::hooks::use_navigation;

#[component]
pub fn InvitePanel(week: Signal<Week>) -> impl IntoView {
    let link = move || format!("{}#/join?invite={}", page::site_address(), week.read().group.invite);
    let text = move || format!("Play Wordkiln with me in {}: {}", isolated(&week.read().group.name), link());
    view! {
        <Panel heading="Invite">
            <p>{format!("One link lets everybody in, up to {MAX_MEMBERS} members.")}</p>
            <p class="invite-link" translate="no"><LiveText text=link /></p>
            <ShareButtons copy_label="Copy invite" text />
        </Panel>
    }
}

#[component]
pub fn MemberActions(week: Signal<Week>) -> impl IntoView {
    let (account, navigation, confirm, caller) = (use_store().account, use_navigation(), use_confirm(), Caller::new());
    let leave = move || {
        let id = week.get().group.id;
        caller.call(async move { account.leave_group(&id).await }, move |()| navigation.go("#/groups"));
    };
    let ask = move || {
        let text = "Your points leave this week’s table with you. If you are the host, the earliest member takes \
            over, and with no members the group is gone.";
        confirm.ask(Question { title: "Leave this group?", text: text.to_owned(), yes: "Leave" }, leave);
    };
    let is_reporting = RwSignal::new(false);
    let report = move || {
        let Membership { id, name, .. } = week.get_untracked().group;
        view! { <ReportDialog subject=Reported::Group(id) name on_close=move || is_reporting.set(false) /> }
    };
    view! {
        <Show when=move || is_reporting.get()>{report}</Show>
        <div class="actions leave-group">
            <Button variant=Variant::Plain small=true on_press=move || is_reporting.set(true)>
                "Report this group"
            </Button>
            <Button variant=Variant::Plain small=true on_press=ask>"Leave this group"</Button>
            <Outcome text=caller.outcome />
        </div>
    }
}

#[component]
pub fn HostPanel(week: Signal<Week>, #[prop(into)] on_change: Callback<()>) -> impl IntoView {
    let (account, confirm) = (use_store().account, use_confirm());
    // The form has its own, so that each outcome shows by its button.
    let (saver, caller) = (Caller::new(), Caller::new());
    let (id, name) = (move || week.get().group.id, RwSignal::new(week.get_untracked().group.name));
    let done = move |caller: Caller, said: &str| {
        caller.outcome.set(said.to_owned());
        on_change.run(());
    };
    let modes = RwSignal::new(week.get_untracked().group.modes);
    // Only what differs from this is sent, so that a change that was made elsewhere meanwhile stands.
    let filled_from = StoredValue::new(week.get_untracked().group);
    let save = move || {
        let (id, before) = (id(), filled_from.get_value());
        let chosen: Vec<_> = Mode::dailies().filter(|mode| modes.read().contains(mode)).collect();
        let change = GroupChange {
            name: Some(name.get()).filter(|name| *name != before.name),
            modes: (chosen != before.modes).then(|| chosen.iter().map(|mode| mode.id().to_owned()).collect()),
        };
        saver.call(async move { account.change_group(&id, &change).await }, move |group: Membership| {
            name.set(group.name.clone());
            modes.set(group.modes.clone());
            filled_from.set_value(group);
            done(saver, "Saved");
        });
    };
    let switch = move |mode: Mode| {
        let choose = move |counts: bool| {
            modes.write().retain(|&other| other != mode);
            modes.write().extend(counts.then_some(mode));
        };
        view! { <Switch name=mode.full_name() help="" checked=move || modes.read().contains(&mode) on_change=choose /> }
    };
    let replace = move || {
        let id = id();
        caller.call(async move { account.replace_invite(&id).await }, move |()| done(caller, "The invite is new."));
    };
    let ask_to_replace = move || {
        let text = "The link that you have sent stops working. The members stay.".to_owned();
        confirm.ask(Question { title: "Replace the invite?", text, yes: "Replace" }, replace);
    };
    let row = move |Member { player, name, .. }| {
        let (member, text) =
            (player.clone(), format!("{} leaves this week’s table. The invite is replaced too.", isolated(&name)));
        let remove = move || {
            let (id, member) = (id(), member.clone());
            caller.call(async move { account.remove_member(&id, &member).await }, move |()| done(caller, "Removed"));
        };
        let ask = move || {
            confirm.ask(Question { title: "Remove a member?", text: text.clone(), yes: "Remove" }, remove.clone())
        };
        let label = format!("Remove {}", isolated(&name));
        view! {
            <li>
                <div class="game">
                    <div class="game-text"><PlayerName id=player name /></div>
                    <Button small=true on_press=ask attr:aria-label=label>"Remove"</Button>
                </div>
            </li>
        }
    };
    let others = Memo::new(move |_| {
        let Week { group, mut members, .. } = week.get();
        members.retain(|member| member.player != group.host && !member.has_left);
        members
    });
    view! {
        <details class="panel host">
            <summary>"Host’s settings"</summary>
            <div class="fields">
                <TextForm submit="Save" on_submit=save outcome=saver.outcome>
                    <TextField id="group-name" label="Group’s name" value=name />
                    <fieldset>
                        <legend>"Dailies that count"</legend>
                        {Mode::dailies().map(switch).collect_view()}
                        <p class="fine-print">"A change counts for all of this week, and for no earlier one."</p>
                    </fieldset>
                </TextForm>
                <div class="actions"><Button small=true on_press=ask_to_replace>"Replace the invite"</Button></div>
                <Outcome text=caller.outcome />
                <Keyed by=others let:others><ol class="games">{others.into_iter().map(row).collect_view()}</ol></Keyed>
            </div>
        </details>
    }
}
