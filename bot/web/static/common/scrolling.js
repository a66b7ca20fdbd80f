/** Marks whatever has more to scroll to, since a phone shows no scroll bars. */

import { set } from "./dom.js";

/** Whatever scrolls is one of these. */
const SCROLLERS = "dialog, #away, #scores, #commentary, #moves, #race, .racers, .scrolls";
/** Rounding leaves a pixel or two that nobody needs to see. */
const SLACK = 3;
let isDue = false;

new MutationObserver(markSoon).observe(document.body, { childList: true, subtree: true });
addEventListener("scroll", markSoon, { capture: true, passive: true });
addEventListener("toggle", markSoon, { capture: true });
addEventListener("resize", markSoon);

function markSoon() {
  if (!isDue) requestAnimationFrame(mark);
  isDue = true;
}

function mark() {
  isDue = false;
  const root = document.documentElement;
  const below = root.scrollHeight - innerHeight - scrollY;
  const marks = [...document.querySelectorAll(SCROLLERS)].map((node) => ({
    node,
    more: more(node),
  }));
  for (const { node, more } of marks) set(node, { "data-more": more || undefined });
  set(root, { "data-more-below": below > SLACK });
}

/** @param {Element} node */
function more(node) {
  const across = node.scrollWidth - node.clientWidth;
  const isSideways = across > SLACK;
  const before = isSideways ? node.scrollLeft : node.scrollTop;
  const after = (isSideways ? across : node.scrollHeight - node.clientHeight) - before;
  const words = [isSideways && "sideways", before > SLACK && "before", after > SLACK && "after"];
  return words.filter(Boolean).join(" ");
}
