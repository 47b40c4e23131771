import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { fixed } from "terrane";
import type { Entry } from "../src/library/api.ts";
import { type Studio, scenario } from "./harness/index.ts";

/** The command, built with the `studio` feature. */
const TERRANE =
  process.env.TERRANE ?? fileURLToPath(new URL("../../../target/debug/terrane", import.meta.url));

interface Served {
  /** The printed address, with the token. */
  address: string;
  /** A new tab, which knows no token unless another tab was given it. */
  tab(): Promise<Studio>;
  /** What `terrane library list` prints. */
  list(...key: string[]): Entry[];
}

/** A scenario with a server of its own, on a new library of 2 × 2 territories. */
function served(name: string, body: (server: Served) => Promise<void>) {
  scenario(name, async (_, newTab) => {
    const cwd = mkdtempSync(join(tmpdir(), "terrane-"));
    const run = (...words: string[]) => execFileSync(TERRANE, words, { cwd, encoding: "utf8" });
    run(..."atlas --seed 7 --grid 2 --size 128 -o small".split(" "));
    const server = spawn(TERRANE, "serve --port 0 --atlas small --json".split(" "), { cwd });
    const [exit, tabs] = [once(server, "exit"), [] as Studio[]];
    try {
      const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
      const address: string = JSON.parse(line).url;
      const tab = async () => {
        const opened = await newTab(address.split("#")[0]);
        tabs.push(opened);
        return opened;
      };
      const lines = (key: string[]) =>
        run("library", "list", "--json", ...key)
          .trim()
          .split("\n");
      await body({ address, tab, list: (...key) => lines(key).map((each) => JSON.parse(each)) });
    } finally {
      await Promise.all(tabs.map(({ page }) => page.close()));
      server.kill();
      await exit;
      rmSync(cwd, { recursive: true });
    }
  });
}

/** A tab that came by the printed address, and now shows the library at `key`. */
async function admin({ address, tab }: Served, key: string): Promise<Studio> {
  const studio = await tab();
  await studio.page.goto(address);
  await studio.settled();
  assert.doesNotMatch(studio.page.url(), /token/);
  await studio.visit(`library/${key}`);
  return studio;
}

async function edit(studio: Studio, button: string, from: [number, number], to: [number, number]) {
  await studio.button(button).click();
  await studio.page.waitForURL(/#\/edit/);
  await studio.settled();
  await studio.drag(from, to);
  await studio.sees("Edited");
  return studio.fingerprint();
}

async function save(studio: Studio, fields: Record<string, string>) {
  await studio.button("Save").click();
  const dialog = studio.page.getByRole("dialog");
  for (const [name, text] of Object.entries(fields)) {
    await dialog.getByRole("textbox", { name }).fill(text);
  }
  await dialog.getByRole("button", { name: "Save", exact: true }).click();
}

const contents = (history: Entry[]) => history.map(({ version }) => version.document.fingerprint);

served("of two tabs that save one slot, the second is asked, and both are kept", async (server) => {
  const [original] = contents(server.list("0-base"));
  const first = await admin(server, "0-base");
  const theirs = await edit(first, "Open in the editor", [-40, -20], [30, -20]);
  const second = await server.tab();
  await second.visit("library/0-base");
  await second.sees("Edited");
  const mine = await edit(second, "Open in the editor", [-40, 30], [30, 30]);

  await save(first, { Note: "A ridge" });
  await first.sees(/is saved as version 2/);
  await save(second, { Note: "Another ridge" });
  await second.sees("Theirs: version 2");
  await second.sees(/^[1-9][\d,]* cells changed$/);
  assert.deepEqual(contents(server.list("0-base")), [theirs, original]);

  await second.button("Save mine over theirs").click();
  await second.sees(/is saved as version 3/);
  await second.visit("library/0-base");
  await second.button("Restore version 2").click();
  await second.sees("Restored version 2");
  assert.deepEqual(contents(server.list("0-base")), [theirs, mine, theirs, original]);
});

served("a name and a note full of markup stay text", async (server) => {
  const markup = `<img src=x onerror="document.title='ran'"><b>&amp; "Île"</b>`;
  const [studio, map] = [await admin(server, "0-base"), await fixed()];
  await studio.open("fixed.terrane", map.toBytes());
  await studio.shows(map.fingerprint);
  await save(studio, { Name: markup, Note: markup });
  await studio.sees(`“${markup}” is saved as version 1.`);
  await studio.visit("library/map-1");
  await studio.page.getByRole("region", { name: "History" }).getByText(markup).waitFor();
  await studio.page.getByRole("region", { name: "Loose maps" }).getByText(markup).waitFor();
  assert.equal(await studio.control("Name").inputValue(), markup);
  assert.equal(await studio.page.locator("img[src=x], b").count(), 0);
  assert.equal(server.list("map-1")[0]?.version.name, markup);
});

served("a stroke across a border saves both bases, and one is copied", async (server) => {
  const changed = () =>
    server
      .list()
      .filter(({ version }) => version.number > 1)
      .map(({ key }) => key);
  const studio = await admin(server, "0-base");
  await edit(studio, "Edit the bases together", [-30, -90], [30, -90]);
  await save(studio, { Note: "A pass" });
  await studio.sees(/^2 territories are saved/);
  assert.deepEqual(changed(), ["0-base", "1-base"]);

  await studio.visit("library/1-base");
  await studio.sees("A pass");
  assert.equal(await studio.page.getByText("Seam", { exact: true }).count(), 0);
  await studio.button("Copy base to factions").click();
  await studio.page.locator(":popover-open").getByText("As plain copies").click();
  await studio.sees("The factions' slots now follow the base.");
  assert.deepEqual(changed().slice(2), ["1-humans", "1-elves", "1-dwarves", "1-demons"]);
});

served("the library is read only until the address is pasted", async (server) => {
  const studio = await server.tab();
  await studio.visit("library/3-demons");
  assert.ok(await studio.button("Empty the slot").isDisabled());
  await studio.enter("Admin token", server.address);
  await studio.button("Empty the slot").click();
  await studio.sees("This slot is empty, so it plays the map of its seed.");
  assert.equal(server.list("3-demons")[0]?.version.empty, true);
});

scenario("on a static host the library says that it needs a server", async (studio) => {
  await studio.visit("library");
  await studio.sees("The library needs a server");
  assert.equal(await studio.button("Save").count(), 0);
});
