//! Mends and reactions.

use serde_json::{Value, json};
use wordkiln::api::{Code, MemberResult, Membership, Mend, Reaction, Row};
use wordkiln::engine::{Actions, Day, Mode, Record, Status};

use crate::support::games::{body, by_bot, ladder_on, long_ago_monday, today, under, word};
use crate::support::{BackEnd, Caller, Moment, Reply, Server};

on_every_back_end!(
    a_mend_that_takes_back_less_replaces_an_earlier_one,
    a_bad_mend_is_refused_and_stores_nothing,
    an_uncleared_pile_is_mended_by_clearing_it,
    a_member_has_one_reaction_on_a_result,
    responses_follow_the_rules_for_results,
    responses_pass_to_a_merged_players_heir,
    responses_end_when_the_week_closes_and_outlive_pruning,
);

/// Bo has given today's Word up one action short of a win. Ann and Cy have won it, and Di has not played.
struct Scene {
    server: Server,
    group: Membership,
    members: [Caller; 4],
    lost: Row,
    /// The winning line, which takes back one action, and another that takes back more.
    best: Record,
    other: Record,
}

impl Scene {
    fn new(back_end: BackEnd) -> Self {
        let server = Server::unlimited(back_end);
        let ann = server.player();
        let group = ann.make_group("Club");
        let [bo, cy, di] = ["Bo", "Cy", "Di"].map(|name| ann.invite(&group, name));
        let wins = ["planner", "thinker", "greedy", "fixed"].map(|bot| under(3, Mode::WordDaily, today(), bot));
        let mut wins =
            wins.into_iter().filter(|played| played.game.status() == Status::Won).map(|played| played.record);
        let best = wins.next().unwrap();
        let start = &best.log[..best.log.len() - 1];
        let other = wins.find(|other| !other.log.starts_with(start)).unwrap();
        let lost = bo.add(&json!(best.with_log(format!("{start}G"))));
        for member in [&ann, &cy] {
            member.add(&json!(other));
        }
        Self { server, group, members: [ann, bo, cy, di], lost, best, other }
    }

    fn path(&self, call: &str) -> String {
        format!("/api/groups/{}/results/{}/{call}", self.group.id, self.lost.id)
    }

    fn mend(&self, member: &Caller, log: &str) -> Reply {
        member.send_json("POST", &self.path("mend"), json!({ "log": log }))
    }

    fn react(&self, member: &Caller, emoji: &str) -> Reply {
        member.send_json("PUT", &self.path("reaction"), json!({ "emoji": emoji }))
    }

    /// The lost result, as Di sees it.
    fn result(&self) -> Option<MemberResult> {
        let week = self.members[3].week(&self.group, today());
        let mut results = week.members.iter().flat_map(|member| member.results_on(Day(today() as i32)));
        results.find(|result| result.id == self.lost.id).cloned()
    }

    fn mender(&self) -> Option<String> {
        self.result().unwrap().mend.map(|mend| mend.mender)
    }

    fn stored(&self) -> Option<i64> {
        self.server.sql("select (select count(*) from mends) + (select count(*) from reactions)")
    }
}

fn a_mend_that_takes_back_less_replaces_an_earlier_one(back_end: BackEnd) {
    let scene = Scene::new(back_end);
    let (Scene { group, best, other, lost, .. }, [ann, bo, cy, di]) = (&scene, &scene.members);
    let before = bo.week(group, today());
    let first: Mend = scene.mend(ann, &other.log).json(200);
    assert!(first.mended_by == group.host && first.taken_back > 1);
    assert_eq!(scene.mend(cy, &other.log).json::<Mend>(200), first, "a tie leaves the earlier");

    let better: Mend = scene.mend(cy, &format!(" {}\n", best.log)).json(200);
    assert_eq!((better.mender.as_str(), better.taken_back), ("Cy", 1));
    let after = bo.week(group, today());
    for log in [&best.log, &other.log] {
        assert_eq!(scene.mend(cy, log).json::<Mend>(200), better);
    }
    assert_eq!(bo.week(group, today()), after, "a repeat, or a worse one, changes nothing");

    let points = |week: &wordkiln::api::Week| week.members.iter().map(|member| member.points).collect::<Vec<_>>();
    assert_eq!((points(&after), after.streak), (points(&before), before.streak));
    let tile = after.wall.tiles.iter().find(|tile| tile.result == lost.id).unwrap();
    assert_eq!((tile.cracked, tile.mended_by.as_ref()), (true, Some(&better.mended_by)));
    assert_eq!((after.news.len(), after.news[0].name.as_str(), after.news[0].result), (1, "Cy", lost.id));
    assert_eq!(ann.week(group, today()).news, []);
    assert_eq!(bo.get(&scene.path("mend")).json::<Record>(200), *best);

    di.get(&scene.path("mend")).refused(403, "daily_not_posted");
    let shown = di.try_week(group, today()).body;
    assert!(shown.contains(&format!(r#""mended_by":"{}""#, better.mended_by)) && !shown.contains(&best.log));
}

fn a_bad_mend_is_refused_and_stores_nothing(back_end: BackEnd) {
    let scene = Scene::new(back_end);
    let (log, [ann, bo, cy, di]) = (&scene.best.log, &scene.members);
    let outsider = scene.server.player();
    let outsiders = outsider.add(&word(today(), Status::Lost));
    let won = cy.board(&format!("word-daily&rules=3&day={}", today())).me.unwrap();
    let other_result = |id: &str| {
        ann.send_json("POST", &format!("/api/groups/{}/results/{id}/mend", scene.group.id), json!({ "log": log }))
    };
    let refusals = [
        (scene.mend(ann, "L?"), Code::IllegalAction),
        (scene.mend(ann, &format!("{log}L")), Code::IllegalAction),
        (scene.mend(ann, &log[..log.len() - 1]), Code::NotAWin),
        (scene.mend(ann, "G"), Code::NotAWin),
        (scene.mend(ann, &"L".repeat(5_001)), Code::TooManyActions),
        (scene.mend(bo, log), Code::OwnResult),
        (scene.mend(di, log), Code::DailyNotPosted),
        (scene.mend(di, "L?"), Code::DailyNotPosted),
        (scene.mend(&outsider, log), Code::NotAMember),
        (outsider.get(&scene.path("mend")), Code::NotAMember),
        (other_result(&won.id.to_string()), Code::NotLost),
        (other_result(&outsiders.id.to_string()), Code::NotFound),
        (other_result("x"), Code::NotFound),
        (ann.get(&scene.path("mend")), Code::NotFound),
        (ann.send_json("POST", &scene.path("mend"), json!({ "log": 7 })), Code::BadRequest),
    ];
    for (reply, code) in refusals {
        reply.refused(code.status(), code.into());
    }
    assert_eq!(scene.stored(), Some(0));
}

fn an_uncleared_pile_is_mended_by_clearing_it(back_end: BackEnd) {
    let mut scene = Scene::new(back_end);
    let cleared = by_bot(Mode::StackDaily, today(), "solver").record;
    let first_words: String = Actions::new(&cleared.log).flatten().take(4).map(|action| action.to_string()).collect();
    scene.lost = scene.members[1].add(&json!(cleared.with_log(first_words + "G")));
    assert!(scene.lost.score > 0 && scene.result().unwrap().cracked);
    scene.mend(&scene.members[0], &cleared.log).refused(403, "daily_not_posted");
    scene.members[0].add(&json!(cleared.with_log("G")));
    assert_eq!(scene.mend(&scene.members[0], &cleared.log).json::<Mend>(200).taken_back, 1);
}

fn a_member_has_one_reaction_on_a_result(back_end: BackEnd) {
    let scene = Scene::new(back_end);
    let [ann, bo, _, di] = &scene.members;
    for emoji in ["💩", "", "👏👏", "<b>"] {
        assert!(scene.react(ann, emoji).refused(422, "bad_emoji").contains('👏'));
    }
    scene.react(bo, "👏").refused(422, "own_result");
    scene.react(&scene.server.player(), "👏").refused(403, "not_a_member");
    assert_eq!(scene.stored(), Some(0));

    let emoji = || scene.result().unwrap().reactions.into_iter().map(|one| one.emoji).collect::<Vec<_>>();
    assert_eq!(scene.react(ann, "👏\u{fe0f}").json::<Value>(200), json!({ "emoji": "👏" }));
    let news = bo.week(&scene.group, today()).news;
    scene.react(ann, "👏");
    assert_eq!(bo.week(&scene.group, today()).news, news, "a repeat is no news");
    assert_eq!(scene.result().unwrap().reactions, [Reaction { player: scene.group.host.clone(), emoji: "👏".into() }]);
    scene.react(ann, "💛");
    scene.react(di, "💛");
    assert_eq!(emoji(), ["💛", "💛"]);
    for _ in 0..2 {
        assert_eq!(ann.send("DELETE", &scene.path("reaction"), b"").status, 204);
        assert_eq!(emoji(), ["💛"]);
    }
}

fn responses_follow_the_rules_for_results(back_end: BackEnd) {
    let scene = Scene::new(back_end);
    let (Scene { server, group, .. }, [ann, bo, cy, di]) = (&scene, &scene.members);
    scene.mend(ann, &scene.other.log);
    scene.mend(cy, &scene.best.log);
    scene.react(cy, "🎉");
    let (before, [bos, cys]) = (di.week(group, today()), [bo, cy].map(|member| member.me().player));

    server.command("hide", &[&cys]);
    assert_eq!((scene.mender().unwrap(), scene.result().unwrap().reactions), ("Ann".into(), vec![]));
    assert_eq!(di.week(group, today()).wall.tiles.len(), 2);
    assert_eq!(bo.get(&scene.path("mend")).json::<Record>(200), scene.other);
    server.command("hide", &["--undo", &cys]);
    server.command("hide", &[&bos]);
    ann.get(&scene.path("mend")).refused(404, "not_found");
    scene.react(ann, "👏").refused(404, "not_found");
    server.command("hide", &["--undo", &bos]);
    assert_eq!(di.week(group, today()), before);

    server.command("hide", &[&cys]);
    cy.erase();
    assert_eq!((scene.mender().unwrap(), scene.stored()), ("Ann".into(), Some(1)));
    bo.erase();
    assert_eq!((scene.result(), scene.stored()), (None, Some(0)));

    let scene = Scene::new(back_end);
    scene.mend(&scene.members[0], &scene.best.log);
    scene.react(&scene.members[0], "👏");
    assert_eq!(scene.server.command("remove", &[&scene.lost.id.to_string()]).0, 0);
    assert_eq!(scene.stored(), Some(0));
}

fn responses_pass_to_a_merged_players_heir(back_end: BackEnd) {
    let scene = Scene::new(back_end);
    let [ann, bo, cy, _] = &scene.members;
    for (member, mend) in [(ann, &scene.other), (cy, &scene.best)] {
        scene.mend(member, &mend.log);
        scene.react(member, "👏");
    }
    cy.link_to(ann);
    let MemberResult { mend, reactions, .. } = scene.result().unwrap();
    assert_eq!((mend.map(|mend| (mend.mender, mend.taken_back)), reactions.len()), (Some(("Ann".into(), 1)), 1));
    bo.link_to(&scene.server.player());
    assert_eq!(scene.stored(), Some(2));

    let scene = Scene::new(back_end);
    scene.mend(&scene.members[0], &scene.best.log);
    scene.members[0].link_to(&scene.members[1]);
    assert_eq!(scene.mender(), None, "nobody has mended their own game");
}

fn responses_end_when_the_week_closes_and_outlive_pruning(back_end: BackEnd) {
    let server = Server::unlimited(back_end);
    let (sunday, ann, bo) = (long_ago_monday() + 6, server.player(), server.player());
    let call = |moment, caller, method, path: &str, body| server.send_at(moment, caller, method, path, &body);
    let (noon, won) = (Moment::at(sunday, 12), body(&ladder_on(sunday, Status::Won)));
    let group: Membership = call(noon, &ann, "POST", "/groups", json!({ "name": "Club" })).json(201);
    call(noon, &bo, "POST", &format!("/invites/{}", group.invite), json!({}));
    call(noon, &ann, "POST", "/scores", won.clone());
    let lost: Row = call(noon, &bo, "POST", "/scores", body(&ladder_on(sunday, Status::Lost))).json(201);
    let (path, log) = (format!("/groups/{}/results/{}", group.id, lost.id), json!({ "log": won["log"] }));
    let (mend, reaction) = (format!("{path}/mend"), format!("{path}/reaction"));

    call(Moment::at(sunday + 2, 12), &ann, "POST", &mend, log.clone()).refused(409, "week_closed");
    call(Moment::at(sunday + 2, 12), &ann, "PUT", &reaction, json!({ "emoji": "👏" })).refused(409, "week_closed");
    call(Moment::at(sunday + 2, 11), &ann, "POST", &mend, log).json::<Mend>(200);
    assert_eq!(bo.week(&group, sunday + 1).news.len(), 1, "Sunday's loser is told in the next week");

    let before = bo.week(&group, sunday);
    assert!(server.command("prune", &["--keep-days", "7"]).1.contains('1'));
    bo.record(&lost).refused(404, "not_found");
    assert_eq!(bo.week(&group, sunday), before);
    assert_eq!(json!(bo.get(&format!("/api{mend}")).json::<Record>(200)), won);
}
