// Where things are in the editor's page. A picture of the crawler's rendering puts its own answers in their place.
sowl.layout = {
    body: () => document.body,
    boxesOf(first, last) {
        if (first === last && sowl.isElement(first)) return [first.getBoundingClientRect()];
        const range = document.createRange();
        range.setStartBefore(first);
        range.setEndAfter(last);
        return first === last ? [...range.getClientRects()] : [range.getBoundingClientRect()];
    },
    boxesOfRange: (range) => [...range.getClientRects()],
    elementAt: (x, y) => document.elementFromPoint(x, y),
    caretAt: (x, y) => document.caretRangeFromPoint(x, y),
    isBlock: (element) => /^(block|table|flex|grid)/.test(getComputedStyle(element).display),
    isSeen: (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible",
    // "instant" overrides a page's smooth scrolling.
    scrollTo: (element, block) =>
        element.scrollIntoView({ block, inline: "nearest", behavior: /** @type {ScrollBehavior} */ ("instant") }),
    scrollBy: (top) => scrollBy({ top, behavior: /** @type {ScrollBehavior} */ ("instant") }),
};
