// A tab with the game in it, seen through its trace.

import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, isDeepStrictEqual } from "node:util";

/** The title's button for the page that has each of these. */
const GROUPS = {
  "Custom maze": "Mazes",
  "Open file": "Mazes",
  "Make a level": "Mazes",
  "Print mazes": "Mazes",
  "Daily maze": "Daily",
  Settings: "More",
};

/** How long anything may take. Only a failing test waits for this long. */
export const PATIENCE_MS = 60_000;

/** Waits for what the trace does not tell, and returns the first true answer. */
export async function eventually(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`It never happened that ${what}.`);
}

export class Game {
  lines = [];
  #read = 0;
  #problems = [];
  #news = new EventEmitter();

  constructor(page, home) {
    this.page = page;
    this.home = home;
    page.on("console", (message) => {
      const text = message.text();
      if (message.type() === "error") this.#problems.push(text);
      if (!text.startsWith('{"event"')) return;
      this.lines.push(JSON.parse(text));
      this.#news.emit("line");
    });
    page.on("pageerror", (error) => this.#problems.push(String(error)));
    page.on("requestfailed", (request) => {
      const { errorText } = request.failure();
      // Leaving a page cancels what it is still fetching, such as its icon.
      if (errorText !== "net::ERR_ABORTED") this.#problems.push(`${request.url()}: ${errorText}`);
    });
    page.on("response", (response) => response.status() >= 400 && this.#problems.push(`${response.url()} is missing`));
    page.on("request", (request) => request.url().startsWith(home) || this.#problems.push(`${request.url()} is elsewhere`));
  }

  async visit(query = "") {
    await this.page.goto(`${this.home}?${query}&trace=1`, { waitUntil: "commit" });
    [this.lines, this.#read] = [[], 0];
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    [this.lines, this.#read] = [[], 0];
  }

  /** Drops a text file on the page. */
  /** `contents` is a text, or a list of bytes. */
  drop(name, contents) {
    return this.page.evaluate(
      ([name, contents]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Array.isArray(contents) ? Uint8Array.from(contents) : contents], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, contents],
    );
  }

  takeProblems() {
    return this.#problems.splice(0);
  }

  all(event) {
    return this.lines.filter((line) => line.event === event);
  }

  /** The next line of this event that has these fields, after the last one that was waited for. */
  async next(event, fields = {}) {
    const fits = (line) => Object.entries({ event, ...fields }).every(([key, value]) => isDeepStrictEqual(line[key], value));
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      while (this.#read < this.lines.length) {
        const line = this.lines[this.#read++];
        if (fits(line)) return line;
      }
      await once(this.#news, "line", { signal }).catch(() => {
        throw new Error(`No ${event} ${inspect(fields)} came after ${inspect([this.lines.slice(-8), this.#problems])}`);
      });
    }
  }

  screen(name) {
    return this.next("screen", { name });
  }

  /** The notice that matches, whenever it came. */
  notice(pattern) {
    return eventually(`a notice said ${pattern}`, () => this.all("notice").find((line) => pattern.test(line.text)));
  }

  /** A real key press. */
  press(key) {
    return this.page.keyboard.press(key);
  }

  /** Arrow keys that go down and up with no frame between, so that not even a slow machine holds one. */
  arrows(...directions) {
    return this.page.evaluate((directions) => {
      for (const direction of directions) {
        const key = `Arrow${direction}`;
        for (const type of ["keydown", "keyup"]) {
          document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
        }
      }
    }, directions);
  }

  /** Walks the page's buttons until this one has the focus, and returns its middle in CSS pixels. */
  async focusOn(label) {
    if (GROUPS[label] && this.all("screen").at(-1).name === "title") {
      const page = GROUPS[label];
      await this.choose(page);
      await this.screen(page.toLowerCase());
      await this.frames(3);
    }
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const visits = new Map();
    let focus = this.all("focus").at(-1) ?? { label: "" };
    while (focus.label !== label) {
      // Each return to a button leaves it by another way. Down comes first, as Left and Right may change a value.
      const visit = visits.get(focus.label) ?? 0;
      visits.set(focus.label, visit + 1);
      if (visit > 8) throw new Error(`No ${label} among ${[...visits.keys()]}`);
      const before = this.all("focus").length;
      await this.arrows(visit === 0 ? "Down" : ["Right", "Left", "Down"][(visit - 1) % 3]);
      await this.frames(3);
      focus = this.all("focus").slice(before).at(-1) ?? focus;
    }
    return focus.at.map((pixels) => pixels / ratio);
  }

  async choose(label) {
    await this.focusOn(label);
    await this.press("Enter");
  }

  /** Waits until the game has begun this many more frames. Each one asks the page this question. */
  frames(count) {
    return this.page.evaluate(
      (left) =>
        new Promise((resolve) => {
          const { takeHidden } = clewHost;
          clewHost.takeHidden = () => {
            if (--left === 0) resolve(void (clewHost.takeHidden = takeHidden));
            return takeHidden();
          };
        }),
      count,
    );
  }

  /** How many pixels of this colour are on the screen. */
  async countPixels(colour) {
    const picture = (await this.page.screenshot()).toString("base64");
    return this.page.evaluate(
      async ([picture, colour]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        const { data } = pen.getImageData(0, 0, image.width, image.height);
        let count = 0;
        for (let at = 0; at < data.length; at += 4) {
          if (colour.every((value, channel) => Math.abs(data[at + channel] - value) < 12)) count++;
        }
        return count;
      },
      [picture, colour],
    );
  }

  /** What the page says in place of the game, once it has given up. */
  async failure() {
    await this.page.getByRole("button", { name: "Try again" }).waitFor();
    return this.page.locator("#overlay").innerText();
  }
}
