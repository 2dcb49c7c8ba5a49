//! Where results go: pipes, devices and files.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::{CODE, assert_refused, clew, done, name, text};

#[test]
fn there_is_a_man_page_for_the_program_and_for_each_command() {
    let folder = tempfile::tempdir().unwrap();
    crate::support::done(&["man-pages", folder.path().to_str().unwrap()]);
    let page = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        page("clew.1").contains("clew\\-worksheet(1)") && page("clew-solve.1").contains("steps")
    );
    assert!(!folder.path().join("clew-man-pages.1").exists());
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let big = "backtracker-800x800-1";
    for line in [
        &format!("generate {big}"),
        &format!("solve {big} --json"),
        "autoplay --size 8x8 --games 4000000000 --seed 1 --log -",
    ] {
        let mut command = clew(&line.split(' ').collect::<Vec<_>>());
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

#[cfg(unix)]
#[test]
fn autoplay_still_reports_every_game_if_only_the_log_is_closed() {
    let games = "--size 6x6 --games 2000 --seed 1";
    let script = format!("\"$0\" autoplay {games} --log /dev/fd/3 3>&1 >&2 | head -c 1");
    let args = ["-c", &script, env!("CARGO_BIN_EXE_clew")];
    let report = text(&Command::new("sh").args(args).output().unwrap().stderr);
    assert!(report.contains("of 2000"), "{report}");
}

#[test]
fn a_refused_output_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    for (file, expected) in [
        ("missing/maze.txt", "Cannot write"),
        ("maze.JPG", "not .jpg"),
        ("maze.xlsx", "not .xlsx"),
        ("maze.tif", "not .tif"),
        ("maze.doc", "not .doc"),
        ("maze.csv", "not .csv"),
        ("maze.maz", "not .maz"),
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

#[test]
fn a_name_that_promises_no_other_format_gets_blocks() {
    let (folder, blocks) = (tempfile::tempdir().unwrap(), done(&["generate", CODE]));
    for options in [
        "maze",
        "m.txt",
        "m.out",
        "m.dat",
        "m.v2",
        "m.doc --format blocks",
    ] {
        let mut command = clew(&["generate", CODE, "-o"]);
        command.args(options.split(' ')).current_dir(&folder);
        assert!(command.status().unwrap().success(), "{options}");
        let file = folder.path().join(options.split(' ').next().unwrap());
        assert_eq!(fs::read_to_string(file).unwrap(), blocks);
    }
}

#[test]
fn a_file_is_not_replaced_by_its_blocks_unless_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        let mut command = clew(&["generate"]);
        command
            .args(line.split(' '))
            .current_dir(&folder)
            .output()
            .unwrap()
    };
    let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
    let map = "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n";
    for file in ["a.map", "a.txt", "a"] {
        fs::write(folder.path().join(file), map).unwrap();
        assert_refused(&run(&format!("{file} -o ./{file}")), "add --format");
        assert_eq!(read(file), map);
    }
    assert!(run("a.txt -o a.txt --format blocks").status.success());
    assert!(run("a.txt -o a.txt --solution").status.success());
    assert_eq!(read("a.txt"), "S#E\n***\n");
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
fn an_interrupted_write_leaves_the_old_file_and_no_other() {
    use std::os::unix::process::ExitStatusExt;

    for signal in ["-INT", "-TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("games");
        fs::write(&file, "old").unwrap();
        let endless = "autoplay --size 8x8 --games 4000000000 --seed 1 --log".split(' ');
        // A test runner in the background ignores the signals, and its children would too.
        let mut command = Command::new("perl");
        command.args([
            "-e",
            "$SIG{$_} = 'DEFAULT' for qw(INT TERM HUP); exec @ARGV",
        ]);
        command.arg(env!("CARGO_BIN_EXE_clew"));
        let mut child = command.args(endless).arg(&file).spawn().unwrap();
        let files = || fs::read_dir(folder.path()).unwrap().count();
        while files() < 2 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let kill = format!("kill {signal} {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(child.wait().unwrap().signal().is_some());
        assert_eq!((files(), &*fs::read_to_string(&file).unwrap()), (1, "old"));
    }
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
