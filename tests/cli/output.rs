//! Where results go: pipes, devices and files.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::{CODE, assert_refused, clew, done, name, text};

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let big = "backtracker-800x800-1";
    for args in [&["generate", big][..], &["solve", big, "--json"]] {
        let mut command = clew(args);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), text(&output.stderr)),
            (Some(0), String::new())
        );
    }
}

#[test]
fn a_refused_output_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    for (file, expected) in [
        ("missing/maze.txt", "Cannot write"),
        ("maze.JPG", "--format"),
    ] {
        let file = folder.path().join(file);
        assert_refused(
            &clew(&["generate", CODE, "-o", name(&file)])
                .output()
                .unwrap(),
            expected,
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.txt");
    fs::write(&file, "old").unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" generate prim-200x200-1 -o \"$1\"";
    let args = ["-c", script, env!("CARGO_BIN_EXE_clew"), name(&file)];
    assert_refused(
        &Command::new("sh").args(args).output().unwrap(),
        "Cannot write",
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("maze.txt"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("maze.txt", &link).unwrap();
    done(&["generate", CODE, "-o", name(&link)]);
    assert!(link.is_symlink());
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        done(&["generate", CODE])
    );
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[cfg(unix)]
#[test]
fn dev_stdout_is_written_in_place() {
    let (args, drawing) = (
        ["generate", CODE, "-o", "/dev/stdout"],
        done(&["generate", CODE]),
    );
    assert_eq!(done(&args), drawing);

    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(log.path(), "before\n").unwrap();
    let appending = File::options().append(true).open(log.path()).unwrap();
    assert!(clew(&args).stdout(appending).status().unwrap().success());
    assert_eq!(
        fs::read_to_string(log.path()).unwrap(),
        format!("before\n{drawing}")
    );
}

#[test]
fn completions_know_the_commands() {
    assert!(done(&["completions", "bash"]).contains("worksheet"));
}
