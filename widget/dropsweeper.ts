import "./mines.ts";
import "./drops.ts";
