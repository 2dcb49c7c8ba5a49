//! The real binary on a display of its own, with real keys, a real picture and recorded sound.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(90);

/// Ends its process when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    game: Option<(Running, Receiver<Value>)>,
    _server: Running,
    display: String,
    scale: f32,
    pub home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("1280x720x24", 1.0)
    }

    pub fn with_screen(screen: &str, scale: f32) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", screen])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing: scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let home = tempfile::tempdir().unwrap();
        // What the game plays lands in a file.
        let alsa = format!(
            "pcm.nul {{ type null }}\npcm.!default {{ type file; slave.pcm \"nul\"; file \"{}\"; format \"raw\" }}\n",
            home.path().join("sound.raw").display()
        );
        fs::write(home.path().join("alsa.conf"), alsa).unwrap();
        Self {
            game: None,
            _server: Running(server),
            display: format!(":{}", number.trim()),
            scale,
            home,
        }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.home.path())
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", self.scale.to_string())
            .env_remove("WAYLAND_DISPLAY")
            .env("HOME", self.home.path())
            .env("LANGUAGE", "en")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env_remove("XDG_CONFIG_HOME")
            .env("XDG_DATA_HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("ALSA_CONFIG_PATH", self.home.path().join("alsa.conf"));
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{program}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    /// Starts the game, in place of any that runs, and gives it the keyboard once `screen` is up.
    pub fn start(&mut self, arguments: &[&str], screen: &str) {
        self.game = None;
        let mut game = self
            .command(env!("CARGO_BIN_EXE_clew"))
            // The game finds no dialog or viewer but those that a test puts here.
            .env("PATH", self.home.path())
            .arg("--trace")
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (send, lines) = channel();
        let output = BufReader::new(game.stdout.take().unwrap());
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| send.send(serde_json::from_str(&line).unwrap()))
        });
        self.game = Some((Running(game), lines));
        self.wait_for_screen(screen);
        self.run(
            "xdotool",
            &[
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "^Clew$",
                "windowfocus",
                "--sync",
            ],
        );
    }

    /// Kills the game `delay` after something first holds, with no sleep that could miss it.
    pub fn kill_when(&mut self, holds: impl Fn() -> bool, delay: Duration) {
        let began = Instant::now();
        while !holds() {
            assert!(began.elapsed() < PATIENCE, "the moment never came");
        }
        std::thread::sleep(delay);
        self.game = None;
    }

    pub fn has_ended(&mut self) -> bool {
        let (Running(game), _) = self.game.as_mut().unwrap();
        game.try_wait().unwrap().is_some()
    }

    pub fn keys(&self, keys: &[&str]) {
        self.run("xdotool", &[&["key", "--delay", "20"], keys].concat());
    }

    /// The arrow keys along the route that `clew solve` finds with these arguments.
    pub fn route_keys(&self, arguments: &[&str]) -> Vec<&'static str> {
        let solved: Value = serde_json::from_slice(&self.run(
            env!("CARGO_BIN_EXE_clew"),
            &[&["solve", "--json"], arguments].concat(),
        ))
        .unwrap();
        let path: Vec<[i64; 2]> = serde_json::from_value(solved["path"].clone()).unwrap();
        let key = |step: &[[i64; 2]]| match (step[1][0] - step[0][0], step[1][1] - step[0][1]) {
            (1, _) => "Right",
            (-1, _) => "Left",
            (_, 1) => "Down",
            _ => "Up",
        };
        path.windows(2).map(key).collect()
    }

    pub fn wait_for(&self, event: &str) -> Value {
        let (_, lines) = self.game.as_ref().unwrap();
        loop {
            let line = lines
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("no {event} came"));
            if line["event"] == event {
                return line;
            }
        }
    }

    /// Presses a button of the title, by walking along its rows.
    pub fn choose(&self, label: &str) {
        let mut keys = ["Down", "Left", "Right", "Right", "Down", "Left", "Left"].into_iter();
        while self.wait_for("focus")["label"] != label {
            self.keys(&[keys.next().unwrap()]);
        }
        self.keys(&["Return"]);
    }

    /// Moves the focus down a page until it is on this button.
    pub fn go_down_to(&self, label: &str) {
        while self.wait_for("focus")["label"] != label {
            self.keys(&["Down"]);
        }
    }

    pub fn wait_for_screen(&self, name: &str) {
        while self.wait_for("screen")["name"] != name {}
    }

    /// How many pixels of the screen have exactly this colour.
    pub fn pixels(&self, colour: [u8; 3]) -> usize {
        let picture = self.run(
            "import",
            &["-silent", "-window", "root", "-depth", "8", "rgb:-"],
        );
        let is_close = |pixel: &&[u8]| {
            pixel
                .iter()
                .zip(colour)
                .all(|(&seen, wanted)| seen.abs_diff(wanted) <= 2)
        };
        picture.chunks(3).filter(is_close).count()
    }

    /// Whether the last stretch of what was played is anything but silence.
    pub fn sounds(&self) -> bool {
        use std::io::{Read, Seek, SeekFrom};
        let mut tail = Vec::new();
        let read = fs::File::open(self.home.path().join("sound.raw")).and_then(|mut file| {
            file.seek(SeekFrom::End(-100_000))
                .and_then(|_| file.take(100_000).read_to_end(&mut tail))
        });
        // Silence may be a float's negative zero, which has one byte set in four.
        read.is_ok() && tail.iter().filter(|&&byte| byte != 0).count() > tail.len() / 2
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "never saw {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}
