/// The site's owner at work, from the owner's page or the command line. The files beside this one add its methods.
pub struct Moderator<'a, D> {
    pub database: &'a D,
    pub now_ms: i64,
}
