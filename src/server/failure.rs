/// Any error of the server's, which is only ever shown or logged.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;
