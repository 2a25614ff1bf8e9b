import type { VNode } from "preact";
import { hostOf, type Site, titleOf } from "../../core/links.ts";
import "./site-icon.css";

/** The browser's picture of a site, or else its first letter on a colour that comes from its host. */
export function SiteIcon({ site, picture }: { site: Site; picture?: string }): VNode {
  const hue = [...hostOf(site.url)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 359, 0);
  const [letter] = /[\p{L}\p{N}]/u.exec(titleOf(site)) ?? ["·"];
  return (
    <span class="site-icon" style={{ "--hue": hue }} aria-hidden="true">
      {picture ? <img src={picture} alt="" draggable={false} /> : letter.toUpperCase()}
    </span>
  );
}
