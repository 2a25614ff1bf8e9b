import { defineBackground } from "wxt/utils/define-background";
import { runBackground } from "../platform/extension-background.ts";

export default defineBackground(runBackground);
