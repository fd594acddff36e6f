//! Inviting and leaving, and what only the host can do.

use leptos::prelude::*;

use super::dailies::DailiesThatCount;
use crate::api::{GroupChange, MAX_MEMBERS, Member, Membership, Week};
use crate::engine::Mode;
use crate::formats::isolated;
use crate::links::{Screen, group_link};
use crate::locale::t;
use crate::platform::page;
use crate::store::online::Reported;
use crate::store::use_store;
use crate::ui::components::{
    Button, FoldedPanel, Keyed, LiveText, Outcome, Panel, PlayerName, Question, RemindMe, ReportDialog, ShareButtons,
    TextField, TextForm, Variant, dispatch_once, on_success, outcome_of, use_confirm,
};
use crate::ui::hooks::use_navigation;

#[component]
pub fn InvitePanel(week: Signal<Week>) -> impl IntoView {
    let link = move || group_link(&week.read().group, None, &page::site_address());
    let group = Memo::new(move |_| week.read().group.clone());
    let text = move || {
        t!("Play Wordkiln with me in {group}: {link}", group = isolated(&week.read().group.name), link = link())
    };
    view! {
        <Panel heading=t!("Invite")>
            <p>{t!("One link lets everybody in, up to {most} members, and brings a member to Today.", most = MAX_MEMBERS)}</p>
            <p class="invite-link" translate="no"><LiveText text=link /></p>
            <ShareButtons copy_label=t!("Copy invite") text />
            <div class="actions">{move || view! { <RemindMe group=group.get() /> }}</div>
        </Panel>
    }
}

#[component]
pub fn MemberActions(week: Signal<Week>) -> impl IntoView {
    let (account, navigation, confirm) = (use_store().account, use_navigation(), use_confirm());
    let id = StoredValue::new(week.get_untracked().group.id);
    let leaving = Action::new_local(move |()| {
        let id = id.get_value();
        async move { account.leave_group(&id).await }
    });
    on_success(leaving, move |()| navigation.go(Screen::Groups));
    let leave = move || dispatch_once(leaving, ());
    let ask = move || {
        let text = t!("Your points leave this week’s table with you. If you are the host, the earliest member takes \
            over, and with no members the group is gone.");
        confirm.ask(Question { title: t!("Leave this group?"), text: text.to_owned(), yes: t!("Leave") }, leave);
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
                {t!("Report this group")}
            </Button>
            <Button variant=Variant::Plain small=true on_press=ask>{t!("Leave this group")}</Button>
            <Outcome text=outcome_of(leaving, |_| "") />
        </div>
    }
}

#[component]
pub fn HostPanel(week: Signal<Week>, #[prop(into)] on_change: Callback<()>) -> impl IntoView {
    let (account, confirm) = (use_store().account, use_confirm());
    let (id, name) = (move || week.get_untracked().group.id, RwSignal::new(week.get_untracked().group.name));
    let modes = RwSignal::new(week.get_untracked().group.modes);
    // Only what differs from this is sent, so that a change that was made elsewhere meanwhile stands.
    let filled_from = StoredValue::new(week.get_untracked().group);
    let save = Action::new_local(move |()| {
        let (id, before) = (id(), filled_from.get_value());
        let chosen: Vec<_> = Mode::dailies().filter(|mode| modes.read().contains(mode)).collect();
        let change = GroupChange {
            name: Some(name.get()).filter(|name| *name != before.name),
            modes: (chosen != before.modes).then(|| chosen.iter().map(|mode| mode.id().to_owned()).collect()),
        };
        async move { account.change_group(&id, &change).await }
    });
    on_success(save, move |group: Membership| {
        name.set(group.name.clone());
        modes.set(group.modes.clone());
        filled_from.set_value(group);
        on_change.run(());
    });
    // Removing a member replaces the invite too.
    let replacing = Action::new_local(move |member: &Option<String>| {
        let (id, member) = (id(), member.clone());
        async move {
            match member {
                Some(member) => account
                    .remove_member(&id, &member)
                    .await
                    .map(|()| t!("The member was removed, and the invite is new.")),
                None => account.replace_invite(&id).await.map(|()| t!("The invite is new.")),
            }
        }
    });
    on_success(replacing, move |_| on_change.run(()));
    let replace = move || dispatch_once(replacing, None);
    let ask_to_replace = move || {
        let text = t!("The link that you have sent stops working. The members stay.").to_owned();
        confirm.ask(Question { title: t!("Replace the invite?"), text, yes: t!("Replace") }, replace);
    };
    let row = move |Member { player, name, .. }| {
        let (member, text) = (
            player.clone(),
            t!(
                "This week’s points and wall are counted again without {name}. The invite is replaced too.",
                name = isolated(&name)
            ),
        );
        let remove = move || dispatch_once(replacing, Some(member.clone()));
        let ask = move || {
            confirm
                .ask(Question { title: t!("Remove a member?"), text: text.clone(), yes: t!("Remove") }, remove.clone())
        };
        let label = t!("Remove {name}", name = isolated(&name));
        view! {
            <li>
                <div class="game">
                    <div class="game-text"><PlayerName id=player name /></div>
                    <Button small=true on_press=ask attr:aria-label=label>{t!("Remove")}</Button>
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
        <FoldedPanel heading=t!("Host’s settings")>
            <TextForm submit=t!("Save") on_submit=move || dispatch_once(save, ()) outcome=outcome_of(save, |_| t!("Saved"))>
                <TextField id="group-name" label=t!("Group’s name") value=name />
                <DailiesThatCount modes help=t!("A change counts for all of this week, and for no earlier one.") />
            </TextForm>
            <div class="actions"><Button small=true on_press=ask_to_replace>{t!("Replace the invite")}</Button></div>
            <Outcome text=outcome_of(replacing, |said| said) />
            <Keyed by=others let:others><ol class="games">{others.into_iter().map(row).collect_view()}</ol></Keyed>
        </FoldedPanel>
    }
}
