// Proposes CSS selectors that lead from a context down to an element, the most lasting first.
(() => {
    const landmark = /^(h[1-6]|nav|main|article|aside|header|footer|figure|figcaption|address|time|table|blockquote)$/;

    /** @param {Element} element */
    const tagOf = (element) => CSS.escape(element.localName);

    /** @param {Element} element */
    function placeOf(element) {
        // The content of a shadow root comes before its host's own.
        const host = sowl.parentElementOf(element);
        const all = host?.shadowRoot
            ? [...host.shadowRoot.children, ...host.children]
            : [...(element.parentNode?.children ?? [])];
        const twins = all.filter((other) => other.localName === element.localName);
        if ("cellIndex" in element) return `${tagOf(element)}:nth-child(${Number(element.cellIndex) + 1})`;
        return twins.length > 1 ? `${tagOf(element)}:nth-of-type(${twins.indexOf(element) + 1})` : tagOf(element);
    }

    /**
     * What an element is known by: its own names, its tag if that means something, or the named element before it.
     * @param {Element} element
     */
    function handlesOf(element) {
        const before = element.previousElementSibling;
        const after = before ? sowl.namesOf(before).strong.slice(0, 1) : [];
        return [
            ...sowl.namesOf(element).strong.slice(0, 3),
            ...(landmark.test(element.localName) ? [tagOf(element)] : []),
            ...after.map((name) => `${name} + ${tagOf(element)}`),
        ];
    }

    sowl.pathsTo = (element, context) => {
        /** From the element up to the context's child. */
        const line = [element];
        for (
            let up = sowl.parentElementOf(element);
            up && up !== context && up !== document.documentElement;
            up = sowl.parentElementOf(up)
        ) {
            line.push(up);
        }
        const anchors = line
            .flatMap((ancestor, depth) => (depth > 0 ? handlesOf(ancestor).map((name) => ({ name, depth })) : []))
            .slice(0, 12);
        /**
         * @param {number} depth
         * @param {(element: Element) => string} spell
         */
        const below = (depth, spell) => line.slice(0, depth).reverse().map(spell).join(" > ");
        /** @param {string} name */
        const anywhere = (name) => [name, ...anchors.map((anchor) => `${anchor.name} ${name}`)];
        const start = context === document ? "" : "> ";
        const { strong, weak } = sowl.namesOf(element);
        const tag = tagOf(element);

        const named = [
            ...strong.flatMap(anywhere),
            ...(landmark.test(element.localName) ? [tag] : []),
            ...(strong.length > 1 ? [tag + strong.map((name) => name.replace(/^[\w-]+/, "")).join("")] : []),
            ...anchors.flatMap(({ name, depth }) => [`${name} ${tag}`, `${name} > ${below(depth, tagOf)}`]),
            ...handlesOf(element).flatMap(anywhere),
            ...(context === document ? [] : [tag]),
            start + below(line.length, tagOf),
            ...weak.flatMap(anywhere),
            ...line
                .slice(1, 4)
                .flatMap((up, at) => sowl.namesOf(up).weak.map((name) => `${name} > ${below(at + 1, tagOf)}`)),
        ];
        const placed = [
            ...anchors.map(({ name, depth }) => `${name} > ${below(depth, placeOf)}`),
            start + below(line.length, placeOf),
        ];
        return [
            ...[...new Set(named)].map((selector) => /** @type {Proposal} */ ({ selector, rank: "name" })),
            ...placed.map((selector) => /** @type {Proposal} */ ({ selector, rank: "position" })),
        ];
    };
})();
