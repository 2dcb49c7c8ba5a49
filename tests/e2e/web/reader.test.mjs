// What a screen reader finds in Chromium's accessibility tree.

import assert from "node:assert/strict";

import { browserTest, DESKTOP, holdStill } from "./support/browser.mjs";
import { eventually } from "./support/game.mjs";
import { direction, route } from "./support/native.mjs";

async function treeOf(context, game) {
  const session = await context.newCDPSession(game.page);
  const nodes = async () => (await session.send("Accessibility.getFullAXTree")).nodes.filter((node) => !node.ignored);
  const find = (what, fits) => eventually(`the tree had ${what}`, async () => (await nodes()).find(fits));
  const property = (node, name) => node.properties.find((it) => it.name === name)?.value.value;
  return {
    control: (role, name, states = {}) =>
      find(`the ${role} ${name}`, (node) =>
        node.role.value === role && node.name.value === name && Object.entries(states).every(([key, value]) => property(node, key) === value),
      ),
    async hears(words) {
      const live = await find("a live region", (node) => property(node, "atomic") && node.role.value === "generic");
      assert.match(property(live, "live"), /polite|assertive/);
      await find(words, (node) => node.parentId === live.nodeId && node.name.value.includes(words));
    },
  };
}

/** As a screen reader does it, with no pointer. */
const press = (game, role, name) => game.page.getByRole(role, { name, exact: true }).dispatchEvent("click");

browserTest("each control has a name, a role and a value, and the focus is read out", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const game = await open();
  await game.screen("title");
  const tree = await treeOf(context, game);
  await tree.control("button", "Play");
  await press(game, "button", "More");
  await press(game, "button", "Settings");
  await game.screen("settings");
  await tree.control("switch", "Reduced motion", { checked: "true" });
  await game.focusOn("Music");
  await tree.hears("Music, 70%, adjust with left and right");
  await game.arrows("Right");
  await tree.hears("80%");
  assert.equal(await game.page.getByRole("spinbutton", { name: "Music" }).getAttribute("aria-valuetext"), "80%");
  await game.press("m");
  await tree.hears("Sound off");
  await tree.control("switch", "Mute", { checked: "true" });
});

browserTest("a maze is told, and can be walked by its hidden buttons", DESKTOP, async ({ open, context }) => {
  await holdStill(context);
  const [game, path] = [await open("maze=prim-4x3-1"), route("prim-4x3-1")];
  await game.next("round");
  const tree = await treeOf(context, game);
  await tree.hears("Home, in a straight line: right 3, down 2. Open: ");
  await game.press("h");
  await tree.hears(`Go: ${direction(path[0], path[1]).toLowerCase()}`);
  for (const [index, cell] of path.slice(1).entries()) {
    await press(game, "button", direction(path[index], cell));
    await game.next("moved", { to: cell });
  }
  await game.screen("results");
  await tree.hears("STEPS");
});
