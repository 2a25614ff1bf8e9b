import { expect, test } from "vitest";
import { connect } from "../../../state/sync/connect.ts";
import { device } from "./devices.ts";

test("Connect names storage as the cause when the stored account cannot be read", async () => {
  const env = device("a");
  const store = { ...env.store, read: () => Promise.reject(new Error("unreadable")) };
  const access = {
    allowsAddress: () => true,
    askForHost: async () => true,
    openFolder: () => expect.unreachable(),
    giveUpHost: () => expect.unreachable(),
    giveUpConsent: () => expect.unreachable(),
  };
  const account = { v: 1, url: "http://127.0.0.1/", user: "", password: "" } as const;
  expect(await connect({ ...env, store }, access, account)).toBe("storage");
});
