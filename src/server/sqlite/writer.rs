//! SQLite's one writer. Work that queues up during a commit shares the next one, and with it the cost of a sync.

use std::thread;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::file;
use super::script::{self, ScriptOutcome};
use crate::api::database::Message;
use crate::server::ServerError;

/// An erased player is overwritten where that costs no extra write. The pages that could undo a call stay in memory.
/// A longer write-ahead log holds more versions of each busy page, of which a checkpoint copies only the last.
const PRAGMAS: &str = "pragma secure_delete = fast; pragma temp_store = memory;
    pragma cache_size = -16000; pragma wal_autocheckpoint = 8000; pragma journal_size_limit = 40000000";
const BATCH: usize = 64;
const QUEUE: usize = 256;
const CLOSED: &str = "the database is closed";

type AnswerSender = oneshot::Sender<Result<String, ServerError>>;

/// A message and where its answer goes, or with `None` the request to commit.
type TransactionStep = Option<(Message, AnswerSender)>;

enum Work {
    One(Message),
    /// The writer serves nobody else until it has been asked to commit, or the sender has gone.
    Transaction(mpsc::UnboundedReceiver<TransactionStep>),
}

struct QueuedWork {
    work: Work,
    /// It is answered only after the commit.
    reply: AnswerSender,
}

/// `None` in the queue asks it to stop.
pub struct Writer(mpsc::Sender<Option<QueuedWork>>);

pub struct SqliteTransaction {
    steps: mpsc::UnboundedSender<TransactionStep>,
    committed: tokio::sync::Mutex<oneshot::Receiver<Result<String, ServerError>>>,
}

impl Writer {
    pub fn start(mut connection: Connection) -> rusqlite::Result<Self> {
        file::use_write_ahead_log(&connection)?;
        connection.execute_batch(PRAGMAS)?;
        let (sender, mut queue) = mpsc::channel::<Option<QueuedWork>>(QUEUE);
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

    pub async fn run(&self, message: Message) -> Result<String, ServerError> {
        let (reply, answer) = oneshot::channel();
        self.0.send(Some(QueuedWork { work: Work::One(message), reply })).await.map_err(|_| CLOSED)?;
        answer.await?
    }

    pub async fn begin(&self) -> Result<SqliteTransaction, ServerError> {
        let ((steps, queue), (reply, committed)) = (mpsc::unbounded_channel(), oneshot::channel());
        self.0.send(Some(QueuedWork { work: Work::Transaction(queue), reply })).await.map_err(|_| CLOSED)?;
        Ok(SqliteTransaction { steps, committed: committed.into() })
    }

    pub async fn stop(&self) {
        if self.0.send(None).await.is_ok() {
            self.0.closed().await;
        }
    }
}

impl SqliteTransaction {
    pub async fn run(&self, message: Message) -> Result<String, ServerError> {
        let (reply, answer) = oneshot::channel();
        // If the writer has given the transaction up, the reason comes in the commit's place.
        let _ = self.steps.send(Some((message, reply)));
        match answer.await {
            Ok(answer) => answer,
            Err(_) => (&mut *self.committed.lock().await).await?,
        }
    }

    pub async fn commit(self) -> Result<(), ServerError> {
        let _ = self.steps.send(None);
        self.committed.into_inner().await?.map(drop)
    }
}

fn serve(connection: &mut Connection, jobs: Vec<QueuedWork>) {
    if jobs.is_empty() {
        return;
    }
    let (work, replies): (Vec<_>, Vec<_>) = jobs.into_iter().map(|job| (job.work, job.reply)).unzip();
    let answers = commit(connection, work);
    let answers = answers.unwrap_or_else(|error| replies.iter().map(|_| Err(error.to_string().into())).collect());
    for (reply, answer) in replies.into_iter().zip(answers) {
        // The caller may have gone.
        let _ = reply.send(answer);
    }
}

fn commit(connection: &mut Connection, batch: Vec<Work>) -> Result<Vec<Result<String, ServerError>>, ServerError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let execute = |sql| transaction.prepare_cached(sql)?.execute([]);
    let mut answers = Vec::new();
    for work in batch {
        execute("savepoint call")?;
        let outcome = match work {
            Work::One(message) => script::run(&transaction, &message),
            Work::Transaction(steps) => follow(&transaction, steps),
        };
        // This fails when SQLite has rolled the whole transaction back, as it does on a full disk.
        if !matches!(outcome, Ok(ScriptOutcome::Done(_)))
            && let Err(error) = execute("rollback to call")
        {
            return Err(outcome.err().unwrap_or(error.into()));
        }
        execute("release call")?;
        answers.push(outcome.map(ScriptOutcome::answer));
    }
    transaction.commit()?;
    Ok(answers)
}

fn follow(
    connection: &Connection,
    mut steps: mpsc::UnboundedReceiver<TransactionStep>,
) -> Result<ScriptOutcome, ServerError> {
    while let Some(step) = steps.blocking_recv() {
        let Some((message, reply)) = step else { return Ok(ScriptOutcome::Done(String::new())) };
        let _ = reply.send(Ok(script::run(connection, &message)?.answer()));
    }
    Ok(ScriptOutcome::Undone(String::new()))
}
