// What the native program says that a maze is.

import { execFileSync } from "node:child_process";

export const OFFSETS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

export const clewBytes = (...args) => execFileSync(process.env.CLEW_NATIVE, args);
export const clew = (...args) => clewBytes(...args).toString();

export function direction([x, y], [toX, toY]) {
  return Object.keys(OFFSETS).find((name) => OFFSETS[name][0] === toX - x && OFFSETS[name][1] === toY - y);
}

/** The cells of the shortest route, with both ends. */
export function route(code, from) {
  return JSON.parse(clew("solve", code, "--json", ...(from ? ["--from", from.join()] : []))).path;
}

/**
 * Presses that try all four sides of every cell that can be reached, and then go home, with the
 * cells that they should lead through.
 */
export function survey(code) {
  const rows = clew("generate", code).split("\n");
  const path = route(code);
  const [start, goal] = [path[0], path.at(-1)];
  const [presses, cells, seen] = [[], [], new Set()];
  const step = (from, to) => {
    presses.push(direction(from, to));
    cells.push(to);
  };
  const explore = (cell) => {
    seen.add(cell.join());
    for (const [name, [dx, dy]] of Object.entries(OFFSETS)) {
      const next = [cell[0] + dx, cell[1] + dy];
      if (rows[2 * cell[1] + 1 + dy][2 * cell[0] + 1 + dx] === "#") {
        presses.push(name);
      } else if (next.join() !== goal.join()) {
        step(cell, next);
        if (!seen.has(next.join())) explore(next);
        step(next, cell);
      }
    }
  };
  explore(start);
  path.slice(1).forEach((cell, index) => step(path[index], cell));
  return { start, goal, presses, cells };
}
