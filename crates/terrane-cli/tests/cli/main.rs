//! The `terrane` binary, end to end.

mod atlas;
mod documents;
mod making;
mod refusals;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder in which to run the command.
struct Desk(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// The command, with `arguments` split at spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_terrane"));
        command.current_dir(&self.0).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a run that succeeds and has nothing to complain of.
    fn ok(&self, arguments: &str) -> String {
        let Run { status, out, err } = self.run(arguments);
        assert_eq!((status, &*err), (0, ""), "{arguments}\n{out}");
        out
    }

    /// The one line that a run prints with `--json`.
    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{arguments} --json"))).unwrap()
    }

    /// Asserts that a run ends with `status`, prints no result, and gives `reason`.
    fn refuses(&self, arguments: &str, status: i32, reason: &str) {
        let run = self.run(arguments);
        assert_eq!((run.status, &*run.out), (status, ""), "{arguments}\n{}", run.err);
        assert!(run.err.contains(reason), "{arguments}\n{}", run.err);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn document(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut document = self.document(name);
        change(&mut document);
        self.write(name, format!("{document:#}"));
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|each| each.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// A quick request of each kind.
const SMALL: [&str; 2] = ["world --size tiny", "battle --size 48"];
