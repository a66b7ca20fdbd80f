/**
 * Runs inside index.html before anything else, and says so if the page cannot work.
 * It keeps to the JavaScript of 2015 and styles its own message, for the sake of old browsers.
 */

// A proxy that strips the page's path hides a missing slash from the server.
if (!location.pathname.endsWith("/")) {
  history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
}

{
  const texts = JSON.parse(document.querySelectorAll("#texts")[0].textContent).texts;
  const message = document.createElement("div");
  message.id = "failure";
  message.setAttribute("role", "alert");
  message.style.cssText = "padding:16px;background:#ffe680;color:#15181f;font:1rem/1.35 sans-serif";

  /** @param {string} key */
  const t = (key) => texts[key];

  /**
   * @param {string} label
   * @param {() => void} press
   */
  const addButton = (label, press) => {
    const button = message.appendChild(document.createElement("button"));
    button.textContent = label;
    button.style.cssText = "margin:8px 8px 0 0;background:#fff;color:#15181f";
    button.onclick = press;
  };

  const show = () => {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", show);
      return;
    }
    message.textContent = t("web-failed");
    message.style.cssText += ";position:fixed;z-index:99;top:var(--top,0);left:0;right:0";
    message.appendChild(document.createElement("br"));
    addButton(t("web-reload"), () => location.reload());
    addButton(t("web-close"), () => message.remove());
    document.body.appendChild(message);
  };

  /**
   * Extensions and apps add scripts of their own, whose faults are not the page's.
   * @param {unknown} source
   */
  const showIfOurs = (source) => /static\/(main\.js|styles\.css)/.test(`${source}`) && show();

  /** @param {ErrorEvent} event */
  const onError = (event) => {
    const file = /** @type {HTMLScriptElement & HTMLLinkElement} */ (event.target);
    showIfOurs(event.filename || file.src || file.href);
  };

  // These came with iOS 15.4, and shortly before Chrome 100.
  if ("structuredClone" in window && "HTMLDialogElement" in window) {
    addEventListener("error", onError, true);
    addEventListener("unhandledrejection", (event) => showIfOurs(Object(event.reason).stack));
  } else {
    message.textContent = t("web-old-browser");
    // This comes before the page's script, which then finds none of its elements and stops.
    document.addEventListener("readystatechange", () => {
      document.body.textContent = "";
      document.body.appendChild(message);
    });
  }
}
