import { expect, test } from "./support/fixtures.ts";
import { botGame, button, endCard, finish } from "./support/table.ts";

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
  await rename("Ada\u202e");
  await expect(outcome).toContainText(/control|direction|invisible/);
});
