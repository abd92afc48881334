//! The `blitcade` binary.

fn main() -> std::process::ExitCode {
    blitcade::main()
}
