/** What the page keeps. A framed page may be refused storage, and then keeps things until a reload. */

/** @param {"localStorage" | "sessionStorage"} area */
function storageArea(area) {
  /** @type {Map<string, string | undefined>} */
  const refused = new Map();
  return {
    /** @param {string} key */
    get(key) {
      if (refused.has(key)) return refused.get(key);
      try {
        return window[area].getItem(`labyrinth-${key}`) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /**
     * Returns whether the value will outlast a reload.
     * @param {string} key
     * @param {string | undefined} value
     */
    set(key, value) {
      try {
        if (value === undefined) window[area].removeItem(`labyrinth-${key}`);
        else window[area].setItem(`labyrinth-${key}`, value);
        return true;
      } catch {
        refused.set(key, value);
        return false;
      }
    },
  };
}

export const inBrowser = storageArea("localStorage");
export const inTab = storageArea("sessionStorage");
