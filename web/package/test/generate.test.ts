import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { decode, generate, legend, type MapRequest, make, plan, template } from "terrane";
import { refused } from "./support.ts";

const TINY = { kind: "world", seed: "7", size: "tiny" } as const;

test("a seed is the same as text, a number and a bigint, and is drawn if left out", async () => {
  const maps = await Promise.all(["7", 7, 7n, " 7 "].map((seed) => generate({ ...TINY, seed })));
  assert.equal(new Set(maps.map((map) => map.fingerprint)).size, 1);
  const drawn = await generate({ ...TINY, seed: undefined });
  assert.equal((await generate({ ...TINY, seed: drawn.seed })).fingerprint, drawn.fingerprint);
});

test("mistaken requests are refused by name", async () => {
  const mistakes: [unknown, RegExp][] = [
    [{ ...TINY, landfrom: "pangaea" }, /did you mean `landform`/],
    [{ ...TINY, landform: "pangea" }, /^landform: .*did you mean `pangaea`/],
    [{ ...TINY, players: 4 }, /players/],
    [{ ...TINY, civs: Number.NaN }, /civs is NaN/],
    [{ ...TINY, civs: 2.5 }, /^civs: /],
    [{ ...TINY, seed: 2 ** 60 }, /string or a bigint/],
    [{ kind: "wrold" }, /did you mean `world`/],
    [{}, /needs a kind/],
    [undefined, /is an object/],
  ];
  for (const [request, message] of mistakes) {
    await refused(() => generate(request as MapRequest), "options", message);
  }
  await refused(() => generate(TINY, { singal: 1 } as object), "options", /singal/);
  await refused(() => generate({ ...TINY, water: 5 }), "generate", /30/);
  await refused(() => generate({ kind: "battle", players: 3 }), "generate", /3/);
});

test("a share code gives its map again, and needs its custom rules", async () => {
  const rules = (await template("world")).replace('"despotism"', '"chiefdom"');
  const map = await generate({ ...TINY, grid: "hex", rules });
  const code = map.code ?? assert.fail();
  assert.equal((await make(code.toLowerCase(), { rules })).fingerprint, map.fingerprint);
  assert.equal((await plan(await decode(code, rules))).code, code);
  await refused(() => make(code), "code", /custom rules/);
  await refused(() => make(`${code}7`), "code", /checksum/);
});

test("a mistake in rules comes with its line", async () => {
  const error = await refused(
    () => generate({ ...TINY, rules: "\n\nyeilds = 3" }),
    "rules",
    /did you mean `yield`/,
  );
  assert.equal(error.line, 3);
});

test("the recommended civilizations follow the size", async () => {
  const { sizes } = await legend("world");
  assert.equal(sizes.length, 5);
  for (const { name, civs } of sizes) {
    assert.equal((await plan({ kind: "world", size: name })).recommended_civs, civs);
  }
});

test("progress tells each stage, and a listener that throws stops only its own job", async () => {
  const stages: string[] = [];
  await generate(TINY, { onProgress: ({ stage }) => stages.push(stage) });
  assert.deepEqual([stages[0], stages.at(-1)], ["land", "check"]);
  const failing = generate(TINY, { onProgress: () => assert.fail("mine") });
  await Promise.all([assert.rejects(failing, /mine/), generate(TINY)]);
});

test("a signal stops running and waiting jobs, and later ones still work", async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  const jobs = Array.from({ length: 12 }, () => generate({ ...TINY, size: "2000x1600" }, options));
  await Promise.all(jobs.map((job) => assert.rejects(job, { name: "AbortError" })));
  await assert.rejects(generate(TINY, options), { name: "AbortError" });
  assert.ok((await generate(TINY)).check().passed);
});

test("Node waits for a job, and then exits by itself", () => {
  const script = `
    import { generate, warmUp } from "terrane";
    await warmUp();
    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    await generate({ kind: "battle", size: 2048 }, options).catch(() => {});
    generate({ kind: "world" }).then((map) => console.log(map.kind));`;
  const options = { encoding: "utf8", timeout: 120_000 } as const;
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], options),
    "world\n",
  );
});
