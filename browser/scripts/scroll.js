// Scrolls in steps that overlap, so that every row of a list is in view at some time.
(() => {
    const shareOfWindow = 0.8;
    const behavior = /** @type {ScrollBehavior} */ ("instant");
    /** Where boxes stood before they were moved to reach an element. @type {Map<Element, number>} */
    const displaced = new Map();
    /** Where each box stood before its last step, and how long it was. @type {WeakMap<Element, string>} */
    let lastSteps = new WeakMap();
    /** @type {Element[]} */
    let boxes = [];

    /** @param {Element} box */
    const isPage = (box) => box === box.ownerDocument.scrollingElement;
    /** @param {Element} box */
    const scrollsDown = (box) =>
        box.scrollHeight > box.clientHeight &&
        box.clientHeight > 0 &&
        (isPage(box) || /auto|scroll/.test(getComputedStyle(box).overflowY));
    /** A wide table is no such list: its rows would come again with other cells. @param {Element} box */
    const scrollsAcross = (box) =>
        box.scrollWidth > 2 * box.clientWidth &&
        box.scrollHeight <= box.clientHeight + 1 &&
        box.clientWidth > 0 &&
        /auto|scroll/.test(getComputedStyle(box).overflowX) &&
        !box.closest("[role$=grid], [role=table]") &&
        !box.querySelector("tr, [role=row]");
    /** How far along it is, its length and how much of that it shows. @param {Element} box */
    const measure = (box) =>
        scrollsAcross(box)
            ? { side: "left", at: box.scrollLeft, whole: box.scrollWidth, shown: box.clientWidth }
            : { side: "top", at: box.scrollTop, whole: box.scrollHeight, shown: box.clientHeight };
    /** @param {Element} box */
    const placeOf = (box) => `${measure(box).at} ${measure(box).whole}`;
    /** Not if the page has undone the last step. @param {Element} box */
    function hasRoom(box) {
        const { at, whole, shown } = measure(box);
        // A box that is filled from its end counts up to 0.
        return (at < 0 || at + shown < whole - 1) && lastSteps.get(box) !== placeOf(box);
    }
    /** @param {Element} box */
    const strideOf = (box) => Math.max(1, shareOfWindow * Math.min(measure(box).shown, innerHeight));
    const findBoxes = () =>
        sowl.roots.flatMap((root) => [...root.querySelectorAll("*")].filter((box) => scrollsDown(box) || scrollsAcross(box)));

    /** @param {Element} element */
    function lineOf(element) {
        const line = [];
        for (let up = sowl.parentElementOf(element); up; up = sowl.parentElementOf(up)) line.push(up);
        return line;
    }

    /** @param {Element} box */
    function isInView(box) {
        const frame = box.ownerDocument === document ? box : (box.ownerDocument.defaultView?.frameElement ?? box);
        const { top, bottom, width } = frame.getBoundingClientRect();
        return box === document.scrollingElement || (width > 0 && top < innerHeight && bottom > 0);
    }

    /** The innermost that can move. Those in view go first, and the others wait for the page to bring them there. */
    function nextBoxes() {
        const open = boxes.filter(hasRoom);
        const seen = open.filter(isInView);
        const chosen = seen.length > 0 ? seen : open;
        const outer = new Set(chosen.flatMap(lineOf));
        return chosen.filter((box) => !outer.has(box));
    }

    sowl.awaitFrames = () =>
        new Promise((resolve) => {
            // Listeners hear of a move when the page is next drawn, and observers just after.
            requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
            setTimeout(resolve, 1000);
        });

    sowl.bringIntoView = (element, block) => {
        for (const box of lineOf(element)) if (!displaced.has(box)) displaced.set(box, box.scrollTop);
        element.scrollIntoView({ block, inline: "nearest", behavior });
    };

    function undoDisplacement() {
        const moved = [...displaced].filter(([box, top]) => box.scrollTop !== top);
        for (const [box, top] of moved) box.scrollTo({ top, behavior });
        displaced.clear();
        return { hasMoved: moved.length > 0 };
    }

    sowl.rewind = (toStart) => {
        if (!toStart) return undoDisplacement();
        displaced.clear();
        lastSteps = new WeakMap();
        const hasMoved = findBoxes().map((box) => {
            const { side, at, whole } = measure(box);
            box.scrollTo({ [side]: -whole, behavior });
            return measure(box).at < at - 1;
        });
        return { hasMoved: hasMoved.includes(true) };
    };

    sowl.scrollOn = (isFirstStep) => {
        undoDisplacement();
        if (isFirstStep) boxes = findBoxes();
        // Boxes may follow each other, so all are read before any is moved.
        const steps = nextBoxes().map((box) => ({ box, ...measure(box), from: placeOf(box) }));
        for (const { box, side, at, from } of steps) {
            lastSteps.set(box, from);
            if (box !== document.scrollingElement) box.scrollIntoView({ block: "nearest", behavior });
            box.scrollTo({ [side]: at + strideOf(box), behavior });
        }
        if (steps.length > 0) return { hasMoved: true };
        // A list that is too short to scroll asks for more all the same.
        document.dispatchEvent(new Event("scroll", { bubbles: true }));
        sowl.order("linger", 150);
        return { hasMoved: false, wheel: { x: innerWidth / 2, y: innerHeight / 2 } };
    };

    sowl.scrollThrough = async (element) => {
        const isWhole = element === element.ownerDocument.documentElement;
        if (!isWhole) element.scrollIntoView({ block: "end", behavior });
        for (const box of (isWhole ? [...element.querySelectorAll("*"), element] : [element]).filter(scrollsDown)) {
            // What loads only when it comes into view must not be jumped over. A long way is taken in longer steps.
            const [end, stride] = [box.scrollHeight, Math.max(strideOf(box), box.scrollHeight / 100)];
            for (let top = box.scrollTop + stride; top - stride < end - box.clientHeight; top += stride) {
                box.scrollTo({ top, behavior });
                await sowl.awaitFrames();
            }
        }
        if (isWhole) element.ownerDocument.dispatchEvent(new Event("scroll", { bubbles: true }));
        await sowl.awaitFrames();
    };
})();
