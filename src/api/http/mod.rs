//! Requests, responses, and the way from one to the other.

pub mod exchange;
pub mod message;
mod routes;
