use super::database::{Pool, Unavailable};

/// What the API needs from the place where it runs.
pub trait Host {
    type Database: Pool;

    fn database(&self) -> &Self::Database;

    /// Does CPU-bound work where it holds up no other request.
    fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> impl Future<Output = Result<T, Unavailable>>;

    fn log_failure(&self, cause: &str);
}
