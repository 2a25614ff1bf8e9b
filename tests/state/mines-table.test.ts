import { expect, test } from "vitest";
import { FLAG } from "../../core/mines/game.ts";
import { minesOptions } from "../../state/mines/slots.ts";
import { createMinesTable } from "../../state/mines/table.ts";
import { createDevice, settled } from "./device.ts";

async function tableAt(slot, settings) {
  const device = createDevice(settings);
  const page = device.page();
  const table = createMinesTable(page, minesOptions(page, slot));
  await settled();
  return { device, page, table };
}

test.each(["no-guess", "opening", "safe"])(
  "3×3 with 8 mines is won by any first click, dealt %s",
  async (deal) => {
    for (let cell = 0; cell < 9; cell++) {
      const { table } = await tableAt("mines/custom", { deal, custom: { width: 3, height: 3, mines: 8 } });
      table.act("open", cell);
      await settled();
      expect(table.state.value.status).toBe("won");
    }
  },
);

test("a blank board is not stored until it is played, and takes the deal set by then", async () => {
  const { device, page, table } = await tableAt("mines/expert");
  expect(device.writes).toBe(0);
  page.profile.settings.value = { ...page.profile.settings.value, deal: "opening" };
  table.act("open", 100);
  expect(device.stored.get("game:mines/expert").record.setup).toMatchObject({ deal: "opening", start: 100 });
});

test("a gesture made while the mines are laid is not lost", async () => {
  const { table } = await tableAt("mines/custom", { custom: { width: 30, height: 16, mines: 170 } });
  table.act("open", 0);
  table.act("mark", 479);
  await settled();
  expect(table.state.value.faces[479]).toBe(FLAG);
});

test("where no no-guess board exists nothing is dealt, until the player takes the Opening deal", async () => {
  const { table } = await tableAt("mines/custom", { custom: { width: 2, height: 12, mines: 7 } });
  table.act("open", 0);
  await settled();
  expect([table.dealing.failed.value, table.state.value.status]).toEqual([true, "ready"]);
  table.dealOpening();
  expect([table.record.value.setup.deal, table.state.value.faces[0]]).toEqual(["opening", 0]);
});

test("a retry has the same layout and start, and is assisted", async () => {
  const { table } = await tableAt("mines/expert");
  table.act("open", 33);
  await settled();
  const { setup } = table.record.value;
  table.retry();
  expect(table.record.value).toMatchObject({ setup, log: "", assists: ["seen"] });
});
