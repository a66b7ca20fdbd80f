"""The browser's text size, and what it may push out of sight."""

NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
_OUT_OF_SIGHT = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const root = document.querySelector("dialog[open]") ?? document.body;
    const isCut = node => {
        const { overflowX } = getComputedStyle(node);
        const box = node.getBoundingClientRect();
        if (box.width <= 1) return false;
        if (node.closest("svg, .board, .unseen, [data-more~=sideways]")) return false;
        const isWide = node.scrollWidth > node.clientWidth + 3;
        const isTall = node.scrollHeight > node.clientHeight + 3;
        if (box.left < -1 || box.right > screen.width + 1) return node.closest("h1") === null;
        if (node.matches("button")) return isWide || isTall;
        // A long name may end in an ellipsis, and what scrolls has to say so.
        if (overflowX === "visible" || node.matches(".name, input, [data-more]")) return false;
        return isWide || isTall;
    };
    const nodes = [root, ...root.querySelectorAll("*")];
    return nodes.filter(isCut).map(node => node.outerHTML.slice(0, 120));
}"""


async def set_text_size(visitor, percent):
    await visitor.devtools.send(
        "Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}}
    )


async def out_of_sight(visitor):
    """The elements that run off the screen, or hide some of what they hold with no sign of it."""
    return await visitor.page.evaluate(_OUT_OF_SIGHT)
