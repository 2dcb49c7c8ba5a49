// A virtual screen with a window manager, real keys, and the trace of the game that runs on it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";

import { eventually } from "../web/support/game.mjs";

export class Desktop {
  home = mkdtempSync(join(tmpdir(), "clew-"));
  lines = [];
  #children = [];
  #environment = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: "C.UTF-8", LANGUAGE: "en" };

  static async start() {
    const desktop = new Desktop();
    const server = desktop.launch("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1000x760x24"]);
    desktop.#environment.DISPLAY = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
    desktop.launch("openbox", []);
    return desktop;
  }

  /** In a group of its own, so that what it starts ends with it. */
  launch(program, args, environment = {}) {
    const env = { ...this.#environment, ...environment };
    this.#children.unshift(spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] }));
    return this.#children[0];
  }

  run(program, ...args) {
    return execFileSync(program, args, { env: this.#environment, encoding: "utf8", timeout: 60_000 });
  }

  async stop() {
    for (const child of this.#children.filter((child) => child.exitCode === null && child.signalCode === null)) {
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  all(event) {
    return this.lines.filter((line) => line.event === event);
  }

  /** The first line of this event that passes the test, whenever it came. */
  line(event, test = () => true) {
    return eventually(`${event} came`, () => this.all(event).find(test)).catch(() => {
      throw new Error(`No ${event} ${test} came after ${inspect(this.lines.slice(-8))}`);
    });
  }

  screen(name) {
    return eventually(`the screen was ${name}`, () => this.all("screen").at(-1)?.name === name);
  }

  press(...keys) {
    this.run("xdotool", "key", "--delay", "1", ...keys);
  }

  /** Each key waits for its move. */
  async walk(directions) {
    for (const direction of directions) {
      const moves = this.all("moved").length;
      this.press(direction);
      await eventually("the lamb moved", () => this.all("moved").length > moves);
    }
  }

  /** Walks a page's buttons until this one has the focus, and presses it. */
  async choose(label) {
    const visits = new Map();
    for (await sleep(1500); this.all("focus").at(-1).label !== label; await sleep(700)) {
      const here = this.all("focus").at(-1).label;
      const visit = visits.get(here) ?? 0;
      if (visit > 8) throw new Error(`No ${label} among ${[...visits.keys()]}`);
      visits.set(here, visit + 1);
      this.press(["Down", "Right", "Left"][visit % 3]);
    }
    this.press("Return");
  }
}
