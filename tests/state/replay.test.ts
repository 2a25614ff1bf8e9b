import { expect, test } from "vitest";
import { createPlayback } from "../../state/replay.ts";
import { createDevice } from "./device.ts";

function open(times = [0, 1000, 1000, 4000]) {
  const device = createDevice();
  const page = device.page();
  return { device, page, playback: createPlayback(page, times, times.length) };
}

test("from the end it plays from the start, at its speed, and stops with no timer left", () => {
  const { device, playback } = open();
  playback.toggle();
  device.pass(500);
  expect(playback.step.value).toBe(1);
  playback.speed.value = 4;
  device.pass(200);
  expect(playback.step.value).toBe(3);
  device.pass(800);
  expect([playback.step.value, playback.isPlaying.value, device.timers.size]).toEqual([4, false, 0]);
});

test("stepping reaches each move, even two at one moment, and stays inside the game", () => {
  const { playback } = open();
  const reached = [-1, 1, 2, 9].map((step) => {
    playback.seek(step);
    return [playback.step.value, playback.time.value];
  });
  expect(reached).toEqual([
    [0, 0],
    [1, 1000],
    [2, 1000],
    [4, 4000],
  ]);
});

test("scrubbing shows the moves made by then", () => {
  const { playback } = open();
  const steps = [-5, 999, 1001, 4000].map((time) => {
    playback.scrub(time);
    return playback.step.value;
  });
  expect(steps).toEqual([0, 1, 3, 4]);
});

test("hiding the page pauses it", () => {
  const { device, page, playback } = open();
  playback.toggle();
  page.visible.value = false;
  expect([playback.isPlaying.value, device.timers.size]).toEqual([false, 0]);
});
