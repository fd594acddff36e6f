//! `PUT` and `DELETE /api/groups/{id}/results/{result}/reaction`.

use crate::api::database::{Statement, Transaction};
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::{Code, EMOJI, Host, NewReaction};
use crate::engine::Day;

/// The group, the week, the result, who reacts, whose result it is, the time and the emoji.
type ReactionRow = (i64, Day, i64, i64, i64, i64, &'static str);

const REACT: Statement<ReactionRow> = Statement::new(
    "insert into reactions (group_id, week, result_id, player_id, owner_id, time_ms, emoji)
     values ($1, $2, $3, $4, $5, $6, $7)
     on conflict (group_id, week, result_id, player_id) do update set emoji = excluded.emoji, time_ms = excluded.time_ms
     where excluded.emoji <> reactions.emoji",
);
const WITHDRAW: Statement<(i64, Day, i64, i64)> =
    Statement::new("delete from reactions where group_id = $1 and week = $2 and result_id = $3 and player_id = $4");

impl<H: Host> Exchange<'_, H> {
    pub async fn react(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let own = self.lock_own_group(&transaction).await?;
        let NewReaction { emoji } = self.body()?;
        // Some keyboards add the mark that asks for colour.
        let emoji = EMOJI.into_iter().find(|&known| known == emoji.trim().trim_end_matches('\u{fe0f}'));
        let emoji =
            emoji.ok_or_else(|| Code::BadEmoji.because(format!("The emoji must be one of {}.", EMOJI.join(" "))))?;
        let result = self.open_result(&transaction, &own).await?;
        self.charge(&transaction, self.meters().new_row()).await?;
        let (week, now_ms) = (result.day.monday(), self.request.now_ms);
        REACT.run(&transaction, (own.group.id, week, result.id, own.own_id, result.player_id, now_ms, emoji)).await?;
        transaction.commit().await?;
        Ok(Response::json(200, &NewReaction { emoji: emoji.to_owned() }))
    }

    pub async fn withdraw_reaction(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let own = self.lock_own_group(&transaction).await?;
        let result = self.open_result(&transaction, &own).await?;
        self.charge(&transaction, vec![self.meters().address_rate(1)]).await?;
        WITHDRAW.run(&transaction, (own.group.id, result.day.monday(), result.id, own.own_id)).await?;
        transaction.commit().await?;
        Ok(Response::empty())
    }
}
