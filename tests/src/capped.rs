//! Runs a test in a process of its own, with little memory and processor time.

use std::process::Command;

const INSIDE: &str = "HOTSPLICE_TEST_IS_CAPPED";
const MEMORY_BYTES: usize = 768 << 20;
/// Of the processor's own time, so a busy machine changes nothing. It is many times what any of them takes.
const PROCESSOR_SECS: u32 = 60;

/// Call it as the whole of a test. The caps hold for each process that the test starts, too.
#[track_caller]
pub fn capped(test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        let mut probe = Vec::<u8>::new();
        assert!(std::hint::black_box(&mut probe).try_reserve(MEMORY_BYTES).is_err(), "this system ignores the cap");
        return test();
    }
    let caps = format!(r#"ulimit -c 0 && ulimit -d {} && ulimit -t {PROCESSOR_SECS} && exec "$@""#, MEMORY_BYTES >> 10);
    let ran = Command::new("sh")
        .args(["-c", &caps, "sh"])
        .arg(std::env::current_exe().expect("this executable has a path"))
        .args(["--exact", std::thread::current().name().expect("a test's thread bears its name")])
        .env(INSIDE, "1")
        .output()
        .expect("there is a shell");
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(ran.status.success() && said.contains(" 1 passed"), "under the caps it ended with {}:\n{said}", ran.status);
}
