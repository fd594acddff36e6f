/// Any error of the server's, which is only ever shown or logged.
pub type ServerError = Box<dyn std::error::Error + Send + Sync>;

/// Why a command that needs a leaderboard cannot open an empty database.
pub const NO_LEADERBOARD: &str = "it holds no leaderboard";
