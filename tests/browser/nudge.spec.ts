import { deviceOf, groupCard, startClub, wordGame } from "./support/club.ts";
import { startOn } from "./support/device.ts";
import { expect, test } from "./support/fixtures.ts";
import { dailyNumber } from "./support/page.ts";
import { postAs } from "./support/rivals.ts";
import { button } from "./support/table.ts";
import { expectCopy } from "./support/together.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("on a page that has been open a while, Nudge leaves out those who have played since", async ({ page, server }) => {
  const game = wordGame("planner", dailyNumber());
  const { invite } = await startClub(server, "Tea", ["Bo", "Cy", "Di"]);
  await startOn(page, dailyNumber(), await deviceOf(server, "Bo"), `join?invite=${invite}`);
  const nudge = button(groupCard(page), "Nudge");
  await expectCopy(nudge, /^Cy and Di, /);

  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 61_000;
  });
  await postAs(server, "Cy", game);
  await expectCopy(nudge, /^Di, /);

  await postAs(server, "Di", game);
  await nudge.click();
  await expect(groupCard(page).getByRole("status")).toHaveText("The others have all played now.");
});
