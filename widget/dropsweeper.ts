import "./mines/define.ts";
import "./drops/define.ts";
