use leptos::prelude::*;

use super::posting_off::PostingOff;
use crate::api::{Invitation, MAX_MEMBERS, Membership};
use crate::engine::{Mode, text_board};
use crate::formats::isolated;
use crate::links::{DevicesLink, InviteLink, Screen, TodayLink};
use crate::locale::{t, tn};
use crate::platform::browser;
use crate::store::{CallError, use_store};
use crate::ui::components::{
    Button, ButtonLink, ChoiceDialog, InAppNote, Keyed, MessagePage, MiniBoard, PageHeading, TextField, TextForm,
    Variant, dispatch_once, on_success, outcome_of, retry,
};
use crate::ui::feedback::use_last_word;
use crate::ui::hooks::{Tab, use_link, use_navigation, use_screen};

/// Where an invite leads.
#[component]
pub fn JoinGroup() -> impl IntoView {
    use_screen(t!("Invite"), Some(Tab::Play));
    view! {
        <Keyed by=use_link() let:invite>
            {match invite {
                Ok(InviteLink { invite, .. }) => view! { <LookUp invite /> }.into_any(),
                Err(_) => view! { <NoInvite text=t!("This link was cut short. Ask for the invite again.") /> }.into_any(),
            }}
        </Keyed>
    }
}

#[component]
fn LookUp(invite: String) -> impl IntoView {
    let (account, invite) = (use_store().account, StoredValue::new(invite));
    if let Some(group) =
        untrack(|| account.state().groups).into_iter().find(|group| group.invite == *invite.read_value())
    {
        return view! { <AlreadyIn id=group.id /> }.into_any();
    }
    let answer = LocalResource::new(move || {
        let invite = invite.get_value();
        async move { account.invitation(&invite).await }
    });
    let page = move |outcome| match outcome {
        None => view! { <MessagePage heading=t!("An invite") text=t!("Opening it…")>""</MessagePage> }.into_any(),
        Some(Ok(Invitation { group: Some(group), .. })) => view! { <AlreadyIn id=group.id /> }.into_any(),
        Some(Ok(Invitation { full: true, name, host, .. })) => {
            let text = t!(
                "It has {count} members. If {host} makes room, this invite will work.",
                count = MAX_MEMBERS,
                host = isolated(&host)
            );
            view! { <NoWayIn heading=t!("{group} is full", group = isolated(&name)) text /> }.into_any()
        }
        Some(Ok(invitation)) => view! { <Landing invite=invite.get_value() invitation /> }.into_any(),
        Some(Err(failure @ CallError::Unreachable { .. })) => view! {
            <MessagePage heading=t!("The invite did not open") text=failure.to_string()>
                <Button variant=Variant::Primary on_press=move || retry(answer)>{t!("Retry")}</Button>
            </MessagePage>
        }
        .into_any(),
        Some(Err(failure)) => view! { <NoInvite text=failure.to_string() /> }.into_any(),
    };
    view! { <Keyed by=Memo::new(move |_| answer.get()) children=page /> }.into_any()
}

#[component]
fn NoInvite(#[prop(into)] text: String) -> impl IntoView {
    view! { <NoWayIn heading=t!("This invite does not work") text /> }
}

#[component]
fn NoWayIn(#[prop(into)] heading: String, text: String) -> impl IntoView {
    view! {
        <MessagePage heading text>
            <ButtonLink variant=Variant::Primary to=Screen::own_game(Mode::default())>
                {t!("Play the Daily")}
            </ButtonLink>
        </MessagePage>
    }
}

/// The invite is the link that stays in a group's chat, so members come by it again.
#[component]
fn AlreadyIn(id: String) -> impl IntoView {
    use_navigation().redirect(Screen::Today(TodayLink { group: Some(id) }));
}

#[component]
fn Landing(invite: String, invitation: Invitation) -> impl IntoView {
    let (store, navigation, last_word) = (use_store(), use_navigation(), use_last_word());
    let Invitation { name, host, members, modes, .. } = invitation;
    let player_name = RwSignal::new(store.identity.chosen_name().unwrap_or_default());
    let on_joined = move |group: Membership| {
        store.ui_state.update(|state| state.name_offered = true);
        let unplayed = group.modes.iter().copied().find(|&mode| store.dailies.is_waiting(mode));
        if unplayed.is_some() {
            let group = isolated(&group.name);
            last_word.leave(match store.settings.get().post {
                true => t!("You have joined {group}, where this Daily earns points.", group),
                false => t!("You have joined {group}, where this Daily earns no points while posting is off.", group),
            });
        }
        navigation.go(unplayed.map_or(Screen::group(&group.id, None), Screen::own_game));
    };
    let invite = StoredValue::new(invite);
    let join = Action::new_local(move |()| {
        let (invite, name) = (invite.get_value(), player_name.get_untracked());
        async move { store.account.join(&invite, name).await }
    });
    on_success(join, on_joined);
    // A member on a new phone would otherwise become a second member.
    let (is_asking, group_name) = (RwSignal::new(false), StoredValue::new(isolated(&name)));
    let check_name = Action::new_local(move |()| {
        let (invite, name) = (invite.get_value(), player_name.get_untracked());
        async move { store.account.has_name(&invite, &name).await }
    });
    on_success(check_name, move |is_taken| if is_taken { is_asking.set(true) } else { dispatch_once(join, ()) });
    let (checked, joined) = (outcome_of(check_name, |_| ""), outcome_of(join, |_| ""));
    // Two members of one name could not be told apart in a nudge, a mend or the poster.
    let taken_name = RwSignal::new(None);
    let ask_for_another = move || {
        taken_name.set(Some(player_name.get_untracked()));
        is_asking.set(false);
    };
    let outcome = move || match checked.get() {
        _ if taken_name.get() == Some(player_name.get()) => {
            t!("Add an initial or choose another name, so that the group can tell you apart.").to_owned()
        }
        text if text.is_empty() => joined.get(),
        text => text,
    };
    let question = move || {
        let (group, name) = (group_name.get_value(), isolated(player_name.read_untracked().trim()));
        t!(
            "{group} already has a member called {name}. If that is you, link this device and keep your results.",
            group,
            name
        )
    };
    let game = |mode: Mode| {
        let faces = text_board::faces(mode.kind(), mode.spec().picture);
        view! { <li><MiniBoard kind=mode.kind() faces /> {mode.kind().name()}</li> }
    };
    let facts = tn!(
        members,
        "{count} member so far. You all get the same puzzles each day, and the best five days win the week.",
        "{count} members so far. You all get the same puzzles each day, and the best five days win the week."
    );
    view! {
        <div class="page message landing">
            <ol class="landing-games">{modes.into_iter().map(game).collect_view()}</ol>
            <PageHeading text=t!("{host} invited you to {group}", host = isolated(&host), group = isolated(&name)) />
            <p class="lead">{facts}</p>
            <PostingOff />
            <ChoiceDialog title=t!("Is that you?") is_open=is_asking>
                <p>{question()}</p>
                <ButtonLink variant=Variant::Primary to=Screen::Devices(DevicesLink::UseCode(String::new()))>{t!("Yes, link this device")}</ButtonLink>
                <Button on_press=ask_for_another>{t!("No, I am someone else")}</Button>
            </ChoiceDialog>
            {browser::is_in_app().then(|| view! { <div class="recovery-offer"><InAppNote /></div> })}
            <div class="panel">
                <TextForm submit=t!("Join and play") on_submit=move || dispatch_once(check_name, ()) outcome>
                    <TextField id="player-name" label=t!("Your name") value=player_name />
                </TextForm>
                <p class="fine-print">{t!("No account is needed. Your name also shows on the leaderboards.")}</p>
            </div>
            {store.identity.public_id().is_none().then(|| view! {
                <ButtonLink variant=Variant::Plain small=true to=Screen::Devices(DevicesLink::UseCode(String::new()))>{t!("I have played before")}</ButtonLink>
            })}
        </div>
    }
}
