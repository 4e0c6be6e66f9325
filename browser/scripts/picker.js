// Pick mode: follows the pointer, keeps clicks from the page, and reports the user's gestures.
(() => {
    const dragDistance = 5;
    /** Frames would take the pointer's events for themselves; what is in them is found by place. */
    const pickingStyle = new CSSStyleSheet();
    pickingStyle.insertRule("iframe, frame, embed, object { pointer-events: none !important }");
    pickingStyle.insertRule("* { cursor: crosshair !important }");

    let isPicking = false;
    /**
     * What lies under the pointer, from the inside out.
     * @type {Node[]}
     */
    let line = [];
    let level = 0;
    let isLevelChosen = false;
    /** @type {Node | null} */
    let picked = null;
    /**
     * The text that the arrows last went to. In a stand-in, several may belong to one part.
     * @type {Node | null}
     */
    let reached = null;
    /** @type {{ x: number, y: number } | null} */
    let pressedAt = null;
    /** A drag then marks a part of a text, and carries nothing. */
    let isMarking = false;
    /**
     * What was dragged across, or else the place of the click.
     * @type {Range | null}
     */
    let marked = null;

    /**
     * @param {Node} node
     * @param {"previousSibling" | "nextSibling"} side
     */
    function shownSiblingOf(node, side) {
        let sibling = node[side];
        while (sibling && sowl.isHidden(sibling)) sibling = sibling[side];
        return sibling;
    }

    /**
     * Whether a reader takes the text for a value of its own: line breaks, blocks or a label set it off.
     * @param {Node} text
     */
    function standsAlone(text) {
        const [before, after] = [shownSiblingOf(text, "previousSibling"), shownSiblingOf(text, "nextSibling")];
        /** @param {Node | null} node */
        const isBreak = (node) =>
            sowl.isElement(node) &&
            (node.localName === "br" || sowl.layout.isBlock(node));
        const followsLabel =
            sowl.isElement(before) && (/[:：]$/.test(sowl.seenTextOf(before)) || /^[:：]/.test(sowl.seenTextOf(text)));
        const endsLabel = sowl.isElement(after) && /[:：]$/.test(sowl.seenTextOf(text));
        return !endsLabel && (followsLabel || ((!before || isBreak(before)) && (!after || isBreak(after))));
    }

    /**
     * Looks into shadow roots and same-origin frames.
     * @param {number} x
     * @param {number} y
     * @param {Document} page
     * @returns {Element | null}
     */
    function elementAt(x, y, page) {
        const origin = sowl.originOf(page);
        let element = page === document ? sowl.layout.elementAt(x, y) : page.elementFromPoint(x - origin.x, y - origin.y);
        for (
            let inner;
            (inner = element?.shadowRoot?.elementFromPoint(x - origin.x, y - origin.y)) && inner !== element;
        )
            element = inner;
        const frames = [...(element?.querySelectorAll("iframe, frame") ?? []), ...(element ? [element] : [])];
        for (const frame of frames.filter((one) => isUnder(one, x, y))) {
            const inner = /** @type {HTMLIFrameElement} */ (frame).contentDocument;
            if (inner) return elementAt(x, y, inner) ?? frame;
        }
        return element;
    }

    /**
     * @param {Node} node
     * @param {number} x
     * @param {number} y
     */
    const isUnder = (node, x, y) =>
        sowl.rectanglesOf(node).some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);

    /**
     * @param {Element | null} element
     * @param {Node[]} found Its loose text, if that is meant.
     */
    function lineOf(element, found) {
        const root = sowl.layout.body()?.parentElement ?? document.documentElement;
        for (let up = element; up && up !== root; up = sowl.parentElementOf(up)) found.push(up);
        return sowl.isStandIn ? found.filter(sowl.describe) : found;
    }

    /**
     * Whether a reader sees no more in the element than this text.
     * @param {Node} element
     * @param {Node} text
     */
    const isAllOf = (element, text) => sowl.seenTextOf(element) === sowl.seenTextOf(text);

    /**
     * @param {number} x
     * @param {number} y
     */
    function lineAt(x, y) {
        const element = elementAt(x, y, document);
        const text = [...(element?.childNodes ?? [])].find(
            (node) => sowl.isText(node) && node.data.trim() && isUnder(node, x, y),
        );
        return lineOf(element, text && element && !isAllOf(element, text) ? [text] : []);
    }

    sowl.pointAt = (x, y) => {
        const current = line[level];
        line = lineAt(x, y);
        // An element that was widened to stays while the pointer is in it.
        isLevelChosen &&= line.includes(current);
        level = isLevelChosen ? line.indexOf(current) : Number(sowl.isText(line[0]) && !standsAlone(line[0]));
        sowl.showHover(line[level] ?? null);
    };

    sowl.pickAt = (x, y) => {
        sowl.pointAt(x, y);
        picked = line[level] ?? null;
        marked = sowl.layout.caretAt(x, y);
    };

    /**
     * From the press to this point, in whole words.
     * @param {{ x: number, y: number }} from
     * @param {number} x
     * @param {number} y
     */
    function markTo(from, x, y) {
        const ends = [sowl.layout.caretAt(from.x, from.y), sowl.layout.caretAt(x, y)];
        if (!ends[0] || !ends[1]) return;
        const [range, last] = /** @type {Range[]} */ (
            ends[0].compareBoundaryPoints(Range.START_TO_START, ends[1]) <= 0 ? ends : ends.reverse()
        );
        const { startContainer: first } = range;
        const { startContainer: end } = last;
        let [begin, stop] = [range.startOffset, last.startOffset];
        const cutsWord = (/** @type {Node} */ node, /** @type {number} */ at) =>
            sowl.isText(node) && at > 0 && /^(\p{L}\p{L}|\p{N}\p{N})$/u.test(node.data.slice(at - 1, at + 1));
        while (cutsWord(first, begin)) --begin;
        while (cutsWord(end, stop)) ++stop;
        range.setStart(first, begin);
        range.setEnd(end, stop);
        marked = range;
        picked = range.commonAncestorContainer;
        sowl.showHover(range);
    }

    function lettersBeforeMark() {
        if (!picked || !marked || !picked.contains(marked.startContainer)) return 0;
        const before = marked.cloneRange();
        before.collapse(true);
        before.setStart(picked, 0);
        return before.toString().replace(/\s/g, "").length;
    }

    sowl.picked = () => {
        if (!picked) return null;
        const facts = sowl.isStandIn ? null : sowl.factsOf(picked);
        return {
            id: sowl.idOf(picked),
            attribute: sowl.attributeOf?.(picked) ?? "",
            marked: marked?.toString().trim() ?? "",
            lettersBefore: lettersBeforeMark(),
            selector: facts?.selector ?? "",
            unseen: facts?.unseen.map(sowl.idOf) ?? [],
            listener: facts?.listener ? sowl.idOf(facts.listener) : null,
        };
    };
    sowl.setMarking = (on) => {
        isMarking = on && !sowl.isStandIn;
    };
    sowl.clickNode = (id) => {
        sowl.nodeOf(id)?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, composed: true }));
    };
    sowl.ancestry = () => line.map(sowl.describe);
    sowl.widenPick = (levels) => {
        [picked, marked] = [line[levels] ?? null, null];
    };

    sowl.setPicking = (on) => {
        isPicking = on;
        for (const root of [document, ...sowl.roots.filter((one) => one instanceof ShadowRoot)]) {
            const others = root.adoptedStyleSheets.filter((sheet) => sheet !== pickingStyle);
            root.adoptedStyleSheets = on ? [...others, pickingStyle] : others;
        }
        if (!on) sowl.showHover(null);
    };

    // Some window managers keep Alt-click for themselves.
    /** @param {MouseEvent | KeyboardEvent} event */
    const gestureOf = (event) => (event.altKey || event.ctrlKey ? "leaveOut" : event.shiftKey ? "add" : "click");

    /** @param {MouseEvent} event */
    function follow(event) {
        const { clientX: x, clientY: y } = event;
        const hasMovedOff = pressedAt && Math.hypot(x - pressedAt.x, y - pressedAt.y) > dragDistance;
        if (event.type === "mousedown") {
            sowl.pickAt(x, y);
            pressedAt = event.button === 0 && picked ? { x, y } : null;
        } else if (event.type === "mouseup" && pressedAt) {
            pressedAt = null;
            sowl.bridge?.noteGesture(gestureOf(event), "");
        } else if (event.type === "contextmenu" && picked) {
            sowl.bridge?.noteGesture("menu", "");
        } else if (event.type === "mousemove" && !(pressedAt && event.buttons & 1)) {
            pressedAt = null;
            sowl.pointAt(x, y);
        } else if (event.type === "mousemove" && pressedAt && isMarking) {
            if (hasMovedOff || marked?.collapsed === false) markTo(pressedAt, x, y);
        } else if (event.type === "mousemove" && picked && hasMovedOff) {
            pressedAt = null;
            sowl.bridge?.noteGesture("drag", sowl.describe(picked));
        }
    }

    /** @param {Event} event */
    function takeMouse(event) {
        if (!event.isTrusted || !(event instanceof MouseEvent)) return;
        if (!isPicking) {
            const step = event.type === "click" ? sowl.stepAt(event.clientX, event.clientY) : undefined;
            if (step) sowl.bridge?.noteGesture("mark", step);
            return;
        }
        if (sowl.isStandIn && event.target instanceof HTMLButtonElement) return;
        const root = document.documentElement;
        if (event.target === root && (event.clientX >= root.clientWidth || event.clientY >= root.clientHeight)) return;
        event.stopImmediatePropagation();
        // A cancelled pointer event would take the mouse events after it along.
        if (!event.type.startsWith("pointer")) event.preventDefault();
        follow(event);
    }

    /** @param {Node} node */
    const isShown = (node) => sowl.rectanglesOf(node).some((box) => box.width > 1 && box.height > 1);

    /**
     * Goes to the next or the previous text or picture; from nowhere, to the first one in sight.
     * @param {number} direction
     * @returns {void}
     */
    function moveBy(direction) {
        const body = sowl.layout.body();
        const walker = document.createTreeWalker(
            body,
            NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
            (node) =>
                (sowl.isText(node) ? /\S/.test(node.data) : /^img$/i.test(node.nodeName)) &&
                isShown(node) &&
                (!sowl.isStandIn || node.parentElement?.closest("[data-label]"))
                    ? NodeFilter.FILTER_ACCEPT
                    : NodeFilter.FILTER_SKIP,
        );
        const last = sowl.isStandIn && reached && line[0]?.contains(reached) ? reached : line[0];
        const from = last && body.contains(last) ? last : null;
        walker.currentNode = from ?? body;
        const isOwnText = (/** @type {Node} */ node) => from && node.parentNode === from && isAllOf(from, node);
        let next;
        do next = direction > 0 || !from ? walker.nextNode() : walker.previousNode();
        while (next && (from ? isOwnText(next) : sowl.rectanglesOf(next)[0].bottom < 0));
        if (!next) return;
        if (sowl.isStandIn && lineOf(next.parentElement, [])[0] === line[0] && next !== reached) {
            reached = next;
            return moveBy(direction);
        }
        reached = next;
        const element = sowl.isElement(next) ? next : /** @type {Element} */ (next.parentElement);
        sowl.layout.scrollTo(element, "nearest");
        line = lineOf(element, next !== element && !isAllOf(element, next) ? [next] : []);
        [level, isLevelChosen] = [0, false];
        sowl.showHover(line[0]);
    }

    /** @param {KeyboardEvent} event */
    function takeKey(event) {
        if (!isPicking || !event.isTrusted || event.ctrlKey || event.metaKey) return;
        const key = event.key.toLowerCase();
        if (key === "escape") {
            sowl.bridge?.noteGesture("escape", "");
        } else if (key === "enter" && line[level]) {
            [picked, marked] = [line[level], null];
            sowl.bridge?.noteGesture(gestureOf(event), "");
        } else if (key === "w" || key === "n") {
            level = Math.max(0, Math.min(line.length - 1, level + (key === "w" ? 1 : -1)));
            isLevelChosen = true;
            sowl.showHover(line[level] ?? null);
        } else if (key === "arrowdown" || key === "arrowup") {
            moveBy(key === "arrowdown" ? 1 : -1);
        } else {
            return;
        }
        event.preventDefault();
        event.stopImmediatePropagation();
    }

    const mouseEvents = [
        "mousemove",
        "mousedown",
        "mouseup",
        "pointerdown",
        "pointerup",
        "click",
        "auxclick",
        "dblclick",
        "contextmenu",
        "dragstart",
    ];
    for (const type of mouseEvents) addEventListener(type, takeMouse, true);
    addEventListener("keydown", takeKey, true);
    addEventListener("mouseout", (event) => event.relatedTarget || pressedAt || sowl.showHover(null), true);
})();
