//! SQLite's one writer. Calls that queue up during a commit share the next one, and with it the cost of a sync.

use std::thread;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::script::{Outcome, Script};
use crate::server::Failure;

/// An erased player is overwritten where that costs no extra write. The pages that could undo a call stay in memory.
/// A longer write-ahead log holds more versions of each busy page, of which a checkpoint copies only the last.
const PRAGMAS: &str = "pragma journal_mode = wal; pragma secure_delete = fast; pragma temp_store = memory;
    pragma cache_size = -16000; pragma wal_autocheckpoint = 8000; pragma journal_size_limit = 40000000";
const BATCH: usize = 64;
const QUEUE: usize = 256;

struct Job {
    script: Script,
    reply: oneshot::Sender<Result<String, Failure>>,
}

/// `None` in the queue asks it to stop.
pub struct Writer(mpsc::Sender<Option<Job>>);

impl Writer {
    pub fn start(mut connection: Connection) -> rusqlite::Result<Self> {
        connection.execute_batch(PRAGMAS)?;
        let (sender, mut queue) = mpsc::channel::<Option<Job>>(QUEUE);
        thread::spawn(move || {
            let (mut batch, mut stopping) = (Vec::new(), false);
            while !stopping && queue.blocking_recv_many(&mut batch, BATCH) > 0 {
                stopping = batch.iter().any(Option::is_none);
                let awaited = batch.drain(..).flatten().filter(|job| !job.reply.is_closed());
                serve(&mut connection, awaited.collect());
            }
            if let Err((_, error)) = connection.close() {
                tracing::warn!(%error, "the database did not close cleanly");
            }
        });
        Ok(Self(sender))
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

fn serve(connection: &mut Connection, jobs: Vec<Job>) {
    if jobs.is_empty() {
        return;
    }
    let answers = commit(connection, &jobs);
    let answers = answers.unwrap_or_else(|error| jobs.iter().map(|_| Err(error.to_string().into())).collect());
    for (job, answer) in jobs.into_iter().zip(answers) {
        // The caller may have gone.
        let _ = job.reply.send(answer);
    }
}

fn commit(connection: &mut Connection, jobs: &[Job]) -> Result<Vec<Result<String, Failure>>, Failure> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let execute = |sql| transaction.prepare_cached(sql)?.execute([]);
    let mut answers = Vec::new();
    for job in jobs {
        execute("savepoint call")?;
        let outcome = job.script.run(&transaction);
        // This fails when SQLite has rolled the whole transaction back, as it does on a full disk.
        if !matches!(outcome, Ok(Outcome::Done(_)))
            && let Err(error) = execute("rollback to call")
        {
            return Err(outcome.err().unwrap_or(error.into()));
        }
        execute("release call")?;
        answers.push(outcome.map(|(Outcome::Done(answer) | Outcome::Undone(answer))| answer));
    }
    transaction.commit()?;
    Ok(answers)
}
