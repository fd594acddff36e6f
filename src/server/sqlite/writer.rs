//! SQLite's one writer. Calls that queue up during a commit share the next one, and with it the cost of a sync.

use sqlx::{Connection, SqliteConnection, query};
use tokio::sync::{mpsc, oneshot};

use super::calls::Script;
use crate::server::Failure;

const BATCH: usize = 64;
const QUEUE: usize = 256;

struct Job {
    script: Script,
    reply: oneshot::Sender<Result<String, Failure>>,
}

/// `None` in the queue asks it to stop.
pub struct Writer(mpsc::Sender<Option<Job>>);

impl Writer {
    pub fn start(mut connection: SqliteConnection) -> Self {
        let (sender, mut queue) = mpsc::channel::<Option<Job>>(QUEUE);
        tokio::spawn(async move {
            let (mut batch, mut stopping) = (Vec::new(), false);
            while !stopping && queue.recv_many(&mut batch, BATCH).await > 0 {
                stopping = batch.iter().any(Option::is_none);
                let awaited = batch.drain(..).flatten().filter(|job| !job.reply.is_closed());
                serve(&mut connection, awaited.collect()).await;
            }
            if let Err(error) = connection.close().await {
                tracing::warn!(%error, "the database did not close cleanly");
            }
        });
        Self(sender)
    }

    /// Answers only after the commit.
    pub async fn run(&self, script: Script) -> Result<String, Failure> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Some(Job { script, reply })).await.map_err(|_| "the database is closed")?;
        answer.await?
    }

    pub async fn stop(&self) {
        if self.0.send(None).await.is_ok() {
            self.0.closed().await;
        }
    }
}

async fn serve(connection: &mut SqliteConnection, jobs: Vec<Job>) {
    if jobs.is_empty() {
        return;
    }
    let answers = match commit(connection, &jobs).await {
        Ok(answers) => answers,
        Err(error) => {
            // This fails harmlessly when SQLite has already rolled back, as it does on a full disk.
            let _ = query("rollback").execute(connection).await;
            jobs.iter().map(|_| Err(error.to_string().into())).collect()
        }
    };
    for (job, answer) in jobs.into_iter().zip(answers) {
        // The caller may have gone.
        let _ = job.reply.send(answer);
    }
}

async fn commit(connection: &mut SqliteConnection, jobs: &[Job]) -> sqlx::Result<Vec<Result<String, Failure>>> {
    let mut answers = Vec::new();
    query("begin immediate; savepoint call").execute(&mut *connection).await?;
    for job in jobs {
        let outcome = job.script.run(connection).await;
        if !outcome.as_ref().is_ok_and(|outcome| !outcome.undo)
            && let Err(error) = query("rollback to call").execute(&mut *connection).await
        {
            return Err(outcome.err().unwrap_or(error));
        }
        answers.push(outcome.map(|outcome| outcome.answer).map_err(Failure::from));
    }
    query("commit").execute(connection).await?;
    Ok(answers)
}
