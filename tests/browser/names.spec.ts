import { expect, test } from "./support/fixtures.ts";
import { playLog } from "./support/page.ts";
import { keyOf } from "./support/rivals.ts";
import { arrive, botGame, button, endCard, finish, note, title } from "./support/table.ts";
import { callAs } from "./support/together.ts";

test.use({ reducedMotion: "reduce" });

test("Fairness: a name of markup or SQL is shown as text, and a hidden one is refused", async ({ page, problems }) => {
  problems.allow(/status of 4\d\d .*\/api\/me/);
  await finish(page, botGame("merge-classic", "greedy", 1));
  await expect(endCard(page)).toContainText("Rank 1");
  const outcome = page.locator(".name-form").getByRole("status");
  const rename = async (name: string) => {
    await page.goto("#/settings");
    await page.getByLabel("Player name").fill(name);
    await button(page, "Save name").click();
  };
  for (const name of ["<img src=x>", "'); --"]) {
    await rename(name);
    await expect(outcome).toHaveText("Saved");
    await page.goto("#/leaderboard?mode=merge-classic");
    await expect(page.locator("tbody bdi")).toHaveText([name]);
    await expect(page.locator("tbody img")).toHaveCount(0);
  }
  const scotland = "\u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
  await rename(`Ada ${scotland}\u200f`);
  await expect(outcome).toHaveText("Saved");
  await page.goto("#/leaderboard?mode=merge-classic");
  await expect(page.locator("tbody bdi")).toHaveText([`Ada ${scotland}`]);
  await rename("Ada\u3164");
  await expect(outcome).toContainText(/control|direction|invisible/);
});

test("a name that runs from right to left is isolated in each sentence", async ({ page, server }) => {
  const [name, group] = ["דנה", "شاي"];
  const isolated = (text: string) => `\u2068${text}\u2069`;
  const game = botGame("word-expert", "greedy", 1);
  const challenge = `mode=word-expert&seed=1&from=${name}&beat=3-40`;
  await arrive(page, `#/play?${challenge}`);
  await expect(page.locator(".play-tag")).toHaveText(`To beat ${isolated(name)}: 3 guesses · 40 moves`);
  await expect(note(page)).toContainText(`${isolated(name)} challenges you.`);
  await playLog(page, game.log);
  await expect(endCard(page)).toContainText(`You beat ${isolated(name)}’s challenge`);
  await page.goto(`#/answer?${challenge}&result=2-9`);
  await expect(title(page)).toHaveText(`${isolated(name)} beat your challenge`);
  const { invite } = await callAs(server, keyOf(name), "POST", "groups", { name: group, player_name: name });
  await page.goto(`#/join?invite=${invite}`);
  await expect(title(page)).toHaveText(`${isolated(name)} invited you to ${isolated(group)}`);
});

test("a name of twenty wide letters stays on the screen", async ({ page, server }) => {
  const name = "W".repeat(20);
  const { invite } = await callAs(server, keyOf(name), "POST", "groups", { name, player_name: name });
  const challenge = `mode=word-expert&seed=1&from=${name}&beat=3-40`;
  await page.setViewportSize({ width: 320, height: 568 });
  await arrive(page, "#/how");
  for (const address of [`join?invite=${invite}`, `answer?${challenge}&result=2-9`, `play?${challenge}`]) {
    await page.goto(`#/${address}`);
    await expect(page.locator("main h1, .play-tag").last()).toContainText(name);
    await expect(page.locator("main h1, .play-tag").last(), address).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
});
