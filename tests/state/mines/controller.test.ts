import { expect, test } from "vitest";
import { FLAG } from "../../../core/mines/game.ts";
import { parseSlot } from "../../../core/parse-slot.ts";
import { createMinesController } from "../../../state/mines/controller.ts";
import { minesOptions } from "../../../state/mines/slots.ts";
import { createDevice, settled } from "../device.ts";

async function tableAt(slot, settings) {
  const device = createDevice(settings);
  const page = device.page();
  const controller = createMinesController(page, minesOptions(page, parseSlot(slot)));
  await settled();
  return { device, page, controller };
}

test.each(["no-guess", "opening", "safe"])(
  "3×3 with 8 mines is won by any first click, dealt %s",
  async (deal) => {
    for (let cell = 0; cell < 9; cell++) {
      const { controller } = await tableAt("mines/custom", {
        deal,
        custom: { width: 3, height: 3, mines: 8 },
      });
      controller.act("open", cell);
      await settled();
      expect(controller.state.value.status).toBe("won");
    }
  },
);

test("a blank board is not stored until it is played, and takes the deal set by then", async () => {
  const { device, page, controller } = await tableAt("mines/expert");
  expect(device.writes).toBe(0);
  page.profile.settings.value = { ...page.profile.settings.value, deal: "opening" };
  controller.act("open", 100);
  expect(device.stored.get("game:mines/expert").record.setup).toMatchObject({ deal: "opening", start: 100 });
});

test("a gesture made while the mines are laid is not lost", async () => {
  const { controller } = await tableAt("mines/custom", { custom: { width: 30, height: 16, mines: 170 } });
  controller.act("open", 0);
  controller.act("mark", 479);
  await settled();
  expect(controller.state.value.faces[479]).toBe(FLAG);
});

test("where no no-guess board exists nothing is dealt, until the player takes the Opening deal", async () => {
  const { controller } = await tableAt("mines/custom", { custom: { width: 2, height: 12, mines: 7 } });
  controller.act("open", 0);
  await settled();
  expect([controller.dealing.failed.value, controller.state.value.status]).toEqual([true, "ready"]);
  controller.dealOpening();
  expect([controller.record.value.setup.deal, controller.state.value.faces[0]]).toEqual(["opening", 0]);
});

test("a retry has the same layout and start, and is assisted", async () => {
  const { controller } = await tableAt("mines/expert");
  controller.act("open", 33);
  await settled();
  const { setup } = controller.record.value;
  controller.retry();
  expect(controller.record.value).toMatchObject({ setup, log: "", assists: ["seen"] });
});
