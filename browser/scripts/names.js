// Makes a selector for an element of the live page. It learns the classes that come and go with the pointer, since no
// selector may rest on them.
(() => {
    /** @type {Set<string>} */
    const seenToChange = new Set();
    let pointerMovedAt = -Infinity;

    addEventListener("mouseover", () => (pointerMovedAt = performance.now()), true);
    new MutationObserver((records) => {
        if (performance.now() - pointerMovedAt > 100) return;
        for (const { target, oldValue } of records) {
            const before = new Set(oldValue?.split(/\s+/));
            const after = /** @type {Element} */ (target).classList;
            for (const name of [...before, ...after]) {
                if (before.has(name) !== after.contains(name)) seenToChange.add(name);
            }
        }
    }).observe(document, { subtree: true, attributeFilter: ["class"], attributeOldValue: true });

    sowl.pointerClasses = seenToChange;

    const mostMatches = 2000;
    const mostAncestors = 4;

    /**
     * Its tag, with the classes that last and number nothing.
     * @param {Element} element
     */
    function stepOf(element) {
        const classes = [...element.classList].filter((name) => !seenToChange.has(name) && !/\d\d|^(odd|even)$/.test(name));
        return [element.localName, ...classes.slice(0, 2)].map((name) => CSS.escape(name)).join(".");
    }

    /**
     * For the element and its like: from the nearest of it and its ancestors that has a name, else by its place.
     * @param {Element} element
     */
    function selectorOf(element) {
        const steps = [];
        for (let up = /** @type {Element | null} */ (element); up && steps.length < mostAncestors; up = up.parentElement) {
            const id = up.getAttribute("id");
            if (id && !/\d/.test(id)) return [`#${CSS.escape(id)}`, ...steps].join(" > ");
            const step = stepOf(up);
            const isCell = /^t[dh]$/.test(step);
            steps.unshift(isCell ? `${step}:nth-child(${[...(up.parentElement?.children ?? [])].indexOf(up) + 1})` : step);
            if (step.includes(".") || isCell || up === sowl.layout.body()) break;
        }
        return steps.join(" > ");
    }

    /**
     * A listener on a large part of the page serves all that is in it, and says nothing of this element.
     * @param {Element} element
     */
    function listenerAround(element) {
        for (let up = /** @type {Element | null} */ (element); up && up !== sowl.layout.body(); up = up.parentElement) {
            if (sowl.layout.boxesOf(up, up)[0]?.height > innerHeight / 2) break;
            if (!up.dispatchEvent(new Event("sowl-listens", { cancelable: true, composed: true }))) return up;
        }
        return null;
    }

    sowl.factsOf = (node) => {
        if (!sowl.isElement(node)) return null;
        const selector = selectorOf(node);
        const matches = [.../** @type {Document} */ (node.getRootNode()).querySelectorAll(selector)];
        const unseen = matches.slice(0, mostMatches).filter((match) => !sowl.layout.isSeen(match));
        return { selector, count: matches.length, unseen, listener: listenerAround(node) };
    };

    /** @type {{ node: Node | null, text: string }} */
    let described = { node: null, text: "" };
    sowl.describe = (node) => {
        if (!sowl.isElement(node)) return `“${node.textContent?.trim().replace(/\s+/g, " ").slice(0, 30)}”`;
        if (described.node === node) return described.text;
        const facts = sowl.factsOf(node);
        const count = facts ? facts.count - facts.unseen.length : 0;
        const parts = [facts?.selector.slice(-70), count > 1 && `× ${count}`, facts?.listener && "☞"];
        described = { node, text: parts.filter(Boolean).join("  ") };
        return described.text;
    };
})();
