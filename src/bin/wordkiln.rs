fn main() -> std::process::ExitCode {
    wordkiln::cli::main()
}
