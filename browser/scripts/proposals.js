// Proposes selectors for a field, for records and for a pager. None is tried here: the crawler's engine judges them.
(() => {
    /**
     * @param {Selector} selector
     * @param {Rank} rank
     * @returns {Proposal}
     */
    const propose = (selector, rank = "name") => ({ selector, rank });

    /** @param {string} value */
    const xpath = (value) => ({ type: "xpath", value });

    /**
     * @param {Proposal} outer
     * @param {Proposal} inner
     */
    function chain(outer, inner) {
        const links = [outer, inner].flatMap(({ selector }) =>
            typeof selector !== "string" && Array.isArray(selector.value) ? selector.value : [selector],
        );
        // A place under a caption is still tied to the caption.
        return propose({ type: "chained", value: links }, outer.rank === "name" ? inner.rank : outer.rank);
    }

    /**
     * @param {Node} text
     * @param {Node} context
     */
    function pathsToText(text, context) {
        const parent = /** @type {Element} */ (sowl.parentOf(text));
        const texts = [...(text.parentNode?.childNodes ?? [])].filter(
            (node) => sowl.isText(node) && /[^ \t\r\n]/.test(node.data),
        );
        const place = texts.findIndex((node) => node === text) + 1;
        const own = propose(xpath(`text()[normalize-space()][${place}]`), texts.length > 1 ? "position" : "name");
        return parent === context ? [own] : sowl.pathsTo(parent, context).map((outer) => chain(outer, own));
    }

    /**
     * @param {Node} node
     * @param {Node} context
     * @returns {Proposal[]}
     */
    function inside(node, context) {
        if (node === context) return [propose(".")];
        /** @param {Node} from */
        const paths = (from) => (sowl.isElement(node) ? sowl.pathsTo(node, from) : pathsToText(node, from));
        const captions = sowl.captionsOf(node, context).flatMap(({ proposal, holder }) => {
            if (holder === node) return [proposal];
            // Whatever happens to stand before a whole section is no anchor for a place in it.
            const inner = paths(holder).filter(({ rank }) => proposal.rank === "caption" || rank === "name");
            return inner.map((path) => chain(proposal, path));
        });
        return [...captions, ...paths(context)];
    }

    /** @param {Element} element */
    function xpathTestsOf(element) {
        const tag = /^[a-z][a-z0-9-]*$/.test(element.localName) ? element.localName : "*";
        const classes = [...element.classList].filter((name) => /^[\w-]+$/.test(name) && !sowl.isFleeting(name));
        return [...classes.map((name) => `${tag}[contains(concat(" ", @class, " "), " ${name} ")]`), tag];
    }

    /**
     * By a later sibling, the common ancestor, the nearest match before the context, or the page.
     * @param {Node} node
     * @param {Element} context
     */
    function outside(node, context) {
        const line = [];
        for (let up = /** @type {Node | null} */ (node); up && !sowl.contains(up, context); up = sowl.parentOf(up))
            line.push(up);
        const branch = line.at(-1);
        const common = (branch && sowl.parentOf(branch)) ?? node;
        const isBefore = (sowl.idOf(node) ?? 0) < (sowl.idOf(context) ?? 0);
        /**
         * @param {Selector} selector
         * @param {Node} holder What the selector finds.
         */
        const via = (selector, holder) =>
            holder === node
                ? [propose(selector)]
                : inside(node, holder).map((inner) => chain(propose(selector), inner));
        /**
         * @param {string} axis
         * @param {Node} holder
         */
        const along = (axis, holder) =>
            sowl.isElement(holder)
                ? xpathTestsOf(holder).flatMap((test) => via(xpath(`${axis}::${test}[1]`), holder))
                : [];

        const siblings = [];
        if (sowl.isElement(branch) && !isBefore && common === context.parentNode) {
            let gaps = "+ ";
            for (let next = context.nextElementSibling; next && next !== branch; next = next.nextElementSibling) {
                gaps += "* + ";
            }
            const names = [...sowl.namesOf(branch).strong, CSS.escape(branch.localName)];
            siblings.push(...names.flatMap((name) => via(gaps + name, branch)));
        }
        return [
            ...siblings,
            ...via(xpath("/"), document),
            ...along("ancestor", common),
            ...(isBefore ? line.slice(0, 4).flatMap((holder) => along("preceding", holder)) : []),
        ];
    }

    sowl.proposeField = (nodeId, contextId) => {
        const [node, context] = [sowl.nodeOf(nodeId), sowl.nodeOf(contextId)];
        if (!node || !context) return [];
        return sowl.isElement(context) && !sowl.contains(context, node)
            ? outside(node, context)
            : inside(node, context);
    };

    sowl.proposeRecords = (nodeId, contextId) => {
        const [element, context] = [sowl.nodeOf(nodeId), sowl.nodeOf(contextId)];
        if (!sowl.isElement(element) || !context) return [];
        const all = sowl.pathsTo(element, context);
        let tail = CSS.escape(element.localName);
        for (
            let up = sowl.parentElementOf(element), depth = 0;
            up && up !== context && depth < 3;
            up = sowl.parentElementOf(up), ++depth
        ) {
            all.push(...sowl.pathsTo(up, context).map(({ selector, rank }) => propose(`${selector} > ${tail}`, rank)));
            tail = `${CSS.escape(up.localName)} > ${tail}`;
        }
        // A header row may stand among the rows, and a table is known by its headers when it has no name.
        if (element.localName === "tr") {
            const headers = [...(element.closest("table")?.rows[0].cells ?? [])].map((cell) =>
                cell.textContent?.trim(),
            );
            for (const text of headers.filter((header) => header && /^[\p{L} ]+$/u.test(header))) {
                all.push(propose(`table:has(> * > tr > th:contains(${text})) > tbody > tr`));
            }
            return all.flatMap((proposal) => [proposal, propose(`${proposal.selector}:has(> td)`, proposal.rank)]);
        }
        return all;
    };

    // What is unique on the first page may find the link back on the second, so only "next" and the link's words count.
    sowl.proposeNextLink = (nodeId) => {
        const link = sowl.nodeOf(nodeId);
        if (!sowl.isElement(link)) return [];
        const tag = CSS.escape(link.localName);
        const text = link.textContent?.replace(/\s+/g, " ").trim() ?? "";
        const paths = sowl.pathsTo(link, document);
        const selectors = [
            `${tag}[rel~=next]`,
            ...paths.map(({ selector }) => String(selector)).filter((path) => /next/i.test(path)),
        ];

        if (/^\d+$/.test(text)) {
            const item = link.previousElementSibling ? link : link.parentElement;
            const current = item?.previousElementSibling;
            const marks = current ? [...current.classList].map((name) => `.${CSS.escape(name)}`) : [];
            if (current && current.localName !== item?.localName) marks.push(CSS.escape(current.localName));
            marks.push("[aria-current]", ":has(> [aria-current])");
            selectors.push(...marks.map((mark) => (item === link ? `${mark} + ${tag}` : `${mark} + * > ${tag}`)));
        } else {
            for (const element of [link, ...link.children]) {
                const tests = ["aria-label", "title", "alt"]
                    .filter((name) => /^\D+$/.test(element.getAttribute(name) ?? ""))
                    .map((name) => `[${name}=${JSON.stringify(element.getAttribute(name))}]`);
                selectors.push(...tests.map((test) => (element === link ? tag + test : `${tag}:has(${test})`)));
            }
            const words = `:contains(${JSON.stringify(text)})`;
            if (text)
                selectors.push(...paths.filter(({ rank }) => rank === "name").map(({ selector }) => selector + words));
        }
        const exactWords =
            text && !/["\d]/.test(text) ? [propose(xpath(`//${link.localName}[normalize-space()="${text}"]`))] : [];
        return [
            ...selectors.map((selector) => propose(selector)),
            ...exactWords,
            ...paths.map(({ selector }) => propose(selector, "position")),
        ];
    };
})();
