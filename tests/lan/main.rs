//! Network play between real processes. Only those inside namespaces that a test makes ever broadcast.

#[path = "../common/mod.rs"]
mod common;
mod loopback;
#[cfg(target_os = "linux")]
mod namespaces;
