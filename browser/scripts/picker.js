// Pick mode: follows the pointer, keeps clicks from the page, and reports the user's gestures.
(() => {
    const dragDistance = 5;
    /** Frames would take the pointer's events for themselves. */
    const pickingStyle = new CSSStyleSheet();
    pickingStyle.insertRule("iframe, embed, object { pointer-events: none !important }");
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
    /** @type {{ x: number, y: number } | null} */
    let pressedAt = null;

    /**
     * Whether a reader takes the text for a value of its own: line breaks, blocks or a label set it off.
     * @param {Node} text
     */
    function standsAlone(text) {
        const [before, after] = [text.previousSibling, text.nextSibling];
        /** @param {Node | null} node */
        const isBreak = (node) =>
            node instanceof Element && (node.localName === "br" || /^(block|table|flex|grid)/.test(getComputedStyle(node).display));
        const followsLabel = before instanceof Element && (/[:：]\s*$/.test(before.textContent ?? "") || /^\s*[:：]/.test(text.textContent ?? ""));
        const endsLabel = after instanceof Element && /[:：]\s*$/.test(text.textContent ?? "");
        return !endsLabel && (followsLabel || ((!before || isBreak(before)) && (!after || isBreak(after))));
    }

    /**
     * @param {number} x
     * @param {number} y
     */
    function lineAt(x, y) {
        const element = document.elementFromPoint(x, y);
        /** @type {Node[]} */
        const found = [];
        const text = document.caretRangeFromPoint(x, y)?.startContainer;
        const hasOtherText = text instanceof Text && text.data.trim() !== element?.textContent?.trim();
        if (hasOtherText && text.parentNode === element && text.data.trim()) {
            const isUnder = sowl.rectanglesOf(text).some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
            if (isUnder) found.push(text);
        }
        for (let up = element; up && up !== document.documentElement; up = up.parentElement) found.push(up);
        return found;
    }

    sowl.pointAt = (x, y) => {
        const current = line[level];
        line = lineAt(x, y);
        // An element that was widened to stays while the pointer is in it.
        isLevelChosen &&= line.includes(current);
        level = isLevelChosen ? line.indexOf(current) : Number(line[0] instanceof Text && !standsAlone(line[0]));
        sowl.showHover(line[level] ?? null);
    };

    sowl.pickAt = (x, y) => {
        sowl.pointAt(x, y);
        picked = line[level] ?? null;
    };

    sowl.pickedId = () => picked && sowl.idOf(picked);
    sowl.ancestry = () => line.map(sowl.describe);
    sowl.widenPick = (levels) => {
        picked = line[levels] ?? null;
    };

    sowl.setPicking = (on) => {
        isPicking = on;
        const others = document.adoptedStyleSheets.filter((sheet) => sheet !== pickingStyle);
        document.adoptedStyleSheets = on ? [...others, pickingStyle] : others;
        if (!on) sowl.showHover(null);
    };

    /** @param {MouseEvent} event */
    function follow(event) {
        const { clientX: x, clientY: y } = event;
        if (event.type === "mousedown") {
            sowl.pickAt(x, y);
            pressedAt = event.button === 0 && picked ? { x, y } : null;
        } else if (event.type === "mouseup" && pressedAt) {
            pressedAt = null;
            sowl.bridge?.noteGesture(event.altKey ? "leaveOut" : "click", "");
        } else if (event.type === "contextmenu" && picked) {
            sowl.bridge?.noteGesture("menu", "");
        } else if (event.type === "mousemove" && !(pressedAt && event.buttons & 1)) {
            pressedAt = null;
            sowl.pointAt(x, y);
        } else if (event.type === "mousemove" && pressedAt && picked && Math.hypot(x - pressedAt.x, y - pressedAt.y) > dragDistance) {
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
        const root = document.documentElement;
        if (event.target === root && (event.clientX >= root.clientWidth || event.clientY >= root.clientHeight)) return;
        event.stopImmediatePropagation();
        // A cancelled pointer event would take the mouse events after it along.
        if (!event.type.startsWith("pointer")) event.preventDefault();
        follow(event);
    }

    /** @param {KeyboardEvent} event */
    function takeKey(event) {
        if (!isPicking || !event.isTrusted || event.ctrlKey || event.metaKey) return;
        const key = event.key.toLowerCase();
        if (key === "escape") {
            sowl.bridge?.noteGesture("escape", "");
        } else if (key === "enter" && line[level]) {
            picked = line[level];
            sowl.bridge?.noteGesture(event.altKey ? "leaveOut" : "click", "");
        } else if (key === "w" || key === "n") {
            level = Math.max(0, Math.min(line.length - 1, level + (key === "w" ? 1 : -1)));
            isLevelChosen = true;
            sowl.showHover(line[level] ?? null);
        } else {
            return;
        }
        event.preventDefault();
        event.stopImmediatePropagation();
    }

    const mouseEvents = ["mousemove", "mousedown", "mouseup", "pointerdown", "pointerup", "click", "auxclick", "dblclick", "contextmenu", "dragstart"];
    for (const type of mouseEvents) addEventListener(type, takeMouse, true);
    addEventListener("keydown", takeKey, true);
    addEventListener("mouseout", (event) => event.relatedTarget || pressedAt || sowl.showHover(null), true);
})();
